"""Henchmen."""

import pytest
from attrs import evolve

from gowrules import decision, legal_actions, why_not
from gowrules.games import fateforge as ff
from tests.games.checked import play, refused
from tests.games.fateforge.helpers import activate, arena, asked, figure, targets, told, until

GO = ff.Activate(figure="squire-1", action="go")


def their_turn(figures="squire:a", **more):
    return until(arena(figures=figures, drover="a", porter="a", **more), "henchmen")


def test_henchmen_come_only_with_the_set_up():
    """FF-HEN-1, FF-HEN-2."""
    state = arena(figures="squire:b", drover="a")
    squire = figure(state, "squire-1")
    assert (squire.role, squire.zone, squire.toughness) == (ff.Role.HENCHMAN, "b", 1)
    assert refused(state, ff.Arrive(card="squire", zone="a")) == ("not_in_set_up", "FF-HEN-1")
    assert figure(play(state, ff.Damage(target="squire-1", wounds=4)), "squire-1") is None


def test_the_players_share_out_control():
    """FF-HEN-3."""
    assert decision(play(their_turn(), GO)).players == ("drover", "porter")
    state = play(their_turn(), ff.AssignHenchman(henchman="squire-1", player="porter"), GO)
    assert decision(state).players == ("porter",)
    assert why_not(state, ff.Move(to="b"), player="drover").code == "not_your_decision"


def test_henchmen_act_after_the_last_hero_and_before_the_enemies():
    """FF-HEN-4, FF-R-2."""
    state, kinds = until(arena(figures="squire:a", drover="a", porter="a"), "turn"), []
    assert refused(state, GO) == ("wrong_moment", "FF-HEN-4")
    for _ in range(4):
        state = play(state, ff.EndTurn())
        kinds.append(asked(state))
    assert kinds == ["turn", "henchmen", "enemy_turns", "end_of_round"]


def test_a_henchman_has_one_action_a_round():
    """FF-HEN-5."""
    state = play(their_turn(), GO, ff.Skip())
    assert refused(state, evolve(GO, action="stray")) == ("already_acted", "FF-HEN-5")
    assert why_not(until(play(state, ff.EndTurn()), "henchmen"), GO) is None


def test_abilities_come_on_top_each_at_its_time():
    """FF-HEN-6."""

    def usable(state):
        return {it.ability for it in legal_actions(state) if isinstance(it, ff.UseAbility)}

    assert usable(their_turn()) == {"cheer"}
    assert usable(play(their_turn(), GO, ff.Skip())) == {"cheer", "parry"}
    state = until(their_turn(), "enemy_turns")
    assert usable(state) == {"duck"}
    assert refused(state, ff.UseAbility(figure="squire-1", ability="cheer"))[1] == "FF-HEN-6"


def test_fast_does_not_limit_a_henchman():
    """FF-R-10, FF-HEN-2."""
    state = play(their_turn("squire:a hound:a grunt:b"), GO, ff.Skip())
    assert refused(state, ff.Hit(target="grunt-1")) == ("out_of_range", "FF-R-4")
    state = play(state, *[ff.Hit(target="hound-1", wounds=1)] * 2)
    assert (figure(state, "hound-1").cubes, asked(state)) == (2, "henchmen")


@pytest.mark.parametrize(
    ("zone", "chosen", "other", "rule"),
    [
        ("d", {"squire-2"}, "squire-1", "FF-HEN-9"),
        ("c", {"drover", "squire-1"}, "squire-2", "FF-HEN-8"),
    ],
)
def test_enemies_take_the_most_hurt_henchman_that_no_hero_shields(zone, chosen, other, rule):
    """FF-EX-7, FF-HEN-7, FF-HEN-8, FF-HEN-9, FF-R-15."""
    state = arena("a-b-c-d", "archer:b squire:a squire:c", drover=zone)
    cubes = ff.Damage(target="squire-1", wounds=1), ff.Damage(target="squire-2", wounds=2)
    state = activate(play(state, *cubes), "archer-1")
    assert targets(state) == chosen
    assert refused(state, ff.Hit(target=other)) == ("wrong_target", rule)


def test_a_hero_who_is_down_shields_nobody():
    """FF-HEN-8, FF-R-4."""
    state = play(
        arena(figures="archer:b squire:a", drover="a"), ff.Damage(target="drover", wounds=8)
    )
    assert targets(activate(state, "archer-1")) == {"squire-1"}


def test_clean_up_restores_toughness_and_not_health():
    """FF-HEN-10."""
    names = ("squire-1", "grunt-1")
    hits = [ff.Damage(target=name, toughness=1, wounds=1) for name in names]
    state = until(play(their_turn("squire:a grunt:c"), *hits), "enemy_turns")
    assert [figure(state, name).toughness for name in names] == [0, 1]
    state = play(state, ff.EndTurn())
    assert [(figure(state, it).toughness, figure(state, it).cubes) for it in names] == [
        (1, 1),
        (2, 1),
    ]


def test_difficult_terrain_hinders_heroes_and_not_henchmen():
    """FF-HEN-11."""
    state, wade = (
        until(arena(figures="squire:a", drover="a", difficult="b"), "turn"),
        ff.Move(to="b"),
    )
    assert told(state, wade, ff.Moved)[0].hindered
    state = play(until(state, "henchmen"), GO)
    assert not told(state, wade, ff.Moved)[0].hindered
    assert figure(play(state, wade, ff.Move(to="c")), "squire-1").zone == "c"


def test_henchmen_use_no_tokens_and_pick_nothing_up():
    """FF-HEN-12, FF-HEN-13."""
    state = their_turn(tokens={"a": ("chest",)})
    chest = ff.UseToken(figure="squire-1", token="chest")
    assert refused(state, chest) == ("cannot_use_tokens", "FF-HEN-12")
    assert play(state, evolve(chest, figure="drover")).zones[0].tokens == ()
    for loot in (ff.Loot(gems=1, by="squire-1"), ff.Loot(food=1, by="squire-1")):
        assert refused(state, loot) == ("cannot_pick_up", "FF-HEN-13")
    assert play(state, ff.Loot(gems=1, by="drover")).bag.gems == 1


def test_a_henchman_is_pushed_but_never_pinned():
    """FF-HEN-14, FF-HEN-15, FF-INV-3."""
    push = ff.Shift(figure="squire-1", to="b", by=ff.Force.PUSH)
    squire = figure(play(their_turn(), ff.Pin(target="squire-1"), push), "squire-1")
    assert (squire.pinned, squire.zone) == (False, "b")


def test_henchmen_exit_for_nothing():
    """FF-HEN-16."""
    state = play(their_turn(exits={"a": "A"}), GO, ff.Skip(), ff.Exit(figure="squire-1"))
    assert figure(state, "squire-1") is None
    state = until(arena(figures="squire:c", drover="a", porter="a", exits={"a": "A"}), "turn")
    state = play(state, ff.Exit(figure="drover"))
    assert figure(state, "squire-1") is not None
    assert play(state, ff.Exit(figure="porter")).figures == ()
