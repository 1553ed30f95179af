"""Set-up: each hero shops for skills, and what is left is pooled."""

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events, tasks
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.queries import hero_of
from gowrules.games.fateforge.refusals import short_of
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import form_for
from gowrules.kernel.piles import with_card
from gowrules.kernel.refusals import refuse, unknown

BUDGET = 13
"""FF-SET-2: each hero's gold for skills."""

HIGHEST_LEVEL = 2


def start_shopping(table: Table, task: tasks.StartShopping) -> None:
    """The next hero shops."""
    table.turn = task.hero
    table.tell(events.TurnBegan, hero=task.hero, rule="FF-SET-2")
    table.queue(tasks.Shop())


def _unavailable(table: Table, skill: str) -> Refusal | None:
    """FF-R-5: each card is bought once."""
    if refusal := unknown("skill", skill, table.content.skill_by_id, "FF-SET-2"):
        return refusal
    card = table.content.skill_by_id[skill]
    if skill in hero_of(table, card.owner).skills:
        return refuse("already_owned", "FF-R-5", f"{card.name} is already bought.")
    return None


def _check_buy(table: Table, action: actions.BuySkill) -> Refusal | None:
    """FF-SET-2, FF-R-5: a hero buys their own level I and II skills, with their own gold."""
    if refusal := _unavailable(table, action.skill):
        return refusal
    skill = table.content.skill_by_id[action.skill]
    if skill.owner != table.turn:
        return refuse("not_your_skill", "FF-SET-2", f"{skill.name} is for {skill.owner}.")
    if skill.level > HIGHEST_LEVEL:
        return refuse("level_too_high", "FF-SET-2", f"{skill.name} is above level II.")
    return short_of("gold", skill.cost, hero_of(table, skill.owner).purse, "FF-SET-2")


def _buy(table: Table, action: actions.BuySkill) -> None:
    skill = table.content.skill_by_id[action.skill]
    hero = hero_of(table, skill.owner)
    skills = with_card(hero.skills, skill.id)
    effects.put_hero(table, evolve(hero, skills=skills, purse=hero.purse - skill.cost))
    table.tell(events.SkillGained, hero=hero.id, skill=skill.id, price=skill.cost, rule="FF-SET-2")


def _finish(table: Table, action: actions.FinishShopping) -> None:
    """FF-SET-3: gold left over goes to the party bag."""
    hero = hero_of(table, table.turn)
    table.tell(events.ShoppingEnded, hero=hero.id, gold=hero.purse, rule="FF-SET-3")
    effects.put_hero(table, evolve(hero, purse=0))
    effects.change_bag(table, "FF-SET-3", gold=hero.purse)
    table.turn = None


def _buy_food(table: Table, action: actions.BuyFood) -> None:
    """FF-SET-3, FF-R-5: pooled gold buys food at the entered price."""
    effects.change_bag(table, "FF-SET-3", gold=-action.amount * action.price, food=action.amount)


def _learn(table: Table, action: actions.LearnSkill) -> None:
    """FF-SET-1: later skills come as in the base game, so they are entered."""
    hero = hero_of(table, table.content.skill_by_id[action.skill].owner)
    effects.put_hero(table, evolve(hero, skills=with_card(hero.skills, action.skill)))
    table.tell(
        events.SkillGained, hero=hero.id, skill=action.skill, price=action.price, rule="FF-SET-1"
    )
    effects.change_bag(table, "FF-SET-1", gold=-action.price)


def _unowned(table: Table) -> list[str]:
    owned = [skill for hero in table.heroes for skill in hero.skills]
    return [skill.id for skill in table.content.skills if skill.id not in owned]


BUY_SKILL = Entry(
    action=actions.BuySkill,
    candidates=lambda table: [actions.BuySkill(skill=skill) for skill in _unowned(table)],
    check=_check_buy,
    apply=_buy,
)
FINISH_SHOPPING = Entry(
    action=actions.FinishShopping,
    candidates=lambda table: [actions.FinishShopping()],
    apply=_finish,
    closes=True,
)
BUY_FOOD = Entry(
    action=actions.BuyFood,
    candidates=lambda table: [actions.BuyFood(amount=1, price=2)],
    check=lambda table, it: short_of("gold", it.amount * it.price, table.bag.gold, "FF-SET-3"),
    apply=_buy_food,
    form=lambda table: form_for(actions.BuyFood, "Buy food"),
)
LEARN_SKILL = Entry(
    action=actions.LearnSkill,
    candidates=lambda table: [
        actions.LearnSkill(skill=skill, price=table.content.skill_by_id[skill].cost)
        for skill in _unowned(table)[:1]
    ],
    check=lambda table, it: (
        _unavailable(table, it.skill) or short_of("gold", it.price, table.bag.gold, "FF-SET-1")
    ),
    apply=_learn,
    form=lambda table: form_for(actions.LearnSkill, "Learn a skill", skill=_unowned(table)),
)
