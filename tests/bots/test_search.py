import pickle
from functools import partial

import pytest
from attrs import evolve

import gowrules
from gowrules import SetupError, decision, games, reseed, simulate, step
from gowrules.bots import BOTS, GreedyBot, RandomBot, SearchBot, lookahead
from gowrules.games import board_game, card_game, gog
from gowrules.games.card_game.kit.bot import evaluate
from tests.kernel import pig


@pytest.fixture
def stepped(monkeypatch):
    """Every state that the search takes a step from."""
    states = []

    def spy(state, action):
        states.append(state)
        return step(state, action)

    monkeypatch.setattr(lookahead, "step", spy)
    return states


def first(state, wanted):
    bot = GreedyBot(0)
    while not wanted(state, decision(state)):
        state = step(state, bot(state))
    return state


def a_turn(**setup):
    return first(gowrules.new_game(seed=1, **setup), lambda _, asked: asked.kind == "turn")


def thoughts(state, stepped):
    stepped.clear()
    action = SearchBot(1, steps=200)(state)
    assert len(stepped) > 20
    return action, list(stepped)


def test_it_cannot_see_the_real_seed(stepped):
    state = a_turn()
    futures = [thoughts(reseed(state, seed), stepped) for seed in (1, 2, None)]
    assert futures[0] == futures[1] == futures[2]


def test_it_cannot_see_a_rivals_treasure(stepped):
    state = first(gog.new_game(seed=1), lambda it, asked: (asked.kind, it.active) == ("die", "red"))
    red, blue = state.seats

    def holding(card):
        deck = list(state.treasure_deck)
        deck.remove(card)
        hand = tuple(sorted((*blue.treasures, card)))
        return evolve(state, seats=(red, evolve(blue, treasures=hand)), treasure_deck=tuple(deck))

    one, other = holding(state.treasure_deck[0]), holding(state.treasure_deck[-1])
    assert one != other and thoughts(one, stepped) == thoughts(other, stepped)


def test_it_cannot_see_a_partners_closed_hand(stepped):
    state = a_turn(options={"open_hands": False})
    one, other = (reseed(state, seed, player=decision(state).players[0]) for seed in (1, 2))
    assert one.heroes != other.heroes and thoughts(one, stepped) == thoughts(other, stepped)


@pytest.mark.parametrize("steps", [1, 7, 300])
def test_it_keeps_to_its_steps(stepped, steps):
    state = a_turn()
    assert SearchBot(1, steps=steps)(state) in gowrules.legal_actions(state)
    assert 0 < len(stepped) <= steps


def test_it_keeps_to_its_seconds(stepped, monkeypatch):
    state = a_turn()
    monkeypatch.setattr(lookahead.time, "monotonic", lambda: len(stepped) / 10)
    SearchBot(1, steps=10**9, seconds=2.05)(state)
    assert len(stepped) == 21


def test_routine_ties_and_lone_options_cost_nothing(stepped):
    tie = first(a_turn(), lambda _, asked: asked.suggested is not None)
    assert SearchBot(1)(tie) == decision(tie).suggested
    assert SearchBot(1)(pig.new_game(seed=1)) == pig.Roll()
    assert not stepped


def test_the_tree_finds_a_line_that_random_play_rarely_does():
    # Every roll is a 2, and Bob wins if he gets a turn. Ann must roll five more times and hold.
    start = evolve(pig.new_game(seed=1), content=pig.Content(goal=12, faces=(2,)), scores=(0, 10))
    state = step(start, pig.Roll())
    search, root = lookahead.Lookahead(state, "ann", 10**6, None), lookahead.Node()
    worths = [search.simulate(root, pig.Roll(), world) for world in range(500)]
    assert sum(worths[-100:]) > 80  # Random play wins 1 in 16.
    assert SearchBot(3, steps=1)(state) == pig.Hold()
    assert SearchBot(3, steps=30_000)(state) == pig.Roll()


@pytest.mark.parametrize("manual_chance", [False, True])
@pytest.mark.parametrize("name", games.NAMES)
def test_it_plays_every_game(name, manual_chance):
    seed = None if manual_chance else 1
    state = games.package_named(name).new_game(seed=seed, manual_chance=manual_chance)
    bot, other = SearchBot(1, steps=40), RandomBot(1)
    for count in range(120):
        if state.outcome is None:
            # The last player who may answer, so that it is not always the first decision.
            able = [it for it in state.players if decision(state, player=it)]
            player = able[-1] if able else None
            state = step(state, (other if count % 8 else bot)(state, player=player), player=player)


def test_a_pickled_bot_plays_on_as_the_original(stepped):
    bot, state = SearchBot(1, steps=50), a_turn()
    bot(state)
    plays = []
    for one in (pickle.loads(pickle.dumps(bot)), bot):
        stepped.clear()
        plays.append((one(state), list(stepped)))
    assert plays[0] == plays[1]


def test_it_wins_games_that_the_greedy_bot_loses():
    run = partial(
        simulate, partial(gowrules.new_game, scenario=board_game.scenarios()[-1]), games=4
    )
    assert run(bot=partial(SearchBot, steps=250)).overall.wins > run().overall.wins


def test_a_card_game_team_stands_better_unhurt_and_further_on():
    start = first(card_game.new_game(seed=1), lambda _, asked: asked.kind == "turn")
    hurt = evolve(start, heroes=tuple(evolve(hero, damage=3) for hero in start.heroes))
    struck = evolve(start, tokens=tuple(evolve(it, damage=1) for it in start.tokens))
    further = evolve(start, won=(start.quest,))
    worths = [evaluate(it, "kratos") for it in (hurt, start, struck, further)]
    assert 0 < worths[0] < worths[1] < worths[2] < worths[3] < 1


def test_a_function_of_a_state_gives_a_hint():
    plan = gowrules.bots.hint(
        lambda now: gowrules.legal_actions(now)[-1], gowrules.new_game(seed=1)
    )
    assert plan.label == "Atreus draws first"


def test_it_gives_the_hints():
    assert list(BOTS.values())[-1] is SearchBot


@pytest.mark.parametrize("budget", [{"steps": 0}, {"steps": 1.5}, {"seconds": 0}, {"seconds": "1"}])
def test_bad_budgets(budget):
    with pytest.raises(SetupError, match=next(iter(budget))):
        SearchBot(1, **budget)
