"""What the bot answers to a typed command or a pressed button. A chat service would call these."""

import hashlib
import secrets
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import gowrules
from examples.chat.menu import Entry, Group, entries
from gowrules.bots import GreedyBot, hint
from gowrules.games import board_game, card_game

Game: TypeAlias = gowrules.History[Any, Any]

HELP = "Say: new [cards] [SEED], show, undo, hint, forecast, rule ID, or what ID."


class Button(NamedTuple):
    """A label, and the ID that comes back when it is pressed."""

    label: str
    id: str


class Message(NamedTuple):
    """Plain text, and at most 25 buttons."""

    text: str
    buttons: tuple[Button, ...] = ()


class Chat:
    """A game for each channel, saved in a folder. Anyone in a channel may answer for any player."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def say(self, channel: str, line: str) -> Message:
        """Answer a typed command."""
        verb, _, rest = line.strip().partition(" ")
        return _or_why_not(lambda: self._command(channel, [verb.lower(), *rest.split()]))

    def press(self, channel: str, button: str) -> Message:
        """Play the plan behind a button that this channel was sent, or open its group."""
        return _or_why_not(lambda: self._press(channel, button))

    def _press(self, channel: str, button: str) -> Message:
        game = self._load(channel)
        mark, *path = button.split(".")
        entry: Entry | None = Group([*gowrules.plans(game.state)]) if mark == _mark(game) else None
        for index in path:
            behind = entries(entry) if isinstance(entry, Group) else []
            entry = next((it for n, it in enumerate(behind) if str(n) == index), None)
        if entry is None:
            return _asking(game, ["That button is from an earlier message."])
        if isinstance(entry, Group):
            return Message("Which?", _buttons(game, entry, button))
        return self._go_on(channel, game.play(entry), len(game.actions), [f"> {entry.label}"])

    def _command(self, channel: str, words: list[str]) -> Message:
        match words:
            case ["new", *rest]:
                seeds = (int(word) for word in rest if word.isdecimal() and len(word) < 20)
                rules = card_game if "cards" in rest else board_game
                begun: Any = rules.trace_new_game(seed=next(seeds, secrets.randbits(50)))
                return self._go_on(channel, gowrules.History(begun.state), 0, _told([begun]))
            case ["rule", rule]:
                return Message(gowrules.rule_text(rule))
            case ["what", *thing] if thing:
                return Message(gowrules.describe(" ".join(thing), self._load(channel).state))
            case ["show"]:
                return _asking(self._load(channel), [])
            case ["forecast"]:
                return Message(str(board_game.forecast(self._load(channel).state)))
            case ["hint"]:
                state = self._load(channel).state
                plan = hint(GreedyBot(0), state)
                sure = gowrules.preview(state, plan)
                lines = (gowrules.describe(event, sure.view) for event in sure.events)
                return Message("\n".join([f"{plan.label}:", *lines]))
            case ["undo"]:
                game = self._load(channel).undo(gesture=True)
                return self._go_on(channel, game, len(game.actions), ["Taken back."])
        return Message(HELP)

    def _go_on(self, channel: str, game: Game, told: int, lines: list[str]) -> Message:
        """Answer what needs no player, save, tell what has happened since, and ask."""
        while (action := gowrules.obvious_action(game.state)) is not None:
            game = game.play(action)
        draft = self._file(channel).with_suffix(".draft")
        draft.write_text(gowrules.to_json(game), encoding="utf-8")
        draft.replace(self._file(channel))
        return _asking(game, lines + _told(game.transitions[told:]))

    def _load(self, channel: str) -> Game:
        return gowrules.from_json(self._file(channel).read_bytes(), gowrules.History)

    def _file(self, channel: str) -> Path:
        # A channel's name is anyone's text, so it is never part of a path.
        return self._folder / f"{_digest(channel)}.json"


def _or_why_not(answer: Callable[[], Message]) -> Message:
    try:
        return answer()
    except gowrules.GowrulesError as error:
        return Message(str(error))
    except FileNotFoundError:
        return Message(f"There is no game here yet. {HELP}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def _mark(game: Game) -> str:
    """Stands for a position, so that an old message's buttons cannot act in a new one."""
    return _digest(gowrules.to_json(game.state))


def _told(steps: Iterable[gowrules.Transition[Any, Any]]) -> list[str]:
    return [gowrules.describe(it, step.state) for step in steps for it in step.events_for(None)]


def _asking(game: Game, lines: list[str]) -> Message:
    asked = gowrules.decision(game.state)
    text = "\n".join([*lines, "", str(game.state), *([asked.prompt] if asked else [])])
    return Message(text.strip(), _buttons(game, Group([*gowrules.plans(game.state)]), _mark(game)))


def _buttons(game: Game, group: Group, path: str) -> tuple[Button, ...]:
    def label(entry: Entry) -> str:
        if not isinstance(entry, Group):
            return entry.short
        if entry.shared == group.shared:
            return "More…"
        return f"{len(entry.plans)} ways: {gowrules.describe(entry.shared[-1], game.state)}"[:80]

    return tuple(Button(label(it), f"{path}.{n}") for n, it in enumerate(entries(group)))
