"""The pages of rules, the code, the tests and real games name the same rules."""

import re
from collections import defaultdict
from pathlib import Path
from random import Random

import pytest

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import NAMES, game_named, package_named
from gowrules.kits import meta_of
from gowrules.verify.setups import some_setup

ROOT = Path(__file__).parents[1]
GAMES = ROOT / "src/gowrules/games"
# Any game's prefix will do, so that a rule cited in the wrong game is noticed.
PREFIX = rf"\b(?:{'|'.join(meta_of(game).prefix for game in NAMES)})-"
ID = rf"{PREFIX}[A-Z]+-[0-9]+\b"

pytestmark = pytest.mark.parametrize("game", NAMES)


def documented(game):
    """The IDs that head a row in the game's page of rules."""
    page = (GAMES / game / "rules.md").read_text("utf-8")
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


def test_the_code_spells_out_each_id(game):
    """An ID that is put together at run time would escape the test above."""
    in_parts = re.compile(rf"{PREFIX}(?![A-Z]+-(?:\*|[0-9]+\b(?!\{{)))|\}}-[A-Z]+-[0-9{{]")
    sources = (path.read_text("utf-8") for path in (GAMES / game).rglob("*.py"))
    assert [line for text in sources for line in text.split("\n") if in_parts.search(line)] == []


def test_every_rule_that_a_rule_cites_is_documented(game):
    page = (GAMES / game / "rules.md").read_text("utf-8")
    assert set(re.findall(ID, page)) == set(documented(game))


def citations_in_play(game, seed):
    """Who cites what in one game. Earlier actions are tried again, for their refusals."""
    random, bot, taken = Random(seed), RandomBot(seed), []
    setup = some_setup(game, None, random.choice)
    if game == "gog":
        setup["options"] |= {"round_limit": 6}
    chance = {"manual_chance": True} if seed % 2 else {"seed": seed}
    last = package_named(game).trace_new_game(**chance, **setup)
    while True:
        state = last.state
        yield from (("event", event.rule) for event in last.events)
        for action in random.sample(taken, min(3, len(taken))):
            if refusal := gowrules.why_not(state, action):
                yield "refusal", refusal.rule
        if state.outcome:
            yield "outcome", state.outcome.rule
            return
        yield "decision", gowrules.decision(state).rule
        taken.append(bot(state))
        last = gowrules.trace(state, taken[-1])


def test_rule_text_knows_every_id_that_a_game_cites(game):
    found = defaultdict(set, violation={it.rule for it in game_named(game).invariants})
    for seed in range(6):
        for source, rule in citations_in_play(game, seed):
            found[source].add(rule)
    assert found.keys() == {"decision", "event", "refusal", "outcome", "violation"}
    for rule in set().union(*found.values()):
        assert rule.startswith(f"{meta_of(game).prefix}-")
        assert gowrules.rule_text(rule)


def test_no_chapter_of_the_documented_rules_skips_a_number(game):
    rules = set(documented(game))
    for rule in rules:
        chapter, number = rule.rsplit("-", 1)
        assert number == "1" or f"{chapter}-{int(number) - 1}" in rules
