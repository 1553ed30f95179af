"""Invariants of how a game ends."""

from typing import assert_never

from gowrules.games.board_game.content.keywords import Victory
from gowrules.games.board_game.figures import Stage
from gowrules.games.board_game.invariants import printed
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Run


def objective_is_done(table: Table) -> bool:
    """Whether each of the objective's quests that this mode has is at its goal."""
    content = table.content
    return not any(
        progress < quest.goal
        for quest, progress in zip(content.quests, table.quests, strict=True)
        if quest.id in content.scenarios[0].objective and (quest.solo or not content.solo)
    )


def _is_won(table: Table) -> bool:
    is_defeated = table.boss.stage is Stage.DEFEATED
    match victory := table.content.scenarios[0].victory:
        case Victory.BOSS:
            return is_defeated
        case Victory.OBJECTIVE:
            return objective_is_done(table)
        case Victory.OBJECTIVE_AND_BOSS:
            return is_defeated and objective_is_done(table)
        case _:
            assert_never(victory)


def the_end_is_earned(table: Table) -> bool:
    """BG-INV-18: all win by the Scenario's condition, or all lose by Menace or by wounds."""
    if table.outcome is None:
        return True
    is_lost = table.menace >= table.content.menace.final or any(
        hero.wounds >= hero.health for hero in table.heroes
    )
    if is_lost:
        return not table.outcome.winners
    return table.outcome.winners == printed.players(table.content) and _is_won(table)


def a_defeat_that_wins_ends_the_game(run: Run[Table]) -> bool:
    """BG-INV-18."""
    before, after = run.before, run.after
    if after.boss is before.boss or after.boss.stage is before.boss.stage:
        return True
    return after.boss.stage is not Stage.DEFEATED or after.outcome is not None or not _is_won(after)
