"""The card game in a terminal: a drawn scene, and colours for its log and its cards."""

from rich.console import Group
from rich.text import Text
from typing_extensions import override

from gowrules.cli.screens import Screen
from gowrules.cli.terminal import Terminal
from gowrules.games.card_game import State, View, events
from gowrules.games.card_game.kit.terminal.heroes import heroes, painted
from gowrules.games.card_game.kit.terminal.scene import quest, scene
from gowrules.kernel.records import BaseEvent
from gowrules.kits import Frontend

_EVENT_STYLES: dict[type, str] = {
    events.PhaseBegan: "bold",
    events.SceneBuilt: "bold",
    events.GameEnded: "bold",
    events.CardMoved: "dim",
    events.Shuffled: "dim",
    events.CardTurned: "magenta",
    events.HindranceApplied: "magenta",
    events.EnemyAttacked: "red",
    events.HeroDowned: "bold red",
    events.ArmorBroken: "green",
    events.EnemyDefeated: "green",
    events.QuestWon: "bold green",
}


class CardGameScreen(Screen[View]):
    """The quest, its scene with the standees below it, and the heroes."""

    @override
    def show(self, terminal: Terminal, seen: View) -> None:
        width = terminal.width
        terminal.show(Group(*quest(seen), *scene(seen, width), *heroes(seen, width)))

    @override
    def style_of(self, event: BaseEvent) -> str | None:
        if isinstance(event, events.HeroDamageChanged) and event.amount > 0:
            return "bold red"
        return _EVENT_STYLES.get(type(event), "")

    @override
    def paint(self, line: str) -> Text:
        return painted(line)


TERMINAL = Frontend[State, View](screen=CardGameScreen(), requests={})
