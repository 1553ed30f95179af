"""Atreus's abilities in solo play."""

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.keywords import COMPANION, HEROES, LEAD
from gowrules.games.board_game.mechanics import hands, offers
from gowrules.games.board_game.mechanics.colours import most_matched
from gowrules.games.board_game.mechanics.questions import TeamChoice
from gowrules.games.board_game.source import shared_source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text import refusals
from gowrules.games.board_game.text.names import (
    named,
    named_all,
)
from gowrules.games.board_game.text.saying import colours
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import distinct, with_card
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, joined, say


class Paying(TeamChoice[tasks.PayForAbility, actions.Discard | actions.Done]):
    """BG-SOLO-8: Kratos discards the ability's combination, one card at a time.

    Cards that each meet a different symbol can always be completed to the whole combination, if
    the hand holds it at all, so no payment gets stuck.
    """

    task, kind, rule, always = tasks.PayForAbility, "pay", "BG-SOLO-8", True
    first = "The ability must be finished first."

    def prompt(self, table: Table, task: tasks.PayForAbility) -> Said:
        ability = table.content.ability[task.ability]
        name, cost = named(table, ability.id), colours(ability.cost)
        if len(task.paid) >= len(ability.cost):
            return say("{ability} is paid for, and ready.", ability=name)
        return say("Pay for {ability}, which costs {needs}.", ability=name, needs=cost)

    def options(
        self, table: Table, task: tasks.PayForAbility
    ) -> tuple[actions.Discard | actions.Done, ...]:
        content = table.content
        cost = content.ability[task.ability].cost
        if len(task.paid) >= len(cost):
            return (offers.DONE,) if cost else ()
        return tuple(
            offers.discard(card)
            for card in distinct(table.heroes[LEAD].hand)
            if most_matched(content, (*task.paid, card), cost) > len(task.paid)
        )

    def answer(
        self, table: Table, task: tasks.PayForAbility, action: actions.Discard | actions.Done
    ) -> None:
        """Discard one card and ask again, or fire the ability."""
        if isinstance(action, actions.Discard):
            hands.discard(table, LEAD, action.card, "BG-SOLO-8")
            table.queue(tasks.PayForAbility(task.ability, (*task.paid, action.card)))
        else:
            self.otherwise(table, task)

    def otherwise(self, table: Table, task: tasks.PayForAbility) -> None:
        """BG-SOLO-8, BG-SOLO-10, BG-R-34: paid, it fires from Kratos's Zone with Atreus's marks."""
        ability = table.content.ability[task.ability]
        if len(task.paid) >= len(ability.cost):
            if ability.locked:
                table.used = with_card(table.used, ability.id)
            table.tell(events.Used, hero=HEROES[COMPANION], entry=ability.id, rule="BG-SOLO-8")
            source = shared_source("BG-SOLO-8", LEAD, COMPANION, cause=ability.id)
            table.queue(tasks.Resolve(ability.effects, source))

    def draft(self, table: Table, task: tasks.PayForAbility) -> tuple[actions.Action, ...]:
        paid = (actions.Discard(card=card) for card in task.paid)
        return (actions.UseAbility(ability=task.ability), *paid)

    def explain(self, table: Table, task: tasks.PayForAbility, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.Done | actions.Discard):
            return super().explain(table, task, action)
        cost = colours(table.content.ability[task.ability].cost)
        paid = named_all(table, task.paid)
        template = "{ability} costs {needs}, and the payment so far is {paid}."
        owed = say(template, ability=named(table, task.ability), needs=cost, paid=paid)
        if isinstance(action, actions.Done):
            return refuse("not_paid", "BG-SOLO-8", owed)
        if action.card not in table.heroes[LEAD].hand:
            return refusals.not_in_hand(table, LEAD, action.card)
        said = say(
            "That leaves no place for {card}.", card=named(table, action.card), reason="ability"
        )
        return refuse("wrong_colour", "BG-SOLO-8", joined(owed, said))


def unlock(table: Table, task: tasks.Unlock) -> None:
    """BG-SOLO-13, BG-R-34: the locked ability is unlocked. A second time adds nothing."""
    if table.content.solo and not table.unlocked:
        table.unlocked = True
        table.tell(events.AbilityUnlocked, rule=task.rule, cause=task.cause)


HANDLERS = (Paying(), Automatic(tasks.Unlock, unlock))
