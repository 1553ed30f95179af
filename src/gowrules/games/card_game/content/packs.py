"""A pack as a file holds it, and the content that one game has in play."""

from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Annotated, TypeAlias

import attrs
from attrs import frozen

from gowrules.games.card_game.content.cards import (
    Ability,
    Card,
    Count,
    Dashboard,
    HeroSheet,
    Moment,
    Stock,
    Supplies,
)
from gowrules.games.card_game.content.checks import component_faults, quest_faults, team_faults
from gowrules.games.card_game.content.effects import Name, Supply
from gowrules.games.card_game.content.endings import cannot_end, why_unwinnable
from gowrules.games.card_game.content.layout import NO_SCENERY, Scenery, scenery_of
from gowrules.games.card_game.content.loops import loops
from gowrules.games.card_game.content.playbook import (
    Playbook,
    Powers,
    Specials,
    powers_at,
    specials_at,
)
from gowrules.games.card_game.content.scenes import Briefing, Hook, Quest
from gowrules.kernel.content import BaseContent, Pack, by_id, read_only
from gowrules.kernel.errors import Fault
from gowrules.kernel.piles import every_copy, pile
from gowrules.kernel.shapes import Bounds, Since

EDITION = 2
"""The latest edition of the rules, which every new game gets."""

_WAIVER = "To accept that, put `allow_endless = true` at the top of the pack."

Runes: TypeAlias = Annotated[tuple[Name, ...], Bounds(1, 12)]
Die: TypeAlias = Annotated[tuple[Count, ...], Bounds(1, 20)]
Cards: TypeAlias = Annotated[tuple[Card, ...], Bounds(3, 500)]
Abilities: TypeAlias = Annotated[tuple[Ability, ...], Bounds(0, 12)]
Quests: TypeAlias = Annotated[tuple[Quest, ...], Bounds(3, 50)]
Team: TypeAlias = Annotated[tuple[HeroSheet, ...], Bounds(1, 4)]


class RangedHits(StrEnum):
    """CG-R-13: whom a ranged enemy hits in the farthest column."""

    FRONT = "front"
    REARMOST = "rearmost"


class FlipMode(StrEnum):
    """CG-R-20: whether a diagram's mark names the side to end on, or just a card to turn."""

    SET = "set"
    TOGGLE = "toggle"


@frozen(kw_only=True)
class Options:
    """The rulings that a table may read differently.

    Attributes:
        merge_actions: CG-R-6: cards of one action type may combine in a set.
        rage_stacks: CG-R-10: rage icons add to the 1 rage of an attack.
        rage_in_scene_step: CG-R-11: a rage ability may be used in one's own scene step.
        ranged_hits: CG-R-13: the slot that a ranged enemy hits.
        flipped_activate: CG-R-17: a card turned since the reveal still activates.
        flip_mode: CG-R-20: how diagrams are read.
        closing_upgrade: CG-R-25: a won quest ends with an upgrade phase.
    """

    merge_actions: bool = False
    rage_stacks: bool = True
    rage_in_scene_step: bool = True
    ranged_hits: RangedHits = RangedHits.FRONT
    flipped_activate: bool = False
    flip_mode: FlipMode = FlipMode.SET
    closing_upgrade: bool = False


