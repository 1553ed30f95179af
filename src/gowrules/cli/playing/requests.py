"""The commands that every game has."""

from collections.abc import Callable
from typing import Any

from rich.table import Table

from gowrules import legal_actions, rule_text, to_svg
from gowrules.bots import BOTS, hint
from gowrules.cli.playing.amending import amend, left_waiting, restart
from gowrules.cli.playing.cards import look_up
from gowrules.cli.playing.fixing import fix
from gowrules.cli.playing.forms import pick_one
from gowrules.cli.playing.gestures import look_at, look_for, propose
from gowrules.cli.playing.log import seen_in, show_events
from gowrules.cli.playing.menu import Item, menu_of, show_menu
from gowrules.cli.playing.prompt import Leave, Prompt, Request, confirmed, output_path
from gowrules.cli.storage import SaveFile, path_of, write_file
from gowrules.cli.terminal import Failure, text
from gowrules.kernel.api import game_of
from gowrules.kernel.arguments import known
from gowrules.kernel.questions import waiting_for
from gowrules.kits import terminal_of

_SHORT = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "u": "undo", "l": "look"}
_STEPS_IN_A_LOG = 20


def requests_for(state: Any) -> dict[str, Request]:
    """The commands of a state's game, by name."""
    own = terminal_of(game_of(state).name)
    return {**_REQUESTS, **(own.requests if own else {})}


def request_in(line: str, state: Any) -> Callable[[Prompt], None] | None:
    """What a line asks for, if it is a command."""
    word, rest, *_ = *line.split(maxsplit=1), "", ""
    request = (_LACKING | requests_for(state)).get(_SHORT.get(line.lower(), word.lower()))
    if request is None or (rest and not request.takes):
        return None
    return lambda prompt: request.run(prompt, rest.strip())


def _help(prompt: Prompt, _: str) -> None:
    rows = Table.grid(padding=(0, 2))
    rows.add_column(style="cyan", no_wrap=True)
    rows.add_row("NUMBER", "take that action; Enter takes the one in [brackets]")
    found = "a whole gesture" if prompt.sitting.by_gesture else "actions"
    rows.add_row("WORDS", f"find {found}; begin with / if the first word is a command")
    for name, request in requests_for(prompt.sitting.state).items():
        rows.add_row(text(f"{name} {request.takes}"), text(request.purpose))
    prompt.sitting.terminal.show(rows)


def _look(prompt: Prompt, _: str) -> None:
    sitting = prompt.sitting
    sitting.screen.show(sitting.terminal, sitting.view)
    if prompt.asked is not None:
        sitting.terminal.say(prompt.asked.prompt, "bold")
        show_menu(sitting.terminal, prompt.items, sitting.screen.paint)


def _list(prompt: Prompt, _: str) -> None:
    """The menu in full, then what else this player or chance may do, and examples of forms."""
    sitting, state = prompt.sitting, prompt.sitting.state
    if prompt.asked is None:
        raise Failure("The game is over, so there is no action to take.")
    listed = {item.answer for item in prompt.items}
    mine = legal_actions(state, player=sitting.viewer) if sitting.viewer in state.players else ()
    anyones = {action for one in state.players for action in legal_actions(state, player=one)}
    chances = [action for action in legal_actions(state) if action not in anyones]
    more = menu_of((a for a in (*mine, *chances) if a not in listed), sitting.view)
    last, prompt.found = prompt.next_number - 1, []
    prompt.items += [item._replace(number=last + item.number) for item in more]
    show_menu(sitting.terminal, prompt.items, sitting.screen.paint, whole=True)


def _log(prompt: Prompt, rest: str) -> None:
    sitting = prompt.sitting
    if rest and rest != "all" and not (rest.isdecimal() and len(rest) < 9 and int(rest)):
        raise Failure("Type `log`, `log all`, or `log` and a number of actions.")
    steps = (sitting.opening, *sitting.history.transitions)
    recent = steps if rest == "all" else steps[-int(rest or _STEPS_IN_A_LOG) :]
    if not any(step.events for step in recent):
        sitting.terminal.say("Nothing has happened yet.")
    for step in recent:
        show_events(sitting.terminal, seen_in(step, sitting.viewer), step.state, in_full=True)


def _preview(prompt: Prompt, rest: str) -> None:
    if prompt.player is None:
        raise Failure("There is no choice to make, so there is nothing to preview.")
    # Enter must not play something other than what was last shown.
    prompt.default = None
    if item := prompt.numbered(rest) if rest.isdecimal() else look_for(prompt, rest):
        look_at(prompt, item)


