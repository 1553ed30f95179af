"""The board game's table and the card game's, as characters."""

import re

import pytest
from rich.cells import cell_len
from rich.text import Text

import gowrules
from gowrules.bots import GreedyBot
from gowrules.cli.terminal import text
from gowrules.games import board_game, card_game
from gowrules.games.board_game.content.map import Map, Tile
from gowrules.games.board_game.kit.terminal.map import ASCII, BOXES, draw_map
from tests.cli.helpers import played_until, save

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


def card_game_screen(run, monkeypatch, width, players):
    """The first turn, as a view and as the lines above the question."""
    monkeypatch.setenv("COLUMNS", str(width))
    start = card_game.new_game(seed=1, players=players)
    state = played_until(start, GreedyBot(1), lambda s: gowrules.decision(s).kind == "turn").state
    save(gowrules.History(state))
    out = run("play --load game.json").out
    return gowrules.view(state, None), out[: out.index(gowrules.decision(state).rule)].splitlines()


@pytest.mark.parametrize("width", [24, 40, 61, 120])
@pytest.mark.parametrize("players", [1, 4])
def test_the_card_game_fits_and_shows_all_in_play(run, monkeypatch, players, width):
    seen, lines = card_game_screen(run, monkeypatch, width, players)
    table = "\n".join(lines[2:-1])
    assert max(map(cell_len, table.splitlines())) <= width
    assert ("┌" in table) == (width > 60) and "\x1b" not in table and "…" not in table
    names = [
        *(card.position for card in seen.scene),
        *(f"{card.damage}/{card.health}" for card in seen.scene if card.health),
        *(spot.name for card in seen.scene for spot in card.face.spots),
        *(seen.content.card[card].name for hero in seen.heroes for card in hero.hand),
        *(f"{hero.rage}/{hero.most_rage}" for hero in seen.heroes),
        *(dashboard.ability.name for dashboard in seen.content.dashboards),
        *(power.name for ability in seen.content.abilities for power in ability.options),
    ]
    assert [word for name in names for word in name.split() if word not in table] == []


def test_each_scene_card_and_standee_is_in_its_column(run, monkeypatch):
    seen, lines = card_game_screen(run, monkeypatch, 120, 2)
    rows = [line.split("│") for line in lines if line.startswith("│")]
    columns = [" ".join(cells) for cells in zip(*rows, strict=True)]
    assert all(card.position in columns[card.column] for card in seen.scene)
    armored = next(card for card in seen.scene if card.intact)
    assert f"armor {armored.face.armor[0]}" in columns[armored.column]
    for hero in seen.heroes:
        assert f"{hero.standees[0].slot} {hero.name}" in columns[hero.standees[0].column]


def test_an_attack_under_way_is_told_in_words_that_fit_a_pair(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    start = card_game.new_game(seed=1, players=["brok_and_sindri", "kratos"])

    def pair_is_hit(state):
        return (hit := gowrules.view(state, None).hit) is not None and hit.seat == 0

    save(gowrules.History(played_until(start, GreedyBot(1), pair_is_hit).state))
    assert re.search(
        r"Under way: an attack by .+ on Brok and Sindri\.", run("play --load game.json").out
    )
