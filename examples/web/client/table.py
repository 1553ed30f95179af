"""One game in progress, and the screen that shows it. It holds no rule of either game."""

import json
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

import gowrules
from gowrules import BaseAction, History, Pack, Refusal, describe
from gowrules.games import board_game, card_game

from . import board, cards
from .things import Plan, Thing, Tray

Json: TypeAlias = dict[str, Any]

GAMES: dict[str, ModuleType] = {"board_game": board, "card_game": cards}
_BY_STATE: dict[type, ModuleType] = {board_game.State: board, card_game.State: cards}


class Table:
    """What `app.js` talks to, through `call`."""

    history: History[Any, Any]
    game: ModuleType
    log: list[list[Json]]  # The lines for each action of the history.
    things: list[Thing]

    def __init__(self) -> None:
        self.pack: Pack | None = None
        self.hurry = False
        # What the buttons and the open menu stand for, and as whom.
        self.offers: list[tuple[Plan, str | None]] = []

    def call(self, method: str, arguments: str) -> str:
        """Call a method by name, with JSON both ways. An engine's error becomes its message."""
        try:
            return json.dumps(getattr(self, method)(*json.loads(arguments)))
        except gowrules.GowrulesError as error:
            return json.dumps({"error": str(error)})

    def use_pack(self, game: str, path: str | None) -> Json:
        """Choose the content for new games, and list its scenarios."""
        self.pack = None if path is None else gowrules.load_pack(Path(path))
        return {"scenarios": GAMES[game].scenarios(self.pack)}

    def set_hurry(self, hurry: bool) -> Json:
        """Whether to take the suggested answer to a routine tie, which may be a bad one."""
        self.hurry = hurry
        return {}

    def start(self, game: str, seed: int, players: int, scenario: str) -> Json:
        """Begin a game."""
        self._sit(History(GAMES[game].new_game(seed, players, scenario, self.pack)))
        return self._carry_out((), None)

    def resume(self, save: str) -> Json:
        """Open a saved history, which also holds the events for the log."""
        saved = gowrules.from_json(save, History)
        if type(saved.start) not in _BY_STATE:
            return {"error": "This page plays only the board game and the card game."}
        self._sit(saved)
        return self._screen()

    def click(self, *ids: str) -> Json:
        """Do what a click means, or ask which of several, or say why not.

        `ids` are the elements under the pointer, topmost first: a figure, then its Zone.
        """
        things, refusals = {thing.id: thing for thing in self.things}, []
        for thing in (things[key] for key in ids if key in things):
            verdicts = {plan: self._judge(plan, thing.player) for plan in thing.plans}
            allowed = [plan for plan, verdict in verdicts.items() if verdict is None]
            if len(allowed) == 1:
                return self._carry_out(allowed[0], thing.player)
            if allowed:
                return {"menu": [self._offer(plan, thing.player) for plan in allowed]}
            refusals += [verdict for verdict in verdicts.values() if verdict is not None]
        if not refusals:
            return {}
        # The most telling refusal has a cause of its own, and comes furthest into its plan.
        _, refusal = max(refusals, key=lambda found: (found[1].code != "not_offered", found[0]))
        return {"refusal": {"message": refusal.message, "rule": refusal.rule, "code": refusal.code}}

    def choose(self, offer: int) -> Json:
        """Press a button, or pick from a menu."""
        return self._carry_out(*self.offers[offer])

    def undo(self) -> Json:
        """Take back one action, and any that were answered unasked after it."""
        self.history = self.history.undo()
        while self.history.can_undo and self._routine() is not None:
            self.history = self.history.undo()
        del self.log[len(self.history.actions) :]
        return self._screen()

    def _sit(self, history: History[Any, Any]) -> None:
        self.history, self.game = history, _BY_STATE[type(history.start)]
        self.log = [self._lines(step) for step in history.transitions]

    def _judge(self, plan: Plan, player: str | None) -> tuple[int, Refusal] | None:
        """The first step of a plan that the engine refuses, if any."""
        state = self.history.state
        for depth, action in enumerate(plan):
            if refusal := gowrules.why_not(state, action, player=player):
                return depth, refusal
            if depth + 1 < len(plan):
                state = gowrules.step(state, action, player=player)
        return None

    def _carry_out(self, plan: Plan, player: str | None) -> Json:
        for action in plan:
            self._play(action, player)
        while (routine := self._routine()) is not None:
            self._play(routine, None)
        return self._screen()

    def _routine(self) -> BaseAction | None:
        """What to play unasked: the end of an action that cannot go on, or a tie in a hurry."""
        asked = gowrules.decision(self.history.state)
        if asked is None:
            return None
        answer: BaseAction | None = asked.suggested if self.hurry else None
        if len(asked.actions) == 1 and asked.actions[0] in self.game.FORMALITIES:
            answer = asked.actions[0]
        return answer

    def _play(self, action: BaseAction, player: str | None) -> None:
        self.history = self.history.play(action, player=player)
        self.log.append(self._lines(self.history.transitions[-1]))

    def _lines(self, step: gowrules.Transition[Any, Any]) -> list[Json]:
        return [
            {
                "text": describe(event, step.state),
                "rule": event.rule,
                "heading": isinstance(event, self.game.HEADINGS),
                "threat": isinstance(event, self.game.THREATS),
            }
            for event in step.events_for(None)
            if not isinstance(event, self.game.UNLOGGED)
        ]

    def _offer(self, plan: Plan, player: str | None) -> Json:
        self.offers.append((plan, player))
        steps = [describe(action, self.history.state) for action in plan]
        return {"offer": len(self.offers) - 1, "steps": steps}

    def _screen(self) -> Json:
        state = self.history.state
        view, asked = gowrules.view(state, None), gowrules.decision(state)
        players = asked.players if asked else ()
        trays: list[Tray] = list(self.game.trays(view))
        pictured: list[Thing] = list(self.game.pictured(view, next(iter(players), None)))
        self.things = pictured + [card for tray in trays for card in tray.cards]
        # Only a plan that opens with a legal action is worth the engine's time.
        legal = asked.actions if asked else ()
        allowed = [
            (thing.id, plan)
            for thing in self.things
            for plan in thing.plans
            if plan[0] in legal and self._judge(plan, thing.player) is None
        ]
        lit, by_click = {key for key, _ in allowed}, {plan[0] for _, plan in allowed}
        # A short list is spelt out whole, and a long one only where no click stands for it.
        buttons = [action for action in legal if len(legal) <= 3 or action not in by_click]
        self.offers = []
        return {
            "svg": gowrules.to_svg(view, highlight=lit),
            "clickable": [thing.id for thing in pictured],
            "trays": [_tray(tray, lit, players) for tray in trays],
            "briefing": self.game.briefing(view),
            "prompt": asked.prompt if asked else "Victory!" if view.outcome.winners else "Defeat.",
            "rule": asked.rule if asked else view.outcome.rule,
            "over": asked is None,
            "draft": [describe(action, view) for action in asked.draft] if asked else [],
            "buttons": [self._offer((action,), None) for action in buttons],
            "log": [line for lines in self.log for line in lines],
            "canUndo": self.history.can_undo,
            "save": gowrules.to_json(self.history),
        }


def _tray(tray: Tray, lit: set[str], players: tuple[str, ...]) -> Json:
    shown = [vars(card) | {"plans": None, "lit": card.id in lit} for card in tray.cards]
    active = any(card["lit"] for card in shown) or players == (tray.player,)
    return {"name": tray.name, "cards": shown, "active": active}
