"""The meaning of the effect vocabulary. An effect changes nothing itself: it queues tasks."""

from collections.abc import Callable, Sequence
from typing import Final, assert_never

from gowrules.games.board_game import actions, tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import (
    COMPANION,
    HEROES,
    LEAD,
    Dealer,
    Group,
    Pile,
    Prize,
    Which,
    Who,
)
from gowrules.games.board_game.figures import MONSTER_GROUPS, Enemy, Laid
from gowrules.games.board_game.mechanics import costs, enemies, lasting, offers, selectors, tallies
from gowrules.games.board_game.mechanics.questions import (
    EffectChoice,
)
from gowrules.games.board_game.mechanics.refusals import not_offered
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text import refusals
from gowrules.games.board_game.text.effects import effects_text
from gowrules.games.board_game.text.names import (
    Names,
    named,
    named_zone,
    named_zones,
)
from gowrules.games.board_game.text.saying import figures_of, sourced
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.words import one_line

# These mean the same whenever they are read, even after the acting figure has fallen.
_TIMELESS: Final = (fx.EnemyMove, fx.EnemyAttack, fx.OnRune)
_FOR_EITHER: Final = ((fx.NewAttack(who=Who.KRATOS),), (fx.NewAttack(who=Who.ATREUS),))


def queue_meaning(table: Table, effect: fx.Effect, source: Source) -> None:
    """What each kind of effect queues. The commonest come first."""
    match effect:
        case fx.EnemyMove():
            if source.enemy is not None and source.victim is not None:
                table.queue(tasks.Approach(source.enemy, source.victim, effect.steps, source.cause))
        case fx.EnemyAttack():
            if source.enemy is not None and source.victim is not None:
                for victim in selectors.seats(table) if effect.sweep else (source.victim,):
                    table.queue(tasks.Strike(source.enemy, victim, effect, source))
        case fx.OnRune():
            # BG-ENEMY-4: a Behavior card uses the entry for the revealed rune.
            if source.rune in effect.runes:
                table.queue(tasks.Resolve(effect.effects, source))
        case fx.Activate():
            table.queue(tasks.ActivateGroup(effect.group, effect.aim, effect.steps, source))
        case fx.RaiseMenace():
            table.queue(tasks.AdvanceMenace(effect.amount, source.rule, source.cause))
        case fx.NewAttack():
            _new_attack(table, effect, source)
        case fx.OnHeroes():
            _on_heroes(table, effect, source)
        case fx.OnEnemies():
            _on_enemies(table, effect, source)
        case fx.GainSynergy():
            table.queue(tasks.AdvanceSynergy(source.hero, effect.amount, source.rule, source.cause))
        case _ if source.attacking and source.enemy is None and fx.reads_the_target(effect):
            # BG-R-41: in an attack, what depends on the target waits until that is picked.
            table.queue(tasks.Defer(tasks.Resolve((effect,), source)))
        case fx.Spawn():
            _spawn(table, effect, source)
        case fx.ExtraRange() | fx.ExtraPower() | fx.Pierce():
            if source.attacking:
                table.queue(tasks.ImproveAttack(effect))
        case fx.ExtraBlock():
            table.queue(tasks.AddBlock(effect.amount))
        case fx.If() | fx.ForEach():
            table.queue(tasks.Resolve(tallies.chosen(table, effect, source), source))
        case fx.Pay():
            _offer(table, effect, source)
        case fx.ChooseOne():
            table.queue(tasks.PickBranch(effect.branches, source))
        case fx.AdvanceQuest():
            table.queue(tasks.ProgressQuest(effect.quest, effect.amount, source))
        case fx.CompleteQuest():
            goal = table.content.quest[effect.quest].goal
            table.queue(tasks.ProgressQuest(effect.quest, goal, source))
        case fx.AddUpgradedCard():
            table.queue(tasks.StackUpgraded(effect.amount, source.rule, source.cause))
        case fx.ExtraActivation():
            table.queue(tasks.AddActivation(False, source.rule, source.cause))
        case fx.RemoveToken():
            table.queue(tasks.TakeToken(effect.token, source.rule, source.cause))
        case fx.UnlockAbility():
            table.queue(tasks.Unlock(source.rule, source.cause))
        case fx.Manual():
            table.queue(tasks.ApplyByHand(effect.text, source))
        case fx.OnZones():
            _on_zones(table, effect, source)
        case fx.AddHindrance() | fx.RemoveHindrance():
            present = isinstance(effect, fx.AddHindrance)
            table.queue(tasks.SetHindrance(effect.between, present, source))
        case fx.Peek():
            look = tasks.LookAt(effect.deck, effect.amount, source)
            table.queue(look, tasks.PutCardsBack(effect, source))
        case fx.Reroll():
            table.queue(tasks.RollAgain(effect.die, source))
        case fx.Lasting():
            # BG-R-42: these are read where they bear on something, and never resolve.
            pass
        case _:
            assert_never(effect)


