"""The card game's bounded checks."""

from collections.abc import Callable
from typing import Any

from gowrules.games.card_game import invariants, setup
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.packs import Content
from gowrules.games.card_game.rules import GAME
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Seat
from properties.proofs.card_game import effects, positions, queries, quests, turns
from properties.proofs.domains import OneOf
from properties.proofs.model import Model


def _set_up(content: Content, any_value: Callable[[Any], Any]) -> Table:
    table = setup.new_table(content, None)
    table.leader = any_value(Seat)
    return table


MODEL = Model(
    game=GAME,
    table=Table,
    claims=(
        invariants.columns_are_the_scenes,
        invariants.damage_is_bounded,
        invariants.rage_is_bounded,
        invariants.one_move_a_turn,
    ),
    domains=positions.DOMAINS,
    bounds=positions.BOUNDS,
    in_words=positions.IN_WORDS,
    looked_into=("heroes",),
    set_up=_set_up,
    set_up_bounds={
        **positions.ANY_TEAM,
        "HeroSheet.deck": OneOf(("wild",)),
        "Card.copies": OneOf(2),
        "Stock.count": OneOf(1),
    },
    proofs=(*quests.PROOFS, *turns.PROOFS, *effects.PROOFS),
    lemmas=queries.LEMMAS,
    vocabularies=(fx.Effect,),
    notes={invariants.columns_are_the_scenes: "Moves are checked for 3 standees on 3 columns."},
)
