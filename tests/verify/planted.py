"""Faults to plant in the board game for the length of a `with` block."""

from contextlib import contextmanager
from unittest.mock import patch

from gowrules.games.board_game import Pass, tasks
from gowrules.games.board_game.rules import GAME
from properties.patching import with_parts


def handler_with(task, **changes):
    return patch.dict(GAME.handlers, {task: with_parts(GAME.handlers[task], **changes)})


def after(task, more):
    """An automatic task does something more."""
    run = GAME.handlers[task].run

    def both(table, it):
        run(table, it)
        more(table)

    return handler_with(task, run=both)


@contextmanager
def game_with(name, value):
    real = getattr(GAME, name)
    object.__setattr__(GAME, name, value)
    try:
        yield
    finally:
        object.__setattr__(GAME, name, real)


def menace_falls():
    """Each Enemy Phase lowers Menace."""
    return after(tasks.BeginEnemyPhase, lambda table: setattr(table, "menace", table.menace - 5))


def crash_on_passing():
    answer = GAME.handlers[tasks.Turn].answer
    return handler_with(
        tasks.Turn,
        answer=lambda table, task, it: 1 / 0 if it == Pass() else answer(table, task, it),
    )
