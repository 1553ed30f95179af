"""Views, text, pictures and saves, over whole games."""

from xml.etree import ElementTree

import pytest

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game import Face
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.scenes import Spot
from gowrules.games.card_game.kit.bot import greedy_action
from gowrules.games.card_game.rules import GAME
from tests.games.card_game.helpers import (
    EMPTY,
    Play,
    enemy,
    flip,
    hero,
    hits,
    position,
    quest,
)

TEAMS = [1, 2, 4, ["mimir", "brok_and_sindri", "freya"]]
ALL_OPTIONS = {
    "merge_actions": True,
    "rage_stacks": False,
    "rage_in_scene_step": False,
    "ranged_hits": "rearmost",
    "flipped_activate": True,
    "flip_mode": "toggle",
    "closing_upgrade": True,
}


def shown(state):
    seen = gowrules.view(state, state.players[0])
    return gowrules.to_json(seen) + repr(seen) + str(state) + gowrules.to_svg(state)


def test_unseen_sides_and_hindrances_stay_out_of_views():
    """CG-R-28"""
    front = Face(name="Door", flips=flip("rune", "top_1", rune="x"))
    game = position(
        hero(1),
        top_1=(front, enemy(id="lurker")),
        others=(quest("q2", {"top_1": enemy(id="later")}),),
    )
    assert not any(word in shown(game.state).lower() for word in ("lurker", "later", "curse"))
    game.end("x")
    assert "Lurker" in shown(game.state)
    assert game["top_1"].reverse == front


def test_turning_an_unseen_side_cannot_be_undone():
    """CG-R-28"""
    spots = (
        Spot(name="Turn", effects=(fx.FlipCards(back=("top_2",)),)),
        Spot(name="Return", effects=(fx.FlipCards(front=("top_2",)),)),
    )
    game = position(hero(1), top_1=Face(name="Crank", spots=spots))
    assert [game.do(cg.Interact(position="top_1", spot=n)).revealed for n in (0, 1, 0)] == [
        True,
        False,
        False,
    ]


def test_hands_are_open_and_the_future_is_not():
    """CG-ROUND-4 CG-R-28"""
    state = position(hero(1, "1 2", deck="3 4"), hero(2)).state
    assert gowrules.view(state, "b").heroes[0].hand == ("1", "2")
    assert shown(gowrules.reseed(state, 1)) == shown(gowrules.reseed(state, 2))


def test_describing_cards():
    state = position(hero(1), top_1=enemy(6, hits(3, 1, 2, poison=True))).state
    assert gowrules.describe("wild", state) == "Wild (melee / number 2)."
    assert gowrules.describe("top_1", state) == (
        "Foe (top 1): 6 health. On x: hits for 3 in columns 1 and 2, with poison. "
        "Stun and poison need the hit to do damage. "
        "A poison card goes on top of a hero's deck, and deals 1 damage when drawn."
    )
    with pytest.raises(gowrules.SetupError, match="Did you mean 'melee'"):
        gowrules.describe("mele", state)


def test_names_stay_text_in_a_picture():
    picture = gowrules.to_svg(
        position(hero(1), top_1=Face(name="<script>&")).state, highlight=["top_1"]
    )
    assert "<script>&" in "".join(ElementTree.fromstring(picture).itertext())
    assert picture.count("highlight") == 1


def test_a_picture_names_columns_standees_and_heroes_with_a_hyphen():
    state = position(hero(1)).state
    ids = {part.get("id") for part in ElementTree.fromstring(gowrules.to_svg(state)).iter()}
    assert {"column-1", f"standee-{state.players[0]}", f"hero-{state.players[0]}"} <= ids


def test_the_bot_cannot_tell_what_is_hidden():
    """CG-R-28"""
    door = enemy(2, flips=flip("defeat", "bottom_2"))
    states = [
        gowrules.reseed(position(hero(1, "melee 4"), bottom_2=(door, back)).state, seed)
        for seed, back in enumerate((EMPTY, enemy(99, hits(99), id="horror")))
    ]
    assert {greedy_action(state, 0) for state in states} == {cg.Move(standee="a", column=2)}


def test_a_wrong_entry_for_chance_is_explained():
    """CG-SETUP-5 CG-DRAW-1 CG-SCENE-1 CG-ATTACK-4"""
    game = Play(cg.new_game(manual_chance=True)).do(cg.Deal(quest="wolf_pass"))
    codes = [game.refusal(cg.Deal(quest=name)) for name in ("wolf_pass", "cave_wyrm")]
    assert codes == ["already_dealt", "unknown_quest"]
    game = position(hero(1, top="melee2", deck="1"), start="round", bottom_1=enemy())
    assert game.refusal(cg.Draw(card="1")) == "not_on_top"
    codes = [game.draw("melee2").refusal(cg.Draw(card="2")), game.refusal(cg.Draw(card="one"))]
    assert codes == ["not_in_deck", "unknown_card"]
    assert game.draw("1").attack("melee2").refusal(cg.Roll(number=4)) == "no_such_face"
    assert game.do(cg.Roll(number=0)).end("").refusal(cg.Draw(card="1")) == "not_in_deck"


def test_a_position_with_other_sides_does_not_keep_the_old_layout():
    table = GAME.thaw(cg.new_game(seed=2))
    table.backs = tuple(not back for back in table.backs)
    assert table.layout().backs == table.backs
