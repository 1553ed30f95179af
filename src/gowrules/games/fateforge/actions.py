"""What the players choose, and the base-game facts that they enter."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.fateforge.content.records import Amount, Health, Id, Name, Reach, Scene
from gowrules.kernel.records import BaseAction
from gowrules.kernel.shapes import Bounds

Change: TypeAlias = Annotated[int, Bounds(-99, 99)]
FigureId: TypeAlias = Annotated[str, Bounds(1, 70)]


class Force(StrEnum):
    """What moves a figure, other than its own steps."""

    PUSH = "push"
    PULL = "pull"
    EFFECT = "effect"


@frozen(kw_only=True)
class BuySkill(BaseAction):
    """Buy a starting skill out of the hero's own gold."""

    skill: Id


@frozen(kw_only=True)
class FinishShopping(BaseAction):
    """Stop buying skills, and put the hero's gold in the party bag."""


@frozen(kw_only=True)
class BuyFood(BaseAction):
    """Buy food out of the party bag, at `price` gold each."""

    amount: Health
    price: Amount


@frozen(kw_only=True)
class LearnSkill(BaseAction):
    """Gain a skill between scenes, for `price` gold out of the party bag."""

    skill: Id
    price: Amount = 0


@frozen(kw_only=True)
class AwardFate(BaseAction):
    """Enter a fate token that the story awards."""


@frozen(kw_only=True)
class PlayScene(BaseAction):
    """Set up one of the pack's scenes."""

    scene: Id


@frozen(kw_only=True)
class EnterScene(BaseAction):
    """Set up a scene that is not in the pack, such as one read from a scene file."""

    scene: Scene


@frozen(kw_only=True)
class EndScene(BaseAction):
    """Enter that the scene is won or failed."""

    won: bool


@frozen(kw_only=True)
class Replay(BaseAction):
    """Pay a fate token to replay the failed mandatory scene."""


@frozen(kw_only=True)
class GiveUp(BaseAction):
    """Decline the replay, which loses the campaign."""


@frozen(kw_only=True)
class WinCampaign(BaseAction):
    """Enter that the story has ended in victory."""


@frozen(kw_only=True)
class Adjust(BaseAction):
    """Enter health or energy that a hero gains or loses."""

    hero: Id
    health: Change = 0
    energy: Change = 0


@frozen(kw_only=True)
class Loot(BaseAction):
    """Enter what the party bag gains or loses. `by` is the figure that picks it up, if any."""

    gold: Change = 0
    gems: Change = 0
    food: Change = 0
    by: FigureId | None = None


@frozen(kw_only=True)
class GainItem(BaseAction):
    """Enter an item that a hero gains, under any name."""

    hero: Id
    item: Name


@frozen(kw_only=True)
class UseItem(BaseAction):
    """Use up an item. Its effects are entered separately."""

    hero: Id
    item: Name


@frozen(kw_only=True)
class EatFood(BaseAction):
    """Eat one food, and regain the entered health."""

    hero: Id
    health: Amount = 0


@frozen(kw_only=True)
class GainCorruption(BaseAction):
    """Draw a Corruption card for a hero."""

    hero: Id


@frozen(kw_only=True)
class LoseCorruption(BaseAction):
    """Put a hero's Corruption card back in the deck."""

    hero: Id
    card: Id


@frozen(kw_only=True)
class KeepSpell(BaseAction):
    """Pay 1 energy in Preparation to keep the spell."""


@frozen(kw_only=True)
class DropSpell(BaseAction):
    """Let the spell expire in Preparation."""


@frozen(kw_only=True)
class SetOrder(BaseAction):
    """Enter a new player order in Preparation."""

    order: Annotated[tuple[Id, ...], Bounds(1, 4)]


@frozen(kw_only=True)
class AssignHenchman(BaseAction):
    """Give one player control of a henchman. With `None`, any player has it."""

    henchman: FigureId
    player: Id | None = None


@frozen(kw_only=True)
class StartActions(BaseAction):
    """End Preparation."""


@frozen(kw_only=True)
class EndTurn(BaseAction):
    """End a hero's turn, the henchmen's turn or Enemy Turns."""


@frozen(kw_only=True)
class NextRound(BaseAction):
    """Play another round of the scene."""


@frozen(kw_only=True)
class Move(BaseAction):
    """Take one step with the figure that is acting."""

    to: Id


@frozen(kw_only=True)
class Dash(BaseAction):
    """Take one step by Dashing. Its cost is entered separately."""

    to: Id


@frozen(kw_only=True)
class ClearPin(BaseAction):
    """Spend a move action to clear a pin. `with_dash` is always refused."""

    with_dash: bool = False


@frozen(kw_only=True)
class Exit(BaseAction):
    """Leave the scene by the exit in the figure's zone."""

    figure: FigureId


