"""The meaning of the effect vocabulary. An effect changes nothing itself: it queues tasks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, get_args

from gowrules.games.board_game import actions, enemies, offers, selectors, tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import (
    COMPANION,
    HEROES,
    LEAD,
    MOVE_STEPS,
    Dealer,
    Group,
    Prize,
    SpawnPoint,
    Which,
    Who,
)
from gowrules.games.board_game.figures import MONSTER_GROUPS, Enemy
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table

# These mean the same whenever they are read, even after the acting figure has fallen.
_TIMELESS: Final = (fx.EnemyMove, fx.EnemyAttack, fx.OnRune)


def resolve(table: Table, task: tasks.Resolve) -> None:
    """BG-ENEMY-4, BG-R-30: effects resolve one by one, in printed order.

    BG-R-29: the rest of a figure's activation is dropped once it has died or been downed.
    """
    effects, source = task.effects, task.source
    if source.acting and enemies.find(table, source.enemy) is None:
        return
    for at, effect in enumerate(effects):
        # What an effect means can depend on what the earlier ones do, so it waits for them.
        if table.queued and type(effect) not in _TIMELESS:
            table.queue(tasks.Resolve(effects[at:], source))
            return
        MEANINGS[type(effect)](table, effect, source)


def _on_heroes(table: Table, effect: fx.HeroEffect, source: Source) -> None:
    seats = selectors.heroes_for(table, effect, source)
    if effect.who is Who.ALL or len(seats) < 2:
        for seat in seats:
            _affect_hero(table, effect, seat, source)
    elif isinstance(effect, fx.Upgrade | fx.RaiseHandLimit):
        table.queue(tasks.GrantCube(_prize(effect), seats))
    else:
        table.queue(tasks.PickAffectedHero(effect, seats, source))


def _new_attack(table: Table, effect: fx.NewAttack, source: Source) -> None:
    """BG-SOLO-13, BG-R-34: in solo, any new attack unlocks an ability in place of Atreus's."""
    if table.content.solo:
        table.queue(tasks.Unlock("BG-SOLO-13"))
        if effect.who in (Who.ATREUS, Who.PARTNER):
            return
    _on_heroes(table, effect, source)


def _prize(effect: fx.Upgrade | fx.RaiseHandLimit) -> Prize:
    return Prize.UPGRADE if isinstance(effect, fx.Upgrade) else Prize.HAND_LIMIT


def _affect_hero(table: Table, effect: fx.HeroEffect, seat: int, source: Source) -> None:
    match effect:
        case fx.GainRage():
            table.queue(tasks.AddRage(seat, effect.amount, source.rule))
        case fx.Heal():
            table.queue(tasks.HealHero(seat, effect.amount, source.rule))
        case fx.Wound():
            table.queue(tasks.WoundHero(seat, effect.amount, source.rule))
        case fx.Guard():
            table.queue(tasks.AddGuard(seat, effect.amount, source.rule))
        case fx.DrawCards():
            table.queue(tasks.DrawExtra(seat, effect.amount))
        case fx.StunHero():
            table.queue(tasks.Stun(HEROES[seat], source.rule))
        case fx.NewAttack():
            table.queue(tasks.GainAttack(seat))
        case fx.GrantMove():
            # BG-MOVE-5, BG-R-38: it is a Move action, which a stunned Hero cannot take.
            if not table.heroes[seat].stunned:
                table.queue(tasks.Walk(seat, MOVE_STEPS, True))
        case fx.Slip():
            table.queue(tasks.Walk(seat, effect.steps, False))
        case fx.Displace():
            origin = selectors.origin(table, source)
            table.queue(tasks.Shove(HEROES[seat], effect.steps, effect.direction, origin, source))
        case fx.SendTo():
            table.queue(tasks.PutHero(seat, effect.zone))
        case _:
            table.queue(tasks.GrantCube(_prize(effect), (seat,)))


def hero_options(table: Table, task: tasks.PickAffectedHero) -> tuple[actions.PickHero, ...]:
    """The Heroes that the effect could reach."""
    return offers.pick_hero(task.seats)


def pick_hero(table: Table, task: tasks.PickAffectedHero, action: actions.PickHero) -> None:
    """The effect reaches the picked Hero."""
    _affect_hero(table, task.effect, HEROES.index(action.hero), task.source)


