"""Damage to Enemies, and what follows when they fall."""

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.keywords import BOSS, HEROES, Group, Trigger
from gowrules.games.board_game.figures import Boss, Enemy, Marks, Stage
from gowrules.games.board_game.mechanics import enemies, offers, selectors
from gowrules.games.board_game.mechanics.questions import TeamChoice
from gowrules.games.board_game.mechanics.refusals import not_offered
from gowrules.games.board_game.source import Source, shared_source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import (
    named,
    named_all,
)
from gowrules.games.board_game.text.saying import caused
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import replaced, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.saying import Said, say


def damage(table: Table, task: tasks.DamageEnemies) -> None:
    """BG-ATTACK-11, BG-R-16: damage stays as the dealer's marks. Excess is lost, and 0 leaves none.

    BG-R-17: it all lands before any kill resolves.
    """
    # The Boss is always named last.
    fallen = _hit_monsters(table, task)
    if BOSS in task.enemies:
        fallen += _hit_boss(table, task)
    if fallen:
        table.queue(tasks.ResolveFallen(fallen, task.dealer))


def _hit_monsters(table: Table, task: tasks.DamageEnemies) -> tuple[tasks.Fallen, ...]:
    fallen: tuple[tasks.Fallen, ...] = ()
    for figure in task.enemies:
        fallen += _hit_monster(table, task, figure)
    return fallen


def _hit_monster(table: Table, task: tasks.DamageEnemies, figure: str) -> tuple[tasks.Fallen, ...]:
    """BG-ATTACK-12, BG-R-22: a Monster whose marks reach its health returns to the supply."""
    monster = enemies.find_monster(table, figure)
    if monster is None or task.amount <= 0:
        return ()
    marks, health = _mark(table, task, monster)
    if marks.total < health:
        enemies.put_monster(table, monster, evolve(monster, marks=marks))
        return ()
    table.monsters = without(table.monsters, monster)
    at = table.kinds.index(monster.kind)
    table.supply = replaced(table.supply, at, table.supply[at] + 1)
    hero = HEROES[task.dealer]
    table.tell(
        events.Killed,
        enemy=figure,
        zone=monster.zone,
        hero=hero,
        rule="BG-ATTACK-12",
        cause=task.cause,
    )
    return (_fallen(monster, marks),)


def _hit_boss(table: Table, task: tasks.DamageEnemies) -> tuple[tasks.Fallen, ...]:
    if table.boss.stage is not Stage.ACTIVE or task.amount <= 0:
        return ()
    marks, health = _mark(table, task, table.boss)
    table.boss = evolve(table.boss, marks=marks)
    if marks.total < health:
        return ()
    _down(table, table.boss, task.cause)
    return (_fallen(table.boss, marks),)


def _mark(table: Table, task: tasks.DamageEnemies, enemy: Enemy) -> tuple[Marks, int]:
    """Tell of the damage that an Enemy takes, and give its marks after that, and its health."""
    health = enemies.card_of(table, enemy).health
    amount = min(task.amount, health - enemy.marks.total)
    hero = HEROES[task.dealer]
    if table.log is not None:
        table.tell(
            events.Damaged,
            enemy=enemy.id,
            hero=hero,
            amount=amount,
            rule=task.rule,
            cause=task.cause,
        )
    return enemy.marks.plus(task.dealer, amount), health


def _fallen(enemy: Enemy, marks: Marks) -> tasks.Fallen:
    return tasks.Fallen(enemy.id, enemies.zone_of(enemy), marks.kratos > 0 and marks.atreus > 0)


def _down(table: Table, boss: Boss, cause: str) -> None:
    """BG-BOSS-7: when its marks reach its health, the Boss is downed and not killed."""
    if boss.stunned:
        table.tell(events.StunChanged, figure=BOSS, stunned=False, rule="BG-R-29")
    table.boss = evolve(boss, stage=Stage.DOWNED, stunned=False)
    table.last_breath_due = True
    table.tell(
        events.BossAdvanced,
        stage=Stage.DOWNED,
        zone=enemies.zone_of(boss),
        rule="BG-BOSS-7",
        cause=cause,
    )


