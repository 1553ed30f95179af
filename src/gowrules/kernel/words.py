"""Small pieces of English."""

import re
from collections.abc import Iterable

# What a spreadsheet reads as a truth value or a date, although it starts with a letter.
_NOT_READ_AS_TEXT = (
    r"(?i)true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\W\d]*\d"
)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 wound`, `2 wounds`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and", empty: str = "nothing") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = list(items) or [empty]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def sentence(text: str) -> str:
    """The text with a capital first letter and a full stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def csv_cell(value: object) -> object:
    """A value for a CSV file. Text stays text, in a spreadsheet and in a terminal."""
    if not isinstance(value, str):
        return value
    text = "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in value)
    return text if text[:1].isalpha() and not re.fullmatch(_NOT_READ_AS_TEXT, text) else f"'{text}"
