"""Correcting a result that was entered wrongly, however long ago."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from gowrules.games.godtear.actions import Action, Buy, EnterResult, Finish, Keep, Roll, TakeFree
from gowrules.games.godtear.entrants import Step
from gowrules.games.godtear.events import Event, Stage
from gowrules.games.godtear.mechanics.names import named_list
from gowrules.games.godtear.rules import GAME
from gowrules.games.godtear.state import State
from gowrules.kernel.api import step, why_not
from gowrules.kernel.arguments import each_of, whole
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal, SetupError
from gowrules.kernel.escaping import quoted
from gowrules.kernel.history import History, replayed
from gowrules.kernel.legality import judge
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import say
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
        result: The right result. Its two players say which battle is meant.
        round: The round of that battle. By default, their latest.

    Raises:
        SetupError: The history has no result for these two players, in that round.
        IllegalAction: The new result is not a valid one.
    """
    _check(history)
    if not isinstance(result, EnterResult):
        raise SetupError(f"A correction is an EnterResult, not {type(result).__name__}.")
    entries = list(_entries(history))
    at = _find(entries, result, None if round is None else whole("round=", round, 1))
    corrected = replayed(history.start, (*history.actions[:at], result))
    return reenter(corrected, entries[at + 1 :])


def reenter(history: History[State, Action, Event], entries: Iterable[Entry]) -> Correction:
    """Play those of some dropped entries that are legal now.

    A correction can leave a round waiting for something new, such as the real winner's third
    die, and then drops all that follows. Enter what is missing, and call this to get it back.
    """
    _check(history)
    dropped: list[Entry] = []
    for entry in each_of("entries=", entries, Entry):
        history, refusal = _attempt(history, entry)
        if refusal is not None:
            dropped.append(evolve(entry, refusal=refusal))
    return Correction(history=history, dropped=tuple(dropped))


def _attempt(
    history: History[State, Action, Event], entry: Entry
) -> tuple[History[State, Action, Event], Refusal | None]:
    """The history with an entry played, or else as it was and with the reason."""
    if history.state.outcome is None and history.state.round != entry.round:
        return history, _wrong_round(history.state, entry)
    ready = history
    if isinstance(entry.action, Buy | TakeFree | Finish):
        keep = Keep(player=entry.action.player)
        ready = history if why_not(history.state, keep) else history.play(keep)
    verdict = judge(GAME.read(ready.state), entry.action, None)
    if isinstance(verdict, Refusal):
        return history, verdict
    if isinstance(entry.action, Roll) and verdict[1].kind != entry.kind:
        said = say("{player} rolled this die for something else.", player=entry.action.player)
        return history, refuse("other_roll", "GT-R-7", said)
    return ready.play(entry.action), None


def _wrong_round(state: State, entry: Entry) -> Refusal:
    if entry.round < state.round:
        return refuse("round_closed", "GT-CH-1", say("Round {round} is over.", round=entry.round))
    late = (
        entrant.name
        for entrant in state.entrants
        if (entrant.step is not Step.DONE if state.stage is Stage.ROUND else entrant.card is None)
    )
    said = say(
        "Round {round} has not begun: the campaign is waiting for {players}.",
        round=entry.round,
        players=named_list(late),
    )
    return refuse("round_not_open", "GT-CH-1", said)


def _entries(history: History[State, Action, Event]) -> Iterator[Entry]:
    state = history.start
    for action in history.actions:
        verdict = judge(GAME.read(state), action, None)
        assert not isinstance(verdict, Refusal)
        yield Entry(action=action, round=state.round, kind=verdict[1].kind)
        state = step(state, action)


def _find(entries: Sequence[Entry], result: EnterResult, round: int | None) -> int:
    pair = [(result.winner, result.loser), (result.loser, result.winner)]
    for at, entry in reversed(list(enumerate(entries))):
        old = entry.action
        if (
            isinstance(old, EnterResult)
            and (old.winner, old.loser) in pair
            and round in (None, entry.round)
        ):
            return at
    when = "" if round is None else f" in round {round!r}"
    players = listed(quoted(str(name)) for name in pair[0])
    raise SetupError(f"No result of {players} was entered{when}.")


def _check(history: object) -> None:
    if not (isinstance(history, History) and isinstance(history.start, State)):
        raise SetupError("Only the History of a Godtear campaign can be corrected.")
