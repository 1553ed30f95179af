"""The moments at which some changes cannot be made."""

from gowrules.games.card_game import tasks
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.state import Table
from gowrules.kernel.refereeing import cannot


def is_in_a_quest(table: Table) -> bool:
    """Whether a scene is being played: its standees are placed, and it is not yet won."""
    return table.phase is not Phase.PLACEMENT and table.quest not in (None, *table.won)


def check_in_a_quest(table: Table) -> None:
    """CG-INV-11: between quests, nobody carries anything."""
    if not is_in_a_quest(table):
        said = "That must wait until a quest is under way, with every standee placed."
        raise cannot("between_quests", "CG-INV-11", said)


def check_between_actions(table: Table) -> None:
    """A set or a payment was begun on the strength of the table as it was."""
    if table.draft or any(isinstance(task, tasks.PaySpot) for task in table.agenda):
        said = "Finish or undo the set or the payment that is under way first."
        raise cannot("action_under_way", "CG-FIX-1", said)
