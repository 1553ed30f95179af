"""The order in which players sit."""

from gowrules.games.gog.state import Table


def next_player(table: Table, player: str) -> str:
    """GOG-R-2: the neighbour clockwise is the next in seat order."""
    players = table.content.players
    return players[(players.index(player) + 1) % len(players)]
