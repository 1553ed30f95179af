"""The Bonus cards, of which a forecast keeps only what can bear on it and is no secret."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from gowrules.games.board_game.actions import Draw
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import BonusCard
from gowrules.games.board_game.figures import evolve_hero
from gowrules.games.board_game.forecasting.bearing import Bearing
from gowrules.games.board_game.state import Table
from gowrules.kernel.handlers import Chance
from gowrules.kernel.piles import pile, with_card, without


def empty_hands(table: Table) -> None:
    """Take away the hands, and the decks that they would be filled from."""
    table.deck, table.upgraded = (), ()
    table.heroes = tuple(evolve_hero(hero, hand=()) for hero in table.heroes)


def simplify(table: Table, bearing: Bearing) -> None:
    """Make each card the first that nothing tells from it, and have closed hands dealt again."""
    if not bearing.cards:
        empty_hands(table)
        return
    content, firsts = table.content, dict[tuple[object, ...], str]()
    like = {it.id: firsts.setdefault(_traits(it, bearing), it.id) for it in content.cards}

    def likened(cards: Iterable[str]) -> tuple[str, ...]:
        return pile(like[card] for card in cards)

    if not (content.options.open_hands or content.solo):
        _gather(table)
    table.heroes = tuple(evolve_hero(hero, hand=likened(hero.hand)) for hero in table.heroes)
    table.deck, table.upgraded = likened(table.deck), likened(table.upgraded)
    table.discard, table.aside = likened(table.discard), likened(table.aside)


def _traits(card: BonusCard, bearing: Bearing) -> tuple[object, ...]:
    return tuple(
        (it.colour in card.colours, isinstance(it, fx.MoveCards) and it.card == card.id)
        for it in bearing.sieves
    )


def _gather(table: Table) -> None:
    """BG-R-33: put the unseen cards back where they began, to be dealt as they may now lie."""
    card, hands = table.content.card, [hero.hand for hero in table.heroes]
    unseen = [it for cards in (*hands, table.deck, table.upgraded) for it in cards]
    upgrades = [it for it in unseen if not card[it].starting]
    deals = [Redeal(None)] * (len(upgrades) - len(table.upgraded))
    deals += [Redeal(seat) for seat, hand in enumerate(hands) for _ in hand]
    empty_hands(table)
    table.deck, table.upgraded = pile(it for it in unseen if card[it].starting), pile(upgrades)
    table.agenda = (*deals, *table.agenda)  # type: ignore[arg-type]


@frozen
class Redeal:
    """Deal an unseen card to a Hero. With no `seat`, shuffle an upgraded card into the deck."""

    seat: int | None


class Redealing(Chance[Table, Redeal, str]):
    """A draw that only a forecast makes, and that nobody is asked."""

    task, kind, rule = Redeal, "draw_card", "BG-R-33"

    def prompt(self, table: Table, task: Redeal) -> str:
        return "Which unseen card is it?"

    def outcome(self, task: Redeal, card: str) -> Draw:
        return Draw(card=card)

    def urn(self, table: Table, task: Redeal) -> Sequence[str]:
        return table.upgraded if task.seat is None else table.deck

    def answer(self, table: Table, task: Redeal, card: str) -> None:
        if task.seat is None:
            table.upgraded, table.deck = without(table.upgraded, card), with_card(table.deck, card)
        else:
            hero, table.deck = table.heroes[task.seat], without(table.deck, card)
            table.put(task.seat, evolve_hero(hero, hand=with_card(hero.hand, card)))
