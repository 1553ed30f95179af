"""Carrying out the effects that content is written in."""

from typing import assert_never

from gowrules.games.card_game.actions import (
    Banish,
    ChooseBranch,
    ChooseEnemy,
    ChooseHero,
    Discard,
    Move,
    RefreshAbility,
)
from gowrules.games.card_game.boxes import queue_effects
from gowrules.games.card_game.conditions import holds
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.effects import Which, Who
from gowrules.games.card_game.content.scenes import Trigger
from gowrules.games.card_game.enemies import (
    add_counters,
    damage_enemy,
    heal_enemy,
    is_alive,
    shake_off_stun,
    stun_enemy,
    trigger,
)
from gowrules.games.card_game.events import AbilityRefreshed
from gowrules.games.card_game.heroes import (
    banish,
    beneficiary,
    change_rage,
    change_tokens,
    discard,
    gain_supply_card,
    hurt,
    set_damage,
)
from gowrules.games.card_game.modifiers import add_modifier
from gowrules.games.card_game.pieces import Modifier
from gowrules.games.card_game.sets import discard_card
from gowrules.games.card_game.standees import columns_of, move, moves_of
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.tasks import (
    DRAW_CARD,
    AffectEnemy,
    AffectHero,
    Assault,
    Origin,
    PickBanish,
    PickBranch,
    PickDiscard,
    PickEnemy,
    PickHero,
    PickMove,
    PickRefresh,
    Resolve,
    RunManual,
)
from gowrules.games.card_game.turning import fires, turn_cards
from gowrules.kernel.piles import distinct, without

_CHOICES = (Who.CHOSEN, Who.ALLY)


def resolve(table: Table, task: Resolve) -> None:
    """Find an effect's targets, or carry it out. CG-H-7: a diagram turns once an event."""
    effect, origin = task.effect, task.origin
    if isinstance(effect, fx.HeroEffect):
        if effect.who in _CHOICES:
            table.queue(PickHero(effect, origin))
        elif effect.who is Who.SELF:
            _affect_hero(table, effect, beneficiary(table, origin.seat), origin.rule)
        else:
            for seat in heroes_meant(table, effect.who, origin):
                table.queue(AffectHero(effect, seat, origin.rule))
    elif isinstance(effect, fx.EnemyEffect):
        _target_enemies(table, effect, origin)
    elif isinstance(effect, fx.FlipCards):
        if fires(table, f"{'+'.join(effect.front)}/{'+'.join(effect.back)}"):
            turn_cards(table, effect, origin.seat, origin.rule)
    elif isinstance(effect, fx.AddCounters):
        add_counters(table, effect.counter, effect.amount)
    elif isinstance(effect, fx.Refresh):
        table.queued += (PickRefresh(),) * effect.amount
    elif isinstance(effect, fx.When):
        branch = effect.then if holds(table, effect.condition, origin.seat) else effect.otherwise
        queue_effects(table, branch, origin.seat, origin.at, origin.rule)
    elif isinstance(effect, fx.Choose):
        table.queue(PickBranch(effect, origin))
    elif isinstance(effect, fx.Manual):
        table.queue(RunManual(effect, origin))
    else:
        assert_never(effect)


