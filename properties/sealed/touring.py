"""Playing real games until every decision has been checked under seal."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from typing import Any

import gowrules
from gowrules.bots.simple import FuzzBot, GreedyBot
from gowrules.games import game_named, package_named
from gowrules.kernel.handlers import Choice, Question
from gowrules.kernel.questions import open_to, standing_to
from gowrules.kits import bot_of
from gowrules.verify.inventing import Guesser, open_forms
from gowrules.verify.setups import some_setup
from properties.sealed.games import SECRETS
from properties.sealed.showing import Step, actions_to_try, watchers

FEWEST_GAMES = 4
MOST_GAMES = 400
_LONGEST_GAME = 1000
_STATES_A_DECISION = 3


def check_game(name: str, *, manual_chance: bool, options: Mapping[str, object]) -> None:
    """Check a few states of each decision in full, and the events of every step on the way.

    Raises:
        AssertionError: Something leaks, or some decision never came up.
    """
    asked = Question if manual_chance else Choice
    wanted = {
        type(handler)
        for task, handler in game_named(name).handlers.items()
        if isinstance(handler, asked) and SECRETS[name].only_with.get(task, options) == options
    }
    extra = Path(__file__).with_name("packs") / f"{name}.toml"
    packs = (None, gowrules.load_pack(extra)) if extra.exists() else (None,)
    random, checked = Random(0), Counter[type]()
    for played in range(1, MOST_GAMES + 1):
        setup = some_setup(name, packs[played % len(packs)], random.choice)
        setup["options"] |= options
        setup |= {"manual_chance": True} if manual_chance else {"seed": played}
        # One game gives one state of a decision, so that the sample spreads over set-ups.
        met = {it for it, states in checked.items() if states >= _STATES_A_DECISION}
        for step in _steps(package_named(name).new_game(**setup), random):
            at_hand = open_to(step.state, None) + standing_to(step.state, None)
            fresh = {type(question) for _, question in at_hand} - met
            if fresh or (step.state.outcome is not None and played <= FEWEST_GAMES):
                met |= fresh
                checked.update(fresh)
                tried = actions_to_try(step.state, random)
                for watcher in watchers(step):
                    watcher.check_all(tried)
            elif SECRETS[name].in_event is not None:
                for watcher in watchers(step):
                    watcher.check_events()
        if played >= FEWEST_GAMES and wanted <= set(checked):
            return
    missed = sorted(it.__name__ for it in wanted - set(checked))
    raise AssertionError(f"No game came to these decisions: {', '.join(missed)}")


def _steps(state: Any, random: Random) -> Iterator[Step]:
    """One game. The greedy bot, where there is one, steers it into the late game."""
    careful, careless = GreedyBot(random.getrandbits(32)), FuzzBot(random.getrandbits(32))
    care = random.choice((1.0, 0.9, 0.5)) if bot_of(state._game.name) else 0
    yield Step(state=state, events=(), revealed=False)
    for _ in range(_LONGEST_GAME):
        if state.outcome is not None:
            return
        entering = random.random() < 0.3 and open_forms(state)
        action = Guesser(state, random).entry() if entering else None
        if action is None or gowrules.why_not(state, action):
            action = (careful if random.random() < care else careless)(state)
        step = gowrules.trace(state, action)
        state = step.state
        yield step
