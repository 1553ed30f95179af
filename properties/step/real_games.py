"""What the proof needs of each shipped game: faithful copies, and the kernel's own `run`."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from types import SimpleNamespace
from typing import Any, get_args

import attrs

from gowrules.games import NAMES, game_named
from gowrules.kernel import agenda, copying
from gowrules.kernel.handlers import Automatic, Chance, Choice, Several
from gowrules.kernel.shapes import Shape, field_shapes, origin_of
from properties.proofs.solver import Refuted
from properties.step.bytecode import is_straight
from properties.step.paths import choose, require, whether
from properties.step.unknowns import Opaque

LARGE = 17
"""A record with more fields than this is large. Only content is."""


def _opaque_fields(cls: type) -> dict[str, object]:
    return {field.name: Opaque(f"the old {field.name}") for field in attrs.fields(cls)}


def _built(cls: type, values: Mapping[str, object]) -> Any:
    record: object = object.__new__(cls)
    for name, value in values.items():
        object.__setattr__(record, name, value)
    return record


def _require_holds(record: object, cls: type, values: Mapping[str, object], subject: str) -> None:
    if type(record) is not cls:
        raise Refuted(f"{subject} is a {type(record)}")
    for name, value in values.items():
        if (found := getattr(record, name)) is not value:
            raise Refuted(f"{subject} has {found} as its {name}")


def thaw_and_freeze(name: str) -> None:
    """A thawed table has every field of its state but `offered`, and freezing keeps them all."""
    game = game_named(name)
    task, options = Opaque("the task"), (Opaque("an option"),)
    is_over = whether("the game is over")
    old = _opaque_fields(game.state_class) | {"agenda": (task,), "queued": ()}
    old["content"] = SimpleNamespace(edition=1)
    if not is_over:
        old["outcome"] = None
    state = _built(game.state_class, old)
    require(not hasattr(state, "__dict__"), "a state can hold more than its fields")
    require(is_straight(game.thaw), "thawing has a branch")
    table = game.thaw(state)
    _require_holds(table, game.table_class, old | {"offered": None}, "the thawed table")

    asking: Any = SimpleNamespace(
        editions={1: {Opaque: SimpleNamespace(run=lambda table, task: options)}},
        after_task=None,
        state_class=game.state_class,
    )
    frozen = agenda.settle(asking, table)
    kept = old | {"log": None, "offered": () if is_over else options}
    require(repr(frozen.agenda) == repr(() if is_over else (task,)), "the agenda is not kept")
    del kept["agenda"]
    _require_holds(frozen, game.state_class, kept, "the new state")
    _require_holds(state, game.state_class, old, "the old state")
    require(_is_frozen(game.state_class), "a state can be written")


def _is_frozen(cls: type) -> bool:
    return attrs.inspect(cls).is_frozen


@cache
def _records_of(name: str) -> tuple[type, ...]:
    """Every class of record that a game's table, pack, actions and events can hold."""
    game = game_named(name)
    table: Shape = game.table_class
    due: list[Shape] = [*field_shapes(table).values(), game.pack_class, game.action, game.event]
    found: dict[type, None] = {}
    while due:
        shape = due.pop()
        cls = origin_of(shape) or shape
        due += get_args(shape)
        if isinstance(cls, type) and attrs.has(cls) and cls not in found:
            found[cls] = None
            due += field_shapes(shape).values()
    return tuple(found)


def evolving(name: str) -> None:
    """`evolve` changes just the named fields of a record that is not large, whichever they are."""
    cls = choose("the record", [cls for cls in _records_of(name) if not _is_large(cls)])
    _require_evolves(cls, most=LARGE)


def evolving_large_records(most: int) -> None:
    """The same for the few records that have too many sets of fields to try them all."""
    large = [cls for name in NAMES for cls in _records_of(name) if _is_large(cls)]
    _require_evolves(choose("the record", large), most=most)


def _is_large(cls: type) -> bool:
    return len(attrs.fields(cls)) > LARGE


def _require_evolves(cls: type, *, most: int) -> None:
    require(_is_frozen(cls), "a table can hold a record that is not frozen")
    hooks = (field.converter or field.validator or not field.init for field in attrs.fields(cls))
    require(not any(hooks) and not hasattr(cls, "__attrs_post_init__"), "it needs its `__init__`")
    old = _opaque_fields(cls)
    record = _built(cls, old)
    new = [(field, Opaque(f"the new {field}")) for field in old]
    for count in range(most + 1):
        for changes in map(dict, combinations(new, count)):
            _require_holds(copying.evolve(record, **changes), cls, old | changes, "the copy")
    require(is_straight(copying._DRAFT_MAKERS[cls]), "copying has a branch")
    _require_holds(record, cls, old, "the original")


def handlers(name: str) -> None:
    """Each handler is one of the four kinds, and leaves to the kernel what is proved of it."""
    by_task = choose("the edition", tuple(game_named(name).editions.values()))
    handler = by_task[choose("the task", tuple(by_task))]
    if type(handler) in (Automatic, Several):
        return
    kind = Chance if isinstance(handler, Chance) else Choice
    for part in ("run", "accept", *(("options", "forms") if kind is Chance else ())):
        inherited = getattr(getattr(handler, part), "__func__", None) is getattr(kind, part)
        require(inherited, f"its handler has a `{part}` of its own")
