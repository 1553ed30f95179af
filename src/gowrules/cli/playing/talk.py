"""The conversation with the players: show the table, ask, and do what was typed."""

from collections.abc import Sequence
from typing import Any

from gowrules import Decision, Form, GowrulesError, describe
from gowrules.cli.playing.forms import Abandoned, fill_in
from gowrules.cli.playing.log import ending
from gowrules.cli.playing.menu import Item, matching, menu_for, show_menu
from gowrules.cli.playing.prompt import Leave, Prompt
from gowrules.cli.playing.requests import request_in, requests_for
from gowrules.cli.playing.sitting import Sitting
from gowrules.cli.terminal import INTERRUPTED, text
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.escaping import command_line


def converse(sitting: Sitting) -> int:
    """Play until the players leave, and give the exit status."""
    terminal = sitting.terminal
    terminal.say("Type an action's number, or words to find it. `help` lists the commands.", "dim")
    sitting.screen.introduce(terminal, sitting.view)
    status, first = 0, True
    try:
        while sitting.play_what_needs_nobody():
            _answer(_present(sitting, first))
            first = False
        sitting.tell_news()
        terminal.say(
            f"Stopped at the limit of {sitting.limit:,} actions in a row by a bot.", "bold"
        )
    except Leave:
        pass
    except EOFError:
        terminal.say()
    except KeyboardInterrupt:
        terminal.say()
        status = INTERRUPTED
    sitting.go_to(sitting.history)
    if sitting.save is not None and sitting.is_saved:
        resume = command_line("gowrules", "play", "--load", sitting.save.path, *sitting.flags)
        terminal.say(f"Saved. Resume with: {resume}")
    elif sitting.state.outcome is None:
        terminal.say("The game was left unfinished, and is not saved.")
    return status


def _present(sitting: Sitting, first: bool) -> Prompt:
    """Show the table, the news and the question."""
    terminal, asked = sitting.terminal, sitting.question()
    wiped = sitting.pass_keyboard(asked)
    seen = sitting.view
    # The steps of a compound action, and a run of draws, keep the table that is already there.
    if first or wiped or asked is None or not (asked.draft or asked.probabilities):
        terminal.say()
        sitting.screen.show(terminal, seen)
        terminal.say()
    if sitting.tell_news():
        terminal.say()
    if asked is None:
        terminal.say(ending(sitting.state.outcome), "bold")
        terminal.say("Press Enter to leave. `undo` and the other commands still work.", "dim")
        return Prompt(sitting, None, [])
    _put(sitting, asked, seen)
    prompt = Prompt(sitting, asked, menu_for(asked, seen))
    show_menu(terminal, prompt.items, sitting.screen.paint)
    return prompt


def _put(sitting: Sitting, asked: Decision[Any], seen: Any) -> None:
    if asked.draft:
        steps = "; ".join(describe(action, seen).rstrip(".") for action in asked.draft)
        sitting.terminal.say(f"So far: {steps}.", "dim")
    sitting.terminal.show(text(asked.prompt, "bold") + text(f" ({asked.rule})", "dim not bold"))


def _answer(prompt: Prompt) -> None:
    """Read lines until one of them changes the game, or whose turn it is to type."""
    sitting = prompt.sitting
    changes = sitting.changes
    prompt.default = _usual(prompt)
    while sitting.changes == changes:
        default = f"[{prompt.default.number}] " if prompt.default else ""
        who = sitting.viewer if prompt.asked and prompt.asked.players else ""
        line = sitting.terminal.ask(f"{f'{who} ' if who else ''}{default}>")
        try:
            _obey(prompt, line)
        except Abandoned:
            show_menu(sitting.terminal, prompt.items, sitting.screen.paint)
        except GowrulesError as error:
            sitting.terminal.warn(str(error))


def _usual(prompt: Prompt) -> Item | None:
    """What Enter takes until a search or a hint says otherwise: a lone answer, or the suggested."""
    if len(prompt.items) == 1:
        return prompt.items[0]
    suggested = prompt.asked and prompt.asked.suggested
    return next((item for item in prompt.items if item.answer == suggested), None)


def _obey(prompt: Prompt, line: str) -> None:
    if request := request_in(line, prompt.sitting.state):
        request(prompt)
    elif prompt.asked is None:
        if not line:
            raise Leave
        prompt.sitting.terminal.warn("The game is over. Press Enter to leave, or type `help`.")
    elif item := _picked(prompt, line):
        sitting, answer = prompt.sitting, item.answer
        sitting.play(
            fill_in(sitting.terminal, answer, sitting.state) if isinstance(answer, Form) else answer
        )


def _picked(prompt: Prompt, line: str) -> Item | None:
    """The item that a line picks. If it picks none, say what to do next."""
    terminal, items = prompt.sitting.terminal, prompt.items
    if not line and prompt.default:
        return prompt.default
    prompt.default = _usual(prompt)
    if not line or line.isdecimal():
        item = next((it for it in items if line and f"{it.number:0>{len(line)}}" == line), None)
        if item is None:
            terminal.warn(f"Type {_numbers(items)}, or `help`.")
        return item
    found = matching(items, line)
    if not found:
        near = did_you_mean(line.split()[0], requests_for(prompt.sitting.state))
        terminal.warn(f"No action matches {line[:60]!r}.{near} Type {_numbers(items)}, or `help`.")
    elif len(found) == 1 and prompt.asked and prompt.asked.probabilities:
        return found[0]
    else:
        show_menu(terminal, found, prompt.sitting.screen.paint, whole=True)
        prompt.default = found[0] if len(found) == 1 else None
    return None


def _numbers(items: Sequence[Item]) -> str:
    numbers = [item.number for item in items]
    return (
        str(numbers[0]) if len(numbers) == 1 else f"a number from {min(numbers)} to {max(numbers)}"
    )
