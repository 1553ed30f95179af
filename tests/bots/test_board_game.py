"""The board game's rules of thumb, and the built-in pack's balance under them."""

import pytest
from attrs import evolve

from gowrules import decision, legal_actions, reseed, step, violations
from gowrules.bots import RandomBot
from gowrules.formats.packs import builtin_pack, pack_from_toml
from gowrules.games import board_game as bg
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.board_game.kit.bot import evaluate, greedy_action

BOSSES = [boss.id for boss in builtin_pack("board_game", BoardGamePack).bosses]

# The token that completes the quest is locked by one that says nothing of the quest.
OTHER_PACK = """
game = "board_game"
extends = "builtin"
name = "A locked door"

[quests.open_up]
name = "Open up"

[behaviors.ticking]
name = "Ticking"
owner = "locked_door"
effects = [{ type = "raise_menace" }]

[scenarios.locked_door]
name = "The locked door"
number = 9
map = "wildwoods"
start = "home"
a_starts = ["den"]
b_starts = ["den"]
yellow_spawn = "den"
blue_spawn = "den"
boss_spawn = "den"
victory = "objective"
objective = ["open_up"]

[[scenarios.locked_door.tokens]]
id = "key"
name = "Key"
kind = "special"
zone = "ford"
pay = "blue"

[[scenarios.locked_door.tokens]]
id = "door"
name = "Door"
kind = "quest"
zone = "home"
requires = [{ type = "token_gone", token = "key" }]
effects = [{ type = "complete_quest", quest = "open_up" }]
"""


def greedy(state):
    return greedy_action(state, 0)


def positions(state, bot=greedy):
    """Every position of a game, the last included."""
    yield state
    while state.outcome is None:
        state = step(state, bot(state))
        yield state


def wins(state, bot=greedy):
    *_, last = positions(state, bot)
    return bool(last.outcome.winners)


def with_hero(state, seat, **changes):
    heroes = list(state.heroes)
    heroes[seat] = evolve(heroes[seat], **changes)
    return evolve(state, heroes=tuple(heroes))


def solo_turn(*, hand, zone="home", wounds=0, **changes):
    """Solo Kratos's first turn in the first Scenario, against Raiders and Wolves."""
    start = bg.new_game(seed=1, solo=True, monsters=("raiders", "wolves"), boss="fire_troll")
    state = next(it for it in positions(start) if decision(it).kind == "turn")
    return evolve(with_hero(state, 0, hand=hand, zone=zone, wounds=wounds), **changes)


def one_turn(state):
    """The actions of one turn, and the position after it."""
    actions = []
    while not actions or (state.outcome is None and decision(state).kind != "turn"):
        actions.append(greedy(state))
        state = step(state, actions[-1])
    return actions, state


@pytest.mark.parametrize("solo", [False, True])
@pytest.mark.parametrize("scenario", bg.scenarios())
def test_greedy_play_wins_some_games_and_loses_some_and_random_play_loses(scenario, solo):
    games = (bg.new_game(seed=seed, scenario=scenario, solo=solo) for seed in range(30))
    results = map(wins, games)
    assert (not next(results)) in results
    assert not wins(bg.new_game(seed=1, scenario=scenario, solo=solo), RandomBot(1))


@pytest.mark.parametrize("boss", BOSSES)
def test_it_defeats_every_boss(boss):
    assert any(wins(bg.new_game(seed=seed, boss=boss)) for seed in range(20))


@pytest.mark.parametrize("cost", ["discard_then_place", "place_only", "one_card"])
def test_it_finishes_the_boss_whatever_that_costs(cost):
    options = {"finisher_cost": cost, "skill_trees": "choice"}
    assert any(wins(bg.new_game(seed=seed, options=options)) for seed in range(20))


def test_it_works_out_the_objective_of_a_scenario_that_it_has_never_seen():
    pack = pack_from_toml(OTHER_PACK, BoardGamePack)
    assert all(wins(bg.new_game(seed=seed, pack=pack, scenario="locked_door")) for seed in range(5))


def test_it_walks_to_the_objective_on_its_weakest_card_and_interacts():
    actions, state = one_turn(solo_turn(hand=("red_1", "red_2"), monsters=()))
    assert actions[0] == bg.Move(card="red_1")
    assert state.heroes[0].zone == "birches"
    assert greedy(state) == bg.Interact(card="red_2", target="marked_birch")


def test_it_kills_what_it_can_and_wastes_no_card_on_it():
    fresh = bg.Monster(id="a1", kind="raiders", zone="home")
    dying = evolve(fresh, id="a2", marks=bg.Marks(kratos=2))
    actions, state = one_turn(solo_turn(hand=("red_1",), monsters=(fresh, dying)))
    assert bg.PickEnemy(enemy="a2") in actions
    actions, state = one_turn(solo_turn(hand=("red_1", "red_1"), monsters=(dying,)))
    assert (state.monsters, state.heroes[0].hand) == ((), ("red_1",))


def test_it_does_not_walk_to_its_death():
    raider = bg.Monster(id="a1", kind="raiders", zone="home")
    health = solo_turn(hand=()).heroes[0].health
    state = solo_turn(hand=("raised_shield",), wounds=health - 1, monsters=(raider,))
    assert greedy(state) == bg.Pass()


def test_it_blocks_when_it_holds_cards():
    games = (positions(bg.new_game(seed=seed)) for seed in range(5))
    attacked = [it for game in games for it in game if not it.outcome]
    attacked = [it for it in attacked if decision(it).kind == "block" and not decision(it).draft]
    assert attacked
    assert all(isinstance(greedy(state), bg.Block) for state in attacked)


def test_it_reads_neither_the_future_nor_the_partners_hand():
    for state in positions(bg.new_game(seed=2, options={"open_hands": False})):
        if state.outcome is None:
            assert not violations(state)
            assert greedy(state) == greedy(reseed(state, 99))
            asked = decision(state)
            if len(asked.players) == 1:
                other = 1 - state.players.index(asked.players[0])
                blind = with_hero(state, other, hand=("bifrost",) * len(state.heroes[other].hand))
                assert greedy(blind) == greedy(state)
                assert evaluate(blind, "kratos") == evaluate(state, "kratos")


@pytest.mark.parametrize("scenario", bg.scenarios())
def test_it_has_an_answer_and_a_value_wherever_random_play_leads(scenario):
    for solo in (False, True):
        *running, last = positions(bg.new_game(seed=3, scenario=scenario, solo=solo), RandomBot(3))
        assert all(greedy(state) in legal_actions(state) for state in running)
        assert all(0 < evaluate(state, "kratos") < 1 for state in running)
        assert evaluate(last, "kratos") == 0


def test_the_value_follows_the_fortunes_of_the_game():
    state = solo_turn(hand=())
    value = evaluate(state, "kratos")
    assert evaluate(with_hero(state, 0, wounds=5), "kratos") < value
    assert evaluate(evolve(state, menace=5), "kratos") < value
    assert evaluate(evolve(state, monsters=()), "kratos") > value
    ends = ([*positions(bg.new_game(seed=seed))][-1] for seed in range(20))
    assert evaluate(next(end for end in ends if end.outcome.winners), "atreus") == 1


def test_a_hero_with_no_attack_card_still_gets_an_action():
    ours = builtin_pack("board_game", BoardGamePack)
    pack = evolve(ours, attacks=tuple(card for card in ours.attacks if not card.solo))
    state = bg.new_game(seed=1, solo=True, pack=pack)
    assert state.heroes[0].attacks == ()
    assert greedy_action(state, 1) in legal_actions(state)
