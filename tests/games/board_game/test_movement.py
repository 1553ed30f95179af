"""The map, the Move action, and being moved."""

import pytest

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Direction, Which, Who
from gowrules.games.board_game.content.map import Map, Tile
from tests.games.board_game.helpers import (
    ATREUS,
    FENCE,
    KRATOS,
    SQUARE,
    TEAM,
    a,
    b,
    cast,
    game,
    hero,
    omen,
    reveal,
    troll,
)


def test_zones_are_adjacent_across_tiles_and_never_by_a_corner():
    """BG-MAP-1, BG-MAP-2, BG-R-11."""
    board = Map(id="m", tiles=(Tile(rows=("p q", "r s")), Tile(x=2, y=1, rows=("t .", "t u"))))
    assert board.zones == ("p", "q", "r", "s", "t", "u")
    assert [board.neighbours(zone) for zone in "pqst"] == [
        ("q", "r"),
        ("p", "s"),
        ("q", "r", "t"),
        ("s", "u"),
    ]
    assert (board.distance("p", "p"), board.distance("p", "s"), board.distance("u", "p")) == (
        0,
        2,
        4,
    )


def test_a_passage_joins_zones_that_do_not_touch():
    """BG-MAP-2."""
    board = Map(id="m", tiles=(Tile(rows=("p q r",)),), passages=(("r", "p"),))
    assert (board.neighbours("p"), board.distance("p", "r")) == (("q", "r"), 1)


def test_a_red_area_is_neither_entered_nor_counted_through():
    """BG-MAP-3, BG-MAP-4."""
    horseshoe = {"tiles": (Tile(rows=("z1 # z4", "z2 z3 z3")),)}
    g = game(None, hero(hand="R1"), a("z4"), start="atreus", edit={"line": horseshoe})
    assert g.content.map.zones == ("z1", "z2", "z3", "z4")
    g.refuses("Attack bow", "no_target", "BG-R-15")
    g.do("Move R1")
    g.asks("move", ATREUS, "StepTo z2, Done", draft="Move R1")
    g.refuses("StepTo #", "not_adjacent", "BG-MOVE-2")


def test_a_move_is_a_discard_and_at_most_two_steps():
    """BG-MOVE-1, BG-MOVE-2."""
    g = game(hero(hand="R1"))
    assert g.do("Move R1") == ["CardMoved R1 hand discard kratos BG-MOVE-1"]
    g.refuses("StepTo z3", "not_adjacent", "BG-MOVE-2")
    g.refuses("Pass", "not_offered", "BG-MOVE-1")
    assert g.do("StepTo z2") == ["FigureMoved kratos z1 z2 BG-MOVE-2"]
    g.asks("move", KRATOS, "StepTo z1, StepTo z3, Done", draft="Move R1, StepTo z2")
    g.do("StepTo z3")
    g.asks("move", KRATOS, "Done", draft="Move R1, StepTo z2, StepTo z3")
    g.refuses("StepTo z4", "no_steps_left", "BG-MOVE-1")
    g.do("Done")
    assert (g.kratos.zone, g.atreus.zone, g.discard) == ("z3", "z1", ("R1",))


@pytest.mark.parametrize(("steps", "wounds"), [("", 0), ("StepTo z2, StepTo z1,", 1)])
def test_a_move_may_go_nowhere_or_there_and_back(steps, wounds):
    """BG-R-10, BG-R-9: a Special card pays, and its text does not fire."""
    g = game(hero(hand="X", wounds=1), None, a("z1"))
    g.do(f"Move X, {steps} Done")
    assert (g.kratos.zone, g.kratos.wounds) == ("z1", 1 + wounds)


@pytest.mark.parametrize(("here", "there", "exits"), [("z1", "z2", ""), ("z2", "z1", "StepTo z3,")])
def test_a_hindrance_stops_a_step_either_way(here, there, exits):
    """BG-MOVE-2."""
    g = game(hero(here, "R1"), edit={"line": FENCE})
    g.do("Move R1")
    g.asks("move", KRATOS, f"{exits} Done", draft="Move R1")
    g.refuses(f"StepTo {there}", "hindrance", "BG-MOVE-2")


def test_every_exit_provokes_every_enemy_there():
    """BG-MOVE-3, BG-R-10, BG-R-18, BG-EX-8."""
    g = game(None, hero(hand="R1 B1"), a("z1"), b("z1"), a("z2", stunned=True), a("z3"))
    g.do("Pass, Move R1, StepTo z2, StepTo z3, Done")
    assert g.told("Wounded") == ["Wounded atreus 2 BG-MOVE-3", "Wounded atreus 1 BG-MOVE-3"]
    assert (g.atreus.wounds, g.atreus.hand) == (3, ("B1",))


