"""A game of the first edition keeps the rulings that have since been corrected."""

import attrs
import pytest

from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.conditions import Has
from gowrules.games.board_game.content.in_play import EDITION
from gowrules.games.board_game.content.keywords import Counted, Direction, Group, Which, Who
from gowrules.games.board_game.rules import GAME
from tests.games.board_game.helpers import FENCE, a, b, game, hero


def first(*figures, **more):
    g = game(*figures, **more)
    g.state = attrs.evolve(g.state, content=attrs.evolve(g.content, edition=1))
    return g


def test_a_new_game_has_the_latest_edition():
    assert game().content.edition == EDITION == max(GAME.editions)


def test_a_killing_blow_cancels_the_effects_on_its_target():
    edit = {"blow": {"passive": (fx.StunEnemy(splash=0),)}}
    g = first(hero(hand="R4"), None, a("z1"), b("z1"), edit=edit)
    g.do("Attack blow, Place R4, Done, PickEnemy a1, Roll blank")
    assert [(it.id, it.stunned) for it in g.monsters] == [("b1", False)]


@pytest.mark.parametrize(
    ("effect", "is_legal"),
    [
        (fx.Slip(), True),
        (fx.Slip(who=Who.PARTNER), False),
        (fx.GrantMove(), True),
        (fx.Manual(text="Leap."), True),
        (fx.ChooseOne(branches=((), (fx.ExtraRange(),))), True),
        (fx.If(condition=conditions.MenaceAtLeast(space=9), then=(fx.Slip(),)), False),
        (fx.Push(which=Which.ONE, direction=Direction.TOWARD), False),
    ],
)
def test_reach_counts_steps_through_a_hindrance_and_no_pull(effect, is_legal):
    g = first(hero(hand="R1"), None, a("z2"), edit={"blow": {"passive": (effect,)}, "line": FENCE})
    if is_legal:
        g.do("Attack blow, Place R1, Done")
    else:
        g.refuses("Attack blow", "no_target", "BG-R-15")


def test_an_effect_that_depends_on_the_target_waits_for_it_as_it_does_now():
    """BG-R-41: 1 for the card, and 2 more as the target is stunned."""
    stunned = Has(count=Counted.STUNNED, which=Which.TARGET)
    passive = (fx.If(condition=stunned, then=(fx.ExtraPower(amount=2),)),)
    edit = {"blow": {"passive": passive}, "raider": {"health": 9}}
    g = first(hero(hand="R1"), None, a("z1", stunned=True), edit=edit)
    g.do("Attack blow, Place R1, Done, PickEnemy a1")
    assert g.monsters[0].marks.total == 3


def _card(effects, *figures):
    g = first(*figures, solo=True, start="enemy_phase", edit={"howl": {"effects": effects}})
    g.do("Draw howl, Draw sun")
    return g


@pytest.mark.parametrize(("kratos", "end"), [("z2", "z1"), ("z1", "z3")])
def test_a_figure_takes_only_steps_that_each_help(kratos, end):
    moving = (fx.Activate(steps=(fx.EnemyMove(steps=3 if kratos == "z2" else 2),)),)
    assert _card(moving, hero(kratos), None, b("z1")).zones == {"b1": end}


def test_a_figure_that_is_stunned_as_it_acts_still_moves():
    steps = (fx.StunEnemy(), fx.EnemyMove())
    g = _card((fx.Activate(group=Group.A, steps=steps),), None, None, a("z2"))
    assert [(it.zone, it.stunned) for it in g.monsters] == [("z1", True)]


def test_a_stunned_figure_sits_out_a_whole_card_but_only_one_basic_activation():
    twice = (fx.Activate(group=Group.B),) * 2
    assert _card(twice, None, None, b("z3", stunned=True)).told("EnemyActivated") == []
    g = first(
        hero(hand="X"), None, b("z3", stunned=True), solo=True, edit={"X": {"special": twice}}
    )
    g.do("Special X")
    assert len(g.told("EnemyActivated")) == 1


@pytest.mark.parametrize(("who", "draws"), [(Who.KRATOS, True), (Who.ATREUS, False)])
def test_any_new_attack_unlocks_the_ability(who, draws):
    g = first(hero(hand="X"), solo=True, edit={"X": {"special": (fx.NewAttack(who=who),)}})
    g.do("Special X")
    assert g.unlocked
    assert (g.decision.kind == "draw_attack") == draws
