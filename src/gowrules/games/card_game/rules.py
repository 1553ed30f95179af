"""The one table: every task, and what handles it."""

from typing import Any

from gowrules.games.card_game import (
    attacks,
    defense,
    effects,
    flips,
    hero_step,
    heroes,
    manual,
    quests,
    refusals,
    rounds,
    scene_step,
    tasks,
    upgrades,
    windows,
)
from gowrules.games.card_game.actions import Action, Deal, Draw, PlayCard, Roll
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.games.card_game.events import Event
from gowrules.games.card_game.invariants import INVARIANTS
from gowrules.games.card_game.picture import picture
from gowrules.games.card_game.prompts import prompt
from gowrules.games.card_game.state import State, Table
from gowrules.games.card_game.text import describe, summary
from gowrules.games.card_game.view import View, view_of
from gowrules.kernel import legacy
from gowrules.kernel.handlers import Automatic, Handler


def _seated(table: Table, task: Any) -> tuple[str, ...]:
    return (table.heroes[task.seat].id,)


def _leader(table: Table, task: tasks.Task) -> tuple[str, ...]:
    """CG-R-27: the leader enters the team's choices."""
    return (table.heroes[table.leader].id,)


def _owner(table: Table, task: tasks.PlaceStandee) -> tuple[str, ...]:
    return (table.heroes[table.content.owners[task.standee]].id,)


def _chooser(table: Table, task: Any) -> tuple[str, ...]:
    """CG-H-9: an effect's choices are its hero's, or else the leader's."""
    return _leader(table, task) if task.origin.seat is None else _seated(table, task.origin)


def _draft(table: Table, task: tasks.Task) -> tuple[PlayCard, ...]:
    return table.draft


def _deal(task: tasks.DealQuest, quest: str) -> Deal:
    return Deal(quest=quest)


def _draw(task: tasks.Task, card: str) -> Draw:
    return Draw(card=card)


def _roll(task: tasks.RollDie, number: int) -> Roll:
    return Roll(number=number)


