"""What a whole gesture involves."""

from collections.abc import Mapping, Sequence

from gowrules.games.godtear.actions import Action, SignUp
from gowrules.games.godtear.state import Table
from gowrules.kernel.game import Gestures, ids_in


def _involved(pieces: Sequence[Action], tables: Sequence[Table]) -> list[str]:
    """The name in a sign-up is nobody's yet."""
    return ids_in(it for it in pieces if not isinstance(it, SignUp))


def _things(table: Table) -> Sequence[Mapping[str, str]]:
    champions = table.content.champion.values()
    return [
        {it.name: it.name for it in table.entrants},
        {it.id: it.name for it in champions},
        {it.id: it.name for champion in champions for it in champion.aspects},
        {it: f"card {it}" for it in table.content.card},
    ]


GESTURES = Gestures[Table, Action](involved=_involved, things=_things)