def _candidates(table: Table, effect: fx.EnemyEffect, source: Source) -> Sequence[Enemy]:
    origin = selectors.origin(table, source)
    return selectors.enemies_near(table, effect, source, origin, effect.within)


def _on_enemies(table: Table, effect: fx.EnemyEffect, source: Source) -> None:
    """BG-R-14: an effect on an attack's target waits for it, and lapses if it has fallen."""
    if effect.which is Which.ONE:
        table.queue(tasks.PickAffectedEnemy(effect, source))
    elif effect.which is Which.ZONE:
        table.queue(tasks.PickAffectedZone(effect, source))
    elif effect.which is Which.ALL:
        _affect_enemies(table, effect, _candidates(table, effect, source), source)
    elif source.attacking:
        table.queue(tasks.AwaitTarget(effect))
    else:
        for enemy in _candidates(table, effect, source):
            if enemy.id == source.enemy:
                _affect_around(table, effect, enemy, source)


def _affect_around(table: Table, effect: fx.EnemyEffect, enemy: Enemy, source: Source) -> None:
    reached: Sequence[Enemy] = [enemy]
    if effect.splash is not None:
        reached = selectors.enemies_near(table, effect, source, enemy.zone, effect.splash)
    _affect_enemies(table, effect, reached, source)


def _affect_enemies(
    table: Table, effect: fx.EnemyEffect, reached: Sequence[Enemy], source: Source
) -> None:
    figures = tuple([enemy.id for enemy in reached])
    if isinstance(effect, fx.Damage):
        dealer = _dealer(table, effect.marks, source)
        table.queue(tasks.DamageEnemies(figures, effect.amount, dealer, source.rule))
        return
    for figure in figures:
        if isinstance(effect, fx.StunEnemy):
            table.queue(tasks.Stun(figure, source.rule))
        elif isinstance(effect, fx.Push):
            origin = selectors.origin(table, source)
            table.queue(tasks.Shove(figure, effect.steps, effect.direction, origin, source))
        else:
            table.queue(tasks.RemoveMarks(figure, effect.amount, source.rule))


def _dealer(table: Table, marks: Dealer, source: Source) -> int:
    """BG-ATTACK-13, BG-R-3: damage from no Hero is marked as one fixed type."""
    if marks is Dealer.KRATOS or marks is Dealer.ATREUS:
        return LEAD if marks is Dealer.KRATOS else COMPANION
    if marks is Dealer.OWNER and source.dealer is not None:
        return source.dealer
    return table.content.options.neutral_damage.seat


def enemy_options(table: Table, task: tasks.PickAffectedEnemy) -> tuple[actions.PickEnemy, ...]:
    """The Enemies that the effect could reach."""
    return offers.pick_enemy(tuple([e.id for e in _candidates(table, task.effect, task.source)]))


def pick_enemy(table: Table, task: tasks.PickAffectedEnemy, action: actions.PickEnemy) -> None:
    """The effect reaches the picked Enemy."""
    enemy = enemies.find(table, action.enemy)
    assert enemy is not None
    _affect_around(table, task.effect, enemy, task.source)


def _in_zone(table: Table, task: tasks.PickAffectedZone, zone: str) -> Sequence[Enemy]:
    return selectors.enemies_near(table, task.effect, task.source, zone, task.effect.splash or 0)


def zone_options(table: Table, task: tasks.PickAffectedZone) -> tuple[actions.PickZone, ...]:
    """The Zones near enough, from which the effect would reach an Enemy."""
    origin = selectors.origin(table, task.source)
    zones = [
        zone
        for zone in table.content.map.zones
        if selectors.is_within(table, zone, origin, task.effect.within)
        and _in_zone(table, task, zone)
    ]
    return offers.pick_zone(tuple(zones))


def pick_zone(table: Table, task: tasks.PickAffectedZone, action: actions.PickZone) -> None:
    """The effect reaches the Enemies in and around the picked Zone."""
    _affect_enemies(table, task.effect, _in_zone(table, task, action.zone), task.source)


def _spawn(table: Table, effect: fx.Spawn, source: Source) -> None:
    group = source.group if effect.group is Group.OWN else effect.group
    if group is not None and group in MONSTER_GROUPS:
        zones = [zone for point in effect.at for zone in _spawn_zones(table, point, source)]
        table.queue(tasks.SpawnMonsters(group, tuple(zones) * effect.count, "BG-TOKEN-1"))


