"""`rule_text`: a rule's words, by its ID."""

import re
import subprocess
import sys

import pytest

from gowrules import SetupError, rule_text
from gowrules.games import NAMES
from tests.test_citations import GAMES, documented


@pytest.mark.parametrize(
    ("rule", "opening"),
    [
        ("BG-MOVE-1", "A Move costs any one card, and gives up to 2 steps."),
        ("BG-MOVE-3", "In a Move, each Enemy in a Zone that the Hero leaves reacts, for 1 wound."),
        ("BG-R-21", "Our ruling: The Boss is stunned as a Monster is, unless its dashboard says "),
        ("CG-H-4", "Our house rule: A carried hero is never given a poison card."),
        ("GT-R-11", "Our house rule: Standings go by wins"),
        ("FF-R-3", "Our house rule: Each tile is one zone"),
        ("FF-INV-4", "Our invariant: A ridden mount has taken no damage."),
        ("GOG-EX-9", "Example: One level 2 soldier attacks another"),
    ],
)
def test_a_rule_has_its_words_and_says_whose_it_is(rule, opening):
    assert rule_text(rule).startswith(opening)


@pytest.mark.parametrize("game", NAMES)
def test_all_that_stands_under_a_heading_of_ours_is_labelled_and_nothing_else(game):
    page = (GAMES / game / "rules.md").read_text("utf-8")
    for section in page.split("\n## "):
        heading = section.split("\n")[0].lower()
        ours = any(word in heading for word in ("ruling", "house rule", "invariant"))
        for rule in re.findall(r"^\| ([A-Z]+-\S+) \|", section, re.MULTILINE):
            assert rule_text(rule).startswith("Our ") == ours, rule


@pytest.mark.parametrize("game", NAMES)
def test_every_rule_is_one_plain_line_that_fits_a_chat_message(game):
    for rule in documented(game):
        text = rule_text(rule)
        assert re.fullmatch(r"[^\s*`|\[\]<>\\][^\n*`|\[\]<>\\]{,1000}[.)]", text), rule
        assert not re.search(r"\b_|_\b|House rule", text), rule


def test_an_id_may_be_typed_in_any_case_and_with_spaces_around_it():
    assert rule_text(" bg-Block-1\n") == rule_text("BG-BLOCK-1")


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("bg-blok-1", "Unknown rule 'bg-blok-1'. Did you mean 'BG-BLOCK-1'?"),
        ("GOG WIN 3", "Unknown rule 'GOG WIN 3'. Did you mean 'GOG-WIN-3'?"),
        ("", "Unknown rule ''. An ID looks like 'BG-SETUP-1'."),
        (None, "Unknown rule None. An ID looks like 'BG-SETUP-1'."),
    ],
)
def test_an_unknown_id_is_refused_with_a_hint(given, words):
    with pytest.raises(SetupError) as caught:
        rule_text(given)
    assert str(caught.value) == words


def test_the_pages_are_read_on_first_use_and_no_game_is_imported_for_them():
    script = """
import sys
read = []
sys.addaudithook(lambda what, on: what == "open" and read.append(str(on[0])))
import gowrules
print(sum(path.endswith("rules.md") for path in read))
before = set(sys.modules)
gowrules.rule_text("GOG-H-1"), gowrules.rule_text("FF-R-1")
print(sum(path.endswith("rules.md") for path in read))
print([name for name in set(sys.modules) - before if name.startswith("gowrules")])
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["0", str(len(NAMES)), "[]"]
