"""A position of the card game."""

from collections.abc import Callable
from typing import Annotated

from attrs import define, field

from gowrules.games.card_game.actions import Action, PlayCard
from gowrules.games.card_game.content.cards import CardId, Count
from gowrules.games.card_game.content.layout import Layout, lay_out
from gowrules.games.card_game.content.packs import Content
from gowrules.games.card_game.content.scenes import MOST_COLUMNS
from gowrules.games.card_game.events import Event, Phase
from gowrules.games.card_game.pieces import Hero, Hit, Modifier, Stage, Strike, Tokens
from gowrules.games.card_game.tasks import At, Cause, QuestId, Seat, Tally, Task
from gowrules.games.card_game.view import View
from gowrules.kernel.game import GameState
from gowrules.kernel.piles import replaced
from gowrules.kernel.shapes import Bounds, Ref, Since
from gowrules.kernel.table import BaseTable, Fields, frozen_form_of

OFF = -1
"""The slot of a standee that is not on the scene."""


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, Event]):
    """A position that the present step is changing.

    Attributes:
        slots: Where each standee is: twice its column (from 0), plus 1 for the back; or `OFF`.
        moves: The moves that the active hero has spent.
        passing: The seats that pass in every window of this step.
        draft: The cards of the set or sets being built.
        hits: The hits under way, latest first.
        backs: Whether each scene card shows its back.
        seen: The scene cards that have ever turned, so that both sides are known.
        turned: The scene cards that have turned since the reveal.
        silenced: The enemies that have spent a stun token on this scene step's rune.
        fired: The triggers and diagrams that have fired in this event.
        under: The cards put under the upgrade deck, nearest the top first.
    """

    heroes: Annotated[tuple[Hero, ...], Bounds(1, 4)]
    slots: tuple[Annotated[int, Bounds(OFF, 2 * MOST_COLUMNS - 1)], ...]
    leader: Seat = 0
    active: Seat | None = None
    phase: Phase = Phase.QUEST_CHOICE
    round: Tally = 0
    moves: Count = 0
    passing: tuple[Seat, ...] = ()
    draft: tuple[PlayCard, ...] = ()
    strike: Strike | None = None
    hits: tuple[Hit, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    spent: tuple[Annotated[str, Ref("abilities")], ...] = ()

    quests: tuple[QuestId, ...] = ()
    bosses: tuple[QuestId, ...] = ()
    won: tuple[QuestId, ...] = ()
    quest: QuestId | None = None
    hindrances: tuple[QuestId, ...] = ()

    backs: tuple[bool, ...] = ()
    tokens: tuple[Tokens, ...] = ()
    seen: tuple[At, ...] = ()
    turned: tuple[At, ...] = ()
    silenced: Annotated[tuple[str, ...], Since(2)] = ()
    fired: tuple[str, ...] = ()
    defeated: tuple[str, ...] = ()

    upgrade_deck: tuple[CardId, ...] = ()
    under: tuple[CardId, ...] = ()
    display: tuple[CardId, ...] = ()
    supply: tuple[CardId, ...] = ()
    banished: tuple[CardId, ...] = ()
    # Not part of the position: the layout that `show` last looked up.
    shown: Layout | None = field(default=None, init=False, eq=False, repr=False)

    @property
    def stage(self) -> Stage:
        """The quest or boss fight under way, or about to begin."""
        return tuple(Stage)[min(len(self.won), 2)]

    def layout(self) -> Layout:
        """The faces that the scene shows."""
        shown = self.shown
        if shown is not None and shown.backs is self.backs:
            return shown
        return lay_out(self.content.scenery[self.quest], self.backs)

    def show(self, backs: tuple[bool, ...]) -> None:
        """Lay the scene's cards on these sides."""
        self.shown = lay_out(self.content.scenery[self.quest], backs)
        self.backs = self.shown.backs

    def seats(self) -> tuple[int, ...]:
        """Seat order: clockwise from the leader."""
        return CLOCKWISE[len(self.heroes)][self.leader]

    def put(self, seat: int, hero: Hero) -> None:
        """Put a changed hero in their seat."""
        self.heroes = replaced(self.heroes, seat, hero)

    def tell_of(
        self,
        cause: Cause,
        event: Callable[Fields, Event],
        /,
        *args: Fields.args,
        **kwargs: Fields.kwargs,
    ) -> None:
        """As `tell`, for an event that names its cause."""
        if self.log is not None:
            self.tell(event, *args, **kwargs, cause=cause.id, cause_name=cause.name)  # type: ignore[arg-type]

    @property
    def players(self) -> tuple[str, ...]:
        """The heroes' IDs, clockwise."""
        return self.content.players


CLOCKWISE = tuple(
    tuple(tuple((first + n) % size for n in range(size)) for first in range(size))
    for size in range(5)
)
"""`CLOCKWISE[players][first]`: every seat, from the first."""


@frozen_form_of(Table)
class State(GameState[Action, Event, View]):
    """A position of the card game. Its content holds secrets, so clients get a `View`.

    Attributes:
        heroes: The heroes, clockwise.
        stage: How far the team has come.
        quest: The ID of the quest or boss being played.
        won: The IDs of those won.
        round: The round of this quest, from 1.
        phase: Where that round stands.
        outcome: `None` until the game is over.
        content: All that is printed on the components, unseen sides included.
    """

    content: Content
    heroes: tuple[Hero, ...]
    stage: Stage
    quest: str | None
    won: tuple[str, ...]
    round: int
    phase: Phase
