"""The Enchantress's spell, once it is cast: its damage and its upkeep."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.events import Because
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.names import named_all, named_spell
from gowrules.games.fateforge.mechanics.party import change_hero, end_spell
from gowrules.games.fateforge.mechanics.queries import hero_of
from gowrules.games.fateforge.mechanics.questions import Entry, FormEntry, FormMenu, Menu
from gowrules.games.fateforge.mechanics.refusals import bad_target, short_of
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.piles import without
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, say

UPKEEP = 1
"""FF-SPELL-5, FF-R-1: the flame that keeps a spell, read as energy."""


def _left_to_hit(table: Table) -> tuple[str, ...]:
    return table.spell.due if table.spell else ()


class Hitting(FormEntry[actions.Hit]):
    """FF-SPELL-7: the spell hits each of its targets once, for the entered damage."""

    action = actions.Hit

    def options(self, table: Table) -> list[actions.Hit]:
        return [actions.Hit(target=target, wounds=1) for target in _left_to_hit(table)]

    def answer(self, table: Table, action: actions.Hit) -> None:
        if table.spell is not None:
            table.spell = evolve(table.spell, due=without(table.spell.due, action.target))
            figures.wound(
                table,
                action.target,
                toughness=action.toughness,
                wounds=action.wounds,
                cause=table.spell.skill,
            )

    def form(self, table: Table) -> Form:
        return form_for(actions.Hit, "Enter the spell's damage", target=_left_to_hit(table))

    def explain(self, table: Table, action: actions.Hit) -> Refusal | None:
        left = _left_to_hit(table)
        if action.target not in left:
            said = say("The spell has only {targets} left to hit.", targets=named_all(table, left))
            return refuse("not_the_spells_target", "FF-SPELL-7", said)
        return bad_target(table, action.target, action.toughness)


class Sparing(Entry[actions.Skip]):
    """FF-SPELL-7: the targets that are left take no damage."""

    action, closes = actions.Skip, True

    def options(self, table: Table) -> list[actions.Skip]:
        return [actions.Skip()]

    def answer(self, table: Table, action: actions.Skip) -> None:
        if table.spell is not None:
            for target in table.spell.due:
                figures.nothing(table, target, Because.SPARED, "FF-SPELL-7")
            table.spell = evolve(table.spell, due=())


class DealingSpellDamage(FormMenu[tasks.SpellHits]):
    """FF-SPELL-7: after a casting or a repeat, the caster enters the damage, target by target."""

    task, kind, rule = tasks.SpellHits, "spell_damage", "FF-SPELL-7"
    entries = (Hitting(), Sparing())

    def who(self, table: Table, task: tasks.SpellHits) -> tuple[str, ...]:
        return (table.spell.caster,) if table.spell else ()

    def prompt(self, table: Table, task: tasks.SpellHits) -> Said:
        return say("What damage does {skill} deal, after armour?", skill=named_spell(table))

    def due(self, table: Table) -> bool:
        return bool(_left_to_hit(table))


class KeepingSpell(Entry[actions.KeepSpell]):
    """FF-SPELL-5: paying keeps the spell, and neither token moves."""

    action, closes = actions.KeepSpell, True

    def options(self, table: Table) -> list[actions.KeepSpell]:
        return [actions.KeepSpell()]

    def answer(self, table: Table, action: actions.KeepSpell) -> None:
        if table.spell is not None:
            table.spell = evolve(table.spell, repeatable=True)
            change_hero(table, table.spell.caster, "FF-SPELL-5", energy=-UPKEEP)
            table.tell(events.SpellKept, skill=table.spell.skill, rule="FF-SPELL-5")

    def explain(self, table: Table, action: actions.KeepSpell) -> Refusal | None:
        energy = hero_of(table, table.spell.caster).energy if table.spell else 0
        return short_of("energy", UPKEEP, energy, "FF-SPELL-5")


class DroppingSpell(Entry[actions.DropSpell]):
    """FF-SPELL-4: a spell that is not paid for expires."""

    action, closes = actions.DropSpell, True

    def options(self, table: Table) -> list[actions.DropSpell]:
        return [actions.DropSpell()]

    def answer(self, table: Table, action: actions.DropSpell) -> None:
        end_spell(table, "FF-SPELL-4")


class PayingUpkeep(Menu[tasks.Upkeep]):
    """FF-SPELL-5: as Preparation begins, the caster keeps the spell or lets it expire."""

    task, kind, rule = tasks.Upkeep, "upkeep", "FF-SPELL-5"
    entries = (KeepingSpell(), DroppingSpell())

    def who(self, table: Table, task: tasks.Upkeep) -> tuple[str, ...]:
        return (table.spell.caster,) if table.spell else ()

    def prompt(self, table: Table, task: tasks.Upkeep) -> Said:
        return say("Pay {cost} energy to keep {skill}?", cost=UPKEEP, skill=named_spell(table))

    def due(self, table: Table) -> bool:
        return table.spell is not None


HANDLERS = (DealingSpellDamage(), PayingUpkeep())
