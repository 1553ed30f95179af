"""Entries from CSV files, as spreadsheets save them."""

from fractions import Fraction

import pytest

from gowrules.formats import folders
from tests.formats.zoo import Beast, Bite, Coat, GainFood, Hunt, faults, load, write

PACK = 'name = "Z"\nsheets.beasts = "beasts.csv"\n'
PLAIN = 'id,title,health\nwolf,"Úlfr, the grey",3\nhare,,1\n'
BOTH = (Beast(id="wolf", title="Úlfr, the grey", health=3), Beast(id="hare", health=1))


@pytest.fixture
def sheet(tmp_path):
    def folder_with(text, pack=PACK):
        (tmp_path / "beasts.csv").write_bytes(text.encode() if type(text) is str else text)
        return write(tmp_path, pack=pack)

    return folder_with


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r").rstrip(),
        "id;title;health\nwolf;Úlfr, the grey;3,00\nhare;;1\n",
        "sep=;\nid;title;health\nwolf;Úlfr, the grey;3\nhare;;1\n",
        "id\ttitle\thealth\nwolf\tÚlfr, the grey\t3\nhare\t\t1\n".encode("utf-16"),
        "My beasts, by id, from the box;;\n;;\n ID ;Title;HEALTH\nwolf;Úlfr, the grey;3\nhare;;1\n",
        '\nHealth, Title, Id,,\n\n3, "Úlfr, the grey", wolf,,\n,,,,\n1.0, , hare\n\n',
        'id,title,health,# Page\n# Big ones\nwolf,"Úlfr, the grey",3,7\n#fox,,2\nhare,,1,8\n',
        PLAIN.replace("hare", "id,title,health\nhare"),
        PLAIN.replace("hare", "ID,Title,Health,,\nhare"),
        f"Box,ID,4711\n{PLAIN}",
    ],
)
def test_the_ways_in_which_a_sheet_is_saved(sheet, text):
    assert load(sheet(text)).beasts == BOTH


@pytest.mark.parametrize(
    ("column", "cell", "value"),
    [
        ("title", "12", "12"),
        ("title", "#1 [big] {bad}", "#1 [big] {bad}"),
        ("title", 'Two\n"lines"', 'Two\n"lines"'),
        ("title", "{ remove = true }", ""),
        ("coat", "Dark Red", Coat.DARK_RED),
        ("wild", "TRUE", True),
        ("wild", "1", True),
        ("wild", "No", False),
        ("luck", "1/6", Fraction(1, 6)),
        ("at", "\u22122, \uff13", (-2, 3)),
        ("at", "[4, 5]", (4, 5)),
        ("bite", "{ damage = 2 }", Bite(damage=2)),
        ("At Dawn", "{ type = \u201cgain_food\u201d }", GainFood()),
        ("habits", '[{ type = "gain_food" }]', (GainFood(),)),
        ("habits", "{type='hunt', prey='x'},\n{type='gain_food'}", (Hunt(prey="x"), GainFood())),
    ],
)
def test_a_cell_is_read_by_the_type_of_its_column(sheet, column, cell, value):
    quoted = cell.replace('"', '""')
    [beast] = load(sheet(f'{column},id,health\n"{quoted}",x,1')).beasts
    assert getattr(beast, column.lower().replace(" ", "_")) == value


