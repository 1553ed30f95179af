"""Realistic rule bugs, each planted alone and shown to the layers that it names."""

import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import TypedDict

from attrs import frozen

from properties.mutants import layers
from properties.mutants.copies import project_copy
from properties.mutants.layers import Check, Result

LAYERS = ("tests", "proofs", "search", "properties")


@frozen(kw_only=True)
class Bug:
    """One exact replacement in a game's source. The example tests are always tried on it.

    Attributes:
        rule: The rule that it breaks.
        what: The wrong rule, in a sentence.
        file: Within the game's package.
        claim: The headline claim that it attacks. A proof must then catch it.
        proofs: The task whose proof to try.
        search: The scenario to search.
        properties: Whether to try the game's state machine.
    """

    name: str
    game: str
    rule: str
    what: str
    file: str
    old: str
    new: str
    claim: str | None = None
    proofs: str | None = None
    search: str | None = None
    properties: bool = False

    def path(self, root: Path) -> Path:
        return root / "src/gowrules/games" / self.game / self.file

    def applied_to(self, source: str) -> str:
        """The source with the bug in it. Raises `ValueError` unless it fits in just one place."""
        if (count := source.count(self.old)) != 1:
            raise ValueError(f"{self.name}: {self.file} has {self.old!r} {count} times, not once.")
        return source.replace(self.old, self.new)

    def checks(self) -> Iterator[tuple[str, Check]]:
        yield "tests", layers.tests(self.game)
        if self.proofs:
            yield "proofs", layers.proofs(self.game, self.proofs)
        if self.search:
            yield "search", layers.search(self.search)
        if self.properties:
            yield "properties", layers.properties(self.game)


BUGS = tuple(
    Bug(name=name, game=path.stem, **fields)
    for path in sorted(Path(__file__).with_name("bugs").glob("*.toml"))
    for name, fields in tomllib.loads(path.read_text("utf-8")).items()
)


class Trial(TypedDict):
    """What became of a bug. `results` and `reasons` are by layer."""

    name: str
    game: str
    rule: str
    what: str
    claim: str | None
    results: dict[str, str]
    reasons: dict[str, str]


def is_caught(trial: Trial) -> bool:
    """By a proof, if it attacks a headline claim, and otherwise by any layer."""
    counting = ("proofs",) if trial["claim"] else LAYERS
    return any(trial["results"][layer] == Result.CAUGHT for layer in counting)


@contextmanager
def planted(bug: Bug, copy: Path) -> Iterator[None]:
    path = bug.path(copy)
    sound = path.read_text("utf-8")
    _rewrite(path, bug.applied_to(sound))
    try:
        yield
    finally:
        _rewrite(path, sound)


def _rewrite(path: Path, source: str) -> None:
    """Bytecode is checked by size and by the second, so it could outlive a quick change."""
    path.write_text(source, "utf-8")
    Path(cache_from_source(str(path))).unlink(missing_ok=True)


def run(bugs: Sequence[Bug]) -> Iterator[Trial]:
    """Try each bug. A layer's verdict counts only if it passes on the sound code."""
    with project_copy() as copy:
        for bug in bugs:
            bug.applied_to(bug.path(copy).read_text("utf-8"))
        without_bugs = cache(lambda check: check.run(copy))
        for bug in bugs:
            found = dict.fromkeys(LAYERS, (Result.NOT_TRIED, ""))
            for layer, check in bug.checks():
                result, reason = without_bugs(check)
                if result is not Result.MISSED:
                    found[layer] = Result.FAILS_ANYWAY, reason
                    continue
                with planted(bug, copy):
                    found[layer] = check.run(copy)
            yield Trial(
                name=bug.name,
                game=bug.game,
                rule=bug.rule,
                what=bug.what,
                claim=bug.claim,
                results={layer: result for layer, (result, _) in found.items()},
                reasons={layer: reason for layer, (_, reason) in found.items() if reason},
            )
