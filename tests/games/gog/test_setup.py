from collections import Counter
from fractions import Fraction

import pytest

from gowrules import SetupError, decision, legal_actions, step, trace
from gowrules.games import gog
from tests.games.checked import play, refused
from tests.games.gog.helpers import asking, offered, pack, stock


def until(kind, state):
    while decision(state).kind != kind:
        state = play(state, legal_actions(state)[0])
    return state


def laying(players=2, first="red", **details):
    state = until("first_player", gog.new_game(manual_chance=True, players=players, **details))
    return play(state, gog.GoFirst(player=first))


def lay(state, tile, cell, rotation=0):
    return play(state, gog.DrawTile(tile=tile), gog.LayTile(cell=cell, rotation=rotation))


def ways(state, tile):
    return {(it.cell, it.rotation) for it in legal_actions(step(state, gog.DrawTile(tile=tile)))}


def slots(state, player):
    return [soldier.slot for soldier in state.soldiers(player)]


def test_a_new_game_has_an_empty_grid_and_full_piles():
    """GOG-SET-1, GOG-SET-3, GOG-R-1, GOG-R-2, GOG-R-9, GOG-H-1."""
    state = gog.new_game(seed=1)
    assert state.terrain == ("?" * 12,) * 12
    assert (len(state.tile_pile), len(state.treasure_deck), len(state.ability_deck)) == (16, 10, 6)
    assert state.scroll_supply == 5
    assert state.content.options.variant is gog.Variant.SHORT
    for seat in state.seats:
        assert (stock(state, seat.id), seat.scrolls, seat.treasures, seat.abilities) == (
            (0, 0, 0),
            0,
            (),
            (),
        )


