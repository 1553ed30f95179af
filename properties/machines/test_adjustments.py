"""Any adjustment is refused with its cause, or leaves a sound game that saves, loads and plays on.

Changes are made up from their records alone, so a new one is tried with no line here.
"""

import os
from collections import Counter
from random import Random
from types import NoneType
from typing import Any

import pytest

import gowrules
from gowrules import BaseChange, History, IllegalAction
from gowrules.bots.simple import FuzzBot, GreedyBot
from gowrules.games import game_named, package_named
from gowrules.kernel.api import referee_of
from gowrules.kernel.invariants import Invariant
from gowrules.kernel.shapes import field_shapes, members
from gowrules.kits import proofs_of
from gowrules.verify.setups import some_setup

GAMES = 600 if os.environ.get("HYPOTHESIS_PROFILE") == "deep" else 12
ENTRIES = 160
NUMBERS = (-1, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 8, 10, 12, 13, 14, 15, 17, 18, 20, 10**10)


def some_change(state: Any, cls: Any, random: Random) -> BaseChange:
    """A change with values that are mostly of the right kind, and otherwise anything."""
    referee, values = referee_of(state._game), dict[str, object]()
    for name, shape in field_shapes(cls).items():
        choices = referee.choices(state, shape)
        if shape is bool:
            values[name] = random.random() < 0.5
        elif choices is None:
            values[name] = random.choice(NUMBERS) if random.random() < 0.8 else random.randrange(30)
        elif NoneType in members(shape) and random.random() < 0.3:
            values[name] = None
        else:
            values[name] = random.choice(choices) if choices and random.random() < 0.98 else "x"
    change: BaseChange = cls(**values)
    return change


def adjusted(history: History[Any, Any], random: Random, seen: Counter[str]) -> History[Any, Any]:
    """The history after the first of some tries at one kind of change that is not refused."""
    state, kinds = history.state, [*referee_of(history.state._game).makers]
    classes = random.choices(kinds, k=random.choice((1, 1, 1, 2, 3)))
    for _ in range(20):
        changes = [some_change(state, cls, random) for cls in classes]
        try:
            after = history.adjust(*changes)
        except IllegalAction as error:
            # `unsound` is the kernel's last net, and names no cause in the players' words.
            assert error.refusal.code != "unsound", (error.refusal, changes)
            assert error.refusal.message.endswith((".", "?")), error.refusal
            assert gowrules.rule_text(error.refusal.rule)
            seen["refused"] += 1
            continue
        assert gowrules.adjust(state, *changes) == after.state
        seen.update(["made", *(cls.__name__ for cls in classes)])
        seen["reopened"] += state.outcome is not None and after.state.outcome is None
        return after
    return history


def check_sound(history: History[Any, Any]) -> None:
    """What must hold straight after an adjustment."""
    state = history.state
    assert gowrules.violations(state) == ()
    assert gowrules.from_json(gowrules.to_json(state), type(state)) == state
    for event in history.transitions[-1].events:
        assert gowrules.describe(event, state)
        assert gowrules.from_json(gowrules.to_json(event), gowrules.BaseEvent) == event
    assert str(state)
    assert history.undo(force=True).redo().state == state


def play(game: str, seed: int, seen: Counter[str]) -> None:
    """One game, in which adjustments and actions are mixed."""
    random, bots = Random(seed), (GreedyBot(seed), FuzzBot(seed))
    chance = {"manual_chance": True} if seed % 2 else {"seed": seed}
    start = package_named(game).new_game(**chance, **some_setup(game, None, random.choice))
    history, eagerness = History[Any, Any](start), random.choice((0.05, 0.2, 0.5))
    for _ in range(random.choice((0, 0, 100, 250))):
        if history.state.outcome is None:
            history = history.play(bots[0](history.state))
    for _ in range(ENTRIES):
        before = history
        if history.state.outcome is not None or random.random() < eagerness:
            if (history := adjusted(history, random, seen)) is not before:
                check_sound(history)
        else:
            history = history.play(random.choice(bots)(history.state))
            assert gowrules.violations(history.state, before.state) == ()
            seen["steps"] += 1
    assert gowrules.from_json(gowrules.to_json(history), History) == history


@pytest.mark.parametrize("game", ["board_game", "card_game"])
def test_an_adjustment_is_refused_with_its_cause_or_leaves_a_sound_game(game: str) -> None:
    seen = Counter[str]()
    for seed in range(GAMES):
        try:
            play(game, seed, seen)
        except Exception as error:
            error.add_note(f"In play({game!r}, {seed}).")
            raise
    print(dict(seen))
    wanted = {"refused", "reopened", *(it.__name__ for it in referee_of(game_named(game)).makers)}
    assert wanted <= {*(+seen)}


@pytest.mark.parametrize("game", ["board_game", "card_game"])
def test_all_that_the_proofs_assume_of_a_state_is_checked_after_an_adjustment(game: str) -> None:
    model = proofs_of(game, None)
    assert model is not None
    assumed = {*model.sizes_need, *(it for needs in model.claims.values() for it in needs)}
    invariants = (it for it in game_named(game).invariants if isinstance(it, Invariant))
    assert assumed
    assert assumed <= {it.holds for it in invariants if not it.suspended_by}
