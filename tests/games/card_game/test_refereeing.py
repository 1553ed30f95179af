"""CG-FIX-1 to CG-FIX-3: mending a position by hand."""

import pytest

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game.content import effects as fx
from tests.games.card_game.helpers import Play, enemy, flip, hero, hits, position

FOE_BEATEN = fx.Defeated(enemies=("foe",))


def fix(play, *changes):
    step = gowrules.History(play.state).adjust(*changes).transitions[0]
    assert gowrules.violations(step.state) == ()
    assert gowrules.from_json(gowrules.to_json(step.state), cg.State) == step.state
    play.state = step.state
    return [gowrules.describe(event, step.state) for event in step.events]


def refusal(play, *changes):
    with pytest.raises(gowrules.IllegalAction) as raised:
        gowrules.adjust(play.state, *changes)
    return raised.value.refusal


def test_a_heros_numbers_are_set():
    """CG-FIX-1."""
    play = position(hero(damage=5))
    lines = fix(
        play,
        cg.SetDamage("a", 2),
        cg.SetStat("rage", "a", 4),
        cg.SetStat("tokens", "a", 3),
        cg.SetModifier("hand_limit", "a", -2, "quest"),
        cg.SetModifier("hand_limit", "a", 1, "quest"),
        cg.SetStatus("moved", "a"),
        cg.SetCount("round", 3),
    )
    a = play["a"]
    assert (a.damage, a.rage, a.tokens, a.hand_limit) == (2, 4, 3, 8)
    assert (play.view.round, play.offers(cg.Move)) == (3, [])
    assert lines[0] == "By hand: the damage on A is set to 2."


@pytest.mark.parametrize(
    ("change", "rule", "message"),
    [
        (cg.SetDamage("a", 9), "CG-INV-4", "A's damage can be from 0 to 8, not 9."),
        (cg.SetDamage("c", 1), "CG-R-30", "C is carried, and takes no damage."),
        (cg.SetDamage("b", 7), "CG-INV-3", "B stands again, so place that figure"),
        (cg.SetStat("rage", "a", 5), "CG-INV-5", "A's rage can be from 0 to 4, not 5."),
        (cg.SetStatus("stunned", "top_1"), "CG-FIX-1", "Only a scene card that shows an enemy"),
        (cg.SetStatus("moved", "b"), "CG-FIX-1", "Only the hero whose hero step it is"),
        (cg.SetArmor("bottom_1", 0), "CG-ATTACK-10", "Foe (bottom 1) shows no armor."),
        (cg.PlaceFigure("b", 2), "CG-INV-3", "B is down."),
        (cg.PlaceFigure("a", 5), "CG-INV-2", "The column can be from 1 to 4, not 5."),
        (cg.PlaceFigure("a", 2, "back"), "CG-INV-2", "Nobody else is in that column"),
        (cg.SetCarrier("c", "b"), "CG-R-30", "B is not on foot"),
        (cg.SetTurn("b"), "CG-INV-7", "the display holds 1 card."),
        (cg.MoveCard("x", "upgrade_deck", "display"), "CG-INV-7", "the display holds 0 cards."),
        (cg.MoveCard("melee", "a_discard", "a_hand"), "CG-FIX-1", "Melee is not in A's discard"),
        (cg.MoveCard("stun", "supply", "a_hand"), "CG-INV-6", "Stun never goes to A's hand."),
        (cg.MoveCard("poison", "supply", "c_top"), "CG-H-4", "Poison never goes to C's deck"),
        (cg.MoveCard("melee", "a_hand", "supply"), "CG-UPGRADE-4", "never goes to the supply."),
        (cg.MoveCard("melee", "a_hand", "upgrade_deck"), "CG-SETUP-8", "to the upgrade deck."),
    ],
)
def test_a_refusal_names_its_cause(change, rule, message):
    team = hero(1, "melee"), hero(2, damage=8), hero(None, carrier="a")
    refused = refusal(position(*team, bottom_1=enemy()), change)
    assert refused.rule == rule
    assert message in refused.message


def test_damage_knocks_a_hero_down_and_less_stands_them_up():
    """CG-FIX-2, CG-DEFEND-5, CG-HERO-5."""
    play = position(hero(1, back=True), hero(1))
    fix(play, cg.SetDamage("b", 8))
    assert (play["b"].down, play.places) == (True, {"a": (1, "front"), "b": None})
    fix(play, cg.SetDamage("b", 7), cg.PlaceFigure("b", 1))
    assert (play["b"].down, play.places) == (False, {"a": (1, "back"), "b": (1, "front")})


def test_standees_trade_places_in_a_full_column():
    play = position(hero(1), hero(2), hero(2, back=True))
    fix(play, cg.PlaceFigure("a", 2, cg.Slot.BACK))
    assert play.places == {"a": (2, "back"), "b": (2, "front"), "c": (1, "front")}
    fix(play, cg.PlaceFigure("a", 2))
    assert play.places == {"a": (2, "front"), "b": (2, "back"), "c": (1, "front")}