def _offer(table: Table, pay: fx.Pay, source: Source) -> None:
    """BG-R-45: a cost is offered only if all of it can be paid."""
    if not costs.can_pay(table, pay, source):
        table.queue(tasks.Resolve(pay.otherwise, source))
    elif (seat := costs.next_to_agree(table, pay, source)) is not None:
        table.queue(tasks.AgreeToPay(seat, pay, source))
    else:
        table.queue(tasks.PickBranch(pay.branches, source, pay.cost))


def resolve(
    table: Table,
    task: tasks.Resolve,
    queue_meaning: Callable[[Table, fx.Effect, Source], None] = queue_meaning,
) -> None:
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
        queue_meaning(table, effect, source)


def _on_heroes(table: Table, effect: fx.HeroEffect, source: Source) -> None:
    seats = selectors.heroes_for(table, effect, source)
    if effect.who is Who.ALL or len(seats) < 2:
        for seat in seats:
            _affect_hero(table, effect, seat, source)
    elif isinstance(effect, fx.Upgrade | fx.RaiseHandLimit):
        table.queue(tasks.GrantCube(_prize(effect), seats, source.cause))
    else:
        table.queue(tasks.PickAffectedHero(effect, seats, source))


def _new_attack(table: Table, effect: fx.NewAttack, source: Source) -> None:
    """BG-SOLO-13, BG-R-34: in solo play, an Attack card for Atreus unlocks his ability instead."""
    is_solo, who = table.content.solo, effect.who
    if is_solo and source.hero is None and who in (Who.SELF, Who.PARTNER):
        who = Who.ONE
    if is_solo and who is Who.ONE:
        table.queue(tasks.PickBranch(_FOR_EITHER, source))
        return
    if is_solo and who in (Who.ALL, Who.ATREUS, Who.PARTNER):
        table.queue(tasks.Unlock("BG-SOLO-13", source.cause))
        if who is not Who.ALL:
            return
    _on_heroes(table, effect, source)


def _prize(effect: fx.Upgrade | fx.RaiseHandLimit) -> Prize:
    return Prize.UPGRADE if isinstance(effect, fx.Upgrade) else Prize.HAND_LIMIT


