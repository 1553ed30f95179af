"""What a whole gesture involves, and when two come to the same."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from operator import attrgetter

import attrs

from gowrules.games.board_game.actions import Action, Attack, Done, Move, Place, StepTo
from gowrules.games.board_game.content.keywords import MOVE_STEPS, Trigger
from gowrules.games.board_game.content.map import UNREACHABLE
from gowrules.games.board_game.figures import Hero, evolve_hero
from gowrules.games.board_game.gestures.obstacles import obstacle, things
from gowrules.games.board_game.mechanics import lasting, moments
from gowrules.games.board_game.mechanics.colours import fits_attack
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.tasks import FireSkill, PickTarget, PlaceCards, Turn
from gowrules.games.board_game.text.gestures import gesture_text, terse_texts
from gowrules.games.board_game.text.names import entries
from gowrules.kernel.game import Gestures, ids_in

_THE_REST = attrgetter(
    *(it.name for it in attrs.fields(Table) if it.eq and it.name not in ("heroes", "content"))
)
_IN_ORDER = attrgetter("holder", "card")
_ON_A_STEP = (Trigger.ENTER, Trigger.WOUND)


def _likeness(table: Table) -> Hashable:
    """Once an attack is launched, the order of the cards on its Attack card means nothing."""
    return _THE_REST(table), *map(_with_cards_sorted, table.heroes)


def _with_cards_sorted(hero: Hero) -> Hero:
    if len(hero.placed) < 2:
        return hero
    return evolve_hero(hero, placed=tuple(sorted(hero.placed, key=_IN_ORDER)))


def _involved(pieces: Sequence[Action], tables: Sequence[Table]) -> list[str]:
    """An attack involves its cards, skills and target. A walk involves the Zone where it ends."""
    if isinstance(pieces[0], Attack):
        return ids_in(it for it, at in zip(pieces, tables, strict=True) if _is_aiming(at))
    walked = [(at, type(it)) for at, it in enumerate(pieces) if isinstance(it, StepTo | Done)]
    passed = [at for (at, one), (_, then) in pairwise(walked) if one is then is StepTo]
    return ids_in(it for at, it in enumerate(pieces) if at not in passed)


def _is_aiming(table: Table) -> bool:
    return isinstance(table.agenda[0], Turn | PlaceCards | FireSkill | PickTarget)


def _may_involve(pieces: Sequence[Action], tables: Sequence[Table], thing: str) -> bool:
    turn, first, table = tables[0].agenda[0], pieces[0], tables[-1]
    if not isinstance(turn, Turn):
        return True
    content, hero, last = table.content, table.heroes[turn.seat], pieces[-1]
    if isinstance(first, Move):
        if _is_more_than_printed(table):
            return True
        if isinstance(last, Done):
            # Staying is kept, so that a step out and back is known to come to the same.
            return thing == hero.zone
        distances = content.map.distances[last.zone if isinstance(last, StepTo) else hero.zone]
        return distances.get(thing, UNREACHABLE) <= MOVE_STEPS - len(pieces[1:])
    if not isinstance(first, Attack):
        # An Attack card that has been used may be readied.
        return thing not in content.attack or any(it.holder == thing for it in hero.placed)
    if thing in content.card:
        fits = fits_attack(content.card[thing], content.attack[first.attack])
        return fits and isinstance(last, Attack | Place)
    if thing in hero.skills:
        return content.skill[thing].when is not Trigger.TURN
    is_no_figure = thing in entries(content) or thing in content.map.distances
    return not (is_no_figure or isinstance(table.agenda[0], PickTarget))


def _is_more_than_printed(table: Table) -> bool:
    """Whether a walk may be longer than is printed, or lead to more than its steps."""
    return lasting.may_apply(table) or any(moments.is_awaited(table, it) for it in _ON_A_STEP)


GESTURES = Gestures[Table, Action](
    label=gesture_text,
    terser=terse_texts,
    involved=_involved,
    may_involve=_may_involve,
    likeness=_likeness,
    things=things,
    obstacle=obstacle,
)
