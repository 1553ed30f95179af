"""Prompts, refusals and labels: their words, and the details that go with them."""

import attrs
import pytest

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game import CardType, Face, Mode, Moment
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import Ability, Power
from gowrules.games.card_game.content.scenes import Need, Spot
from gowrules.games.card_game.rules import GAME
from gowrules.kernel.shapes import members
from tests.games.card_game.helpers import Play, card, enemy, hero, hits, position, quest, special

OWN_STEP = (Moment.OWN_STEP,)
TOKEN = (fx.GainTokens(),)
WELL = Face(name="Well", spots=(Spot(name="Drink", cost=(Need.MELEE,), total=3, effects=TOKEN),))
ABILITIES = tuple(
    Ability(
        id=name, companion="Boy", options=(Power(name=name.title(), effects=(), windows=OWN_STEP),)
    )
    for name in ("bow", "knife", "rope")
)
FIELDS = {
    "standee": "a",
    "column": 9,
    "card": "9",
    "position": "top_4",
    "player": "c",
    "ability": "rope",
    "quest": "b3",
    "effects": (fx.Heal(),),
    "effect": fx.Heal(amount=9),
    "number": 9,
}


def table(*effects, hand="melee 1 2 wild defense"):
    """The turn of `a`, who carries `d`, after a card with these effects. `c` is down."""
    game = position(
        hero(1, f"{hand} trick late", deck="3", discard="4 5"),
        hero(3),
        hero(4, damage=8),
        hero(None, "1", carrier="a"),
        cards=(
            special("trick", *effects, windows=OWN_STEP),
            special("late", needs=fx.HasTokens(at_least=2), windows=OWN_STEP),
        ),
        top_1=attrs.evolve(enemy(id="bat"), spots=WELL.spots),
        top_2=enemy(6, hits(2, ranged=True, rune="y"), id="archer"),
        bottom_1=enemy(6, hits(3, poison=True), armor=(4, 4)),
    )
    return game.play("trick")


def refreshing():
    game = position(hero(1, "trick"), cards=(special("trick", fx.Refresh()),), abilities=ABILITIES)
    return game.do(cg.UseAbility(ability="bow"), cg.UseAbility(ability="knife")).play("trick")


ASKING = {
    "deal": lambda: Play(cg.new_game(manual_chance=True)),
    "quest": lambda: position(hero(1), win=fx.RoundReached(round=1), start="round"),
    "placement": lambda: ASKING["quest"]().do(cg.ChooseQuest(quest="q2")),
    "carrier": lambda: position(hero(1), hero(2), hero(None, carrier="a"), start="round"),
    "turn": table,
    "attack": lambda: table().play("melee 2"),
    "lend": lambda: table().attack("melee 2", armor=0),
    "roll": lambda: position(hero(1, "melee2"), bottom_1=enemy()).attack("melee2"),
    "payment": lambda: table().do(cg.Interact(position="top_1")),
    "reveal": lambda: table().end(""),
    "window": lambda: position(hero(1, "trick"), cards=(special("trick"),)).end("x"),
    "defense": lambda: table().end("x"),
    "ranged_target": lambda: table().end("y"),
    "upgrade": lambda: position(hero(1)).end("z z"),
    "draw": lambda: table(fx.DrawCards()),
    "discard": lambda: table(fx.DiscardCards()),
    "banish": lambda: table(fx.BanishCard()),
    "effect_move": lambda: table(fx.MoveHero()),
    "effect_hero": lambda: table(fx.Heal(amount=2, who=fx.Who.ALLY)),
    "effect_enemy": lambda: table(fx.StunEnemy(which=fx.Which.COLUMN)),
    "effect_branch": lambda: table(fx.Choose(branches=(fx.Branch(), fx.Branch(effects=TOKEN)))),
    "manual": lambda: table(fx.Manual(text="Sing!")),
    "refresh": refreshing,
}
BY_TRICK = {"hero": "a", "cause": "trick"}
DETAILS = {
    "deal": {"stack": "quest"},
    "quest": {"stack": "quest"},
    "placement": {"standee": "a"},
    "carrier": {"hero": "c"},
    "turn": {"hero": "a"},
    "attack": {"kind": "melee", "strength": 2, "case": "ready"},
    "lend": {"kind": "melee", "total": 2, "hero": "d"},
    "roll": {},
    "payment": {"need": "melee", "total": 3, "position": "top_1", "spot": 0},
    "reveal": {},
    "window": {"rune": "x", "hero": "a", "moment": "after_reveal"},
    "defense": {
        "position": "bottom_1",
        "defender": "a",
        "strength": 3,
        "extras": ("poison",),
        "defense": 0,
        "case": "ready",
    },
    "ranged_target": {"position": "top_2"},
    "upgrade": {"hero": "a", "case": "display"},
    "draw": {"hero": "a"},
    "discard": BY_TRICK,
    "banish": BY_TRICK,
    "effect_move": BY_TRICK,
    "effect_hero": {"cause": "trick", "effect": ("heal", 2, "ally")},
    "effect_enemy": {"cause": "trick", "effect": ("stun_enemy", "column")},
    "effect_branch": {"cause": "trick"},
    "manual": {"cause": "trick", "effect": ("manual", "Sing!")},
    "refresh": {"cause": "trick"},
}
KINDS = sorted({it.kind for it in GAME.handlers.values() if hasattr(it, "kind")})


