"""Heroes, skills, cards and scenes in English."""

from typing import assert_never

from gowrules.games.fateforge.content.records import (
    Band,
    Card,
    CorruptionCard,
    HeroCard,
    Listed,
    Scene,
    Skill,
)
from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.text.names import Names
from gowrules.games.fateforge.view import View
from gowrules.kernel.arguments import known
from gowrules.kernel.words import counted, listed, one_line


def _listed(wanted: str, seen: Table | View) -> Listed:
    found = dict(seen.content.by_id)
    if seen.scene is not None:
        found = {seen.scene.id: seen.scene} | found | {it.id: it for it in seen.scene.cards}
    found |= {figure.id: found[figure.card] for figure in seen.figures}
    return found[known("card", wanted, found)]


def card_text(wanted: str, seen: Table | View) -> str:
    """What is printed on the card or scene with an ID. A figure's ID stands for its card."""
    card, name = _listed(wanted, seen), Names(seen.content)
    match card:
        case HeroCard():
            return f"{card.name}: a hero with {card.health} health and {card.energy} energy"
        case Skill():
            kind = f"spell on a {card.spell}" if card.spell else "skill"
            head = f"{card.name}: {name(card.owner)}'s level {card.level} {kind}, {card.cost} gold"
            return _with_text(head, card.text)
        case CorruptionCard():
            return f"{card.name}: a Corruption card"
        case Scene():
            head = f"{card.name}: {'a mandatory' if card.mandatory else 'an optional'} scene"
            return _with_text(
                head + (f", {bonus_text(card)}" if card.bonus_gold else ""), card.text
            )
        case Card():
            return _figure_card_text(card)
    assert_never(card)


def _with_text(head: str, text: str) -> str:
    return f"{head}. {one_line(text)}" if text.strip() else head


def bonus_text(scene: Scene) -> str:
    """A scene's bonus, in a few words."""
    return f"{scene.bonus_gold} gold for defeating all {listed(scene.bonus_colours)} enemies"


def _figure_card_text(card: Card) -> str:
    traits = [
        f"{card.health} health",
        f"{card.armour} armour",
        f"{card.toughness} toughness",
        *([f"rides {card.mount}"] if card.mount else []),
        *(["fast"] if card.fast or card.mount else []),
        *(["net"] if card.net else []),
    ]
    parts = [
        f"{card.name}: {card.colour} {card.role}, {', '.join(traits)}",
        *(f"action {_band_text(band)}" for band in card.actions),
        *(f"reaction {_band_text(band)}" for band in card.reactions),
        *(f"ability {it.name} ({it.when.replace('_', ' ')})" for it in card.abilities),
    ]
    return "; ".join(parts)


def _band_text(band: Band) -> str:
    reach = f" at range {band.reach}" if band.reach else " in melee"
    aim = " preferring the pinned" if band.pinned_target else ""
    parts = (
        (band.moves, "step", ""),
        (band.random_moves, "random step", ""),
        (band.attacks, "attack", reach + aim),
        (band.onward, "step", " onward"),
        (band.random_onward, "random step", " onward"),
    )
    done = [counted(count, noun) + rest for count, noun, rest in parts if count]
    return f"{band.name} ({', '.join(done) or 'nothing'})"