@frozen(kw_only=True, slots=False, eq=False)
class CardGamePack(Pack):
    """Everything in a box of the card game.

    Attributes:
        allow_endless: Accept content with which a hero step or a quest need not end.
        runes: The runes' names.
        die: The number on each face of the enemy die.
        supplies: The stun, poison and crystal supplies.
        cards: The action, upgrade and supply cards.
        heroes: The heroes: at least one.
        abilities: The solo companions' abilities.
        quests: The quests: at least three.
        bosses: The bosses: at least three.
    """

    allow_endless: bool = False
    runes: Runes
    die: Die
    supplies: Supplies
    cards: Cards
    heroes: Annotated[tuple[HeroSheet, ...], Bounds(1, 20)]
    abilities: Abilities = ()
    quests: Quests
    bosses: Quests

    def ids(self, kind: str) -> Collection[str]:
        return self.runes if kind == "runes" else super().ids(kind)

    def faults(self) -> Iterable[Fault]:
        yield from component_faults(self.cards, self.heroes, self.abilities, self.supplies)
        yield from (faults := [*quest_faults(self.quests, self.bosses)])
        players = (self.cards, self.heroes, self.abilities)
        if not (faults or self.allow_endless) and all(cannot_end(q, players) for q in self.quests):
            cause = f"No quest can be won or lost, so no game can end. {_WAIVER}"
            yield Fault(entry="quests", cause=cause)

    def warnings(self) -> Iterable[Fault]:
        if self.allow_endless:
            return ()
        scenes = {f"quests.{it.id}": it for it in self.quests}
        scenes |= {f"bosses.{it.id}": it for it in self.bosses}
        found = [*loops(self.cards, self.heroes, self.abilities, scenes)]
        found += (
            Fault(entry=entry, field="win", cause=f"It can never hold, since {why}")
            for entry, quest in scenes.items()
            if (why := why_unwinnable(quest))
        )
        return [attrs.evolve(it, cause=f"{it.cause}. {_WAIVER}") for it in dict.fromkeys(found)]


@frozen(kw_only=True, slots=False, eq=False)
class Components(BaseContent):
    """The content in play that holds no secret. `heroes` is in seat order.

    Attributes:
        edition: The edition of our rulings under which the game began.
    """

    edition: Annotated[int, Bounds(1, EDITION), Since(2)] = 1
    options: Options
    runes: Runes
    die: Die
    supplies: Supplies
    cards: Cards
    heroes: Team
    abilities: Abilities

    def ids(self, kind: str) -> Collection[str]:
        if kind == "standees":
            return self.standees
        return self.runes if kind == "runes" else super().ids(kind)

    @cached_property
    def card(self) -> Mapping[str, Card]:
        """The cards by ID."""
        return by_id(self.cards)

    @cached_property
    def players(self) -> tuple[str, ...]:
        """The heroes' IDs, which are also the players'."""
        return tuple(hero.id for hero in self.heroes)

    @cached_property
    def dashboards(self) -> tuple[Dashboard, ...]:
        """CG-SOLO-1: the side of each dashboard in use. CG-R-29: a solo side needs N = 1."""
        alone = len(self.heroes) == 1
        return tuple(hero.solo if alone and hero.solo else hero.dashboard for hero in self.heroes)

    @cached_property
    def standees(self) -> tuple[str, ...]:
        """Every standee's ID, in seat order."""
        return tuple(standee for hero in self.heroes for standee in hero.standees)

    @cached_property
    def owners(self) -> tuple[int, ...]:
        """The seat of each standee."""
        return tuple(seat for seat, hero in enumerate(self.heroes) for _ in hero.standees)

    @cached_property
    def standees_of(self) -> tuple[tuple[int, ...], ...]:
        """The standees of each seat, by number."""
        return tuple(tuple(map(self.standees.index, hero.standees)) for hero in self.heroes)

    @cached_property
    def stocks(self) -> Mapping[Supply, Stock]:
        """The supplies by kind."""
        return read_only({supply: self.supplies.stock(supply) for supply in Supply})

    @cached_property
    def supply_of(self) -> Mapping[str, Supply]:
        """The supply to which each supply card belongs."""
        return read_only({stock.card: supply for supply, stock in self.stocks.items()})

    @cached_property
    def ailments(self) -> tuple[str, str]:
        """The stun card and the poison card."""
        return self.supplies.stun.card, self.supplies.poison.card

    @cached_property
    def supply_cards(self) -> tuple[str, ...]:
        """CG-SETUP-9: the three full supplies, as one pile."""
        return pile(stock.card for stock in self.stocks.values() for _ in range(stock.count))

    @cached_property
    def upgrades(self) -> tuple[str, ...]:
        """CG-SETUP-8: every upgrade card, as one pile."""
        return every_copy(card for card in self.cards if card.rune)

    @cached_property
    def playbook(self) -> Playbook:
        """What each card can do in a set or a cost."""
        return Playbook(self.cards, self.supplies.crystal.card, self.options.merge_actions)

    @cached_property
    def powers(self) -> Mapping[Moment, tuple[tuple[str, Powers], ...]]:
        """CG-SOLO-3: for each window, the abilities with an option that may be used in it."""
        return read_only({moment: powers_at(moment, self.abilities) for moment in Moment})

    @cached_property
    def windows(self) -> Collection[Moment]:
        """The windows in which some card or ability in play could ever be used."""
        rages = [moment for dashboard in self.dashboards for moment in dashboard.ability.windows]
        return frozenset(m for m in Moment if self.specials[m] or self.powers[m] or m in rages)

    @cached_property
    def special_cards(self) -> frozenset[str]:
        """The cards that are a special in some window. Most hands hold none."""
        return frozenset(card for specials in self.specials.values() for card in specials)

    @cached_property
    def specials(self) -> Mapping[Moment, Mapping[str, Specials]]:
        """For each window, the ways to play each card as a special."""
        return read_only({moment: specials_at(moment, self.cards) for moment in Moment})


