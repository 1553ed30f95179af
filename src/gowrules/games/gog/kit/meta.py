"""Battle of Gog's facts about itself."""

from collections.abc import Iterator

from gowrules.games.gog import State
from gowrules.games.gog.content.model import GogPack
from gowrules.games.gog.rules import GAME
from gowrules.kits import Group, Meta, Parameters, Part


def groups(state: State) -> Iterator[Group]:
    """Results are told apart by who went first."""
    if (first := GAME.read(state).first_player) is not None:
        yield Group("first_player", first, first)


META = Meta[State, GogPack](
    prefix="GOG",
    seats=(2, 4),
    lacks={
        Part.TERMINAL: "The text of its view serves as its screen.",
        Part.POSITIONS: "Its tests lay out their own positions.",
    },
    scenarios=None,
    clock=lambda state: (state.round, state.phase),
    rounds=lambda state: state.round,
    groups=groups,
    group_order=("first_player",),
    setups=lambda pack: {"players": (2, 3, 4)},
    # A game needs a round limit to be sure to end.
    samples={"round_limit": (20, 2, 60), "tiles_per_side": (None, None, 2, 3, 4)},
    label=lambda setup: f"{setup['players']} players",
    flags=("players",),
    read_flags=lambda flags, pack: flags,
    hints={},
    starter_flags=(),
    openspiel=Parameters(defaults={"players": 2}, read=lambda given: given),
)
