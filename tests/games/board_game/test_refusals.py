"""Refusals name their cause, and they and prompts carry what they mention as data."""

import attrs
import pytest

import gowrules
from gowrules.games import board_game as bg
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Interaction
from gowrules.games.board_game.content.keywords import (
    Direction,
    Group,
    SpawnPoint,
    Symbol,
    Trigger,
    Which,
    Who,
)
from tests.games.board_game.helpers import (
    FENCE,
    SQUARE,
    a,
    action,
    b,
    cast,
    game,
    hero,
    reveal,
    token,
    troll,
)

DOWNED = {"boss": troll("downed", "z1"), "menace": 14}
HOW = (
    "Troll is downed, and only the Finishing Move can defeat it: Interact with it in Z1, "
    "discarding a card, and put cards in its empty slots (red and blue)."
)


def says(g, move, code, message, **details):
    """Check a refusal's code and words, and any details that are given."""
    refusal = gowrules.why_not(g.state, action(move))
    assert (refusal.code, refusal.message) == (code, message)
    assert not details or refusal.details == details


def at_altar(*more, **changes):
    edit = {"trial": token("altar", **changes)}
    return game(hero(hand="RY1 X"), None, *more, tokens=["altar", "lever", "vase"], edit=edit)


def test_an_interact_says_which_colour():
    g = at_altar(pay=Symbol.BLUE)
    message = "Altar needs a blue card, and RY1 is red and yellow."
    says(
        g,
        "Interact RY1 altar",
        "wrong_colour",
        message,
        target="altar",
        needs=("blue",),
        card="RY1",
        colours=("red", "yellow"),
        reason="interact",
    )
    says(
        g, "Interact X altar", "wrong_colour", "Altar needs a blue card, and Special is colourless."
    )
    says(g, "Interact altar", "needs_card", "Discard a card to Interact with Altar.")


def test_an_interact_says_which_hero():
    g = at_altar(by="atreus")
    message = "Only Atreus can Interact with Altar."
    says(
        g,
        "Interact X altar",
        "wrong_hero",
        message,
        allowed="atreus",
        target="altar",
        reason="printed",
    )
    says(g, "Interact X vase", "wrong_hero", "Only Atreus can break a vase.")


@pytest.mark.parametrize(
    ("condition", "clause", "details"),
    [
        (conditions.ZoneClear(), "no Enemy is in Z1", {"condition": "zone_clear", "zone": "z1"}),
        (conditions.HeroIn(zone="z3"), "a Hero is in Z3", {"condition": "hero_in", "zone": "z3"}),
        (
            conditions.QuestDone(quest="errand"),
            "Errand is complete",
            {"condition": "quest_done", "quest": "errand"},
        ),
        (
            conditions.TokenGone(token="lever"),
            "Lever is gone",
            {"condition": "token_gone", "token": "lever"},
        ),
        (
            conditions.MenaceAtLeast(space=3),
            "Menace is 3 or more",
            {"condition": "menace_at_least", "space": 3},
        ),
    ],
)
def test_an_interact_says_which_condition_is_unmet(condition, clause, details):
    g = at_altar(a("z1"), requires=(conditions.HeroIn(zone="z1"), condition))
    message = f"Altar can be used only when {clause}."
    says(g, "Interact X altar", "condition_not_met", message, target="altar", **details)


def test_an_interact_says_where_the_object_is():
    g = at_altar(a("z1"))
    says(g, "Interact X lever", "too_far", "Kratos must be in Z2 to Interact with Lever.")
    says(g, "Interact X chest", "no_such_object", "Chest is not on the map.")
    says(g, "Interact X a1", "no_such_object", "A1 (Raiders) cannot be Interacted with.")
    says(g, "Interact X moon_rock", "no_such_object", "'moon_rock' cannot be Interacted with.")
    g = game(hero(hand="X"), None, b("z2"), edit={"wolf": {"interaction": Interaction()}})
    says(g, "Interact X b1", "too_far", "Kratos must be in Z2 to Interact with B1 (Wolves).")
    g = game(
        None,
        hero(hand="X"),
        start="atreus",
        tokens=["vase"],
        edit={"trial": token("vase", zone="z4")},
    )
    message = "A vase is broken from within distance 2, and Vase is at distance 3."
    says(g, "Interact X vase", "too_far", message)


