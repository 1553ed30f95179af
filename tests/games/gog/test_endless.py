"""The warning about tiles on which no game can be won."""

from itertools import islice

import pytest

from gowrules import from_json, legal_actions, to_json
from gowrules.formats.packs import builtin_pack
from gowrules.games import gog
from gowrules.games.gog.content.model import GogPack
from tests.games.gog.helpers import pack, random_steps

GOLD = '[treasures.gold]\nname = "Gold"\neffect = { type = "gain", gold = 5 }\n'
SEA = "~~~ ~~~ ~~~"


def tiled(*faces, per_side=4, more=""):
    tiles = "".join(
        f'[tiles.t{at}]\nname = "Tile"\nrows = {face.split()}\ncopies = 36\n'
        for at, face in enumerate(faces)
    )
    return pack(f"tiles_per_side = {per_side}\n{tiles}{more}")


def large(top):
    """A face of 5 slots a side, with water below these rows."""
    return " ".join([*top.split(), *["~~~~~"] * 5][:5])


ENDLESS = {
    "all water": tiled(SEA),
    "islets that meet in fours": tiled(".~ ~~", per_side=6),
    "gold two slots from the shore": tiled(large("~~~~~ ~~~~~ ~~G~~")),
    "a chest and no treasure": tiled("C~~ ~~~ ~~~"),
    "a chest beyond a diagonal": tiled(large("~~~~~ ~~C~~"), more=GOLD),
    "two scrolls a corner": tiled(large("~S~~~ S~~~~")),
}

WINNABLE = {
    "bare land": tiled("... ... ..."),
    "a causeway along the edge": tiled("... ~~~ ~~~"),
    "a causeway that must be turned": tiled("~~. ~~. ~~."),
    "some land among the water": tiled(SEA, "... ... ..."),
    "a single slot a tile": tiled("~", ".", per_side=6),
    "a path that the drained slots complete": tiled("~~. ~~~ ~~~", per_side=2),
    "a forest by the shore": tiled("~~~ ~T~ ~~~"),
    "gold by the shore": tiled("~~~ ~G~ ~~~"),
    "food that only a city can reach": tiled(large("~~~~~ ~~F~~")),
    "a chest with a treasure": tiled("C~~ ~~~ ~~~", more=GOLD),
    "three scrolls a corner": tiled(large("SS~~~ S~~~~")),
    "our own": builtin_pack("gog", GogPack),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_tiles_on_which_nobody_can_win_are_found_and_still_play(name):
    """GOG-H-1, GOG-H-19: in play nobody fights or gains a resource, and nobody wins."""
    (warning,) = ENDLESS[name].warnings()
    assert (warning.field, warning.cause[:18]) == ("tiles", "no game can be won")
    steps = list(islice(random_steps(gog.new_game(seed=1, pack=ENDLESS[name]), 1), 400))
    events = [event for *_, transition in steps for event in transition.events]
    assert not any(isinstance(event, gog.Attacked) for event in events)
    assert all(it.gained == gog.Resources() for it in events if isinstance(it, gog.ResourcesGained))
    assert legal_actions(from_json(to_json(steps[-1][-1].state), gog.State))


@pytest.mark.parametrize("name", WINNABLE)
def test_any_way_to_a_rival_a_resource_a_treasure_or_five_scrolls_is_enough(name):
    """GOG-H-9, GOG-GAT-3, GOG-H-4, GOG-H-15, GOG-WIN-5."""
    assert list(WINNABLE[name].warnings()) == []
