"""The chapters in order, and the game built on them."""

from gowrules.games.card_game import editions, secrecy
from gowrules.games.card_game.actions import Action
from gowrules.games.card_game.chapters import (
    attack,
    cleanup,
    defense,
    effect_choices,
    effects,
    flips,
    hero_step,
    lending,
    manual,
    quests,
    rounds,
    scene_step,
    setup,
    upgrades,
    windows,
)
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.games.card_game.events import Event
from gowrules.games.card_game.gestures import GESTURES
from gowrules.games.card_game.invariants import INVARIANTS
from gowrules.games.card_game.picture import map_picture, picture
from gowrules.games.card_game.refereeing import REFEREE, packs
from gowrules.games.card_game.soundness import needs
from gowrules.games.card_game.state import State, Table
from gowrules.games.card_game.tasks import Task
from gowrules.games.card_game.text import describe
from gowrules.games.card_game.text.names import Names
from gowrules.games.card_game.text.summary import summary
from gowrules.games.card_game.view import View
from gowrules.kernel.game import Game, by_task

GAME = Game[Table, State, View, Action, Event](
    name="card_game",
    title="God of War: The Card Game",
    table_class=Table,
    state_class=State,
    view_class=View,
    pack_class=CardGamePack,
    action=Action,
    event=Event,
    task=Task,
    handlers=by_task(
        *setup.HANDLERS,
        *quests.HANDLERS,
        *rounds.HANDLERS,
        *hero_step.HANDLERS,
        *attack.HANDLERS,
        *windows.HANDLERS,
        *scene_step.HANDLERS,
        *defense.HANDLERS,
        *lending.HANDLERS,
        *flips.HANDLERS,
        *upgrades.HANDLERS,
        *cleanup.HANDLERS,
        *effects.HANDLERS,
        *effect_choices.HANDLERS,
        *manual.HANDLERS,
    ),
    superseded=(editions.FIRST,),
    invariants=INVARIANTS,
    needs=needs,
    end_rule="CG-END-1",
    describe=describe,
    player_name=lambda table, player: Names(table).hero(player),
    view=secrecy.view_of,
    summary=summary,
    picture=picture,
    map_picture=map_picture,
    gestures=GESTURES,
    referee=REFEREE,
    arguments=packs.arguments,
    restock=packs.restock,
    refit=packs.refit,
)