def _affect_hero(table: Table, effect: fx.HeroEffect, seat: int, source: Source) -> None:
    match effect:
        case fx.GainRage():
            table.queue(tasks.AddRage(seat, effect.amount, source.rule, source.cause))
        case fx.Heal():
            table.queue(tasks.HealHero(seat, effect.amount, source.rule, source.cause))
        case fx.Wound():
            table.queue(tasks.WoundHero(seat, effect.amount, source.rule, source.cause))
        case fx.Guard():
            table.queue(tasks.AddGuard(seat, effect.amount, source.rule, source.cause))
        case fx.DrawCards():
            table.queue(tasks.DrawExtra(seat, effect.amount, source.cause))
        case fx.StunHero():
            table.queue(tasks.Stun(HEROES[seat], source.rule, source.cause))
        case fx.NewAttack():
            table.queue(tasks.GainAttack(seat, source.cause))
        case fx.GrantMove():
            # BG-MOVE-5, BG-R-38: it is a Move action, which a stunned Hero cannot take.
            if not table.heroes[seat].stunned:
                table.queue(
                    tasks.Walk(seat, lasting.move_steps(table, seat), True, cause=source.cause)
                )
        case fx.Slip():
            table.queue(tasks.Walk(seat, effect.steps, False, cause=source.cause))
        case fx.Displace():
            origin = selectors.origin(table, source)
            table.queue(tasks.Shove(HEROES[seat], effect.steps, effect.direction, origin, source))
        case fx.SendTo():
            table.queue(tasks.PutHero(seat, effect.zone, source.cause))
        case fx.Upgrade() | fx.RaiseHandLimit():
            table.queue(tasks.GrantCube(_prize(effect), (seat,), source.cause))
        case fx.LoseRage():
            table.queue(tasks.DrainRage(seat, effect.amount, source))
        case fx.MoveCards():
            _move_cards(table, effect, seat, source)
        case fx.Ready():
            table.queue(tasks.PickCardToReady(seat, source))
        case fx.HeroMarker():
            laid = Laid(marker=effect.marker, figure=HEROES[seat])
            table.queue(tasks.ChangeMarkers(laid, effect.amount, source))
        case _:
            assert_never(effect)


def _move_cards(table: Table, effect: fx.MoveCards, seat: int, source: Source) -> None:
    """BG-R-33: whether a closed hand has a card to move tells something of it."""
    picking = tasks.PickCardToMove
    if effect.out_of is Pile.HAND and not table.content.options.open_hands:
        table.reveal()
        picking = tasks.PickHiddenCard
    moving = tasks.DrawCardToMove if effect.at_random else picking
    table.queue(moving(seat, effect, effect.amount, source))


class PickingHero(EffectChoice[tasks.PickAffectedHero, actions.PickHero]):
    """BG-R-37: an effect reaches one of the Heroes that it could."""

    task, kind, rule = tasks.PickAffectedHero, "effect_hero", "BG-R-37"

    def prompt(self, table: Table, task: tasks.PickAffectedHero) -> Said:
        return _prompt(table, "Pick the Hero: {effect}.", task.effect, task.source)

    def options(self, table: Table, task: tasks.PickAffectedHero) -> tuple[actions.PickHero, ...]:
        return offers.pick_hero(task.seats)

    def answer(self, table: Table, task: tasks.PickAffectedHero, action: actions.PickHero) -> None:
        _affect_hero(table, task.effect, HEROES.index(action.hero), task.source)


def _candidates(table: Table, effect: fx.EnemyEffect, source: Source) -> Sequence[Enemy]:
    origin = selectors.origin(table, source)
    return selectors.enemies_near(table, effect, source, origin, effect.within)


def _on_enemies(table: Table, effect: fx.EnemyEffect, source: Source) -> None:
    """BG-R-14: an effect on an attack's target waits until that is picked."""
    match effect.which:
        case Which.ONE:
            table.queue(tasks.PickAffectedEnemy(effect, source))
        case Which.ZONE:
            table.queue(tasks.PickAffectedZone(effect, source))
        case Which.ALL:
            _affect_enemies(table, effect, _candidates(table, effect, source), source)
        case Which.TARGET if source.attacking:
            table.queue(tasks.AwaitTarget(effect, source.cause))
        case Which.TARGET:
            for enemy in _candidates(table, effect, source):
                if enemy.id == source.enemy:
                    _affect_around(table, effect, enemy, source)
        case _:
            assert_never(effect.which)


def _affect_around(table: Table, effect: fx.EnemyEffect, enemy: Enemy, source: Source) -> None:
    reached: Sequence[Enemy] = [enemy]
    if effect.splash is not None:
        reached = selectors.enemies_near(table, effect, source, enemy.zone, effect.splash)
    _affect_enemies(table, effect, reached, source)


