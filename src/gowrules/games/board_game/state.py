"""The state of a game."""

from typing import Annotated

from attrs import define, field, frozen

from gowrules.games.board_game.actions import Action
from gowrules.games.board_game.content.effects import EnemyEffect
from gowrules.games.board_game.content.in_play import Content, TokenAt, rearranged
from gowrules.games.board_game.content.keywords import (
    AttackId,
    BehaviorId,
    Border,
    CardId,
    ChestId,
    ModifierId,
    MonsterKind,
    Seat,
    TokenId,
)
from gowrules.games.board_game.events import Event, GameEnded, Phase
from gowrules.games.board_game.figures import Boss, Count, Hero, Laid, Monster, Seen
from gowrules.games.board_game.tasks import Defend, Resolve, Task
from gowrules.games.board_game.view import View
from gowrules.kernel.copying import hastened
from gowrules.kernel.game import GameState
from gowrules.kernel.pickling import growing
from gowrules.kernel.piles import replaced
from gowrules.kernel.records import Outcome
from gowrules.kernel.shapes import Ref, Since
from gowrules.kernel.table import BaseTable, frozen_form_of


@hastened
@growing
@frozen(weakref_slot=False)
class Behaviors:
    """The Behavior cards in play.

    Nobody sees which cards the Boss's arrival removes, so they stay in `deck`, and `short` names
    each Monster kind of which one card there is really gone. Once the deck has run out they are
    known, and go to `removed`. Cards that were `seen` are not among those in `deck`.
    """

    deck: tuple[BehaviorId, ...] = ()
    discard: tuple[BehaviorId, ...] = ()
    revealed: BehaviorId | None = None
    short: tuple[MonsterKind, ...] = ()
    removed: tuple[BehaviorId, ...] = ()
    seen: Annotated[Seen | None, Since(2)] = None

    @property
    def deck_size(self) -> int:
        """How many cards are really in the deck."""
        return len(self.deck) - len(self.short) + (0 if self.seen is None else self.seen.size)


@hastened
@growing
@frozen(weakref_slot=False)
class Modifiers:
    """The Modifier cards."""

    deck: tuple[ModifierId, ...] = ()
    discard: tuple[ModifierId, ...] = ()
    revealed: ModifierId | None = None
    seen: Annotated[Seen | None, Since(2)] = None


@frozen(weakref_slot=False)
class Dice:
    """The faces that a Hero has rolled, and is yet to take."""

    seat: Seat
    reward: Annotated[str, Ref("faces")]
    synergy: Annotated[str, Ref("faces")] | None

    @property
    def faces(self) -> tuple[str, ...]:
        """The one face, or the two."""
        return (self.reward,) if self.synergy is None else (self.reward, self.synergy)


