"""Small pieces of English."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 wound`, `2 wounds`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and", empty: str = "nothing") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = list(items) or [empty]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def one_line(text: str) -> str:
    """The text with each run of blanks and line breaks as one space, and none at its ends."""
    return " ".join(text.split())


def sentence(text: str) -> str:
    """The text with a capital first letter and a full stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")
