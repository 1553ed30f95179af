"""The reach of a proof: the share of task runs in real games that start inside what it assumes."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from random import Random

import attrs
from attrs import define, field

from gowrules.bots.simple import FuzzBot, GreedyBot
from gowrules.games import package_named
from gowrules.kernel.api import step, table_of
from gowrules.kernel.content import BaseContent, Pack
from gowrules.kernel.invariants import Run
from gowrules.kernel.records import BaseEvent, BaseTask
from gowrules.kernel.runs import runs_of
from gowrules.kernel.shapes import misfits
from gowrules.kits import Part, has, meta_of
from gowrules.proofs.model import Model, Predicate
from gowrules.proofs.sizes import misfit
from gowrules.verify.setups import pack_for, some_setup

_LONGEST_GAME = 1500


@define
class Reach:
    """What some games showed.

    Attributes:
        games: How many were played.
        runs: How many times each task ran.
        inside: For each proved claim, the runs that began inside all that its proof assumes.
        outside: Why the others did not.
        deeds: For each task, the fields that it changed, and the tasks and events that it made.
    """

    games: int
    runs: Counter[str] = field(factory=Counter)
    inside: Counter[Predicate] = field(factory=Counter)
    outside: Counter[str] = field(factory=Counter)
    deeds: dict[str, set[str]] = field(factory=dict)

    def share(self, claim: Predicate) -> float:
        """The reach of one claim, from 0 to 1."""
        return self.inside[claim] / self.runs.total()


def uncovered(model: Model, content: BaseContent) -> str | None:
    """Why a game's proofs do not cover some content, if they do not."""
    unmet = (f"{fact.__name__} is false" for fact in model.pack_facts if not fact(content))
    out_of_bounds = misfits(content, type(content), "content")
    return misfit(content, model.sizes) or next(unmet, None) or next(out_of_bounds, None)


def measure(model: Model, games: int, pack: Pack | None = None) -> Reach:
    """Play some games, and hold the start of every task run against the proofs' assumptions."""
    reach = Reach(games)
    fields = {it.name for it in attrs.fields(model.game.table_class) if it.init} - {"content"}
    needs = {need for some in model.claims.values() for need in (*some, *model.sizes_need)}
    of_content = lru_cache(maxsize=1)(lambda content: uncovered(model, content))
    for run in (run for number in range(games) for run in _game(model.game.name, pack, number)):
        table, task = run.before, type(run.task).__name__
        reach.runs[task] += 1
        reach.deeds.setdefault(task, set()).update(_deeds(run, fields))
        if cause := of_content(table.content) or misfit(table, model.sizes, fields):
            reach.outside[cause] += 1
        elif false := {need for need in needs if not need(table)}:
            reach.outside.update(f"{need.__name__} is false" for need in false)
            reach.inside.update(it for it, own in model.claims.items() if false.isdisjoint(own))
        else:
            reach.inside.update(model.claims.keys())
    return reach


def _game(game: str, pack: Pack | None, number: int) -> Iterator[Run]:
    """Scenarios take turns, as do the two bots. The mode and the options are picked at random.

    With no rules of thumb the greedy bot tries every action, so it then plays only one game in 8.
    """
    of_pack, fixed = meta_of(game).scenarios, {}
    if of_pack is not None:
        scenarios = of_pack(pack_for(game, pack))
        fixed["scenario"] = scenarios[number // 2 % len(scenarios)]
    setup = some_setup(game, pack, Random(number).choice, **fixed)
    # Under manual chance, set-up's tasks are seen too.
    state = package_named(game).new_game(manual_chance=True, **setup)
    bot = (FuzzBot if number % (2 if has(game, Part.BOT) else 8) else GreedyBot)(number)
    for _ in range(_LONGEST_GAME):
        if state.outcome is None:
            action = bot(state)
            yield from runs_of(table_of(state), action)
            state = step(state, action)


def _deeds(run: Run, fields: set[str]) -> Iterator[str]:
    for name in fields:
        old, new = getattr(run.before, name), getattr(run.after, name)
        if old is not new and old != new and name not in ("agenda", "rng"):
            yield name
    yield from (type(made).__name__ for made in (*run.queues(BaseTask), *run.tells(BaseEvent)))
