"""Stepping, refusing, chance and history, on Pig."""

import pickle
from collections import Counter
from fractions import Fraction

import attrs
import pytest

import gowrules
from gowrules import History, Refusal, decision, legal_actions, reseed, step, trace, why_not
from gowrules.kernel.questions import is_settled
from tests.kernel import pig
from tests.kernel.pig import Face, Hold, Roll


def played(*actions):
    state = pig.new_game(manual_chance=True)
    for action in actions:
        state = step(state, action)
    return state


WIN = (*(Roll(), Face(pips=3)) * 4, Hold())


def test_a_turn_is_asked_even_with_one_option():
    assert decision(played()) == gowrules.Decision(
        kind="turn", players=("ann",), prompt="Roll or hold?", rule="PIG-1", actions=(Roll(),)
    )


def test_chance_lists_each_outcome_once_with_its_exact_probability():
    assert decision(played(Roll())) == gowrules.Decision(
        kind="roll",
        players=(),
        prompt="What came up?",
        rule="PIG-1",
        actions=(Face(pips=1), Face(pips=2), Face(pips=3)),
        probabilities=(Fraction(1, 4), Fraction(1, 2), Fraction(1, 4)),
    )


def test_a_trace_gives_events_and_says_whether_chance_came_out():
    asked = trace(played(), Roll())
    assert (asked.events, asked.revealed) == ((), False)
    rolled = trace(asked.state, Face(pips=2))
    assert (rolled.events, rolled.revealed) == ((pig.Rolled(pips=2, rule="PIG-1"),), True)
    assert rolled.events_for("bob") == rolled.events
    assert rolled.state.pot == 2


def test_a_seed_answers_chance_and_the_same_outcome_replays_by_hand():
    seeded = trace(pig.new_game(seed=5), Roll())
    assert seeded.revealed is True
    assert reseed(seeded.state, None) == played(Roll(), *seeded._picked)


def test_seeds_follow_the_odds():
    waiting = played(Roll())
    pots = Counter(reseed(waiting, seed).pot for seed in range(2000))
    # Four standard deviations are 78 for a quarter, and 90 for a half.
    assert abs(pots[0] - 500) < 78 and abs(pots[2] - 1000) < 90 and abs(pots[3] - 500) < 78


def test_the_end_drops_what_was_queued():
    end = played(*WIN)
    assert end.outcome == gowrules.Outcome(winners=("ann",), reason="goal", rule="PIG-3")
    assert (end.agenda, legal_actions(end), decision(end)) == ((), (), None)


@pytest.mark.parametrize(
    ("before", "action", "player", "code", "rule", "message"),
    [
        ((), Hold(), None, "empty_pot", "PIG-2", "There is nothing to bank."),
        (
            (),
            Face(pips=1),
            "ann",
            "not_offered",
            "PIG-1",
            "That is not possible now. Roll or hold?",
        ),
        ((), Roll(), "bob", "not_your_decision", "PIG-1", "This decision is for ann, not bob."),
        ((), Hold(), "bob", "not_your_decision", "PIG-1", "This decision is for ann, not bob."),
        (
            (Roll(),),
            Face(pips=1),
            "ann",
            "not_your_decision",
            "PIG-1",
            "This decision is for chance, not ann.",
        ),
        (
            (),
            Roll(),
            "cy",
            "unknown_player",
            "PIG-1",
            "There is no player 'cy'. The players are: ann, bob.",
        ),
        ((), "roll", None, "not_an_action", "PIG-1", "'roll' is not an action of Pig."),
        (
            (Roll(),),
            Face(pips=True),
            None,
            "not_an_action",
            "PIG-1",
            "Face.pips must be of type int, not bool.",
        ),
        (WIN, Roll(), None, "game_over", "PIG-3", "The game is over."),
    ],
)
def test_refusals(before, action, player, code, rule, message):
    state, refusal = played(*before), Refusal(code=code, rule=rule, message=message)
    assert why_not(state, action, player=player) == refusal
    for advance in (step, trace):
        with pytest.raises(gowrules.IllegalAction) as refused:
            advance(state, action, player=player)
        assert pickle.loads(pickle.dumps(refused.value)).refusal == refusal
        assert str(refused.value) == f"{message} ({rule})"


@pytest.mark.parametrize(
    ("before", "action", "player", "details"),
    [
        ((), Face(pips=1), None, {"decision": "turn"}),
        ((), Roll(), "bob", {"players": ("ann",), "player": "bob"}),
        ((Roll(),), Face(pips=1), "ann", {"players": (), "player": "ann"}),
        ((), Roll(), "cy", {"given": "cy", "players": ("ann", "bob")}),
        ((), 7, None, {"given": "7", "game": "pig"}),
    ],
)
def test_a_refusal_has_what_it_mentions_as_details(before, action, player, details):
    assert why_not(played(*before), action, player=player).details == details


def test_a_listed_action_is_still_refused_to_another_player():
    state = played()
    (listed,) = legal_actions(state)
    assert step(state, listed, player="ann") == played(Roll())
    with pytest.raises(gowrules.IllegalAction):
        step(state, listed, player="bob")


