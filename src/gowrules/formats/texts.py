"""From the bytes of a file, as people save them, to text and to TOML data."""

import codecs
import re
import tomllib
from typing import Any

from gowrules.formats.problems import Misread, Problem, harmless
from gowrules.formats.reading import deeper_than

DEEPEST_TOML = 40

# The time that tomllib takes grows with the square of the number of parts in a dotted key.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_ENDLESS_KEY = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{200}}", re.M)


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
    too_deep = Misread(Problem(f"It is nested deeper than the limit of {DEEPEST_TOML} levels."))
    if _ENDLESS_KEY.search(text):
        raise too_deep
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        raise Misread(Problem(_syntax_fault(str(error), text))) from None
    except ValueError:
        raise Misread(Problem("It holds a number with thousands of digits.")) from None
    if deeper_than(DEEPEST_TOML, data):
        raise too_deep
    return data


def _syntax_fault(message: str, text: str) -> str:
    cause = f"This is not valid TOML: {harmless(message[:200])}."
    if at := re.search(r"at line (\d+), column \d+\)$", message):
        line = text.split("\n")[int(at[1]) - 1].strip()
        cause += f" The line is: {harmless(line[:100])}"
        if re.search("[\u2018\u2019\u201c\u201d\u201e]", line):
            cause += " (TOML needs straight quotes)"
    return cause
