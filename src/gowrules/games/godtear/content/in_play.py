"""The content of one campaign: its pack, with the options and what follows from them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated

from attrs import frozen

from gowrules.games.godtear.content.cards import CHAPTERS, MOST_PLAYERS, Card, Ending
from gowrules.games.godtear.content.champions import Champion
from gowrules.games.godtear.content.checks import opening_decks
from gowrules.games.godtear.content.options import ADVISED_ACTS, Format, Options
from gowrules.games.godtear.content.packs import CampaignPack
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.content import by_id
from gowrules.kernel.errors import Fault
from gowrules.kernel.shapes import Bounds, Since

EDITION = 2
"""The latest edition of the rules, which every new campaign gets."""

LINE_UP = 3
USUAL_FIELDS = range(3, 9)


@frozen(kw_only=True, slots=False, eq=False)
class Content(CampaignPack):
    """The cards, champions and options of one campaign.

    Attributes:
        edition: The edition of our rulings under which the campaign began.
    """

    edition: Annotated[int, Bounds(1, EDITION), Since(2)] = 1
    options: Options

    @cached_property
    def card(self) -> Mapping[str, Card]:
        """The act cards, by ID."""
        return by_id(self.cards)

    @cached_property
    def ending(self) -> Mapping[str, Ending]:
        """The endings, by ID."""
        return by_id(self.endings)

    @cached_property
    def champion(self) -> Mapping[str, Champion]:
        """The champions, by ID."""
        return by_id(self.champions)

    @cached_property
    def faces(self) -> tuple[int, ...]:
        """The different faces of the die, lowest first."""
        return tuple(sorted(set(self.options.die)))

    @cached_property
    def is_long(self) -> bool:
        """Whether the campaign is in the long format."""
        return self.options.format is Format.LONG

    @cached_property
    def acts(self) -> tuple[int, ...]:
        """GT-LONG-9, GT-R-16: the number of rounds in each chapter, as set at the start."""
        if not self.is_long:
            return (1,) * CHAPTERS
        return self.options.acts or (ADVISED_ACTS,) * (len(self.options.plan) or CHAPTERS)

    @cached_property
    def schedule(self) -> tuple[tuple[int, int], ...]:
        """GT-SET-6: the chapter and the act of each round, as set at the start."""
        return schedule_for(self.acts)

    @cached_property
    def field_sizes(self) -> tuple[int, ...]:
        """GT-R-2: the numbers of players that can start, which are those with a deck."""
        marked = opening_decks(self.cards)
        return tuple(
            players
            for players in range(2, MOST_PLAYERS + 1)
            if deck_size(players) in self._sets
            and (players in USUAL_FIELDS or deck_size(players) in marked)
        )

    def deck(self, players: int, chapter: int) -> tuple[str, ...]:
        """The cards to deal out for chapter 1 or, in the long format, for any chapter."""
        return self._sets[deck_size(players)][chapter - 1]

    @cached_property
    def _sets(self) -> Mapping[int, tuple[tuple[str, ...], ...]]:
        if plan := self.options.plan:
            return {len(plan[0]): tuple(tuple(sorted(cards)) for cards in plan)}
        found = {}
        for size, deck in opening_decks(self.cards).items():
            sets = [deck]
            while self.is_long and len(sets) < CHAPTERS:
                sets.append(self._next_set(sets[-1]))
            # Links that branch give a set with more cards than players, which would not pair up.
            if all(len(cards) == size for cards in sets):
                found[size] = tuple(sets)
        return found

    def _next_set(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        """GT-R-16: every card that these name for a win or for a loss."""
        links = (self.card[card].after(won=won) for card in cards for won in (True, False))
        return tuple(sorted({link for link in links if link is not None}))

    def faults(self) -> Iterable[Fault]:
        """The pack's faults, or else what stops a campaign from running with these options."""
        return [*super().faults()] or [*self._option_faults()] or [*self._shortages()]

    def _option_faults(self) -> Iterator[Fault]:
        options, chapters = self.options, len(self.options.plan) or CHAPTERS
        if not self.is_long:
            for name in ("acts", "plan"):
                if getattr(options, name):
                    yield _in_option(name, "needs the long format")
            return
        if len(self.faces) < 2:
            yield _in_option("die", "needs two different faces, or tied winners roll for ever")
        if len(self.acts) != chapters:
            yield _in_option("acts", f"needs one number for each of the {chapters} chapters")
        for chapter, cards in enumerate(options.plan, start=1):
            for cause in self._plan_faults(cards):
                yield _in_option("plan", f"in chapter {chapter}, {cause}")

    def _plan_faults(self, cards: tuple[str, ...]) -> Iterator[str]:
        """GT-CUS-3, GT-R-17: each chapter of a plan has the same number of different pairs."""
        size = len(self.options.plan[0])
        if len(cards) != size:
            yield f"there are {len(cards)} cards, but chapter 1 has {size}"
        for card in dict.fromkeys(cards):
            if card not in self.card:
                yield f"there is no act card {card!r}.{did_you_mean(card, self.card)}"
            elif cards.count(card) > 1:
                yield f"card {card} is listed twice"
            elif self.card[card].partner not in cards:
                yield f"card {card} lacks its partner {self.card[card].partner}"

    def _shortages(self) -> Iterator[Fault]:
        if len(self.champions) < LINE_UP:
            yield Fault(entry="champions", cause=f"a warband needs {LINE_UP}, and there are fewer")
        if self.field_sizes:
            return
        if self.options.plan:
            yield _in_option("plan", "it must seat 3 to 8 players, or as many as an opening deck")
        elif opening_decks(self.cards):
            yield _in_option("plan", "is needed for the long format, as this pack's links branch")
        else:
            yield Fault(entry="cards", cause="there is no opening deck, so give a plan")


def schedule_for(acts: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    """The chapter and the act of each round, counted from 1, given each chapter's acts."""
    chapters = enumerate(acts, start=1)
    return tuple((chapter, act + 1) for chapter, count in chapters for act in range(count))


def deck_size(players: int) -> int:
    """GT-SET-4: an odd number of players uses the deck of the next even number."""
    return players + players % 2


def _in_option(name: str, cause: str) -> Fault:
    return Fault(entry="options", field=name, cause=cause)
