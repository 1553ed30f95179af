"""The functions that play any game. Each takes its types from the state passed in."""

from collections.abc import Collection, Sequence
from typing import Any, Generic, Protocol, TypeVar, cast

from attrs import frozen

from gowrules.kernel.agenda import settle
from gowrules.kernel.arguments import each_of, native, whole
from gowrules.kernel.chance import counter_for
from gowrules.kernel.changes import Adjustment, BaseChange
from gowrules.kernel.decisions import Decision
from gowrules.kernel.errors import IllegalAction, Refusal, SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.game import Game, GameState, GameView
from gowrules.kernel.handlers import Choice
from gowrules.kernel.invariants import Run, Violation, broken_by, broken_in
from gowrules.kernel.legality import check_player, judge
from gowrules.kernel.questions import open_decision, open_to, options_of
from gowrules.kernel.records import BaseAction, BaseEvent
from gowrules.kernel.refereeing import Referee
from gowrules.kernel.runs import runs_of
from gowrules.kernel.shapes import members, misfits
from gowrules.kernel.table import BaseTable, Log

A = TypeVar("A", bound=BaseAction)
E = TypeVar("E", bound=BaseEvent)
V = TypeVar("V", bound=GameView)
S = TypeVar("S")
S_co = TypeVar("S_co", covariant=True)
A_contra = TypeVar("A_contra", bound=BaseAction, contravariant=True)
E_co = TypeVar("E_co", bound=BaseEvent, covariant=True)


class Playable(Protocol[S_co, A_contra, E_co]):
    """Any `GameState`, seen so that the type checker infers the state's own class."""

    def _types(self, action: A_contra, /) -> tuple[S_co, object, E_co, object]: ...


@frozen(kw_only=True)
class Transition(Generic[S, E]):
    """One step, with everything that happened in it.

    Attributes:
        state: The next state.
        events: What happened, in order, secrets included.
        revealed: Whether chance or a secret came out.
    """

    state: S
    events: tuple[E, ...]
    revealed: bool
    # The outcomes that the seed picked, which replay this step under manual chance.
    _picked: tuple[BaseAction, ...] = ()

    def events_for(self, player: str | None) -> tuple[E, ...]:
        """The events with the secrets left out that a player (`None`: a spectator) may not see."""
        table = table_of(self.state, player)
        return cast("tuple[E, ...]", table._game.seen_by(table, self.events, player))


def game_of(thing: object) -> Game:
    """The rule set of a state or a view."""
    if not isinstance(thing, GameState | GameView):
        raise SetupError(f"Expected a game's state or view, not {type(thing).__name__}.")
    return thing._game


def referee_of(game: Game) -> Referee[BaseTable]:
    """How a game's positions are mended by hand.

    Raises:
        SetupError: They cannot be.
    """
    if game.referee is None:
        raise SetupError(f"A position of {game.title} cannot be adjusted. Amend its history.")
    return game.referee


def table_of(state: object, player: str | None = None) -> BaseTable:
    """A caller's state, typed so that its private fields can be read. It is still frozen.

    Raises:
        SetupError: It is no state, or it has no such player.
    """
    if not isinstance(state, GameState):
        raise _not_a_state(state)
    table = state._game.read(state)
    check_player(table, player)
    return table


def _not_a_state(thing: object) -> SetupError:
    return SetupError(f"Expected a game's state, not {type(thing).__name__}.")


def legal_actions(state: GameState[A, E, V], *, player: str | None = None) -> tuple[A, ...]:
    """The actions that `step` accepts, in a fixed order and without duplicates.

    Empty exactly when the game is over. With `player`, only those which that player may take.
    """
    offered: tuple[A, ...] | None = getattr(state, "offered", None)
    if offered is not None and player is None:
        return offered
    table = table_of(state, player)
    listed = (it for asked in open_to(table, player) for it in options_of(table, *asked))
    return cast(tuple[A, ...], tuple(listed))


def step(state: Playable[S, A, E], action: A, *, player: str | None = None) -> S:
    """The state after an action. The old state is unchanged.

    Raises:
        IllegalAction: The action is not legal, or not for `player`.
    """
    return _advance(state, action, player, None)


def trace(state: Playable[S, A, E], action: A, *, player: str | None = None) -> Transition[S, E]:
    """As `step`, and also gives the events.

    Raises:
        IllegalAction: The action is not legal, or not for `player`.
    """
    log = Log()
    return logged(_advance(state, action, player, log), log)


def logged(state: S, log: Log[Any]) -> Transition[S, Any]:
    """The transition to a state, given the log of the way there."""
    events, picked = tuple(log.events), tuple(log.picked)
    return Transition(state=state, events=events, revealed=log.revealed, picked=picked)


def _advance(state: Playable[S, A, E], action: A, player: str | None, log: Log | None) -> S:
    # This is the hot path, so it spares the calls of `table_of`, `cast` and `accept`.
    before: BaseTable = state  # type: ignore[assignment]
    try:
        game, listed = before._game, before.offered
    except AttributeError:
        raise _not_a_state(state) from None
    table = game.thaw(before)
    table.log = log
    # The usual case needs no second listing: the action is one that this state handed out.
    for offered in listed or ():
        if offered is action:
            task = before.agenda[0]
            asking = game.editions[before.content.edition][type(task)]
            if isinstance(asking, Choice) and (
                player is None or player in asking.who(before, task)
            ):
                table.agenda = before.agenda[1:]
                asking.answer(table, task, action)
                return settle(game, table)  # type: ignore[return-value]
            break
    verdict = judge(before, action, player)
    if isinstance(verdict, Refusal) and (plain := native(action)) is not action:
        action, verdict = plain, judge(before, plain, player)
    if isinstance(verdict, Refusal):
        raise IllegalAction(verdict)
    task, question = verdict
    if task is before.agenda[0]:
        table.agenda = before.agenda[1:]
    question.accept(table, task, action)
    return cast(S, settle(game, table))


