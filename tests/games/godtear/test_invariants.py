import random

import pytest
from attrs import evolve

import gowrules
from gowrules.games import godtear as gt
from gowrules.games.godtear import secrecy
from gowrules.kernel.shapes import members
from gowrules.verify.inventing import Guesser
from tests.games.checked import broken
from tests.games.godtear.helpers import FOUR, spending, started


def warband(aspect, level, first="alder"):
    rest = (gt.Member(champion="birch"), gt.Member(champion="cedar"))
    return (gt.Member(champion=first, aspect=aspect, level=level), *rest)


def result(**changes):
    return (evolve(gt.Result(card="410a", opponent="Bob", won=True, turns=0), **changes),)


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"stock": 9}, "GT-INV-1"),
        ({"stock": -1, "paid": 3}, "GT-INV-1"),
        ({"dice": (1, -1)}, "GT-INV-1"),
        ({"warband": warband("haste", 1)}, "GT-INV-2"),
        ({"warband": warband("might", 4)}, "GT-INV-2"),
        ({"warband": warband(None, 1)}, "GT-INV-2"),
        ({"warband": warband("might", 0)}, "GT-INV-2"),
        ({"warband": warband(None, 0)[:2]}, "GT-INV-3"),
        ({"warband": warband(None, 0, "birch")}, "GT-INV-3"),
        ({"dismissed": ("alder",)}, "GT-INV-3"),
        ({"card": "410b"}, "GT-INV-4"),
        ({"card": "610a"}, "GT-INV-4"),
        ({"results": result(won=False)}, "GT-INV-5"),
        ({"rerolls_used": 1}, "GT-INV-6"),
        ({"results": result(harvest=7)}, "GT-INV-6"),
    ],
)
def test_each_invariant_notices_a_broken_state(changes, rule):
    """GT-INV-1, GT-INV-2, GT-INV-3, GT-INV-4, GT-INV-5, GT-INV-6."""
    assert broken(spending(2).result("Cat", "Dan").edit("Ann", **changes).state) == {rule}


@pytest.mark.parametrize(
    ("after", "rule"),
    [
        (warband(None, 0), "GT-INV-2"),
        (warband("guile", 1), "GT-INV-2"),
        (warband("might", 3), "GT-INV-2"),
        (warband(None, 0, "oak"), "GT-INV-3"),
    ],
)
def test_a_broken_step_is_noticed(after, rule):
    """GT-INV-2, GT-INV-3."""
    campaign = spending(2, (1, 0, 0))
    before = campaign.state
    assert broken(campaign.edit("Ann", warband=after).state, before) == {rule}


def test_a_recruit_or_a_new_player_cannot_bring_an_upgrade():
    """GT-INV-2."""
    campaign, veteran = started(), warband("might", 1, "oak")[0]
    before = campaign.state
    recruited = campaign.edit("Ann", warband=(*warband(None, 0), veteran)).state
    assert broken(recruited, before) == {"GT-INV-2"}
    empty = gt.new_game(seed=1)
    for brought, rules in ((warband("might", 1), {"GT-INV-2"}), (warband(None, 0), set())):
        joined = evolve(empty, entrants=(gt.Entrant(name="Ann", warband=brought),))
        assert broken(joined, empty) == rules


def test_a_rivals_champion_does_not_excuse_a_lost_level():
    """GT-INV-2."""
    campaign = started().edit("Ann", warband=warband("might", 1))
    before = campaign.edit("Bob", warband=warband(None, 0)).state
    assert broken(campaign.edit("Ann", warband=warband(None, 0)).state, before) == {"GT-INV-2"}


def test_an_early_end_and_a_dead_end_are_noticed():
    """GT-INV-7, GT-INV-9."""
    state = started().state
    outcome = gowrules.Outcome(winners=(), reason="standings", rule="GT-R-11")
    assert broken(evolve(state, outcome=outcome, agenda=())) == {"GT-INV-7"}
    assert broken(evolve(state, agenda=())) == {"GT-INV-9"}


def test_a_leak_is_noticed(monkeypatch):
    """GT-INV-8."""
    state = started(warbands={"Bob": FOUR}).state
    monkeypatch.setattr(secrecy, "undisclosed", lambda table: ())
    assert broken(state) == {"GT-INV-8"}


def test_random_campaigns_keep_every_invariant_and_everything_is_described_and_saved():
    """GT-INV-9."""
    met = {}
    for run in range(8):
        rng, chance = random.Random(run), {"seed": run} if run % 2 else {"manual_chance": True}
        options = {"format": "long", "acts": [2, 1, 1, 1]} if run % 4 > 1 else {}
        state = gt.new_game(**chance, options=options)
        while state.outcome is None:
            action = rng.choice(gowrules.legal_actions(state))
            if rng.random() < 0.3 and not gowrules.why_not(
                state, it := Guesser(state, rng).entry()
            ):
                action = it
            after = gowrules.trace(state, action)
            assert gowrules.violations(after.state, state) == ()
            state = after.state
            met |= {type(thing): thing for thing in (action, *after.events)}
            if rng.random() < 0.01 or state.outcome or type(action) in (gt.Withdraw, gt.SetActs):
                seen = gowrules.view(state, rng.choice(state.players))
                assert gowrules.from_json(gowrules.to_json(state), gt.State) == state
                assert gowrules.from_json(gowrules.to_json(seen), gt.View) == seen
    assert set(met) == {*members(gt.Action), *members(gt.Event)}
    content = state.content
    things = [*met.values(), *content.card, *content.ending, *content.champion]
    assert len({gowrules.describe(thing, seen) for thing in things}) == len(things)
