"""The Godtear campaign's bounded checks."""

from gowrules.games.godtear import invariants
from gowrules.games.godtear.rules import GAME
from gowrules.games.godtear.setup import first_table
from gowrules.games.godtear.state import Table
from properties.proofs.godtear import positions, tasks
from properties.proofs.model import Model

MODEL = Model(
    game=GAME,
    table=Table,
    claims=(invariants.stocks_balance, invariants.levels_lie_on_one_path),
    domains=positions.DOMAINS,
    bounds=positions.BOUNDS,
    in_words=positions.IN_WORDS,
    looked_into=("entrants", "warband"),
    set_up=lambda content, _: first_table(content, None),
    proofs=tasks.PROOFS,
)
