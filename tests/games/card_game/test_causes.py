"""Events say what caused them, and what the die, armor or a defense took off."""

import pytest

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game import CardType, Face, Mode, Moment
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import Ability, Power
from gowrules.games.card_game.content.scenes import Aura, Box, Hook, Spot
from tests.games.card_game.helpers import (
    EMPTY,
    card,
    enemy,
    flip,
    hero,
    hits,
    position,
    quest,
    special,
)

OWN_STEP = (Moment.OWN_STEP,)
TOKEN = (fx.GainTokens(),)
BOW = Ability(
    id="bow",
    companion="Boy",
    options=(Power(name="Shot", effects=(fx.DamageEnemy(amount=3),), windows=OWN_STEP),),
)


def causes(game, kind):
    return [(event.cause, event.cause_name) for event in game.of(kind)]


def trick(*effects):
    return special("trick", *effects, windows=OWN_STEP)


@pytest.mark.parametrize(
    ("effect", "answers", "kind"),
    [
        (fx.DamageHero(), [], cg.HeroDamageChanged),
        (fx.Heal(who=fx.Who.ALL), [], cg.HeroDamageChanged),
        (fx.GainRage(who=fx.Who.CHOSEN), [cg.ChooseHero(player="b")], cg.RageChanged),
        (fx.GainTokens(), [], cg.TokensChanged),
        (fx.Modify(stat=fx.Stat.ROLL, amount=1), [], cg.ModifierChanged),
        (fx.GainCard(supply=fx.Supply.CRYSTAL), [], cg.CardMoved),
        (fx.DrawCards(), [cg.Draw(card="3")], cg.CardMoved),
        (fx.DiscardCards(), [cg.Discard(card="1")], cg.CardMoved),
        (fx.BanishCard(), [cg.Banish(card="4")], cg.CardMoved),
        (fx.MoveHero(), [cg.Move(standee="a", column=4)], cg.StandeeMoved),
        (fx.DamageEnemy(), [cg.ChooseEnemy(position="top_1")], cg.EnemyDamageChanged),
        (fx.HealEnemy(which=fx.Which.ALL), [], cg.EnemyDamageChanged),
        (fx.StunEnemy(), [cg.ChooseEnemy(position="top_1")], cg.EnemyStunChanged),
        (
            fx.EnemyAttacks(),
            [cg.ChooseEnemy(position="top_2"), cg.ChooseColumn(column=3)],
            cg.EnemyAttacked,
        ),
        (fx.When(condition=fx.Wounded(), then=TOKEN), [], cg.TokensChanged),
        (
            fx.Choose(branches=(fx.Branch(), fx.Branch(effects=TOKEN))),
            [cg.ChooseBranch(effects=TOKEN)],
            cg.TokensChanged,
        ),
        (
            fx.Manual(text="Stun one."),
            [cg.Apply(effect=fx.StunEnemy()), cg.ChooseEnemy(position="top_1"), cg.Pass()],
            cg.EnemyStunChanged,
        ),
    ],
)
def test_an_effect_names_its_card_across_saves(effect, answers, kind):
    """CG-CARD-7 CG-H-9"""
    game = position(
        hero(1, "trick 1 2", deck="3", discard="4 5", damage=2),
        hero(3),
        cards=(trick(effect),),
        tokens={"top_1": cg.Tokens(damage=1)},
        top_1=enemy(),
        top_2=enemy(6, hits(0, ranged=True), id="archer"),
    ).play("trick")
    for answer in answers:
        game.state = gowrules.from_json(gowrules.to_json(game.state), cg.State)
        game.do(answer)
    (caused,) = [(it, line) for it, line in zip(game.events, game.lines, strict=True) if it.cause]
    event, line = caused
    assert (type(event), event.cause, event.cause_name) == (kind, "trick", "Trick")
    assert line.startswith("Because of Trick, ")


def test_a_seed_gives_a_draw_the_same_cause():
    game = position(hero(1, "trick", deck="3"), cards=(trick(fx.DrawCards()),))
    game.state = gowrules.reseed(game.state, 1)
    assert "Because of Trick, A draws 3." in game.play("trick").lines


def test_a_drawn_poison_is_the_cause_of_its_damage():
    """CG-STATUS-6"""
    game = position(hero(1, top="poison"), start="round").draw("poison")
    assert causes(game, cg.HeroDamageChanged) == [("poison", "Poison")]
    assert "Because of Poison, A takes 1 damage, and has 7 of 8 health left." in game.lines