def _columns_meant(table: Table, origin: Origin) -> tuple[int, ...]:
    """The column of the scene card that bears an effect, or else of its hero."""
    if origin.at is not None:
        return (origin.at % (len(table.backs) // 2),)
    return columns_of(table, beneficiary(table, origin.seat))


def _seats_in(table: Table, columns: tuple[int, ...]) -> tuple[int, ...]:
    found: tuple[int, ...] = ()
    for seat in table.seats():
        for column in columns_of(table, seat):
            if column in columns and seat not in found:
                found += (seat,)
    return found


def heroes_meant(table: Table, who: Who, origin: Origin) -> list[int]:
    """The standing heroes whom a selector names, or offers, in seat order."""
    own, seats = beneficiary(table, origin.seat), table.seats()
    if who is Who.SELF:
        seats = (own,)
    elif who is Who.COLUMN:
        seats = _seats_in(table, _columns_meant(table, origin))
    elif who is Who.ALLY:
        seats = without(seats, own)
    elif who is Who.ACTIVE:
        seats = (beneficiary(table, None),)
    elif who is Who.STRUCK:
        seats = tuple(hit.seat for hit in table.hits[:1])
    elif who is Who.CARRIER:
        seats = tuple(s for s in seats if table.heroes[s].id == table.heroes[own].carrier)
    return [seat for seat in seats if not table.heroes[seat].down]


def hero_choices(table: Table, task: PickHero) -> tuple[ChooseHero, ...]:
    """The heroes among whom an effect chooses."""
    seats = heroes_meant(table, task.effect.who, task.origin)
    return tuple(ChooseHero(player=table.heroes[seat].id) for seat in seats)


def pick_hero(table: Table, task: PickHero, action: ChooseHero) -> None:
    """Aim an effect at the chosen hero."""
    seat = table.content.players.index(action.player)
    _affect_hero(table, task.effect, seat, task.origin.rule)


def affect_hero(table: Table, task: AffectHero) -> None:
    """Carry out an effect on one of the several heroes whom it names."""
    _affect_hero(table, task.effect, task.seat, task.rule)


def _affect_hero(table: Table, effect: fx.HeroEffect, seat: int, rule: str) -> None:
    """CG-R-4: no effect reaches a hero who is down, so none heals them."""
    if table.heroes[seat].down:
        return
    if isinstance(effect, fx.Modify):
        stat, amount, duration = effect.stat, effect.amount, effect.duration
        add_modifier(table, Modifier(seat=seat, stat=stat, amount=amount, duration=duration), rule)
    elif isinstance(effect, fx.DamageHero):
        hurt(table, seat, effect.amount, rule)
    elif isinstance(effect, fx.Heal):
        set_damage(table, seat, max(0, table.heroes[seat].damage - max(0, effect.amount)), rule)
    elif isinstance(effect, fx.GainCard):
        gain_supply_card(table, seat, effect.supply, rule)
    elif isinstance(effect, fx.GainRage):
        change_rage(table, seat, effect.amount, rule)
    elif isinstance(effect, fx.GainTokens):
        change_tokens(table, seat, effect.amount, rule)
    elif isinstance(effect, fx.DrawCards):
        table.queued += (DRAW_CARD[seat],) * effect.amount
    elif isinstance(effect, fx.DiscardCards):
        table.queued += (PickDiscard(seat, rule),) * effect.amount
    elif isinstance(effect, fx.BanishCard):
        table.queue(PickBanish(seat, rule))
    elif isinstance(effect, fx.MoveHero):
        table.queue(PickMove(seat, rule))
    else:
        assert_never(effect)


def enemies_meant(table: Table, effect: fx.EnemyEffect, origin: Origin) -> list[int]:
    """The cards of the undefeated enemies that a selector names, or offers."""
    layout = table.layout()
    cards = [at for at, own in enumerate(layout.parts) if own and not table.tokens[at].dead]
    if effect.enemy is not None:
        return [at for at in cards if layout.faces[at].enemy == effect.enemy][:1]
    if effect.which is Which.THIS:
        return [at for at in cards if at == origin.at]
    if effect.which is Which.COLUMN:
        return [at for at in cards if at % layout.columns in _columns_meant(table, origin)]
    if effect.which is Which.ALL:
        return [own[0] for own in layout.enemies.values() if own[0] in cards]
    return cards


def _target_enemies(table: Table, effect: fx.EnemyEffect, origin: Origin) -> None:
    if effect.which is Which.ALL:
        table.queue(
            *(AffectEnemy(effect, at, origin) for at in enemies_meant(table, effect, origin))
        )
    else:
        table.queue(PickEnemy(effect, origin))


def enemy_choices(table: Table, task: PickEnemy) -> tuple[ChooseEnemy, ...]:
    """The enemies among which an effect chooses."""
    positions = table.layout().positions
    cards = enemies_meant(table, task.effect, task.origin)
    return tuple(ChooseEnemy(position=positions[at]) for at in cards)


def pick_enemy(table: Table, task: PickEnemy, action: ChooseEnemy) -> None:
    """Aim an effect at the chosen enemy."""
    at = table.layout().positions.index(action.position)
    table.queue(AffectEnemy(task.effect, at, task.origin))


def affect_enemy(table: Table, task: AffectEnemy) -> None:
    """CG-R-9: armor stops an effect's damage, but not its stun."""
    effect, at, origin, layout = task.effect, task.at, task.origin, table.layout()
    if not is_alive(table, layout, at):
        return
    if isinstance(effect, fx.DamageEnemy):
        damage_enemy(table, at, effect.amount, origin.seat, origin.rule)
    elif isinstance(effect, fx.HealEnemy):
        heal_enemy(table, at, effect.amount, origin.rule)
    elif isinstance(effect, fx.StunEnemy):
        stun_enemy(table, at, origin.rule)
    elif isinstance(effect, fx.EnemyAttacks):
        _provoke(table, at)
    else:
        assert_never(effect)


def _provoke(table: Table, at: int) -> None:
    """CG-H-7: an effect makes a card attack once an event at most, and a stun stops it."""
    layout = table.layout()
    attacks = layout.faces[at].attacks
    if attacks and fires(table, f"{at}/attack") and not shake_off_stun(table, layout, at):
        table.queue(Assault(at, attacks[0]))
        trigger(table, layout, at, Trigger.ATTACK, None)


def branches(table: Table, task: PickBranch) -> tuple[ChooseBranch, ...]:
    """An effect's alternatives."""
    return distinct(ChooseBranch(effects=branch.effects) for branch in task.effect.branches)


def take_branch(table: Table, task: PickBranch, action: ChooseBranch) -> None:
    """Carry out the chosen alternative."""
    queue_effects(table, action.effects, task.origin.seat, task.origin.at, task.origin.rule)


def discards(table: Table, task: PickDiscard) -> tuple[Discard, ...]:
    """Any card in the hand."""
    return tuple(map(discard_card, distinct(table.heroes[task.seat].hand)))


def discard_for_effect(table: Table, task: PickDiscard, action: Discard) -> None:
    """Discard the chosen card."""
    discard(table, task.seat, action.card, task.rule)


def banishments(table: Table, task: PickBanish) -> tuple[Banish, ...]:
    """Any card in the discard pile."""
    return tuple(Banish(card=card) for card in distinct(table.heroes[task.seat].discard))


def banish_for_effect(table: Table, task: PickBanish, action: Banish) -> None:
    """Banish the chosen card."""
    banish(table, task.seat, action.card, task.rule)


def free_moves(table: Table, task: PickMove) -> tuple[Move, ...]:
    """Any move of one of the hero's standees."""
    standees = [s for s in table.content.standees_of[task.seat] if table.slots[s] != OFF]
    return tuple(action for standee in standees for action in moves_of(table, standee))


def move_for_effect(table: Table, task: PickMove, action: Move) -> None:
    """CG-INV-9: an effect's move is not the turn's."""
    move(table, action, "CG-H-9")


def spent_abilities(table: Table, task: PickRefresh) -> tuple[RefreshAbility, ...]:
    """CG-SOLO-5: any spent ability may be restored."""
    return tuple(RefreshAbility(ability=ability) for ability in table.spent)


def refresh(table: Table, task: PickRefresh, action: RefreshAbility) -> None:
    """CG-SOLO-5: the ability is usable again."""
    table.spent = without(table.spent, action.ability)
    table.tell(AbilityRefreshed, ability=action.ability, rule="CG-SOLO-5")
