"""A save with one field edited is refused with a `FormatError`, or plays on."""

import json
from functools import cache

import pytest

from gowrules import FormatError, GameState, from_json, games, to_json
from gowrules.formats import reading, references
from gowrules.formats.agendas import has_shape
from gowrules.formats.problems import MOST_PROBLEMS
from tests.formats.editing import Editor, play_on
from tests.kernel import pig

every_game = pytest.mark.parametrize("name", games.NAMES)


@cache
def reached(name):
    """The states of a few games, by the task that waits."""
    return Editor(name, seed=1).states


@every_game
def test_an_edited_save_is_refused_or_plays_on(name):
    editor, opened = Editor(name, seed=2), 0
    for part in ["data"] * 250 + ["content"] * 10:
        text, edit = editor.edited(part)
        try:
            state = from_json(text, GameState)
        except FormatError:
            continue
        opened += 1
        try:
            play_on(state, editor.random, steps=60)
        except Exception as error:
            pytest.fail(f"{error!r} after {edit}")
    assert 26 < opened < 234, "nearly every edit has the same fate, so little is tested"


@every_game
def test_whatever_play_reaches_has_what_a_save_needs(name):
    for states in reached(name).values():
        for state in states:
            assert [need for need in state._game.needs(state) if not need[-1]] == []


@every_game
def test_an_agenda_that_has_lost_its_last_task_is_refused(name):
    for state, *_ in reached(name).values():
        document = json.loads(to_json(state))
        if document["data"]["agenda"]:
            document["data"]["agenda"].pop()
            with pytest.raises(FormatError):
                from_json(json.dumps(document), GameState)


@pytest.mark.parametrize(
    ("name", "waiting", "path", "value", "message"),
    [
        ("card_game", "HeroChoice", "agenda -2", {"type": "clean_up"}, "agenda: It must hold"),
        ("card_game", "Defend", "hits", [], "hits: It must be one for each defense"),
        ("card_game", "Defend", "hits 0 at", 15, r"hits\[0\]: It must name only what is in play"),
        (
            "card_game",
            "HeroChoice",
            "agenda -2",
            {"type": "build_attack", "seat": 0},
            "draft: It must be the set",
        ),
        ("card_game", "DealQuest", "agenda -2", {"type": "pick_quest"}, "agenda: It must hold"),
        ("godtear", "Attend", "round", 99, "round: It must fit the stage"),
        ("godtear", "Attend", "entrants 0 name", "organiser", "It must have different names"),
        ("fateforge", "Turn", "order", [], "order: It must name each hero once"),
        ("fateforge", "Turn", "scene start", "zz", "scene.start: It must be sound: There is no"),
        ("fateforge", "Turn", "zones 0 links", ["zz"], "zones: It must have each link at both"),
        ("fateforge", "Turn", "figures 0 zone", "zz", r"figures\[0\]: It must be in a zone"),
        ("fateforge", "Turn", "figures 0 mount", "zz", "It must agree with its mount or rider"),
        ("fateforge", "Turn", "fallen", ["zz"], "It must name cards"),
        ("fateforge", "Turn", "heroes 0 new_items", ["zz"], "It must hold what they have newly"),
        ("gog", "LayingTile", "seats 0 corners 0", [0, 1], "seats: It must have corners"),
    ],
)
def test_a_refusal_names_the_field_and_what_it_needs(name, waiting, path, value, message):
    [states] = (it for top, it in reached(name).items() if top and top[0].__name__ == waiting)
    document = json.loads(to_json(states[len(states) // 2]))
    *route, last = (int(step) if step[-1].isdigit() else step for step in path.split())
    holder = document["data"]
    for step in route:
        holder = holder[step]
    holder[last] = value
    with pytest.raises(FormatError, match=message):
        from_json(json.dumps(document), GameState)


@pytest.mark.parametrize(
    ("shape", "fits"),
    [
        ("Bank Turn{2}", True),
        ("(Turn | Bank)+", True),
        ("_* Turn", True),
        ("Bank Turn", False),
        ("Ban Turn Turn", False),
        ("((?!Bank) _)*", False),
    ],
)
def test_the_shape_of_an_agenda(shape, fits):
    assert has_shape((pig.Bank(0), pig.Turn(0), pig.Turn(1)), shape) is fits


@pytest.mark.parametrize("place", ["list", "record", "envelope"])
def test_a_save_with_thousands_of_faults_is_given_up(place, monkeypatch):
    document = json.loads(to_json(games.package_named("gog").new_game(seed=1)))
    words = [f"zz{number}" for number in range(5 * MOST_PROBLEMS)]
    if place == "list":
        document["data"]["tile_pile"] += words
    else:
        (document["data"] if place == "record" else document).update(dict.fromkeys(words))
    built = []
    for module, maker in ((references, "Problem"), (reading, "unknown")):
        make = getattr(module, maker)
        monkeypatch.setattr(module, maker, lambda *a, make=make: built.append(a) or make(*a))
    with pytest.raises(FormatError, match=r"(?s)zz0.*There are more faults"):
        from_json(json.dumps(document), GameState)
    assert len(built) == MOST_PROBLEMS
