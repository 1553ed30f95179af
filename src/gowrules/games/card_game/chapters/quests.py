"""Quests: picking one, building its scene, and winning or losing it."""

from functools import lru_cache

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.content.scenes import Hook
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.mechanics.boxes import queue_effects, run_boxes, wake
from gowrules.games.card_game.mechanics.causes import cause_of
from gowrules.games.card_game.mechanics.conditions import holds
from gowrules.games.card_game.mechanics.hands import discard_played
from gowrules.games.card_game.mechanics.phases import begin, end_game
from gowrules.games.card_game.mechanics.questions import TeamChoice
from gowrules.games.card_game.mechanics.shared import CLOSE_EVENT, remembered
from gowrules.games.card_game.mechanics.standees import clear_standees
from gowrules.games.card_game.pieces import Tokens
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.phrases import (
    named_quest,
)
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.words import listed

QUESTS_TO_WIN = 3
_NO_TOKENS = Tokens()
_choose_quest = remembered(actions.ChooseQuest)


def _candidates(table: Table) -> tuple[str, ...]:
    if not table.won:
        return table.quests[:1]
    return table.quests[1:] if len(table.won) == 1 else table.bosses


class PickingQuest(TeamChoice[tasks.PickQuest, actions.ChooseQuest]):
    """CG-QUEST-5: the team picks one of two quests. CG-QUEST-8: later, one of three bosses."""

    task, kind, rule = tasks.PickQuest, "quest", "CG-R-27"

    def prompt(self, table: Table, task: tasks.PickQuest) -> Said:
        return say(
            "Which {stack} does the team face next?",
            stack="quest" if len(table.won) < 2 else "boss",
        )

    def options(self, table: Table, task: tasks.PickQuest) -> tuple[actions.ChooseQuest, ...]:
        return tuple([_choose_quest(quest=quest) for quest in _candidates(table)])

    def answer(self, table: Table, task: tasks.PickQuest, action: actions.ChooseQuest) -> None:
        table.queued += _opening(action.quest, _candidates(table))

    def why_not(self, table: Table, task: tasks.PickQuest, action: BaseAction) -> Refusal | None:
        if isinstance(action, actions.ChooseQuest):
            rule = "CG-QUEST-5" if len(table.won) < 2 else "CG-QUEST-8"
            quests = _candidates(table)
            offered = Phrase(quests, listed((named_quest(table, it).words for it in quests), "or"))
            said = say(
                "The team may face {quests}, but not {quest}.",
                quests=offered,
                quest=named_quest(table, action.quest),
            )
            return refuse("not_a_candidate", rule, said)
        return None


@lru_cache(maxsize=256)
def _opening(chosen: str, candidates: tuple[str, ...]) -> tuple[tasks.Task, ...]:
    """CG-R-27: the choice, the scene, placement, hindrances from the left, a fresh round."""
    hindrances = (tasks.ApplyHindrance(quest) for quest in candidates if quest != chosen)
    return (tasks.BuildScene(chosen), *hindrances, tasks.BeginRound())


def build_scene(table: Table, task: tasks.BuildScene) -> None:
    """CG-SETUP-7: each card lies on its starting side. CG-R-5: every scene needs placement.

    CG-INV-12: only a candidate's scene is built.
    """
    if task.quest not in _candidates(table):
        return
    clear_standees(table)
    content = table.content
    cards = content.scenery[task.quest].cards
    table.quest, table.tokens = task.quest, tuple([_NO_TOKENS for _ in cards])
    table.show(content.scenery[task.quest].backs)
    table.reveal()
    table.tell(events.SceneBuilt, quest=task.quest, rule="CG-SETUP-7")
    begin(table, Phase.PLACEMENT, None, "CG-SETUP-11")
    _queue_placement(table)


def _queue_placement(table: Table) -> None:
    table.queued += _placement(table.seats(), table.content.standees_of)


@lru_cache(maxsize=256)
def _placement(
    seats: tuple[int, ...], standees_of: tuple[tuple[int, ...], ...]
) -> tuple[tasks.Task, ...]:
    """CG-SETUP-11: standees are placed in seat order. CG-R-30: then the carried pick carriers."""
    return (
        *(tasks.PlaceStandee(standee) for seat in seats for standee in standees_of[seat]),
        *(tasks.PickCarrier(seat) for seat in seats if not standees_of[seat]),
        tasks.SetUpScene(),
    )


def set_up_scene(table: Table, task: tasks.SetUpScene) -> None:
    """CG-QUEST-5: the quest's special rules take force."""
    begin(table, Phase.SCENE_SETUP, None, "CG-QUEST-5")
    wake(table, Hook.SETUP)


def apply_hindrance(table: Table, task: tasks.ApplyHindrance) -> None:
    """CG-QUEST-6: the back of a rejected card applies. Its `setup` boxes run now."""
    hindrance = table.content.quest[task.quest].hindrance
    rule = "CG-QUEST-6" if len(table.won) == 1 else "CG-QUEST-8"
    table.hindrances += (task.quest,)
    table.reveal()
    table.tell(events.HindranceApplied, quest=task.quest, name=hindrance.name, rule=rule)
    cause = cause_of(task.quest, hindrance.name)
    queue_effects(table, hindrance.effects, None, None, rule, cause)
    table.queue(CLOSE_EVENT)
    run_boxes(table, hindrance.boxes, Hook.SETUP, None, cause, None)


def close_event(table: Table, task: tasks.CloseEvent) -> None:
    """CG-R-25: conditions are tested after each event, and a loss (CG-END-3) beats a win."""
    table.fired = ()
    if table.quest is None or table.quest in table.won:
        return
    quest = table.content.quest[table.quest]
    if quest.loss is not None and holds(table, quest.loss):
        end_game(table, "quest_lost", "CG-END-3")
    elif holds(table, quest.win):
        win(table, table.quest)


def win(table: Table, quest: str) -> None:
    """CG-QUEST-1: the quest ends, and its round is abandoned. CG-END-1: the boss is the last."""
    table.tell(events.QuestWon, quest=quest, rule="CG-QUEST-1")
    table.agenda, table.strike, table.hits, table.draft = (), None, (), ()
    discard_all_played(table)
    table.won += (quest,)
    if len(table.won) >= QUESTS_TO_WIN:
        end_game(table, "boss_defeated", "CG-END-1", table.content.players)
    else:
        _go_on_to_the_next(table)


def _go_on_to_the_next(table: Table) -> None:
    """CG-R-25: by option, an upgrade phase comes before cleanup."""
    if table.content.options.closing_upgrade:
        table.queue(tasks.BeginUpgrades(closing=True))
    table.queue(tasks.CleanUp(), tasks.PickQuest())


def discard_all_played(table: Table) -> None:
    """CG-CARD-8: the cards of the abandoned actions are discarded too."""
    for seat, hero in enumerate(table.heroes):
        if hero.played:
            discard_played(table, tasks.DiscardPlayed(seat, hero.played))


HANDLERS = (
    PickingQuest(),
    Automatic(tasks.BuildScene, build_scene),
    Automatic(tasks.SetUpScene, set_up_scene),
    Automatic(tasks.ApplyHindrance, apply_hindrance),
    Automatic(tasks.CloseEvent, close_event),
)
