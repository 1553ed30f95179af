"""A view as SVG: the scene, the standees below it, and the heroes' dashboards.

Elements have the IDs `top_1`, `column-1`, `standee-kratos` and `hero-kratos`, and so on.
"""

from collections.abc import Collection, Iterator
from textwrap import wrap

from gowrules.games.card_game.actions import Slot
from gowrules.games.card_game.text.cards import face_lines, goal_text, hindrance_text
from gowrules.games.card_game.text.names import Names, spoken
from gowrules.games.card_game.text.summary import (
    card_status,
    cards_text,
    display_text,
    heading,
    hero_status,
)
from gowrules.games.card_game.view import HeroView, SceneCardView, View
from gowrules.kernel.svg import Element, clipped, document, element, label
from gowrules.kernel.words import listed, sentence

_MARGIN, _GAP, _CARD_WIDTH, _LINE, _SLOT_HEIGHT, _PANEL_HEIGHT = 16, 10, 222, 14, 30, 70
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
        height = 66 + _LINE * max(2, *(len(_card_lines(view, card)) for card in row))
        parts += (_scene_card(view, card, y, height) for card in row)
        y += height + _GAP
    if columns:
        parts += (_column(view, column, y) for column in range(1, columns + 1))
        y += 2 * _SLOT_HEIGHT + 2 * _GAP
    for seat, hero in enumerate(view.heroes):
        parts.append(_dashboard(view, hero, _HEROES[seat], y, width - 2 * _MARGIN))
        y += _PANEL_HEIGHT + 6
    display = f"Display: {display_text(view)}. Upgrade deck: {view.upgrade_deck}."
    parts.append(label(clipped(display, width // 7), _MARGIN, y + 14, 12, fill=_FAINT))
    ground = element("rect", width=width, height=y + 28, fill=_TABLE)
    whole = element("g", parts, fill=_INK)
    return document("The card game", width, y + 28, ground, whole, highlight=highlight)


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


def _card_lines(view: View, card: SceneCardView) -> list[tuple[str, str]]:
    """A card's text, wrapped, with each line's colour."""
    runes, lines = view.content.runes, []
    for rune, text in face_lines(card.face):
        colour = _INK if rune is None else _RUNES[runes.index(rune) % len(_RUNES)]
        lines += [(line, colour) for line in wrap(sentence(text), 34)]
    lines += [(line, _FAINT) for line in wrap(card.face.text, 34)]
    return lines if len(lines) <= 14 else [*lines[:13], ("…", _FAINT)]


def _scene_card(view: View, card: SceneCardView, y: int, height: int) -> Element:
    x, face = _left(card.column), card.face
    fill = "#43282b" if face.enemy else "#22403c" if face.spots else "#28313c"
    edge = _RUNES[2] if card.tokens.stunned else "#c9d2dc" if card.intact else _EDGE
    status = clipped(", ".join(card_status(card)), 36)
    return element(
        "g",
        element("title", f"{spoken(card.position)}: {face.name}"),
        _box(x, y, _CARD_WIDTH, height, fill, stroke=edge, stroke_width=1 + 2 * (edge != _EDGE)),
        label(clipped(face.name, 23), x + 9, y + 20, 13, font_weight="bold"),
        label(status, x + 9, y + 37, 11, fill=_FAINT),
        _bar(x + 9, y + 43, _CARD_WIDTH - 18, card.health - card.damage, card.health, _WOUND)
        if face.enemy
        else None,
        (
            label(line, x + 9, y + 67 + _LINE * n, 11, fill=colour)
            for n, (line, colour) in enumerate(_card_lines(view, card))
        ),
        id=card.position,
        opacity=0.4 if card.tokens.dead else None,
    )


def _column(view: View, column: int, y: int) -> Element:
    x, parts = _left(column), []
    for row, slot in enumerate(Slot):
        top = y + row * (_SLOT_HEIGHT + 4)
        parts.append(_box(x, top, _CARD_WIDTH, _SLOT_HEIGHT, _TABLE, stroke=_EDGE))
        parts.append(label(f"{column} {slot}", x + 8, top + 19, 10, fill=_FAINT))
        for seat, hero in enumerate(view.heroes):
            for standee in hero.standees:
                if (standee.column, standee.slot) == (column, slot):
                    name = clipped(Names(view).standee(standee.id), 16)
                    plate = _box(x + 56, top + 3, _CARD_WIDTH - 60, _SLOT_HEIGHT - 6, _HEROES[seat])
                    words = label(name, x + 137, top + 20, 13, text_anchor="middle")
                    parts.append(element("g", plate, words, id=f"standee-{standee.id}"))
    return element("g", parts, id=f"column-{column}")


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