def test_cards_of_a_set_cause_their_own_texts_and_stun():
    """CG-H-6 CG-STATUS-1"""
    lucky = card("lucky", Mode(kind=CardType.NUMBER, number=2, effects=TOKEN))
    team = hero(1, "stunner lucky defense lucky")
    scene = {"bottom_1": enemy(), "top_1": enemy(6, hits(1), id="other")}
    game = position(team, cards=(lucky,), **scene).attack("stunner lucky", roll=0)
    assert causes(game, cg.EnemyStunChanged) == [("stunner", "Stunner")]
    assert causes(game, cg.EnemyDamageChanged) == causes(game, cg.RageChanged) == [("", "")]
    assert (
        causes(game.end("x").defend("defense lucky"), cg.TokensChanged) == [("lucky", "Lucky")] * 2
    )


def test_a_dashboard_and_a_companion_are_causes():
    """CG-RAGE-4 CG-SOLO-4 CG-SOLO-5 CG-H-3"""
    again = Power(name="Again", effects=(fx.Refresh(),), windows=OWN_STEP)
    passives = (Box(on=Hook.DEFEAT, effects=TOKEN),)
    game = position(
        hero(1, rage=4, ability=again, passives=passives), abilities=(BOW,), top_1=enemy(3)
    )
    game.do(cg.UseAbility(ability="bow"), cg.UseRage(player="a"))
    assert causes(game, cg.EnemyDamageChanged) == [("bow", "Shot")]
    assert causes(game, cg.TokensChanged) == [("a", "A")]
    assert causes(game, cg.AbilityRefreshed) == [("a", "Again")]
    assert "Because of A's special rule, A gains 1 token, and now has 1." in game.lines


def test_a_spot_and_a_reward_name_the_face_that_showed():
    """CG-HERO-7 CG-FLIP-9"""
    crank = Face(name="Crank", spots=(Spot(name="Turn", effects=(fx.FlipCards(back=("top_1",)),)),))
    gift = Face(name="Gift", boxes=(Box(on=Hook.REWARD, effects=TOKEN),))
    game = position(hero(1), top_1=(crank, gift), win=fx.Showing(back=("top_1",)))
    game.do(cg.Interact(position="top_1"))
    assert game.view.scene == ()
    assert game.lines[:3] == [
        'A uses "Turn" at top 1.',
        "Because of Crank, top 1 turns to show Gift.",
        "Because of Gift, A gains 1 token, and now has 1.",
    ]
    assert causes(game, cg.CardTurned) == [("top_1", "Crank")]
    assert gowrules.describe("top_1", game.state) == "Top 1 is empty until a scene is laid out."


def test_boxes_and_triggers_name_their_cards():
    """CG-SCENE-3 CG-SCENE-6 CG-FLIP-8"""
    tally = (fx.AddCounters(counter="tolls"),)
    game = position(
        hero(1),
        boxes=(Box(rune="x", effects=tally),),
        top_1=Face(name="Bell", counter="tolls", boxes=(Box(rune="x", effects=tally),)),
        top_2=(Face(name="Door", flips=flip("rune", "top_2", rune="x")), Face(name="Hall")),
        top_3=Face(name="Echo", boxes=(Box(on=Hook.FLIP, effects=tally),)),
    ).end("x")
    assert causes(game, cg.CountersChanged) == [("q1", "Q1"), ("top_1", "Bell"), ("top_3", "Echo")]
    assert "Because of the rune on Door, top 2 turns to show Hall." in game.lines


def test_a_hindrance_is_named_only_once_it_is_in_force():
    """CG-QUEST-6 CG-R-28"""
    game = position(
        hero(1), win=fx.RoundReached(round=1), start="round", others=(quest("q3", hindrance=TOKEN),)
    )
    assert "Curse" not in gowrules.describe("q3", game.state)
    game.do(cg.ChooseQuest(quest="q2"), cg.Move(standee="a", column=1))
    assert causes(game, cg.TokensChanged) == [("q3", "Curse of q3")]
    for source in (game.state, game.view):
        assert "Its hindrance is Curse of q3: gain 1 token." in gowrules.describe("q3", source)
        assert "Curse" not in gowrules.describe("q2", source)


