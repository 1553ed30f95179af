"""What a whole gesture involves, and when two come to the same."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from operator import attrgetter

import attrs

from gowrules.games.board_game.actions import Action, StepTo
from gowrules.games.board_game.figures import Hero, evolve_hero
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.gestures import gesture_text
from gowrules.kernel.game import Gestures, ids_in

_THE_REST = attrgetter(
    *(it.name for it in attrs.fields(Table) if it.eq and it.name not in ("heroes", "content"))
)
_IN_ORDER = attrgetter("holder", "card")


def _likeness(table: Table) -> Hashable:
    """Once an attack is launched, the order of the cards on its Attack card means nothing."""
    return _THE_REST(table), *map(_with_cards_sorted, table.heroes)


def _with_cards_sorted(hero: Hero) -> Hero:
    if len(hero.placed) < 2:
        return hero
    return evolve_hero(hero, placed=tuple(sorted(hero.placed, key=_IN_ORDER)))


def _involved(pieces: Sequence[Action]) -> list[str]:
    """A walk involves the Zone where it ends, and not those on the way."""
    kept = [it for it, then in pairwise(pieces) if not type(it) is type(then) is StepTo]
    return ids_in([*kept, pieces[-1]])


GESTURES = Gestures[Table, Action](label=gesture_text, involved=_involved, likeness=_likeness)
