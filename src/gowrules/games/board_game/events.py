"""Everything that can happen. Together, a step's events account for every visible change."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import field, frozen

from gowrules.games.board_game.changes import Change
from gowrules.games.board_game.content.effects import Effects, LastingEffect
from gowrules.games.board_game.content.keywords import DeckPlace, EnemyDeck, Group, Prize
from gowrules.games.board_game.content.keywords import Die as Die
from gowrules.games.board_game.figures import Stage
from gowrules.kernel.records import BaseEvent, Outcome
from gowrules.kernel.shapes import Since


class Phase(StrEnum):
    """The part of the game being played."""

    SETUP = "setup"
    HERO = "hero"
    ENEMY = "enemy"


class Area(StrEnum):
    """A place where a Bonus card can be. `partner` is the hand of the event's Hero's partner."""

    DECK = "deck"
    DISCARD = "discard"
    UPGRADED_DECK = "upgraded_deck"
    HAND = "hand"
    ATTACK_CARD = "attack_card"
    COOP_SLOT = "coop_slot"
    FINISHING_SLOT = "finishing_slot"
    RESOLVING = "resolving"
    PARTNER = "partner"
    ASIDE = "aside"


class DeckName(StrEnum):
    """A deck that has a discard pile."""

    BONUS = "bonus"
    BEHAVIOR = "behavior"
    MODIFIER = "modifier"


class Track(StrEnum):
    """One of the two shared tracks."""

    SYNERGY = "synergy"
    MENACE = "menace"


@frozen(kw_only=True)
class MonsterKindDrawn(BaseEvent):
    """Set-up made a Monster kind A or B."""

    group: Group
    kind: str


@frozen(kw_only=True)
class BossDrawn(BaseEvent):
    """Set-up put a Boss in waiting."""

    kind: str


@frozen(kw_only=True)
class TreeGained(BaseEvent):
    """A Hero got a skill tree."""

    hero: str
    tree: str


@frozen(kw_only=True)
class BehaviorDeckBuilt(BaseEvent):
    """The Behavior and Modifier decks were built, at set-up or for the Boss, with no discards."""

    size: int


@frozen(kw_only=True)
class PhaseBegan(BaseEvent):
    """A phase began. A Hero Phase clears passes, guard and the uses of skills and rules."""

    round: int
    phase: Phase


@frozen(kw_only=True)
class Refilled(BaseEvent):
    """A Hero finished drawing up to the Hand Limit."""

    hero: str


@frozen(kw_only=True)
class Passed(BaseEvent):
    """A Hero passed."""

    hero: str


@frozen(kw_only=True)
class CardMoved(BaseEvent):
    """A Bonus card moved.

    Attributes:
        card: The card, or `None` if it is unseen.
        origin: Where it was.
        destination: Where it is.
        hero: Whose hand, Attack card or Co-op slot is meant, if any.
        holder: The Attack card's or Co-op slot's ID, or the Finishing slot's number, if any.
        blocked: For a card discarded to block, the damage that it cancelled.
    """

    card: str | None
    origin: Area
    destination: Area
    hero: str | None = None
    holder: str | None = None
    blocked: Annotated[int, Since(2)] = field(default=0, eq=False)


@frozen(kw_only=True)
class Reshuffled(BaseEvent):
    """A discard pile became a new deck."""

    deck: DeckName
    size: int


@frozen(kw_only=True)
class FigureMoved(BaseEvent):
    """A Hero or an Enemy moved."""

    figure: str
    origin: str
    destination: str


@frozen(kw_only=True)
class Wounded(BaseEvent):
    """A Hero took wounds. If they are an attack's, a block took off `blocked` more."""

    hero: str
    amount: int
    blocked: Annotated[int, Since(2)] = field(default=0, eq=False)


@frozen(kw_only=True)
class Healed(BaseEvent):
    """A Hero shed wounds."""

    hero: str
    amount: int


@frozen(kw_only=True)
class RageGained(BaseEvent):
    """A Hero's Rage rose."""

    hero: str
    amount: int


@frozen(kw_only=True)
class RageLost(BaseEvent):
    """A Hero spent or lost Rage by an effect."""

    hero: str
    amount: int


@frozen(kw_only=True)
class RageReset(BaseEvent):
    """A Hero's Rage action ended, and the track went back to 0."""

    hero: str


