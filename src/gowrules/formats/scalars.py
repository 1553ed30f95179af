"""Strict hooks for single values. Those named `typed_...` forgive how people type."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import Any, get_args

from gowrules.formats.problems import Misread, Problem, expected, shown, unknown
from gowrules.kernel.escaping import control_in
from gowrules.kernel.shapes import Shape

LARGEST_INTEGER = 2**53 - 1
LONGEST_TEXT = 10_000
FRACTION = r"-?[0-9]{1,16}(/[1-9][0-9]{0,15})?"

_ANSWERS = {"y": True, "yes": True, "true": True, "n": False, "no": False, "false": False}
_LONGEST_ID = 64
# Joiners, and the dots and ticks that Catalan, Japanese, Tibetan and Hebrew write inside words.
_INSIDE_AN_ID = "_-\u200c\u200d\xb7\u30fb\u0f0b\u05f3\u05f4"
_LAYOUT = "\t\n\u2028\u2029"
# Composing would replace these forms of Chinese characters, which Korean and Japanese names keep.
_COMPOSABLE = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")


def integer(value: Any) -> int:
    """A whole number that JavaScript holds exactly."""
    if type(value) is not int:
        raise expected("a whole number", value)
    if not -LARGEST_INTEGER <= value <= LARGEST_INTEGER:
        raise expected(f"a whole number within ±{LARGEST_INTEGER:,}", value)
    return value


def flag(value: Any) -> bool:
    """True or false, and nothing that merely resembles them."""
    if type(value) is not bool:
        raise expected("true or false", value)
    return value


def nothing(value: Any) -> None:
    """Null."""
    if value is not None:
        raise expected("null", value)


def text(value: Any) -> str:
    """A string, as it is."""
    if type(value) is not str:
        raise expected("text in quotes", value)
    return value


def typed_text(value: Any) -> str:
    """A string that is safe to print, with its accents composed."""
    if len(text(value)) > LONGEST_TEXT:
        raise Misread(Problem(f"The text is longer than the limit of {LONGEST_TEXT:,} characters."))
    if control := control_in(value, but=_LAYOUT):
        raise Misread(Problem(f"The text holds {control}."))
    if unsafe := re.search("[\ufffe\uffff]", value):
        raise Misread(Problem(f"The text holds U+{ord(unsafe[0]):04X}, which is no character."))
    return composed(value)


def composed(value: str) -> str:
    """A string with its accents composed, since keyboards encode one letter in different ways."""
    return _COMPOSABLE.sub(lambda run: unicodedata.normalize("NFC", run[0]), value)


def typed_id(value: Any) -> str:
    """The ID of an entry: safe in a path, a URL or an SVG attribute."""
    name = typed_text(value)
    if not (len(name) <= _LONGEST_ID and name[:1].isalnum() and all(map(_fits_an_id, name))):
        raise Misread(
            Problem(
                f"{shown(name)} cannot be an ID. An ID has up to 64 letters, digits, underscores "
                "and hyphens, and starts with a letter or digit."
            )
        )
    return name


def _fits_an_id(sign: str) -> bool:
    """Many scripts write their vowels as marks, which Python does not count as letters."""
    return sign.isalnum() or sign in _INSIDE_AN_ID or unicodedata.category(sign) in ("Mn", "Mc")


def fraction(value: Any) -> Fraction:
    """A fraction, written as text."""
    if type(value) is not str or not re.fullmatch(FRACTION, value):
        raise expected('a fraction in quotes, such as "1/6"', value)
    return Fraction(value)


def folded(word: str) -> str:
    """A keyword without its letter case, stray spaces and choice of separator."""
    return "_".join(word.replace("-", " ").casefold().split())


def yes_or_no(word: str) -> bool | None:
    """What a person means by a word such as `Y` or `false`; `None` if it is neither."""
    return _ANSWERS.get(folded(word))


def keyword(value: Any, valid: Collection[str], what: str, *, forgiving: bool) -> str:
    """The valid word that a value spells."""
    if type(value) is not str:
        cause = f"Expected a word in quotes, not {shown(value)}."
        raise Misread(Problem(cause, valid=valid))
    if value in valid:
        return value
    alike = [word for word in valid if folded(word) == folded(value)] if forgiving else []
    if len(alike) != 1:
        raise Misread(unknown(what, value, valid))
    return alike[0]


@cache
def _by_value(cls: type[StrEnum]) -> Mapping[str, StrEnum]:
    return {member.value: member for member in cls}


def member(value: Any, cls: type[StrEnum], *, forgiving: bool = False) -> StrEnum:
    """A member of an enum, by its value."""
    words = _by_value(cls)
    if type(value) is str and value in words:
        return words[value]
    return words[keyword(value, words, "keyword", forgiving=forgiving)]


def literal(value: Any, shape: Shape, *, forgiving: bool = False) -> Any:
    """One of the values of a `Literal`."""
    allowed = get_args(shape)
    if all(isinstance(one, str) for one in allowed):
        words = {str(one): one for one in allowed}
        return words[keyword(value, words, "keyword", forgiving=forgiving)]
    if not any(type(value) is type(one) and value == one for one in allowed):
        raise expected(" or ".join(map(shown, allowed)), value)
    return value
