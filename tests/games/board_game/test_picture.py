"""The board game's picture, read back as XML."""

import json
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

import gowrules
from gowrules.bots import RandomBot
from gowrules.games.board_game import Marks, scenarios
from gowrules.testing import BossSpec, HeroSpec, MonsterSpec, position

SVG = "{http://www.w3.org/2000/svg}"


def drawn(state, **more):
    """The picture's elements, by ID."""
    root = ElementTree.fromstring(gowrules.to_svg(state, **more))
    named = [node for node in root.iter() if "id" in node.attrib]
    by_id = {node.get("id"): node for node in named}
    assert len(by_id) == len(named), "IDs are unique"
    return by_id | {"root": root}


def words(node):
    return [text.text for text in node.iter(f"{SVG}text")]


def of_class(node, name):
    return [found for found in node.iter() if name in found.get("class", "").split()]


def numbers(text):
    return [float(number) for number in re.findall(r"-?[0-9.]+", text)]


def strokes(node):
    """The ends of the straight lines of a node's first path."""
    lines = re.findall(r"M(\d+) (\d+)([hv])(\d+)", node.find(f"{SVG}path").get("d"))
    for x, y, way, length in ((int(x), int(y), way, int(n)) for x, y, way, n in lines):
        yield (x, y), ((x + length, y) if way == "h" else (x, y + length))


def cells(zone):
    """The left, top, right and bottom of each of a Zone's cells."""
    found = re.findall(r"M(\d+) (\d+)h(\d+)v(\d+)", zone.find(f"{SVG}path").get("d"))
    return [(x, y, x + wide, y + high) for x, y, wide, high in (map(int, each) for each in found)]


def covers(zone, x, y):
    return any(x1 <= x <= x2 and y1 <= y <= y2 for x1, y1, x2, y2 in cells(zone))


def bounds(piece):
    """The left, top, right and bottom of a piece's place."""
    x, y, scale = (*numbers(piece.get("transform")), 1)[:3]
    left, top, wide, high = (float(piece[-1].get(key)) for key in ("x", "y", "width", "height"))
    return x + left * scale, y + top * scale, x + (left + wide) * scale, y + (top + high) * scale


def check_pieces(state, **more):
    """Every piece is drawn within its Zone and clear of the others, and no other is drawn."""
    picture = drawn(state, **more)
    figures = (*state.heroes, *state.monsters, state.boss)
    zones = {f"figure-{figure.id}": figure.zone for figure in figures if figure.zone}
    zones |= {f"token-{token}": state.content.token[token].zone for token in state.tokens}
    assert {key for key in picture if key.startswith(("figure-", "token-"))} == set(zones)
    for key, zone in zones.items():
        left, top, right, bottom = bounds(picture[key])
        assert picture[key].get("data-zone") == zone
        assert picture[key].get("data-thing") == key.partition("-")[2]
        assert all(
            covers(picture[f"zone-{zone}"], x, y) for x in (left, right) for y in (top, bottom)
        )
    for a, b in combinations((bounds(picture[key]) for key in zones), 2):
        overlap = min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))
        assert overlap < 0.5


def with_pack(tmp_path, text):
    path = tmp_path / "pack.toml"
    path.write_text(f'extends = "builtin"\n{text}', encoding="utf-8")
    return gowrules.new_game(seed=1, pack=gowrules.load_pack(path))


@pytest.mark.parametrize("scenario", scenarios())
def test_a_scenario_shows_its_zones_spawn_points_and_hindrances(scenario):
    state = gowrules.new_game(seed=1, scenario=scenario)
    picture, board, printed = drawn(state), state.content.map, state.content.scenario
    assert {key[5:] for key in picture if key.startswith("zone-")} == set(board.zones)
    for zone in board.zones:
        assert len(cells(picture[f"zone-{zone}"])) == len(board.cells(zone))
    for kind in ("yellow", "blue", "boss"):
        assert picture[f"spawn-{kind}"] in picture[f"zone-{getattr(printed, f'{kind}_spawn')}"]
    for line, zones in zip(of_class(picture["root"], "hindrance"), board.hindrances, strict=True):
        ends = [end for stroke in strokes(line) for end in stroke]
        assert ends
        assert all(covers(picture[f"zone-{zone}"], *end) for zone in zones for end in ends)
    check_pieces(state)


@pytest.mark.parametrize("solo", [False, True])
def test_every_position_of_a_game_is_drawn_from_before_set_up(solo):
    state, bot = gowrules.new_game(manual_chance=True, solo=solo), RandomBot(1)
    assert words(drawn(state)["status"]) == ["Set-up"]
    assert "not drawn yet" in words(drawn(state)["boss"])
    while state.outcome is None:
        check_pieces(state)
        state = gowrules.step(state, bot(state))
    assert "lost" in drawn(state)["status"].text


