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
    ScenarioId,
    SkillId,
    Symbol,
    Text,
    TreeId,
    Trigger,
    ZoneId,
)
from gowrules.kernel.pickling import growing
from gowrules.kernel.shapes import Bounds, Ref, Since

Symbols: TypeAlias = Annotated[tuple[Symbol, ...], Bounds(0, 12)]


@frozen(kw_only=True)
class Entry:
    """Anything in a pack that has an ID and a name.

    Attributes:
        id: What other entries, actions and events call it.
        name: What players see.
    """

    id: str
    name: Name


@growing
@frozen(kw_only=True)
class Cue:
    """A moment in play: a trigger, perhaps only `by` one Hero or about an Enemy `among` a group.

    Attributes:
        when: The trigger.
        by: Only when this Hero brought it about.
        among: Only when it is about an Enemy of this group.
        zone: Only when it happens in this Zone.
        only_if: Only when this condition holds.
    """

    when: Trigger
    by: HeroId | None = None
    among: Group | None = None
    zone: Annotated[ZoneId | None, Since(2)] = None
    only_if: Annotated[Condition | None, Since(2)] = None


@growing
@frozen(kw_only=True)
class Rule(Cue):
    """Effects that happen on cue, at most `uses` times a round.

    Attributes:
        effects: What happens.
        uses: The most times a round. By default there is no limit.
    """

    effects: Effects
    uses: Amount | None = None


@frozen(kw_only=True)
class Marker(Entry):
    """A kind of marker, which effects put on figures and in Zones.

    Attributes:
        text: What it stands for, in words. It is only shown.
        copies: How many there are. In a pack, 0 leaves it out.
        rules: What each one does for the figure or Zone that bears it.
        until: The moment of its bearer's after which it comes off. By default it stays.
        scenario: The only Scenario that has it. By default, all do.
    """

    text: Text = ""
    copies: Amount = 99
    rules: tuple[Rule, ...] = ()
    until: Trigger | None = None
    scenario: ScenarioId | None = None


@growing
@frozen(kw_only=True)
class BonusCard(Entry):
    """A Bonus card.

    Attributes:
        starting: Whether it begins in the deck, or else in the upgraded deck.
        copies: How many there are. In a pack, 0 leaves the card out.
        colours: The colours that it serves as.
        power: The damage that it adds to an attack.
        effects: What it does when placed in an attack.
        special: The text of a Special card.
        block: The damage that it cancels (BG-BLOCK-1, BG-BLOCK-2).
        rules: What it does after an attack or a block that it was part of.
        scenario: The only Scenario that has it, in which it begins set aside.
    """

    starting: bool = True
    copies: Amount = 1
    colours: Annotated[tuple[Colour, ...], Bounds(0, 3)] = ()
    power: Number = 0
    effects: Effects = ()
    special: Effects = ()
    block: Amount = 1
    rules: Annotated[tuple[Rule, ...], Since(2)] = ()
    scenario: Annotated[ScenarioId | None, Since(2)] = None


@growing
@frozen(kw_only=True)
class AttackCard(Entry):
    """An Attack card. A `solo` one is a starting card of solo play, and of no other.

    Attributes:
        owner: Its Hero.
        starting: Whether the Hero begins with it, or else it is in their Attack deck.
        solo: Whether it is one of Kratos's starting cards in solo play, and in no other.
        colours: The colours of the cards that it takes.
        range: How far it reaches.
        passive: What it does on every use.
        requires: The symbols that the placed cards must cover for `special`.
        special: What it does when they are covered.
        rules: What it does after its attack has struck.
    """

    owner: HeroId
    starting: bool = False
    solo: bool = False
    colours: Annotated[tuple[Colour, ...], Bounds(1, 3)]
    range: Number = 0
    passive: Effects = ()
    requires: Symbols = ()
    special: Effects = ()
    rules: Annotated[tuple[Rule, ...], Since(2)] = ()


@frozen(kw_only=True)
class RageEffect(Entry):
    """One of the effects that a Rage action may pick.

    Attributes:
        effects: What happens when it is picked.
    """

    effects: Effects


@frozen(kw_only=True)
class CoopSlot(Entry):
    """A Co-op slot on a Hero's dashboard.

    Attributes:
        colour: The colour of the card that it takes.
        effects: What the slot does.
    """

    colour: Colour
    effects: Effects


@frozen(kw_only=True)
class Dashboard:
    """One side of a Hero's dashboard. `health_upgrade` is what that Upgrade adds.

    Attributes:
        health: The Hero's health at the start.
        health_upgrade: What the health Upgrade adds.
        hand_limit: The Hand Limit at the start.
        hand_limit_slots: How often the Hand Limit can be raised.
        rage_top: The last space of the Rage track.
        rage_effects: What a Rage action may pick from.
        coop_slots: The Co-op slots.
    """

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
    """A Hero, with the co-op side of the dashboard. Atreus's solo side is the pack's abilities.

    Attributes:
        id: `kratos` or `atreus`.
        name: What players see.
        solo: Kratos only: his side for solo play, if it differs.
    """

    id: str
    name: Name
    solo: SoloDashboard | None = None


@frozen(kw_only=True)
class Ability(Entry):
    """One of solo Atreus's abilities. The `locked` one has no cost.

    Attributes:
        cost: The symbols that Kratos discards for it.
        locked: Whether it must be unlocked, and then works once a round for free.
        effects: What Atreus does, from Kratos's Zone.
    """

    cost: Symbols = ()
    locked: bool = False
    effects: Effects


