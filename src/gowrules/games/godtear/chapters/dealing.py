"""Giving out cards: the opening deal, and the long format's picks between rounds."""

from gowrules.games.godtear.actions import Deal, PickCard, Roll
from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import CardTaken, DieRolled, Place
from gowrules.games.godtear.state import Stage, Table
from gowrules.games.godtear.tasks import ChooseCard, DealCard, RollRank
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import without
from gowrules.kernel.refusals import refuse
from gowrules.kernel.words import listed


def open_tasks(table: Table) -> tuple[RollRank | ChooseCard | DealCard, ...]:
    """The winners roll until they are ranked, then pick in turn; then the rest are dealt to."""
    if table.stage is not Stage.CARDS:
        return ()
    seats = [seat for seat, entrant in enumerate(table.entrants) if entrant.card is None]
    winners = [seat for seat in seats if table.entrants[seat].won]
    if rolling := tuple(RollRank(seat) for seat in winners if _must_roll(table, seat)):
        return rolling
    if winners:
        return (ChooseCard(max(winners, key=lambda seat: _totals(table.entrants[seat]))),)
    return tuple(DealCard(seat) for seat in seats)


def _totals(entrant: Entrant) -> tuple[int, ...]:
    """The sum of each whole throw of two dice. Later throws only break ties in earlier ones."""
    dice = entrant.ranking_dice
    return tuple(dice[at] + dice[at + 1] for at in range(0, len(dice) - 1, 2))


def _must_roll(table: Table, seat: int) -> bool:
    """GT-LONG-6, GT-R-14: each winner throws two dice, and again while level with another."""
    entrant = table.entrants[seat]
    if not entrant.ranking_dice or len(entrant.ranking_dice) % 2:
        return True
    mine = _totals(entrant)
    return any(
        other is not entrant and other.won and _totals(other)[: len(mine)] == mine
        for other in table.entrants
    )


def _without_card(table: Table, seat: int) -> Entrant | None:
    entrant = table.at(seat, Step.WAITING)
    return entrant if entrant is not None and entrant.card is None else None


def ranking_faces(table: Table, task: RollRank) -> tuple[Roll, ...]:
    """GT-R-1: winners are ranked with the harvest's dice."""
    entrant = _without_card(table, task.seat)
    faces = table.content.options.die
    return () if entrant is None else tuple(Roll(player=entrant.name, face=f) for f in faces)


def rank_rolled(table: Table, task: RollRank, roll: Roll) -> None:
    """Note one die of a winner's throw."""
    table.update(task.seat, ranking_dice=(*table.entrants[task.seat].ranking_dice, roll.face))
    table.tell(DieRolled, player=roll.player, face=roll.face, rule="GT-LONG-6")


def picks(table: Table, task: ChooseCard) -> tuple[PickCard, ...]:
    """GT-LONG-7: a winner may take any card that is left."""
    entrant = _without_card(table, task.seat)
    if entrant is None:
        return ()
    return tuple(PickCard(player=entrant.name, card=card) for card in table.deck)


def picked(table: Table, task: ChooseCard, action: PickCard) -> None:
    """Give a winner the card that they chose."""
    _take(table, task.seat, action.card, "GT-LONG-7")


def deals(table: Table, task: DealCard) -> tuple[Deal, ...]:
    """GT-SET-5, GT-LONG-8: every card left in the deck is as likely."""
    entrant = _without_card(table, task.seat)
    return () if entrant is None else tuple(Deal(player=entrant.name, card=c) for c in table.deck)


def dealt(table: Table, task: DealCard, deal: Deal) -> None:
    """Give a player the card that came up."""
    _take(table, task.seat, deal.card, "GT-LONG-8" if table.round else "GT-SET-5")


def _take(table: Table, seat: int, card: str, rule: str) -> None:
    table.deck = without(table.deck, card)
    table.update(seat, card=card)
    table.tell(CardTaken, player=table.entrants[seat].name, card=card, source=Place.DECK, rule=rule)


def why_not_take(table: Table, seat: int, action: Deal | PickCard) -> Refusal | None:
    """Why a player cannot pick this card now, or be dealt it."""
    entrant, picking, tasks = table.entrants[seat], isinstance(action, PickCard), open_tasks(table)
    rule = "GT-LONG-7" if picking else "GT-LONG-8" if table.round else "GT-SET-5"
    if picking and not table.content.is_long:
        return refuse("not_long_format", "GT-CH-2", "Cards are picked only in the long format.")
    if entrant.card is not None:
        return refuse("has_card", rule, f"{entrant.name} already holds card {entrant.card}.")
    if picking != entrant.won:
        message = "The last round's winners pick their cards, and everyone else is dealt one."
        return refuse("pick_or_deal", rule, message)
    if (ChooseCard(seat) if picking else DealCard(seat)) not in tasks:
        first = listed(table.entrants[task.seat].name for task in tasks)
        deed = "roll for the order of picks" if isinstance(tasks[0], RollRank) else "pick"
        return refuse("out_of_order", "GT-LONG-7", f"First {first} must {deed}.")
    if action.card not in table.deck:
        message = f"Card {action.card!r} is not in the deck, which holds {listed(table.deck)}."
        return refuse("not_in_deck", rule, message)
    return None
