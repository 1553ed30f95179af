"""The proof of `step` confirms the shipped kernel, and fails for each bug planted in it."""

import inspect
import textwrap
from itertools import product
from types import CodeType

import pytest

from gowrules.games import game_named
from gowrules.kernel import agenda, api, chance, copying, legality, questions
from gowrules.kernel.game import GAMES
from gowrules.kernel.handlers import Chance, Choice, Several
from gowrules.kernel.table import BaseTable
from properties.proofs.solver import Status
from properties.step import obligations, prove
from properties.step.__main__ import main
from properties.step.paths import assume, choose, explore

CHECKS = {obligation.name: obligation for obligation in obligations()}


@pytest.fixture
def plant(monkeypatch):
    """Rewrite parts of a function's source, in place, for one test."""

    def rewrite(function, changes):
        source = textwrap.dedent(inspect.getsource(function))
        for old, new in changes.items():
            assert source.count(old) == 1, f"{function.__name__} has changed: update this bug"
            source = source.replace(old, new)
        constants = compile(source, "<planted>", "exec").co_consts
        code = next(it for it in constants if isinstance(it, CodeType))
        monkeypatch.setattr(function, "__code__", code)

    return rewrite


def bug(name, function, changes, check, says):
    return pytest.param(function, changes, check, says, id=name)


LOOP = "for _ in _TASKS_A_STEP:"
POP = "table.agenda = agenda[1:]"
SCAN = "for offered in listed or ():"
WHO = "player is None or player in asking.who(before, task)"
HANDED_OVER = "the table that the loop is given has"

