"""Where each rule ID of the manual is cited, in the code and in the tests."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from attrs import frozen

from gowrules.games import NAMES
from gowrules.kits import meta_of

ROOT = Path(__file__).resolve().parent.parent
# Any game's prefix will do, so that a rule cited in the wrong game is noticed.
_ID = rf"\b(?:{'|'.join(meta_of(game).prefix for game in NAMES)})-[A-Z]+-[0-9]+\b"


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
    """The citations of each of a game's documented IDs. Its kit does not count as a rule's code."""
    code, tests = cited_in_code(game), cited(ROOT / "tests/games" / game)
    for rule in documented(game):
        files = tuple(file for file in code.get(rule, ()) if not file.startswith("kit/"))
        yield Citations(rule, files, tuple(tests.get(rule, ())))
