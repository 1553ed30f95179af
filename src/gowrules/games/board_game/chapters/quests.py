"""Quests and the objective."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.mechanics import goals
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import replaced


def progress(table: Table, task: tasks.ProgressQuest) -> None:
    """BG-END-2: a quest advances, and at its goal gives its reward, once.

    BG-BOSS-1, BG-R-37: completing the objective spawns a waiting Boss, after that reward.
    """
    content = table.content
    quest = content.quest[task.quest]
    at = list(content.quest).index(quest.id)
    if table.quests[at] >= quest.goal or quest not in content.open_quests:
        return
    reached = min(quest.goal, table.quests[at] + task.amount)
    table.quests = replaced(table.quests, at, reached)
    table.tell(
        events.QuestAdvanced,
        quest=quest.id,
        progress=reached,
        rule=task.source.rule,
        cause=task.source.cause,
    )
    if reached < quest.goal:
        return
    hero = task.source.hero
    table.queue(tasks.Resolve(quest.reward, Source("BG-END-2", hero, hero, cause=quest.id)))
    if quest.id in content.scenario.objective and goals.objective_is_complete(table):
        table.tell(events.ObjectiveCompleted, rule="BG-END-2")
        goals.check_for_win(table)
        table.queue(tasks.SpawnBoss("BG-BOSS-1"))


HANDLERS = (Automatic(tasks.ProgressQuest, progress),)
