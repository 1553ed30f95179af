"""The printed components: cards, dashboards, dice and tracks."""

from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.board_game.content.conditions import Condition
from gowrules.games.board_game.content.effects import Effects
from gowrules.games.board_game.content.keywords import (
    BOSS_SPACE,
    SYNERGY_TOP,
    Amount,
    Colour,
    Group,
    Health,
    HeroId,
    Name,
    Number,
    Prize,
    SkillId,
    Symbol,
    Text,
    TreeId,
    Trigger,
)
from gowrules.kernel.shapes import Bounds, Ref

Symbols: TypeAlias = Annotated[tuple[Symbol, ...], Bounds(0, 12)]


@frozen(kw_only=True)
class Entry:
    """Anything in a pack that has an ID and a name."""

    id: str
    name: Name


@frozen(kw_only=True)
class BonusCard(Entry):
    """A Bonus card.

    Attributes:
        starting: Whether it begins in the deck, or else in the upgraded deck.
        effects: What it does when placed in an attack.
        special: The text of a Special card.
        block: The damage that it cancels (BG-BLOCK-1, BG-BLOCK-2).
    """

    starting: bool = True
    copies: Amount = 1
    colours: Annotated[tuple[Colour, ...], Bounds(0, 3)] = ()
    power: Number = 0
    effects: Effects = ()
    special: Effects = ()
    block: Amount = 1


@frozen(kw_only=True)
class AttackCard(Entry):
    """An Attack card. A `solo` one is a starting card of solo play, and of no other."""

    owner: HeroId
    starting: bool = False
    solo: bool = False
    colours: Annotated[tuple[Colour, ...], Bounds(1, 3)]
    range: Number = 0
    passive: Effects = ()
    requires: Symbols = ()
    special: Effects = ()


@frozen(kw_only=True)
class RageEffect(Entry):
    """One of the effects that a Rage action may pick."""

    effects: Effects


@frozen(kw_only=True)
class CoopSlot(Entry):
    """A Co-op slot on a Hero's dashboard."""

    colour: Colour
    effects: Effects


@frozen(kw_only=True)
class Dashboard:
    """One side of a Hero's dashboard. `health_upgrade` is what that Upgrade adds."""

    health: Health
    health_upgrade: Amount
    hand_limit: Amount = 3
    hand_limit_slots: Number
    rage_top: Amount
    rage_effects: tuple[RageEffect, ...]
    coop_slots: tuple[CoopSlot, ...] = ()


@frozen(kw_only=True)
class SoloDashboard(Dashboard):
    """BG-SOLO-4: Kratos's solo side, on which the Hand Limit begins at 4."""

    hand_limit: Amount = 4


@frozen(kw_only=True)
class HeroCard(Dashboard):
    """A Hero, with the co-op side of the dashboard. Atreus's solo side is the pack's abilities."""

    id: str
    name: Name
    solo: SoloDashboard | None = None


@frozen(kw_only=True)
class Ability(Entry):
    """One of solo Atreus's abilities. The `locked` one has no cost."""

    cost: Symbols = ()
    locked: bool = False
    effects: Effects


@frozen(kw_only=True)
class Cue:
    """A moment in play: a trigger, perhaps only `by` one Hero or about an Enemy `among` a group."""

    when: Trigger
    by: HeroId | None = None
    among: Group | None = None


@frozen(kw_only=True)
class Rule(Cue):
    """Effects that happen on cue, at most `uses` times a round."""

    effects: Effects
    uses: Amount | None = None


@frozen(kw_only=True)
class SkillTree(Entry):
    """One of a Hero's skill trees."""

    owner: HeroId


@frozen(kw_only=True)
class Skill(Rule):
    """A skill. One with `uses` is used at its Hero's choice; `requires` is the one to its left."""

    id: str
    name: Name
    tree: TreeId
    requires: SkillId | None = None


@frozen(kw_only=True)
class Interaction:
    """What Interacting with an object does, and its further conditions (BG-INTERACT-3).

    Attributes:
        by: The only Hero who may.
        pay: The colour that the discarded card must have.
    """

    by: HeroId | None = None
    pay: Symbol = Symbol.ANY
    requires: tuple[Condition, ...] = ()
    effects: Effects = ()


@frozen(kw_only=True)
class EnemyCard(Entry):
    """The figures and special rules that Monsters and Bosses both have."""

    text: Text = ""
    health: Health
    damage: Number
    range: Number = 0
    reduction: Number = 0
    rules: tuple[Rule, ...] = ()


@frozen(kw_only=True)
class MonsterCard(EnemyCard):
    """A kind of Monster: `starting` of its `figures` begin on the map."""

    starting: Number
    figures: Amount
    interaction: Interaction | None = None


@frozen(kw_only=True)
class Enraged:
    """A Boss's Enraged ability: what it adds to its figures and rules."""

    damage: Number = 0
    range: Number = 0
    reduction: Number = 0
    rules: tuple[Rule, ...] = ()


@frozen(kw_only=True)
class BossCard(EnemyCard):
    """A Boss's dashboard. `slots` is its Finishing Move."""

    stunnable: bool = True
    battlecry: Effects = ()
    enraged: Enraged = Enraged()
    last_breath: Effects = ()
    slots: Annotated[tuple[Symbol, ...], Bounds(1, 12)]


@frozen(kw_only=True)
class BehaviorCard(Entry):
    """A Behavior card of a Monster kind, a Boss or a Scenario."""

    owner: Annotated[str, Ref("owners")]
    copies: Amount = 1
    effects: Effects


@frozen(kw_only=True)
class ModifierCard(Entry):
    """A Modifier card."""

    rune: Name
    copies: Amount = 1


@frozen(kw_only=True)
class Face(Entry):
    """A face of a die, or of a chest."""

    copies: Amount = 1
    effects: Effects = ()


@frozen(kw_only=True)
class SynergyMilestone:
    """A milestone on the Synergy track."""

    space: Annotated[int, Bounds(1, SYNERGY_TOP)]
    prize: Prize


@frozen(kw_only=True)
class SynergyTrack:
    """The Synergy track. What happens at 18 and 20 is a rule, and is not listed."""

    milestones: tuple[SynergyMilestone, ...]


@frozen(kw_only=True)
class MenaceMilestone:
    """A space that activates the Monsters of group `a` or `b`."""

    space: Amount
    group: Group


@frozen(kw_only=True)
class MenaceTrack:
    """The Menace track. BG-R-5: spaces are the printed values, and `start` is 0 by default."""

    start: Annotated[int, Bounds(0, BOSS_SPACE - 1)] = 0
    final: Annotated[int, Bounds(BOSS_SPACE + 1, 99)]
    third_activation: Amount
    milestones: tuple[MenaceMilestone, ...] = ()
