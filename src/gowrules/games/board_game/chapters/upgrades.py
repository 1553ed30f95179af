"""Upgrade and Hand Limit cubes. BG-UPGRADE-5: nothing ever takes back what they bought."""

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.keywords import HEROES, Prize
from gowrules.games.board_game.figures import evolve_hero
from gowrules.games.board_game.mechanics import offers
from gowrules.games.board_game.mechanics.questions import HeroChoice, TeamChoice
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import (
    named,
    named_hero,
)
from gowrules.games.board_game.text.saying import caused
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import with_card
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say

Purchase = actions.BuyHealth | actions.BuySkill


def grant(table: Table, task: tasks.GrantCube) -> None:
    """BG-R-35: cubes never run out, so a milestone or an effect always releases one."""
    table.cubes_granted += 1
    table.queue(tasks.AwardCube(task.prize, task.seats, task.cause))


class AwardingCube(TeamChoice[tasks.AwardCube, actions.PickHero]):
    """BG-SYNERGY-4, BG-R-31: the players pick one Hero, among those able to use the cube."""

    task, kind, rule = tasks.AwardCube, "cube", "BG-SYNERGY-4"

    def prompt(self, table: Table, task: tasks.AwardCube) -> Said:
        prize = Phrase(task.prize.value, task.prize.replace("_", " ").title())
        return caused(table, task.cause, say("Who gets the {prize} cube?", prize=prize))

    def options(self, table: Table, task: tasks.AwardCube) -> tuple[actions.PickHero, ...]:
        return offers.pick_hero(
            tuple(seat for seat in task.seats if _can_use(table, seat, task.prize))
        )

    def answer(self, table: Table, task: tasks.AwardCube, action: actions.PickHero) -> None:
        """BG-UPGRADE-1, BG-R-8: a Hand Limit cube fills the next slot, for limit +1 and no draw."""
        seat = HEROES.index(action.hero)
        if task.prize is not Prize.HAND_LIMIT:
            table.queue(tasks.SpendUpgrade(seat, task.cause))
            return
        hero = table.heroes[seat]
        limit = hero.hand_limit + 1
        table.put(
            seat, evolve_hero(hero, hand_limit=limit, hand_limit_cubes=hero.hand_limit_cubes + 1)
        )
        table.tell(
            events.HandLimitRaised,
            hero=hero.id,
            hand_limit=limit,
            rule="BG-UPGRADE-1",
            cause=task.cause,
        )

    def otherwise(self, table: Table, task: tasks.AwardCube) -> None:
        """BG-R-31: a cube that no Hero can use is lost."""
        table.tell(events.CubeLost, prize=task.prize, rule="BG-R-31", cause=task.cause)


def _can_use(table: Table, seat: int, prize: Prize) -> bool:
    if prize is Prize.HAND_LIMIT:
        return table.heroes[seat].hand_limit_cubes < table.content.dashboards[seat].hand_limit_slots
    return bool(_purchases(table, seat))


def _purchases(table: Table, seat: int) -> tuple[Purchase, ...]:
    """BG-UPGRADE-2: an Upgrade buys health, or one skill in the Hero's trees.

    BG-UPGRADE-3, BG-R-31: each Hero buys health once. BG-UPGRADE-4: a skill needs the one to its
    left.
    """
    hero = table.heroes[seat]
    skills = tuple(
        actions.BuySkill(skill=skill.id)
        for skill in table.content.skills
        if skill.tree in hero.trees
        and skill.id not in hero.skills
        and (skill.requires is None or skill.requires in hero.skills)
    )
    return skills if hero.health_upgraded else (actions.BuyHealth(), *skills)


class SpendingUpgrade(HeroChoice[tasks.SpendUpgrade, Purchase]):
    """BG-UPGRADE-2: a Hero who gets an Upgrade picks what it buys."""

    task, kind, rule = tasks.SpendUpgrade, "upgrade", "BG-UPGRADE-2"

    def prompt(self, table: Table, task: tasks.SpendUpgrade) -> Said:
        said = say("What does {hero} buy with the Upgrade?", hero=named_hero(table, task.seat))
        return caused(table, task.cause, said)

    def options(self, table: Table, task: tasks.SpendUpgrade) -> tuple[Purchase, ...]:
        return _purchases(table, task.seat)

    def answer(self, table: Table, task: tasks.SpendUpgrade, action: Purchase) -> None:
        """BG-R-31: higher health keeps the wounds."""
        hero = table.heroes[task.seat]
        if isinstance(action, actions.BuySkill):
            table.put(task.seat, evolve_hero(hero, skills=with_card(hero.skills, action.skill)))
            table.tell(
                events.SkillGained,
                hero=hero.id,
                skill=action.skill,
                rule="BG-UPGRADE-2",
                cause=task.cause,
            )
        else:
            health = hero.health + table.content.dashboards[task.seat].health_upgrade
            table.put(task.seat, evolve_hero(hero, health=health, health_upgraded=True))
            table.tell(
                events.HealthUpgraded,
                hero=hero.id,
                health=health,
                rule="BG-UPGRADE-2",
                cause=task.cause,
            )

    def explain(self, table: Table, task: tasks.SpendUpgrade, action: BaseAction) -> Refusal:
        hero, who = table.heroes[task.seat], named_hero(table, task.seat)
        if isinstance(action, actions.BuyHealth):
            said = say("{hero} has bought health, which is sold once.", hero=who, reason="health")
            return refuse("already_owned", "BG-UPGRADE-3", said)
        if not isinstance(action, actions.BuySkill):
            return super().explain(table, task, action)
        skill, name = table.content.skill.get(action.skill), named(table, action.skill)
        if skill is None or skill.tree not in hero.trees:
            said = say("None of {hero}'s trees has {skill}.", hero=who, skill=name, reason="trees")
            return refuse("no_such_skill", "BG-UPGRADE-2", said)
        if skill.id in hero.skills:
            said = say("{hero} already has {skill}.", hero=who, skill=name, reason="skill")
            return refuse("already_owned", "BG-UPGRADE-2", said)
        needed = named(table, skill.requires or "")
        said = say(
            "{hero} must learn {requires} before {skill}.", hero=who, requires=needed, skill=name
        )
        return refuse("needs_prerequisite", "BG-UPGRADE-4", said)


HANDLERS = (Automatic(tasks.GrantCube, grant), AwardingCube(), SpendingUpgrade())
