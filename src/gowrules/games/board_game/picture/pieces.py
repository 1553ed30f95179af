"""What stands on the map: figures, tokens and markers, each drawn round its own origin."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil
from textwrap import wrap
from typing import NamedTuple, cast

from attrs import evolve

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
from gowrules.kernel.svg import LEAST_TEXT, Element, element


class _Size(NamedTuple):
    """The place that a piece takes, and the largest scale at which it is drawn."""

    width: int
    height: int
    largest: float


_CAPTIONED, _BARE = _Size(54, 62, 1.2), _Size(46, 50, 0.85)
_CAPTION, _LARGEST_SIGN = 11, 27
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
    standing: dict[str, list[tuple[str, str, list[Element]]]] = {}
    for zone, thing, key, drawing in (
        *((it.zone, it.id, f"figure-{it.id}", _hero(view, it, names)) for it in view.heroes),
        *(
            (it.zone, it.id, f"figure-{it.id}", _enemy(view, it, names))
            for it in enemies
            if it.zone
        ),
        *((it.zone, it.id, f"token-{it.id}", _token(it, names)) for it in tokens),
        *((at, it, f"marker-{it}-{at}", _markers(it, n, names)) for (at, it), n in markers.items()),
    ):
        standing.setdefault(zone, []).append((thing, key, drawing))
    for zone, crowd in standing.items():
        floor, size = layout.floor(zone), _CAPTIONED
        if layout.is_fitted and _grid(floor, len(crowd), size)[0] * _CAPTION < LEAST_TEXT:
            size = _BARE
        # The unpainted box makes the whole place clickable, gaps included.
        place = box(-size.width / 2, -21, size.width, size.height, "none", pointer_events="all")
        places = _places(floor, len(crowd), size)
        for (thing, key, drawing), (x, y, scale) in zip(crowd, places, strict=True):
            shown = _legible(drawing, scale) if layout.is_fitted else drawing
            yield moved(x, y, shown, place, scale=scale, id=key, data_zone=zone, data_thing=thing)


def _grid(floor: Rectangle, count: int, size: _Size) -> tuple[float, int]:
    """The largest scale at which some pieces fit, and in how many columns."""

    def scale_with(columns: int) -> float:
        across, down = floor.width / columns, floor.height / ceil(count / columns)
        return max(0.01, min(size.largest, across / size.width, down / size.height))

    return max((scale_with(columns), columns) for columns in range(1, count + 1))


def _places(floor: Rectangle, count: int, size: _Size) -> Iterator[tuple[float, float, float]]:
    """The origin and scale of each piece."""
    scale, columns = _grid(floor, count, size)
    top = floor.y + (floor.height - ceil(count / columns) * size.height * scale) / 2
    for n in range(count):
        row, column = divmod(n, columns)
        in_row = min(columns, count - row * columns)
        x = floor.x + floor.width / 2 + (column - (in_row - 1) / 2) * size.width * scale
        yield x, top + (row * size.height + 21) * scale, scale


def _legible(drawing: Iterable[Element | str], scale: float) -> Iterator[Element | str]:
    """A piece with no text too small to read: its sign grows while it fits, and the rest goes."""
    least = ceil(LEAST_TEXT / round(scale, 3))
    for part in drawing:
        if isinstance(part, str):
            yield part
        elif cast(int, part.attributes.get("font-size", least)) >= least:
            yield evolve(part, children=tuple(_legible(part.children, scale)))
        elif part.attributes.get("class") == "sign" and least <= _LARGEST_SIGN:
            yield _sign(cast(str, part.children[0]), least, fill=part.attributes.get("fill"))


def _sign(letters: str, size: int, **more: object) -> Element:
    return centred(letters, 0, round(0.36 * size), size, font_weight="bold", class_="sign", **more)


def _hero(view: View, hero: HeroView, names: Names) -> list[Element]:
    name = names(hero.id)
    return [
        element("title", f"{name}: wounds {hero.wounds}/{hero.health}"),
        element("circle", r=18, fill=FIGURES[hero.id], stroke=INK, stroke_width=2.5),
        _sign(name[:1], 20),
        *bar(-21, 22, 42, hero.health, [(hero.wounds, INK)]),
        centred(f"{hero.wounds}/{hero.health}", 0, 39, _CAPTION),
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
        centred("BOSS", 0, 9, 12, font_weight="bold") if is_boss else _sign(enemy.id.upper(), 14),
        *bar(-21, 22, 42, health, [(marks[hero], colour) for hero, colour in MARKS.items()]),
        centred(f"{marks.total}/{health}", 0, 39, _CAPTION),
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
        _sign(str(count), 14, fill=DARK),
        *_caption(names.content.marker[marker].name),
    ]


def _caption(name: str) -> Iterator[Element]:
    for n, line in enumerate(wrap(name, 9, max_lines=2, placeholder="…")):
        yield centred(line, 0, 28 + 11 * n, 10)
