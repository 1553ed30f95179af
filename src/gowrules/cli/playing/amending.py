"""The commands that change a game's past: `amend` and `restart`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from gowrules import Adjustment, Amendment, Form, History, OldEntry, decision, describe, view
from gowrules.cli.playing.cards import why_not_drawn
from gowrules.cli.playing.fixing import adjustment_in
from gowrules.cli.playing.forms import BACK, Abandoned, fill_in
from gowrules.cli.playing.log import Step, question_of, seen_in, steps_of
from gowrules.cli.playing.menu import matching, menu_for, show_menu
from gowrules.cli.playing.prompt import WAITING, Prompt, confirmed
from gowrules.cli.playing.sitting import Sitting
from gowrules.cli.storage import keep_a_copy
from gowrules.cli.terminal import Failure
from gowrules.kernel.api import table_of
from gowrules.kernel.history import replayed
from gowrules.kernel.reentry import first_in_the_way, is_asked, is_in_turn, old_entry
from gowrules.kernel.words import counted

_AMENDMENT = "amendment"
_ENTRIES_LISTED = 20
_DROPPED_LISTED = 5


class _Work(NamedTuple):
    """The last amendment, the old steps by index and entry, and the file that holds them."""

    amendment: Amendment[Any, Any]
    steps: dict[tuple[int, object], Step]
    copy: Path | None


def amend(prompt: Prompt, rest: str) -> None:
    """List the entries, replace one, or try again those that the last amendment dropped."""
    sitting = prompt.sitting
    steps, (word, answer, *_) = list(steps_of(sitting.history)), [*rest.split(maxsplit=1), "", ""]
    if not steps:
        raise Failure("Nothing has been entered yet.")
    if rest.lower() in ("", "all"):
        for number, step in list(enumerate(steps, start=1))[0 if rest else -_ENTRIES_LISTED :]:
            sitting.terminal.say(f"{number:>4} {_line(sitting, step)}")
        sitting.terminal.say("Type `amend` and a number. `amend all` lists every entry.", "dim")
    elif rest.lower() == "rest":
        _resume(sitting)
    elif word.isdecimal() and len(word) < 9 and 1 <= int(word) <= len(steps):
        _replace(sitting, steps, int(word) - 1, answer)
    else:
        raise Failure(f"Type `amend`, `amend all`, `amend rest`, or `amend` and 1 to {len(steps)}.")


def _players(step: Step) -> tuple[str, ...]:
    return old_entry(table_of(step.before), 0, step.action).players


def _is_secret(sitting: Sitting, step: Step) -> bool:
    """Whether an entry, or what else could have been entered, may tell the viewer a secret."""
    if isinstance(step.action, Adjustment) or sitting.viewer in (players := _players(step)):
        return False
    if not players:
        return seen_in(step.transition, sitting.viewer) != step.transition.events
    states = (step.before, step.transition.state)
    return any(sitting.has_secret(player, state) for player in players for state in states)


def _line(sitting: Sitting, step: Step) -> str:
    if _is_secret(sitting, step):
        return f"(Only {' or '.join(_players(step)) or 'another player'} may see this.)"
    asked = question_of(step.before, step.action)
    who = [] if asked or len(step.before.players) < 2 else _players(step)
    return f"{asked}{f'{who[0]}: ' if len(who) == 1 else ''}{describe(step.action, step.before)}"


def _replace(sitting: Sitting, steps: Sequence[Step], index: int, typed: str) -> None:
    terminal, step = sitting.terminal, steps[index]
    if _is_secret(sitting, step):
        raise Failure(
            "That entry is another player's secret. They can amend it when they are asked."
        )
    terminal.say(f"Entry {index + 1} was: {_line(sitting, step)}")
    if isinstance(step.action, Adjustment):
        right = adjustment_in(terminal, typed or terminal.ask("fix"), step.before)
    else:
        right = _answer(sitting, step, typed)
    amendment = sitting.history.amend(index, right)
    work = _Work(amendment, _by_entry(steps), None)
    if lost := _still_waiting(sitting):
        terminal.warn(f"{lost} Another amendment gives them up.")
    if amendment.dropped:
        terminal.warn(f"This drops {_entries(len(amendment.dropped))}:")
        _list_dropped(sitting, work, amendment.dropped)
    if (lost or amendment.dropped) and not confirmed(terminal, "Amend it?"):
        raise Failure("Nothing was changed.")
    if amendment.dropped or amendment.swapped:
        work = work._replace(copy=_keep_a_copy(sitting, "amendment"))
    kept = len(steps) - index - 1 - len(amendment.dropped)
    _go_on(sitting, work, f"Amended, with {counted(kept, 'later entry', 'later entries')} kept.")


def _entries(count: int) -> str:
    return counted(count, "entry", "entries")


def _by_entry(steps: Iterable[Step]) -> dict[tuple[int, object], Step]:
    return {(index, step.action): step for index, step in enumerate(steps)}


def _list_dropped(sitting: Sitting, work: _Work, dropped: Sequence[OldEntry]) -> None:
    """A refusal is worded for whoever may answer, so it is left out where there are secrets."""
    has_secrets = any(sitting.has_secret(it, sitting.state) for it in sitting.state.players)
    for at, old in enumerate(dropped):
        step = work.steps[old.index, old.entry]
        line = f"{old.index + 1:>4} {_line(sitting, step)}"
        if at >= _DROPPED_LISTED or old.refusal is None or old.refusal.code == "held_up":
            sitting.terminal.say(line, "dim")
        elif has_secrets or _is_secret(sitting, step):
            sitting.terminal.say(line)
        else:
            sitting.terminal.say(f"{line} ({old.refusal.message})")


def _answer(sitting: Sitting, step: Step, typed: str) -> Any:
    """The right answer to the question that an entry answered."""
    terminal, players = sitting.terminal, _players(step)
    player = sitting.viewer if sitting.viewer in players else next(iter(players), None)
    asked = decision(step.before, player=player)
    assert asked is not None
    items = shown = menu_for(asked, view(step.before, player))
    while True:
        why = why_not_drawn(step.before, asked, items, typed)
        numbered = [it for it in items if str(it.number) == typed]
        found = [] if why else numbered or matching(items, typed)
        if len(found) == 1:
            break
        if typed and not found:
            terminal.warn(why or f"Nothing fits {typed!r}.")
        terminal.say(asked.prompt, "bold")
        show_menu(terminal, found or shown, sitting.screen.paint, whole=True)
        typed = terminal.ask(f"It should have been ({BACK} leaves it):")
        if typed.lower() == BACK:
            raise Abandoned
    answer = found[0].answer
    return fill_in(terminal, answer, step.before) if isinstance(answer, Form) else answer


def _resume(sitting: Sitting) -> None:
    work: _Work | None = sitting.notes.get(_AMENDMENT)
    if work is None or not work.amendment.waiting:
        raise Failure("No entry is waiting.")
    last, history = work.amendment, sitting.history
    work = work._replace(steps=_by_entry(steps_of(last.history)) | work.steps)
    amendment = last.resume(history)
    while amendment.waiting and amendment.history.entries == history.entries:
        if not is_in_turn(table := table_of(history.state)):
            raise Failure("None of the dropped entries fits yet.")
        if is_asked(table, _next(amendment)):
            break
        sitting.terminal.warn("The next entry answered a question that is not asked now:")
        _list_dropped(sitting, work, [_next(amendment)])
        if not confirmed(sitting.terminal, "Leave it out, and go on with those after it?"):
            break
        amendment = amendment.resume(history, skip=True)
    if passed := amendment.dropped[: len(amendment.dropped) - len(amendment.waiting)]:
        sitting.terminal.warn("Left out, as the game has gone past:")
        _list_dropped(sitting, work, passed)
    back = len(amendment.history.entries) - len(history.entries)
    _go_on(sitting, work._replace(amendment=amendment), f"Entered again: {back}.")


def _next(amendment: Amendment[Any, Any]) -> OldEntry:
    return amendment.waiting[first_in_the_way(table_of(amendment.history.state), amendment.waiting)]


def _go_on(sitting: Sitting, work: _Work, news: str) -> None:
    terminal, amendment = sitting.terminal, work.amendment
    sitting.notes[_AMENDMENT] = work
    sitting.jump_to(amendment.history)
    terminal.say(news, "green")
    if amendment.swapped:
        terminal.say("The two cards have changed places in:")
        steps = list(steps_of(amendment.history))
        for index in amendment.swapped:
            terminal.say(f"{index + 1:>4} {_line(sitting, steps[index])}")
    if amendment.waiting:
        terminal.say(f"Waiting: {_entries(len(amendment.waiting))}. The next is:")
        _list_dropped(sitting, work, [_next(amendment)])
        terminal.say("Answer what is asked now, then type `amend rest`.", "green")


def left_waiting(sitting: Sitting) -> str:
    """A warning of the entries that leaving would lose, if there are any."""
    return " ".join(filter(None, (_still_waiting(sitting), sitting.notes.get(WAITING))))


def _still_waiting(sitting: Sitting) -> str:
    """A warning, if `amend rest` has entries to make that have not been typed again."""
    work: _Work | None = sitting.notes.get(_AMENDMENT)
    if work is None or not work.amendment.waiting:
        return ""
    rest = work.amendment.resume(sitting.history)
    count = len(rest.history.entries) - len(sitting.history.entries) + len(rest.waiting)
    copy = f" {work.copy} has them: load it, and amend it again." if work.copy else ""
    told = f"Waiting for `amend rest`, and not in the save: {_entries(count)}.{copy}"
    return told if count else ""


def restart(prompt: Prompt, _: str) -> None:
    """Go back to where the game's record begins, with all of it undone."""
    sitting = prompt.sitting
    history: History[Any, Any] = sitting.history
    if not history.entries:
        raise Failure("Nothing has been entered yet.")
    if not confirmed(sitting.terminal, "Go back to the start of this game?"):
        raise Failure("Nothing was changed.")
    _keep_a_copy(sitting, "restart")
    sitting.notes.clear()
    sitting.jump_to(replayed(history.start, (), history.entries + history.undone_entries))
    chance = "" if history.start.manual_chance else " The seed is the same."
    sitting.terminal.say(f"Restarted.{chance}", "green")


def _keep_a_copy(sitting: Sitting, occasion: str) -> Path | None:
    if sitting.save is None:
        return None
    copy = keep_a_copy(sitting.history, sitting.save.path, occasion)
    sitting.terminal.say(f"The game as it was is kept in {copy}.")
    return copy
