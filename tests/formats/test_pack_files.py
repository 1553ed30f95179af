"""Packs as people save them: encodings, folders and limits."""

import os
from pathlib import Path

import pytest

import gowrules
from gowrules.formats import folders
from gowrules.formats.packs import open_pack, pack_from_toml
from tests.formats.zoo import Zoo, faults, load, write

TEXT = '# Dýr\nname = "Jötunheim"\n[beasts.wolf]\nhealth = 3\ntitle = """\nA\nB"""\n'


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_encodings_and_line_endings(tmp_path, encoding, mark, newline):
    write(tmp_path, a=(mark + TEXT.replace("\n", newline)).encode(encoding))
    pack = load(tmp_path / "a.toml")
    assert (pack.name, pack.beasts[0].title) == ("Jötunheim", "A\nB")


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (TEXT.encode("cp1252"), "Line 1 is not valid UTF-8 text. Save the file as UTF-8."),
        (TEXT.encode("utf-32"), "This is not text in UTF-8 or UTF-16."),
        (TEXT.encode("utf-16")[:-1], "is not valid UTF-16 text"),
        (b"name = 'Z'\nfee = \n", "(at line 2, column 7). The line is: fee ="),
        ("name = \u201cZ\u201d".encode(), "TOML needs straight quotes"),
        (b"fee = " + b"9" * 5000, "a number with thousands of digits"),
        (b"a = " + b"[" * 41 + b"]" * 41, "deeper than the limit of 40 levels"),
        (b"a = " + b"[" * 100_000, "deeper than the limit of 40 levels"),
        (b"a" + b".a" * 500_000 + b" = 1", "deeper than the limit of 40 levels"),
        (b"#" * 8_000_001, "larger than the limit of 8,000,000 bytes"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_file_that_cannot_be_parsed_is_refused_with_the_cause(tmp_path, raw, cause):
    [fault] = faults(write(tmp_path, a=raw) / "a.toml")
    assert fault.startswith(str(tmp_path / "a.toml"))
    assert cause in fault


def test_toml_1_1_is_read():
    text = """name = "\\x5a"
        beasts.wolf = {
            health = 3,  # Over several lines, and with a last comma.
            bite = { damage = 1, },
        }"""
    plain = 'name = "Z"\nbeasts.wolf = { health = 3, bite = { damage = 1 } }'
    assert pack_from_toml(text, Zoo) == pack_from_toml(plain, Zoo)


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("\xa0\xa0fee = 2", "<U+00A0><U+00A0>fee = 2 (found U+00A0, no-break space)"),
        ("fee = 2\u3000", "fee = 2<U+3000> (found U+3000, ideographic space)"),
        ("f\u200dee = 2", "f<U+200D>ee = 2 (found U+200D, zero width joiner)"),
        ("\ufefffee = 2", "<U+FEFF>fee = 2 (found U+FEFF, zero width no-break space)"),
        ("fee = 2\ufe0f", "(found U+FE0F, variation selector-16)"),
        ("fee = \u22122", "fee = \u22122 (found U+2212, minus sign)"),
        ("fee = 2 # \x1b", "fee = 2 # <U+001B> (found U+001B, a control character)"),
        (f"at = [{'1, ' * 90}\xa0]", "1, <U+00A0>] (found U+00A0, no-break space)"),
        ("[beasts.j\xf6tunn]", "(a key that is not ASCII needs quotes)"),
    ],
)
def test_a_syntax_error_shows_the_character(tmp_path, line, shown):
    [fault] = faults(write(tmp_path, a=f'name = "Z"\n{line}\n'))
    assert fault.startswith("a.toml:2: This is not valid TOML")
    assert fault.endswith(shown)


def test_a_folder_is_read_in_order_of_path_without_hidden_files(tmp_path):
    write(tmp_path, z='name = "Z"\nbeasts.z.health = 1', a="beasts.a.health = 1")
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "M.TOML").write_text("beasts.m.health = 1")
    (tmp_path / "more" / "loop").symlink_to(tmp_path)
    (tmp_path / "._a.toml").write_bytes(b"\0\5\x16\7")
    (tmp_path / "notes.txt").write_text("To do")
    assert [beast.id for beast in load(tmp_path).beasts] == ["a", "m", "z"]


def test_a_broken_file_hides_no_fault_and_invents_none(tmp_path):
    write(tmp_path, a='name = "Z"\nfee = "x"\nbeasts.x = { health = 1, home = "den" }', b="[parks")
    broken, wrong = faults(tmp_path)
    assert broken.startswith("b.toml:1: This is not valid TOML")
    assert wrong == "a.toml:2: fee: Expected a whole number, not 'x'."


def test_a_name_that_an_editor_changed_is_not_skipped(tmp_path):
    (write(tmp_path, a=TEXT) / "cards.toml.txt").write_text("")
    [fault] = faults(tmp_path)
    assert fault.startswith("cards.toml.txt: Its name ends in .txt")


def test_a_key_has_one_value_across_files(tmp_path):
    write(tmp_path, a='name = "A"\nbeasts = []', b='name = "A"', c='name = "C"')
    assert faults(tmp_path) == ["c.toml:1: name: It is already defined in a.toml."]


def test_the_game_key_picks_the_game(tmp_path):
    def game_of(line):
        asked = []
        write(tmp_path, a=f"{line}\n{TEXT}")
        open_pack(tmp_path, ("zoo", "safari_park"), lambda name: asked.append(name) or Zoo)
        return asked

    assert game_of("") == ["zoo"]
    assert game_of('game = " Safari Park"') == ["safari_park"]
    assert faults(write(tmp_path, a='game = "zo"')) == [
        "a.toml:1: game: Unknown game 'zo'. Did you mean 'zoo'?"
    ]
    [fault] = faults(write(tmp_path, a=f'game = "zoo"\n{TEXT}', b='game = "safari_park"'))
    assert fault == "b.toml:1: game: The pack is for zoo, not 'safari_park'."


def test_an_empty_file_lacks_what_a_pack_needs(tmp_path):
    assert faults(write(tmp_path, a="")) == [
        "a.toml:1: name: This field is missing.",
        "a.toml:1: beasts: This field is missing. "
        'To start from the built-in pack, put `extends = "builtin"` at the top.',
    ]


def test_paths_that_hold_no_pack(tmp_path):
    for path, cause in [
        (tmp_path / "absent", "there is no such file or folder"),
        (tmp_path / "a\0b", "there is no such file or folder"),
        (tmp_path, "This folder has no .toml file"),
        (os.devnull, "not an ordinary file"),
        ("", "Expected the path of a file or folder"),
        (None, "Expected the path of a file or folder"),
    ]:
        with pytest.raises(gowrules.PackError, match=cause):
            gowrules.load_pack(path)


def test_an_unreadable_file(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    write(tmp_path, a=TEXT)
    monkeypatch.setattr(Path, "open", refuse)
    assert faults(tmp_path) == ["a.toml: It cannot be read: permission denied."]


def test_the_number_of_files_is_limited(tmp_path):
    write(tmp_path, a=TEXT, **{f"f{n}": "" for n in range(folders.MOST_PACK_FILES - 1)})
    assert load(tmp_path) == pack_from_toml(TEXT, Zoo)
    [fault] = faults(write(tmp_path, last=""))
    assert "more than the limit of 1,000 files" in fault
