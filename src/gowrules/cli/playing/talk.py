"""The conversation with the players: show the table, ask, and do what was typed."""

from typing import Any

from gowrules import Decision, Form, GowrulesError, Plan, describe
from gowrules.cli.playing.amending import left_waiting
from gowrules.cli.playing.cards import why_not_drawn
from gowrules.cli.playing.forms import Abandoned, fill_in
from gowrules.cli.playing.gestures import Unmatched, explain, look_for, propose
from gowrules.cli.playing.log import ending
from gowrules.cli.playing.menu import Item, matching, menu_for, pin, show_menu
from gowrules.cli.playing.prompt import Leave, Prompt, confirmed
from gowrules.cli.playing.requests import request_in, requests_for
from gowrules.cli.playing.sitting import Sitting
from gowrules.cli.terminal import INTERRUPTED, Failure, text
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.escaping import command_line


def converse(sitting: Sitting) -> int:
    """Play until the players leave, and give the exit status."""
    terminal = sitting.terminal
    words = "a whole gesture in a few words" if sitting.by_gesture else "words to find it"
    terminal.say(f"Type an action's number, or {words}. `help` lists the commands.", "dim")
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
    if waiting := left_waiting(sitting):
        terminal.warn(waiting)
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
    pinned = sitting.screen.pinned(asked.kind) if sitting.by_gesture else ()
    prompt = Prompt(sitting, asked, pin(menu_for(asked, seen), pinned))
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
    prompt.reset()
    while sitting.changes == changes:
        line = sitting.terminal.ask(_cue(prompt))
        try:
            _obey(prompt, line)
        except Abandoned:
            show_menu(sitting.terminal, prompt.items, sitting.screen.paint)
        except Unmatched as error:
            near = did_you_mean(line.split()[0], requests_for(sitting.state))
            sitting.terminal.warn(f"{error}{near} {prompt.guidance()}")
        except GowrulesError as error:
            sitting.terminal.warn(str(error))


def _cue(prompt: Prompt) -> str:
    """Who is to type, and what Enter takes."""
    item = prompt.default
    default = item and f"[{'Enter' if isinstance(item.answer, Plan) else item.number}]"
    return " ".join(filter(None, (prompt.player, default, ">")))


def _obey(prompt: Prompt, line: str) -> None:
    if request := request_in(line, prompt.sitting.state):
        request(prompt)
    elif prompt.asked is None:
        if not line:
            raise Leave
        prompt.sitting.terminal.warn("The game is over. Press Enter to leave, or type `help`.")
    elif item := _picked(prompt, line):
        sitting, answer = prompt.sitting, item.answer
        if isinstance(answer, Form):
            answer = fill_in(sitting.terminal, answer, sitting.state)
        for action in answer.actions if isinstance(answer, Plan) else (answer,):
            question = sitting.by_gesture and sitting.screen.asks_first(action, sitting.view)
            if question and not confirmed(sitting.terminal, question):
                raise Failure("Nothing was changed.")
        sitting.play(answer)


def _picked(prompt: Prompt, line: str) -> Item | None:
    """The item that a line picks. If it picks none, say what to do next."""
    sitting = prompt.sitting
    if not line and prompt.default:
        return prompt.default
    prompt.reset()
    if not line or line.isdecimal():
        item = prompt.numbered(line)
        if not isinstance(item.answer, Plan):
            return item
        propose(prompt, item)
        return None
    if prompt.asked and (why := why_not_drawn(sitting.state, prompt.asked, prompt.items, line)):
        raise Failure(why)
    items = matching(prompt.items, line)
    if prompt.player and (sitting.by_gesture or (sitting.by_gesture is None and not items)):
        meant, sitting.by_gesture = look_for(prompt, line), True
        if meant:
            propose(prompt, meant)
        return None
    if not items:
        explain(prompt, line)
    if len(items) == 1 and not prompt.player:
        return items[0]
    show_menu(sitting.terminal, items, sitting.screen.paint, whole=True)
    prompt.default = items[0] if len(items) == 1 else None
    return None
