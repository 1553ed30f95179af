"""Events say why they happened, and what was taken off. The view shows what is under way."""

import json
import pickle

import attrs
import pytest

import gowrules
from gowrules.bots import GreedyBot
from gowrules.games import board_game as bg
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Interaction, Rule
from gowrules.games.board_game.content.keywords import (
    Group,
    SpawnPoint,
    Symbol,
    Trigger,
    Which,
    Who,
)
from gowrules.games.board_game.text.effects import effects_text
from gowrules.games.board_game.text.names import Names
from tests.games.board_game.helpers import a, b, cast, game, hero, pack, reveal, troll
from tests.games.board_game.test_editions import first

ALL = {"which": Which.ALL}


def causes(g):
    """The class and the cause of each of the last events that has one."""
    return [f"{type(it).__name__} {it.cause}" for it in g.events if it.cause]


def only(g, kind):
    (event,) = (it for it in g.events if isinstance(it, kind))
    return event


def line(g, kind):
    return gowrules.describe(only(g, kind), g.state)


def saved(g):
    g.state = gowrules.from_json(gowrules.to_json(g.state), bg.State)


@pytest.mark.parametrize(
    ("effect", "moves", "told"),
    [
        (fx.Heal(), "", "Healed"),
        (fx.Wound(), "", "Wounded"),
        (fx.GainRage(), "", "RageGained"),
        (fx.Guard(), "", "GuardGained"),
        (fx.StunHero(), "", "StunChanged"),
        (fx.DrawCards(amount=2), "Draw R1, Draw R1", "CardMoved CardMoved"),
        (fx.NewAttack(who=Who.SELF), "Draw kick", "AttackGained"),
        (fx.Upgrade(), "BuyHealth", "HealthUpgraded"),
        (fx.Upgrade(who=Who.ONE), "PickHero atreus, BuySkill trick", "SkillGained"),
        (fx.RaiseHandLimit(), "", "HandLimitRaised"),
        (fx.Slip(steps=2), "StepTo z2, StepTo z3", "FigureMoved FigureMoved"),
        (fx.GrantMove(), "StepTo z2", "FigureMoved"),
        (fx.Displace(steps=2), "", "FigureMoved FigureMoved"),
        (fx.SendTo(zone="z3"), "", "FigureMoved"),
        (fx.Damage(**ALL), "", "Damaged Killed"),
        (fx.StunEnemy(**ALL), "", "StunChanged"),
        (fx.Push(**ALL), "", "FigureMoved"),
        (fx.HealEnemy(amount=2, **ALL), "", "MarkRemoved MarkRemoved"),
        (fx.GainSynergy(amount=2), "", "TrackAdvanced TrackAdvanced"),
        (fx.RaiseMenace(amount=2), "", "TrackAdvanced TrackAdvanced"),
        (fx.AddUpgradedCard(amount=2), "", "CardMoved CardMoved"),
        (fx.Spawn(group=Group.B, count=2, at=(SpawnPoint.BLUE,)), "", "Spawned Spawned"),
        (fx.ExtraActivation(), "", "ActivationAdded"),
        (fx.AdvanceQuest(quest="rite"), "", "QuestAdvanced"),
        (fx.RemoveToken(token="vase"), "", "TokenRemoved"),
        (
            fx.Activate(
                group=Group.A,
                steps=(fx.EnemyMove(), fx.EnemyAttack(then=(fx.Wound(who=Who.TARGET),))),
            ),
            "",
            "EnemyActivated FigureMoved EnemyAttacked Wounded Wounded",
        ),
    ],
)
def test_every_effect_names_its_card_even_after_a_save(effect, moves, told):
    """What the rules add, such as a milestone's prize or the card's discard, has no cause."""
    g = cast([effect], hero(wounds=1), hero("z4"), a("z2", kratos=2), tokens=["vase"])
    found = causes(g)
    for move in filter(None, moves.split(",")):
        saved(g)
        g.do(move)
        found += causes(g)
    assert found == [f"{kind} X" for kind in told.split()]


