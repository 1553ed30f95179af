"""What the referee reports."""

from enum import StrEnum
from typing import TypeAlias

from attrs import frozen

from gowrules.games.fateforge.pieces import Phase
from gowrules.kernel.records import BaseEvent


class Because(StrEnum):
    """Why something came to nothing."""

    PINNED = "pinned"
    ALREADY_PINNED = "already_pinned"
    HENCHMAN = "henchman"
    NOWHERE_TO_GO = "nowhere_to_go"
    NOBODY_IN_RANGE = "nobody_in_range"
    NOBODY_TO_NET = "nobody_to_net"
    SPARED = "spared"


@frozen(kw_only=True)
class SkillGained(BaseEvent):
    """A hero gained a skill: out of their own gold while shopping, or else out of the bag."""

    hero: str
    skill: str
    price: int


@frozen(kw_only=True)
class ShoppingEnded(BaseEvent):
    """A hero stopped shopping, and gave up the gold that was left."""

    hero: str
    gold: int


@frozen(kw_only=True)
class BagChanged(BaseEvent):
    """The party bag gained these amounts, or lost them if negative."""

    gold: int
    gems: int
    food: int


@frozen(kw_only=True)
class HeroChanged(BaseEvent):
    """A hero gained this health and energy, or lost it if negative."""

    hero: str
    health: int
    energy: int


@frozen(kw_only=True)
class HeroDown(BaseEvent):
    """A hero's health reached 0."""

    hero: str


@frozen(kw_only=True)
class ItemGained(BaseEvent):
    """A hero gained an item."""

    hero: str
    item: str


@frozen(kw_only=True)
class ItemLost(BaseEvent):
    """A hero used up an item, or lost it to a replay."""

    hero: str
    item: str


@frozen(kw_only=True)
class CorruptionDrawn(BaseEvent):
    """A Corruption card went from the deck to a hero."""

    hero: str
    card: str


@frozen(kw_only=True)
class CorruptionReturned(BaseEvent):
    """A Corruption card was shuffled from a hero into the deck."""

    hero: str
    card: str


@frozen(kw_only=True)
class FateChanged(BaseEvent):
    """The party gained or paid a fate token, and now has `tokens`."""

    change: int
    tokens: int


@frozen(kw_only=True)
class SceneStarted(BaseEvent):
    """A scene's map was laid out."""

    scene: str
    name: str
    replay: bool


@frozen(kw_only=True)
class SceneEnded(BaseEvent):
    """The scene ended, and its map and figures were cleared away."""

    scene: str
    name: str
    won: bool


@frozen(kw_only=True)
class BonusSettled(BaseEvent):
    """The scene's bonus gold was earned or missed."""

    gold: int
    earned: bool


@frozen(kw_only=True)
class CampaignEnded(BaseEvent):
    """The campaign ended."""

    won: bool


@frozen(kw_only=True)
class PhaseBegan(BaseEvent):
    """A phase of a round began."""

    phase: Phase
    round: int


@frozen(kw_only=True)
class TurnBegan(BaseEvent):
    """A hero's turn, or their shopping, began."""

    hero: str


@frozen(kw_only=True)
class OrderSet(BaseEvent):
    """The player order changed."""

    order: tuple[str, ...]


@frozen(kw_only=True)
class HenchmanAssigned(BaseEvent):
    """Control of a henchman went to one player, or to all if `None`."""

    henchman: str
    player: str | None


@frozen(kw_only=True)
class FigurePlaced(BaseEvent):
    """A figure went from the supply to a zone."""

    figure: str
    to: str


@frozen(kw_only=True)
class Moved(BaseEvent):
    """A figure moved, with any mount under it. `hindered`: a hero entered difficult terrain."""

    figure: str
    origin: str
    to: str
    hindered: bool


@frozen(kw_only=True)
class Dashed(BaseEvent):
    """A hero Dashed out of a zone, past the enemies that count there."""

    hero: str
    origin: str
    enemies: tuple[str, ...]


@frozen(kw_only=True)
class RodeOff(BaseEvent):
    """A stack went off the map, against the edge of the zone that it left."""

    figure: str
    origin: str


