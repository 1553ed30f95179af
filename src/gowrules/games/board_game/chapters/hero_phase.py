"""The Hero Phase, from its start to the first turn, and the sweep that ends a phase."""

from collections.abc import Sequence
from functools import lru_cache

from gowrules.games.board_game import actions, events, hands, offers, selectors, tasks
from gowrules.games.board_game.content.keywords import HEROES, Trigger
from gowrules.games.board_game.events import Area, Phase
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct, with_card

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
        hero = table.edit(seat)
        hero.passed, hero.guard = False, 0
        table.queue(tasks.DiscardBeforeRefill(seat))
    table.queue(tasks.PickFirstToRefill(), tasks.PickFirstToAct())


def discard_options(
    table: Table, task: tasks.DiscardBeforeRefill
) -> tuple[actions.Done | actions.Discard, ...]:
    """BG-HERO-2: each player may discard any cards, or none."""
    hand = table.heroes[task.seat].hand
    return _discards(hand) if hand or task.discarded else ()


@lru_cache(maxsize=4096)
def _discards(hand: tuple[str, ...]) -> tuple[actions.Done | actions.Discard, ...]:
    return (offers.DONE, *(actions.Discard(card=card) for card in distinct(hand)))


def discard(
    table: Table, task: tasks.DiscardBeforeRefill, action: actions.Done | actions.Discard
) -> None:
    """Discard one card and ask again, or stop."""
    if isinstance(action, actions.Discard):
        hands.discard(table, task.seat, action.card, "BG-HERO-2")
        table.queue(tasks.DiscardBeforeRefill(task.seat, (*task.discarded, action.card)))


def discards_so_far(table: Table, task: tasks.DiscardBeforeRefill) -> tuple[actions.Action, ...]:
    """The draft."""
    return tuple(actions.Discard(card=card) for card in task.discarded)


def explain_discard(
    table: Table, task: tasks.DiscardBeforeRefill, action: actions.Action
) -> Refusal | None:
    """Why a card cannot be discarded."""
    return offers.NOT_IN_HAND if isinstance(action, actions.Discard) else None


def _needs_cards(table: Table, seat: int) -> bool:
    """BG-HERO-3, BG-R-8: the Hand Limit only caps the refill, and forces no discard."""
    hero = table.heroes[seat]
    return len(hero.hand) < hero.hand_limit


def refill_options(table: Table, task: tasks.PickFirstToRefill) -> tuple[actions.PickHero, ...]:
    """BG-R-7: the players pick who fills up first, if both will draw."""
    drawing = tuple(seat for seat in selectors.seats(table) if _needs_cards(table, seat))
    return offers.pick_hero(drawing or (0,))


def order_refills(table: Table, task: tasks.PickFirstToRefill, action: actions.PickHero) -> None:
    """The picked Hero fills up, and then the other."""
    first = HEROES.index(action.hero)
    table.queue(tasks.Refill(first))
    if not table.content.solo:
        table.queue(tasks.Refill(1 - first))


def refill_urn(table: Table, task: tasks.Refill) -> Sequence[str]:
    """BG-HERO-3: a Hero draws until holding their Hand Limit."""
    return hands.next_cards(table) if _needs_cards(table, task.seat) else ()


def refill_one(table: Table, task: tasks.Refill, card: str) -> None:
    """Draw one card, and go on."""
    hands.draw(table, task.seat, card, "BG-HERO-3")
    table.queue(task)


def end_refill(table: Table, task: tasks.Refill) -> None:
    """With no card to draw: reshuffle if one is still wanted, or else the refill is over."""
    if _needs_cards(table, task.seat) and hands.reshuffle(table):
        table.queue(task)
    else:
        table.tell(events.Refilled, hero=HEROES[task.seat], rule="BG-HERO-3")


def first_options(table: Table, task: tasks.PickFirstToAct) -> tuple[actions.PickHero, ...]:
    """BG-HERO-4: the players pick afresh each round who acts first."""
    return offers.pick_hero(selectors.seats(table))


def first_turn(table: Table, task: tasks.PickFirstToAct, action: actions.PickHero) -> None:
    """Give the picked Hero the first turn."""
    table.queue(tasks.Turn(HEROES.index(action.hero)))


def sweep(table: Table, task: tasks.Sweep) -> None:
    """BG-DECK-3, BG-DECK-4, BG-R-2: after either phase, placed cards are discarded."""
    for seat, hero in enumerate(table.heroes):
        if not hero.placed:
            continue
        for placed in hero.placed:
            table.discard = with_card(table.discard, placed.card)
            table.tell(
                events.CardMoved,
                card=placed.card,
                origin=Area.ATTACK_CARD if placed.holder in hero.attacks else Area.COOP_SLOT,
                destination=Area.DISCARD,
                hero=hero.id,
                holder=placed.holder,
                rule=task.rule,
            )
        table.edit(seat).placed = ()
