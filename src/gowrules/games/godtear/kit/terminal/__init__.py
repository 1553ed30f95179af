"""The commands for the organiser of a Godtear campaign."""

from collections.abc import Sequence
from typing import TypeAlias

from gowrules.cli.playing.forms import ask_field, fill_in, pick_one
from gowrules.cli.playing.log import steps_of
from gowrules.cli.playing.prompt import WAITING, Prompt, Request, confirmed, output_path
from gowrules.cli.playing.sitting import Sitting
from gowrules.cli.screens import Screen
from gowrules.cli.storage import keep_a_copy, write_file
from gowrules.cli.terminal import Failure
from gowrules.games import godtear
from gowrules.games.godtear.entrants import MOST_TURNS
from gowrules.games.godtear.kit.terminal.changes import CHANGES, player_meant
from gowrules.kernel.api import decision, describe
from gowrules.kernel.forms import FieldKind, FormField, form_for
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.words import bare, counted, listed
from gowrules.kits import Frontend

_Sitting: TypeAlias = Sitting[godtear.State, godtear.View]
_Prompt: TypeAlias = Prompt[godtear.State, godtear.View]

_DROPPED = "dropped"


class _CampaignScreen(Screen[godtear.View]):
    """An organiser makes many entries in a row, and must not close sign-up or spend by habit."""

    def pinned(self, kind: str) -> tuple[type[BaseAction], ...]:
        if kind == "sign_up":
            return godtear.SignUp, godtear.Withdraw, godtear.CloseSignUp
        return (godtear.Finish,) if kind == "spend" else ()

    def asks_first(self, action: BaseAction, seen: godtear.View) -> str | None:
        if not isinstance(action, godtear.CloseSignUp):
            return None
        return f"Close sign-up with {listed(one.name for one in seen.entrants)}, and deal?"


def _tables(sitting: _Sitting) -> Sequence[godtear.Briefing]:
    tables = godtear.briefings(sitting.view)
    if not tables:
        raise Failure("No round is being played, so there are no tables.")
    return tables


def _table(prompt: _Prompt, typed: str) -> None:
    sitting = prompt.sitting
    tables = {" v ".join(side.player for side in t.sides): t for t in _tables(sitting)}
    named = [
        title
        for fold in (str.casefold, bare)
        for title, table in tables.items()
        if fold(typed) in map(fold, _names(table))
    ]
    table = tables[named[0] if named else pick_one(sitting.terminal, "table", list(tables), typed)]
    if not any(decision(sitting.state, player=name) for name in _names(table)):
        raise Failure("Its players have nothing to decide. Try `result`, or `roll` for dice.")
    sitting.turn_to(*_names(table))


def _names(table: godtear.Briefing) -> list[str]:
    return [side.player for side in table.sides]


def _result(prompt: _Prompt, _: str) -> None:
    sitting = prompt.sitting
    asked = decision(sitting.state, player=godtear.ORGANISER)
    forms = [f for f in asked.forms if f.action == tag_of(godtear.EnterResult)] if asked else []
    if not forms:
        raise Failure("No table is waiting for a result. A battle needs both line-ups first.")
    sitting.play(fill_in(sitting.terminal, forms[0], sitting.state))


def _roll(prompt: _Prompt, typed: str) -> None:
    sitting = prompt.sitting
    player = player_meant(sitting, typed).name
    face = ask_field(sitting.terminal, FormField(name="face", kind=FieldKind.INTEGER))
    assert isinstance(face, int)
    sitting.play(godtear.Roll(player=player, face=face))


def _briefing(prompt: _Prompt, typed: str) -> None:
    sitting = prompt.sitting
    tables = _tables(sitting)
    if typed:
        tables = [godtear.briefing(sitting.view, player_meant(sitting, typed).name)]
    sitting.terminal.say("\n\n".join(map(str, tables)))


def _profile(prompt: _Prompt, typed: str) -> None:
    sitting = prompt.sitting
    player = player_meant(sitting, typed)
    profiles = (godtear.profile(sitting.view, player.name, one) for one in player.champions)
    sitting.terminal.say("\n\n".join(map(str, profiles)))


def _standings(prompt: _Prompt, _: str) -> None:
    prompt.sitting.screen.show(prompt.sitting.terminal, prompt.sitting.view)


def _export(prompt: _Prompt, typed: str) -> None:
    sitting = prompt.sitting
    path = output_path(sitting, typed or sitting.terminal.ask("File:"))
    # Without a byte order mark, spreadsheets misread accents.
    write_file(path, godtear.standings_csv(sitting.view), "utf-8-sig")
    sitting.terminal.say(f"Wrote {path}.", "green")


