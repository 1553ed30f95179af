"""The table of tasks: every task of a campaign, with its handler."""

from typing import Protocol

from gowrules.games.godtear import flow, tasks, text, view
from gowrules.games.godtear.actions import Action, Deal, Roll
from gowrules.games.godtear.chapters import (
    battle,
    dealing,
    harvest,
    roster,
    rounds,
    seeding,
    sign_up,
    upgrades,
)
from gowrules.games.godtear.content.packs import CampaignPack
from gowrules.games.godtear.entrants import ORGANISER
from gowrules.games.godtear.events import Event
from gowrules.games.godtear.invariants import INVARIANTS
from gowrules.games.godtear.picture import picture
from gowrules.games.godtear.state import State, Table, View
from gowrules.kernel import legacy
from gowrules.kernel.handlers import Automatic, Handler, Several


class _Seated(Protocol):
    @property
    def seat(self) -> int: ...


def _the_player(table: Table, task: _Seated) -> tuple[str, ...]:
    return (table.entrants[task.seat].name,)


def _the_organiser(table: Table, task: object) -> tuple[str, ...]:
    return (ORGANISER,)


def _itself(task: object, outcome: Deal | Roll) -> Deal | Roll:
    return outcome


HANDLERS: tuple[Handler[Table], ...] = (
    Several(task=tasks.Attend, open=flow.open_tasks),
    legacy.Choice(
        task=tasks.TakeSignUps,
        kind="sign_up",
        rule="GT-SET-1",
        who=_the_organiser,
        options=sign_up.options,
        forms=sign_up.forms,
        answer=sign_up.answer,
        explain=flow.explain,
    ),
    legacy.Chance(
        task=tasks.DealCard,
        kind="deal",
        rule="GT-SET-5",
        urn=dealing.deals,
        outcome=_itself,
        answer=dealing.dealt,
        explain=flow.explain,
    ),
    Automatic(tasks.OpenRound, rounds.open_round),
    Automatic(tasks.Pair, rounds.pair),
    Automatic(tasks.FieldWarband, battle.field_warband),
    legacy.Choice(
        task=tasks.ChooseLineUp,
        kind="line_up",
        rule="GT-GAME-1",
        who=_the_player,
        options=battle.line_ups,
        forms=battle.line_up_form,
        answer=battle.line_up_chosen,
        explain=flow.explain,
    ),
    legacy.Choice(
        task=tasks.TakeResults,
        kind="result",
        rule="GT-GAME-6",
        who=_the_organiser,
        options=battle.results,
        forms=battle.result_form,
        answer=battle.result_entered,
        explain=flow.explain,
    ),
    legacy.Chance(
        task=tasks.RollHarvest,
        kind="harvest_die",
        rule="GT-R-1",
        urn=harvest.faces,
        outcome=_itself,
        answer=harvest.rolled,
        explain=flow.explain,
    ),
    legacy.Choice(
        task=tasks.RerollOrKeep,
        kind="reroll",
        rule="GT-TEAR-3",
        who=_the_player,
        options=harvest.options,
        answer=harvest.answer,
        explain=flow.explain,
    ),
    legacy.Chance(
        task=tasks.RollAgain,
        kind="rerolled_die",
        rule="GT-R-7",
        urn=harvest.faces,
        outcome=_itself,
        answer=harvest.rolled,
        explain=flow.explain,
    ),
    legacy.Choice(
        task=tasks.Spend,
        kind="spend",
        rule="GT-UP-2",
        who=_the_player,
        options=upgrades.options,
        answer=upgrades.answer,
        explain=flow.explain,
        always=True,
    ),
    legacy.Choice(
        task=tasks.ChangeRoster,
        kind="roster",
        rule="GT-LONG-2",
        who=_the_player,
        options=roster.options,
        answer=roster.answer,
        explain=flow.explain,
        always=True,
    ),
    Automatic(tasks.CloseRound, rounds.close_round),
    Automatic(tasks.HandIn, rounds.hand_in),
    legacy.Chance(
        task=tasks.RollRank,
        kind="ranking_die",
        rule="GT-LONG-6",
        urn=dealing.ranking_faces,
        outcome=_itself,
        answer=dealing.rank_rolled,
        explain=flow.explain,
    ),
    legacy.Choice(
        task=tasks.ChooseCard,
        kind="pick_card",
        rule="GT-LONG-7",
        who=_the_player,
        options=dealing.picks,
        answer=dealing.picked,
        explain=flow.explain,
    ),
    Automatic(tasks.EndCampaign, rounds.end_campaign),
    Automatic(tasks.BranchSeed, seeding.branch),
    Automatic(tasks.RestoreSeed, seeding.restore),
)

GAME = legacy.Game(
    table_class=Table,
    task=tasks.Task,
    name="godtear",
    title="Godtear: The Awakening",
    state_class=State,
    view_class=View,
    pack_class=CampaignPack,
    action=Action,
    event=Event,
    handlers=HANDLERS,
    invariants=INVARIANTS,
    end_rule="GT-CH-4",
    prompt=text.prompt,
    describe=text.describe,
    view=view.view,
    summary=text.summary,
    picture=picture,
    redact=view.redact,
    redraw=view.redraw,
)