def labels(game):
    return [gowrules.describe(it, game.state) for it in gowrules.legal_actions(game.state)]


@pytest.mark.parametrize("kind", KINDS)
def test_each_decision_has_its_details_and_distinct_labels(kind):
    game = ASKING[kind]()
    asked = gowrules.decision(game.state)
    assert (asked.kind, dict(asked.details)) == (kind, DETAILS[kind])
    assert len(set(labels(game))) == len(asked.actions)


@pytest.mark.parametrize("kind", KINDS)
def test_each_decision_gives_a_cause_for_each_class_of_action(kind):
    state = ASKING[kind]().state
    offered = {type(it) for it in gowrules.legal_actions(state)}
    for cls in members(GAME.action):
        action = cls(**{it.name: FIELDS[it.name] for it in attrs.fields(cls) if it.name in FIELDS})
        if refusal := gowrules.why_not(state, action):
            assert refusal.code != "not_offered"
            assert refusal.code != "wrong_time" or cls not in offered
            assert gowrules.rule_text(refusal.rule)


@pytest.mark.parametrize(
    ("kind", "action", "code", "message", "details"),
    [
        (
            "deal",
            cg.Deal(quest="cave_wyrm"),
            "unknown_quest",
            "A quest card is laid out next, and The Cave Wyrm is not one.",
            {"stack": "quest", "quest": "cave_wyrm"},
        ),
        (
            "quest",
            cg.ChooseQuest(quest="b1"),
            "not_a_candidate",
            "The team may face Q2 or Q3, but not B1.",
            {"quests": ("q2", "q3"), "quest": "b1"},
        ),
        (
            "carrier",
            cg.ChooseHero(player="c"),
            "not_on_foot",
            "C is carried, and so can carry nobody.",
            {"hero": "c"},
        ),
        (
            "turn",
            cg.Move(standee="b", column=2),
            "wrong_standee",
            "Only A may move now, not B.",
            {"standees": ("a",), "standee": "b"},
        ),
        (
            "turn",
            cg.PlayCard(card="late"),
            "condition_not_met",
            "Late is used only if you hold 2 tokens.",
            {"power": "late", "condition": ("has_tokens", 2)},
        ),
        (
            "turn",
            cg.PlayCard(card="axe_1"),
            "not_in_hand",
            "'axe_1' is not in A's hand.",
            {"card": "axe_1", "hero": "a"},
        ),
        (
            "turn",
            cg.UseRage(player="a"),
            "rage_not_full",
            "Surge needs 4 rage, and you have 0.",
            {"power": "a", "needed": 4, "rage": 0},
        ),
        (
            "turn",
            cg.TakeUpgrade(card="x"),
            "wrong_time",
            "An upgrade is taken only in the upgrade phase. A, what do you do?",
            {"reason": "take_upgrade", "decision": "turn", "hero": "a"},
        ),
        (
            "attack",
            cg.PlayCard(card="wild"),
            "cannot_join",
            "As a melee card, Wild cannot join this melee set. Add a number card.",
            {"kinds": ("number",), "kind": "melee", "card": "wild", "played_as": "melee"},
        ),
        (
            "attack",
            cg.Attack(position="top_1"),
            "out_of_reach",
            "Melee reaches only the bottom row, and not Bat (top 1).",
            {"position": "top_1"},
        ),
        (
            "attack",
            cg.Attack(position="top_2"),
            "other_column",
            "A's column does not hold Archer (top 2).",
            {"hero": "a", "position": "top_2"},
        ),
        (
            "attack",
            cg.Attack(position="bottom_1"),
            "wrong_armor",
            "An attack on Foe (bottom 1) must be aimed at armor 4 #1 or armor 4 #2.",
            {"position": "bottom_1", "armors": (0, 1), "reason": "armored"},
        ),
        (
            "payment",
            cg.Discard(card="1"),
            "wrong_payment",
            "This part of the cost is a melee card, and 1 does not pay it.",
            {"card": "1", "reason": "unfit", "need": "melee", "total": 3},
        ),
        (
            "ranged_target",
            cg.ChooseColumn(column=2),
            "not_farthest",
            "A ranged enemy hits the farthest occupied column, which is 1 or 3.",
            {"columns": (1, 3)},
        ),
        (
            "effect_hero",
            cg.ChooseHero(player="a"),
            "not_an_ally",
            "The effect of Trick is for an ally, not for A.",
            BY_TRICK,
        ),
        (
            "effect_hero",
            cg.ChooseHero(player="c"),
            "hero_down",
            "A hero who is down cannot be chosen, which rules out C.",
            {"hero": "c"},
        ),
        (
            "effect_enemy",
            cg.ChooseEnemy(position="top_2"),
            "not_a_target",
            "The effect cannot reach Archer (top 2), since Trick says: "
            "stun an enemy in the column.",
            {"position": "top_2", **DETAILS["effect_enemy"]},
        ),
        (
            "refresh",
            cg.RefreshAbility(ability="rope"),
            "not_spent",
            "Boy's Rope is not spent.",
            {"ability": "rope"},
        ),
    ],
)
def test_a_refusal_names_its_cause(kind, action, code, message, details):
    refusal = gowrules.why_not(ASKING[kind]().state, action)
    assert (refusal.code, refusal.message, dict(refusal.details)) == (code, message, details)


