"""The hero step: moving, interacting, and starting to play cards."""

from functools import lru_cache
from typing import TypeAlias

from gowrules.games.card_game.actions import (
    Discard,
    EndHeroStep,
    Interact,
    Move,
    PlayCard,
    Swap,
)
from gowrules.games.card_game.boxes import queue_effects, wake
from gowrules.games.card_game.content.cards import CardType, Moment
from gowrules.games.card_game.content.scenes import Hook, Spot
from gowrules.games.card_game.events import Interacted, Phase
from gowrules.games.card_game.heroes import begin, discard, play
from gowrules.games.card_game.modifiers import TURN_LONG, expire
from gowrules.games.card_game.powers import Use, open_window, use, uses
from gowrules.games.card_game.sets import can_pay, mode_of, payments
from gowrules.games.card_game.standees import columns_of, move, moves_from, swap
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.tasks import (
    BUILD_ATTACK,
    CLOSE_EVENT,
    HERO_CHOICE,
    BeginTurn,
    HeroChoice,
    PaySpot,
    pay_spot_task,
)

HeroAction: TypeAlias = Move | Swap | Interact | Use | EndHeroStep

_OWN_STEP, _ALLY_STEP = Moment.OWN_STEP, Moment.ALLY_STEP
_HERO_STEP, _SPECIAL = Phase.HERO_STEP, CardType.SPECIAL
_END = (EndHeroStep(),)


def begin_turn(table: Table, task: BeginTurn) -> None:
    """CG-DEFEND-6: a hero who is down has no hero step. CG-R-30: nor has a carried one."""
    if table.modifiers:
        expire(table, TURN_LONG, "CG-ROUND-2")
    if not table.heroes[task.seat].down and table.content.standees_of[task.seat]:
        table.moves = 0
        begin(table, _HERO_STEP, task.seat, "CG-ROUND-2")
        _carry_on(table, HERO_CHOICE[task.seat])
    elif table.phase is not _HERO_STEP:
        # CG-INV-9: a hero step keeps its count until another phase begins.
        table.active, table.moves = task.seat, 0


def _carry_on(table: Table, task: HeroChoice) -> None:
    """CG-R-8: the allies have a window before each choice."""
    if _ALLY_STEP in table.content.windows and len(table.heroes) > 1:
        open_window(table, _ALLY_STEP)
    table.queued += (task,)


def choices(table: Table, task: HeroChoice) -> tuple[HeroAction, ...]:
    """CG-HERO-1: cards, interactions, rage and the move come in any order, and all are optional."""
    seat = task.seat
    hero = table.heroes[seat]
    if hero.down:
        return ()
    found: tuple[HeroAction, ...] = _scene_choices(table, seat, hero.hand)
    found += uses(table, seat, _OWN_STEP)
    if table.moves == 0:
        for standee in table.content.standees_of[seat]:
            name = table.content.standees[standee]
            found += _moves(name, table.slots[standee], table.slots, len(table.backs))
    return found + _END


def _scene_choices(
    table: Table, seat: int, hand: tuple[str, ...]
) -> tuple[Interact | PlayCard, ...]:
    """The spots that a hand can pay for, and the attacks that it can start on some enemy."""
    layout, book = table.layout(), table.content.playbook
    found: tuple[Interact | PlayCard, ...] = ()
    lowest = -1
    for column in columns_of(table, seat):
        for at in layout.foes[column]:
            if at > lowest and not table.tokens[at].dead:
                lowest = at
        for at, index in layout.spots[column]:
            spot = layout.faces[at].spots[index]
            if can_pay(book, hand, spot.cost, spot.total):
                found += (_interact(layout.positions[at], index),)
    if lowest >= layout.columns:
        return found + book.melee.plays(hand, True) + book.ranged.plays(hand, True)
    return found + book.ranged.plays(hand, True) if lowest >= 0 else found


@lru_cache(maxsize=8192)
def _moves(name: str, own: int, slots: tuple[int, ...], size: int) -> tuple[Move | Swap, ...]:
    """CG-HERO-2: the turn's one move. CG-R-30: either standee of a pair may take it."""
    if own == OFF:
        return ()
    moves = moves_from(name, own, slots, size)
    return (*moves, Swap(standee=name)) if own % 2 == 1 or own + 1 in slots else moves


@lru_cache(maxsize=256)
def _interact(position: str, spot: int) -> Interact:
    return Interact(position=position, spot=spot)


def choose(table: Table, task: HeroChoice, action: HeroAction) -> None:
    """CG-CARD-6: the hero step is where attacks are made."""
    if isinstance(action, Move):
        table.moves += 1
        move(table, action, "CG-HERO-3")
    elif isinstance(action, EndHeroStep):
        return
    elif isinstance(action, Swap):
        table.moves += 1
        swap(table, table.content.standees.index(action.standee))
    elif isinstance(action, Interact):
        at = table.layout().positions.index(action.position)
        _keep_paying(table, pay_spot_task(task.seat, at, action.spot))
    elif isinstance(action, PlayCard) and mode_of(table.content, action).kind is not _SPECIAL:
        play(table, task.seat, action.card, "CG-CARD-4")
        table.draft = (action,)
        table.queued += (BUILD_ATTACK[task.seat],)
    else:
        use(table, task.seat, action)
    _carry_on(table, task)


def spot_of(table: Table, task: PaySpot) -> Spot:
    """The spot being paid for."""
    return table.layout().faces[task.at].spots[task.spot]


def next_payments(table: Table, task: PaySpot) -> tuple[Discard, ...]:
    """CG-R-12: the cost is paid one card at a time, in its printed order."""
    spot, hand = spot_of(table, task), table.heroes[task.seat].hand
    return payments(table.content.playbook, hand, spot.cost[task.paid :], spot.total - task.total)


def pay(table: Table, task: PaySpot, action: Discard) -> None:
    """CG-HERO-7: the cost is discarded. CG-HERO-8: that earns no rage."""
    discard(table, task.seat, action.card, "CG-HERO-7")
    paid, total = task.paid, task.total
    if paid < len(spot_of(table, task).cost):
        paid += 1
    else:
        total += table.content.playbook.worth[action.card]
    _keep_paying(table, pay_spot_task(task.seat, task.at, task.spot, paid, total))


def _keep_paying(table: Table, task: PaySpot) -> None:
    """CG-HERO-7: a spot's effect happens once its whole cost is paid."""
    spot = spot_of(table, task)
    if task.paid < len(spot.cost) or task.total < spot.total:
        table.queue(task)
        return
    player, position = table.heroes[task.seat].id, table.layout().positions[task.at]
    table.tell(Interacted, player=player, position=position, name=spot.name, rule="CG-HERO-7")
    queue_effects(table, spot.effects, task.seat, task.at, "CG-HERO-7")
    wake(table, Hook.INTERACTION, task.seat)
    table.queue(CLOSE_EVENT)
