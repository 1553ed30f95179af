"""A game can be written down and played again: from a save, or under manual chance."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import Any

from gowrules.files import from_json, to_json
from gowrules.kernel.agenda import settle
from gowrules.kernel.api import Transition, legal_actions, reseed, trace, view
from gowrules.kernel.chance import counter_for
from gowrules.kernel.handlers import Several
from gowrules.kernel.records import BaseAction
from gowrules.kernel.table import Log
from gowrules.verify.findings import Tally, require
from gowrules.verify.legality import some


def opening_picks(manual: Any, seed: int) -> list[BaseAction]:
    """What a seed draws during set-up, as far as a crash if there is one."""
    table, log = manual._game.thaw(manual), Log[Any]()
    table.rng, table.log = counter_for(seed), log
    with suppress(Exception):
        settle(manual._game, table)
    return log.picked


def check_manual_replay(
    before: Any, action: BaseAction, transition: Transition[Any, Any], tally: Tally
) -> None:
    """A seeded step is the same action under manual chance, and then what the seed picked."""
    if before.rng is None:
        return
    tally["steps replayed under manual chance"] += 1
    manual, events = reseed(before, None), list[Any]()
    for answer in (action, *transition._picked):
        replayed = trace(manual, answer)
        manual = replayed.state
        events += replayed.events
    # Tasks that are open at once, such as two players' rolls, have no order between them.
    several = isinstance(before.handlers[type(before.agenda[0])], Several)
    ordered = Counter if several else tuple
    same = manual == reseed(transition.state, None) and ordered(events) == ordered(
        transition.events
    )
    require(same, "manual chance", "The step goes differently under manual chance.")


def check_saves(state: Any, random: Random, tally: Tally) -> None:
    """A state, a view, an action and its events each come back from JSON as they were."""
    tally["saves read back"] += 1
    game = state._game
    loaded = _read_back(state, game.state_class)
    require(hash(loaded) == hash(state), "saves", "A save opens with another hash.")
    require(legal_actions(loaded) == legal_actions(state), "saves", "A save lists other actions.")
    _read_back(view(state, random.choice((None, *state.players))), game.view_class)
    for action in some(random, legal_actions(state), 1):
        transition = trace(state, action)
        again = trace(loaded, _read_back(action, game.action))
        require(again == transition, "saves", "A save plays on differently.")
        for event in some(random, transition.events, 3):
            _read_back(event, game.event)


def _read_back(thing: Any, kind: Any) -> Any:
    text = to_json(thing)
    loaded = from_json(text, kind)
    same = loaded == thing and to_json(loaded) == text
    require(same, "saves", f"A {type(thing).__name__} changes when it is saved and opened.")
    return loaded
