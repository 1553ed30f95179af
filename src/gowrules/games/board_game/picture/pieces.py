"""What stands on the map: figures, tokens and markers, each drawn round its own origin."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from textwrap import wrap

from gowrules.games.board_game.content.keywords import TokenKind
from gowrules.games.board_game.content.scenarios import Token
from gowrules.games.board_game.figures import Boss, Enemy, Stage, group_of
from gowrules.games.board_game.picture.layout import Layout, Rectangle
from gowrules.games.board_game.picture.paint import (
    DARK,
    FIGURES,
    GOLD,
    INK,
    MARKS,
    bar,
    box,
    centred,
    moved,
)
from gowrules.games.board_game.text.cards import card_text
from gowrules.games.board_game.text.names import Names
from gowrules.games.board_game.text.summary import traits
from gowrules.games.board_game.view import HeroView, View
from gowrules.kernel.svg import Element, element

_WIDTH, _HEIGHT, _ZONE_NAME, _LARGEST = 54, 62, 20, 1.2
_HEXAGON = "M0 -19L17 -10V10L0 19L-17 10V-10z"
_CROWN = "M-21 17V-15L-11 -7L0 -20L11 -7L21 -15V17z"
_MARKER = "#e6a8f0"
_TOKENS = {
    TokenKind.CHEST: ("M-15 12V-5Q-15 -13 -6 -13H6Q15 -13 15 -5V12zM-15 -2H15M0 -5V4", "#c9954a"),
    TokenKind.VASE: ("M-7 -15H7L4 -8Q20 1 6 15H-6Q-20 1 -4 -8z", "#d9825b"),
    TokenKind.QUEST: ("M0 -16L5 -5L16 -4L8 4L10 15L0 9L-10 15L-8 4L-16 -4L-5 -5z", GOLD),
    TokenKind.SPECIAL: ("M0 -16Q3 -3 16 0Q3 3 0 16Q-3 3 -16 0Q-3 -3 0 -16z", "#7fd0ff"),
    TokenKind.TILE: ("M-13 -13H13V13H-13zM0 -8L8 0L0 8L-8 0z", "#aab4c0"),
}


def pieces(view: View, layout: Layout) -> Iterator[Element]:
    """Every piece in its Zone. In a crowd they shrink, so that none covers another."""
    names = Names(view)
    enemies: tuple[Enemy, ...] = (view.boss, *view.monsters)
    tokens = (view.ground.token[token] for token in view.tokens)
    markers = Counter((it.zone, it.marker) for it in view.markers if it.zone is not None)
    standing: dict[str, list[tuple[str, list[Element]]]] = {}
    for zone, element_id, drawing in (
        *((hero.zone, f"figure-{hero.id}", _hero(view, hero, names)) for hero in view.heroes),
        *((foe.zone, f"figure-{foe.id}", _enemy(view, foe, names)) for foe in enemies if foe.zone),
        *((token.zone, f"token-{token.id}", _token(token, names)) for token in tokens),
        *((at, f"marker-{it}-{at}", _markers(it, n, names)) for (at, it), n in markers.items()),
    ):
        standing.setdefault(zone, []).append((element_id, drawing))
    for zone, crowd in standing.items():
        places = _places(layout.rooms[zone], len(crowd))
        for (element_id, drawing), (x, y, scale) in zip(crowd, places, strict=True):
            # The unpainted box makes the whole place clickable, gaps included.
            place = box(-_WIDTH / 2, -21, _WIDTH, _HEIGHT, "none", pointer_events="all")
            yield moved(x, y, drawing, place, scale=scale, id=element_id, data_zone=zone)


def _places(room: Rectangle, count: int) -> Iterator[tuple[float, float, float]]:
    """The origin and scale of each piece, in the grid that lets them be largest."""
    width, height = room.width - 10, room.height - _ZONE_NAME - 3

    def scale_with(columns: int) -> float:
        return min(_LARGEST, width / columns / _WIDTH, height / ceil(count / columns) / _HEIGHT)

    columns = max(range(count, 0, -1), key=scale_with)
    scale, rows = scale_with(columns), ceil(count / columns)
    top = room.y + _ZONE_NAME + (height - rows * _HEIGHT * scale) / 2
    for n in range(count):
        row, column = divmod(n, columns)
        in_row = min(columns, count - row * columns)
        x = room.x + room.width / 2 + (column - (in_row - 1) / 2) * _WIDTH * scale
        yield x, top + (row * _HEIGHT + 21) * scale, scale


def _hero(view: View, hero: HeroView, names: Names) -> list[Element]:
    name = names(hero.id)
    return [
        element("title", f"{name}: wounds {hero.wounds}/{hero.health}"),
        element("circle", r=18, fill=FIGURES[hero.id], stroke=INK, stroke_width=2.5),
        centred(name[:1], 0, 7, 20, font_weight="bold"),
        *bar(-21, 22, 42, hero.health, [(hero.wounds, INK)]),
        centred(f"{hero.wounds}/{hero.health}", 0, 39, 11),
        *_banner("stunned" if hero.stunned else ""),
        *_badge(view, hero, names),
    ]


def _enemy(view: View, enemy: Enemy, names: Names) -> list[Element]:
    health, marks, is_boss = view.profile(enemy).health, enemy.marks, isinstance(enemy, Boss)
    by_hero = ", ".join(f"{names(hero)} {marks[hero]}" for hero in MARKS)
    downed = is_boss and view.boss.stage is Stage.DOWNED
    return [
        element("title", f"{names(enemy.id)}: damage {marks.total}/{health} ({by_hero})"),
        element(
            "path",
            d=_CROWN if is_boss else _HEXAGON,
            fill=FIGURES[group_of(enemy.id)],
            stroke=MARKS["kratos"] if is_boss and view.boss.enraged else DARK,
            stroke_width=2.5,
        ),
        centred(
            enemy.id.upper(), 0, 9 if is_boss else 5, 12 if is_boss else 14, font_weight="bold"
        ),
        *bar(-21, 22, 42, health, [(marks[hero], colour) for hero, colour in MARKS.items()]),
        centred(f"{marks.total}/{health}", 0, 39, 11),
        *_banner("downed" if downed else "stunned" if enemy.stunned else ""),
        *_badge(view, enemy, names),
    ]


def _badge(view: View, figure: HeroView | Enemy, names: Names) -> list[Element]:
    """How many markers a figure bears. With none, `!` says that its numbers are its own."""
    if not (own := traits(view, figure, names)):
        return []
    count = sum(it.figure == figure.id for it in view.markers)
    disc = element("circle", cx=19, cy=-4, r=7.5, fill=_MARKER, stroke=DARK, stroke_width=1.5)
    sign = centred(str(count or "!"), 19, -0.5, 10, fill=DARK, font_weight="bold")
    return [element("g", element("title", ", ".join(own)), disc, sign, class_="traits")]


def _banner(word: str) -> list[Element]:
    if not word:
        return []
    return [box(-25, -21, 50, 12, GOLD), centred(word, 0, -11.5, 10, fill=DARK, font_weight="bold")]


def _token(token: Token, names: Names) -> list[Element]:
    shape, fill = _TOKENS[token.kind]
    return [
        element("title", card_text(token.id, names)),
        element("path", d=shape, fill=fill, stroke=DARK, stroke_width=2, stroke_linejoin="round"),
        *_caption(token.name),
    ]


def _markers(marker: str, count: int, names: Names) -> list[Element]:
    return [
        element("title", card_text(marker, names)),
        element("circle", r=13, fill=_MARKER, stroke=DARK, stroke_width=2),
        centred(str(count), 0, 5, 14, fill=DARK, font_weight="bold"),
        *_caption(names.content.marker[marker].name),
    ]


def _caption(name: str) -> Iterator[Element]:
    for n, line in enumerate(wrap(name, 9, max_lines=2, placeholder="…")):
        yield centred(line, 0, 28 + 11 * n, 10)
