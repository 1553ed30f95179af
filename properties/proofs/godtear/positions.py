"""The positions, tasks and content that the Godtear campaign's proofs range over."""

from typing import Any

from gowrules.games.godtear.content.cards import Card, Ending
from gowrules.games.godtear.content.champions import Aspect, Champion, Level
from gowrules.games.godtear.entrants import Entrant, Godtears, Member
from gowrules.games.godtear.tasks import Seat
from gowrules.kernel.shapes import Ref
from properties.proofs.domains import Ints, OneOf, Record, Row, Tuples, entries, exactly
from properties.proofs.model import Bounded

EMPTY = OneOf(())
CHAMPIONS = ("first", "second", "third", "fourth")
ASPECTS = ("light", "dark")
NAMES = ("Ann", "Bo", "Cy")
CARDS = ("1", "2", "3", "4")

DOMAINS: Bounded = {
    Ref("champions"): OneOf(*CHAMPIONS),
    Ref("cards"): OneOf(*CARDS),
    Ref("links"): OneOf("3", "ending"),
    Ref("endings"): OneOf("ending"),
    # Their annotations' upper ends limit saved files. Play is proved without them.
    Godtears: Ints(0),
    "Table.round": Ints(0),
}


def member(champion: str) -> Record:
    """This champion, with any aspect or none, at any level."""
    return Record(Member, champion=OneOf(champion))


def untrained(champion: str) -> OneOf:
    """This champion, with no upgrade."""
    return OneOf(Member(champion=champion))


def entrant(seat: int, **fields: Any) -> Record:
    """The player in a seat, who holds that seat's card or none."""
    return Record(
        Entrant, **{"name": OneOf(NAMES[seat]), "card": OneOf(None, CARDS[seat]), **fields}
    )


def aspects(levels: int) -> Row:
    """A champion's two aspects, each with up to so many levels."""
    return entries(Aspect, *ASPECTS, levels=Tuples(Level, low=1, most=levels))


BOUNDS: Bounded = {
    "Content.champions": entries(Champion, *CHAMPIONS),
    "Champion.aspects": aspects(2),
    "Content.cards": exactly(
        *(Record(Card, id=OneOf(a), partner=OneOf(b)) for a, b in zip(CARDS, "2143", strict=True))
    ),
    "Content.endings": entries(Ending, "ending"),
    "Options.die": Tuples(Ints(0, 99), low=1),
    "Content.schedule": OneOf(((1, 1), (1, 2), (2, 1))),
    "Content.field_sizes": OneOf((2, 3)),
    "Content._sets": OneOf({2: (CARDS[:2], CARDS[2:]), 4: (CARDS, CARDS)}),
    "Content.faces": OneOf((0, 1, 2)),
    "Table.entrants": Row(entrant(0), entrant(1), entrant(2), least=2),
    "Table.line_ups": EMPTY,
    "Table.vacant": EMPTY,
    "Table.agreed_acts": EMPTY,
    "Entrant.warband": exactly(member(CHAMPIONS[0]), *map(untrained, CHAMPIONS[1:3])),
    "Entrant.ending": OneOf(None),
    "Entrant.former_names": EMPTY,
    "Entrant.took_over": OneOf(None),
    "Member.aspect": OneOf(None, *ASPECTS),
    "Result.card": OneOf("1"),
    "Result.opponent": OneOf(None),
    Seat: OneOf(0, 1, 2, where=lambda table, seat: seat < len(table.entrants)),
}

IN_WORDS = (
    "Stocks, their totals, costs, faces, levels and entered turns are symbolic. There are 2 or 3 "
    "players and 4 champions. An aspect has at most 2 levels, or 4 when a lone champion is "
    "upgraded. Names and the champions of a warband are distinct. The schedule is a fixed one of "
    "3 rounds, and most other lists have at most 1 item. Some proofs fix further fields, which "
    "the report lists."
)
