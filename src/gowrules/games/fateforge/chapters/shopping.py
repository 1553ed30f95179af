"""Set-up: each hero shops for skills, and what is left is pooled."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.mechanics.names import named, named_turn
from gowrules.games.fateforge.mechanics.party import change_bag
from gowrules.games.fateforge.mechanics.queries import hero_of, unowned_skills
from gowrules.games.fateforge.mechanics.questions import Entry, Menu
from gowrules.games.fateforge.mechanics.refusals import short_of, unavailable_skill
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import with_card
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, say

BUDGET = 13
"""FF-SET-2: each hero's gold for skills."""

HIGHEST_LEVEL = 2


def start_shopping(table: Table, task: tasks.StartShopping) -> None:
    """The next hero shops."""
    table.turn = task.hero
    table.tell(events.TurnBegan, hero=task.hero, rule="FF-SET-2")
    table.queue(tasks.Shop())


class BuyingSkill(Entry[actions.BuySkill]):
    """FF-SET-2, FF-R-5: a hero buys their own level I and II skills, with their own gold."""

    action = actions.BuySkill

    def options(self, table: Table) -> list[actions.BuySkill]:
        return [actions.BuySkill(skill=skill) for skill in unowned_skills(table)]

    def answer(self, table: Table, action: actions.BuySkill) -> None:
        skill = table.content.skill_by_id[action.skill]
        hero, price = hero_of(table, skill.owner), skill.cost
        table.put(evolve(hero, skills=with_card(hero.skills, skill.id), purse=hero.purse - price))
        table.tell(events.SkillGained, hero=hero.id, skill=skill.id, price=price, rule="FF-SET-2")

    def explain(self, table: Table, action: actions.BuySkill) -> Refusal | None:
        if refusal := unavailable_skill(table, action.skill):
            return refusal
        skill = table.content.skill_by_id[action.skill]
        if skill.owner != table.turn:
            said = say(
                "Only {owner} may buy {skill}.",
                skill=named(table, skill.id),
                owner=named(table, skill.owner),
            )
            return refuse("not_your_skill", "FF-SET-2", said)
        if skill.level > HIGHEST_LEVEL:
            said = say(
                "{skill} is level {level}, and starting skills go up to level {most}.",
                skill=named(table, skill.id),
                level=skill.level,
                most=HIGHEST_LEVEL,
            )
            return refuse("level_too_high", "FF-SET-2", said)
        return short_of("gold", skill.cost, hero_of(table, skill.owner).purse, "FF-SET-2")


class FinishingShopping(Entry[actions.FinishShopping]):
    """FF-SET-3: gold left over goes to the party bag."""

    action, closes = actions.FinishShopping, True

    def options(self, table: Table) -> list[actions.FinishShopping]:
        return [actions.FinishShopping()]

    def answer(self, table: Table, action: actions.FinishShopping) -> None:
        hero = hero_of(table, table.turn)
        table.tell(events.ShoppingEnded, hero=hero.id, gold=hero.purse, rule="FF-SET-3")
        table.put(evolve(hero, purse=0))
        change_bag(table, "FF-SET-3", gold=hero.purse)
        table.turn = None


class Shopping(Menu[tasks.Shop]):
    """FF-SET-2: a hero buys starting skills, one at a time, until they finish."""

    task, kind, rule, always = tasks.Shop, "shop", "FF-SET-2", True
    entries = (BuyingSkill(), FinishingShopping())

    def who(self, table: Table, task: tasks.Shop) -> tuple[str, ...]:
        return (table.turn,) if table.turn else ()

    def prompt(self, table: Table, task: tasks.Shop) -> Said:
        hero, purse = named_turn(table), hero_of(table, table.turn).purse
        return say(
            "{hero} has {gold} gold for skills up to level {most}. Buy one, or finish?",
            hero=hero,
            gold=purse,
            most=HIGHEST_LEVEL,
        )

    def due(self, table: Table) -> bool:
        return table.turn is not None


HANDLERS = (Automatic(tasks.StartShopping, start_shopping), Shopping())
