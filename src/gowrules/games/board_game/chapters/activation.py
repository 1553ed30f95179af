"""What an activated Enemy does, and how new ones arrive."""

from collections.abc import Sequence
from typing import ClassVar

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import (
    BOSS,
    HEROES,
    Aim,
    Group,
    Ignorable,
    Stat,
    Trigger,
)
from gowrules.games.board_game.content.map import Map
from gowrules.games.board_game.figures import MONSTER_GROUPS, Enemy, Hero, Monster, Stage
from gowrules.games.board_game.mechanics import (
    attacks,
    enemies,
    lasting,
    moments,
    offers,
    selectors,
)
from gowrules.games.board_game.mechanics.questions import TeamChoice
from gowrules.games.board_game.mechanics.refusals import not_offered
from gowrules.games.board_game.source import Source, shared_source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text import refusals
from gowrules.games.board_game.text.names import (
    named,
    named_all,
    named_group,
    named_hero,
    named_zones,
)
from gowrules.games.board_game.text.saying import caused
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import distinct, replaced, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.saying import Said, say

_BASIC = fx.Activate().steps
_FALLEN = (Stage.DOWNED, Stage.DEFEATED)
# Looking a member up on its enum is slow on Python 3.11, and every activation needs these.
_DAMAGE, _RANGE, _REDUCTION, _STEPS = Stat.DAMAGE, Stat.RANGE, Stat.REDUCTION, Stat.STEPS
_ATTACKS, _BLOCKS, _FARTHEST = Ignorable.ATTACKS, Ignorable.BLOCKS, Aim.FARTHEST
_ACTIVATION, _ENEMY_ATTACK, _SPAWN = Trigger.ACTIVATION, Trigger.ENEMY_ATTACK, Trigger.SPAWN


def activate_group(table: Table, task: tasks.ActivateGroup) -> None:
    """BG-REWARD-7, BG-R-22, BG-R-23: each figure of the group that is now on the map acts once."""
    own = task.source.group
    figures = [e.id for e in enemies.standing(table) if enemies.is_among(e.id, task.group, own)]
    if figures:
        table.queue(tasks.PickFigure(tuple(figures), task.aim, task.steps, task.source))
    if table.boss.stage in _FALLEN and enemies.is_among(BOSS, task.group, own):
        _stand_in_for_boss(table, task.source)


def _stand_in_for_boss(table: Table, source: Source) -> None:
    """BG-BOSS-11, BG-R-23: one basic activation of the Monsters replaces a fallen Boss's part."""
    if source.rune is not None:
        if BOSS in table.sitting_out:
            return
        table.sitting_out += (BOSS,)
    instead = shared_source("BG-BOSS-11", rune=source.rune, cause=source.cause)
    table.queue(tasks.ActivateGroup(Group.MONSTERS, Aim.NEAREST, _BASIC, instead))


class OrderingFigures(TeamChoice[tasks.PickFigure, actions.PickEnemy]):
    """BG-R-19: figures act one at a time, each fully, in the players' order."""

    task, kind, rule, routine = tasks.PickFigure, "figure_order", "BG-R-19", True

    def prompt(self, table: Table, task: tasks.PickFigure) -> Said:
        return caused(table, task.source.cause, "Which Enemy acts next?")

    def options(self, table: Table, task: tasks.PickFigure) -> tuple[actions.PickEnemy, ...]:
        standing = [enemy.id for enemy in enemies.standing(table)]
        return offers.pick_enemy(tuple([figure for figure in task.figures if figure in standing]))

    def answer(self, table: Table, task: tasks.PickFigure, action: actions.PickEnemy) -> None:
        """BG-STUN-4, BG-R-20: a stunned figure loses its stun, and skips this one activation."""
        enemy = enemies.find(table, action.enemy)
        assert enemy is not None
        if enemy.stunned:
            enemies.set_stun(table, enemy, False, "BG-STUN-4")
        else:
            table.queue(tasks.PickVictim(enemy.id, task.aim, task.steps, task.source))
        if rest := without(task.figures, enemy.id):
            table.queue(tasks.PickFigure(rest, task.aim, task.steps, task.source))

    def explain(self, table: Table, task: tasks.PickFigure, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.PickEnemy):
            return super().explain(table, task, action)
        if enemies.find(table, action.enemy) is None:
            return not_offered(self, refusals.gone(table, action.enemy))
        able = named_all(table, (it.enemy for it in self.options(table, task)))
        template = "{enemy} is not due to act: only {enemies} are."
        return not_offered(
            self, say(template, enemy=named(table, action.enemy), enemies=able, reason="not_due")
        )


