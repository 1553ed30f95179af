"""Columns and slots: where standees are, and how they change places."""

from functools import lru_cache

from gowrules.games.card_game.actions import Move, Slot
from gowrules.games.card_game.events import StandeeMoved
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.tasks import NO_CAUSE, Cause
from gowrules.kernel.piles import replaced

_FRONT = Slot.FRONT


def columns_of(table: Table, seat: int) -> tuple[int, ...]:
    """CG-R-30: the columns from which a hero acts. A carried hero shares the carrier's."""
    carrier = table.heroes[seat].carrier
    if carrier is not None:
        seat = table.content.players.index(carrier)
    columns: tuple[int, ...] = ()
    for standee in table.content.standees_of[seat]:
        column = table.slots[standee] // 2
        if column >= 0 and column not in columns:
            columns += (column,)
    return columns


def standees_in(table: Table, column: int) -> tuple[int, ...]:
    """The standees in a column, front first."""
    slots, front = table.slots, 2 * column
    if front not in slots:
        return ()
    if front + 1 not in slots:
        return (slots.index(front),)
    return slots.index(front), slots.index(front + 1)


@lru_cache(maxsize=256)
def _destinations(name: str, slots: int) -> tuple[tuple[int, Move, Move], ...]:
    """For each column: its front slot, and the moves to its front and its back."""
    return tuple(
        (2 * n, Move(standee=name, column=n + 1), Move(standee=name, column=n + 1, slot=Slot.BACK))
        for n in range(slots // 2)
    )


def moves_of(table: Table, standee: int) -> tuple[Move, ...]:
    """The moves of one standee."""
    name, slots = table.content.standees[standee], table.slots
    return moves_from(name, slots[standee], slots, len(table.backs))


def moves_from(name: str, own: int, slots: tuple[int, ...], size: int) -> tuple[Move, ...]:
    """CG-HERO-3: any other column with an empty slot. CG-HERO-4: a joiner picks the slot."""
    found: tuple[Move, ...] = ()
    for front, to_front, to_back in _destinations(name, size):
        if front not in slots:
            found += (to_front,)
        elif front + 1 not in slots and front != own:
            found += (to_front, to_back)
    return found


def move(table: Table, action: Move, rule: str, cause: Cause = NO_CAUSE) -> None:
    """CG-R-5: a standee already in front is displaced, without consent and at no cost."""
    standee, front = table.content.standees.index(action.standee), 2 * action.column - 2
    slots = table.slots
    assert front >= 0 and front != slots[standee] and front + 1 not in slots, (
        "no other column with room"
    )
    assert action.slot is _FRONT or front in slots, "nobody to stand behind"
    _leave(table, standee, front if action.slot is _FRONT else front + 1, rule, cause)


def withdraw(table: Table, standee: int, rule: str) -> None:
    """Take a standee off the scene."""
    _leave(table, standee, OFF, rule)


def _leave(table: Table, standee: int, to: int, rule: str, cause: Cause = NO_CAUSE) -> None:
    """CG-HERO-5: whoever is left alone in a column steps to its front."""
    slots = table.slots
    own = slots[standee]
    _put(table, standee, own, to, rule, cause)
    if to != OFF and to in slots:
        _put(table, slots.index(to), to, to + 1, "CG-HERO-4")
    if own != OFF and own % 2 == 0 and own + 1 in slots:
        _put(table, slots.index(own + 1), own + 1, own, "CG-HERO-5")


def partner_of(table: Table, standee: int) -> int | None:
    """The other standee in the same column."""
    own = table.slots[standee]
    other = own - 1 if own % 2 else own + 1
    return table.slots.index(other) if own != OFF and other in table.slots else None


def swap(table: Table, standee: int) -> None:
    """CG-HERO-6: the two standees of a column trade slots."""
    partner, own = partner_of(table, standee), table.slots[standee]
    if partner is not None:
        other = table.slots[partner]
        _put(table, standee, own, other, "CG-HERO-6")
        _put(table, partner, other, own, "CG-HERO-6")


def clear_standees(table: Table) -> None:
    """CG-QUEST-1: every standee leaves with the scene."""
    if table.log is not None:
        _report_clearing(table)
    table.slots = tuple([OFF for _ in table.slots])


def _report_clearing(table: Table) -> None:
    for standee, slot in enumerate(table.slots):
        _report(table, standee, slot, OFF, "CG-QUEST-1")


def _put(
    table: Table, standee: int, old: int, new: int, rule: str, cause: Cause = NO_CAUSE
) -> None:
    """Take a standee from its old slot to a new one."""
    assert table.slots[standee] == old
    table.slots = replaced(table.slots, standee, new)
    _report(table, standee, old, new, rule, cause)


def _report(
    table: Table, standee: int, old: int, new: int, rule: str, cause: Cause = NO_CAUSE
) -> None:
    if table.log is not None and old != new:
        from_column, from_slot = place_of(old)
        to_column, to_slot = place_of(new)
        table.tell_of(
            cause,
            StandeeMoved,
            standee=table.content.standees[standee],
            from_column=from_column,
            from_slot=from_slot,
            to_column=to_column,
            to_slot=to_slot,
            rule=rule,
        )


def place_of(slot: int) -> tuple[int | None, Slot | None]:
    """A slot as players name it: its column, from 1, and front or back."""
    if slot == OFF:
        return None, None
    return slot // 2 + 1, Slot.BACK if slot % 2 else Slot.FRONT
