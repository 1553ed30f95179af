"""The four things to prove: set-up, the frame of each claim, each task and each lemma."""

import inspect
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from time import process_time
from typing import Any

from attrs import define, field, frozen
from crosshair.util import NotDeterministic

from gowrules.kernel.invariants import Invariant
from gowrules.kernel.records import BaseEvent, tag_of
from properties.proofs import lemmas, solver, transitions
from properties.proofs.frames import changes, mentions
from properties.proofs.lazy import class_of, fields_of
from properties.proofs.model import Bounded, Claim, Lemma, Model, Proof
from properties.proofs.solver import Refuted, Status
from properties.proofs.world import Specs, World

MOST_SECONDS = 120.0

# CrossHair's `re.sub` drops the character after an empty match, so it would misspell tags.
_NATIVE = solver.natively(tag_of)


@define
class Seen:
    """What the paths of one search came across.

    Attributes:
        done: The work done on paths that met every assumption: each entry refutes a twin.
        checked: The predicates that were run, and not passed by the frame argument.
        lemmas: The lemmas relied on.
    """

    done: set[str] = field(factory=set)
    checked: set[str] = field(factory=set)
    lemmas: set[str] = field(factory=set)


@frozen
class Result:
    """How one obligation ended."""

    status: Status
    paths: int
    seconds: float
    message: str
    seen: Seen


@frozen
class Obligation:
    """One search. `twins` names what some path of it must do."""

    kind: str
    name: str
    model: Model
    bounds: Bounded
    path: Callable[[World, Seen], None]
    twins: tuple[str, ...] = ()
    case: str = ""
    unfolds: tuple[Callable[..., Any], ...] = ()

    def prove(self, seconds: float = MOST_SECONDS) -> Result:
        """Follow every path."""
        model, seen, start = self.model, Seen(), process_time()
        whole, bounded = (
            Specs(model.domains),
            Specs({**model.domains, **model.bounds, **self.bounds}),
        )
        verdict = solver.explore(
            lambda: self._follow(World(model.table, whole, bounded), seen), seconds
        )
        status, message = verdict.status, verdict.message
        standing = [twin for twin in self.twins if twin not in seen.done]
        if status is Status.CONFIRMED and standing:
            status, message = Status.VACUOUS, f"no path reaches: {', '.join(standing)}"
        return Result(status, verdict.paths, process_time() - start, message, seen)

    def _follow(self, world: World, seen: Seen) -> None:
        usable = [lemma for lemma in self.model.lemmas if lemma.function not in self.unfolds]
        try:
            with solver.replacing(_NATIVE | lemmas.stand_ins(usable, world, seen.lemmas)):
                self.path(world, seen)
        except NotDeterministic:
            raise
        except Refuted as refuted:
            raise Refuted(f"{refuted}\n{world.counterexample()}") from None
        except Exception as error:
            where = "".join(traceback.format_tb(error.__traceback__, limit=-3))
            raise Refuted(f"it raises {error!r}\n{where}{world.counterexample()}") from None


def for_set_up(model: Model, claims: Sequence[Claim]) -> Obligation:
    """The base case: the first table is well formed, and every claim on states holds of it."""

    def path(world: World, seen: Seen) -> None:
        with solver.traced():
            table = model.set_up(world.before.content, partial(_argument, world))
        for name in fields_of(model.table):
            _require_fit(world, model.table, name, getattr(table, name))
        for claim in (*claims, *map(model.claim, model.conserved)):
            if isinstance(claim, Invariant) and not _is_suspended(claim, table.agenda):
                _require(claim, seen, table)
        seen.done.add("a first table")

    return Obligation("set-up", "set-up", model, model.set_up_bounds, path, ("a first table",))


def _argument(world: World, spec: Any) -> Any:
    with solver.untraced():
        return world.make(spec, "argument")


class _Unrelated(BaseEvent):
    """An event that no claim mentions. Reading any field of it raises."""


def for_frame(model: Model, claim: Claim) -> Obligation:
    """A claim on steps holds if nothing changes, and only events that it ignores are told."""

    def path(world: World, seen: Seen) -> None:
        _require(claim, seen, world.before, world.after, lambda: [object.__new__(_Unrelated)])

    return Obligation("frame", claim.holds.__name__, model, {}, path)


