"""A game in progress at the keyboard: its history, its save, and whose turn it is to type."""

from typing import Any, Generic, cast

from attrs import define, field, fields_dict
from typing_extensions import TypeVar

from gowrules import (
    BaseAction,
    Decision,
    GameState,
    GameView,
    HistoryError,
    decision,
    legal_actions,
    view,
)
from gowrules.bots import Bot
from gowrules.cli.playing.log import Step, show_steps
from gowrules.cli.screens import Screen, screen_for
from gowrules.cli.storage import AnyHistory, SaveFile
from gowrules.cli.terminal import Failure, Terminal

# A game's own commands name its types. The rest of the terminal serves any game.
StateT = TypeVar("StateT", bound=GameState[Any, Any, Any], default=Any)
ViewT = TypeVar("ViewT", bound=GameView, default=Any)


@define
class Sitting(Generic[StateT, ViewT]):
    """One run of `gowrules play`.

    Attributes:
        settle_ties: Take a decision's `suggested` action without asking.
        partner: The bot that plays every seat but `seat`.
        limit: The most actions in a row that are taken without asking.
        flags: The flags that a save does not hold, which resuming must repeat.
        focus: Where several decisions are open, the players whose decisions come first.
        viewer: The player whose view is on the screen.
        changes: How often the game or the focus has changed.
        notes: What a game's own commands remember from one to the next.
    """

    history: AnyHistory
    terminal: Terminal
    save: SaveFile | None
    settle_ties: bool
    partner: Bot | None
    seat: str | None
    limit: int
    flags: tuple[str, ...] = ()
    focus: tuple[str, ...] = ()
    viewer: str | None = None
    changes: int = 0
    notes: dict[str, Any] = field(factory=dict)

    _steps: list[Step] = field(factory=list, init=False)
    _told_to: dict[str | None, int] = field(factory=dict, init=False)
    _told_to_all: int = field(default=0, init=False)
    _secret_shown: bool = field(default=False, init=False)

    @property
    def state(self) -> StateT:
        """The present state."""
        return cast(StateT, self.history.state)

    @property
    def view(self) -> ViewT:
        """What the person at the keyboard may know."""
        viewer = self.viewer if self.viewer in self.state.players else None
        return cast(ViewT, view(self.state, viewer))

    @property
    def screen(self) -> Screen[ViewT]:
        """How this game is shown."""
        return screen_for(self.state)

    @property
    def is_saved(self) -> bool:
        """Whether the file has the game as it stands."""
        return self.save is not None and self.save.holds(self.history)

    def question(self, state: Any = None) -> Decision[Any] | None:
        """The decision to take up next, of those that are open."""
        state = self.state if state is None else state
        for player in (*self.focus, self.seat):
            if player in state.players and (asked := decision(state, player=player)):
                return asked
        return decision(state)

    def turn_to(self, *players: str) -> None:
        """Put these players' decisions first, for as long as they have any."""
        self.focus, self.changes = players, self.changes + 1

    def play(self, action: BaseAction) -> None:
        """Take an action, and save.

        Raises:
            IllegalAction: It is refused, and nothing has changed.
        """
        before = self.state
        self.go_to(self.history.play(action))
        self._steps.append(Step(before, action, self.history.transitions[-1]))

    def go_to(self, history: AnyHistory) -> None:
        """Make a history the game, and save it. A save that fails does not stop play."""
        self.history, self.changes = history, self.changes + 1
        if not any(p in self.state.players and decision(self.state, player=p) for p in self.focus):
            self.focus = ()
        if self.save is not None:
            try:
                self.save.keep(history)
            except Failure as error:
                self.terminal.warn(f"Not saved. {error} Type `save FILE` to save elsewhere.")

    def play_what_needs_nobody(self) -> bool:
        """Take the partner's actions and the foregone ones. False if they hit the limit."""
        for taken in range(self.limit + 1):
            asked = self.question()
            if asked is None or self._needs_a_person(self.state, asked):
                return True
            if taken == self.limit:
                break
            if self.partner is not None and self.seat not in asked.players:
                self.play(self.partner(self.state, player=asked.players[0]))
            else:
                self.play(asked.suggested or asked.actions[0])
        return False

    def _needs_a_person(self, state: Any, asked: Decision[Any] | None) -> bool:
        """Chance, a player's turn and any choice do. A lone answer does not."""
        if asked is None or asked.probabilities:
            return True
        if self.partner is not None and self.seat not in asked.players:
            return False
        if asked.suggested is not None and len(asked.actions) > 1:
            return not self.settle_ties
        return bool(asked.forms) or asked.kind == "turn" or len(legal_actions(state)) > 1

    def undo(self, *, force: bool) -> None:
        """Go back to the last question that a person answered.

        Raises:
            HistoryError: There is none, or chance or a secret has come out since.
        """
        history, revealed = self.history, False
        while True:
            revealed = revealed or not history.can_undo
            history = history.undo(force=True)
            if self._needs_a_person(history.state, self.question(history.state)):
                break
        # At a real table the cards and dice stay as they are, so going back teaches nothing.
        if revealed and not force and not self.state.manual_chance:
            cause = "A card, a roll or a secret has come out since."
            raise HistoryError(f"{cause} Type `undo force` to go back anyway.")
        # A player who has yet to hear of the undone steps never will.
        del self._steps[len(history.actions) - len(self.history.actions) :]
        self._told_to = {one: min(told, len(self._steps)) for one, told in self._told_to.items()}
        self._told_to_all = min(self._told_to_all, len(self._steps))
        self.go_to(history)

    def redo(self) -> None:
        """Play again what one `undo` took back.

        Raises:
            HistoryError: Nothing was undone.
        """
        history, steps = self.history, list[Step]()
        while not steps or (
            history.can_redo
            and not self._needs_a_person(history.state, self.question(history.state))
        ):
            before, history = history.state, history.redo()
            steps.append(Step(before, history.actions[-1], history.transitions[-1]))
        self.go_to(history)
        self._steps += steps

    def pass_keyboard(self, asked: Decision[Any] | None) -> bool:
        """Make the viewer someone who may answer, hiding secrets. True if the screen was wiped."""
        players = asked.players if asked else ()
        wanted = (*self.focus, self.viewer, *players)
        viewer = self.seat or next((one for one in wanted if one in players), self.viewer)
        self._secret_shown = self._secret_shown or self._has_secret(self.viewer)
        changed, self.viewer = viewer != self.viewer, viewer
        if not changed or self.seat or not (self._secret_shown or self._has_secret(viewer)):
            return False
        wiped, self._secret_shown = self._secret_shown, False
        if wiped:
            self.terminal.erase()
        self.terminal.ask(f"Pass the keyboard to {viewer}, then press Enter.")
        return wiped

    def _has_secret(self, player: str | None) -> bool:
        """Whether a player's view holds more than a spectator's and their own question."""
        if player not in self.state.players or len(self.state.players) == 1:
            return False
        mine, public = view(self.state, player), view(self.state, None)
        names = fields_dict(type(mine)).keys() - {"player", "decision"}
        return any(getattr(mine, name) != getattr(public, name) for name in names)

    def tell_news(self) -> bool:
        """Print what has happened since the viewer last looked. False if nothing has."""
        start = max(self._told_to_all, self._told_to.get(self.viewer, 0))
        show_steps(self.terminal, self.screen, self._steps[start:], self.viewer)
        self._told_to[self.viewer] = len(self._steps)
        if not self._has_secret(self.viewer):
            self._told_to_all = len(self._steps)
        return any(step.transition.events for step in self._steps[start:])
