"""The base classes of packs, and of the content that one game has in play."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property, partial
from types import MappingProxyType
from typing import Protocol, Self, TypeVar

import attrs
from attrs import frozen

from gowrules.kernel.errors import Fault


class Identified(Protocol):
    """An entry of a pack."""

    @property
    def id(self) -> str:
        """What other entries, actions and events call it."""


EntryT = TypeVar("EntryT", bound=Identified)
Key = TypeVar("Key")
Value = TypeVar("Value")


def read_only(table: Mapping[Key, Value]) -> Mapping[Key, Value]:
    """A look-up table that no caller can change. Games share their content, so each must be."""
    return MappingProxyType(table)


def by_id(entries: Iterable[EntryT]) -> Mapping[str, EntryT]:
    """Some entries, as a read-only table."""
    return read_only({entry.id: entry for entry in entries})


@frozen(slots=False, eq=False)
class Deriving:
    """A record that derives look-up tables with `cached_property`. A pickle leaves them behind."""

    def __reduce__(self) -> tuple[Callable[[], Self], tuple[()]]:
        return partial(type(self), **attrs.asdict(self, recurse=False)), ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


@frozen(kw_only=True, slots=False, eq=False)
class BaseContent(Deriving):
    """Cards, maps and options: data that no step changes.

    Subclasses are declared as this class is. Content is compared and hashed by fingerprint.
    """

    # The edition of the rules that is played. A game with more than one declares it as a field.
    edition = 1

    @cached_property
    def fingerprint(self) -> str:
        """A digest of every field, the same in every process."""
        return hashlib.sha256(repr(self).encode(errors="backslashreplace")).hexdigest()[:32]

    def ids(self, kind: str) -> Collection[str]:
        """The strings that a field marked `Ref(kind)` may hold.

        By default, the `id` of each entry in the field called `kind`.
        """
        return [entry.id for entry in getattr(self, kind)]

    def faults(self) -> Iterable[Fault]:
        """What is wrong beyond types, bounds and references, which are known to be sound."""
        return ()

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, BaseContent) and self.fingerprint == other.fingerprint
        )

    def __hash__(self) -> int:
        return hash(self.fingerprint)


@frozen(kw_only=True, slots=False, eq=False)
class Pack(BaseContent):
    """Validated content for one game, as `load_pack` returns it and `new_game` takes it.

    Attributes:
        name: The pack's title.
        credit: Who made it.
    """

    name: str
    credit: str = ""

    def warnings(self) -> Iterable[Fault]:
        """What may keep play from ending, in a pack with no faults. Only `gowrules check` asks."""
        return ()


def every(cls: type[Value], within: object) -> Iterator[Value]:
    """Each instance of a class, at any depth in some records and tuples."""
    ahead = [within]
    while ahead:
        part = ahead.pop()
        if isinstance(part, cls):
            yield part
        if isinstance(part, tuple):
            ahead += reversed(part)
        else:
            kind: type = type(part)
            for name in _fields_backwards(kind):
                ahead.append(getattr(part, name))


@cache
def _fields_backwards(cls: type) -> tuple[str, ...]:
    return tuple(reversed(attrs.fields_dict(cls))) if attrs.has(cls) else ()


def id_clashes(**entries: Iterable[Identified]) -> Iterator[Fault]:
    """A fault for each entry whose `id` came before, given the entries of each kind."""
    first: dict[str, str] = {}
    for kind, listed in entries.items():
        for name in (entry.id for entry in listed):
            if name in first:
                other = f"{first[name]}.{name}"
                cause = f"{'another entry' if first[name] == kind else other} has the same ID"
                yield Fault(entry=f"{kind}.{name}", cause=cause, clashes_with=other)
            first.setdefault(name, kind)
