"""`gowrules play`: from the flags to a game, played by people or by a bot."""

import argparse
import os
import secrets
from typing import Any

from gowrules import History, PackError, Transition
from gowrules.bots import BOTS
from gowrules.cli.playing.log import show_events
from gowrules.cli.playing.sitting import Sitting
from gowrules.cli.playing.talk import converse
from gowrules.cli.playing.watching import watch
from gowrules.cli.starting import (
    GAME_FLAGS,
    add_game_arguments,
    game_of_pack,
    opened_pack,
    positive,
    starter,
)
from gowrules.cli.storage import AnyHistory, SaveFile, keep_a_copy, path_of
from gowrules.cli.terminal import Failure, Misuse, Terminal
from gowrules.kernel.api import game_of
from gowrules.kernel.arguments import known
from gowrules.kernel.words import counted, sentence
from gowrules.repacking import repacked

BOT_LIMIT = 10_000

_PACK_FLAGS = ("pack", "allow_outside")
_NEW_GAME_FLAGS = (*(it for it in GAME_FLAGS if it not in _PACK_FLAGS), "seed", "manual_chance")
_CONFLICTS = (
    *(("load", flag, "a saved game already has its set-up") for flag in _NEW_GAME_FLAGS),
    ("seed", "manual_chance", "cards and dice come either from a seed or from you"),
    ("save", "no_save", "choose one"),
    ("bot", "partner", "--bot plays every seat"),
    ("bot", "ask_ties", "a bot is asked nothing"),
    ("bot", "settle_ties", "a bot is asked nothing"),
    ("bot", "by", "a bot is asked nothing"),
    ("ask_ties", "settle_ties", "choose one"),
)
_NEEDS = (("seat", "partner"), ("overwrite", "save"))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the flags. One that is not given is `None`."""
    group = parser.add_argument_group("a new game")
    add_game_arguments(group)
    group.add_argument("--seed", type=int, metavar="N", help="fixes every draw and roll")
    _switch(group, "--manual-chance", "you enter the cards and dice of a real table")

    group = parser.add_argument_group("saving")
    group.add_argument("--save", metavar="FILE", help="keep the game here, after every action")
    group.add_argument(
        "--load", metavar="FILE", help="resume this game, with any mended --pack, and save to it"
    )
    _switch(group, "--no-save", "leave the loaded file as it is")
    _switch(group, "--overwrite", "let --save replace a file that exists")

    group = parser.add_argument_group("who plays")
    group.add_argument("--bot", choices=BOTS, help="a bot plays every seat to the end")
    group.add_argument("--partner", choices=BOTS, help="a bot plays every seat but yours")
    group.add_argument("--seat", metavar="PLAYER", help="your seat, with --partner")
    group.add_argument(
        "--limit",
        type=positive,
        default=BOT_LIMIT,
        metavar="N",
        help="stop after this many actions in a row by a bot (default: %(default)s)",
    )
    _switch(group, "--ask-ties", "ask about routine ties (the default)")
    _switch(group, "--settle-ties", "take the first answer to a routine tie, good or bad, unasked")
    group.add_argument(
        "--by",
        choices=("gesture", "piece"),
        help="what words, hints and undo deal in (default: gesture; in a pipe, once one is typed)",
    )


def _switch(group: "argparse._ActionsContainer", flag: str, purpose: str) -> None:
    group.add_argument(flag, action="store_const", const=True, help=purpose)


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Play until the game ends or the players leave."""
    _refuse_conflicts(arguments)
    seed, loaded, news = arguments.seed, None, list[str]()
    if arguments.load is not None:
        loaded, history = SaveFile.opened(path_of(arguments.load))
        if arguments.pack is not None:
            history, news = _mended(arguments, history, loaded)
        # A save begins where set-up ended, and does not hold its events.
        opening = Transition[Any, Any](state=history.start, events=(), revealed=False)
        origin = f"resumed from {arguments.load}"
    elif arguments.manual_chance:
        opening, origin = starter(arguments)(manual_chance=True), "with real cards and dice"
    else:
        seed = secrets.randbelow(10**9) if seed is None else seed
        opening, origin = starter(arguments)(seed=seed), f"seed {seed}"
    if loaded is None:
        history = History(opening.state)
    seat = _seat(arguments, history)
    save = _save_file(arguments, history, loaded)
    terminal.say(sentence(f"{game_of(history.state).title}, {origin}"), "bold")
    for line in news:
        terminal.say(line)
    if arguments.bot is not None:
        show_events(terminal, opening.events_for(None), opening.state)
        return watch(history, BOTS[arguments.bot](seed or 0), terminal, save, arguments.limit)
    sitting = Sitting(
        history,
        terminal,
        opening=opening,
        save=save,
        by_gesture=arguments.by == "gesture" if arguments.by else terminal.interactive or None,
        settle_ties=bool(arguments.settle_ties),
        partner=arguments.partner and BOTS[arguments.partner](seed or 0),
        seat=seat,
        limit=arguments.limit,
        flags=(
            *(("--partner", arguments.partner, "--seat", seat) if seat else ()),
            *(("--settle-ties",) if arguments.settle_ties else ()),
            *(("--by", arguments.by) if arguments.by else ()),
        ),
    )
    return converse(sitting)


