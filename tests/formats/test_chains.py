"""A pack that extends another by its path."""

import pytest

import gowrules
from gowrules.formats.packs import pack_from_toml
from tests.formats.zoo import Beast, Bite, Zoo, faults, load, write

BASE = 'name = "Base"\n[beasts.wolf]\nhealth = 3\ntitle = "Wolf"\n'
FRENCH = '\nbeasts.wolf.title = "Loup"\n'
LOUP = (Beast(id="wolf", health=3, title="Loup"),)


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    """The current folder. Beside it is `theirs`."""
    for name in ("mine", "theirs"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "mine")
    return tmp_path / "mine"


@pytest.mark.parametrize("top", ["french.toml", "."])
@pytest.mark.parametrize("base", ["base", "base/pack.toml", "base\\pack.toml", "./base/"])
def test_a_file_or_folder_extends_a_file_or_folder(mine, top, base):
    (mine / "base").mkdir()
    write(mine / "base", pack=BASE)
    write(mine, french=f"extends = '{base}'{FRENCH}")
    assert (load(top).name, load(top).beasts) == ("Base", LOUP)


def test_a_folder_may_hold_a_whole_chain(mine):
    write(mine, a=BASE, b='extends = "a.toml"\nbeasts.wolf.title = "Wulf"\nfee = 4')
    pack = load(write(mine, c=f'extends = "b.toml"{FRENCH}'))
    assert (pack.beasts, pack.fee) == (LOUP, 4)


def test_the_game_comes_from_the_extended_pack(mine):
    write(mine, a='game = "gog"\nextends = "builtin"\ntiles.shrine.copies = 7')
    write(mine, b='extends = "a.toml"\ntiles.shrine.name = "Autel"')
    [tile] = [tile for tile in gowrules.load_pack("b.toml").tiles if tile.id == "shrine"]
    assert (tile.name, tile.copies, tile.rows) == ("Autel", 7, ("G..", ".S.", "..."))
    write(mine, c='game = "godtear"\nextends = "a.toml"')
    with pytest.raises(gowrules.PackError, match=r"a\.toml:1: game: The pack is for godtear, not"):
        gowrules.load_pack("c.toml")


def test_a_field_that_one_pack_removed_can_be_given_again(mine):
    write(mine, a=BASE + "bite.remove = true", b='extends = "a.toml"\nbeasts.wolf.bite.damage = 2')
    assert load("b.toml").beasts[0].bite == Bite(damage=2)


@pytest.mark.parametrize(
    ("base", "top", "fault"),
    [
        ("coat = 1", FRENCH, "base.toml:5: beasts.wolf: coat: Expected a word"),
        ("", "beasts.wolf.coat = 1", "top.toml:2: beasts.wolf: coat: Expected a word"),
        ("at = [1, 'x']", FRENCH, "base.toml:5: beasts.wolf: at[1]: Expected a whole"),
        ("at = [1, 2]", "beasts.wolf.at = [1, 'x']", "top.toml:2: beasts.wolf: at[1]: Expected"),
        ("[beasts.fox]\nremove = true", "", "base.toml:6: beasts.fox: remove: There is no 'fox'"),
        ("=", "", "base.toml:5: This is not valid TOML"),
        (
            "",
            "beasts.wulf.title = 'W'",
            "top.toml:2: beasts.wulf: health: This field is missing. The entry is new: the "
            "extended pack has none with this ID. Did you mean 'wolf'?",
        ),
    ],
)
@pytest.mark.parametrize("path", ["top.toml", "."])
def test_a_fault_names_the_pack_that_wrote_it(mine, path, base, top, fault):
    write(mine, base=BASE + base, top=f'extends = "base.toml"\n{top}')
    [found] = faults(path)
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("files", "path", "cause"),
    [
        ({"a": "a.toml"}, "a.toml", "in a circle"),
        ({"a": "b.toml", "b": "a.toml"}, "a.toml", "in a circle"),
        ({"a": "b.toml", "b": "a.toml"}, ".", "in a circle"),
        ({"a": "."}, "a.toml", "in a circle"),
        ({"a": "builtin", "b": "base.toml"}, ".", "extends only one other"),
        ({"a": "absent.toml"}, "a.toml", "There is no such file or folder"),
        ({"a": "notes.txt"}, "a.toml", "neither a .toml file nor a folder"),
        ({"a": ""}, "a.toml", "Expected a path"),
        ({"a": "/base.toml"}, "a.toml", "Expected a path"),
        ({"a": "C:\\base.toml"}, "a.toml", "Expected a path"),
    ],
)
def test_a_chain_that_leads_nowhere(mine, files, path, cause):
    (mine / "notes.txt").write_text("private")
    write(mine, base=BASE, **{name: f"extends = '{to}'" for name, to in files.items()})
    [fault] = faults(path)
    assert ".toml:1: extends: " in fault
    assert cause in fault


