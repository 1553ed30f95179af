"""Carrying out the effects that content is written in."""

from typing import assert_never

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.effects import Which, Who
from gowrules.games.card_game.content.scenes import Trigger
from gowrules.games.card_game.mechanics.boxes import queue_effects
from gowrules.games.card_game.mechanics.conditions import holds
from gowrules.games.card_game.mechanics.enemies import (
    add_counters,
    damage_enemy,
    heal_enemy,
    is_alive,
    is_armored,
    shake_off_stun,
    stun_enemy,
    trigger,
)
from gowrules.games.card_game.mechanics.hands import gain_supply_card
from gowrules.games.card_game.mechanics.heroes import (
    beneficiary,
    change_rage,
    change_tokens,
    heal,
    hurt,
)
from gowrules.games.card_game.mechanics.modifiers import add_modifier
from gowrules.games.card_game.mechanics.questions import EffectChoice
from gowrules.games.card_game.mechanics.selectors import enemies_meant, heroes_meant
from gowrules.games.card_game.mechanics.shared import remembered, repeated
from gowrules.games.card_game.mechanics.turning import fires, turn_cards
from gowrules.games.card_game.pieces import Modifier
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Cause, Origin
from gowrules.games.card_game.text.phrases import (
    named_cause,
    named_face,
    named_hero,
    stated_effect,
)
from gowrules.games.card_game.text.refusals import (
    no_enemy,
    why_not_stand,
)
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say

_modifier = remembered(Modifier)
_choose_hero, _choose_enemy = remembered(actions.ChooseHero), remembered(actions.ChooseEnemy)


def resolve(table: Table, task: tasks.Resolve) -> None:
    """Find an effect's targets, or carry it out."""
    effect, origin = task.effect, task.origin
    if isinstance(effect, fx.HeroEffect):
        _target_heroes(table, effect, origin)
    elif isinstance(effect, fx.EnemyEffect):
        _target_enemies(table, effect, origin)
    elif isinstance(effect, fx.FlipCards):
        _flip(table, effect, origin)
    elif isinstance(effect, fx.AddCounters):
        add_counters(table, effect.counter, effect.amount, origin.cause)
    elif isinstance(effect, fx.Refresh):
        table.queued += repeated(tasks.PickRefresh(origin.cause), effect.amount)
    elif isinstance(effect, fx.When):
        met = holds(table, effect.condition, origin.seat)
        branch = effect.then if met else effect.otherwise
        queue_effects(table, branch, origin.seat, origin.at, origin.rule, origin.cause)
    elif isinstance(effect, fx.Choose):
        table.queue(tasks.PickBranch(effect, origin))
    elif isinstance(effect, fx.Manual):
        table.queue(tasks.RunManual(effect, origin))
    else:
        assert_never(effect)


def _flip(table: Table, effect: fx.FlipCards, origin: Origin) -> None:
    """CG-H-7: a diagram turns once an event."""
    if fires(table, f"{'+'.join(effect.front)}/{'+'.join(effect.back)}"):
        turn_cards(table, effect, origin.seat, origin.rule, origin.cause)


def _target_heroes(table: Table, effect: fx.HeroEffect, origin: Origin) -> None:
    """CG-H-9: a choice of hero is asked. Other effects reach all whom they name."""
    match effect.who:
        case Who.SELF:
            _affect_hero(table, effect, beneficiary(table, origin.seat), origin.rule, origin.cause)
        case Who.COLUMN | Who.ALL | Who.STRUCK | Who.ACTIVE | Who.CARRIER:
            seats = heroes_meant(table, effect.who, origin)
            table.queue(
                *[tasks.AffectHero(effect, seat, origin.rule, origin.cause) for seat in seats]
            )
        case Who.CHOSEN | Who.ALLY:
            table.queue(tasks.PickHero(effect, origin))
        case _:
            assert_never(effect.who)


def _source(table: Table, task: tasks.PickHero | tasks.PickEnemy) -> dict[str, Phrase]:
    return {"cause": named_cause(table, task.origin.cause), "effect": stated_effect(task.effect)}


