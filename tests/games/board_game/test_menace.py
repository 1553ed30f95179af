"""The Menace track."""

import pytest

import gowrules
from gowrules.games.board_game import tasks
from gowrules.games.board_game.content import effects as fx
from tests.games.board_game.helpers import a, b, cast, game, hero, omen, reveal, troll


def rise(amount=1):
    return [fx.RaiseMenace(amount=amount)]


def activations_left(g):
    count = 0
    while g.phase == "enemy":
        quiet = [offer for offer in g.offers if offer in ("Draw calm", "Draw howl", "Draw raid")]
        g.do((quiet or g.offers)[-1])
        count += len(g.told("ModifierRevealed"))
    return count


def test_a_milestone_activates_the_kind_shown_before_the_next_point():
    """BG-MENACE-1, BG-R-1, BG-R-23, BG-R-24."""
    assert omen(rise(3), None, hero("z4"), a("z1"), b("z1"), menace=3).seen == [
        "TrackAdvanced menace 4 BG-ENEMY-4",
        "TrackAdvanced menace 5 BG-ENEMY-4",
        "MilestoneReached menace 5 BG-R-24",
        "EnemyActivated b1 kratos BG-MENACE-1",
        "FigureMoved b1 z1 z2 BG-ENEMY-8",
        "EnemyAttacked b1 kratos 1 BG-ENEMY-11",
        "Wounded kratos 1 BG-ENEMY-11",
        "TrackAdvanced menace 6 BG-ENEMY-4",
    ]


@pytest.mark.parametrize(("options", "now"), [({}, 3), ({"extra_activation": "next_round"}, 2)])
def test_the_third_activation(options, now):
    """BG-MENACE-2, BG-R-25, with each value of `extra_activation`."""
    g = reveal("doom", menace=9, options=options)
    assert g.seen[1:] == ["MilestoneReached menace 10 BG-R-24", "ActivationAdded True BG-MENACE-2"]
    assert gowrules.view(g.state, None).activations == now
    assert activations_left(g) == now - 1
    assert gowrules.view(g.state, None).activations == 3
    g.state = gowrules.reseed(g.state, 1)
    g.do("PickHero kratos, PickHero kratos, Pass")
    g.state = gowrules.reseed(g.state, None)
    g.do("Pass")
    assert activations_left(g) == 3


def test_an_extra_activation_is_for_one_round_and_does_not_stack():
    """BG-ENEMY-1."""
    g = omen([fx.ExtraActivation()] * 2)
    assert g.seen == ["ActivationAdded False BG-ENEMY-4"]
    assert gowrules.view(g.state, None).activations == 3
    assert activations_left(g) == 2
    assert (g.extra_activation, gowrules.view(g.state, None).activations) == (False, 2)


def test_at_14_the_boss_spawns_cries_and_is_enraged():
    """BG-MENACE-3, BG-MENACE-4, BG-BOSS-2, BG-BOSS-5, BG-R-26, BG-EX-17."""
    g = cast(rise(2), None, hero("z2"), a("z4"), menace=12)
    assert g.seen == [
        "TrackAdvanced menace 13 BG-SPECIAL-1",
        "MilestoneReached menace 13 BG-R-24",
        "EnemyActivated a1 atreus BG-MENACE-1",
        "FigureMoved a1 z4 z3 BG-ENEMY-8",
        "TrackAdvanced menace 14 BG-SPECIAL-1",
        "MilestoneReached menace 14 BG-R-24",
        "BossAdvanced active z4 BG-MENACE-3",
        "BehaviorDeckBuilt 9 BG-BOSS-3",
        "BossTextFired active BG-BOSS-5",
        "RageGained kratos 1 BG-BOSS-5",
        "BossEnraged BG-MENACE-4",
    ]
    assert (g.boss.stage, g.boss.zone, g.boss.enraged) == ("active", "z4", True)


@pytest.mark.parametrize("stage", ["active", "downed"])
def test_a_boss_already_on_the_map_is_only_enraged(stage):
    """BG-R-26, BG-MENACE-4."""
    g = cast(rise(), menace=13, boss=troll(stage, "z2"), quests={"rite": 2})
    assert (g.seen[2:], g.boss.zone) == (["BossEnraged BG-MENACE-4"], "z2")


def test_a_defeated_boss_never_returns():
    """BG-MENACE-3."""
    g = game(boss=troll("defeated"), menace=14)
    assert g.run(tasks.SpawnBoss("BG-MENACE-3"), tasks.EnrageBoss()) == []
    assert (g.boss.stage, g.boss.zone, g.boss.enraged) == ("defeated", None, False)


def test_the_final_space_loses_and_drops_what_was_pending():
    """BG-END-4, BG-R-30."""
    g = omen([*rise(5), fx.GainSynergy()], menace=14, boss=troll())
    g.ended((), "menace", "BG-END-4")
    assert (g.menace, g.synergy, g.agenda) == (16, 0, ())
    g.refuses("Pass", "game_over", "BG-R-30")
