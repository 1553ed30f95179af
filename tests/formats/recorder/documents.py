"""The readable files of a game's folder: one document of each kind, and two packs."""

import shutil
from importlib import resources

import gowrules
from tests.formats.guard.schemas import printed_by
from tests.formats.guard.store import STORED, game_of, history_of, read


def record_documents(folder):
    """The history is a finished game, undone to its middle."""
    game, path = game_of(folder), STORED / folder
    histories = (history_of(folder, it) for it in read(folder, "games")["games"])
    history = next(it for it in histories if it.state.outcome and len(it.actions) > 20)
    while len(history.undone) < len(history.actions):
        history = history.undo(force=True)
    documents = {
        "history": history,
        "state": history.state,
        "view": gowrules.view(history.state, history.state.players[0]),
        "action": history.actions[-1],
        "event": next(event for it in history.transitions for event in it.events),
    }
    for kind, thing in documents.items():
        (path / f"{kind}.json").write_text(gowrules.to_json(thing) + "\n")
    shutil.copytree(resources.files(f"gowrules.games.{game}") / "content" / "pack", path / "whole")
    printed_by("new-pack", str(path / "extending"), "--game", game)
