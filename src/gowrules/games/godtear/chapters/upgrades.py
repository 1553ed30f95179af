"""Spending godtears on upgrades."""

from typing import NamedTuple, assert_never

from gowrules.games.godtear.actions import Buy, Finish, TakeFree
from gowrules.games.godtear.entrants import Entrant, Member, Step
from gowrules.games.godtear.events import SpendingFinished, Upgraded
from gowrules.games.godtear.mechanics.names import named_champion
from gowrules.games.godtear.mechanics.players import entrant_named
from gowrules.games.godtear.mechanics.questions import PlayerChoice
from gowrules.games.godtear.mechanics.refusals import out_of_step, why_not_member
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import Spend
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse, suggestion, typed
from gowrules.kernel.saying import Phrase, Said, amount, say
from gowrules.kernel.words import listed


class Offer(NamedTuple):
    """A level that a champion could gain next, and its cost."""

    champion: str
    aspect: str
    level: int
    cost: int


def offers(table: Table, entrant: Entrant) -> tuple[Offer, ...]:
    """GT-UP-3, GT-UP-4, GT-UP-6: level 1 of either aspect, and then only that aspect's next.

    GT-UP-8, GT-UP-9: neither the line-up nor the other champions' levels matter.
    """
    return tuple(
        _offer(table, member.champion, aspect.id, member.level + 1)
        for member in entrant.warband
        for aspect in table.content.champion[member.champion].aspects
        if (member.aspect is None or member.aspect == aspect.id)
        and member.level < len(aspect.levels)
    )


def _offer(table: Table, champion: str, aspect: str, level: int) -> Offer:
    cost = table.content.champion[champion].levels(aspect)[level - 1].cost
    return Offer(champion, aspect, level, cost)


class Spending(PlayerChoice[Spend, Buy | TakeFree | Finish]):
    """GT-UP-2, GT-R-8: a player buys any number of upgrades, one at a time, or none."""

    task, kind, rule, always = Spend, "spend", "GT-UP-2", True
    takes = (Buy, TakeFree, Finish)

    def prompt(self, table: Table, task: Spend) -> Said:
        entrant = table.entrants[task.seat]
        stock = amount(entrant.stock, "godtear")
        return say(
            "{player}: upgrade, or finish? You have {stock}.", player=entrant.name, stock=stock
        )

    def options(self, table: Table, task: Spend) -> tuple[Buy | TakeFree | Finish, ...]:
        """GT-UP-10, GT-R-9: whoever has bought nothing and can afford nothing may take any free."""
        entrant = table.at(task.seat, Step.SPENDING)
        if entrant is None:
            return ()
        levels = offers(table, entrant)
        affordable = tuple(offer for offer in levels if offer.cost <= entrant.stock)
        finish = Finish(player=entrant.name)
        if _must_pay(entrant, affordable):
            return (*(_taking(Buy, entrant, offer) for offer in affordable), finish)
        return (*(_taking(TakeFree, entrant, offer) for offer in levels), finish)

    def answer(self, table: Table, task: Spend, action: Buy | TakeFree | Finish) -> None:
        match action:
            case Buy():
                _buy(table, task.seat, action)
            case TakeFree():
                _take_free(table, task.seat, action)
            case Finish():
                _finish(table, task.seat, "GT-UP-2")
            case _:
                assert_never(action)

    def why_not(self, table: Table, action: Buy | TakeFree | Finish) -> Refusal | None:
        entrant = entrant_named(table, action.player)
        if entrant.step is not Step.SPENDING:
            deed = "finish spending" if isinstance(action, Finish) else "upgrade"
            return out_of_step(entrant, "GT-UP-2", action, deed)
        if isinstance(action, Finish):
            return None
        refusal = why_not_member(table, entrant, action.champion, "GT-UP-1")
        if refusal := refusal or _why_not_level(table, entrant, action):
            return refusal
        if isinstance(action, TakeFree):
            return _why_not_free(table, entrant)
        if (cost := _cost(table, action)) > entrant.stock:
            said = say(
                "That costs {cost}, and {player} has {stock}.",
                cost=amount(cost, "godtear"),
                player=entrant.name,
                stock=entrant.stock,
            )
            return refuse("cannot_afford", "GT-UP-5", said)
        return None


def _must_pay(entrant: Entrant, affordable: tuple[Offer, ...]) -> bool:
    return entrant.has_bought or len(affordable) > 0


