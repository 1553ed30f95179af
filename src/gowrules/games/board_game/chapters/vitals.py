"""Wounds, Rage, guard and stun."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content.keywords import HEROES, Ignorable, Trigger
from gowrules.games.board_game.figures import Boss, evolve_hero
from gowrules.games.board_game.mechanics import enemies, lasting, moments
from gowrules.games.board_game.state import Table
from gowrules.kernel.handlers import Automatic


def wound(table: Table, task: tasks.WoundHero) -> None:
    """BG-END-3: all lose when a Hero's wounds reach their health."""
    if task.amount <= 0:
        return
    hero = table.heroes[task.seat]
    wounds = hero.wounds + task.amount
    table.put(task.seat, evolve_hero(hero, wounds=wounds))
    if table.log is not None:
        table.tell(
            events.Wounded,
            hero=hero.id,
            amount=task.amount,
            blocked=task.blocked,
            rule=task.rule,
            cause=task.cause,
        )
    if wounds >= hero.health:
        table.end(won=False, reason="wounds", rule="BG-END-3")
    else:
        moments.announce(table, Trigger.WOUND, task.seat)


def heal(table: Table, task: tasks.HealHero) -> None:
    """BG-REWARD-4, BG-R-17: a Hero sheds wounds, down to none."""
    hero = table.heroes[task.seat]
    amount = min(task.amount, hero.wounds)
    if amount > 0:
        table.put(task.seat, evolve_hero(hero, wounds=hero.wounds - amount))
        table.tell(
            events.Healed, hero=HEROES[task.seat], amount=amount, rule=task.rule, cause=task.cause
        )


def add_rage(table: Table, task: tasks.AddRage) -> None:
    """BG-REWARD-6, BG-R-5: a Hero gains Rage. Any past the top of the track is lost."""
    hero = table.heroes[task.seat]
    amount = min(task.amount, table.content.dashboards[task.seat].rage_top - hero.rage)
    if amount > 0:
        table.put(task.seat, evolve_hero(hero, rage=hero.rage + amount))
        table.tell(
            events.RageGained,
            hero=HEROES[task.seat],
            amount=amount,
            rule=task.rule,
            cause=task.cause,
        )


def drain_rage(table: Table, task: tasks.DrainRage) -> None:
    """BG-R-45: a Hero spends or loses Rage, down to none."""
    hero = table.heroes[task.seat]
    amount = min(task.amount, hero.rage)
    if amount > 0:
        table.put(task.seat, evolve_hero(hero, rage=hero.rage - amount))
        cause = task.source.cause
        table.tell(events.RageLost, hero=hero.id, amount=amount, rule="BG-R-45", cause=cause)


def add_guard(table: Table, task: tasks.AddGuard) -> None:
    """Enemy attacks on a Hero deal less, until the round ends."""
    hero = table.heroes[task.seat]
    table.put(task.seat, evolve_hero(hero, guard=hero.guard + task.amount))
    table.tell(
        events.GuardGained,
        hero=HEROES[task.seat],
        amount=task.amount,
        rule=task.rule,
        cause=task.cause,
    )


def stun(table: Table, task: tasks.Stun) -> None:
    """BG-R-20: stun does not stack. BG-R-21: a Boss can be stunned, unless its rules forbid."""
    if lasting.ignored(table, task.figure, Ignorable.STUN):
        return
    if task.figure in HEROES:
        seat = HEROES.index(task.figure)
        if not table.heroes[seat].stunned:
            table.put(seat, evolve_hero(table.heroes[seat], stunned=True))
            table.tell(
                events.StunChanged,
                figure=task.figure,
                stunned=True,
                rule=task.rule,
                cause=task.cause,
            )
        return
    enemy, content = enemies.find(table, task.figure), table.content
    if enemy is None or enemy.stunned:
        return
    if isinstance(enemy, Boss):
        assert enemy.kind is not None
        if not (content.options.boss_stunnable and content.boss[enemy.kind].stunnable):
            return
    enemies.set_stun(table, enemy, True, task.rule, task.cause)


HANDLERS = (
    Automatic(tasks.WoundHero, wound),
    Automatic(tasks.HealHero, heal),
    Automatic(tasks.AddRage, add_rage),
    Automatic(tasks.DrainRage, drain_rage),
    Automatic(tasks.AddGuard, add_guard),
    Automatic(tasks.Stun, stun),
)
