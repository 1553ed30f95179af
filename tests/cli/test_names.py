"""Names in any script go in as people type them, and come out the same."""

import csv
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import attrs
import pytest

import gowrules
from gowrules import games
from gowrules.bots import RandomBot
from gowrules.formats.packs import builtin_pack
from gowrules.games import fateforge, godtear
from gowrules.games.fateforge.content.checks import scene_faults
from tests.cli.helpers import played_until, save, saved

# A wide and a no-break space, both joiners, a vowel sign, and a character that composing replaces.
NAME = "é山\u3000\uf9e1\xa0👩\u200d🚀\u200cकि"
WARBAND = ("alder", "birch", "cedar")
LOAD = "play --load game.json"


def write_pack(text, game="board_game"):
    Path("p.toml").write_text(f'game = "{game}"\nextends = "builtin"\n{text}', encoding="utf-8")


def rename_everything(game):
    pack = builtin_pack(game, games.game_named(game).pack_class)
    name = f"name = {json.dumps(NAME, ensure_ascii=False)}\n"
    tables = [
        f'[{kind}."{entry.id}"]\n{name}'
        for kind, entries in attrs.asdict(pack, recurse=False).items()
        for entry in (entries if isinstance(entries, tuple) else ())
        if hasattr(entry, "id") and hasattr(entry, "name")
    ]
    write_pack(name + "".join(tables), game)


def is_whole_in(text):
    return text.count(NAME) == text.count("山") > 0


def signed_up(*names):
    history = gowrules.History(godtear.new_game(seed=1))
    for name in names:
        history = history.play(godtear.SignUp(player=name, warband=WARBAND))
    return history


@pytest.mark.parametrize("game", games.NAMES)
def test_a_packs_names_come_out_unchanged(run, game):
    rename_everything(game)
    assert is_whole_in(run("check p.toml").out)
    assert run("play --pack p.toml --bot random --seed 1 --limit 150 --save game.json").status == 0
    history, said = saved(), []
    for state in (step.state for step in history.transitions):
        if asked := gowrules.decision(state):
            said += [asked.prompt, *(gowrules.describe(it, state) for it in asked.actions)]
        said.append(str(state))
    assert is_whole_in("\n".join(said))
    # The log comes before the table, whose columns may fold a name.
    assert is_whole_in(run("replay game.json").out.split("\n\n")[0])


def test_a_players_name_comes_out_unchanged(run):
    ran = run("play --game godtear --seed 1 --save game.json", "1", NAME, "1 2 3", "export s.csv")
    state = saved().state
    assert state.entrants[0].name == NAME and is_whole_in(ran.out)
    [row] = csv.DictReader(io.StringIO(Path("s.csv").read_text(encoding="utf-8-sig")))
    assert row["player"] == NAME
    assert NAME in ElementTree.fromstring(gowrules.to_svg(state)).itertext()
    assert NAME in gowrules.why_not(state, saved().actions[0]).message
    with pytest.raises(gowrules.SetupError, match=f"Did you mean '{NAME}'"):
        godtear.profile(state, f"{NAME}x", "alder")


def test_a_name_with_a_space_is_highlighted_as_it_is_spelt():
    picture = gowrules.to_svg(signed_up("Ann Lee").state, highlight=["player-Ann Lee"])
    assert 'id="player-Ann%20Lee" class="highlight"' in picture


def test_an_item_or_a_scene_takes_any_name_but_a_control_character():
    def offers(state):
        return any(form.action == "gain_item" for form in gowrules.decision(state).forms)

    state = played_until(fateforge.new_game(seed=1, heroes=["drover"]), RandomBot(1), offers).state
    gained = gowrules.step(state, fateforge.GainItem(hero="drover", item=NAME))
    assert NAME in gained.heroes[0].items
    refusal = gowrules.why_not(state, fateforge.GainItem(hero="drover", item="a\a"))
    assert refusal.message == r"The item's name 'a\x07' holds the control character U+0007 (bell)."
    scene, cards = state.content.scenes[0], {card.id: card for card in state.content.cards}
    assert [*scene_faults(attrs.evolve(scene, name=NAME, text=NAME), cards, ())] == []
    assert [field for field, _ in scene_faults(attrs.evolve(scene, name="a\a"), cards, ())] == [
        "name"
    ]


@pytest.mark.parametrize("word", ["तलवार", "มีด", "வாள்", "می\u200cزنم", "col·lar", "ア・イ"])
def test_an_id_may_be_a_word_of_any_script(run, word):
    write_pack(f'[cards."{word}"]\nname = "Blade"\ncolours = ["red"]\n')
    assert word in gowrules.new_game(seed=1, pack=gowrules.load_pack("p.toml")).content.card


@pytest.mark.parametrize("word", ["\u093eb", "a\u3000b", "a/b", "क" * 65])
def test_an_id_is_still_one_short_word(run, word):
    write_pack(f'[cards."{word}"]\nname = "Blade"\ncolours = ["red"]\n')
    with pytest.raises(gowrules.PackError, match="cannot be an ID"):
        gowrules.load_pack("p.toml")


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Jötnar", "jotnar"), ("Jotnar", "JO\u0308TNAR"), ("Bjørn", "bjorn"), ("Big🔥", "🔥")],
)
def test_a_card_is_found_without_its_accents(run, name, typed):
    write_pack(f'[monsters.ogres]\nname = "{name}"\n')
    ran = run("play --pack p.toml --seed 1 --monsters ogres,wolves", f"card\u3000{typed}")
    assert f"{name}: health" in ran.out.split(f"card\u3000{typed}")[-1]


@pytest.mark.parametrize(
    ("typed", "meant"), [("lodz", "Łódź"), ("rené", "René A"), ("rene", "Rene B")]
)
def test_a_player_is_found_without_accents_unless_they_tell_two_apart(run, typed, meant):
    save(signed_up("Łódź", "René A", "Rene B"))
    assert meant in run(LOAD, f"profile {typed}").out.split(f"profile {typed}")[-1]


def test_a_form_takes_a_listed_name_without_its_accent_and_keeps_its_spelling(run):
    save(signed_up("Zoe\u0308", "Ann"))
    run(LOAD, "strike", "", "zoe")
    assert saved().actions[-1] == godtear.Withdraw(player="Zoe\u0308")


def test_a_report_beyond_ascii_is_marked_for_excel_and_printed_in_utf_8(run):
    rename_everything("board_game")
    command = "simulate --pack p.toml --games 1 --limit 40 --csv"
    run(f"{command} r.csv")
    written = Path("r.csv").read_bytes()
    assert written.startswith(b"\xef\xbb\xbf") and is_whole_in(written.decode())
    piped = subprocess.run(
        [sys.executable, "-m", "gowrules", *command.split()],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert piped.stdout.splitlines() == written[3:].splitlines()
