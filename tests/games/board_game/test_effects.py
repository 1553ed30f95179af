"""The vocabulary's selectors, conditions and combinators."""

import pytest

from gowrules.games import board_game as bg
from gowrules.games.board_game.chapters.effects import queue_meaning
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.keywords import Aim, Group, Trigger, Which, Who
from gowrules.games.board_game.source import Source
from tests.games.board_game.helpers import (
    ATREUS,
    KRATOS,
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

BOTH = "PickHero kratos, PickHero atreus"
ROW = a("z1"), a("z2"), b("z2"), b("z4")
BY_HAND = fx.Manual(text="Do as the card says.")


def reached(g):
    return " ".join(line.split()[1] for line in g.seen)


def choices(g):
    return [offer.effects[0] for offer in g.decision.actions if offer != bg.Done()]


def test_an_effect_without_a_meaning_fails_loudly():
    """mypy refuses one first: each `match` on effects ends with `assert_never`."""
    with pytest.raises(AssertionError):
        queue_meaning(None, object(), Source("BG-R-41"))


@pytest.mark.parametrize(
    ("by", "who", "within", "heroes"),
    [
        ("atreus", "self", None, "atreus"),
        ("atreus", "partner", None, "kratos"),
        ("kratos", "partner", 2, "atreus"),
        ("kratos", "partner", 1, ""),
        ("atreus", "kratos", None, "kratos"),
        ("kratos", "atreus", None, "atreus"),
        ("atreus", "all", None, "kratos atreus"),
        ("atreus", "all", 1, "atreus"),
        ("atreus", "one", 0, "atreus"),
        ("atreus", "nearest", None, "atreus"),
        ("atreus", "target", None, ""),
    ],
)
def test_which_heroes_a_heros_effect_reaches(by, who, within, heroes):
    """BG-R-37, BG-R-36: on several, Kratos is first; and an effect may limit its own distance."""
    assert reached(cast([fx.Guard(who=Who(who), within=within)], None, hero("z3"), by=by)) == heroes


def test_an_effects_choice_is_its_heros():
    """BG-R-37."""
    g = cast([fx.Guard(who=Who.ONE, amount=2)], by="atreus")
    g.asks("effect_hero", ATREUS, BOTH)
    assert g.do("PickHero kratos")[0] == "GuardGained kratos 2 BG-SPECIAL-1"


@pytest.mark.parametrize("who", ["self", "partner", "one"])
def test_with_no_hero_the_choice_is_the_teams(who):
    """BG-R-37."""
    omen([fx.Guard(who=Who(who))]).asks("effect_hero", TEAM, BOTH)


def test_with_no_origin_nobody_is_near():
    effects = [fx.Guard(who=Who.NEAREST), fx.Guard(who=Who.ALL, within=9)]
    assert omen(effects).seen == []


def test_an_enemys_effect_measures_from_the_enemy():
    """BG-ENEMY-7."""
    steps = (fx.Wound(who=Who.NEAREST), fx.Guard(who=Who.ALL, within=1))
    g = reveal(
        "raid", None, hero("z4"), a("z3"), effects=[fx.Activate(aim=Aim.KRATOS, steps=steps)]
    )
    assert g.seen[1:] == ["Wounded atreus 1 BG-ENEMY-4", "GuardGained atreus 1 BG-ENEMY-4"]


def test_a_draw_effect_reshuffles_and_passes_the_limit():
    """BG-R-8, BG-DECK-1."""
    g = cast([fx.DrawCards(who=Who.PARTNER, amount=3)], None, hero(hand="R1 R1 R1"), deck=["B1"])
    assert g.do("Draw B1, Draw Y1, Draw Y1")[1] == "Reshuffled bonus 17 BG-DECK-1"
    assert len(g.atreus.hand) == 6
    g.asks("turn", ATREUS)


@pytest.mark.parametrize(
    ("fields", "figures"),
    [
        ({}, "a1 a2 b1 b2 boss"),
        ({"within": 0}, "a1"),
        ({"within": 1}, "a1 a2 b1"),
        ({"among": Group.A}, "a1 a2"),
        ({"among": Group.B, "within": 2}, "b1"),
        ({"among": Group.BOSS}, "boss"),
        ({"among": Group.MONSTERS}, "a1 a2 b1 b2"),
        ({"among": Group.OWN}, ""),
    ],
)
def test_an_effect_on_all_enemies(fields, figures):
    g = cast([fx.Damage(which=Which.ALL, **fields)], None, None, *ROW, boss=troll(), menace=14)
    assert reached(g) == figures


def test_own_is_the_cards_owner():
    g = reveal("howl", None, None, *ROW, effects=[fx.StunEnemy(which=Which.ALL, among=Group.OWN)])
    assert reached(g) == "b1 b2"


@pytest.mark.parametrize(("splash", "figures"), [(None, "a2"), (0, "a2 b1"), (1, "a1 a2 b1")])
def test_an_effect_on_one_enemy_and_those_around_it(splash, figures):
    """BG-R-37."""
    g = cast([fx.Damage(which=Which.ONE, within=1, splash=splash)], None, None, *ROW, by="atreus")
    g.asks("effect_enemy", ATREUS, "PickEnemy a1, PickEnemy a2, PickEnemy b1")
    g.do("PickEnemy a2")
    assert reached(g) == figures


@pytest.mark.parametrize(
    ("splash", "zones", "pick", "figures"),
    [(None, "z1 z2", "z2", "a2 b1"), (1, "z1 z2 z3", "z3", "a2 b1 b2")],
)
def test_an_effect_on_a_zone_and_its_neighbours(splash, zones, pick, figures):
    """BG-R-37."""
    g = cast([fx.StunEnemy(which=Which.ZONE, within=2, splash=splash)], None, None, *ROW)
    g.asks("effect_zone", KRATOS, ",".join(f"PickZone {zone}" for zone in zones.split()))
    g.do(f"PickZone {pick}")
    assert reached(g) == figures


def test_an_effect_on_an_attacks_target_may_splash():
    """BG-R-14."""
    g = game(hero(hand="B1"), None, *ROW, edit={"axe": {"passive": (fx.StunEnemy(splash=0),)}})
    g.do("Attack axe, Place B1, Done, PickEnemy a2")
    assert [m.id for m in g.monsters if m.stunned] == ["a2", "b1"]


def test_an_effect_on_the_target_needs_one():
    assert cast([fx.Damage()], None, None, a("z1")).seen == []


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        (conditions.ZoneClear(), False),
        (conditions.ZoneClear(zone="z3"), True),
        (conditions.ZoneClear(zone="z2"), False),
        (conditions.HeroIn(zone="z3"), True),
        (conditions.HeroIn(zone="z2"), False),
        (conditions.QuestDone(quest="errand"), True),
        (conditions.QuestDone(quest="rite"), False),
        (conditions.TokenGone(token="chest"), True),
        (conditions.TokenGone(token="vase"), False),
        (conditions.MenaceAtLeast(space=3), True),
        (conditions.MenaceAtLeast(space=4), False),
    ],
)
def test_conditions(condition, holds):
    effect = fx.If(condition=condition, then=(fx.Guard(),), otherwise=(fx.GainRage(),))
    more = {"quests": {"errand": 3, "rite": 1}, "tokens": ["vase"], "menace": 3}
    g = cast([effect], None, hero("z3"), *ROW, **more)
    assert (g.kratos.guard, g.kratos.rage) == (holds, not holds)


