"""A game's `new_game` and `trace_new_game`, both made from the function that lays out its table."""

from collections.abc import Callable
from inspect import signature
from typing import Any, ParamSpec, cast

from gowrules.kernel.agenda import settle
from gowrules.kernel.api import Transition, logged
from gowrules.kernel.game import A, E, Game, S, V
from gowrules.kernel.handlers import T
from gowrules.kernel.table import Log

Arguments = ParamSpec("Arguments")


def starters(
    game: Game[T, S, V, A, E], set_up: Callable[Arguments, T]
) -> tuple[Callable[Arguments, S], Callable[Arguments, Transition[S, E]]]:
    """`new_game` and `trace_new_game`, to be given those names in the module of `set_up`.

    Args:
        game: The rule set.
        set_up: Checks a caller's arguments, and gives the table before any task has run. Both
            functions take its parameters, and `new_game` takes its docstring.
    """

    def new_game(*args: Arguments.args, **kwargs: Arguments.kwargs) -> S:
        return settle(game, set_up(*args, **kwargs))

    def trace_new_game(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Transition[S, E]:
        """As `new_game`, and also gives the events of set-up, up to the first decision.

        Raises:
            SetupError: An argument is not valid.
        """
        table = set_up(*args, **kwargs)
        log = table.log = Log()
        return logged(settle(game, table), log)

    new_game.__doc__ = set_up.__doc__
    _present(new_game, set_up, game.state_class)
    _present(trace_new_game, set_up, cast(Any, Transition)[game.state_class, game.event])
    # Python's own error for a misspelt keyword then names a function that the caller knows.
    set_up.__qualname__ = new_game.__name__
    return new_game, trace_new_game


def _present(function: Any, set_up: Callable[..., object], returns: object) -> None:
    """Make a function look, to `inspect` and `pickle`, as if it were written beside `set_up`."""
    function.__module__, function.__qualname__ = set_up.__module__, function.__name__
    function.__annotations__ = {**set_up.__annotations__, "return": returns}
    function.__signature__ = signature(set_up).replace(return_annotation=returns)
