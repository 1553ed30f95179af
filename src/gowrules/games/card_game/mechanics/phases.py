"""Beginning a phase, and ending the game."""

from gowrules.games.card_game.events import GameEnded, Phase, PhaseBegan
from gowrules.games.card_game.state import Table
from gowrules.kernel.records import Outcome


def begin(table: Table, phase: Phase, active: int | None, rule: str) -> None:
    """Start a phase, or a step of the active player's turn."""
    table.phase, table.active = phase, active
    table.passing = table.silenced = ()
    if table.log is not None:
        player = None if active is None else table.heroes[active].id
        table.tell(PhaseBegan, phase=phase, round=table.round, player=player, rule=rule)


def end_game(table: Table, reason: str, rule: str, winners: tuple[str, ...] = ()) -> None:
    """End the game, unless it has just ended otherwise."""
    if table.outcome is None:
        table.outcome = Outcome(winners=winners, reason=reason, rule=rule)
        table.tell(GameEnded, outcome=table.outcome, rule=rule)
