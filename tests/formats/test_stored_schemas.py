"""A released schema only gains, unless the format version has risen."""

import copy

import pytest

from tests.formats.guard.schemas import known_to, narrowings, schemas_of
from tests.formats.guard.store import CURRENT, FOLDERS, game_of, read, version_of


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_schemas_have_only_gained(folder):
    """Packs have no version and no upgrade, so theirs may never lose anything."""
    stored, present = read(folder, "schemas"), schemas_of(game_of(folder))
    kinds = ["pack"] if version_of(folder) < CURRENT else stored
    assert [
        f"{kind}: {it}" for kind in kinds for it in narrowings(stored[kind], present[kind])
    ] == []


def record(tag, **fields):
    properties = {"type": {"type": "string", "const": tag}, **fields}
    return {"type": "object", "properties": properties, "required": ["type"]}


SAMPLE = {
    "properties": {"data": {"type": "array", "items": {"$ref": "#/$defs/Action"}}},
    "$defs": {
        "Action": {"anyOf": [{"$ref": "#/$defs/Walk"}, {"$ref": "#/$defs/Rest"}]},
        "Walk": record("walk", steps={"type": "integer", "minimum": 1, "maximum": 3}),
        "Rest": record("rest", pose={"$ref": "#/$defs/Pose"}),
        "Pose": {"type": "string", "enum": ["sit", "lie"]},
    },
}


@pytest.mark.parametrize(
    ("path", "value", "allowed"),
    [
        ("Walk description", "Go on foot.", True),
        ("Run", record("run"), True),
        ("Action anyOf", [record("run"), {"$ref": "#/$defs/Rest"}, {"$ref": "#/$defs/Walk"}], True),
        ("Action anyOf", [{"$ref": "#/$defs/Walk"}], False),
        ("Pose enum", ["stand", "lie", "sit"], True),
        ("Pose enum", ["sit"], False),
        ("Walk properties pace", {"type": "integer"}, True),
        ("Walk properties steps", {"anyOf": [{"type": "null"}, {"type": "integer"}]}, True),
        ("Walk properties steps", {"type": "string"}, False),
        ("Walk properties steps", False, False),
        ("Walk properties steps maximum", 4, True),
        ("Walk properties steps maximum", 2, False),
        ("Walk properties steps minimum", 2, False),
        ("Walk properties type const", "stroll", False),
        ("Walk required", ["type", "steps"], False),
        ("Walk", record("walk", paces={"type": "integer"}), False),
        ("Pose maxLength", 2, False),
    ],
)
def test_what_counts_as_only_gaining(path, value, allowed):
    changed = copy.deepcopy(SAMPLE)
    *route, last = path.split()
    part = changed["$defs"]
    for key in route:
        part = part[key]
    part[last] = value
    assert (narrowings(SAMPLE, changed) == []) == allowed


def test_a_condition_may_repeat_types_and_keys_but_demand_no_more():
    def conditional(test, demand):
        return SAMPLE | {"if": test, "then": {"properties": {"data": demand}}}

    was = conditional({"required": ["a"]}, {"required": ["b"]})
    declared = {"type": "object", "properties": {"a": {}}}
    assert not narrowings(
        was, conditional({"required": ["a"], **declared}, {"required": ["b"], **declared})
    )
    assert narrowings(was, conditional(declared, {"required": ["b"]}))
    assert narrowings(was, conditional({"required": ["a"]}, {"required": ["b", "c"]}))


def test_a_value_is_read_without_the_fields_that_a_schema_lacks():
    value = [{"type": "walk", "steps": 2, "pose": "sit"}, {"type": "run", "pace": 1}]
    assert known_to(SAMPLE)(value) == [{"type": "walk", "steps": 2}, {"type": "run", "pace": 1}]
