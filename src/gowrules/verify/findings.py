"""What a check raises, and what it counts."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

from gowrules.kernel.errors import GowrulesError
from gowrules.kernel.records import BaseAction

Tally: TypeAlias = Counter[str]
"""How often each check has been made, so that one which never applies does not go unnoticed."""


class Broken(GowrulesError):
    """A check failed.

    Attributes:
        check: An invariant's ID, the name of another check, or `crash`.
        message: What went wrong.
        action: The action that was being tried, if any.
    """

    def __init__(self, check: str, message: str) -> None:
        super().__init__(check, message)
        self.check, self.message = check, message
        self.action: BaseAction | None = None

    def __str__(self) -> str:
        return f"{self.check}: {self.message}"


def require(holds: object, check: str, message: str) -> None:
    """Fail a check unless something holds. Unlike `assert`, it is never optimised away."""
    if not holds:
        raise Broken(check, message)


@contextmanager
def trying(action: BaseAction | None = None) -> Iterator[None]:
    """Turn any error within into `Broken`, and note the action that led to it."""
    try:
        yield
    except Broken as broken:
        broken.action = broken.action or action
        raise
    except Exception as error:
        crash = Broken("crash", f"{type(error).__name__}: {error}")
        crash.action = action
        raise crash from error
