"""A game with its past: undo and redo."""

from collections.abc import Iterable
from typing import Any, Generic, Self, cast

from attrs import frozen
from typing_extensions import TypeVar

from gowrules.kernel.api import Playable, Transition, game_of, table_of, trace
from gowrules.kernel.arguments import native, truth
from gowrules.kernel.decisions import Plan
from gowrules.kernel.errors import HistoryError
from gowrules.kernel.gestures import leaves_a_gesture_open
from gowrules.kernel.records import BaseAction, BaseEvent
from gowrules.kernel.words import counted

S = TypeVar("S")
A = TypeVar("A", bound=BaseAction)
E_co = TypeVar("E_co", bound=BaseEvent, covariant=True, default=Any)


@frozen
class _Played(Generic[S, A, E_co]):
    action: A
    transition: Transition[S, E_co]


@frozen(init=False, repr=False)
class History(Generic[S, A, E_co]):
    """A starting state and the actions played from it. Each method gives a new history."""

    _start: S
    _played: tuple[_Played[S, A, E_co], ...]
    _undone: tuple[A, ...]

    def __init__(self, state: Playable[S, A, E_co]) -> None:
        table_of(state)
        self.__attrs_init__(cast(S, state), (), ())

    def _with(self, played: tuple[_Played[S, A, E_co], ...], undone: tuple[A, ...]) -> Self:
        other = object.__new__(type(self))
        other.__attrs_init__(self._start, played, undone)
        return other

    @property
    def start(self) -> S:
        """The state that the history began with."""
        return self._start

    @property
    def actions(self) -> tuple[A, ...]:
        """The actions that lead from `start` to `state`."""
        return tuple(played.action for played in self._played)

    @property
    def transitions(self) -> tuple[Transition[S, E_co], ...]:
        """What came of each of `actions`: its events, and the state after it."""
        return tuple(played.transition for played in self._played)

    @property
    def undone(self) -> tuple[A, ...]:
        """The actions that `redo` would play again, next first."""
        return self._undone

    @property
    def state(self) -> S:
        """The present state."""
        return self._played[-1].transition.state if self._played else self._start

    @property
    def can_undo(self) -> bool:
        """Whether there is a last action, and it revealed nothing."""
        return bool(self._played) and not self._played[-1].transition.revealed

    @property
    def can_redo(self) -> bool:
        """Whether an action was undone, with none played since."""
        return bool(self._undone)

    def play(self, action: A | Plan[A], *, player: str | None = None) -> Self:
        """Take an action, or all those of a plan, and forget what could be redone.

        Raises:
            IllegalAction: An action is not legal, or not for `player`.
        """
        played, state = self._played, self.state
        for piece in action.actions if isinstance(action, Plan) else (action,):
            played += (_play(state, piece, player),)
            state = played[-1].transition.state
        return self._with(played, ())

    def undo(self, *, force: bool = False, gesture: bool = False) -> Self:
        """Take back the last action.

        Args:
            force: Do so even if it revealed chance or a secret, as to mend a mistyped roll.
            gesture: Take back all of its gesture, or nothing if one piece revealed something.

        Raises:
            HistoryError: There is no action to take back, or it revealed something.
        """
        force, gesture = truth("force=", force), truth("gesture=", gesture)
        if not self._played:
            raise HistoryError("There is nothing to undo.")
        if not (force or self.can_undo):
            raise HistoryError("The last action revealed a card or a roll, so undoing needs force.")
        history = self._with(self._played[:-1], (self._played[-1].action, *self._undone))
        if gesture and history._is_in_a_gesture():
            return history.undo(force=force, gesture=True)
        return history

    def redo(self, *, gesture: bool = False) -> Self:
        """Play the last undone action again, or with `gesture` all those to its gesture's end.

        Raises:
            HistoryError: Nothing was undone.
        """
        gesture = truth("gesture=", gesture)
        if not self._undone:
            raise HistoryError("There is nothing to redo.")
        history = self._with((*self._played, _play(self.state, self._undone[0])), self._undone[1:])
        if gesture and history.can_redo and history._is_in_a_gesture():
            return history.redo(gesture=True)
        return history

    def _is_in_a_gesture(self) -> bool:
        """Whether the last action was a piece of a gesture, and not its last."""
        if not self._played:
            return False
        before = self._played[-2].transition.state if self._played[1:] else self._start
        return leaves_a_gesture_open(table_of(before), self._played[-1].action)

    def __repr__(self) -> str:
        return f"<History of {game_of(self._start).title}, {counted(len(self._played), 'action')}>"


def _play(state: S, action: A, player: str | None = None) -> _Played[S, A, E_co]:
    action = native(action)
    return _Played(action, trace(cast("Playable[S, A, E_co]", state), action, player=player))


def replayed(
    start: Playable[S, A, E_co], actions: Iterable[A], undone: Iterable[A] = ()
) -> History[S, A, E_co]:
    """The history of many actions, built in linear time. `undone` is next to redo first."""
    history = History(start)
    played: list[_Played[S, A, E_co]] = []
    for action in actions:
        played.append(_play(played[-1].transition.state if played else history.start, action))
    return history._with(tuple(played), tuple(undone))
