"""The changes that several chapters make: placing, moving, wounding, pinning and removing."""

from attrs import evolve

from gowrules.games.fateforge import events
from gowrules.games.fateforge.content.records import EXIT_A, Role
from gowrules.games.fateforge.events import Because
from gowrules.games.fateforge.pieces import Bag, Figure, Hero, SpellToken
from gowrules.games.fateforge.queries import card_of, find, hero_of, top_of, zone_of
from gowrules.games.fateforge.state import Table


def put(table: Table, figure: Figure) -> None:
    """Store a changed figure."""
    table.figures = tuple(figure if old.id == figure.id else old for old in table.figures)


def put_hero(table: Table, hero: Hero) -> None:
    """Store a changed hero."""
    table.heroes = tuple(hero if old.id == hero.id else old for old in table.heroes)


def change_bag(table: Table, rule: str, gold: int = 0, gems: int = 0, food: int = 0) -> None:
    """FF-R-7: note what an attempt has gained. What it spends comes out of that first."""
    if gold or gems or food:
        table.bag = _plus(table.bag, gold, gems, food)
        table.found = _plus(table.found, gold, gems, food)
        table.tell(events.BagChanged, gold=gold, gems=gems, food=food, rule=rule)


def _plus(bag: Bag, gold: int, gems: int, food: int) -> Bag:
    return Bag(
        gold=max(0, bag.gold + gold), gems=max(0, bag.gems + gems), food=max(0, bag.food + food)
    )


def change_hero(table: Table, hero_id: str, rule: str, health: int = 0, energy: int = 0) -> None:
    """FF-R-4, FF-R-9: keep within 0 and the maximum. A caster who goes down loses the spell."""
    hero, most = hero_of(table, hero_id), table.content.hero_by_id[hero_id]
    health = max(-hero.health, min(health, most.health - hero.health))
    energy = max(-hero.energy, min(energy, most.energy - hero.energy))
    if health or energy:
        put_hero(table, evolve(hero, health=hero.health + health, energy=hero.energy + energy))
        table.tell(events.HeroChanged, hero=hero_id, health=health, energy=energy, rule=rule)
    if health and hero.health + health == 0:
        table.tell(events.HeroDown, hero=hero_id, rule="FF-R-4")
        if table.spell is not None and table.spell.caster == hero_id:
            end_spell(table, "FF-R-9")


def end_spell(table: Table, rule: str) -> None:
    """Lift both spell tokens, if they are in play."""
    if table.spell is not None:
        table.tell(events.SpellEnded, skill=table.spell.skill, rule=rule)
    table.spell = table.spell_token = None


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
    put(table, figure)
    mount = find(table, figure.mount)
    if mount is not None and mount.role is Role.MOUNT and not mount.pinned:
        put(table, evolve(mount, zone=figure.zone, off_map=figure.off_map, acted=figure.acted))


def move(table: Table, figure: Figure, to: str, rule: str) -> None:
    """FF-PIN-1, FF-PIN-3: every change of zone comes here, and none moves a pinned hero.

    FF-HEN-11: difficult terrain is reported as a hindrance to heroes, never to henchmen.
    """
    if figure.pinned:
        nothing(table, figure, Because.PINNED, "FF-PIN-3")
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


def wound(table: Table, target: str, toughness: int, wounds: int) -> None:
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
        put(table, evolve(figure, cubes=figure.cubes + cubes, toughness=left))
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
        put(table, loose)
        _bolt(table, loose)


def pin(table: Table, figure: Figure, rule: str) -> None:
    """FF-HEN-15, FF-R-16: every pin comes here. It holds only a hero, and does not stack."""
    if figure.role is not Role.HERO:
        nothing(table, figure, Because.HENCHMAN, "FF-HEN-15")
    elif figure.pinned:
        nothing(table, figure, Because.ALREADY_PINNED, "FF-R-16")
    else:
        put(table, evolve(figure, pinned=True))
        table.tell(events.Pinned, hero=figure.id, rule=rule)


def nothing(table: Table, figure: Figure, because: Because, rule: str) -> None:
    """Report that something came to nothing."""
    table.tell(events.NothingHappened, figure=figure.id, because=because, rule=rule)
