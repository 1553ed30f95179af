"""The chapters in order, printed rules first and house rules after, and the game built on them."""

from gowrules.games.gog import secrecy
from gowrules.games.gog.actions import Action
from gowrules.games.gog.chapters import buying, deploying, gathering, laying, turn
from gowrules.games.gog.chapters.house import (
    combat,
    dice,
    endings,
    moving,
    terrain,
    trading,
    treasure,
)
from gowrules.games.gog.content.model import GogPack
from gowrules.games.gog.events import Event
from gowrules.games.gog.gestures import GESTURES
from gowrules.games.gog.invariants import INVARIANTS
from gowrules.games.gog.mechanics.ending import stop_if_decided
from gowrules.games.gog.picture import picture
from gowrules.games.gog.soundness import needs
from gowrules.games.gog.state import State, Table
from gowrules.games.gog.tasks import Task
from gowrules.games.gog.text import describe
from gowrules.games.gog.text.summary import summary
from gowrules.games.gog.view import View
from gowrules.kernel.game import Game, by_task

PRINTED = (
    *laying.HANDLERS,
    *deploying.HANDLERS,
    *turn.HANDLERS,
    *gathering.HANDLERS,
    *buying.HANDLERS,
)
HOUSE = (
    *terrain.HANDLERS,
    *trading.HANDLERS,
    *treasure.HANDLERS,
    *dice.HANDLERS,
    *moving.HANDLERS,
    *combat.HANDLERS,
    *endings.HANDLERS,
)

GAME = Game[Table, State, View, Action, Event](
    name="gog",
    title="Battle of Gog",
    table_class=Table,
    state_class=State,
    view_class=View,
    pack_class=GogPack,
    action=Action,
    event=Event,
    task=Task,
    handlers=by_task(*PRINTED, *HOUSE),
    invariants=INVARIANTS,
    needs=needs,
    after_task=stop_if_decided,
    arguments=lambda table: {"players": table.players, "options": table.content.options},
    end_rule="GOG-WIN-6",
    describe=describe,
    view=secrecy.view_of,
    summary=summary,
    picture=picture,
    gestures=GESTURES,
    redact=secrecy.redact,
    redraw=secrecy.redraw,
)
