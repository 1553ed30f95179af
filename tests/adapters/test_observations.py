"""An observation says what is asked, fixes the legal actions, and tells no secret."""

import re
from collections import defaultdict
from functools import partial

import pytest
from attrs import evolve
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

pytest.importorskip("numpy")

import numpy as np

import gowrules
from gowrules.adapters.position import Position
from gowrules.games import board_game as bg
from gowrules.games import package_named
from gowrules.kernel.saying import Details
from gowrules.kits import Part, games_with
from properties.sealed.games import SECRETS
from properties.sealed.seals import sealed
from tests.adapters.helpers import SETUPS, part, walk
from tests.games.board_game.helpers import a, b, hero, playing

GAMES = games_with(Part.ENCODING)


def setups_of(game):
    return [setup for package, setup in SETUPS if package is package_named(game)]


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=3, deadline=None, derandomize=True, phases=[Phase.generate])
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_an_observation_fixes_the_legal_actions(game, data, seed):
    """Games seldom repeat a position, so each is compared with its siblings too.

    Siblings differ by one answer or one outcome of chance, which is how two get to look alike.
    """
    setup = data.draw(st.sampled_from(setups_of(game)))
    start, known = package_named(game).new_game(manual_chance=True, **setup), {}
    for parent in walk(start, seed, 120):
        for position in map(parent.after, list(parent.legal)[-3:]):
            for player in start.players[:2]:
                legal = sorted(position.legal) if player == position.player else []
                for seen in (position.observation(player).tobytes(), position.text(player)):
                    assert known.setdefault((player, hash(seen)), legal) == legal


@pytest.mark.parametrize("game", GAMES)
def test_the_legal_actions_can_be_read_from_an_observation(game):
    start = package_named(game).new_game(seed=1)
    for position in walk(start, 1, 60):
        for player in start.players:
            legal = sorted(position.legal) if player == position.player else []
            vector = position.observation(player)
            assert list(np.flatnonzero(vector[position.layout.parts["legal"]])) == legal
            last_line = position.text(player).splitlines()[-1]
            assert [int(it) for it in last_line.split() if it.isdigit()] == legal or not legal
            assert last_line.startswith("Legal:") == bool(legal)


def test_a_block_shows_who_attacks_whom_and_how_hard():
    position = next(
        it
        for seed in range(20)
        for it in walk(gowrules.new_game(seed=seed), seed)
        if (asked := gowrules.decision(it.state)).kind == "block" and asked.details["enemy"] == "a3"
    )
    task, player = position.state.agenda[0], position.player
    group = [it.id for it in position.state.monsters if it.id[0] == task.figure[0]]
    places = [name[:-5] for name in position.layout.parts if re.fullmatch(r".#\d+\.zone", name)]
    attacker = f"{task.figure[0]}#{group.index(task.figure) + 1}"
    assert part(position, player, "asked.enemy") == [it == attacker for it in [*places, "boss"]]
    assert part(position, player, "asked.hero") == [task.seat == 0, task.seat == 1]
    assert part(position, player, "asked.damage") == [task.damage]
    assert part(position, player, "incoming_damage") == [task.damage]
    assert gowrules.decision(position.state).prompt in position.text(player)


def test_a_walk_and_an_attack_show_how_far_they_have_come():
    seen = set()
    for position in walk(gowrules.new_game(seed=1), 1, 100):
        task, attack = position.state.agenda[0], position.state.attack
        kind = gowrules.decision(position.state).kind
        seen.add(kind)
        if kind == "move":
            assert part(position, "atreus", "steps_left") == [task.steps]
        elif kind == "target":
            cards = list(position.state.content.attack)
            assert part(position, "atreus", "attack.power") == [attack.power]
            assert part(position, "atreus", "attack.attack") == [
                it == attack.attack for it in cards
            ]
    assert {"move", "target"} <= seen


