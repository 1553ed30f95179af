"""Heroes, skills, cards and scenes in English."""

from collections.abc import Iterator, Mapping, Sequence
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
from gowrules.games.fateforge.mechanics.names import Names, timing_text
from gowrules.games.fateforge.pieces import Played
from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.view import View
from gowrules.kernel.arguments import known
from gowrules.kernel.piles import distinct
from gowrules.kernel.words import counted, listed, meaning_of, one_line, sentences, uncapitalised

_MEANINGS = {
    "armour": ["Damage is entered after armour"],
    "toughness": ["Lost toughness comes back in Clean-Up"],
    "mount": ["Hits on a rider or its mount go to the rider"],
    "fast": ["A hero gets one melee attack a turn on fast enemies"],
    "net": ["After its action's attacks, its net pins a hero in an adjacent zone"],
    "pinned": ["A pinned hero cannot move until they spend a move action on the pin"],
    "spell": ["A spell lasts until Preparation, when 1 energy keeps it"],
}


def _listed(seen: Table | View) -> Mapping[str, Listed | Played]:
    found: dict[str, Listed | Played] = {it.scene: it for it in seen.played}
    found |= seen.content.by_id
    if seen.scene is not None:
        found.setdefault(seen.scene.id, seen.scene)
        found |= {it.id: it for it in seen.scene.cards}
    return found | {figure.id: found[figure.card] for figure in seen.figures}


def things(seen: Table | View) -> Sequence[Mapping[str, str]]:
    """The names of all that a plan may involve. Heroes and other figures are of one kind."""
    name, printed = Names(seen), _listed(seen)
    figures = (*seen.content.party, *(it.id for it in seen.figures))
    kinds = [
        [it for it in printed if type(printed[it]) is cls and it not in figures]
        for cls in (Skill, Scene, CorruptionCard, Card)
    ]
    return [
        *({it: name(it) for it in kind} for kind in (figures, *kinds)),
        {it.id: name.zone(it.id) for it in seen.zones},
        {it: it for it, _ in _by_name(seen)},
    ]


def _by_name(seen: Table | View) -> Iterator[tuple[str, str]]:
    """What actions pick by its name, having no ID, and each thing that the name stands for."""
    name, printed = Names(seen), _listed(seen)
    for hero in seen.heroes:
        yield from ((it, f"an item of {name(hero.id)}") for it in hero.items)
    for zone in seen.zones:
        yield from ((it, f"a map token in {name.zone(zone.id)}") for it in zone.tokens)
    for card in (printed[figure.card] for figure in seen.figures):
        if isinstance(card, Card):
            yield from ((it.name, f"{card.name}'s action {_band_text(it)}") for it in card.actions)
            yield from (
                (it.name, f"{card.name}'s reaction {_band_text(it)}") for it in card.reactions
            )
            for ability, text in zip(card.abilities, _abilities(card), strict=True):
                yield ability.name, f"{card.name}'s {uncapitalised(text)}"


def id_text(wanted: str, seen: Table | View) -> str:
    """What an ID or a keyword stands for. A card's ID comes first, and a keyword last."""
    printed, name = _listed(seen), Names(seen)
    if wanted not in printed:
        for zone in seen.zones:
            if zone.id == wanted:
                return f"{name.zone(wanted)}: a zone" + " of difficult terrain" * zone.difficult
        if meanings := distinct(text for it, text in _by_name(seen) if it == wanted):
            return one_line(f"{wanted}: {'; '.join(meanings)}")
        if meaning := meaning_of(wanted, _MEANINGS):
            return meaning
    return _card_text(printed[known("card", wanted, printed)], name)


def _card_text(card: Listed | Played, name: Names) -> str:
    """What is printed on a card or a scene."""
    match card:
        case HeroCard():
            return f"{card.name}: a hero with {card.health} health and {card.energy} energy"
        case Skill():
            kind = f"spell on a {card.spell}" if card.spell else "skill"
            head = f"{card.name}: {name(card.owner)}'s level {card.level} {kind}, {card.cost} gold"
            return sentences(head, card.text, *_MEANINGS["spell"] * bool(card.spell))
        case CorruptionCard():
            return f"{card.name}: a Corruption card"
        case Scene():
            head = f"{card.name}: {'a mandatory' if card.mandatory else 'an optional'} scene"
            bonus = f", with {bonus_text(card)}" if card.bonus_gold else ""
            return sentences(head + bonus, card.text)
        case Played():
            return f"{card.name}: a scene that was {'won' if card.won else 'failed'}"
        case Card():
            return sentences(_figure_card_text(card, name), *_abilities(card), *_keywords(card))
    assert_never(card)


def bonus_text(scene: Scene) -> str:
    """A scene's bonus, in a few words."""
    return f"{scene.bonus_gold} gold for defeating all {listed(scene.bonus_colours)} enemies"


def _figure_card_text(card: Card, name: Names) -> str:
    traits = [
        f"{card.health} health",
        f"{card.armour} armour",
        f"{card.toughness} toughness",
        *([f"rides the {name(card.mount)}"] if card.mount else []),
        *(["fast"] if card.fast or card.mount else []),
        *(["net"] if card.net else []),
    ]
    parts = [
        f"{card.name}: {card.colour} {card.role}, {', '.join(traits)}",
        *(f"action {_band_text(band)}" for band in card.actions),
        *(f"reaction {_band_text(band)}" for band in card.reactions),
    ]
    return "; ".join(parts)


def _abilities(card: Card) -> Iterator[str]:
    for ability in card.abilities:
        head = f"Ability {ability.name}, used {timing_text(ability.when)}"
        yield f"{head}: {ability.text}" if ability.text.strip() else head


def _keywords(card: Card) -> list[str]:
    """What the keywords on a card mean, as far as the referee deals with them."""
    pins = card.net or any(band.pinned_target for band in card.actions + card.reactions)
    has = {
        "armour": card.armour,
        "toughness": card.toughness,
        "mount": card.mount,
        "fast": card.fast or card.mount,
        "net": card.net,
        "pinned": pins,
    }
    return [line for keyword, applies in has.items() if applies for line in _MEANINGS[keyword]]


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
