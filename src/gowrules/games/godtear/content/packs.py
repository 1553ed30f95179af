"""A campaign pack, as a file holds it."""

from collections.abc import Collection, Iterable
from typing import Annotated

from attrs import frozen

from gowrules.games.godtear.content.cards import Card, Ending
from gowrules.games.godtear.content.champions import Champion
from gowrules.games.godtear.content.checks import faults_of
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import Fault
from gowrules.kernel.shapes import Bounds


@frozen(kw_only=True, slots=False, eq=False)
class CampaignPack(Pack):
    """Act cards, endings and champions. An expansion may leave any of them out.

    Attributes:
        cards: The act cards.
        endings: The endings, which the cards of the last chapter lead to.
        champions: The champions that players can sign up and recruit.
    """

    cards: Annotated[tuple[Card, ...], Bounds(0, 1000)] = ()
    endings: Annotated[tuple[Ending, ...], Bounds(0, 1000)] = ()
    champions: Annotated[tuple[Champion, ...], Bounds(0, 200)] = ()

    def ids(self, kind: str) -> Collection[str]:
        """The IDs of one kind of entry. A `links` field takes a card or an ending."""
        if kind == "links":
            return [*self.ids("cards"), *self.ids("endings")]
        return super().ids(kind)

    def faults(self) -> Iterable[Fault]:
        """GT-R-19, checked for every combination of results."""
        return faults_of(self.cards, self.endings, self.champions)
