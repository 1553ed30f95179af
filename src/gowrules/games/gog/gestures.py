"""What a whole gesture involves, and its label."""

from collections.abc import Sequence

from gowrules.games.gog.actions import Action
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.actions import gesture_text
from gowrules.kernel.game import Gestures, ids_in


def _involved(pieces: Sequence[Action], tables: Sequence[Table]) -> list[str]:
    """A slot has the ID that it has in the picture."""
    slots = (getattr(piece, "slot", getattr(piece, "corner", None)) for piece in pieces)
    return [*ids_in(pieces), *(f"slot-{slot[0]}-{slot[1]}" for slot in slots if slot)]


GESTURES = Gestures[Table, Action](label=gesture_text, involved=_involved)
