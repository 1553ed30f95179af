"""The only ways in which resources and scrolls change hands.

GOG-SET-4, GOG-R-7: resources and barns come from a common supply that never runs out, so the state
does not count it.
"""

from gowrules.games.gog.components import Resources
from gowrules.games.gog.events import ResourcesGained, ResourcesPaid, ScrollsMoved
from gowrules.games.gog.state import Table
from gowrules.kernel.copying import evolve


def gain(table: Table, offered: Resources, rule: str, cause: str = "") -> None:
    """GOG-GAT-11, GOG-R-7: the active player gains up to their limit, and loses the rest."""
    seat = table.seat(table.active)
    held = seat.resources
    gained = Resources(
        food=min(offered.food, seat.limit - held.food),
        wood=min(offered.wood, seat.limit - held.wood),
        gold=min(offered.gold, seat.limit - held.gold),
    )
    table.put(table.active, evolve(seat, resources=held + gained))
    table.tell(
        ResourcesGained,
        player=seat.id,
        gained=gained,
        lost=offered - gained,
        rule=rule,
        cause=cause,
    )


def pay(table: Table, price: Resources, rule: str) -> bool:
    """Take a price from the active player, if they have it, and say whether they did."""
    seat = table.seat(table.active)
    if not seat.resources.covers(price):
        return False
    table.put(table.active, evolve(seat, resources=seat.resources - price))
    table.tell(ResourcesPaid, player=seat.id, paid=price, rule=rule)
    return True


def move_scrolls(
    table: Table, origin: str | None, to: str | None, most: int, rule: str, cause: str = ""
) -> None:
    """Move some scrolls, or as many as there are. `None` is the supply."""
    count = min(most, table.scroll_supply if origin is None else table.seat(origin).scrolls)
    if count > 0:
        _add_scrolls(table, origin, -count)
        _add_scrolls(table, to, count)
        table.tell(ScrollsMoved, origin=origin, to=to, count=count, rule=rule, cause=cause)


def _add_scrolls(table: Table, holder: str | None, count: int) -> None:
    if holder is None:
        table.scroll_supply += count
    else:
        seat = table.seat(holder)
        table.put(holder, evolve(seat, scrolls=seat.scrolls + count))
