"""The Fateforge referee's bounded checks."""

from gowrules.games.fateforge import invariants
from gowrules.games.fateforge.rules import GAME
from gowrules.games.fateforge.setup import first_table
from gowrules.games.fateforge.state import Table
from properties.proofs.fateforge import entries, positions, tasks
from properties.proofs.model import Model

MODEL = Model(
    game=GAME,
    table=Table,
    claims=(invariants.pinned_heroes_stay,),
    domains=positions.DOMAINS,
    bounds=positions.BOUNDS,
    in_words=positions.IN_WORDS,
    looked_into=("figures",),
    set_up=lambda content, _: first_table(content, None),
    notes={
        invariants.pinned_heroes_stay: "Proved of each task. A step that clears a pin or a scene "
        "asks again before anyone moves, which is argued and tested, but not proved.",
    },
    proofs=(*tasks.PROOFS, *entries.PROOFS),
)
