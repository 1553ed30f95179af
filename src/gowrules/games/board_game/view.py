"""What one player may know."""

from attrs import frozen

from gowrules.games.board_game.actions import Action
from gowrules.games.board_game.content.components import EnemyCard
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import Group
from gowrules.games.board_game.content.options import ActivationTiming
from gowrules.games.board_game.enemies import card_of
from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.figures import MONSTER_GROUPS, Boss, Hero, Monster, Placed, group_of
from gowrules.games.board_game.secrets import sees_hand
from gowrules.games.board_game.state import State
from gowrules.games.board_game.tasks import NextActivation
from gowrules.kernel.decisions import Decision, decision_in_view, waiting_for
from gowrules.kernel.game import GameView
from gowrules.kernel.records import Outcome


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
    """The figures of group `a`, `b` or `boss` as they now stand, any Enraged ability included."""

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
class View(GameView):
    """The board game as one player sees it. Fields shared with `State` mean the same.

    Attributes:
        player: Whose view it is: `None` for a spectator.
        decision: The decision that this player may answer now, if any.
        waiting_for: The players who may answer now. Empty for chance, and at the end.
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
        activations: How many activations this round's Enemy Phase has.
        used: The limited skills and abilities used this round, once for each use.
        unlocked: Whether solo Atreus's locked ability is unlocked.
    """

    player: str | None
    outcome: Outcome | None
    decision: Decision[Action] | None
    waiting_for: tuple[str, ...]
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

    def profile(self, enemy: Monster | Boss) -> Profile:
        """The figures of one Enemy."""
        return next(profile for profile in self.profiles if profile.group == group_of(enemy.id))


def view(state: State, player: str | None) -> View:
    """BG-R-33: everything is open, but for the decks, the chests' faces and any closed hands."""
    content = state.content
    return View(
        player=player,
        outcome=state.outcome,
        decision=decision_in_view(state, player),
        waiting_for=waiting_for(state),
        round=state.round,
        phase=state.phase,
        menace=state.menace,
        synergy=state.synergy,
        heroes=tuple(_hero(state, seat, hero, player) for seat, hero in enumerate(state.heroes)),
        monsters=state.monsters,
        boss=state.boss,
        kinds=state.kinds,
        supply=state.supply,
        profiles=_profiles(state),
        tokens=state.tokens,
        quests=tuple(
            QuestView(
                id=quest.id,
                progress=progress,
                goal=quest.goal,
                objective=quest.id in content.scenario.objective,
            )
            for quest, progress in zip(content.quests, state.quests, strict=True)
            if quest in content.open_quests
        ),
        incoming_damage=state.incoming_damage,
        deck_size=len(state.deck) + len(state.deck_top),
        upgraded_size=state.upgraded_size,
        discard=state.discard,
        resolving=state.resolving + state.splitting,
        behavior=state.behaviors.revealed,
        modifier=state.modifiers.revealed,
        behavior_deck_size=state.behaviors.deck_size,
        behavior_discard=state.behaviors.discard,
        modifier_discard=state.modifiers.discard,
        activations=_activations(state),
        used=tuple(key for key in state.used if key in content.skill or key in content.ability),
        unlocked=state.unlocked,
        content=content,
    )


def _activations(state: State) -> int:
    """BG-R-25: by option, an Enemy Phase under way keeps the number that it began with."""
    usual = state.activations
    if state.content.options.extra_activation is ActivationTiming.NEXT_ROUND:
        usual = next((t.planned for t in state.agenda if isinstance(t, NextActivation)), usual)
    return usual + state.extra_activation


def _hero(state: State, seat: int, hero: Hero, player: str | None) -> HeroView:
    return HeroView(
        id=hero.id,
        zone=hero.zone,
        health=hero.health,
        wounds=hero.wounds,
        rage=hero.rage,
        rage_top=state.content.dashboards[seat].rage_top,
        guard=hero.guard,
        stunned=hero.stunned,
        passed=hero.passed,
        hand=hero.hand if sees_hand(state.content, player, hero.id) else None,
        hand_size=len(hero.hand),
        hand_limit=hero.hand_limit,
        attacks=hero.attacks,
        attack_deck_size=len(hero.attack_deck),
        placed=hero.placed,
        trees=hero.trees,
        skills=hero.skills,
    )


def _profiles(state: State) -> tuple[Profile, ...]:
    cards: list[tuple[Group, EnemyCard]] = [
        (group, state.content.monster[kind])
        for group, kind in zip(MONSTER_GROUPS, state.kinds, strict=False)
    ]
    if state.boss.kind is not None:
        cards.append((Group.BOSS, card_of(state, state.boss)))
    return tuple(
        Profile(
            group=group.value,
            name=card.name,
            health=card.health,
            damage=card.damage,
            range=card.range,
            reduction=card.reduction,
        )
        for group, card in cards
    )
