"""Running shipped code on unknown values.

A call that cannot be followed is not given up. It is taken to do the worst that its footprint
allows, and to give any value of its return type. That can only add paths.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import cache, cached_property, partial, reduce
from inspect import CO_GENERATOR
from itertools import dropwhile, starmap, takewhile
from operator import getitem
from types import CellType, CodeType, FunctionType, MethodType
from typing import Any

import attrs

from gowrules.kernel.content import Deriving
from gowrules.kernel.copying import evolve, is_evolve
from gowrules.kernel.records import BaseTask
from gowrules.kernel.table import BaseTable, Log
from gowrules.proofs import many
from gowrules.proofs.footprints import Footprint, footprint
from gowrules.proofs.many import Many, Mapped, some_of
from gowrules.proofs.paths import Beyond, Impossible, Raised, here
from gowrules.proofs.rewriting import HOOKS, rewritten
from gowrules.proofs.scalars import Int, Member, Unknown, Word, index_for, number_of
from gowrules.proofs.stand_ins import STAND_INS, items_of, spelt
from gowrules.proofs.unknowns import changed, class_of
from gowrules.proofs.world import World, known_footprint

# The errors that mean the same on unknown values as on real ones. Any other may be our own.
_REAL_ERRORS = (AssertionError, IndexError, KeyError, ValueError)
_MUTATING = {"append", "extend", "insert", "pop", "remove", "add", "update", "setdefault", "clear"}
# Built-ins that call their first argument.
_CALLERS = (map, filter, reduce, starmap, takewhile, dropwhile)


_WORLDS: list[World] = []


@contextmanager
def inside(world: World) -> Iterator[World]:
    """Make `call` run on a world."""
    _WORLDS.append(world)
    try:
        yield world
    finally:
        _WORLDS.pop()


def call(function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """Call anything. Shipped code runs rewritten.

    Raises:
        Raised: The real call would raise an error.
        Beyond: It could neither be followed, nor be replaced by its worst.
    """
    world, whole = _WORLDS[-1], function
    if type(function) is partial:
        return call(function.func, *function.args, *arguments, **function.keywords | keywords)
    if isinstance(function, MethodType):
        function, arguments = function.__func__, (function.__self__, *arguments)
        # Only a handler's methods need their object, to tell what `self.answer` could be.
        whole = function if isinstance(arguments[0], (BaseTable, Deriving, Unknown)) else whole
    if hasattr(function, "__wrapped__"):
        if hasattr(function, "cache_clear"):
            whole = function = function.__wrapped__
        if is_evolve(function):
            function = evolve
    if function is BaseTable.tell:
        try:
            return world.events.append(call(*arguments[1:], **keywords))
        except Raised:
            raise Beyond("an event that raises, as only a traced step builds it") from None
    if function is BaseTable.reveal:
        return None
    if function is getattr:
        return attribute(*arguments)
    if function in STAND_INS and (
        (result := _natively(STAND_INS[function], *arguments, **keywords)) is not NotImplemented
    ):
        return result
    if not (isinstance(function, FunctionType) and _is_shipped(function)):
        # What Python calls back must run rewritten too.
        if function in _CALLERS and callable(arguments[0]):
            arguments = (partial(call, arguments[0]), *arguments[1:])
        if callable(keywords.get("key")):
            keywords["key"] = partial(call, keywords["key"])
        return _natively(function, *arguments, **keywords)
    if function in world.procedures and function is not world.proving:
        return world.stand_in_for(function, (*arguments, *keywords.values()))
    world.proving = None
    try:
        twin = None if function in world.skipped else rewritten(function, _Hooks)
        if twin is None:
            raise Beyond("it is left out")
        if twin.__code__.co_flags & CO_GENERATOR:
            return _all_at_once(world, function, twin(*arguments, **keywords))
        if function in world.tests and not here().is_merging:
            if not known_footprint(world.package, function).is_pure:
                raise Beyond("a test that changes the table")
            truth = here().merged(lambda: number_of(bool(_natively(twin, *arguments, **keywords))))
            if truth is not None:
                return Int(truth) == 1
        if "searched" in twin.__code__.co_names and not (keywords or here().is_merging):
            return world.once(function, arguments, lambda: _natively(twin, *arguments))
        return _natively(twin, *arguments, **keywords)
    except Beyond as beyond:
        world.unfollowed.append(f"{function.__qualname__}: {beyond}")
        given = (*arguments, *keywords.values())
        return world.once(whole, (*given, *keywords), lambda: world.worst(whole, given))


def _all_at_once(world: World, function: FunctionType, items: Iterator[object]) -> object:
    """A generator's items. An error is beyond us, as the caller might stop short of it."""
    if not known_footprint(world.package, function).is_pure:
        raise Beyond("a generator that changes the table")
    try:
        return _ahead_of_time(_natively(list, items))
    except Raised:
        raise Beyond("a generator that raises") from None