# The details that have no part under `asked`. The table, the draft or `legal` shows each, or else
# it only words how the options were picked.
SHOWN_ELSEWHERE = {
    "board_game": {"attack", "power", "range", "cards", "share", "enemies"}
    | {"which", "who", "among", "within", "marks"},
    "card_game": {"attacker", "defender", "active", "roll", "extras", "kind", "case", "stack"},
    "gog": {"player", "piece", "level", "slot", "die", "dice", "tile", "rows"},
}


@pytest.mark.parametrize("game", GAMES)
def test_every_detail_of_a_question_changes_the_vector(game):
    tried = defaultdict(int)
    for seed, setup in enumerate(setups_of(game)):
        for position in walk(package_named(game).new_game(seed=seed, **setup), seed, 150):
            seen = gowrules.view(position.state, position.player)
            details = seen.decision.details
            for name in details.keys() - SHOWN_ELSEWHERE[game]:
                if details[name] and tried[seen.decision.kind, name] < 3:
                    tried[seen.decision.kind, name] += 1
                    rest = Details({it: details[it] for it in details if it != name})
                    less = evolve(seen, decision=evolve(seen.decision, details=rest))
                    vectors = [position.layout.vector(it, ()) for it in (seen, less)]
                    assert not np.array_equal(*vectors), (name, seen.decision.prompt)
    assert tried


@pytest.mark.parametrize("game", GAMES)
def test_an_observation_reads_no_secret(game):
    """Each secret is replaced by a seal, which raises when it is used."""
    secrets = SECRETS[game]
    start = package_named(game).new_game(seed=1, options=secrets.options[0])
    for position in list(walk(start, 1, 200))[::4]:
        for player in start.players:
            table = start._game.thaw(position.state)
            table.rng = sealed("seed")
            secrets.on_table(table, player)
            # The adapter lists a rival's actions, and must not show them.
            table.offered = None if player == position.player else position.state.offered
            table.__class__ = type(start)
            blind = Position(table, 1, position.layout)
            assert np.array_equal(blind.observation(player), position.observation(player))
            assert blind.text(player) == position.text(player)


def test_values_are_clipped():
    state = evolve(bg.new_game(seed=1), round=5000)
    assert part(Position(state, 1), "kratos", "round") == [999]


WIDER = """
markers.frost = { name = "Frost", rules = [{ when = "always", effects = [{ type = "modify", stat = "damage" }] }] }
cards.relic = { name = "Relic", scenario = "trial" }
cards.X.scenario = "trial"
cards.X.special = [
  { type = "hero_marker", marker = "frost", amount = 2 },
  { type = "enemy_marker", marker = "frost", which = "all", among = "b" },
  { type = "zone_marker", marker = "frost", zone = "z3" },
  { type = "add_hindrance", between = ["z3", "z2"] },
  { type = "place_token", token = "lever", zone = "z4" },
  { type = "ready" },
  { type = "peek", deck = "modifier", amount = 2 },
  { type = "pay", cost = [{ type = "wound" }] },
]
"""  # noqa: E501


def test_markers_the_map_and_seen_cards_are_observed():
    play = playing(WIDER, hero(hand="X X", placed={"axe": ["B1"]}), None, a("z1"), b("z2"))
    play.do("Special X, Draw sun, Draw moon")
    play.do([bg.PutBack(card="sun", place=bg.DeckPlace.TOP)])
    position = Position(play.state, 9)
    seen = partial(part, position, "kratos")
    assert seen("markers.figures") == [2, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]
    assert (seen("markers.zones"), seen("altered")) == ([0, 0, 1, 0], [0, 1, 0])
    assert (seen("moved"), sum(seen("aside")), sum(seen("readied"))) == ([0, 0, 0, 1], 1, 1)
    assert seen("modifiers_seen.top") == [0.5, 1]
    assert (seen("a#1.own.damage"), seen("b#1.own.damage")) == ([0], [2])
    assert not any("spare" in position.layout.choices.name(it) for it in position.legal)
