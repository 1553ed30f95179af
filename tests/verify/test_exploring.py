"""`gowrules.testing.explore`, against answers worked out by hand."""

import pickle
import subprocess
import sys
from fractions import Fraction

import pytest
from attrs import evolve

from gowrules import History, SetupError, decision, from_json, step, to_json
from gowrules.games import board_game, fateforge, gog
from gowrules.games.card_game.content import effects as fx
from gowrules.testing import BossSpec, Exploration, HeroSpec, explore, position
from properties.explore.scenarios import small_pack
from tests.games.card_game import helpers as cards
from tests.games.checked import play
from tests.games.fateforge import helpers as scenes
from tests.games.godtear import helpers as campaigns
from tests.games.gog import helpers as wars
from tests.kernel import pig
from tests.kernel.pig import Face, Hold, Roll


def unfinished(visited):
    return Exploration(counterexample=None, complete=False, win_chance=None, visited=visited)


@pytest.fixture
def short_pig(monkeypatch):
    """Pig with a coin for a die, in which a winning pot must be banked, so that it is finite."""
    options = pig.TakingTurn.options

    def capped(self, table, task):
        wins = table.scores[task.seat] + table.pot >= table.content.goal
        return (Hold(),) if wins else options(self, table, task)

    monkeypatch.setattr(pig.TakingTurn, "options", capped)
    return lambda goal, faces=(1, 2): evolve(
        pig.new_game(seed=1), content=pig.Content(goal=goal, faces=faces)
    )


def test_the_counterexample_is_a_shortest_one():
    found = explore(pig.new_game(manual_chance=True), lambda state: state.scores[1] < 3)
    way = (Roll(), Face(pips=1), Roll(), Face(pips=3), Hold())
    assert (found.counterexample.actions, found.complete, found.win_chance) == (way, False, None)


def test_a_claim_that_is_false_at_the_start_needs_no_action():
    start = pig.new_game(manual_chance=True)
    found = explore(start, lambda state: state.pot > 0, limit=1)
    assert (found.counterexample, found.visited) == (History(start), 1)


def test_odds_are_exact_where_play_goes_round(short_pig):
    """The first 2 wins: p = 1/2 + (1 - p)/2."""
    chances = [explore(short_pig(2), player=it).win_chance for it in ("ann", "bob", None)]
    assert chances == [Fraction(2, 3), Fraction(1, 3), 1]


def test_a_rival_plays_their_best(short_pig):
    """To 4, it is best to roll on a pot of 2, so a turn wins 1 in 4: p = 1/4 + 3(1 - p)/4."""
    assert explore(short_pig(4), player="ann").win_chance == Fraction(4, 7)


def test_play_that_never_ends_is_no_win(short_pig):
    found = explore(short_pig(2, faces=(1,)))
    assert found == Exploration(counterexample=None, complete=True, win_chance=0, visited=4)


def test_the_limit_counts_states_and_may_be_met_exactly(short_pig):
    """Each player may be about to roll, rolling, about to bank, or the winner."""
    judged = []
    assert explore(short_pig(2), lambda it: not judged.append(it), limit=7) == unfinished(7)
    assert len(set(judged)) == len(judged) == 7
    found = explore(short_pig(2), limit=8)
    assert (found.complete, found.visited) == (True, 8)


def test_an_error_in_the_claim_is_passed_on_with_the_way_there():
    with pytest.raises(ZeroDivisionError) as caught:
        explore(pig.new_game(seed=1), lambda state: 1 / (3 - state.pot) > 0)
    assert caught.value.__notes__ == ["The claim raised this after: [Roll(), Face(pips=3)]"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *(({"limit": it}, "limit= takes a whole") for it in (0, -1, 1e5, True, None, "9")),
        ({"claim": True}, "claim must be a function of a state, not bool"),
        ({"player": "cat"}, "The players are: ann, bob"),
        ({"state": History(pig.new_game(seed=1))}, "Expected a game's state, not History"),
    ],
)
def test_a_bad_argument_is_refused(arguments, message):
    with pytest.raises(SetupError, match=message):
        explore(**{"state": pig.new_game(seed=1)} | arguments)


def last_draw():
    """Kratos draws 2 of 4 cards, and needs the one blue before Menace reaches its end."""
    pack = small_pack("solo")
    copies = tuple(evolve(card, copies=4 if card.id == "red" else 1) for card in pack.cards)
    return position(
        kratos=HeroSpec(wounds=2),
        boss=BossSpec("downed", slots=["red"]),
        menace=14,
        quests={"loot": 1},
        tokens=[],
        start="hero_phase",
        solo=True,
        pack=evolve(pack, cards=copies),
    )


def test_the_board_games_odds():
    """BG-R-27, BG-END-4."""
    assert explore(last_draw()).win_chance == Fraction(1, 2)


