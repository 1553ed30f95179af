"""Saving and resuming never lose a game."""

import os
from pathlib import Path

import pytest

import gowrules
from gowrules.games import board_game
from tests.cli.helpers import is_refused, save, saved

NEW = "play --seed 1 --save game.json"


def interrupt(*arguments):
    raise KeyboardInterrupt


def test_each_action_is_on_disk_before_the_next_question(run):
    counts = []

    def count():
        counts.append(len(saved().actions))
        return "1"

    run(NEW, *[count] * 5)
    assert len(counts) == 5
    assert counts == sorted(set(counts))


def test_a_resumed_game_is_the_game_played_in_one_go(run):
    run(NEW, *"111111")
    run("play --seed 1 --save parts.json", *"111")
    ran = run("play --load parts.json", *"111")
    assert saved("parts.json") == saved()
    assert "gowrules play --load parts.json" in ran.out


def test_ctrl_c_keeps_the_save(run):
    run("play --seed 1 --save whole.json", "1")
    assert run(NEW, "1", interrupt).status == 130
    assert saved() == saved("whole.json")


def test_a_write_that_is_cut_short_leaves_the_old_save(run, monkeypatch, tmp_path):
    run(NEW, "1")
    before = Path("game.json").read_bytes()
    monkeypatch.setattr(os, "fsync", interrupt)
    assert run("play --load game.json", "1").status == 130
    assert Path("game.json").read_bytes() == before
    assert [file.name for file in tmp_path.iterdir()] == ["game.json"]


def test_a_full_disk_does_not_end_play(run, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    run(NEW)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        ran = run("play --load game.json", "1", lambda: patch.undo() or "save")
    assert "Not saved. game.json: It cannot be written: no space left" in ran.out
    assert saved().actions


def test_a_new_game_does_not_replace_a_file_unless_told_to(run):
    Path("game.json").write_text("precious")
    assert is_refused(run(NEW), 1, "game.json already exists")
    run("play --seed 1", "save game.json", "no", "picture game.json", "")
    assert Path("game.json").read_text() == "precious"
    run(f"{NEW} --overwrite")
    assert saved().start == board_game.new_game(seed=1)


def test_save_as_a_command_goes_on_saving(run):
    run("play --seed 1 --save whole.json", "1", "1")
    run("play --seed 1", "1", "save game.json", "1", "picture game.json")
    assert saved() == saved("whole.json")


@pytest.mark.parametrize("flags", ["--no-save", "--save other.json"])
def test_a_loaded_file_can_be_left_alone(run, flags):
    run(NEW)
    before = saved()
    run(f"play --load game.json {flags}", "1")
    assert saved() == before
    assert Path("other.json").exists() == ("other" in flags)


def test_the_work_of_another_program_is_not_overwritten(run):
    other = gowrules.History(board_game.new_game(seed=2, solo=True))
    ran = run(NEW, lambda: save(other) or "1")
    assert "Another program has changed it" in ran.out
    assert "is not saved" in ran.out
    assert saved() == other


@pytest.mark.skipif(os.name != "posix", reason="links and modes are POSIX's")
def test_a_link_and_permissions_survive(run):
    run(NEW)
    Path("game.json").chmod(0o600)
    Path("link.json").symlink_to("game.json")
    before = saved()
    run("play --load link.json", "1")
    assert Path("link.json").is_symlink()
    assert Path("game.json").stat().st_mode & 0o777 == 0o600
    assert saved() != before


def test_a_saved_state_opens_too(run):
    state = board_game.new_game(seed=4)
    save(state)
    assert run("play --load game.json", "1").status == 0
    assert saved().start == state


@pytest.mark.parametrize("command", ["play --load", "replay"])
def test_a_file_that_is_no_save_is_named_and_kept(run, command):
    assert is_refused(run(f"{command} game.json"), 1, "game.json: It cannot be read")
    assert is_refused(run(f"{command} ."), 1, "not an ordinary file")
    whole = gowrules.to_json(gowrules.History(board_game.new_game(seed=1))).encode()
    for content in (b"", b"[]", b"\xff\x00\x81", b"[" * 100_000, whole[:500]):
        Path("game.json").write_bytes(content)
        assert is_refused(run(f"{command} game.json"), 1, "game.json: ")
        assert Path("game.json").read_bytes() == content


@pytest.mark.parametrize("path", ["nowhere/game.json", "."])
def test_a_save_that_cannot_be_written_is_refused_before_play(run, path):
    assert is_refused(run(f"play --save {path}"), 1, "It cannot be written")
