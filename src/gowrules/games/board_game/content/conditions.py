"""The conditions that content can test. Each docstring says when it holds."""

from typing import TypeAlias

from attrs import frozen

from gowrules.games.board_game.content.keywords import Number, QuestId, TokenId, ZoneId
from gowrules.kernel.records import Tagged


@frozen(kw_only=True)
class ZoneClear(Tagged):
    """No Enemy is in `zone`: by default, where the effect or the object is."""

    zone: ZoneId | None = None


@frozen(kw_only=True)
class HeroIn(Tagged):
    """A Hero is in `zone`."""

    zone: ZoneId


@frozen(kw_only=True)
class QuestDone(Tagged):
    """The quest is complete."""

    quest: QuestId


@frozen(kw_only=True)
class TokenGone(Tagged):
    """The token has left the map."""

    token: TokenId


@frozen(kw_only=True)
class MenaceAtLeast(Tagged):
    """Menace has reached `space`."""

    space: Number


Condition: TypeAlias = ZoneClear | HeroIn | QuestDone | TokenGone | MenaceAtLeast