@frozen(kw_only=True)
class Attack(BaseAction):
    """One attack by a hero, with its damage after armour. A `reach` of 0 is melee."""

    target: FigureId
    reach: Reach = 0
    toughness: Amount = 0
    wounds: Amount = 0


@frozen(kw_only=True)
class Cast(BaseAction):
    """Cast a spell `on` a zone or a figure, with any further targets, for the entered energy."""

    skill: Id
    on: FigureId
    targets: Annotated[tuple[FigureId, ...], Bounds(0, 6)] = ()
    energy: Amount = 0


@frozen(kw_only=True)
class RepeatSpell(BaseAction):
    """Apply a kept spell's effects again."""


@frozen(kw_only=True)
class Activate(BaseAction):
    """Have a henchman or an enemy take the named action on its card."""

    figure: FigureId
    action: Name


@frozen(kw_only=True)
class React(BaseAction):
    """Have an enemy take the named reaction on its card."""

    figure: FigureId
    reaction: Name


@frozen(kw_only=True)
class UseAbility(BaseAction):
    """Use a henchman's ability. Its effects are entered separately."""

    figure: FigureId
    ability: Name


@frozen(kw_only=True)
class Hit(BaseAction):
    """Enter the damage, after armour, of the attack or spell being resolved."""

    target: FigureId
    toughness: Amount = 0
    wounds: Amount = 0


@frozen(kw_only=True)
class Allot(BaseAction):
    """Share one attack among pinned heroes: each takes the matching number of wounds."""

    heroes: Annotated[tuple[Id, ...], Bounds(2, 4)]
    wounds: Annotated[tuple[Amount, ...], Bounds(2, 4)]


@frozen(kw_only=True)
class Net(BaseAction):
    """Pick the hero that a net pins."""

    hero: FigureId


@frozen(kw_only=True)
class Skip(BaseAction):
    """Forgo the remaining steps, a henchman's attack, or a spell's remaining damage."""


@frozen(kw_only=True)
class Damage(BaseAction):
    """Enter damage, after armour, from anything but an attack that the referee runs."""

    target: FigureId
    toughness: Amount = 0
    wounds: Amount = 0


@frozen(kw_only=True)
class Heal(BaseAction):
    """Enter damage cubes that come off an enemy or a henchman."""

    figure: FigureId
    cubes: Health


@frozen(kw_only=True)
class Shift(BaseAction):
    """Enter that a push, a pull or another effect moves a figure to any zone."""

    figure: FigureId
    to: Id
    by: Force = Force.EFFECT


@frozen(kw_only=True)
class MoveAtRandom(BaseAction):
    """Send an enemy or a henchman one step in a chance direction."""

    figure: FigureId


@frozen(kw_only=True)
class Pin(BaseAction):
    """Enter a pin from anything but a net."""

    target: FigureId


@frozen(kw_only=True)
class Arrive(BaseAction):
    """Enter an enemy that arrives after set-up."""

    card: Id
    zone: Id


@frozen(kw_only=True)
class Withdraw(BaseAction):
    """Enter that an enemy leaves the scene undefeated."""

    figure: FigureId


@frozen(kw_only=True)
class SetDoor(BaseAction):
    """Enter that the way between two zones opens or closes."""

    zone: Id
    other: Id
    open: bool


@frozen(kw_only=True)
class UseToken(BaseAction):
    """Use a map token in the figure's zone. It is removed unless it `stays`."""

    figure: FigureId
    token: Name
    stays: bool = False


@frozen(kw_only=True)
class Direction(BaseAction):
    """Chance: the zone that a figure rides on or wanders to."""

    to: Id


@frozen(kw_only=True)
class CorruptionDraw(BaseAction):
    """Chance: the Corruption card that came up."""

    card: Id


Action: TypeAlias = (
    BuySkill
    | FinishShopping
    | BuyFood
    | LearnSkill
    | AwardFate
    | PlayScene
    | EnterScene
    | EndScene
    | Replay
    | GiveUp
    | WinCampaign
    | Adjust
    | Loot
    | GainItem
    | UseItem
    | EatFood
    | GainCorruption
    | LoseCorruption
    | KeepSpell
    | DropSpell
    | SetOrder
    | AssignHenchman
    | StartActions
    | EndTurn
    | NextRound
    | Move
    | Dash
    | ClearPin
    | Exit
    | Attack
    | Cast
    | RepeatSpell
    | Activate
    | React
    | UseAbility
    | Hit
    | Allot
    | Net
    | Skip
    | Damage
    | Heal
    | Shift
    | MoveAtRandom
    | Pin
    | Arrive
    | Withdraw
    | SetDoor
    | UseToken
    | Direction
    | CorruptionDraw
)
