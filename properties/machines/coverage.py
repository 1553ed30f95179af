"""Which of a game's tasks, and of the board game's effects, have really been carried out."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from gowrules.games.board_game.chapters import effects
from gowrules.kernel.game import Game
from gowrules.kernel.handlers import Automatic, Handler, Several
from gowrules.kernel.table import BaseTable
from properties.patching import with_parts


@contextmanager
def watching(game: Game) -> Iterator[set[type]]:
    """Gives a set to which each task and effect is added as it runs. A lapsed task is not."""
    seen: set[type] = set()

    def noting(function: Callable[..., object]) -> Callable[..., object]:
        def noted(table: object, subject: object, *others: object) -> object:
            seen.add(type(subject))
            return function(table, subject, *others)

        return noted

    def watched(handler: Handler[BaseTable]) -> Handler[BaseTable]:
        part = {Automatic: "run", Several: "open"}.get(type(handler), "answer")
        return with_parts(handler, **{part: noting(getattr(handler, part))})

    handlers = {task: watched(handler) for task, handler in game.handlers.items()}
    with (
        patch.dict(game.handlers, handlers),
        patch.object(effects.resolve, "__defaults__", (noting(effects.queue_meaning),)),
    ):
        yield seen


def coverage(wanted: Collection[Any], seen: Collection[Any]) -> dict[str, Any]:
    """How many of the wanted things were seen, and the names of the others."""
    missed = [getattr(it, "__name__", str(it)) for it in wanted if it not in seen]
    return {"visited": len(wanted) - len(missed), "of": len(wanted), "missed": sorted(missed)}
