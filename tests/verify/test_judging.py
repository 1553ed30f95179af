"""Sparing an invariant whose inputs were met before hides no fault, on Pig."""

import attrs
import pytest

from gowrules.kernel.invariants import Invariant, Run, StepInvariant, TaskInvariant
from gowrules.verify.findings import Broken
from gowrules.verify.search import Search
from properties.explore.checked import CheckedSearch
from properties.explore.judging import Judge
from tests.kernel import pig
from tests.kernel.pig import Bank, Banked, Face, Roll, Turn
from tests.kernel.test_play import played
from tests.verify.test_explore import last_chance

STATE = played(Roll(), Face(pips=3))
OTHER_POT = attrs.evolve(STATE, pot=4)
BANKING = attrs.evolve(STATE, agenda=(Bank(0),))
BANKED = Banked(player="ann", points=3, rule="PIG-2")


@pytest.fixture
def judge_of(monkeypatch):
    def judge_of(kind, holds, **more):
        # A footprint follows only the game's own functions.
        holds.__module__ = pig.__name__
        only = kind(rule="PIG-INV-3", claim="As claimed.", holds=holds, **more)
        pig.change_rules(monkeypatch, invariants=(only,))
        return Judge(STATE._game)

    return judge_of


def test_a_state_is_judged_again_only_if_a_field_that_is_read_differs(judge_of):
    pots = []
    judge = judge_of(Invariant, lambda table: not pots.append(table.pot))
    for state in (STATE, BANKING, OTHER_POT, STATE):
        judge.check_state(state)
    assert pots == [3, 4]


def test_a_claim_on_the_agenda_is_judged_every_time(judge_of):
    judge = judge_of(Invariant, lambda table: table.pot and table.agenda[0] != Bank(0))
    judge.check_state(STATE)
    with pytest.raises(Broken, match="PIG-INV-3"):
        judge.check_state(BANKING)


def test_a_claim_that_was_suspended_is_judged_once_it_is_not(judge_of):
    judge = judge_of(Invariant, lambda table: table.pot != 3, suspended_by=(Bank,))
    judge.check_state(BANKING)
    with pytest.raises(Broken):
        judge.check_state(STATE)


def test_a_claim_that_asks_for_a_steps_events_is_judged_every_time(judge_of):
    judge = judge_of(StepInvariant, lambda before, after, happened: after.pot and not happened())
    judge.check_step(STATE, STATE, [])
    with pytest.raises(Broken):
        judge.check_step(STATE, STATE, [Run(STATE, Turn(0), STATE, (), (BANKED,))])


@pytest.mark.parametrize(
    ("holds", "breaking"),
    [
        (lambda run: run.before.pot == 3, Run(OTHER_POT, Turn(0), STATE)),
        (lambda run: run.after.pot == 3, Run(STATE, Turn(0), OTHER_POT)),
        (lambda run: run.after.pot and run.task == Turn(0), Run(STATE, Turn(1), STATE)),
        (
            lambda run: run.after.pot > len(run.queues(Bank)),
            Run(STATE, Turn(0), STATE, 3 * (Bank(0),)),
        ),
        (
            lambda run: run.after.pot > len(run.tells(Banked)),
            Run(STATE, Turn(0), STATE, (), 3 * (BANKED,)),
        ),
    ],
)
def test_a_run_that_differs_in_any_one_input_is_judged(judge_of, holds, breaking):
    judge = judge_of(TaskInvariant, holds)
    judge.check_step(STATE, STATE, [Run(STATE, Turn(0), STATE)])
    with pytest.raises(Broken):
        judge.check_step(STATE, STATE, [breaking])


def test_the_checked_search_finds_the_graph_that_step_gives():
    start, checked, plain = last_chance().start(), CheckedSearch(), Search()
    checked.fill(start, 10_000)
    list(plain.spread([start]))
    assert (checked.states, checked.successors) == (plain.states, plain.successors)
