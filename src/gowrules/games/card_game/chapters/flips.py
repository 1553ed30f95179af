"""Defeats, and the triggers that turn scene cards."""

from gowrules.games.card_game import events, tasks
from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.content.scenes import Hook, Trigger
from gowrules.games.card_game.mechanics.boxes import wake
from gowrules.games.card_game.mechanics.causes import by_face
from gowrules.games.card_game.mechanics.enemies import (
    change_damage,
    damage_of,
    health_of,
    set_tokens,
    trigger,
)
from gowrules.games.card_game.mechanics.turning import fires, turn_cards
from gowrules.games.card_game.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import with_card


def find_defeat(table: Table, task: tasks.FindDefeat) -> None:
    """CG-ATTACK-6: damage that reaches health defeats. CG-R-19: on all the enemy's cards."""
    layout = table.layout()
    for enemy, cards in layout.enemies.items():
        damage, living, beaten = damage_of(table, layout, enemy), [], False
        for at in cards:
            dead = table.tokens[at].dead
            beaten = beaten or dead or (damage > 0 and damage >= health_of(table, layout.faces[at]))
            if not dead:
                living.append(at)
        if beaten and living:
            defeat(table, layout, enemy, living, task.seat)
            table.queue(task)
            return


def defeat(table: Table, layout: Layout, enemy: str, cards: list[int], seat: int | None) -> None:
    """CG-ATTACK-7: a card keeps its death token unless a defeat flip (CG-FLIP-5) turns it."""
    if enemy not in table.defeated:
        table.defeated = with_card(table.defeated, enemy)
    for at in cards:
        set_tokens(table, at, evolve(table.tokens[at], dead=True))
        trigger(table, layout, at, Trigger.DEFEAT, seat)
    if table.log is not None:
        name, positions = layout.faces[cards[0]].name, tuple(layout.positions[at] for at in cards)
        table.tell(
            events.EnemyDefeated, enemy=enemy, name=name, positions=positions, rule="CG-ATTACK-6"
        )
    wake(table, Hook.DEFEAT, seat)


def fire_trigger(table: Table, task: tasks.FireTrigger) -> None:
    """CG-FLIP-1: a flip is compulsory. CG-R-21: each of a face's fires once an event at most.

    CG-R-16: what remains of an activation is dropped once its card has turned.
    """
    at = task.at
    if table.backs[at] != task.back or (task.on is Trigger.RUNE and at in table.turned):
        return
    flips = table.layout().faces[at].flips
    for index in range(task.first, len(flips)):
        flip = flips[index]
        if flip.on is task.on and flip.rune == task.rune:
            if fires(table, f"{at}/{task.back}/{index}"):
                cause = by_face(table.layout(), at)
                if flip.clear_damage:
                    _clear_damage(table, at, cause)
                turn_cards(table, flip, task.seat, _rule_of(task.on), cause)
            if index + 1 < len(flips):
                table.queue(evolve(task, first=index + 1))
            return


def _rule_of(on: Trigger) -> str:
    match on:
        case Trigger.DEFEAT:
            return "CG-FLIP-5"
        case Trigger.ATTACK:
            return "CG-FLIP-6"
        case Trigger.ARMOR:
            return "CG-FLIP-7"
        case Trigger.RUNE:
            return "CG-FLIP-8"


def _clear_damage(table: Table, at: int, cause: tasks.Cause) -> None:
    """CG-R-21: a flip flagged `clear_damage` wipes its card, and the rest of that enemy."""
    for cards in table.layout().bearers.values():
        if at in cards:
            for other in cards:
                change_damage(table, other, at, -table.tokens[other].damage, "CG-R-21", cause)


HANDLERS = (Automatic(tasks.FindDefeat, find_defeat), Automatic(tasks.FireTrigger, fire_trigger))
