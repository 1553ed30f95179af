"""The manual, the code and the tests name the same rules."""

import pytest

from gowrules.games import NAMES
from gowrules.kits import meta_of
from properties import citations


@pytest.mark.parametrize("game", NAMES)
def test_the_documented_rules_have_the_games_own_prefix(game):
    prefix = meta_of(game).prefix
    found = {rule.partition("-")[0] for rule in citations.documented(game)}
    assert found == {prefix}, f"Give each rule a row in {game}/rules.md: | {prefix}-SETUP-1 | ..."
    assert [other for other in NAMES if meta_of(other).prefix == prefix] == [game]


@pytest.mark.parametrize("game", NAMES)
def test_every_documented_rule_is_cited_by_code_and_by_a_test(game):
    assert [found for found in citations.citations(game) if not found.is_complete] == []


@pytest.mark.parametrize("game", NAMES)
def test_every_rule_that_the_code_cites_is_documented_once(game):
    documented = citations.documented(game)
    assert len(documented) == len(set(documented))
    assert set(citations.cited_in_code(game)) - set(documented) == set()


@pytest.mark.parametrize("game", NAMES)
def test_no_chapter_of_the_documented_rules_skips_a_number(game):
    documented = set(citations.documented(game))
    for rule in documented:
        chapter, number = rule.rsplit("-", 1)
        assert number == "1" or f"{chapter}-{int(number) - 1}" in documented
