"""The open decision and the plans that answer it, described for a frontend."""

from fractions import Fraction
from typing import Annotated, Generic, TypeVar

from attrs import field, frozen

from gowrules.kernel.forms import Form
from gowrules.kernel.pickling import growing
from gowrules.kernel.records import BaseAction
from gowrules.kernel.saying import NO_DETAILS, Details
from gowrules.kernel.shapes import Since

ActionT = TypeVar("ActionT", bound=BaseAction)


@growing
@frozen(kw_only=True)
class Decision(Generic[ActionT]):
    """What the game is waiting for.

    Attributes:
        kind: A stable word for programs, such as `turn` or `block`.
        players: Who may answer: any one of them. Empty for chance.
        prompt: The question, in plain words.
        rule: The ID of the rule that asks it.
        actions: The legal answers. Where there are `forms`, some are only examples.
        probabilities: For chance, the exact probability of each action. Otherwise empty.
        draft: The steps of the compound action so far.
        suggested: For a routine tie, the first of `actions`, to offer as the default answer. The
            engine has not weighed it: it may be the worst, and the choice is the players'.
        forms: The actions whose values a person enters.
        details: The IDs and numbers that `prompt` mentions, to word it in another language.
    """

    kind: str
    players: tuple[str, ...]
    prompt: str
    rule: str
    actions: tuple[ActionT, ...]
    probabilities: tuple[Fraction, ...] = ()
    draft: tuple[ActionT, ...] = ()
    suggested: ActionT | None = None
    forms: tuple[Form, ...] = ()
    details: Annotated[Details, Since(2)] = field(default=NO_DETAILS, eq=False)


@frozen(kw_only=True)
class Plan(Generic[ActionT]):
    """One way to finish a gesture.

    Attributes:
        actions: Its pieces, in order.
        label: What it does, in one line.
        short: The label in at most 80 characters, as a button needs.
        involves: The IDs of the cards, Zones and figures that a player would click for it, in
            order: of a walk its end, and of an attack its target, but not the Zones on the way.
    """

    actions: tuple[ActionT, ...]
    label: str
    short: str
    involves: tuple[str, ...]
