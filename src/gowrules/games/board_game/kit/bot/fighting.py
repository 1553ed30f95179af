"""The Enemies that can be hurt, and what an attack would do to them."""

from functools import lru_cache
from typing import Final, NamedTuple

from gowrules.games.board_game import Content, Stage, State, printed
from gowrules.games.board_game.content.keywords import BOSS
from gowrules.games.board_game.printed import (
    AttackCard,
    BonusCard,
)

_KILL: Final = 1.5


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
    foes, boss = [], state.boss
    for it in state.monsters:
        card = state.content.monster[it.kind]
        life = card.health - it.marks.total
        foes.append(Foe(it.id, it.zone, life, card.damage, card.range, card.reduction))
    if boss.stage is Stage.ACTIVE and boss.kind is not None and boss.zone is not None:
        base = state.content.boss[boss.kind]
        more, on = base.enraged, boss.enraged
        damage, reach = base.damage + on * more.damage, base.range + on * more.range
        life, reduction = base.health - boss.marks.total, base.reduction + on * more.reduction
        foes.append(Foe(BOSS, boss.zone, life, damage, reach, reduction))
    return foes


def _bonuses(effects: tuple[printed.Effect, ...]) -> tuple[int, int]:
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


@lru_cache(maxsize=8192)
def blow(content: Content, attack: str, hand: tuple[str, ...]) -> tuple[int, int, float]:
    """The power, range and side benefits of an attack made with all the cards that fit it."""
    card = content.attack[attack]
    cards = [content.card[it] for it in hand if _fits(content.card[it], card)]
    effects = card.passive + tuple(effect for it in cards for effect in it.effects)
    colours = [colour for it in cards for colour in it.colours] + ["any"] * len(cards)
    needs = card.requires
    if len(cards) >= len(needs) and all(colours.count(it) >= needs.count(it) for it in needs):
        effects += card.special
    power, reach = _bonuses(effects)
    perks = sum(-0.8 if type(it) is printed.Wound else 0.3 for it in effects) - 0.2 * len(cards)
    return sum(it.power for it in cards) + power, card.range + reach, perks


def _fits(card: BonusCard, attack: AttackCard) -> bool:
    return any(colour in attack.colours for colour in card.colours)


def harm_to(foe: Foe, damage: int) -> float:
    """The worth of dealing damage. The Boss comes first, and then whatever it would kill."""
    dealt = max(0, min(damage, foe.life))
    kill = _KILL + 0.2 * foe.damage if dealt == foe.life else dealt / (4 * foe.life)
    return dealt * (1.5 if foe.id == BOSS else 1) + kill
