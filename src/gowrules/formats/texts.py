"""From the bytes of a file, as people save them, to text and to plain data."""

import codecs
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import Any

import tomli

from gowrules.formats.lines import places
from gowrules.formats.problems import Misread, Problem, shown

DEEPEST_TOML = 40
DEEPEST_JSON = 100
LONGEST_JSON = 32_000_000

# The time that tomli takes grows with the square of the number of parts in a dotted key.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_ENDLESS_KEY = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{200}}", re.M)
_ENDLESS_NUMBER = "It holds a number with thousands of digits."
_DIGITS = re.compile(r"(?<![\w.])[\d_]{640}")


def decoded(raw: bytes) -> str:
    """The text of a file in UTF-8 or UTF-16, with or without a byte order mark."""
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"Line {line} is not valid {encoding.upper()} text. Save the file as UTF-8."
        raise Misread(Problem(cause, line=line)) from None
    if "\0" in text:
        raise Misread(Problem("This is not text in UTF-8 or UTF-16. Save the file as UTF-8."))
    return text


def _encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # TOML and JSON open with an ASCII character, one of whose two bytes in UTF-16 is zero.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(raw.find(b"\0", 0, 2), "utf-8")


def toml_text(text: str) -> str:
    """The text without a byte order mark, and with line feeds for line endings."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def toml_value(text: str) -> Any:
    """The data of one value in TOML, such as a table in braces."""
    data = toml_data(f"value = {text}", lambda error: _value_fault(error, text))
    if len(data) > 1:
        raise Misread(Problem("This is not valid TOML: there is more after the value."))
    return data["value"]


def _value_fault(error: tomli.TOMLDecodeError, text: str) -> Problem:
    rest = error.doc[error.pos :].removesuffix("\n]")
    where = f"just before {_visible(rest[:30])}" if rest.strip() else "at the end"
    cause = f"This is not valid TOML: {_visible(error.msg[:200])}, {where}"
    return Problem(cause + _advice(error, text))


def toml_data(
    text: str, explain: Callable[[tomli.TOMLDecodeError], Problem] | None = None
) -> dict[str, Any]:
    """The data of a text in TOML 1.1, whatever its line endings."""
    text = toml_text(text)
    if key := _ENDLESS_KEY.search(text):
        raise _too_deep(DEEPEST_TOML, _line_at(key))
    try:
        data = tomli.loads(text)
        if not _deeper_than(DEEPEST_TOML, data):
            return data
    except RecursionError:
        pass
    except tomli.TOMLDecodeError as error:
        raise Misread((explain or _syntax_fault)(error)) from None
    except ValueError:
        raise Misread(Problem(_ENDLESS_NUMBER, line=_line_at(_DIGITS.search(text)))) from None
    deep = (line for place, line in places(text) if len(place) >= DEEPEST_TOML)
    raise _too_deep(DEEPEST_TOML, next(deep, None))


def _line_at(found: re.Match[str] | None) -> int | None:
    return None if found is None else found.string.count("\n", 0, found.start()) + 1


def _syntax_fault(error: tomli.TOMLDecodeError) -> Problem:
    text, number, sign = error.doc, error.lineno, error.doc[error.pos : error.pos + 1]
    if error.msg == 'Expected "\'"':  # tomli looks for the closing quote in all that follows.
        number = text.count("\n", 0, text.rindex("'")) + 1
    elif not sign:  # Something was never closed, and the last thing begun is the likeliest.
        number = max((line for _, line in places(text)), default=number)
    line = text.split("\n")[number - 1]
    quoted = line[max(0, error.colno - 80) if sign else 0 :].strip(" \t")[:100]
    cause = f"This is not valid TOML: {_visible(str(error)[:200])}. The line is: {_visible(quoted)}"
    return Problem(cause + _advice(error, line), line=number)


def _advice(error: tomli.TOMLDecodeError, line: str) -> str:
    sign = error.doc[error.pos : error.pos + 1]
    if re.search("[\u2018\u2019\u201c\u201d\u201e]", line):
        return " (TOML needs straight quotes)"
    if error.msg == "Invalid value" and sign.isalpha():
        return " (text needs quotes; true and false are in lower case)"
    if sign.isalnum() and not sign.isascii():
        return " (a key that is not ASCII needs quotes)"
    return _named(sign)


def _visible(text: str) -> str:
    """The text with each sign that cannot be seen, or passes for a space, as its code."""
    return "".join(
        s if s.isprintable() else " " if s == "\t" else f"<U+{ord(s):04X}>" for s in text
    )


def _named(sign: str) -> str:
    """What the sign that stopped a parser is, unless it is one that any keyboard has."""
    if re.fullmatch(r"[\t\n\r -~]?", sign):
        return ""
    return f" (found U+{ord(sign):04X}, {unicodedata.name(sign, 'a control character').lower()})"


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


def _too_deep(limit: int, line: int | None = None) -> Misread:
    return Misread(Problem(f"It is nested deeper than the limit of {limit} levels.", line=line))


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
        raise Misread(Problem(_ENDLESS_NUMBER)) from None
    if text.count("{") + text.count("[") > DEEPEST_JSON and _deeper_than(DEEPEST_JSON, data):
        raise _too_deep(DEEPEST_JSON)
    return data


def _json_fault(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "It is empty."
    rest = error.doc[error.pos :]
    where = f"line {error.lineno}, column {error.colno}{_named(rest[:1])}"
    if not text.startswith(("{", "[")):
        return f"This is not JSON: it starts with {shown(text[:30])}."
    at_the_end = re.fullmatch(r"[\w.-]*\s*", rest, re.ASCII) and "Extra" not in error.msg
    if at_the_end or error.msg.startswith("Unterminated"):
        return f"It is cut off at {where}."
    return f"This is not valid JSON: {error.msg.removesuffix(' at')} at {where}."