class PickingVictim(TeamChoice[tasks.PickVictim, actions.PickHero]):
    """BG-ENEMY-5, BG-ENEMY-7: a figure targets the nearest Hero, unless its card says another."""

    task, kind, rule = tasks.PickVictim, "enemy_target", "BG-ENEMY-7"

    def prompt(self, table: Table, task: tasks.PickVictim) -> Said:
        template = "Both Heroes are at the same distance from {enemy}. Whom does it target?"
        return caused(table, task.source.cause, say(template, enemy=named(table, task.figure)))

    def options(self, table: Table, task: tasks.PickVictim) -> tuple[actions.PickHero, ...]:
        enemy = enemies.find(table, task.figure)
        if enemy is None:
            return ()
        if task.aim in HEROES:
            return offers.pick_hero((selectors.seat_of(table, HEROES.index(task.aim)),))
        farthest = task.aim is _FARTHEST
        return offers.pick_hero(
            selectors.nearest_heroes(table, enemies.zone_of(enemy), farthest=farthest)
        )

    def answer(self, table: Table, task: tasks.PickVictim, action: actions.PickHero) -> None:
        """BG-ENEMY-6: the target is fixed before the figure moves."""
        card = task.source
        if table.log is not None:
            table.tell(
                events.EnemyActivated,
                enemy=task.figure,
                hero=action.hero,
                rule=card.rule,
                cause=card.cause,
            )
        victim = HEROES.index(action.hero)
        source = shared_source(
            card.rule,
            None,
            None,
            task.figure,
            victim,
            card.group,
            None,
            card.rune,
            acting=True,
            cause=card.cause,
        )
        table.queue(tasks.Resolve(task.steps, source))
        moments.announce(table, _ACTIVATION, None, task.figure)


class Approaching(TeamChoice[tasks.Approach, actions.PickZone]):
    """BG-ENEMY-8, BG-R-19: a figure ends as near to its range from the target as its steps allow.

    BG-ENEMY-9: the players pick between such Zones. BG-ENEMY-10: hindrances never stop it.
    """

    task, kind, rule, routine = tasks.Approach, "enemy_step", "BG-ENEMY-9", True
    heeds_stun: ClassVar[bool] = True

    def prompt(self, table: Table, task: tasks.Approach) -> Said:
        enemy, hero = named(table, task.figure), named_hero(table, task.victim)
        said = say(
            "Where does {enemy} move, going for {hero}?", enemy=enemy, hero=hero, steps=task.steps
        )
        return caused(table, task.cause, said)

    def options(self, table: Table, task: tasks.Approach) -> tuple[actions.PickZone, ...]:
        enemy = enemies.find(table, task.figure)
        if enemy is None or (enemy.stunned and self.heeds_stun):
            return ()
        here, hero = enemies.zone_of(enemy), table.heroes[task.victim]
        steps = task.steps + lasting.bonus(table, enemy.id, _STEPS, hero.id)
        ideal = _range(table, enemy, hero.id)
        return offers.pick_zone(_best_zones(table.content.map, here, steps, hero.zone, ideal))

    def answer(self, table: Table, task: tasks.Approach, action: actions.PickZone) -> None:
        enemy = enemies.find(table, task.figure)
        assert enemy is not None
        enemies.move(table, enemy, action.zone, "BG-ENEMY-8", task.cause)

    def otherwise(self, table: Table, task: tasks.Approach) -> None:
        """BG-STUN-4, BG-R-20: a figure that was stunned as it acted stands up instead."""
        enemy = enemies.find(table, task.figure)
        if enemy is not None and enemy.stunned and self.heeds_stun:
            enemies.set_stun(table, enemy, False, "BG-STUN-4")

    def explain(self, table: Table, task: tasks.Approach, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.PickZone):
            return super().explain(table, task, action)
        enemy = enemies.find(table, task.figure)
        assert enemy is not None
        said = say(
            "{enemy} must get as near as it can to distance {range} from {hero}: to {zones}.",
            enemy=named(table, enemy.id),
            range=_range(table, enemy, HEROES[task.victim]),
            hero=named_hero(table, task.victim),
            zones=named_zones(table, (it.zone for it in self.options(table, task))),
            reason="not_best",
        )
        return not_offered(self, said)


def _range(table: Table, enemy: Enemy, against: str) -> int:
    more = lasting.bonus(table, enemy.id, _RANGE, against)
    return max(0, enemies.card_of(table, enemy).range + more)


def _best_zones(board: Map, here: str, steps: int, target: str, ideal: int) -> tuple[str, ...]:
    """The best Zones within some steps. There are none if no Zone is better than the figure's."""
    distances = board.distances[target]
    least = abs(distances[here] - ideal)
    best: tuple[str, ...] = ()
    for zone in _within(board, here, steps) if least else ():
        miss = abs(distances[zone] - ideal)
        if miss < least:
            least, best = miss, (zone,)
        elif best and miss == least:
            best += (zone,)
    return best


def _within(board: Map, here: str, steps: int) -> Sequence[str]:
    if steps == 1:
        return board.neighbours(here)
    distances = board.distances[here]
    return [zone for zone in board.zones if distances[zone] <= steps]