def test_a_chain_has_at_most_eight_packs(mine):
    write(mine, p1=BASE, **{f"p{n}": f'extends = "p{n - 1}.toml"' for n in range(2, 10)})
    assert load("p8.toml").name == "Base"
    assert faults("p9.toml") == [
        "p2.toml:1: extends: The chain is longer than the limit of 8 packs."
    ]


@pytest.mark.parametrize(
    ("line", "link", "to"),
    [
        ('extends = "../theirs"', None, None),
        ('extends = "inner/../../theirs/pack.toml"', None, None),
        ('extends = "link.toml"', "link.toml", "theirs/pack.toml"),
        ('extends = "link/pack.toml"', "link", "theirs"),
        ('extends = "inner"', "inner/link.toml", "theirs/pack.toml"),
        ('extends = "inner"', "inner/link", "theirs"),
        ('extends = "inner"\nsheets.cards = "../theirs/a.csv"', None, None),
        ('extends = "inner"\nsheets.cards = "link.csv"', "link.csv", "theirs/a.csv"),
    ],
)
def test_nothing_outside_the_folder_is_read_unless_that_is_allowed(mine, line, link, to):
    (mine / "inner").mkdir()
    write(mine / "inner", a='extends = "builtin"')
    write(mine.parent / "theirs", pack='extends = "builtin"\ncards.red_1.name = "Private"')
    (mine.parent / "theirs" / "a.csv").write_text("id,name\nred_1,Private")
    if link:
        (mine / link).symlink_to(mine.parent / to)
    write(mine, top=line)
    with pytest.raises(gowrules.PackError, match=r"leads outside .* allow_outside=True"):
        gowrules.load_pack("top.toml")
    assert gowrules.load_pack("top.toml", allow_outside=True).cards[0].name == "Private"


def test_a_refusal_does_not_tell_what_exists_outside(mine):
    write(mine, top='extends = "../theirs/a.toml"')
    absent = faults(mine)
    write(mine.parent / "theirs", a=BASE)
    assert faults(mine) == absent
    (mine / "inner").mkdir()
    (mine / "inner" / "link").symlink_to(mine.parent / "theirs")
    write(mine, top='extends = "inner"')
    [fault] = faults("top.toml")
    assert fault.startswith("inner/link: This link leads outside")


def test_a_pack_that_is_reached_by_a_link_has_its_own_folder(mine):
    write(mine.parent / "theirs", base=BASE, top=f'extends = "base.toml"{FRENCH}')
    (mine / "link").symlink_to(mine.parent / "theirs")
    assert load("link").beasts == load("link/top.toml").beasts == LOUP


@pytest.mark.parametrize("line", ['extends = "base.toml"', 'sheets.beasts = "a.csv"'])
def test_a_text_has_no_folder(mine, line):
    write(mine, base=BASE)
    with pytest.raises(gowrules.PackError, match="A pack that is no file cannot refer to"):
        pack_from_toml(line, Zoo)
