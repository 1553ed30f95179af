"""Changes to the markers, the tokens and the hindrances, made by the game's own tasks."""

from gowrules.games.board_game import changes, tasks
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.games.board_game.figures import Laid
from gowrules.games.board_game.mechanics import enemies
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import named, named_zone
from gowrules.kernel.refereeing import cannot, check_range, run_now
from gowrules.kernel.saying import Phrase, say

_BY_HAND = Source("BG-FIX-1")


def set_markers(table: Table, change: changes.SetMarkers) -> None:
    """BG-INV-22: no more are out than the box has. A figure comes before a Zone of its name."""
    marker, bearer = change.marker, change.bearer
    is_figure = bearer in HEROES[: len(table.heroes)] or enemies.find(table, bearer) is not None
    laid = Laid(marker=marker, figure=bearer) if is_figure else Laid(marker=marker, zone=bearer)
    others = tuple(it for it in table.markers if it != laid)
    left = table.content.marker[marker].copies - sum(it.marker == marker for it in others)
    what = Phrase(marker, f"The {named(table, marker).words} markers there")
    check_range(what, change.count, 0, left, "BG-INV-22")
    table.markers = others + (laid,) * change.count


def place_token(table: Table, token: str, zone: str | None) -> None:
    """BG-R-46: a token is in one Zone, or off the map."""
    taking = tasks.TakeToken(token, _BY_HAND.rule)
    run_now(table, taking if zone is None else tasks.PutToken(token, zone, _BY_HAND))


def set_border(table: Table, change: changes.SetBorder) -> None:
    """BG-MOVE-2: a hindrance lies between adjacent Zones."""
    a, b = change.zone, change.neighbour
    if b not in table.content.map.neighbours(a):
        zones = {"origin": named_zone(table, a), "zone": named_zone(table, b)}
        raise cannot("no_border", "BG-MAP-2", say("{origin} and {zone} share no border.", **zones))
    run_now(table, tasks.SetHindrance((a, b), change.hindered, _BY_HAND))
