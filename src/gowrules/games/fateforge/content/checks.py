"""What can be wrong with a pack, or with a scene that comes in an action."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias, assert_never

from gowrules.games.fateforge.content.records import (
    MOUNT_COLOUR,
    OFF_MAP,
    Card,
    CorruptionCard,
    HeroCard,
    Listed,
    Role,
    Scene,
    Skill,
)
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.content import id_clashes
from gowrules.kernel.errors import Fault
from gowrules.kernel.escaping import control_in
from gowrules.kernel.words import one_line

Faults: TypeAlias = Iterator[tuple[str, str]]
"""Pairs of a field and a cause."""


def unknown(field: str, what: str, given: str, valid: Collection[str]) -> Faults:
    """A fault if a name is not among the valid ones."""
    if given not in valid:
        yield field, f"There is no {what} {given!r}.{did_you_mean(given, valid)}"


def repeats(field: str, names: Iterable[str]) -> Faults:
    """A fault for each name that came before."""
    seen: set[str] = set()
    for name in names:
        if name in seen:
            yield field, f"{name!r} is there twice."
        seen.add(name)


def pack_faults(kinds: Mapping[str, Sequence[Listed]]) -> Iterator[Fault]:
    """What is wrong with a pack's entries, given by kind, beyond types, bounds and references."""
    listed = [(kind, entry) for kind, entries in kinds.items() for entry in entries]
    cards = {entry.id: entry for _, entry in listed if isinstance(entry, Card)}
    taken = {entry.id for _, entry in listed}
    # A scene's own card is at fault as a whole only when its ID is one of these.
    rivals = {f"cards.{entry.id}": f"{kind}.{entry.id}" for kind, entry in listed}
    yield from id_clashes(**kinds)
    for kind, entry in listed:
        for field, cause in _entry_faults(entry, cards, taken):
            rival = rivals.get(field, "")
            yield Fault(entry=f"{kind}.{entry.id}", field=field, cause=cause, clashes_with=rival)
    yield from _story_faults([entry for _, entry in listed if isinstance(entry, Scene)])


def _entry_faults(entry: Listed, cards: Mapping[str, Card], taken: Collection[str]) -> Faults:
    match entry:
        case HeroCard():
            if re.search(r"-\d+$", entry.id):
                yield "", "IDs that end in a hyphen and a number are kept for enemies."
        case Skill():
            if entry.targets and entry.spell is None:
                yield "targets", "Only a spell has targets."
        case Card():
            yield from card_faults(entry, cards)
        case CorruptionCard():
            pass
        case Scene():
            yield from scene_faults(entry, cards, taken)
        case _:
            assert_never(entry)


def _story_faults(scenes: Sequence[Scene]) -> Iterator[Fault]:
    """Every scene can be reached."""
    ids = [scene.id for scene in scenes]
    waiting = {scene.id: scene for scene in scenes}
    while ready := [at for at, scene in waiting.items() if waiting.keys().isdisjoint(scene.after)]:
        for at in ready:
            del waiting[at]
    for scene in scenes:
        found = [fault for at in scene.after for fault in unknown("after", "scene", at, ids)]
        if scene.id in waiting:
            found.append(("after", "It can never be played: scenes wait for each other."))
        for field, cause in found:
            yield Fault(entry=f"scenes.{scene.id}", field=field, cause=cause)


