"""The numbering of actions and the observation, which both adapters share."""

from hashlib import sha256

import pytest
from attrs import evolve

pytest.importorskip("numpy")

import gowrules
from gowrules.adapters.layout import Layout
from gowrules.adapters.numbering import Numbering, Spare
from gowrules.adapters.position import Position
from gowrules.formats.packs import pack_from_toml
from gowrules.games import board_game as bg
from gowrules.games import card_game, gog, package_named
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.kits import Part, encoding_of, games_with
from tests.adapters.helpers import SETUPS, moves, part, walk
from tests.formats.guard.store import STORED


def test_every_game_with_an_encoding_is_tried():
    tried = {package.__name__.rpartition(".")[2] for package, _ in SETUPS}
    assert tried == set(games_with(Part.ENCODING)), "Add its set-ups to SETUPS."


@pytest.mark.parametrize(("package", "setup"), SETUPS)
def test_a_position_plays_the_engines_game_and_a_number_keeps_its_meaning(package, setup):
    state, meanings = package.new_game(manual_chance=True, **setup), {}
    for position, number in moves(state, 1):
        asked, layout = gowrules.decision(state), position.layout
        assert position.state == state
        assert (position.player, *position.legal.values()) == (
            next(iter(asked.players), None),
            *asked.actions,
        )
        odds = zip(position.legal, map(float, asked.probabilities), strict=False)
        assert position.odds() == sorted(odds)
        size = len(layout.choices if position.player else layout.chances)
        for listed, action in position.legal.items():
            assert 0 <= listed < size
            if not isinstance(action, bg.PickEnemy | bg.Interact):
                assert meanings.setdefault((position.player is None, listed), action) == action
        state = gowrules.step(state, position.legal[number])


# What the first release gave with its own packs: how many there were, and a digest of them.
RELEASED = {
    "board_game": {
        "choices": (852, "0c6d0879c87e"),
        "chances": (122, "80fdf2ae90cf"),
        "parts": (118, "e11b0ddf385d"),
    },
    "card_game": {
        "choices": (442, "e029a99ef813"),
        "chances": (61, "6f4e70244ec4"),
        "parts": (240, "c4d3ffb1960e"),
    },
    "gog": {
        "choices": (3560, "f49f686c3d32"),
        "chances": (20, "69d3a02c9294"),
        "parts": (54, "2f474f6b0629"),
    },
}


@pytest.mark.parametrize("game", RELEASED)
def test_released_numbers_and_parts_stay_where_they_were(game):
    """If this fails, move what is new to the end, or name a new decision in `later_kinds`."""
    pack = gowrules.load_pack(STORED / "version_1" / game / "whole")
    layout = Position(package_named(game).new_game(seed=1, pack=pack), 1).layout
    found = {"parts": [(name, at.start, at.stop) for name, at in layout.parts.items()]}
    for kind in ("choices", "chances"):
        names = map(getattr(layout, kind).name, range(len(getattr(layout, kind))))
        found[kind] = [name.partition(" effects=")[0] for name in names]
    for kind, (count, digest) in RELEASED[game].items():
        assert sha256(repr(found[kind][:count]).encode()).hexdigest()[:12] == digest, kind


def test_a_later_kind_of_decision_has_a_part_after_the_games_own(monkeypatch):
    state = gog.new_game(seed=1)
    later = evolve(encoding_of("gog"), later_kinds=("corner",))
    monkeypatch.setattr("gowrules.adapters.layout.encoding_of", lambda game: later)
    position = Position(state, 1, Layout("gog", state.content))
    assert list(position.layout.parts)[-2:] == ["decision.corner", "legal"]
    assert part(position, "red", "decision") == [0] * 9
    assert part(position, "red", "decision.corner") == [1]
    assert part(position, "blue", "decision.corner") == [0]


def test_unlisted_actions_take_the_spares_in_order_until_those_run_out():
    numbers = Numbering(
        {bg.PickEnemy: [["a#1"]], Spare: [[0]], bg.Done: []}, {Spare: [[1]]}, aliases=dict
    )
    a7, a8, a9 = (bg.PickEnemy(enemy=it) for it in ("a7", "a8", "a9"))
    found = numbers.numbered([a7, bg.Done(), a8, bg.Pass()], {"a8": "a#1"})
    assert found == {1: a7, 2: bg.Done(), 0: a8, 3: bg.Pass()}
    assert [numbers.name(it) for it in (2, 3, 4)] == ["done", "spare 3", "no action 4"]
    with pytest.raises(gowrules.GowrulesError, match=r"a9.* has no number"):
        numbers.numbered([a7, a8, a9], {})