def _rule(prompt: Prompt, rest: str) -> None:
    rule = rest.upper() or (prompt.asked or prompt.sitting.state.outcome).rule
    prompt.sitting.terminal.say(f"{rule}: {rule_text(rule)}")


def _hint(prompt: Prompt, rest: str) -> None:
    sitting = prompt.sitting
    if prompt.player is None:
        raise Failure("There is no choice to make, so there is no hint.")
    name = known("bot", rest.lower(), BOTS) if rest else list(BOTS)[-1]
    bot = BOTS[name](len(sitting.history.actions))
    if sitting.by_gesture:
        plan = hint(bot, sitting.state, player=prompt.player)
        sitting.terminal.say(f"The {name} bot would play this.", "green")
        propose(prompt, Item(0, plan.label, "", plan))
        return
    action = bot(sitting.state, player=prompt.player)
    item = next((item for item in prompt.items if item.answer == action), None)
    if item is None:
        item = menu_of([action], sitting.view)[0]._replace(number=prompt.next_number)
        prompt.items.append(item)
    prompt.default = item
    sitting.terminal.say(f"The {name} bot would take {item.number}: {item.label}.", "green")


def _undo(prompt: Prompt, rest: str) -> None:
    if rest.lower() not in ("", "force"):
        raise Failure("Type `undo` or `undo force`.")
    prompt.sitting.undo(force=bool(rest))
    prompt.sitting.terminal.say("Undone.", "green")


def _as(prompt: Prompt, rest: str) -> None:
    sitting = prompt.sitting
    waiting = [one for one in waiting_for(sitting.state) if sitting.seat in (None, one)]
    if not waiting:
        raise Failure("No player has anything to decide now.")
    sitting.turn_to(pick_one(sitting.terminal, "player", waiting, rest))


def _save(prompt: Prompt, rest: str) -> None:
    sitting = prompt.sitting
    save = sitting.save
    if save is None or (rest and not save.is_at(path_of(rest))):
        save = SaveFile(output_path(sitting, rest or sitting.terminal.ask("File:")))
    save.keep(sitting.history)
    sitting.save = save
    sitting.terminal.say(f"Saved to {save.path}, as every action will be from now on.", "green")


def _picture(prompt: Prompt, rest: str) -> None:
    sitting = prompt.sitting
    path = output_path(sitting, rest or sitting.terminal.ask("File:"))
    write_file(path, to_svg(sitting.view))
    sitting.terminal.say(f"Wrote {path}.", "green")


def _quit(prompt: Prompt, _: str) -> None:
    sitting = prompt.sitting
    if sitting.terminal.interactive and (waiting := left_waiting(sitting)):
        sitting.terminal.warn(waiting)
        if not confirmed(sitting.terminal, "Leave anyway?"):
            return
    at_stake = sitting.history.entries and sitting.state.outcome is None and not sitting.is_saved
    if at_stake and sitting.terminal.interactive:
        typed = sitting.terminal.ask("Type a file name to save the game, or Enter to abandon it:")
        if typed:
            _save(prompt, typed)
    raise Leave


def _no_forecast(prompt: Prompt, _: str) -> None:
    raise Failure(f"{game_of(prompt.sitting.state).title} has no forecast.")


# What is answered, though not listed, in a game that has no such command.
_LACKING = {"forecast": Request("", "", _no_forecast)}
_REQUESTS = {
    "look": Request("", "show the table and the question again", _look),
    "list": Request("", "list every action, however many", _list),
    "preview": Request("[N|WORDS]", "see what would follow, and play nothing", _preview),
    "rule": Request("[ID]", "read a rule; by default, the one that asks this question", _rule),
    "card": Request("WORDS", "read the cards with that name or text", look_up),
    "log": Request("[N|all]", "show all that the last actions caused", _log),
    "hint": Request("[BOT]", "ask a bot what it would do", _hint),
    "undo": Request("[force]", "take back your last move; force takes back a draw", _undo),
    "redo": Request("", "play it again", lambda prompt, _: prompt.sitting.redo()),
    "fix": Request("[WORDS]", "set wounds, figures, cards or tracks by hand; alone, list how", fix),
    "amend": Request("[N|all|rest]", "list the entries, or replace one and keep the rest", amend),
    "restart": Request("", "go back to the start of this game", restart),
    "as": Request("[PLAYER]", "where several players may act, answer for this one", _as),
    "save": Request("[FILE]", "save now, and after every action", _save),
    "picture": Request("[FILE]", "write the table as an SVG picture", _picture),
    "help": Request("", "list the commands", _help),
    "quit": Request("", "leave", _quit),
}