def test_a_cause_outlasts_a_detour():
    assert causes(cast([fx.UnlockAbility()], solo=True)) == ["AbilityUnlocked X"]
    assert causes(cast([fx.NewAttack(who=Who.ATREUS)], solo=True)) == ["AbilityUnlocked X"]
    assert causes(cast([fx.GainSynergy()], synergy=20)) == ["RageGained X"]
    assert causes(cast([fx.RaiseHandLimit()], hero(hand_limit_cubes=2))) == ["CubeLost X"]
    g = reveal("doom", effects=[fx.GainSynergy()], synergy=20)
    g.do("PickHero atreus")
    assert causes(g) == ["RageGained doom"]


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("Coop urge B1", ["TrackAdvanced urge"]),
        ("Rage roar", ["Healed roar"]),
        ("UseSkill left", ["Healed left"]),
        ("Interact B1 chest, Draw horn", []),
        ("Interact B1 chest, Draw herbs", ["Healed herbs"]),
        ("Interact B1 altar", ["QuestAdvanced altar", "Wounded troll"]),
        ("Interact B1 a1", ["StunChanged raider"]),
        ("Move B1, StepTo z2", []),
    ],
)
def test_each_action_names_the_entry_that_it_uses(moves, expected):
    edit = {
        "raider": {"interaction": Interaction(effects=(fx.StunEnemy(),))},
        "troll": {"battlecry": (fx.Wound(who=Who.KRATOS),)},
    }
    kratos = hero(hand="B1", wounds=2, rage=3, skills=["left"])
    g = game(kratos, None, a("z1"), tokens=["chest", "altar"], edit=edit)
    g.do(moves)
    assert causes(g) == expected


def test_a_quests_reward_an_ability_a_vase_and_a_scenario_are_causes():
    g = game(hero("z2", "R1"), tokens=["lever"])
    g.do("Interact R1 lever")
    assert causes(g) == ["QuestAdvanced lever", "RageGained errand"]
    g = game(hero(wounds=1), solo=True, unlocked=True)
    g.do("UseAbility salve")
    assert causes(g) == ["Healed salve"]
    g = game(None, hero("z2", "R1"), a("z3"), tokens=["vase"], start="atreus")
    g.do("Interact R1 vase")
    assert causes(g) == ["Damaged vase"]
    begun = bg.trace_new_game(seed=1, scenario="duel", pack=pack())
    assert causes(begun) == ["Wounded duel"]


def test_a_kill_names_the_attack_then_the_monsters_rule_then_each_die():
    edit = {"raider": {"rules": (Rule(when=Trigger.KILL, effects=(fx.Wound(),)),)}}
    g = game(hero(hand="B1"), None, a("z1", atreus=2), edit=edit)
    g.do("Attack axe, Place B1, Done, PickEnemy a1, Roll fury, Roll bond")
    assert causes(g) == [
        "Damaged axe", "Killed axe", "Wounded raider", "RageGained fury", "TrackAdvanced bond",
    ]  # fmt: skip
    assert line(g, bg.Killed) == "Axe: A1 (Raiders) dies in Z1."
    assert line(g, bg.Wounded) == "Raiders: Kratos takes 1 wound."
    assert line(g, bg.RageGained) == "Reward die: Kratos gains 1 Rage."
    assert line(g, bg.TrackAdvanced) == "Synergy die: Synergy rises to 1."
    assert line(g, bg.Damaged) == "Axe: A1 (Raiders) takes 1 damage from Kratos."


def test_a_last_breaths_damage_is_marked_as_a_heros_but_is_not_from_them():
    breath = (fx.Damage(which=Which.ALL, among=Group.MONSTERS),)
    boss, edit = troll("active", "z1", kratos=9), {"troll": {"last_breath": breath}}
    g = game(hero(hand="B1"), None, a("z1"), boss=boss, menace=14, edit=edit)
    g.do("Attack axe, Place B1, Done, PickEnemy boss")
    lines = [gowrules.describe(it, g.state) for it in g.events]
    assert "Troll: A1 (Raiders) takes 1 damage, marked as Atreus's." in lines


def test_a_bosss_rule_and_last_breath_name_it():
    edit = {"troll": {"rules": (Rule(when=Trigger.ATTACK, effects=(fx.Guard(),)),)}}
    g = game(hero(hand="B1"), boss=troll("active", "z1", kratos=9), menace=14, edit=edit)
    g.do("Attack axe, Place B1, Done, PickEnemy boss")
    assert causes(g) == ["GuardGained troll", "Damaged axe", "BossAdvanced axe", "Wounded troll"]


def test_monsters_that_stand_in_for_the_boss_act_by_its_card():
    g = reveal("smash", hero(), hero("z2"), a("z4"), boss=troll("downed"), menace=14)
    assert causes(g) == ["EnemyActivated smash", "FigureMoved smash"]


WAITING = {"axe": {"passive": (fx.StunEnemy(),)}, "BH": {"effects": (fx.Push(),)}}


