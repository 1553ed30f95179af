"""Carrying out the effects that content is written in."""

from typing import assert_never

from gowrules.games.card_game import actions, tasks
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
from gowrules.games.card_game.mechanics.shared import DRAW_CARD, remembered, repeated
from gowrules.games.card_game.mechanics.turning import fires, turn_cards
from gowrules.games.card_game.pieces import Modifier
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Origin
from gowrules.games.card_game.text.effects import effect_text
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import distinct
from gowrules.kernel.words import sentence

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
        add_counters(table, effect.counter, effect.amount)
    elif isinstance(effect, fx.Refresh):
        table.queued += repeated(tasks.PickRefresh(), effect.amount)
    elif isinstance(effect, fx.When):
        met = holds(table, effect.condition, origin.seat)
        branch = effect.then if met else effect.otherwise
        queue_effects(table, branch, origin.seat, origin.at, origin.rule)
    elif isinstance(effect, fx.Choose):
        table.queue(tasks.PickBranch(effect, origin))
    elif isinstance(effect, fx.Manual):
        table.queue(tasks.RunManual(effect, origin))
    else:
        assert_never(effect)


def _flip(table: Table, effect: fx.FlipCards, origin: Origin) -> None:
    """CG-H-7: a diagram turns once an event."""
    if fires(table, f"{'+'.join(effect.front)}/{'+'.join(effect.back)}"):
        turn_cards(table, effect, origin.seat, origin.rule)


def _target_heroes(table: Table, effect: fx.HeroEffect, origin: Origin) -> None:
    """CG-H-9: a choice of hero is asked. Other effects reach all whom they name."""
    match effect.who:
        case Who.SELF:
            _affect_hero(table, effect, beneficiary(table, origin.seat), origin.rule)
        case Who.COLUMN | Who.ALL | Who.STRUCK | Who.ACTIVE | Who.CARRIER:
            seats = heroes_meant(table, effect.who, origin)
            table.queue(*[tasks.AffectHero(effect, seat, origin.rule) for seat in seats])
        case Who.CHOSEN | Who.ALLY:
            table.queue(tasks.PickHero(effect, origin))
        case _:
            assert_never(effect.who)


class PickingHero(EffectChoice[tasks.PickHero, actions.ChooseHero]):
    """CG-H-9: an effect reaches one of the heroes that it could."""

    task, kind, rule = tasks.PickHero, "effect_hero", "CG-H-9"

    def prompt(self, table: Table, task: tasks.PickHero) -> str:
        return sentence(f"Choose the hero: {effect_text(task.effect)}")

    def options(self, table: Table, task: tasks.PickHero) -> tuple[actions.ChooseHero, ...]:
        seats = heroes_meant(table, task.effect.who, task.origin)
        return tuple([_choose_hero(player=table.heroes[seat].id) for seat in seats])

    def answer(self, table: Table, task: tasks.PickHero, action: actions.ChooseHero) -> None:
        seat = table.content.players.index(action.player)
        _affect_hero(table, task.effect, seat, task.origin.rule)


def affect_hero(table: Table, task: tasks.AffectHero) -> None:
    """Carry out an effect on one of the several heroes whom it names."""
    _affect_hero(table, task.effect, task.seat, task.rule)


def _affect_hero(table: Table, effect: fx.HeroEffect, seat: int, rule: str) -> None:
    """CG-R-4: no effect reaches a hero who is down, so none heals them."""
    if table.heroes[seat].down:
        return
    if isinstance(effect, fx.Modify):
        modifier = _modifier(
            seat=seat, stat=effect.stat, amount=effect.amount, duration=effect.duration
        )
        add_modifier(table, modifier, rule)
    elif isinstance(effect, fx.DamageHero):
        hurt(table, seat, effect.amount, rule)
    elif isinstance(effect, fx.Heal):
        heal(table, seat, effect.amount, rule)
    elif isinstance(effect, fx.GainCard):
        gain_supply_card(table, seat, effect.supply, rule)
    elif isinstance(effect, fx.GainRage):
        change_rage(table, seat, effect.amount, rule)
    elif isinstance(effect, fx.GainTokens):
        change_tokens(table, seat, effect.amount, rule)
    elif isinstance(effect, fx.DrawCards):
        table.queued += repeated(DRAW_CARD[seat], effect.amount)
    elif isinstance(effect, fx.DiscardCards):
        table.queued += repeated(tasks.PickDiscard(seat, rule), effect.amount)
    elif isinstance(effect, fx.BanishCard):
        table.queue(tasks.PickBanish(seat, rule))
    elif isinstance(effect, fx.MoveHero):
        table.queue(tasks.PickMove(seat, rule))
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

    def prompt(self, table: Table, task: tasks.PickEnemy) -> str:
        return sentence(f"Choose the enemy: {effect_text(task.effect)}")

    def options(self, table: Table, task: tasks.PickEnemy) -> tuple[actions.ChooseEnemy, ...]:
        positions = table.layout().positions
        cards = enemies_meant(table, task.effect, task.origin)
        return tuple([_choose_enemy(position=positions[at]) for at in cards])

    def answer(self, table: Table, task: tasks.PickEnemy, action: actions.ChooseEnemy) -> None:
        at = table.layout().positions.index(action.position)
        table.queue(tasks.AffectEnemy(task.effect, at, task.origin))


def affect_enemy(table: Table, task: tasks.AffectEnemy) -> None:
    """CG-R-9: armor stops an effect's damage, but not its stun."""
    effect, at, origin, layout = task.effect, task.at, task.origin, table.layout()
    if not is_alive(table, layout, at):
        return
    match effect:
        case fx.DamageEnemy():
            damage_enemy(table, at, effect.amount, origin.seat, origin.rule)
        case fx.HealEnemy():
            heal_enemy(table, at, effect.amount, origin.rule)
        case fx.StunEnemy():
            stun_enemy(table, at, origin.rule)
        case fx.EnemyAttacks():
            _provoke(table, at)
        case _:
            assert_never(effect)


def _provoke(table: Table, at: int) -> None:
    """CG-H-7: an effect makes a card attack once an event at most, and a stun stops it."""
    layout = table.layout()
    attacks = layout.faces[at].attacks
    if attacks and fires(table, f"{at}/attack") and not shake_off_stun(table, layout, at):
        table.queue(tasks.Assault(at, attacks[0]))
        trigger(table, layout, at, Trigger.ATTACK, None)


class PickingBranch(EffectChoice[tasks.PickBranch, actions.ChooseBranch]):
    """CG-H-9: one of an effect's alternatives is picked, and carried out."""

    task, kind, rule = tasks.PickBranch, "effect_branch", "CG-H-9"

    def prompt(self, table: Table, task: tasks.PickBranch) -> str:
        return "Which effect happens?"

    def options(self, table: Table, task: tasks.PickBranch) -> tuple[actions.ChooseBranch, ...]:
        return distinct(
            actions.ChooseBranch(effects=branch.effects) for branch in task.effect.branches
        )

    def answer(self, table: Table, task: tasks.PickBranch, action: actions.ChooseBranch) -> None:
        queue_effects(table, action.effects, task.origin.seat, task.origin.at, task.origin.rule)


HANDLERS = (
    Automatic(tasks.Resolve, resolve),
    PickingHero(),
    Automatic(tasks.AffectHero, affect_hero),
    PickingEnemy(),
    Automatic(tasks.AffectEnemy, affect_enemy),
    PickingBranch(),
)
