"""The proof that, in any game, a step is a sequence of task runs on a faithful copy of the state.

`meaning.py` says what a step is meant to be. `entering.py` and `settling.py` are the base case and
the induction step, which run the shipped kernel on the game of `any_game.py`.
"""

from collections.abc import Callable
from functools import partial

from attrs import frozen

from gowrules.games import NAMES
from properties.proofs.solver import Verdict
from properties.step import bytecode, entering, listing, real_games, settling
from properties.step.any_game import Scope
from properties.step.paths import explore


@frozen
class Obligation:
    """One named check. With a `bound` it is a bounded check, and that says how far it goes."""

    name: str
    path: Callable[[], None]
    bound: str = ""


def obligations() -> tuple[Obligation, ...]:
    """Every check, the kernel's first."""
    of_each_game = {
        "thaw and freeze": real_games.thaw_and_freeze,
        "evolve": real_games.evolving,
        "handlers": real_games.handlers,
    }
    return (
        Obligation("loop", partial(settling.one_pass, Scope())),
        Obligation("action", partial(entering.an_action, Scope(searched=True))),
        Obligation("reseed", partial(entering.a_new_seed, Scope())),
        Obligation("writes", bytecode.writes_and_memory),
        Obligation(
            "loop: Several", partial(settling.one_pass, Scope(held=2)), "up to 2 open tasks"
        ),
        Obligation(
            "action: Several",
            partial(entering.an_action, Scope(searched=True, held=2, forms=1)),
            "up to 2 open tasks, with up to 1 form each",
        ),
        Obligation(
            "action: unasked",
            partial(entering.an_action, Scope(searched=True, held=1, standing=1, forms=1)),
            "1 open task and up to 1 unasked choice, with up to 1 form each",
        ),
        Obligation(
            "reseed: Several", partial(entering.a_new_seed, Scope(held=2)), "up to 2 open tasks"
        ),
        Obligation(
            "action: forms",
            partial(entering.an_action, Scope(searched=True, forms=3)),
            "up to 3 forms",
        ),
        Obligation("urn", partial(listing.options_of_an_urn, 5), "up to 5 items"),
        Obligation("queue", partial(listing.queueing, 5), "up to 5 tasks in one call"),
        Obligation(
            "evolve: large records",
            partial(real_games.evolving_large_records, 3),
            f"up to 3 fields at once, in a record of over {real_games.LARGE}",
        ),
        *(
            Obligation(f"{name}: {game}", partial(check, game))
            for name, check in of_each_game.items()
            for game in NAMES
        ),
    )


def prove(obligation: Obligation) -> Verdict:
    """Follow every path of a check. It alters the kernel's globals, so run one at a time."""
    return explore(obligation.path)
