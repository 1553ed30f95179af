"""What the text in one cell of a spreadsheet stands for, given the type of its column."""

import re
from types import NoneType
from typing import Any, get_args

from gowrules.formats.layout import REMOVE, data_type
from gowrules.formats.problems import expected
from gowrules.formats.scalars import yes_or_no
from gowrules.formats.texts import toml_value
from gowrules.kernel.shapes import Shape, members, unwrap

# A column may be formatted to show decimals. Three of them could be thousands, so are refused.
_WHOLE_NUMBER = re.compile(r"([-+]?\d{1,15})(?:[.,]00?)?")
_REMOVAL = re.compile(rf"\{{\s*{REMOVE}\s*=\s*true\s*\}}")
_WORDS = {int: "a whole number", bool: "yes or no", dict: "TOML in braces, as { field = value }"}
_DIGITS = {"1": True, "0": False}
_STRAIGHT = str.maketrans("\u201c\u201d\u201e\xa0", '""" ')


def cell_value(text: str, shape: Shape) -> Any:
    """The plain data for a cell that is not empty, as TOML would have given it.

    Raises:
        Misread: The text is not of that type.
    """
    if _REMOVAL.fullmatch(text):
        return {REMOVE: True}
    types = data_types(shape)
    if list in types:
        return _items(text, item_shapes(shape))
    if dict in types and text.startswith("{"):
        return _inline(text)
    if int in types and (number := _WHOLE_NUMBER.fullmatch(text.replace("\u2212", "-"))):
        return int(number[1])
    if bool in types and (answer := _DIGITS.get(text, yes_or_no(text))) is not None:
        return answer
    if str in types:
        return text
    raise expected(" or ".join(words for cls, words in _WORDS.items() if cls in types), text)


def data_types(*shapes: Shape) -> set[type]:
    """The types of plain data that can stand for any of some types."""
    return {data_type(it) for shape in shapes for it in _members(shape)}


def item_shapes(shape: Shape) -> list[Shape]:
    """The types of the items of a tuple, which may be optional."""
    tuples = (unwrap(it)[0] for it in _members(shape) if data_type(it) is list)
    return [item for one in tuples for item in get_args(one) if item is not ...]


def _members(shape: Shape) -> list[Shape]:
    found = [it for it in members(unwrap(shape)[0]) if it is not NoneType]
    return found if len(found) == 1 else [inner for it in found for inner in _members(it)]


def _items(text: str, shapes: list[Shape]) -> Any:
    """A list may do without its brackets, and one of plain values without its quotes."""
    if text.startswith("["):
        return _inline(text)
    if text.startswith(("{", '"', "\u201c", "\u201e")):
        return _inline(f"[{text}\n]")
    if list in data_types(*shapes):
        raise expected("lists in brackets, as [[1, 2], [3, 4]]", text)
    return [cell_value(item, shapes[0]) for it in re.split("[,\n]", text) if (item := it.strip())]


def _inline(text: str) -> Any:
    # Spreadsheets curl quotes as they are typed. Beside straight ones, they are part of a text.
    return toml_value(text if '"' in text else text.translate(_STRAIGHT))
