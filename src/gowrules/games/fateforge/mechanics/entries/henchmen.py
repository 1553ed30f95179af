"""What the players do with a henchman besides its action: hand it over, and use its abilities."""

from gowrules.games.fateforge import actions, events
from gowrules.games.fateforge.content.records import Role, Timing
from gowrules.games.fateforge.mechanics.names import named, timing_text
from gowrules.games.fateforge.mechanics.queries import card_of, figure_ids, figure_of, find
from gowrules.games.fateforge.mechanics.questions import Entry, FormEntry
from gowrules.games.fateforge.mechanics.refusals import unknown_hero
from gowrules.games.fateforge.pieces import Phase
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import Phrase, say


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
        refusal = _no_henchman(table, action.henchman, "FF-HEN-3")
        return refusal or (None if action.player is None else unknown_hero(table, action.player))


class UsingAbility(Entry[actions.UseAbility]):
    """FF-HEN-6: abilities come on top of the action, each at its own time."""

    action = actions.UseAbility

    def options(self, table: Table) -> list[actions.UseAbility]:
        return [
            actions.UseAbility(figure=henchman, ability=ability.name)
            for henchman in _henchmen(table)
            for ability in card_of(table, figure_of(table, henchman).card).abilities
            if _has_come(table, ability.when)
        ]

    def answer(self, table: Table, action: actions.UseAbility) -> None:
        table.tell(
            events.AbilityUsed,
            figure=action.figure,
            ability=action.ability,
            rule="FF-HEN-6",
            cause=figure_of(table, action.figure).card,
        )

    def explain(self, table: Table, action: actions.UseAbility) -> Refusal | None:
        if refusal := _no_henchman(table, action.figure, "FF-HEN-6"):
            return refusal
        card = card_of(table, figure_of(table, action.figure).card)
        times = {ability.name: ability.when for ability in card.abilities}
        if refusal := unknown("ability", action.ability, times, "FF-HEN-6"):
            return refusal
        timing = times[action.ability]
        if _has_come(table, timing):
            return None
        when = Phrase(timing.value, timing_text(timing))
        said = say("The ability {ability} is used {when}.", ability=action.ability, when=when)
        return refuse("wrong_moment", "FF-HEN-6", said)


def _henchmen(table: Table) -> list[str]:
    return figure_ids(table, Role.HENCHMAN)


def _no_henchman(table: Table, figure: str, rule: str) -> Refusal | None:
    found = find(table, figure)
    if found is None or found.role is Role.HENCHMAN:
        return unknown("henchman", figure, _henchmen(table), rule)
    said = say("{figure} is not a henchman.", figure=named(table, figure))
    return refuse("unknown_henchman", rule, said)


def _has_come(table: Table, timing: Timing) -> bool:
    match timing:
        case Timing.HENCHMEN:
            return table.phase is Phase.HENCHMEN
        case Timing.REACTIONS:
            return table.may_react
        case Timing.ENEMY_TURNS:
            return table.phase is Phase.ENEMY_TURNS
