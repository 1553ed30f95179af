"""Showing text from a file or a keyboard, so that it cannot drive a terminal or a spreadsheet.

Only control signs are ever changed. Joiners, emoji and special spaces are parts of people's names.
"""

import re
import reprlib
import shlex
import sys
from collections.abc import Callable
from enum import Enum
from numbers import Number
from pathlib import PurePath
from unicodedata import name, normalize

_CONTROL = re.compile(
    r"[\x00-\x1f\x7f-\x9f"  # Control codes.
    r"\u2028\u2029"  # Line breaks.
    r"\u202a-\u202e\u2066-\u2069"  # Overrides of the direction of writing.
    r"\ud800-\udfff]"  # Halves of a character.
)
# Unicode gives control codes no names of their own. These are the ones that get typed or pasted.
_CODES = {
    "\0": "null",
    "\a": "bell",
    "\b": "backspace",
    "\t": "tab",
    "\n": "line feed",
    "\r": "carriage return",
    "\x1b": "escape",
    "\x7f": "delete",
}
_NOT_READ_AS_TEXT = (
    r"(?i)\s*("
    r"|[-\u2212+=@'].*|#[a-z/0]+[!?]|#n/a"  # Nothing, a formula or an error.
    r"|\W*\d.*|true|false"  # A number, an amount, a time or a truth value.
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\W\d]*\d"  # A date.
    r")\s*"
)


def control_in(text: str, but: str = "") -> str | None:
    """The first control sign in a text, if any: `the control character U+001B (escape)`."""
    for sign in _CONTROL.findall(text):
        if sign not in but:
            called = _CODES.get(sign) or name(sign, "unnamed").lower()
            return f"the control character U+{ord(sign):04X} ({called})"
    return None


def harmless(text: str) -> str:
    """The text on one line, with its control signs written as escapes."""
    return _spelt_out(text, keep=lambda sign: not _CONTROL.match(sign))


def harmless_prose(text: str) -> str:
    """The text with its control signs written as escapes, but for line feeds and tabs."""
    return _spelt_out(text, keep=lambda sign: sign in "\n\t" or not _CONTROL.match(sign))


def _spelt_out(text: str, keep: Callable[[str], bool]) -> str:
    if text.isprintable():
        return text
    return "".join(sign if keep(sign) else ascii(sign)[1:-1] for sign in text)


def quoted(text: str) -> str:
    """A name in quotes. Unlike `repr`, it writes no escape for a joiner or a special space."""
    mark = '"' if "'" in text else "'"
    return f"{mark}{harmless(text)}{mark}"


class _Discreet(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxstring = self.maxother = 70

    def repr_instance(self, x: object, level: int) -> str:
        is_plain = x is None or isinstance(x, str | bytes | Number | Enum | PurePath | type)
        return super().repr_instance(x, level) if is_plain else f"{type(x).__name__}(...)"


_discreetly = _Discreet().repr


def written(given: object) -> str:
    """A caller's wrong value, for an error. A record is only named, as a state holds secrets."""
    return _discreetly(given)


def csv_cell(value: object) -> object:
    """A value for a CSV file. Text stays text, in a spreadsheet and in a terminal."""
    if not isinstance(value, str):
        return value
    text = harmless(value)
    # East Asian spreadsheets read full-width signs and digits as the usual ones.
    return f"'{text}" if re.fullmatch(_NOT_READ_AS_TEXT, normalize("NFKC", text)) else text


def command_line(*words: object) -> str:
    """A command to paste, quoted for this system's shell."""
    return " ".join(map(_for_windows if sys.platform == "win32" else shlex.quote, map(str, words)))


def installing(extra: str) -> str:
    """The command that installs one of the package's extras."""
    return command_line("pip", "install", f"gowrules[{extra}]")


def _for_windows(word: str) -> str:
    """Its shells share only double quotes, before which a backslash must be doubled."""
    if re.fullmatch(r"[\w.:/\\-]+", word):
        return word
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'
