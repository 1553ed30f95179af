"""Running a check once for each way that its unknowns can turn out."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from properties.proofs.solver import Refuted, Status, Verdict

Value = TypeVar("Value")


class Unknown(BaseException):
    """The kernel did something to an unknown that the proof cannot follow."""


class _Excluded(BaseException):
    """An assumption rules this path out."""


# The present path: the indices that it replays, and each choice as (index, values) by its name.
_replayed: list[int] = []
_chosen: dict[str, tuple[int, Sequence[object]]] = {}


def choose(name: str, values: Sequence[Value]) -> Value:
    """Each value, on a path of its own. Within a path, one name always gives the same value."""
    if name not in _chosen:
        depth = len(_chosen)
        _chosen[name] = (_replayed[depth] if depth < len(_replayed) else 0, values)
    return values[_chosen[name][0]]


def whether(name: str) -> bool:
    """Both answers to a question, each on a path of its own."""
    return choose(name, (False, True))


def is_decided(name: str) -> bool:
    """Whether this path has made a choice yet."""
    return name in _chosen


def assume(condition: object) -> None:
    """Drop this path unless the condition is true."""
    if not condition:
        raise _Excluded


def require(condition: object, otherwise: str) -> None:
    """Refute the claim unless the condition is true."""
    if not condition:
        raise Refuted(otherwise)


def explore(path: Callable[[], None]) -> Verdict:
    """Follow every path of a check, until one fails. An exception refutes it."""
    paths = 0
    _replayed.clear()
    while True:
        _chosen.clear()
        try:
            path()
            paths += 1
        except _Excluded:
            pass
        except Unknown as error:
            return Verdict(Status.UNKNOWN, paths, _on_this_path(str(error)))
        except Refuted as error:
            return Verdict(Status.REFUTED, paths + 1, _on_this_path(str(error)))
        except Exception as error:
            return Verdict(Status.REFUTED, paths + 1, _on_this_path(f"it raises {error!r}"))
        if not _turn_to_next_path():
            if not paths:
                return Verdict(Status.VACUOUS, 0, "no path meets the assumptions")
            return Verdict(Status.CONFIRMED, paths)


def _turn_to_next_path() -> bool:
    made = list(_chosen.values())
    while made:
        index, values = made.pop()
        if index + 1 < len(values):
            _replayed[:] = [*(earlier for earlier, _ in made), index + 1]
            return True
    return False


def _on_this_path(message: str) -> str:
    choices = (f"{name}: {values[index]!r}" for name, (index, values) in _chosen.items())
    return "\n    ".join((message, *choices))
