"""All use of CrossHair. Its API is private, so its version is pinned.

The harness runs untraced, on real Python values. Shipped code runs inside `traced()`.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from enum import StrEnum
from math import inf
from time import process_time
from typing import Any

import crosshair.core_and_libs  # noqa: F401  (registers CrossHair's models of the built-ins)
import z3
from attrs import fields, frozen, has
from crosshair import smt_z3
from crosshair.core import Patched, deep_realize
from crosshair.libimpl.builtinslib import SymbolicBool, SymbolicBoundedInt, SymbolicInt
from crosshair.pathing_oracle import BreadthFirstPathingOracle
from crosshair.statespace import (
    CallAnalysis,
    NodeStem,
    RootNode,
    StateSpace,
    StateSpaceContext,
    VerificationStatus,
    WorstResultNode,
    context_statespace,
)
from crosshair.tracers import COMPOSITE_TRACER, NoTracing, ResumedTracing
from crosshair.util import IgnoreAttempt, NotDeterministic, PathTimeout, UnexploredPath

# About a minute for one question. A limit in seconds would cost each question a timer's thread.
_SOLVER_EFFORT = 200_000_000
_FREE = z3.Bool("a free choice", smt_z3.ctx)

traced: Callable[[], AbstractContextManager[Any]] = ResumedTracing
"""Run the body symbolically."""
untraced: Callable[[], AbstractContextManager[Any]] = NoTracing
"""Run the body as plain Python."""


class Status(StrEnum):
    """How a proof ended. Only `confirmed` passes."""

    CONFIRMED = "confirmed"
    REFUTED = "refuted"
    UNKNOWN = "unknown"
    VACUOUS = "vacuous"
    MISSING = "missing"


class Refuted(BaseException):
    """A claim is false on this path. No `except Exception` in the engine can swallow it."""


@frozen
class Verdict:
    """The end of a search, and the paths that it followed to their end."""

    status: Status
    paths: int
    message: str = ""


def _space() -> Any:
    return context_statespace()


def fork() -> bool:
    """Both answers, each on a path of its own.

    It is CrossHair's `smt_fork` without the solver, which could only find that both are possible.
    """
    space = _space()
    node = space._search_position
    if isinstance(node, NodeStem):
        space.check_timeout()
        node = space.grow_into(WorstResultNode(space.rand(), _FREE, None))
        node.stacktail = ()
    elif getattr(node, "expr", None) is not _FREE:
        raise NotDeterministic("An earlier path made no free choice here.")
    space.choices_made.append(node)
    answer, _, space._search_position = node.choose(space, probability_true=0.5)
    return bool(answer)


def pick(count: int) -> int:
    """Every index below `count`, each on a path of its own."""
    assume(count > 0)
    low, high = 0, count
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fork() else (low, middle)
    return low


def any_int(low: int | None, high: int | None) -> Any:
    """Every integer in a range at once."""
    return SymbolicBoundedInt(f"n{_space().uniq()}", int, low, high)


def any_bool() -> Any:
    """Both truth values at once."""
    return SymbolicBool(f"b{_space().uniq()}")


def is_int(value: object) -> bool:
    """Whether a value is an integer, symbolic or not."""
    return type(value) is int or isinstance(value, SymbolicInt)


def is_bool(value: object) -> bool:
    """Whether a value is a truth value, symbolic or not."""
    return isinstance(value, bool | SymbolicBool)


def holds(test: Callable[..., object], *args: object) -> bool:
    """Call a test symbolically, and follow each answer that it can give."""
    with traced():
        return True if test(*args) else False  # noqa: SIM210  (`bool` would stay symbolic)


def assume(condition: bool) -> None:
    """Drop this path unless the condition is true."""
    if not condition:
        raise IgnoreAttempt


def example(value: object) -> object:
    """One concrete value that a symbolic one can have on this path."""
    if type(value) is tuple:
        return tuple(map(example, value))
    # A lazy record prints no fields, and reading them would fork.
    if has(cls := type(value)) and not hasattr(cls, "_real"):
        parts = {f.alias: example(getattr(value, f.name)) for f in fields(cls) if f.init}
        return cls(**parts)
    return deep_realize(value) if isinstance(value, SymbolicInt | SymbolicBool) else value


@contextmanager
def replacing(functions: Mapping[Any, Any]) -> Iterator[None]:
    """Send traced calls of some functions to others, which may still call the originals."""
    COMPOSITE_TRACER.patching_module.add(dict(functions))
    try:
        yield
    finally:
        COMPOSITE_TRACER.patching_module.pop(dict(functions))


def natively(*functions: Callable[..., Any]) -> dict[Any, Any]:
    """For `replacing`: run these as plain Python. Their arguments must never be symbolic."""

    def plain(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: object) -> object:
            with untraced():
                return function(*args)

        return call

    return {function: plain(function) for function in functions}


def explore(path: Callable[[], None], seconds: float) -> Verdict:
    """Run a function along every path, until one raises `Refuted` or the CPU time is spent."""
    root, deadline, paths = RootNode(), process_time() + seconds, 0
    root.pathing_oracle = BreadthFirstPathingOracle()
    # CrossHair's own solver starts afresh for every question, which takes most of its time.
    solver = z3.SimpleSolver(smt_z3.ctx)
    solver.set(rlimit=_SOLVER_EFFORT)
    with Patched():
        while process_time() < deadline:
            space = StateSpace(deadline, inf, root)
            space.solver._solver = solver
            # On leaving, the solver forgets what this path told it.
            with solver, COMPOSITE_TRACER, untraced(), StateSpaceContext(space):
                try:
                    path()
                except IgnoreAttempt:
                    analysis = CallAnalysis()
                except Refuted as refuted:
                    return Verdict(Status.REFUTED, paths + 1, str(refuted))
                except PathTimeout:
                    break
                except (UnexploredPath, NotDeterministic) as error:
                    return Verdict(Status.UNKNOWN, paths, f"CrossHair gave up: {error!r}")
                else:
                    analysis, paths = CallAnalysis(VerificationStatus.CONFIRMED), paths + 1
                whole, exhausted = space.bubble_status(analysis)
            if exhausted:
                return _verdict(whole, paths)
    return Verdict(Status.UNKNOWN, paths, f"paths were left after {seconds:g} CPU seconds")


def _verdict(whole: CallAnalysis | None, paths: int) -> Verdict:
    if not paths:
        return Verdict(Status.VACUOUS, 0, "no path meets the assumptions")
    if whole is None or whole.verification_status is not VerificationStatus.CONFIRMED:
        return Verdict(Status.UNKNOWN, paths, "CrossHair could only approximate a path")
    return Verdict(Status.CONFIRMED, paths)
