"""What must be shown of a game: the first table meets each claim, and every task keeps it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from time import process_time
from typing import Any, Never, get_type_hints

from attrs import define, field, frozen

from gowrules.kernel.handlers import Automatic, Chance, Choice, Several, overrides
from gowrules.kernel.invariants import Invariant, StepInvariant, TaskInvariant
from gowrules.proofs.many import Joined, Many, Mapped, joined, some_of
from gowrules.proofs.model import Model, Predicate
from gowrules.proofs.paths import Beyond, Impossible, Raised, Term, every_path, here
from gowrules.proofs.running import call, inside
from gowrules.proofs.scalars import assume, number_of
from gowrules.proofs.sizes import misfit
from gowrules.proofs.unknowns import COMPARED, Maker, class_of, differences
from gowrules.proofs.world import World, known_footprint

MOST_SECONDS = 600.0
ANYTHING = "any claim"
SIZES = "the assumed lengths"
_SIFTING, _SIZES = -2, -1
# The kernel assigns these between tasks, where no proof sees it.
_KERNELS_OWN = {"agenda", "rng", "queued", "offered", "log"}


@define
class Result:
    """How one obligation ended.

    Attributes:
        failed: For each claim that is not proved, a path on which it may fail.
        deeds: The fields assigned, and the tasks and events made, on any path.
    """

    name: str
    paths: int = 0
    seconds: float = 0.0
    failed: dict[str, str] = field(factory=dict)
    deeds: set[str] = field(factory=set)


@frozen
class Obligation:
    """One search. `follow` is one path of it: it calls `fail` for a claim that is false there."""

    name: str
    model: Model
    follow: Callable[[World, Result], None]

    def prove(
        self, seconds: float = MOST_SECONDS, *, fail_fast: bool = False, until: str | None = None
    ) -> Result:
        """Follow every path. Running out of time, or of ways to follow the code, is a failure.

        It stops at the first failure if `fail_fast`, or at that of the claim named `until`.
        """
        result, began = Result(self.name), process_time()
        for _ in every_path(partial(self._one_path, result, began + seconds)):
            result.paths += 1
            if (fail_fast and result.failed) or until in result.failed:
                break
        if not result.paths and not result.failed:
            result.failed[ANYTHING] = "No path gets to its end, so this would prove nothing."
        result.seconds = process_time() - began
        return result

    def _one_path(self, result: Result, deadline: float) -> None:
        model = self.model
        with inside(World(model)) as world:
            try:
                if process_time() > deadline:
                    raise Beyond("the time allowed")
                self.follow(world, result)
            except Raised:
                # A step that raises leaves no state, so it breaks no claim.
                raise Impossible from None
            except Beyond as beyond:
                result.failed[ANYTHING] = _path_in_words(world, f"It is beyond {beyond}.")
                here().cut(everything=True)


def obligations(model: Model) -> Iterator[Obligation]:
    """All that must be shown. Claims assume each other, so one failure leaves them all unproved."""
    claims = list(model.claims)
    yield Obligation("set-up", model, partial(_set_up, model, [*claims]))
    for claim in model.kept_by:
        claims.remove(claim)
        yield Obligation(f"frame:{claim.__name__}", model, partial(_frame, model, claim))
        yield Obligation(f"kept:{claim.__name__}", model, partial(_kept, model, claim))
    for claim in claims:
        if not isinstance(model.invariant(claim), TaskInvariant):
            yield Obligation(f"frame:{claim.__name__}", model, partial(_frame, model, claim))
        if isinstance(model.invariant(claim), StepInvariant):
            yield Obligation(f"chain:{claim.__name__}", model, partial(_chain, model, claim))
    if model.game.after_task is not None:
        # The kernel also calls it before the first task.
        on_states = [it for it in claims if not isinstance(model.invariant(it), TaskInvariant)]
        yield Obligation(
            "after_task",
            model,
            partial(_part, model, model.game.after_task, on_states, running=True),
        )
    for procedure in model.procedures:
        yield Obligation(procedure.__name__, model, partial(_procedure, model, procedure))
    for task in model.game.handlers:
        by_parts = [it for it in claims if _is_left_to_parts(model, task, it)]
        whole = [it for it in claims if it not in by_parts]
        yield Obligation(task.__name__, model, partial(_task, model, task, whole))
        for part in model.parts.get(task, ()):
            name = f"{task.__name__}:{part.__name__}"
            yield Obligation(name, model, partial(_part, model, part, by_parts))


def _set_up(model: Model, claims: Sequence[Predicate], world: World, result: Result) -> None:
    """The base case."""
    table = call(model.first_table, world.content)
    on_states = [it for it in claims if isinstance(model.invariant(it), Invariant)]
    claim = some_of((None, *on_states))
    if claim is None:
        if misfit(table, model.sizes, set(_fields(model)) - {"content"}):
            _fail(model, world, result, SIZES)
    elif not _is_met(world, claim, table):
        _fail(model, world, result, claim.__name__)


def _frame(model: Model, claim: Predicate, world: World, result: Result) -> None:
    """A claim reads records field by field, so it cannot see a field that it never names."""
    content = class_of(world.content).__name__
    is_step = isinstance(model.invariant(claim), StepInvariant)
    _is_met(
        world, claim, world.any_table("table"), *((world.before, _no_events) if is_step else ())
    )
    named = _reads(model, claim)
    if (
        COMPARED in here().notes
        or not here().read <= named - _KERNELS_OWN
        or any(not it.startswith(content) for it in world.unfollowed)
    ):
        _fail(model, world, result, claim.__name__)


def _chain(model: Model, claim: Predicate, world: World, result: Result) -> None:
    """A claim on steps holds of no change, and of two changes in a row if it holds of each."""
    world.skipped = (*world.skipped, *model.measures)
    first, second, third = world.before, world.any_table("second"), world.any_table("third")
    if here().pick(2):
        is_met = _is_met(world, claim, first, first, _no_events)
    elif not (is_met := _is_met(world, claim, first, third, _no_events)):
        assume(call(claim, first, second, _no_events) and call(claim, second, third, _no_events))
    if not is_met:
        _fail(model, world, result, claim.__name__)


def _kept(model: Model, claim: Predicate, world: World, result: Result) -> None:
    """A claim on states outlasts any change that meets the claim on steps which keeps it."""
    world.skipped = (*world.skipped, *model.measures)
    first, second = world.any_table("first"), world.any_table("second")
    if not _is_met(world, claim, second):
        assume(call(claim, first) and call(model.kept_by[claim], first, second, _no_events))
        _fail(model, world, result, claim.__name__)


def _no_events() -> Never:
    raise Beyond("the events of a whole step: make it a claim on tasks")


def _task(
    model: Model, cls: type, claims: Sequence[Predicate], world: World, result: Result
) -> None:
    """The inductive step."""
    game, task = model.game, Maker().any(cls, "task")
    handler = game.handlers[cls]
    if isinstance(handler, Automatic):
        call(handler.run, world.table, task)
    elif isinstance(handler, Several):
        # Each task that it holds open has a proof of its own, for any task of that class.
        _listed(handler.open, world, task)
    else:
        _ask(model, handler, world, task)
    if game.after_task is not None and world.table.outcome is None:
        # A task's run ends before `after_task`, and a state comes only after it.
        on_tasks = [it for it in claims if isinstance(model.invariant(it), TaskInvariant)]
        if on_tasks and here().pick(2):
            _judge(model, on_tasks, world, result, task, is_state=False)
            return
        claims = [it for it in claims if it not in on_tasks]
        call(game.after_task, world.table)
    _judge(model, claims, world, result, task)


def _listed(listing: Callable[..., object], world: World, task: object) -> Any:
    deeds = world.deeds()
    offered = joined(call(listing, world.table, task))
    if world.deeds() != deeds:
        raise Beyond("a listing that changes the table")
    return offered


def _ask(model: Model, question: Any, world: World, task: object) -> None:
    """Every answer, whether a player, chance or the only option gives it."""
    if any(getattr(type(question), it).__module__ != Chance.__module__ for it in ("run", "accept")):
        raise Beyond("a question with a way of its own to be answered")
    listing = question.urn if isinstance(question, Chance) else question.options
    offered = _listed(listing, world, task)
    if isinstance(question, Choice):
        world.options = offered
    if not offered and not (isinstance(question, Choice) and question.unasked and here().pick(2)):
        call(question.otherwise, world.table, task)
    elif overrides(question, "forms") and (not offered or here().pick(2)):
        entered = Maker().any(model.game.action, "answer")
        assume(
            _listed(lambda *given: (call(question.explain, *given, entered),), world, task)[0]
            is None
        )
        call(question.answer, world.table, task, entered)
    else:
        call(question.answer, world.table, task, some_of(offered))


def _fields_left_to_parts(model: Model, task: type) -> set[str]:
    """The fields that a task changes, if at all, only through its parts, one after another."""
    handler = model.game.handlers.get(task)
    if task not in model.parts or not isinstance(handler, Automatic):
        return set()
    work = (handler.run, model.game.after_task)
    rest = known_footprint(model.package, *work, short_of=model.parts[task])
    return set() if rest.reflects else set(_fields(model)) - rest.stores


def _is_left_to_parts(model: Model, task: type, claim: Predicate) -> bool:
    """Whether a claim, and all that it assumes, reads only such fields."""
    invariant = model.invariant(claim)
    if isinstance(invariant, TaskInvariant) or _suspenders(invariant):
        return False
    read = _all_reads(model, claim).intersection(_fields(model))
    return task in model.parts and read <= _fields_left_to_parts(model, task)


def _all_reads(model: Model, claim: Predicate) -> frozenset[str]:
    """What a claim reads, with all that it assumes."""
    involved = [claim]
    for one in involved:
        involved += [need for need in model.claims[one] if need not in involved]
    return frozenset().union(*(_reads(model, it) for it in involved))


def _is_left_to_procedures(model: Model, claim: Predicate, world: World) -> bool:
    """Whether, on this path, only procedures changed what a claim and its assumptions read."""
    if not model.procedures or _suspenders(model.invariant(claim)):
        return False
    return not world.touches_outside_procedures(_all_reads(model, claim))


def _procedure(model: Model, procedure: Any, world: World, result: Result) -> None:
    """It keeps the claims, and alters no more of the spelt-out records than it is said to."""
    del vars(world.before)["outcome"]
    world.proving = procedure
    _call_with_anything(model, procedure, world)
    for name in world.spelt_out(world.changes()):
        altered = differences(getattr(world.before, name), getattr(world.table, name))
        if altered is None or not altered.issubset(model.procedures[procedure]):
            _fail(model, world, result, f"what {procedure.__name__} is said to leave alone")
    claims = [it for it in model.claims if not isinstance(model.invariant(it), TaskInvariant)]
    _judge(model, claims, world, result, None)


def _part(
    model: Model,
    part: Any,
    claims: Sequence[Predicate],
    world: World,
    result: Result,
    *,
    running: bool = False,
) -> None:
    if not running:
        # An earlier part may have ended the game.
        del vars(world.before)["outcome"]
    world.proving = part
    _call_with_anything(model, part, world)
    _judge(model, claims, world, result, None)


def _call_with_anything(model: Model, function: Any, world: World) -> None:
    arguments = {
        name: world.table if shape is model.game.table_class else Maker().any(shape, name)
        for name, shape in _hints(function).items()
        if name != "return"
    }
    call(function, **arguments)


@cache
def _hints(function: Any) -> dict[str, Any]:
    return get_type_hints(function, include_extras=True)


def _suspenders(invariant: object) -> tuple[type, ...]:
    return invariant.suspended_by if isinstance(invariant, Invariant) else ()


def _fields(model: Model) -> list[str]:
    return [field.name for field in model.game.table_class.__attrs_attrs__ if field.init]


def _reads(model: Model, claim: Predicate) -> frozenset[str]:
    could = known_footprint(model.package, claim)
    return frozenset(_fields(model)) if could.reflects else could.names


def _judge(
    model: Model,
    claims: Sequence[Predicate],
    world: World,
    result: Result,
    task: Any,
    *,
    is_state: bool = True,
) -> None:
    """Judge one claim on each path. One that reads no field that was assigned needs no judging."""
    changes = world.changes()
    by_parts = _fields_left_to_parts(model, class_of(task))

    def is_due(claim: Predicate) -> bool:
        invariant = model.invariant(claim)
        return (
            isinstance(invariant, TaskInvariant)
            or (
                world.touches(_reads(model, claim))
                and not _is_left_to_procedures(model, claim, world)
            )
            or isinstance(task, _suspenders(invariant))
            or bool(changes & {"agenda", "outcome"} and _suspenders(invariant))
        )

    def fits() -> bool:
        return "content" not in changes and not misfit(world.table, model.sizes, changes - by_parts)

    def in_doubt() -> list[int]:
        """Most claims plainly hold, and are spared a path. Finding out has used this one up."""
        told_or_queued = map(class_of, (*world.events, *_known(world.table.queued)))
        made = (*world.hidden, *world.built, *told_or_queued)
        result.deeds |= changes | {cls.__name__ for cls in made}
        due = [at for at, claim in enumerate(claims) if is_due(claim)]
        unsure = [at for at in due if not _plainly_holds(model, claims[at], world, task)]
        if is_state and here().merged(lambda: number_of(fits())) != number_of(True):
            return [_SIFTING, _SIZES, *unsure]
        return [_SIFTING, *unsure]

    way = here().choose(in_doubt)
    if way == _SIZES:
        if not fits():
            assume(all(call(need, world.before) for need in model.sizes_need))
            _fail(model, world, result, SIZES)
    elif way == _SIFTING or (claim := claims[way]).__name__ in result.failed:
        here().cut()
    elif not _is_kept(model, claim, world, task):
        for need in model.claims[claim]:
            assume(call(need, world.before))
        _fail(model, world, result, claim.__name__)


def _known(items: Any) -> list[object]:
    """The items of a tuple that are spelt out."""
    if isinstance(items, Joined):
        return [item for part in items.parts for item in _known(part)]
    return [] if isinstance(items, Many) else [*items]


def _plainly_holds(model: Model, claim: Predicate, world: World, task: object) -> bool:
    def is_kept() -> Term:
        try:
            return number_of(_is_kept(model, claim, world, task))
        except Impossible:
            return number_of(True)

    return here().merged(is_kept) == number_of(True)


def _is_kept(model: Model, claim: Predicate, world: World, task: Any) -> bool:
    """What is assumed is asked last, as it matters only on the paths where the claim fails."""
    invariant, before, after = model.invariant(claim), world.before, world.table
    run = _UnknownRun(world, task)
    if isinstance(invariant, TaskInvariant):
        return _is_met(world, claim, run)
    if isinstance(invariant, StepInvariant):
        return _is_met(world, claim, before, after, _no_events)
    if _is_met(world, claim, after):
        return True
    waits = invariant.suspended_by
    if waits and after.outcome is None and any(run.surely_queues(cls) for cls in waits):
        return True
    # If it was false already, a task further down suspends it, and still does if that stays there.
    is_resumed = isinstance(task, waits) or after.outcome is not None or "agenda" in world.changes()
    return not (waits and is_resumed) and not call(claim, before)


def _is_met(world: World, claim: Predicate, *arguments: object) -> bool:
    world.judging = True
    try:
        return bool(call(claim, *arguments))
    except Raised:
        return False


def _fail(model: Model, world: World, result: Result, what: str) -> None:
    for fact in model.pack_facts:
        assume(call(fact, world.content))
    assume(here().is_possible())
    result.failed.setdefault(what, _path_in_words(world, "It may fail where:"))


def _path_in_words(world: World, heading: str) -> str:
    unfollowed = (f"not followed: {one}" for one in world.unfollowed)
    return "\n    ".join(dict.fromkeys((heading, *here().notes, *unfollowed)))


class _UnknownRun:
    """A `Run` of a task on an unknown table."""

    def __init__(self, world: World, task: object) -> None:
        self.before, self.task, self.after, self._world = world.before, task, world.table, world

    def offers(self, *kinds: type) -> object:
        return _only(kinds, self._world.options)

    def queues(self, *kinds: type) -> object:
        return self._of(kinds, self.after.queued)

    def surely_queues(self, kind: type) -> bool:
        return bool(_only((kind,), self.after.queued))

    def tells(self, *kinds: type) -> object:
        # A step that is not traced has no events for a claim to be about.
        assume(self._world.traced is not False)
        return self._of(kinds, tuple(self._world.events))

    def _of(self, kinds: tuple[type, ...], things: Any) -> object:
        if any(issubclass(cls, kinds) for cls in self._world.hidden):
            raise Beyond("what code that was not followed queued or told")
        return _only(kinds, things)


def _only(kinds: tuple[type, ...], things: Any) -> Any:
    if isinstance(things, Joined):
        return joined(*(_only(kinds, part) for part in things.parts))
    if isinstance(things, Many):
        kept = Mapped(things, lambda thing: (thing,) if isinstance(thing, kinds) else ())
        return () if type(size := kept.size()) is int and not size else kept
    return tuple(thing for thing in things if isinstance(thing, kinds))
