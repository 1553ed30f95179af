"""The parts of the screen, as the JSON that `draw.js` draws."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import reduce
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias

import attrs

import gowrules
from gowrules import Decision, GameView, Plan, describe

Json: TypeAlias = dict[str, Any]


class Card(NamedTuple):
    """Anything with an ID. `style` is a CSS class, and `colours` are CSS variables."""

    id: str
    style: str = "chip"
    badge: str = ""
    note: str = ""
    colours: Sequence[str] = ()

    def worded(self, view: GameView, names: Mapping[str, str]) -> Json:
        """With the name and the text that the engine gives it."""
        name = names.get(self.id, self.id.title())
        text = describe(self.id, view).removeprefix(name).lstrip(":. ")
        # Reminders stand in brackets at the end. They are shown when the card is picked.
        text = re.sub(r"^\((.*?)\)| \([^()]*\)$", r"\1", text)
        return self._asdict() | {"name": name, "text": text}


Tray: TypeAlias = tuple[str, str | None, Sequence[Card]]
"""A heading, the player in front of whom the cards lie if any, and the cards."""


def note(*phrases: object, **flags: object) -> str:
    """The phrases that are not empty, and the names of the flags that are set."""
    return ", ".join(map(str, filter(None, (*phrases, *(it for it in flags if flags[it])))))


def lines(game: ModuleType, events: Collection[Any], after: Any) -> Iterator[Json]:
    """Events for the log, each with the piece that it is about, and where that goes."""
    for event in events:
        actors = (getattr(event, it, None) for it in ("figure", "enemy", "position", "hero"))
        yield {
            "text": describe(event, after),
            "rule": event.rule,
            "style": next((it for it in game.STYLES if isinstance(event, game.STYLES[it])), ""),
            "actor": next(filter(None, actors), None),
            "to": getattr(event, "destination", None) if hasattr(event, "figure") else None,
        }


def offer(game: ModuleType, state: Any, plan: Plan[Any], player: str | None) -> Json:
    """A plan, and what is sure to come of it. A real draw or roll has no preview."""
    if player is None:
        return {"label": plan.label}
    # What will then be played unasked, such as a Pass with no card left, is sure too.
    actions, asked = plan.actions, None
    while (sure := gowrules.preview(state, actions)).waits_on == "decision":
        after = reduce(gowrules.step, actions, state)
        if (unasked := gowrules.obvious_action(after)) is None:
            asked = None if sure.kind == "turn" else gowrules.decision(after)
            break
        actions += (unasked,)
    told = lines(game, [attrs.evolve(it, cause="") for it in sure.events], sure.view)
    ahead = {"then": sure.waits_on, "next": asked and asked.prompt}
    return {"label": plan.label, "preview": [*told], **ahead}


def question(game: ModuleType, asked: Decision[Any] | None, view: GameView) -> Json:
    """What is asked, with the rules that a newcomer needs for it; or how the game ended."""
    if asked is None:
        assert view.outcome is not None
        prompt = "Victory!" if view.outcome.winners else "Defeat."
        return {"kind": "over", "prompt": prompt, "rules": _quoted(view.outcome.rule)}
    rules = _quoted(asked.rule, *game.PRIMER * (asked.kind == "turn"))
    is_weighed = bool(asked.players) and asked.suggested is None  # No bot weighs a routine tie.
    shown = {"kind": asked.kind, "prompt": asked.prompt, "players": asked.players}
    return shown | {"rules": rules, "canHint": is_weighed}


def _quoted(*rules: str) -> list[Json]:
    return [{"rule": it, "text": gowrules.rule_text(it)} for it in rules]