def test_a_player_is_shown_only_their_own_decisions():
    state = played()
    assert (legal_actions(state, player="ann"), legal_actions(state, player="bob")) == (
        (Roll(),),
        (),
    )
    assert (decision(state, player="ann"), decision(state, player="bob")) == (decision(state), None)
    views = [gowrules.view(state, player).decision for player in ("ann", "bob", None)]
    assert views == [decision(state), None, None]


@pytest.mark.parametrize(
    "ask",
    [
        lambda state: legal_actions(state, player="cy"),
        lambda state: decision(state, player="cy"),
        lambda state: gowrules.view(state, "cy"),
        lambda state: reseed(state, 1, player="cy"),
        lambda state: trace(state, Roll()).events_for("cy"),
    ],
)
def test_asking_about_a_stranger_is_an_error(ask):
    with pytest.raises(gowrules.SetupError, match="no player 'cy'"):
        ask(played())


@pytest.mark.parametrize(
    "use",
    [
        legal_actions,
        decision,
        History,
        gowrules.to_svg,
        gowrules.violations,
        lambda thing: step(thing, Roll()),
        lambda thing: trace(thing, Roll()),
        lambda thing: why_not(thing, Roll()),
        lambda thing: reseed(thing, 1),
        lambda thing: gowrules.view(thing, None),
        lambda thing: gowrules.describe(Roll(), thing),
    ],
)
def test_what_is_not_a_state_is_named(use):
    with pytest.raises(gowrules.SetupError, match=r"state.*, not History"):
        use(History(played()))


def test_a_view_cannot_be_played():
    with pytest.raises(gowrules.SetupError, match="Expected a game's state, not View"):
        legal_actions(gowrules.view(played(), "ann"))


def test_an_edited_state_lists_its_own_actions():
    assert legal_actions(attrs.evolve(played(), pot=4)) == (Roll(), Hold())


def test_text_and_pictures_come_from_a_spectators_view():
    state = played()
    seen = gowrules.view(state, None)
    assert str(state) == str(seen) == "Scores: (0, 0)"
    assert gowrules.to_svg(state) == gowrules.to_svg(seen) == "<svg>(0, 0)</svg>"
    assert state._repr_svg_() == seen._repr_svg_() == "<svg>(0, 0)</svg>"
    assert gowrules.describe(Roll(), seen) == "Roll"
    with pytest.raises(gowrules.SetupError, match="7 is not an action, event or card of Pig"):
        gowrules.describe(7, state)


def test_a_step_invariant_sees_the_events_of_the_step():
    before = played(Roll(), Face(pips=3))
    after = step(before, Hold())
    assert gowrules.violations(after, before) == ()
    forged = attrs.evolve(after, scores=(9, 0))
    assert gowrules.violations(forged) == ()
    assert gowrules.violations(forged, before) == (
        gowrules.Violation(rule="PIG-INV-2", message="Scores change only by banking."),
    )


@pytest.mark.parametrize(
    "changes",
    [
        {"agenda": ()},
        {"agenda": (pig.Bank(0),)},
        {"agenda": (pig.RollDie(0),), "rng": 1},
        {"outcome": gowrules.Outcome(winners=(), reason="goal", rule="PIG-3")},
    ],
)
def test_a_state_that_waits_on_nobody_is_not_settled(changes):
    assert is_settled(played()) and is_settled(played(Roll())) and is_settled(played(*WIN))
    assert not is_settled(attrs.evolve(played(), **changes))


def test_undo_and_redo():
    start = History(played())
    asked = start.play(Roll(), player="ann")
    assert (asked.start, asked.actions, asked.state) == (played(), (Roll(),), played(Roll()))
    assert (start.can_undo, asked.can_undo, asked.can_redo) == (False, True, False)
    undone = asked.undo()
    assert (undone.state, undone.actions, undone.undone) == (played(), (), (Roll(),))
    assert undone.can_redo and undone.redo() == asked
    assert repr(asked) == "<History of Pig, 1 action>"
    with pytest.raises(gowrules.IllegalAction):
        start.play(Roll(), player="bob")


def test_undo_stops_at_a_roll_unless_forced_and_playing_forgets_the_redo():
    mistyped = History(played()).play(Roll()).play(Face(pips=1))
    assert not mistyped.can_undo
    with pytest.raises(gowrules.HistoryError, match="needs force"):
        mistyped.undo()
    assert mistyped.transitions == (trace(played(), Roll()), trace(played(Roll()), Face(pips=1)))
    assert mistyped.undo(force=True).undo().redo().redo() == mistyped
    mended = mistyped.undo(force=True).play(Face(pips=3))
    assert (mended.state.pot, mended.can_redo) == (3, False)


def test_an_empty_history_has_nothing_to_undo_or_redo():
    with pytest.raises(gowrules.HistoryError, match="nothing to undo"):
        History(played()).undo(force=True)
    with pytest.raises(gowrules.HistoryError, match="nothing to redo"):
        History(played()).redo()


def test_every_error_is_a_gowrules_error():
    public = [getattr(gowrules, name) for name in gowrules.__all__]
    errors = [one for one in public if isinstance(one, type) and issubclass(one, Exception)]
    assert len(errors) == 7
    assert all(issubclass(error, gowrules.GowrulesError) for error in errors)