def test_players_take_colours():
    """GOG-SET-5."""
    assert gog.new_game(seed=1, players=3).players == ("red", "blue", "green")
    assert gog.new_game(seed=1, players=["yellow", "red"]).players == ("yellow", "red")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 1}, "2, 3 or 4"),
        ({"players": 5}, "2, 3 or 4"),
        ({"players": "red"}, "2, 3 or 4"),
        ({"players": ["red", "red"]}, "different"),
        ({"players": ["red", "blu"]}, "Did you mean 'blue'"),
        ({"options": {"variant": "medium"}}, "short, long"),
        ({"options": {"round_limit": 0}}, "round_limit"),
        ({"options": {"tiles_per_side": 3}}, "must be even"),
        ({"options": {"tiles_per_side": 6}}, "takes 36 tiles"),
        ({"pack": "mine.toml"}, "load_pack"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    """GOG-SET-5, GOG-R-1, GOG-H-1."""
    with pytest.raises(SetupError, match=cause):
        gog.new_game(seed=1, **arguments)


def test_two_players_pick_corners_twice_round():
    """GOG-SET-6, GOG-R-2."""
    state = play(gog.new_game(manual_chance=True), gog.ChooseCorner(corner=(11, 0)))
    assert asking(state) == ("corner", "blue")
    assert refused(state, gog.ChooseCorner(corner=(11, 0))) == ("corner_taken", "GOG-R-2")
    assert refused(state, gog.ChooseCorner(corner=(1, 0))) == ("not_a_corner", "GOG-SET-6")
    state = play(state, gog.ChooseCorner(corner=(0, 0)), gog.ChooseCorner(corner=(0, 11)))
    assert [seat.corners for seat in state.seats] == [((0, 11), (11, 0)), ((0, 0), (11, 11))]


def test_chance_picks_the_first_player_and_each_tile():
    """GOG-SET-2, GOG-SET-7."""
    state = until("first_player", gog.new_game(manual_chance=True, players=3))
    assert decision(state).probabilities == (Fraction(1, 3),) * 3
    draw = decision(lay(play(state, gog.GoFirst(player="green")), "shrine", (0, 0)))
    odds = {
        it.tile: chance * 15 for it, chance in zip(draw.actions, draw.probabilities, strict=True)
    }
    assert odds == {"farmland": 3, "wooded_hills": 3, "lakeside": 4, "shrine": 1, "ruins": 4}


def test_tiles_are_laid_clockwise_until_the_map_is_full():
    """GOG-SET-8."""
    state, layers = laying(3, "blue"), []
    while decision(state).kind == "draw_tile":
        state = step(state, legal_actions(state)[0])
        layers += decision(state).players
        state = step(state, legal_actions(state)[0])
    assert layers == ["blue", "green", "red"] * 5 + ["blue"]
    letters = Counter("".join(state.terrain))
    assert [letters[it] for it in "FTGSC?"] == [11, 13, 9, 2, 4, 0]


def test_a_tile_goes_in_any_free_cell_any_way_round():
    """GOG-R-3."""
    state = lay(laying(), "wooded_hills", (1, 2), 1)
    assert [row[6:9] for row in state.terrain[3:6]] == ["..T", "..T", "G.."]
    assert len(ways(state, "farmland")) == 15 * 4
    state = play(state, gog.DrawTile(tile="farmland"))
    assert refused(state, gog.LayTile(cell=(1, 2))) == ("cell_taken", "GOG-R-3")
    assert refused(state, gog.LayTile(cell=(4, 0))) == ("off_grid", "GOG-SET-8")


def test_water_must_meet_water():
    """GOG-SET-9, GOG-R-3."""
    state = lay(laying(), "lakeside", (1, 1))
    assert ways(state, "lakeside") == {((0, 1), 2)}
    state = play(state, gog.DrawTile(tile="lakeside"))
    assert refused(state, gog.LayTile(cell=(0, 1))) == ("water_apart", "GOG-SET-9")


def test_water_goes_anywhere_when_it_cannot_meet_water():
    """GOG-SET-10."""
    assert len(ways(laying(), "lakeside")) == 16 * 4
    assert len(ways(lay(laying(), "lakeside", (0, 1)), "lakeside")) == 15 * 4


def test_diagonal_water_is_no_contact():
    """GOG-SET-9."""
    tips = pack(
        'tiles_per_side = 2\n[tiles.tip]\nname = "Tip"\nrows = ["...", "...", "..~"]\ncopies = 4'
    )
    assert ways(lay(laying(pack=tips), "tip", (0, 0)), "tip") == {((0, 1), 1), ((1, 0), 3)}


def test_water_drains_from_the_homes_and_the_centre():
    """GOG-H-1."""
    sea = pack(
        'tiles_per_side = 2\n[tiles.sea]\nname = "Sea"\nrows = ["~~~", "~~~", "~~~"]\ncopies = 4'
    )
    state = until("place_gog", laying(3, pack=sea))
    assert state.terrain == ("..~~..", ".~~~~.", "~~..~~", "~~..~~", ".~~~~.", "..~~..")


def test_a_smaller_map_leaves_tiles_undrawn():
    """GOG-H-1."""
    state = until("die", gog.new_game(seed=1, options={"tiles_per_side": 2}))
    assert (len(state.terrain), len(state.tile_pile)) == (6, 12)


@pytest.mark.parametrize("players", [3, 4])
def test_soldiers_start_closest_to_their_corner(players):
    """GOG-SET-11, GOG-R-4."""
    state = until("place_gog", laying(players, "blue"))
    assert slots(state, "red") == [(0, 0), (0, 1), (1, 0)]
    assert slots(state, "green") == [(10, 0), (11, 0), (11, 1)]
    assert [piece.level for piece in state.pieces] == [1] * 3 * players
    assert asking(state) == ("place_gog", "blue")


def test_two_players_split_their_soldiers_in_turn_order():
    """GOG-SET-12, GOG-R-2, GOG-R-4."""
    state = until("place_soldier", laying(2, "blue"))
    assert {it.slot for it in legal_actions(state)} == {
        (0, 11),
        (0, 10),
        (1, 11),
        (11, 11),
        (10, 11),
        (11, 10),
    }
    state = play(state, gog.PlaceSoldier(slot=(0, 10)))
    assert decision(state).draft == (gog.PlaceSoldier(slot=(0, 10)),)
    assert refused(state, gog.PlaceSoldier(slot=(0, 10))) == ("occupied", "GOG-R-4")
    assert refused(state, gog.PlaceSoldier(slot=(1, 10))) == ("not_home", "GOG-R-4")
    state = play(state, gog.PlaceSoldier(slot=(11, 11)), gog.PlaceSoldier(slot=(1, 11)))
    assert slots(state, "blue") == [(0, 10), (1, 11), (11, 11)]
    assert asking(state) == ("place_soldier", "red")


def test_the_first_player_places_gog_and_the_angel_and_begins():
    """GOG-SET-13, GOG-TURN-1."""
    state = until("place_gog", laying(2, "blue"))
    assert refused(state, gog.PlaceGog(slot=(4, 5))) == ("not_central", "GOG-SET-13")
    state = play(state, gog.PlaceGog(slot=(5, 6)))
    assert asking(state) == ("place_angel", "blue")
    assert [it.slot for it in offered(state, gog.PlaceAngel)] == [(5, 5), (6, 5), (6, 6)]
    assert refused(state, gog.PlaceAngel(slot=(5, 6))) == ("occupied", "GOG-SET-13")
    events = trace(state, gog.PlaceAngel(slot=(6, 6))).events
    assert gog.TurnBegan(player="blue", round=1, rule="GOG-TURN-1") in events


def test_an_impossible_first_player_or_tile_names_its_cause():
    """GOG-SET-2, GOG-SET-7: the pack has 2 shrines."""
    state = until("first_player", gog.new_game(manual_chance=True))
    assert refused(state, gog.GoFirst(player="green")) == ("unknown_colour", "GOG-SET-7")
    state = lay(lay(laying(), "shrine", (0, 0)), "shrine", (0, 1))
    assert refused(state, gog.DrawTile(tile="shrine")) == ("none_left", "GOG-SET-2")
    assert refused(state, gog.DrawTile(tile="shrin")) == ("unknown_tile", "GOG-SET-2")