@pytest.mark.parametrize("zone", ["garden", "home", "ridge"])
def test_a_crowd_fits_in_its_zone(zone):
    crowd = [MonsterSpec("a", zone)] * 5 + [MonsterSpec("b", zone)] * 4
    hero, boss = HeroSpec(zone), BossSpec("active", zone)
    check_pieces(position(kratos=hero, atreus=hero, monsters=crowd, boss=boss, menace=14))


def test_figures_show_wounds_marks_and_stun():
    raider = MonsterSpec("a", "yard", marks=Marks(kratos=1, atreus=1), stunned=True)
    state = position(
        kratos=HeroSpec(wounds=3, rage=2),
        atreus=HeroSpec(stunned=True),
        monsters=[raider, MonsterSpec("a", "yard")],
    )
    picture, health = drawn(state), state.content.monster[state.kinds[0]].health
    kratos, atreus = state.heroes
    assert words(picture["figure-kratos"]) == ["K", f"3/{kratos.health}"]
    assert words(picture["figure-atreus"]) == ["A", f"0/{atreus.health}", "stunned"]
    assert words(picture["figure-a1"]) == ["A1", f"2/{health}", "stunned"]
    assert words(picture["figure-a2"]) == ["A2", f"0/{health}"]
    assert "Kratos 1, Atreus 1" in picture["figure-a1"].find(f"{SVG}title").text
    assert any(line.startswith("Rage 2/") for line in words(picture["hero-kratos"]))


def test_a_downed_boss_shows_what_its_slots_need_and_hold():
    health = position().content.boss["fire_troll"].health
    boss = BossSpec("downed", kind="fire_troll", marks=Marks(kratos=health), slots=["red_1"])
    state = position(boss=boss, menace=14)
    picture = drawn(state)
    assert "downed" in words(picture["figure-boss"])
    assert words(picture["slot-0"]) == ["red", state.content.card["red_1"].name]
    assert words(picture["slot-1"]) == ["any", "empty"]


def test_the_tracks_show_their_markers_and_milestones():
    state = position(menace=7, synergy=2)
    picture, menace = drawn(state), state.content.menace
    assert of_class(picture["root"], "current") == [picture["synergy-2"], picture["menace-7"]]
    assert words(picture["menace-14"]) == ["14", "Boss"]
    assert words(picture["synergy-18"]) == ["18", "split"]
    assert words(picture[f"menace-{menace.final}"])[1] == "defeat"
    assert words(picture[f"menace-{menace.third_activation}"])[1] == "3rd"
    for milestone in menace.milestones:
        assert words(picture[f"menace-{milestone.space}"])[1] == milestone.group.upper()
    marked = {space for space in range(21) if words(picture[f"synergy-{space}"])[1:]}
    assert marked == {18, *(milestone.space for milestone in state.content.synergy.milestones)}


def test_a_tracks_keyword_lists_its_milestones(tmp_path):
    printed = 'third_activation = 9\nfinal = 16\nmilestones = [{ space = 4, group = "b" }]'
    assert gowrules.describe("menace", with_pack(tmp_path, f"[menace]\n{printed}")).endswith(
        ". At 4: B activates; 9: A third activation; 14: The Boss arrives, and is enraged; "
        "16: The game is lost"
    )


def test_highlights_mark_only_what_is_named():
    wanted = {"zone-yard", "figure-kratos", "token-yard_chest", "slot-0"}
    picture = drawn(position(), highlight=[*wanted, "no-such-element"])
    assert {node.get("id") for node in of_class(picture["root"], "highlight")} == wanted
    assert gowrules.to_svg(position(), highlight="zone-yard") == gowrules.to_svg(
        position(), highlight=["zone-yard"]
    )


def test_a_passage_joins_its_zones_and_a_long_track_wraps(tmp_path):
    pack = '[maps.wildwoods]\npassages = [["home", "den"]]\n[menace]\nfinal = 99\n'
    picture = drawn(with_pack(tmp_path, pack))
    [passage] = of_class(picture["root"], "passage")
    x1, y1, _, _, x2, y2 = numbers(passage[0].get("d"))
    assert covers(picture["zone-home"], x1, y1)
    assert covers(picture["zone-den"], x2, y2)
    places = [numbers(picture[f"menace-{space}"].get("transform")) for space in range(100)]
    assert all(x < float(picture["root"].get("width")) for x, _ in places)
    assert all(b[0] - a[0] > 35 or b[1] > a[1] for a, b in pairwise(places))


def test_a_packs_text_stays_text(tmp_path):
    name = '</text><script>alert("&")</script>'
    content = gowrules.new_game(seed=1).content
    pack = "".join(
        f"[{kind}.{entry.id}]\nname = {json.dumps(name)}\n"
        for kind in ("scenarios", "heroes", "monsters", "bosses", "quests")
        for entry in getattr(content, kind)
    )
    root = drawn(with_pack(tmp_path, pack))["root"]
    assert root.find(f"{SVG}title").text == name
    shapes = {"svg", "title", "g", "rect", "path", "circle", "text"}
    assert {node.tag.removeprefix(SVG) for node in root.iter()} == shapes
