"""What a game declares in order to be proved."""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import chain
from typing import Any, TypeAlias

from attrs import field, frozen

from gowrules.kernel.game import Game
from gowrules.kernel.invariants import AnyInvariant, Invariant, StepInvariant

Predicate: TypeAlias = Callable[..., bool]
Sizes: TypeAlias = Mapping[tuple[type, str], range | Callable[[Any], int]]
"""By class and field, the lengths of the few tuples that a proof spells out.

A field of the table may instead have a function, which gives its one length from the content.
"""


def lengths_of(sizes: Sizes, record: Any, key: tuple[type, str]) -> range | None:
    """The lengths that a field of a record may have, if it is spelt out."""
    lengths = sizes.get(key)
    if not callable(lengths):
        return lengths
    length = lengths(record.content)
    return range(length, length + 1)


def _functions(queries: tuple[Callable[..., object], ...]) -> tuple[Callable[..., object], ...]:
    """The functions behind any properties and caches."""
    behind = ("func", "fget", "__wrapped__")
    return tuple(next((getattr(it, n) for n in behind if hasattr(it, n)), it) for it in queries)


@frozen(kw_only=True)
class Model:
    """A game's proofs. Nothing here can make a false claim pass: each part is checked.

    Attributes:
        claims: The predicates of `game.invariants` that are proved, each with the claims on
            states that its proof may assume.
        kept_by: For a claim on states, a claim on steps that is shown to keep it. It then needs no
            proof for each task.
        assumes: What `sizes` and `pack_facts` ask of a pack, for a reader. Empty if nothing.
        sizes: Tuples that are spelt out. Every task is shown to keep those on the table within
            their lengths. Those in the content limit the packs that the proofs cover.
        sizes_need: The claims on states that this may assume.
        pack_facts: What is assumed of the content, besides its annotations' bounds. `reach`
            evaluates them on real packs.
        first_table: Given the content, the table before any task has run.
        skipped: Queries that are not worth following. Any result stands in for theirs.
        tests: Queries that answer yes or no, whose conditions are kept in one term, to spare paths.
        deferred: Optional fields of the table that are often written and seldom read. After a call
            that is not followed, whether one is `None` is decided only if it is read.
        measures: Sums over a table that a claim on steps compares. That it chains is shown for
            any such sum.
        parts: For a task whose handler loops, the functions that it calls to change the table.
            Each is proved on its own, with any arguments.
        procedures: Functions that keep every claim on states and on steps. Each is proved once,
            with any arguments, and is not followed where it is called. With each go the only
            fields that it may change in the records of the table's spelt-out tuples.
    """

    game: Game[Any, Any, Any, Any, Any]
    claims: Mapping[Predicate, tuple[Predicate, ...]]
    kept_by: Mapping[Predicate, Predicate] = field(factory=dict)
    assumes: str
    sizes: Sizes
    sizes_need: tuple[Predicate, ...] = ()
    pack_facts: tuple[Predicate, ...] = ()
    first_table: Callable[[Any], object]
    skipped: tuple[Callable[..., object], ...] = field(default=(), converter=_functions)
    tests: tuple[Predicate, ...] = ()
    deferred: tuple[str, ...] = ()
    measures: tuple[Callable[..., object], ...] = ()
    parts: Mapping[type, tuple[Callable[..., object], ...]] = field(factory=dict)
    procedures: Mapping[Callable[..., object], tuple[str, ...]] = field(factory=dict)

    def __attrs_post_init__(self) -> None:
        for predicate in self.claims:
            self.invariant(predicate)
        for kept, keeper in self.kept_by.items():
            if not isinstance(self.invariant(keeper), StepInvariant) or (
                self.claims.get(keeper) != self.claims[kept]
            ):
                raise ValueError(f"{keeper.__name__} is not proved of steps, with the same needs")
        for need in chain(self.sizes_need, *self.claims.values()):
            assumed = self.invariant(need)
            if (
                need not in self.claims
                or not isinstance(assumed, Invariant)
                or assumed.suspended_by
            ):
                raise ValueError(f"{need.__name__} is assumed, but not proved of every state")

    def invariant(self, predicate: Predicate) -> AnyInvariant[Any]:
        """The shipped invariant that has a predicate."""
        if predicate not in self._invariants:
            raise ValueError(f"{predicate.__name__} is not one of the game's invariants")
        return self._invariants[predicate]

    @cached_property
    def _invariants(self) -> dict[Predicate, AnyInvariant[Any]]:
        return {invariant.holds: invariant for invariant in reversed(self.game.invariants)}

    @cached_property
    def package(self) -> str:
        """The name of the game's package."""
        return str(self.game.table_class.__module__.rpartition(".")[0])
