"""Which of a game's tasks, and of the board game's effects, have really been carried out."""

from collections.abc import Callable, Collection, Iterator, MutableMapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from attrs import evolve

from gowrules.games.board_game.chapters.effects import MEANINGS
from gowrules.kernel.game import Game
from gowrules.kernel.handlers import Automatic, Several


@contextmanager
def watching(game: Game[Any]) -> Iterator[set[type]]:
    """Gives a set to which each task and effect is added as it runs. A lapsed task is not."""
    seen: set[type] = set()

    def noting(kind: type, function: Callable[..., Any]) -> Callable[..., Any]:
        def noted(*arguments: Any) -> Any:
            seen.add(kind)
            return function(*arguments)

        return noted

    def watched(handler: Any) -> Any:
        part = {Automatic: "run", Several: "open"}.get(type(handler), "answer")
        return evolve(handler, **{part: noting(handler.task, getattr(handler, part))})

    assert isinstance(game.handlers, MutableMapping) and isinstance(MEANINGS, MutableMapping)
    handlers = {task: watched(handler) for task, handler in game.handlers.items()}
    meanings = {effect: noting(effect, meaning) for effect, meaning in MEANINGS.items()}
    with patch.dict(game.handlers, handlers), patch.dict(MEANINGS, meanings):
        yield seen


def coverage(wanted: Collection[Any], seen: Collection[Any]) -> dict[str, Any]:
    """How many of the wanted things were seen, and the names of the others."""
    missed = [getattr(it, "__name__", str(it)) for it in wanted if it not in seen]
    return {"visited": len(wanted) - len(missed), "of": len(wanted), "missed": sorted(missed)}
