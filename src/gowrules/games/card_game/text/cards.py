"""What a card, a quest or a side of a scene card says, in plain English."""

from gowrules.games.card_game.content.cards import ANY_MOMENT, Card, CardType, Mode, Moment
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
)
from gowrules.games.card_game.text.names import Names, spoken
from gowrules.kernel.arguments import known
from gowrules.kernel.words import listed


def id_text(card: str, names: Names) -> str:
    """What the card, the quest or the scene position with an ID says."""
    content = names.content
    known("card", card, [*content.card, *content.briefing, *names.faces])
    if card in content.card:
        return card_text(content.card[card])
    if card in content.briefing:
        return f"{content.briefing[card].name}: {goal_text(content.briefing[card])}"
    lines = "; ".join(line for _, line in face_lines(names.faces[card]))
    return f"{names.at(card)}: {lines}" if lines else names.at(card)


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


def mode_text(mode: Mode) -> str:
    """`melee 2, stun`, `number 3`, `special: draw 1 card`."""
    words = [str(mode.kind) if mode.number is None else f"{mode.kind} {mode.number}"]
    words += ["stun"] * mode.stun + ["rage"] * mode.rage
    if mode.joins:
        words.append(f"may join {listed(mode.joins, 'or')}")
    if mode.kind is CardType.SPECIAL and mode.windows not in (ANY_MOMENT, ()):
        words.append(listed(map(moment_text, mode.windows), "or"))
    if mode.needs is not None:
        words.append(f"if {condition_text(mode.needs)}")
    return ", ".join(words) + (f": {effects_text(mode.effects)}" if mode.effects else "")


def card_text(card: Card) -> str:
    """A card's name, and each way to play it."""
    modes = " / ".join(map(mode_text, card.modes)) or "cannot be played"
    return f"{card.name} ({modes})" + (f", {card.rune} rune" if card.rune else "")


def attack_text(attack: EnemyAttack) -> str:
    """`hits 4 in columns 1 and 2, poison`."""
    text = f"{'shoots' if attack.ranged else 'hits'} {attack.strength}"
    if attack.columns:
        text += f" in column{'s' * (len(attack.columns) > 1)} {listed(map(str, attack.columns))}"
    extras = ["stun"] * attack.stun + ["poison"] * attack.poison
    return ", ".join([text, *extras, *map(effect_text, attack.effects)])


def need_text(need: Need) -> str:
    """`any card`, `a melee card`."""
    return "any card" if need is Need.ANY else f"a {need} card"


def cost_text(spot: Spot) -> str:
    """`a crystal card and numbers worth 4`."""
    parts = [need_text(need) for need in spot.cost]
    return listed(parts + [f"numbers worth {spot.total}"] * (spot.total > 0))


def _when(box: Box) -> str:
    match box.on:
        case Hook.RUNE:
            return str(box.rune)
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
        (attack.rune, f"{attack.rune}: {attack_text(attack)}") for attack in face.attacks
    ]
    lines += [(box.rune, box_text(box)) for box in face.boxes]
    for flip in face.flips:
        when = flip.rune or ("armor gone" if flip.on == "armor" else f"on {flip.on}")
        wipe = "remove its damage, then " * flip.clear_damage
        lines.append((flip.rune, f"{when}: {wipe}{diagram_text(flip)}"))
    for spot in face.spots:
        lines.append((None, f"{spot.name}, for {cost_text(spot)}: {effects_text(spot.effects)}"))
    lines += [(None, f"heroes have {aura.amount:+} {spoken(aura.stat)}") for aura in face.auras]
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
