"""Announcing the moments that most games have nothing waiting for."""

from gowrules.games.board_game.content.keywords import Trigger
from gowrules.games.board_game.source import Source, shared_source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.tasks import Announce, FireCards


def is_awaited(table: Table, trigger: Trigger) -> bool:
    """Whether anything in this game, or any marker that is out, may wait for a trigger."""
    content = table.content
    return trigger in content.cued or bool(table.markers and content.markers_on[trigger])


def fire_cards(table: Table, cards: tuple[str, ...], trigger: Trigger, moment: Source) -> None:
    """BG-R-43: queue a hit or a block. Its cards' rules, if any, fire in the order of their IDs."""
    if ruled := [card for card in cards if card in table.content.rules_of]:
        table.queue(FireCards(tuple(sorted(ruled)), trigger, moment))
    else:
        table.queue(Announce(trigger, moment))


def announce(
    table: Table, trigger: Trigger, seat: int | None = None, enemy: str | None = None
) -> None:
    """BG-R-43: queue a moment of a Hero's, or of an Enemy's, or of both, if it is awaited."""
    if trigger in table.content.cued or (table.markers and is_awaited(table, trigger)):
        victim = None if enemy is None else seat
        table.queue(Announce(trigger, shared_source("BG-R-43", seat, seat, enemy, victim)))
