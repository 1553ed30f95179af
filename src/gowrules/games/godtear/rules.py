"""The chapters in order, and the game built on them."""

from gowrules.games.godtear import editions, refereeing, secrecy
from gowrules.games.godtear.actions import Action
from gowrules.games.godtear.chapters import (
    acts,
    battle,
    dealing,
    field,
    flow,
    harvest,
    renaming,
    roster,
    rounds,
    seeding,
    sign_up,
    upgrades,
)
from gowrules.games.godtear.content.packs import CampaignPack
from gowrules.games.godtear.events import Event
from gowrules.games.godtear.gestures import GESTURES
from gowrules.games.godtear.invariants import INVARIANTS
from gowrules.games.godtear.mechanics.questions import whose
from gowrules.games.godtear.picture import picture
from gowrules.games.godtear.soundness import needs
from gowrules.games.godtear.state import State, Table
from gowrules.games.godtear.tasks import Task
from gowrules.games.godtear.text import describe
from gowrules.games.godtear.text.summary import summary
from gowrules.games.godtear.view import View
from gowrules.kernel.game import Game, by_task

GAME = Game[Table, State, View, Action, Event](
    name="godtear",
    title="Godtear: The Awakening",
    table_class=Table,
    state_class=State,
    view_class=View,
    pack_class=CampaignPack,
    action=Action,
    event=Event,
    task=Task,
    handlers=by_task(
        *flow.HANDLERS,
        *sign_up.HANDLERS,
        *dealing.HANDLERS,
        *rounds.HANDLERS,
        *battle.HANDLERS,
        *harvest.HANDLERS,
        *upgrades.HANDLERS,
        *roster.HANDLERS,
        *seeding.HANDLERS,
        *field.HANDLERS,
        *renaming.HANDLERS,
        *acts.HANDLERS,
    ),
    superseded=(editions.FIRST,),
    invariants=INVARIANTS,
    needs=needs,
    readmit=refereeing.readmit,
    arguments=lambda table: {"options": table.content.options},
    end_rule="GT-CH-4",
    describe=describe,
    whose=whose,
    view=secrecy.view_of,
    summary=summary,
    picture=picture,
    redact=secrecy.redact,
    redraw=secrecy.redraw,
    gestures=GESTURES,
)
