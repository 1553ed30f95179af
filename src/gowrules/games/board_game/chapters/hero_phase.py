"""The Hero Phase, from its start to the first turn, and the sweep that ends a phase."""

from collections.abc import Sequence
from functools import lru_cache

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.keywords import HEROES, Trigger
from gowrules.games.board_game.events import Area, Phase
from gowrules.games.board_game.figures import Hero, evolve_hero
from gowrules.games.board_game.mechanics import hands, offers, selectors
from gowrules.games.board_game.mechanics.questions import Drawing, HeroChoice, TeamChoice
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text import refusals
from gowrules.games.board_game.text.names import (
    named_hero,
)
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import distinct, pile
from gowrules.kernel.records import BaseAction
from gowrules.kernel.saying import Said, say

_PHASE_BEGINS = tasks.Announce(Trigger.HERO_PHASE, Source("BG-HERO-1"))


def begin_round(table: Table, task: tasks.BeginRound) -> None:
    """BG-HERO-1: a round opens with its Hero Phase.

    BG-UPGRADE-6: limited skills get their uses back. BG-HERO-9: hands are kept.
    BG-R-7: both discard, then both draw, and then the first to act is picked.
    """
    table.round += 1
    table.phase = Phase.HERO
    table.used = ()
    table.extra_activation = False
    table.tell(events.PhaseBegan, round=table.round, phase=Phase.HERO, rule="BG-HERO-1")
    table.queue(_PHASE_BEGINS)
    for seat in selectors.seats(table):
        table.put(seat, evolve_hero(table.heroes[seat], passed=False, guard=0))
        table.queue(tasks.DiscardBeforeRefill(seat))
    table.queue(tasks.PickFirstToRefill(), tasks.PickFirstToAct())


class Discarding(HeroChoice[tasks.DiscardBeforeRefill, actions.Done | actions.Discard]):
    """BG-HERO-2: each player may discard any cards, or none."""

    task, kind, rule, always = tasks.DiscardBeforeRefill, "discard", "BG-HERO-2", True
    first = "Discarding must be finished first."

    def prompt(self, table: Table, task: tasks.DiscardBeforeRefill) -> Said:
        return say("{hero}: discard any cards before drawing.", hero=named_hero(table, task.seat))

    def options(
        self, table: Table, task: tasks.DiscardBeforeRefill
    ) -> tuple[actions.Done | actions.Discard, ...]:
        hand = table.heroes[task.seat].hand
        return _discards(hand) if hand or task.discarded else ()

    def answer(
        self, table: Table, task: tasks.DiscardBeforeRefill, action: actions.Done | actions.Discard
    ) -> None:
        """Discard one card and ask again, or stop."""
        if isinstance(action, actions.Discard):
            hands.discard(table, task.seat, action.card, "BG-HERO-2")
            table.queue(tasks.DiscardBeforeRefill(task.seat, (*task.discarded, action.card)))

    def draft(self, table: Table, task: tasks.DiscardBeforeRefill) -> tuple[actions.Action, ...]:
        return tuple(actions.Discard(card=card) for card in task.discarded)

    def rank(self, table: Table, action: actions.Done | actions.Discard) -> str | None:
        return action.card if isinstance(action, actions.Discard) else None

    def explain(self, table: Table, task: tasks.DiscardBeforeRefill, action: BaseAction) -> Refusal:
        if isinstance(action, actions.Discard):
            return refusals.not_in_hand(table, task.seat, action.card)
        return super().explain(table, task, action)


@lru_cache(maxsize=4096)
def _discards(hand: tuple[str, ...]) -> tuple[actions.Done | actions.Discard, ...]:
    return (offers.DONE, *[offers.discard(card) for card in distinct(hand)])


def _needs_cards(table: Table, seat: int) -> bool:
    """BG-HERO-3, BG-R-8: the Hand Limit only caps the refill, and forces no discard."""
    hero = table.heroes[seat]
    return len(hero.hand) < hero.hand_limit