def _affect_enemies(
    table: Table, effect: fx.EnemyEffect, reached: Sequence[Enemy], source: Source
) -> None:
    figures = tuple([enemy.id for enemy in reached])
    match effect:
        case fx.Damage():
            dealer = _dealer(table, effect.marks, source)
            table.queue(
                tasks.DamageEnemies(figures, effect.amount, dealer, source.rule, source.cause)
            )
        case fx.StunEnemy():
            for figure in figures:
                table.queue(tasks.Stun(figure, source.rule, source.cause))
        case fx.Push():
            for figure in figures:
                origin = selectors.origin(table, source)
                table.queue(tasks.Shove(figure, effect.steps, effect.direction, origin, source))
        case fx.HealEnemy():
            for figure in figures:
                table.queue(tasks.RemoveMarks(figure, effect.amount, source.rule, source.cause))
        case fx.EnemyMarker():
            for figure in figures:
                laid = Laid(marker=effect.marker, figure=figure)
                table.queue(tasks.ChangeMarkers(laid, effect.amount, source))
        case _:
            assert_never(effect)


def _dealer(table: Table, marks: Dealer, source: Source) -> int:
    """BG-ATTACK-13, BG-R-3: damage from no Hero is marked as one fixed type."""
    if marks is Dealer.KRATOS or marks is Dealer.ATREUS:
        return LEAD if marks is Dealer.KRATOS else COMPANION
    if marks is Dealer.OWNER and source.dealer is not None:
        return source.dealer
    return table.content.options.neutral_damage.seat


class PickingEnemy(EffectChoice[tasks.PickAffectedEnemy, actions.PickEnemy]):
    """BG-R-37: an effect reaches one of the Enemies that it could, and any around it."""

    task, kind, rule = tasks.PickAffectedEnemy, "effect_enemy", "BG-R-37"

    def prompt(self, table: Table, task: tasks.PickAffectedEnemy) -> Said:
        return _prompt(table, "Pick the Enemy: {effect}.", task.effect, task.source)

    def options(self, table: Table, task: tasks.PickAffectedEnemy) -> tuple[actions.PickEnemy, ...]:
        return offers.pick_enemy(
            tuple([e.id for e in _candidates(table, task.effect, task.source)])
        )

    def answer(
        self, table: Table, task: tasks.PickAffectedEnemy, action: actions.PickEnemy
    ) -> None:
        enemy = enemies.find(table, action.enemy)
        assert enemy is not None
        _affect_around(table, task.effect, enemy, task.source)

    def explain(self, table: Table, task: tasks.PickAffectedEnemy, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.PickEnemy):
            return super().explain(table, task, action)
        enemy = enemies.find(table, action.enemy)
        if enemy is None:
            return not_offered(self, refusals.gone(table, action.enemy))
        if enemies.is_among(enemy.id, task.effect.among, task.source.group):
            return not_offered(
                self, _too_far(table, task, named(table, enemy.id), enemies.zone_of(enemy))
            )
        template = "{enemy} is not of the kind that this effect reaches."
        among = task.effect.among.value
        return not_offered(
            self, say(template, enemy=named(table, enemy.id), among=among, reason="wrong_group")
        )


def _in_zone(table: Table, task: tasks.PickAffectedZone, zone: str) -> Sequence[Enemy]:
    return selectors.enemies_near(table, task.effect, task.source, zone, task.effect.splash or 0)


class PickingZone(EffectChoice[tasks.PickAffectedZone, actions.PickZone]):
    """BG-R-37: an effect reaches the Enemies in and around one Zone."""

    task, kind, rule = tasks.PickAffectedZone, "effect_zone", "BG-R-37"

    def prompt(self, table: Table, task: tasks.PickAffectedZone) -> Said:
        return _prompt(table, "Pick the Zone: {effect}.", task.effect, task.source)

    def options(self, table: Table, task: tasks.PickAffectedZone) -> tuple[actions.PickZone, ...]:
        """The Zones near enough, from which the effect would reach an Enemy."""
        origin = selectors.origin(table, task.source)
        zones = [
            zone
            for zone in table.content.map.zones
            if selectors.is_within(table, zone, origin, task.effect.within)
            and _in_zone(table, task, zone)
        ]
        return offers.pick_zone(tuple(zones))

    def answer(self, table: Table, task: tasks.PickAffectedZone, action: actions.PickZone) -> None:
        _affect_enemies(table, task.effect, _in_zone(table, task, action.zone), task.source)

    def explain(self, table: Table, task: tasks.PickAffectedZone, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.PickZone):
            return super().explain(table, task, action)
        zone = named_zone(table, action.zone)
        if action.zone in table.content.map.zones and _in_zone(table, task, action.zone):
            return not_offered(self, _too_far(table, task, zone, action.zone))
        return not_offered(
            self, say("In {zone}, the effect would reach no Enemy.", zone=zone, reason="empty")
        )


