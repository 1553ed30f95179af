"""What a campaign is waiting for. It follows from the table, so the agenda need not hold it."""

from collections.abc import Iterator
from typing import assert_never

from gowrules.games.godtear import tasks
from gowrules.games.godtear.content.in_play import LINE_UP
from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.mechanics.picks import next_in_line
from gowrules.games.godtear.mechanics.players import opponent_of, still_in
from gowrules.games.godtear.state import Table


def awaited(table: Table) -> Iterator[tasks.Task]:
    """The tasks that the campaign needs next, in seat order."""
    match table.stage:
        case Stage.SIGN_UP:
            yield tasks.TakeSignUps()
        case Stage.CARDS:
            yield from (tasks.OpenRound(),) if can_open(table) else next_in_line(table)
        case Stage.ROUND:
            yield from (tasks.CloseRound(),) if can_close(table) else _at_tables(table)
        case Stage.OVER:
            pass
        case _:
            assert_never(table.stage)


def can_open(table: Table) -> bool:
    """GT-CH-3: a round opens when every player has a new card."""
    return table.stage is Stage.CARDS and all(one.card is not None for one in still_in(table))


def can_close(table: Table) -> bool:
    """GT-CH-1, GT-R-10: every round, the last too, runs until all have finished spending."""
    return table.stage is Stage.ROUND and all(one.step is Step.DONE for one in still_in(table))


def _at_tables(table: Table) -> Iterator[tasks.Task]:
    """No table waits for another until the round closes."""
    for seat, entrant in enumerate(table.entrants):
        match entrant.step:
            case Step.LINE_UP:
                has_choice = len(entrant.warband) > LINE_UP
                yield tasks.ChooseLineUp(seat) if has_choice else tasks.FieldWarband(seat)
            case Step.HARVEST if is_rolling(entrant):
                yield tasks.RollAgain(seat) if entrant.rerolls_used else tasks.RollHarvest(seat)
            case Step.HARVEST:
                yield tasks.RerollOrKeep(seat)
            case Step.SPENDING:
                yield tasks.Spend(seat)
            case Step.WAITING | Step.BATTLE | Step.DONE | Step.LEFT:
                pass
            case _:
                assert_never(entrant.step)
    if in_battle(table):
        yield tasks.TakeResults()


def in_battle(table: Table) -> tuple[tuple[str, str], ...]:
    """Each player whose table has both line-ups in and no result, with their opponent."""
    ready = (one for one in table.entrants if one.step is Step.BATTLE)
    return tuple(
        (entrant.name, opponent.name)
        for entrant in ready
        if (opponent := opponent_of(table, entrant)) is not None and opponent.step is Step.BATTLE
    )


def is_rolling(entrant: Entrant) -> bool:
    """GT-TEAR-1, GT-TEAR-2: a harvest is rolled until it has three dice, or two for the loser."""
    return len(entrant.dice) < (3 if entrant.won else 2)


def may_change_roster(table: Table, seat: int) -> bool:
    """GT-LONG-2, GT-R-13: only the long format lets a warband change, at any time.

    A warband of three that has used up every other champion has no change left to make.
    """
    if not table.content.is_long or table.stage is Stage.SIGN_UP or seat >= len(table.entrants):
        return False
    entrant = table.entrants[seat]
    has_choice = len(table.content.champions) - len(entrant.dismissed) > LINE_UP
    return has_choice and entrant.step is not Step.LEFT
