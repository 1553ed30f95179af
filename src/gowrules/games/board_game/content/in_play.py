"""The content of one game: one Scenario's share of a pack, with the mode and the options."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Annotated, TypeAlias

from attrs import evolve, frozen

from gowrules.games.board_game.content import checks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.components import (
    Ability,
    AttackCard,
    BehaviorCard,
    BonusCard,
    BossCard,
    Cue,
    Dashboard,
    Face,
    HeroCard,
    Marker,
    ModifierCard,
    MonsterCard,
    Rule,
    Skill,
    SkillTree,
)
from gowrules.games.board_game.content.conditions import Tally
from gowrules.games.board_game.content.keywords import (
    HEROES,
    LEAD,
    VASE_REACH,
    Border,
    Counted,
    Ignorable,
    Stat,
    TokenId,
    TokenKind,
    Trigger,
    ZoneId,
)
from gowrules.games.board_game.content.map import Map
from gowrules.games.board_game.content.options import Options
from gowrules.games.board_game.content.scenarios import Quest, Scenario, Token
from gowrules.kernel.content import by_id, every, read_only
from gowrules.kernel.errors import Fault
from gowrules.kernel.piles import every_copy
from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import Bounds, Since

EDITION = 2
"""The latest edition of the rules, which every new game gets."""

TokenAt: TypeAlias = tuple[TokenId, ZoneId]

_GATES = (Rule, fx.If, fx.ForEach, fx.Pay)


@frozen(kw_only=True, slots=False, eq=False)
class Content(Box):
    """What is printed on the components in play. Each singular name looks one up by its ID.

    An entry has the fields that it has in a pack, and its `id`.

    Attributes:
        abilities: Solo Atreus's abilities, in order. Empty in co-op play.
        quests: The Scenario's quests, in the order of `State.quests`.
        edition: The edition of our rulings under which the game began.
    """

    edition: Annotated[int, Bounds(1, EDITION), Since(2)] = 1
    solo: bool
    options: Options

    def faults(self) -> Iterable[Fault]:
        if len(self.scenarios) != 1 or len(self.maps) != 1:
            return [Fault(field="scenarios", cause="a game has exactly one Scenario and one map")]
        return checks.unplayable(self)

    @cached_property
    def scenario(self) -> Scenario:
        """The Scenario being played."""
        return self.scenarios[0]

    @cached_property
    def map(self) -> Map:
        """Its map."""
        return self.maps[0]

    @cached_property
    def players(self) -> tuple[str, ...]:
        """BG-SETUP-3, BG-SOLO-1: one player for each Hero, or Kratos alone."""
        return HEROES[:1] if self.solo else HEROES

    @cached_property
    def dashboards(self) -> tuple[Dashboard, ...]:
        """BG-SOLO-1: the side of each playing Hero's dashboard that is in use, by seat."""
        lead = self.hero[HEROES[LEAD]]
        return (lead.solo or lead,) if self.solo else tuple(self.hero[hero] for hero in HEROES)

    @cached_property
    def ranges(self) -> Mapping[str, Mapping[str, int]]:
        """BG-R-11: the distances by which Heroes attack and reach a vase."""
        crosses = self.options.range_crosses_hindrance
        return self.map.distances if crosses else self.map.walking_distances

    @cached_property
    def tokens_near(self) -> Mapping[str, tuple[str, ...]]:
        """BG-INTERACT-2, BG-TOKEN-3: by Zone, the tokens in it, and the vases within distance 2."""
        return read_only(
            {
                zone: tuple(
                    token.id
                    for token in self.scenario.tokens
                    if distances[token.zone] <= (VASE_REACH if token.kind is TokenKind.VASE else 0)
                )
                for zone, distances in self.ranges.items()
            }
        )

    @cached_property
    def rules_of(self) -> Mapping[str, tuple[Rule, ...]]:
        """BG-SOLO-18: the special rules by owner, with those that the Scenario adds in solo play.

        A Boss's Enraged rules follow its others.
        """
        scenario = self.scenario
        return read_only(
            {
                scenario.id: scenario.rules + (scenario.solo_rules if self.solo else ()),
                **{kind.id: kind.rules for kind in self.monsters},
                **{boss.id: boss.rules + boss.enraged.rules for boss in self.bosses},
                **{it.id: it.rules for it in self.markers + self.cards + self.attacks if it.rules},
            }
        )

    @cached_property
    def rules_on(self) -> Mapping[Trigger, tuple[tuple[str, int], ...]]:
        """The owner and index of each special rule, by its trigger."""
        return read_only(
            {
                trigger: tuple(
                    (owner, index)
                    for owner, rules in self.rules_of.items()
                    for index, rule in enumerate(rules)
                    if rule.when is trigger
                )
                for trigger in Trigger
            }
        )

    @cached_property
    def cued(self) -> frozenset[Trigger]:
        """The triggers that a skill, a quest, or a rule of the Scenario or an Enemy waits for."""
        owners = self.ids("owners")
        rules = [rule for owner in owners for rule in self.rules_of[owner]]
        cues = (*self.skills, *rules, *(it.counts for it in self.open_quests if it.counts))
        return frozenset(cue.when for cue in cues)

    @cached_property
    def has_lasting_rules(self) -> bool:
        """Whether `always` is among those."""
        return Trigger.ALWAYS in self.cued

    @cached_property
    def markers_on(self) -> Mapping[Trigger, tuple[str, ...]]:
        """The kinds of marker that wait for each trigger, to fire or to come off."""
        cues = {it.id: (it.until, *(rule.when for rule in it.rules)) for it in self.markers}
        return read_only({on: tuple(it for it in cues if on in cues[it]) for on in Trigger})

    @cached_property
    def markers_changing(self) -> Mapping[Stat | Ignorable, tuple[str, ...]]:
        """BG-R-42: the kinds of marker whose lasting rules name each thing.

        The two meanings of `reduction` are equal as keys, so that entry serves both.
        """
        named = {it.id: [*map(fx.changed_by, _lasting_effects(it))] for it in self.markers}
        things: tuple[Stat | Ignorable, ...] = (*Stat, *Ignorable)
        return read_only({what: tuple(it for it in named if what in named[it]) for what in things})

    @cached_property
    def markers_for_others(self) -> tuple[str, ...]:
        """BG-R-42: the kinds of marker with a lasting effect on more than their bearer."""
        return tuple(
            marker.id
            for marker in self.markers
            if any(it.who or it.among for it in _lasting_effects(marker))
        )

    @cached_property
    def counted(self) -> frozenset[Counted]:
        """BG-R-15: what an attack's reach may hang on. A cost in cards counts the hand."""
        gates = tuple(
            gate
            for gate in every(object, self)
            if isinstance(gate, _GATES) and any(map(fx.may_add_reach, every(Tagged, gate)))
        )
        paid = (Counted.CARDS for _ in every(fx.MoveCards, gates))
        return frozenset((*(tally.count for tally in every(Tally, gates)), *paid))

    def is_open(self, quest: Quest) -> bool:
        """BG-SOLO-2: whether a quest can be completed in this mode."""
        return quest.solo or not self.solo

    @cached_property
    def open_quests(self) -> tuple[Quest, ...]:
        """The quests that can."""
        return tuple(quest for quest in self.quests if self.is_open(quest))

    @cached_property
    def quests_on(self) -> Mapping[Trigger, tuple[tuple[str, Cue], ...]]:
        """The ID and cue of each of those that counts a moment, by its trigger."""
        cues = [(quest.id, quest.counts) for quest in self.open_quests if quest.counts is not None]
        return read_only({on: tuple(it for it in cues if it[1].when is on) for on in Trigger})

    @cached_property
    def all_cards(self) -> tuple[str, ...]:
        """The pile of every Bonus card."""
        return every_copy(self.cards)

    @cached_property
    def all_modifiers(self) -> tuple[str, ...]:
        """The pile of every Modifier card."""
        return every_copy(self.modifiers)

    @cached_property
    def reward_faces(self) -> tuple[str, ...]:
        """The Reward die, one ID a face."""
        return every_copy(self.reward_die)

    @cached_property
    def synergy_faces(self) -> tuple[str, ...]:
        """The Synergy die, one ID a face."""
        return every_copy(self.synergy_die)

    def behaviors_of(self, *owners: str | None) -> tuple[str, ...]:
        """The pile of the Behavior cards of some Monster kinds, Bosses or Scenarios."""
        return _behaviors_of(self, owners)

    @cached_property
    def hero(self) -> Mapping[str, HeroCard]:
        """The Heroes."""
        return by_id(self.heroes)

    @cached_property
    def ability(self) -> Mapping[str, Ability]:
        """Solo Atreus's abilities."""
        return by_id(self.abilities)

    @cached_property
    def card(self) -> Mapping[str, BonusCard]:
        """The Bonus cards."""
        return by_id(self.cards)

    @cached_property
    def attack(self) -> Mapping[str, AttackCard]:
        """The Attack cards."""
        return by_id(self.attacks)

    @cached_property
    def tree(self) -> Mapping[str, SkillTree]:
        """The skill trees."""
        return by_id(self.trees)

    @cached_property
    def skill(self) -> Mapping[str, Skill]:
        """The skills."""
        return by_id(self.skills)

    @cached_property
    def monster(self) -> Mapping[str, MonsterCard]:
        """The Monster kinds."""
        return by_id(self.monsters)

    @cached_property
    def boss(self) -> Mapping[str, BossCard]:
        """The Bosses."""
        return by_id(self.bosses)

    @cached_property
    def behavior(self) -> Mapping[str, BehaviorCard]:
        """The Behavior cards."""
        return by_id(self.behaviors)

    @cached_property
    def modifier(self) -> Mapping[str, ModifierCard]:
        """The Modifier cards."""
        return by_id(self.modifiers)

    @cached_property
    def face(self) -> Mapping[str, Face]:
        """The faces of both dice and of the chests."""
        return by_id(self.reward_die + self.synergy_die + self.chests)

    @cached_property
    def marker(self) -> Mapping[str, Marker]:
        """The kinds of marker."""
        return by_id(self.markers)

    @cached_property
    def token(self) -> Mapping[str, Token]:
        """The Scenario's tokens."""
        return by_id(self.scenario.tokens)

    @cached_property
    def quest(self) -> Mapping[str, Quest]:
        """The Scenario's quests."""
        return by_id(self.quests)


def _lasting_effects(marker: Marker) -> list[fx.LastingEffect]:
    effects = (effect for rule in marker.rules for effect in fx.nested(rule.effects))
    return [effect for effect in effects if isinstance(effect, fx.LastingEffect)]


@lru_cache(maxsize=4096)
def _behaviors_of(content: Content, owners: tuple[str | None, ...]) -> tuple[str, ...]:
    return every_copy(card for card in content.behaviors if card.owner in owners)


@lru_cache(maxsize=256)
def rearranged(
    content: Content, altered: tuple[Border, ...], moved: tuple[TokenAt, ...]
) -> Content:
    """BG-R-46: content whose map has some borders' hindrances reversed, and some tokens moved."""
    printed = {(min(border), max(border)) for border in content.map.hindrances}
    board = evolve(content.map, hindrances=tuple(sorted(printed.symmetric_difference(altered))))
    tokens = (evolve(it, zone=dict(moved).get(it.id, it.zone)) for it in content.scenario.tokens)
    scenario = evolve(content.scenario, tokens=tuple(tokens))
    return evolve(content, maps=(board if altered else content.map,), scenarios=(scenario,))
