"""The conditions that content can test. Each docstring says when it holds."""

from typing import TypeAlias

from attrs import frozen

from gowrules.games.board_game.content.keywords import Number, QuestId, TokenId, ZoneId
from gowrules.kernel.records import Tagged


@frozen(kw_only=True)
class ZoneClear(Tagged):
    """No Enemy is in `zone`: by default, where the effect or the object is.

    Attributes:
        zone: The Zone, if it is not the effect's origin.
    """

    zone: ZoneId | None = None


@frozen(kw_only=True)
class HeroIn(Tagged):
    """A Hero is in `zone`.

    Attributes:
        zone: The Zone's ID.
    """

    zone: ZoneId


@frozen(kw_only=True)
class QuestDone(Tagged):
    """The quest is complete.

    Attributes:
        quest: The quest's ID.
    """

    quest: QuestId


@frozen(kw_only=True)
class TokenGone(Tagged):
    """The token has left the map.

    Attributes:
        token: The token's ID.
    """

    token: TokenId


@frozen(kw_only=True)
class MenaceAtLeast(Tagged):
    """Menace has reached `space`.

    Attributes:
        space: The space of the Menace track.
    """

    space: Number


Condition: TypeAlias = ZoneClear | HeroIn | QuestDone | TokenGone | MenaceAtLeast
