"""A view as SVG: the scene, the standees below it, and the heroes' dashboards.

Elements have the IDs `top_1`, `column-1`, `standee-kratos` and `hero-kratos`, and so on.
"""

from collections.abc import Collection, Iterator
from textwrap import wrap

from gowrules.games.card_game.actions import Slot
from gowrules.games.card_game.text.cards import face_lines, goal_text, hindrance_text
from gowrules.games.card_game.text.names import Names, column_id, spoken
from gowrules.games.card_game.text.summary import (
    card_status,
    cards_text,
    display_text,
    heading,
    hero_status,
)
from gowrules.games.card_game.view import HeroView, SceneCardView, View
from gowrules.kernel.svg import LEAST_TEXT, Child, Element, clipped, document, element, label
from gowrules.kernel.words import listed, sentence

_MARGIN, _GAP, _CARD_WIDTH, _LINE, _SLOT_HEIGHT, _PANEL_HEIGHT = 16, 10, 222, 14, 30, 70
_LETTERS, _MOST_LINES = 34, 14
_TABLE, _INK, _FAINT, _EDGE, _WOUND = "#1b222b", "#eef1f4", "#aab4c0", "#4a5665", "#e5604d"
_RUNES = ("#ff9d6b", "#7fd0ff", "#f2d65c", "#8fdc8b", "#d7a2ff", "#ff9cc6")
_HEROES = ("#b9443a", "#2f7f55", "#3569b0", "#8a55b0")


