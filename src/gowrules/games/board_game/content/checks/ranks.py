"""How much a list of effects can set going."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.checks.sites import Site
from gowrules.games.board_game.content.keywords import HEROES, Group, Who
from gowrules.kernel.errors import Fault

MOST_RESOLVED: Final = 2_000


class Rank(NamedTuple):
    """Whatever a list of effects hands on has a lower rank than the list.

    Attributes:
        spawns: Whether it can bring Monsters, whose deaths set off more effects.
        size: The most effects that resolving it once can resolve, itself and those within it.
    """

    spawns: bool
    size: int


def most_figures(box: Box) -> int:
    """The most Enemies on the map at once: two kinds of Monster, and the Boss."""
    return sum(sorted(kind.figures for kind in box.monsters)[-2:]) + 1


def rank_of(effects: fx.Effects, figures: int) -> Rank:
    """The rank of some effects, in a game with at most so many Enemies."""
    spawns, size = any(isinstance(effect, fx.Spawn) for effect in effects), len(effects)
    for effect in effects:
        for inner, times in _within(effect, figures):
            rank = rank_of(inner, figures)
            spawns, size = spawns or rank.spawns, size + times * rank.size
    return Rank(spawns, size)


def _within(effect: fx.Effect, figures: int) -> Iterator[tuple[fx.Effects, int]]:
    """The lists in an effect, each with how often it can resolve."""
    match effect:
        case fx.Activate():
            yield effect.steps, 1 if effect.group is Group.BOSS else figures
            # BG-BOSS-11: the Monsters may stand in for the Boss.
            yield fx.Activate().steps, figures
        case fx.EnemyAttack():
            yield effect.then, len(HEROES) if effect.sweep else 1
        case fx.NewAttack() if effect.who not in HEROES:
            # BG-R-34: in solo play it may become a choice of Hero.
            yield (fx.NewAttack(who=Who.KRATOS),), 1
        case fx.ForEach():
            yield from (((it,), 1 if fx.number_of(it) else effect.most) for it in effect.effects)
        case _:
            yield from ((inner, 1) for _, inner in fx.lists_in(effect))


def warnings(box: Box, sites: Sequence[Site]) -> Iterator[Fault]:
    """Lists whose activations and sweeps, one within another, multiply beyond all play."""
    figures = most_figures(box)
    for site in sites:
        if rank_of(site.effects, figures).size > MOST_RESOLVED:
            cause = (
                f"These can multiply to more than {MOST_RESOLVED:,} effects at once: `activate` "
                "repeats its `steps` for each figure, and `sweep` its `then` for each Hero."
            )
            yield site.fault(site.field, cause)
