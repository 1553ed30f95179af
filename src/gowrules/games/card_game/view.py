"""What a player may know. CG-ROUND-4 and CG-R-28: hands and discards are open to all."""

from attrs import frozen

from gowrules.games.card_game.actions import Action, PlayCard, Slot
from gowrules.games.card_game.content.cards import CardId
from gowrules.games.card_game.content.packs import OpenContent
from gowrules.games.card_game.content.scenes import Face, Hindrance, Side
from gowrules.games.card_game.enemies import damage_of, health_of, intact_armors
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.modifiers import hand_limit
from gowrules.games.card_game.pieces import Hit, Modifier, Stage, Strike, Tokens
from gowrules.games.card_game.standees import place_of
from gowrules.games.card_game.state import State
from gowrules.games.card_game.tasks import QuestId
from gowrules.kernel.decisions import Decision
from gowrules.kernel.game import GameView
from gowrules.kernel.questions import decision_in_view, waiting_for
from gowrules.kernel.records import Outcome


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
class View(GameView):
    """The game without deck order, unseen scene sides or unapplied hindrances.

    Attributes:
        player: Whose view it is: `None` for a spectator.
        decision: That player's open decision.
        waiting_for: Who may answer now.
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

    player: str | None
    outcome: Outcome | None
    decision: Decision[Action] | None
    waiting_for: tuple[str, ...]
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


def view_of(state: State, player: str | None) -> View:
    """CG-R-28: every player may know the same, and has a decision of their own."""
    content = state.content
    return View(
        player=player,
        outcome=state.outcome,
        decision=decision_in_view(state, player),
        waiting_for=waiting_for(state),
        content=content.open,
        stage=state.stage,
        quest=state.quest,
        round=state.round,
        phase=state.phase,
        leader=state.players[state.leader],
        active=None if state.active is None else state.players[state.active],
        heroes=tuple([_hero(state, seat) for seat in range(len(state.heroes))]),
        scene=tuple([_scene_card(state, at) for at in range(len(state.backs))]),
        quests=state.quests,
        bosses=state.bosses,
        won=state.won,
        hindrances=tuple(content.quest[rejected].hindrance for rejected in state.hindrances),
        defeated=state.defeated,
        moved=state.phase is Phase.HERO_STEP and state.moves > 0,
        draft=state.draft,
        strike=state.strike,
        hit=state.hits[0] if state.hits else None,
        modifiers=state.modifiers,
        spent=state.spent,
        display=state.display,
        upgrade_deck=len(state.upgrade_deck) + len(state.under),
        supply=state.supply,
        banished=state.banished,
    )


def _hero(state: State, seat: int) -> HeroView:
    hero, content = state.heroes[seat], state.content
    standees = []
    for standee in content.standees_of[seat]:
        column, slot = place_of(state.slots[standee])
        standees.append(StandeeView(id=content.standees[standee], column=column, slot=slot))
    return HeroView(
        id=hero.id,
        name=content.heroes[seat].name,
        standees=tuple(standees),
        carrier=hero.carrier,
        health=content.dashboards[seat].health,
        damage=hero.damage,
        down=hero.down,
        rage=hero.rage,
        most_rage=content.dashboards[seat].rage,
        tokens=hero.tokens,
        hand_limit=hand_limit(state, seat),
        hand=hero.hand,
        played=hero.played,
        discard=hero.discard,
        deck=len(hero.top) + len(hero.deck),
        top=hero.top,
    )


def _scene_card(state: State, at: int) -> SceneCardView:
    layout, back = state.layout(), state.backs[at]
    card, face = layout.cards[at], layout.faces[at]
    enemy = face.enemy or face.tracks
    return SceneCardView(
        position=card.id,
        column=at % layout.columns + 1,
        side=Side.BACK if back else Side.FRONT,
        face=face,
        reverse=(card.front if back else card.back) if at in state.seen else None,
        tokens=state.tokens[at],
        health=health_of(state, face),
        damage=0 if enemy is None else damage_of(state, layout, enemy),
        intact=intact_armors(state, layout, at),
    )