def _ahead_of_time(items: Collection[object]) -> Iterator[object]:
    """The items of a generator that has been run early. They are its own while nothing changes."""
    world = _WORLDS[-1]
    assigned = world.assigned()

    def is_unchanged() -> bool:
        if world.assigned() != assigned:
            raise Beyond("a generator that is read while the table changes")
        return True

    def give() -> Iterator[object]:
        yield from (item for item in items if is_unchanged())
        is_unchanged()

    return give()


def _is_shipped(function: FunctionType) -> bool:
    return HOOKS not in function.__globals__ and _ships(function.__module__, _WORLDS[-1].package)


@cache
def _ships(module: str | None, package: str) -> bool:
    module = module or ""
    is_ours = module.startswith("gowrules.") and not module.startswith("gowrules.proofs")
    return is_ours or module.startswith(package)


def _natively(function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    try:
        return function(*arguments, **keywords)
    except Exception as error:
        last = error.__traceback__
        while last is not None and last.tb_next is not None:
            last = last.tb_next
        frame = last.tb_frame if last is not None else None
        is_theirs = frame is not None and (
            frame.f_code is _natively.__code__ or HOOKS in frame.f_globals
        )
        if is_theirs and isinstance(error, _REAL_ERRORS):
            raise Raised from error
        raise Beyond(f"{type(error).__name__}: {error}") from error


def attribute(owner: Any, name: str, *default: object) -> Any:
    """`owner.name`. A property of a shipped class runs rewritten."""
    kind: Any = type(owner)
    if _is_plain(kind, name):
        return getattr(owner, name, *default)
    world = _WORLDS[-1]
    if isinstance(owner, BaseTable):
        if name == "log":
            if world.traced is None:
                world.traced = bool(here().pick(2))
            return Log(world.events) if world.traced else None
        if name == "queued" and any(issubclass(cls, BaseTask) for cls in world.hidden):
            raise Beyond("what is queued")
    if name == "__class__":
        return class_of(owner)
    if isinstance(owner, Member):
        owner = owner.settled()
    elif isinstance(owner, Word | Int):
        raise Beyond(f"the {name} of a word or a number")
    member = None if isinstance(owner, type) else getattr(type(owner), name, None)
    if isinstance(member, property) and attrs.has(type(owner)):
        return call(member.fget, owner)
    if isinstance(member, cached_property) and name not in vars(owner):
        value = call(member.func, owner)
        return value if here().is_merging else vars(owner).setdefault(name, value)
    return getattr(owner, name, *default)


@cache
def _is_plain(cls: type, name: str) -> bool:
    """Whether `attribute` has nothing to do but read it, as is most often so."""
    return not (
        name in ("log", "queued", "__class__")
        or issubclass(cls, Word | Int)
        or isinstance(getattr(cls, name, None), property | cached_property)
    )


class _Hooks:
    """What rewritten code calls. See `rewriting`."""

    call, attribute = staticmethod(call), staticmethod(attribute)

    @staticmethod
    def joined(*parts: object) -> object:
        return many.joined(*map(items_of, parts))

    @staticmethod
    def text(spell: Callable[..., str], *values: object) -> object:
        word = spelt(*values)
        return spell(*values) if word is NotImplemented else word

    @staticmethod
    def spread(function: Any, arguments: Any) -> object:
        if isinstance(arguments, Many) and getattr(function, "__func__", None) is BaseTable.queue:
            function.__self__.queued += arguments
            return None
        return call(function, *arguments)

    @staticmethod
    def item(owner: Any, key: Any) -> Any:
        if isinstance(owner, type):
            return _natively(getitem, owner, key)
        if type(owner) in (tuple, list):
            if isinstance(key, slice) and any(isinstance(it, Int) for it in (key.start, key.stop)):
                return many.Part(many.Joined(tuple(owner)))
            key = index_for(key, len(owner))
        elif type(owner) is dict and isinstance(key, Word | Int):
            for known in owner:
                if known == key:
                    return owner[known]
            raise Raised
        return call(owner.__getitem__, key)

    @staticmethod
    def same(one: object, other: object) -> object:
        if one is other or not (isinstance(one, Unknown) or isinstance(other, Unknown)):
            return one is other
        if class_of(one) is class_of(other) and isinstance(one, bool | Enum):
            return one == other
        if isinstance(one, str | int) and isinstance(other, str | int):
            return one == other and bool(here().pick(2))
        # An unknown value may be any other of its class.
        return not _WORLDS[-1].judging and class_of(one) is class_of(other) and bool(here().pick(2))

    @staticmethod
    def each(source: Any, comprehension: Any, is_nested: bool) -> Any:
        source = items_of(source)
        if not isinstance(source, Many):
            return _flattened(comprehension, source) if is_nested else comprehension(source)
        later, world = _as_of_now(comprehension), _WORLDS[-1]
        judging = world.judging

        def give(item: object) -> Any:
            # A handler's comprehension may be run while a claim is, but is no part of the claim.
            outer, world.judging = world.judging, judging
            try:
                given = _natively(lambda: tuple(later((item,))))
            finally:
                world.judging = outer
            return many.joined(*given) if is_nested else given

        return Mapped(source, give)

    @staticmethod
    def searched(source: Any) -> Iterator[object]:
        """Items that a search passes over change nothing, so it meets one item, or none."""
        source, world = items_of(source), _WORLDS[-1]
        if not isinstance(source, Many):
            yield from source
        elif here().pick(2):
            before = world.deeds()
            yield some_of(source)
            if world.deeds() != before:
                raise Beyond("a search that changes the table")
            raise Impossible


def _flattened(comprehension: Any, source: object) -> object:
    """A generator might have been left short of an error, so that is beyond us."""
    try:
        given = _natively(comprehension, source)
        whole = many.joined(*_natively(list, given))
    except Raised:
        raise Beyond("a nested loop that raises") from None
    if isinstance(whole, Many):
        return whole
    return list(whole) if type(given) is list else _ahead_of_time(whole)


def _as_of_now(function: FunctionType) -> FunctionType:
    """A comprehension's body, to be run later on the variables and the table as they are now."""
    world = _WORLDS[-1]
    code = function.__code__
    if not _changes_nothing(world.package, function):
        raise Beyond("a comprehension that changes something")

    world.built |= _footprint_of_body(world.package, function).classes
    world.built |= {class_of(cell.cell_contents) for cell in function.__closure__ or ()}

    def kept(value: object) -> object:
        if value is world.table:
            return changed(world.before, **{name: vars(value)[name] for name in world.changes()})
        return value.copy() if type(value) in (list, dict, set) else value  # type: ignore[attr-defined]

    cells = tuple(CellType(kept(cell.cell_contents)) for cell in function.__closure__ or ())
    return FunctionType(code, function.__globals__, closure=cells)


_BODIES: dict[tuple[str, CodeType], Footprint] = {}


def _footprint_of_body(package: str, function: FunctionType) -> Footprint:
    """The footprint of a comprehension's code alone, whatever its variables hold."""
    code = function.__code__
    if (key := (code.co_filename, code)) not in _BODIES:
        cells = tuple(CellType(None) for _ in code.co_freevars)
        bare = FunctionType(code, function.__globals__ | {HOOKS: None}, closure=cells)
        _BODIES[key] = footprint(package, bare)
    return _BODIES[key]


def _changes_nothing(package: str, function: FunctionType) -> bool:
    """It must not call a variable either, nor hold a list that it could change."""
    held = [cell.cell_contents for cell in function.__closure__ or ()]
    could = _footprint_of_body(package, function)
    has_list = any(type(value) in (list, dict, set) for value in held)
    return (
        could.is_pure
        and not any(map(callable, held))
        and not (has_list and could.names & _MUTATING)
    )
