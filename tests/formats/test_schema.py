"""Schemas generated from classes. `test_games.py` validates the real games against theirs."""

import json
from contextlib import nullcontext

import pytest
import tomli
from attrs import evolve
from jsonschema import Draft202012Validator

import gowrules
from gowrules import games
from gowrules.formats import packs
from gowrules.formats.schema import kinds_in, schema_for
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


@pytest.mark.parametrize("kind", kinds_in(pig.GAME))
def test_schemas_are_valid(kind):
    Draft202012Validator.check_schema(schema_for(pig.GAME, kind))


def test_a_game_with_no_changes_has_no_schema_for_them():
    with pytest.raises(gowrules.SetupError, match="has no changes"):
        schema_for(pig.GAME, "change")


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


def parts(schema):
    yield schema
    for key, inner in schema.items():
        named = inner.values() if key in ("properties", "$defs") else [inner]
        for part in inner if type(inner) is list else named:
            if type(part) is dict:
                yield from parts(part)


@pytest.mark.parametrize(
    ("name", "kind"),
    [(name, it) for name in games.NAMES for it in kinds_in(games.game_named(name))],
)
def test_no_schema_has_the_shape_that_hangs_taplo(name, kind):
    assert [it for it in parts(schema_for(games.game_named(name), kind)) if "allOf" in it] == []


@pytest.mark.parametrize("name", games.NAMES)
def test_every_field_of_a_pack_has_a_description(name):
    """Write one under `Attributes:` in the docstring of the class that declares the field."""
    schema = schema_for(games.game_named(name), "pack")
    # The condition only repeats some fields, to say when they are required.
    top = {key: it for key, it in schema.items() if key not in ("if", "then", "$defs")}
    fields = [
        (owner, key, field)
        for owner, definition in (schema["$defs"] | {"the pack": top}).items()
        for part in parts(definition)
        for key, field in part.get("properties", {}).items()
    ]
    assert len(fields) > 30
    assert [f"{owner}.{key}" for owner, key, field in fields if not field.get("description")] == []


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ('extends = "../base"\nreplaces = ["tiles"]\ntiles.ruins.copies = 0', True),
        ('sheets = { tiles = "a.csv", treasures = ["b.csv", "c.csv"] }', True),
        ('replaces = ["tile"]', False),
        ('sheets.tile = "a.csv"', False),
        ("tiles.ruins.copies = -1", False),
        ("abilities.keen_blades.amount = 0", False),
    ],
)
def test_a_pack_schema_knows_the_heading_and_no_copies(text, valid):
    schema = schema_for(games.game_named("gog"), "pack")
    assert Draft202012Validator(schema).is_valid(tomli.loads(text)) is valid


ALONE = 'name = "Z"\n[[beasts]]\nid = "fox"\nhealth = 1\n'
OVER = 'extends = "builtin"\n'


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        (OVER + "beasts.wolf.remove = true", True),
        (OVER + 'beasts.wolf = { id = "wolf", remove = true }', True),
        (OVER + '[[beasts]]\nid = "wolf"\nremove = true', True),
        (OVER + "parks.north.pens.den.remove = true", True),
        (OVER + "beasts.wolf.bite.remove = true", True),
        (OVER + "beasts.hare.bite.remove = true", True),
        (OVER + "beasts.wolf.habits.remove = true", True),
        (OVER + "beasts.wolf.bite.reach.remove = true", True),
        (OVER + 'beasts.wolf.at_dawn = { type = "gain_food", amount.remove = true }', True),
        (OVER + "fee.remove = true", True),
        (ALONE + "bite.remove = true", True),
        (OVER + "[[beasts]]\nremove = true", False),
        (OVER + "beasts.wolf.remove = false", False),
        (OVER + "beasts.wolf.bite.remove = 1", False),
        (OVER + "beasts.wolf.title.remove = 1", False),
        (OVER + "beasts.wolf = { remove = true, health = 2 }", False),
        (OVER + '[[beasts]]\nid = "wolf"\nremove = true\nhealth = 2', False),
        (OVER + 'parks.north.pens = [{ id = "den", remove = true }]', False),
        (OVER + 'parks.north.pens.den = { id = "den", remove = true }', False),
        (OVER + "beasts.wolf.health.remove = true", False),
        (OVER + "beasts.wolf.habits = [{ remove = true }]", False),
        (OVER + "parks.remove = true", False),
        (OVER + "name.remove = true", False),
        (OVER + "remove = true", False),
        ('name = "Z"\nbeasts.wolf.remove = true', False),
        (ALONE + '[[beasts]]\nid = "wolf"\nremove = true', False),
    ],
)
def test_the_schema_and_the_loader_agree_on_remove(zoo_schema, monkeypatch, text, valid):
    monkeypatch.setattr(packs, "builtin_files", lambda game: BUILTIN)
    text = f'game = "zoo"\n{text}'
    assert Draft202012Validator(zoo_schema).is_valid(tomli.loads(text)) is valid
    with nullcontext() if valid else pytest.raises(gowrules.PackError):
        packs.pack_from_toml(text, Zoo)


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
    assert Draft202012Validator(zoo_schema).is_valid(tomli.loads(text)) is valid
