"""Short ways to build the refusals that every game gives."""

from collections.abc import Collection

from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.errors import Refusal
from gowrules.kernel.saying import Said, as_said


def refuse(code: str, rule: str, message: str | Said) -> Refusal:
    """A refusal, on one line. A message that mentions an ID or a number comes from `say`."""
    text, details = as_said(message)
    return Refusal(code=code, rule=rule, message=text, details=details)


def unknown(what: str, given: str, valid: Collection[str], rule: str) -> Refusal | None:
    """Refuse a name that is not among the valid ones, with the code `unknown_WHAT`."""
    if given in valid:
        return None
    message = f"There is no {what} {given!r} here.{did_you_mean(given, valid)}"
    return refuse(f"unknown_{what}", rule, message)
