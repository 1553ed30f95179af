"""The board game's facts about itself."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from gowrules.games.board_game import State, scenarios
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.board_game.rules import GAME
from gowrules.kits import Arguments, Flags, Group, Meta, Parameters


def groups(state: State) -> Iterator[Group]:
    """Results are told apart by Scenario (solo play apart), by each kind of Monster and by Boss."""
    content, scenario = state.content, state.content.scenario
    tag, note = ("/solo", " (solo)") if content.solo else ("", "")
    yield Group("scenario", scenario.id + tag, scenario.name + note, scenario.number)
    for kind in GAME.read(state).kinds:
        yield Group("monster", kind, content.monster[kind].name)
    if (boss := state.boss.kind) is not None:
        yield Group("boss", boss, content.boss[boss].name)


def setups(pack: BoardGamePack) -> Mapping[str, Sequence[object]]:
    """Half of the games leave the Monsters to the Scenario, and half the Boss."""
    pairs = list(permutations([kind.id for kind in pack.monsters[-12:]], 2))
    bosses = [boss.id for boss in pack.bosses]
    return {
        "scenario": scenarios(pack),
        "solo": (False, True),
        "monsters": [None] * len(pairs) + pairs,
        "boss": [None] * len(bosses) + bosses,
    }


def read_flags(flags: Flags, pack: BoardGamePack) -> Arguments:
    """Without `--scenario`, a pack is played on the first Scenario that it adds to ours."""
    added = (one for one in scenarios(pack) if one not in scenarios())
    return {"scenario": next(added, None), **flags}


def read_parameters(given: Arguments) -> Arguments:
    """The two kinds of Monster are joined by `+`."""
    return {**given, "monsters": given["monsters"].split("+") if "monsters" in given else None}


META = Meta[State, BoardGamePack](
    prefix="BG",
    seats=(1, 2),
    lacks={},
    scenarios=scenarios,
    clock=lambda state: (state.round, state.phase),
    rounds=lambda state: state.round,
    groups=groups,
    group_order=("scenario", "monster", "boss"),
    setups=setups,
    samples={},
    label=lambda setup: f"{setup['scenario']}{', solo' if setup['solo'] else ''}",
    flags=("scenario", "solo", "monsters", "boss"),
    read_flags=read_flags,
    hints={"players": "Two play, or one with --solo."},
    starter_flags=("--scenario", "my_scenario"),
    openspiel=Parameters(
        defaults={"scenario": "", "solo": False, "monsters": "", "boss": ""}, read=read_parameters
    ),
)
