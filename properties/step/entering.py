"""The base case: what `step`, `trace` and `reseed` hand to the loop, from any state at rest."""

from collections.abc import Callable
from typing import Any

from gowrules.kernel import api
from gowrules.kernel.errors import IllegalAction, SetupError
from properties.step import meaning
from properties.step.any_game import (
    LISTED,
    Holds,
    Move,
    Scope,
    State,
    Table,
    any_game,
    any_table,
    copy_of,
    require_alike,
    write,
)
from properties.step.paths import assume, choose, require, whether
from properties.step.shadowing import shadowed
from properties.step.unknowns import Number, Opaque

_PLAYERS = (None, Opaque("the player"))
_SETTLED = Opaque("what the loop gives")
_ACTIONS: dict[str, Any] = {
    "the very object": LISTED,
    "an equal one": Move(LISTED.value),
    "equal but ill-typed": Move(True),
    "no action": "move",
}


def _any_state(scope: Scope) -> Any:
    """A state at rest. One that was loaded has no memory of its legal actions."""
    state: Any = any_table(scope)
    state.queued = ()
    assume(meaning.is_at_rest(state))
    is_over = state.outcome is not None
    assume(is_over or isinstance(state.agenda[0], Holds) == bool(scope.held))
    if not whether("the state was loaded"):
        state.offered = () if is_over else meaning.offer(state)
    state.__class__ = State
    return state


def _enter(state: Any, call: Callable[[], Any], expected: Table | None) -> Any:
    """Call the kernel with the loop taken out, and check the table that the loop would get.

    With no table expected, gives the error that the call must raise.
    """
    given, settled = copy_of(state), []

    def settle(game: object, table: Table) -> object:
        require(game is state._game, "the loop is given another game")
        require(table is not state and type(table) is Table, "the loop is given no mutable copy")
        settled.append(copy_of(table))
        table.tell(str, "the loop")
        return _SETTLED

    try:
        with shadowed(api, settle=settle):
            result = call()
    except (IllegalAction, SetupError) as error:
        require(expected is None, f"it refuses what it should accept: {error}")
        result = error
    else:
        require(expected is not None, "it accepts what it should refuse")
    require(len(settled) == (expected is not None), f"the loop runs {len(settled)} times")
    if expected is not None:
        require_alike(settled[0], expected, "the table that the loop is given")
    require_alike(state, given, "the old state")
    require(state.log is None and type(state) is State, "the old state is written")
    return result


def an_action(scope: Scope) -> None:
    """`step` and `trace` make the one call of `answer` that is meant, or refuse as `why_not`."""
    any_game()
    state, player = _any_state(scope), choose("the player", _PLAYERS)
    by: dict[str, Any] = {"player": player}
    action = _ACTIONS[choose("the action", tuple(_ACTIONS))]
    expected = meaning.answered(state, action, player)
    stepped = _enter(state, lambda: api.step(state, action, **by), expected)
    traced = _enter(state, lambda: api.trace(state, action, **by), expected)
    if expected is None:
        refusal = api.why_not(state, action, **by)
        require(stepped.refusal == traced.refusal == refusal, "the refusals differ")
    else:
        require(stepped is traced.state is _SETTLED, "the result is not what the loop gave")
        require(traced.events == ("answer", "the loop"), f"the events are {traced.events}")


def a_new_seed(scope: Scope) -> None:
    """`reseed` changes `rng`, and calls `redraw` if it is given a player."""
    game, state = any_game("redraw"), _any_state(scope)
    player: Any = choose("the player", _PLAYERS)
    seed: Any = choose("the seed", (None, Opaque("seed")))

    def counter_for(seed: object) -> Any:
        return Number(f"the first counter of {seed}")

    redraws = player is not None and game.redraw is not None
    expected = None
    if (player is None or player in state.players) and not (redraws and seed is None):
        expected = meaning.thawed(state)
        expected.rng = None if seed is None else counter_for(seed)
        if redraws:
            write(expected, "redraw", player)
    with shadowed(api, counter_for=counter_for):
        result = _enter(state, lambda: api.reseed(state, seed, player=player), expected)
    require(expected is None or result is _SETTLED, "the result is not what the loop gave")
