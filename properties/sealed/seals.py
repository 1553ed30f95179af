"""Stand-ins for secrets. Code that returns without breaking one cannot depend on what it hides."""

from collections.abc import Mapping, Sized
from typing import Any, NoReturn, cast

import attrs

from gowrules.kernel.content import BaseContent


class Leak(BaseException):
    """A secret was used. It is no `Exception`, so that `except Exception` lets it through."""


class Seal:
    """Gives away the attributes that it is told are public, and raises `Leak` on any other use.

    Python cannot intercept `is` or `type`, so a caller must also compare the result that it gets
    with the result for the real secret.
    """

    def __init__(self, secret: str, /, **public: object) -> None:
        object.__setattr__(self, "known", (secret, public))

    def __getattribute__(self, name: str) -> Any:
        public = object.__getattribute__(self, "known")[1]
        return public[name] if name in public else _leak(self)

    def __len__(self) -> int:
        size: int = self.size
        return size


class _Side(Seal):
    """One face of a card. Like any record, it is true."""

    def __bool__(self) -> bool:
        return True


def _leak(seal: Seal, *operands: object) -> NoReturn:
    raise Leak(object.__getattribute__(seal, "known")[0])


# Python looks these up on the class. One that was missing would work, or raise a mere `TypeError`.
_BINARY = "add sub mul truediv floordiv mod divmod pow lshift rshift and or xor"
_OTHER = "eq ne lt le gt ge hash repr str format bytes dir call setattr delattr"
_OF_PILES = "iter reversed contains getitem setitem delitem"
_OF_NUMBERS = "index int float neg pos abs invert round"
for _name in f"{_BINARY} {_OTHER} {_OF_PILES} {_OF_NUMBERS}".split():
    setattr(Seal, f"__{_name}__", _leak)
for _name in _BINARY.split():
    setattr(Seal, f"__r{_name}__", _leak)


def sealed(secret: str) -> Any:
    """A value of which nothing is public."""
    return Seal(secret)


def face_down(secret: str, cards: Sized) -> Any:
    """A pile or a hand, of which the size is public."""
    return Seal(secret, size=len(cards))


def unseen(secret: str, **public: object) -> Any:
    """The side of a card that faces the table."""
    return _Side(secret, **public)


def refuse_seals(result: object) -> None:
    """Raise `Leak` if a seal was passed on, unread, into a result.

    Content is left to the comparison that follows, which reads all of it for its fingerprint.
    """
    kind = type(result)
    if issubclass(kind, Seal):
        _leak(cast(Seal, result))
    parts: Any = ()
    if isinstance(result, tuple | list):
        parts = result
    elif isinstance(result, Mapping):
        parts = result.values()
    elif attrs.has(kind) and not isinstance(result, BaseContent):
        parts = (getattr(result, field.name) for field in attrs.fields(kind))
    for part in parts:
        refuse_seals(part)
