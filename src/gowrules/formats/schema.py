"""JSON Schema (2020-12) for a game's packs and documents, generated from its classes.

It keeps to what json-schema-to-typescript turns into exact types: every record, enum and named
union is one entry of `$defs`, and a `$ref` has no keyword beside it. It also keeps to ajv's strict
mode, and has no `allOf`, on which Taplo recurses without end.
"""

from enum import StrEnum
from fractions import Fraction
from types import NoneType
from typing import Any, Literal, TypeAlias, get_args

from gowrules.formats import kinds
from gowrules.formats.entries import (
    BUILTIN,
    COPIES,
    EXTENDS,
    GAME,
    HEADING,
    REPLACES,
    SHEETS,
    optional_values,
    sections_of,
)
from gowrules.formats.envelopes import FINGERPRINT, FORMAT, VERSION
from gowrules.formats.layout import (
    REMOVE,
    TAG,
    bounds_of,
    class_of,
    entry_shape,
    is_record,
    is_tagged,
    required_fields,
)
from gowrules.formats.naming import Named, description, field_descriptions, names_in, union_of
from gowrules.formats.scalars import FRACTION
from gowrules.kernel.arguments import known
from gowrules.kernel.errors import SetupError
from gowrules.kernel.game import Game
from gowrules.kernel.records import tag_of
from gowrules.kernel.saying import Detail, Details
from gowrules.kernel.shapes import Shape, field_shapes, members, unwrap

Schema: TypeAlias = dict[str, Any]

PACK = "pack"
KINDS = (PACK, *kinds.KINDS)

_SCALARS: dict[Shape, Schema] = {
    int: {"type": "integer"},
    str: {"type": "string"},
    bool: {"type": "boolean"},
    NoneType: {"type": "null"},
    Fraction: {"type": "string", "pattern": f"^{FRACTION}$"},
}
_TRUE = {"description": "Drops this from the extended pack.", "type": "boolean", "const": True}
_LIMITS = {
    "integer": ("minimum", "maximum"),
    "string": ("minLength", "maxLength"),
    "array": ("minItems", "maxItems"),
}


def kinds_in(game: Game) -> tuple[str, ...]:
    """Those of `KINDS` that a game has."""
    return tuple(kind for kind in KINDS if kind != "change" or game.referee is not None)


def schema_for(game: Game, kind: str) -> Schema:
    """The schema of one file of a pack, or of what `to_json` writes. `kind` is one of `KINDS`.

    Raises:
        SetupError: There is no such kind.
    """
    known("kind of schema", kind, KINDS)
    if kind not in kinds_in(game):
        raise SetupError(f"{game.title} has no changes, so it has no schema for them.")
    builder: _Builder
    if kind == PACK:
        builder = _PackBuilder(game)
        root = builder.pack()
    else:
        builder = _Builder(game, complete=kinds.KINDS[kind].bare_with is None)
        root = _document(builder, kinds.KINDS[kind])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"{kind.title()}Document",
        "description": f"{game.title}: a {FORMAT} {kind}, format version {VERSION}.",
        **root,
        "$defs": dict(sorted(builder.defs.items())),
    }


def _object(properties: Schema, required: list[str] | None = None) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties) if required is None else required,
        "additionalProperties": False,
    }


def _word(word: str) -> Schema:
    return {"type": "string", "const": word}


def _any_of(options: list[Schema]) -> Schema:
    return options[0] if len(options) == 1 else {"anyOf": options}


def _having(keys: list[str]) -> Schema:
    """Strict mode wants each required key declared beside the requirement."""
    return {"properties": {key: {} for key in keys}, "required": keys}


def _entries(keyed: Schema, listed: Schema) -> Schema:
    return {"anyOf": [{"type": "object", "additionalProperties": keyed}, listed]}


def _described(schema: Schema, text: str | None) -> Schema:
    if not text:
        return schema
    return {"description": text, **({"anyOf": [schema]} if "$ref" in schema else schema)}


