"""The one table: every task, with its handler, and which actions each decision takes."""

from gowrules.games.fateforge import actions, tasks
from gowrules.games.fateforge.chapters import (
    activations,
    enemies,
    fate,
    henchmen,
    heroes,
    movement,
    party,
    rounds,
    scene,
    shopping,
    spells,
    story,
)
from gowrules.games.fateforge.content.campaign import FateforgePack
from gowrules.games.fateforge.events import Event
from gowrules.games.fateforge.invariants import INVARIANTS
from gowrules.games.fateforge.menus import menu
from gowrules.games.fateforge.picture import picture
from gowrules.games.fateforge.state import State, Table
from gowrules.games.fateforge.text.lines import describe, prompt
from gowrules.games.fateforge.text.summary import summary
from gowrules.games.fateforge.view import View
from gowrules.kernel import legacy
from gowrules.kernel.handlers import Automatic, Handler
from gowrules.kernel.questions import decision_in_view, waiting_for

# Accepted at any time in a scene, except in the middle of an action or a spell.
_FACTS = (fate.END_SCENE, *scene.FACTS, *party.FACTS, henchmen.ASSIGN)
_ACTION_PHASE_FACTS = (
    fate.END_SCENE,
    *map(activations.as_deed, scene.FACTS + party.FACTS),
    henchmen.ASSIGN,
)


def _whose_turn(table: Table) -> tuple[str, ...]:
    return (table.turn,) if table.turn else ()


