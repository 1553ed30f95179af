"""Saves with one field edited, as a person or a faulty program might leave them."""

import copy
import json
from collections import defaultdict
from random import Random

import gowrules
from gowrules import games
from gowrules.verify.inventing import Guesser, open_forms
from gowrules.verify.setups import some_setup


def fields(data, path=()):
    """Each place in plain data: its holder, its key, and its path without the list indexes."""
    for key, value in data.items() if type(data) is dict else enumerate(data):
        inner = (*path, data.get("type"), key) if type(data) is dict else (*path, None)
        yield data, key, inner
        if type(value) in (dict, list):
            yield from fields(value, inner)


def some_action(state, random):
    """A listed action or, now and then, a form filled in."""
    if random.random() < 0.2 and open_forms(state):
        entered = Guesser(state, random).entry()
        if gowrules.why_not(state, entered) is None:
            return entered
    return random.choice(gowrules.legal_actions(state))


class Editor:
    """Edits the saves of a few random games, mostly with values that other saves hold."""

    def __init__(self, game, seed, played=3, longest=600):
        self.random = random = Random(seed)
        self.states = defaultdict(list)  # By the task that waits, so that rare ones get their turn.
        self._seen = defaultdict(dict)  # By path.
        for number in range(played):
            chance = {"manual_chance": True} if number % 3 == 2 else {"seed": random.randrange(999)}
            setup = some_setup(game, None, random.choice)
            state = games.package_named(game).new_game(**setup, **chance)
            for _ in range(longest):
                self.states[tuple(map(type, state.agenda[:1]))].append(state)
                if state.outcome is not None:
                    break
                state = gowrules.step(state, some_action(state, random))

    def edited(self, part="data"):
        """The text of a save with one edit in its `data` or `content`, and what was done."""
        random = self.random
        document = json.loads(
            gowrules.to_json(random.choice(random.choice([*self.states.values()])))
        )
        by_path = defaultdict(list)
        for holder, key, path in fields(document[part]):
            by_path[path].append((holder, key))
            self._seen[path].setdefault(json.dumps(holder[key]))
        path = random.choice([*by_path])
        holder, key = random.choice(by_path[path])
        old = holder[key]
        other = json.loads(random.choice([*self._seen[path]]))
        holder[key] = other if other != old and random.random() < 0.5 else self._changed(old, other)
        where = ".".join(filter(None, path))
        return json.dumps(document), f"{where}: {json.dumps(old)} became {json.dumps(holder[key])}"

    def _changed(self, value, other):
        random = self.random
        if type(value) is bool:
            return not value
        if type(value) is int:
            return random.choice([value - 1, value + 1, value + 2, 0, -1, 3, 9, 99, None])
        if type(value) is str:
            return random.choice(["", "zz", value[:-1], value + "1", None])
        if type(value) is list and value:
            items, at = copy.copy(value), random.randrange(len(value))
            item = items.pop(at)
            stranger = random.choice(other or value) if type(other) is list else item
            inserted = [*value[:at], stranger, *value[at:]]
            return random.choice([items, [*items, item], [*value, item], inserted, value[:-1], []])
        return random.choice([None, 0, 1, "zz", [0], ["zz"], other])


def play_on(state, random, steps):
    """Play at random, and look at the game as a frontend does."""
    for number in range(steps):
        if number % 25 == 0:
            str(state), gowrules.to_svg(state)
        if state.outcome is not None:
            return
        action = some_action(state, random)
        if number < 5:
            gowrules.describe(action, state)
            step = gowrules.trace(state, action)
            for event in step.events:
                gowrules.describe(event, step.state)
            for player in step.state.players:
                gowrules.view(step.state, player), step.events_for(player)
        state = gowrules.step(state, action)
