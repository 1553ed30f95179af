"""What a frontend, or a save being opened, looks up in the content."""

import pytest
from attrs import evolve

from gowrules import Fault
from gowrules.games.board_game.content.map import Map, Tile
from tests.games.board_game.helpers import PACK, game


@pytest.mark.parametrize(
    ("rows", "centre"),
    [
        (["z"], (0.5, 0.5)),
        (["a a a", "a z z", "a z z", "a z z"], (2.0, 2.5)),
        (["a a a a", "a a z z", "a a z z"], (3.0, 2.0)),
        # The middle of a bent Zone may lie outside it, so its nearest cell stands in.
        (["a a a a", "a z z z", "a z a z", "a z a z"], (2.5, 1.5)),
        (["a a a a", "a z z z", "a a a z", "a z z z"], (3.5, 2.5)),
        (["z a z", "z a z", "z z z"], (1.5, 2.5)),
    ],
)
def test_a_zones_centre_is_inside_it(rows, centre):
    assert Map(id="map", tiles=(Tile(rows=tuple(rows)),)).centre("z") == centre


def test_the_faces_are_those_of_both_dice():
    assert sorted(PACK.ids("faces")) == ["blank", "bond", "dud", "fury", "mend", "stir"]


@pytest.mark.parametrize("kind", ["scenarios", "maps"])
@pytest.mark.parametrize("copies", [0, 2])
def test_a_game_has_one_scenario_and_one_map(kind, copies):
    content = game().content
    damaged = evolve(content, **{kind: getattr(content, kind) * copies})
    cause = "a game has exactly one Scenario and one map"
    assert list(damaged.faults()) == [Fault(field="scenarios", cause=cause)]
