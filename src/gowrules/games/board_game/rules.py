"""The chapters in order, and the game built on them."""

from gowrules.games.board_game import editions, secrecy
from gowrules.games.board_game.actions import Action
from gowrules.games.board_game.chapters import (
    activation,
    attack,
    block,
    boss,
    branches,
    damage,
    effects,
    enemy_phase,
    handling,
    hero_phase,
    markers,
    menace,
    movement,
    peeking,
    quests,
    rewards,
    setup,
    solo,
    synergy,
    tokens,
    triggers,
    turn,
    upgrades,
    vitals,
)
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.board_game.events import Event
from gowrules.games.board_game.gestures import GESTURES
from gowrules.games.board_game.invariants import INVARIANTS
from gowrules.games.board_game.picture import map_picture, picture
from gowrules.games.board_game.refereeing import REFEREE, packs
from gowrules.games.board_game.state import State, Table
from gowrules.games.board_game.tasks import Task
from gowrules.games.board_game.text import describe
from gowrules.games.board_game.text.names import named
from gowrules.games.board_game.text.summary import summary
from gowrules.games.board_game.view import View
from gowrules.kernel.game import Game, by_task

GAME = Game[Table, State, View, Action, Event](
    name="board_game",
    title="God of War: The Board Game",
    table_class=Table,
    state_class=State,
    view_class=View,
    pack_class=BoardGamePack,
    action=Action,
    event=Event,
    task=Task,
    handlers=by_task(
        *setup.HANDLERS,
        *hero_phase.HANDLERS,
        *turn.HANDLERS,
        *solo.HANDLERS,
        *movement.HANDLERS,
        *tokens.HANDLERS,
        *attack.HANDLERS,
        *damage.HANDLERS,
        *rewards.HANDLERS,
        *vitals.HANDLERS,
        *synergy.HANDLERS,
        *upgrades.HANDLERS,
        *quests.HANDLERS,
        *enemy_phase.HANDLERS,
        *activation.HANDLERS,
        *block.HANDLERS,
        *menace.HANDLERS,
        *boss.HANDLERS,
        *effects.HANDLERS,
        *branches.HANDLERS,
        *handling.HANDLERS,
        *peeking.HANDLERS,
        *markers.HANDLERS,
        *triggers.HANDLERS,
    ),
    superseded=(editions.FIRST,),
    invariants=INVARIANTS,
    end_rule="BG-R-30",
    describe=describe,
    player_name=lambda table, hero: named(table, hero).words,
    view=secrecy.view_of,
    summary=summary,
    picture=picture,
    map_picture=map_picture,
    redact=secrecy.redact,
    redraw=secrecy.redraw,
    gestures=GESTURES,
    referee=REFEREE,
    arguments=packs.arguments,
    restock=packs.restock,
    refit=packs.refit,
)
