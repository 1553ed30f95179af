"""The proofs of Battle of Gog, Godtear and Fateforge fail when they should."""

import inspect
from collections.abc import Callable
from textwrap import dedent
from typing import Any

import pytest

from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.entries.stopping import Exiting
from gowrules.games.godtear.chapters import harvest, upgrades
from gowrules.games.godtear.chapters.roster import ChangingRoster
from gowrules.games.godtear.chapters.upgrades import Spending
from gowrules.games.gog.chapters import buying
from gowrules.games.gog.mechanics import holdings
from properties.proofs import fateforge, godtear, gog
from properties.proofs.model import Model
from properties.proofs.obligations import for_task
from properties.proofs.run import unproved
from properties.proofs.solver import Status

GOG, GT, FF = gog.MODEL, godtear.MODEL, fateforge.MODEL


def _plant(patch: pytest.MonkeyPatch, function: Callable[..., Any], old: str, new: str) -> None:
    """Edit a function in place, so that every table and menu that holds it has the bug."""
    source = dedent(inspect.getsource(function))
    assert old in source
    edited: dict[str, Any] = {}
    exec(source.replace(old, new), function.__globals__, edited)
    patch.setattr(function, "__code__", edited[function.__name__].__code__)


@pytest.mark.parametrize(
    ("model", "proof", "rule", "function", "old", "new"),
    [
        (GOG, "Searching:", "GOG-INV-1", holdings.move_scrolls, "origin, -count", "origin, 0"),
        (GOG, "Gathering:", "GOG-INV-2", holdings.gain, "- held.gold", "- held.wood"),
        (GOG, "Buying:pieces and barns", "GOG-INV-2", buying._raise_barn, "<= TOP_LIMIT", "> 0"),
        (GT, "RerollOrKeep:", "GT-INV-1", harvest._reap, "entrant.harvested +", ""),
        (GT, "Spend:long aspects", "GT-INV-1", Spending.options, "<= entrant.stock", "< 9"),
        (GT, "Spend:long aspects", "GT-INV-2", upgrades._raised, "action.level", "0"),
        (GT, "ChangeRoster:", "GT-INV-2", ChangingRoster.answer, "Member(", "Member(level=1, "),
        (FF, "Prepare:shift", "FF-INV-3", figures.move, "if is_pinned", "if False and is_pinned"),
        (FF, "Turn:exit", "FF-INV-3", Exiting.explain, "if is_pinned", "if False and is_pinned"),
    ],
)
def test_a_planted_bug_is_refuted(
    monkeypatch: pytest.MonkeyPatch,
    model: Model,
    proof: str,
    rule: str,
    function: Callable[..., Any],
    old: str,
    new: str,
) -> None:
    _plant(monkeypatch, function, old, new)
    found = next(one for one in model.proofs if f"{one.task.__name__}:{one.case}" == proof)
    result = for_task(model, found, [model.claim(claim) for claim in model.claims]).prove()
    assert result.status is Status.REFUTED
    assert result.message.startswith(f"it breaks {rule}")


@pytest.mark.parametrize("model", [GOG, GT, FF], ids=lambda model: model.game.name)
def test_every_task_has_a_proof(model: Model) -> None:
    assert unproved(model) == []
