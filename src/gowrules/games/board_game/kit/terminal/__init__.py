"""The board game in a terminal: a drawn table, and colours for its log and its cards."""

import re

from rich.text import Text
from typing_extensions import override

from gowrules.cli.playing.prompt import Prompt, Request
from gowrules.cli.screens import Screen
from gowrules.cli.terminal import Terminal, text
from gowrules.games.board_game import State, View, events, forecast
from gowrules.games.board_game.kit.terminal.heroes import COLOURS
from gowrules.games.board_game.kit.terminal.table import ENEMY, whole_table
from gowrules.kernel.records import BaseEvent
from gowrules.kits import Frontend

_COLOUR_WORD = re.compile(rf"\b(?:{'|'.join(COLOURS)})\b")

_EVENT_STYLES: dict[type, str | None] = {
    events.ActivationEnded: None,
    events.Refilled: None,
    events.PhaseBegan: "bold",
    events.GameEnded: "bold",
    events.CardMoved: "dim",
    events.BehaviorRevealed: "magenta",
    events.Spawned: "magenta",
    events.BossAdvanced: ENEMY,
    events.BossEnraged: ENEMY,
    events.EnemyAttacked: "red",
    events.Wounded: "bold red",
    events.Killed: "green",
    events.QuestAdvanced: "green",
    events.ObjectiveCompleted: "bold green",
}


class BoardGameScreen(Screen[View]):
    """A drawn map, with everything else round it."""

    @override
    def introduce(self, terminal: Terminal, seen: View) -> None:
        terminal.say(seen.content.scenario.text, "italic")

    @override
    def show(self, terminal: Terminal, seen: View) -> None:
        terminal.show(whole_table(seen, terminal.width, terminal.console.options.ascii_only))

    @override
    def style_of(self, event: BaseEvent) -> str | None:
        return _EVENT_STYLES.get(type(event), "")

    @override
    def paint(self, line: str) -> Text:
        painted = text(line)
        for word in _COLOUR_WORD.finditer(painted.plain):
            painted.stylize(COLOURS[word.group()], *word.span())
        return painted


def _forecast(prompt: Prompt[State, View], _: str) -> None:
    prompt.sitting.terminal.say(str(forecast(prompt.sitting.state)))


TERMINAL = Frontend[State, View](
    screen=BoardGameScreen(),
    requests={"forecast": Request("", "see the odds of the coming Enemy Phase", _forecast)},
)