def _spawn(table: Table, effect: fx.Spawn, source: Source) -> None:
    group = source.group if effect.group is Group.OWN else effect.group
    if group is not None and group in MONSTER_GROUPS:
        zones = [zone for point in effect.at for zone in selectors.spots(table, point, source)]
        table.queue(
            tasks.SpawnMonsters(group, tuple(zones) * effect.count, "BG-TOKEN-1", source.cause)
        )


def _on_zones(table: Table, effect: fx.ZoneEffect, source: Source) -> None:
    zones = selectors.spots(table, effect.at, source) if effect.zone is None else [effect.zone]
    for zone in zones:
        table.queue(tasks.PickSpot(effect, zone, source))


class PickingSpot(EffectChoice[tasks.PickSpot, actions.PickZone]):
    """BG-R-37, BG-R-46: an effect happens in the Zone that it names, or in one picked near that."""

    task, kind, rule = tasks.PickSpot, "effect_spot", "BG-R-37"

    def prompt(self, table: Table, task: tasks.PickSpot) -> Said:
        return _prompt(table, "Pick the Zone: {effect}.", task.effect, task.source)

    def options(self, table: Table, task: tasks.PickSpot) -> tuple[actions.PickZone, ...]:
        return offers.pick_zone(_spots_near(table, task.effect, task.near))

    def answer(self, table: Table, task: tasks.PickSpot, action: actions.PickZone) -> None:
        effect = task.effect
        if isinstance(effect, fx.PlaceToken):
            table.queue(tasks.PutToken(effect.token, action.zone, task.source))
        else:
            laid = Laid(marker=effect.marker, zone=action.zone)
            table.queue(tasks.ChangeMarkers(laid, effect.amount, task.source))

    def explain(self, table: Table, task: tasks.PickSpot, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.PickZone):
            return super().explain(table, task, action)
        zones = named_zones(table, _spots_near(table, task.effect, task.near))
        return not_offered(self, say("It can only be {zones}.", zones=zones, reason="no_spot"))


def _spots_near(table: Table, effect: fx.ZoneEffect, near: str) -> tuple[str, ...]:
    """Markers are taken only from where some lie."""
    zones = table.content.map.zones
    if isinstance(effect, fx.ZoneMarker) and effect.amount < 0:
        zones = tuple(it for it in zones if Laid(marker=effect.marker, zone=it) in table.markers)
    return tuple(it for it in zones if selectors.is_within(table, it, near, effect.within or 0))


def _prompt(
    table: Table,
    template: str,
    effect: fx.HeroEffect | fx.EnemyEffect | fx.ZoneEffect,
    source: Source,
) -> Said:
    words = Phrase(tag_of(type(effect)), one_line(effects_text((effect,), Names(table))))
    return sourced(table, source, say(template, effect=words, **figures_of(effect)))


def _too_far(
    table: Table, task: tasks.PickAffectedEnemy | tasks.PickAffectedZone, target: Phrase, zone: str
) -> Said:
    origin, within = selectors.origin(table, task.source), task.effect.within
    assert origin is not None and within is not None, "with no origin, there is nothing to pick"
    return say(
        "The effect reaches to distance {range}, and {target} is at distance {distance}.",
        range=within,
        target=target,
        distance=table.content.map.distance(origin, zone),
        reason="distance",
    )


HANDLERS = (
    Automatic(tasks.Resolve, resolve),
    PickingHero(),
    PickingEnemy(),
    PickingZone(),
    PickingSpot(),
)
