"""`gowrules replay`: a saved game, one action at a time, with every invariant checked."""

import argparse
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gowrules import (
    Adjustment,
    IllegalAction,
    describe,
    legal_actions,
    view,
    violations,
)
from gowrules.cli.playing.log import Step, ending, question_of, steps_of
from gowrules.cli.screens import screen_for
from gowrules.cli.storage import AnyHistory, path_of, read_game
from gowrules.cli.terminal import FAILED, Terminal
from gowrules.kernel.api import game_of
from gowrules.kernel.arguments import known
from gowrules.kernel.history import replayed
from gowrules.kernel.words import counted

_KEYS = "Enter steps on. Or type back, end, look, quit, or the number of an action."


class _Frame(NamedTuple):
    """One action: what to print of it, what is wrong with it, and the state that it leaves."""

    heading: str
    lines: list[str]
    faults: list[str]
    state: Any


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("file", metavar="FILE", help="a saved game")
    parser.add_argument("--all", action="store_true", help="print every action without pausing")
    parser.add_argument("--player", metavar="ID", help="show only what this player could see")


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Show the game, and fail if an action breaks an invariant or crashes."""
    history = read_game(path_of(arguments.file))
    player, played = arguments.player, len(history.entries)
    if player is not None:
        known("player", player, history.state.players)
    frames = list(_frames(history, player))
    undone = f", and {len(frames) - played} undone" if history.can_redo else ""
    fixes = played - len(history.actions)
    made = counted(played - fixes, "action") + f" and {counted(fixes, 'fix', 'fixes')}" * bool(
        fixes
    )
    terminal.say(f"{game_of(history.start).title}: {made}{undone}", "bold")
    if terminal.interactive and not arguments.all:
        _browse(terminal, history.start, frames, player)
    else:
        for frame in frames:
            _show(terminal, frame)
        _look(terminal, history.state, player)
    if history.state.outcome is not None:
        terminal.say(ending(history.state.outcome), "bold")
    for number, frame in enumerate(frames, start=1):
        if frame.faults:
            terminal.complain(f"The first fault is at action {number}. {' '.join(frame.faults)}")
            return FAILED
    terminal.say("No action breaks an invariant.", "green")
    return 0


def _frames(history: AnyHistory, player: str | None) -> Iterator[_Frame]:
    """The actions played, then those undone. A history that leads to a crash has it undone."""
    number = 0
    for number, step in enumerate(steps_of(history), start=1):
        yield _frame(f"{number}.", step, player)
    state = history.state
    for later, action in enumerate(history.undone_entries, start=number + 1):
        label = f"{later}. (undone)"
        try:
            step = Step(state, action, replayed(state, [action]).transitions[0])
        except IllegalAction as error:
            yield _Frame(f"{label} {action!r}", [], [f"It is not legal: {error}"], state)
            return
        except Exception as error:
            fault = f"This undone action crashes the rules: {_named(error)}"
            yield _Frame(f"{label} {action!r}", [], [fault], state)
            return
        yield _frame(label, step, player)
        state = step.transition.state


def _frame(label: str, step: Step, player: str | None) -> _Frame:
    before, action, transition = step
    after, faults = transition.state, list[str]()
    heading, lines = f"{label} {action!r}" if player is None else label, list[str]()
    # A fix is no step of play, so only what holds of every state is asked of it.
    is_fix = isinstance(action, Adjustment)
    # The file may be the record of a bug, so that anything here may raise anything.
    try:
        broken = violations(after, None if is_fix else before)
        faults += (f"It breaks {it.rule}: {it.message}" for it in broken)
        seen = transition.events if player is None else transition.events_for(_in(after, player))
        lines += (describe(event, after) for event in seen)
        if is_fix:
            heading = f"{label} A fix."
        elif player is None or (
            _in(before, player) and action in legal_actions(before, player=player)
        ):
            heading = f"{label} {question_of(before, action)}{describe(action, before)}"
    except Exception as error:
        faults.append(f"The state that it leaves crashes the rules: {_named(error)}")
    return _Frame(heading, lines, faults, after)


def _in(state: Any, player: str | None) -> str | None:
    """The player, or a spectator for as long as they have not joined."""
    return player if player in state.players else None


def _named(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"


def _show(terminal: Terminal, frame: _Frame) -> None:
    terminal.say(frame.heading, "bold")
    for line in frame.lines:
        terminal.say(f"  {line}")
    for fault in frame.faults:
        terminal.say(f"  {fault}", "bold red")


def _look(terminal: Terminal, state: Any, player: str | None) -> None:
    try:
        screen_for(state).show(terminal, view(state, _in(state, player)))
    except Exception as error:
        terminal.warn(f"This position cannot be shown: {_named(error)}")


def _browse(terminal: Terminal, start: Any, frames: Sequence[_Frame], player: str | None) -> None:
    _look(terminal, start, player)
    terminal.say(_KEYS, "dim")
    at = 0
    while True:
        try:
            line = terminal.ask(f"{at}/{len(frames)} >").lower()
        except EOFError:
            terminal.say()
            return
        if line in ("q", "quit") or (not line and at == len(frames)):
            return
        moves = {"": at + 1, "b": at - 1, "back": at - 1, "e": len(frames), "end": len(frames)}
        to = int(line) if line.isdecimal() and len(line) < 9 else moves.get(line)
        if to is not None:
            at = min(max(to, 0), len(frames))
        elif line not in ("l", "look"):
            terminal.warn(_KEYS)
            continue
        if line:
            _look(terminal, frames[at - 1].state if at else start, player)
        if at:
            _show(terminal, frames[at - 1])
