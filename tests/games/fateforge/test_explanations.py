"""Which card causes an event, and what prompts, refusals and labels say."""

import pytest

from gowrules import (
    decision,
    describe,
    from_json,
    load_pack,
    plans,
    reseed,
    to_json,
    trace,
    why_not,
)
from gowrules.games import fateforge as ff
from tests.games.checked import play
from tests.games.fateforge.helpers import CARDS, activate, arena, enemy, go, scene, shopped, until


def causes(state, action):
    return [(type(event), event.cause) for event in trace(state, action).events]


def lines(state, action):
    after = trace(state, action)
    return [describe(event, after.state) for event in after.events]


def said(state, action, player=None):
    refusal = why_not(state, action, player=player)
    return refusal.code, refusal.message, refusal.details


def casting():
    state = arena(figures="grunt:b", enchantress="a", skills=["salt_hex"])
    return until(state, "turn"), ff.Cast(skill="salt_hex", on="grunt-1", energy=1)


def test_a_card_causes_its_attack_and_the_rules_put_the_hero_down():
    """FF-R-15, FF-R-4. A save in the middle of the action loses nothing."""
    state = activate(arena("a-b", "rider:a", drover="b"), "rider-1")
    state, hit = from_json(to_json(state), ff.State), ff.Hit(target="drover", wounds=8)
    assert causes(state, hit) == [
        (ff.Attacked, "rider"),
        (ff.HeroChanged, "rider"),
        (ff.HeroDown, ""),
        (ff.RodeOff, "rider"),
        (ff.ActivationEnded, ""),
    ]
    assert lines(state, hit)[:2] == [
        "Rider 1 attacks Drover in melee.",
        "Drover loses 8 health (Rider).",
    ]


def test_a_card_causes_its_net_and_an_entered_pin_has_no_cause():
    """FF-NET-1, FF-PIN-1."""
    state = until(arena(figures="trapper:b", drover="a"), "enemy_turns")
    assert (ff.Pinned, "trapper") in causes(state, ff.Activate(figure="trapper-1", action="go"))
    assert causes(state, ff.Pin(target="drover")) == [(ff.Pinned, "")]


@pytest.mark.parametrize("seed", [None, 1])
def test_only_a_random_move_on_a_card_has_a_cause(seed):
    """FF-RND-1."""
    state = reseed(until(arena(figures="drunk:b", drover="a"), "enemy_turns"), seed)

    def cause_of_move(action):
        first = trace(state, action)
        last = trace(first.state, ff.Direction(to="c")) if seed is None else first
        return [event.cause for event in last.events if isinstance(event, ff.Moved)]

    assert cause_of_move(ff.Activate(figure="drunk-1", action="go")) == ["drunk"]
    assert cause_of_move(ff.MoveAtRandom(figure="drunk-1")) == [""]


def test_a_henchman_s_card_causes_its_attack_and_its_ability():
    """FF-HEN-2, FF-HEN-6."""
    state = until(arena(figures="squire:b grunt:b", drover="a"), "henchmen")
    cheer = ff.UseAbility(figure="squire-1", ability="cheer")
    assert causes(state, cheer) == [(ff.AbilityUsed, "squire")]
    state = play(state, ff.Activate(figure="squire-1", action="go"), ff.Skip())
    hit = ff.Hit(target="grunt-1", wounds=1)
    assert causes(state, hit) == [(ff.Attacked, "squire"), (ff.Damaged, "squire")]


def test_a_skill_causes_its_cost_and_its_damage():
    """FF-SPELL-1, FF-SPELL-7."""
    state, cast = casting()
    assert (ff.HeroChanged, "salt_hex") in causes(state, cast)
    hit = ff.Hit(target="grunt-1", wounds=1)
    assert lines(play(state, cast), hit) == ["Grunt 1 takes 1 wound (Salt Hex)."]