HANDLERS: tuple[Handler[Table], ...] = (
    Automatic(tasks.BuildScene, quests.build_scene),
    Automatic(tasks.SetUpScene, quests.set_up_scene),
    Automatic(tasks.ApplyHindrance, quests.apply_hindrance),
    Automatic(tasks.CloseEvent, quests.close_event),
    Automatic(tasks.CleanUp, quests.clean_up),
    Automatic(tasks.BeginRound, rounds.begin_round),
    Automatic(tasks.Refill, rounds.refill),
    Automatic(tasks.BeginTurn, hero_step.begin_turn),
    Automatic(tasks.MeetArmor, attacks.meet_armor),
    Automatic(tasks.LandAttack, attacks.land),
    Automatic(tasks.DiscardPlayed, heroes.discard_played),
    Automatic(tasks.Window, windows.find_responder),
    Automatic(tasks.BeginSceneStep, scene_step.begin_scene_step),
    Automatic(tasks.Activate, scene_step.activate),
    Automatic(tasks.RunBox, scene_step.run_box),
    Automatic(tasks.Assault, defense.assault),
    Automatic(tasks.BeginHit, defense.begin_hit),
    Automatic(tasks.LandHit, defense.land_hit),
    Automatic(tasks.FireTrigger, flips.fire_trigger),
    Automatic(tasks.FindDefeat, flips.find_defeat),
    Automatic(tasks.Resolve, effects.resolve),
    Automatic(tasks.AffectHero, effects.affect_hero),
    Automatic(tasks.AffectEnemy, effects.affect_enemy),
    Automatic(tasks.BeginUpgrades, upgrades.begin_upgrades),
    Automatic(tasks.EndUpgrades, upgrades.end_upgrades),
    legacy.Choice(
        task=tasks.PickQuest,
        kind="quest",
        rule="CG-R-27",
        who=_leader,
        options=quests.quest_choices,
        answer=quests.pick_quest,
        explain=refusals.in_quest_choice,
    ),
    legacy.Choice(
        task=tasks.PlaceStandee,
        kind="placement",
        rule="CG-SETUP-11",
        who=_owner,
        options=quests.placements,
        answer=quests.place,
        explain=refusals.in_placement,
    ),
    legacy.Choice(
        task=tasks.PickCarrier,
        kind="carrier",
        rule="CG-R-30",
        who=_seated,
        options=quests.carriers,
        answer=quests.mount,
    ),
    legacy.Choice(
        task=tasks.HeroChoice,
        kind="turn",
        rule="CG-HERO-1",
        who=_seated,
        options=hero_step.choices,
        answer=hero_step.choose,
        explain=refusals.in_hero_step,
        always=True,
    ),
    legacy.Choice(
        task=tasks.PaySpot,
        kind="payment",
        rule="CG-HERO-7",
        who=_seated,
        options=hero_step.next_payments,
        answer=hero_step.pay,
        explain=refusals.in_payment,
        always=True,
    ),
    legacy.Choice(
        task=tasks.BuildAttack,
        kind="attack",
        rule="CG-CARD-4",
        who=_seated,
        options=attacks.next_steps,
        answer=attacks.build,
        explain=refusals.in_attack,
        draft=_draft,
        always=True,
    ),
    legacy.Choice(
        task=tasks.Respond,
        kind="window",
        rule="CG-R-8",
        who=_seated,
        options=windows.responses,
        answer=windows.respond,
        explain=refusals.in_window,
    ),
    legacy.Choice(
        task=tasks.AimRanged,
        kind="ranged_target",
        rule="CG-R-13",
        who=_leader,
        options=defense.farthest_columns,
        answer=defense.shoot,
    ),
    legacy.Choice(
        task=tasks.Defend,
        kind="defense",
        rule="CG-DEFEND-2",
        who=_seated,
        options=defense.defenses,
        answer=defense.defend,
        explain=refusals.in_defense,
    ),
    legacy.Choice(
        task=tasks.BuildDefense,
        kind="defense",
        rule="CG-DEFEND-2",
        who=_seated,
        options=defense.defenses,
        answer=defense.defend,
        explain=refusals.in_defense,
        draft=_draft,
        always=True,
    ),
    legacy.Choice(
        task=tasks.PickUpgrade,
        kind="upgrade",
        rule="CG-UPGRADE-2",
        who=_seated,
        options=upgrades.picks,
        answer=upgrades.pick,
        explain=refusals.in_upgrade,
        always=True,
    ),
    legacy.Choice(
        task=tasks.PickHero,
        kind="effect_hero",
        rule="CG-H-9",
        who=_chooser,
        options=effects.hero_choices,
        answer=effects.pick_hero,
    ),
    legacy.Choice(
        task=tasks.PickEnemy,
        kind="effect_enemy",
        rule="CG-H-9",
        who=_chooser,
        options=effects.enemy_choices,
        answer=effects.pick_enemy,
    ),
    legacy.Choice(
        task=tasks.PickBranch,
        kind="effect_branch",
        rule="CG-H-9",
        who=_chooser,
        options=effects.branches,
        answer=effects.take_branch,
    ),
    legacy.Choice(
        task=tasks.PickDiscard,
        kind="discard",
        rule="CG-H-9",
        who=_seated,
        options=effects.discards,
        answer=effects.discard_for_effect,
    ),
    legacy.Choice(
        task=tasks.PickBanish,
        kind="banish",
        rule="CG-H-9",
        who=_seated,
        options=effects.banishments,
        answer=effects.banish_for_effect,
    ),
    legacy.Choice(
        task=tasks.PickMove,
        kind="effect_move",
        rule="CG-H-9",
        who=_seated,
        options=effects.free_moves,
        answer=effects.move_for_effect,
        explain=refusals.in_free_move,
    ),
    legacy.Choice(
        task=tasks.PickRefresh,
        kind="refresh",
        rule="CG-SOLO-5",
        who=_leader,
        options=effects.spent_abilities,
        answer=effects.refresh,
    ),
    legacy.Choice(
        task=tasks.RunManual,
        kind="manual",
        rule="CG-H-8",
        who=_chooser,
        options=manual.ordinary_effects,
        answer=manual.apply,
        always=True,
    ),
    legacy.Chance(
        task=tasks.DealQuest,
        kind="deal",
        rule="CG-SETUP-5",
        urn=quests.undealt,
        outcome=_deal,
        answer=quests.deal,
        explain=refusals.in_deal,
    ),
    legacy.Chance(
        task=tasks.DrawCard,
        kind="draw",
        rule="CG-DRAW-1",
        urn=rounds.next_cards,
        outcome=_draw,
        answer=rounds.draw,
        otherwise=rounds.reshuffle,
        explain=refusals.in_draw,
    ),
    legacy.Chance(
        task=tasks.Reveal,
        kind="reveal",
        rule="CG-SCENE-1",
        urn=scene_step.next_upgrades,
        outcome=_draw,
        answer=scene_step.reveal,
        otherwise=scene_step.reshuffle_display,
        explain=refusals.in_draw,
    ),
    legacy.Chance(
        task=tasks.RollDie,
        kind="roll",
        rule="CG-ATTACK-4",
        urn=attacks.die_faces,
        outcome=_roll,
        answer=attacks.roll,
        explain=refusals.in_roll,
    ),
)

GAME = legacy.Game(
    table_class=Table,
    task=tasks.Task,
    name="card_game",
    title="God of War: The Card Game",
    state_class=State,
    view_class=View,
    pack_class=CardGamePack,
    action=Action,
    event=Event,
    handlers=HANDLERS,
    invariants=INVARIANTS,
    end_rule="CG-END-1",
    prompt=prompt,
    describe=describe,
    view=view_of,
    summary=summary,
    picture=picture,
)
