"""Every error that the library raises, and the data that they carry."""

from collections.abc import Iterable

import attrs
from attrs import frozen

from gowrules.kernel.pickling import growing
from gowrules.kernel.saying import NO_DETAILS, Details


class GowrulesError(Exception):
    """The base of every error that gowrules raises."""


@growing
@frozen(kw_only=True)
class Refusal:
    """Why an action is not allowed.

    Attributes:
        code: A stable word for programs, such as `game_over`.
        rule: The ID of the rule that forbids the action.
        message: A sentence fit for a player.
        details: The IDs and numbers that `message` mentions, to word it in another language.
    """

    code: str
    rule: str
    message: str
    details: Details = attrs.field(default=NO_DETAILS, eq=False)


class IllegalAction(GowrulesError):
    """An action was refused. `refusal` says why."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return f"{self.refusal.message} ({self.refusal.rule})"


class SetupError(GowrulesError, ValueError):
    """An argument names something that does not exist, or has a value that is not allowed."""


class HistoryError(GowrulesError):
    """There is nothing to undo or redo, or undoing would take back revealed information."""


class EndlessChain(GowrulesError):
    """Effects kept causing each other, and nobody was ever asked to decide."""


class FormatError(GowrulesError, ValueError):
    """A text is not the save, action, event, view or history that was asked for."""


@growing
@frozen(kw_only=True)
class Fault:
    """One thing wrong in a content pack. A part of the place that does not apply is empty.

    Attributes:
        file: The file that holds it.
        entry: The entry, such as `monsters.raider`.
        field: The path within the entry, such as `rules[0].amount`.
        cause: What is wrong, with a "did you mean" where there is one.
        line: The line of the file, from 1. For something missing, that of the table which lacks
            it. `None` if the fault is in no text, such as a file that cannot be read.
        clashes_with: If two things have one ID, the other one, such as `cards.shield`.
    """

    file: str = ""
    entry: str = ""
    field: str = ""
    cause: str
    line: int | None = attrs.field(default=None, eq=False)
    clashes_with: str = attrs.field(default="", eq=False, repr=False)

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return ": ".join(part for part in (where, self.entry, self.field, self.cause) if part)


class PackError(GowrulesError, ValueError):
    """A content pack cannot be used. `faults` lists everything wrong with it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))
