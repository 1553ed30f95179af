"""What a whole gesture involves, its label, and why none involves a thing."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve

from gowrules.games.gog.actions import Action, GoTo, PlayTreasure
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.actions import gesture_text
from gowrules.games.gog.text.names import card_name, slot_id, slots_by_id
from gowrules.kernel.errors import Refusal
from gowrules.kernel.game import Gestures, ids_in
from gowrules.kernel.impasses import Impasse


def _place(piece: Action) -> str | None:
    """The field in which a piece names a slot."""
    return next((name for name in ("slot", "corner") if hasattr(piece, name)), None)


def _involved(pieces: Sequence[Action], tables: Sequence[Table]) -> list[str]:
    slots = (getattr(piece, name) for piece in pieces if (name := _place(piece)))
    return [*ids_in(pieces), *map(slot_id, slots)]


def _things(table: Table) -> Sequence[Mapping[str, str]]:
    content = table.content
    printed = (content.treasures, content.abilities, content.tiles)
    return [
        *({it: card_name(it, content) for it in kind} for kind in printed),
        {it: it for it in table.players},
        {it: f"slot {slot}" for it, slot in slots_by_id(content).items()},
    ]


def _obstacle(stuck: Impasse[Table, Action]) -> Refusal | None:
    """A slot is tried as the end of each move, or else wherever a plan names one."""
    slot = slots_by_id(stuck.table.content).get(stuck.thing)
    if slot is None:
        is_treasure = stuck.thing in stuck.table.content.treasures and not stuck.others
        played = stuck.refusal([PlayTreasure(card=stuck.thing)]) if is_treasure else None
        return stuck.in_place_of_kin() or played

    def there(piece: Any) -> Any:
        return None if (name := _place(piece)) is None else evolve(piece, **{name: slot})

    ends = [*stuck.near_misses(lambda it: there(it) if isinstance(it, GoTo) else None)]
    verdicts = ends or [*stuck.near_misses(there)]
    refused = [it for it in verdicts if it is not None]
    if len(refused) < len(verdicts):
        return None
    return max(refused, key=lambda it: it.details.get("steps", 0), default=None)


GESTURES = Gestures[Table, Action](
    label=gesture_text, involved=_involved, things=_things, obstacle=_obstacle
)
