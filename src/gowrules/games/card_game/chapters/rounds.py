"""The round, and drawing cards."""

from functools import lru_cache
from typing import TypeAlias

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.content.effects import Supply
from gowrules.games.card_game.content.scenes import Hook
from gowrules.games.card_game.events import Phase, Place
from gowrules.games.card_game.mechanics.boxes import wake
from gowrules.games.card_game.mechanics.causes import by_card
from gowrules.games.card_game.mechanics.hands import moved
from gowrules.games.card_game.mechanics.heroes import hurt
from gowrules.games.card_game.mechanics.modifiers import hand_limit
from gowrules.games.card_game.mechanics.phases import begin
from gowrules.games.card_game.mechanics.questions import Drawing
from gowrules.games.card_game.mechanics.shared import CLOSE_EVENT, DRAW_CARD, repeated
from gowrules.games.card_game.pieces import Hero, evolve_hero
from gowrules.games.card_game.state import CLOCKWISE, Table
from gowrules.games.card_game.tasks import Task
from gowrules.games.card_game.text.phrases import (
    named_hero,
)
from gowrules.games.card_game.text.refusals import (
    why_not_draw,
)
from gowrules.kernel.chance import pick
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import pile, with_card, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.saying import Said, say

Cards: TypeAlias = tuple[str, ...]

_PREPARATION, _ROUND = Phase.PREPARATION, Hook.ROUND


def begin_round(table: Table, task: tasks.BeginRound) -> None:
    """CG-ROUND-1: preparation, activation, extra scene activation, upgrade."""
    table.round += 1
    begin(table, _PREPARATION, None, "CG-ROUND-1")
    table.queued += (CLOSE_EVENT,)
    if () in table.content.standees_of:
        table.queue(
            *(tasks.PickCarrier(s) for s in table.seats() if not table.content.standees_of[s])
        )
    wake(table, _ROUND)
    table.queued += round_of(len(table.heroes), table.leader)


@lru_cache(maxsize=16)
def round_of(players: int, leader: int) -> tuple[Task, ...]:
    """CG-ROUND-2: a turn each, in seat order. CG-ROUND-3: then a scene step in nobody's turn."""
    seats = CLOCKWISE[players][leader]
    return (
        *(tasks.Refill(seat) for seat in seats),
        *(
            task
            for seat in seats
            for task in (tasks.BeginTurn(seat), tasks.BeginSceneStep(extra=False))
        ),
        tasks.BeginSceneStep(extra=True),
        tasks.BeginUpgrades(closing=False),
        tasks.BeginRound(),
    )


def refill(table: Table, task: tasks.Refill) -> None:
    """CG-DRAW-1: draw up to the limit. CG-R-2: the number of draws is fixed beforehand."""
    hero = table.heroes[task.seat]
    if not hero.down:
        draws = hand_limit(table, task.seat) - len(hero.hand)
        if table.log is None and table.rng is not None:
            draws = _draw_at_once(table, task.seat, draws, table.rng)
        if draws > 0:
            table.queued += repeated(DRAW_CARD[task.seat], draws)


def _draw_at_once(table: Table, seat: int, draws: int, rng: int) -> int:
    """Make the seeded draws that only move a card to the hand, and give the number left.

    It is a short cut for untraced steps, and picks exactly the cards that the tasks would. Tests
    hold it to that. What is proved is that it changes only heroes' piles and the generator.
    """
    hero = table.heroes[seat]
    (top, deck, hand, discard), left, table.rng = _drawn(hero, table.content.ailments, draws, rng)
    table.put(seat, evolve_hero(hero, top=top, deck=deck, hand=hand, discard=discard))
    return left


def _drawn(
    hero: Hero, ailments: Cards, draws: int, rng: int
) -> tuple[tuple[Cards, Cards, Cards, Cards], int, int]:
    """A hero's top cards, deck, hand and discards after such draws; the draws left; the counter."""
    top, deck, hand, discard = hero.top, [*hero.deck], [*hero.hand], hero.discard
    while draws > 0 and (top or deck or discard):
        if not (top or deck):
            deck, discard = [*discard], ()
        index, after = pick(rng, 1 if top else len(deck))
        card = top[0] if top else deck[index]
        if card in ailments:
            break
        if top:
            top = top[1:]
        else:
            del deck[index]
        hand.append(card)
        draws, rng = draws - 1, after
    return (top, tuple(deck), pile(hand), discard), draws, rng


class DrawingCard(Drawing[tasks.DrawCard]):
    """CG-DRAW-1: a hero draws the top card of their deck."""

    task, kind, rule = tasks.DrawCard, "draw", "CG-DRAW-1"

    def prompt(self, table: Table, task: tasks.DrawCard) -> Said:
        return say("Which card comes off {hero}'s deck?", hero=named_hero(table, task.seat))

    def urn(self, table: Table, task: tasks.DrawCard) -> tuple[str, ...]:
        """CG-R-4: a hero who is down draws nothing."""
        hero = table.heroes[task.seat]
        return () if hero.down else hero.top[:1] or hero.deck

    def answer(self, table: Table, task: tasks.DrawCard, card: str) -> None:
        """CG-DRAW-1: a drawn card joins the hand, unless it is a stun or a poison."""
        hero = table.heroes[task.seat]
        top, deck = (hero.top[1:], hero.deck) if hero.top else ((), without(hero.deck, card))
        if card in table.content.ailments:
            discard = with_card(hero.discard, card)
            table.put(task.seat, evolve_hero(hero, top=top, deck=deck, discard=discard))
            _suffer(table, task, card, table.content.supply_of[card])
        else:
            hand = with_card(hero.hand, card)
            table.put(task.seat, evolve_hero(hero, top=top, deck=deck, hand=hand))
            if table.log is not None:
                moved(table, card, hero.id, Place.DECK, Place.HAND, "CG-DRAW-1", task.cause)

    def otherwise(self, table: Table, task: tasks.DrawCard) -> None:
        """CG-DRAW-2: the discards become the deck. CG-R-3: with none, drawing stops."""
        hero = table.heroes[task.seat]
        if hero.discard and not hero.down:
            table.put(task.seat, evolve_hero(hero, deck=hero.discard, discard=()))
            table.tell(events.Shuffled, player=hero.id, sources=(Place.DISCARD,), rule="CG-DRAW-2")
            table.queue(task)

    def why_not(self, table: Table, task: tasks.DrawCard, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.Draw):
            return None
        return why_not_draw(table, action.card, table.heroes[task.seat].top, "CG-DRAW-1")


def _suffer(table: Table, task: tasks.DrawCard, card: str, supply: Supply) -> None:
    """CG-STATUS-5: a stun wastes the draw. CG-STATUS-6: a poison deals 1 and is replaced.

    CG-R-1: both go to the discard pile.
    """
    rule = "CG-STATUS-5" if supply is Supply.STUN else "CG-STATUS-6"
    if table.log is not None:
        moved(table, card, table.heroes[task.seat].id, Place.DECK, Place.DISCARD, rule, task.cause)
    if supply is Supply.POISON:
        hurt(table, task.seat, 1, rule, by_card(table, card))
        if table.phase is _PREPARATION:
            table.queued += (CLOSE_EVENT,)
        table.queue(task)


HANDLERS = (
    Automatic(tasks.BeginRound, begin_round),
    Automatic(tasks.Refill, refill),
    DrawingCard(),
)
