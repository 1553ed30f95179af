"""A game with its past: undo, redo, adjustments and amendments."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, Self, cast

from attrs import evolve, field, frozen
from typing_extensions import TypeVar

from gowrules.kernel import reentry
from gowrules.kernel.adjusting import adjustment_of, traced
from gowrules.kernel.api import Playable, Transition, game_of, table_of, trace
from gowrules.kernel.arguments import each_of, instance, native, truth, whole
from gowrules.kernel.changes import Adjustment, BaseChange
from gowrules.kernel.decisions import Plan
from gowrules.kernel.errors import HistoryError, IllegalAction, Refusal, SetupError
from gowrules.kernel.gestures import check_is_sure, is_obvious, leaves_a_gesture_open
from gowrules.kernel.records import BaseAction, BaseEvent
from gowrules.kernel.reentry import OldEntry
from gowrules.kernel.words import counted

S = TypeVar("S")
A = TypeVar("A", bound=BaseAction)
E_co = TypeVar("E_co", bound=BaseEvent, covariant=True, default=Any)


@frozen
class _Played(Generic[S, A, E_co]):
    action: A | Adjustment
    transition: Transition[S, E_co]


@frozen(init=False, repr=False)
class History(Generic[S, A, E_co]):
    """A starting state and the entries made since. Each method gives a new history."""

    _start: S
    _played: tuple[_Played[S, A, E_co], ...]
    _undone: tuple[A | Adjustment, ...]

    def __init__(self, state: Playable[S, A, E_co]) -> None:
        table_of(state)
        self.__attrs_init__(cast(S, state), (), ())

    def _with(
        self, played: tuple[_Played[S, A, E_co], ...], undone: tuple[A | Adjustment, ...]
    ) -> Self:
        other = object.__new__(type(self))
        other.__attrs_init__(self._start, played, undone)
        return other

    @property
    def start(self) -> S:
        """The state that the history began with."""
        return self._start

    @property
    def entries(self) -> tuple[A | Adjustment, ...]:
        """The actions and adjustments that lead from `start` to `state`."""
        return tuple(played.action for played in self._played)

    @property
    def actions(self) -> tuple[A, ...]:
        """The actions among `entries`: all of them, unless `adjust` was used."""
        return tuple(it for it in self.entries if not isinstance(it, Adjustment))

    @property
    def transitions(self) -> tuple[Transition[S, E_co], ...]:
        """What came of each of `entries`: its events, and the state after it."""
        return tuple(played.transition for played in self._played)

    @property
    def undone_entries(self) -> tuple[A | Adjustment, ...]:
        """The entries that `redo` would make again, next first."""
        return self._undone

    @property
    def undone(self) -> tuple[A, ...]:
        """The actions among `undone_entries`."""
        return tuple(it for it in self._undone if not isinstance(it, Adjustment))

    @property
    def state(self) -> S:
        """The present state."""
        return self._played[-1].transition.state if self._played else self._start

    @property
    def can_undo(self) -> bool:
        """Whether there is a last entry, and it revealed nothing."""
        return bool(self._played) and not self._played[-1].transition.revealed

    @property
    def can_redo(self) -> bool:
        """Whether an entry was undone, with none made since."""
        return bool(self._undone)

    def play(self, action: A | Plan[A], *, player: str | None = None) -> Self:
        """Take an action, or all those of a plan, and forget what could be redone.

        Raises:
            IllegalAction: An action is not legal, or not for `player`; or the plan goes on after
                chance or a secret.
        """
        played, state = self._played, self.state
        pieces = action.actions if isinstance(action, Plan) else (action,)
        for number, piece in enumerate(pieces, 1):
            if number < len(pieces):
                check_is_sure(table_of(state), native(piece), player, number)
            played += (_act(state, piece, player),)
            state = played[-1].transition.state
        return self._with(played, ())

    def adjust(self, *changes: BaseChange) -> Self:
        """Make some changes as `adjust` does, as one entry, and forget what could be redone.

        Raises:
            IllegalAction: The changes cannot be made.
            SetupError: One is not a change of this game, or the game has none.
        """
        return self._with((*self._played, _play(self.state, Adjustment(changes))), ())

    def amend(self, index: int, action: A | Adjustment) -> "Amendment[S, A, E_co]":
        """Replace an old entry, and make each later one again if it is still legal.

        A later action counts only for the same kind of decision, of the same players, in the same
        round. After an amended draw, one that is refused is tried with the two cards swapped.
        Where decisions come one after another, all that follows a refused answer waits for
        `Amendment.resume`. With a seed, later cards and dice may come up otherwise.

        Args:
            index: Its place in `entries`. A negative one counts from the end.
            action: What should have been entered: an action, or an `Adjustment`.

        Raises:
            IllegalAction: That was not legal then.
            SetupError: There is no such entry.
        """
        if not (count := len(self._played)):
            raise SetupError("This history has no entry to amend.")
        at = whole("index=", index, -count, count - 1) % count
        right: _Played[S, A, E_co] = _play(self._before(at), action)
        swaps = reentry.mixed_up(self._played[at].action, right.action)
        amended = self._with((*self._played[:at], right), ())
        return reentered(amended, old_entries(self, at + 1), swaps)

    def undo(self, *, force: bool = False, gesture: bool = False) -> Self:
        """Take back the last entry.

        Args:
            force: Do so even if it revealed chance or a secret, as to mend a mistyped roll.
            gesture: Go back to where the last gesture's first choice was made, past any
                `obvious_action` since. It is all or nothing.

        Raises:
            HistoryError: There is no action to take back, or it revealed something.
        """
        force, gesture = truth("force=", force), truth("gesture=", gesture)
        kept = self._last_gesture() if gesture else len(self._played) - 1
        if kept < 0:
            raise HistoryError("There is nothing to undo.")
        if not force and any(it.transition.revealed for it in self._played[kept:]):
            raise HistoryError("The last action revealed a card or a roll, so undoing needs force.")
        return self._with(self._played[:kept], (*self.entries[kept:], *self._undone))

    def redo(self, *, gesture: bool = False) -> Self:
        """Make the last undone entry again, or with `gesture` all that such an `undo` took back.

        Raises:
            HistoryError: Nothing was undone.
        """
        gesture = truth("gesture=", gesture)
        if not self._undone:
            raise HistoryError("There is nothing to redo.")
        history = self._with((*self._played, _play(self.state, self._undone[0])), self._undone[1:])
        for belongs in (History._continues, History._is_obvious) if gesture else ():
            while history._undone and belongs(history, len(history._played), history._undone[0]):
                history = history.redo()
        return history

    def _last_gesture(self) -> int:
        """The index of the first choice in the last gesture that had any, or else -1."""
        first = -1
        for index, entry in reversed([*enumerate(self.entries)]):
            if not self._is_obvious(index, entry):
                first = index
            if first >= 0 and not self._continues(index, entry):
                break
        return first

    def _continues(self, index: int, entry: A | Adjustment) -> bool:
        """Whether an entry at an index is a later piece of a gesture."""
        if not index or isinstance(entry, Adjustment):
            return False
        last, before = self._played[index - 1].action, table_of(self._before(index - 1))
        return not isinstance(last, Adjustment) and leaves_a_gesture_open(before, last)

    def _is_obvious(self, index: int, entry: A | Adjustment) -> bool:
        before = table_of(self._before(index))
        return not isinstance(entry, Adjustment) and is_obvious(before, entry)

    def _before(self, index: int) -> S:
        return self._played[index - 1].transition.state if index else self._start

    def __repr__(self) -> str:
        return f"<History of {game_of(self._start).title}, {counted(len(self.actions), 'action')}>"


@frozen(kw_only=True)
class Amendment(Generic[S, A, E_co]):
    """What came of amending a history.

    Attributes:
        history: The game with the right entry, and every later one that is still legal.
        dropped: The entries that are not, in their old order, each with its `refusal`.
        waiting: Those of them that `resume` tries again. The game has gone past the others.
        swapped: Where in `history.entries` a later entry now names the other of two cards.
    """

    history: History[S, A, E_co]
    dropped: tuple[OldEntry[A], ...]
    waiting: tuple[OldEntry[A], ...] = ()
    swapped: tuple[int, ...] = ()
    _swaps: Mapping[str, str] = field(factory=dict, eq=False, repr=False)

    def resume(
        self, history: History[S, A, E_co], *, skip: bool = False
    ) -> "Amendment[S, A, E_co]":
        """Try the waiting entries again, on `history` as it has gone on since.

        Answer the question at which the amendment stopped, and call this to get the rest back.
        A gesture entered since replaces the next waiting one, if it answers the same question.

        Args:
            history: The game now.
            skip: Leave out the gesture that holds up the rest, as when it is no longer asked for.

        Raises:
            SetupError: That is no history of this game.
        """
        if game_of(instance("history=", history, History).start) is not game_of(self.history.start):
            raise SetupError("history= takes a history of the game that was amended.")
        waiting = [*self.waiting]
        if reentry.is_in_turn(table_of(history.start)):
            pairs = [*zip(self.history.entries, history.entries, strict=False)]
            same = next((at for at, (old, new) in enumerate(pairs) if old != new), len(pairs))
            # What has been undone since waits too, or a later entry would take its place.
            waiting = old_entries(self.history, same) + waiting
            for new in old_entries(history, same):
                is_open = reentry.goes_on(table_of(history._before(new.index)), new.entry, True)
                waiting = reentry.replaced(waiting, new, is_open)
        if truth("skip=", skip):
            at = reentry.first_in_the_way(table_of(history.state), waiting)
            waiting = [*waiting[:at], *reentry.past_a_gesture(waiting[at + 1 :])]
        return reentered(history, waiting, self._swaps)


def old_entries(history: History[S, A, E_co], first: int = 0) -> list[OldEntry[A]]:
    """A history's entries from an index on, each with the place for which it was meant."""
    found: list[OldEntry[A]] = []
    is_open = False
    for at, entry in enumerate(history.entries):
        before = table_of(history._before(at))
        if at >= first:
            found.append(evolve(reentry.old_entry(before, at, entry), follows=is_open))
        is_open = reentry.is_in_turn(before) and reentry.goes_on(before, entry, is_open)
    return found


