"""The round, the refill, turns, and the deck."""

import gowrules
from gowrules.games.board_game.content import effects as fx
from tests.games.board_game.helpers import ATREUS, KRATOS, TEAM, a, action, cast, game, hero

QUIET_PHASE = "Draw calm, Draw sun, Draw calm, Draw sun"
FULL = "R1 R1 R1"


def test_each_player_may_discard_before_anyone_draws():
    """BG-HERO-2, BG-DECK-2, BG-R-7."""
    g = game(hero(hand="R1 R1 B1"), hero(hand="Y1"), start="hero_phase")
    g.asks("discard", KRATOS, "Done, Discard R1, Discard B1")
    g.refuses("Discard Y1", "not_in_hand", "BG-HERO-10")
    g.refuses("Pass", "not_offered", "BG-HERO-2")
    assert g.do("Discard R1") == ["CardMoved R1 hand discard kratos BG-HERO-2"]
    g.do("Discard B1")
    assert (g.kratos.hand, g.discard) == (("R1",), ("B1", "R1"))
    g.asks("discard", KRATOS, "Done, Discard R1", draft="Discard R1, Discard B1")
    assert g.do("Done") == []
    g.do("Discard Y1")
    g.asks("discard", ATREUS, "Done", draft="Discard Y1")
    g.do("Done")
    g.asks("refill_order", TEAM, "PickHero kratos, PickHero atreus")


def test_heroes_fill_up_in_the_order_picked_and_then_pick_who_acts():
    """BG-HERO-3, BG-HERO-4, BG-R-7."""
    g = game(hero(hand="R1 R1"), hero(hand="R1"), deck=["B1", "B1", "Y1", "X"], start="hero_phase")
    g.do("Done, Done, PickHero atreus")
    g.odds("draw_card", "BG-HERO-3", B1=2, Y1=1, X=1)
    assert g.do("Draw B1, Draw X, Draw Y1") == [
        "CardMoved B1 deck hand atreus BG-HERO-3",
        "CardMoved X deck hand atreus BG-HERO-3",
        "Refilled atreus BG-HERO-3",
        "CardMoved Y1 deck hand kratos BG-HERO-3",
        "Refilled kratos BG-HERO-3",
    ]
    assert (g.kratos.hand, g.atreus.hand) == (("R1", "R1", "Y1"), ("B1", "R1", "X"))
    assert g.deck == ("B1",)
    g.asks("first_hero", TEAM, "PickHero kratos, PickHero atreus")
    g.do("PickHero atreus")
    g.asks("turn", ATREUS)


def test_a_hand_over_the_limit_is_kept_and_draws_nothing():
    """BG-R-8: and with one Hero drawing, there is no order to pick."""
    g = game(hero(hand="R1 R1 R1 R1"), hero(hand="B1 B1"), start="hero_phase")
    assert g.do("Done, Done, Draw Y1") == [
        "CardMoved Y1 deck hand atreus BG-HERO-3",
        "Refilled atreus BG-HERO-3",
        "Refilled kratos BG-HERO-3",
    ]
    assert len(g.kratos.hand) == 4


def test_full_hands_leave_an_empty_deck_unshuffled():
    """BG-DECK-1: only a draw reshuffles."""
    g = game(hero(hand=FULL), hero(hand=FULL), deck=[], start="hero_phase")
    assert g.do("Done, Done") == ["Refilled kratos BG-HERO-3", "Refilled atreus BG-HERO-3"]


def test_an_empty_deck_is_replaced_by_the_discards_and_then_the_refill_stops_short():
    """BG-DECK-1, BG-R-6."""
    g = game(deck=["R1"], discard=["B1"], start="hero_phase")
    assert g.do("PickHero kratos, Draw R1, Draw B1") == [
        "CardMoved R1 deck hand kratos BG-HERO-3",
        "Reshuffled bonus 1 BG-DECK-1",
        "CardMoved B1 deck hand kratos BG-HERO-3",
        "Refilled kratos BG-HERO-3",
        "Refilled atreus BG-HERO-3",
    ]
    assert (g.kratos.hand, g.atreus.hand, g.deck, g.discard) == (("B1", "R1"), (), (), ())


