"""The prover against real board games: its rewritten code, its reach, and the run's verdict."""

import json
from functools import cache, partial

import pytest
from attrs import evolve, fields_dict

from gowrules.games.board_game.content.components import BossCard
from gowrules.games.board_game.figures import Boss
from gowrules.kernel import copying
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.invariants import Invariant, StepInvariant
from gowrules.kernel.shapes import field_shapes
from gowrules.kernel.table import Log
from gowrules.kits import proofs_of
from gowrules.proofs import induction, running
from gowrules.proofs.many import Same
from gowrules.proofs.paths import every_path
from gowrules.verify import reach
from properties.proofs import closed

MODEL = proofs_of("board_game", None)
GAME = MODEL.game


@cache
def _runs():
    return [run for number in range(2) for run in reach._game(GAME.name, None, number)]


def _rewritten(table, function, *arguments):
    """Call a function as a proof does, but on a real table. Give its result and its events."""
    ends = []

    def follow():
        with running.inside(running.World(evolve(MODEL, skipped=(), tests=()))) as world:
            world.table, world.traced = table, True
            # Only a stand-in for the table keeps track of what is assigned.
            world.changes = lambda: set(field_shapes(GAME.table_class))
            world.assigned = lambda: [Same(getattr(table, name)) for name in world.changes()]
            ends.append((running.call(function, *arguments), world.events, world.unfollowed))

    next(every_path(follow))
    result, events, unfollowed = ends[0]
    assert not unfollowed
    return result, events


@pytest.fixture
def real_helpers(monkeypatch):
    """Stand-ins forget the order of a pile even when it is real, and are tested on their own."""
    monkeypatch.setattr(running, "STAND_INS", {})


def _position(table):
    return [getattr(table, name) for name in fields_dict(GAME.table_class) if name != "log"]


def _same_when_rewritten(before, function, *arguments):
    plain, hooked = GAME.thaw(before), GAME.thaw(before)
    plain.log = Log()
    expected = [*(function(plain, *arguments) or ())]
    result, events = _rewritten(hooked, function, hooked, *arguments)
    assert ([*(result or ())], events) == (expected, plain.log.events)
    assert _position(hooked) == _position(plain)
    return expected


def test_rewritten_handlers_do_what_the_shipped_ones_do(real_helpers):
    for run in _runs():
        handler = GAME.handlers[type(run.task)]
        if isinstance(handler, Automatic):
            _same_when_rewritten(run.before, handler.run, run.task)
            continue
        listing = handler.urn if hasattr(handler, "urn") else handler.options
        offered = _same_when_rewritten(run.before, listing, run.task)
        for answer in (*offered[:1], *offered[1:][-1:]):
            _same_when_rewritten(run.before, handler.answer, run.task, answer)
        if not offered:
            _same_when_rewritten(run.before, handler.otherwise, run.task)
    assert len({type(run.task) for run in _runs()}) > len(GAME.handlers) / 2


def test_rewritten_claims_say_what_the_shipped_ones_say(real_helpers):
    verdicts = set()
    # A step back to an early table of the same game breaks some claims.
    for run in _runs()[::40]:
        other = next(it for it in _runs() if it.after.content is run.after.content)
        for claim in MODEL.claims:
            arguments = {
                Invariant: (run.after,),
                StepInvariant: (run.before, other.after, None),
            }.get(type(MODEL.invariant(claim)), (run,))
            verdicts.add(verdict := claim(*arguments))
            assert _rewritten(run.after, claim, *arguments)[0] == verdict, claim.__name__
    assert verdicts == {False, True}


def test_a_real_record_is_copied_though_none_of_its_class_has_been(monkeypatch):
    table = _runs()[0].before
    monkeypatch.setattr(copying, "_DRAFT_MAKERS", {})
    copy, _ = _rewritten(table, partial(copying.evolve, rage=2), table.heroes[0])
    assert copy == evolve(table.heroes[0], rage=2)


def has_no_cards(content):
    return not content.card


NARROW = {
    "BossCard.slots has not 1 to 1 items": evolve(
        MODEL, sizes={**MODEL.sizes, (BossCard, "slots"): range(1, 2)}
    ),
    "Boss.slots has not 0 to 1 items": evolve(
        MODEL, sizes={**MODEL.sizes, (Boss, "slots"): range(2)}
    ),
    "has_no_cards is false": evolve(MODEL, pack_facts=(has_no_cards,)),
}


@pytest.fixture
def played(monkeypatch):
    """Every measure is of the same games, which are played once."""
    runs = _runs()
    monkeypatch.setattr(reach, "_game", lambda *_: runs)


def test_the_shipped_proofs_reach_every_run(played):
    measured = reach.measure(MODEL, 1)
    assert not measured.outside
    assert {measured.share(claim) for claim in MODEL.claims} == {1}


@pytest.mark.parametrize("cause", NARROW)
def test_proofs_that_assume_too_much_reach_less(played, cause):
    measured = reach.measure(NARROW[cause], 1)
    assert list(measured.outside) == [cause]
    assert all(measured.share(claim) < 1 for claim in MODEL.claims)


@pytest.fixture
def verdict(played, monkeypatch, tmp_path, capsys):
    """Run `closed` as if each proof ended as a test says, having met what real games do."""
    deeds = reach.measure(MODEL, 1).deeds

    def run(model, *, unmet=(), failed=None):
        def prove(self, *, fail_fast):
            met = deeds.get(self.name, set()) - {*unmet}
            return induction.Result(self.name, 1, 0, (failed or {}).get(self.name, {}), met)

        monkeypatch.setattr(induction.Obligation, "prove", prove)
        monkeypatch.setattr(closed, "proofs_of", lambda *_: model)
        passed = closed.run(GAME.name, (), 1, tmp_path, played=1, fail_fast=False)
        reported = [json.loads(path.read_text())["passed"] for path in tmp_path.iterdir()]
        assert any(reported) == passed
        return passed, capsys.readouterr().out.splitlines()[-1]

    return run


def test_the_run_passes_when_every_proof_does_and_reaches_all_play(verdict):
    passed, summary = verdict(MODEL)
    assert passed and summary.endswith("all confirmed")


@pytest.mark.parametrize("cause", NARROW)
def test_the_run_fails_when_real_play_starts_outside_the_proofs(verdict, cause):
    passed, summary = verdict(NARROW[cause])
    assert not passed and f"outside the proofs, as {cause}" in summary


@pytest.mark.parametrize("deed", ["menace", "Refill", "FigureMoved"])
def test_the_run_fails_when_no_path_does_what_real_games_do(verdict, deed):
    passed, summary = verdict(MODEL, unmet=[deed])
    assert not passed and f"does what real games do: {deed}" in summary


def test_the_run_fails_when_a_proof_does(verdict):
    passed, summary = verdict(MODEL, failed={"Refill": {induction.ANYTHING: "It is beyond us."}})
    assert not passed and summary.endswith("NOT PROVED: Refill")
