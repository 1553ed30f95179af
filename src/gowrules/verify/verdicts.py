"""What can be said of each invariant, once a pack has been tested and its proofs have been run."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from gowrules.kernel.invariants import AnyInvariant
from gowrules.proofs.model import Predicate


class Standing(StrEnum):
    """How sure an invariant is, or one of its claims."""

    PROVED = "proved for this pack"
    PARTLY = "partly proved"
    TESTED = "only tested"
    UNPROVED = "not proved"


class Verdict(NamedTuple):
    """One invariant's ID and standing, and the claims that it makes, each with its own."""

    rule: str
    standing: Standing
    claims: list[tuple[str, Standing]]


def verdicts(
    invariants: Iterable[AnyInvariant[Any]], provable: Collection[Predicate], *, proved: bool
) -> Iterator[Verdict]:
    """A verdict for each ID. The `provable` claims assume each other: all are `proved`, or none."""
    by_rule: dict[str, list[tuple[str, Standing]]] = {}
    if_provable = Standing.PROVED if proved else Standing.UNPROVED
    for one in invariants:
        standing = if_provable if one.holds in provable else Standing.TESTED
        by_rule.setdefault(one.rule, []).append((one.claim, standing))
    for rule, claims in by_rule.items():
        standings = {standing for _, standing in claims}
        mixed = Standing.PARTLY if proved else Standing.UNPROVED
        yield Verdict(rule, standings.pop() if len(standings) == 1 else mixed, claims)
