"""Saving and resuming never lose a game."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import gowrules
from gowrules.cli import locking, storage
from gowrules.cli.terminal import Failure
from gowrules.games import board_game
from tests.cli.helpers import is_refused, save, saved

NEW = "play --seed 1 --save game.json"
posix = pytest.mark.skipif(os.name != "posix", reason="links, modes and signals are POSIX's")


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


def test_a_change_made_while_the_game_loads_is_not_overwritten(run, monkeypatch):
    run(NEW)
    other = gowrules.History(board_game.new_game(seed=2))
    loads = storage.from_json
    monkeypatch.setattr(storage, "from_json", lambda *given: save(other) or loads(*given))
    assert "Another program has changed it" in run("play --load game.json", "1").out
    assert saved() == other


def test_of_two_writers_at_one_moment_the_second_is_told(run, monkeypatch):
    run(NEW)
    (first, start), (second, _) = (storage.SaveFile.opened(Path("game.json")) for _ in "ab")
    one, other = (start.play(action) for action in gowrules.legal_actions(start.state)[:2])
    told, waiting = [], threading.Event()

    def write_too():
        try:
            second.keep(other)
        except Failure as error:
            told.append(str(error))
        waiting.set()

    def in_the_middle_of_writing(descriptor):
        if threading.current_thread() is not rival:
            rival.start()
            waiting.wait()

    rival, sleep = threading.Thread(target=write_too), locking.time.sleep
    monkeypatch.setattr(os, "fsync", in_the_middle_of_writing)
    monkeypatch.setattr(locking.time, "sleep", lambda pause: waiting.set() or sleep(pause))
    first.keep(one)
    rival.join()
    assert told == ["game.json: Another program has changed it, so it was left alone."]
    assert saved() == one


def test_a_writer_that_never_finishes_does_not_hang_play(run, monkeypatch):
    run(NEW)
    monkeypatch.setattr(locking, "_PAUSE", 0)
    with locking.turn_in(Path()):
        assert "keeps its folder locked" in run("play --load game.json", "1").out


def test_without_locks_a_game_is_saved_and_no_draft_is_cleared(run, monkeypatch):
    def unsupported(folder, held):
        raise OSError(37, "No locks available")

    monkeypatch.setattr(locking, "_lock", unsupported)
    (draft := Path(".gowrules-0123456789ab.tmp")).touch()
    run(NEW, "1")
    assert saved().actions
    assert draft.exists()


def test_a_read_only_save_is_left_alone(run):
    run(NEW)
    before = saved()
    Path("game.json").chmod(0o444)
    ran = run("play --load game.json", "1", "save other.json")
    assert "Not saved. game.json: It cannot be written: it is read-only." in ran.out
    assert is_refused(run(f"{NEW} --overwrite"), 1, "it is read-only")
    assert saved() == before != saved("other.json")


def killed_while_writing(name):
    script = f"""if True:
        import os, pathlib, signal
        from gowrules.cli.storage import write_file
        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # `nohup` would have it ignored.
        os.fsync = lambda descriptor: os.kill(os.getpid(), signal.{name})
        write_file(pathlib.Path("game.json"), "new")
    """
    Path("game.json").write_text("old")
    assert subprocess.run([sys.executable, "-c", script]).returncode == -getattr(signal, name)
    return Path("game.json").read_text()


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_kill_waits_for_the_write(run, name):
    assert killed_while_writing(name) == "new"
    assert os.listdir() == ["game.json"]


@posix
def test_the_draft_that_a_forced_kill_leaves_goes_at_the_next_write(run):
    assert killed_while_writing("SIGKILL") == "old"
    assert len(os.listdir()) == 2
    Path(".gowrules-notes.tmp").touch()
    run("play --seed 1 --save other.json")
    assert sorted(os.listdir()) == [".gowrules-notes.tmp", "game.json", "other.json"]


@posix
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
