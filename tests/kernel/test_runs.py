"""A step taken apart into its tasks' runs, and the invariants that judge those, on Pig."""

import attrs
import pytest

import gowrules
from gowrules import Violation, step
from gowrules.kernel.invariants import Run, TaskInvariant
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask
from gowrules.kernel.runs import runs_of
from tests.kernel import pig
from tests.kernel.pig import Bank, Banked, Face, Hold, Roll, RollDie, Turn
from tests.kernel.test_play import WIN, played

POT_OF_3 = played(Roll(), Face(pips=3))


def claim(monkeypatch, holds):
    """Give Pig one invariant on tasks, and no other."""
    only = TaskInvariant(rule="PIG-INV-3", claim="As claimed.", holds=holds)
    pig.change_rules(monkeypatch, invariants=(only,))


def test_each_task_of_a_step_has_its_run_but_the_one_that_waits():
    held, banked = runs_of(POT_OF_3, Hold())
    assert (held.task, held.queues(BaseTask), held.tells(BaseEvent)) == (Turn(0), [Bank(0)], [])
    assert (banked.task, banked.queues(Turn), banked.queues(Bank)) == (Bank(0), [Turn(1)], [])
    assert banked.tells(Banked) == [Banked(player="ann", points=3, rule="PIG-2")]
    assert [table.pot for table in (held.before, held.after, banked.after)] == [3, 3, 0]


def test_the_answered_task_leaves_the_agenda_and_the_rest_stay():
    (rolled,) = runs_of(attrs.evolve(POT_OF_3, agenda=(Turn(0), Turn(1))), Roll())
    assert (rolled.queues(BaseTask), rolled.after.agenda) == ([RollDie(0)], (Turn(1),))


def test_only_a_players_decision_offers_actions():
    held, banked = runs_of(POT_OF_3, Hold())
    assert (held.offers(BaseAction), held.offers(Hold)) == ([Roll(), Hold()], [Hold()])
    assert banked.offers(BaseAction) == Run(POT_OF_3, None, POT_OF_3).offers(BaseAction) == []


def test_an_illegal_action_has_no_runs():
    with pytest.raises(gowrules.IllegalAction, match="The game is over"):
        runs_of(played(*WIN), Roll())


def test_a_task_invariant_is_broken_by_any_one_run_of_the_step(monkeypatch):
    claim(monkeypatch, lambda run: run.after.pot >= run.before.pot)
    assert gowrules.violations(step(POT_OF_3, Roll()), POT_OF_3) == ()
    assert gowrules.violations(step(POT_OF_3, Hold()), POT_OF_3) == (
        Violation(rule="PIG-INV-3", message="As claimed."),
    )


def test_a_change_that_no_action_explains_is_one_run_with_no_task(monkeypatch):
    seen = []
    claim(monkeypatch, lambda run: seen.append((run.before.pot, run.task, run.after.pot)))
    assert gowrules.violations(attrs.evolve(POT_OF_3, pot=7), POT_OF_3)
    assert seen == [(3, None, 7)]
