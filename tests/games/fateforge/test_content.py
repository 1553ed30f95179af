"""Packs and scene files."""

import pytest
from attrs import evolve

from gowrules import PackError, decision, from_json, legal_actions, load_pack, to_json, why_not
from gowrules.formats.entered import entered_action, entered_value
from gowrules.games import fateforge as ff
from gowrules.games.fateforge.rules import GAME
from tests.games.checked import play
from tests.games.fateforge.helpers import enemy, figure, go, scene, shopped

PACK = """
game = "fateforge"
name = "Small"
heroes.ana = { name = "Ana", health = 5, energy = 1 }
"""
SCENE = 'name = "S", start = "a", zones.a = {}'


def pack(tmp_path, more=""):
    (tmp_path / "pack.toml").write_text(PACK + more)
    return load_pack(tmp_path / "pack.toml")


def test_a_pack_of_one_hero_can_be_played_to_its_end(tmp_path):
    """FF-FATE-2: with no scene in the pack, the list still offers a way on."""
    state = play(ff.new_game(seed=1, pack=pack(tmp_path)), ff.FinishShopping())
    state = play(state, legal_actions(state)[0], ff.EndScene(won=True), ff.WinCampaign())
    assert state.outcome.winners == ("ana",)


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ('corruption.ana = { name = "A" }', "corruption.ana: heroes.ana has the same ID"),
        ('heroes.bo-1 = { name = "B", health = 1, energy = 1 }', "kept for enemies"),
        ('skills.s = { name = "S", owner = "ana", level = 1, cost = 1, targets = 1 }', "a spell"),
        ('cards.c = { name = "C", colour = "red", health = 1, role = "mount" }', "is white"),
        ('cards.c = { name = "C", colour = "red", health = 1, mount = "c" }', "no mount card"),
        (f'scenes.s = {{ {SCENE}, after = ["s"] }}', "never be played"),
        (f'scenes.s = {{ {SCENE}, after = ["t"] }}', "no scene 't'"),
        (f"scenes.s = {{ {SCENE}, bonus_gold = 1 }}", "scenes.s: bonus_gold: A bonus needs"),
    ],
)
def test_a_packs_faults_are_named(tmp_path, more, fault):
    """FF-MNT-1, FF-EXT-1, FF-FATE-2."""
    with pytest.raises(PackError, match=fault):
        pack(tmp_path, more)


def test_a_scene_file_is_entered_through_its_form(tmp_path):
    """FF-R-3, FF-SET-1."""
    (tmp_path / "den.toml").write_text(
        'id = "den"\nname = "Den"\nstart = "out"\nfigures = [{ card = "bear", zone = "in" }]\n'
        'zones = { out = { links = ["in"] }, in = {} }\n'
        'cards.bear = { name = "Bear", colour = "brown", health = 6 }\n'
    )
    state = shopped("drover")
    form = next(form for form in decision(state).forms if form.action == "enter_scene")
    value = entered_value(form.fields[0], str(tmp_path / "den.toml"))
    state = play(state, entered_action(GAME, form.action, {"scene": value}))
    assert (figure(state, "bear-1").zone, figure(state, "drover").zone) == ("in", "out")
    assert from_json(to_json(state), ff.State) == state


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (scene(start="z"), "start: There is no zone 'z'"),
        (
            scene(figures="grnt:a"),
            "figures[0].card: There is no card 'grnt'. Did you mean 'grunt'?",
        ),
        (scene("a-a"), "not next to itself"),
        (scene("a-off_map"), "cannot name a zone"),
        (scene(exits={"a": "a"}), "capital letter"),
        (scene(zones=(ff.Zone(id="a"), ff.Zone(id="a"))), "twice"),
        (scene(zones=(ff.Zone(id="a", x=1),)), "both x and y"),
        (scene(bonus_colours=("pink",), bonus_gold=1), "no enemy colour 'pink'"),
        (scene(cards=(enemy("lancer"),)), "already uses this ID"),
        (scene(cards=(enemy("walker", go(onward=1)),)), "Only a rider"),
        (scene(cards=(enemy("pal", role=ff.Role.HENCHMAN, net=True),)), "Only enemies"),
        (evolve(scene(), text="\x1b[2J"), "control character"),
    ],
)
def test_a_bad_scene_is_refused_with_its_place_and_cause(bad, cause):
    """FF-R-3."""
    refusal = why_not(shopped("drover"), ff.EnterScene(scene=bad))
    assert refusal.code == "bad_scene"
    assert cause in refusal.message