def reentered(
    history: History[S, A, E_co],
    entries: Iterable[OldEntry[A]],
    swaps: Mapping[str, str] | None = None,
) -> Amendment[S, A, E_co]:
    """A history with those of some old entries that belong in it now, and the rest."""
    is_in_turn, swaps = reentry.is_in_turn(table_of(history.state)), swaps or {}
    dropped: list[OldEntry[A]] = []
    swapped: list[int] = []
    passed, later = 0, iter(entries)
    for old in later:
        result = _with_old(history, old)
        if isinstance(result, Refusal):
            tries = (evolve(old, entry=it) for it in reentry.respelt(old.entry, swaps))
            results = (_with_old(history, it) for it in tries)
            result = next((it for it in results if not isinstance(it, Refusal)), result)
            swapped += [] if isinstance(result, Refusal) else [len(history._played)]
        if not isinstance(result, Refusal):
            history, passed = result, len(dropped)
            continue
        dropped.append(evolve(old, refusal=result))
        if is_in_turn and reentry.holds_up(table_of(history.state), old):
            dropped += (reentry.held_up(it, result) for it in later)
            break
    else:
        passed = len(dropped)
    return Amendment(
        history=history,
        dropped=tuple(dropped),
        waiting=tuple(dropped[passed if is_in_turn else 0 :]),
        swapped=tuple(swapped),
        swaps=swaps,
    )