@hastened
@growing
@frozen(weakref_slot=False)
class OpenAttack:
    """A Hero's attack, from when its cards are placed until it strikes.

    `waiting` holds the effects on its target until that is picked, and `causes` their entries.
    `deferred` are the effects whose meaning depends on that target.
    """

    attack: AttackId
    power: Count
    range: Count
    pierces: bool = False
    waiting: tuple[EnemyEffect, ...] = ()
    causes: Annotated[tuple[str, ...], Since(2)] = field(default=(), eq=False)
    deferred: Annotated[tuple[Resolve, ...], Since(2)] = ()


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, Event]):
    """The fields of a `State`, and the mutable copy that a step works on."""

    heroes: tuple[Hero, ...]
    round: Count = 0
    phase: Phase = Phase.SETUP
    menace: Count = 0
    synergy: Count = 0
    cubes_granted: Count = 0

    monsters: tuple[Monster, ...] = ()
    boss: Boss = Boss()
    last_breath_due: bool = False
    # These three are by group: A, then B. `spawned` numbers the figures.
    kinds: tuple[MonsterKind, ...] = ()
    supply: tuple[Count, ...] = ()
    spawned: tuple[Count, Count] = (0, 0)

    # `deck_top` lies on `deck`, top first. `None` there stands for one unseen upgraded card,
    # which stays in `upgraded` until it is drawn.
    deck: tuple[CardId, ...] = ()
    deck_top: tuple[CardId | None, ...] = ()
    discard: tuple[CardId, ...] = ()
    upgraded: tuple[CardId, ...] = ()
    resolving: tuple[CardId, ...] = ()
    splitting: tuple[CardId, ...] = ()

    attack: OpenAttack | None = None
    # What each block being made cancels, innermost first: a block's trigger can cause an attack.
    blocks: tuple[Count, ...] = ()

    behaviors: Behaviors = Behaviors()
    modifiers: Modifiers = Modifiers()
    activations: Count = 2
    extra_activation: bool = False
    # The figures that sit out the rest of the Behavior card being resolved.
    sitting_out: tuple[str, ...] = ()

    tokens: tuple[TokenId, ...] = ()
    chests: tuple[ChestId, ...] = ()
    # The progress of each of `content.quests`.
    quests: tuple[Count, ...] = ()
    # The skills, abilities and rules used this round, once for each use, and the cards readied.
    used: tuple[str, ...] = ()
    unlocked: bool = False

    aside: Annotated[tuple[CardId, ...], Since(2)] = ()
    markers: Annotated[tuple[Laid, ...], Since(2)] = ()
    # The borders whose hindrance is not as printed, and the tokens whose Zone is not. All sorted.
    altered: Annotated[tuple[Border, ...], Since(2)] = ()
    moved: Annotated[tuple[TokenAt, ...], Since(2)] = ()
    # The rolls that wait for their triggers, innermost first.
    dice: Annotated[tuple[Dice, ...], Since(2)] = ()

    @property
    def ground(self) -> Content:
        """The content, with hindrances and tokens where they now are."""
        if self.altered or self.moved:
            return rearranged(self.content, self.altered, self.moved)
        return self.content

    @property
    def players(self) -> tuple[str, ...]:
        """The IDs of the Heroes that are played."""
        return self.content.players

    @property
    def upgraded_size(self) -> int:
        """How many cards are really in the upgraded deck."""
        return len(self.upgraded) - self.deck_top.count(None)

    @property
    def incoming_damage(self) -> int | None:
        """While a Hero decides whether to block: the damage that their cards have not cancelled."""
        task = self.agenda[0] if self.agenda else None
        if not isinstance(task, Defend):
            return None
        return self.unblocked(task)

    def unblocked(self, task: Defend) -> int:
        """BG-BLOCK-1: the damage of an attack that the cards played so far have not cancelled."""
        return max(0, task.damage - sum(self.content.card[card].block for card in task.cards))

    def put(self, seat: int, hero: Hero) -> None:
        """Put a changed Hero in their seat."""
        self.heroes = replaced(self.heroes, seat, hero)

    def end(self, *, won: bool, reason: str, rule: str) -> None:
        """BG-R-30: end the game. The kernel drops whatever was pending."""
        self.outcome = Outcome(
            winners=self.content.players if won else (), reason=reason, rule=rule
        )
        self.tell(GameEnded, outcome=self.outcome, rule=rule)


@frozen_form_of(Table)
class State(GameState[Action, Event, View]):
    """A position of the board game.

    Attributes:
        outcome: `None` until the game is over.
        round: The round, from 1.
        phase: The phase.
        menace: The space on the Menace track.
        synergy: The space on the Synergy track.
        heroes: Kratos, then Atreus. In solo play, Kratos alone.
        monsters: The Monsters on the map.
        boss: The Boss.
        tokens: The IDs of the tokens on the map.
        quests: The progress of each of `content.quests`.
        attack: The Hero's attack that has yet to strike, if any.
        incoming_damage: During a `block` decision, the damage not yet cancelled.
        markers: Every marker on a figure or in a Zone, in the order laid.
        aside: The Bonus cards that are set aside, sorted.
        content: What is printed on the components.
        ground: The same, but with the map's hindrances and the tokens' Zones as they now are.
    """

    content: Content
    round: int
    phase: Phase
    menace: int
    synergy: int
    heroes: tuple[Hero, ...]
    monsters: tuple[Monster, ...]
    boss: Boss
    tokens: tuple[str, ...]
    quests: tuple[int, ...]
    attack: OpenAttack | None
    incoming_damage: int | None
    markers: tuple[Laid, ...]
    aside: tuple[str, ...]
    ground: Content
