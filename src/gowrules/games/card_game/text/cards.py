"""What a card, a quest or a side of a scene card says, in plain English."""

from collections import Counter
from collections.abc import Iterator

from gowrules.games.card_game.content.cards import ANY_MOMENT, Card, CardType, Mode, Moment, Power
from gowrules.games.card_game.content.scenes import (
    Box,
    Briefing,
    EnemyAttack,
    Face,
    Hindrance,
    Hook,
    Need,
    Spot,
)
from gowrules.games.card_game.text.effects import (
    condition_text,
    diagram_text,
    effect_text,
    effects_text,
    stat_text,
)
from gowrules.kernel.words import listed, numbered


def moment_text(moment: Moment) -> str:
    """When a window opens."""
    match moment:
        case Moment.OWN_STEP:
            return "in your hero step"
        case Moment.ALLY_STEP:
            return "in an ally's hero step"
        case Moment.BEFORE_ROLL:
            return "before a roll"
        case Moment.AFTER_ROLL:
            return "after a roll"
        case Moment.AFTER_REVEAL:
            return "after a reveal"
        case Moment.BEFORE_DEFENSE:
            return "before a defense"


def _limits(power: Power | Mode) -> Iterator[str]:
    if power.windows not in (ANY_MOMENT, ()):
        yield listed(map(moment_text, power.windows), "or")
    if power.needs is not None:
        yield f"if {condition_text(power.needs)}"


def mode_text(mode: Mode) -> str:
    """`melee 2, stun`, `number 3`, `special: draw 1 card`."""
    words = [str(mode.kind) if mode.number is None else f"{mode.kind} {mode.number}"]
    words += ["stun"] * mode.stun + ["rage icon"] * mode.rage
    if mode.joins:
        words.append(f"may join {listed(mode.joins, 'or')}")
    if mode.kind is CardType.SPECIAL:
        words += _limits(mode)
    return ", ".join(words) + (f": {effects_text(mode.effects)}" if mode.effects else "")


def card_text(card: Card) -> str:
    """A card's name, and each way to play it."""
    modes = " / ".join(map(mode_text, card.modes)) or "cannot be played"
    return f"{card.name} ({modes})" + (f", {card.rune} rune" if card.rune else "")


def attack_text(attack: EnemyAttack) -> str:
    """`hits for 4 in columns 1 and 2, with poison`."""
    text = f"{'shoots' if attack.ranged else 'hits'} for {attack.strength}"
    if attack.columns:
        text += f" in column{'s' * (len(attack.columns) > 1)} {listed(map(str, attack.columns))}"
    extras = ["stun"] * attack.stun + ["poison"] * attack.poison
    if extras:
        text += f", with {listed(extras)}"
    return f"{text}; if it does damage, {effects_text(attack.effects)}" if attack.effects else text


def armor_text(face: Face, index: int) -> str:
    """`armor 5`, `armor 4 #2`."""
    armors = ["unbreakable armor" if face.unbreakable else f"armor {it}" for it in face.armor]
    return numbered(dict(enumerate(armors)))[index]


def need_text(need: Need, cards: int = 1) -> str:
    """`any card`, `a melee card`, `any 2 cards`."""
    if cards == 1:
        return "any card" if need is Need.ANY else f"a {need} card"
    return f"any {cards} cards" if need is Need.ANY else f"{cards} {need} cards"


def cost_text(spot: Spot) -> str:
    """`a crystal card and numbers worth 4`."""
    parts = [need_text(need, cards) for need, cards in Counter(spot.cost).items()]
    return listed(parts + [f"numbers worth {spot.total}"] * (spot.total > 0))


def terms_text(spot: Spot) -> str:
    """What a spot costs, and what it does."""
    return f"for {cost_text(spot)}: {effects_text(spot.effects)}"


def spot_name(face: Face, index: int) -> str:
    """A spot's name, in quotes, since it is often an instruction."""
    names = [f'"{spot.name}"' for spot in face.spots]
    return numbered(dict(enumerate(names)))[index]


def power_text(power: Power) -> str:
    """An ability's name, when it may be used, and what it does."""
    limits = ", ".join(_limits(power))
    return f"{power.name}{f' ({limits})' * bool(limits)}: {effects_text(power.effects)}"


def _when(box: Box) -> str:
    match box.on:
        case Hook.RUNE:
            return f"on {box.rune}"
        case Hook.REWARD:
            return "reward"
        case Hook.SETUP:
            return "at setup"
        case Hook.ROUND:
            return "each round"
        case Hook.FLIP:
            return "on a flip"
        case Hook.DEFEAT:
            return "on a defeat"
        case Hook.DAMAGE_DEALT:
            return "on damage by an attack"
        case Hook.INTERACTION:
            return "on an interaction"


def box_text(box: Box) -> str:
    """When a box runs, and what it does."""
    return f"{_when(box)}: {effects_text(box.effects)}"


def face_lines(face: Face) -> list[tuple[str | None, str]]:
    """Each thing that a face does, with the rune that wakes it, if any."""
    lines: list[tuple[str | None, str]] = [
        (attack.rune, f"on {attack.rune}: {attack_text(attack)}") for attack in face.attacks
    ]
    lines += [(box.rune, box_text(box)) for box in face.boxes]
    for flip in face.flips:
        when = "once its armor is gone" if flip.on == "armor" else f"on {flip.rune or flip.on}"
        wipe = "remove its damage, then " * flip.clear_damage
        lines.append((flip.rune, f"{when}: {wipe}{diagram_text(flip)}"))
    for index, spot in enumerate(face.spots):
        lines.append((None, f"{spot_name(face, index)}, {terms_text(spot)}"))
    lines += [(None, f"heroes have {stat_text(aura.stat, aura.amount)}") for aura in face.auras]
    return lines


def goal_text(quest: Briefing) -> str:
    """A quest's win and loss conditions, and its special rules."""
    parts = [f"win when {condition_text(quest.win)}"]
    if quest.loss is not None:
        parts.append(f"lose when {condition_text(quest.loss)}")
    return "; ".join(parts + [box_text(box) for box in quest.boxes])


def hindrance_text(hindrance: Hindrance) -> str:
    """A hindrance's name, and what it does."""
    parts = [*map(effect_text, hindrance.effects), *map(box_text, hindrance.boxes)]
    return f"{hindrance.name}: {'; '.join(parts) or 'nothing'}"
