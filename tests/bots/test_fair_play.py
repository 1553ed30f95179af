"""Bots do not go round a pack's loops, and make up nothing for a `manual` text."""

from functools import partial

import pytest

from gowrules import decision, step
from gowrules.bots import GreedyBot, RandomBot, SearchBot, lookahead
from gowrules.bots.simple import FuzzBot
from gowrules.formats.packs import pack_from_toml
from gowrules.games import game_named, package_named

SEARCH = partial(SearchBot, steps=20)
LOOK = '{ type = "manual", text = "Look at the top card." }'
RAGE = '{ type = "gain_rage", amount = 9 }'
GAMES = pytest.mark.parametrize("game", ["board_game", "card_game"])


def with_free_rage(game, effects):
    """A game in which rage pays for more rage, and has these effects too."""
    if game == "board_game":
        refund = RAGE.replace(" }", ', who = "partner" }')
        text = "".join(
            f"heroes.{hero}.rage_top = 1\nheroes.{hero}.rage_effects = "
            f'[{{ id = "{hero}_loop", name = "Loop", effects = [{refund}, {effects}] }}]\n'
            for hero in ("kratos", "atreus")
        )
    else:
        text = f"heroes.kratos.dashboard = {{ rage = 1, ability.effects = [{RAGE}, {effects}] }}"
    text = f'game = "{game}"\nextends = "builtin"\nallow_endless = true\n{text}'
    pack = pack_from_toml(text, game_named(game).pack_class)
    return package_named(game).new_game(seed=1, pack=pack)


def asked_to_apply(game):
    state, bot = with_free_rage(game, LOOK), RandomBot(0)
    while decision(state).kind != "manual":
        state = step(state, bot(state))
    return state


@pytest.mark.parametrize("make", [GreedyBot, SEARCH])
@GAMES
def test_a_loop_does_not_keep_a_bot_from_ending_the_round(game, make):
    gift = '{ type = "gain_card", supply = "crystal" }' if game == "card_game" else RAGE
    state, bot, rages = with_free_rage(game, gift), make(1), 0
    for _ in range(1500):
        if state.outcome or state.round > 3:
            break
        state = step(state, action := bot(state))
        rages += "Rage" in type(action).__name__
    assert state.outcome or state.round > 3
    assert rages >= 30  # It did meet the loop.


def test_a_position_seen_many_times_is_no_loop():
    state, bot = package_named("card_game").new_game(seed=1), GreedyBot(1)
    assert len({bot(state) for _ in range(100)}) == 1


@pytest.mark.parametrize("make", [RandomBot, GreedyBot, SearchBot])
@GAMES
def test_a_manual_text_is_finished_at_once(game, make):
    state = asked_to_apply(game)
    assert {type(make(seed)(state)).__name__ for seed in range(5)} <= {"Done", "Pass"}


@GAMES
def test_the_verifiers_bot_still_tries_manual_effects(game):
    state, bot = asked_to_apply(game), FuzzBot(0)
    assert len({bot(state) for _ in range(20)}) > 5


@GAMES
def test_a_search_does_not_count_on_manual_effects(game, monkeypatch):
    state, answers = asked_to_apply(game), set()
    finish = decision(state).actions[0]
    state = step(state, finish)
    again = next(it for it in decision(state).actions if "Rage" in type(it).__name__)

    def spy(before, action):
        if decision(before).kind == "manual":
            answers.add(action)
        return step(before, action)

    monkeypatch.setattr(lookahead, "step", spy)
    monkeypatch.setattr(lookahead, "_LONGEST_ROLLOUT", 3)
    search, root = (
        lookahead.Lookahead(state, decision(state).players[0], 10**6, None),
        lookahead.Node(),
    )
    for world in range(200):
        search.simulate(root, again, world)
    assert answers == {finish}
