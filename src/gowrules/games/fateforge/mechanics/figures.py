"""What happens to figures: placing, moving, wounding, pinning and removing.

A function named `_note_...` tells the events of a change and keeps the records of it, but leaves
the figures alone, so that the proofs need not follow it.
"""

from typing import Unpack

from gowrules.games.fateforge import events
from gowrules.games.fateforge.content.records import EXIT_A, Card, Role
from gowrules.games.fateforge.events import Because
from gowrules.games.fateforge.mechanics.party import change_hero
from gowrules.games.fateforge.mechanics.queries import (
    acting_card,
    card_of,
    find,
    is_pinned,
    top_of,
    zone_of,
)
from gowrules.games.fateforge.pieces import Figure, FigureChanges, SpellToken, are_same
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve


def place_hero(table: Table, hero: str, zone: str, rule: str, cause: str = "") -> None:
    """FF-SET-1: put a hero's figure on the map."""
    table.figures += (Figure(id=hero, card=hero, role=Role.HERO, zone=zone),)
    table.tell(events.FigurePlaced, figure=hero, to=zone, rule=rule, cause=cause)


def place(table: Table, card_id: str, zone: str, rule: str, cause: str = "") -> None:
    """FF-MNT-1, FF-HEN-2: put a card's figure on the map, and a rider on its mount."""
    card, name = card_of(table, card_id), _bring_in(table, card_id, zone, rule, cause)
    if card.mount is None:
        figure = _new_figure(card, name, zone)
        table.figures += (figure,)
        _bolt(table, figure)
    else:
        mount = _bring_in(table, card.mount, zone, "FF-MNT-1", card_id)
        table.figures += (
            _new_figure(card, name, zone, mount=mount),
            _new_figure(card_of(table, card.mount), mount, zone, rider=name),
        )


def _bring_in(table: Table, card_id: str, zone: str, rule: str, cause: str) -> str:
    """Count and report one more figure of a card, and give its ID."""
    table.placed += (card_id,)
    name = f"{card_id}-{table.placed.count(card_id)}"
    table.tell(events.FigurePlaced, figure=name, to=zone, rule=rule, cause=cause)
    return name


def _new_figure(
    card: Card, name: str, zone: str, *, mount: str | None = None, rider: str | None = None
) -> Figure:
    return Figure(
        id=name,
        card=card.id,
        role=card.role,
        zone=zone,
        toughness=card.toughness,
        mount=mount,
        rider=rider,
    )


def change_stack(table: Table, figure: Figure, **changes: Unpack[FigureChanges]) -> None:
    """FF-MNT-1: change a figure, and any mount: it goes where its rider goes, and acts with it."""
    table.figures = tuple(
        evolve(it, **changes) if _goes_with(it, figure) else it for it in table.figures
    )


def _goes_with(other: Figure, figure: Figure) -> bool:
    """Whether another is the figure itself, or its mount."""
    return other.id in (figure.id, figure.mount)


def move(table: Table, figure: Figure, to: str, rule: str) -> None:
    """FF-PIN-1, FF-PIN-3: every change of zone comes here, and none moves a pinned hero."""
    if is_pinned(table, figure.id, figure.mount):
        nothing(table, figure.id, Because.PINNED, "FF-PIN-3")
        return
    _note_move(table, figure, to, rule)
    change_stack(table, figure, zone=to)
    _bolt(table, evolve(figure, zone=to))


def _note_move(table: Table, figure: Figure, to: str, rule: str) -> None:
    """FF-HEN-11: difficult terrain is reported as a hindrance to heroes, never to henchmen."""
    hindered = figure.role is Role.HERO and zone_of(table, to).difficult
    table.tell(
        events.Moved,
        figure=figure.id,
        origin=figure.zone,
        to=to,
        hindered=hindered,
        rule=rule,
        cause=acting_card(table),
    )
    if table.activation is not None:
        table.activation = evolve(table.activation, came_from=figure.zone)


def return_to_map(table: Table) -> None:
    """FF-RIDE-10: each figure off the map comes back to the tile that it touches."""
    _note_returns(table)
    table.figures = tuple(
        evolve(it, off_map=False) if it.off_map else it
        for it in table.figures
        if not (it.off_map and _bolts(table, evolve(it, off_map=False)))
    )


def _note_returns(table: Table) -> None:
    for figure in table.figures:
        if figure.off_map and figure.rider is None:
            table.tell(events.Returned, figure=figure.id, to=figure.zone, rule="FF-RIDE-10")
            if _bolts(table, evolve(figure, off_map=False)):
                _note_escape(table, figure, "FF-MNT-5")