@frozen(kw_only=True, slots=False, eq=False)
class OpenContent(Components):
    """CG-R-28: a view's content. Of a quest or boss, it has only the front of the card."""

    briefings: tuple[Briefing, ...]

    def ids(self, kind: str) -> Collection[str]:
        return super().ids("briefings" if kind == "quests" else kind)

    @cached_property
    def briefing(self) -> Mapping[str, Briefing]:
        """The fronts of the quest and boss cards by ID."""
        return by_id(self.briefings)


@frozen(kw_only=True, slots=False, eq=False)
class Content(Components):
    """All the content in play, unseen sides and hindrances included."""

    quests: Quests
    bosses: Quests

    def ids(self, kind: str) -> Collection[str]:
        return self.quest if kind == "quests" else super().ids(kind)

    def faults(self) -> Iterable[Fault]:
        yield from component_faults(self.cards, self.heroes, self.abilities, self.supplies)
        yield from quest_faults(self.quests, self.bosses)
        yield from team_faults(self.heroes, self.quests + self.bosses)

    @cached_property
    def quest(self) -> Mapping[str, Quest]:
        """The quests and bosses by ID."""
        return by_id(self.quests + self.bosses)

    @cached_property
    def stacks(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The IDs of the quests, and those of the bosses."""
        return tuple(q.id for q in self.quests), tuple(boss.id for boss in self.bosses)

    @cached_property
    def scenery(self) -> Mapping[str | None, Scenery]:
        """The scene of each quest and boss, and the empty one between them."""
        scenes = {key: scenery_of(quest) for key, quest in self.quest.items()}
        return read_only({None: NO_SCENERY} | scenes)

    @cached_property
    def hooked(self) -> Mapping[Hook, Collection[str]]:
        """The heroes, quests and hindrances that have a box for each hook."""
        boxes = [
            (player, dashboard.passives)
            for player, dashboard in zip(self.players, self.dashboards, strict=True)
        ]
        boxes += [(key, quest.boxes + quest.hindrance.boxes) for key, quest in self.quest.items()]
        return read_only(
            {
                hook: tuple(key for key, held in boxes if any(box.on is hook for box in held))
                for hook in Hook
            }
        )

    @cached_property
    def hooks(self) -> Collection[Hook]:
        """The hooks that some special rule in play waits for."""
        cards = [card for quest in self.quest.values() for card in quest.scene]
        faces = [face for card in cards for face in (card.front, card.back) if face]
        printed = [box.on for face in faces for box in face.boxes if box.on is not Hook.RUNE]
        return frozenset(hook for hook in Hook if self.hooked[hook] or hook in printed)

    @cached_property
    def open(self) -> OpenContent:
        """What any player may know of this content."""
        shared = {field.name: getattr(self, field.name) for field in attrs.fields(Components)}
        briefings = (
            Briefing(id=q.id, name=q.name, text=q.text, win=q.win, loss=q.loss, boxes=q.boxes)
            for q in self.quest.values()
        )
        return OpenContent(briefings=tuple(briefings), **shared)
