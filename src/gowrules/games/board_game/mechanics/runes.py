"""Reading a Behavior card for one rune."""

from collections.abc import Iterator

from gowrules.games.board_game.content import effects as fx
from gowrules.kernel.copying import evolve


def for_rune(effects: fx.Effects, rune: str) -> fx.Effects:
    """BG-ENEMY-4: the effects with this rune's entries in place, and without the others'."""
    return tuple(_read(effects, rune))


def _read(effects: fx.Effects, rune: str) -> Iterator[fx.Effect]:
    for effect in effects:
        match effect:
            case fx.OnRune():
                yield from _read(effect.effects if rune in effect.runes else (), rune)
            case fx.Activate():
                yield evolve(effect, steps=for_rune(effect.steps, rune))
            case fx.EnemyAttack():
                yield evolve(effect, then=for_rune(effect.then, rune))
            case fx.ForEach():
                yield evolve(effect, effects=for_rune(effect.effects, rune))
            case fx.If() | fx.Pay():
                then, otherwise = for_rune(effect.then, rune), for_rune(effect.otherwise, rune)
                yield evolve(effect, then=then, otherwise=otherwise)
            case fx.ChooseOne():
                yield evolve(effect, branches=tuple(for_rune(it, rune) for it in effect.branches))
            case _:
                yield effect