def test_teammates_help():
    """BG-END-1: Kratos wins by the last card of a Finishing Move that only Atreus can make."""
    pack = small_pack("coop")
    state = position(
        kratos=HeroSpec(passed=True),
        atreus=HeroSpec(hand=["red", "blue"]),
        boss=BossSpec("downed"),
        quests={"hunt": 1},
        start="atreus",
        menace=14,
        pack=pack,
    )
    assert explore(state, player="kratos").win_chance == 1


def test_a_seed_is_ignored_and_the_counterexample_saves_and_replays():
    seeded = position(start="kratos", solo=True, seed=1)
    found = explore(seeded, lambda state: state.menace == 0)
    assert found == explore(position(start="kratos", solo=True), lambda state: state.menace == 0)
    way = found.counterexample
    assert way.start.manual_chance and not seeded.manual_chance
    assert way.actions[0] == board_game.Pass() and way.state.menace == 2
    assert play(way.start, *way.actions) == way.state
    assert from_json(to_json(way), History) == way
    assert pickle.loads(pickle.dumps(found)) == found


def test_the_card_games_odds():
    """CG-ATTACK-4: the one attack, of strength 2, hurts on 0, 1 or 1 of the die's six faces."""
    game = cards.position(
        cards.hero(1, "melee2"),
        bottom_1=cards.enemy(1),
        won=("q1", "q2"),
        win=fx.Defeated(enemies=("foe",)),
        loss=fx.RoundReached(round=2),
        upgrades=1,
    )
    assert explore(game.state).win_chance == Fraction(1, 2)


def test_gogs_odds():
    """GOG-WIN-3, GOG-H-7: on the last turn blue has rolled 1, and is 6 steps from the corner."""
    army = (wars.soldier("blue", slot) for slot in ((0, 0), (0, 11), (11, 11), (11, 6)))
    walls = [(0, 1), (1, 0), (0, 10), (1, 11), (10, 11), (11, 10), *((10, it) for it in range(8))]
    state = wars.position(
        wars.soldier("red", (5, 5)),
        *army,
        land={"water": [*walls, (11, 7)]},
        options={"round_limit": 1},
    )
    state = wars.idle(state)
    while decision(state).kind != "roll":
        state = play(state, wars.END)
    state = play(state, gog.Roll(pips=1))
    assert explore(state, player="blue").win_chance == Fraction(1, 3)


def last_battle():
    """Ann, with 3 wins, meets Cat, with 2. The die is a coin, and the others have finished."""
    campaign = campaigns.started(4, die=(0, 1))
    for winners in (("Ann", "Cat"), ("Ann", "Bob"), ("Ann", "Cat")):
        campaign.finish_round(*winners)
    campaign.result("Bob", "Dan").roll("Bob", 0, 0, 0).roll("Dan", 0, 0)
    while (asked := decision(campaign.state)).kind == "spend":
        campaign.do(asked.actions[-1])
    return campaign


def test_godtears_odds_with_several_decisions_open():
    """GT-R-11, GT-TEAR-3: Ann, who lost, needs as much from 2 coins as Cat gets from 3.

    With one reroll each, Ann has 0, 1 or 2 in 1, 3 and 4 eighths. Cat has at most as many in 1, 5
    and 11 sixteenths.
    """
    chance = Fraction(1 * 1 + 3 * 5 + 4 * 11, 8 * 16)
    level = last_battle().result("Cat", "Ann", (1, 1))
    assert explore(level.state, player="Ann").win_chance == chance


def test_a_search_through_a_form_is_not_complete_though_it_runs_out(monkeypatch):
    """GT-GAME-6: only some of the results that may be entered are listed."""
    monkeypatch.setattr("gowrules.games.godtear.chapters.battle._EXAMPLE_TURNS", [(0, 0)])
    found = explore(last_battle().state, limit=20_000)
    assert found == unfinished(found.visited) and 1 < found.visited < 20_000


def test_fateforge_gives_a_counterexample_and_no_proof():
    """FF-R-6: a failed mandatory scene may be given up."""
    failed = step(scenes.arena(drover="a", mandatory=True), fateforge.EndScene(won=False))
    way = explore(failed, lambda state: state.outcome is None).counterexample
    assert way.actions == (fateforge.GiveUp(),)
    assert explore(failed, limit=50) == unfinished(50)


def test_a_finished_game_is_its_only_state():
    """GOG-WIN-5."""
    over = play(wars.buying(red=wars.holding(gold=5, scrolls=4)), gog.BuyScroll())
    found = explore(over, lambda state: True, player="red")
    assert found == Exploration(counterexample=None, complete=True, win_chance=1, visited=1)
    assert explore(over, player="blue").win_chance == 0
    assert explore(over, lambda state: state.outcome is None).counterexample == History(over)


def test_the_search_loads_on_first_use_and_needs_no_extra():
    program = """
import sys
sys.modules["hypothesis"] = sys.modules["crosshair"] = None
import gowrules.testing as testing
assert not [name for name in sys.modules if "gowrules.verify" in name or "exploring" in name]
print(testing.explore(testing.position(), limit=3).visited)
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stdout == "3\n", ran.stderr