@frozen(kw_only=True)
class GuardGained(BaseEvent):
    """Enemy attacks on a Hero deal less for the rest of the round."""

    hero: str
    amount: int


@frozen(kw_only=True)
class StunChanged(BaseEvent):
    """A Hero or an Enemy was stunned, or is stunned no longer."""

    figure: str
    stunned: bool


@frozen(kw_only=True)
class Used(BaseEvent):
    """A Hero used a skill, an ability or a Rage effect. In a block, it cancels `blocked`."""

    hero: str
    entry: str
    blocked: Annotated[int, Since(2)] = field(default=0, eq=False)


@frozen(kw_only=True)
class RuleFired(BaseEvent):
    """A special rule fired. `owner` is the ID of its Scenario, Enemy, marker or card."""

    owner: str
    index: int


@frozen(kw_only=True)
class EffectApplied(BaseEvent):
    """A lasting effect of the `cause` bore on what a figure does or suffers next."""

    figure: str
    effect: LastingEffect


@frozen(kw_only=True)
class MarkerChanged(BaseEvent):
    """A figure, or else a Zone, gained a marker, or lost one that is `present` no longer."""

    marker: str
    figure: str | None
    zone: str | None
    present: bool


@frozen(kw_only=True)
class Interacted(BaseEvent):
    """A Hero Interacted with a token or an Enemy."""

    hero: str
    target: str


@frozen(kw_only=True)
class Attacked(BaseEvent):
    """A Hero's attack struck. With no `target`, it missed.

    Attributes:
        power: Its power, with all that effects added, before reduction.
        reduction: What the target's reduction took off that.
        cards: The cards placed, in order. Their own effects fired, as did the passive effect.
        special: Whether the Attack card's special effect fired too.
    """

    hero: str
    attack: str
    target: str | None
    power: int
    reduction: Annotated[int, Since(2)] = field(default=0, eq=False)
    cards: Annotated[tuple[str, ...], Since(2)] = field(default=(), eq=False)
    special: Annotated[bool, Since(2)] = field(default=False, eq=False)


@frozen(kw_only=True)
class Damaged(BaseEvent):
    """An Enemy gained a Hero's marks."""

    enemy: str
    hero: str
    amount: int


@frozen(kw_only=True)
class MarkRemoved(BaseEvent):
    """An Enemy shed one of a Hero's marks."""

    enemy: str
    hero: str


@frozen(kw_only=True)
class Killed(BaseEvent):
    """A Monster left its Zone for the supply."""

    enemy: str
    zone: str
    hero: str


@frozen(kw_only=True)
class Spawned(BaseEvent):
    """A Monster came from the supply to a Zone."""

    enemy: str
    kind: str
    zone: str


@frozen(kw_only=True)
class Rolled(BaseEvent):
    """A Hero rolled a die."""

    hero: str
    die: Die
    face: str


@frozen(kw_only=True)
class AttackGained(BaseEvent):
    """A Hero gained an Attack card from their Attack deck."""

    hero: str
    attack: str


@frozen(kw_only=True)
class AbilityUnlocked(BaseEvent):
    """Solo Atreus's locked ability was unlocked."""


@frozen(kw_only=True)
class TrackAdvanced(BaseEvent):
    """Synergy or Menace moved on by one, to `space`."""

    track: Track
    space: int


@frozen(kw_only=True)
class MilestoneReached(BaseEvent):
    """A milestone began to resolve."""

    track: Track
    space: int


@frozen(kw_only=True)
class CubeLost(BaseEvent):
    """No Hero could use a cube."""

    prize: Prize


@frozen(kw_only=True)
class HandLimitRaised(BaseEvent):
    """A Hero's Hand Limit rose by one."""

    hero: str
    hand_limit: int


@frozen(kw_only=True)
class HealthUpgraded(BaseEvent):
    """A Hero's maximum health rose."""

    hero: str
    health: int


@frozen(kw_only=True)
class SkillGained(BaseEvent):
    """A Hero bought a skill."""

    hero: str
    skill: str


@frozen(kw_only=True)
class BehaviorRevealed(BaseEvent):
    """A Behavior card was turned up from its deck."""

    card: str


