"""What a game declares in order to be proved."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from attrs import field, frozen

from gowrules.kernel.game import Game
from gowrules.kernel.invariants import AnyInvariant, Invariant

Claim: TypeAlias = AnyInvariant[Any]
Bounded: TypeAlias = Mapping[Any, Any]
"""Domains, by `"Class.field"` or by the annotation that they stand for."""


@frozen
class Proof:
    """That one task keeps the claims. A task may have several, each a `case` with its own bounds.

    Attributes:
        does: The task's real work: classes of events that it tells and of tasks that it queues,
            and names of fields that it writes. Each gives a twin, "it never does this", which
            some path must refute. If the task has several cases, one must list `"otherwise"`
            and one `"a form"`, where its handler has those.
        assumes: Claims that it needs beforehand, besides the one being checked.
        bounds: Narrower or wider bounds than the model's.
        unfolds: Queries to run in full, because their lemmas say too little for this task.
        answers: The classes of the answers that this case is for: by default all.
        about: The member of one of the model's `vocabularies` that this case is for.
        opened_by: The `Several` task that holds this one open, if it is never queued.
        rng: The generator, for a task that only hands it on. Chance is never drawn from it.
        ask: Given the handler, the task and the `World`, answers the task in place of its listed
            options, and gives the way taken. It must try at least every legal answer of this case.
    """

    task: type
    does: tuple[type | str, ...]
    case: str = field(default="", kw_only=True)
    assumes: tuple[Callable[..., bool], ...] = field(default=(), kw_only=True)
    bounds: Bounded = field(factory=dict, kw_only=True)
    unfolds: tuple[Callable[..., Any], ...] = field(default=(), kw_only=True)
    answers: Any = field(default=object, kw_only=True)
    about: type | None = field(default=None, kw_only=True)
    opened_by: type | None = field(default=None, kw_only=True)
    rng: int | None = field(default=None, kw_only=True)
    ask: Callable[[Any, Any, Any], str] | None = field(default=None, kw_only=True)


@frozen
class Lemma:
    """That a query changes nothing, raises nothing and `gives` a member of a domain.

    Other proofs then take any member for its result, which spares them its forks.

    Attributes:
        arguments: Domains for parameters whose annotations say too little. Callers are checked
            against them.
        writes: For a procedure, what it may change after all: `"queued"`, or fields such as
            `"tokens"` and `"heroes.hand"`. It may then tell events that no claim mentions. Other
            proofs take any value for each of those fields of the table. Each gives a twin.
    """

    function: Callable[..., Any]
    gives: Any
    arguments: Mapping[str, Any] = field(factory=dict, kw_only=True)
    bounds: Bounded = field(factory=dict, kw_only=True)
    writes: tuple[str, ...] = field(default=(), kw_only=True)

    @property
    def name(self) -> str:
        """The function's name, with its module's."""
        return f"{self.function.__module__.rpartition('.')[2]}.{self.function.__name__}"


@frozen(kw_only=True)
class Model:
    """A game's proofs.

    Attributes:
        table: The mutable class of its states.
        claims: The predicates of `game.invariants` that are proved.
        domains: What well-formed values are, where annotations say too little. These are assumed
            of what a task reads, and checked of all that it writes or queues.
        bounds: Assumed and never checked, so the report lists them. A tuple that neither mapping
            names has at most one item, or as few as its annotation allows.
        in_words: The bounds, for a reader.
        looked_into: Fields whose records the claims read only field by field, never comparing
            them whole. A change to such a record rechecks only the claims on what changed.
        set_up: Given any content and a function that makes any value of an annotation, the first
            table, with its agenda.
        conserved: Claims on states that are checked at set-up only, each with the claim on steps
            that keeps it so: a total, with the claim that things only move.
        vocabularies: Unions, such as the effects, of which every member needs a proof.
        notes: What else a reader must know about a claim, by its predicate.
    """

    game: Game[Any, Any, Any, Any, Any]
    table: type
    claims: tuple[Callable[..., bool], ...]
    domains: Bounded
    bounds: Bounded
    in_words: str
    looked_into: tuple[str, ...] = ()
    set_up: Callable[[Any, Callable[[Any], Any]], Any]
    set_up_bounds: Bounded = field(factory=dict)
    proofs: tuple[Proof, ...]
    lemmas: tuple[Lemma, ...] = ()
    conserved: Mapping[Callable[..., bool], Callable[..., bool]] = field(factory=dict)
    vocabularies: tuple[Any, ...] = ()
    notes: Mapping[Callable[..., bool], str] = field(factory=dict)

    def __attrs_post_init__(self) -> None:
        shipped = [invariant.holds for invariant in self.game.invariants]
        for predicate in self.claims:
            if predicate not in shipped:
                raise ValueError(f"{predicate.__name__} is not one of the game's invariants")
        if not set(self.conserved.values()) <= set(self.claims):
            raise ValueError("what keeps a conserved claim must be among the claims")
        for proof in self.proofs:
            if not proof.does:
                raise ValueError(f"the proof of {proof.task.__name__} has no twin")
            for predicate in proof.assumes:
                if predicate not in self.claims or not _always_holds(self.claim(predicate)):
                    raise ValueError(f"{predicate.__name__} is not proved of every state")

    def claim(self, predicate: Callable[..., bool]) -> Claim:
        """The invariant that has this predicate."""
        return next(claim for claim in self.game.invariants if claim.holds is predicate)


def _always_holds(claim: Claim) -> bool:
    return isinstance(claim, Invariant) and not claim.suspended_by