@pytest.mark.parametrize(
    ("stage", "zone", "reacts", "wounds"),
    [
        ("active", "z1", True, 1),
        ("active", "z1", False, 1),
        ("active", "z2", True, 0),
        ("downed", "z1", True, 1),
        ("downed", "z1", False, 0),
    ],
)
def test_the_boss_reacts(stage, zone, reacts, wounds):
    """BG-MOVE-3, BG-R-29, with each value of `downed_boss_reacts`."""
    options = {} if reacts else {"downed_boss_reacts": False}
    g = game(hero(hand="R1"), boss=troll(stage, zone), menace=14, options=options)
    g.do("Move R1, StepTo z2")
    assert g.kratos.wounds == wounds


def test_a_granted_move_is_a_move_action():
    """BG-MOVE-5, BG-MOVE-3."""
    g = cast([fx.GrantMove(who=Who.PARTNER)], None, None, a("z1"))
    g.asks("move", ATREUS, "StepTo z2, Done")
    g.do("StepTo z2, StepTo z3")
    g.asks("move", ATREUS, "Done", draft="StepTo z2, StepTo z3")
    assert g.atreus.wounds == 1


def test_a_stunned_hero_gets_no_granted_move():
    """BG-R-38."""
    cast([fx.GrantMove(who=Who.PARTNER)], None, hero(stunned=True)).asks("turn", ATREUS, "Pass")


def test_other_steps_obey_hindrances_and_provoke_nobody():
    """BG-R-10."""
    g = cast([fx.Slip(steps=3)], hero("z2"), None, a("z2"), a("z3"), edit={"line": FENCE})
    g.asks("move", KRATOS, "StepTo z3, Done")
    g.do("StepTo z3, StepTo z4, StepTo z3")
    assert (g.kratos.wounds, g.offers) == (0, ["Done"])


def test_displacement_provokes_nobody():
    """BG-MOVE-4, BG-R-38: it is away from the Enemy, and the team picks the way."""
    shove = fx.Activate(steps=(fx.Displace(who=Who.TARGET, steps=2),))
    g = reveal("raid", hero("z4"), hero("z2"), a("z2"), effects=[shove])
    g.asks("forced_step", TEAM, "PickZone z1, PickZone z3")
    g.do("PickZone z3")
    assert g.seen == ["FigureMoved atreus z2 z3 BG-MOVE-4", "FigureMoved atreus z3 z4 BG-MOVE-4"]


def test_a_hindrance_stops_a_displaced_hero():
    """BG-R-38."""
    pull = fx.Displace(who=Who.PARTNER, steps=3, direction=Direction.TOWARD)
    assert cast([pull], None, hero("z4"), edit={"line": FENCE}).atreus.zone == "z2"


def test_a_forced_step_with_no_origin_goes_any_way():
    """BG-R-38."""
    g = omen([fx.Displace(who=Who.KRATOS)], hero("z2"))
    g.asks("forced_step", TEAM, "PickZone z1, PickZone z3")


def test_a_hero_is_sent_straight_to_a_zone():
    """BG-MOVE-4."""
    g = omen([fx.SendTo(who=Who.ALL, zone="z4")], hero("z4"), None, a("z1"), edit={"line": FENCE})
    assert g.seen == ["FigureMoved atreus z1 z4 BG-MOVE-4"]


@pytest.mark.parametrize(
    ("direction", "start", "steps", "end"),
    [
        ("away", "z2", 1, "z3"),
        ("away", "z1", 2, "z3"),
        ("away", "z3", 3, "z4"),
        ("toward", "z4", 9, "z1"),
    ],
)
def test_a_pushed_enemy_crosses_hindrances_and_keeps_its_stun(direction, start, steps, end):
    """BG-R-38, BG-R-20, BG-ENEMY-10."""
    push = fx.Push(which=Which.ONE, steps=steps, direction=Direction(direction))
    g = cast([push], None, None, a(start, stunned=True), edit={"line": FENCE})
    assert (g.zones, g.monsters[0].stunned) == ({"a1": end}, True)
    assert g.seen[-1].endswith(f"{end} BG-SPECIAL-1")


def test_the_pusher_picks_the_way():
    """BG-R-37, BG-R-38."""
    push = fx.Push(which=Which.ONE, direction=Direction.ANY)
    g = cast([push], None, None, a("z2"), by="atreus", edit={"line": SQUARE})
    g.asks("forced_step", ATREUS, "PickZone z1, PickZone z3")
    g.do("PickZone z1")
    assert g.seen == ["FigureMoved a1 z2 z1 BG-SPECIAL-1"]
