"""Choosing the games to store: a few whole ones, then each single step that shows something new.

The steps come from the game's own tests, from `rare.py`, and from random play on from both. One is
new if it holds a new task, gives a new refusal, or runs an instruction of the game that no stored
step runs.
"""

import json
import os
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

import gowrules
from gowrules.bots import GreedyBot, RandomBot
from gowrules.games import package_named
from tests.formats.guard.store import data_of, tasks_in
from tests.formats.recorder.guessing import Guesser
from tests.formats.recorder.rare import SETUPS, limits_reached, rare_positions

LONGEST_GAME = 350
STEPS_A_TEST = 60
STEPS_ON = 12
GUESSES_A_STEP = 3


def chosen_games(game):
    """The stored form of a game's histories, with each content held once."""
    chooser = Chooser(game)
    new_game = package_named(game).new_game
    for seed, setup in enumerate(SETUPS[game]):
        chance = {"manual_chance": True} if seed % 2 else {"seed": seed}
        bot = GreedyBot(seed) if seed % 4 < 2 else RandomBot(seed)
        chooser.keep_whole(f"new_game({chance | setup})", new_game(**chance, **setup), bot)
    for name, history, _ in chooser.whole:
        for state in _states(history):
            chooser.explore(name, state, steps=1)
    for state in list(rare_positions(game)) * 4:
        chooser.explore("a rare position", state, steps=10 * STEPS_ON)
    for name, state, action in _steps_of_tests(game):
        with suppress(gowrules.EndlessChain):
            chooser.consider(name, state, action)
    for state, (name, _) in list(chooser.single.items()):
        chooser.explore(name, state, steps=STEPS_ON)
        chooser.explore(name, gowrules.reseed(state, None), steps=STEPS_ON)
    for state, action in limits_reached(game):
        chooser.consider("a limit", state, action)
    return chooser.stored()


class Chooser:
    def __init__(self, game):
        self.random = Random(1)
        self.guesser = Guesser(game, self.random)
        self.source = str(Path(package_named(game).__file__).parent)
        self.seen, self.asked = set(), set()
        self.whole, self.single = [], {}

    def keep_whole(self, name, state, bot):
        history = gowrules.History(state)
        while history.state.outcome is None and len(history.actions) < LONGEST_GAME:
            action = bot(history.state)
            self.seen |= self.features(history.state, action)
            history = history.play(action)
        tried = [self.guesser.guesses(state, GUESSES_A_STEP) for state in _states(history)]
        self.whole.append((name, history, tried))

    def explore(self, name, state, steps):
        """Play on at random, and try wrong actions on the way: every class at a new decision."""
        for _ in range(steps):
            if state.outcome is not None:
                return
            asked, _ = _asked(state, self.source)
            guesses = self.guesser.guesses(state, 4, of_every_class=asked not in self.asked)
            self.asked.add(asked)
            action = self.random.choice(gowrules.legal_actions(state))
            for tried in (action, *guesses):
                self.consider(name, state, tried)
            state = gowrules.step(state, action)

    def consider(self, name, state, action):
        if _reopens(action) and _reopens(state):
            found = self.features(state, action) | tasks_in(data_of(state))
            if not found <= self.seen and _reopens(_after(state, action)):
                self.seen |= found
                self.single.setdefault(state, (name, []))[1].append(action)

    def features(self, state, action):
        decisions, asking = _asked(state, self.source)
        with _instructions(self.source) as found:
            found |= asking
            if refusal := gowrules.why_not(state, action):
                found |= {(asked, type(action), refusal.code, refusal.rule) for asked in decisions}
            else:
                transition = gowrules.trace(state, action)
                found |= {(asked, type(action)) for asked in decisions}
                found |= {(type(event), event.rule) for event in transition.events}
                for thing in (action, *transition.events, *transition.events_for(None)):
                    gowrules.describe(thing, transition.state)
        return found

    def stored(self):
        games = list(self.whole)
        for state, (name, actions) in self.single.items():
            start = gowrules.History(state)
            wrong = [action for action in actions if gowrules.why_not(state, action)]
            histories = [start.play(action) for action in actions if action not in wrong]
            for history in histories or [start]:
                tried = [self.guesser.guesses(it, GUESSES_A_STEP) for it in _states(history)]
                games.append((name, history, [wrong + tried[0], *tried[1:]]))
                wrong = []
        contents = {}
        games = [_stored(*game, contents) for game in games]
        return {"contents": list(contents), "games": sorted(games, key=lambda it: it["content"])}


def _stored(name, history, tried, contents):
    content = json.dumps(json.loads(gowrules.to_json(history))["content"], separators=(",", ":"))
    return {
        "name": name,
        "content": contents.setdefault(content, len(contents)),
        "start": data_of(history.start),
        "actions": [data_of(action) for action in history.actions],
        "end": data_of(history.state),
        "tried": [[data_of(action) for action in actions] for actions in tried],
    }


def _states(history):
    return [history.start, *(transition.state for transition in history.transitions)]


def _after(state, action):
    return state if gowrules.why_not(state, action) else gowrules.step(state, action)


@lru_cache(maxsize=8)
def _asked(state, source):
    """What tells a state's open decisions apart from others, and what runs to ask them."""
    top = tuple(task["type"] for task in data_of(state)["agenda"][:1])
    with _instructions(source) as run:
        found = [gowrules.decision(state, player=player) for player in (None, *state.players)]
    return frozenset((top, asked.kind, asked.rule) for asked in found if asked), run


def _reopens(thing):
    """Tests also make broken states and malformed actions, which no file can hold."""
    try:
        return _opened(gowrules.to_json(thing), type(thing)) == thing
    except gowrules.GowrulesError:
        return False


_opened = lru_cache(maxsize=64)(gowrules.from_json)


@contextmanager
def _instructions(source):
    """Collects the bytecode instructions that run in a folder of source."""
    found = set()

    def on_call(frame, _event, _argument):
        code = frame.f_code
        if not code.co_filename.startswith(source):
            return None
        frame.f_trace_lines, frame.f_trace_opcodes = False, True
        name = id(code)

        def on_instruction(frame, _event, _argument):
            found.add((name, frame.f_lasti))
            return on_instruction

        return on_instruction

    sys.settrace(on_call)
    try:
        yield found
    finally:
        sys.settrace(None)


def _steps_of_tests(game):
    """Run a game's tests, and give each action that they try, with its test and its state."""
    steps, counts = [], Counter()

    def noting(function):
        def noted(state, action, **more):
            test = os.environ.get("PYTEST_CURRENT_TEST", "").partition(" ")[0]
            counts[test] += 1
            ours = isinstance(state, package.State) and isinstance(action, package.Action)
            if ours and counts[test] <= STEPS_A_TEST:
                steps.append((test, state, action))
            return function(state, action, **more)

        return noted

    package = package_named(game)
    with ExitStack() as stack:
        for name in ("step", "trace", "why_not"):
            stack.enter_context(patch.object(gowrules, name, noting(getattr(gowrules, name))))
        status = pytest.main(["-q", str(Path(__file__).parents[2] / "games" / game)])
    assert status == 0, f"the tests of {game} fail"
    return steps
