"""The one judgement behind `legal_actions`, `why_not` and `step`."""

from gowrules.kernel.errors import IllegalAction, Refusal, SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.forms import Form, form_misfits
from gowrules.kernel.game import Game
from gowrules.kernel.questions import Open, open_to, options_of, standing_to
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, as_said, say
from gowrules.kernel.shapes import members, misfits
from gowrules.kernel.table import AnyTable
from gowrules.kernel.words import listed


def check_player(table: AnyTable, player: str | None) -> None:
    """Raise `SetupError` for a player who is not in this game."""
    if player is not None and player not in table.players:
        raise SetupError(_no_such_player(table, player).text)


def _no_such_player(table: AnyTable, player: object) -> Said:
    """The caller gave the wrong ID, so this lists the right ones as they are to be typed."""
    known = Phrase(table.players, ", ".join(table.players) or "none yet")
    return say(
        "There is no player {given}. The players are: {players}.",
        given=_given(player),
        players=known,
    )


def _given(value: object) -> Phrase:
    """Whatever a caller passed."""
    words = written(value)
    return Phrase(value if type(value) is str else words, words)


def _not_yours(table: AnyTable, deciding: tuple[str, ...], player: str) -> Said:
    name = table._game.player_name
    return say(
        "This decision is for {players}, not {player}.",
        players=Phrase(deciding, listed((name(table, it) for it in deciding), "or", "chance")),
        player=Phrase(player, name(table, player)),
    )


def judge(table: AnyTable, action: BaseAction, player: str | None) -> Open | Refusal:
    """The task that an action answers, or why it is refused."""
    if table.outcome is not None:
        return refuse("game_over", table._game.end_rule, "The game is over.")
    mine = open_to(table, player)
    fault = None if _handed_out(table, action) else _malformed(table._game, action)
    if fault is None:
        for task, question in mine:
            if action in options_of(table, task, question):
                return task, question
        mine += (
            (task, question)
            for task, question in standing_to(table, player)
            if any(form.action == tag_of(type(action)) for form in question.forms(table, task))
        )
    # A player who may not answer learns only who may, so that refusals leak no secret.
    task, question = (mine or open_to(table, None))[0]
    if player is not None and player not in table.players:
        code, message = "unknown_player", _no_such_player(table, player)
    elif fault is not None:
        code, message = "not_an_action", fault
    elif player is not None and not mine:
        code, message = "not_your_decision", _not_yours(table, question.who(table, task), player)
    else:
        unlisted = _unlisted(table, action, mine)
        if unlisted is not None:
            return unlisted
        owners = table._game.whose(action)
        if player is not None and owners is not None and player not in owners:
            return refuse("not_your_decision", question.rule, _not_yours(table, owners, player))
        prompt, details = as_said(question.prompt(table, task))
        parts = {**details, "decision": Phrase(question.kind, prompt)}
        code, message = "not_offered", say("That is not possible now. {decision}", **parts)
    return refuse(code, question.rule, message)


def answered_by(state: AnyTable, action: BaseAction, player: str | None) -> Open:
    """The open question that an action answers.

    Raises:
        IllegalAction: It answers none, or none of this player's.
    """
    verdict = judge(state, action, player)
    if isinstance(verdict, Refusal):
        raise IllegalAction(verdict)
    return verdict


def _handed_out(table: AnyTable, action: object) -> bool:
    """Whether it is the very object that was listed, whose fields need no check."""
    for offered in table.offered or ():  # noqa: SIM110 (the proof of `step` follows only a loop)
        if offered is action:
            return True
    return False


def _malformed(game: Game, action: object) -> Said | None:
    """A program's mistake, and no player's, so a field's fault is a detail as it is worded."""
    if type(action) not in members(game.action):
        return say(
            "{given} is not an action of {game}.",
            given=_given(action),
            game=Phrase(game.name, game.title),
        )
    misfit = next(misfits(action, type(action), type(action).__name__), None)
    return None if misfit is None else say("{fault}.", fault=misfit)


def _outside(form: Form, action: BaseAction) -> Said | None:
    """The first value that lies outside a form, with what its field allows."""
    for entry, misfit in form_misfits(form, action):
        return say(
            "{field}.",
            field=Phrase(entry.name, misfit),
            given=_given(getattr(action, entry.name)),
            bounds=tuple(it for it in (entry.low, entry.high) if it is not None),
            choices=entry.choices,
        )
    return None


def _unlisted(table: AnyTable, action: BaseAction, mine: list[Open]) -> Open | Refusal | None:
    """Allow an action through a form, or find the most telling cause for refusing it."""
    in_form: list[Refusal] = []
    out_of_form: list[Refusal] = []
    other: list[Refusal] = []
    for task, question in mine:
        found = [
            _outside(form, action)
            for form in question.forms(table, task)
            if form.action == tag_of(type(action))
        ]
        refusal = question.explain(table, task, action)
        if None in found:
            if refusal is None:
                return task, question
            in_form.append(refusal)
        elif found and found[0] is not None:
            out_of_form.append(refusal or refuse("out_of_bounds", question.rule, found[0]))
        elif refusal is not None:
            other.append(refusal)
    return next(iter(in_form + out_of_form + other), None)
