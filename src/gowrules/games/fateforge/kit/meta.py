"""Fateforge's facts about itself."""

from gowrules.games.fateforge import State, new_game
from gowrules.games.fateforge.content.campaign import MOST_HEROES, FateforgePack
from gowrules.games.fateforge.rules import GAME
from gowrules.kernel.errors import SetupError
from gowrules.kits import Arguments, Flags, Meta, Part, teams


def rounds(state: State) -> int:
    """A report counts none, since each scene counts its rounds afresh."""
    return 0


def read_flags(flags: Flags, pack: FateforgePack) -> Arguments:
    """`--players` names the heroes, or takes so many of the usual party."""
    players = flags.get("players")
    if not isinstance(players, int):
        return {"heroes": players}
    party = new_game(manual_chance=True, pack=pack).players
    if not 1 <= players <= len(party):
        raise SetupError(f"--players takes 1 to {len(party)}, or a list of heroes, not {players}.")
    return {"heroes": party[:players]}


META = Meta[State, FateforgePack](
    prefix="FF",
    seats=(1, MOST_HEROES),
    lacks={
        Part.BOT: "It referees what players do at a real table, so there is no play to judge.",
        Part.ENCODING: "Scenes and results are typed in, so its actions cannot be numbered.",
        Part.TERMINAL: "The text of its view serves as its screen.",
        Part.POSITIONS: "Its tests lay out their own positions.",
    },
    scenarios=None,
    clock=lambda state: (GAME.read(state).round, GAME.read(state).phase),
    rounds=rounds,
    # The players say how each scene ended, so a bot's results are not worth telling apart.
    groups=lambda state: (),
    group_order=(),
    setups=lambda pack: {"heroes": teams(pack.ids("heroes"), MOST_HEROES)},
    samples={},
    label=lambda setup: ", ".join(setup["heroes"]),
    flags=("players",),
    read_flags=read_flags,
    hints={},
    starter_flags=(),
    openspiel=None,
)
