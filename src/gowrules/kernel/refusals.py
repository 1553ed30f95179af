"""Short ways to build the refusals that every game gives."""

from collections.abc import Collection

from gowrules.kernel.arguments import did_you_mean, nearest
from gowrules.kernel.errors import Refusal
from gowrules.kernel.saying import Phrase, Said, as_said, say


def refuse(code: str, rule: str, message: str | Said) -> Refusal:
    """A refusal, on one line. A message that mentions an ID or a number comes from `say`."""
    text, details = as_said(message)
    return Refusal(code=code, rule=rule, message=text, details=details)


def unknown(what: str, given: str, valid: Collection[str], rule: str) -> Refusal | None:
    """Refuse a name that is not among the valid ones, with the code `unknown_WHAT`."""
    if given in valid:
        return None
    hint = suggestion(given, valid)
    said = say(
        "There is no {what} {given} here.{nearest}", what=what, given=typed(given), nearest=hint
    )
    return refuse(f"unknown_{what}", rule, said)


def typed(given: str) -> Phrase:
    """Text that matches nothing, in quotes, as a part of a refusal."""
    return Phrase(given, repr(given))


def suggestion(given: str, valid: Collection[str]) -> Phrase:
    """The nearest valid word, as a sentence that follows a space. Empty if none is near."""
    return Phrase(nearest(given, valid), did_you_mean(given, valid))
