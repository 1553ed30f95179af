"""A view as SVG: the map, the dashboards beside it, and the tracks below."""

from collections.abc import Collection

from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.picture import ground, panels, pieces, tracks
from gowrules.games.board_game.picture.layout import MAP_WIDTH, Layout
from gowrules.games.board_game.picture.paint import FAINT, INK, TABLE, fitted, moved
from gowrules.games.board_game.text.events import outcome_text
from gowrules.games.board_game.view import View
from gowrules.kernel.svg import document, element, label

_MARGIN, _HEADING = 16, 44
_PHASES = {Phase.HERO: "Hero Phase", Phase.ENEMY: "Enemy Phase"}


def picture(view: View, highlight: Collection[str] = ()) -> str:
    """The whole table."""
    highlight = [highlight] if isinstance(highlight, str) else highlight
    layout = Layout(view.content.map)
    side, side_height = panels.column(view)
    map_width = max(MAP_WIDTH, layout.width)
    width = map_width + panels.WIDTH + 3 * _MARGIN
    middle = max(layout.height + ground.LEGEND_HEIGHT, side_height)
    below, below_height = tracks.both(view, width - 2 * _MARGIN)
    height = _HEADING + middle + below_height + 2 * _MARGIN
    name = view.content.scenario.name
    table = element(
        "g",
        element("rect", width=width, height=height, fill=TABLE),
        fitted(name, _MARGIN, 29, 20, map_width / 2, font_weight="bold"),
        label(_moment(view), width - _MARGIN, 29, 15, text_anchor="end", fill=FAINT, id="status"),
        moved(
            _MARGIN + (map_width - layout.width) / 2,
            _HEADING + (middle - ground.LEGEND_HEIGHT - layout.height) / 2,
            ground.ground(view, layout, highlight),
            pieces.pieces(view, layout),
        ),
        moved(_MARGIN, _HEADING + middle - 8, ground.legend(view)),
        moved(map_width + 2 * _MARGIN, _HEADING, side),
        moved(_MARGIN, _HEADING + middle + _MARGIN, below),
        fill=INK,
    )
    return document(name, width, height, table, highlight=highlight)


def map_picture(view: View, highlight: Collection[str], width: int, height: int) -> str:
    """The map and its pieces, at one unit to a pixel."""
    layout = Layout(view.content.map, (width, height))
    drawn = (ground.ground(view, layout, highlight), pieces.pieces(view, layout))
    name, board = view.content.scenario.name, element("g", drawn, fill=INK)
    return document(name, layout.width, layout.height, board, highlight=highlight)


def _moment(view: View) -> str:
    if view.outcome is not None:
        return outcome_text(view.outcome)
    if view.phase not in _PHASES:
        return "Set-up"
    return f"Round {view.round} · {_PHASES[view.phase]} · {view.activations} Enemy activations"