class OrderingRefills(TeamChoice[tasks.PickFirstToRefill, actions.PickHero]):
    """BG-R-7: the players pick who fills up first, if both will draw."""

    task, kind, rule, routine = tasks.PickFirstToRefill, "refill_order", "BG-R-7", True

    def prompt(self, table: Table, task: tasks.PickFirstToRefill) -> str:
        return "Who draws first?"

    def options(self, table: Table, task: tasks.PickFirstToRefill) -> tuple[actions.PickHero, ...]:
        drawing = tuple(seat for seat in selectors.seats(table) if _needs_cards(table, seat))
        return offers.pick_hero(drawing or (0,))

    def answer(self, table: Table, task: tasks.PickFirstToRefill, action: actions.PickHero) -> None:
        """The picked Hero fills up, and then the other."""
        first = HEROES.index(action.hero)
        table.queue(tasks.Refill(first))
        if not table.content.solo:
            table.queue(tasks.Refill(1 - first))


class Refilling(Drawing[tasks.Refill]):
    """BG-HERO-3: a Hero draws until holding their Hand Limit."""

    task, kind, rule = tasks.Refill, "draw_card", "BG-HERO-3"

    def prompt(self, table: Table, task: tasks.Refill) -> Said:
        return say("Which card does {hero} draw?", hero=named_hero(table, task.seat))

    def urn(self, table: Table, task: tasks.Refill) -> Sequence[str]:
        return hands.next_cards(table) if _needs_cards(table, task.seat) else ()

    def answer(self, table: Table, task: tasks.Refill, card: str) -> None:
        """Draw one card, and go on."""
        hands.draw(table, task.seat, card, "BG-HERO-3")
        table.queue(task)

    def otherwise(self, table: Table, task: tasks.Refill) -> None:
        """With no card to draw: reshuffle if one is still wanted, or else the refill is over."""
        if _needs_cards(table, task.seat) and hands.reshuffle(table):
            table.queue(task)
        else:
            table.tell(events.Refilled, hero=HEROES[task.seat], rule="BG-HERO-3")


class PickingFirstToAct(TeamChoice[tasks.PickFirstToAct, actions.PickHero]):
    """BG-HERO-4: the players pick afresh each round who acts first."""

    task, kind, rule = tasks.PickFirstToAct, "first_hero", "BG-HERO-4"

    def prompt(self, table: Table, task: tasks.PickFirstToAct) -> str:
        return "Who acts first this round?"

    def options(self, table: Table, task: tasks.PickFirstToAct) -> tuple[actions.PickHero, ...]:
        return offers.pick_hero(selectors.seats(table))

    def answer(self, table: Table, task: tasks.PickFirstToAct, action: actions.PickHero) -> None:
        table.queue(tasks.Turn(HEROES.index(action.hero)))


def sweep(table: Table, task: tasks.Sweep) -> None:
    """BG-DECK-3, BG-DECK-4, BG-R-2: after either phase, placed cards are discarded."""
    for seat, hero in enumerate(table.heroes):
        if hero.placed:
            table.discard = pile((*table.discard, *(placed.card for placed in hero.placed)))
            table.put(seat, evolve_hero(hero, placed=()))
            if table.log is not None:
                _tell_of_sweeping(table, hero, task.rule)


def _tell_of_sweeping(table: Table, hero: Hero, rule: str) -> None:
    for placed in hero.placed:
        table.tell(
            events.CardMoved,
            card=placed.card,
            origin=Area.ATTACK_CARD if placed.holder in hero.attacks else Area.COOP_SLOT,
            destination=Area.DISCARD,
            hero=hero.id,
            holder=placed.holder,
            rule=rule,
        )


HANDLERS = (
    Automatic(tasks.BeginRound, begin_round),
    Discarding(),
    OrderingRefills(),
    Refilling(),
    PickingFirstToAct(),
    Automatic(tasks.Sweep, sweep),
)
