"""The rules in words, read from each game's `rules.md`, which is also its page of the manual.

A rule is one row of a table there: `| ID | text |`.
"""

import re
from collections.abc import Mapping
from functools import cache
from importlib import resources

from gowrules import games
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import written

# By the middle of an ID. Every other chapter restates the game's own rules, and has no label.
_LABELS = {
    "R": "Our ruling: ",
    "H": "Our house rule: ",
    "FIX": "Our house rule: ",
    "INV": "Our invariant: ",
    "EX": "Example: ",
}
_HOUSE_RULE = "**House rule.** "
"""Opens a house rule that is numbered among the rulings."""


def rule_text(id: str) -> str:
    """A rule of any game in our own words, as one line of plain text.

    What is not the game's own rule says so: it opens with `Our ruling:`, `Our house rule:`,
    `Our invariant:` or `Example:`.

    Args:
        id: The `rule` of a decision, event, refusal, outcome or violation, such as `BG-BLOCK-1`,
            in any letter case.

    Raises:
        SetupError: No game has such a rule.
    """
    rules = _rules()
    if isinstance(id, str) and (text := rules.get(id.strip().upper())):
        return text
    hint = did_you_mean(id, rules) or f" An ID looks like {next(iter(rules))!r}."
    raise SetupError(f"Unknown rule {written(id)}.{hint}")


@cache
def _rules() -> Mapping[str, str]:
    """Every game's rules by ID. The pages are read as data, so no game is imported."""
    folder = resources.files(games)
    pages = ((folder / game / "rules.md").read_text(encoding="utf-8") for game in games.NAMES)
    rows = re.findall(r"(?m)^\| *([A-Z]+-([A-Z]+)-[0-9]+) *\| *(.*[^ ]) *\| *$", "\n".join(pages))
    return {rule: _plain(_labelled(chapter, text)) for rule, chapter, text in rows}


def _labelled(chapter: str, text: str) -> str:
    label = _LABELS.get("H" if text.startswith(_HOUSE_RULE) else chapter, "")
    return label + text.removeprefix(_HOUSE_RULE)


def _plain(markdown: str) -> str:
    """Without the marks of emphasis and code, and with only the words of a link."""
    return re.sub(r"[*`]|\[([^]]*)\]\([^)]*\)", r"\1", markdown)
