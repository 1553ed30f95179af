"""Which attacks may be made: BG-R-15. The Zones z1 to z4 lie in a line, and `blow` has range 0."""

import pytest

from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Direction, Group, Symbol, Which, Who
from tests.games.board_game.helpers import FENCE, a, game, hero


def pull(**more):
    return fx.Push(**{"which": Which.ONE, "direction": Direction.TOWARD} | more)


SHOVE_ALL, SHOVE_ONE = fx.Push(which=Which.ALL), fx.Push(which=Which.ONE)
CLEAR = conditions.ZoneClear()
LATE = conditions.MenaceAtLeast(space=9)


@pytest.mark.parametrize(
    ("passive", "zones", "fenced", "is_legal"),
    [
        ([fx.Slip()], "z2", False, True),
        ([fx.Slip()], "z2", True, False),
        ([fx.Slip()], "z3", False, False),
        ([fx.GrantMove()], "z3", False, True),
        ([fx.GrantMove()], "z3", True, False),
        ([fx.Slip(who=Who.PARTNER)], "z2", False, False),
        ([fx.Slip(), fx.ExtraRange()], "z3", False, True),
        ([fx.ExtraRange()], "z2", True, True),
        ([pull()], "z2", True, True),
        ([pull()], "z3", False, False),
        ([pull(steps=2)], "z3", False, True),
        ([pull(steps=2, within=1)], "z3", False, False),
        ([fx.Slip(), pull(within=1)], "z3", False, True),
        ([pull(within=1), fx.Slip()], "z3", False, False),
        ([pull(within=0, splash=1)], "z2", False, False),
        ([pull(within=0, splash=1, which=Which.ZONE)], "z2", False, True),
        ([SHOVE_ALL, fx.If(condition=CLEAR, then=(fx.ExtraRange(),))], "z1", False, True),
        ([fx.If(condition=CLEAR, otherwise=(pull(),))], "z2", False, False),
        ([pull(among=Group.B)], "z2", False, False),
        ([pull(which=Which.TARGET)], "z2", False, False),
        ([fx.Push()], "z1", False, True),
        ([SHOVE_ALL], "z1 z1", False, False),
        ([SHOVE_ONE], "z1", False, False),
        ([SHOVE_ONE], "z1 z1", False, True),
        ([SHOVE_ALL, fx.Slip()], "z1", False, True),
        ([fx.Displace()], "z1", False, False),
        ([fx.Displace()], "z1", True, True),
        ([fx.Displace()], "z2", False, True),
        ([fx.Displace(who=Who.ONE)], "z1", False, True),
        ([fx.SendTo(zone="z4")], "z4", True, True),
        ([fx.SendTo(zone="z4")], "z1", False, False),
        ([fx.ChooseOne(branches=((SHOVE_ALL,), ()))], "z1", False, True),
        ([fx.If(condition=LATE, then=(pull(),))], "z2", False, False),
        ([fx.If(condition=LATE, otherwise=(pull(),))], "z2", False, True),
        ([fx.Activate(group=Group.A)], "z2", False, True),
    ],
)
def test_an_attack_is_legal_if_its_effects_can_leave_an_enemy_in_range(
    passive, zones, fenced, is_legal
):
    edit = {"blow": {"passive": tuple(passive)}} | ({"line": FENCE} if fenced else {})
    g = game(hero(hand="R1"), None, *map(a, zones.split()), edit=edit)
    if is_legal:
        g.do("Attack blow, Place R1, Done")
    else:
        g.refuses("Attack blow", "no_target", "BG-R-15")


def test_a_card_that_would_drive_every_enemy_off_cannot_be_placed():
    g = game(hero(hand="R1 R4"), None, a("z1"), edit={"R4": {"effects": (SHOVE_ALL,)}})
    g.do("Attack blow")
    g.refuses("Place R4", "no_target", "BG-R-15")
    g.do("Place R1")
    assert g.offers == ["Done"]


@pytest.mark.parametrize(("slips", "pulls"), [("R1", "R4"), ("R4", "R1")])
def test_cards_may_be_placed_in_the_order_that_reaches(slips, pulls):
    edit = {slips: {"effects": (fx.Slip(),)}, pulls: {"effects": (pull(within=1),)}}
    g = game(hero(hand="R1 R4"), None, a("z3"), edit=edit)
    g.do("Attack blow")
    assert g.offers == [f"Place {slips}"]
    g.do(f"Place {slips}, Place {pulls}, Done, StepTo z2, Done, PickEnemy a1")


def test_a_second_copy_of_a_card_need_not_be_placed():
    edit = {"blow": {"range": 1}, "R1": {"effects": (SHOVE_ALL,)}}
    g = game(hero(hand="R1 R1"), None, a("z1"), edit=edit)
    g.do("Attack blow, Place R1")
    assert g.offers == ["Done"]


def test_an_attack_with_no_way_on_is_made_and_hits_nothing():
    blow = {"requires": (Symbol.RED,) * 2, "special": (pull(),)}
    edit = {"blow": blow, "R4": {"effects": (SHOVE_ALL,)}}
    g = game(hero(hand="R1 R4"), None, a("z2"), edit=edit)
    g.do("Attack blow, Place R1, Done")
    assert g.told("Attacked") == ["Attacked kratos blow 1 BG-R-15"]
