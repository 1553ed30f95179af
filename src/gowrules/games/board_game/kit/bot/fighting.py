"""The Enemies that can be hurt, and what an attack would do to them."""

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from gowrules.games.board_game import Content, Stage, State, printed
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.effects import Effects, LastingEffect, nested
from gowrules.games.board_game.content.keywords import BOSS
from gowrules.games.board_game.figures import Laid
from gowrules.games.board_game.printed import AttackCard, BonusCard, Ignorable, Stat

_KILL: Final = 1.5
_OPEN: Final = (printed.If, printed.ForEach, printed.Pay)

Changeable: TypeAlias = Set[tuple[str | None, Stat | Ignorable]]
"""Things that lasting effects change, each with its figure, or `None` for any figure."""


class Foe(NamedTuple):
    """An Enemy that can be hurt. `life` is the damage that it can still take."""

    id: str
    zone: str
    life: int
    damage: int
    range: int
    reduction: int


def foes_of(state: State) -> list[Foe]:
    """The Monsters, and the Boss while it is active."""
    foes, boss, kinds = [], state.boss, state.content.monster
    for it in state.monsters:
        card = kinds[it.kind]
        life = card.health - it.marks.total
        foes.append(Foe(it.id, it.zone, life, card.damage, card.range, card.reduction))
    if boss.stage is Stage.ACTIVE and boss.kind is not None and boss.zone is not None:
        base = state.content.boss[boss.kind]
        more, on = base.enraged, boss.enraged
        damage, reach = base.damage + on * more.damage, base.range + on * more.range
        life, reduction = base.health - boss.marks.total, base.reduction + on * more.reduction
        foes.append(Foe(BOSS, boss.zone, life, damage, reach, reduction))
    return foes


def changeable(content: Content, markers: tuple[Laid, ...]) -> Changeable:
    """What lasting effects may be changing. Reading them is slow, and this spares most of it."""
    found: set[tuple[str | None, Stat | Ignorable]] = set(_changed_anywhere(content))
    for laid in markers:
        for effect, what in _lasting(content.marker[laid.marker].rules):
            found.add((None if effect.who or effect.among else laid.figure, what))
    return found


@lru_cache(maxsize=64)
def _changed_anywhere(content: Content) -> Changeable:
    rules = [rule for owner in content.ids("owners") for rule in content.rules_of[owner]]
    return {(None, what) for _, what in _lasting((*rules, *content.skills))}


def _lasting(rules: Iterable[Rule]) -> Iterator[tuple[LastingEffect, Stat | Ignorable]]:
    for effect in nested(tuple(effect for rule in rules for effect in rule.effects)):
        if isinstance(effect, LastingEffect):
            yield effect, effect.stat if isinstance(effect, printed.Modify) else effect.what


def bonuses(effects: Effects) -> tuple[int, int]:
    """The power and the range that these effects add to an attack."""
    power = reach = 0
    for effect in effects:
        if type(effect) is printed.ExtraPower:
            power += effect.amount
        elif type(effect) is printed.ExtraRange:
            reach += effect.amount
        elif type(effect) is printed.Slip:
            reach += effect.steps
    return power, reach


class Blow(NamedTuple):
    """An attack with some `cards`. `perks` is what its side effects are worth.

    What its `open` effects add depends on the table, and is not counted. `may_reach` says
    whether they can add range.
    """

    power: int
    range: int
    perks: float
    open: Effects
    may_reach: bool
    cards: tuple[str, ...]


@lru_cache(maxsize=8192)
def blow(content: Content, attack: str, hand: tuple[str, ...]) -> Blow:
    """An attack made with all the cards that fit it."""
    card = content.attack[attack]
    cards = [content.card[it] for it in hand if _fits(content.card[it], card)]
    effects = card.passive + tuple(effect for it in cards for effect in it.effects)
    colours = [colour for it in cards for colour in it.colours] + ["any"] * len(cards)
    needs = card.requires
    if len(cards) >= len(needs) and all(colours.count(it) >= needs.count(it) for it in needs):
        effects += card.special
    power, reach = bonuses(effects)
    perks = sum(-0.8 if type(it) is printed.Wound else 0.3 for it in effects) - 0.2 * len(cards)
    open_effects = tuple(it for it in effects if isinstance(it, _OPEN))
    return Blow(
        power=sum(it.power for it in cards) + power,
        range=card.range + reach,
        perks=perks,
        open=open_effects,
        may_reach=bool(bonuses(tuple(nested(open_effects)))[1]),
        cards=tuple(it.id for it in cards),
    )


def _fits(card: BonusCard, attack: AttackCard) -> bool:
    return any(colour in attack.colours for colour in card.colours)


def harm_to(foe: Foe, damage: int) -> float:
    """The worth of dealing damage. The Boss comes first, and then whatever it would kill."""
    dealt = max(0, min(damage, foe.life))
    kill = _KILL + 0.2 * foe.damage if dealt == foe.life else dealt / (4 * foe.life)
    return dealt * (1.5 if foe.id == BOSS else 1) + kill
