"""The components that a pack and a game in play both have."""

from collections.abc import Collection
from typing import Annotated

from attrs import frozen

from gowrules.games.board_game.content.components import (
    Ability,
    AttackCard,
    BehaviorCard,
    BonusCard,
    BossCard,
    Face,
    HeroCard,
    Marker,
    MenaceTrack,
    ModifierCard,
    MonsterCard,
    Skill,
    SkillTree,
    SynergyTrack,
)
from gowrules.games.board_game.content.map import Map
from gowrules.games.board_game.content.scenarios import Quest, Scenario
from gowrules.kernel.content import BaseContent
from gowrules.kernel.shapes import Since


@frozen(kw_only=True, slots=False, eq=False)
class Box(BaseContent):
    """Every kind of component, each as a tuple of entries.

    Attributes:
        heroes: The two Heroes' dashboards, `kratos` and `atreus`.
        abilities: Atreus's abilities in solo play.
        cards: The Bonus cards, of the starting deck and the upgraded deck.
        attacks: The Attack cards of both Heroes.
        trees: The skill trees.
        skills: The skills on those trees.
        monsters: The kinds of Monster: at least two.
        bosses: The Bosses: at least one.
        behaviors: The Behavior cards of the Monsters, Bosses and Scenarios.
        modifiers: The Modifier cards, which give each activation its rune.
        reward_die: The faces of the Reward die.
        synergy_die: The faces of the Synergy die.
        chests: What chests can hold. Each chest on a map needs one.
        synergy: The Synergy track.
        menace: The Menace track, unless a Scenario has its own.
        maps: The Scenarios' maps.
        quests: The quests: objectives and side quests alike.
        scenarios: The Scenarios: at least one.
        markers: The kinds of marker that effects put on figures and in Zones.
    """

    heroes: tuple[HeroCard, ...]
    abilities: tuple[Ability, ...] = ()
    cards: tuple[BonusCard, ...]
    attacks: tuple[AttackCard, ...]
    trees: tuple[SkillTree, ...] = ()
    skills: tuple[Skill, ...] = ()
    monsters: tuple[MonsterCard, ...]
    bosses: tuple[BossCard, ...]
    behaviors: tuple[BehaviorCard, ...]
    modifiers: tuple[ModifierCard, ...]
    reward_die: tuple[Face, ...]
    synergy_die: tuple[Face, ...]
    chests: tuple[Face, ...] = ()
    synergy: SynergyTrack
    menace: MenaceTrack
    maps: tuple[Map, ...]
    quests: tuple[Quest, ...]
    scenarios: tuple[Scenario, ...]
    markers: Annotated[tuple[Marker, ...], Since(2)] = ()

    def ids(self, kind: str) -> Collection[str]:
        match kind:
            case "zones":
                return [zone for board in self.maps for zone in board.zones]
            case "tokens":
                return [token.id for scenario in self.scenarios for token in scenario.tokens]
            case "runes":
                return [modifier.rune for modifier in self.modifiers]
            case "owners":
                return [entry.id for entry in (*self.monsters, *self.bosses, *self.scenarios)]
            case "entries with rules":
                carriers = (*self.markers, *self.cards, *self.attacks)
                return [*self.ids("owners"), *(entry.id for entry in carriers)]
            case "faces":
                return [face.id for face in (*self.reward_die, *self.synergy_die)]
        return super().ids(kind)
