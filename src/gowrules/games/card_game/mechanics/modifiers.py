"""Passing changes to a hero's numbers."""

from gowrules.games.card_game.content.cards import HAND_LIMIT
from gowrules.games.card_game.content.effects import Duration, Stat
from gowrules.games.card_game.events import ModifierChanged
from gowrules.games.card_game.pieces import Modifier
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import NO_CAUSE, Cause

TURN_LONG = (Duration.EVENT, Duration.TURN)
ROUND_LONG = (*TURN_LONG, Duration.ROUND)
QUEST_LONG = (*ROUND_LONG, Duration.QUEST)


def is_modified(table: Table) -> bool:
    """Whether any modifier or aura is in force."""
    return bool(table.modifiers or table.layout().auras)


def bonus(table: Table, seat: int, stat: Stat) -> int:
    """The sum of a hero's modifiers of one number, and of the scene's auras."""
    total = 0
    for modifier in table.modifiers:
        if modifier.stat is stat and modifier.seat == seat:
            total += modifier.amount
    layout = table.layout()
    for at in layout.auras:
        for aura in layout.faces[at].auras:
            if aura.stat is stat and not table.tokens[at].dead:
                total += aura.amount
    return total


def hand_limit(table: Table, seat: int) -> int:
    """CG-DRAW-3: 7, moved by plus and minus tokens. CG-R-3: it is never below 0."""
    if not is_modified(table):
        return HAND_LIMIT
    return max(0, HAND_LIMIT + bonus(table, seat, Stat.HAND_LIMIT))


def add_modifier(table: Table, modifier: Modifier, rule: str, cause: Cause) -> None:
    """Put a modifier in force."""
    table.modifiers += (modifier,)
    _report(table, modifier, True, rule, cause)


def expire(table: Table, durations: tuple[Duration, ...], rule: str) -> None:
    """End every modifier with one of these durations."""
    for modifier in table.modifiers:
        if modifier.duration in durations:
            _end(table, modifier, rule)


def use_up(table: Table, seat: int, stats: tuple[Stat, ...]) -> None:
    """CG-H-2: an attack or a hit uses up its hero's `event` modifiers of the numbers it read."""
    for modifier in table.modifiers:
        if modifier.duration is Duration.EVENT and modifier.seat == seat and modifier.stat in stats:
            _end(table, modifier, "CG-H-2")


def _end(table: Table, modifier: Modifier, rule: str) -> None:
    at = table.modifiers.index(modifier)
    table.modifiers = table.modifiers[:at] + table.modifiers[at + 1 :]
    _report(table, modifier, False, rule)


def _report(
    table: Table, modifier: Modifier, began: bool, rule: str, cause: Cause = NO_CAUSE
) -> None:
    if table.log is not None:
        table.tell_of(
            cause,
            ModifierChanged,
            player=table.heroes[modifier.seat].id,
            stat=modifier.stat,
            amount=modifier.amount,
            duration=modifier.duration,
            began=began,
            rule=rule,
        )
