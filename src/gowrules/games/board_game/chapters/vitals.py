"""Wounds, Rage, guard and stun."""

from gowrules.games.board_game import enemies, events, tasks
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.games.board_game.figures import Boss
from gowrules.games.board_game.state import Table


def wound(table: Table, task: tasks.WoundHero) -> None:
    """BG-END-3: all lose when a Hero's wounds reach their health."""
    if task.amount == 0:
        return
    hero = table.edit(task.seat)
    hero.wounds += task.amount
    table.tell(events.Wounded, hero=hero.id, amount=task.amount, rule=task.rule)
    if hero.wounds >= hero.health:
        table.end(won=False, reason="wounds", rule="BG-END-3")


def heal(table: Table, task: tasks.HealHero) -> None:
    """BG-REWARD-4, BG-R-17: a Hero sheds wounds, down to none."""
    amount = min(task.amount, table.heroes[task.seat].wounds)
    if amount:
        table.edit(task.seat).wounds -= amount
        table.tell(events.Healed, hero=HEROES[task.seat], amount=amount, rule=task.rule)


def add_rage(table: Table, task: tasks.AddRage) -> None:
    """BG-REWARD-6, BG-R-5: a Hero gains Rage. Any past the top of the track is lost."""
    room = table.content.dashboards[task.seat].rage_top - table.heroes[task.seat].rage
    amount = min(task.amount, room)
    if amount:
        table.edit(task.seat).rage += amount
        table.tell(events.RageGained, hero=HEROES[task.seat], amount=amount, rule=task.rule)


def add_guard(table: Table, task: tasks.AddGuard) -> None:
    """Enemy attacks on a Hero deal less, until the round ends."""
    table.edit(task.seat).guard += task.amount
    table.tell(events.GuardGained, hero=HEROES[task.seat], amount=task.amount, rule=task.rule)


def stun(table: Table, task: tasks.Stun) -> None:
    """BG-R-20: stun does not stack. BG-R-21: a Boss can be stunned, unless its rules forbid."""
    if task.figure in HEROES:
        seat = HEROES.index(task.figure)
        if not table.heroes[seat].stunned:
            table.edit(seat).stunned = True
            table.tell(events.StunChanged, figure=task.figure, stunned=True, rule=task.rule)
        return
    enemy, content = enemies.find(table, task.figure), table.content
    if enemy is None or enemy.stunned:
        return
    if isinstance(enemy, Boss):
        assert enemy.kind is not None
        if not (content.options.boss_stunnable and content.boss[enemy.kind].stunnable):
            return
    enemies.set_stun(table, enemy, True, task.rule)
