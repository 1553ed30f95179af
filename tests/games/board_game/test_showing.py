"""Markers, a changed map, and cards and dice that lie about, in all that shows the table."""

import io

import pytest
from rich.console import Console

import gowrules
from gowrules.games import board_game as bg
from gowrules.games.board_game.kit.terminal.table import whole_table
from tests.games.board_game.helpers import a, b, hero, playing, troll
from tests.games.board_game.test_picture import drawn, of_class, words

PACK = """
maps.line.hindrances = [["z1", "z2"]]
scenarios.duel.tokens = [{ id = "chest", name = "Chest", kind = "chest", zone = "z1" }]
cards.relic = { name = "Relic", scenario = "trial", copies = 2 }
skills.left = { when = "roll", effects = [{ type = "reroll" }] }
cards.X.special = [
  { type = "remove_hindrance", between = ["z1", "z2"] },
  { type = "add_hindrance", between = ["z3", "z4"] },
  { type = "place_token", token = "chest", zone = "z4" },
  { type = "peek", amount = 3, places = ["top", "bottom"] },
  { type = "damage", which = "all", among = "b", amount = 2 },
]
[markers]
thorn = { name = "Thorn" }
[markers.chill]
name = "Chill"
rules = [{ when = "always", effects = [{ type = "modify", stat = "damage", amount = -1 }] }]
"""
MARKERS = {"kratos": ["thorn"], "a1": ["chill"] * 2, "boss": ["chill"], "z2": ["thorn"] * 3}
LOOSE = [
    "In Z2: 3x Thorn",
    "Set aside: 2x Relic",
    "On the Behavior deck: Howl, then Raid",
    "Under the Behavior deck: Doom",
    "Rolled: Mend",
]


def peeking():
    figures = hero(hand="X", skills=["left"]), hero(), a("z3"), a("z3"), b("z4")
    play = playing(PACK, *figures, boss=troll(), menace=14, tokens=["chest"], markers=MARKERS)
    play.do("Special X, Draw raid, Draw howl, Draw doom")
    return play


@pytest.fixture(scope="module")
def seen():
    play = peeking()
    for card, place in (("raid", "top"), ("doom", "bottom"), ("howl", "top")):
        play.do([bg.PutBack(card=card, place=bg.DeckPlace(place))])
    play.do("Roll mend")
    return gowrules.view(play.state, None)


def test_the_summary(seen):
    lines = str(seen).splitlines()
    assert lines[1:6] == [
        "Kratos in Z1: wounds 0/10, Rage 0/3, Thorn, holding nothing",
        "Atreus in Z1: wounds 0/8, Rage 0/2, holding nothing",
        "A1 (Raiders) in Z3: damage taken 0/3, 2x Chill, damage now 0",
        "A2 (Raiders) in Z3: damage taken 0/3",
        "Troll in Z4: damage taken 0/10, Chill, damage now 3, enraged",
    ]
    assert lines[-8:] == [
        "No hindrance now between Z1 and Z2",
        "A hindrance now between Z3 and Z4",
        "Chest: now in Z4",
        *LOOSE,
    ]


def test_cards_that_are_being_looked_at():
    summary = str(gowrules.view(peeking().state, None))
    assert summary.endswith("Off the Behavior deck: Doom, Howl and Raid")


def test_the_picture(seen):
    picture = drawn(seen)
    assert picture["token-chest"].get("data-zone") == "z4"
    assert words(picture["marker-thorn-z2"]) == ["3", "Thorn"]
    badges = {it: of_class(picture[f"figure-{it}"], "traits") for it in ("kratos", "a1", "a2")}
    assert {it: [*map(words, found)] for it, found in badges.items()} == {
        "kratos": [["1"]],
        "a1": [["2"]],
        "a2": [],
    }
    assert words(picture["notes"]) == [
        "Kratos: Thorn",
        "A1 (Raiders): 2x Chill, damage now 0",
        "Troll: Chill, damage now 3",
        *LOOSE,
    ]
    (hindrance,) = of_class(picture["root"], "hindrance")
    assert hindrance[0].get("d") == "M570 0v150"


def screen(seen, width):
    console = Console(file=io.StringIO(), width=width)
    console.print(whole_table(seen, width, True))
    return console.file.getvalue()


def test_the_terminal(seen):
    shown = screen(seen, 160)
    assert "|K A       |%         |a1 a2     #BOSS $    |" in shown
    assert "a1 z3 3/3 (2x Chill, damage now 0), a2 z3 3/3" in shown
    assert "z4 10/10 (Chill, damage now 3), enraged" in shown
    assert (shown.count("Raiders"), shown.count("Troll")) == (1, 1)
    assert all(line in shown for line in (*LOOSE, "Bears  Thorn", "% Markers"))
    assert "z3: a1 a2 to z2\n" in screen(seen, 24).replace("  ", "").replace(" \n", "\n")


@pytest.mark.parametrize(
    ("markers", "fault"),
    [
        ({"a2": ["chill"]}, "standing figure or Zone 'a2'"),
        ({"boss": ["chill"]}, "standing figure or Zone 'boss'"),
        ({"a1": ["chil"]}, "marker 'chil'"),
        ({"a1": "chill"}, "list of marker IDs"),
        ({"a1": ["chill"] * 100}, "BG-INV-22"),
        (["chill"], "takes a mapping"),
    ],
)
def test_a_position_refuses_markers_that_cannot_be(markers, fault):
    with pytest.raises(gowrules.SetupError, match=fault):
        playing(PACK, None, None, a("z1"), markers=markers)
