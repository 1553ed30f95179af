"""Showing that one pass of a loop in the kernel stands for any number of passes."""

import dis
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

import attrs

from properties.step.paths import Unknown

_COLLECTING = {dis.opmap[name] for name in ("LIST_APPEND", "SET_ADD", "MAP_ADD")}


def kernel_frame() -> FrameType:
    """The innermost call of the kernel's code."""
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if frame.f_globals["__name__"].startswith("gowrules."):
            return frame
        frame = frame.f_back
    raise Unknown("a loop over an unknown runs outside the kernel")


def require_a_plain_loop() -> None:
    """For `__iter__`: the caller is a `for`, with no `enumerate` or list to hold hidden state."""
    frame = kernel_frame()
    operations = frame.f_code.co_code
    if operations[frame.f_lasti] != dis.opmap["GET_ITER"] or _COLLECTING & {*operations[::2]}:
        raise Unknown(f"{frame.f_code.co_name} collects or counts the items of an unknown")


@contextmanager
def passing_over(item: object) -> Iterator[None]:
    """Around one pass of a search: if the search goes on, the pass must have left no trace.

    It may bind the loop's variable. It may not change another local or a field of one, call a
    built-in such as `append`, or yield. Any number of such passes then do what this one did.
    """
    frame = kernel_frame()
    before, traces, profiler = _held(frame), [], sys.getprofile()

    def watch(where: FrameType, event: str, _: object) -> None:
        if where is frame and event in ("c_call", "return"):
            traces.append(event)

    sys.setprofile(watch)
    try:
        yield
    finally:
        if sys.getprofile() is watch:
            sys.setprofile(profiler)
    changed = [held for name, held in _held(frame).items() if not _same(held, before.get(name, []))]
    if traces or len(changed) != 1 or changed[0][0] is not item:
        raise Unknown(f"{frame.f_code.co_name} carries something from one item to the next")


def _held(frame: FrameType) -> dict[str, list[object]]:
    """Each local, followed by its fields if it is a record or a table."""
    return {
        name: [value, *(getattr(value, field.name) for field in _fields(type(value)))]
        for name, value in frame.f_locals.items()
    }


def _fields(cls: type) -> "tuple[attrs.Attribute[object], ...]":
    return attrs.fields(cls) if attrs.has(cls) else ()


def _same(these: list[object], those: list[object]) -> bool:
    return [*map(id, these)] == [*map(id, those)]
