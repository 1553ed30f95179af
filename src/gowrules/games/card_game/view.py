"""The game as a player sees it."""

from attrs import frozen

from gowrules.games.card_game.actions import Action, PlayCard, Slot
from gowrules.games.card_game.content.cards import CardId
from gowrules.games.card_game.content.packs import OpenContent
from gowrules.games.card_game.content.scenes import Face, Hindrance, Side
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.pieces import Hit, Modifier, Stage, Strike, Tokens
from gowrules.games.card_game.tasks import QuestId
from gowrules.kernel.game import GameView


@frozen(kw_only=True)
class StandeeView:
    """Where a standee is. Off the scene, it has no column or slot."""

    id: str
    column: int | None
    slot: Slot | None


@frozen(kw_only=True)
class HeroView:
    """A hero. `deck` counts all its cards, and `top` lists those seen to go on top of it."""

    id: str
    name: str
    standees: tuple[StandeeView, ...]
    carrier: str | None
    health: int | None
    damage: int
    down: bool
    rage: int
    most_rage: int
    tokens: int
    hand_limit: int
    hand: tuple[CardId, ...]
    played: tuple[CardId, ...]
    discard: tuple[CardId, ...]
    deck: int
    top: tuple[CardId, ...]


@frozen(kw_only=True)
class SceneCardView:
    """A scene card.

    Attributes:
        face: The side that shows.
        reverse: The other side, once it has been seen.
        tokens: What lies on this card.
        health: Its enemy's health in this game, or 0.
        damage: Its enemy's damage, wherever the tokens lie.
        intact: The indexes of its unbroken armors.
    """

    position: str
    column: int
    side: Side
    face: Face
    reverse: Face | None
    tokens: Tokens
    health: int
    damage: int
    intact: tuple[int, ...]


@frozen(kw_only=True)
class View(GameView[Action]):
    """The game without deck order, unseen scene sides or unapplied hindrances.

    Attributes:
        content: The cards, heroes and fronts of the quest cards.
        heroes: The heroes, clockwise. A `seat` is an index into them.
        scene: The scene in reading order. An `at` is an index into it.
        quests: The first quest, then the two candidates for the second.
        hindrances: Those in force.
        defeated: The IDs of the enemies defeated in this scene.
        moved: Whether the active hero has spent the turn's move.
        draft: The cards of the set being built.
        strike: The hero's attack under way.
        hit: The enemy's hit under way.
        spent: The companion abilities that are used up.
        upgrade_deck: The number of cards in it.
    """

    content: OpenContent
    stage: Stage
    quest: QuestId | None
    round: int
    phase: Phase
    leader: str
    active: str | None
    heroes: tuple[HeroView, ...]
    scene: tuple[SceneCardView, ...]
    quests: tuple[QuestId, ...]
    bosses: tuple[QuestId, ...]
    won: tuple[QuestId, ...]
    hindrances: tuple[Hindrance, ...]
    defeated: tuple[str, ...]
    moved: bool
    draft: tuple[PlayCard, ...]
    strike: Strike | None
    hit: Hit | None
    modifiers: tuple[Modifier, ...]
    spent: tuple[str, ...]
    display: tuple[CardId, ...]
    upgrade_deck: int
    supply: tuple[CardId, ...]
    banished: tuple[CardId, ...]
