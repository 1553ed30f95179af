"""Set-up, and the arguments of `new_game`."""

import pytest

import gowrules
from gowrules.games import board_game as bg
from gowrules.games.board_game.content.components import MenaceTrack
from tests.games.board_game.helpers import ATREUS, KRATOS, PACK, TEAM, Play, pack

TREES = "Draw k1, Draw k2, Draw t1, Draw t2"


def new(**arguments):
    return Play(bg.new_game(**{"manual_chance": True, "pack": PACK} | arguments))


def test_the_table_before_any_draw():
    """BG-SETUP-1, BG-SETUP-3, BG-SETUP-10, BG-SETUP-11, BG-SETUP-12, BG-R-5, BG-R-7."""
    g = new()
    assert (g.players, g.round, g.phase, g.menace, g.synergy) == (TEAM, 0, "setup", 0, 0)
    assert [(h.id, h.zone, h.health, h.hand_limit, h.hand, h.rage, h.wounds) for h in g.heroes] == [
        ("kratos", "z1", 10, 3, (), 0, 0),
        ("atreus", "z1", 8, 3, (), 0, 0),
    ]
    assert (g.kratos.attacks, g.kratos.attack_deck) == (("axe", "blow", "twin"), ("double", "kick"))
    assert (g.atreus.attacks, g.atreus.attack_deck) == (("bow", "dart", "knife"), ("arrow",))
    assert (len(g.deck), g.discard, g.upgraded) == (22, (), ("U1", "U1", "U1", "U2", "U2"))
    assert (g.quests, g.chests) == ((0, 0, 0), ("herbs", "herbs", "horn"))
    assert gowrules.violations(g.state) == ()


def test_the_scenario_fixes_the_tokens_and_number_1_is_the_default():
    """BG-SETUP-5."""
    assert bg.scenarios(PACK) == ("trial", "duel")
    assert new().tokens == ("chest", "vase", "altar", "lever")
    duel = new(scenario="duel")
    assert (duel.tokens, duel.kratos.zone, duel.quests) == (("gate",), "z2", (0,))


def test_a_scenario_may_bring_its_own_menace_track():
    """BG-R-5: the starting value is content."""
    track = MenaceTrack(start=3, final=20, third_activation=9)
    g = new(pack=pack(trial={"menace": track}))
    assert (g.menace, g.content.menace.final) == (3, 20)


def test_skill_trees_are_dealt_at_random():
    """BG-SETUP-4."""
    g = new()
    g.odds("draw_tree", "BG-SETUP-4", k1=1, k2=1, k3=1)
    assert g.do("Draw k3") == ["TreeGained kratos k3 BG-SETUP-4"]
    g.odds("draw_tree", "BG-SETUP-4", k1=1, k2=1)
    g.do("Draw k1")
    g.odds("draw_tree", "BG-SETUP-4", t1=1, t2=1, t3=1)
    g.do("Draw t2, Draw t3")
    assert (g.kratos.trees, g.atreus.trees) == (("k1", "k3"), ("t2", "t3"))
    assert g.decision.kind == "draw_monster"


def test_skill_trees_may_be_chosen():
    """BG-SETUP-4, with `skill_trees` as `choice`."""
    g = new(options={"skill_trees": "choice"})
    g.asks("tree", KRATOS, "PickTree k1, PickTree k2, PickTree k3")
    g.do("PickTree k2, PickTree k3")
    g.asks("tree", ATREUS, "PickTree t1, PickTree t2, PickTree t3")
    assert g.do("PickTree t1") == ["TreeGained atreus t1 BG-SETUP-4"]
    assert g.kratos.trees == ("k2", "k3")


