"""Taking a turn: paying for the action, and setting it going."""

from gowrules.games.board_game import actions, events, hands, listeners, tasks
from gowrules.games.board_game.content.keywords import BOSS, HEROES, MOVE_STEPS, Trigger
from gowrules.games.board_game.events import Area
from gowrules.games.board_game.figures import Placed
from gowrules.games.board_game.source import shared_source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.turn_options import TurnAction
from gowrules.kernel.piles import with_card, without

_TURNS = (tasks.Turn(0), tasks.Turn(1))
_PHASE_ENDS = (tasks.Sweep("BG-DECK-3"), tasks.BeginEnemyPhase())


def take_turn(table: Table, task: tasks.Turn, action: TurnAction) -> None:
    """Carry out a turn's action, and queue whatever follows the turn."""
    seat = task.seat
    match action:
        case actions.Move():
            _move(table, seat, action.card)
        case actions.Pass():
            _pass(table, seat)
        case actions.Attack():
            hands.show_hand(table)
            table.queue(tasks.PlaceCards(seat, action.attack))
        case actions.Coop():
            _coop(table, seat, action)
        case actions.Interact():
            _interact(table, seat, action)
        case actions.Special():
            _special(table, seat, action.card)
        case actions.Rage():
            _rage(table, seat, action.effect)
        case actions.StandUp():
            _stand_up(table, seat, action.card)
        case _:
            _free_action(table, task, action)
            return
    _next_turn(table, seat)


def _next_turn(table: Table, seat: int) -> None:
    """BG-HERO-5, BG-HERO-7: Heroes alternate, until one has passed and the other takes every turn.

    BG-HERO-8: the phase ends when both have passed.
    """
    other = len(table.heroes) - 1 - seat
    if not table.heroes[other].passed:
        table.queue(_TURNS[other])
    elif not table.heroes[seat].passed:
        table.queue(_TURNS[seat])
    else:
        table.queue(*_PHASE_ENDS)


def _pass(table: Table, seat: int) -> None:
    """BG-HERO-6: passing ends a Hero's actions for the round."""
    table.edit(seat).passed = True
    table.tell(events.Passed, hero=HEROES[seat], rule="BG-HERO-6")


def _move(table: Table, seat: int, card: str) -> None:
    """BG-MOVE-1: discard any card, then take at most 2 steps."""
    hands.discard(table, seat, card, "BG-MOVE-1")
    table.queue(tasks.Walk(seat, MOVE_STEPS, True, card))


def _interact(table: Table, seat: int, action: actions.Interact) -> None:
    """BG-INTERACT-1: discard any card, and resolve one object's interaction."""
    hands.show_hand(table)
    if action.card is not None:
        hands.discard(table, seat, action.card, "BG-INTERACT-1")
    table.tell(events.Interacted, hero=HEROES[seat], target=action.target, rule="BG-INTERACT-1")
    enemy = None if action.target in table.tokens else action.target
    if action.target == BOSS:
        table.queue(tasks.FinishBoss(seat, action.card))
    else:
        table.queue(tasks.UseObject(seat, action.target))
    table.queue(tasks.Announce(Trigger.INTERACT, shared_source("BG-INTERACT-1", seat, seat, enemy)))


def _coop(table: Table, seat: int, action: actions.Coop) -> None:
    """BG-COOP-1, BG-R-36: put a card in a slot, and resolve its effect wherever the partner is."""
    hands.play(table, seat, action.card, Area.COOP_SLOT, "BG-COOP-1", action.slot)
    table.edit(seat).placed += (Placed(holder=action.slot, card=action.card),)
    slot = next(s for s in table.content.dashboards[seat].coop_slots if s.id == action.slot)
    table.queue(tasks.Resolve(slot.effects, shared_source("BG-COOP-1", seat, seat)))


def _special(table: Table, seat: int, card: str) -> None:
    """BG-SPECIAL-1, BG-R-9: resolve a Special card's text, and only then discard it."""
    hands.play(table, seat, card, Area.RESOLVING, "BG-SPECIAL-1")
    table.resolving = with_card(table.resolving, card)
    text = tasks.Resolve(
        table.content.card[card].special, shared_source("BG-SPECIAL-1", seat, seat)
    )
    table.queue(text, tasks.DiscardSpecial(card))


def discard_special(table: Table, task: tasks.DiscardSpecial) -> None:
    """Discard a Special card that has resolved."""
    if task.card in table.resolving:
        table.resolving = without(table.resolving, task.card)
        table.discard = with_card(table.discard, task.card)
        table.tell(
            events.CardMoved,
            card=task.card,
            origin=Area.RESOLVING,
            destination=Area.DISCARD,
            rule="BG-SPECIAL-1",
        )


def _rage(table: Table, seat: int, picked: str) -> None:
    """BG-RAGE-2: resolve the one Rage effect that the player picked."""
    effect = next(e for e in table.content.dashboards[seat].rage_effects if e.id == picked)
    table.tell(events.Used, hero=HEROES[seat], entry=picked, rule="BG-RAGE-2")
    table.queue(
        tasks.Resolve(effect.effects, shared_source("BG-RAGE-2", seat, seat)), tasks.ResetRage(seat)
    )


def reset_rage(table: Table, task: tasks.ResetRage) -> None:
    """BG-RAGE-3, BG-R-5: the track resets afterwards, so Rage gained meanwhile is lost."""
    table.edit(task.seat).rage = 0
    table.tell(events.RageReset, hero=HEROES[task.seat], rule="BG-RAGE-3")


def _stand_up(table: Table, seat: int, card: str) -> None:
    """BG-STUN-1, BG-STUN-3, BG-SOLO-17: one discard ends the stun, and takes the turn."""
    hands.discard(table, seat, card, "BG-STUN-1")
    table.edit(seat).stunned = False
    table.tell(events.StunChanged, figure=HEROES[seat], stunned=False, rule="BG-STUN-1")


def _free_action(
    table: Table, turn: tasks.Turn, action: actions.UseSkill | actions.UseAbility
) -> None:
    """BG-SOLO-9, BG-R-34: a skill or an ability comes between actions, and the turn goes on."""
    if isinstance(action, actions.UseSkill):
        listeners.use_skill(table, turn.seat, action.skill, shared_source("BG-UPGRADE-6"))
    else:
        table.queue(tasks.PayForAbility(action.ability))
    table.queue(turn)
