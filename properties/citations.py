"""Where each rule ID of the manual is cited, in the code and in the tests."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from attrs import frozen

ROOT = Path(__file__).resolve().parent.parent
_ID = r"\b(?:BG|CG|GT|FF|GOG)-[A-Z]+-[0-9]+\b"


@frozen
class Citations:
    """The files that cite one rule, as paths within the game's package and its tests."""

    rule: str
    code: tuple[str, ...]
    tests: tuple[str, ...]

    @property
    def is_complete(self) -> bool:
        """A rule needs code and a test. A worked example is only a test."""
        return bool(self.tests) and (bool(self.code) or "-EX-" in self.rule)


def documented(game: str) -> list[str]:
    """The IDs that head a row in the game's page of rules."""
    page = (ROOT / "docs/games" / game / "rules.md").read_text(encoding="utf-8")
    return re.findall(rf"^\| *({_ID}) *\|", page, flags=re.MULTILINE)


def cited(folder: Path) -> dict[str, list[str]]:
    """The Python files below a folder that name each ID."""
    files = defaultdict(list)
    for path in sorted(folder.rglob("*.py")):
        for rule in sorted(set(re.findall(_ID, path.read_text(encoding="utf-8")))):
            files[rule].append(path.relative_to(folder).as_posix())
    return dict(files)


def cited_in_code(game: str) -> dict[str, list[str]]:
    """The citations in a game's package."""
    return cited(ROOT / "src/gowrules/games" / game)


def citations(game: str) -> Iterable[Citations]:
    """The citations of each of a game's documented IDs."""
    code, tests = cited_in_code(game), cited(ROOT / "tests/games" / game)
    for rule in documented(game):
        yield Citations(rule, tuple(code.get(rule, ())), tuple(tests.get(rule, ())))
