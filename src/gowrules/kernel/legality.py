"""The one judgement behind `legal_actions`, `why_not` and `step`."""

import reprlib

from gowrules.kernel.errors import Refusal, SetupError
from gowrules.kernel.forms import form_misfits
from gowrules.kernel.game import Game
from gowrules.kernel.questions import Open, open_to, options_of
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, as_said
from gowrules.kernel.shapes import members, misfits
from gowrules.kernel.table import AnyTable


def check_player(table: AnyTable, player: str | None) -> None:
    """Raise `SetupError` for a player who is not in this game."""
    if player is not None and player not in table.players:
        raise SetupError(_no_such_player(table, player))


def _no_such_player(table: AnyTable, player: object) -> str:
    known = ", ".join(table.players) or "none yet"
    return f"There is no player {reprlib.repr(player)}. The players are: {known}."


def judge(table: AnyTable, action: BaseAction, player: str | None) -> Open | Refusal:
    """The task that an action answers, or why it is refused."""
    if table.outcome is not None:
        return refuse("game_over", table._game.end_rule, "The game is over.")
    mine = open_to(table, player)
    fault = _malformed(table._game, action)
    if fault is None:
        for task, question in mine:
            if action in options_of(table, task, question):
                return task, question
    # A player who may not answer learns only who may, so that refusals leak no secret.
    task, question = (mine or open_to(table, None))[0]
    if player is not None and player not in table.players:
        code, message = "unknown_player", _no_such_player(table, player)
    elif fault is not None:
        code, message = "not_an_action", fault
    elif not mine:
        deciding = " or ".join(question.who(table, task)) or "chance"
        code, message = "not_your_decision", f"This decision is for {deciding}, not {player}."
    else:
        unlisted = _unlisted(table, action, mine)
        if unlisted is not None:
            return unlisted
        prompt, details = as_said(question.prompt(table, task))
        said = Said(f"That is not possible now. {prompt}", details)
        return refuse("not_offered", question.rule, said)
    return refuse(code, question.rule, message)


def _malformed(game: Game, action: object) -> str | None:
    if type(action) not in members(game.action):
        return f"{reprlib.repr(action)} is not an action of {game.title}."
    misfit = next(misfits(action, type(action), type(action).__name__), None)
    return None if misfit is None else f"{misfit}."


def _unlisted(table: AnyTable, action: BaseAction, mine: list[Open]) -> Open | Refusal | None:
    """Allow an action through a form, or find the most telling cause for refusing it."""
    in_form: list[Refusal] = []
    out_of_form: list[Refusal] = []
    other: list[Refusal] = []
    for task, question in mine:
        found = [
            next(form_misfits(form, action), None)
            for form in question.forms(table, task)
            if form.action == tag_of(type(action))
        ]
        refusal = question.explain(table, task, action)
        if None in found:
            if refusal is None:
                return task, question
            in_form.append(refusal)
        elif found:
            out_of_form.append(refusal or refuse("out_of_bounds", question.rule, f"{found[0]}."))
        elif refusal is not None:
            other.append(refusal)
    return next(iter(in_form + out_of_form + other), None)