def test_a_payment_that_is_needed_later_says_so():
    """CG-R-12"""
    game = table(hand="melee wild 1").do(cg.Interact(position="top_1"))
    refusal = gowrules.why_not(game.state, cg.Discard(card="wild"))
    assert refusal.message == "Wild is needed for a later part of the cost."


def test_things_that_read_alike_are_numbered():
    melee = Mode(kind=CardType.MELEE, number=1)
    twins = (card("axe", melee, melee), attrs.evolve(card("axe2", melee), name="Axe"))
    spot = Spot(name="Pray", effects=TOKEN)
    game = position(hero(1, "axe axe2"), cards=twins, bottom_1=enemy(spots=(spot, spot)))
    assert labels(game)[:5] == [
        'Use "Pray" #1 at Foe (bottom 1), for nothing: gain 1 token.',
        'Use "Pray" #2 at Foe (bottom 1), for nothing: gain 1 token.',
        "Play Axe #1 (melee 1 #1).",
        "Play Axe #1 (melee 1 #2).",
        "Play Axe #2 (melee 1).",
    ]


def test_plans_read_as_one_sentence():
    heal = special("heal", fx.Heal(who=fx.Who.CHOSEN), windows=OWN_STEP)
    team = hero(1, "melee 3 heal", damage=1), hero(2, damage=1)
    game = position(*team, cards=(heal,), top_1=WELL, bottom_1=enemy())
    assert {plan.label for plan in gowrules.plans(game.state)} >= {
        'Use "Drink" at Well (top 1), paying with Melee and 3',
        "Play Melee and 3, then attack Foe (bottom 1)",
        "Play Heal on B",
    }


def test_a_short_label_leaves_out_a_long_text():
    wordy = card("wordy", Mode(kind=CardType.SPECIAL, effects=TOKEN * 5))
    game = position(hero(1, discard="wordy"), cards=(wordy,)).end("z z")
    assert "Banish Wordy" in [plan.short for plan in gowrules.plans(game.state)]
    goal = fx.AnyOf(conditions=(fx.RoundReached(round=9),) * 5)
    others = (quest("q2", win=goal),)
    game = position(hero(1), win=fx.RoundReached(round=1), start="round", others=others)
    assert next(gowrules.plans(game.state)).short == "Face Q2"


def test_healing_and_pairs_are_spoken_of_properly():
    heal = special("heal", fx.Heal(amount=3), windows=OWN_STEP)
    game = position(hero((1, 2), "heal heal", damage=4), cards=(heal,)).play("heal heal")
    assert [line for line in game.lines if "health" in line] == [
        "Because of Heal, A heal 3 damage, and have 7 of 8 health.",
        "Because of Heal, A heal 1 damage, and are back to full health.",
    ]


def test_a_deal_fits_a_plural_name():
    start = cg.new_game(seed=1)
    dealt = cg.QuestDealt(quest="storm_sisters", rule="CG-SETUP-6")
    assert gowrules.describe(dealt, start) == "A boss card is laid out: The Storm Sisters."


def test_every_entry_shows_its_text_and_explains_its_keywords():
    state = cg.new_game(seed=1, players=1)
    for entry in (*state.content.heroes, *state.content.quests, *state.content.bosses):
        assert entry.text in gowrules.describe(entry.id, state)
    assert "A stunned enemy skips its next activation." in gowrules.describe("bow", state)
    assert "A rage icon gives 1 rage" in gowrules.describe("furious_chop", state)
    assert "wastes the draw" in gowrules.describe("stun", state)
    face = enemy(armor=(5,), health_per_hero=2, text="It glares.")
    assert gowrules.describe("top_1", position(hero(1), hero(2), top_1=face).state) == (
        "Foe (top 1): 10 health and armor 5. It glares. "
        "Intact armor stops all damage, and one attack as strong as it breaks it."
    )


def test_a_standee_of_a_pair_is_described_with_its_hero():
    state = cg.new_game(seed=1, players=["brok_and_sindri", "kratos"])
    assert any("brok" in plan.involves for plan in gowrules.plans(state))
    hero_text = gowrules.describe("brok_and_sindri", state)
    assert gowrules.describe("brok", state) == f"Brok, a standee of {hero_text}"
