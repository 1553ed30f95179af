"""A pack, and the part of one that a campaign has in play."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated

from attrs import frozen

from gowrules.games.fateforge.content.checks import pack_faults
from gowrules.games.fateforge.content.records import (
    Card,
    CorruptionCard,
    HeroCard,
    Listed,
    Scene,
    Skill,
)
from gowrules.kernel.content import BaseContent, Pack, by_id
from gowrules.kernel.errors import Fault
from gowrules.kernel.piles import every_copy
from gowrules.kernel.shapes import Bounds, Since

EDITION = 2
"""The latest edition of the rules, which every new campaign gets."""

MOST_HEROES = 4


@frozen(kw_only=True)
class Options:
    """The rulings' options. None of the referee's rulings has one."""


@frozen(kw_only=True, slots=False, eq=False)
class FateforgePack(Pack):
    """Heroes, skills, cards and scenes for the Fateforge referee.

    Attributes:
        heroes: The heroes that a party is picked from.
        skills: The skills that heroes can buy.
        cards: The enemies, mounts and henchmen.
        corruption: The cards of the Corruption deck.
        scenes: The Combat Scenes that are entered in advance.
    """

    heroes: Annotated[tuple[HeroCard, ...], Bounds(1, 20)]
    skills: Annotated[tuple[Skill, ...], Bounds(0, 500)] = ()
    cards: Annotated[tuple[Card, ...], Bounds(0, 200)] = ()
    corruption: Annotated[tuple[CorruptionCard, ...], Bounds(0, 100)] = ()
    scenes: Annotated[tuple[Scene, ...], Bounds(0, 200)] = ()

    def faults(self) -> Iterator[Fault]:
        """What is wrong beyond types, bounds and references."""
        return pack_faults(_by_kind(self))


@frozen(kw_only=True, slots=False, eq=False)
class Content(BaseContent):
    """What a campaign has in play: the party's heroes and skills, and the rest of the pack.

    Attributes:
        edition: The edition of our rulings under which the campaign began.
    """

    edition: Annotated[int, Bounds(1, EDITION), Since(2)] = 1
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
        return by_id(self.heroes)

    @cached_property
    def skill_by_id(self) -> Mapping[str, Skill]:
        """The party's skills, bought or not."""
        return by_id(self.skills)

    @cached_property
    def card_by_id(self) -> Mapping[str, Card]:
        """The pack's enemies, mounts and henchmen."""
        return by_id(self.cards)

    @cached_property
    def by_id(self) -> Mapping[str, Listed]:
        """Everything that has an ID."""
        return by_id(entry for entries in _by_kind(self).values() for entry in entries)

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
        return pack_faults(_by_kind(self))


def _by_kind(content: FateforgePack | Content) -> Mapping[str, Sequence[Listed]]:
    return {
        "heroes": content.heroes,
        "skills": content.skills,
        "cards": content.cards,
        "corruption": content.corruption,
        "scenes": content.scenes,
    }