# fmt: off
BUGS = [
    bug("plays on after the end", agenda.settle,
        {"outcome is not None:": "outcome is not None and not table.queued:"}, "loop", "calls"),
    bug("a finished state keeps its agenda", agenda.settle,
        {"table.agenda = table.queued =": "table.queued ="}, "loop", "has agenda"),
    bug("after_task runs after the end", agenda.settle,
        {" and table.outcome is None": ""}, "loop", "after_task"),
    bug("queued tasks go last", agenda.settle,
        {"table.queued + table.agenda": "table.agenda + table.queued"}, "loop", "calls"),
    bug("queued tasks run twice", agenda.settle, {"table.queued = ()": "pass"}, "loop", "calls"),
    bug("a task is lost", agenda.settle, {"agenda[1:]": "agenda[2:]"}, "loop", "calls"),
    bug("a waiting task is popped", agenda.settle,
        {"table.agenda = agenda\n": "pass\n"}, "loop", "has agenda"),
    bug("the options are forgotten", agenda.settle,
        {"table.offered = offered": "table.offered = ()"}, "loop", "has offered"),
    bug("the state keeps the log", agenda.settle, {"table.log = None": "pass"}, "loop", "at rest"),
    bug("the log is dropped", agenda.settle, {POP: f"{POP}; table.log = None"}, "loop", "log is"),
    bug("nothing is frozen", agenda.settle,
        {"table.__class__ = game.state_class": "pass"}, "loop", "not frozen"),
    bug("a lapsed task is not popped", Choice.run,
        {"self.otherwise(table, task)": "self.otherwise(table, task); table.queue(task)"},
        "loop", "has queued"),
    bug("a lapsed draw skips otherwise", Chance.run,
        {"self.otherwise(table, task)": "pass"}, "loop", "otherwise"),
    bug("the first of two options is taken", Choice.run, {"> 1": "> 2"}, "loop", "answer"),
    bug("always is ignored", Choice.run, {"self.always or ": ""}, "loop", "answer"),
    bug("a routine choice is not asked", Choice.run,
        {"len(options) > 1": "len(options) > 1 and not self.routine"}, "loop", "answer"),
    bug("only a traced draw moves the generator", Chance.run,
        {"index, table.rng =": "index, rng =", "table.log.revealed = True": "table.rng = rng"},
        "loop", "calls"),
    bug("a Several is dropped", Several.run,
        {"table.queue(task)": "pass"}, "loop: Several", "has queued"),
    bug("a Several offers only its last task", Several.run,
        {"offered += asked": "offered = asked"}, "loop: Several", "has offered"),
    bug("queue puts tasks in front", BaseTable.queue,
        {"self.queued += tasks": "self.queued = tasks + self.queued"}, "queue", "is queued"),
    bug("the short cut skips who", api._advance, {WHO: "True"}, "action", "should refuse"),
    bug("the short cut takes an equal action", api._advance,
        {"offered is action": "offered == action"}, "action", "should refuse"),
    bug("the short cut does not pop", api._advance,
        {"table.agenda = before.agenda[1:]\n                asking": "asking"},
        "action", HANDED_OVER),
    bug("the short cut answers a draw", api._advance,
        {"isinstance(asking, Choice)": "hasattr(asking, 'answer')"}, "action", HANDED_OVER),
    bug("the old state is written", api._advance,
        {"table.log = log": "table.log = log; object.__setattr__(before, 'offered', listed or ())"},
        "action", "the old state has offered"),
    bug("trace has no log", api._advance, {"table.log = log": "pass"}, "action", "the events"),
    bug("an answer pops its Several", api._advance,
        {"if task is before.agenda[0]:": "if True:"}, "action: Several", HANDED_OVER),
    bug("the long way skips who", questions.open_to,
        {"player in handler.who(table, task)": "True"}, "action", "should refuse"),
    bug("anyone may make an unasked choice", questions.standing_to,
        {"player in handler.who(table, task)": "True"}, "action: unasked", "should refuse"),
    bug("an ill-typed action is taken", legality.judge,
        {"if fault is None:": "if True:"}, "action", "should refuse"),
    bug("an equal action skips the check of its fields", legality._handed_out,
        {"offered is action": "offered == action"}, "action", "should refuse"),
    bug("an unlisted action is taken", legality._unlisted,
        {"if None in found:": "if True:"}, "action", "should refuse"),
    bug("a form skips explain", legality._unlisted,
        {"if refusal is None:": "if True:"}, "action: forms", "should refuse"),
    bug("a draw gives another item", Chance.accept,
        {" if self.outcome(task, item) == action": ""}, "action", HANDED_OVER),
    bug("an urn's options repeat", Chance.options,
        {"distinct(self.urn(table, task))": "self.urn(table, task)"}, "urn", "the options are"),
    bug("reseed keeps the old seed", api.reseed,
        {"None if seed is None": "table.rng if seed is None"}, "reseed", "has rng"),
    bug("the kernel writes a game's field", agenda.settle,
        {POP: f"{POP}\n        if hasattr(table, 'menace'): table.menace = 0"},
        "writes", "`menace`"),
    bug("the kernel counts in a global", agenda.settle,
        {POP: f"{POP}; global ran; ran = 1"}, "writes", "a global"),
    bug("freezing drops a field", agenda.settle,
        {"table.log = None": "table.log = table.rng = None"}, "thaw and freeze: gog", "its rng"),
    bug("evolve changes only two fields", copying.evolve,
        {"in changes:": "in [*changes][:2]:"}, "evolve: gog", "the copy has the old"),
    bug("evolve writes the original", copying.evolve,
        {"setattr(draft, name, changes[name])":
         "[object.__setattr__(it, name, changes[name]) for it in (draft, record)]"},
        "evolve: large records", "the copy has the new"),
]

