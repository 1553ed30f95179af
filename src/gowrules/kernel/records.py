"""The base classes of the frozen records that games declare."""

import re
from functools import cache
from typing import Annotated

from attrs import AttrsInstance, field, frozen

from gowrules.kernel.copying import hastened
from gowrules.kernel.pickling import growing
from gowrules.kernel.shapes import Since


class Tagged:
    """A member of a union. Files name its class under the key `type`, by `tag_of`."""

    __slots__ = ()


class BaseAction(Tagged):
    """Something that a player, or chance, may do."""

    __slots__ = ()


class BaseTask(Tagged):
    """Something that the game still has to do or ask."""

    __slots__ = ()

    @classmethod
    def __attrs_init_subclass__(cls: type[AttrsInstance]) -> None:
        # A step builds several tasks.
        hastened(growing(cls))


@frozen(kw_only=True)
class BaseEvent(Tagged):
    """Something that happened.

    Attributes:
        rule: The ID of the rule by which it happened.
        cause: The ID of the card, skill or other entry of the pack whose text caused it. Empty if
            the rules alone did. Like all that only explains an event, `==` leaves it out.
    """

    rule: str
    cause: Annotated[str, Since(2)] = field(default="", eq=False)

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        growing(cls)


def tag_of(cls: type) -> str:
    """The name of a class in files: `GainRage` is `gain_rage`."""
    return _snake_case(cls.__name__)


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@frozen(kw_only=True)
class Outcome:
    """How a game ended.

    Attributes:
        winners: The players who won: empty on a shared loss or a draw.
        reason: A stable word for programs, such as `menace`.
        rule: The ID of the rule that ended the game.
    """

    winners: tuple[str, ...]
    reason: str
    rule: str
