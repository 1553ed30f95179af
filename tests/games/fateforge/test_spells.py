"""The Enchantress's spell."""

import pytest
from attrs import evolve

from gowrules import decision, describe, trace
from gowrules.games import fateforge as ff
from tests.games.checked import play, refused
from tests.games.fateforge.helpers import arena, figure, hero, shopped, targets, told, until

HEX = ff.Cast(skill="salt_hex", on="grunt-1")
MIRAGE = ff.Cast(skill="mirage", on="c")


def her_turn():
    skills = ["salt_hex", "mirage", "forked_spark", "whistle"]
    state = arena(figures="grunt:b grunt:b rider:c", enchantress="a", drover="a", skills=skills)
    return until(state, "turn")


def kept(cast=HEX):
    return until(play(until(play(her_turn(), cast), "upkeep"), ff.KeepSpell()), "turn")


def test_casting_places_both_tokens():
    """FF-SPELL-1."""
    state = play(her_turn(), evolve(MIRAGE, energy=3))
    assert (state.spell.skill, state.spell_token) == (
        "mirage",
        ff.SpellToken(on="c", follows=False),
    )
    assert hero(state, "enchantress").energy == 1
    assert play(state, HEX).spell_token == ff.SpellToken(on="grunt-1", follows=True)


@pytest.mark.parametrize(
    ("cast", "code"),
    [
        (evolve(HEX, on="b"), "wrong_place"),
        (evolve(MIRAGE, on="grunt-1"), "wrong_place"),
        (evolve(MIRAGE, targets=("grunt-1",)), "too_many_targets"),
        (evolve(MIRAGE, energy=5), "not_enough_energy"),
        (evolve(MIRAGE, skill="dry_storm"), "not_your_skill"),
    ],
)
def test_a_cast_must_fit_its_skill(cast, code):
    """FF-SPELL-1."""
    assert refused(her_turn(), cast) == (code, "FF-SPELL-1")


def test_a_skill_without_the_icon_is_no_spell():
    """FF-SPELL-1."""
    state = play(her_turn(), ff.EndTurn())
    assert refused(state, ff.Cast(skill="whistle", on="a")) == ("not_a_spell", "FF-SPELL-1")


def test_a_second_spell_replaces_the_first():
    """FF-SPELL-2, FF-SPELL-3."""
    after = trace(play(her_turn(), HEX, ff.Skip()), MIRAGE)
    assert [type(event) for event in after.events] == [ff.SpellEnded, ff.SpellCast]
    assert (after.state.spell.skill, after.state.spell.targets) == ("mirage", ())


def test_a_spell_outlasts_clean_up_and_expires_in_preparation():
    """FF-SPELL-4, FF-R-9."""
    state = until(play(her_turn(), MIRAGE), "end_of_round")
    assert state.spell is not None
    state = play(state, ff.NextRound())
    assert decision(state).players == ("enchantress",)
    state = play(state, ff.DropSpell())
    assert (state.spell, state.spell_token, hero(state, "enchantress").energy) == (None, None, 4)


def test_with_no_energy_the_spell_expires_unasked():
    """FF-SPELL-5, FF-R-1."""
    state = until(play(her_turn(), evolve(MIRAGE, energy=4)), "preparation")
    assert state.spell is None


def test_keep_repeat_and_cast_another():
    """FF-EX-8, FF-SPELL-5, FF-SPELL-6, FF-SPELL-7, FF-SPELL-8."""
    state = kept(evolve(HEX, energy=2))
    assert (hero(state, "enchantress").energy, state.spell_token.on) == (1, "grunt-1")
    state = play(state, ff.RepeatSpell())
    assert refused(state, ff.Hit(target="grunt-2")) == ("not_the_spells_target", "FF-SPELL-7")
    state = play(state, ff.Hit(target="grunt-1", wounds=1), MIRAGE)
    assert (figure(state, "grunt-1").cubes, hero(state, "enchantress").energy) == (1, 1)
    assert (state.spell.skill, state.spell_token.on) == ("mirage", "c")


def test_the_repeat_comes_once_after_each_upkeep():
    """FF-R-9."""
    no = ("cannot_repeat", "FF-R-9")
    assert refused(play(her_turn(), MIRAGE), ff.RepeatSpell()) == no
    assert refused(play(kept(MIRAGE), MIRAGE), ff.RepeatSpell()) == no
    assert refused(play(kept(), ff.EndTurn()), ff.RepeatSpell()) == ("no_spell", "FF-SPELL-6")
    state = play(kept(MIRAGE), ff.RepeatSpell())
    assert refused(state, ff.RepeatSpell()) == no
    state = until(play(until(state, "upkeep"), ff.KeepSpell()), "turn")
    assert hero(play(state, ff.RepeatSpell()), "enchantress").energy == 2


def test_a_removed_target_drops_out_unreplaced():
    """FF-R-9, FF-SPELL-7: aiming at the mount meant its rider."""
    state = kept(ff.Cast(skill="forked_spark", on="b", targets=("grunt-2", "horse-1")))
    assert state.spell.targets == ("grunt-2", "rider-1")
    state = play(state, ff.Damage(target="rider-1", wounds=2), ff.RepeatSpell())
    assert targets(state) == {"grunt-2"}


def test_the_token_follows_its_figure_and_stays_where_that_falls():
    """FF-R-9."""
    state = play(kept(), ff.Shift(figure="grunt-1", to="c"), ff.Damage(target="grunt-1", wounds=3))
    assert state.spell_token == ff.SpellToken(on="c", follows=False)


def test_the_spell_ends_with_the_scene_or_its_caster():
    """FF-R-9."""
    assert play(kept(), ff.EndScene(won=True)).spell is None
    assert play(kept(), ff.Damage(target="enchantress", wounds=6)).spell is None
    assert play(kept(), ff.Damage(target="drover", wounds=8)).spell is not None


def test_a_zone_is_not_mistaken_for_the_scene_with_its_id():
    state = play(shopped("enchantress", skills=["mirage"]), ff.PlayScene(scene="ford"))
    cast = evolve(MIRAGE, on="ford")
    after = trace(until(state, "turn"), cast)
    assert [describe(it, after.state) for it in (cast, *after.events)] == [
        "Cast Mirage on Ford.",
        "Mirage is cast on Ford.",
    ]
    assert "Spell: Mirage on Ford\n" in str(after.state)


def test_an_event_says_that_a_target_was_spared():
    """FF-SPELL-7: a view lists the targets whose damage is due, so skipping them is told too."""
    (event,) = told(play(her_turn(), HEX), ff.Skip(), ff.NothingHappened)
    assert (event.figure, event.because) == ("grunt-1", "spared")