def test_each_effect_that_waits_for_the_target_keeps_its_own_cause():
    g = game(hero(hand="BH"), None, a("z1"), edit=WAITING)
    g.do("Attack axe, Place BH, Done")
    saved(g)
    g.do("PickEnemy a1")
    assert causes(g) == ["StunChanged axe", "FigureMoved BH", "Damaged axe"]


def test_those_effects_happen_in_a_save_that_has_no_causes():
    g = game(hero(hand="BH"), None, a("z1"), edit=WAITING)
    g.do("Attack axe, Place BH, Done")
    g.state = attrs.evolve(g.state, attack=attrs.evolve(g.attack, causes=()))
    g.do("PickEnemy a1")
    assert (g.monsters[0].stunned, g.zones, causes(g)) == (True, {"a1": "z2"}, ["Damaged axe"])


@pytest.mark.parametrize(
    ("card", "edit", "more"),
    [("B1", {}, []), ("B1", WAITING, ["StunChanged axe"]), ("BH", WAITING, [])],
)
def test_in_the_first_edition_they_name_only_a_cause_that_they_share(card, edit, more):
    g = first(hero(hand=card), None, a("z1"), edit=edit)
    g.do(f"Attack axe, Place {card}, Done, PickEnemy a1")
    assert causes(g) == ["Damaged axe", *more]


def test_a_preview_shows_the_damage_the_death_and_effects_that_only_add():
    """Power 1 + 1 + 2, less reduction 1, is a Raider's health. Only the passive reaches z2."""
    edit = {
        "twin": {"passive": (fx.ExtraRange(),), "special": (fx.ExtraPower(amount=2),)},
        "Y1": {"effects": (fx.Heal(),)},
        "raider": {"reduction": 1},
    }
    g = game(hero(hand="R1 Y1"), None, a("z2"), edit=edit)
    plan = [bg.Attack(attack="twin"), bg.Place(card="Y1"), bg.Place(card="R1"), bg.Done()]
    g.events = gowrules.preview(g.state, [*plan, bg.PickEnemy(enemy="a1")]).events
    struck = only(g, bg.Attacked)
    assert (struck.power, struck.reduction, struck.special) == (4, 1, True)
    assert struck.cards == ("Y1", "R1")
    assert (only(g, bg.Damaged).amount, only(g, bg.Killed).enemy) == (3, "a1")
    does = [
        effects_text((it,), Names(g.state))
        for it in (fx.ExtraRange(), fx.ExtraPower(amount=2), fx.Heal())
    ]
    assert line(g, bg.Attacked) == (
        "Kratos's Twin strikes A1 (Raiders) with power 4, less 1 for its reduction. "
        f"Its passive effect fired: {does[0]}. Its special effect fired: {does[1]}. "
        f"The effect of Y1 fired: {does[2]}."
    )


@pytest.mark.parametrize(("effects", "taken_off"), [((), 1), ((fx.Pierce(),), 0)])
def test_reduction_takes_off_no_more_than_the_power_and_nothing_if_pierced(effects, taken_off):
    edit = {"raider": {"reduction": 3}, "twin": {"passive": effects}}
    g = game(hero(hand="R1"), None, a("z1"), edit=edit)
    g.do("Attack twin, Place R1, Done, PickEnemy a1")
    assert (only(g, bg.Attacked).reduction, only(g, bg.Attacked).special) == (taken_off, False)


@pytest.mark.parametrize(("guard", "taken_off"), [(1, 1), (2, 2), (5, 2)])
def test_guard_takes_off_no_more_than_the_damage(guard, taken_off):
    g = cast([fx.Guard(amount=guard), fx.Activate(group=Group.A)], None, hero("z4"), a("z1"))
    assert only(g, bg.EnemyAttacked).guard == taken_off
    assert line(g, bg.EnemyAttacked) == (
        f"Special: A1 (Raiders) attacks Kratos for 2 damage, less {taken_off} for guard."
    )


def test_each_card_blocks_what_is_left_and_the_wound_counts_a_skill_too():
    edit = {"raider": {"damage": 4}, "left": {"when": Trigger.BLOCK, "effects": (fx.ExtraBlock(),)}}
    g = reveal("raid", hero(hand="X X R1 R1"), hero("z4"), a("z1"), edit=edit)
    g.do("Block R1, Block X, Block X, Block R1")
    assert [it.blocked for it in g.events] == [1, 2, 1, 0]
    assert gowrules.describe(g.events[1], g.state) == "Kratos blocks 2 damage with Special."
    g = reveal("raid", hero(hand="X", skills=["left"]), hero("z4"), a("z1"), edit=edit)
    g.do("Block X, Done")
    assert g.decision.details == {"damage": 2, "enemy": "a1", "hero": "kratos", "skill": "left"}
    g.do("UseSkill left")
    assert only(g, bg.Wounded).blocked == 3
    assert line(g, bg.Wounded) == "Raid: Kratos takes 1 wound, after blocking 3."


