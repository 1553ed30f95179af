"""Following every path through a function whose values are unknown. All use of z3 is here.

The function is run again and again. Each run repeats the choices of the last as far as its final
open fork, and goes the other way there.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import z3

_DEEPEST = 12


class Impossible(BaseException):
    """No values lead down this path."""


class Raised(BaseException):
    """The shipped code raises an error on this path."""


class Beyond(BaseException):
    """This code cannot be followed on unknown values."""


class _Undecided(BaseException):
    """A term that is being merged has met a condition that is still open."""


class _Unmergeable(BaseException):
    """A term that is being merged has met a choice that is no condition."""


class Term(NamedTuple):
    """An SMT-LIB expression, and the unknown integers in it."""

    text: str
    unknowns: frozenset[str] = frozenset()


@lru_cache(maxsize=50_000)
def term(operator: str, *operands: Term) -> Term:
    """An operator, applied. Each path builds most of the last one's terms again."""
    text = " ".join([operand.text for operand in operands])
    return Term(f"({operator} {text})", frozenset().union(*[it.unknowns for it in operands]))


@lru_cache(maxsize=50_000)
def _symbol(name: str, count: int) -> Term:
    symbol = f"|{name.replace('|', '')}{f' #{count}' if count > 1 else ''}|"
    return Term(symbol, frozenset([symbol]))


class Path:
    """One run: the choices that it makes, and what they imply.

    Attributes:
        notes: What was chosen, for a reader of a failed proof.
        read: The names of the fields that were read, of whichever unknown records.
        supposing: What is supposed by every term that is being merged, one inside another.
        trail: For each choice made, how many facts and unknowns there were by then.
    """

    def __init__(self, choices: list[list[int]]) -> None:
        self._choices, self._made = choices, 0
        self._names = dict[str, int]()
        self.facts: list[Term] = []
        self.notes: list[str] = []
        self.read: set[str] = set()
        self.supposing: tuple[Term, ...] = ()
        self.trail: list[tuple[int, int]] = []
        self._supposed: tuple[Term, ...] | None = None

    def unknown(self, name: str) -> Term:
        """A new integer, about which nothing is known."""
        count = self._names[name] = self._names.get(name, 0) + 1
        return _symbol(name, count)

    def pick(self, count: int) -> int:
        """Every index below a count, each on a path of its own."""
        return 0 if count == 1 else self.choose(lambda: list(range(count)))

    def decide(self, condition: Term) -> bool:
        """Each truth value that a condition can have, on a path of its own."""
        sides = (term("not", condition), condition)
        for value in (False, True):
            if sides[value] in self.facts or sides[value] in (self._supposed or ()):
                return value
        if self.is_merging:
            raise _Undecided(condition)
        value = bool(self.choose(lambda: [n for n in (1, 0) if self.allows(sides[n])]))
        self.facts.append(sides[value])
        self.notes.append(sides[value].text)
        return value

    def merged(self, compute: Callable[[], Term], supposed: tuple[Term, ...] = ()) -> Term | None:
        """A value as one term that holds all its conditions, in place of a path for each.

        It is `None` if that cannot be: it makes another kind of choice, or may give no value.
        """
        outer = self._supposed, self.supposing
        self._supposed, self.supposing = supposed, (*self.supposing, *supposed)
        try:
            return compute()
        except _Undecided as undecided:
            condition: Term = undecided.args[0]
        except (_Unmergeable, Impossible, Raised, Beyond):
            return None
        finally:
            self._supposed, self.supposing = outer
        ways = []
        for side in (condition, term("not", condition)):
            if self.allows(term("and", side, *supposed)):
                way = self.merged(compute, (*supposed, side)) if len(supposed) < _DEEPEST else None
                if way is None:
                    return None
                ways.append(way)
        return term("ite", condition, *ways) if len(set(ways)) == 2 else next(iter(ways), None)

    @property
    def is_merging(self) -> bool:
        """Whether a term is being merged. Nothing found out meanwhile may be remembered."""
        return self._supposed is not None

    def must_not_be_merging(self) -> None:
        """For a step that holds only on this path, and so cannot be part of a merged term."""
        if self.is_merging:
            raise _Unmergeable

    def choose(self, open_ways: Callable[[], list[int]]) -> int:
        """Each of some ways, on a path of its own. They are listed once, on the first."""
        self.must_not_be_merging()
        self.trail.append((len(self.facts), len(self._names)))
        if self._made == len(self._choices):
            if not (ways := open_ways()):
                raise Impossible
            self._choices.append(ways)
        self._made += 1
        return self._choices[self._made - 1][0]

    def allows(self, condition: Term) -> bool:
        """Whether a condition can hold on this path.

        Only the facts that share an unknown with it bear on that, so most answers are remembered.
        """
        bearing, unknowns, others = {condition}, condition.unknowns, self.facts
        while near := [fact for fact in others if not unknowns.isdisjoint(fact.unknowns)]:
            others = [fact for fact in others if unknowns.isdisjoint(fact.unknowns)]
            bearing.update(near)
            unknowns = unknowns.union(*[fact.unknowns for fact in near])
        return _satisfiable(frozenset(bearing))

    def cut(self, *, everything: bool = False) -> None:
        """Give up the other paths that go on from here, or all of them: their answer is known."""
        del self._choices[0 if everything else self._made :]

    def is_possible(self) -> bool:
        """Whether some values meet all the facts at once."""
        return _satisfiable(frozenset(self.facts))


@cache
def _context() -> z3.Context:
    return z3.Context()


@lru_cache(maxsize=200_000)
def _satisfiable(facts: frozenset[Term]) -> bool:
    """Anything but z3's `unsat` counts as yes, which can only add paths."""
    unknowns = sorted(frozenset().union(*[fact.unknowns for fact in facts]))
    script = [f"(declare-const {unknown} Int)" for unknown in unknowns]
    script += sorted(f"(assert {fact.text})" for fact in facts)
    answer = z3.Z3_eval_smtlib2_string(_context().ref(), f"(push){''.join(script)}(check-sat)(pop)")
    return str(answer).strip() != "unsat"


_RUNNING: list[Path] = []


def here() -> Path:
    """The path being followed."""
    return _RUNNING[-1]


def every_path(run: Callable[[], None]) -> Iterator[Path]:
    """Call a function along each of its paths, and give those that were possible, as they end.

    Raises:
        RuntimeError: It did something else when the same choices were repeated.
    """
    choices: list[list[int]] = []
    repeated: list[tuple[int, int]] = []
    while True:
        path = Path(choices)
        _RUNNING.append(path)
        try:
            run()
        except Impossible:
            ended = False
        else:
            ended = True
        finally:
            _RUNNING.pop()
        # A run that was cut short has given up its later choices.
        del repeated[len(choices) :]
        if path.trail[: len(repeated)] != repeated:
            raise RuntimeError("The same choices led down another path, so some would be missed.")
        if ended:
            yield path
        while choices and len(choices[-1]) == 1:
            choices.pop()
        if not choices:
            return
        del choices[-1][0]
        repeated = path.trail[: len(choices)]
