"""The one judgement behind `legal_actions`, `why_not` and `step`."""

import reprlib
from typing import Any, TypeAlias

from gowrules.kernel.agenda import options_of, players_of, questions
from gowrules.kernel.errors import Refusal, SetupError
from gowrules.kernel.forms import form_misfits
from gowrules.kernel.handlers import Choice, Question
from gowrules.kernel.records import BaseAction, BaseTask, tag_of
from gowrules.kernel.shapes import members, misfits

Open: TypeAlias = tuple[BaseTask, Question[Any]]
Allowed: TypeAlias = tuple[BaseTask, Question[Any], BaseAction]


def check_player(state: Any, player: str | None) -> None:
    """Raise `SetupError` for a player who is not in this game."""
    if player is not None and player not in state.players:
        raise SetupError(_no_such_player(state, player))


def _no_such_player(state: Any, player: object) -> str:
    known = ", ".join(state.players) or "none yet"
    return f"There is no player {reprlib.repr(player)}. The players are: {known}."


def open_to(state: Any, player: str | None) -> list[Open]:
    """The open tasks that a player may answer: all of them for `None`."""
    return [
        (task, handler)
        for task, handler in questions(state._game, state)
        if player is None or player in players_of(state, task, handler)
    ]


def judge(state: Any, action: Any, player: str | None) -> Allowed | Refusal:
    """The task that an action answers, with the action as listed; or why it is refused."""
    game = state._game
    if state.outcome is not None:
        return Refusal(code="game_over", rule=game.end_rule, message="The game is over.")
    mine = open_to(state, player)
    fault = _malformed(game, action)
    if fault is None:
        for task, handler in mine:
            if action in options_of(state, task, handler):
                return task, handler, action
    # A player who may not answer learns only who may, so that refusals leak no secret.
    task, handler = (mine or open_to(state, None))[0]
    if player is not None and player not in state.players:
        code, message = "unknown_player", _no_such_player(state, player)
    elif fault is not None:
        code, message = "not_an_action", fault
    elif not mine:
        deciding = " or ".join(players_of(state, task, handler)) or "chance"
        code, message = "not_your_decision", f"This decision is for {deciding}, not {player}."
    else:
        unlisted = _unlisted(state, action, mine)
        if unlisted is not None:
            return unlisted
        code, message = "not_offered", f"That is not possible now. {game.prompt(state, task)}"
    return Refusal(code=code, rule=handler.rule, message=message)


def _malformed(game: Any, action: object) -> str | None:
    if type(action) not in members(game.action):
        return f"{reprlib.repr(action)} is not an action of {game.title}."
    misfit = next(misfits(action, type(action), type(action).__name__), None)
    return None if misfit is None else f"{misfit}."


def _unlisted(state: Any, action: BaseAction, mine: list[Open]) -> Allowed | Refusal | None:
    """Allow an action through a form, or find the most telling cause for refusing it."""
    in_form: list[Refusal] = []
    out_of_form: list[Refusal] = []
    other: list[Refusal] = []
    for task, handler in mine:
        forms = handler.forms(state, task) if isinstance(handler, Choice) and handler.forms else ()
        found = [
            next(form_misfits(form, action), None)
            for form in forms
            if form.action == tag_of(type(action))
        ]
        refusal = handler.explain(state, task, action) if handler.explain else None
        if None in found:
            if refusal is None:
                return task, handler, action
            in_form.append(refusal)
        elif found:
            outside = Refusal(code="out_of_bounds", rule=handler.rule, message=f"{found[0]}.")
            out_of_form.append(refusal or outside)
        elif refusal is not None:
            other.append(refusal)
    return next(iter(in_form + out_of_form + other), None)
