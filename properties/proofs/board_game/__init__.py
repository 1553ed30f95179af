"""The board game's proofs."""

from collections.abc import Callable
from typing import Any

from gowrules.games.board_game import setup
from gowrules.games.board_game.chapters.turn import TurnAction
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import BossKind
from gowrules.games.board_game.invariants import boss, heroes, pieces, tracks
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.state import Table
from properties.proofs.board_game import effects, positions, queries, tasks, turns
from properties.proofs.domains import OneOf
from properties.proofs.model import Model


def _set_up(content: Content, any_value: Callable[[Any], Any]) -> Table:
    table = setup.laid_out(content, None)
    monsters = any_value(OneOf(None, ("kind_a", "kind_b")))
    table.agenda = setup.setup_tasks(content, monsters, any_value(BossKind | None))
    return table


MODEL = Model(
    game=GAME,
    table=Table,
    claims=(
        tracks.menace_is_on_its_track,
        tracks.final_menace_loses,
        tracks.menace_never_falls,
        tracks.synergy_is_on_its_track,
        tracks.synergy_never_falls,
        tracks.milestones_fire_once,
        heroes.rage_is_on_its_track,
        heroes.rage_falls_only_by_reset,
        heroes.hand_limit_is_start_plus_cubes,
        heroes.hand_limit_never_falls,
        heroes.only_named_draws_exceed_the_limit,
        heroes.a_refill_reaches_the_limit,
        pieces.bonus_cards_only_move,
        pieces.unseen_cards_are_upgraded,
        pieces.upgraded_deck_never_grows,
        pieces.attack_cards_are_conserved,
        pieces.monster_figures_are_conserved,
        boss.boss_only_advances,
        boss.boss_arrives_fresh,
        boss.arrival_happens_once,
        boss.last_breath_happens_once,
        boss.slots_hold_cards_only_while_downed,
        boss.only_the_finishing_move_defeats,
        boss.only_an_active_boss_acts,
        boss.boss_waits_until_due,
        boss.boss_comes_when_due,
        boss.boss_is_never_enraged_early,
        heroes.heroes_are_alive,
        pieces.standing_enemies_have_health_left,
        pieces.heroes_are_in_zones,
        pieces.monsters_are_in_zones,
        pieces.boss_is_in_a_zone,
        pieces.figures_are_distinct,
        tracks.activations_are_two_or_three,
        heroes.skills_have_their_prerequisites,
        heroes.upgrades_are_permanent,
    ),
    domains=positions.DOMAINS,
    bounds=positions.BOUNDS,
    in_words=positions.IN_WORDS,
    looked_into=("heroes", "monsters", "boss"),
    set_up=_set_up,
    set_up_bounds={
        "BonusCard.copies": OneOf(2),
        "Content.cards": positions.ONE_CARD,
        "AttackCard.solo": OneOf(False),
        "AttackCard.starting": OneOf(True),
        "Scenario.setup": positions.EMPTY,
        "Scenario.solo_setup": positions.EMPTY,
    },
    proofs=(*tasks.PROOFS, *turns.PROOFS, *effects.PROOFS),
    lemmas=queries.LEMMAS,
    conserved={pieces.bonus_cards_are_conserved: pieces.bonus_cards_only_move},
    vocabularies=(fx.Effect, TurnAction),
    notes={
        pieces.bonus_cards_are_conserved: "Set-up establishes it, and cards only move.",
        heroes.a_refill_reaches_the_limit: "Proved for the moment at which the refill ends.",
    },
)
