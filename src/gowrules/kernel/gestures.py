"""Whole gestures: the search between what a person means and the pieces that `step` takes.

A gesture is an action, and the same players' answers to each question that `follows` from it.
"""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from gowrules.kernel.api import table_of
from gowrules.kernel.arguments import each_of
from gowrules.kernel.decisions import Plan
from gowrules.kernel.errors import IllegalAction
from gowrules.kernel.foresight import Sure, WaitsOn, sure_step
from gowrules.kernel.game import GameState
from gowrules.kernel.handlers import Choice
from gowrules.kernel.legality import answered_by
from gowrules.kernel.piles import distinct
from gowrules.kernel.questions import Open, open_to, options_of
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import say
from gowrules.kernel.table import AnyTable
from gowrules.kernel.words import one_line, shortened

A = TypeVar("A", bound=BaseAction)

SHORT = 80


class _Path(NamedTuple):
    """Whose gesture it is, some pieces, the state in which each is played, and where they lead."""

    who: tuple[str, ...]
    actions: tuple[BaseAction, ...]
    states: tuple[AnyTable, ...]
    end: Sure

    def then(self, action: BaseAction) -> "_Path":
        state, _, _, asked = self.end
        assert asked is not None
        end = sure_step(state, asked, action)
        return _Path(self.who, (*self.actions, action), (*self.states, state), end)

    def goes_on(self) -> bool:
        state, _, _, asked = self.end
        if asked is None or not isinstance(question := asked[1], Choice):
            return False
        return question.follows(state, asked[0]) and question.who(state, asked[0]) == self.who

    def involved(self) -> Sequence[str]:
        return self.end.state._game.gestures.involved(self.actions, self.states)

    def result(self) -> Hashable:
        """Equal for two paths exactly if they come to the same."""
        state = self.end.state
        # A draw must be entered as it fell, and a piece that turns up a secret has no sure result.
        stands_alone = not self.who or state is self.states[-1]
        return state._game.gestures.likeness(state), stands_alone and self.actions[-1]


def plans(
    state: GameState[A, Any, Any], *, player: str | None = None, involving: Collection[str] = ()
) -> Iterator[Plan[A]]:
    """Every way to finish the present gesture: one for each distinct result, found lazily.

    A plan stops early at chance, a secret or another player's question. Under manual chance,
    each outcome is a plan. Where a decision has `forms`, its plans are only examples.

    Args:
        state: The position.
        player: Keep the plans that this player may carry out.
        involving: Keep those that involve all these IDs, which also shortens the search.
    """
    table, wanted = table_of(state, player), wanted_by(involving)
    return (_plan(path) for path in search(table, player, wanted))


def things(state: GameState[Any, Any, Any]) -> Mapping[str, str]:
    """The name of each thing that a plan could involve, by ID. It holds no secret.

    `describe` gives a thing's whole text.
    """
    return names_on(table_of(state))


def names_on(table: AnyTable) -> Mapping[str, str]:
    """As `things`. An ID that two kinds share means the first."""
    names: dict[str, str] = {}
    for kind in table._game.gestures.things(table):
        names |= {id_: one_line(name) for id_, name in kind.items() if id_ not in names}
    return names


def wanted_by(involving: Collection[str]) -> Sequence[str]:
    """The IDs that a caller gave as `involving`. A string is one."""
    return each_of("involving=", (involving,) if isinstance(involving, str) else involving, str)


def search(table: AnyTable, player: str | None, wanted: Collection[str]) -> Iterator[_Path]:
    """The paths that are plans: by first piece, and then the shortest first."""
    seen, needed = set[Hashable](), set(wanted)
    for asked in open_to(table, player):
        for first in _extended(_unbegun(table, asked), wanted):
            due = deque([first])
            while due:
                path = due.popleft()
                if path.goes_on():
                    due += _extended(path, wanted)
                    continue
                known = len(seen)
                seen.add(path.result())
                if len(seen) > known and needed.issubset(path.involved()):
                    yield path


def _unbegun(table: AnyTable, asked: Open) -> _Path:
    return _Path(asked[1].who(table, asked[0]), (), (), Sure(table, (), WaitsOn.DECISION, asked))


