"""A carried hero's part in the carrier's sets."""

from gowrules.games.card_game import actions, tasks
from gowrules.games.card_game.content.playbook import may_join, play_card
from gowrules.games.card_game.mechanics.heroes import earn_rage_icons
from gowrules.games.card_game.mechanics.questions import SetChoice
from gowrules.games.card_game.mechanics.sets import mode_of, strength_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.phrases import named_hero
from gowrules.games.card_game.text.refusals import cannot_join, why_not_play
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction
from gowrules.kernel.saying import Said, say


class Lending(SetChoice[tasks.Lend, actions.Pass]):
    """CG-R-30: a carried hero may add numbers, and cards of its type, to the carrier's set."""

    task, kind, rule = tasks.Lend, "lend", "CG-R-30"

    def prompt(self, table: Table, task: tasks.Lend) -> Said:
        return say(
            "The carrier's {kind} cards add up to {total}. {hero}, add a card or pass?",
            kind=task.kind.value,
            total=strength_of(table.content, table.draft),
            hero=named_hero(table, task.seat),
        )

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
        super().answer(table, task, action)
        if isinstance(action, actions.PlayCard) and mode_of(table.content, action).rage:
            earn_rage_icons(table, task.seat, 1)

    def again(self, task: tasks.Lend) -> tasks.Lend:
        return task

    def finish(self, table: Table, task: tasks.Lend, action: actions.Pass) -> None:
        """The carrier's set goes on by itself."""

    def why_not(self, table: Table, task: tasks.Lend, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.PlayCard):
            return None
        unplayable = why_not_play(table, task.seat, action)
        return unplayable or cannot_join(table, action, task.kind, merging=True, rule="CG-R-30")


HANDLERS = (Lending(),)
