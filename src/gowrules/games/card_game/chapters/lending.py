"""A carried hero's part in the carrier's sets."""

from gowrules.games.card_game import actions, tasks
from gowrules.games.card_game.content.playbook import may_join, play_card
from gowrules.games.card_game.mechanics.hands import play
from gowrules.games.card_game.mechanics.heroes import earn_rage_icons
from gowrules.games.card_game.mechanics.questions import PlayerChoice
from gowrules.games.card_game.mechanics.refusals import why_not_play
from gowrules.games.card_game.mechanics.sets import mode_of, rank_in_set, strength_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.names import hero_name
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse


class Lending(PlayerChoice[tasks.Lend, actions.Pass | actions.PlayCard]):
    """CG-R-30: a carried hero may add numbers, and cards of its type, to the carrier's set."""

    task, kind, rule = tasks.Lend, "lend", "CG-R-30"

    def prompt(self, table: Table, task: tasks.Lend) -> str:
        total, rider = strength_of(table.content, table.draft), hero_name(table, task.seat)
        return f"The carrier's {task.kind} cards add up to {total}. {rider}, add a card or pass?"

    def options(
        self, table: Table, task: tasks.Lend
    ) -> tuple[actions.Pass | actions.PlayCard, ...]:
        plays = (
            play_card(card, index)
            for card in distinct(table.heroes[task.seat].hand)
            for index, mode in enumerate(table.content.card[card].modes)
            if may_join(mode, task.kind, merge_actions=True)
        )
        return (actions.Pass(), *plays)

    def answer(
        self, table: Table, task: tasks.Lend, action: actions.Pass | actions.PlayCard
    ) -> None:
        """CG-RAGE-2: a lent card's rage icon counts for the hero who plays it."""
        if isinstance(action, actions.PlayCard):
            play(table, task.seat, action.card, "CG-R-30")
            table.draft += (action,)
            table.queued += (task,)
            if mode_of(table.content, action).rage:
                earn_rage_icons(table, task.seat, 1)

    def draft(self, table: Table, task: tasks.Lend) -> tuple[actions.PlayCard, ...]:
        return table.draft

    def rank(self, table: Table, action: actions.Pass | actions.PlayCard) -> str | None:
        return rank_in_set(table.content, action)

    def explain(self, table: Table, task: tasks.Lend, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.PlayCard):
            return None
        message = f"Only a number or a {task.kind} card can be added to this set."
        return why_not_play(table, task.seat, action) or refuse("cannot_join", "CG-R-30", message)


HANDLERS = (Lending(),)
