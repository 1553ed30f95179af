"""The chapters in order, and the game built on them."""

from gowrules.games.fateforge import editions, secrecy
from gowrules.games.fateforge.actions import Action
from gowrules.games.fateforge.chapters import (
    activations,
    corruption,
    enemies,
    fate,
    henchmen,
    heroes,
    movement,
    rounds,
    shopping,
    spells,
    story,
)
from gowrules.games.fateforge.content.campaign import FateforgePack
from gowrules.games.fateforge.events import Event
from gowrules.games.fateforge.invariants import INVARIANTS
from gowrules.games.fateforge.mechanics.names import Names
from gowrules.games.fateforge.picture import picture
from gowrules.games.fateforge.soundness import needs
from gowrules.games.fateforge.state import State, Table
from gowrules.games.fateforge.tasks import Task
from gowrules.games.fateforge.text import describe
from gowrules.games.fateforge.text.actions import gesture_text
from gowrules.games.fateforge.text.cards import things
from gowrules.games.fateforge.text.summary import summary
from gowrules.games.fateforge.view import View
from gowrules.kernel.game import Game, Gestures, by_task

GAME = Game[Table, State, View, Action, Event](
    name="fateforge",
    title="the Fateforge referee",
    table_class=Table,
    state_class=State,
    view_class=View,
    pack_class=FateforgePack,
    action=Action,
    event=Event,
    task=Task,
    handlers=by_task(
        *shopping.HANDLERS,
        *story.HANDLERS,
        *fate.HANDLERS,
        *corruption.HANDLERS,
        *rounds.HANDLERS,
        *heroes.HANDLERS,
        *spells.HANDLERS,
        *henchmen.HANDLERS,
        *enemies.HANDLERS,
        *activations.HANDLERS,
        *movement.HANDLERS,
    ),
    superseded=(editions.FIRST,),
    invariants=INVARIANTS,
    needs=needs,
    arguments=lambda table: {"heroes": table.content.party, "options": table.content.options},
    end_rule="FF-INV-8",
    describe=describe,
    player_name=lambda table, hero: Names(table)(hero),
    view=secrecy.view_of,
    summary=summary,
    picture=picture,
    gestures=Gestures(label=gesture_text, things=things),
)
