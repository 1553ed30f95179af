"""What one player may know."""

from typing import Annotated

from attrs import field, frozen

from gowrules.games.board_game.actions import Action
from gowrules.games.board_game.content.in_play import Content, rearranged
from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.figures import Boss, Laid, Monster, Placed, Seen, group_of
from gowrules.kernel.game import GameView
from gowrules.kernel.pickling import growing
from gowrules.kernel.shapes import Since


@frozen(kw_only=True)
class HeroView:
    """A Hero as one player sees them. The other fields are those of `Hero`.

    Attributes:
        hand: The cards held, or `None` if the hand is closed to this player.
        hand_size: How many cards are held.
        rage_top: The last space of the Rage track.
        attack_deck_size: How many Attack cards are still to be gained.
    """

    id: str
    zone: str
    health: int
    wounds: int
    rage: int
    rage_top: int
    guard: int
    stunned: bool
    passed: bool
    hand: tuple[str, ...] | None
    hand_size: int
    hand_limit: int
    attacks: tuple[str, ...]
    attack_deck_size: int
    placed: tuple[Placed, ...]
    trees: tuple[str, ...]
    skills: tuple[str, ...]


@frozen(kw_only=True)
class Profile:
    """The figures of group `a`, `b` or `boss` as they now stand, any Enraged ability included.

    A figure that lasting effects set apart has one of its own too, whose `group` is its ID.
    """

    group: str
    name: str
    health: int
    damage: int
    range: int
    reduction: int


@frozen(kw_only=True)
class QuestView:
    """A quest in play, complete when `progress` is `goal`, and perhaps part of the `objective`."""

    id: str
    progress: int
    goal: int
    objective: bool


@frozen(kw_only=True)
class AttackView:
    """A Hero's attack, from when its Attack card is picked until it strikes.

    Attributes:
        hero: Who makes it.
        attack: The Attack card.
        cards: The cards placed so far, in order.
        power: Their power, with what the effects resolved so far have added.
        range: The Attack card's range, likewise.
        pierces: Whether one of those effects lets it ignore reduction.
        special: Whether these cards fire the Attack card's special effect.
    """

    hero: str
    attack: str
    cards: tuple[str, ...]
    power: int
    range: int
    pierces: bool
    special: bool


@growing
@frozen(kw_only=True)
class View(GameView[Action]):
    """The board game as one player sees it. Fields not listed mean the same as in `State`.

    Attributes:
        kinds: The Monster kinds A and B.
        supply: The figures of A and B that are off the map.
        profiles: The figures of A, B and the Boss, as far as set-up has drawn them.
        quests: The quests in play.
        deck_size: The cards in the deck.
        upgraded_size: The cards in the upgraded deck.
        discard: The discard pile, sorted.
        resolving: The Bonus cards being resolved or split.
        behavior: The Behavior card being resolved.
        modifier: The Modifier card with it.
        behavior_deck_size: The cards in the Behavior deck.
        behavior_discard: The Behavior cards' discard pile, sorted.
        modifier_discard: The Modifier cards' discard pile, sorted.
        activations: How many activations this round's Enemy Phase has. Once they are over, it also
            counts a third that waits for the next round.
        used: The limited skills and abilities used this round, once for each use, and the Attack
            cards that were readied.
        unlocked: Whether solo Atreus's locked ability is unlocked.
        attack: The Hero's attack that is being made, if any.
        steps_left: During a `move` decision, how many more steps the Hero may take.
        behaviors_seen: The Behavior cards whose place in their deck is known, if any.
        modifiers_seen: The Modifier cards, likewise.
        rolled: The faces that were rolled and may yet be rolled again, the Reward die's first.
        altered: The borders that have lost their printed hindrance, or gained one.
        moved: The ID and Zone of each token that is not where it is printed.
    """

    round: int
    phase: Phase
    menace: int
    synergy: int
    heroes: tuple[HeroView, ...]
    monsters: tuple[Monster, ...]
    boss: Boss
    kinds: tuple[str, ...]
    supply: tuple[int, ...]
    profiles: tuple[Profile, ...]
    tokens: tuple[str, ...]
    quests: tuple[QuestView, ...]
    incoming_damage: int | None
    deck_size: int
    upgraded_size: int
    discard: tuple[str, ...]
    resolving: tuple[str, ...]
    behavior: str | None
    modifier: str | None
    behavior_deck_size: int
    behavior_discard: tuple[str, ...]
    modifier_discard: tuple[str, ...]
    activations: int
    used: tuple[str, ...]
    unlocked: bool
    content: Content
    attack: Annotated[AttackView | None, Since(2)] = field(default=None, eq=False)
    steps_left: Annotated[int | None, Since(2)] = field(default=None, eq=False)
    markers: Annotated[tuple[Laid, ...], Since(2)] = ()
    aside: Annotated[tuple[str, ...], Since(2)] = ()
    behaviors_seen: Annotated[Seen | None, Since(2)] = None
    modifiers_seen: Annotated[Seen | None, Since(2)] = None
    rolled: Annotated[tuple[str, ...], Since(2)] = ()
    altered: Annotated[tuple[tuple[str, str], ...], Since(2)] = ()
    moved: Annotated[tuple[tuple[str, str], ...], Since(2)] = ()

    @property
    def ground(self) -> Content:
        """The content, but with the map's hindrances and the tokens' Zones as they now are."""
        if self.altered or self.moved:
            return rearranged(self.content, self.altered, self.moved)
        return self.content

    def profile(self, enemy: Monster | Boss) -> Profile:
        """The figures of one Enemy."""
        names = (enemy.id, group_of(enemy.id))
        return next(profile for profile in reversed(self.profiles) if profile.group in names)