def _mended(
    arguments: argparse.Namespace, history: AnyHistory, loaded: SaveFile
) -> tuple[AnyHistory, list[str]]:
    """A loaded game with the pack that the flags name, and what to tell of its past."""
    pack = opened_pack(arguments).pack
    if game_of_pack(pack) != (name := game_of(history.state).name):
        raise Misuse(f"The pack {arguments.pack} is for {game_of_pack(pack)}, not for {name}.")
    try:
        mended = repacked(history, pack)
    except PackError as error:
        raise Failure(
            f"{arguments.pack} does not fit the game in {loaded.path}:\n{error}"
        ) from None
    news = [f"It goes on with the pack {arguments.pack}."]
    if not (lost := len(history.entries) - len(mended.entries)):
        return mended, [f"{news[0]} Its whole past is kept."]
    news.append(
        f"The position is the same, but entry {lost} would have gone otherwise with this pack. So "
        f"the record now begins after it, with {counted(len(mended.entries), 'entry', 'entries')}: "
        "`undo`, `amend`, `restart` and `replay` reach no further back."
    )
    is_overwritten = not arguments.no_save and loaded.is_at(
        path_of(arguments.save or arguments.load)
    )
    whole = keep_a_copy(history, loaded.path, "pack") if is_overwritten else loaded.path
    return mended, [*news, f"The whole game, with its old pack, is kept in {whole}."]


def _refuse_conflicts(arguments: argparse.Namespace) -> None:
    given = {name for name, value in vars(arguments).items() if value is not None}
    for one, other, cause in _CONFLICTS:
        if one in given and other in given:
            raise Misuse(f"{_flag(other)} cannot be used with {_flag(one)}: {cause}.")
    if "load" in given and "allow_outside" in given and "pack" not in given:
        raise Misuse("--allow-outside needs --pack.")
    for one, other in _NEEDS:
        if one in given and other not in given:
            raise Misuse(f"{_flag(one)} needs {_flag(other)}.")


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _seat(arguments: argparse.Namespace, history: AnyHistory) -> str | None:
    if arguments.partner is None:
        return None
    players: tuple[str, ...] = history.state.players
    if len(players) < 2:
        raise Misuse("--partner needs a game with a second seat for the bot to take.")
    return players[0] if arguments.seat is None else known("seat", arguments.seat, players)


def _save_file(
    arguments: argparse.Namespace, history: AnyHistory, loaded: SaveFile | None
) -> SaveFile | None:
    if arguments.save is None:
        return None if arguments.no_save else loaded
    path = path_of(arguments.save)
    if loaded is not None and loaded.is_at(path):
        return loaded
    if os.path.isfile(path) and not arguments.overwrite:
        raise Failure(
            f"{path} already exists. Resume it with --load, or replace it with --overwrite."
        )
    save = SaveFile(path)
    save.keep(history)
    return save
