"""Whole gestures in words. A preview says what comes of one, so these only name its parts."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from gowrules.games.board_game import actions, tasks
from gowrules.games.board_game.actions import Action
from gowrules.games.board_game.content.keywords import BOSS
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.actions import PICKING, STOPPING, action_text, branch_text
from gowrules.games.board_game.text.names import Names
from gowrules.kernel.game import ids_in, stretches
from gowrules.kernel.handlers import Choice
from gowrules.kernel.words import abridged, capitalised, listed, uncapitalised

_ROUNDED_OFF = (actions.Place, actions.StepTo, actions.Discard, actions.Block, actions.FillSlot)
_SPENDING = {actions.Place: "place", actions.Discard: "discard", actions.Block: "block with"}


def gesture_text(pieces: Sequence[Action], tables: Sequence[Table]) -> str:
    """Some pieces as one instruction, given the table on which each is played."""
    names = Names(tables[-1])
    only_walks = all(isinstance(it, actions.StepTo | actions.Done) for it in pieces[1:])
    if isinstance(pieces[0], actions.Move) and only_walks:
        return f"Move {_way(ids_in(pieces[1:]), names)}, discarding {names(pieces[0].card)}"
    return capitalised(", ".join(_clauses(pieces, tables, names)))


def terse_texts(pieces: Sequence[Action], tables: Sequence[Table]) -> Iterator[str]:
    """The same in ever fewer letters. Each keeps every choice that was made."""
    clauses = _clauses(pieces, tables, _Tags(tables[-1]), terse=True)
    text = capitalised(", ".join(filter(None, clauses)))
    yield text
    yield from abridged(text)


class _Tags(Names):
    """Names that call a figure only what the map does: `A1`, or `Boss`."""

    def __call__(self, thing: str) -> str:
        is_figure = thing == BOSS or self.kind_of(thing) is not None
        return thing.title() if is_figure else super().__call__(thing)


def _way(zones: Sequence[str], names: Names, by: str = "by way of") -> str:
    if not zones:
        return "nowhere"
    *via, end = map(names.place, zones)
    return f"to {end} {by} {listed(via)}" if via else f"to {end}"


def _cards(cards: Sequence[str], names: Names) -> Iterator[str]:
    for card, copies in groupby(cards):
        count = len([*copies])
        yield names(card) + (f" x{count}" if count > 1 else "")


def _kind(table: Table) -> str:
    question = table._game.handlers[type(table.agenda[0])]
    return question.kind if isinstance(question, Choice) else ""


def _clauses(
    pieces: Sequence[Action], tables: Sequence[Table], names: Names, *, terse: bool = False
) -> Iterator[str]:
    """A clause for each run of like pieces. A `Done` that only rounds one off needs none."""
    rounds_off = False
    for run, played_on in stretches(pieces, tables):
        kind = type(run[0])
        if kind is actions.Done:
            for asked in map(_kind, played_on[rounds_off:]):
                yield ("stay" if terse else "take no step") if asked == "move" else STOPPING[asked]
        elif kind is actions.StepTo:
            zones = ids_in(run)
            yield _way(zones, names, "via") if terse else f"step {_way(zones, names)}"
        elif kind in _SPENDING:
            cards = _cards(ids_in(run), names)
            if terse and kind is actions.Place:
                yield "+".join(cards)
            else:
                yield f"{_SPENDING[kind]} {listed(cards)}"
        else:
            clause = _terse_clause if terse else _clause
            yield from (clause(it, at, names) for it, at in zip(run, played_on, strict=True))
        rounds_off = kind in _ROUNDED_OFF


def _terse_clause(piece: Action, table: Table, names: Names) -> str:
    """A skill that is not used goes without saying."""
    task = table.agenda[0]
    match piece:
        case actions.Attack() | actions.UseSkill() | actions.UseAbility() | actions.Special():
            return names(*ids_in([piece]))
        case actions.Decline():
            return ""
        case actions.PickEnemy() if isinstance(task, tasks.PickTarget):
            return f"at {names(piece.enemy)}"
        case actions.PickZone() if isinstance(task, tasks.Shove):
            return f"{names(task.figure)} to {names.place(piece.zone)}"
        case actions.FillSlot():
            return f"{names(piece.card)} in {piece.slot + 1}"
    return _clause(piece, table, names)


def _clause(piece: Action, table: Table, names: Names) -> str:
    task = table.agenda[0]
    match piece:
        case actions.Attack():
            return f"attack with {names(piece.attack)}"
        case actions.PickZone() if isinstance(task, tasks.Shove):
            return f"force {names(task.figure)} to {names.place(piece.zone)}"
        case actions.PickZone() if isinstance(task, tasks.Approach):
            return f"send {names(task.figure)} to {names.place(piece.zone)}"
        case actions.PickHero() if isinstance(task, tasks.PickVictim):
            return f"have {names(task.figure)} target {names(piece.hero)}"
        case actions.PickEnemy() | actions.PickHero() | actions.PickZone() | actions.PickCard():
            (thing,) = ids_in([piece])
            picked = names.place(thing) if isinstance(piece, actions.PickZone) else names(thing)
            return PICKING.get(_kind(table), "pick {}").format(picked)
        case actions.Coop():
            return f"Co-op, putting {names(piece.card)} on {names(piece.slot)}"
        case actions.Rage():
            return f"Rage with {names(piece.effect)}"
        case actions.Special():
            return f"play {names(piece.card)}"
        case actions.UseSkill():
            return f"use {names(piece.skill)}"
        case actions.BuySkill():
            return f"learn {names(piece.skill)}"
        case actions.UseAbility():
            return f"have Atreus use {names(piece.ability)}"
        case actions.Decline() if isinstance(task, tasks.FireSkill):
            return f"do not use {names(task.skill)}"
        case actions.Choose():
            return branch_text(piece, Names(table))
        case actions.FillSlot() | actions.PutBack():
            return uncapitalised(action_text(piece, names))
        case actions.BuyHealth():
            return uncapitalised(action_text(piece, Names(table)))
    return action_text(piece, names)