def on(rune, *effects):
    return fx.OnRune(runes=(rune,), effects=effects)


def test_the_rune_says_what_the_behavior_card_does_at_any_depth():
    wound, menace, late = fx.Wound(who=Who.ALL), fx.RaiseMenace(), conditions.MenaceAtLeast(space=9)

    def card(sun, moon):
        return (
            *sun(fx.Activate(steps=(*moon(fx.EnemyMove()), fx.EnemyAttack(then=sun(wound))))),
            fx.If(condition=late, then=moon(wound), otherwise=sun(menace)),
            fx.ChooseOne(branches=(sun(wound), moon(menace))),
        )

    printed = card(lambda it: (on("sun", it),), lambda it: (on("moon", it),))
    told = only(reveal("raid", effects=printed), bg.ModifierRevealed)
    assert (told.behavior, told.effects) == ("raid", card(lambda it: (it,), lambda it: ()))
    assert gowrules.from_json(gowrules.to_json(told), bg.Event).effects == told.effects


def test_the_rune_in_words():
    assert line(reveal("calm"), bg.ModifierRevealed) == "The rune is sun, so Calm does nothing."
    g = reveal("calm", rune="moon")
    does = effects_text((fx.RaiseMenace(),), Names(g.state))
    assert line(g, bg.ModifierRevealed) == f"The rune is moon, so Calm says: {does}."


def test_the_view_follows_an_attack_from_its_first_card_to_its_blow():
    edit = {
        "bow": {
            "requires": (Symbol.RED,) * 2,
            "special": (fx.ExtraRange(), fx.ExtraPower(), fx.Pierce()),
        }
    }
    g = game(None, hero(hand="R1 R4"), b("z2"), start="atreus", edit=edit)
    seen = []
    for move in ("Attack bow", "Place R4", "Place R1", "Done", "PickEnemy b1"):
        g.do(move)
        attack = gowrules.view(g.state, "kratos").attack
        seen.append(attack and attrs.astuple(attack, recurse=False))
    assert seen == [
        ("atreus", "bow", (), 0, 2, False, False),
        ("atreus", "bow", ("R4",), 4, 2, False, False),
        ("atreus", "bow", ("R4", "R1"), 5, 2, False, True),
        ("atreus", "bow", ("R4", "R1"), 6, 3, True, True),
        None,
    ]


def test_the_view_counts_down_the_steps():
    g, left = game(hero(hand="R1")), []
    for move in ("Move R1", "StepTo z2", "StepTo z3", "Done"):
        g.do(move)
        seen = gowrules.view(g.state, None)
        left.append(gowrules.from_json(gowrules.to_json(seen), bg.View).steps_left)
    assert left == [2, 1, 0, None]


def in_full(events):
    return [json.loads(gowrules.to_json(it))["data"] for it in events]


@pytest.mark.parametrize("solo", [False, True])
def test_a_seed_and_manual_chance_through_pickles_explain_alike(solo):
    state, bot = bg.new_game(seed=3, solo=solo), GreedyBot(3)
    while state.outcome is None:
        action = bot(state)
        done = gowrules.trace(state, action)
        by_hand = gowrules.trace(attrs.evolve(state, rng=None), action)
        events = [*by_hand.events]
        for outcome in done._picked:
            agenda = pickle.loads(pickle.dumps(by_hand.state.agenda))
            by_hand = gowrules.trace(attrs.evolve(by_hand.state, agenda=agenda), outcome)
            events += by_hand.events
        assert in_full(events) == in_full(done.events)
        state = done.state


@pytest.mark.parametrize(("hand", "share"), [("R1", 1), ("X", 0)])
def test_a_skill_tells_its_share_of_an_attack_that_is_blocked_whole(hand, share):
    """BG-R-18: a Raider deals 2, and surplus block is lost."""
    edit = {"left": {"when": Trigger.BLOCK, "effects": (fx.ExtraBlock(amount=2),)}}
    g = reveal("raid", hero(hand=hand, skills=["left"]), hero("z4"), a("z1"), edit=edit)
    g.do(f"Block {hand}, Done")
    g.do("UseSkill left")
    assert only(g, bg.Used).blocked == share and g.state.heroes[0].wounds == 0
    assert (
        line(g, bg.Used) == f"Kratos uses Left: block 2 more{', which cancels 1 damage' * share}."
    )