def _extended(path: _Path, wanted: Collection[str]) -> Iterator[_Path]:
    """The path with each next piece that may lead to a new result with all that is wanted."""
    state, _, _, asked = path.end
    assert asked is not None
    question, gestures, states = asked[1], state._game.gestures, (*path.states, state)
    options = options_of(state, *asked)
    if isinstance(question, Choice) and (least := _least_rank(path, question)):
        options = tuple(it for it in options if (question.rank(state, it) or least) >= least)
    for action in options:
        pieces = (*path.actions, action)
        for thing in wanted:
            may = gestures.may_involve(pieces, states, thing)
            if not (may or thing in gestures.involved(pieces, states)):
                break
        else:
            yield path.then(action)


def _least_rank(path: _Path, question: Choice) -> str | None:
    """The rank of the last piece, if it answered the same question as the next will."""
    state = path.end.state
    if path.actions and type(path.states[-1].agenda[0]) is type(state.agenda[0]):
        return question.rank(state, path.actions[-1])
    return None


def leaves_a_gesture_open(state: AnyTable, action: BaseAction) -> bool:
    """Whether a plan that has a legal action here goes on after it."""
    return _unbegun(state, answered_by(state, action, None)).then(action).goes_on()


def check_is_sure(state: AnyTable, action: BaseAction, player: str | None, number: int) -> None:
    """Refuse a plan that goes on after a piece which leads to chance or a secret.

    Were a later piece judged after a draw, its refusal would show the card and yet take it back.
    """
    asked = answered_by(state, action, player)
    if sure_step(state, asked, action).waits_on in (WaitsOn.CHANCE, WaitsOn.SECRET):
        said = say(
            "Action {number} leads to chance or a secret, so the plan must end there.",
            number=number,
        )
        raise IllegalAction(refuse("plan_too_long", asked[1].rule, said))


def _plan(path: _Path) -> Plan[Any]:
    gestures = path.end.state._game.gestures
    short = label = one_line(gestures.label(path.actions, path.states))
    terser = iter(gestures.terser(path.actions, path.states))
    while len(short) > SHORT and (wording := next(terser, None)):
        short = one_line(wording)
    involves = distinct(path.involved())
    return Plan(actions=path.actions, label=label, short=shortened(short, SHORT), involves=involves)


def plan_by(
    choose: Callable[[Any], BaseAction], state: GameState[A, Any, Any], player: str | None
) -> Plan[A]:
    """The one of `plans` that comes to the same as choosing each piece with a function.

    An action that only a form allows is in none of them, and makes a plan of its own.
    """
    table, action = table_of(state, player), choose(state)
    path = _unbegun(table, answered_by(table, action, player)).then(action)
    while path.goes_on():
        action = choose(path.end.state)
        answered_by(path.end.state, action, player)
        path = path.then(action)
    # A search for what it involves is quick. It misses a result that a shorter plan also has.
    wanted, result = path.involved(), path.result()
    found = (it for ids in (wanted, ()) for it in search(table, player, ids))
    return _plan(next((it for it in found if it.result() == result), path))


def obvious_action(state: GameState[A, Any, Any], *, player: str | None = None) -> A | None:
    """The only action, or the first if all lead to the same position. Otherwise `None`.

    It is never chance, a form or a real choice, so a frontend may play it without asking. With
    `player`, only that player's actions count.
    """
    table = table_of(state, player)
    waiting = open_to(table, player)
    if any(
        not isinstance(it, Choice) or it.optional or it.forms(table, task) for task, it in waiting
    ):
        return None
    starts = [(_unbegun(table, it), action) for it in waiting for action in options_of(table, *it)]
    if not starts:
        return None
    if len(starts) > 1:
        results = (start.then(action).result() for start, action in starts)
        first = next(results)
        if any(result != first for result in results):
            return None
    return cast(A, starts[0][1])


def is_obvious(state: AnyTable, action: BaseAction) -> bool:
    """Whether a legal action is the `obvious_action` of a player who may take it."""
    task, question = answered_by(state, action, None)
    position = cast("GameState[Any, Any, Any]", state)
    return any(obvious_action(position, player=it) == action for it in question.who(state, task))