HANDLERS: tuple[Handler[Table], ...] = (
    # The campaign
    Automatic(tasks.StartShopping, shopping.start_shopping),
    menu(
        tasks.Shop,
        "shop",
        "FF-SET-2",
        (shopping.BUY_SKILL, shopping.FINISH_SHOPPING),
        who=_whose_turn,
        due=lambda table: table.turn is not None,
        always=True,
    ),
    Automatic(tasks.StartStory, story.start_story),
    menu(
        tasks.Story,
        "story",
        "FF-FATE-2",
        (
            *(story.WIN_CAMPAIGN, story.PLAY_SCENE, story.ENTER_SCENE, story.AWARD_FATE),
            *(shopping.BUY_FOOD, shopping.LEARN_SKILL, party.ADJUST, party.GAIN_CORRUPTION),
        ),
        by_form=party.FACTS,
    ),
    Automatic(tasks.SetUpScene, story.set_up_scene),
    menu(
        tasks.OfferReplay,
        "replay",
        "FF-FATE-4",
        (fate.REPLAY, fate.GIVE_UP),
        due=fate.has_fate,
        otherwise=fate.out_of_fate,
    ),
    legacy.Chance(
        task=tasks.DrawCorruption,
        kind="corruption",
        rule="FF-FATE-9",
        urn=lambda table, task: table.corruption_deck,
        outcome=lambda task, card: actions.CorruptionDraw(card=card),
        answer=party.draw_corruption,
        explain=party.explain_draw,
    ),
    # A round
    Automatic(tasks.StartRound, rounds.start_round),
    menu(
        tasks.Upkeep,
        "upkeep",
        "FF-SPELL-5",
        (spells.KEEP_SPELL, spells.DROP_SPELL),
        who=spells.caster,
        due=spells.in_play,
    ),
    menu(
        tasks.Prepare,
        "preparation",
        "FF-R-2",
        (rounds.START_ACTIONS, rounds.SET_ORDER, henchmen.ASSIGN),
        by_form=_FACTS,
    ),
    Automatic(tasks.StartTurn, rounds.start_turn),
    menu(
        tasks.Turn,
        "turn",
        "FF-R-2",
        (
            *(rounds.END_TURN, heroes.CLEAR_PIN, heroes.MOVE, heroes.DASH, heroes.ATTACK),
            *(spells.REPEAT_SPELL, spells.CAST, heroes.EXIT),
            *(activations.REACT, henchmen.USE_ABILITY),
        ),
        by_form=_ACTION_PHASE_FACTS,
        who=_whose_turn,
        due=heroes.can_act,
    ),
    menu(
        tasks.SpellHits,
        "spell_damage",
        "FF-SPELL-7",
        (spells.HIT, spells.SKIP),
        who=spells.caster,
        due=spells.hits_due,
    ),
    Automatic(tasks.StartHenchmen, rounds.start_henchmen),
    menu(
        tasks.Henchmen,
        "henchmen",
        "FF-HEN-4",
        (
            *(activations.ACTIVATE, rounds.END_TURN, heroes.EXIT),
            *(activations.REACT, henchmen.USE_ABILITY),
        ),
        by_form=_ACTION_PHASE_FACTS,
    ),
    menu(
        tasks.LastReactions,
        "reactions",
        "FF-R-2",
        (rounds.END_TURN, activations.REACT),
        by_form=_FACTS,
        due=activations.anyone_can_react,
    ),
    Automatic(tasks.StartEnemyTurns, rounds.start_enemy_turns),
    menu(
        tasks.EnemyTurns,
        "enemy_turns",
        "FF-R-2",
        (activations.ACTIVATE, rounds.END_TURN, henchmen.USE_ABILITY),
        by_form=_FACTS,
    ),
    Automatic(tasks.CleanUp, rounds.clean_up),
    menu(
        tasks.EndRound,
        "end_of_round",
        "FF-R-2",
        (fate.END_SCENE, rounds.NEXT_ROUND, *scene.FACTS, *party.FACTS),
        by_form=_FACTS,
    ),
    # An enemy's or a henchman's action
    Automatic(tasks.Act, activations.act),
    menu(
        tasks.Walk,
        "step",
        "FF-R-3",
        (movement.WALK, activations.SKIP),
        who=activations.controller,
        due=movement.has_steps,
    ),
    menu(
        tasks.Approach,
        "path",
        "FF-RIDE-2",
        (movement.APPROACH,),
        due=movement.has_steps,
        routine=True,
    ),
    Automatic(tasks.Wander, movement.wander),
    legacy.Chance(
        task=tasks.PickWander,
        kind="random_move",
        rule="FF-RND-1",
        urn=movement.ways_at_random,
        outcome=lambda task, zone: actions.Direction(to=zone),
        answer=movement.wander_to,
        explain=movement.explain_direction,
    ),
    Automatic(tasks.Engage, activations.engage),
    menu(
        tasks.HenchmanStrike,
        "henchman_attack",
        "FF-HEN-2",
        (henchmen.HIT, activations.SKIP),
        who=activations.controller,
        due=henchmen.has_target,
    ),
    menu(tasks.EnemyStrike, "enemy_attack", "FF-R-15", (enemies.HIT, enemies.ALLOT)),
    menu(tasks.ThrowNet, "net", "FF-NET-1", (enemies.NET,), otherwise=enemies.skip_net),
    Automatic(tasks.RideOn, movement.ride_on),
    legacy.Chance(
        task=tasks.PickRide,
        kind="ride_on",
        rule="FF-RIDE-5",
        urn=movement.ways_onward,
        outcome=lambda task, zone: actions.Direction(to=zone),
        answer=movement.ride_to,
        explain=movement.explain_direction,
    ),
    Automatic(tasks.EndAct, activations.end_act),
)


def _view(state: State, player: str | None) -> View:
    return View(
        player=player,
        outcome=state.outcome,
        decision=decision_in_view(state, player),
        waiting_for=waiting_for(state),
        content=state.content,
        heroes=state.heroes,
        order=state.order,
        corruption_left=len(state.corruption_deck),
        bag=state.bag,
        fate=state.fate,
        played=state.played,
        phase=state.phase,
        turn=state.turn,
        scene=state.scene,
        round=state.round,
        zones=state.zones,
        figures=state.figures,
        spell=state.spell,
        spell_token=state.spell_token,
        activation=state.activation,
        struck_fast=state.struck_fast,
    )


GAME = legacy.Game(
    table_class=Table,
    task=tasks.Task,
    name="fateforge",
    title="the Fateforge referee",
    state_class=State,
    view_class=View,
    pack_class=FateforgePack,
    action=actions.Action,
    event=Event,
    handlers=HANDLERS,
    invariants=INVARIANTS,
    end_rule="FF-INV-8",
    prompt=prompt,
    describe=describe,
    view=_view,
    summary=summary,
    picture=picture,
)