class PickingHero(EffectChoice[tasks.PickHero, actions.ChooseHero]):
    """CG-H-9: an effect reaches one of the heroes that it could."""

    task, kind, rule = tasks.PickHero, "effect_hero", "CG-H-9"

    def prompt(self, table: Table, task: tasks.PickHero) -> Said:
        return say("Choose the hero for {cause}: {effect}.", **_source(table, task))

    def options(self, table: Table, task: tasks.PickHero) -> tuple[actions.ChooseHero, ...]:
        seats = heroes_meant(table, task.effect.who, task.origin)
        return tuple([_choose_hero(player=table.heroes[seat].id) for seat in seats])

    def answer(self, table: Table, task: tasks.PickHero, action: actions.ChooseHero) -> None:
        seat = table.content.players.index(action.player)
        _affect_hero(table, task.effect, seat, task.origin.rule, task.origin.cause)

    def why_not(self, table: Table, task: tasks.PickHero, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.ChooseHero):
            return None
        if absent := why_not_stand(table, action.player, "CG-H-9"):
            return absent
        said = say(
            "The effect of {cause} is for an ally, not for {hero}.",
            cause=named_cause(table, task.origin.cause),
            hero=named_hero(table, table.players.index(action.player)),
        )
        return refuse("not_an_ally", "CG-H-9", said)


def affect_hero(table: Table, task: tasks.AffectHero) -> None:
    """Carry out an effect on one of the several heroes whom it names."""
    _affect_hero(table, task.effect, task.seat, task.rule, task.cause)


def _affect_hero(table: Table, effect: fx.HeroEffect, seat: int, rule: str, cause: Cause) -> None:
    """CG-R-4: no effect reaches a hero who is down, so none heals them."""
    if table.heroes[seat].down:
        return
    if isinstance(effect, fx.Modify):
        modifier = _modifier(
            seat=seat, stat=effect.stat, amount=effect.amount, duration=effect.duration
        )
        add_modifier(table, modifier, rule, cause)
    elif isinstance(effect, fx.DamageHero):
        hurt(table, seat, effect.amount, rule, cause)
    elif isinstance(effect, fx.Heal):
        heal(table, seat, effect.amount, rule, cause)
    elif isinstance(effect, fx.GainCard):
        gain_supply_card(table, seat, effect.supply, rule, cause)
    elif isinstance(effect, fx.GainRage):
        change_rage(table, seat, effect.amount, rule, cause)
    elif isinstance(effect, fx.GainTokens):
        change_tokens(table, seat, effect.amount, rule, cause)
    elif isinstance(effect, fx.DrawCards):
        table.queued += repeated(tasks.DrawCard(seat, cause), effect.amount)
    elif isinstance(effect, fx.DiscardCards):
        table.queued += repeated(tasks.PickDiscard(seat, rule, cause), effect.amount)
    elif isinstance(effect, fx.BanishCard):
        table.queue(tasks.PickBanish(seat, rule, cause))
    elif isinstance(effect, fx.MoveHero):
        table.queue(tasks.PickMove(seat, rule, cause))
    else:
        assert_never(effect)


def _target_enemies(table: Table, effect: fx.EnemyEffect, origin: Origin) -> None:
    """CG-H-9: an effect reaches all enemies, or one that is picked among those it names."""
    match effect.which:
        case Which.CHOSEN | Which.COLUMN | Which.THIS:
            table.queue(tasks.PickEnemy(effect, origin))
        case Which.ALL:
            for at in enemies_meant(table, effect, origin):
                table.queue(tasks.AffectEnemy(effect, at, origin))
        case _:
            assert_never(effect.which)


