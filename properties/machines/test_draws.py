"""Draws from every small deck and discard pile, against shuffling real lists of cards."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest
from attrs import evolve

from gowrules import decision, step
from gowrules.games.board_game import Done, Interact
from gowrules.games.board_game.content import effects as fx
from gowrules.testing import HeroSpec, position
from properties.explore.scenarios import small_pack

PILES = [("red",) * red + ("blue",) * blue for red, blue in product(range(3), repeat=2)]


def by_shuffling(deck, discard, wanted):
    """The chance of each result: the cards drawn, the deck left and the discard pile left."""
    orders = list(product(permutations(deck), permutations(discard)))
    results = Counter()
    for top, reshuffled in orders:
        if wanted <= len(deck):
            piles = top[:wanted], top[wanted:], discard
        else:
            cards = top + reshuffled
            piles = cards[:wanted], cards[wanted:], ()
        results[tuple(tuple(sorted(pile)) for pile in piles)] += Fraction(1, len(orders))
    return results


def by_the_engine(state, kept, chance=Fraction(1)):
    asked = decision(state)
    if asked.kind != "draw_card":
        drawn = Counter(state.heroes[0].hand) - Counter(kept)
        return Counter({(tuple(sorted(drawn.elements())), state.deck, state.discard): chance})
    results = Counter()
    for action, probability in zip(asked.actions, asked.probabilities, strict=True):
        results += by_the_engine(step(state, action), kept, chance * probability)
    return results


def stated(deck, discard, hand, *, limit=1, chest=(), **more):
    """Solo play with these piles. Every other card is out of reach, in the upgraded deck."""
    base = small_pack("solo")
    kratos, atreus = base.heroes
    pack = evolve(
        base,
        cards=tuple(evolve(card, copies=9) for card in base.cards),
        heroes=(evolve(kratos, solo=evolve(kratos.solo, hand_limit=limit)), atreus),
        chests=(evolve(base.chests[0], effects=chest),),
    )
    hero = HeroSpec(hand=hand)
    return position(kratos=hero, deck=deck, discard=discard, solo=True, pack=pack, **more)


@pytest.mark.parametrize("limit", [1, 2, 3, 5])
def test_a_refill_draws_up_to_the_limit(limit, record_property):
    """BG-HERO-3, BG-DECK-1, BG-R-6, BG-R-8, BG-INV-5."""
    cases = list(product(PILES, PILES, [(), ("red",), ("blue", "red")]))
    for deck, discard, kept in cases:
        state = stated(deck, discard, kept, limit=limit, start="hero_phase")
        found = by_the_engine(step(state, Done()) if kept else state, kept)
        assert found == by_shuffling(deck, discard, max(0, limit - len(kept))), (deck, discard)
    record_property(f"refill_to_{limit}", {"positions": len(cases)})


@pytest.mark.parametrize("amount", [1, 2, 3, 5])
def test_a_draw_effect_ignores_the_limit(amount, record_property):
    """BG-DECK-1, BG-DECK-2, BG-R-6, BG-R-8: the card paid is in the pile that is reshuffled."""
    cases = list(product(PILES, PILES))
    for deck, discard in cases:
        state = stated(deck, discard, ("blue", "red"), chest=(fx.DrawCards(amount=amount),))
        opening = step(state, Interact(card="red", target="chest"))
        found = by_the_engine(step(opening, decision(opening).actions[0]), ("blue",))
        assert found == by_shuffling(deck, (*discard, "red"), amount), (deck, discard)
    record_property(f"draw_{amount}", {"positions": len(cases)})
