"""The end of the game, where the printed ways to win meet our house rule."""

from gowrules.games.gog.mechanics.house.survival import last_one_in
from gowrules.games.gog.mechanics.winning import victory
from gowrules.games.gog.state import Table
from gowrules.kernel.records import Outcome


def decided(table: Table) -> Outcome | None:
    """The end that the position shows, if any."""
    return last_one_in(table) or victory(table)


def stop_if_decided(table: Table) -> None:
    """GOG-WIN-6: play stops the instant that someone has won."""
    outcome = decided(table)
    if outcome is not None:
        table.end(outcome)