def test_damage_defeats_an_enemy_and_fires_its_flip():
    """CG-FIX-2, CG-FLIP-5."""
    play = position(hero(), bottom_1=enemy(6, flips=flip("defeat", "top_2")))
    fix(play, cg.SetDamage("bottom_1", 5), cg.SetStatus("stunned", "bottom_1"))
    assert play["bottom_1"].tokens == cg.Tokens(damage=5, stunned=True)
    fix(play, cg.SetDamage("bottom_1", 6))
    assert (play.view.defeated, play["top_2"].side) == (("foe",), "back")
    fix(play, cg.SetDamage("bottom_1", 1), cg.SetStatus("defeated", "foe", False))
    fix(play, cg.SetSide("top_2", "front"))
    assert (play.view.defeated, play["bottom_1"].tokens.dead) == ((), False)
    assert play["top_2"].side == "front"


def test_the_last_armor_to_break_fires_its_flip():
    """CG-FLIP-7."""
    play = position(hero(), bottom_1=enemy(armor=(2, 3), flips=flip("armor", "top_2")))
    fix(play, cg.SetArmor("bottom_1", 1))
    assert (play["bottom_1"].intact, play["top_2"].side) == ((0,), "front")
    fix(play, cg.SetArmor("bottom_1", 0))
    assert play["top_2"].side == "back"


@pytest.mark.parametrize(
    "change", [cg.SetStatus("defeated", "bottom_1"), cg.SetStatus("won", "q1")]
)
def test_a_quest_is_won(change):
    """CG-FIX-2, CG-QUEST-1."""
    play = position(hero(), bottom_1=enemy(), win=FOE_BEATEN)
    fix(play, change)
    assert (play.view.won, play.asks[0]) == (("q1",), "quest")
    assert refusal(play, cg.SetStat("rage", "a", 1)).code == "between_quests"


def test_a_round_that_meets_the_loss_condition_loses_and_an_earlier_one_reopens():
    """CG-END-3, CG-FIX-3."""
    play = position(hero(), loss=fx.RoundReached(round=5))
    fix(play, cg.SetCount("round", 5))
    assert play.state.outcome.reason == "quest_lost"
    assert refusal(play, cg.SetCount("round", 6)).code == "game_over"
    fix(play, cg.SetCount("round", 4))
    assert (play.state.outcome, play.asks) == (None, ("turn", "a"))


def test_a_game_lost_in_a_scene_step_goes_on_with_the_next_turn():
    """CG-FIX-3."""
    play = position(hero(1, damage=7), hero(2, damage=8), bottom_1=enemy(6, hits(3, 1))).end("x")
    assert play.state.outcome.reason == "all_down"
    fix(play, cg.SetDamage("b", 4), cg.PlaceFigure("b", 3))
    assert (play.asks, play.view.display, play["a"].down) == (("turn", "b"), ("x",), True)


def test_a_won_game_goes_on_once_the_boss_stands_again():
    play = position(hero(), bottom_1=enemy(), win=FOE_BEATEN, won=("q1", "q2"))
    fix(play, cg.SetDamage("bottom_1", 6))
    assert play.state.outcome.winners == ("a",)
    fix(play, cg.SetDamage("bottom_1", 5), cg.SetStatus("defeated", "bottom_1", False))
    assert (play.state.outcome, play.view.won) == (None, ("q1", "q2"))


def test_cards_move_and_the_turn_goes_with_the_display():
    play = position(hero(1, "melee", top="1"), hero(2))
    fix(
        play,
        cg.MoveCard("melee", "a_hand", "a_discard"),
        cg.MoveCard("1", "a_deck", "a_hand"),
        cg.MoveCard("poison", "supply", "b_top"),
        cg.MoveCard("y", "upgrade_deck", "display"),
        cg.SetTurn("a", leader="b"),
    )
    assert (play["a"].hand, play["a"].discard, play["b"].top) == (("1",), ("melee",), ("poison",))
    assert (play.view.leader, play.view.display, play.asks) == ("b", ("y",), ("turn", "a"))
    assert play.end("z z").asks == ("upgrade", "b")


def test_while_a_set_is_built_only_numbers_with_no_consequences_are_set():
    """CG-FIX-1."""
    play = position(hero(1, "melee2 1"), bottom_1=enemy()).play("melee2")
    for change in cg.PlaceFigure("a", 2), cg.SetDamage("a", 8), cg.SetDamage("bottom_1", 6):
        assert refusal(play, change).code == "action_under_way"
    fix(play, cg.SetDamage("bottom_1", 2))
    assert len(play.view.draft) == 1


def test_no_refusal_tells_what_is_on_an_unseen_side():
    """CG-R-28."""
    front = enemy()
    games = [position(hero(), bottom_1=(front, back)) for back in (None, enemy(id="lurker"))]
    first, second = (refusal(it, cg.SetStatus("defeated", "lurker")) for it in games)
    assert first == second
    for play in games:
        assert (
            gowrules.History(play.state)
            .adjust(cg.SetSide("bottom_1", "back"))
            .transitions[0]
            .revealed
        )


def test_placement_comes_before_damage():
    play = Play(cg.new_game(seed=1))
    assert refusal(play, cg.SetDamage("kratos", 1)).code == "between_quests"
    assert refusal(play, cg.PlaceFigure("kratos", 1)).code == "not_placed"
