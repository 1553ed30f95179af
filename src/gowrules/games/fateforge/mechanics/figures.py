"""What happens to figures: placing, moving, wounding, pinning and removing."""

from gowrules.games.fateforge import events
from gowrules.games.fateforge.content.records import EXIT_A, Role
from gowrules.games.fateforge.events import Because
from gowrules.games.fateforge.mechanics.party import change_hero
from gowrules.games.fateforge.mechanics.queries import card_of, find, top_of, zone_of
from gowrules.games.fateforge.pieces import Figure, SpellToken
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve


def place(table: Table, card_id: str, zone: str, rule: str) -> None:
    """FF-MNT-1, FF-HEN-2: put a card's figure on the map, and a rider on its mount."""
    figure = _new_figure(table, card_id, zone, rule)
    mount_card = card_of(table, card_id).mount
    if mount_card is None:
        table.figures += (figure,)
        _bolt(table, figure)
    else:
        mount = _new_figure(table, mount_card, zone, "FF-MNT-1")
        table.figures += (evolve(figure, mount=mount.id), evolve(mount, rider=figure.id))


def _new_figure(table: Table, card_id: str, zone: str, rule: str) -> Figure:
    card = card_of(table, card_id)
    table.placed += (card_id,)
    name = f"{card_id}-{table.placed.count(card_id)}"
    table.tell(events.FigurePlaced, figure=name, to=zone, rule=rule)
    return Figure(id=name, card=card_id, role=card.role, zone=zone, toughness=card.toughness)


def put_stack(table: Table, figure: Figure) -> None:
    """FF-MNT-1: store a changed figure. A mount goes where its rider goes, and acts with it."""
    table.put_figure(figure)
    mount = find(table, figure.mount)
    if mount is not None and mount.role is Role.MOUNT and not mount.pinned:
        table.put_figure(
            evolve(mount, zone=figure.zone, off_map=figure.off_map, acted=figure.acted)
        )


def move(table: Table, figure: Figure, to: str, rule: str) -> None:
    """FF-PIN-1, FF-PIN-3: every change of zone comes here, and none moves a pinned hero.

    FF-HEN-11: difficult terrain is reported as a hindrance to heroes, never to henchmen.
    """
    if figure.pinned:
        nothing(table, figure.id, Because.PINNED, "FF-PIN-3")
        return
    hindered = figure.role is Role.HERO and zone_of(table, to).difficult
    table.tell(
        events.Moved, figure=figure.id, origin=figure.zone, to=to, hindered=hindered, rule=rule
    )
    if table.activation is not None:
        table.activation = evolve(table.activation, came_from=figure.zone)
    moved = evolve(figure, zone=to)
    put_stack(table, moved)
    _bolt(table, moved)


def return_to_map(table: Table, figure: Figure) -> None:
    """FF-RIDE-10: a figure off the map comes back to the tile that it touches."""
    table.tell(events.Returned, figure=figure.id, to=figure.zone, rule="FF-RIDE-10")
    returned = evolve(figure, off_map=False)
    put_stack(table, returned)
    _bolt(table, returned)


def _bolt(table: Table, figure: Figure) -> None:
    """FF-MNT-5, FF-R-11: a riderless mount leaves as soon as it is in a zone with Exit A."""
    loose = figure.role is Role.MOUNT and figure.rider is None and not figure.off_map
    if loose and zone_of(table, figure.zone).exit == EXIT_A:
        escape(table, figure, "FF-MNT-5")


def escape(table: Table, figure: Figure, rule: str) -> None:
    """FF-R-8: an enemy that leaves was not defeated."""
    table.tell(events.Escaped, figure=figure.id, origin=figure.zone, rule=rule)
    table.escaped += (figure.card,)
    remove(table, figure)


def remove(table: Table, figure: Figure) -> None:
    """FF-R-9: a removed figure drops out of the spell's targets, and nobody replaces it."""
    table.figures = tuple(other for other in table.figures if other.id != figure.id)
    if table.spell is not None:
        table.spell = evolve(
            table.spell,
            targets=tuple(target for target in table.spell.targets if target != figure.id),
            due=tuple(target for target in table.spell.due if target != figure.id),
        )
    if table.spell_token == SpellToken(on=figure.id, follows=True):
        table.spell_token = SpellToken(on=figure.zone, follows=False)
        table.tell(events.SpellTokenDropped, origin=figure.id, to=figure.zone, rule="FF-R-9")


def wound(table: Table, target: str, *, toughness: int, wounds: int) -> None:
    """FF-R-4, FF-MNT-2: a hit is toughness lost plus wounds. None passes from rider to mount."""
    figure = top_of(table, target)
    if figure.role is Role.HERO:
        change_hero(table, figure.id, "FF-R-4", health=-wounds)
        return
    health = card_of(table, figure.card).health
    cubes = min(wounds, health - figure.cubes)
    rule = "FF-R-4" if figure.mount is None else "FF-MNT-2"
    table.tell(events.Damaged, figure=figure.id, toughness=toughness, cubes=cubes, rule=rule)
    if figure.cubes + cubes < health:
        left = figure.toughness - toughness
        table.put_figure(evolve(figure, cubes=figure.cubes + cubes, toughness=left))
    else:
        _defeat(table, figure)


def _defeat(table: Table, figure: Figure) -> None:
    """FF-MNT-4, FF-R-11: a fallen rider's mount is an enemy of its own, from its next chance."""
    table.tell(events.Defeated, figure=figure.id, origin=figure.zone, rule="FF-R-4")
    if figure.hostile:
        table.fallen += (figure.card,)
    remove(table, figure)
    mount = find(table, figure.mount)
    if mount is not None:
        table.tell(events.Unhorsed, mount=mount.id, rule="FF-MNT-4")
        loose = evolve(mount, rider=None)
        table.put_figure(loose)
        _bolt(table, loose)


def pin(table: Table, figure: Figure, rule: str) -> None:
    """FF-HEN-15, FF-R-16: every pin comes here. It holds only a hero, and does not stack."""
    if figure.role is not Role.HERO:
        nothing(table, figure.id, Because.HENCHMAN, "FF-HEN-15")
    elif figure.pinned:
        nothing(table, figure.id, Because.ALREADY_PINNED, "FF-R-16")
    else:
        table.put_figure(evolve(figure, pinned=True))
        table.tell(events.Pinned, hero=figure.id, rule=rule)


def nothing(table: Table, figure: str, because: Because, rule: str) -> None:
    """Report that something came to nothing."""
    table.tell(events.NothingHappened, figure=figure, because=because, rule=rule)
