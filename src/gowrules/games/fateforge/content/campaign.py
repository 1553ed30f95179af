"""A pack, and the part of one that a campaign has in play."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.fateforge.content.checks import card_faults, scene_faults, unknown
from gowrules.games.fateforge.content.records import Card, CorruptionCard, HeroCard, Scene, Skill
from gowrules.kernel.content import BaseContent, Pack, id_clashes
from gowrules.kernel.errors import Fault
from gowrules.kernel.piles import every_copy
from gowrules.kernel.shapes import Bounds

MOST_HEROES = 4
_KINDS = ("heroes", "skills", "cards", "corruption", "scenes")

Listed: TypeAlias = HeroCard | Skill | Card | CorruptionCard | Scene


@frozen(kw_only=True)
class Options:
    """The rulings' options. None of the referee's rulings has one."""


@frozen(kw_only=True, slots=False, eq=False)
class FateforgePack(Pack):
    """Heroes, skills, cards and scenes for the Fateforge referee."""

    heroes: Annotated[tuple[HeroCard, ...], Bounds(1, 20)]
    skills: Annotated[tuple[Skill, ...], Bounds(0, 500)] = ()
    cards: Annotated[tuple[Card, ...], Bounds(0, 200)] = ()
    corruption: Annotated[tuple[CorruptionCard, ...], Bounds(0, 100)] = ()
    scenes: Annotated[tuple[Scene, ...], Bounds(0, 200)] = ()

    def faults(self) -> Iterator[Fault]:
        """What is wrong beyond types, bounds and references."""
        return _faults(self)


@frozen(kw_only=True, slots=False, eq=False)
class Content(BaseContent):
    """What a campaign has in play: the party's heroes and skills, and the rest of the pack."""

    name: str
    credit: str
    heroes: Annotated[tuple[HeroCard, ...], Bounds(1, MOST_HEROES)]
    skills: tuple[Skill, ...]
    cards: tuple[Card, ...]
    corruption: tuple[CorruptionCard, ...]
    scenes: tuple[Scene, ...]
    options: Options = Options()

    @cached_property
    def party(self) -> tuple[str, ...]:
        """The heroes' IDs, which are the players' too."""
        return tuple(hero.id for hero in self.heroes)

    @cached_property
    def hero_by_id(self) -> Mapping[str, HeroCard]:
        """The party's hero cards."""
        return {hero.id: hero for hero in self.heroes}

    @cached_property
    def skill_by_id(self) -> Mapping[str, Skill]:
        """The party's skills, bought or not."""
        return {skill.id: skill for skill in self.skills}

    @cached_property
    def card_by_id(self) -> Mapping[str, Card]:
        """The pack's enemies, mounts and henchmen."""
        return {card.id: card for card in self.cards}

    @cached_property
    def by_id(self) -> Mapping[str, Listed]:
        """Everything that has an ID."""
        return {entry.id: entry for _, entry in _entries(self)}

    @cached_property
    def corruption_deck(self) -> tuple[str, ...]:
        """The whole Corruption deck."""
        return every_copy(self.corruption)

    def card(self, card_id: str, scene: Scene | None = None) -> Card | None:
        """The card of an enemy, mount or henchman, from the pack or from a scene."""
        for card in scene.cards if scene else ():
            if card.id == card_id:
                return card
        return self.card_by_id.get(card_id)

    def faults(self) -> Iterator[Fault]:
        """What is wrong beyond types, bounds and references."""
        return _faults(self)


def _entries(content: FateforgePack | Content) -> Iterator[tuple[str, Listed]]:
    for kind in _KINDS:
        for entry in getattr(content, kind):
            yield f"{kind}.{entry.id}", entry


def _faults(content: FateforgePack | Content) -> Iterator[Fault]:
    cards = {card.id: card for card in content.cards}
    taken = {entry.id for _, entry in _entries(content)}
    yield from id_clashes(**{kind: getattr(content, kind) for kind in _KINDS})
    for place, entry in _entries(content):
        found: list[tuple[str, str]] = []
        if isinstance(entry, HeroCard) and re.search(r"-\d+$", entry.id):
            found.append(("", "IDs that end in a hyphen and a number are kept for enemies."))
        if isinstance(entry, Skill) and entry.targets and entry.spell is None:
            found.append(("targets", "Only a spell has targets."))
        if isinstance(entry, Card):
            found += card_faults(entry, cards)
        if isinstance(entry, Scene):
            found += scene_faults(entry, cards, taken)
        yield from (Fault(entry=place, field=field, cause=cause) for field, cause in found)
    yield from _story_faults(content.scenes)


def _story_faults(scenes: tuple[Scene, ...]) -> Iterator[Fault]:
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
