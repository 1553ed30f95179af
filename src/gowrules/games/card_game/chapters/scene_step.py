"""The scene step: a rune is revealed, and the cards that show it activate."""

from functools import lru_cache

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.content.cards import Moment
from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.content.scenes import Box, EnemyAttack, Flip, Hook, Trigger
from gowrules.games.card_game.events import Phase, Place
from gowrules.games.card_game.mechanics.boxes import queue_effects, wake
from gowrules.games.card_game.mechanics.causes import by_face
from gowrules.games.card_game.mechanics.enemies import shake_off_stun, trigger
from gowrules.games.card_game.mechanics.hands import moved
from gowrules.games.card_game.mechanics.modifiers import TURN_LONG, expire
from gowrules.games.card_game.mechanics.phases import begin
from gowrules.games.card_game.mechanics.powers import ask_at_once
from gowrules.games.card_game.mechanics.questions import Drawing
from gowrules.games.card_game.mechanics.shared import CLOSE_EVENT, remembered
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Task
from gowrules.games.card_game.text.refusals import (
    why_not_draw,
)
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import pile, without
from gowrules.kernel.records import BaseAction

_REVEAL = tasks.Reveal()
_run_box = remembered(tasks.RunBox)
_AFTER_REVEAL, _RUNE, _SCENE_STEP = Moment.AFTER_REVEAL, Hook.RUNE, Phase.SCENE_STEP


def begin_scene_step(table: Table, task: tasks.BeginSceneStep) -> None:
    """CG-ROUND-3: the extra scene step is in nobody's turn."""
    if task.extra:
        if table.modifiers:
            expire(table, TURN_LONG, "CG-ROUND-2")
        begin(table, Phase.EXTRA_SCENE_STEP, None, "CG-ROUND-3")
    else:
        begin(table, _SCENE_STEP, table.active, "CG-ROUND-2")
    table.queued += (_REVEAL,)


class Revealing(Drawing[tasks.Reveal]):
    """CG-SCENE-1: the top card of the upgrade deck joins the display."""

    task, kind, rule = tasks.Reveal, "reveal", "CG-SCENE-1"

    def prompt(self, table: Table, task: tasks.Reveal) -> str:
        return "Which upgrade card is revealed?"

    def urn(self, table: Table, task: tasks.Reveal) -> tuple[str, ...]:
        return table.upgrade_deck or table.under[:1]

    def answer(self, table: Table, task: tasks.Reveal, card: str) -> None:
        """CG-SCENE-2: its rune wakes cards in reading order.

        CG-UPGRADE-7: this is the only place where a card's rune is read.
        """
        if table.upgrade_deck:
            table.upgrade_deck = without(table.upgrade_deck, card)
        else:
            table.under = table.under[1:]
        table.display, table.turned = (*table.display, card), ()
        if table.log is not None:
            moved(table, card, None, Place.UPGRADE_DECK, Place.DISPLAY, "CG-SCENE-1")
        ask_at_once(table, _AFTER_REVEAL)
        rune = table.content.card[card].rune
        if rune is not None:
            wake(table, _RUNE, None, rune)
            table.queued += _visits(table.layout(), rune, table.content.options.flipped_activate)

    def otherwise(self, table: Table, task: tasks.Reveal) -> None:
        """CG-R-24: an empty deck is remade from the display. With no cards, nothing activates."""
        if table.display:
            table.upgrade_deck, table.display = pile(table.display), ()
            table.tell(events.Shuffled, player=None, sources=(Place.DISPLAY,), rule="CG-R-24")
            table.queue(task)

    def why_not(self, table: Table, task: tasks.Reveal, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.Draw):
            return None
        known_top = () if table.upgrade_deck else table.under
        return why_not_draw(table, action.card, known_top, "CG-SCENE-1")


