"""What a look at a deck, a cost or a moved card tells the players, and what it does not."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest
from attrs import evolve

import gowrules
from gowrules.games import board_game as bg
from gowrules.games.board_game.figures import Seen
from tests.games.board_game.helpers import ATREUS, KRATOS, hero, playing

CLOSED = {"open_hands": False}
DISCARD_RED = '{ type = "move_cards", colour = "red", who = "%s" }'


def casting(effect, kratos, atreus, **more):
    text = f"cards.X.special = [{effect}]"
    play = playing(text, hero(hand=f"X {kratos}"), hero(hand=atreus), options=CLOSED, **more)
    done = gowrules.trace(play.state, bg.Special(card="X"))
    play.do("Special X")
    return play, done


def paying(who):
    return f'{{ type = "pay", cost = [{DISCARD_RED % who}], then = [{{ type = "guard" }}] }}'


def shown(done, player):
    return gowrules.view(done.state, player), done.events_for(player)


@pytest.mark.parametrize("effect", [paying("self"), '{ type = "move_cards" }'])
@pytest.mark.parametrize("watcher", ["atreus", None])
def test_being_asked_tells_nothing_of_a_closed_hand(effect, watcher):
    """BG-R-33, BG-R-45."""
    first, *others = (casting(effect, hand, "Y1")[1] for hand in ("R1 B1", "B1 B1", "R1 R1"))
    assert [shown(it, watcher) for it in others] == [shown(first, watcher)] * 2


def test_a_cost_in_the_partners_closed_hand_is_put_to_the_partner():
    """BG-R-33, BG-R-45."""
    (able, one), (unable, other) = (casting(paying("partner"), "", it) for it in ("R1", "B1"))
    assert shown(one, "kratos") == shown(other, "kratos")
    able.asks("branch", ATREUS)
    assert (len(able.offers), unable.decision.actions) == (2, (bg.Choose(effects=()),))
    able.do([able.decision.actions[0], bg.PickCard(card="R1")])
    assert (able.kratos.guard, able.atreus.hand) == (1, ())


@pytest.mark.parametrize(("answers", "guard"), [((0, 0), 1), ((0, 1), 0), ((1,), 0)])
def test_a_cost_in_both_closed_hands_needs_both_to_agree(answers, guard):
    """BG-R-45."""
    play, _ = casting(paying("all"), "R1", "R1")
    for answer, asked in zip(answers, (KRATOS, ATREUS), strict=False):
        play.asks("branch", asked)
        play.do([play.decision.actions[answer]])
    play.do("PickCard R1," * 2 * guard)
    assert (play.kratos.guard, len(play.kratos.hand + play.atreus.hand)) == (guard, 2 - 2 * guard)


def test_agreeing_to_ones_own_cost_is_part_of_the_gesture():
    """BG-R-45: to pay with the red card, or not to pay."""
    play = playing(f"cards.X.special = [{paying('self')}]", hero(hand="X R1"), options=CLOSED)
    ways = [it.actions for it in gowrules.plans(play.state) if bg.Special(card="X") in it.actions]
    assert sorted(len(it[1].effects) for it in ways) == [0, 2]


def test_a_scenarios_own_card_is_never_dealt_again_into_the_upgraded_deck():
    """BG-R-44, BG-INV-6."""
    text = """cards.relic = { name = "Relic", scenario = "trial", starting = false }
    cards.X.special = [{ type = "move_cards", out_of = "aside", into = "partner" }]"""
    play = playing(text, hero(hand="X"), options=CLOSED, endless=True)
    play.do("Special X")
    assert play.atreus.hand == ("relic",)
    for seed in range(20):
        assert "relic" not in gowrules.reseed(play.state, seed, player="kratos").upgraded


def looking(amount, **more):
    """The Boss has just arrived, and Kratos holds two Special cards that look at Behavior cards."""
    look = f'{{ type = "peek", amount = {amount}, places = ["top", "bottom"] }}'
    text = f"""cards.X.special = [{look}]
    cards.Y1.special = [{{ type = "complete_quest", quest = "rite" }}]
    bosses.troll.battlecry = []"""
    play = playing(text, hero(hand="Y1 X X"), hero("z4", passed=True), **more)
    play.do("Special Y1, Special X")
    return play


def test_the_odds_after_a_look_are_those_of_a_real_deck_that_is_short():
    """BG-R-26, BG-R-47: every removal, and every order of the top cards, is counted out."""
    play = looking(3)
    owners = ("trial", "raider", "wolf", "troll")
    cards = [it for it in play.content.behaviors if it.owner in owners for _ in range(it.copies)]
    of_kind = [[at for at, it in enumerate(cards) if it.owner == kind] for kind in owners[1:3]]
    tops = [
        top
        for gone in product(*of_kind)
        for top in permutations([it.id for at, it in enumerate(cards) if at not in gone], 3)
    ]

    def follow(state, drawn):
        asked, at = gowrules.decision(state), len(drawn)
        nexts = Counter(top[at] for top in tops if top[:at] == drawn)
        odds = {it.card: odds for it, odds in zip(asked.actions, asked.probabilities, strict=True)}
        assert odds == {card: Fraction(count, nexts.total()) for card, count in nexts.items()}
        for card in nexts if at < 2 else ():
            follow(gowrules.step(state, bg.Draw(card=card)), (*drawn, card))

    assert play.behaviors.short == ("raider", "wolf")
    follow(play.state, ())


def put_all(play, place):
    while play.decision.kind in ("draw_seen", "put_back"):
        play.do([next(it for it in play.decision.actions if getattr(it, "place", place) == place)])


def test_a_card_put_under_a_short_deck_follows_the_last_that_is_really_there():
    """BG-R-26, BG-R-47."""
    play = looking(99)
    size = play.behaviors.deck_size
    put_all(play, "bottom")
    under = play.behaviors.seen.bottom
    assert (len(under), len(play.behaviors.deck)) == (size, 2)
    play.do("Special X")
    for card in under:
        play.odds("draw_seen", "BG-R-47", **{card: 1})
        play.do(f"Draw {card}")
    assert play.decision.kind == "put_back"


def test_another_seed_leaves_a_seen_card_where_it_was_put():
    """BG-R-47."""
    play = looking(1)
    put_all(play, "top")
    (card,) = play.behaviors.seen.top
    for seed, player in product(range(5), (None, "kratos")):
        done = gowrules.trace(gowrules.reseed(play.state, seed, player=player), bg.Pass())
        assert next(it.card for it in done.events if isinstance(it, bg.BehaviorRevealed)) == card


def test_a_look_does_not_carry_the_decks_last_card_into_the_next_pass():
    """BG-R-47, BG-INV-17: else the card that raises Menace could be held back for ever."""
    play = looking(2)
    put_all(play, "top")
    cards = play.behaviors
    last, *drawn = cards.seen.top
    spent = evolve(cards, deck=(), short=(), discard=tuple(sorted((*cards.deck, *drawn))))
    play.state = evolve(play.state, behaviors=evolve(spent, seen=Seen(top=(last,))))
    play.do(f"Special X, Draw {last}")
    assert (play.decision.kind, play.told("Reshuffled")) == ("put_back", [])