def test_a_monster_is_numbered_by_its_place_in_its_group():
    position = next(
        it
        for seed in range(20)
        for it in walk(gowrules.new_game(seed=seed), seed)
        if gowrules.decision(it.state).kind == "target"
        and any(getattr(action, "enemy", "") in ("a5", "a6", "b5") for action in it.legal.values())
    )
    for number, action in position.legal.items():
        if action.enemy != "boss":
            group = [it.id for it in position.state.monsters if it.id[0] == action.enemy[0]]
            place = f"{action.enemy[0]}#{group.index(action.enemy) + 1}"
            assert position.layout.choices.name(number) == f"pick_enemy enemy={place}"


BY_HAND = {
    bg: (
        BoardGamePack,
        """
        game = "board_game"
        extends = "builtin"
        name = "By hand"
        [cards.odd]
        name = "Odd"
        starting = true
        copies = 30
        special = [{ type = "manual", text = "Do something odd." }]
        """,
    ),
    card_game: (
        CardGamePack,
        """
        game = "card_game"
        extends = "builtin"
        name = "By hand"
        [cards.odd]
        name = "Odd"
        modes = [{ kind = "special", effects = [{ type = "manual", text = "Do something odd." }] }]
        [heroes.kratos]
        deck = ["odd", "odd", "odd", "odd", "odd", "odd", "odd", "odd"]
        """,
    ),
}


@pytest.mark.parametrize("package", BY_HAND)
def test_the_effects_of_a_manual_card_have_numbers(package):
    cls, toml = BY_HAND[package]
    state = package.new_game(seed=1, pack=pack_from_toml(toml, cls))
    while gowrules.decision(state).kind != "manual":
        actions = gowrules.legal_actions(state)
        odd = (bg.Special(card="odd"), card_game.PlayCard(card="odd"))
        state = gowrules.step(state, next((it for it in actions if it in odd), actions[0]))
    position = Position(state, 1)
    assert tuple(position.legal.values()) == gowrules.legal_actions(state)
    assert len(position.legal) > 20 and max(position.legal) < len(position.layout.choices)


def test_the_observation_holds_the_table():
    state = next(
        it
        for it in walk(gowrules.new_game(seed=1), 1)
        if gowrules.decision(it.state).kind == "turn"
    ).state
    kratos, atreus = state.heroes
    state = evolve(state, menace=7, heroes=(evolve(kratos, wounds=3), atreus))
    position, cards = Position(state, 1), list(state.content.card)
    assert part(position, "atreus", "player") == [0, 1]
    assert part(position, "atreus", "menace") == [7]
    assert part(position, "atreus", "kratos.wounds") == [3]
    assert part(position, "atreus", "kratos.hand") == [kratos.hand.count(it) for it in cards]
    zones = state.content.map.zones
    assert part(position, "atreus", "a#1.zone") == [it == state.monsters[0].zone for it in zones]


def test_a_closed_hand_is_left_out():
    start = gowrules.new_game(seed=1, options={"open_hands": False})
    position = next(it for it in walk(start, 1) if gowrules.decision(it.state).kind == "turn")
    assert sum(part(position, "kratos", "kratos.hand")) == 3
    assert sum(part(position, "atreus", "kratos.hand")) == 0
    assert part(position, "atreus", "kratos.hand_size") == [3]


def test_a_rivals_treasure_is_left_out():
    state = gog.new_game(seed=1)
    red, blue = state.seats

    def seen(card, player):
        holding = evolve(state, seats=(red, evolve(blue, treasures=(card,))))
        return list(Position(holding, 1).observation(player))

    one, other = list(state.content.treasures)[:2]
    assert seen(one, "red") == seen(other, "red")
    assert seen(one, "blue") != seen(other, "blue")


@pytest.mark.parametrize(
    ("state", "winners", "returns"),
    [
        (gowrules.new_game(seed=1), ("kratos", "atreus"), [1, 1]),
        (gowrules.new_game(seed=1), (), [-1, -1]),
        (card_game.new_game(seed=1, players=1), (), [-1]),
        (gog.new_game(seed=1), ("blue",), [-1, 1]),
        (gog.new_game(seed=1, players=3), ("red",), [1, -0.5, -0.5]),
        (gog.new_game(seed=1), (), [0, 0]),
    ],
    ids=["team wins", "team loses", "solo loses", "duel", "three", "draw"],
)
def test_rewards(state, winners, returns):
    assert not any(Position(state, 1).returns())
    ended = evolve(state, outcome=gowrules.Outcome(winners=winners, reason="", rule=""))
    assert Position(ended, 1).returns() == returns