def _document(builder: "_Builder", kind: kinds.Kind) -> Schema:
    game = builder.game
    # A client that was built for an earlier version goes on naming it in what it sends.
    versions = {"const": VERSION} if kind.bare_with is None else {"enum": [*range(1, VERSION + 1)]}
    properties = {
        "format": _word(FORMAT),
        "version": {"type": "integer", **versions},
        "game": _SCALARS[NoneType] if kind.shape is None else _word(game.name),
        "kind": _word(kind.name),
        "data": builder.of(kind.shape_in(game)),
    }
    if kind is kinds.HISTORY:
        actions = {"type": "array", "items": builder.of(kinds.entry_of(game))}
        history = _object({"start": properties["data"], "actions": actions, "undone": actions})
        builder.defs["History"] = history
        properties["data"] = {"$ref": "#/$defs/History"}
    if kind.is_save:
        properties["content"] = builder.of(field_shapes(kind.shape_in(game))["content"])
    if kind is kinds.CONTENT:
        properties[FINGERPRINT] = _SCALARS[str]
    required = list(properties)
    if kind.view_at is not None:
        note = "That of the view's `content`, exactly if that is left out."
        properties[FINGERPRINT] = _described(_SCALARS[str], note)
    return _object(properties, required)


class _Builder:
    """Schemas of JSON documents. With `complete`, fields that have a default are required too."""

    def __init__(self, game: Game, *, complete: bool) -> None:
        self.game, self.complete = game, complete
        self.defs: dict[str, Schema] = {}

    def of(self, shape: Shape) -> Schema:
        bare, _ = unwrap(shape)
        cls = class_of(bare)
        if len(members(bare)) > 1:
            return self.union(bare)
        if is_record(bare) or (isinstance(cls, type) and issubclass(cls, StrEnum)):
            return self.named(cls, bare)
        if cls is Details:
            return {"type": "object", "additionalProperties": self.of(Detail)}
        if cls is Literal:
            return {"enum": list(get_args(bare))}
        schema = self.items(bare) if cls is tuple else dict(_SCALARS[cls])
        if (bounds := bounds_of(shape)) and cls is not Fraction:
            schema |= zip(_LIMITS[schema["type"]], (bounds.low, bounds.high), strict=True)
        return schema

    def named(self, thing: Named, shape: Shape) -> Schema:
        name = names_in(self.game)[thing]
        if name not in self.defs:
            self.defs[name] = {}  # Taken first, since a type may hold itself.
            self.defs[name] = self.definition(thing, shape)
        return {"$ref": f"#/$defs/{name}"}

    def definition(self, thing: Named, shape: Shape) -> Schema:
        if isinstance(thing, frozenset):
            return {"anyOf": [self.of(member) for member in members(shape) if is_tagged(member)]}
        if issubclass(thing, StrEnum):
            schema = {"type": "string", "enum": [member.value for member in thing]}
        else:
            schema = self.record(shape)
        return _described(schema, description(thing))

    def union(self, shape: Shape) -> Schema:
        options, rest = [], list(members(shape))
        if union_of(shape) in names_in(self.game):
            options.append(self.named(union_of(shape), shape))
            rest = [member for member in rest if not is_tagged(member)]
        return _any_of(options + [self.of(member) for member in rest])

    def items(self, shape: Shape) -> Schema:
        if get_args(shape)[-1] is ...:
            return {"type": "array", "items": self.of(get_args(shape)[0])}
        items = [self.of(item) for item in get_args(shape)]
        # `items` adds nothing to `prefixItems`, but is all that some generators read.
        distinct = [item for index, item in enumerate(items) if item not in items[:index]]
        size = {"minItems": len(items), "maxItems": len(items)}
        return {"type": "array", "prefixItems": items, "items": _any_of(distinct), **size}

    def record(self, shape: Shape) -> Schema:
        cls = class_of(shape)
        notes = field_descriptions(cls)
        properties = {TAG: _word(tag_of(cls))} if is_tagged(shape) else {}
        for name in field_shapes(shape):
            if not (cls is self.game.state_class and name == "content"):
                properties[name] = _described(self.field(shape, name), notes.get(name))
        return _object(properties, self.required(shape))

    def field(self, record: Shape, name: str) -> Schema:
        return self.of(field_shapes(record)[name])

    def required(self, shape: Shape) -> list[str] | None:
        if class_of(shape) is self.game.view_class:
            return [name for name in field_shapes(shape) if name != "content"]
        return None if self.complete else [TAG] * is_tagged(shape) + required_fields(shape)