@frozen(kw_only=True)
class SkillTree(Entry):
    """One of a Hero's skill trees.

    Attributes:
        owner: Its Hero.
    """

    owner: HeroId


@growing
@frozen(kw_only=True)
class Skill(Rule):
    """A skill. One with `uses` is used at its Hero's choice; `requires` is the one to its left.

    Attributes:
        id: What other entries, actions and events call it.
        name: What players see.
        tree: Its skill tree.
        requires: The skill to its left, in the same tree.
        optional: Whether one with `uses` asks. If not, it fires on its first cues of each round.
    """

    id: str
    name: Name
    tree: TreeId
    requires: SkillId | None = None
    optional: Annotated[bool, Since(2)] = True


@frozen(kw_only=True)
class Interaction:
    """What Interacting with an object does, and its further conditions (BG-INTERACT-3).

    Attributes:
        by: The only Hero who may.
        pay: The colour that the discarded card must have.
        requires: The conditions that must all hold.
        effects: What Interacting does.
    """

    by: HeroId | None = None
    pay: Symbol = Symbol.ANY
    requires: tuple[Condition, ...] = ()
    effects: Effects = ()


@frozen(kw_only=True)
class EnemyCard(Entry):
    """The figures and special rules that Monsters and Bosses both have.

    Attributes:
        text: How it fights, in words. It is only shown.
        health: The marks that fell it.
        damage: The wounds that its attack deals.
        range: The distance that it seeks, and attacks from.
        reduction: What it takes off each Hero attack.
        rules: Its special rules.
    """

    text: Text = ""
    health: Health
    damage: Number
    range: Number = 0
    reduction: Number = 0
    rules: tuple[Rule, ...] = ()


@frozen(kw_only=True)
class MonsterCard(EnemyCard):
    """A kind of Monster: `starting` of its `figures` begin on the map.

    Attributes:
        starting: How many of its figures begin on the map.
        figures: How many figures it has.
        interaction: Lets Heroes Interact with a figure.
    """

    starting: Number
    figures: Amount
    interaction: Interaction | None = None


@frozen(kw_only=True)
class Enraged:
    """A Boss's Enraged ability: what it adds to its figures and rules.

    Attributes:
        damage: Added to its damage.
        range: Added to its range.
        reduction: Added to its reduction.
        rules: Its further rules.
    """

    damage: Number = 0
    range: Number = 0
    reduction: Number = 0
    rules: tuple[Rule, ...] = ()


@frozen(kw_only=True)
class BossCard(EnemyCard):
    """A Boss's dashboard. `slots` is its Finishing Move.

    Attributes:
        stunnable: Whether it can be stunned.
        battlecry: What happens when it arrives.
        enraged: What Menace 14 adds to it.
        last_breath: What happens when it is downed.
        slots: The symbols of its Finishing Move.
    """

    stunnable: bool = True
    battlecry: Effects = ()
    enraged: Enraged = Enraged()
    last_breath: Effects = ()
    slots: Annotated[tuple[Symbol, ...], Bounds(1, 12)]


@frozen(kw_only=True)
class BehaviorCard(Entry):
    """A Behavior card of a Monster kind, a Boss or a Scenario.

    Attributes:
        owner: The Monster kind, Boss or Scenario that brings it into the deck.
        copies: How many there are. In a pack, 0 leaves the card out.
        effects: Its instructions.
    """

    owner: Annotated[str, Ref("owners")]
    copies: Amount = 1
    effects: Effects


@frozen(kw_only=True)
class ModifierCard(Entry):
    """A Modifier card.

    Attributes:
        rune: Any word, for `on_rune` to test.
        copies: How many there are. In a pack, 0 leaves the card out.
    """

    rune: Name
    copies: Amount = 1


@frozen(kw_only=True)
class Face(Entry):
    """A face of a die, or of a chest.

    Attributes:
        copies: How many faces show it. In a pack, 0 leaves it out.
        effects: What the Hero who rolled or opened gets.
    """

    copies: Amount = 1
    effects: Effects = ()


@frozen(kw_only=True)
class SynergyMilestone:
    """A milestone on the Synergy track.

    Attributes:
        space: Its space on the track.
        prize: What reaching it gives.
    """

    space: Annotated[int, Bounds(1, SYNERGY_TOP)]
    prize: Prize


@frozen(kw_only=True)
class SynergyTrack:
    """The Synergy track. What happens at 18 and 20 is a rule, and is not listed.

    Attributes:
        milestones: The spaces that give a prize.
    """

    milestones: tuple[SynergyMilestone, ...]


@frozen(kw_only=True)
class MenaceMilestone:
    """A space that activates the Monsters of group `a` or `b`.

    Attributes:
        space: Its space on the track.
        group: The Monsters that it activates: `a` or `b`.
    """

    space: Amount
    group: Group


@frozen(kw_only=True)
class MenaceTrack:
    """The Menace track. BG-R-5: spaces are the printed values, and `start` is 0 by default.

    Attributes:
        start: The first space.
        final: The space at which the game is lost.
        third_activation: The space that adds an activation. For none, give the final space.
        milestones: The spaces that activate Monsters.
    """

    start: Annotated[int, Bounds(0, BOSS_SPACE - 1)] = 0
    final: Annotated[int, Bounds(BOSS_SPACE + 1, 99)]
    third_activation: Amount
    milestones: tuple[MenaceMilestone, ...] = ()