class PickingEnemy(EffectChoice[tasks.PickEnemy, actions.ChooseEnemy]):
    """CG-H-9: an effect reaches one of the enemies that it could."""

    task, kind, rule = tasks.PickEnemy, "effect_enemy", "CG-H-9"

    def prompt(self, table: Table, task: tasks.PickEnemy) -> Said:
        return say("Choose the enemy for {cause}: {effect}.", **_source(table, task))

    def options(self, table: Table, task: tasks.PickEnemy) -> tuple[actions.ChooseEnemy, ...]:
        positions = table.layout().positions
        cards = enemies_meant(table, task.effect, task.origin)
        return tuple([_choose_enemy(position=positions[at]) for at in cards])

    def answer(self, table: Table, task: tasks.PickEnemy, action: actions.ChooseEnemy) -> None:
        at = table.layout().positions.index(action.position)
        table.queue(tasks.AffectEnemy(task.effect, at, task.origin))

    def why_not(self, table: Table, task: tasks.PickEnemy, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.ChooseEnemy):
            return None
        if misaimed := no_enemy(table, action.position, "CG-H-9"):
            return misaimed
        target = named_face(table, table.layout().positions.index(action.position))
        said = say(
            "The effect cannot reach {position}, since {cause} says: {effect}.",
            position=target,
            **_source(table, task),
        )
        return refuse("not_a_target", "CG-H-9", said)


def affect_enemy(table: Table, task: tasks.AffectEnemy) -> None:
    """CG-R-9: armor stops an effect's damage, but not its stun."""
    if table.log is not None:
        _report_armor(table, task)
    reach_enemy(table, task)


def _report_armor(table: Table, task: tasks.AffectEnemy) -> None:
    effect, at, cause, layout = task.effect, task.at, task.origin.cause, table.layout()
    if (
        isinstance(effect, fx.DamageEnemy)
        and is_alive(table, layout, at)
        and is_armored(table, layout, at)
    ):
        table.tell_of(
            cause,
            events.DamageStopped,
            position=layout.positions[at],
            name=layout.faces[at].name,
            amount=effect.amount,
            rule="CG-R-9",
        )


def reach_enemy(table: Table, task: tasks.AffectEnemy) -> None:
    """Carry out an effect on an enemy, unless it is defeated by now."""
    effect, at, origin, layout = task.effect, task.at, task.origin, table.layout()
    if not is_alive(table, layout, at):
        return
    match effect:
        case fx.DamageEnemy():
            damage_enemy(table, at, effect.amount, origin.seat, origin.rule, origin.cause)
        case fx.HealEnemy():
            heal_enemy(table, at, effect.amount, origin.rule, origin.cause)
        case fx.StunEnemy():
            stun_enemy(table, at, origin.rule, origin.cause)
        case fx.EnemyAttacks():
            _provoke(table, at, origin.cause)
        case _:
            assert_never(effect)


def _provoke(table: Table, at: int, cause: Cause) -> None:
    """CG-H-7: an effect makes a card attack once an event at most, and a stun stops it."""
    layout = table.layout()
    attacks = layout.faces[at].attacks
    if attacks and fires(table, f"{at}/attack") and not shake_off_stun(table, layout, at):
        table.queue(tasks.Assault(at, attacks[0], cause))
        trigger(table, layout, at, Trigger.ATTACK, None)


class PickingBranch(EffectChoice[tasks.PickBranch, actions.ChooseBranch]):
    """CG-H-9: one of an effect's alternatives is picked, and carried out."""

    task, kind, rule = tasks.PickBranch, "effect_branch", "CG-H-9"

    def prompt(self, table: Table, task: tasks.PickBranch) -> Said:
        return say("Which effect of {cause} happens?", cause=named_cause(table, task.origin.cause))

    def options(self, table: Table, task: tasks.PickBranch) -> tuple[actions.ChooseBranch, ...]:
        return distinct(
            actions.ChooseBranch(effects=branch.effects) for branch in task.effect.branches
        )

    def answer(self, table: Table, task: tasks.PickBranch, action: actions.ChooseBranch) -> None:
        queue_effects(
            table,
            action.effects,
            task.origin.seat,
            task.origin.at,
            task.origin.rule,
            task.origin.cause,
        )

    def why_not(self, table: Table, task: tasks.PickBranch, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.ChooseBranch):
            return None
        said = say(
            "That is not among the alternatives of {cause}.",
            cause=named_cause(table, task.origin.cause),
        )
        return refuse("no_such_branch", "CG-H-9", said)


HANDLERS = (
    Automatic(tasks.Resolve, resolve),
    PickingHero(),
    Automatic(tasks.AffectHero, affect_hero),
    PickingEnemy(),
    Automatic(tasks.AffectEnemy, affect_enemy),
    PickingBranch(),
)
