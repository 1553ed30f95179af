"""Quests, winning and losing."""

import pytest

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import board_game as bg
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.keywords import SpawnPoint, Trigger, Victory, Which, Who
from tests.games.board_game.helpers import PACK, TEAM, Play, a, cast, game, hero, pack, troll

DONE = {"rite": 2}


def errand(amount):
    return fx.AdvanceQuest(quest="errand", amount=amount)


def finisher(**more):
    g = game(hero(hand="B1 B1"), boss=troll("downed", "z1", slots=["R1"]), menace=14, **more)
    g.do("Interact B1 boss, FillSlot 1 B1")
    return g


def test_a_quest_rewards_once_at_its_goal():
    """BG-END-2: a side quest is no part of the objective."""
    g = cast([errand(2), errand(2), errand(1)], by="atreus")
    assert g.seen == [
        "QuestAdvanced errand 2 BG-SPECIAL-1",
        "QuestAdvanced errand 3 BG-SPECIAL-1",
        "RageGained atreus 1 BG-END-2",
    ]
    assert (g.quests, g.boss.stage) == ((0, 3, 0), "waiting")


def test_a_quests_reward_is_its_finishers_own():
    """BG-R-37."""
    edit = {"errand": {"reward": (fx.Damage(which=Which.ONE),)}}
    g = cast([errand(3)], None, None, a("z1"), quests=DONE, boss=troll("downed"), edit=edit)
    assert g.seen[1:] == ["Damaged a1 kratos 1 BG-END-2"]


def test_the_objective_is_all_of_its_quests():
    """BG-END-2."""
    edit = {"trial": {"objective": ("rite", "errand"), "side_quests": ()}}
    g = game(hero("z1", "R1"), hero("z2", "R1"), tokens=["altar", "lever"], edit=edit)
    g.do("Interact R1 altar")
    assert g.boss.stage == "waiting"
    assert "ObjectiveCompleted BG-END-2" in g.do("Interact R1 lever")


def test_finishing_the_boss_after_the_objective_wins():
    """BG-END-1, BG-R-28: no die is rolled."""
    finisher(quests=DONE).ended(TEAM, "victory", "BG-END-1")


def test_the_objective_after_the_boss_wins():
    """BG-END-1, BG-R-30, BG-EX-20: the win stands before the quest's reward can kill."""
    edit = {"rite": {"reward": (fx.Wound(amount=99),)}}
    g = game(hero(hand="R1"), boss=troll("defeated"), menace=14, tokens=["altar"], edit=edit)
    g.do("Interact R1 altar")
    g.ended(TEAM, "victory", "BG-END-1")


def test_a_scenario_may_ask_for_the_boss_alone():
    """BG-END-1."""
    edit = {"trial": {"victory": Victory.BOSS}}
    finisher(edit=edit).ended(TEAM, "victory", "BG-END-1")
    assert cast([fx.CompleteQuest(quest="rite")], edit=edit).outcome is None


def test_a_scenario_may_ask_for_the_objective_alone():
    """BG-END-1."""
    edit = {"trial": {"victory": Victory.OBJECTIVE}}
    cast([fx.CompleteQuest(quest="rite")], edit=edit).ended(TEAM, "victory", "BG-END-1")
    assert finisher(edit=edit).outcome is None


@pytest.mark.parametrize(("amount", "lost"), [(7, False), (8, True), (9, True)])
def test_all_lose_when_one_hero_falls(amount, lost):
    """BG-END-3, BG-R-30: the heal that follows comes too late."""
    g = cast([fx.Wound(who=Who.ATREUS, amount=amount), fx.Heal(who=Who.ATREUS, amount=9)])
    if lost:
        g.ended((), "wounds", "BG-END-3")
    assert (g.outcome is not None, g.atreus.wounds) == (lost, amount * lost)


def test_a_last_breath_can_still_lose_the_game():
    """BG-EX-21, BG-R-30."""
    g = game(hero(hand="R4", wounds=9), boss=troll(zone="z1", kratos=8), quests=DONE)
    g.do("Attack blow, Place R4, Done, PickEnemy boss")
    g.ended((), "wounds", "BG-END-3")


def test_a_cycle_of_triggers_raises_and_does_not_hang(monkeypatch):
    """BG-INV-16: the rules alone bound nothing."""
    monkeypatch.setattr("gowrules.kernel.agenda._TASKS_A_STEP", range(500))
    again = (fx.Spawn(at=(SpawnPoint.BLUE,)), fx.Damage(which=Which.ALL, amount=9))
    edit = {"raider": {"rules": (Rule(when=Trigger.KILL, effects=again),)}}
    with pytest.raises(gowrules.EndlessChain):
        cast(again[1:], None, None, a("z1"), edit=edit)


@pytest.mark.parametrize("seed", range(3))
def test_a_card_that_always_raises_menace_bounds_the_game(seed):
    """BG-INV-17: with 9 Behavior cards and 16 spaces, at most 77 rounds, though nobody is hurt."""
    harmless = {"effects": ()}
    changed = pack(
        raid=harmless, howl=harmless, smash=harmless, calm=harmless, menace={"milestones": ()}
    )
    state = bg.new_game(
        seed=seed, pack=changed, monsters=["raider", "wolf"], boss="troll", solo=True
    )
    while state.outcome is None:
        offered = gowrules.legal_actions(state)
        state = gowrules.step(
            state, next((o for o in offered if o in (bg.Pass(), bg.Done())), offered[0])
        )
    assert state.outcome.reason == "menace" and state.round <= 77


@pytest.mark.parametrize("solo", [False, True])
@pytest.mark.parametrize("scenario", ["trial", "duel"])
def test_random_games_end_with_every_invariant_kept(solo, scenario):
    """BG-INV-14."""
    for seed in range(3):
        g, bot = (
            Play(bg.new_game(seed=seed, pack=PACK, solo=solo, scenario=scenario)),
            RandomBot(seed),
        )
        while g.outcome is None:
            g.do([bot(g.state)])
        assert gowrules.legal_actions(g.state) == ()
