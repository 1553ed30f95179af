"""The manual, the code and the tests name the same rules."""

import re
from pathlib import Path

import pytest

from gowrules.games import NAMES
from gowrules.kits import meta_of

ROOT = Path(__file__).parents[1]
GAMES = ROOT / "src/gowrules/games"
# Any game's prefix will do, so that a rule cited in the wrong game is noticed.
ID = rf"\b(?:{'|'.join(meta_of(game).prefix for game in NAMES)})-[A-Z]+-[0-9]+\b"

pytestmark = pytest.mark.parametrize("game", NAMES)


def documented(game):
    """The IDs that head a row in the game's page of rules."""
    page = (ROOT / "docs/games" / game / "rules.md").read_text("utf-8")
    return re.findall(rf"^\| *({ID}) *\|", page, re.MULTILINE)


def cited(folder, but=None):
    """The IDs in the Python files below a folder, but for those of one subfolder."""
    paths = (path for path in folder.rglob("*.py") if path.relative_to(folder).parts[0] != but)
    return {rule for path in paths for rule in re.findall(ID, path.read_text("utf-8"))}


def test_the_documented_rules_have_the_games_own_prefix(game):
    prefix = meta_of(game).prefix
    found = {rule.partition("-")[0] for rule in documented(game)}
    assert found == {prefix}, f"Give each rule a row in {game}/rules.md: | {prefix}-SETUP-1 | ..."
    assert [other for other in NAMES if meta_of(other).prefix == prefix] == [game]


def test_every_documented_rule_is_cited_by_a_test(game):
    assert set(documented(game)) - cited(ROOT / "tests/games" / game) == set()


def test_every_documented_rule_is_cited_by_code(game):
    """A worked example is only a test, and a kit is no rule's code."""
    rules = {rule for rule in documented(game) if "-EX-" not in rule}
    assert rules - cited(GAMES / game, but="kit") == set()


def test_every_rule_that_the_code_cites_is_documented_once(game):
    rules = documented(game)
    assert len(rules) == len(set(rules))
    assert cited(GAMES / game) - set(rules) == set()


def test_no_chapter_of_the_documented_rules_skips_a_number(game):
    rules = set(documented(game))
    for rule in rules:
        chapter, number = rule.rsplit("-", 1)
        assert number == "1" or f"{chapter}-{int(number) - 1}" in rules