def _spawn_zones(table: Table, point: SpawnPoint, source: Source) -> list[str]:
    """BG-TOKEN-1: Monsters spawn in the yellow or blue spawn Zone, or where the effect says."""
    match point:
        case SpawnPoint.YELLOW:
            return [table.content.scenario.yellow_spawn]
        case SpawnPoint.BLUE:
            return [table.content.scenario.blue_spawn]
        case SpawnPoint.KRATOS:
            return [table.heroes[LEAD].zone]
        case SpawnPoint.ATREUS:
            return [table.heroes[selectors.seat_of(table, COMPANION)].zone]
        case SpawnPoint.HEROES:
            return [hero.zone for hero in table.heroes]
    here = selectors.origin(table, source)
    return [] if here is None else [here]


def _enemy_move(table: Table, effect: fx.EnemyMove, source: Source) -> None:
    if source.enemy is not None and source.victim is not None:
        table.queue(tasks.Approach(source.enemy, source.victim, effect.steps))


def _enemy_attack(table: Table, effect: fx.EnemyAttack, source: Source) -> None:
    if source.enemy is not None and source.victim is not None:
        for victim in selectors.seats(table) if effect.sweep else (source.victim,):
            table.queue(tasks.Strike(source.enemy, victim, effect, source))


def _improve_attack(table: Table, effect: fx.AttackBonus, source: Source) -> None:
    if source.attacking:
        table.queue(tasks.ImproveAttack(effect))


def _on_rune(table: Table, effect: fx.OnRune, source: Source) -> None:
    """BG-ENEMY-4: a Behavior card uses the entry for the revealed rune."""
    if source.rune in effect.runes:
        table.queue(tasks.Resolve(effect.effects, source))


def _if(table: Table, effect: fx.If, source: Source) -> None:
    met = selectors.holds(table, effect.condition, selectors.origin(table, source))
    table.queue(tasks.Resolve(effect.then if met else effect.otherwise, source))


def _complete_quest(table: Table, effect: fx.CompleteQuest, source: Source) -> None:
    table.queue(tasks.ProgressQuest(effect.quest, table.content.quest[effect.quest].goal, source))


Meaning = Callable[[Table, Any, Source], None]


def _just(task: Callable[[Any, Source], tasks.Task]) -> Meaning:
    return lambda table, effect, source: table.queue(task(effect, source))


MEANINGS: Final[Mapping[type, Meaning]] = {
    **dict.fromkeys(get_args(fx.HeroEffect), _on_heroes),
    **dict.fromkeys(get_args(fx.EnemyEffect), _on_enemies),
    **dict.fromkeys(get_args(fx.AttackBonus), _improve_attack),
    fx.NewAttack: _new_attack,
    fx.Spawn: _spawn,
    fx.EnemyMove: _enemy_move,
    fx.EnemyAttack: _enemy_attack,
    fx.OnRune: _on_rune,
    fx.If: _if,
    fx.CompleteQuest: _complete_quest,
    fx.Activate: _just(lambda e, source: tasks.ActivateGroup(e.group, e.aim, e.steps, source)),
    fx.AddUpgradedCard: _just(lambda e, source: tasks.StackUpgraded(e.amount, source.rule)),
    fx.AdvanceQuest: _just(lambda e, source: tasks.ProgressQuest(e.quest, e.amount, source)),
    fx.ChooseOne: _just(lambda e, source: tasks.PickBranch(e.branches, source)),
    fx.ExtraActivation: _just(lambda e, source: tasks.AddActivation(False, source.rule)),
    fx.ExtraBlock: _just(lambda e, source: tasks.AddBlock(e.amount)),
    fx.GainSynergy: _just(
        lambda e, source: tasks.AdvanceSynergy(source.hero, e.amount, source.rule)
    ),
    fx.Manual: _just(lambda e, source: tasks.ApplyByHand(e.text, source)),
    fx.RaiseMenace: _just(lambda e, source: tasks.AdvanceMenace(e.amount, source.rule)),
    fx.RemoveToken: _just(lambda e, source: tasks.TakeToken(e.token, source.rule)),
    fx.UnlockAbility: _just(lambda e, source: tasks.Unlock(source.rule)),
}
"""What each kind of effect queues."""