def test_an_attack_says_its_range_and_the_nearest_enemys_distance():
    g = game(hero(hand="B1"), None, a("z4"), b("z3"))
    message = "No Enemy is within reach: Axe has range 1, and B1 (Wolves) is at distance 2."
    says(
        g,
        "Attack axe",
        "no_target",
        message,
        attack="axe",
        range=1,
        target="b1",
        distance=2,
        reason="distance",
    )
    says(g, "Attack twin", "no_card_fits", "Twin takes red or yellow cards, and Kratos holds none.")
    says(
        game(hero(hand="B1")), "Attack axe", "no_target", "There is no Enemy on the map to attack."
    )


def test_the_target_says_the_range_that_effects_left():
    g = game(
        hero(hand="B1 R1"), None, a("z1"), b("z4"), edit={"axe": {"passive": (fx.ExtraRange(),)}}
    )
    g.do("Attack axe")
    says(g, "Place R1", "wrong_colour", "Axe takes blue cards, and R1 is red.")
    says(g, "Place R4", "not_in_hand", "Kratos does not hold R4.", hero="kratos", card="R4")
    g.do("Place B1, Done")
    assert g.decision.details == {"hero": "kratos", "attack": "axe", "power": 1, "range": 2}
    says(g, "PickEnemy b1", "out_of_range", "Axe has range 2, and B1 (Wolves) is at distance 3.")
    says(g, "PickEnemy b2", "no_such_enemy", "B2 (Wolves) is not an Enemy on the map.")


def test_distance_is_counted_as_the_options_say():
    options = {"range_crosses_hindrance": False}
    g = game(hero(hand="B1"), None, a("z2"), options=options, edit={"line": SQUARE | FENCE})
    message = "No Enemy is within reach: Axe has range 1, and A1 (Raiders) is at distance 3."
    says(g, "Attack axe", "no_target", message)
    g = game(hero(hand="B1"), None, a("z2"), options=options, edit={"line": FENCE})
    message = "No Enemy is within reach: Axe has range 1, and hindrances cut off A1 (Raiders)."
    says(g, "Attack axe", "no_target", message)


def test_an_attack_that_pushes_its_only_target_away():
    g = game(
        hero(hand="R1"), None, a("z1"), edit={"blow": {"passive": (fx.Push(which=Which.ALL),)}}
    )
    message = "The effects of this attack with Furious Blow would leave no Enemy in range."
    says(g, "Attack blow", "no_target", message)


def test_a_coop_slot_says_its_colour():
    message = "Urge needs a blue card, and R1 is red."
    says(
        game(hero(hand="R1")),
        "Coop urge R1",
        "wrong_colour",
        message,
        slot="urge",
        needs=("blue",),
        card="R1",
        colours=("red",),
        reason="coop",
    )


def test_rage_and_skills_say_what_is_missing():
    edit = {"lone": {"when": Trigger.BLOCK}}
    g = game(hero(rage=1, skills=["lone"]), edit=edit)
    says(
        g,
        "Rage roar",
        "rage_not_full",
        "Kratos has 1 Rage, and needs 3.",
        hero="kratos",
        rage=1,
        top=3,
    )
    says(g, "UseSkill lone", "no_such_skill", "Lone is no free action: it is used on a block.")
    says(g, "UseSkill far", "no_such_skill", "Kratos has no skill called Far.")
    g = cast([fx.Upgrade()])
    says(g, "BuySkill right", "needs_prerequisite", "Kratos must learn Left before Right.")


def test_every_try_at_a_downed_boss_says_how_to_finish_it():
    g = game(hero(hand="R1 B1"), **DOWNED)
    says(
        g,
        "Attack blow",
        "no_target",
        HOW,
        enemy="boss",
        zone="z1",
        cost="discard_then_place",
        needs=("red", "blue"),
        reason="downed",
    )
    says(g, "FillSlot 0 R1", "not_offered", HOW)
    says(g, "Interact boss", "needs_card", HOW)
    says(
        game(hero("z2", "R1"), **DOWNED),
        "Interact R1 boss",
        "too_far",
        f"Kratos is not in the Boss's Zone. {HOW}",
    )
    g = game(hero(hand="R1 B1"), None, a("z2"), **DOWNED)
    says(g, "Attack blow", "no_target", HOW)
    g.do("Attack axe, Place B1, Done")
    says(g, "PickEnemy boss", "no_such_enemy", HOW)
    g = game(hero(hand="R1"), options={"finisher_cost": "place_only"}, **DOWNED)
    says(g, "Attack blow", "no_target", HOW.replace(", discarding a card,", ""))


