"""The column beside the map: the dashboards, the Monsters' cards, the quests and the decks."""

from collections.abc import Iterator
from textwrap import wrap
from typing import TypeAlias

from gowrules.games.board_game.figures import MONSTER_GROUPS, Enemy, Slot, Stage
from gowrules.games.board_game.picture.paint import (
    DANGER,
    DARK,
    EDGE,
    FAINT,
    FIGURES,
    GOLD,
    INK,
    MARKS,
    PANEL,
    SYMBOLS,
    bar,
    box,
    centred,
    fitted,
    moved,
)
from gowrules.games.board_game.text.cards import card_text
from gowrules.games.board_game.text.names import Names
from gowrules.games.board_game.text.summary import loose_pieces, traits
from gowrules.games.board_game.view import HeroView, Profile, QuestView, View
from gowrules.kernel.svg import Child, Element, element, label

WIDTH = 280

_LEFT, _RIGHT, _GAP, _SLOTS_IN_ROW, _SLOT_WIDTH, _SLOT_HEIGHT = 14, WIDTH - 10, 6, 3, 86, 34
_NOTE_LETTERS = 43

_Panel: TypeAlias = tuple[Element, int]
"""A drawing and its height."""


def column(view: View) -> tuple[list[Element], int]:
    """The panels, one under another, and their height."""
    names, stack, y = Names(view), [], 0
    for drawing, height in (
        *(_hero(hero, names) for hero in view.heroes),
        *_monsters(view, names),
        _boss(view, names),
        *(_quest(quest, names) for quest in view.quests),
        _decks(view),
        *_notes(view, names),
    ):
        stack.append(moved(0, y, drawing))
        y += height + _GAP
    return stack, y - _GAP


def _panel(
    key: str, colour: str, height: int, name: str, note: str, tip: str = "", *body: Child
) -> _Panel:
    frame = [box(0, 0, WIDTH, height, PANEL), box(0, 0, 5, height, colour, rx=2)]
    heading = fitted(name, _LEFT, 18, 14, WIDTH - 40 - 6 * len(note), font_weight="bold")
    aside = label(note, _RIGHT, 18, 11, text_anchor="end", fill=FAINT)
    return element("g", element("title", tip or name), frame, heading, aside, body, id=key), height


def _hero(hero: HeroView, names: Names) -> _Panel:
    notes = {"stunned": hero.stunned, "passed": hero.passed, f"guard {hero.guard}": hero.guard}
    note = [*(word for word, on in notes.items() if on), f"hand {hero.hand_size}/{hero.hand_limit}"]
    return _panel(
        f"hero-{hero.id}",
        FIGURES[hero.id],
        58,
        names(hero.id),
        ", ".join(note),
        card_text(hero.id, names),
        label(f"Wounds {hero.wounds}/{hero.health}", _LEFT, 35, 12),
        bar(112, 28, _RIGHT - 112, hero.health, [(hero.wounds, INK)]),
        label(f"Rage {hero.rage}/{hero.rage_top}", _LEFT, 51, 12),
        bar(112, 44, _RIGHT - 112, hero.rage_top, [(hero.rage, GOLD)]),
    )


def _figures(profile: Profile) -> Element:
    reduction = f", reduction {profile.reduction}" if profile.reduction else ""
    text = f"health {profile.health}, damage {profile.damage}, range {profile.range}{reduction}"
    return label(text, _LEFT, 34, 11, fill=FAINT)


def _monsters(view: View, names: Names) -> Iterator[_Panel]:
    profiles = {profile.group: profile for profile in view.profiles}
    for n, group in enumerate(MONSTER_GROUPS):
        key, letter = f"monsters-{group}", group.upper()
        if group not in profiles:
            yield _panel(key, FIGURES[group], 42, f"Monsters {letter}", "not drawn yet")
            continue
        yield _panel(
            key,
            FIGURES[group],
            42,
            f"{letter}: {profiles[group].name}",
            f"supply {view.supply[n]}" if n < len(view.supply) else "",
            card_text(view.kinds[n], names),
            _figures(profiles[group]),
        )