def strike(table: Table, task: tasks.Strike) -> None:
    """BG-ENEMY-11, BG-R-19: a figure attacks for its damage value, if its target is in range.

    BG-R-18: each attack is blocked separately, and its attached effects apply all the same.
    """
    enemy, hero = enemies.find(table, task.figure), table.heroes[task.victim]
    if enemy is None:
        return
    attack, cause = task.attack, task.source.cause
    most = _range(table, enemy, hero.id) + attack.extra_range
    if not selectors.is_within(table, hero.zone, enemy.zone, most):
        return
    if lasting.ignored(table, hero.id, _ATTACKS, enemy.id):
        return
    damage, guard = _blow(table, enemy, hero, attack)
    if table.log is not None:
        table.tell(
            events.EnemyAttacked,
            enemy=enemy.id,
            hero=hero.id,
            damage=damage,
            guard=guard,
            rule="BG-ENEMY-11",
            cause=cause,
        )
    if damage > guard and _ignores(table, enemy, hero, attack, _BLOCKS):
        table.queue(tasks.WoundHero(task.victim, damage - guard, "BG-ENEMY-11", cause))
    elif damage > guard:
        table.queue(tasks.Defend(task.victim, enemy.id, damage - guard, (), cause))
    if attack.then:
        group, rune = task.source.group, task.source.rune
        source = shared_source(
            "BG-R-18", None, None, enemy.id, task.victim, group, enemy.zone, rune, cause=cause
        )
        table.queue(tasks.Resolve(attack.then, source))
    moments.announce(table, _ENEMY_ATTACK, task.victim, enemy.id)


def _blow(table: Table, enemy: Enemy, hero: Hero, attack: fx.EnemyAttack) -> tuple[int, int]:
    """BG-R-40, BG-R-42: an attack's damage, and what the Hero's guard and reduction take off it."""
    damage = enemies.card_of(table, enemy).damage + attack.bonus
    damage += lasting.applied(table, enemy.id, _DAMAGE, hero.id)
    guard = hero.guard + lasting.applied(table, hero.id, _REDUCTION, enemy.id)
    if guard > 0 and _ignores(table, enemy, hero, attack, Ignorable.REDUCTION):
        guard = 0
    return attacks.lessened(damage, guard)


def _ignores(
    table: Table, enemy: Enemy, hero: Hero, attack: fx.EnemyAttack, what: Ignorable
) -> bool:
    return what in attack.ignores or lasting.ignored(table, enemy.id, what, hero.id)


class Spawning(TeamChoice[tasks.SpawnMonsters, actions.PickZone]):
    """BG-R-22, BG-R-35: only figures in the supply spawn. If too few, the players pick where."""

    task, kind, rule = tasks.SpawnMonsters, "spawn", "BG-R-22"

    def prompt(self, table: Table, task: tasks.SpawnMonsters) -> Said:
        template = "There are too few Monsters {group}. Where does the next appear?"
        return caused(table, task.cause, say(template, group=named_group(task.group)))

    def options(self, table: Table, task: tasks.SpawnMonsters) -> tuple[actions.PickZone, ...]:
        supply = table.supply[MONSTER_GROUPS.index(task.group)]
        if supply == 0:
            return ()
        return offers.pick_zone(
            task.zones[:1] if supply >= len(task.zones) else distinct(task.zones)
        )

    def answer(self, table: Table, task: tasks.SpawnMonsters, action: actions.PickZone) -> None:
        """BG-R-22: a clean figure leaves the supply. Its new ID keeps earlier effects off it."""
        at = MONSTER_GROUPS.index(task.group)
        table.supply = replaced(table.supply, at, table.supply[at] - 1)
        a, b = table.spawned
        table.spawned = (a, b + 1) if at else (a + 1, b)
        monster = Monster(
            id=f"{task.group}{table.spawned[at]}", kind=table.kinds[at], zone=action.zone
        )
        table.monsters += (monster,)
        if table.log is not None:
            table.tell(
                events.Spawned,
                enemy=monster.id,
                kind=monster.kind,
                zone=action.zone,
                rule=task.rule,
                cause=task.cause,
            )
        moments.announce(table, _SPAWN, None, monster.id)
        if rest := without(task.zones, action.zone):
            table.queue(tasks.SpawnMonsters(task.group, rest, task.rule, task.cause))

    def explain(self, table: Table, task: tasks.SpawnMonsters, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.PickZone):
            return super().explain(table, task, action)
        zones = named_zones(table, distinct(task.zones))
        return not_offered(
            self, say("The Monster can appear only in {zones}.", zones=zones, reason="no_spawn")
        )


HANDLERS = (
    Automatic(tasks.ActivateGroup, activate_group),
    OrderingFigures(),
    PickingVictim(),
    Approaching(),
    Automatic(tasks.Strike, strike),
    Spawning(),
)
