"""Giving out cards: the opening deal, and the long format's picks between rounds."""

from gowrules.games.godtear.actions import Deal, PickCard, Roll
from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import CardTaken, DieRolled, Place
from gowrules.games.godtear.mechanics.names import named_list
from gowrules.games.godtear.mechanics.picks import next_in_line
from gowrules.games.godtear.mechanics.players import entrant_named
from gowrules.games.godtear.mechanics.questions import CampaignChance, PlayerChoice, Rolling
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import ChooseCard, DealCard, RollRank
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import without
from gowrules.kernel.refusals import refuse, typed
from gowrules.kernel.saying import Phrase, Said, say


class RollingRank(Rolling[RollRank]):
    """GT-LONG-6: the last round's winners roll for the order in which they pick their cards."""

    task, kind, rule = RollRank, "ranking_die", "GT-LONG-6"

    def prompt(self, table: Table, task: RollRank) -> Said:
        name, faces = table.entrants[task.seat].name, self.faces(table)
        return say(
            "{player} rolls for the order of picks. What does the die show: {faces}?",
            player=name,
            faces=faces,
        )

    def urn(self, table: Table, task: RollRank) -> tuple[Roll, ...]:
        """GT-R-1: winners are ranked with the harvest's dice."""
        entrant = _without_card(table, task.seat)
        faces = table.content.options.die
        return () if entrant is None else tuple(Roll(player=entrant.name, face=f) for f in faces)

    def answer(self, table: Table, task: RollRank, roll: Roll) -> None:
        """Note one die of a winner's throw."""
        entrant = table.entrants[task.seat]
        table.put(task.seat, evolve(entrant, ranking_dice=(*entrant.ranking_dice, roll.face)))
        table.tell(DieRolled, player=roll.player, face=roll.face, rule="GT-LONG-6")


class Picking(PlayerChoice[ChooseCard, PickCard]):
    """GT-LONG-7: in their turn, a winner may take any card that is left."""

    task, kind, rule = ChooseCard, "pick_card", "GT-LONG-7"
    takes = (PickCard,)

    def prompt(self, table: Table, task: ChooseCard) -> Said:
        return say("{player}: pick your next card.", player=table.entrants[task.seat].name)

    def options(self, table: Table, task: ChooseCard) -> tuple[PickCard, ...]:
        entrant = _without_card(table, task.seat)
        if entrant is None:
            return ()
        return tuple(PickCard(player=entrant.name, card=card) for card in table.deck)

    def answer(self, table: Table, task: ChooseCard, action: PickCard) -> None:
        _take(table, task.seat, action.card, "GT-LONG-7")

    def why_not(self, table: Table, action: PickCard) -> Refusal | None:
        if not table.content.is_long:
            said = say("Cards are picked only in the long format.", reason="cards")
            return refuse("not_long_format", "GT-CH-2", said)
        return _why_not_take(table, action, "GT-LONG-7")


class Dealing(CampaignChance[DealCard, Deal]):
    """GT-SET-5, GT-LONG-8: a player who has no pick is dealt any card that is left, at random."""

    task, kind, rule = DealCard, "deal", "GT-SET-5"
    takes = (Deal,)

    def prompt(self, table: Table, task: DealCard) -> Said:
        name, cards = table.entrants[task.seat].name, named_list(table.deck, "or")
        return say("Which card is {player} dealt: {cards}?", player=name, cards=cards)

    def urn(self, table: Table, task: DealCard) -> tuple[Deal, ...]:
        entrant = _without_card(table, task.seat)
        if entrant is None:
            return ()
        return tuple(Deal(player=entrant.name, card=card) for card in table.deck)

    def answer(self, table: Table, task: DealCard, deal: Deal) -> None:
        _take(table, task.seat, deal.card, _rule_of_deal(table))

    def why_not(self, table: Table, deal: Deal) -> Refusal | None:
        return _why_not_take(table, deal, _rule_of_deal(table))


def _rule_of_deal(table: Table) -> str:
    return "GT-LONG-8" if table.round else "GT-SET-5"


def _without_card(table: Table, seat: int) -> Entrant | None:
    entrant = table.at(seat, Step.WAITING)
    return entrant if entrant is not None and entrant.card is None else None


def _take(table: Table, seat: int, card: str, rule: str) -> None:
    entrant = table.entrants[seat]
    table.deck = without(table.deck, card)
    table.put(seat, evolve(entrant, card=card))
    table.tell(CardTaken, player=entrant.name, card=card, source=Place.DECK, rule=rule)


def _why_not_take(table: Table, action: Deal | PickCard, rule: str) -> Refusal | None:
    """The causes that a pick and a deal share."""
    entrant, picking = entrant_named(table, action.player), isinstance(action, PickCard)
    if entrant.card is not None:
        said = say("{player} already holds card {card}.", player=entrant.name, card=entrant.card)
        return refuse("has_card", rule, said)
    if picking != entrant.won:
        message = "The last round's winners pick their cards, and everyone else is dealt one."
        return refuse("pick_or_deal", rule, message)
    seat, tasks = table.entrants.index(entrant), next_in_line(table)
    if (ChooseCard(seat) if picking else DealCard(seat)) not in tasks:
        first = named_list(table.entrants[task.seat].name for task in tasks)
        rolling = isinstance(tasks[0], RollRank)
        deed = Phrase("roll", "roll for the order of picks") if rolling else "pick"
        said = say("First {players} must {action}.", players=first, action=deed)
        return refuse("out_of_order", "GT-LONG-7", said)
    if action.card not in table.deck:
        said = say(
            "Card {given} is not in the deck, which holds {cards}.",
            given=typed(action.card),
            cards=named_list(table.deck),
        )
        return refuse("not_in_deck", rule, said)
    return None


HANDLERS = (RollingRank(), Picking(), Dealing())
