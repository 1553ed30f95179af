"""The Godtear campaign's proofs."""

from gowrules.games.godtear import invariants
from gowrules.games.godtear.rules import GAME
from gowrules.games.godtear.setup import first_table
from gowrules.games.godtear.state import Table
from properties.proofs.godtear import positions, tasks
from properties.proofs.model import Model

MODEL = Model(
    game=GAME,
    table=Table,
    claims=(
        invariants.stocks_balance,
        invariants.levels_lie_on_one_path,
        invariants.levels_only_climb,
    ),
    domains=positions.DOMAINS,
    bounds=positions.BOUNDS,
    in_words=positions.IN_WORDS,
    looked_into=("entrants", "warband"),
    set_up=lambda content, _: first_table(content, None),
    notes={
        invariants.levels_only_climb: "Proved of each task. Only an answer changes a warband, and "
        "those decisions are always asked, so a step has at most one such change.",
    },
    proofs=tasks.PROOFS,
)