class _PackBuilder(_Builder):
    """The schema of one TOML file, which may be part of a pack, or only changes to another."""

    def __init__(self, game: Game) -> None:
        super().__init__(game, complete=False)

    def pack(self) -> Schema:
        cls: Shape = self.game.pack_class
        schema = self.record(cls)
        schema["properties"] = self._heading([*sections_of(cls)]) | schema["properties"]
        whole = {
            name: self._whole(entry)
            for name, shape in field_shapes(cls).items()
            if (entry := entry_shape(shape)) and is_record(entry)
        }
        # Only the file that names a pack shows that the pack extends no other.
        stands_alone = _having(["name"]) | {"not": _having([EXTENDS])}
        return schema | {"if": stands_alone, "then": {"properties": whole}}

    def _heading(self, kinds: list[str]) -> Schema:
        text = _SCALARS[str]
        paths = _any_of([text, {"type": "array", "items": text}])
        sheets = {kind: _described(paths, f"The CSV files of {kind}.") for kind in kinds}
        keys = {
            GAME: _word(self.game.name),
            EXTENDS: _any_of([_word(BUILTIN), text]),
            REPLACES: {"type": "array", "items": {"type": "string", "enum": kinds}},
            SHEETS: _object(sheets, []),
        }
        return {key: _described(schema, HEADING[key]) for key, schema in keys.items()}

    def record(self, shape: Shape) -> Schema:
        schema = super().record(shape)
        if is_tagged(shape):
            fields = schema["properties"]
            fields[TAG] = _described(fields[TAG], description(class_of(shape)))
        return schema

    def _whole(self, entry: Shape) -> Schema:
        """A section of a pack that stands alone, and so has nothing to change or remove."""
        keyed = {"type": "object", **_having(self._besides_id(entry))}
        listed = {"type": "object", "properties": {REMOVE: False}}
        return _entries(keyed, {"type": "array", "items": listed})

    def field(self, record: Shape, name: str) -> Schema:
        shape, top = field_shapes(record)[name], record is self.game.pack_class
        schema = self.of(shape)
        if top and (entry := entry_shape(shape)):
            removal = {REMOVE: _TRUE, "id": _described(_SCALARS[str], "The entry to drop.")}
            keyed = [self.of(entry), self.of(NoneType), _object(removal)]
            listed = schema["anyOf"][1] | {"items": _any_of([self.of(entry), _object(removal)])}
            return _entries(_any_of(keyed), listed)
        if name == COPIES and record in sections_of(self.game.pack_class).values():
            schema["minimum"] = 0
        optional = name in optional_values(record) if top else name not in required_fields(record)
        if optional and NoneType not in members(shape):
            # As a constant, so that an editor does not offer `FIELD.remove` for every field.
            return _any_of([*schema.get("anyOf", [schema]), {"const": {REMOVE: True}}])
        return schema

    def of(self, shape: Shape) -> Schema:
        if shape is NoneType:  # TOML has no null.
            self.defs["Removal"] = _described(
                _object({REMOVE: _TRUE}), "Drops what the extended pack has here."
            )
            return {"$ref": "#/$defs/Removal"}
        schema = super().of(shape)
        if (entry := entry_shape(shape)) is None:
            return schema
        return _entries(_any_of([self.of(entry), self.of(NoneType)]), schema)

    def required(self, shape: Shape) -> list[str]:
        return [TAG, *self._besides_id(shape)] if is_tagged(shape) else []

    @staticmethod
    def _besides_id(shape: Shape) -> list[str]:
        return [name for name in required_fields(shape) if name != "id"]
