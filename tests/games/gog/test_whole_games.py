"""Random games, with everything that a frontend reads checked along the way."""

import ast
import random
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import attrs
import pytest

from gowrules import (
    decision,
    describe,
    from_json,
    legal_actions,
    step,
    to_json,
    to_svg,
    trace,
    view,
    violations,
    why_not,
)
from gowrules.games import gog
from gowrules.games.gog import tasks
from gowrules.games.gog.rules import GAME, HOUSE, PRINTED
from tests.games.gog.helpers import (
    city,
    random_steps,
    rolled,
    soldier,
)

PACKAGE = Path(gog.__file__).parent


@pytest.fixture(scope="module")
def games():
    def game(players, variant, size):
        options = {"variant": variant, "round_limit": 25, "tiles_per_side": size}
        chance = {"seed": players} if size == 4 else {"manual_chance": True}
        return list(random_steps(gog.new_game(players=players, options=options, **chance), players))

    return [
        game(n, variant, size) for n in (2, 3, 4) for variant, size in (("short", 2), ("long", 4))
    ]


def test_random_play_keeps_the_invariants_and_describes_everything(games):
    """GOG-INV-6, GOG-INV-7."""
    # Random players seldom put anyone out, so one such step is added.
    duel = rolled((1, 2), soldier("red", (2, 2), 2), soldier("blue", (2, 3)))
    duel, blow = step(duel, gog.March(die=1, slot=(2, 2))), gog.GoTo(slot=(2, 3))
    kinds = set()
    for game in (*games, [(duel, blow, trace(duel, blow))]):
        for state, action, transition in game:
            assert violations(transition.state, state) == ()
            assert len(set(legal_actions(state))) == len(legal_actions(state))
            for thing in (action, *transition.events):
                line = describe(thing, state)
                assert line.endswith(".") and "None" not in line and "\n" not in line
                kinds.add(type(thing))
    assert kinds == {*get_args(gog.Action), *get_args(gog.Event)}


def test_everything_survives_a_save(games):
    for state, action, transition in [it for game in games for it in (*game[::61], game[-1])]:
        assert step(from_json(to_json(state), gog.State), action) == transition.state
        shown = view(transition.state, transition.state.active)
        assert from_json(to_json(shown), gog.View) == shown
        assert from_json(to_json(action), gog.Action) == action
        for event in transition.events:
            assert from_json(to_json(event), gog.Event) == event
        assert ElementTree.fromstring(to_svg(shown)).tag.endswith("svg")


def test_any_action_anywhere_is_allowed_or_has_a_cause(games):
    steps, chooser = [it for game in games for it in game], random.Random(0)
    for state, _, _ in steps[::9]:
        expected = {type(it) for it in legal_actions(state)} if decision(state).players else ()
        for _, action, _ in chooser.sample(steps, 8):
            refused = why_not(state, action)
            assert (refused is None) == (action in legal_actions(state))
            if refused and type(action) in expected:
                assert refused.code != "not_offered"


def test_events_account_for_pieces_resources_scrolls_and_dice(games):
    for game in games:
        start = game[0][0]
        pieces, dice = {}, []
        held = dict.fromkeys(start.players, gog.Resources())
        scrolls = {None: 5} | dict.fromkeys(start.players, 0)
        for _, _, transition in game:
            for event in transition.events_for(None):
                match event:
                    case gog.PiecePlaced() | gog.LevelChanged() | gog.SoldierMarked():
                        pieces[event.piece.slot] = event.piece
                    case gog.PieceMoved():
                        pieces[event.piece.slot] = attrs.evolve(
                            pieces.pop(event.origin), slot=event.piece.slot
                        )
                    case gog.PieceRemoved():
                        assert pieces.pop(event.piece.slot) == event.piece
                    case gog.ResourcesGained():
                        held[event.player] += event.gained
                    case gog.ResourcesPaid():
                        held[event.player] -= event.paid
                    case gog.ScrollsMoved():
                        scrolls[event.origin] -= event.count
                        scrolls[event.to] += event.count
                    case gog.DieRolled():
                        dice.append(event.pips)
                    case gog.DieSpent():
                        dice.remove(event.pips)
            after = transition.state
            assert (set(pieces.values()), sorted(dice)) == (set(after.pieces), list(after.dice))
            assert [(held[it.id], scrolls[it.id]) for it in after.seats] == [
                (it.resources, it.scrolls) for it in after.seats
            ]


def test_the_summary_and_picture_show_the_map():
    state = rolled(
        (2, 5),
        soldier("red", (0, 0), 3, belligerent=True),
        city("blue", (0, 2), 2),
        land={"food": [(0, 1)], "gold": [(0, 2)]},
    )
    lines = str(state).splitlines()
    assert lines[1] == "Round 1: red's roll phase, with 2 and 5 to spend."
    assert lines[4].split()[:5] == ["0", ".r3!", "F", "Gb#2", "."]
    root = ElementTree.fromstring(to_svg(state, highlight=["piece-0-2"]))
    (marked,) = [it for it in root.iter() if it.get("class") == "highlight"]
    assert marked[0].text == "blue's level 2 city at (0, 2)"


def test_the_house_rules_stand_apart():
    assert set(GAME.handlers) == set(get_args(tasks.Task))
    for handlers, folder in ((PRINTED, "chapters"), (HOUSE, "chapters.house")):
        modules = {getattr(it, "answer", it.run).__module__ for it in handlers}
        assert {it.rpartition(".")[0] for it in modules} == {f"{gog.__name__}.{folder}"}


def test_the_printed_rules_import_only_our_limits_and_our_ending():
    borrowed = {
        (path.stem, name.name)
        for folder in ("chapters", "mechanics")
        for path in (PACKAGE / folder).glob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ImportFrom)
        for name in node.names
        if ".house" in f"{node.module}.{name.name}"
    }
    assert borrowed == {("buying", "limits"), ("ending", "last_one_in")}


def test_a_module_cites_house_rules_exactly_if_it_is_labelled_as_ours():
    for folder in ("chapters", "mechanics"):
        for path in (PACKAGE / folder).rglob("[!_]*.py"):
            text, ours = path.read_text(), path.parent.name == "house"
            assert text.startswith('"""House rules: ') == ("GOG-H-" in text) == ours, path
