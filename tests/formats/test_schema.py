"""Schemas generated from classes. `test_games.py` validates the real games against theirs."""

import json
import tomllib

import pytest
from attrs import evolve
from jsonschema import Draft202012Validator

import gowrules
from gowrules.formats.schema import KINDS, schema_for
from gowrules.kernel.game import GAMES
from tests.formats.zoo import BUILTIN, Zoo
from tests.kernel import pig


@pytest.fixture
def zoo_schema(monkeypatch):
    for cls in (pig.Table, pig.View):
        monkeypatch.setattr(cls, "_game", pig.GAME)
    monkeypatch.setitem(GAMES, "zoo", None)
    zoo = evolve(pig.GAME, name="zoo", pack_class=Zoo)
    return schema_for(zoo, "pack")


@pytest.mark.parametrize("kind", KINDS)
def test_schemas_are_valid(kind):
    Draft202012Validator.check_schema(schema_for(pig.GAME, kind))


def test_an_unknown_kind_names_the_valid_ones():
    with pytest.raises(gowrules.SetupError, match="Valid: pack, state, history"):
        schema_for(pig.GAME, "veiw")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"goal":10', '"goal":0'),
        ('"pot":0', '"pot":"0"'),
        (',"pot":0', ""),
        ('"pot":0', '"pot":0,"more":0'),
        ('"turn"', '"nap"'),
        ('"pig"', '"gog"'),
    ],
)
def test_a_damaged_save_is_invalid(old, new):
    validator = Draft202012Validator(schema_for(pig.GAME, "state"))
    text = gowrules.to_json(pig.new_game(seed=1))
    assert validator.is_valid(json.loads(text))
    assert not validator.is_valid(json.loads(text.replace(old, new)))


def test_names_and_descriptions_come_from_the_classes(zoo_schema):
    defs = zoo_schema["$defs"]
    assert defs["Habit"] == {
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in ("GainFood", "Hunt", "Twice")]
    }
    assert defs["Twice"]["description"] == "Do these twice."
    assert defs["Twice"]["properties"]["habits"] == {
        "description": "What to do, which may itself be doubled.",
        "type": "array",
        "items": {"$ref": "#/$defs/Habit"},
    }


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        *((raw.decode(), True) for raw in BUILTIN.values()),
        ('name = "Z"\nextends = "builtin"\nbeasts.wolf.bite.reach = 2', True),
        ('extends = "builtin"\nbeasts.wolf.remove = true\nbeasts.hare.bite.remove = true', True),
        ('name = "Z"\nbeasts.wolf.wild = true', False),
        ("beasts.wolf.helth = 1", False),
        ("beasts.wolf.health = 100", False),
        ("beasts.wolf.at = [1]", False),
        ('beasts.wolf.coat = "pink"', False),
        ('beasts.wolf.habits = [{ type = "twice", habits = [{ type = "hunt" }] }]', False),
    ],
)
def test_a_pack_schema_judges_one_file(zoo_schema, text, valid):
    assert Draft202012Validator(zoo_schema).is_valid(tomllib.loads(text)) is valid
