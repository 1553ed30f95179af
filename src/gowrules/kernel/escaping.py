"""Showing text from a file or a keyboard, so that it cannot drive a terminal or a spreadsheet."""

import re
from collections.abc import Callable
from unicodedata import category

REORDERS_TEXT = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""The signs that override the direction of writing."""

# What a spreadsheet reads as a truth value or a date, although it starts with a letter.
_NOT_READ_AS_TEXT = (
    r"(?i)true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\W\d]*\d"
)


def is_control(sign: str) -> bool:
    """Whether a sign is a control code, a line break or half a character, or reorders text."""
    return sign in REORDERS_TEXT or category(sign) in ("Cc", "Cs", "Zl", "Zp")


def harmless(text: str) -> str:
    """The text on one line, with every sign that cannot be seen written as an escape."""
    return _spelt_out(text, keep=str.isprintable)


def harmless_prose(text: str) -> str:
    """The text with its control signs written as escapes, but for line feeds and tabs.

    Unlike `harmless`, it leaves the joiners and special spaces that names and emoji need.
    """
    return _spelt_out(text, keep=lambda sign: sign in "\n\t" or not is_control(sign))


def _spelt_out(text: str, keep: Callable[[str], bool]) -> str:
    if text.isprintable():
        return text
    return "".join(sign if keep(sign) else ascii(sign)[1:-1] for sign in text)


def csv_cell(value: object) -> object:
    """A value for a CSV file. Text stays text, in a spreadsheet and in a terminal."""
    if not isinstance(value, str):
        return value
    text = harmless(value)
    return text if text[:1].isalpha() and not re.fullmatch(_NOT_READ_AS_TEXT, text) else f"'{text}"
