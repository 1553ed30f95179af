"""A Griffe extension that chooses the members that the reference shows.

It keeps out the engine's own look-up tables, and adds the fields that every state or view has. A
state's private fields need no help: it declares only its public ones. It also shows `new_game` and
`trace_new_game`, which are made at run time, as the functions that they are.
"""

import inspect
import re
from typing import Any

import griffe

import gowrules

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


class InheritedFields(griffe.Extension):
    """Adds the rows of `GameState` and `GameView` to each game's `State` and `View`."""

    def on_package(self, *, pkg: griffe.Module, **_: Any) -> None:
        for game in pkg["games"].modules.values():
            if not game.is_alias:
                players = game["state.Table.players"].docstring.value
                _inherit(game["state.State"], pkg["kernel.game.GameState"], players=players)
                _inherit(game["view.View"], pkg["kernel.game.GameView"])


class Starters(griffe.Extension):
    """Does for the reference what `kernel.starting.starters` does for `inspect`."""

    def on_package(self, *, pkg: griffe.Module, **_: Any) -> None:
        for game in pkg["games"].modules.values():
            if not game.is_alias:
                set_up, state = game["setup._set_up"], griffe.ExprName("State", game)
                types = griffe.ExprTuple([state, griffe.ExprName("Event", game)], implicit=True)
                traced = griffe.ExprSubscript(griffe.ExprName("Transition", pkg), types)
                _define("new_game", set_up, state, set_up.docstring.value)
                _define("trace_new_game", set_up, traced, inspect.getdoc(gowrules.trace_new_game))


def _define(name: str, like: griffe.Function, returns: griffe.Expr, words: str) -> None:
    """Put a function beside another, with the same parameters."""
    docstring = griffe.Docstring(words, parser=like.docstring.parser)
    function = griffe.Function(
        name, lineno=like.lineno, parameters=like.parameters, returns=returns, docstring=docstring
    )
    like.parent.set_member(name, function)


def _inherit(cls: griffe.Class, base: griffe.Class, **words: str) -> None:
    """A field keeps the class's own description, or that in `words`, before the base's."""
    rows = _rows(cls)
    own = {row.name: row for row in rows}
    for row in _rows(base):
        if row.name in own:
            own[row.name].annotation = row.annotation
        else:
            said = words.get(row.name, row.description)
            rows.append(
                griffe.DocstringAttribute(row.name, description=said, annotation=row.annotation)
            )


def _rows(cls: griffe.Class) -> list[griffe.DocstringAttribute]:
    for section in cls.docstring.parsed if cls.docstring else ():
        if isinstance(section, griffe.DocstringSectionAttributes):
            return section.value
    raise ValueError(f"Give {cls.path} a docstring with a table of Attributes.")


def _tabled(cls: griffe.Class) -> set[str]:
    if cls.docstring is None:
        return set()
    names = set(re.findall(r"^ {4}(\w+): ", cls.docstring.value, re.MULTILINE)) & set(cls.members)
    if names:
        # The table takes its types from the fields, so it is parsed before they go.
        assert cls.docstring.parsed
    return names
