"""Where each release's recordings lie, and how they are packed."""

import json
import lzma
import pickle
from functools import cache
from pathlib import Path

import gowrules
from gowrules.formats.envelopes import VERSION

STORED = Path(__file__).parents[1] / "stored"
CURRENT = VERSION
KINDS = {
    "state": gowrules.GameState,
    "history": gowrules.History,
    "view": gowrules.GameView,
    "action": gowrules.BaseAction,
    "event": gowrules.BaseEvent,
}

RELEASES = sorted(path.parent.name for path in STORED.glob("*/names.json.xz"))
"""The folder of each recorded release, such as `version_1`."""
FOLDERS = sorted(
    path.parent.relative_to(STORED).as_posix() for path in STORED.glob("*/*/schemas.json.xz")
)
"""The folder of each game of each release, such as `version_1/gog`."""


@cache
def read(folder, name):
    return json.loads(lzma.decompress((STORED / folder / f"{name}.json.xz").read_bytes()))


def write(folder, name, value):
    text = json.dumps(value, separators=(",", ":"))
    (STORED / folder / f"{name}.json.xz").write_bytes(lzma.compress(text.encode()))
    read.cache_clear()


def unpickled(folder):
    return pickle.loads(lzma.decompress((STORED / folder / "things.pickle.xz").read_bytes()))


def game_of(folder):
    return Path(folder).name


def version_of(folder):
    """The format version that a game's folder was recorded in."""
    return read(folder, "schemas")["state"]["properties"]["version"]["const"]


def data_of(thing):
    """The `data` that `to_json` writes. The content, which is long, is not parsed."""
    text = gowrules.to_json(thing)
    return json.JSONDecoder().raw_decode(text.partition('"data":')[2].lstrip())[0]


def opened(folder, kind, data, content=None):
    """What stored data holds, opened as its release's document. `content` is an index."""
    document = {
        "format": "gowrules",
        "version": version_of(folder),
        "game": game_of(folder),
        "kind": kind,
        "data": data,
    }
    text = json.dumps(document, separators=(",", ":"))
    if content is not None:
        text = f'{text[:-1]}, "content":{read(folder, "games")["contents"][content]}}}'
    return gowrules.from_json(text, KINDS[kind])


def history_of(folder, game):
    data = {"start": game["start"], "actions": game["actions"], "undone": []}
    return opened(folder, "history", data, game["content"])


def tasks_in(save):
    """The names of the tasks on a save's agenda."""
    return {task["type"] for task in save["agenda"]}


def tasks_saved(folder):
    """The names of the tasks that a folder's saves hold. Each game's start and end is a save."""
    games = read(folder, "games")["games"]
    return {task for game in games for save in ("start", "end") for task in tasks_in(game[save])}