@pytest.mark.parametrize(
    ("rows", "start", "cell"),
    [
        ("x;many", "5: beasts.x: health: Expected a whole number, not 'many'", "5, column B"),
        ("x;1.000", "5: beasts.x: health: Expected a whole number", "5, column B"),
        ("x;2,5", "5: beasts.x: health: Expected a whole number", "5, column B"),
        ("x;100", "5: beasts.x: health: Must be from 1 to 99", "5, column B"),
        ("x", "5: beasts.x: health: This field is missing", "5, column B"),
        ("x;1;perhaps", "5: beasts.x: wild: Expected yes or no", "5, column C"),
        ("x;1;;hunt", "5: beasts.x: habits: Expected TOML in braces", "5, column D"),
        ("x;1;;{type = hunt}", "5: beasts.x: habits: This is not valid TOML", "5, column D"),
        ('x;1;;"[]\nfee = 1"', "5: beasts.x: habits: This is not valid TOML", "5, column D"),
        ("x;1;;{type='hunt', prey='y'}", "5: beasts.x: habits[0].prey: There is no", "5, column D"),
        ("x y;1", "5: beasts.x y: 'x y' cannot be an ID", "5, column A"),
        ("\nwolf;2", "6: beasts.wolf: It is already defined in beasts.csv", "6, column A"),
        (";1", "5: This row has no ID", "5, column A"),
        ("x;1" + ";" * 26 + "7", "5: '7' stands under no heading", "5, column AB"),
    ],
)
def test_a_fault_names_its_row_and_column(sheet, rows, start, cell):
    """The Wolf's cell has a line break, so rows and lines differ."""
    [fault] = faults(sheet(f'Beasts\n\nid;health;wild;habits;title\nwolf;1;;;"A\nB"\n{rows}\n'))
    assert fault.startswith(f"beasts.csv:{start}")
    assert fault.endswith(f"(row {cell})")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("id,health,titel\nx,1,A\ny,1,B", ":1: Unknown column 'titel'. Did you mean 'title'?"),
        ("id,health,Health\nx,1,2", ":1: There is already a column 'Health'. (row 1, column C)"),
        ("id,title\nx,A", ":2: beasts.x: health: This field is missing. (row 2)"),
        ("title,health\nA,1", ":1: No row of headings has a column 'id'."),
        ("", ":1: No row of headings"),
        ('id,health,title\nx,1,"A\ny,1,B', ":2: Row 2 is not valid CSV"),
        (PLAIN.encode("cp1252"), ":2: Line 2 is not valid UTF-8 text."),
        ("id" + "," * 16_384, ":1: It has more than the limit of 16,384 columns."),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_fault_of_the_whole_sheet_is_told_once(sheet, text, fault):
    [found] = faults(sheet(text))
    assert found.startswith(f"beasts.csv{fault}")


def test_a_games_own_check_names_the_cell(sheet):
    folder = sheet("id,health,wild,home\nx,1,yes,den", PACK + "parks.north.pens.den = {}")
    assert faults(folder) == ["beasts.csv:2: beasts.x: home: It is wild. (row 2, column D)"]


def test_a_sheet_that_no_file_names_is_left_alone(sheet):
    assert load(sheet(PLAIN, 'name = "Z"\nbeasts = []')).beasts == ()


def test_sheets_follow_the_entries_of_the_file_that_names_them(sheet, tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "b.tsv").write_text("id\thealth\nowl\t1")
    named = "name = 'Z'\nsheets.beasts = ['more\\b.tsv', 'beasts.csv']\nbeasts.fox.health = 1"
    pack = load(sheet(PLAIN, named) / "pack.toml")
    assert [beast.id for beast in pack.beasts] == ["fox", "owl", "wolf", "hare"]


def test_a_row_changes_or_removes_an_inherited_entry(sheet, tmp_path):
    write(tmp_path, base="beasts.wolf = { health = 3, title = 'W' }\nbeasts.hare.health = 1")
    folder = sheet("id,health,title,remove\nwolf,5,,no\nhare,,,yes", f'{PACK}extends = "base.toml"')
    assert load(folder).beasts == (Beast(id="wolf", health=5, title="W"),)


def test_a_bad_cell_under_remove_is_told_once(sheet, tmp_path):
    write(tmp_path, base="beasts.wolf.health = 3")
    [fault] = faults(sheet("id,remove\nwolf,x", f'{PACK}extends = "base.toml"'))
    assert fault.endswith("remove: Expected yes or no, not 'x'. (row 2, column B)")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('sheets = "beasts.csv"', "Expected a table"),
        ('sheets.beast = "beasts.csv"', "beast: Unknown kind of entry 'beast'. Did you mean"),
        ("sheets.beasts = 1", "beasts: Expected text in quotes"),
        ('sheets.beasts = "absent.csv"', "beasts: There is no file 'absent.csv'."),
        ('sheets.beasts = "pack.toml"', "beasts: 'pack.toml' is no .csv file."),
        ('sheets.beasts = ["beasts.csv", "./beasts.csv"]', "beasts: './beasts.csv' is named twice"),
    ],
)
def test_a_sheet_that_cannot_be_opened(sheet, line, fault):
    [found] = faults(sheet(PLAIN, f'name = "Z"\n{line}'))
    assert found.startswith(f"pack.toml:2: sheets: {fault}")


def test_sheets_count_towards_the_size_of_a_pack(sheet, monkeypatch):
    monkeypatch.setattr(folders, "MOST_PACK_BYTES", len(PACK) + 10)
    [fault] = faults(sheet(PLAIN))
    assert "larger than the limit" in fault