@frozen(kw_only=True)
class ModifierRevealed(BaseEvent):
    """A Modifier card was turned up from its deck.

    Attributes:
        behavior: The Behavior card that it goes with, if any.
        effects: What that card says for this rune, with no `on_rune` left in it.
    """

    card: str
    behavior: Annotated[str, Since(2)] = field(default="", eq=False)
    effects: Annotated[Effects, Since(2)] = field(default=(), eq=False)


@frozen(kw_only=True)
class CardSeen(BaseEvent):
    """The players took the top card of one of the Enemies' decks, to look at it."""

    deck: EnemyDeck
    card: str


@frozen(kw_only=True)
class CardPutBack(BaseEvent):
    """A card that the players had looked at went onto its deck, under it, or to its discards."""

    deck: EnemyDeck
    card: str
    place: DeckPlace


@frozen(kw_only=True)
class ActivationEnded(BaseEvent):
    """The revealed Behavior and Modifier cards, if still there, went to their discard piles."""


@frozen(kw_only=True)
class ActivationAdded(BaseEvent):
    """The Enemy Phase gained an activation: for good, or for this round."""

    permanent: bool


@frozen(kw_only=True)
class EnemyActivated(BaseEvent):
    """An Enemy began to act, against a Hero."""

    enemy: str
    hero: str


@frozen(kw_only=True)
class EnemyAttacked(BaseEvent):
    """An Enemy attacked a Hero, for `damage` before guard and blocks. Guard took off `guard`."""

    enemy: str
    hero: str
    damage: int
    guard: Annotated[int, Since(2)] = field(default=0, eq=False)


@frozen(kw_only=True)
class BossAdvanced(BaseEvent):
    """The Boss reached a new stage, in a Zone: it appeared, fell or was finished there."""

    stage: Stage
    zone: str


@frozen(kw_only=True)
class BossEnraged(BaseEvent):
    """The Boss became enraged."""


@frozen(kw_only=True)
class BossTextFired(BaseEvent):
    """The Boss's Battlecry (on becoming `active`) or Last Breath (`downed`) fired."""

    stage: Stage


@frozen(kw_only=True)
class ChestOpened(BaseEvent):
    """A Hero turned up a chest's face."""

    hero: str
    face: str


@frozen(kw_only=True)
class TokenRemoved(BaseEvent):
    """A token left the map."""

    token: str
    zone: str


@frozen(kw_only=True)
class TokenPlaced(BaseEvent):
    """A token came to a Zone, from another or from off the map."""

    token: str
    zone: str


@frozen(kw_only=True)
class HindranceChanged(BaseEvent):
    """A hindrance came to lie `between` two Zones, or is `present` no longer."""

    between: tuple[str, str]
    present: bool


@frozen(kw_only=True)
class QuestAdvanced(BaseEvent):
    """A quest's progress rose. It is complete at its goal."""

    quest: str
    progress: int


@frozen(kw_only=True)
class ObjectiveCompleted(BaseEvent):
    """Every quest of the objective is complete."""


@frozen(kw_only=True)
class GameEnded(BaseEvent):
    """The game ended."""

    outcome: Outcome


@frozen(kw_only=True)
class Adjusted(BaseEvent):
    """The position was mended by hand. What that made due is told by the events that follow."""

    change: Change


Event: TypeAlias = (
    MonsterKindDrawn
    | BossDrawn
    | TreeGained
    | BehaviorDeckBuilt
    | PhaseBegan
    | Refilled
    | Passed
    | CardMoved
    | Reshuffled
    | FigureMoved
    | Wounded
    | Healed
    | RageGained
    | RageReset
    | GuardGained
    | StunChanged
    | Used
    | RuleFired
    | Interacted
    | Attacked
    | Damaged
    | MarkRemoved
    | Killed
    | Spawned
    | Rolled
    | AttackGained
    | AbilityUnlocked
    | TrackAdvanced
    | MilestoneReached
    | CubeLost
    | HandLimitRaised
    | HealthUpgraded
    | SkillGained
    | BehaviorRevealed
    | ModifierRevealed
    | ActivationEnded
    | ActivationAdded
    | EnemyActivated
    | EnemyAttacked
    | BossAdvanced
    | BossEnraged
    | BossTextFired
    | ChestOpened
    | TokenRemoved
    | QuestAdvanced
    | ObjectiveCompleted
    | GameEnded
    | RageLost
    | EffectApplied
    | MarkerChanged
    | CardSeen
    | CardPutBack
    | TokenPlaced
    | HindranceChanged
    | Adjusted
)
