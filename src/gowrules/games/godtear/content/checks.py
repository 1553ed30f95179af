"""GT-R-19: what makes a pack valid, beyond types, bounds and references."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product
from typing import assert_never

from gowrules.games.godtear.content.cards import CHAPTERS, Card, Ending
from gowrules.games.godtear.content.champions import (
    Champion,
    Effect,
    NewSkill,
    Note,
    Reach,
    SkillChange,
    StatIncrease,
    Unit,
)
from gowrules.games.godtear.content.effects import applied, printed
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.content import id_clashes
from gowrules.kernel.errors import Fault
from gowrules.kernel.words import listed

MOST_COMBINATIONS = 100_000


def faults_of(
    cards: Sequence[Card], endings: Sequence[Ending], champions: Sequence[Champion]
) -> Iterator[Fault]:
    """Everything wrong with the cards and champions of a pack."""
    by_id = {card.id: card for card in cards}
    local = [*id_clashes(cards=cards, endings=endings, champions=champions)]
    for card in cards:
        local += _card_faults(card, by_id)
    yield from local
    if not local:
        for size, deck in opening_decks(cards).items():
            yield from _deck_faults(size, deck, by_id)
    for champion in champions:
        yield from _champion_faults(champion)


def opening_decks(cards: Sequence[Card]) -> dict[int, tuple[str, ...]]:
    """GT-SET-3: the opening cards, by the number of players that they are marked for."""
    sizes = sorted({card.deck for card in cards if card.deck is not None})
    return {size: tuple(sorted(c.id for c in cards if c.deck == size)) for size in sizes}


def _card_faults(card: Card, cards: Mapping[str, Card]) -> Iterator[Fault]:
    entry, partner = f"cards.{card.id}", cards[card.partner]
    if partner is card:
        yield Fault(entry=entry, field="partner", cause="a card cannot be its own partner")
    elif partner.partner != card.id:
        cause = f"partners must name each other, but {partner.id} names {partner.partner}"
        yield Fault(entry=entry, field="partner", cause=cause)
    elif card.id < partner.id:
        for field in ("location", "chapter", "scenario", "deck"):
            if getattr(card, field) != getattr(partner, field):
                yield Fault(entry=entry, field=field, cause=f"its partner {partner.id} differs")
    if card.deck is not None and card.chapter != 1:
        yield Fault(entry=entry, field="deck", cause="only a card of chapter 1 can open a campaign")
    for field, link in (("win", card.win), ("loss", card.loss)):
        if link is None:
            continue
        # An ending counts as the chapter after the last.
        chapter = cards[link].chapter if link in cards else CHAPTERS + 1
        if chapter != card.chapter + 1:
            last = card.chapter == CHAPTERS
            wanted = "an ending" if last else f"a card of chapter {card.chapter + 1}"
            yield Fault(entry=entry, field=field, cause=f"must name {wanted}, not {link}")


def _deck_faults(size: int, deck: tuple[str, ...], cards: Mapping[str, Card]) -> Iterator[Fault]:
    """Play every combination of results from every set of cards that the players can hold."""
    if len(deck) != size:
        cause = f"the deck for {size} players has {len(deck)} cards: it needs {size}, in pairs"
        yield Fault(entry=f"cards.{deck[0]}", field="deck", cause=cause)
        return
    hands, combinations = {deck}, 0
    for _ in range(CHAPTERS):
        combinations += len(hands) * 2 ** (size // 2)
        if combinations > MOST_COMBINATIONS:
            cause = f"its links branch into more than {MOST_COMBINATIONS:,} combinations of results"
            yield Fault(entry=f"cards.{deck[0]}", field="deck", cause=cause)
            return
        if missing := list(_missing_links(sorted(set(chain(*hands))), cards)):
            yield from missing
            return
        following: set[tuple[str, ...]] = set()
        for hand in sorted(hands):
            pairs = [(id_, cards[id_].partner) for id_ in hand if id_ < cards[id_].partner]
            for winners in product(*pairs):
                drawn = {id_: cards[id_].after(won=id_ in winners) or "" for id_ in hand}
                if fault := _swap_fault(drawn, winners, cards):
                    yield fault
                    return
                following.add(tuple(sorted(drawn.values())))
        hands = following


def _missing_links(held: Sequence[str], cards: Mapping[str, Card]) -> Iterator[Fault]:
    for id_ in held:
        for field in ("win", "loss"):
            if getattr(cards[id_], field) is None:
                cause = "is missing, but an opening deck leads to this card"
                yield Fault(entry=f"cards.{id_}", field=field, cause=cause)


def _swap_fault(
    drawn: Mapping[str, str], winners: Sequence[str], cards: Mapping[str, Card]
) -> Fault | None:
    """What goes wrong, if anything, when each card is swapped for the one that it has drawn."""
    takers = Counter(drawn.values())
    for old, new in drawn.items():
        if takers[new] > 1:
            wrong = f"{listed(id_ for id_ in drawn if drawn[id_] == new)} lead to the same {new}"
        elif new in cards and cards[new].partner not in takers:
            wrong = f"it leads to {new}, but nobody gets its partner {cards[new].partner}"
        else:
            continue
        field = "win" if old in winners else "loss"
        cause = f"if the winners hold {listed(winners)}, {wrong}"
        return Fault(entry=f"cards.{old}", field=field, cause=cause)
    return None


def _champion_faults(champion: Champion) -> Iterator[Fault]:
    entry = f"champions.{champion.id}"
    if len({aspect.id for aspect in champion.aspects}) != 2:
        yield Fault(entry=entry, field="aspects", cause="needs two different aspects")
    for aspect in champion.aspects:
        units = printed(champion)
        for at, level in enumerate(aspect.levels):
            for index, effect in enumerate(level.effects):
                field = f"aspects.{aspect.id}.levels[{at}].effects[{index}]"
                for cause in _misses(effect, units):
                    yield Fault(entry=entry, field=field, cause=cause)
                units = applied(effect, units)


def _misses(effect: Effect, units: Mapping[Reach, Unit]) -> Iterator[str]:
    """Say what an effect names that the units which it reaches do not have."""
    if effect.reaches is not Reach.CHAMPION and Reach.FOLLOWERS not in units:
        yield "it reaches the followers, but the champion lists none"
        return
    reached = [unit for side, unit in units.items() if effect.reaches in (side, Reach.BOTH)]
    match effect:
        case StatIncrease():
            what, named, had = "stat", effect.stats, [s.name for u in reached for s in u.stats]
        case SkillChange():
            what, named, had = "skill", (effect.skill,), [s.name for u in reached for s in u.skills]
        case NewSkill() | Note():
            return
        case _:
            assert_never(effect)
    for name in named:
        if name not in had:
            yield f"there is no {what} {name!r} to change.{did_you_mean(name, had)}"
