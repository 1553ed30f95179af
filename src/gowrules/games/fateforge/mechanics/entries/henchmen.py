"""What the players do with a henchman besides its action: hand it over, and use its abilities."""

from gowrules.games.fateforge import actions, events
from gowrules.games.fateforge.content.records import Role, Timing
from gowrules.games.fateforge.mechanics.queries import card_of, figure_ids, figure_of
from gowrules.games.fateforge.mechanics.questions import Entry, FormEntry
from gowrules.games.fateforge.mechanics.refusals import unknown_hero
from gowrules.games.fateforge.pieces import Phase
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.refusals import refuse, unknown


class Assigning(FormEntry[actions.AssignHenchman]):
    """FF-HEN-3: the players share out control of the henchmen as they like."""

    action = actions.AssignHenchman

    def options(self, table: Table) -> list[actions.AssignHenchman]:
        return [
            actions.AssignHenchman(henchman=figure.id, player=table.order[0])
            for figure in table.figures
            if figure.role is Role.HENCHMAN and figure.controller is None
        ]

    def answer(self, table: Table, action: actions.AssignHenchman) -> None:
        henchman, player = action.henchman, action.player
        table.change_figure(figure_of(table, henchman), controller=player)
        table.tell(events.HenchmanAssigned, henchman=henchman, player=player, rule="FF-HEN-3")

    def form(self, table: Table) -> Form:
        return form_for(
            actions.AssignHenchman,
            "Hand over a henchman",
            henchman=_henchmen(table),
            player=table.order,
        )

    def explain(self, table: Table, action: actions.AssignHenchman) -> Refusal | None:
        refusal = unknown("henchman", action.henchman, _henchmen(table), "FF-HEN-3")
        return refusal or (None if action.player is None else unknown_hero(table, action.player))


class UsingAbility(Entry[actions.UseAbility]):
    """FF-HEN-6: abilities come on top of the action, each at its own time."""

    action = actions.UseAbility

    def options(self, table: Table) -> list[actions.UseAbility]:
        return [
            actions.UseAbility(figure=henchman, ability=ability.name)
            for henchman in _henchmen(table)
            for ability in card_of(table, figure_of(table, henchman).card).abilities
        ]

    def answer(self, table: Table, action: actions.UseAbility) -> None:
        table.tell(
            events.AbilityUsed, figure=action.figure, ability=action.ability, rule="FF-HEN-6"
        )

    def explain(self, table: Table, action: actions.UseAbility) -> Refusal | None:
        if refusal := unknown("henchman", action.figure, _henchmen(table), "FF-HEN-6"):
            return refusal
        card = card_of(table, figure_of(table, action.figure).card)
        times = {ability.name: ability.when for ability in card.abilities}
        if refusal := unknown("ability", action.ability, times, "FF-HEN-6"):
            return refusal
        is_now, when = _moment(table, times[action.ability])
        if is_now:
            return None
        return refuse("wrong_moment", "FF-HEN-6", f"{action.ability} is used {when}.")


def _henchmen(table: Table) -> list[str]:
    return figure_ids(table, Role.HENCHMAN)


def _moment(table: Table, timing: Timing) -> tuple[bool, str]:
    """Whether an ability's moment has come, and that moment in words."""
    match timing:
        case Timing.HENCHMEN:
            return table.phase is Phase.HENCHMEN, "in the henchmen's turn"
        case Timing.REACTIONS:
            return table.may_react, "in Enemy Reactions, after a hero's or a henchman's action"
        case Timing.ENEMY_TURNS:
            return table.phase is Phase.ENEMY_TURNS, "in Enemy Turns"