# These do what the unknowns cannot follow. Most are right on short agendas and listings.
FAR_OFF_BUGS = [
    bug("the 50th task is lost", agenda.settle,
        {LOOP: f"ran = 0\n    {LOOP}\n        ran += 1", "[1:]": "[2 if ran == 50 else 1 :]"},
        "loop", "carries `ran`"),
    bug("the 50th task is lost, by a list", agenda.settle,
        {LOOP: f"ran = []\n    {LOOP}\n        ran.append(1)",
         "[1:]": "[2 if len(ran) == 50 else 1 :]"}, "loop", "carries `ran`"),
    bug("the 50th task is lost, by the range", agenda.settle,
        {"[1:]": "[2 if _ == 50 else 1 :]"}, "loop", "the count of passes"),
    bug("the 50th task is lost, by enumerate", agenda.settle,
        {LOOP: "for ran, _ in enumerate(_TASKS_A_STEP):", "[1:]": "[2 if ran == 50 else 1 :]"},
        "loop", "collects or counts"),
    bug("a long agenda is cut", agenda.settle, {"[1:]": "[1:50]"}, "loop", "it takes"),
    bug("the short cut skips who after 50 options", api._advance,
        {SCAN: f"seen = 0\n    {SCAN}\n        seen += 1", WHO: f"seen > 50 or {WHO}"},
        "action", "from one item to the next"),
    bug("the short cut skips who after 50 options, by a list", api._advance,
        {SCAN: f"seen = []\n    {SCAN}\n        seen.append(1)", WHO: f"seen[50:] or {WHO}"},
        "action", "from one item to the next"),
    bug("the short cut skips who after 50 options, by a tuple", api._advance,
        {SCAN: "for offered in (seen := tuple(it for it in listed or ())):",
         WHO: f"seen[50:] or {WHO}"}, "action", "from one item to the next"),
    bug("a pick may fall outside the urn", chance.pick, {"% size": "& 7"}, "loop", "it takes"),
]
# fmt: on


@pytest.mark.parametrize(("function", "changes", "check", "says"), BUGS)
def test_a_planted_bug_is_refuted(plant, function, changes, check, says):
    plant(function, changes)
    verdict = prove(CHECKS[check])
    assert verdict.status is Status.REFUTED, verdict.message
    assert says in verdict.message


@pytest.mark.parametrize(("function", "changes", "check", "says"), FAR_OFF_BUGS)
def test_code_that_escapes_the_induction_is_not_confirmed(plant, function, changes, check, says):
    plant(function, changes)
    verdict = prove(CHECKS[check])
    assert verdict.status is Status.UNKNOWN, verdict.message
    assert says in verdict.message


@pytest.mark.parametrize(
    ("copied", "says"),
    [
        ("old.synergy", "has the old synergy as its menace"),
        ("0 if old.menace is None else old.menace", "has a branch"),
    ],
)
def test_a_copier_that_changes_menace_is_refuted(plant, monkeypatch, copied, says):
    line = f"lines = [line.replace('old.menace', {copied!r}) for line in lines]"
    plant(copying.copier, {"    blank = ": f"    {line}\n    blank = "})
    game = game_named("board_game")
    thaw = copying.copier(game.table_class, forgetting=["offered"])
    monkeypatch.setattr(game.thaw, "__code__", thaw.__code__)
    verdict = prove(CHECKS["thaw and freeze: board_game"])
    assert verdict.status is Status.REFUTED
    assert says in verdict.message


def test_a_handler_with_its_own_run_is_refuted(monkeypatch):
    choice = next(it for it in game_named("gog").handlers.values() if isinstance(it, Choice))
    monkeypatch.setattr(type(choice), "run", lambda self, table, task: None)
    verdict = prove(CHECKS["handlers: gog"])
    assert verdict.status is Status.REFUTED
    assert "`run` of its own" in verdict.message


def test_every_path_is_followed_once():
    seen = []
    verdict = explore(
        lambda: seen.append((choose("a", "xy"), choose("b", "123"), choose("a", "xy")))
    )
    assert seen == [(a, b, a) for a, b in product("xy", "123")]
    assert (verdict.status, verdict.paths) == (Status.CONFIRMED, 6)


def test_a_check_with_no_path_is_vacuous():
    assert explore(lambda: assume(False)).status is Status.VACUOUS


def test_the_command_confirms_the_kernel_and_leaves_it_as_it_was(capsys):
    before = agenda._TASKS_A_STEP, api.settle, dict(GAMES)
    assert main(["loop", "action", "reseed", "writes"]) == 0
    assert capsys.readouterr().out.count("confirmed") == 5
    assert (agenda._TASKS_A_STEP, api.settle, GAMES) == before


def test_the_command_fails_for_a_bug(plant, capsys):
    plant(agenda.settle, {"agenda[1:]": "agenda"})
    assert main(["loop"]) == 1
    assert "NOT PROVED: loop" in capsys.readouterr().out