def _correct(prompt: _Prompt, _: str) -> None:
    sitting, terminal = prompt.sitting, prompt.sitting.terminal
    results = [
        (step.before.round, step.action)
        for step in steps_of(sitting.history)
        if isinstance(step.action, godtear.EnterResult)
    ]
    if not results:
        raise Failure("No result has been entered yet.")
    for number, (played_in, result) in enumerate(results, start=1):
        terminal.say(f"{number:>3} Round {played_in}: {describe(result, sitting.view)}")
    which = FormField(name="result_to_correct", kind=FieldKind.INTEGER, low=1, high=len(results))
    played_in, wrong = results[int(str(ask_field(terminal, which))) - 1]
    pair = (wrong.winner, wrong.loser)
    turns = Bounds(0, MOST_TURNS)
    form = form_for(
        godtear.EnterResult,
        "Enter the right result",
        winner=pair,
        loser=pair,
        winner_turns=turns,
        loser_turns=turns,
    )
    right = fill_in(terminal, form, sitting.state)
    assert isinstance(right, godtear.EnterResult)
    correction = godtear.correct_result(sitting.history, right, round=played_in)
    if correction.dropped:
        terminal.warn(f"This drops {counted(len(correction.dropped), 'entry', 'entries')}:")
        _list_dropped(sitting, correction.dropped)
        if not confirmed(terminal, "Correct the result?"):
            raise Failure("Nothing was changed.")
        _keep_a_copy(sitting)
    _keep_waiting(sitting, correction.dropped)
    sitting.go_to(correction.history)
    again = " Enter what is missing, then type `reenter`." if correction.dropped else ""
    terminal.say(f"Corrected.{again}", "green")


def _keep_waiting(sitting: _Sitting, dropped: Sequence[godtear.Entry]) -> None:
    count = counted(len(dropped), "entry", "entries")
    sitting.notes[_DROPPED] = dropped
    sitting.notes[WAITING] = dropped and f"Waiting for `reenter`, and not in the save: {count}."


def _keep_a_copy(sitting: _Sitting) -> None:
    """Dropped entries leave the save, so the campaign as it was goes in a file beside it."""
    if sitting.save is not None:
        copy = keep_a_copy(sitting.history, sitting.save.path, "correction")
        sitting.terminal.say(f"The campaign as it was is kept in {copy}.")


def _reenter(prompt: _Prompt, _: str) -> None:
    sitting = prompt.sitting
    dropped = sitting.notes.get(_DROPPED, ())
    if not dropped:
        raise Failure("No correction has dropped an entry since the campaign was opened.")
    correction = godtear.reenter(sitting.history, dropped)
    _keep_waiting(sitting, correction.dropped)
    back = len(dropped) - len(correction.dropped)
    sitting.terminal.say(f"Entered again: {back}. Still dropped: {len(correction.dropped)}.")
    _list_dropped(sitting, correction.dropped)
    if back:
        sitting.go_to(correction.history)


def _list_dropped(sitting: _Sitting, dropped: Sequence[godtear.Entry]) -> None:
    for entry in dropped:
        # A line-up may never have been disclosed, and the reason can name one of its champions.
        if isinstance(entry.action, godtear.SubmitLineUp):
            line = f"The line-up of {entry.action.player}."
        else:
            reason = entry.refusal.message if entry.refusal else ""
            line = f"{describe(entry.action, sitting.view)} {reason}"
        sitting.terminal.say(f"  Round {entry.round}: {line}")


_REQUESTS = {
    "table": Request("[N|PLAYER]", "answer for the players of one table", _table),
    "result": Request("", "enter the result of any table", _result),
    "roll": Request("[PLAYER]", "enter a real die for any player", _roll),
    "briefing": Request("[PLAYER]", "print every table's briefing, or one player's", _briefing),
    "profile": Request("[PLAYER]", "print a player's champions as they are now", _profile),
    "standings": Request("", "print the standings", _standings),
    "export": Request("[FILE]", "write the standings as CSV", _export),
    "correct": Request("", "correct an earlier result, keeping what is still legal", _correct),
    "reenter": Request("", "try again the entries that a correction dropped", _reenter),
}

TERMINAL = Frontend[godtear.State, godtear.View](
    screen=_CampaignScreen(), requests=_REQUESTS | CHANGES
)
