"""The map or the scene alone, fitted to a screen."""

from xml.etree import ElementTree

import pytest

import gowrules
from gowrules.games import board_game, gog
from gowrules.testing import BossSpec, HeroSpec, MonsterSpec, position
from tests.games.board_game.test_picture import (
    SVG,
    cells,
    check_pieces,
    drawn,
    numbers,
    with_pack,
    words,
)
from tests.test_gestures import positions

PHONE, DESKTOP = (390, 346), (820, 486)


def text_sizes(node, scale=1):
    scale *= (*numbers(node.get("transform", "0 0")), 1)[2]
    if node.tag == f"{SVG}text":
        yield scale * float(node.get("font-size"))
    for child in node:
        yield from text_sizes(child, scale)


def check_fits(state, fit):
    root = ElementTree.fromstring(gowrules.to_svg(state, fit=fit))
    assert float(root.get("width")) <= fit[0] and float(root.get("height")) <= fit[1]
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}"
    assert min(text_sizes(root), default=10) >= 10
    assert {it.get("data-thing") for it in root.iter()} - {None} <= {*gowrules.things(state)}


@pytest.mark.parametrize("fit", [(200, 200), PHONE, DESKTOP])
@pytest.mark.parametrize("setup", ["board_game", "wordy", "card_game", "carried"])
def test_no_text_is_small_and_each_thing_is_known(setup, fit):
    for state in positions(setup)[::4]:
        check_fits(state, fit)


@pytest.mark.parametrize("fit", [PHONE, DESKTOP])
@pytest.mark.parametrize("scenario", board_game.scenarios())
def test_every_zone_of_ours_has_its_whole_name_and_holds_a_crowd(scenario, fit):
    start = gowrules.new_game(seed=1, scenario=scenario)
    picture = drawn(start, fit=fit)
    for zone in start.content.map.zones:
        assert words(picture[f"zone-{zone}"])[0] == gowrules.describe(zone, start)
    assert all(words(picture[f"figure-{it.id}"])[0] == it.id.upper() for it in start.monsters)
    zone = start.heroes[0].zone
    crowd = [MonsterSpec("a", zone, stunned=True)] * 3 + [MonsterSpec("b", zone)] * 3
    boss = BossSpec("active", zone)
    state = position(scenario=scenario, kratos=HeroSpec(zone), monsters=crowd, boss=boss, menace=14)
    check_pieces(state, fit=fit)
    check_fits(state, fit)


def test_a_wide_map_is_turned_on_a_narrow_screen_and_not_mirrored():
    def corner(zone, fit):
        return cells(drawn(position(), fit=fit)[f"zone-{zone}"])[0][:2]

    # Home is top left, with Brook below it and Den at the far end. A quarter turn is clockwise.
    assert corner("home", DESKTOP) == (0, 0) and corner("brook", DESKTOP)[0] == 0
    assert corner("brook", PHONE) == (0, 0) and corner("home", PHONE)[1] == 0
    assert corner("den", PHONE)[1] > PHONE[1] * 0.8


def test_a_huge_map_still_fits(tmp_path):
    rows = "".join(f'{{ x = {20 + 9 * n}, rows = ["far{n}"] }},' for n in range(5))
    home = '{ rows = ["home yard birches garden brook ford trail ridge glade den hollow"] }'
    links = [["home", f"far{n}"] for n in range(5)]
    pack = f"[maps.wildwoods]\nhindrances = []\npassages = {links}\ntiles = [{home}, {rows}]"
    check_fits(with_pack(tmp_path, pack), (200, 200))


def test_a_scene_card_has_all_its_text_or_none():
    state = positions("card_game")[0]
    whole, fitted = drawn(state), drawn(state, fit=(1000, 900))
    small = drawn(state, fit=(200, 200))
    for card in gowrules.view(state, None).scene:
        assert " ".join(words(fitted[card.position])) == " ".join(
            filter(None, words(whole[card.position]))
        )
        assert len(words(small[card.position])) <= 3


@pytest.mark.parametrize(
    ("state", "fit", "cause"),
    [
        (position(), (199, 400), "from 200 to 10,000"),
        (position(), (400,), "a width and a height"),
        (gog.new_game(seed=1), PHONE, "always whole"),
    ],
)
def test_a_size_that_cannot_be_drawn_is_refused(state, fit, cause):
    with pytest.raises(gowrules.SetupError, match=cause):
        gowrules.to_svg(state, fit=fit)