def test_the_finishing_move_says_what_its_slots_need():
    boss = troll("downed", "z1", slots=["R4"])
    g = game(hero(hand="R1 R1 B1"), boss=boss, menace=14)
    message = "Kratos would have no card left that fits an empty slot (blue)."
    says(g, "Interact B1 boss", "no_card_fits", message)
    g.do("Interact R1 boss")
    assert g.decision.details == {"hero": "kratos", "needs": ("blue",)}
    says(g, "FillSlot 0 R1", "slot_does_not_fit", "Slot 1 already holds R4.")
    says(g, "FillSlot 1 R1", "slot_does_not_fit", "Slot 2 needs a blue card, and R1 is red.")
    for slot in (2, -1):
        move = bg.FillSlot(slot=slot, card="B1")
        says(g, move, "slot_does_not_fit", "The Finishing Move has only 2 slots.")


@pytest.mark.parametrize(
    ("boss", "message"),
    [
        (troll("waiting"), "Troll has not arrived yet."),
        (troll(kratos=3), "Troll has 7 health left, and must be downed before the Finishing Move."),
        (troll("defeated"), "Troll is already defeated."),
    ],
)
def test_a_boss_that_is_not_downed(boss, message):
    g = game(hero(hand="R1"), boss=boss, menace=0 if boss.stage == "waiting" else 14)
    says(g, "Interact R1 boss", "boss_not_downed", message)
    says(g, "FillSlot 0 R1", "not_offered", message)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("Move R1", "The move must be finished first. Kratos may take 2 more steps."),
        ("Attack lone_red", "The attack must be finished first. Kratos: place cards on Lone red."),
        (
            "Attack lone_red, Place R1, Done",
            "The attack must be finished first. "
            "Kratos: pick the target of Lone red, with power 1 and range 0.",
        ),
        (
            "UseAbility shot",
            "The ability must be finished first. Pay for Shot, which costs red and yellow.",
        ),
        (
            "Interact Y1 boss",
            "The Finishing Move must be made first. "
            "Kratos: put cards in the Finishing Move's empty slots (red and blue).",
        ),
        ("Pass", "What came up must be entered first. Which Behavior card is revealed?"),
    ],
)
def test_in_mid_gesture_a_refusal_says_what_must_be_finished(moves, message):
    g = game(hero(hand="R1 Y1"), None, a("z1"), solo=True, **DOWNED)
    g.do(moves)
    asked = g.decision
    says(g, "Pass", "not_offered", message, reason="waiting", kind=asked.kind, **asked.details)


def test_on_a_turn_a_later_piece_says_what_begins_it():
    g = game(hero(hand="R1"))
    says(g, "StepTo z2", "not_offered", "Before any step, discard a card to Move.")
    says(g, "Place R1", "not_offered", "Before placing cards, pick an Attack card.")
    says(g, "Done", "not_offered", "No action is under way. To stop for this round, Pass.")
    says(g, "BuyHealth", "not_offered", "That is not something to do with a turn. Kratos's turn.")


def test_an_enemys_questions_say_who_acts_against_whom_for_how_much():
    figures = hero("z1", "R1"), hero("z1"), a("z3"), a("z3"), b("z1")
    steps = (
        fx.EnemyMove(),
        fx.EnemyAttack(
            bonus=1, extra_range=1, then=(fx.Displace(who=Who.TARGET, direction=Direction.ANY),)
        ),
    )
    g = reveal("raid", *figures, effects=[fx.Activate(steps=steps)], edit={"line": SQUARE})
    says(
        g,
        "PickEnemy b1",
        "not_offered",
        "B1 (Wolves) is not due to act: only A1 (Raiders) and A2 (Raiders) are.",
    )
    says(g, "PickEnemy a3", "not_offered", "A3 (Raiders) is not an Enemy on the map.")
    g.do("PickEnemy a2")
    acting = {"cause": "raid", "enemy": "a2"}
    assert g.decision.details == acting
    says(g, "PickHero odin", "not_offered", f"That is not one of the Heroes. {g.decision.prompt}")
    g.do("PickHero kratos")
    assert g.decision.details == {**acting, "hero": "kratos", "steps": 1}
    message = "A2 (Raiders) must get as near as it can to distance 0 from Kratos: to Z2 or Z4."
    says(g, "PickZone z1", "not_offered", message)
    g.do("PickZone z2")
    assert g.decision.details == {**acting, "hero": "kratos", "damage": 3}
    g.do("Block R1")
    assert g.decision.prompt == "Raid: A2 (Raiders) attacks Kratos, with 2 damage unblocked. Block?"
    g.do("Done")
    assert g.decision.details == {
        **acting,
        "hero": "kratos",
        "figure": "kratos",
        "steps": 1,
        "direction": "any",
    }
    says(
        g, "PickZone z3", "not_offered", "Kratos is forced one step, which leads only to Z2 or Z4."
    )


