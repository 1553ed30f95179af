"""What an effect leaves to its hero: which card, which column, which ability."""

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.mechanics.hands import banish, discard
from gowrules.games.card_game.mechanics.powers import ability_named
from gowrules.games.card_game.mechanics.questions import (
    HeroTask,
    PlayerChoice,
    TeamChoice,
)
from gowrules.games.card_game.mechanics.sets import discard_card
from gowrules.games.card_game.mechanics.standees import move, moves_of
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.text.names import Names
from gowrules.games.card_game.text.phrases import (
    named_cause,
    named_hero,
)
from gowrules.games.card_game.text.refusals import (
    NO_SUCH_ABILITY,
    not_in_discard,
    not_in_hand,
    why_not_move,
)
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import A
from gowrules.kernel.piles import distinct, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say


class _Affected(PlayerChoice[HeroTask, A]):
    """The choice of a hero whom an effect has reached."""

    def follows(self, table: Table, task: HeroTask) -> bool:
        return True


class Discarding(_Affected[tasks.PickDiscard, actions.Discard]):
    """CG-H-9: a hero who must discard picks any card in their hand."""

    task, kind, rule = tasks.PickDiscard, "discard", "CG-H-9"

    def prompt(self, table: Table, task: tasks.PickDiscard) -> Said:
        return say(
            "{hero}, discard a card because of {cause}.",
            hero=named_hero(table, task.seat),
            cause=named_cause(table, task.cause),
        )

    def options(self, table: Table, task: tasks.PickDiscard) -> tuple[actions.Discard, ...]:
        return tuple(map(discard_card, distinct(table.heroes[task.seat].hand)))

    def answer(self, table: Table, task: tasks.PickDiscard, action: actions.Discard) -> None:
        discard(table, task.seat, action.card, task.rule, task.cause)

    def why_not(self, table: Table, task: tasks.PickDiscard, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.Discard):
            return None
        return not_in_hand(table, task.seat, action.card, "CG-H-9")


class Banishing(_Affected[tasks.PickBanish, actions.Banish]):
    """CG-H-9: a hero who must banish picks any card in their discard pile."""

    task, kind, rule = tasks.PickBanish, "banish", "CG-H-9"

    def prompt(self, table: Table, task: tasks.PickBanish) -> Said:
        return say(
            "{hero}, banish a card from your discard pile because of {cause}.",
            hero=named_hero(table, task.seat),
            cause=named_cause(table, task.cause),
        )

    def options(self, table: Table, task: tasks.PickBanish) -> tuple[actions.Banish, ...]:
        return tuple(
            actions.Banish(card=card) for card in distinct(table.heroes[task.seat].discard)
        )

    def answer(self, table: Table, task: tasks.PickBanish, action: actions.Banish) -> None:
        banish(table, task.seat, action.card, task.rule, task.cause)

    def why_not(self, table: Table, task: tasks.PickBanish, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.Banish):
            return None
        return not_in_discard(table, task.seat, action.card, "CG-H-9")


class Moving(_Affected[tasks.PickMove, actions.Move]):
    """CG-H-9: a hero whom an effect moves picks any move of one of their standees."""

    task, kind, rule = tasks.PickMove, "effect_move", "CG-H-9"

    def prompt(self, table: Table, task: tasks.PickMove) -> Said:
        return say(
            "{hero}, move to another column because of {cause}.",
            hero=named_hero(table, task.seat),
            cause=named_cause(table, task.cause),
        )

    def options(self, table: Table, task: tasks.PickMove) -> tuple[actions.Move, ...]:
        standees = [s for s in table.content.standees_of[task.seat] if table.slots[s] != OFF]
        return tuple(action for standee in standees for action in moves_of(table, standee))

    def answer(self, table: Table, task: tasks.PickMove, action: actions.Move) -> None:
        """CG-INV-9: an effect's move is not the turn's."""
        move(table, action, "CG-H-9", task.cause)

    def why_not(self, table: Table, task: tasks.PickMove, action: BaseAction) -> Refusal | None:
        return why_not_move(table, table.content.standees_of[task.seat], action)


class Refreshing(TeamChoice[tasks.PickRefresh, actions.RefreshAbility]):
    """CG-SOLO-5: the lone player makes any one spent ability usable again."""

    task, kind, rule = tasks.PickRefresh, "refresh", "CG-SOLO-5"

    def prompt(self, table: Table, task: tasks.PickRefresh) -> Said:
        return say(
            "Which companion ability does {cause} make usable again?",
            cause=named_cause(table, task.cause),
        )

    def options(self, table: Table, task: tasks.PickRefresh) -> tuple[actions.RefreshAbility, ...]:
        return tuple(actions.RefreshAbility(ability=ability) for ability in table.spent)

    def answer(self, table: Table, task: tasks.PickRefresh, action: actions.RefreshAbility) -> None:
        table.spent = without(table.spent, action.ability)
        table.tell_of(task.cause, events.AbilityRefreshed, ability=action.ability, rule="CG-SOLO-5")

    def why_not(self, table: Table, task: tasks.PickRefresh, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.RefreshAbility):
            return None
        if ability_named(table.content, action.ability) is None:
            return NO_SUCH_ABILITY
        ability = Phrase(action.ability, Names(table).ability(action.ability))
        return refuse("not_spent", "CG-SOLO-5", say("{ability} is not spent.", ability=ability))


HANDLERS = (Discarding(), Banishing(), Moving(), Refreshing())