def _with_old(history: History[S, A, E_co], old: OldEntry[A]) -> History[S, A, E_co] | Refusal:
    verdict = reentry.readmitted(table_of(history.state), old)
    if isinstance(verdict, Refusal):
        return verdict
    try:
        for entry in verdict:
            history = history._with((*history._played, _play(history.state, entry)), ())
    except IllegalAction as error:
        return error.refusal
    return history


def _play(state: S, entry: BaseAction | Adjustment) -> _Played[S, A, E_co]:
    if not isinstance(entry, Adjustment):
        return _act(state, cast(A, entry), None)
    entry = adjustment_of(game_of(state), each_of("changes", entry.changes, object))
    return _Played(entry, traced(cast("Playable[S, A, E_co]", state), entry))


def _act(state: S, action: A, player: str | None) -> _Played[S, A, E_co]:
    action = native(action)
    return _Played(action, trace(cast("Playable[S, A, E_co]", state), action, player=player))


def replayed(
    start: Playable[S, A, E_co],
    actions: Iterable[A | Adjustment],
    undone: Iterable[A | Adjustment] = (),
) -> History[S, A, E_co]:
    """The history of many entries, built in linear time. `undone` is next to redo first."""
    history = History(start)
    played: list[_Played[S, A, E_co]] = []
    for action in actions:
        played.append(_play(played[-1].transition.state if played else history.start, action))
    return history._with(tuple(played), tuple(undone))
