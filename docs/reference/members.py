"""A Griffe extension that keeps the engine's own look-up tables out of the reference.

A state's private fields need no help: it declares only its public ones.
"""

import re
from typing import Any

import griffe

BOARD_GAME = "gowrules.games.board_game.content"
PUBLIC = {
    f"{BOARD_GAME}.in_play.Content": {
        *("solo", "options", "scenario", "map", "dashboards", "hero", "ability", "card", "attack"),
        *("tree", "skill", "monster", "boss", "behavior", "modifier", "face", "token", "quest"),
    },
    f"{BOARD_GAME}.map.Map": {
        *("id", "tiles", "hindrances", "passages", "grid", "zones"),
        *("cells", "centre", "neighbours", "exits", "distance"),
    },
}
FOR_THE_LOADER = {"faults", "ids"}
CALLED_BY_USERS = {"__init__", "__call__"}


class PublicMembers(griffe.Extension):
    """Drops what only the engine reads, and the fields that a docstring's table already shows."""

    def on_class_members(self, *, cls: griffe.Class, **_: Any) -> None:
        tabled = _tabled(cls)
        for name, member in list(cls.members.items()):
            if (
                name in tabled
                or name not in PUBLIC.get(cls.path, cls.members)
                or (member.is_function and name in FOR_THE_LOADER)
                or (member.is_special and name not in CALLED_BY_USERS)
            ):
                cls.del_member(name)


def _tabled(cls: griffe.Class) -> set[str]:
    if cls.docstring is None:
        return set()
    names = set(re.findall(r"^ {4}(\w+): ", cls.docstring.value, re.MULTILINE)) & set(cls.members)
    if names:
        # The table takes its types from the fields, so it is parsed before they go.
        assert cls.docstring.parsed
    return names