def why_not(state: Playable[S, A, E], action: A, *, player: str | None = None) -> Refusal | None:
    """`None` if `step` would accept the action, or else why it would not."""
    verdict = judge(table_of(state), native(action), player)
    return verdict if isinstance(verdict, Refusal) else None


def decision(state: GameState[A, E, V], *, player: str | None = None) -> Decision[A] | None:
    """What the game is waiting for, or `None` when it is over.

    Where several decisions are open it is the first. With `player`, it is the first that this
    player may answer, or `None`.
    """
    return open_decision(table_of(state, player), player)


def describe(
    thing: BaseAction | BaseEvent | BaseChange | Adjustment | str,
    state: GameState[A, E, V] | GameView,
) -> str:
    """One plain English line for an action, an event, a change, an adjustment or a card's ID.

    A view serves in place of the state.
    """
    game, thing = game_of(state), native(thing)
    if isinstance(thing, Adjustment):
        return " ".join(describe(change, state) for change in thing.changes)
    if game.referee is not None and type(thing) in game.referee.makers:
        thing = game.referee.event(change=thing, rule=game.referee.rule)
    known = (str, *members(game.action), *members(game.event))
    if isinstance(thing, BaseChange) or not isinstance(thing, known):
        raise SetupError(f"{written(thing)} is not an action, event or card of {game.title}.")
    try:
        return game.describe(thing, state if isinstance(state, GameView) else table_of(state))
    except Exception as error:
        # Misfits are not refused first, since a frontend may describe an action out of bounds.
        for misfit in misfits(thing, type(thing), type(thing).__name__):
            raise SetupError(f"{misfit}.") from error
        if isinstance(error, LookupError) and not isinstance(thing, str):
            raise SetupError(f"{thing!r} names something that is not in this game.") from error
        raise


def view(state: GameState[A, E, V], player: str | None) -> V:
    """What one player (`None`: a spectator) may know, with their open decision."""
    table = table_of(state, player)
    return cast(V, table._game.view(table, native(player)))


def to_svg(
    state: GameState[A, E, V] | GameView,
    *,
    highlight: Collection[str] = (),
    fit: tuple[int, int] | None = None,
) -> str:
    """A picture of a view, or of a state as a spectator sees it.

    Args:
        state: What to draw.
        highlight: The IDs of the picture's elements to emphasise.
        fit: A width and a height in pixels, each from 200 to 10,000. Only the map or the scene is
            then drawn, within them, with no text under 10 pixels. It is for the God of War games.
    """
    game = game_of(state)
    given = (highlight,) if isinstance(highlight, str | None) else highlight
    named = (it for it in each_of("highlight=", given, object) if it is not None)
    ids = each_of("highlight=", named, str)
    seen = state if isinstance(state, GameView) else view(state, None)
    if fit is None:
        return game.picture(seen, ids)
    if game.map_picture is None:
        raise SetupError(f"A picture of {game.title} is always whole, so it takes no fit=.")
    if len(sides := each_of("fit=", fit, object)) != 2:
        raise SetupError(f"fit= takes a width and a height, not {written(fit)}.")
    return game.map_picture(seen, ids, *(whole("fit=", it, 200, 10_000) for it in sides))


def reseed(state: Playable[S, A, E], seed: int | None, *, player: str | None = None) -> S:
    """The same position with a new future. `None` switches to manual chance.

    A seed answers at once any draw or roll that was waiting. With `player`, whatever that player
    cannot see is dealt again, so that looking ahead from the result cannot cheat.
    """
    before = table_of(state, player)
    game = before._game
    table = game.thaw(before)
    table.rng = None if seed is None else counter_for(seed)
    if player is not None and game.redraw is not None:
        if seed is None:
            raise SetupError("Dealing a rival's secrets again needs a seed.")
        game.redraw(table, player)
    return cast(S, settle(game, table))


def violations(
    state: GameState[A, E, V], before: GameState[A, E, V] | None = None
) -> tuple[Violation, ...]:
    """The invariants that a state breaks, or that the one step from `before` to it breaks.

    Empty for every state and step that play can reach.
    """
    after = table_of(state)
    if before is None:
        return tuple(broken_in(after))
    earlier = table_of(before)
    if earlier._game is not after._game:
        raise SetupError(f"before= takes a state of {after._game.title}, not of another game.")
    steps = broken_by(earlier, after, lambda: _runs_between(before, state))
    return (*broken_in(after), *steps)


def _runs_between(before: GameState[A, E, V], after: GameState[A, E, V]) -> Sequence[Run]:
    """The runs of the listed action that leads from one state to the other, if one does."""
    for action in legal_actions(before):
        if step(before, action) == after:
            return runs_of(table_of(before), action)
    return [Run(table_of(before), None, table_of(after))]
