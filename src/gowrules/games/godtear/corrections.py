"""Correcting a result that was entered wrongly, however long ago."""

from collections.abc import Iterable
from functools import partial
from typing import cast

from attrs import frozen

from gowrules.games.godtear.actions import Action, EnterResult
from gowrules.games.godtear.events import Event
from gowrules.games.godtear.mechanics.players import seat_meant, seat_of
from gowrules.games.godtear.refereeing import renamed
from gowrules.games.godtear.state import State
from gowrules.kernel.arguments import each_of, whole
from gowrules.kernel.errors import Refusal, SetupError
from gowrules.kernel.escaping import quoted
from gowrules.kernel.history import Amendment, History, reentered
from gowrules.kernel.reentry import OldEntry
from gowrules.kernel.words import listed


@frozen(kw_only=True)
class Entry:
    """An action, with the place in the campaign for which it was meant.

    Attributes:
        action: What was entered.
        round: The state's `round` at the time.
        kind: The kind of the decision that it answered, such as `spend`.
        refusal: Why a correction could not keep it.
    """

    action: Action
    round: int
    kind: str
    refusal: Refusal | None = None


@frozen(kw_only=True)
class Correction:
    """A corrected campaign.

    Attributes:
        history: The campaign with the right result, and every later entry that is still legal.
        dropped: The entries that are not, in their old order.
    """

    history: History[State, Action, Event]
    dropped: tuple[Entry, ...]


def correct_result(
    history: History[State, Action, Event], result: EnterResult, *, round: int | None = None
) -> Correction:
    """Replace an earlier result with the right one, and play the later entries again.

    An entry is kept only in the round, and a die only for the purpose, for which it was entered.
    A player who went on to spend keeps their dice as they lie, even if the right result gives
    them another reroll. With a seed, everyone else's dice come up as they did before.

    Args:
        history: The campaign. It is not changed.
        result: The right result. Its two players say which battle is meant, by any name that
            they have had.
        round: The round of that battle. By default, their latest.

    Raises:
        SetupError: The history has no result for these two players, in that round.
        IllegalAction: The new result is not a valid one.
    """
    _check(history)
    if not isinstance(result, EnterResult):
        raise SetupError(f"A correction is an EnterResult, not {type(result).__name__}.")
    at, right = _find(history, result, None if round is None else whole("round=", round, 1))
    return _correction(history.amend(at, right))


def reenter(history: History[State, Action, Event], entries: Iterable[Entry]) -> Correction:
    """Play those of some dropped entries that are legal now.

    A correction can leave a round waiting for something new, such as the real winner's third
    die, and then drops all that follows. Enter what is missing, and call this to get it back.
    """
    _check(history)
    old = (
        OldEntry(index=at, entry=it.action, round=it.round, kind=it.kind)
        for at, it in enumerate(each_of("entries=", entries, Entry))
    )
    return _correction(reentered(history, old))


def _correction(amendment: Amendment[State, Action, Event]) -> Correction:
    dropped = (
        Entry(action=cast(Action, it.entry), round=it.round or 0, kind=it.kind, refusal=it.refusal)
        for it in amendment.dropped
    )
    return Correction(history=amendment.history, dropped=tuple(dropped))


def _find(
    history: History[State, Action, Event], result: EnterResult, round: int | None
) -> tuple[int, Action]:
    """The index of the wrong result, and the right one in the names of that time."""
    before = (history.start, *(it.state for it in history.transitions))
    for at, old in reversed([*enumerate(history.entries)]):
        if isinstance(old, EnterResult) and round in (None, before[at].round):
            right = renamed(result, partial(_called, before[at], history.state))
            assert isinstance(right, EnterResult)
            if (right.winner, right.loser) in ((old.winner, old.loser), (old.loser, old.winner)):
                return at, right
    when = "" if round is None else f" in round {round!r}"
    players = listed(quoted(str(name)) for name in (result.winner, result.loser))
    raise SetupError(f"No result of {players} was entered{when}.")


def _called(then: State, now: State, name: str) -> str:
    """What a player was called at an earlier time. Seats never change after sign-up."""
    seat = seat_meant(now.entrants, name) if seat_of(then.entrants, name) is None else None
    return name if seat is None or seat >= len(then.entrants) else then.entrants[seat].name


def _check(history: object) -> None:
    if not (isinstance(history, History) and isinstance(history.start, State)):
        raise SetupError("Only the History of a Godtear campaign can be corrected.")