def _bolts(table: Table, figure: Figure) -> bool:
    """FF-MNT-5, FF-R-11: a riderless mount leaves as soon as it is in a zone with Exit A."""
    return figure.role is Role.MOUNT and _is_loose_at_exit(table, figure)


def _is_loose_at_exit(table: Table, mount: Figure) -> bool:
    return mount.rider is None and not mount.off_map and zone_of(table, mount.zone).exit == EXIT_A


def _bolt(table: Table, figure: Figure) -> None:
    if _bolts(table, figure):
        _note_escape(table, figure, "FF-MNT-5")
        _remove(table, figure)


def withdraw(table: Table, enemy: Figure) -> None:
    """FF-R-8: an enemy leaves the scene undefeated, with any mount."""
    _note_withdrawal(table, enemy)
    table.figures = tuple(it for it in table.figures if not (it.hostile and _goes_with(it, enemy)))


def _note_withdrawal(table: Table, enemy: Figure) -> None:
    _note_escape(table, enemy, "FF-R-8")
    if mount := find(table, enemy.mount):
        _note_escape(table, mount, "FF-R-8")


def _note_escape(table: Table, figure: Figure, rule: str) -> None:
    """FF-R-8: an enemy that leaves was not defeated."""
    table.tell(events.Escaped, figure=figure.id, origin=figure.zone, rule=rule)
    table.escaped += (figure.card,)
    drop_from_spell(table, figure)


def _remove(table: Table, figure: Figure) -> None:
    table.figures = tuple(other for other in table.figures if not are_same(other, figure))


def drop_from_spell(table: Table, figure: Figure) -> None:
    """FF-R-9: a figure that leaves drops out of the spell's targets, and nobody replaces it."""
    if table.spell is not None:
        table.spell = evolve(
            table.spell,
            targets=tuple(target for target in table.spell.targets if target != figure.id),
            due=tuple(target for target in table.spell.due if target != figure.id),
        )
    if table.spell_token == SpellToken(on=figure.id, follows=True):
        table.spell_token = SpellToken(on=figure.zone, follows=False)
        table.tell(events.SpellTokenDropped, origin=figure.id, to=figure.zone, rule="FF-R-9")


def wound(table: Table, target: str, *, toughness: int, wounds: int, cause: str = "") -> None:
    """FF-R-4, FF-MNT-2: a hit is toughness lost plus wounds. None passes from rider to mount."""
    figure = top_of(table, target)
    if figure.role is Role.HERO:
        change_hero(table, figure.id, "FF-R-4", health=-wounds, cause=cause)
        return
    cubes = _take_cubes(table, figure, toughness=toughness, wounds=wounds, cause=cause)
    if cubes < card_of(table, figure.card).health:
        table.change_figure(figure, cubes=cubes, toughness=figure.toughness - toughness)
    else:
        _defeat(table, figure)


def _take_cubes(table: Table, figure: Figure, *, toughness: int, wounds: int, cause: str) -> int:
    """Report a hit, and give the figure's damage cubes after it: at most its health."""
    cubes = min(wounds, card_of(table, figure.card).health - figure.cubes)
    rule = "FF-R-4" if figure.mount is None else "FF-MNT-2"
    table.tell(
        events.Damaged, figure=figure.id, toughness=toughness, cubes=cubes, rule=rule, cause=cause
    )
    return figure.cubes + cubes


def _defeat(table: Table, figure: Figure) -> None:
    """FF-MNT-4, FF-R-11: a fallen rider's mount is an enemy of its own, from its next chance."""
    _note_defeat(table, figure)
    _remove(table, figure)
    mount = find(table, figure.mount)
    if mount is not None:
        table.tell(events.Unhorsed, mount=mount.id, rule="FF-MNT-4")
        table.change_figure(mount, rider=None)
        _bolt(table, evolve(mount, rider=None))


def _note_defeat(table: Table, figure: Figure) -> None:
    table.tell(events.Defeated, figure=figure.id, origin=figure.zone, rule="FF-R-4")
    if figure.hostile:
        table.fallen += (figure.card,)
    drop_from_spell(table, figure)


def pin(table: Table, figure: Figure, rule: str, cause: str = "") -> None:
    """FF-HEN-15, FF-R-16: every pin comes here. It holds only a hero, and does not stack."""
    if figure.role is not Role.HERO:
        nothing(table, figure.id, Because.HENCHMAN, "FF-HEN-15")
    elif figure.pinned:
        nothing(table, figure.id, Because.ALREADY_PINNED, "FF-R-16")
    else:
        table.change_figure(figure, pinned=True)
        table.tell(events.Pinned, hero=figure.id, rule=rule, cause=cause)


def nothing(table: Table, figure: str, because: Because, rule: str) -> None:
    """Report that something came to nothing."""
    table.tell(events.NothingHappened, figure=figure, because=because, rule=rule)
