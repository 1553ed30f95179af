"""What a stored game shows at each step, split into aspects that each have their own digests."""

import hashlib
import json
from functools import cache

import gowrules
from tests.formats.guard.schemas import known_to
from tests.formats.guard.store import KINDS, data_of, history_of, opened, read

RECORDS = ("states", "events", "views", "decisions", "redeals")
"""The aspects that are read by the names of saved fields."""
WORDS = ("prompts", "messages", "descriptions", "summaries", "pictures")
"""The aspects that a rewording changes. No other holds a prompt or a message."""
ASPECTS = (*RECORDS, "refusals", *WORDS)

_FORM_FIELD = ("name", "kind", "many", "optional", "low", "high", "choices")
_STRANGER = "a stranger"
# Pictures, redeals and a view's content are slow, so they are taken only every so many steps.
_SELDOM = 13


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:4]


class Observer:
    """Replays one folder's games, and reads of each record only the fields that it had then."""

    def __init__(self, folder):
        self.folder = folder
        self.known = {kind: known_to(read(folder, "schemas")[kind]) for kind in KINDS}
        self.action = cache(lambda action: self.data("action", action))

    def data(self, kind, thing):
        return self.known[kind](data_of(thing))

    def steps(self, number):
        """For a game's start, and after each action: what each aspect shows."""
        game = read(self.folder, "games")["games"][number]
        history = history_of(self.folder, game)
        for index, transition in enumerate((None, *history.transitions)):
            state = transition.state if transition else history.start
            # Views are slow to write, so the spectator and the players take turns to be shown.
            seats = (None, *state.players)
            viewer = seats[(number + index) % len(seats)]
            view = gowrules.view(state, viewer)
            tried = [opened(self.folder, "action", data) for data in game["tried"][index]]
            shown = self.position(state, view) | self.refusals(state, tried, viewer)
            if transition:
                shown["events"] = self.events(transition)
                shown["descriptions"] += [
                    *(gowrules.describe(event, state) for event in transition.events),
                    *(gowrules.describe(event, view) for event in transition.events_for(viewer)),
                ]
            if (number + index) % _SELDOM == 0:
                shown["views"] = self.known["view"](data_of(view) | {"decision": None})
                shown["pictures"] = gowrules.to_svg(view)
                shown["redeals"] = self.data("state", gowrules.reseed(state, index, player=viewer))
            yield {aspect: shown.get(aspect) for aspect in ASPECTS}

    def position(self, state, view):
        seats = (None, *state.players)
        decisions = [gowrules.decision(state, player=player) for player in seats]
        # A view's decision is digested as a decision, so that the views hold no prompt.
        assert view.decision == (view.player and decisions[seats.index(view.player)])
        legal = [gowrules.legal_actions(state, player=player) for player in (None, view.player)]
        return {
            "states": self.data("state", state),
            "views": self.known["view"](data_of(view) | {"decision": None, "content": None}),
            "decisions": [
                [asked and self.decision(asked) for asked in decisions],
                [[*map(self.action, actions)] for actions in legal],
            ],
            "prompts": [it and [it.prompt, *(form.label for form in it.forms)] for it in decisions],
            "descriptions": [gowrules.describe(action, state) for action in legal[0]],
            "summaries": str(view),
        }

    def decision(self, asked):
        return {
            "kind": asked.kind,
            "players": asked.players,
            "rule": asked.rule,
            "actions": [*map(self.action, asked.actions)],
            "probabilities": [*map(str, asked.probabilities)],
            "draft": [*map(self.action, asked.draft)],
            "suggested": asked.suggested and self.action(asked.suggested),
            "forms": [
                [form.action, [[getattr(it, name) for name in _FORM_FIELD] for it in form.fields]]
                for form in asked.forms
            ],
        }

    def refusals(self, state, tried, viewer):
        """Each action is tried by nobody, by a player who may answer, and by one who may not."""
        waited_for = gowrules.view(state, None).waiting_for
        right = viewer if viewer in waited_for else next(iter(waited_for), None)
        wrong = next((it for it in state.players if it not in waited_for), _STRANGER)
        tries = [
            (action, player)
            for action in tried
            for player in dict.fromkeys((None, right, wrong, getattr(action, "player", None)))
        ]
        found = [gowrules.why_not(state, action, player=player) for action, player in tries]
        return {
            "refusals": [it and [it.code, it.rule] for it in found],
            "messages": [it and it.message for it in found],
        }

    def events(self, transition):
        data = cache(lambda event: self.data("event", event))
        seen = [transition.events_for(player) for player in (None, *transition.state.players)]
        return [transition.revealed, [[*map(data, told)] for told in (transition.events, *seen)]]


def digests_of(folder):
    """For each aspect and each of a folder's games, the digests of its steps."""
    observer = Observer(folder)
    digests = {aspect: [] for aspect in ASPECTS}
    for number in range(len(read(folder, "games")["games"])):
        steps = list(observer.steps(number))
        for aspect in ASPECTS:
            digests[aspect].append(" ".join(digest(shown[aspect]) for shown in steps))
    return digests
