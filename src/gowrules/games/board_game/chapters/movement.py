"""Moving Heroes, and forcing any figure to move."""

from functools import lru_cache

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.keywords import HEROES, Direction, Ignorable, Trigger
from gowrules.games.board_game.figures import ACTIVE, Hero, evolve_hero
from gowrules.games.board_game.mechanics import enemies, lasting, moments, offers
from gowrules.games.board_game.mechanics.forcing import forced_steps
from gowrules.games.board_game.mechanics.questions import EffectChoice, HeroChoice
from gowrules.games.board_game.mechanics.refusals import not_offered
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import (
    named,
    named_hero,
    named_zone,
    named_zones,
)
from gowrules.games.board_game.text.refusals import hindered
from gowrules.games.board_game.text.saying import caused, sourced
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, amount, say


class Walking(HeroChoice[tasks.Walk, actions.StepTo | actions.Done]):
    """BG-MOVE-2, BG-R-10: step to an adjacent Zone, even the one just left, or stop at any time."""

    task, kind, rule, always = tasks.Walk, "move", "BG-MOVE-1", True
    first = "The move must be finished first."

    def prompt(self, table: Table, task: tasks.Walk) -> Said:
        hero, steps = named_hero(table, task.seat), amount(task.steps, "more step")
        template = (
            "{hero} may take {steps}." if task.steps else "{hero} has no steps left, and stops."
        )
        return caused(table, task.cause, say(template, hero=hero, steps=steps))

    def options(self, table: Table, task: tasks.Walk) -> tuple[actions.StepTo | actions.Done, ...]:
        return _steps(table.ground.map.exits(table.heroes[task.seat].zone) if task.steps else ())

    def answer(self, table: Table, task: tasks.Walk, action: actions.StepTo | actions.Done) -> None:
        """Step and ask again, or stop. BG-R-10: only a Move action provokes, at each exit."""
        if isinstance(action, actions.Done):
            return
        if task.is_move and (wounds := _reaction(table, table.heroes[task.seat])):
            table.queue(tasks.WoundHero(task.seat, wounds, "BG-MOVE-3"))
        _put(table, task.seat, action.zone, "BG-MOVE-2", task.cause)
        path = (*task.path, action.zone)
        table.queue(
            tasks.Walk(task.seat, task.steps - 1, task.is_move, task.card, path, task.cause)
        )

    def draft(self, table: Table, task: tasks.Walk) -> tuple[actions.Action, ...]:
        paid = () if task.card is None else (actions.Move(card=task.card),)
        return (*paid, *(actions.StepTo(zone=zone) for zone in task.path))

    def follows(self, table: Table, task: tasks.Walk) -> bool:
        return True

    def explain(self, table: Table, task: tasks.Walk, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.StepTo):
            return super().explain(table, task, action)
        if not task.steps:
            said = say("{hero} has no steps left.", hero=named_hero(table, task.seat))
            return refuse("no_steps_left", "BG-MOVE-1", said)
        here = table.heroes[task.seat].zone
        if action.zone in table.content.map.neighbours(here):
            return hindered(table, here, action.zone)
        way = {"origin": named_zone(table, here), "zone": named_zone(table, action.zone)}
        template = (
            "A step must leave {zone}."
            if action.zone == here
            else "No step leads from {origin} to {zone}."
        )
        return refuse("not_adjacent", "BG-MOVE-2", say(template, **way))


@lru_cache(maxsize=2048)
def _steps(zones: tuple[str, ...]) -> tuple[actions.StepTo | actions.Done, ...]:
    return (*(actions.StepTo(zone=zone) for zone in zones), offers.DONE)


def _reaction(table: Table, hero: Hero) -> int:
    """BG-MOVE-3, BG-R-29: 1 wound for each Enemy in the Zone left, be it stunned or downed."""
    boss, zone = table.boss, hero.zone
    reacts = boss.stage is ACTIVE or table.content.options.downed_boss_reacts
    wounds = 1 if boss.zone == zone and reacts else 0
    for monster in table.monsters:
        if monster.zone == zone:
            wounds += 1
    return 0 if wounds and lasting.ignored(table, hero.id, Ignorable.REACTIONS) else wounds


def _put(table: Table, seat: int, zone: str, rule: str, cause: str) -> None:
    hero = table.heroes[seat]
    if table.log is not None:
        table.tell(
            events.FigureMoved,
            figure=hero.id,
            origin=hero.zone,
            destination=zone,
            rule=rule,
            cause=cause,
        )
    table.put(seat, evolve_hero(hero, zone=zone))
    moments.announce(table, Trigger.ENTER, seat)


def put_hero(table: Table, task: tasks.PutHero) -> None:
    """BG-MOVE-4: a Hero who is sent to a Zone provokes no reaction."""
    if table.heroes[task.seat].zone != task.zone:
        _put(table, task.seat, task.zone, "BG-MOVE-4", task.cause)


class Shoving(EffectChoice[tasks.Shove, actions.PickZone]):
    """BG-R-11, BG-R-38: a forced step goes the stated way. Hindrances stop Heroes only."""

    task, kind, rule = tasks.Shove, "forced_step", "BG-R-38"

    def prompt(self, table: Table, task: tasks.Shove) -> Said:
        said = say(
            "Where is {figure} forced to?",
            figure=named(table, task.figure),
            steps=task.steps,
            direction=task.direction.value,
        )
        return sourced(table, task.source, said)

    def options(self, table: Table, task: tasks.Shove) -> tuple[actions.PickZone, ...]:
        board = table.ground.map
        if lasting.ignores(table, task.figure, Ignorable.FORCING):
            return ()
        if task.figure in HEROES:
            here = table.heroes[HEROES.index(task.figure)].zone
            zones = board.exits(here)
        elif (enemy := enemies.find(table, task.figure)) is not None:
            here = enemies.zone_of(enemy)
            zones = board.neighbours(here)
        else:
            return ()
        return offers.pick_zone(forced_steps(board, here, zones, task.direction, task.origin))

    def answer(self, table: Table, task: tasks.Shove, action: actions.PickZone) -> None:
        """BG-MOVE-4, BG-R-20: a forced step causes no reaction. A pushed Enemy keeps its stun."""
        enemy = enemies.find(table, task.figure)
        if enemy is None:
            _put(table, HEROES.index(task.figure), action.zone, "BG-MOVE-4", task.source.cause)
        else:
            enemies.move(table, enemy, action.zone, task.source.rule, task.source.cause)
        if task.steps > 1:
            table.queue(
                tasks.Shove(task.figure, task.steps - 1, task.direction, task.origin, task.source)
            )

    def otherwise(self, table: Table, task: tasks.Shove) -> None:
        lasting.ignored(table, task.figure, Ignorable.FORCING)

    def explain(self, table: Table, task: tasks.Shove, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.PickZone):
            return super().explain(table, task, action)
        way = {Direction.AWAY: " away", Direction.TOWARD: " closer", Direction.ANY: ""}
        said = say(
            "{figure} is forced one step{direction}, which leads only to {zones}.",
            figure=named(table, task.figure),
            direction=Phrase(task.direction.value, way[task.direction]),
            zones=named_zones(table, (it.zone for it in self.options(table, task))),
            reason="wrong_way",
        )
        return not_offered(self, said)


HANDLERS = (Walking(), Automatic(tasks.PutHero, put_hero), Shoving())
