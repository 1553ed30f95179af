"""From the bytes of a file, as people save them, to text and to plain data."""

import codecs
import json
import re
import tomllib
from collections import Counter
from typing import Any

from gowrules.formats.problems import Misread, Problem, shown
from gowrules.kernel.escaping import harmless

DEEPEST_TOML = 40
DEEPEST_JSON = 100
LONGEST_JSON = 32_000_000

# The time that tomllib takes grows with the square of the number of parts in a dotted key.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_IN_BRACES = ("Unclosed inline table", "Invalid initial character for a key part")
_ENDLESS_KEY = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{200}}", re.M)
_ENDLESS_NUMBER = Problem("It holds a number with thousands of digits.")


def decoded(raw: bytes) -> str:
    """The text of a file in UTF-8 or UTF-16, with or without a byte order mark."""
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"Line {line} is not valid {encoding.upper()} text. Save the file as UTF-8."
        raise Misread(Problem(cause)) from None
    if "\0" in text:
        raise Misread(Problem("This is not text in UTF-8 or UTF-16. Save the file as UTF-8."))
    return text


def _encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # TOML and JSON open with an ASCII character, one of whose two bytes in UTF-16 is zero.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(raw.find(b"\0", 0, 2), "utf-8")


def toml_data(text: str) -> dict[str, Any]:
    """The data of a TOML text, whatever its line endings."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if _ENDLESS_KEY.search(text):
        raise _too_deep(DEEPEST_TOML)
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise _too_deep(DEEPEST_TOML) from None
    except tomllib.TOMLDecodeError as error:
        raise Misread(Problem(_syntax_fault(str(error), text))) from None
    except ValueError:
        raise Misread(_ENDLESS_NUMBER) from None
    if _deeper_than(DEEPEST_TOML, data):
        raise _too_deep(DEEPEST_TOML)
    return data


def _syntax_fault(message: str, text: str) -> str:
    cause = f"This is not valid TOML: {harmless(message[:200])}."
    if at := re.search(r"at line (\d+), column (\d+)\)$", message):
        line = text.split("\n")[int(at[1]) - 1]
        cause += f" The line is: {harmless(line.strip()[:100])}"
        rest = line[int(at[2]) - 1 :]
        if re.search("[\u2018\u2019\u201c\u201d\u201e]", line):
            cause += " (TOML needs straight quotes)"
        elif message.startswith("Invalid value") and rest[:1].isalpha():
            cause += " (text needs quotes; true and false are in lower case)"
        elif message.startswith(_IN_BRACES) and not rest.partition("#")[0].strip():
            cause += " (a table in braces must close on its line, unless a list in it is open)"
    return cause


def _deeper_than(limit: int, data: Any) -> bool:
    """Whether plain data has more than this many levels of tables and lists."""
    level = [data] if type(data) in (dict, list) else []
    for _ in range(limit):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) is dict or type(inner) is list
        ]
        if not level:
            return False
    return True


def _too_deep(limit: int) -> Misread:
    return Misread(Problem(f"It is nested deeper than the limit of {limit} levels."))


def json_text(given: object) -> str:
    """Text or bytes as text of a size that may be read, without a byte order mark."""
    if not isinstance(given, str | bytes | bytearray):
        raise Misread(Problem(f"Expected JSON as text or bytes, not {type(given).__name__}."))
    if len(given) > LONGEST_JSON:
        raise Misread(Problem(f"It is larger than the limit of {LONGEST_JSON:,} bytes."))
    return (given if isinstance(given, str) else decoded(bytes(given))).lstrip("\ufeff")


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Misread(Problem(f"The key {shown(key)} is given twice in one object."))
    return table


_DECODER = json.JSONDecoder(object_pairs_hook=_table)


def json_data(text: str) -> Any:
    """The data of a JSON text."""
    try:
        data = _DECODER.decode(text)
    except RecursionError:
        raise _too_deep(DEEPEST_JSON) from None
    except json.JSONDecodeError as error:
        raise Misread(Problem(_json_fault(error))) from None
    except ValueError:
        raise Misread(_ENDLESS_NUMBER) from None
    if text.count("{") + text.count("[") > DEEPEST_JSON and _deeper_than(DEEPEST_JSON, data):
        raise _too_deep(DEEPEST_JSON)
    return data


def _json_fault(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "It is empty."
    where = f"line {error.lineno}, column {error.colno}"
    if not text.startswith(("{", "[")):
        return f"This is not JSON: it starts with {shown(text[:30])}."
    at_the_end = re.fullmatch(r"[\w.-]*\s*", error.doc[error.pos :]) and "Extra" not in error.msg
    if at_the_end or error.msg.startswith("Unterminated"):
        return f"It is cut off at {where}."
    return f"This is not valid JSON: {error.msg.removesuffix(' at')} at {where}."
