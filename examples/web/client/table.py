"""One game in progress, and what a player can do to it. It holds no rule of either game."""

import json
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import attrs

import gowrules
from gowrules import History, Pack, Plan, SetupError
from gowrules.bots import GreedyBot, hint

from . import board, cards, screen
from .screen import Card, Json

GAMES = {"board_game": board, "card_game": cards}
# A pack's huge hand could have millions of plans. Picking a thing searches anew, among fewer.
MOST_PLANS, FIRST_PLANS = 1_000, 24
OTHER_GAME = "This page plays only the board game and the card game."


class Table:
    """What `app.js` talks to, through `call`. Each answer has the parts of the screen to redraw."""

    history: History[Any, Any]
    picked: list[str]
    offers: list[Plan[Any]]
    pack: Pack | None = None
    hurry = False  # Whether a routine tie gets its first answer, which may be a bad one.

    def call(self, method: str, arguments: str) -> str:
        """Call a method by name, with JSON both ways. An engine's error becomes its message."""
        try:
            return json.dumps(getattr(self, method)(*json.loads(arguments)))
        except gowrules.GowrulesError as error:
            return json.dumps({"error": str(error)})

    def use_pack(self, game: str, path: str | None) -> Json:
        """Choose the content for new games. A pack says which game it is for."""
        self.pack = None if path is None else gowrules.load_pack(path)
        for name in GAMES if self.pack else [game]:
            with suppress(SetupError):
                return {"game": name, "scenarios": GAMES[name].scenarios(self.pack)}
        raise SetupError(OTHER_GAME)

    def start(self, game: str, seed: int | None, players: int, scenario: str) -> Json:
        """Begin a game. With no seed, it takes a real table's draws and dice."""
        self._sit(History(GAMES[game].new_game(seed, players, scenario, self.pack)))
        return self._go_on(self.history)

    def open(self, path: str) -> Json:
        """Open a saved history, or a saved state."""
        raw = Path(path).read_bytes()
        with suppress(gowrules.FormatError):
            raw = gowrules.to_json(History(gowrules.from_json(raw, gowrules.GameState))).encode()
        self._sit(gowrules.from_json(raw, History))
        return self._show(self.history) | {"news": 0}

    def picture(self, width: int, height: int) -> Json:
        """The map alone."""
        return {"svg": gowrules.to_svg(self.view, fit=(width, height))}

    def pick(self, thing: str, owner: str | None) -> Json:
        """Read a thing, and pick it or put it down, or else say why not. It spends nothing."""
        state, wanted = self.history.state, [it for it in self.picked if it != thing]
        wanted += [thing] * (thing not in self.picked)
        why = gowrules.why_no_plan(state, wanted, player=owner)
        if why is not None and why.code == "no_plan":  # Two Zones, say: the new one is meant.
            wanted, why = [thing], gowrules.why_no_plan(state, [thing], player=owner)
        answer = self.choices(self.picked if why else wanted) | self.read(thing)
        if why is not None and why.code not in ("no_plan", "unknown_id"):
            answer["notice"] = {"text": why.message, "rule": why.rule}
        return answer

    def choices(self, picked: list[str], most: int = FIRST_PLANS) -> Json:
        """The plans that involve some things, and the other things that would narrow them."""
        plans = [*islice(gowrules.plans(self.history.state, involving=picked), MOST_PLANS)]
        lit = {it: Card(it, "panel") for plan in plans for it in plan.involves}
        plans.sort(key=lambda plan: len(plan.actions) if self.player else plan.label)
        if not picked and self.view.decision and self.view.decision.kind == "turn":
            plans = [plan for plan in plans if not plan.involves]
        self.picked = picked
        worded = [it.worded(self.view, self.names) for it in lit.values()]
        return self._offer(plans, most if self.player else MOST_PLANS) | {"lit": worded}

    def hint(self) -> Json:
        """Offer only what a bot would do."""
        plan = hint(GreedyBot(0), self.history.state, player=self.player)
        answer = self.choices([*plan.involves], 0) | self._offer([plan], 1)
        return answer | {"reading": "Hint: a simple bot would do this."}

    def read(self, thing: str) -> Json:
        """The text of a thing or a keyword."""
        return {"reading": gowrules.describe(thing, self.view)}

    def rule(self, rule: str) -> Json:
        """The text of a rule."""
        return {"reading": f"{rule}: {gowrules.rule_text(rule)}"}

    def forecast(self) -> Json:
        """The odds of the coming Enemy Phase."""
        return {"reading": str(self.game.ENGINE.forecast(self.history.state))}

    def play(self, offer: int) -> Json:
        """Carry out one of the plans on offer."""
        return self._go_on(self.history.play(self.offers[offer]))

    def undo(self, force: bool) -> Json:
        """Take back one gesture. Only at a real table may that unsee a card without `force`."""
        back = self.history.undo(gesture=True, force=True)
        while self._unasked(back) is not None:
            back = back.undo(gesture=True, force=True)
        revealed = any(it.revealed for it in self.history.transitions[len(back.entries) :])
        if revealed and not (force or back.state.manual_chance):
            return {"doubt": "That showed a card or a roll. Take it back all the same?"}
        return self._show(back)

    def fix_forms(self) -> Json:
        """What the referee may change."""
        return {"forms": [*map(attrs.asdict, gowrules.change_forms(self.history.state))]}

    def fix(self, *changes: Json) -> Json:
        """Make some changes together."""
        made = (gowrules.from_json(json.dumps(it), self.game.ENGINE.Change) for it in changes)
        return self._go_on(self.history.adjust(*made))

    def _sit(self, history: History[Any, Any]) -> None:
        games = [it for it in GAMES.values() if isinstance(history.start, it.ENGINE.State)]
        if not games:
            raise SetupError(OTHER_GAME)
        self.history, self.game, self.log = history, games[0], list[list[Json]]()

    def _unasked(self, history: History[Any, Any]) -> Any:
        asked = gowrules.decision(history.state)
        return (self.hurry and asked and asked.suggested) or gowrules.obvious_action(history.state)

    def _go_on(self, history: History[Any, Any]) -> Json:
        while (action := self._unasked(history)) is not None:
            history = history.play(action)
        return self._show(history)

    def _show(self, history: History[Any, Any]) -> Json:
        state, game, asked = history.state, self.game, gowrules.decision(history.state)
        self.history, self.player = history, next(iter(asked.players if asked else ()), None)
        self.view, self.names = view, names = (
            gowrules.view(state, self.player),
            gowrules.things(state),
        )
        del self.log[len(history.entries) :]
        steps = history.transitions[len(self.log) :]
        news = [[*screen.lines(game, it.events_for(None), it.state)] for it in steps]
        self.log += news
        trays = [(*it, [one.worded(view, names) for one in held]) for *it, held in game.trays(view)]
        return self.choices([]) | {
            "question": screen.question(game, asked, view),
            "status": game.status(view),
            "trays": trays,
            "names": names,
            "summary": str(view),
            "log": [line for lines in self.log for line in lines],
            "news": sum(map(len, news)),
            "canUndo": bool(history.entries),
            "canForecast": hasattr(game.ENGINE, "forecast"),
            "save": gowrules.to_json(history),
        }

    def _offer(self, plans: list[Plan[Any]], most: int) -> Json:
        self.offers, state = plans, self.history.state
        offers = [screen.offer(self.game, state, plan, self.player) for plan in plans[:most]]
        return {"picked": self.picked, "offers": offers, "more": len(plans) - len(offers)}
