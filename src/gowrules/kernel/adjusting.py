"""The referee's hand: mending a position, outside the rules of play and inside their invariants."""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from gowrules.kernel.agenda import settle
from gowrules.kernel.api import A, E, Playable, S, Transition, logged, referee_of, table_of
from gowrules.kernel.changes import MOST_CHANGES, Adjustment, BaseChange, plain_change
from gowrules.kernel.errors import IllegalAction, SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.forms import Form
from gowrules.kernel.game import Game, GameState
from gowrules.kernel.invariants import broken_in
from gowrules.kernel.questions import open_decision
from gowrules.kernel.refereeing import Referee, cannot
from gowrules.kernel.refusals import unknown
from gowrules.kernel.saying import say
from gowrules.kernel.shapes import field_shapes, members, misfits
from gowrules.kernel.table import BaseTable, Log


def adjust(state: Playable[S, A, E], *changes: BaseChange) -> S:
    """The state with some changes made by hand, as when the app and a real table have drifted.

    They are made in order, and all or none. What they make due, such as the Boss's arrival or a
    death, is then resolved by the rules, and the result keeps every invariant on states. A game
    that is over goes on, if they take away what ended it.

    Raises:
        IllegalAction: The changes cannot be made. Its `refusal` says why.
        SetupError: One is not a change of this game, or the game has none.
    """
    return traced(state, adjustment_of(table_of(state)._game, changes)).state


def change_forms(state: GameState[Any, Any, Any]) -> tuple[Form, ...]:
    """A form for each kind of change that `adjust` takes, with the IDs that it may name now.

    A form's `action` is the change's `type` in JSON. Give every field: an `optional` one may be
    `None`. A game that cannot be adjusted has no forms.
    """
    table = table_of(state)
    referee = table._game.referee
    return tuple(referee.form(table, it) for it in referee.makers) if referee else ()


def adjustment_of(game: Game, changes: Iterable[object]) -> Adjustment:
    """A caller's changes as one entry, in plain values, if they are this game's."""
    kinds, plain = members(referee_of(game).change), list[BaseChange]()
    for change in changes:
        if type(change) not in kinds:
            raise SetupError(f"{written(change)} is not a change of {game.title}.")
        plain.append(plain_change(change))
    if not 1 <= len(plain) <= MOST_CHANGES:
        raise SetupError(f"Give from 1 to {MOST_CHANGES:,} changes, not {len(plain):,}.")
    return Adjustment(tuple(plain))


def traced(state: Playable[S, A, E], adjustment: Adjustment) -> Transition[S, E]:
    """As `adjust`, with the events. A refusal comes before any draw, so none foretells the seed."""
    before = table_of(state)
    game, referee = before._game, referee_of(before._game)
    table = game.thaw(before)
    log = table.log = Log()
    if before.outcome is not None:
        table.outcome = None
        referee.reopen(table)
    for change in adjustment.changes:
        _check(table, referee, change)
        table.tell(referee.event, change=change, rule=referee.rule)
        referee.makers[type(change)](table, change)
    referee.resolve(table, before)
    _check_timing(table, before, referee.rule)
    after = settle(game, table)
    for fault in _faults(game.read(after)):
        raise cannot("unsound", referee.rule, say("That cannot be: {fault}", fault=fault))
    return logged(cast(S, after), log)


def _check(table: BaseTable, referee: Referee[BaseTable], change: BaseChange) -> None:
    for misfit in misfits(change, type(change), type(change).__name__):
        raise cannot("not_a_change", referee.rule, say("{fault}.", fault=misfit))
    record: Any = type(change)
    for name, shape in field_shapes(record).items():
        value, valid = getattr(change, name), referee.choices(table, shape)
        is_a_word = value is not None and valid is not None
        if is_a_word and (refusal := unknown(name, value, valid or (), referee.rule)):
            raise IllegalAction(refusal)


def _check_timing(table: BaseTable, before: BaseTable, rule: str) -> None:
    if before.outcome is not None and table.outcome == before.outcome:
        said = "The game is over, and that does not take away what ended it."
        raise cannot("game_over", table._game.end_rule, said)
    asked = open_decision(before, None)
    is_held_up = table.outcome is None and table.queued and table.agenda
    if is_held_up and asked is not None and asked.draft:
        said = "That has consequences, so finish or undo the action that is under way first."
        raise cannot("action_under_way", rule, said)


def _faults(state: BaseTable) -> Iterator[str]:
    """What would keep a save of this state from opening. A game refuses all it knows of sooner."""
    yield from (f"it breaks {it.rule}: {it.message}" for it in broken_in(state))
    yield from (f"{field} must {need}." for field, need, met in state._game.needs(state) if not met)