def test_choosing_one_branch():
    """BG-R-37: equal branches are one option."""
    guard, rage = (fx.Guard(),), (fx.GainRage(),)
    g = cast([fx.ChooseOne(branches=(guard, rage, guard, ()))], by="atreus")
    g.asks("branch", ATREUS, [bg.Choose(effects=branch) for branch in (guard, rage, ())])
    g.do([bg.Choose(effects=rage)])
    assert g.seen == ["RageGained atreus 1 BG-SPECIAL-1"]


def test_a_manual_effect_applies_ordinary_effects_until_done():
    """BG-R-37."""
    g = cast([BY_HAND], tokens=["vase"])
    g.asks("manual", KRATOS)
    assert BY_HAND.text in g.decision.prompt
    menace = bg.Choose(effects=(fx.RaiseMenace(),))
    g.do([menace, menace])
    assert {fx.RemoveToken(token="vase"), fx.AdvanceQuest(quest="rite")} <= set(choices(g))
    assert not {fx.Pierce(), fx.ExtraBlock(), fx.EnemyMove(), fx.RemoveToken(token="chest")} & set(
        choices(g)
    )
    g.do("Done")
    assert g.menace == 2
    g.asks("turn", ATREUS)


def test_a_manual_effect_offers_what_its_moment_allows():
    attacking = game(hero(hand="R1"), None, a("z1"), edit={"blow": {"passive": (BY_HAND,)}})
    attacking.do("Attack blow, Place R1, Done")
    assert {fx.ExtraPower(), fx.ExtraRange(), fx.Pierce()} <= set(choices(attacking))
    edit = {"trial": {"rules": (Rule(when=Trigger.BLOCK, effects=(BY_HAND,)),)}}
    effects = [fx.Activate(steps=(BY_HAND,))]
    acting = reveal("raid", hero(hand="R1"), hero("z4"), a("z1"), effects=effects, edit=edit)
    acting.asks("manual", TEAM)
    assert fx.EnemyMove() in choices(acting)
    acting.do([bg.Choose(effects=(fx.EnemyAttack(),))])
    acting.do("Block R1, Done")
    assert fx.ExtraBlock() in choices(acting)
