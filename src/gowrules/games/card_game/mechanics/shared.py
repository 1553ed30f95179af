"""Frozen records that are built once and shared: finding one is cheaper than building it."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

from gowrules.games.card_game import tasks

Record = TypeVar("Record")
Fields = ParamSpec("Fields")


def by_seat(task: Callable[[int], Record]) -> tuple[Record, ...]:
    """A task for each of the four seats."""
    return tuple(map(task, range(4)))


def remembered(record: Callable[Fields, Record]) -> Callable[Fields, Record]:
    """A record's constructor, which builds one for each set of values."""
    return cast(Callable[Fields, Record], lru_cache(maxsize=4096)(record))


def repeated(task: tasks.Task, times: int) -> tuple[tasks.Task, ...]:
    """One task, to be done a number of times."""
    return (task,) * times


CLOSE_EVENT = tasks.CloseEvent()
DRAW_CARD = by_seat(tasks.DrawCard)

discard_played_task = remembered(tasks.DiscardPlayed)
find_defeat_task = remembered(tasks.FindDefeat)
respond_task = remembered(tasks.Respond)
window_task = remembered(tasks.Window)