def for_task(model: Model, proof: Proof, claims: Sequence[Claim]) -> Obligation:
    """The inductive step: one task keeps every claim, and all that it leaves is well formed."""
    game, package = model.game, model.table.__module__.rpartition(".")[0]
    mentioned = [(claim, mentions(claim.holds, package)) for claim in claims]
    never_queued = {other.task for other in model.proofs if other.opened_by is not None}

    def path(world: World, seen: Seen) -> None:
        world.before.rng = world.after.rng = proof.rng
        for predicate in proof.assumes:
            solver.assume(solver.holds(predicate, world.before))
        way, held = transitions.run(game, proof, transitions.any_task(game, proof, world), world)
        queued, events = world.after.queued, world.after.log.events
        changed = list(changes(world.before, world.after, model.looked_into))
        did = [change.route for change in changed]
        did += [(cls.__name__,) for event in events for cls in type(event).__mro__[:-1]]
        for claim, names in mentioned:
            if any(map(names.issuperset, did)) or proof.task in getattr(claim, "suspended_by", ()):
                _keeps(claim, proof, world, seen)
        for change in changed:
            _require_fit(world, change.owner, change.route[-1], change.value)
        _require_fit(world, model.table, "agenda", (*queued, *held))
        if not never_queued.isdisjoint(map(class_of, queued)):
            raise Refuted("it queues a task that is proved only as held open")
        seen.done |= {way, *(route[-1] for route in did)}
        seen.done |= {class_of(task).__name__ for task in (*queued, *held)}

    twins = tuple(work if isinstance(work, str) else work.__name__ for work in proof.does)
    if sum(other.task is proof.task for other in model.proofs) == 1:
        twins += transitions.branches(game, proof.task)
    return Obligation(
        "task", proof.task.__name__, model, proof.bounds, path, twins, proof.case, proof.unfolds
    )


def _keeps(claim: Claim, proof: Proof, world: World, seen: Seen) -> None:
    before, after = world.before, world.after
    if not isinstance(claim, Invariant):
        _require(claim, seen, before, after, lambda: after.log.events)
    elif not claim.suspended_by:
        solver.assume(solver.holds(claim.holds, before))
        _require(claim, seen, after)
    elif after.outcome is not None or not (
        _is_suspended(claim, after.queued)
        # If it was false, then a task further down suspends it, and still does.
        or (proof.task not in claim.suspended_by and not solver.holds(claim.holds, before))
    ):
        _require(claim, seen, after)


def for_lemma(model: Model, lemma: Lemma) -> Obligation:
    """A query changes nothing, and gives what its lemma says. Recursion relies on the lemma."""
    function = inspect.unwrap(lemma.function)

    def path(world: World, seen: Seen) -> None:
        call = partial(function, **lemmas.any_arguments(lemma, world))
        with solver.traced():
            # Through `partial`, this one call is not replaced.
            result = call()
        if not world.admits(lemma.gives, result):
            raise Refuted(f"it gives {result!r}")
        after = world.after
        if lemma.writes:
            _require_only_writes(model, lemma, world, seen)
        elif after.queued or after.log.events or any(changes(world.before, after, ())):
            raise Refuted("it changes the table")
        seen.done.add("a result")

    return Obligation("lemma", lemma.name, model, lemma.bounds, path, ("a result", *lemma.writes))


def _require_only_writes(model: Model, lemma: Lemma, world: World, seen: Seen) -> None:
    after, package = world.after, model.table.__module__.rpartition(".")[0]
    changed = list(changes(world.before, after, model.looked_into))
    written = {".".join(change.route) for change in changed} | {"queued" for _ in after.queued}
    if others := written.difference(lemma.writes):
        raise Refuted(f"it changes the table: {', '.join(sorted(others))}")
    told = {cls.__name__ for event in after.log.events for cls in type(event).__mro__[:-1]}
    if any(told & mentions(claim, package) for claim in model.claims):
        raise Refuted("it tells an event that a claim mentions")
    if any(proof.opened_by and proof.task in map(class_of, after.queued) for proof in model.proofs):
        raise Refuted("it queues a task that is proved only as held open")
    for change in changed:
        _require_fit(world, change.owner, change.route[-1], change.value)
    _require_fit(world, model.table, "agenda", after.queued)
    seen.done |= written


def _is_suspended(claim: Invariant[Any], tasks: Sequence[object]) -> bool:
    return any(class_of(task) in claim.suspended_by for task in tasks)


def _require(claim: Claim, seen: Seen, *arguments: object) -> None:
    seen.checked.add(claim.holds.__name__)
    if not solver.holds(claim.holds, *arguments):
        raise Refuted(f"it breaks {claim.rule}: {claim.claim}")


def _require_fit(world: World, owner: type, name: str, value: object) -> None:
    if not world.field_admits(owner, name, value):
        raise Refuted(f"it leaves something ill formed: {world.misfit}")
