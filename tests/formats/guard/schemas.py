"""Comparing JSON Schemas, and reading a value as an older schema knew it."""

import contextlib
import io
import json
from functools import cache
from math import inf

from gowrules.cli import main
from tests.formats.guard.store import KINDS

NEWLY_REQUIRED = "is newly required"
_LEAST = ("minimum", "minLength", "minItems")
_MOST = ("maximum", "maxLength", "maxItems")
_PROSE = {"description", "title"}


def printed_by(*words):
    """What the `gowrules` command prints."""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main(words) == 0, f"`gowrules {' '.join(words)}` failed"
    return output.getvalue()


@cache
def schemas_of(game):
    """The game's present schemas, by kind."""
    kinds = ("pack", *KINDS)
    return {kind: json.loads(printed_by("schema", kind, "--game", game)) for kind in kinds}


def alternatives(schema, defs):
    """The members of a union, through any unions that it names. Anything else is its own."""
    if "allOf" in schema:
        return alternatives(schema["allOf"][0], defs)
    members = resolved(schema, defs).get("anyOf")
    return (
        [one for member in members for one in alternatives(member, defs)] if members else [schema]
    )


def resolved(schema, defs):
    return defs[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def records_in(schema, defs):
    """The records that a schema allows, by their tags. An untagged record is under `None`."""
    members = (resolved(one, defs) for one in alternatives(schema, defs))
    return {
        member["properties"].get("type", {}).get("const"): member
        for member in members
        if "properties" in member
    }


def task_names(state_schema):
    defs = state_schema["$defs"]
    state = resolved(state_schema["properties"]["data"], defs)
    [agenda] = alternatives(state["properties"]["agenda"], defs)
    return set(records_in(agenda["items"], defs))


def narrowings(old, new):
    """Every way in which a schema does more than add to an older one."""

    def of_union(was, now, place):
        if was is False or now is False:  # The schema that allows nothing.
            yield from [f"{place} allows nothing"] * (was is not False)
            return
        allowed = alternatives(now, new["$defs"])
        for member in alternatives(was, old["$defs"]):
            found = min((list(of_member(member, one, place)) for one in allowed), key=len)
            if found and "$ref" in member:
                found = [f"{place} no longer allows {member['$ref']}"]
            yield from found

    def of_member(was, now, place):
        for key in sorted({*was, *now} - _PROSE - {"$defs"}):
            before, after = was.get(key), now.get(key)
            if key == "properties":
                for name, inner in (before or {}).items():
                    if name in (after or {}):
                        yield from of_union(inner, after[name], f"{place}.{name}")
                    else:
                        yield f"{place}.{name} is gone"
            elif key == "required":
                added = sorted({*(after or ())} - {*(before or ())})
                yield from (f"{place}.{name} {NEWLY_REQUIRED}" for name in added)
            elif key == "prefixItems" and before and after and len(before) == len(after):
                for index, pair in enumerate(zip(before, after, strict=True)):
                    yield from of_union(*pair, f"{place}[{index}]")
            elif key != "if" and isinstance(before, dict) and isinstance(after, dict):
                yield from of_union(before, after, f"{place}.{key}")
            elif not _as_loose(key, was, now):
                yield f"{place}: {key} was {before}, and is {after}"

    found = list(of_member(_condition_bare(old), _condition_bare(new), "document"))
    for name, definition in old["$defs"].items():
        if name in new["$defs"]:
            found += of_union(definition, new["$defs"][name], name)
        else:
            found.append(f"{name} is gone")
    return found


def _condition_bare(schema):
    """The schema without what its `if` and `then` only repeat from the rest of it.

    Strict validators want the types and keys declared again there.
    """

    def bare(part):
        if type(part) is list:
            return [bare(it) for it in part]
        if type(part) is not dict:
            return part
        kept = {key: bare(it) for key, it in part.items() if (key, it) != ("type", "object")}
        return {key: it for key, it in kept.items() if it != {}}

    return schema | {key: bare(schema[key]) for key in ("if", "then") if key in schema}


def _as_loose(key, was, now):
    if key in _LEAST:
        return now.get(key, -inf) <= was.get(key, -inf)
    if key in _MOST:
        return now.get(key, inf) >= was.get(key, inf)
    if key == "enum" and key in was and key in now:
        return all(value in now[key] for value in was[key])
    return was.get(key) == now.get(key)


def known_to(document_schema):
    """A function that drops, from a document's `data`, the fields that this schema lacks."""
    defs = document_schema["$defs"]
    parts = {}

    def parts_of(schema):
        """The fields of each record that a schema allows, and the schema of its arrays' items."""
        if id(schema) not in parts:
            items = [one["items"] for one in alternatives(schema, defs) if "items" in one]
            records = {tag: one["properties"] for tag, one in records_in(schema, defs).items()}
            parts[id(schema)] = records, {"anyOf": items}
        return parts[id(schema)]

    def known(value, schema=document_schema["properties"]["data"]):
        records, items = parts_of(schema)
        if type(value) is list:
            return [known(it, items) if type(it) in (list, dict) else it for it in value]
        fields = records.get(None) or records.get(value.get("type"))
        if fields is None:
            return value
        return {
            name: known(it, fields[name]) if it and type(it) in (list, dict) else it
            for name, it in value.items()
            if name in fields
        }

    return known