def picture(view: View, highlight: Collection[str] = ()) -> str:
    """The whole table."""
    columns = len(view.scene) // 2
    width = 2 * _MARGIN + max(columns, 4) * (_CARD_WIDTH + _GAP) - _GAP
    parts = [label(clipped(heading(view), width // 10), _MARGIN, 30, 17, font_weight="bold")]
    y = 38
    for line in (part for note in _notes(view) for part in wrap(note, width // 7, max_lines=3)):
        y += 17
        parts.append(label(line, _MARGIN, y, 12, fill=_FAINT))
    y += 12
    for row in (view.scene[:columns], view.scene[columns:]) if columns else ():
        longest = max(2, *(len(_card_lines(view, card, _LETTERS)) for card in row))
        height = 66 + _LINE * min(longest, _MOST_LINES)
        parts += (_scene_card(view, card, y, height) for card in row)
        y += height + _GAP
    if columns:
        parts += (_column(view, it, _left(it), y, _CARD_WIDTH) for it in range(1, columns + 1))
        y += 2 * _SLOT_HEIGHT + 2 * _GAP
    for seat, hero in enumerate(view.heroes):
        parts.append(_dashboard(view, hero, _HEROES[seat], y, width - 2 * _MARGIN))
        y += _PANEL_HEIGHT + 6
    display = f"Display: {display_text(view)}. Upgrade deck: {view.upgrade_deck}."
    parts.append(label(clipped(display, width // 7), _MARGIN, y + 14, 12, fill=_FAINT))
    ground = element("rect", width=width, height=y + 28, fill=_TABLE)
    whole = element("g", parts, fill=_INK)
    return document("The card game", width, y + 28, ground, whole, highlight=highlight)


def map_picture(view: View, highlight: Collection[str], width: int, height: int) -> str:
    """The scene and the standees, at one unit to a pixel."""
    columns, parts = len(view.scene) // 2, []
    across, down = width // max(1, columns), (height - 2 * _SLOT_HEIGHT - 8) // 2
    for at, card in enumerate(view.scene):
        row, column = divmod(at, columns)
        parts.append(
            _small_card(view, card, column * across + 3, row * down + 3, across - 6, down - 6)
        )
    for column in range(columns):
        parts.append(_column(view, column + 1, column * across + 3, 2 * down + 2, across - 6))
    scene = element("g", parts, fill=_INK)
    return document("The card game", width, height, scene, highlight=highlight)


def _notes(view: View) -> Iterator[str]:
    briefing = view.content.briefing
    if view.quest is not None:
        yield f"{briefing[view.quest].text} {sentence(goal_text(briefing[view.quest]))}".strip()
    else:
        for kind, cards in (("Quests", view.quests), ("Bosses", view.bosses)):
            names = (briefing[card].name + " (won)" * (card in view.won) for card in cards)
            yield f"{kind}: {listed(names, empty='none yet')}."
    for hindrance in view.hindrances:
        yield f"Hindrance. {sentence(hindrance_text(hindrance))}"
    if view.content.abilities:
        ready = (spoken(a.id) for a in view.content.abilities if a.id not in view.spent)
        yield f"Companion abilities ready: {listed(ready, empty='none')}."


def _left(column: int) -> int:
    return _MARGIN + (column - 1) * (_CARD_WIDTH + _GAP)


def _box(x: float, y: float, width: float, height: float, fill: str, **more: object) -> Element:
    return element("rect", x=x, y=y, width=width, height=height, rx=5, fill=fill, **more)


def _bar(x: float, y: float, width: float, part: int, whole: int, fill: str) -> list[Element]:
    filled = width * min(1.0, max(0, part) / max(1, whole))
    return [_box(x, y, width, 6, "#11161c"), _box(x, y, filled, 6, fill)]


def _card_lines(view: View, card: SceneCardView, letters: int) -> list[tuple[str, str]]:
    """A card's text, wrapped, with each line's colour."""
    runes, lines = view.content.runes, []
    for rune, text in face_lines(card.face):
        colour = _INK if rune is None else _RUNES[runes.index(rune) % len(_RUNES)]
        lines += [(line, colour) for line in wrap(sentence(text), letters)]
    return lines + [(line, _FAINT) for line in wrap(card.face.text, letters)]


def _scene_card(view: View, card: SceneCardView, y: int, height: int) -> Element:
    x, lines = _left(card.column), _card_lines(view, card, _LETTERS)
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [("…", _FAINT)]
    return _framed(
        card,
        (x, y, _CARD_WIDTH, height),
        label(clipped(card.face.name, 23), x + 9, y + 20, 13, font_weight="bold"),
        label(clipped(", ".join(card_status(card)), 36), x + 9, y + 37, 11, fill=_FAINT),
        _health(card, x + 9, y + 43, _CARD_WIDTH - 18),
        _written(lines, x + 9, y + 67, 11),
    )


def _small_card(view: View, card: SceneCardView, x: int, y: int, wide: int, high: int) -> Element:
    """Its name and status, and its text if all of that fits."""
    size = LEAST_TEXT if wide < 150 else 12
    letters, room = max(2, int((wide - 10) / size / 0.56)), (high - 16) // (size + 3)
    lines = [(line, "#fff") for line in wrap(card.face.name, letters)]
    lines += [(line, _FAINT) for line in wrap(", ".join(card_status(card)), letters)]
    text = [] if card.tokens.dead else _card_lines(view, card, letters)
    lines += text if len(lines) + len(text) <= room else [("…", _FAINT)]
    body = (
        _health(card, x + 5, y + high - 10, wide - 10),
        _written(lines[:room], x + 5, y + 15, size),
    )
    return _framed(card, (x, y, wide, high), *body)


def _written(lines: list[tuple[str, str]], x: int, y: int, size: int) -> Iterator[Element]:
    return (label(it, x, y + (size + 3) * n, size, fill=ink) for n, (it, ink) in enumerate(lines))


def _health(card: SceneCardView, x: int, y: int, width: int) -> list[Element]:
    left = card.health - card.damage
    return _bar(x, y, width, left, card.health, _WOUND) if card.face.enemy else []


def _framed(card: SceneCardView, place: tuple[int, int, int, int], *body: Child) -> Element:
    face = card.face
    fill = "#43282b" if face.enemy else "#22403c" if face.spots else "#28313c"
    edge = _RUNES[2] if card.tokens.stunned else "#c9d2dc" if card.intact else _EDGE
    return element(
        "g",
        element("title", f"{spoken(card.position)}: {face.name}"),
        _box(*place, fill, stroke=edge, stroke_width=1 + 2 * (edge != _EDGE)),
        body,
        id=card.position,
        data_thing=card.position,
        opacity=0.4 if card.tokens.dead else None,
    )


def _column(view: View, column: int, x: int, y: int, width: int) -> Element:
    """A column's two slots. In a narrow one, a standee covers its slot's name."""
    parts, (indent, size) = [], (56, 13) if width >= 150 else (4, 11)
    for row, slot in enumerate(Slot):
        top, wide = y + row * (_SLOT_HEIGHT + 4), width - indent - 4
        parts.append(_box(x, top, width, _SLOT_HEIGHT, _TABLE, stroke=_EDGE))
        parts.append(label(f"{column} {slot}", x + 8, top + 19, LEAST_TEXT, fill=_FAINT))
        for seat, hero in enumerate(view.heroes):
            for it in hero.standees:
                if (it.column, it.slot) == (column, slot):
                    name = clipped(Names(view).standee(it.id), max(2, int(wide / size / 0.6)))
                    plate = _box(x + indent, top + 3, wide, _SLOT_HEIGHT - 6, _HEROES[seat])
                    words = label(name, x + indent + wide / 2, top + 20, size, text_anchor="middle")
                    parts.append(
                        element("g", plate, words, id=f"standee-{it.id}", data_thing=it.id)
                    )
    return element("g", parts, id=column_id(column), data_thing=column_id(column))


def _dashboard(view: View, hero: HeroView, colour: str, y: int, width: int) -> Element:
    x, letters = _MARGIN, (width - 190) // 7
    cards = f"Hand: {cards_text(view, hero.hand)}"
    if hero.played:
        cards = f"In play: {cards_text(view, hero.played)}. {cards}"
    edge = _INK if hero.id == view.active else _EDGE
    health = hero.health or 0
    return element(
        "g",
        _box(x, y, width, _PANEL_HEIGHT, "#232b35", stroke=edge),
        _box(x + 6, y + 6, 160, 28, colour),
        label(clipped(hero.name, 18), x + 86, y + 25, 13, font_weight="bold", text_anchor="middle"),
        _bar(x + 6, y + 42, 160, health - hero.damage, health, _WOUND) if health else None,
        _bar(x + 6, y + 55, 160, hero.rage, hero.most_rage, _RUNES[2]),
        label(clipped(", ".join(hero_status(view, hero)), letters), x + 180, y + 21, fill=_FAINT),
        (
            label(line, x + 180, y + 41 + 16 * n)
            for n, line in enumerate(wrap(cards, letters, max_lines=2, placeholder="…"))
        ),
        id=f"hero-{hero.id}",
        opacity=0.5 if hero.down else None,
    )
