"""The functions that play any game. Each takes its types from the state passed in."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, Generic, Protocol, TypeVar, cast

from attrs import frozen

from gowrules.kernel.agenda import answer, options_of, settle
from gowrules.kernel.chance import counter_for
from gowrules.kernel.decisions import Decision, open_decision
from gowrules.kernel.errors import IllegalAction, Refusal, SetupError
from gowrules.kernel.game import Game, GameState, GameView
from gowrules.kernel.handlers import Choice
from gowrules.kernel.invariants import Invariant, Violation
from gowrules.kernel.legality import check_player, judge, open_to
from gowrules.kernel.records import BaseAction, BaseEvent
from gowrules.kernel.table import Log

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
        check_player(self.state, player)
        redact = game_of(self.state).redact
        if redact is None:
            return self.events
        seen = (redact(self.state, event, player) for event in self.events)
        return tuple(cast(E, event) for event in seen if event is not None)


def game_of(thing: object) -> Game[Any]:
    """The rule set of a state or a view."""
    if not isinstance(thing, GameState | GameView):
        raise SetupError(f"Expected a game's state or view, not {type(thing).__name__}.")
    return thing._game


def rules_of(state: object) -> Game[Any]:
    """The rule set of a state. A view will not do, since it cannot be played."""
    if not isinstance(state, GameState):
        raise _not_a_state(state)
    return state._game


def _not_a_state(thing: object) -> SetupError:
    return SetupError(f"Expected a game's state, not {type(thing).__name__}.")


def legal_actions(state: GameState[A, E, V], *, player: str | None = None) -> tuple[A, ...]:
    """The actions that `step` accepts, in a fixed order and without duplicates.

    Empty exactly when the game is over. With `player`, only those which that player may take.
    """
    offered: tuple[A, ...] | None = getattr(state, "offered", None)
    if offered is not None and player is None:
        return offered
    rules_of(state)
    check_player(state, player)
    table: Any = state
    return tuple(
        action
        for task, handler in open_to(state, player)
        for action in options_of(table, task, handler)
    )


def step(state: Playable[S, A, E], action: A, *, player: str | None = None) -> S:
    """The state after an action. The old state is unchanged.

    Raises:
        IllegalAction: The action is not legal, or not for `player`.
    """
    after: S = _advance(state, action, player, None)
    return after


def trace(state: Playable[S, A, E], action: A, *, player: str | None = None) -> Transition[S, E]:
    """As `step`, and also gives the events.

    Raises:
        IllegalAction: The action is not legal, or not for `player`.
    """
    log = Log[E]()
    after = _advance(state, action, player, log)
    return Transition(
        state=after, events=tuple(log.events), revealed=log.revealed, picked=tuple(log.picked)
    )


def _advance(state: Any, action: Any, player: str | None, log: Log[Any] | None) -> Any:
    try:
        game, listed = state._game, state.offered
    except AttributeError:
        raise _not_a_state(state) from None
    table = game.thaw(state)
    table.log = log
    # The usual case needs no second listing: the action is one that this state handed out.
    for offered in listed or ():
        if offered is action:
            task = state.agenda[0]
            handler = game.handlers[type(task)]
            if type(handler) is Choice and (player is None or player in handler.who(state, task)):
                table.agenda = state.agenda[1:]
                handler.answer(table, task, action)
                return settle(game, table)
            break
    verdict = judge(state, action, player)
    if isinstance(verdict, Refusal):
        raise IllegalAction(verdict)
    return answer(game, table, *verdict)


def why_not(state: Playable[S, A, E], action: A, *, player: str | None = None) -> Refusal | None:
    """`None` if `step` would accept the action, or else why it would not."""
    rules_of(state)
    verdict = judge(state, action, player)
    return verdict if isinstance(verdict, Refusal) else None


def decision(state: GameState[A, E, V], *, player: str | None = None) -> Decision[A] | None:
    """What the game is waiting for, or `None` when it is over.

    Where several decisions are open it is the first. With `player`, it is the first that this
    player may answer, or `None`.
    """
    rules_of(state)
    check_player(state, player)
    return open_decision(state, player)


def describe(thing: BaseAction | BaseEvent | str, state: GameState[A, E, V] | GameView) -> str:
    """One plain English line for an action, an event or a card's ID.

    A view serves in place of the state.
    """
    game = game_of(state)
    if not isinstance(thing, str | game.action | game.event):
        raise SetupError(f"{thing!r} is not an action, event or card of {game.title}.")
    return game.describe(thing, state)


def view(state: GameState[A, E, V], player: str | None) -> V:
    """What one player (`None`: a spectator) may know, with their open decision."""
    game = rules_of(state)
    check_player(state, player)
    seen: V = game.view(state, player)
    return seen


def to_svg(state: GameState[A, E, V] | GameView, *, highlight: Collection[str] = ()) -> str:
    """A picture of a view, or of a state as a spectator sees it.

    Args:
        state: What to draw.
        highlight: The IDs of the picture's elements to emphasise.
    """
    game = game_of(state)
    return game.picture(state if isinstance(state, GameView) else view(state, None), highlight)


def reseed(state: Playable[S, A, E], seed: int | None, *, player: str | None = None) -> S:
    """The same position with a new future. `None` switches to manual chance.

    A seed answers at once any draw or roll that was waiting. With `player`, whatever that player
    cannot see is dealt again, so that looking ahead from the result cannot cheat.
    """
    game = rules_of(state)
    check_player(state, player)
    table = game.thaw(state)
    table.rng = None if seed is None else counter_for(seed)
    if player is not None and game.redraw is not None:
        if seed is None:
            raise SetupError("Dealing a rival's secrets again needs a seed.")
        game.redraw(table, player)
    after: S = settle(game, table)
    return after


def violations(
    state: GameState[A, E, V], before: GameState[A, E, V] | None = None
) -> tuple[Violation, ...]:
    """The invariants that a state breaks, or that the one step from `before` to it breaks.

    Empty for every state and step that play can reach.
    """
    game = rules_of(state)
    table: Any = state
    pending = {type(task) for task in table.agenda}
    events = cache(lambda: _events_between(before, state))
    broken = []
    for invariant in game.invariants:
        if isinstance(invariant, Invariant):
            holds = not pending.isdisjoint(invariant.suspended_by) or invariant.holds(state)
        else:
            holds = before is None or invariant.holds(before, state, events)
        if not holds:
            broken.append(Violation(rule=invariant.rule, message=invariant.claim))
    return tuple(broken)


def _events_between(before: Any, after: object) -> Sequence[BaseEvent]:
    """The events of the listed action that leads from one state to the other, if one does."""
    for action in legal_actions(before):
        transition = trace(before, action)
        if transition.state == after:
            return transition.events
    return ()


def is_settled(state: Any) -> bool:
    """Whether a running game waits on a decision with an option, or a finished one on nothing."""
    if state.outcome is not None:
        return not state.agenda
    waiting = open_to(state, None)
    return bool(waiting) and all(
        options_of(state, task, handler) and (state.rng is None or isinstance(handler, Choice))
        for task, handler in waiting
    )
