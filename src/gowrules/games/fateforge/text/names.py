"""What things are called, in prompts, actions, events and the summary alike."""

from attrs import frozen

from gowrules.games.fateforge.content.campaign import Content
from gowrules.games.fateforge.pieces import Phase
from gowrules.games.fateforge.state import Table
from gowrules.kernel.words import listed


@frozen
class Names:
    """Gives the name of what the pack lists. Any other ID, such as `lancer-1`, stands as it is."""

    content: Content

    def __call__(self, listed_id: str) -> str:
        found = self.content.by_id.get(listed_id)
        return found.name if found else listed_id

    def place(self, on: str) -> str:
        """A figure or a zone. A zone may share its ID with a scene or a card."""
        return self(on) if on in self.content.party else on


def turn_name(table: Table) -> str:
    """The hero whose turn it is."""
    return Names(table.content)(table.turn) if table.turn else ""


def spell_name(table: Table) -> str:
    """The spell that is in play."""
    return Names(table.content)(table.spell.skill) if table.spell else ""


def actor_name(table: Table) -> str:
    """The enemy or henchman whose action or reaction is under way."""
    return table.activation.figure if table.activation else ""


def phase_name(phase: Phase) -> str:
    """A phase, as a heading."""
    match phase:
        case Phase.SHOPPING:
            return "Shopping"
        case Phase.STORY:
            return "Between scenes"
        case Phase.PREPARATION:
            return "Preparation"
        case Phase.HEROES:
            return "Action Phase"
        case Phase.HENCHMEN:
            return "Henchmen's turn"
        case Phase.ENEMY_TURNS:
            return "Enemy Turns"
        case Phase.CLEAN_UP:
            return "Clean-Up"
        case Phase.FAILED:
            return "Mandatory scene failed"


def changes(**amounts: int) -> str:
    """`+2 gold and -1 food`."""
    return listed((f"{n:+} {what}" for what, n in amounts.items() if n), empty="no change")
