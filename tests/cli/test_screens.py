"""The board game's table, as characters."""

import pytest
from rich.cells import cell_len
from rich.text import Text

from gowrules.cli.terminal import text
from gowrules.games import board_game
from gowrules.games.board_game.content.map import Map, Tile
from gowrules.games.board_game.kit.terminal.map import ASCII, BOXES, draw_map

MAP = Map(
    id="small",
    tiles=(Tile(rows=("hall hall yard", "# pit .")),),
    hindrances=(("yard", "hall"), ("hall", "pit")),
)


def marks(*words):
    return [Text(word) for word in words]


def test_a_map_shows_zones_hindrances_and_figures():
    drawn = draw_map(MAP, {"hall": marks("K", "a1"), "pit": marks("a2", "a3", "b1")}, 6, BOXES)
    assert drawn.plain.splitlines() == [
        "┌───────────┬─────┐",
        "│hall       ║yard │",
        "│K a1       ║     │",
        "├─────┬═════┼─────┘",
        "│░░░░░│pit  │      ",
        "│░░░░░│a2 + │      ",
        "└─────┴─────┘      ",
    ]


def test_an_ascii_map():
    assert draw_map(MAP, {}, 6, ASCII).plain.splitlines()[2:5] == [
        "|           #     |",
        "+-----+=====+-----+",
        "|:::::|pit  |      ",
    ]


def test_wide_characters_keep_the_borders_straight():
    board = Map(id="wide", tiles=(Tile(rows=("森の奥深く café",)),))
    assert {cell_len(line) for line in draw_map(board, {}, 6, BOXES).plain.splitlines()} == {13}


def test_control_codes_are_spelt_out():
    assert text("a\x1b[2J\u202eb\x9b\r[red]é").plain == r"a\x1b[2J\u202eb\x9b\r[red]é"


@pytest.mark.parametrize("width", [40, 80, 120])
@pytest.mark.parametrize("scenario", board_game.scenarios())
def test_the_table_fits_and_names_every_figure(run, monkeypatch, scenario, width):
    monkeypatch.setenv("COLUMNS", str(width))
    out = run(f"play --seed 1 --scenario {scenario}").out
    state = board_game.new_game(seed=1, scenario=scenario)
    table = out[out.index(state.content.scenario.name) : out.index("Hand ")]
    assert max(map(cell_len, table.splitlines())) <= width
    assert "┌" in table or width < 80
    assert all(table.count(monster.id) >= 2 for monster in state.monsters)
