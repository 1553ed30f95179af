"""House rules: what ability cards add."""

from gowrules.games.gog.content.model import Bonus
from gowrules.games.gog.state import Table
from gowrules.kernel.piles import distinct


def bonus(table: Table, player: str | None, kind: Bonus) -> int:
    """GOG-H-18: abilities last all game, and a second copy of a card adds nothing."""
    if player is None or not (held := table.seat(player).abilities):
        return 0
    cards = [table.content.abilities[card] for card in distinct(held)]
    return sum(card.amount for card in cards if card.bonus is kind)


def giving(table: Table, player: str | None, kind: Bonus) -> tuple[str, ...]:
    """The ability cards that make up a bonus."""
    held = () if player is None else distinct(table.seat(player).abilities)
    return tuple(card for card in held if table.content.abilities[card].bonus is kind)
