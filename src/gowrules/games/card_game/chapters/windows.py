"""Windows: the moments at which any hero may step in."""

from gowrules.games.card_game import actions, tasks
from gowrules.games.card_game.content.cards import Moment
from gowrules.games.card_game.content.effects import Stat
from gowrules.games.card_game.mechanics.modifiers import bonus
from gowrules.games.card_game.mechanics.powers import Use, first_responder, use, uses
from gowrules.games.card_game.mechanics.questions import PlayerChoice
from gowrules.games.card_game.mechanics.shared import respond_task, window_task
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.phrases import hit_said, named_face, named_hero
from gowrules.games.card_game.text.refusals import why_not_use
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.records import BaseAction
from gowrules.kernel.saying import Said, joined, say

_PASSES = (actions.Pass(), actions.PassStep())


def find_responder(table: Table, task: tasks.Window) -> None:
    """CG-R-8: the window closes when all have passed in succession."""
    found = first_responder(table, task.moment, task.seat, task.left)
    if found is not None:
        table.queued += (respond_task(task.moment, *found),)


class Responding(PlayerChoice[tasks.Respond, Use | actions.Pass | actions.PassStep]):
    """CG-R-8: in a window, a hero uses a special or an ability, or passes."""

    task, kind, rule = tasks.Respond, "window", "CG-R-8"

    def prompt(self, table: Table, task: tasks.Respond) -> Said:
        ask = say(
            "{hero}, play or pass?", hero=named_hero(table, task.seat), moment=task.moment.value
        )
        return joined(_situation(table, task.moment), ask)

    def options(
        self, table: Table, task: tasks.Respond
    ) -> tuple[Use | actions.Pass | actions.PassStep, ...]:
        return (*_PASSES, *uses(table, task.seat, task.moment))

    def answer(
        self, table: Table, task: tasks.Respond, action: Use | actions.Pass | actions.PassStep
    ) -> None:
        """CG-R-8: a play gives everyone another chance. CG-H-5: one may pass for a whole step."""
        players, left = len(table.heroes), task.left
        if isinstance(action, actions.PassStep):
            table.passing += (task.seat,)
        elif not isinstance(action, actions.Pass):
            use(table, task.seat, action)
            left = players
        if left:
            table.queued += (window_task(task.moment, (task.seat + 1) % players, left),)

    def why_not(self, table: Table, task: tasks.Respond, action: BaseAction) -> Refusal | None:
        return why_not_use(table, task.seat, task.moment, action)


def _situation(table: Table, moment: Moment) -> str | Said:
    """What a window has opened on."""
    strike = table.strike
    if moment is Moment.BEFORE_DEFENSE and table.hits:
        return hit_said(table)
    if moment is Moment.AFTER_REVEAL and table.display:
        return say(
            "The {rune} rune is revealed.", rune=str(table.content.card[table.display[-1]].rune)
        )
    if strike is not None:
        attack = say(
            "{attacker}'s attack on {position} has strength {strength}.",
            attacker=named_hero(table, strike.seat),
            position=named_face(table, strike.at),
            strength=strike.strength + bonus(table, strike.seat, Stat.STRENGTH),
        )
        if strike.roll is None:
            return joined(attack, "The die is about to be rolled.")
        return joined(attack, say("The die shows {roll}.", roll=strike.roll))
    if table.active is not None:
        return say("{active}'s next choice is coming.", active=named_hero(table, table.active))
    return "A window is open."


HANDLERS = (Automatic(tasks.Window, find_responder), Responding())
