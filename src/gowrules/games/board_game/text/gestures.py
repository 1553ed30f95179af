"""Whole gestures in words. A preview says what comes of one, so these only name its parts."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from gowrules.games.board_game import actions, tasks
from gowrules.games.board_game.actions import Action
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.actions import action_text
from gowrules.games.board_game.text.effects import effects_text
from gowrules.games.board_game.text.names import Names
from gowrules.kernel.game import ids_in
from gowrules.kernel.words import capitalised, listed, uncapitalised

_STOPPING = {
    tasks.DiscardBeforeRefill: "discard nothing more",
    tasks.Defend: "take the hit",
    tasks.Walk: "take no step",
}
_ROUNDED_OFF = (actions.Place, actions.StepTo, actions.Discard, actions.Block, actions.FillSlot)


def gesture_text(pieces: Sequence[Action], tables: Sequence[Table]) -> str:
    """Some pieces as one instruction, given the table on which each is played."""
    names = Names(tables[-1])
    if isinstance(pieces[0], actions.Move):
        return f"Move {_way(ids_in(pieces[1:]), names)}, discarding {names(pieces[0].card)}"
    return capitalised(", ".join(_clauses(pieces, tables, names)))


def _way(zones: Sequence[str], names: Names) -> str:
    if not zones:
        return "nowhere"
    *via, end = map(names.zone, zones)
    return f"to {end} by way of {listed(via)}" if via else f"to {end}"


def _clauses(pieces: Sequence[Action], tables: Sequence[Table], names: Names) -> Iterator[str]:
    """A clause for each run of like pieces. A `Done` that only rounds one off needs none."""
    at = 0
    for _, group in groupby(pieces, type):
        run = [*group]
        first = run[0]
        if isinstance(first, actions.Done):
            rounds_off = at > 0 and isinstance(pieces[at - 1], _ROUNDED_OFF)
            stops = tables[at + rounds_off : at + len(run)]
            yield from (_STOPPING.get(type(it.agenda[0]), "stop there") for it in stops)
        elif isinstance(first, actions.StepTo):
            yield f"step {_way(ids_in(run), names)}"
        elif isinstance(first, actions.Place | actions.Discard | actions.Block):
            verb = {actions.Place: "place", actions.Discard: "discard", actions.Block: "block with"}
            yield f"{verb[type(first)]} {listed(map(names, ids_in(run)))}"
        else:
            yield from (_clause(it, tables[at + n], names) for n, it in enumerate(run))
        at += len(run)


def _clause(piece: Action, table: Table, names: Names) -> str:
    task = table.agenda[0]
    match piece:
        case actions.Attack():
            return f"attack with {names(piece.attack)}"
        case actions.PickEnemy() if isinstance(task, tasks.PickTarget):
            return f"target {names(piece.enemy)}"
        case actions.PickZone() if isinstance(task, tasks.Shove):
            return f"force {names(task.figure)} to {names.zone(piece.zone)}"
        case actions.PickEnemy() | actions.PickHero() | actions.PickZone():
            (thing,) = ids_in([piece])
            picked = names.zone(thing) if isinstance(piece, actions.PickZone) else names(thing)
            return f"pick {picked}"
        case actions.Coop():
            return f"Co-op {names(piece.slot)} with {names(piece.card)}"
        case actions.Rage():
            return f"Rage with {names(piece.effect)}"
        case actions.Special():
            return f"play {names(piece.card)}"
        case actions.UseSkill():
            return f"use {names(piece.skill)}"
        case actions.UseAbility():
            return f"have Atreus use {names(piece.ability)}"
        case actions.Decline() if isinstance(task, tasks.FireSkill):
            return f"do not use {names(task.skill)}"
        case actions.Choose():
            return effects_text(piece.effects, names)
        case actions.FillSlot():
            return uncapitalised(action_text(piece, names))
    return action_text(piece, names)
