"""What the code of a step can write and remember, read from its bytecode."""

import dis
import inspect
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType, NoneType
from typing import TypeVar

from gowrules.kernel import api
from gowrules.kernel.handlers import Chance, Choice, Several
from gowrules.kernel.table import BaseTable
from properties.step.paths import choose, require

# `revealed` and `surprised` are the log's, and setting `__class__` is the freeze.
_WRITTEN = {"agenda", "queued", "offered", "log", "rng", "revealed", "surprised", "__class__"}
_REFLECTION = {"setattr", "delattr", "__setattr__", "__dict__", "globals", "locals", "exec"}
_FIXED = (NoneType, int, str, range, ModuleType, TypeVar)


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _globals_of(function: FunctionType) -> dict[str, object]:
    names = (it.argval for it in _instructions(function.__code__) if it.opname == "LOAD_GLOBAL")
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def _functions_of_a_step() -> dict[str, FunctionType]:
    """The ways in, the methods that the kernel calls, and every kernel function that those name."""
    found: dict[str, FunctionType] = {}
    due: list[object] = [api.step, api.trace, api.reseed, Several.run, Choice.run, Choice.accept]
    due += [Chance.run, Chance.accept, Chance.options]
    due += [BaseTable.queue, BaseTable.tell, BaseTable.reveal]
    while due:
        function = inspect.unwrap(it) if callable(it := due.pop()) else it
        if isinstance(function, FunctionType) and function.__module__.startswith("gowrules."):
            name = f"{function.__module__}.{function.__qualname__}"
            if name not in found:
                found[name] = function
                due += _globals_of(function).values()
    return found


def writes_and_memory() -> None:
    """No function of a step sets a game's field, or keeps anything from one call to the next."""
    functions = _functions_of_a_step()
    function = functions[choose("the function", tuple(functions))]
    for it in _instructions(function.__code__):
        if it.opname in ("STORE_ATTR", "DELETE_ATTR"):
            require(it.argval in _WRITTEN, f"it writes `{it.argval}`")
        require(it.opname not in ("STORE_GLOBAL", "STORE_SUBSCR"), "it writes a global or an item")
        if it.opcode in dis.hasname:
            require(it.argval not in _REFLECTION, f"it uses `{it.argval}`")
    require(function.__closure__ is None, "it has a closure")
    defaults = (*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values())
    for value in (*_globals_of(function).values(), *defaults):
        require(callable(value) or isinstance(value, _FIXED), f"it can remember in {value!r}")


def is_straight(function: object) -> bool:
    """Whether a function has no branch, so that one run on opaque values shows all that it does."""
    assert isinstance(function, FunctionType)
    jumps = {*dis.hasjrel, *dis.hasjabs}
    return not any(it.opcode in jumps for it in _instructions(function.__code__))
