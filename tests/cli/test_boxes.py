"""Typing in a box: `new-pack --full`, `list`, and what `check` tells of a pack that extends."""

import json
from pathlib import Path

import pytest

from gowrules import PackError, games, load_pack
from gowrules.formats.schema import schema_for
from gowrules.verify.setups import pack_for
from tests.cli.helpers import is_refused

every_game = pytest.mark.parametrize("name", games.NAMES)


def over_ours(lines, game="board_game"):
    Path("mine.toml").write_text(f'game = "{game}"\nextends = "builtin"\n{lines}')
    return "mine.toml"


@every_game
@pytest.mark.parametrize("form", ["toml", "csv"])
def test_the_whole_pack_loads_back_equal_and_is_labelled_as_ours(run, name, form):
    assert run(f"new-pack mine --game {name} --full --format {form}").status == 0
    assert load_pack("mine") == pack_for(name, None)
    for file in Path("mine").glob("*.toml"):
        assert "stand-in content of gowrules" in file.read_text()
        assert "\nextends" not in file.read_text()
    rows = [row for file in Path("mine").glob("*.csv") for row in file.read_text().splitlines()[1:]]
    assert bool(rows) == (form == "csv")
    assert all(row.endswith(",gowrules stand-in") for row in rows)


def test_an_edited_cell_changes_the_pack(run):
    _, check, _ = run("new-pack mine --full --format CSV").out.replace("gowrules ", "").splitlines()
    assert {"cards.csv", "attacks.csv", "maps.toml"} <= {it.name for it in Path("mine").iterdir()}
    sheet = Path("mine/monsters.csv")
    sheet.write_text(sheet.read_text().replace("for the boy.,3,", "for the boy.,88,"))
    assert [it.id for it in load_pack("mine").monsters if it.health == 88] == ["wolves"]
    assert run(check).out.startswith("No faults")
    assert is_refused(run("new-pack other --format csv"), 2, "only with --full")


@every_game
@pytest.mark.parametrize("flag", ["", "--full"])
def test_each_file_tells_an_editor_where_the_schema_is(run, name, flag):
    run(f"new-pack mine --game {name} {flag}")
    [first] = {file.read_text().splitlines()[0] for file in Path("mine").glob("*.toml")}
    schema = json.loads(Path("mine", first.removeprefix("#:schema ")).read_text())
    assert schema == schema_for(games.game_named(name), "pack")


@every_game
def test_list_shows_every_id(run, name):
    out, pack = run(f"list --game {name}").out, pack_for(name, None)
    entries = [it for part in vars(pack).values() if type(part) is tuple for it in part]
    ids = [entry.id for entry in entries if hasattr(entry, "id")]
    assert len(ids) > 10
    assert [it for it in ids if f"\n  {it} " not in out] == []


def test_list_says_where_each_entry_is(run):
    over_ours('[abilities.oars]\nname = "Oars"\nbonus = "march"', "gog")
    lines = run("list mine.toml --kind Abilities").out.splitlines()
    assert lines[2] == "abilities (4)"
    assert lines[3].startswith("  forced_march  Forced March  x2  built-in pack.toml:")
    assert lines[6:] == ["  oars          Oars              mine.toml:3"]
    assert "    tokens: marked_birch, " in run("list --kind scenarios").out
    assert is_refused(run("list --kind card"), 2, "Did you mean 'cards'?")


def test_check_lists_what_a_pack_changes(run):
    over_ours(
        'replaces = ["abilities"]\ntiles_per_side = 2\n'
        'tiles.ruins.name = "Keep"\ntiles.shrine.copies = 0\ntreasures.coin_hoard.remove = true\n'
        'abilities.high_walls = { name = "Moat", bonus = "city" }',
        "gog",
    )
    ran = run("check mine.toml")
    assert (ran.status, ran.out.replace("note: mine.toml:", "").splitlines()[:-1]) == (
        0,
        [
            "3: abilities: Replaces the 3 entries of the built-in pack.",
            "4: tiles_per_side: Changes it in the built-in pack.",
            "5: tiles.ruins: Changes name in the built-in pack, and inherits rows and copies.",
            "6: tiles.shrine: Removes it from the built-in pack.",
            "7: treasures.coin_hoard: Removes it from the built-in pack.",
        ],
    )


def test_check_tells_of_what_does_nothing(run):
    over_ours("cards = []")
    Path("monsters.csv").write_text("id,health\nwolves,9")
    ran = run("check .")
    empty, sheet, _ = ran.out.splitlines()
    assert empty.startswith("ignored: mine.toml:3: cards: ")
    assert 'replaces = ["cards"]' in empty
    assert sheet.startswith("ignored: monsters.csv: ")
    assert '`monsters = "monsters.csv"` under [sheets]' in sheet
    assert (ran.status, load_pack(".")) == (0, pack_for("board_game", None))