def test_a_hit_keeps_the_name_of_an_attacker_that_has_turned():
    """CG-R-14 CG-STATUS-3"""
    slay = special("slay", fx.DamageEnemy(amount=9), windows=(Moment.BEFORE_DEFENSE,))
    foe = enemy(1, hits(2, 1, 2, stun=True), flips=flip("defeat", "top_1"))
    game = position(hero(1, "slay"), hero(2, "defense2"), cards=(slay,), top_1=(foe, EMPTY))
    game.end("x").play("slay")
    assert gowrules.decision(game.state).prompt.startswith("An attack from Foe hits B with")
    game.do(cg.TakeHit())
    stuns = [(it.cause, it.cause_name) for it in game.of(cg.CardMoved) if it.card == "stun"]
    assert stuns == [("top_1", "Foe")] * 2


def test_damage_says_what_the_die_and_modifiers_did():
    """CG-ATTACK-4 CG-H-2 CG-SCENE-7"""
    game = position(
        hero(1, "trick melee 5 melee2"),
        cards=(trick(fx.Modify(stat=fx.Stat.STRENGTH, amount=4)),),
        bottom_1=enemy(20, auras=(Aura(stat=fx.Stat.ROLL, amount=1),)),
        top_1=Face(name="Tally", tracks="foe"),
    )
    game.play("trick").attack("melee 5", roll=2).attack("melee2", roll=1)
    (dealt,), (failed,) = game.of(cg.EnemyDamageChanged), game.of(cg.AttackFailed)
    assert dealt.blow == cg.Blow(strength=9, strength_bonus=4, roll=3, roll_bonus=1)
    assert failed.blow == cg.Blow(strength=2, strength_bonus=0, roll=2, roll_bonus=1)
    declared = [line.partition(" with ")[2] for line in game.lines if " attacks " in line]
    assert declared == ["strength 9 (5 + 4).", "strength 2."]
    assert [line for line in game.lines if line.startswith("The attack")] == [
        "The attack deals 6 damage to Foe (counted on Tally): "
        "strength 9 (5 + 4) less a roll of 3 (2 + 1).",
        "The attack on Foe does no harm: strength 2 less a roll of 2 (1 + 1).",
    ]


def test_armor_says_what_it_stopped():
    """CG-ATTACK-8 CG-ATTACK-9 CG-R-9"""
    scene = {"bottom_1": enemy(armor=(5,)), "top_1": enemy()}
    game = position(hero(1, "melee 4 melee 7 ranged 9"), abilities=(BOW,), **scene)
    game.do(cg.UseAbility(ability="bow"), cg.ChooseEnemy(position="top_1"))
    game.attack("ranged 9", "top_1").attack("melee 4", armor=0).attack("melee 7", armor=0)
    assert [line for line in game.lines if "armor" in line] == [
        "Because of Shot, 3 damage is aimed at Foe, but intact armor stops it.",
        "The attack on Foe does no harm: intact armor stops it.",
        "The attack on Foe does no harm: strength 4 against armor 5.",
        "The attack breaks an armor of Foe: strength 7 against armor 5.",
    ]


@pytest.mark.parametrize(("edition", "armor", "told"), [(2, (5,), 1), (2, (), 0), (1, (5,), 0)])
def test_stopped_damage_is_told_from_the_second_edition(edition, armor, told):
    game = position(hero(1), abilities=(BOW,), top_1=enemy(armor=armor), edition=edition)
    assert len(game.do(cg.UseAbility(ability="bow")).of(cg.DamageStopped)) == told


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        ("", "A faces a hit of strength 4 with no defense."),
        ("defense 1", "A's defense takes 1 off a hit of strength 4."),
        ("defense 4", "A's defense of 4 stops a hit of strength 4."),
    ],
)
def test_a_defense_says_what_it_took_off(cards, line):
    """CG-DEFEND-2"""
    game = position(hero(1, "defense 1 4"), top_1=enemy(6, hits(4)))
    assert line in game.end("x").defend(cards).lines


def test_explanations_do_not_count_in_comparisons():
    game = position(hero(1, "trick"), cards=(trick(*TOKEN),)).play("trick")
    assert cg.TokensChanged(player="a", amount=1, tokens=1, rule="CG-CARD-7") in game.events
