"""The Fateforge referee's closed induction fails when it should, whichever entry is at fault."""

import ast
import inspect
import linecache
from collections.abc import Callable, Iterator
from textwrap import dedent
from typing import Any

import pytest

from gowrules.games.fateforge import invariants
from gowrules.games.fateforge.chapters import enemies, fate, rounds, story
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.entries import party_facts, scene_end, stopping
from gowrules.games.fateforge.mechanics.questions import Menu
from gowrules.games.fateforge.rules import GAME
from gowrules.kits import proofs_of
from gowrules.proofs import rewriting, running
from gowrules.proofs.footprints import footprint
from gowrules.proofs.induction import ANYTHING, obligations

FATE = invariants.fate_adds_up.__name__
PINS = invariants.only_heroes_are_pinned.__name__
STAY = invariants.no_task_moves_the_pinned.__name__
WON = invariants.mandatory_scenes_are_won.__name__

Plant = Callable[[Any, str, str], None]


def _forget() -> None:
    rewriting.rewritten.cache_clear()
    running.known_footprint.cache_clear()
    running._BODIES.clear()


@pytest.fixture
def plant(monkeypatch: pytest.MonkeyPatch) -> Iterator[Plant]:
    """Edit a function in place, its source too, so that every menu that holds it has the bug."""

    def edit(function: Any, old: str, new: str) -> None:
        source = dedent(inspect.getsource(function))
        assert source.count(old) == 1
        source = source.replace(old, new)
        file = f"planted {hash(source)}"
        monkeypatch.setitem(linecache.cache, file, (0, None, source.splitlines(True), file))
        edited: dict[str, Any] = {}
        exec(compile(ast.parse(source), file, "exec"), function.__globals__, edited)
        monkeypatch.setattr(function, "__code__", edited[function.__name__].__code__)
        _forget()

    yield edit
    _forget()


def _failures(obligation: str) -> set[str]:
    model = proofs_of("fateforge", None)
    assert model is not None
    return set(next(it for it in obligations(model) if it.name == obligation).prove().failed)


@pytest.mark.parametrize(
    ("obligation", "claim", "function", "old", "new"),
    [
        ("Story", FATE, story.AwardingFate.answer, "awards += 1", "awards = 1"),
        ("OfferReplay", FATE, fate.Replaying.answer, "replays += 1", "replays = 1"),
        ("OfferReplay", FATE, fate._has_fate, "> 0", ">= 0"),
        ("PickRide", STAY, figures.move, "if is_pinned", "if False and is_pinned"),
        ("Henchmen", STAY, stopping.Exiting.explain, "if is_pinned", "if False and is_pinned"),
        ("CleanUp", STAY, rounds.clean_up, "began=None", "zone=figure.began"),
        ("ThrowNet", PINS, figures.pin, "role is not Role.HERO", "hostile"),
        ("SetUpScene:place", PINS, figures._new_figure, "id=name", "id=name, pinned=True"),
        ("Prepare", WON, scene_end.EndingScene.answer, "not scene.mandatory", "scene.finale"),
        # Stray writes: in an answer that is followed, one that is not, a listing and a refusal.
        ("Story", FATE, party_facts.Looting.answer, "change_bag", "table.fate = 3; change_bag"),
        ("EnemyStrike", FATE, enemies.Allotting.answer, "_aim(", "table.fate = 3; _aim("),
        ("Story", ANYTHING, story.BuyingFood.options, "return", "table.fate = 3; return"),
        ("Story", ANYTHING, party_facts.Eating.explain, "return", "table.fate = 3; return"),
    ],
)
def test_a_planted_bug_is_refuted(
    plant: Plant, obligation: str, claim: str, function: Any, old: str, new: str
) -> None:
    plant(function, old, new)
    assert claim in _failures(obligation)


def test_a_menu_that_is_not_followed_could_do_all_that_its_entries_could() -> None:
    package = "gowrules.games.fateforge"
    menus = [it for it in GAME.handlers.values() if isinstance(it, Menu)]
    assert menus
    for menu in menus:
        for method in ("options", "explain", "answer"):
            whole = footprint(package, getattr(menu, method))
            for entry in menu.accepted.values():
                own = footprint(package, getattr(getattr(entry, "fact", entry), method))
                assert own.stores <= whole.stores and own.names <= whole.names


@pytest.mark.parametrize("change", ["old and not new", "new and not old"])
def test_a_deferred_field_may_hold_anything_after_a_call(plant: Plant, change: str) -> None:
    note = "_note_move(table, figure, to, rule)"
    watched = f"old = bool(table.activation); {note}; new = bool(table.activation)"
    plant(figures.move, note, f"{watched}; table.fate += {change}")
    assert FATE in _failures("PickRide")
