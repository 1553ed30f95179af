"""The formats on every game that ships."""

import json
import os
import random
import subprocess
import sys
from functools import cache
from importlib import resources

import pytest
import tomli
from jsonschema import Draft202012Validator

import gowrules
from gowrules import FormatError, History, from_json, games, to_json
from gowrules.formats.folders import builtin_files
from gowrules.formats.packs import builtin_pack
from gowrules.formats.schema import schema_for

every_game = pytest.mark.parametrize("name", games.NAMES)


@cache
def played(name, manual=False):
    """A random game's history, and each of its transitions."""
    chance = {"manual_chance": True} if manual else {"seed": 5}
    history = History(games.package_named(name).new_game(**chance))
    rng, transitions = random.Random(1), []
    while history.state.outcome is None and len(transitions) < 60:
        action = rng.choice(gowrules.legal_actions(history.state))
        transitions.append(gowrules.trace(history.state, action))
        history = history.play(action)
    return history, transitions


@cache
def things(name, manual=False):
    """Everything that a game wrote, by kind."""
    history, transitions = played(name, manual)
    states = [transition.state for transition in transitions]
    return {
        "state": states,
        "history": [history.undo(force=True)],
        "view": [gowrules.view(s, player) for s in states[::8] for player in (None, *s.players)],
        "action": history.actions,
        "event": [event for t in transitions for event in (*t.events, *t.events_for(None))],
    }


@every_game
@pytest.mark.parametrize("manual", [False, True])
def test_everything_loads_equal(name, manual):
    package = games.package_named(name)
    for kind, values in things(name, manual).items():
        shape = History if kind == "history" else getattr(package, kind.title())
        for value in values:
            assert from_json(to_json(value), shape) == value


@every_game
def test_documents_fit_their_schemas(name):
    for kind, values in things(name).items():
        validator = Draft202012Validator(schema_for(games.game_named(name), kind))
        for value in {type(value): value for value in values}.values():
            validator.validate(json.loads(to_json(value)))


@every_game
def test_the_builtin_files_fit_their_schema(name):
    validator = Draft202012Validator(schema_for(games.game_named(name), "pack"))
    for raw in builtin_files(name).values():
        validator.validate(tomli.loads(raw.decode()))


@every_game
def test_the_builtin_pack_loads_as_a_folder_and_by_extending(name, tmp_path):
    ours = builtin_pack(name, games.game_named(name).pack_class)
    (tmp_path / "a.toml").write_text(f'game = "{name}"\nextends = "builtin"')
    assert gowrules.load_pack(tmp_path) == ours
    assert gowrules.load_pack(resources.files("gowrules") / f"games/{name}/content/pack") == ours


def test_saves_play_on_identically_in_another_process():
    script = """if True:
        import sys, gowrules
        for line in sys.stdin:
            state = gowrules.from_json(line, gowrules.GameState)
            print(gowrules.to_json(gowrules.step(state, gowrules.legal_actions(state)[-1])))
    """
    states = [states[len(states) // 2] for states in (things(n)["state"] for n in games.NAMES)]
    answer = subprocess.run(
        [sys.executable, "-c", script],
        input="\n".join(map(to_json, states)),
        env=os.environ | {"PYTHONHASHSEED": "123"},
        capture_output=True,
        text=True,
        check=True,
    )
    after = [gowrules.step(state, gowrules.legal_actions(state)[-1]) for state in states]
    assert answer.stdout.splitlines() == list(map(to_json, after))


def test_another_games_save_is_refused():
    text = to_json(played("card_game")[0].start)
    with pytest.raises(FormatError, match=r"This is for .*, not for "):
        from_json(text, games.package_named("board_game").State)


def leaves(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from leaves(value)


@every_game
def test_a_changed_value_is_refused_or_read_as_written(name):
    states = things(name)["state"]
    document = json.loads(to_json(states[len(states) // 2]))
    places = list(leaves(document["data"]))
    refusals = []
    for holder, key in random.Random(2).sample(places, min(len(places), 25)):
        old = holder[key]
        for holder[key] in (-1, 99, "nothing", None, []):
            try:
                state = from_json(json.dumps(document), gowrules.GameState)
            except FormatError as error:
                refusals.append(str(error))
            else:
                assert json.loads(to_json(state)) == document
        holder[key] = old
    assert refusals
    assert all(refusal.startswith("data") for refusal in refusals)


def test_references_are_checked_in_the_state_and_in_its_content():
    text = to_json(played("board_game")[0].start)
    document = json.loads(text)
    zone = document["data"]["heroes"][0]["zone"]
    document["data"]["heroes"][0]["zone"] = f"{zone}x"
    with pytest.raises(FormatError, match=f"zone: There is no '{zone}x' among the zones. Did you"):
        from_json(json.dumps(document), gowrules.GameState)
    document = json.loads(text)
    document["content"]["scenarios"][0]["map"] = "atlantis"
    with pytest.raises(FormatError, match=r"content.scenarios.\w+.map: There is no 'atlantis'"):
        from_json(json.dumps(document), gowrules.GameState)
