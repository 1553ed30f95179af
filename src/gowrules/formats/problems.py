"""What is wrong in data that came in, where it is, and how to say so."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, TypeAlias

from attrs import evolve, frozen

from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.escaping import harmless

Place: TypeAlias = tuple[str | int, ...]

MISSING = "This field is missing."
MOST_PROBLEMS = 1_000
"""A list or table is given up after this many."""

_LONGEST_QUOTE = 70
_MOST_WORDS_LISTED = 60
# Suggestions stop after this many words were compared, which keeps a report's cost linear.
_MOST_COMPARISONS = 50_000


@frozen
class Problem:
    """One misfit.

    Attributes:
        valid: For an unknown word, the words that `given` could have been.
        line: Where a text that could not be parsed went wrong.
    """

    cause: str
    place: Place = ()
    given: str = ""
    valid: Collection[str] = ()
    line: int | None = None


class Misread(Exception):
    """Data does not fit its type. It never leaves this package."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = problems

    def under(self, *keys: str | int) -> list[Problem]:
        """The problems, as the table or list that holds the data sees them."""
        return [evolve(problem, place=keys + problem.place) for problem in self.problems]


def under(key: str | int, problems: Iterable[Problem]) -> list[Problem]:
    """The problems, placed one level further in."""
    return Misread(*problems).under(key)


def expected(what: str, value: object) -> Misread:
    """The error for a value of the wrong type."""
    return Misread(Problem(f"Expected {what}, not {shown(value)}."))


def unknown(what: str, given: str, valid: Collection[str], place: Place = ()) -> Problem:
    """The problem of a word that is not among the valid ones."""
    return Problem(f"Unknown {what} {shown(given)}.", place, given, valid)


def shown(value: Any) -> str:
    """A value in few words, safe to print whatever it holds."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, str):
        return repr(value if len(value) <= _LONGEST_QUOTE else f"{value[:_LONGEST_QUOTE]}...")
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, int | float):
        return str(value)
    return "a table" if isinstance(value, dict) else f"a {type(value).__name__}"


def spelt(place: Place) -> str:
    """A place as a path, such as `rules[0].amount`."""
    steps = (f"[{s}]" if isinstance(s, int) else f".{harmless(s[:_LONGEST_QUOTE])}" for s in place)
    return "".join(steps).removeprefix(".")


def place_of(path: str) -> Place:
    """The place that a path such as `rules[0].amount` spells."""
    return tuple(key or int(index) for index, key in re.findall(r"\[(\d+)\]|([^.\[\]]+)", path))


def explained(problems: Iterable[Problem]) -> Iterator[tuple[Place, str]]:
    """Each problem's place and cause, with a "did you mean" or else the valid words."""
    budget = _MOST_COMPARISONS
    hints: dict[tuple[str, int], str] = {}
    for problem in list(problems):
        key = problem.given, id(problem.valid)
        if key not in hints and budget > 0:
            budget -= len(problem.valid)
            hints[key] = _hint(problem.given, problem.valid)
        yield problem.place, problem.cause + hints.get(key, "")


def _hint(given: str, valid: Collection[str]) -> str:
    same_letters = [word for word in valid if word.casefold() == given.strip().casefold()]
    if same_letters:
        return f" Did you mean {same_letters[0]!r}?"
    near = did_you_mean(given, valid) if given else ""
    if near or not 0 < len(valid) <= _MOST_WORDS_LISTED:
        return near
    return f" Valid: {harmless(', '.join(valid))}."


def summary(problems: Collection[Problem], most: int = 5) -> str:
    """The first few problems, one a line."""
    first = [problem for problem, _ in zip(problems, range(most), strict=False)]
    lines = [f"{spelt(place)}: {cause}" if place else cause for place, cause in explained(first)]
    if len(problems) > most:
        lines.append("There are more faults.")
    return "\n".join(lines)
