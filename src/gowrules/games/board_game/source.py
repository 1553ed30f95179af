"""Where an effect comes from."""

from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, TypeAlias

from attrs import field, frozen

from gowrules.games.board_game.content.effects import Cost
from gowrules.games.board_game.content.keywords import Group, Rune, Seat, ZoneId
from gowrules.kernel.copying import hastened
from gowrules.kernel.pickling import growing
from gowrules.kernel.shapes import Since

Cause: TypeAlias = Annotated[str, Since(2)]
"""The ID of the entry whose text is being followed, for the events' `cause`. No rule reads it."""


@hastened
@growing
@frozen(weakref_slot=False)
class Source:
    """What the words of an effect refer to while it resolves.

    Attributes:
        rule: The rule by which it resolves.
        hero: The Hero that `self` means, who makes its choices. With none, the team does.
        dealer: The type of Hero whose own effect it is, and whose marks it leaves. It differs
            from `hero` for solo Atreus, and is `None` for Enemies and the Scenario.
        enemy: The figure that `target` means for an effect on Enemies.
        victim: The Hero that `target` means for an effect on Heroes.
        group: The figures that `own` means.
        zone: Its origin, if that is not a figure.
        rune: The revealed rune, for the instructions of a Behavior card.
        attacking: Whether it is part of a Hero's attack that has no target yet.
        acting: Whether it is a step of `enemy`'s activation, and so stops if that figure falls.
        cause: The entry that it is printed on.
        damage: In a block, the damage of the attack. Only events tell of it.
        owed: For a part of a cost, the parts that are paid after it.
    """

    rule: str
    hero: Seat | None = None
    dealer: Seat | None = None
    enemy: str | None = None
    victim: Seat | None = None
    group: Group | None = None
    zone: ZoneId | None = None
    rune: Rune | None = None
    attacking: bool = False
    acting: bool = False
    cause: Cause = field(default="", eq=False)
    damage: Annotated[int, Since(2)] = field(default=0, eq=False)
    owed: Annotated[tuple[Cost, ...], Since(2)] = ()


# `Source`, for the hot path: the same arguments build one once.
if TYPE_CHECKING:
    shared_source = Source
else:
    shared_source = lru_cache(maxsize=8192)(Source)
