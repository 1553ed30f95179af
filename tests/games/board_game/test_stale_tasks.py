"""A task may be out of date by the time that it runs, and then it does nothing."""

import attrs
import pytest

from gowrules.games.board_game import tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Aim, Direction
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Behaviors, Modifiers
from tests.games.board_game.helpers import a, game, hero, troll

SOURCE = Source("BG-R-37")
STALE = [
    tasks.SetMonsterKind("ghost"),
    tasks.SetBoss("ogre"),
    tasks.DiscardSpecial("X"),
    tasks.UseObject(0, "chest"),
    tasks.ImproveAttack(fx.Pierce()),
    tasks.AwaitTarget(fx.Damage()),
    tasks.PickTarget(0),
    tasks.DamageEnemies(("a9", "boss"), 1, 0, "BG-R-37"),
    tasks.ResolveFallen((tasks.Fallen("boss", "z1", False),), 0),
    tasks.RemoveMarks("a9", 1, "BG-R-37"),
    tasks.Stun("a9", "BG-R-37"),
    tasks.Shove("a9", 1, Direction.ANY, None, SOURCE),
    tasks.PickVictim("a9", Aim.NEAREST, (), SOURCE),
    tasks.Approach("a9", 0, 1),
    tasks.Strike("a9", 0, fx.EnemyAttack(), SOURCE),
    tasks.SpawnBoss("BG-BOSS-1"),
    tasks.EnrageBoss(),
    tasks.AddActivation(True, "BG-MENACE-2"),
    tasks.FinishBoss(0, None),
]


def unchanged_by(g, task):
    before = g.state
    return g.run(task) == [] and g.state == before


@pytest.mark.parametrize("task", STALE, ids=lambda task: type(task).__name__)
def test_a_stale_task_lapses(task):
    assert unchanged_by(game(hero(hand="R1"), None, a("z1")), task)


def test_the_boss_is_enraged_once_and_only_from_14():
    """BG-MENACE-4."""
    assert unchanged_by(game(boss=troll(), menace=14), tasks.EnrageBoss())
    assert unchanged_by(game(boss=troll(), menace=13, quests={"rite": 2}), tasks.EnrageBoss())


@pytest.mark.parametrize("boss", [troll("downed", "z2"), troll("active", "z1")])
def test_slots_are_filled_only_beside_a_downed_boss(boss):
    """BG-BOSS-9."""
    assert unchanged_by(game(hero(hand="R1"), boss=boss, menace=14), tasks.FinishBoss(0, None))


def test_an_attack_with_no_enemy_left_cannot_be_launched():
    """BG-R-15."""
    assert unchanged_by(game(hero(placed={"blow": ["R1"]})), tasks.PlaceCards(0, "blow"))


def test_a_spent_skill_is_not_offered():
    """BG-UPGRADE-6."""
    g = game(hero(skills=["left"]))
    g.do("UseSkill left")
    assert unchanged_by(g, tasks.FireSkill(0, "left", SOURCE))


def test_an_ability_that_cannot_be_paid_does_not_fire():
    """BG-SOLO-8."""
    assert unchanged_by(game(solo=True), tasks.PayForAbility("shot", ("R1",)))


def test_a_kind_is_not_both_a_and_b():
    """BG-SETUP-6."""
    g = game()
    g.state = attrs.evolve(g.state, kinds=("raider",), supply=(4,))
    assert unchanged_by(g, tasks.SetMonsterKind("raider"))


def test_with_no_enemy_cards_at_all_nothing_is_revealed():
    """BG-R-6."""
    g = game()
    g.state = attrs.evolve(g.state, behaviors=Behaviors(), modifiers=Modifiers())
    assert unchanged_by(g, tasks.RevealBehavior()) and unchanged_by(g, tasks.RevealModifier())


def test_a_modifier_with_no_behavior_card_does_nothing():
    g = game(seed=1)
    assert [line.split()[0] for line in g.run(tasks.RevealModifier())] == ["ModifierRevealed"]
