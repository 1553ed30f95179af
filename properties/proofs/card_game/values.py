"""Kinds of value that only the card game's proofs need."""

from functools import cache
from itertools import product
from types import SimpleNamespace
from typing import Any, cast

from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.invariants import EFFECT_RULES, columns_are_sound
from gowrules.games.card_game.pieces import Hero
from gowrules.games.card_game.state import OFF, Table
from properties.proofs import solver
from properties.proofs.domains import Domain, OneOf, Record, exactly
from properties.proofs.world import World


def table_with(**fields: object) -> Table:
    """Just enough of a table for one predicate to read."""
    return cast(Table, SimpleNamespace(**fields))


class _Rule(str):
    """One of `EFFECT_RULES`. Which one is narrowed each time that it is compared."""

    left: tuple[str, ...] = EFFECT_RULES

    def __eq__(self, other: object) -> bool:
        with solver.untraced():
            if self is other:
                return True
            if isinstance(other, _Rule):
                raise TypeError("two undecided rules cannot be compared")
            if other not in self.left:
                return False
            same = len(self.left) == 1 or solver.fork()
            self.left = tuple(rule for rule in self.left if (rule == other) is same)
            return same

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        raise TypeError("an undecided rule cannot be hashed")


class EffectRules(Domain):
    """The rules under which an effect is carried out. Passing one on costs no path."""

    def make(self, world: World, place: str) -> Any:
        return _Rule(f"<{place}>")

    def admits(self, world: World, value: Any) -> bool:
        return isinstance(value, _Rule) or (type(value) is str and value in EFFECT_RULES)

    def __str__(self) -> str:
        return "any rule of an effect"


class _Members:
    def __init__(self) -> None:
        self._has = cache(lambda item: solver.fork())

    def __contains__(self, item: object) -> bool:
        with solver.untraced():
            return self._has(item)


class Collections(Domain):
    """Any collection that is not empty, for code that only asks what is in it."""

    def make(self, world: World, place: str) -> Any:
        return _Members()

    def __str__(self) -> str:
        return "any collection"


@cache
def arrangements(standees: int, size: int) -> tuple[tuple[int, ...], ...]:
    """Every way for some standees to be on or off a scene of `size` slots, under CG-INV-2."""
    ways = product(range(OFF, size), repeat=standees)
    return tuple(w for w in ways if columns_are_sound(table_with(slots=w, backs=(False,) * size)))


class Slots(Domain):
    """A slot for each standee. Only those that keep CG-INV-2 are made, a path each."""

    def make(self, world: World, place: str) -> Any:
        ways = arrangements(len(world.before.content.standees), len(world.before.backs))
        return world.note(place, ways[solver.pick(len(ways))])

    def admits(self, world: World, value: Any) -> bool:
        return len(value) == len(world.before.content.standees) and all(map(solver.is_int, value))

    def __str__(self) -> str:
        return "any that keep CG-INV-2"


class Heroes(Domain):
    """One hero for each player, in seat order."""

    def make(self, world: World, place: str) -> Any:
        heroes = (Record(Hero, id=OneOf(player)) for player in world.before.content.players)
        return exactly(*heroes).make(world, place)

    def admits(self, world: World, value: Any) -> bool:
        seated = tuple(hero.id for hero in value) == world.before.content.players
        return seated and all(world.admits(Hero, hero) for hero in value)


class Layouts(Domain):
    """Layouts. Their look-up tables are made apart from their faces, so need not agree."""

    def make(self, world: World, place: str) -> Any:
        return world.record(Layout, place, {})

    def admits(self, world: World, value: Any) -> bool:
        return isinstance(value, Layout)

    def __str__(self) -> str:
        return "any layout"
