"""Battle of Gog's bounded checks, which also show that its tasks raise no error."""

from gowrules.games.gog import invariants
from gowrules.games.gog.rules import GAME
from gowrules.games.gog.setup import first_table
from gowrules.games.gog.state import Table
from properties.proofs.domains import OneOf
from properties.proofs.gog import positions, tasks
from properties.proofs.model import Model

MODEL = Model(
    game=GAME,
    table=Table,
    claims=(invariants.scrolls_add_up, invariants.resources_within_limits),
    domains=positions.DOMAINS,
    bounds=positions.BOUNDS,
    in_words=positions.IN_WORDS,
    looked_into=("seats",),
    set_up=lambda content, _: first_table(content, None),
    set_up_bounds={
        **positions.ANY_PLAYERS,
        "Tile.copies": OneOf(4),
        "Treasure.copies": OneOf(2),
        "Ability.copies": OneOf(2),
    },
    proofs=tasks.PROOFS,
    lemmas=tasks.LEMMAS,
)