@frozen(kw_only=True)
class Returned(BaseEvent):
    """A figure off the map came back to the zone that it touched."""

    figure: str
    to: str


@frozen(kw_only=True)
class Exited(BaseEvent):
    """A hero or a henchman left the scene, past the enemies that count in that zone."""

    figure: str
    origin: str
    enemies: tuple[str, ...]


@frozen(kw_only=True)
class Escaped(BaseEvent):
    """An enemy left the scene undefeated."""

    figure: str
    origin: str


@frozen(kw_only=True)
class Defeated(BaseEvent):
    """An enemy or a henchman fell, and was taken out of its zone."""

    figure: str
    origin: str


@frozen(kw_only=True)
class Unhorsed(BaseEvent):
    """A mount lost its rider, and is now an enemy in its own right."""

    mount: str


@frozen(kw_only=True)
class Activated(BaseEvent):
    """A figure began an action or a reaction."""

    figure: str
    action: str


@frozen(kw_only=True)
class ActivationEnded(BaseEvent):
    """A figure finished its action or reaction."""

    figure: str


@frozen(kw_only=True)
class AbilityUsed(BaseEvent):
    """A henchman used an ability."""

    figure: str
    ability: str


@frozen(kw_only=True)
class Attacked(BaseEvent):
    """One figure attacked another."""

    attacker: str
    target: str
    ranged: bool


@frozen(kw_only=True)
class Damaged(BaseEvent):
    """An enemy or a henchman lost toughness and gained damage cubes."""

    figure: str
    toughness: int
    cubes: int


@frozen(kw_only=True)
class Restored(BaseEvent):
    """An enemy or a henchman regained toughness or shed damage cubes."""

    figure: str
    toughness: int
    cubes: int


@frozen(kw_only=True)
class Pinned(BaseEvent):
    """A hero was pinned."""

    hero: str


@frozen(kw_only=True)
class PinCleared(BaseEvent):
    """A hero cleared their pin."""

    hero: str


@frozen(kw_only=True)
class NothingHappened(BaseEvent):
    """A move, a pin, a net or an attack came to nothing."""

    figure: str
    because: Because


@frozen(kw_only=True)
class SpellCast(BaseEvent):
    """The small token went on a skill, and the large one `on` a zone or a figure."""

    skill: str
    on: str
    targets: tuple[str, ...]


@frozen(kw_only=True)
class SpellKept(BaseEvent):
    """The spell was kept for this round."""

    skill: str


@frozen(kw_only=True)
class SpellRepeated(BaseEvent):
    """A kept spell's effects apply again, to the same targets."""

    skill: str
    on: str
    targets: tuple[str, ...]


@frozen(kw_only=True)
class SpellTokenDropped(BaseEvent):
    """The figure under the large token left, so the token stays in its zone."""

    origin: str
    to: str


@frozen(kw_only=True)
class SpellEnded(BaseEvent):
    """Both spell tokens were lifted."""

    skill: str


@frozen(kw_only=True)
class DoorSet(BaseEvent):
    """The way between two zones opened or closed."""

    zone: str
    other: str
    open: bool


@frozen(kw_only=True)
class TokenUsed(BaseEvent):
    """A hero used a map token, which was removed unless it `stays`."""

    hero: str
    token: str
    zone: str
    stays: bool


Event: TypeAlias = (
    SkillGained
    | ShoppingEnded
    | BagChanged
    | HeroChanged
    | HeroDown
    | ItemGained
    | ItemLost
    | CorruptionDrawn
    | CorruptionReturned
    | FateChanged
    | SceneStarted
    | SceneEnded
    | BonusSettled
    | CampaignEnded
    | PhaseBegan
    | TurnBegan
    | OrderSet
    | HenchmanAssigned
    | FigurePlaced
    | Moved
    | Dashed
    | RodeOff
    | Returned
    | Exited
    | Escaped
    | Defeated
    | Unhorsed
    | Activated
    | ActivationEnded
    | AbilityUsed
    | Attacked
    | Damaged
    | Restored
    | Pinned
    | PinCleared
    | NothingHappened
    | SpellCast
    | SpellKept
    | SpellRepeated
    | SpellTokenDropped
    | SpellEnded
    | DoorSet
    | TokenUsed
)