def card_faults(card: Card, cards: Mapping[str, Card]) -> Faults:
    """FF-MNT-1: a rider is an enemy, and its mount is white. Fields suit the card's role."""
    if card.role is Role.HERO:
        yield "role", "A card is for an enemy, a mount or a henchman."
    if card.role is Role.MOUNT and card.colour != MOUNT_COLOUR:
        yield "colour", f"A mount is {MOUNT_COLOUR}."
    if card.mount is not None:
        mounts = [other.id for other in cards.values() if other.role is Role.MOUNT]
        yield from unknown("mount", "mount card", card.mount, mounts)
        if card.role is not Role.ENEMY:
            yield "mount", "Only an enemy rides a mount."
    for field, bands in (("actions", card.actions), ("reactions", card.reactions)):
        yield from repeats(field, (band.name for band in bands))
        if card.mount is None and any(band.onward or band.random_onward for band in bands):
            yield field, "Only a rider has steps after the attack."
    yield from repeats("abilities", (ability.name for ability in card.abilities))
    if card.role is not Role.HENCHMAN and card.abilities:
        yield "abilities", "Only a henchman's abilities are listed."
    if card.role is Role.HENCHMAN and (
        card.net or card.fast or card.reactions or any(a.pinned_target for a in card.actions)
    ):
        yield "role", "Only enemies have net, fast, reactions or the pinned-target modifier."


def scene_faults(scene: Scene, pack_cards: Mapping[str, Card], taken: Collection[str]) -> Faults:
    """What is wrong with a scene, given the pack's cards and every ID that the pack uses."""
    cards = {**pack_cards, **{card.id: card for card in scene.cards}}
    zones = [zone.id for zone in scene.zones]
    yield from _map_faults(scene, zones)
    yield from repeats("cards", (card.id for card in scene.cards))
    for card in scene.cards:
        if card.id in taken:
            yield f"cards.{card.id}", "The pack already uses this ID."
        for field, cause in card_faults(card, cards):
            yield f"cards.{card.id}.{field}", cause
    for at, placed in enumerate(scene.figures):
        yield from unknown(f"figures[{at}].card", "card", placed.card, cards)
        yield from unknown(f"figures[{at}].zone", "zone", placed.zone, zones)
    colours = [card.colour for card in cards.values() if card.role is not Role.HENCHMAN]
    for colour in scene.bonus_colours:
        yield from unknown("bonus_colours", "enemy colour", colour, colours)
    if bool(scene.bonus_colours) != bool(scene.bonus_gold):
        yield "bonus_gold", "A bonus needs both bonus_gold and bonus_colours."
    for field, text in _texts(scene):
        if control := control_in(text):
            yield field, f"The text holds {control}."


def _map_faults(scene: Scene, zones: list[str]) -> Faults:
    """FF-R-3: the map is a graph of tiles."""
    yield from repeats("zones", zones)
    yield from unknown("start", "zone", scene.start, zones)
    squares = [(zone.x, zone.y) for zone in scene.zones]
    for zone in scene.zones:
        place = f"zones.{zone.id}"
        for link in zone.links:
            yield from unknown(f"{place}.links", "zone", link, zones)
        if zone.id in zone.links:
            yield f"{place}.links", "A zone is not next to itself."
        if zone.id == OFF_MAP:
            yield place, f"{OFF_MAP!r} cannot name a zone."
        if zone.exit is not None and not "A" <= zone.exit <= "Z":
            yield f"{place}.exit", "An exit is a capital letter."
        if (zone.x is None) != (zone.y is None):
            yield place, "Give both x and y, or neither."
        elif zone.x is not None and squares.count((zone.x, zone.y)) > 1:
            yield place, "Another zone has the same x and y."


def _texts(scene: Scene) -> Iterator[tuple[str, str]]:
    """All that a scene spells for itself, by field. Only prose may have line breaks."""
    yield from (("id", scene.id), ("name", scene.name), ("text", one_line(scene.text)))
    for at, zone in enumerate(scene.zones):
        yield f"zones[{at}].id", zone.id
        yield from ((f"zones[{at}].tokens", token) for token in zone.tokens)
    for at, card in enumerate(scene.cards):
        fields = [("id", card.id), ("name", card.name), ("colour", card.colour)]
        fields += (("actions", band.name) for band in card.actions)
        fields += (("reactions", band.name) for band in card.reactions)
        fields += (("abilities", it.name + one_line(it.text)) for it in card.abilities)
        yield from ((f"cards[{at}].{field}", text) for field, text in fields)
