"""The board game's proofs."""

from collections.abc import Callable
from typing import Any

from gowrules.games.board_game import setup
from gowrules.games.board_game.chapters.turn import TurnAction
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import BossKind
from gowrules.games.board_game.invariants import boss, finishing, heroes, pieces, tracks
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.state import Table
from properties.proofs.board_game import effects, handling, positions, queries, tasks, turns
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
    # What the closed induction does not prove, and what a task needs in order not to raise.
    claims=(
        tracks.menace_is_on_its_track,
        tracks.final_menace_loses,
        tracks.menace_never_falls,
        tracks.synergy_is_on_its_track,
        heroes.rage_is_on_its_track,
        pieces.unseen_cards_are_upgraded,
        boss.boss_arrives_fresh,
        finishing.slots_hold_cards_only_while_downed,
        boss.boss_waits_until_due,
        boss.boss_comes_when_due,
        heroes.heroes_are_alive,
        pieces.monsters_have_health_left,
        pieces.an_active_boss_has_health_left,
        pieces.heroes_are_in_zones,
        pieces.monsters_are_in_zones,
        pieces.boss_is_on_the_map,
        pieces.boss_is_in_a_zone,
        pieces.figures_are_distinct,
        tracks.activations_are_two_or_three,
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
    proofs=(*tasks.PROOFS, *turns.PROOFS, *effects.PROOFS, *handling.PROOFS),
    lemmas=queries.LEMMAS,
    vocabularies=(fx.Effect, TurnAction),
)