@lru_cache(maxsize=8192)
def _visits(layout: Layout, rune: str, everywhere: bool) -> tuple[tasks.Activate, ...]:
    """CG-R-17: each position is visited once. If turned cards activate, any may come to."""
    cards = range(len(layout.faces)) if everywhere else layout.woken.get(rune, ())
    return tuple(tasks.Activate(at, rune) for at in cards)


def activate(table: Table, task: tasks.Activate) -> None:
    """CG-SCENE-3: what bears the rune applies. CG-SCENE-4: each such attack is made.

    CG-R-17: a card turned since the reveal does not activate, unless the option says so.
    CG-R-16: once it turns during its own activation, the rest is dropped.
    """
    at = task.at
    if at in table.turned:
        if task.entry or not table.content.options.flipped_activate:
            return
        table.turned = without(table.turned, at)
    layout = table.layout()
    face = layout.faces[at]
    for entry in range(task.entry, 0 if table.tokens[at].dead else len(face.attacks)):
        if face.attacks[entry].rune == task.rune:
            attacks = not shake_off_stun(table, layout, at)
            table.queued += _attack(layout, at, entry, attacks, task.attacked or attacks)
            return
    _finish(table, layout, task)


@lru_cache(maxsize=8192)
def _attack(layout: Layout, at: int, entry: int, made: bool, attacked: bool) -> tuple[Task, ...]:
    """One attack, an event of its own, if it is made; then the rest of the activation."""
    attack = layout.faces[at].attacks[entry]
    rest = _rest(layout, at, attack.rune, entry + 1, attacked)
    return (tasks.Assault(at, attack), CLOSE_EVENT, *rest) if made else rest


def _rest(layout: Layout, at: int, rune: str, entry: int, attacked: bool) -> tuple[Task, ...]:
    """What remains of an activation, if the face has anything more for this rune."""
    face = layout.faces[at]
    parts: tuple[EnemyAttack | Box | Flip, ...] = (*face.attacks[entry:], *face.boxes, *face.flips)
    more = any(part.rune == rune for part in parts)
    more = more or any(flip.on is Trigger.ATTACK for flip in face.flips)
    return (tasks.Activate(at, rune, entry, attacked),) if more else ()


def _finish(table: Table, layout: Layout, task: tasks.Activate) -> None:
    """CG-R-16: after the attacks come the boxes, the attack trigger and the rune trigger.

    CG-SCENE-5: a rune in a box causes no attack. CG-R-18: a stun or a death token silences tied
    boxes and the attack trigger, and nothing else. CG-FLIP-6 and CG-FLIP-8 give the triggers.
    """
    at, dead = task.at, table.tokens[task.at].dead
    silenced, tested = dead or (task.entry > 0 and not task.attacked), dead or task.entry > 0
    for index, box in enumerate(layout.faces[at].boxes):
        if box.rune == task.rune:
            if box.tied and not tested:
                silenced, tested = shake_off_stun(table, layout, at), True
            if not (box.tied and (silenced or layout.faces[at].enemy in table.silenced)):
                table.queued += (_run_box(at, index),)
    if not layout.faces[at].flips:
        return
    fired = task.attacked and not dead and trigger(table, layout, at, Trigger.ATTACK, None)
    if trigger(table, layout, at, Trigger.RUNE, None, task.rune) or fired:
        table.queued += (CLOSE_EVENT,)


def run_box(table: Table, task: tasks.RunBox) -> None:
    """CG-SCENE-3: an activation box is an event of its own."""
    if task.at not in table.turned:
        layout = table.layout()
        box = layout.faces[task.at].boxes[task.box]
        if not (box.tied and table.tokens[task.at].dead):
            queue_effects(table, box.effects, None, task.at, "CG-SCENE-3", by_face(layout, task.at))
            table.queued += (CLOSE_EVENT,)


HANDLERS = (
    Automatic(tasks.BeginSceneStep, begin_scene_step),
    Revealing(),
    Automatic(tasks.Activate, activate),
    Automatic(tasks.RunBox, run_box),
)
