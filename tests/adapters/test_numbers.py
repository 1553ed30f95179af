"""The numbering of actions and the observation, which both adapters share."""

import random

import pytest
from attrs import evolve

pytest.importorskip("numpy")

import gowrules
from gowrules.adapters.position import Position
from gowrules.bots import GreedyBot
from gowrules.formats.packs import pack_from_toml
from gowrules.games import board_game as bg
from gowrules.games import card_game, gog
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.kits import Part, games_with

SETUPS = [
    *((bg, {"scenario": it, "solo": bool(n % 2)}) for n, it in enumerate(bg.scenarios())),
    (bg, {"options": {"skill_trees": "choice", "finisher_cost": "place_only"}}),
    *((card_game, {"players": count}) for count in (1, 2, 3, 4)),
    (gog, {"players": 2}),
    (gog, {"players": 4}),
]


def test_every_game_with_an_encoding_is_tried():
    tried = {package.__name__.rpartition(".")[2] for package, _ in SETUPS}
    assert tried == set(games_with(Part.ENCODING)), "Add its set-ups to SETUPS."


def walk(state, seed, steps=600):
    """The positions of a game that is played well enough to go far, and not always well."""
    position, bot, rng = Position(state, steps), GreedyBot(seed), random.Random(seed)
    while position.legal:
        yield position
        numbers = {action: number for number, action in position.legal.items()}
        action = bot(position.state) if rng.random() < 0.9 else rng.choice(list(numbers))
        position = position.after(numbers[action])


def part(position, player, name):
    features = position.observation(player)
    return list(features.vector()[features.layout[name]])


@pytest.mark.parametrize(("package", "setup"), SETUPS)
def test_each_action_has_a_number_of_its_own_and_the_layout_never_changes(package, setup):
    start = package.new_game(manual_chance=True, **setup)
    layout, meanings = Position(start, 1).observation(start.players[0]).layout, {}
    for count, position in enumerate(walk(start, 1)):
        assert tuple(position.legal.values()) == gowrules.legal_actions(position.state)
        size = len(position.choices if position.player else position.chances)
        for number, action in position.legal.items():
            assert 0 <= number < size
            if not isinstance(action, bg.PickEnemy | bg.Interact):
                assert meanings.setdefault((position.player is None, number), action) == action
        if position.player and count % 4 == 0:
            assert position.observation(position.player).layout == layout


def test_a_monster_is_numbered_by_its_place_in_its_group():
    position = next(
        it
        for seed in range(20)
        for it in walk(gowrules.new_game(seed=seed), seed)
        if it.asked.kind == "target"
        and any(getattr(action, "enemy", "") in ("a5", "a6", "b5") for action in it.legal.values())
    )
    for number, action in position.legal.items():
        if action.enemy != "boss":
            group = [it.id for it in position.state.monsters if it.id[0] == action.enemy[0]]
            place = f"{action.enemy[0]}#{group.index(action.enemy) + 1}"
            assert position.choices.name(number) == f"pick_enemy enemy={place}"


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
    assert len(position.legal) > 20 and max(position.legal) < len(position.choices)


def test_the_observation_holds_the_table():
    state = next(it for it in walk(gowrules.new_game(seed=1), 1) if it.asked.kind == "turn").state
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
    position = next(it for it in walk(start, 1) if it.asked.kind == "turn")
    assert sum(part(position, "kratos", "kratos.hand")) == 3
    assert sum(part(position, "atreus", "kratos.hand")) == 0
    assert part(position, "atreus", "kratos.hand_size") == [3]


def test_a_rivals_treasure_is_left_out():
    state = gog.new_game(seed=1)
    red, blue = state.seats

    def seen(card, player):
        holding = evolve(state, seats=(red, evolve(blue, treasures=(card,))))
        return list(Position(holding, 1).observation(player).vector())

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
