"""No predicate calls a function that the handlers call, so that one bug cannot mislead both."""

import pickle
import random
import sys
from contextlib import contextmanager

import pytest
from attrs import evolve

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import NAMES, game_named, package_named
from gowrules.kernel.invariants import Invariant, StepInvariant, TaskInvariant
from gowrules.kernel.runs import runs_of
from gowrules.verify.setups import some_setup

# These claims are about what the engine's own listings and views give, so they must call them.
_SUBJECTS = {"is_settled", "offers", "view_of"}


@contextmanager
def noting(called):
    """Add to a set each function of a game, or of the kernel's piles, that is called."""
    within = []

    def note(frame, event, _):
        code = frame.f_code
        if event == "return" and within and within[-1] is frame:
            within.pop()
        elif event == "call" and code.co_name in _SUBJECTS:
            within.append(frame)
        elif event == "call" and not within and "<" not in code.co_name:
            module = frame.f_globals.get("__name__", "")
            is_ours = module.startswith(("gowrules.games", "gowrules.kernel.piles"))
            # Finding a printed entry by its ID is no rule.
            if is_ours and "<" not in code.co_filename and "by_id" not in code.co_names:
                called.add(f"{module}.{code.co_qualname}")

    sys.setprofile(note)
    try:
        yield
    finally:
        sys.setprofile(None)


def judge(invariants, before, after, runs):
    events = [event for run in runs for event in run.tells(gowrules.BaseEvent)]
    for it in invariants:
        if isinstance(it, Invariant):
            it.holds(after)
        elif isinstance(it, StepInvariant):
            it.holds(before, after, lambda: events)
        else:
            all(map(it.holds, runs))


def shared(name, invariants, games=4):
    """Play some games, and give the functions that both the steps and the predicates called."""
    by_handlers, by_predicates = set(), set()
    for seed in range(games):
        setup = some_setup(name, None, random.Random(seed).choice)
        state, bot = package_named(name).new_game(seed=seed, **setup), RandomBot(seed)
        # Each side gets content of its own, since a look-up is derived only once.
        played, judged = (pickle.loads(pickle.dumps(state)) for _ in range(2))
        for _ in range(150):
            if state.outcome is not None:
                break
            action, before = bot(state), judged
            with noting(by_handlers):
                played = gowrules.step(played, action)
            runs = runs_of(state, action)
            state = gowrules.step(state, action)
            judged = _with(state, before.content)
            runs = [
                evolve(
                    it,
                    before=_with(it.before, before.content),
                    after=_with(it.after, before.content),
                )
                for it in runs
            ]
            with noting(by_predicates):
                judge(invariants, before, judged, runs)
    return by_handlers & by_predicates


def _with(table, content):
    copy = table._game.thaw(table)
    copy.content = content
    return copy


@pytest.mark.parametrize("name", NAMES)
def test_predicates_share_no_function_with_handlers(name):
    assert shared(name, game_named(name).invariants) == set()


def test_a_shared_look_up_is_found():
    lazy = TaskInvariant(rule="", claim="", holds=lambda run: bool(run.after.content.dashboards))
    assert shared("board_game", [lazy], 1) == {
        "gowrules.games.board_game.content.in_play.Content.dashboards"
    }
