"""`why_no_plan`, held against `plans` in every rule set, and the manual's list of refusal codes."""

import re
from functools import cache
from random import Random
from urllib.parse import unquote

import pytest

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import NAMES, package_named
from tests.docs import refusal_codes
from tests.test_explanations import Line, lines_of, raw_ids, unaccounted
from tests.test_gestures import SETUPS, blind, every_setup, positions


def things(state):
    return [*gowrules.things(state)]


def pictured(state):
    """Each element's ID, and what follows its prefix: `zone-yard` and `yard`."""
    ids = [*map(unquote, re.findall(r' id="([^"]*)"', gowrules.to_svg(state)))]
    return [*ids, *(it.partition("-")[2] for it in ids)]


@cache
def clicks(setup):
    """Positions with a player, some IDs, their verdict, and whether any plan involves them all."""
    chooser, found = Random(1), []
    for state in positions(setup)[::4]:
        player = gowrules.decision(state).players[-1]
        involved = [{*plan.involves} for plan in gowrules.plans(state, player=player)]
        usable, known = sorted(set().union(*involved)), things(state)
        wanted = [(it,) for it in sorted({*pictured(state), *usable})]
        wanted += [(it,) for it in chooser.choices(known, k=15)]
        for _ in range(10 * bool(usable)):
            wanted += [
                (*chooser.choices(usable, k=chooser.randint(1, 2)), chooser.choice(it))
                for it in (usable, known)
            ]
        for ids in wanted:
            refusal = gowrules.why_no_plan(state, ids, player=player)
            found.append((state, player, ids, refusal, any({*ids} <= it for it in involved)))
    return found


@every_setup
def test_there_is_a_refusal_exactly_if_there_is_no_plan(setup):
    assert {has_plan for *_, has_plan in clicks(setup)} == {True, False}
    for _, _, ids, refusal, has_plan in clicks(setup):
        assert (refusal is None) == has_plan, ids


@every_setup
def test_a_refusal_cites_a_rule_and_words_only_its_details(setup):
    game, refused = SETUPS[setup][0], {it[3]: it[0] for it in clicks(setup) if it[3]}
    for refusal, state in refused.items():
        assert gowrules.rule_text(refusal.rule)
        if refusal.code != "unknown_id":
            line = Line(("code", refusal.code), refusal.message, refusal.details)
            assert unaccounted(game, line, state) == raw_ids(game, line, state) == [], line


@every_setup
def test_a_refusal_depends_neither_on_the_seed_nor_on_what_the_player_cannot_see(setup):
    for seed, (state, player, ids, refusal, _) in enumerate(clicks(setup)[::7]):
        for twin in (gowrules.reseed(state, seed, player=player), blind(state)):
            again = gowrules.why_no_plan(twin, ids, player=player)
            assert again == refusal and (again is None or again.details == refusal.details)


@every_setup
def test_a_player_who_is_not_asked_learns_only_that(setup):
    for state in positions(setup)[::4]:
        for player in state.players:
            if gowrules.decision(state, player=player) is None:
                for ids in ((), things(state)[:1]):
                    refusal = gowrules.why_no_plan(state, ids, player=player)
                    assert refusal.code == "not_your_decision"


def test_nothing_can_be_done_once_the_game_is_over():
    state, bot = gowrules.new_game(seed=1), RandomBot(1)
    while state.outcome is None:
        state = gowrules.step(state, bot(state))
    assert gowrules.why_no_plan(state, ["yard"]).code == "game_over"


def test_an_unknown_id_is_told_the_nearest():
    refusal = gowrules.why_no_plan(gowrules.new_game(seed=1), "yarrd")
    assert (refusal.code, refusal.details) == ("unknown_id", {"given": "yarrd", "nearest": "yard"})


@every_setup
def test_all_that_a_plan_involves_has_a_name_and_can_be_described(setup):
    """Under manual chance too, where draws and rolls are plans."""
    name, arguments = SETUPS[setup]
    manual, bot = [package_named(name).new_game(manual_chance=True, **arguments)], RandomBot(1)
    while manual[-1].outcome is None and len(manual) < 300:
        manual.append(gowrules.step(manual[-1], bot(manual[-1])))
    for state in (*positions(setup), *manual[:20], *manual[20::3]):
        involved = {thing for plan in gowrules.plans(state) for thing in plan.involves}
        assert involved <= {*things(state)}
        seen = gowrules.view(state, None)
        for thing in involved:
            assert gowrules.describe(thing, state) == gowrules.describe(thing, seen) != ""


def test_the_manual_lists_the_codes_that_the_source_has():
    assert refusal_codes.PAGE.read_text("utf-8") == refusal_codes.page()


def test_the_board_games_page_gives_the_cause_of_each_of_its_codes():
    page = (refusal_codes.PAGE.parents[1] / "games" / "board_game" / "index.md").read_text("utf-8")
    table = page.partition("| Code | Cause |")[2].partition("\n\n")[0]
    codes = {*refusal_codes.codes_of(None), *refusal_codes.codes_of("board_game")}
    assert {*re.findall(r"^\| `(\w+)`", table, re.MULTILINE)} == codes - {"out_of_bounds"}


@pytest.mark.parametrize("game", NAMES)
def test_the_manual_has_the_code_and_the_details_of_each_refusal_that_play_gives(game):
    met = [
        (line.key[1], line.details, state)
        for line, state in lines_of(game)
        if line.key[0] == "code"
    ]
    for setup in (it for it in SETUPS if SETUPS[it][0] == game):
        met += [(it[3].code, it[3].details, it[0]) for it in clicks(setup) if it[3]]
    rows = [*refusal_codes.codes_of(None).items(), *refusal_codes.codes_of(game).items()]
    for code, details, state in met:
        fitting = [keys for it, keys in rows if re.fullmatch(re.sub("[A-Z]+", ".+", it), code)]
        listed = set().union(*fitting)
        if refusal_codes.PROMPT in listed:
            listed |= {*gowrules.decision(state).details}
        assert fitting and ({*details} <= listed or "FIELD" in listed), (code, details)
