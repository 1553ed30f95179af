"""A game's whole pack as files to edit: its own TOML, or with the flat entries in CSV sheets."""

import csv
import io
from collections.abc import Iterator, Mapping
from typing import Any

import tomlkit

from gowrules.formats.cells import cell_value, data_types, item_shapes
from gowrules.formats.entries import SHEETS, fields_of, sections_of
from gowrules.formats.folders import builtin_files
from gowrules.formats.layout import is_tagged, required_fields
from gowrules.formats.packs import open_builtin
from gowrules.formats.sheets import COMMENT, ID
from gowrules.kernel.content import Pack
from gowrules.kernel.shapes import Shape, members

MAIN = "pack.toml"

_LABEL = "gowrules stand-in"
_NOTICE = (
    "# A copy of the stand-in content of gowrules. It is ours, not the publisher's: type your own\n"
    "# over it. In pack.toml, change the name and the credit once it is yours.\n"
)


def whole_pack(game: str, cls: type[Pack], *, sheets: bool) -> dict[str, str]:
    """The text of each file of a pack that stands alone, and equals the game's own."""
    texts = {name: raw.decode() for name, raw in builtin_files(game).items()}
    flat = {kind: it for kind, it in sections_of(cls).items() if sheets and _is_flat(it)}
    data = open_builtin(game, cls).draft.data
    return {name: f"{_NOTICE}\n{text}" for name, text in _without(texts, flat)} | {
        f"{kind}.csv": _sheet(data.get(kind, {}), entry) for kind, entry in flat.items()
    }


def _is_flat(entry: Shape) -> bool:
    """Whether a row suits it: it holds no entries, and needs no table but for effects."""
    needed = [fields_of(entry)[name] for name in required_fields(entry)]
    needed += [item for shape in needed for item in item_shapes(shape)]
    tables = (it for shape in needed for it in members(shape) if data_types(it) == {dict})
    return not sections_of(entry) and all(map(is_tagged, tables))


def _without(texts: Mapping[str, str], kinds: Mapping[str, Shape]) -> Iterator[tuple[str, str]]:
    """The TOML files, with their comments, naming sheets in place of some kinds of entry."""
    for name, text in texts.items():
        if kinds:
            document = tomlkit.parse(text)
            for kind in kinds.keys() & document.keys():
                del document[kind]
            if name == MAIN:
                document[SHEETS] = {kind: f"{kind}.csv" for kind in kinds}
            text = document.as_string() if document else ""
        if text:
            yield name, text


def _sheet(entries: Mapping[str, Any], entry: Shape) -> str:
    """A column for every field. The byte order mark tells Excel that the text is UTF-8."""
    shapes = fields_of(entry)
    columns = sorted(shapes, key=lambda name: (name != ID, name != "name"))
    text = io.StringIO()
    writer = csv.DictWriter(text, [*columns, source := f"{COMMENT} source"])
    writer.writeheader()
    for name, table in entries.items():
        cells = {key: _cell(value, shapes[key]) for key, value in table.items()}
        writer.writerow(cells | {ID: name, source: _LABEL})
    return f"\ufeff{text.getvalue()}"


def _cell(value: Any, shape: Shape) -> str:
    if type(value) is bool:  # A spreadsheet would translate true and false.
        return "yes" if value else "no"
    if type(value) is list and all(type(item) is str for item in value):
        plain = ", ".join(value)
        if plain and cell_value(plain, shape) == value:
            return plain
    return _inline(value) if type(value) in (list, dict) else str(value)


def _inline(value: Any) -> str:
    """What an array holds within another is written on one line."""
    holder = tomlkit.array()
    holder.append([value])
    return holder.as_string()[2:-2]
