"""What a player may know. CG-ROUND-4 and CG-R-28: hands and discards are open to all."""

from gowrules.games.card_game.content.scenes import Side
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.mechanics.enemies import damage_of, health_of, intact_armors
from gowrules.games.card_game.mechanics.modifiers import hand_limit
from gowrules.games.card_game.mechanics.standees import place_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.view import HeroView, SceneCardView, StandeeView, View
from gowrules.kernel.questions import decision_in_view, waiting_for


def view_of(table: Table, player: str | None) -> View:
    """CG-R-28: every player may know the same, and has a decision of their own."""
    content = table.content
    return View(
        player=player,
        outcome=table.outcome,
        decision=decision_in_view(table, player),
        waiting_for=waiting_for(table),
        content=content.open,
        stage=table.stage,
        quest=table.quest,
        round=table.round,
        phase=table.phase,
        leader=table.players[table.leader],
        active=None if table.active is None else table.players[table.active],
        heroes=tuple([_hero(table, seat) for seat in range(len(table.heroes))]),
        scene=tuple([_scene_card(table, at) for at in range(len(table.backs))]),
        quests=table.quests,
        bosses=table.bosses,
        won=table.won,
        hindrances=tuple(content.quest[rejected].hindrance for rejected in table.hindrances),
        defeated=table.defeated,
        moved=table.phase is Phase.HERO_STEP and table.moves > 0,
        draft=table.draft,
        strike=table.strike,
        hit=table.hits[0] if table.hits else None,
        modifiers=table.modifiers,
        spent=table.spent,
        display=table.display,
        upgrade_deck=len(table.upgrade_deck) + len(table.under),
        supply=table.supply,
        banished=table.banished,
    )


def _hero(table: Table, seat: int) -> HeroView:
    hero, content = table.heroes[seat], table.content
    standees = []
    for standee in content.standees_of[seat]:
        column, slot = place_of(table.slots[standee])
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
        hand_limit=hand_limit(table, seat),
        hand=hero.hand,
        played=hero.played,
        discard=hero.discard,
        deck=len(hero.top) + len(hero.deck),
        top=hero.top,
    )


def _scene_card(table: Table, at: int) -> SceneCardView:
    layout, back = table.layout(), table.backs[at]
    card, face = layout.cards[at], layout.faces[at]
    enemy = face.enemy or face.tracks
    return SceneCardView(
        position=card.id,
        column=at % layout.columns + 1,
        side=Side.BACK if back else Side.FRONT,
        face=face,
        reverse=(card.front if back else card.back) if at in table.seen else None,
        tokens=table.tokens[at],
        health=health_of(table, face),
        damage=0 if enemy is None else damage_of(table, layout, enemy),
        intact=intact_armors(table, layout, at),
    )
