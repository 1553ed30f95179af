"""Each invariant must catch a position or a step that breaks it."""

import pytest
from attrs import evolve

from gowrules import Outcome
from gowrules.games import gog
from gowrules.games.gog import invariants, secrecy
from tests.games.checked import broken, play
from tests.games.gog.helpers import END, buying, city, holding, soldier

START = buying(
    land={"water": [(1, 1)]}, red=holding(limit=6), blue=holding(treasures=["coin_hoard"])
)


def red(**changes):
    return {"seats": (evolve(START.seats[0], **changes), START.seats[1])}


def plus(*pieces):
    return {"pieces": tuple(sorted(START.pieces + pieces, key=lambda piece: piece.slot))}


@pytest.mark.parametrize(
    ("rule", "changes"),
    [
        ("GOG-INV-1", {"scroll_supply": 4}),
        ("GOG-INV-1", {"scroll_supply": 6} | red(scrolls=-1)),
        ("GOG-INV-2", red(resources=gog.Resources(wood=7))),
        ("GOG-INV-2", red(resources=gog.Resources(gold=-1))),
        ("GOG-INV-2", red(limit=8)),
        ("GOG-INV-3", plus(soldier("blue", (2, 2), 7))),
        ("GOG-INV-3", plus(soldier("blue", (1, 1)))),
        ("GOG-INV-3", plus(soldier("blue", (4, 4)))),
        ("GOG-INV-3", plus(soldier("blue", (12, 4)))),
        ("GOG-INV-3", plus(*[soldier("red", (2, column)) for column in range(9)])),
        ("GOG-INV-3", plus(*[city("red", (2, column)) for column in (2, 4, 6)])),
        ("GOG-INV-4", plus(gog.Piece(kind=gog.PieceKind.GOG, slot=(2, 2)))),
        ("GOG-INV-5", red(treasures=("lost_scroll",))),
        ("GOG-INV-5", {"ability_deck": START.ability_deck[1:]}),
        ("GOG-INV-7", {"scroll_supply": 0} | red(scrolls=5)),
        ("GOG-INV-7", {"agenda": ()}),
        (
            "GOG-INV-7",
            {"agenda": (), "outcome": Outcome(winners=("red", "blue"), reason="", rule="")},
        ),
        ("GOG-INV-8", {"treasure_deck": START.treasure_deck[::-1]}),
    ],
)
def test_a_broken_position_is_caught(rule, changes):
    """GOG-INV-1, GOG-INV-2, GOG-INV-3, GOG-INV-4, GOG-INV-5, GOG-INV-7, GOG-INV-8."""
    assert broken(evolve(START, **changes)) == {rule}


def test_a_broken_step_is_caught():
    """GOG-INV-2, GOG-INV-6."""
    assert broken(evolve(play(START, END), **red(limit=5)), START) == {"GOG-INV-2"}
    assert broken(START, play(START, END)) == {"GOG-INV-6"}
    assert broken(START, START) == {"GOG-INV-6"}


def test_a_leaking_view_is_caught(monkeypatch):
    """GOG-INV-8."""

    def leaky(table, player):
        return evolve(secrecy.view_of(table, player), hand=table.seats[1].treasures)

    monkeypatch.setattr(invariants, "view_of", leaky)
    assert broken(START) == {"GOG-INV-8"}
