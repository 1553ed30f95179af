"""How near the players are to winning."""

from gowrules.games.board_game.content.keywords import Victory
from gowrules.games.board_game.figures import Stage
from gowrules.games.board_game.state import Table


def is_done(table: Table, quest: str) -> bool:
    """Whether a quest has reached its goal."""
    return any(
        entry.id == quest and progress >= entry.goal
        for entry, progress in zip(table.content.quests, table.quests, strict=True)
    )


def objective_is_complete(table: Table) -> bool:
    """BG-END-2: the objective is the quests that the Scenario names."""
    content = table.content
    return all(
        progress >= quest.goal
        for quest, progress in zip(content.quests, table.quests, strict=True)
        if quest.id in content.scenario.objective and content.is_open(quest)
    )


def check_for_win(table: Table) -> None:
    """BG-END-1: the objective and the Boss together win, unless the Scenario says otherwise."""
    victory = table.content.scenario.victory
    if (victory is Victory.BOSS or objective_is_complete(table)) and (
        victory is Victory.OBJECTIVE or table.boss.stage is Stage.DEFEATED
    ):
        table.end(won=True, reason="victory", rule="BG-END-1")
