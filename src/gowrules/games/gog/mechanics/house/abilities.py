"""House rules: what ability cards add."""

from gowrules.games.gog.content.model import Bonus
from gowrules.games.gog.state import Table
from gowrules.kernel.piles import distinct


def giving(table: Table, player: str | None, kind: Bonus) -> tuple[str, ...]:
    """GOG-H-18: abilities last all game, and a second copy of a card adds nothing."""
    held = () if player is None else distinct(table.seat(player).abilities)
    return tuple(card for card in held if table.content.abilities[card].bonus is kind)


def bonus(table: Table, player: str | None, kind: Bonus) -> int:
    """What those cards add up to."""
    return sum(table.content.abilities[card].amount for card in giving(table, player, kind))
