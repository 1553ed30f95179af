"""The henchmen's turn, and their attacks."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.entries.bands import Activating, Reacting
from gowrules.games.fateforge.mechanics.entries.facts import ACTION_PHASE_FACTS
from gowrules.games.fateforge.mechanics.entries.henchmen import UsingAbility
from gowrules.games.fateforge.mechanics.entries.stopping import EndingTurn, Exiting, Skipping
from gowrules.games.fateforge.mechanics.names import named, named_actor
from gowrules.games.fateforge.mechanics.queries import (
    acting_card,
    actor,
    controllers,
    in_reach,
    top_of,
)
from gowrules.games.fateforge.mechanics.questions import FormEntry, FormMenu
from gowrules.games.fateforge.mechanics.refusals import bad_target
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, say


class CommandingHenchmen(FormMenu[tasks.Henchmen]):
    """FF-HEN-4: after the last hero, the henchmen act in the order that the players choose."""

    task, kind, rule = tasks.Henchmen, "henchmen", "FF-HEN-4"
    entries = (Activating(), EndingTurn(), Exiting(), Reacting(), UsingAbility())
    by_form = ACTION_PHASE_FACTS

    def prompt(self, table: Table, task: tasks.Henchmen) -> str:
        return "Which henchman acts?"


def _targets(table: Table) -> list[str]:
    """FF-R-10: any enemy in range. Being fast is no help against a henchman."""
    henchman, act = actor(table), table.activation
    if henchman is None or act is None:
        return []
    enemies = (figure for figure in table.figures if figure.hostile)
    return [enemy.id for enemy in enemies if in_reach(table, henchman, enemy, act.band.reach)]


class Hitting(FormEntry[actions.Hit]):
    """FF-HEN-2: the henchman hits an enemy in range, for the entered damage."""

    action, closes = actions.Hit, True

    def options(self, table: Table) -> list[actions.Hit]:
        return [actions.Hit(target=top_of(table, enemy).id, wounds=1) for enemy in _targets(table)]

    def answer(self, table: Table, action: actions.Hit) -> None:
        act, target = table.activation, top_of(table, action.target).id
        if act is not None:
            ranged, cause = act.band.reach > 0, acting_card(table)
            table.tell(
                events.Attacked,
                attacker=act.figure,
                target=target,
                ranged=ranged,
                rule="FF-HEN-2",
                cause=cause,
            )
            figures.wound(
                table, target, toughness=action.toughness, wounds=action.wounds, cause=cause
            )

    def form(self, table: Table) -> Form:
        return form_for(actions.Hit, "Enter the attack's damage", target=_targets(table))

    def explain(self, table: Table, action: actions.Hit) -> Refusal | None:
        if refusal := bad_target(table, action.target, action.toughness):
            return refusal
        if action.target not in _targets(table):
            said = say(
                "{target} is not an enemy in range of {figure}.",
                target=named(table, action.target),
                figure=named_actor(table),
            )
            return refuse("out_of_range", "FF-R-4", said)
        return None


class Striking(FormMenu[tasks.HenchmanStrike]):
    """FF-HEN-2: a henchman's player makes each attack on its card, or skips it."""

    task, kind, rule = tasks.HenchmanStrike, "henchman_attack", "FF-HEN-2"
    entries = (Hitting(), Skipping())

    def who(self, table: Table, task: tasks.HenchmanStrike) -> tuple[str, ...]:
        return controllers(table)

    def prompt(self, table: Table, task: tasks.HenchmanStrike) -> Said:
        return say(
            "Whom does {figure} attack, and for what damage after armour?",
            figure=named_actor(table),
        )

    def due(self, table: Table) -> bool:
        return bool(_targets(table))


HANDLERS = (CommandingHenchmen(), Striking())
