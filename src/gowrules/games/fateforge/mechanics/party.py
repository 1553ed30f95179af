"""Changes to what the party has: its bag, its heroes' health and energy, and the spell."""

from gowrules.games.fateforge import events
from gowrules.games.fateforge.mechanics.queries import hero_of
from gowrules.games.fateforge.pieces import Bag
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve


def change_bag(
    table: Table, rule: str, *, gold: int = 0, gems: int = 0, food: int = 0, cause: str = ""
) -> None:
    """FF-R-7: note what an attempt has gained. What it spends comes out of that first."""

    def changed(bag: Bag) -> Bag:
        return Bag(
            gold=max(0, bag.gold + gold), gems=max(0, bag.gems + gems), food=max(0, bag.food + food)
        )

    if gold or gems or food:
        table.bag, table.found = changed(table.bag), changed(table.found)
        table.tell(events.BagChanged, gold=gold, gems=gems, food=food, rule=rule, cause=cause)


def change_hero(
    table: Table, hero_id: str, rule: str, *, health: int = 0, energy: int = 0, cause: str = ""
) -> None:
    """FF-R-4, FF-R-9: keep within 0 and the maximum. A caster who goes down loses the spell."""
    hero, most = hero_of(table, hero_id), table.content.hero_by_id[hero_id]
    health = max(-hero.health, min(health, most.health - hero.health))
    energy = max(-hero.energy, min(energy, most.energy - hero.energy))
    if health or energy:
        table.put(evolve(hero, health=hero.health + health, energy=hero.energy + energy))
        table.tell(
            events.HeroChanged, hero=hero_id, health=health, energy=energy, rule=rule, cause=cause
        )
    if health and hero.health + health == 0:
        table.tell(events.HeroDown, hero=hero_id, rule="FF-R-4")
        if table.spell is not None and table.spell.caster == hero_id:
            end_spell(table, "FF-R-9")


def end_spell(table: Table, rule: str) -> None:
    """Lift both spell tokens, if they are in play."""
    if table.spell is not None:
        table.tell(events.SpellEnded, skill=table.spell.skill, rule=rule)
    table.spell = table.spell_token = None
