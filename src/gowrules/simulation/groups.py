"""The groups of a report: one for all the games, then those that the game itself names."""

from gowrules.kits import Group, meta_of

ALL = Group("all", "all", "All games")


def place_of(group: Group, game: str) -> tuple[int, int, Group]:
    """Where one of a game's own groups comes in its report."""
    return meta_of(game).group_order.index(group.by), group.number, group
