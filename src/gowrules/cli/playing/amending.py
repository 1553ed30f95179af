"""The commands that change a game's past: `amend` and `restart`."""

from collections.abc import Sequence
from typing import Any

from gowrules import Adjustment, Amendment, Form, History, OldEntry, decision, describe, view
from gowrules.cli.playing.fixing import adjustment_in
from gowrules.cli.playing.forms import BACK, Abandoned, fill_in
from gowrules.cli.playing.log import Step, question_of, seen_in, steps_of
from gowrules.cli.playing.menu import matching, menu_for, show_menu
from gowrules.cli.playing.prompt import Prompt, confirmed
from gowrules.cli.playing.sitting import Sitting
from gowrules.cli.storage import keep_a_copy
from gowrules.cli.terminal import Failure
from gowrules.kernel.api import table_of
from gowrules.kernel.history import replayed
from gowrules.kernel.reentry import old_entry
from gowrules.kernel.words import counted

_AMENDMENT = "amendment"
_ENTRIES_LISTED = 20
_DROPPED_LISTED = 5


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
    if amendment.dropped:
        terminal.warn(f"This drops {counted(len(amendment.dropped), 'entry', 'entries')}:")
        lines = {it.index: _line(sitting, steps[it.index]) for it in amendment.dropped}
        for it in amendment.dropped[:_DROPPED_LISTED]:
            terminal.say(f"{it.index + 1:>4} {lines[it.index]}{_why(sitting, steps, it)}")
        for it in amendment.dropped[_DROPPED_LISTED:]:
            terminal.say(f"{it.index + 1:>4} {lines[it.index]}", "dim")
        if not confirmed(terminal, "Amend it?"):
            raise Failure("Nothing was changed.")
        _keep_a_copy(sitting, "amendment")
    kept = len(steps) - index - 1 - len(amendment.dropped)
    _go_on(
        sitting, amendment, f"Amended, with {counted(kept, 'later entry', 'later entries')} kept."
    )


def _why(sitting: Sitting, steps: Sequence[Step], old: OldEntry) -> str:
    """A refusal is worded for whoever may answer, so it is left out where there are secrets."""
    has_secrets = any(sitting.has_secret(it, sitting.state) for it in sitting.state.players)
    is_private = has_secrets or _is_secret(sitting, steps[old.index])
    return "" if is_private or old.refusal is None else f" ({old.refusal.message})"


def _answer(sitting: Sitting, step: Step, typed: str) -> Any:
    """The right answer to the question that an entry answered."""
    terminal, players = sitting.terminal, _players(step)
    player = sitting.viewer if sitting.viewer in players else next(iter(players), None)
    asked = decision(step.before, player=player)
    assert asked is not None
    items = shown = menu_for(asked, view(step.before, player))
    while True:
        found = [it for it in items if str(it.number) == typed] or matching(items, typed)
        if len(found) == 1:
            break
        if typed and not found:
            terminal.warn(f"Nothing fits {typed!r}.")
        terminal.say(asked.prompt, "bold")
        show_menu(terminal, found or shown, sitting.screen.paint, whole=True)
        typed = terminal.ask(f"It should have been ({BACK} leaves it):")
        if typed.lower() == BACK:
            raise Abandoned
    answer = found[0].answer
    return fill_in(terminal, answer, step.before) if isinstance(answer, Form) else answer


def _resume(sitting: Sitting) -> None:
    last: Amendment[Any, Any] | None = sitting.notes.get(_AMENDMENT)
    if last is None or not last.dropped:
        raise Failure("No entry is waiting: none has been dropped since the game was opened.")
    amendment = last.resume(sitting.history)
    if not (back := len(last.dropped) - len(amendment.dropped)):
        raise Failure("None of the dropped entries fits yet.")
    _go_on(sitting, amendment, f"Entered again: {back}. Still dropped: {len(amendment.dropped)}.")


def _go_on(sitting: Sitting, amendment: Amendment[Any, Any], news: str) -> None:
    sitting.notes[_AMENDMENT] = amendment
    sitting.jump_to(amendment.history)
    rest = " Enter what is missing, then type `amend rest`." if amendment.dropped else ""
    sitting.terminal.say(f"{news}{rest}", "green")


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


def _keep_a_copy(sitting: Sitting, occasion: str) -> None:
    if sitting.save is not None:
        copy = keep_a_copy(sitting.history, sitting.save.path, occasion)
        sitting.terminal.say(f"The game as it was is kept in {copy}.")