@pytest.mark.parametrize(
    ("game", "kind", "entry"),
    [
        ("board_game", "cards", "red_1"),
        ("board_game", "behaviors", "raid"),
        ("card_game", "cards", None),
        ("fateforge", "corruption", "brine_cough"),
        ("gog", "treasures", "coin_hoard"),
    ],
)
def test_no_copies_leaves_an_entry_out(run, game, kind, entry):
    ours = getattr(pack_for(game, None), kind)
    entry = entry or next(card.id for card in ours if card.rune)
    mine = load_pack(over_ours(f"{kind}.{entry}.copies = 0", game))
    assert getattr(mine, kind) == tuple(it for it in ours if it.id != entry)
    assert len(getattr(mine, kind)) == len(ours) - 1


@pytest.mark.parametrize(
    ("game", "line", "cause"),
    [
        ("board_game", "cards.red_l.copies = 0", "none with this ID. Did you mean 'red_"),
        ("board_game", "cards.red_1.copies = false", "Expected a whole number"),
        ("card_game", "cards.stun.copies = 0", "The pack leaves it out, so change or remove"),
        ("board_game", 'replaces = ["monsters"]', "The pack leaves it out, so change or remove"),
        ("gog", 'replaces = ["tiles"]', "mine.toml:1: tiles: Must have from 1 to 200 items"),
    ],
)
def test_leaving_out_by_mistake(run, game, line, cause):
    with pytest.raises(PackError, match=cause):
        load_pack(over_ours(line, game))


@pytest.mark.parametrize(
    ("game", "entry", "fields", "ours"),
    [
        ("board_game", "cards.wolves", "name = 'X'", "monsters.wolves"),
        ("board_game", "cards.bait", "name = 'X'", "scenarios.the_cull.tokens.bait"),
        ("gog", "tiles.coin_hoard", "name = 'X'\nrows = ['...', '...', '...']", "treasures.coin_"),
        ("fateforge", "heroes.brine_cough", "name = 'X'\nhealth = 1\nenergy = 1", "corruption.bri"),
        ("godtear", "endings.oak", "story = 'X'", "champions.oak"),
        (
            "card_game",
            "heroes.brok",
            "name = 'X'\ndeck = []\n"
            "dashboard = { health = 5, rage = 3, ability = { name = 'A', effects = [] } }",
            "heroes.brok_",
        ),
    ],
)
def test_a_clash_with_one_of_our_ids_blames_the_new_entry(run, game, entry, fields, ours):
    with pytest.raises(PackError) as caught:
        load_pack(over_ours(f"[{entry}]\n{fields}", game))
    [fault] = caught.value.faults
    assert str(fault).startswith(f"mine.toml:3: {entry}: Its ID is already used by {ours}")
    assert fault.cause.endswith(", in the built-in pack.")


@pytest.mark.parametrize(
    "command",
    [
        "check mine",
        "list mine",
        "verify mine --games 1 --limit 2",
        "play --pack mine --bot random --seed 1 --limit 2",
        "simulate --pack mine --games 1 --limit 2 --bot random",
    ],
)
def test_a_flag_lets_a_pack_extend_its_neighbour(run, command):
    over_ours("", "gog")
    Path("mine").mkdir()
    Path("mine/pack.toml").write_text('extends = "../mine.toml"')
    refused = run(command)
    assert (refused.status, "--allow-outside" in refused.out + refused.err) == (1, True)
    assert run(f"{command} --allow-outside").status == 0


def test_markers_and_conditions_come_from_sheets_and_a_typo_names_its_cell(run):
    def type_in(count):
        condition = f"{{ type = 'not', condition = {{ type = 'has', count = '{count}' }} }}"
        lay = "{ type = 'hero_marker', marker = 'aim' }"
        row = f"calm;Calm;{{ type = 'if', condition = {condition}, then = [{lay}] }}"
        Path("box/cards.csv").write_text(f"id;name;special\n{row}\n")

    Path("box").mkdir()
    sheets = 'sheets = { cards = "cards.csv", markers = "markers.csv" }'
    Path("box/pack.toml").write_text(f'name = "Box"\nextends = "builtin"\n{sheets}\n')
    Path("box/markers.csv").write_text("ID;Name;Copies;Until\naim;Aim;2;attack\n")
    type_in("rage")
    assert ["aim", "Aim", "x2", "markers.csv:2"] in map(str.split, run("list box").out.splitlines())
    type_in("rgae")
    ran = run("check box")
    assert "condition.condition.count: Unknown keyword 'rgae'" in ran.out + ran.err
    assert "(row 2, column C)" in ran.out + ran.err