def test_an_effect_says_why_it_cannot_reach():
    figures = None, None, a("z1"), a("z2"), a("z3"), b("z1")
    g = cast([fx.Damage(which=Which.ONE, among=Group.A, within=1)], *figures)
    assert g.decision.details == {
        "cause": "X",
        "effect": "damage",
        "which": "one",
        "among": "a",
        "within": 1,
        "amount": 1,
        "marks": "owner",
    }
    message = "The effect reaches to distance 1, and A3 (Raiders) is at distance 2."
    says(g, "PickEnemy a3", "not_offered", message)
    says(
        g, "PickEnemy b1", "not_offered", "B1 (Wolves) is not of the kind that this effect reaches."
    )
    says(g, "PickEnemy boss", "not_offered", "Troll is not an Enemy on the map.")
    g = cast([fx.Damage(which=Which.ZONE, within=1)], *figures)
    says(
        g,
        "PickZone z3",
        "not_offered",
        "The effect reaches to distance 1, and Z3 is at distance 2.",
    )
    says(g, "PickZone z4", "not_offered", "In Z4, the effect would reach no Enemy.")
    says(g, "PickZone z9", "not_offered", "In 'z9', the effect would reach no Enemy.")


def splitting(**more):
    g = cast([fx.GainSynergy()], synergy=17, **more)
    g.do("Draw U1, Draw U1, Draw U2, Draw U2")
    return g


def test_the_split_says_which_card_and_who():
    says(splitting(), "Give U2 kratos", "not_offered", "The next card to hand out is Upgraded red.")
    says(splitting(), "Leave U1", "not_offered", "A card is left on the deck only in solo play.")
    says(splitting(solo=True), "Give U1 atreus", "not_offered", "Only Kratos can take a card.")


def spawning():
    spawn = fx.Spawn(group=Group.B, at=(SpawnPoint.YELLOW, SpawnPoint.BLUE))
    return cast([spawn], None, None, b("z1"), b("z1"))


def two_fall():
    return cast([fx.Damage(which=Which.ALL, amount=2)], None, None, b("z1"), b("z1"), a("z1"))


def skill_offered():
    g = game(
        hero(hand="R1", skills=["left", "lone"]),
        None,
        a("z1"),
        edit={"left": {"when": Trigger.ATTACK}},
    )
    g.do("Attack blow, Place R1, Done")
    return g


def test_other_picks_say_what_may_be_picked():
    says(spawning(), "PickZone z1", "not_offered", "The Monster can appear only in Z3 or Z2.")
    message = "Only B1 (Wolves) and B2 (Wolves) are left to resolve, not A1 (Raiders)."
    says(two_fall(), "PickEnemy a1", "not_offered", message)
    says(skill_offered(), "UseSkill lone", "not_offered", "Only Left can be used now.")


@pytest.mark.parametrize(
    "position",
    [
        spawning,
        two_fall,
        skill_offered,
        splitting,
        lambda: game(hero(hand="R1"), start="hero_phase"),
        lambda: reveal("raid", hero(hand="R1"), hero("z4"), a("z1")),
        lambda: reveal("raid", hero(), hero(), a("z1"), a("z1")),
        lambda: reveal("raid", hero(), None, a("z3"), solo=True, edit={"line": SQUARE}),
        lambda: cast([fx.Displace()], hero("z2")),
        lambda: cast([fx.Damage(which=Which.ONE)], None, None, a("z1"), a("z2")),
        lambda: cast([fx.Damage(which=Which.ZONE)], None, None, a("z1"), a("z2")),
        lambda: cast([fx.ChooseOne(branches=((), (fx.Heal(),)))]),
        lambda: cast([fx.Manual(text="Rest.")]),
        lambda: cast([fx.Upgrade()]),
        lambda: cast([fx.Upgrade(who=Who.ONE)]),
        lambda: cast([fx.DrawCards()]),
        lambda: cast([fx.Damage(which=Which.ALL, amount=2)], None, None, b("z1")),
    ],
)
def test_every_class_of_action_is_refused_with_a_reason(position):
    g = position()
    given = {"effects": (fx.Pierce(),), "slot": 0}
    for cls in bg.Action.__args__:
        move = cls(**{name: given.get(name, "nothing") for name in attrs.fields_dict(cls)})
        refusal = gowrules.why_not(g.state, move)
        if refusal is not None and refusal.code == "not_offered":
            assert refusal.details["reason"] and refusal.rule == g.decision.rule
    assert gowrules.why_not(g.state, bg.Pass()).details["kind"] == g.decision.kind