def _taking(way: type[Buy | TakeFree], entrant: Entrant, offer: Offer) -> Buy | TakeFree:
    return way(player=entrant.name, champion=offer.champion, aspect=offer.aspect, level=offer.level)


def _buy(table: Table, seat: int, action: Buy) -> None:
    """GT-UP-5: the cost comes out of the stock."""
    entrant, cost = _raised(table.entrants[seat], action), _cost(table, action)
    stock, paid = entrant.stock - cost, entrant.paid + cost
    table.put(seat, evolve(entrant, stock=stock, paid=paid, has_bought=True))
    _tell_upgrade(table, action, godtears=cost, rule="GT-UP-5")


def _take_free(table: Table, seat: int, action: TakeFree) -> None:
    """GT-UP-10, GT-R-9: the free upgrade takes the whole stock, and ends the player's spending."""
    entrant = _raised(table.entrants[seat], action)
    table.put(seat, evolve(entrant, stock=0, forfeited=entrant.forfeited + entrant.stock))
    _tell_upgrade(table, action, godtears=entrant.stock, rule="GT-UP-10")
    _finish(table, seat, "GT-R-9")


def _raised(entrant: Entrant, action: Buy | TakeFree) -> Entrant:
    """A player whose champion has gained the level that an action names."""
    raised = Member(champion=action.champion, aspect=action.aspect, level=action.level)
    warband = tuple(raised if one.champion == raised.champion else one for one in entrant.warband)
    return evolve(entrant, warband=warband)


def _tell_upgrade(table: Table, action: Buy | TakeFree, *, godtears: int, rule: str) -> None:
    table.tell(
        Upgraded,
        player=action.player,
        champion=action.champion,
        aspect=action.aspect,
        level=action.level,
        godtears=godtears,
        free=isinstance(action, TakeFree),
        rule=rule,
    )


def _finish(table: Table, seat: int, rule: str) -> None:
    entrant = table.entrants[seat]
    table.put(seat, evolve(entrant, step=Step.DONE))
    table.tell(SpendingFinished, player=entrant.name, rule=rule)


def _cost(table: Table, action: Buy) -> int:
    return _offer(table, action.champion, action.aspect, action.level).cost


def _why_not_level(table: Table, entrant: Entrant, action: Buy | TakeFree) -> Refusal | None:
    member = entrant.warband[entrant.champions.index(action.champion)]
    champion = table.content.champion[action.champion]
    levels = champion.levels(action.aspect)
    name = named_champion(table.content, champion.id)
    aspects = {aspect.id: aspect.name for aspect in champion.aspects}
    if not levels:
        said = say(
            "{champion}'s aspects are {aspects}, not {given}.{nearest}",
            champion=name,
            aspects=Phrase(tuple(aspects), listed(aspects.values())),
            given=typed(action.aspect),
            nearest=suggestion(action.aspect, aspects),
        )
        return refuse("unknown_aspect", "GT-UP-1", said)
    if member.aspect is not None and member.aspect != action.aspect:
        followed, closed = (Phrase(it, aspects[it]) for it in (member.aspect, action.aspect))
        said = say(
            "{champion} follows {followed}, so {aspect} is closed.",
            champion=name,
            followed=followed,
            aspect=closed,
        )
        return refuse("aspect_closed", "GT-UP-6", said)
    if member.level == len(levels):
        said = say("{champion} has every level already.", champion=name)
        return refuse("top_level", "GT-UP-4", said)
    if action.level != member.level + 1:
        said = say(
            "{champion}'s next level is {level}, not {given}.",
            champion=name,
            level=member.level + 1,
            given=action.level,
        )
        return refuse("wrong_level", "GT-UP-4" if member.level else "GT-UP-3", said)
    return None


def _why_not_free(table: Table, entrant: Entrant) -> Refusal | None:
    if entrant.has_bought:
        said = say(
            "{player} has bought an upgrade in this round, so gets none free.", player=entrant.name
        )
        return refuse("already_bought", "GT-R-9", said)
    for offer in offers(table, entrant):
        if offer.cost <= entrant.stock:
            name = named_champion(table.content, offer.champion)
            said = say(
                "{player} can pay for an upgrade of {champion}, so gets none free.",
                player=entrant.name,
                champion=name,
            )
            return refuse("can_afford", "GT-UP-10", said)
    return None


HANDLERS = (Spending(),)
