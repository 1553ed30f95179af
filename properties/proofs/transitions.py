"""Running one task as the kernel would, for every answer and chance outcome."""

from typing import Any

from gowrules.kernel.forms import form_misfits
from gowrules.kernel.game import Game
from gowrules.kernel.handlers import Automatic, Chance, Choice, Several, overrides
from gowrules.kernel.records import tag_of
from gowrules.kernel.shapes import members
from properties.proofs import solver
from properties.proofs.lazy import class_of
from properties.proofs.model import Proof
from properties.proofs.world import World

ANSWER, OTHERWISE, FORM = "an answer", "otherwise", "a form"


def branches(game: Game, task: type) -> tuple[str, ...]:
    """The ways through a task's handler, each of which a proof must reach."""
    handler = game.handlers[task]
    if not isinstance(handler, Choice | Chance):
        return ()
    forms = (FORM,) if overrides(handler, "forms") else ()
    listed = () if isinstance(handler, Choice) and handler.unasked else (ANSWER,)
    return (*listed, *forms, *((OTHERWISE,) if overrides(handler, "otherwise") else ()))


def any_task(game: Game, proof: Proof, world: World) -> Any:
    """Any well-formed task of the proof's class; or any that its `Several` can hold open."""
    if proof.opened_by is None:
        return world.make(proof.task, "task")
    holder, task = game.handlers[proof.opened_by], world.make(proof.opened_by, "holder")
    assert isinstance(holder, Several)
    with solver.traced():
        held = [*holder.open(world.after, task)]
    held = [inner for inner in held if class_of(inner) is proof.task]
    return world.note("task", held[solver.pick(len(held))])


def run(game: Game, proof: Proof, task: Any, world: World) -> tuple[str, list[Any]]:
    """Run a task on `world.after`. Gives the way taken, and the tasks that it holds open."""
    table, handler = world.after, game.handlers[class_of(task)]
    way, held = "", []
    if isinstance(handler, Automatic):
        with solver.traced():
            handler.run(table, task)
    elif isinstance(handler, Several):
        with solver.traced():
            held = [*handler.open(table, task)]
    elif proof.ask is not None:
        way = proof.ask(handler, task, world)
    else:
        assert isinstance(handler, Choice | Chance)
        way = _ask(game, proof, handler, task, world)
    if game.after_task is not None and table.outcome is None:
        with solver.traced():
            game.after_task(table)
    return way, held


def _ask(
    game: Game,
    proof: Proof,
    handler: Choice[Any, Any, Any] | Chance[Any, Any, Any],
    task: Any,
    world: World,
) -> str:
    table = world.after
    listing = handler.options if isinstance(handler, Choice) else handler.urn
    with solver.traced():
        offered = [*listing(table, task)]
    if not offered and not (isinstance(handler, Choice) and handler.unasked and solver.fork()):
        with solver.traced():
            handler.otherwise(table, task)
        return OTHERWISE
    has_forms = overrides(handler, "forms")
    if isinstance(handler, Choice) and has_forms and (not offered or solver.fork()):
        way, answer = FORM, _entered(game, proof, handler, task, world)
    else:
        way, answer = ANSWER, offered[solver.pick(len(offered))]
        solver.assume(isinstance(answer, proof.answers))
    world.note("answer", answer)
    with solver.traced():
        handler.answer(table, task, answer)
    return way


def _entered(
    game: Game, proof: Proof, handler: Choice[Any, Any, Any], task: Any, world: World
) -> Any:
    """Any well-formed action that fits a form, and that `explain` does not refuse."""
    with solver.traced():
        forms = [*handler.forms(world.after, task)]
    form = forms[solver.pick(len(forms))]
    cls = next(cls for cls in members(game.action) if tag_of(cls) == form.action)
    solver.assume(issubclass(cls, proof.answers))
    action, explain = world.make(cls, "answer"), handler.explain
    solver.assume(solver.holds(lambda: next(form_misfits(form, action), None) is None))
    solver.assume(solver.holds(lambda: not explain(world.after, task, action)))
    return action
