"""A game in progress at the keyboard: its history, its save, and whose turn it is to type."""

from typing import Any, Generic, NamedTuple, cast

from attrs import define, field, fields_dict
from typing_extensions import TypeVar

from gowrules import (
    Adjustment,
    BaseAction,
    Decision,
    GameState,
    GameView,
    HistoryError,
    Plan,
    Transition,
    decision,
    describe,
    legal_actions,
    obvious_action,
    view,
)
from gowrules.bots import Bot
from gowrules.cli.playing.log import seen_in, show_events
from gowrules.cli.screens import Screen, screen_for
from gowrules.cli.storage import AnyHistory, SaveFile
from gowrules.cli.terminal import Failure, Terminal

# A game's own commands name its types. The rest of the terminal serves any game.
StateT = TypeVar("StateT", bound=GameState[Any, Any, Any], default=Any)
ViewT = TypeVar("ViewT", bound=GameView, default=Any)


class _News(NamedTuple):
    """A step to tell of. If there was nothing to choose, also the question and what was played."""

    transition: Transition[Any, Any]
    foregone: str = ""
    known_to: tuple[str, ...] = ()


@define
class Sitting(Generic[StateT, ViewT]):
    """One run of `gowrules play`.

    Attributes:
        opening: What happened in set-up.
        by_gesture: Words, hints and undo deal in whole gestures, and nothing obvious is asked.
            Otherwise they deal in pieces, which is what a script's lines are counted by.
            `None` is by piece until a line is typed that only a whole gesture fits.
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
    opening: Transition[Any, Any]
    save: SaveFile | None
    by_gesture: bool | None
    settle_ties: bool
    partner: Bot | None
    seat: str | None
    limit: int
    flags: tuple[str, ...] = ()
    focus: tuple[str, ...] = ()
    viewer: str | None = None
    changes: int = 0
    notes: dict[str, Any] = field(factory=dict)

    _news: list[_News] = field(init=False)
    _told_to: dict[str | None, int] = field(factory=dict, init=False)
    _told_to_all: int = field(default=0, init=False)
    _secret_shown: bool = field(default=False, init=False)

    def __attrs_post_init__(self) -> None:
        self._news = [_News(self.opening)]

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

    def play(self, answer: BaseAction | Plan[Any]) -> None:
        """Take an action or a plan, and save.

        Raises:
            IllegalAction: It is refused, and nothing has changed.
        """
        self._go_on_to(self.history.play(answer))

    def adjust(self, adjustment: Adjustment) -> None:
        """Make some changes by hand, and save.

        Raises:
            IllegalAction: They are refused, and nothing has changed.
        """
        self._go_on_to(self.history.adjust(*adjustment.changes))

    def jump_to(self, history: AnyHistory) -> None:
        """Go to a history with another past, of which there is no news to tell."""
        self._news, self._told_to, self._told_to_all = [], {}, 0
        self.go_to(history)

    def _go_on_to(self, history: AnyHistory) -> None:
        self._news += map(_News, history.transitions[len(self.history.entries) :])
        self.go_to(history)

    def go_to(self, history: AnyHistory) -> None:
        """Make a history the game, and save it. A save that fails does not stop play."""
        if self.viewer not in history.state.players:  # Renamed, with their view still on screen.
            self._secret_shown = self._secret_shown or self._has_secret(self.viewer)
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
            if asked is None or self._needs_a_person(self.state):
                return True
            if taken == self.limit:
                break
            if self.partner is not None and self.seat not in asked.players:
                self.play(self.partner(self.state, player=asked.players[0]))
            elif self.by_gesture and (action := self._obvious(self.state, asked)):
                self._play_and_say(asked, action)
            else:
                self.play(asked.suggested or asked.actions[0])
        return False

    def _obvious(self, state: Any, asked: Decision[Any]) -> BaseAction | None:
        """Decisions that are open to others leave a player's lone answer no less lone."""
        player = self.seat if self.seat in asked.players else asked.players[0]
        return obvious_action(state, player=player)

    def _play_and_say(self, asked: Decision[Any], action: BaseAction) -> None:
        """An action can hold a secret, so only a player who has none is heard by the others."""
        line = f"{asked.prompt} Nothing to choose: {describe(action, self.state).rstrip('.')}."
        secret = any(map(self._has_secret, asked.players))
        known_to = asked.players if secret else self.state.players
        self.play(action)
        self._news[-1] = self._news[-1]._replace(foregone=line, known_to=known_to)

    def _needs_a_person(self, state: Any) -> bool:
        """Chance and any real choice do. By piece, so does a turn, and any choice at all."""
        asked = self.question(state)
        if asked is None or asked.probabilities:
            return True
        if self.partner is not None and self.seat not in asked.players:
            return False
        if self.settle_ties and asked.suggested is not None and len(asked.actions) > 1:
            return False
        if self.by_gesture:
            return self._obvious(state, asked) is None
        return bool(asked.forms) or asked.kind == "turn" or len(legal_actions(state)) > 1

    def undo(self, *, force: bool) -> None:
        """Go back to the last question that a person answered, or the first of its gesture.

        Raises:
            HistoryError: There is none, or chance or a secret has come out since.
        """
        count, earlier, history = len(self.history.entries), self.history, self.history
        # The partner's gestures and the settled ties go too.
        while len(history.entries) >= count:
            earlier = earlier.undo(force=True, gesture=bool(self.by_gesture))
            history = self._up_to_a_question(earlier)
        fair = not any(it.revealed for it in self.history.transitions[len(history.entries) :])
        # At a real table the cards and dice stay as they are, so going back teaches nothing.
        if not (fair or force or self.state.manual_chance):
            cause = "A card, a roll or a secret has come out since."
            raise HistoryError(f"{cause} Type `undo force` to go back anyway.")
        # A player who has yet to hear of the undone steps never will.
        del self._news[len(history.entries) - count :]
        self._told_to = {one: min(told, len(self._news)) for one, told in self._told_to.items()}
        self._told_to_all = min(self._told_to_all, len(self._news))
        self.go_to(history)

    def redo(self) -> None:
        """Play again what one `undo` took back.

        Raises:
            HistoryError: Nothing was undone.
        """
        self._go_on_to(self._up_to_a_question(self.history.redo(gesture=bool(self.by_gesture))))

    def _up_to_a_question(self, history: AnyHistory) -> AnyHistory:
        """Redo whatever nobody was asked."""
        while history.can_redo and not self._needs_a_person(history.state):
            history = history.redo()
        return history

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
        return self.has_secret(player, self.state)

    @staticmethod
    def has_secret(player: str | None, state: Any) -> bool:
        """Whether a player's view holds more than a spectator's and their own question."""
        if player not in state.players or len(state.players) == 1:
            return False
        mine, public = view(state, player), view(state, None)
        names = fields_dict(type(mine)).keys() - {"player", "decision"}
        return any(getattr(mine, name) != getattr(public, name) for name in names)

    def tell_news(self) -> bool:
        """Print what has happened since the viewer last looked. False if nothing has."""
        start = max(self._told_to_all, self._told_to.get(self.viewer, 0))
        for transition, foregone, known_to in self._news[start:]:
            if self.viewer in known_to:
                self.terminal.say(f"  {foregone}", "dim")
            show_events(self.terminal, seen_in(transition, self.viewer), transition.state)
        self._told_to[self.viewer] = len(self._news)
        if not self._has_secret(self.viewer):
            self._told_to_all = len(self._news)
        return any(news.transition.events or news.foregone for news in self._news[start:])
