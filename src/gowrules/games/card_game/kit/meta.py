"""The card game's facts about itself."""

from collections.abc import Iterator

from gowrules.games.card_game import State
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.games.card_game.setup import MOST_PLAYERS
from gowrules.kits import Arguments, Group, Meta, Parameters, Part, teams


def rounds(state: State) -> int:
    """A report counts none, since each quest counts its rounds afresh."""
    return 0


def groups(state: State) -> Iterator[Group]:
    """Results are told apart by team, by the first quest, and by the third, which is the boss."""
    content = state.content
    names = ", ".join(hero.name for hero in content.heroes)
    yield Group("heroes", ",".join(state.players), names)
    met = [(key, content.quest[key].name) for key in (*state.won, state.quest) if key]
    yield from (Group("first_quest", *quest) for quest in met[:1])
    yield from (Group("boss", *quest) for quest in met[2:3])


def read_parameters(given: Arguments) -> Arguments:
    """`heroes`, joined by `+`, takes the place of the count in `players`."""
    players = given["heroes"].split("+") if "heroes" in given else given["players"]
    return {"players": players, "leader": given.get("leader")}


META = Meta[State, CardGamePack](
    prefix="CG",
    seats=(1, MOST_PLAYERS),
    lacks={Part.POSITIONS: "Its tests lay out their own positions."},
    scenarios=None,
    clock=lambda state: (state.round, state.phase),
    rounds=rounds,
    groups=groups,
    group_order=("heroes", "first_quest", "boss"),
    setups=lambda pack: {"players": teams(pack.ids("heroes"), MOST_PLAYERS)},
    samples={},
    label=lambda setup: ", ".join(setup["players"]),
    flags=("players",),
    read_flags=lambda flags, pack: flags,
    hints={"solo": "Use --players 1."},
    starter_flags=(),
    openspiel=Parameters(defaults={"players": 2, "heroes": "", "leader": ""}, read=read_parameters),
)
