"""Unknown numbers, flags and words. Asking whether one is true forks the path.

Each poses as its real class for `isinstance`. What it does not define raises `TypeError` or
`Beyond`, so no operation quietly gives a wrong answer.
"""

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, Never

from gowrules.proofs.paths import Beyond, Impossible, Term, here, term


class Unknown:
    """A value that stands for many, and so has no spelling and no hash."""

    def _beyond(self, *_: object) -> Never:
        raise Beyond(f"the spelling or hash of {type(self).__name__}")

    __hash__ = __str__ = __repr__ = __format__ = _beyond


def _operator(make: Callable[[Term], "Int"], name: str, flip: bool = False) -> Any:
    def apply(self: "Int", other: object) -> object:
        if not isinstance(other, int):
            return NotImplemented
        one, two = self.number, number_of(other)
        return make(term(name, two, one) if flip else term(name, one, two))

    return apply


class Int(Unknown):
    """An integer."""

    __class__ = int  # type: ignore[assignment]

    def __init__(self, number: Term) -> None:
        self.number = number

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __neg__(self) -> "Int":
        return Int(term("-", self.number))

    def __mul__(self, other: object) -> "Int":
        # A product of two unknowns is beyond the solver.
        return (
            Int(term("*", self.number, number_of(other))) if type(other) is int else NotImplemented
        )

    def __mod__(self, other: object) -> "Int":
        # The solver rounds as Python does only for a positive divisor.
        if type(other) is not int or other <= 0:
            return NotImplemented
        return Int(term("mod", self.number, number_of(other)))

    __rmul__ = __mul__
    __add__ = __radd__ = _operator(lambda it: Int(it), "+")
    __sub__ = _operator(lambda it: Int(it), "-")
    __rsub__ = _operator(lambda it: Int(it), "-", flip=True)
    __eq__ = _operator(lambda it: Bool(it), "=")
    __ne__ = _operator(lambda it: Bool(it), "distinct")
    __lt__ = _operator(lambda it: Bool(it), "<")
    __le__ = _operator(lambda it: Bool(it), "<=")
    __gt__ = _operator(lambda it: Bool(it), ">")
    __ge__ = _operator(lambda it: Bool(it), ">=")
    __hash__ = Unknown._beyond


class Bool(Int):
    """A truth value, which counts as 0 or 1."""

    __class__ = bool  # type: ignore[assignment]

    def __init__(self, condition: Term) -> None:
        self.condition = condition

    @property
    def number(self) -> Term:  # type: ignore[override]
        return term("ite", self.condition, _numeral(1), _numeral(0))

    def __bool__(self) -> bool:
        return here().decide(self.condition)


def number_of(value: int | Int) -> Term:
    """An integer, known or not, as a term."""
    return value.number if isinstance(value, Int) else _numeral(value)


@cache
def _numeral(value: int) -> Term:
    return Term(str(int(value)) if value >= 0 else f"(- {-value})")


_CODES: dict[str, int] = {}


class Word(Unknown):
    """A string, such as an ID. All that can be asked is whether it equals another."""

    __class__ = str  # type: ignore[assignment]

    def __init__(self, code: Term) -> None:
        self.code = code

    def __eq__(self, other: object) -> Any:
        if self is other or not isinstance(other, str):
            return self is other
        return Bool(term("=", self.code, code_of(other)))

    def __ne__(self, other: object) -> Any:
        same = self == other
        return Bool(term("not", same.condition)) if isinstance(same, Bool) else not same

    def __bool__(self) -> bool:
        return bool(self != "")

    __hash__ = Unknown._beyond


class Member(Word):
    """A member of an enum of strings."""

    def __init__(self, code: Term, enum: type[Enum]) -> None:
        self.code, self._enum = code, enum
        here().facts.append(_is_a_member(code, enum))

    @property  # type: ignore[misc]
    def __class__(self) -> type[Enum]:  # type: ignore[override]
        return self._enum

    def settled(self) -> Enum:
        """Each member that it can be, on a path of its own."""
        for member in self._enum:
            if self == member:
                return member
        raise Impossible

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self.settled())


@cache
def _is_a_member(code: Term, enum: type[Enum]) -> Term:
    return term("or", *(term("=", code, code_of(member.value)) for member in enum))


def code_of(word: str | Word) -> Term:
    """The integer that stands for a string."""
    if isinstance(word, Word):
        return word.code
    return _numeral(_CODES.setdefault(str.__str__(word), len(_CODES)))


def any_int(name: str, low: int | Int | None = None, high: int | Int | None = None) -> Any:
    """Any integer, perhaps within limits."""
    value = Int(here().unknown(name))
    note = know if isinstance(low, Int) or isinstance(high, Int) else know_always
    note(low is None or value >= low, high is None or value <= high)
    return value


def any_bool(name: str) -> Any:
    """Either truth value."""
    return any_int(name) > 0


def know(*conditions: object) -> None:
    """Keep to the values for which some comparisons hold, without a fork.

    While a term is being merged, they are known only where its suppositions hold.
    """
    if supposing := here().supposing:
        conditions = tuple(
            Bool(term("=>", *supposing, it.condition)) if isinstance(it, Bool) else it
            for it in conditions
        )
    know_always(*conditions)


def know_always(*conditions: object) -> None:
    """As `know`, for what is true of a new unknown whatever has been supposed."""
    for condition in conditions:
        if isinstance(condition, Bool):
            here().facts.append(condition.condition)
        else:
            assume(condition)


def assume(condition: object) -> None:
    """Leave this path unless a condition holds on it."""
    if not condition:
        raise Impossible


def index_for(at: Any, size: int) -> Any:
    """A real index that picks from a tuple of this size just what an unknown one does."""
    if not isinstance(at, Int):
        return at
    for value in range(size):
        if Bool(term("or", (at == value).condition, (at == value - size).condition)):
            return value
    return size