def test_a_scene_causes_its_set_up_and_a_rider_s_card_its_mount():
    """FF-SET-1, FF-MNT-1."""
    events = trace(shopped("drover"), ff.EnterScene(scene=scene(figures="rider:b"))).events
    placed = {it.figure: it.cause for it in events if isinstance(it, ff.FigurePlaced)}
    assert placed == {"drover": "test", "rider-1": "test", "horse-1": "rider"}


def test_an_entered_scene_is_still_named_as_the_cause_of_its_bonus():
    """FF-EXT-1."""
    state = arena(figures="grunt:b", drover="a", bonus_colours=("red",), bonus_gold=2)
    state, won = play(state, ff.Damage(target="grunt-1", wounds=3)), ff.EndScene(won=True)
    assert lines(state, won)[:2] == [
        "The bonus of 2 gold is earned (Test).",
        "The party bag gains 2 gold (Test).",
    ]
    assert describe("test", play(state, won)) == "Test: a scene that was won."


def test_a_prompt_has_its_figure_and_its_steps():
    asked = decision(activate(arena(figures="hound:c", drover="a"), "hound-1"))
    assert asked.prompt == "Where does Hound 1 step? It has 1 step left."
    assert asked.details == {"figure": "hound-1", "steps": 1}


def test_a_refusal_calls_heroes_and_zones_by_name():
    state = until(arena(drover="a", porter="a"), "turn")
    assert said(state, ff.EndTurn(), "porter") == (
        "not_your_decision",
        "This decision is for Drover, not Porter.",
        {"players": ("drover",), "player": "porter"},
    )
    assert said(state, ff.Move(to="c")) == (
        "not_adjacent",
        "C is not next to A.",
        {"zone": "c", "origin": "a"},
    )


def test_a_refusal_says_what_is_unfinished():
    """It is her turn, so that is not why she cannot cast."""
    state, cast = casting()
    assert said(play(state, cast), cast) == (
        "wrong_moment",
        "First enter the damage of Salt Hex.",
        {"reason": "spell_damage", "skill": "salt_hex"},
    )


def test_a_fallen_figure_is_not_taken_for_a_misspelling():
    state = arena(figures="grunt:b grunt:b", drover="a")
    damage = ff.Damage(target="grunt-1", wounds=3)
    assert said(play(state, damage), damage)[:2] == (
        "unknown_figure",
        "Grunt 1 is not in the scene.",
    )


def test_figures_and_zones_that_would_read_alike_are_told_apart():
    cards = (*CARDS, enemy("GRUNT", go()))
    state = until(arena("a-b a-B", "grunt:a GRUNT:a", drover="a", cards=cards), "turn")
    labels = [describe(action, state) for action in decision(state).actions]
    assert len(set(labels)) == len(labels)
    assert {"Move to 'b'.", "Attack Grunt 1 (GRUNT-1) in melee for 1 wound."} <= set(labels)


def test_a_plan_reads_as_one_action():
    state = until(arena(figures="hound:c", drover="a"), "enemy_turns")
    assert {plan.label for plan in plans(state, involving=["hound-1"])} == {
        "Have Hound 1 use go, moving to B",
        "Have Hound 1 use go, without a step",
    }


def test_a_card_shows_the_text_of_its_abilities_and_explains_its_net():
    state = ff.new_game(seed=1)
    assert "used in Enemy Turns: The next attack on it deals 1 less." in describe("guard", state)
    assert "its net pins a hero in an adjacent zone" in describe("snarer", state)


def test_namesakes_are_told_apart_by_their_ids(tmp_path):
    (path := tmp_path / "pack.toml").write_text(
        'game = "fateforge"\nextends = "builtin"\ncorruption.brine_cough.name = "Heavy Sleep"\n'
        'cards.lancer.name = "Drover"'
    )
    state = ff.new_game(seed=1, pack=load_pack(path))
    draws = (ff.CorruptionDraw(card=it) for it in ("brine_cough", "heavy_sleep"))
    assert [describe(it, state) for it in draws] == [
        "Heavy Sleep (brine_cough) comes up.",
        "Heavy Sleep (heavy_sleep) comes up.",
    ]
    assert describe(ff.Net(hero="drover"), state) == "Net Drover."