def _boss(view: View, names: Names) -> _Panel:
    boss = view.boss
    if boss.kind is None:
        return _panel("boss", FIGURES["boss"], 42, "Boss", "not drawn yet")
    profile = view.profile(boss)
    rows = -(-len(boss.slots) // _SLOTS_IN_ROW)
    return _panel(
        "boss",
        FIGURES["boss"],
        60 + rows * (_SLOT_HEIGHT + 4),
        profile.name,
        "enraged" if boss.enraged and boss.stage is Stage.ACTIVE else boss.stage,
        card_text(boss.kind, names),
        _figures(profile),
        label(f"Damage {boss.marks.total}/{profile.health}", _LEFT, 51, 12),
        bar(112, 44, _RIGHT - 112, profile.health, [(boss.marks[h], c) for h, c in MARKS.items()]),
        (_slot(n, slot, names) for n, slot in enumerate(boss.slots)),
    )


def _slot(n: int, slot: Slot, names: Names) -> Element:
    row, place = divmod(n, _SLOTS_IN_ROW)
    colour, width, empty = SYMBOLS[slot.needs], _SLOT_WIDTH - 4, slot.card is None
    ink = colour if empty else DARK
    return moved(
        _LEFT + place * _SLOT_WIDTH,
        58 + row * (_SLOT_HEIGHT + 4),
        element("title", f"Finishing Move slot {n + 1}"),
        box(0, 0, width, _SLOT_HEIGHT, DARK if empty else colour, stroke=colour),
        centred(slot.needs, width / 2, 14, 11, fill=ink, font_weight="bold"),
        fitted(
            names(slot.card or "") or "empty",
            width / 2,
            28,
            10,
            width - 4,
            text_anchor="middle",
            fill=FAINT if empty else DARK,
        ),
        id=f"slot-{n}",
    )


def _quest(quest: QuestView, names: Names) -> _Panel:
    done, colour = quest.progress >= quest.goal, GOLD if quest.objective else FAINT
    name = f"Objective: {names(quest.id)}" if quest.objective else names(quest.id)
    drawing = element(
        "g",
        element("title", card_text(quest.id, names)),
        element("circle", cx=6, cy=7, r=4, stroke=colour, fill=colour if done else "none"),
        fitted(name, _LEFT + 3, 11, 12, WIDTH - 56, fill=colour),
        label(f"{quest.progress}/{quest.goal}", _RIGHT, 11, 12, text_anchor="end", fill=colour),
        id=f"quest-{quest.id}",
    )
    return drawing, 12


def _decks(view: View) -> _Panel:
    cards = f"Deck {view.deck_size}, discards {len(view.discard)}, upgraded {view.upgraded_size}"
    behavior = f"Behavior deck {view.behavior_deck_size}"
    if view.behavior is not None:
        behavior += f": {view.content.behavior[view.behavior].name}"
    if view.modifier is not None:
        behavior += f" ({view.content.modifier[view.modifier].rune})"
    drawing = element(
        "g",
        None if view.behavior is None else element("title", card_text(view.behavior, Names(view))),
        box(0, 0, WIDTH, 1, EDGE),
        label(cards, 2, 17, 11, fill=FAINT),
        fitted(behavior, 2, 33, 11, WIDTH, fill=FAINT if view.behavior is None else DANGER),
        id="decks",
    )
    return drawing, 36


def _notes(view: View, names: Names) -> Iterator[_Panel]:
    """What sets each figure apart, and the pieces that have no place of their own."""
    figures: list[HeroView | Enemy] = [*view.heroes, *view.monsters]
    figures += [view.boss] * (view.boss.stage is Stage.ACTIVE)
    own = {names(it.id): traits(view, it, names) for it in figures}
    notes = [f"{name}: {', '.join(its)}" for name, its in own.items() if its]
    notes += loose_pieces(view, names)
    if lines := [line for note in notes for line in wrap(note, _NOTE_LETTERS)]:
        written = (fitted(line, 2, 17 + 15 * n, 11, WIDTH) for n, line in enumerate(lines))
        yield element("g", box(0, 0, WIDTH, 1, EDGE), written, id="notes"), 6 + 15 * len(lines)