class ResolvingFallen(TeamChoice[tasks.ResolveFallen, actions.PickEnemy]):
    """BG-R-17: kills resolve in the players' order."""

    task, kind, rule, routine = tasks.ResolveFallen, "kill_order", "BG-R-17", True

    def prompt(self, table: Table, task: tasks.ResolveFallen) -> Said:
        fallen = named_all(table, (it.enemy for it in task.fallen))
        return say("{enemies} have fallen. Which is resolved next?", enemies=fallen)

    def options(self, table: Table, task: tasks.ResolveFallen) -> tuple[actions.PickEnemy, ...]:
        return offers.pick_enemy(tuple(fallen.enemy for fallen in task.fallen))

    def answer(self, table: Table, task: tasks.ResolveFallen, action: actions.PickEnemy) -> None:
        """BG-REWARD-1, BG-SOLO-12: whoever struck last rolls, and Kratos does for solo Atreus.

        BG-REWARD-2: marks of both types add the Synergy die.
        BG-R-37: the kill's triggers come first.
        """
        fallen = next(fallen for fallen in task.fallen if fallen.enemy == action.enemy)
        seat = selectors.seat_of(table, task.dealer)
        moment = shared_source("BG-REWARD-1", seat, task.dealer, fallen.enemy, zone=fallen.zone)
        if fallen.enemy == BOSS:
            _last_breath(table, moment)
        else:
            table.queue(tasks.Announce(Trigger.KILL, moment))
        if table.markers:
            table.queue(tasks.ClearMarkers(fallen.enemy))
        if fallen.enemy != BOSS:
            table.queue(tasks.RollReward(seat, fallen.both_marks))
        if len(task.fallen) > 1:
            table.queue(tasks.ResolveFallen(without(task.fallen, fallen), task.dealer))

    def explain(self, table: Table, task: tasks.ResolveFallen, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.PickEnemy):
            return super().explain(table, task, action)
        template = "Only {enemies} are left to resolve, not {enemy}."
        left, enemy = named_all(table, (it.enemy for it in task.fallen)), named(table, action.enemy)
        return not_offered(self, say(template, enemies=left, enemy=enemy, reason="not_fallen"))


def _last_breath(table: Table, moment: Source) -> None:
    """BG-BOSS-8, BG-R-28: being downed fires the Last Breath, and rolls no die."""
    kind = table.boss.kind
    if not table.last_breath_due or kind is None:
        return
    table.last_breath_due = False
    table.tell(events.BossTextFired, stage=Stage.DOWNED, rule="BG-BOSS-8")
    source = shared_source(
        "BG-BOSS-8", moment.hero, None, BOSS, group=Group.BOSS, zone=moment.zone, cause=kind
    )
    last_breath = tasks.Resolve(table.content.boss[kind].last_breath, source)
    table.queue(last_breath, tasks.Announce(Trigger.DOWNING, moment))


class RemovingMarks(TeamChoice[tasks.RemoveMarks, actions.PickHero]):
    """BG-R-39: a healed Enemy sheds marks one at a time, and the players pick whose."""

    task, kind, rule, routine = tasks.RemoveMarks, "remove_mark", "BG-R-39", True

    def prompt(self, table: Table, task: tasks.RemoveMarks) -> Said:
        said = say("Whose mark does {enemy} shed?", enemy=named(table, task.enemy))
        return caused(table, task.cause, said)

    def options(self, table: Table, task: tasks.RemoveMarks) -> tuple[actions.PickHero, ...]:
        enemy = enemies.find(table, task.enemy)
        if enemy is None:
            return ()
        return offers.pick_hero(
            tuple(seat for seat, hero in enumerate(HEROES) if enemy.marks[hero] > 0)
        )

    def answer(self, table: Table, task: tasks.RemoveMarks, action: actions.PickHero) -> None:
        """Remove one mark, and go on."""
        enemy = enemies.find(table, task.enemy)
        assert enemy is not None
        marks = enemy.marks.plus(HEROES.index(action.hero), -1)
        enemies.put(table, enemy, evolve(enemy, marks=marks))
        table.tell(
            events.MarkRemoved, enemy=task.enemy, hero=action.hero, rule=task.rule, cause=task.cause
        )
        if task.amount > 1:
            table.queue(tasks.RemoveMarks(task.enemy, task.amount - 1, task.rule, task.cause))


HANDLERS = (Automatic(tasks.DamageEnemies, damage), ResolvingFallen(), RemovingMarks())