def test_placed_cards_and_the_card_being_resolved_cannot_be_drawn():
    """BG-EX-16, BG-R-6, BG-R-9."""
    kratos = hero(placed={"blow": ["R1", "R1"]})
    g = cast([fx.DrawCards(amount=3)], kratos, deck=["B1"], discard=[])
    assert (g.resolving, g.discard) == (("X",), ())
    g.do("Draw B1")
    assert (g.kratos.hand, g.resolving, g.discard) == (("B1",), (), ("X",))
    g.asks("turn", ATREUS)


def test_a_turn_offers_every_kind_of_action_once():
    """BG-HERO-5, BG-HERO-10, BG-R-9, BG-R-11: an Enemy in the Zone bars nothing."""
    g = game(hero(hand="R1 R1 X", rage=3), None, a("z1"), tokens=["chest", "lever"])
    g.asks(
        "turn",
        KRATOS,
        "Move R1, Move X, Interact R1 chest, Interact X chest, Attack blow, Attack twin,"
        "Rage roar, Rage brace, Coop aid R1, Special X, Pass",
    )
    g.refuses("Move B1", "not_in_hand", "BG-HERO-10")
    g.refuses("Done", "not_offered", "BG-HERO-5")
    g.refuses("Pass", "not_your_decision", "BG-HERO-5", player="atreus")
    assert gowrules.why_not(g.state, action("Pass"), player="mimir").code == "unknown_player"
    assert gowrules.why_not(g.state, "pass").code == "not_an_action"


def test_heroes_alternate_until_one_passes():
    """BG-HERO-5, BG-HERO-6, BG-HERO-7, BG-HERO-8."""
    g = game(hero(hand=FULL), hero(hand="B1 B1"))
    g.do("Move R1, Done")
    g.asks("turn", ATREUS)
    g.do("Move B1, Done")
    g.asks("turn", KRATOS)
    assert g.do("Pass") == ["Passed kratos BG-HERO-6"]
    g.do("Move B1, Done")
    g.asks("turn", ATREUS, "Pass")
    assert g.do("Pass") == ["Passed atreus BG-HERO-6", "PhaseBegan 1 enemy BG-HERO-1"]
    assert g.phase == "enemy"


def test_a_new_round_follows_the_enemy_phase():
    """BG-HERO-1, BG-HERO-4, BG-HERO-9, BG-R-1: hands are kept, and Menace has not moved."""
    g = game(hero(hand=FULL), hero(hand="B1 B1 B1"))
    g.do(f"Pass, Pass, {QUIET_PHASE}")
    assert g.log[-1] == "PhaseBegan 2 hero BG-HERO-1"
    assert (g.round, g.phase, g.menace, g.kratos.hand) == (2, "hero", 0, ("R1", "R1", "R1"))
    assert [h.passed for h in g.heroes] == [False, False]
    g.do("Done, Done")
    g.asks("first_hero", TEAM, "PickHero kratos, PickHero atreus")


def test_placed_cards_are_discarded_as_the_hero_phase_ends():
    """BG-DECK-3, BG-R-2."""
    g = game(hero(passed=True), hero(placed={"bow": ["R1"], "cover": ["Y1"]}), start="atreus")
    assert g.do("Pass")[1:-1] == [
        "CardMoved R1 attack_card discard atreus bow BG-DECK-3",
        "CardMoved Y1 coop_slot discard atreus cover BG-DECK-3",
    ]
    assert (g.atreus.placed, g.discard) == ((), ("R1", "Y1"))


def test_the_enemy_phase_ends_with_a_second_sweep():
    """BG-DECK-4, BG-R-2: no effect places a card then, so this one is put there directly."""
    placed = game(hero(placed={"blow": ["R1"]}))
    placed.run(*game(start="enemy_phase").agenda)
    placed.do(QUIET_PHASE)
    assert placed.told("CardMoved") == ["CardMoved R1 attack_card discard kratos blow BG-DECK-4"]