def test_monsters_and_boss_are_drawn():
    """BG-SETUP-6, BG-SETUP-7, BG-SETUP-8, BG-SETUP-9, BG-SETUP-13, BG-EX-1."""
    g = new()
    g.do(TREES)
    g.odds("draw_monster", "BG-SETUP-6", raider=1, wolf=1, ghost=1)
    assert g.do("Draw raider") == ["MonsterKindDrawn a raider BG-SETUP-6"]
    g.odds("draw_monster", "BG-SETUP-6", wolf=1, ghost=1)
    assert g.do("Draw wolf") == ["MonsterKindDrawn b wolf BG-SETUP-6"]
    g.odds("draw_boss", "BG-SETUP-7", troll=1, ogre=1)
    assert g.do("Draw troll") == [
        "BossDrawn troll BG-SETUP-7",
        "BehaviorDeckBuilt 9 BG-SETUP-8",
        "Spawned a1 raider z2 BG-SETUP-13",
        "Spawned a2 raider z3 BG-SETUP-13",
        "Spawned a3 raider z4 BG-SETUP-13",
        "Spawned b1 wolf z4 BG-SETUP-13",
        "Spawned b2 wolf z3 BG-SETUP-13",
        "PhaseBegan 1 hero BG-HERO-1",
    ]
    assert g.zones == {"a1": "z2", "a2": "z3", "a3": "z4", "b1": "z4", "b2": "z3"}
    assert g.boss == bg.Boss(kind="troll", slots=(bg.Slot(needs="red"), bg.Slot(needs="blue")))
    assert " ".join(g.behaviors.deck) == "calm calm doom howl howl howl muster raid raid"
    assert " ".join(g.modifiers.deck) == "moon moon sun sun sun sun"
    assert g.supply == (1, 1)


def test_a_scenario_dictates_enemies_and_adds_steps():
    """BG-SETUP-14, BG-R-22: starting figures wrap round to the first numbered Zone."""
    g = new(scenario="duel")
    g.do(TREES)
    assert (g.kinds, g.boss.kind) == (("ghost", "wolf"), "ogre")
    assert list(g.zones.values()) == ["z3", "z4", "z1", "z3", "z4", "z4"]
    assert g.told("Wounded", "RageGained") == ["Wounded kratos 1 BG-SETUP-14"]
    assert "dread" in g.behaviors.deck and "doom" not in g.behaviors.deck


def test_arguments_override_the_scenario():
    """BG-SETUP-14."""
    g = new(scenario="duel", monsters=["wolf", "raider"], boss="troll")
    g.do(TREES)
    assert (g.kinds, g.boss.kind) == (("wolf", "raider"), "troll")


def test_a_seed_decides_everything():
    games = [bg.new_game(seed=seed, pack=PACK) for seed in (*range(12), 0)]
    assert games[0] == games[-1]
    assert len({state.kinds for state in games}) > 2
    assert {gowrules.decision(state).kind for state in games} == {"refill_order"}


def test_the_built_in_pack_is_the_default():
    assert bg.new_game(seed=1).content.scenario.id == bg.scenarios()[0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"manual_chance": False}, "either seed"),
        ({"seed": 1}, "either seed"),
        ({"manual_chance": False, "seed": "1"}, "whole number"),
        ({"scenario": "trail"}, "^Unknown scenario 'trail'. Did you mean 'trial'.*trial, duel"),
        ({"solo": "yes"}, "^solo must be True or False, not 'yes'"),
        ({"monsters": "ab"}, "^monsters= takes two kinds.*: raider, wolf, ghost"),
        ({"monsters": 2}, "two kinds"),
        ({"monsters": ["wolf"]}, "two kinds"),
        ({"monsters": ["wolf", "wolf"]}, "different kinds, not both 'wolf'"),
        ({"monsters": ["wolf", "bear"]}, "^Unknown monster 'bear'.*raider, wolf, ghost"),
        ({"boss": "wolf"}, "^Unknown boss 'wolf'.*troll, ogre"),
        ({"pack": "pack.toml"}, "load_pack"),
        ({"options": {"open_hand": False}}, "Did you mean 'open_hands'"),
        ({"options": {"open_hands": 0}}, "True or False"),
        ({"options": {"finisher_cost": "free"}}, "discard_then_place, place_only, one_card"),
    ],
)
def test_a_bad_argument_is_named_with_the_valid_values(arguments, message):
    with pytest.raises(gowrules.SetupError, match=message):
        new(**arguments)
