"""Why no plan involves some things: the one that is in the way, and the rule that refuses it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, Generic

import attrs
from attrs import frozen

from gowrules.kernel.api import legal_actions, table_of
from gowrules.kernel.errors import Refusal
from gowrules.kernel.foresight import sure_step
from gowrules.kernel.game import A, GameState, ids_in
from gowrules.kernel.gestures import leaves_a_gesture_open, names_on, search, wanted_by
from gowrules.kernel.handlers import T
from gowrules.kernel.legality import judge
from gowrules.kernel.questions import open_to
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.refusals import refuse, suggestion, typed
from gowrules.kernel.saying import Phrase, say
from gowrules.kernel.table import AnyTable
from gowrules.kernel.words import listed


@frozen
class Impasse(Generic[T, A]):
    """Some plan involves all of `others`, and none of those involves `thing`.

    A game finds the cause by trying the actions that are meant, so the handlers state each rule.
    """

    table: T
    player: str | None
    thing: str
    others: tuple[str, ...]

    def refusal(self, *ways: Sequence[A]) -> Refusal | None:
        """Why the first of the ways that get farthest is refused. `None` if any way is not.

        A way is followed only as far as it is one gesture.
        """
        stops = [self._stop(way) for way in ways]
        refused = [stop for stop in stops if stop is not None]
        if not refused or len(refused) < len(stops):
            return None
        return max(refused, key=lambda stop: stop[0])[1]

    def _stop(self, way: Sequence[A]) -> tuple[int, Refusal] | None:
        state: AnyTable = self.table
        for played, piece in enumerate(way):
            verdict = judge(state, piece, self.player)
            if isinstance(verdict, Refusal):
                return played, verdict
            if not leaves_a_gesture_open(state, piece):
                break
            state = sure_step(state, verdict, piece).state
        return None

    def near_misses(self, instead: Callable[[A], A | None]) -> Iterator[Refusal | None]:
        """The verdict on each piece that `instead` gives for one in a plan with the others.

        A piece that is only an example of a form is left out, as its values may be the cause.
        """
        for path in search(self.table, self.player, self.others):
            for piece, state in zip(path.actions, path.states, strict=True):
                tried = instead(piece)  # type: ignore[arg-type]
                if tried is not None and tag_of(type(piece)) not in _forms(state, self.player):
                    verdict = judge(state, tried, self.player)
                    yield verdict if isinstance(verdict, Refusal) else None

    def in_place_of_kin(self) -> Refusal | None:
        """Why the thing is refused wherever a plan takes another of its kind, if it is.

        A piece that also names something unasked for is left out, as that might be the cause.
        """
        kinds = self.table._game.gestures.things(self.table)
        kin = next(kind for kind in kinds if self.thing in kind).keys() - set(self.others)
        given = {*self.others, *self.table.players} - kin

        def instead(piece: Any) -> Any:
            open_ends = [it for it in ids_in([piece]) if it not in given]
            if len(open_ends) != 1 or open_ends[0] not in kin:
                return None
            fields = attrs.asdict(piece, recurse=False)
            name = next(name for name, value in fields.items() if value == open_ends[0])
            return attrs.evolve(piece, **{name: self.thing})

        verdicts = [*self.near_misses(instead)]
        # One that is unknown there only shares an ID or a kind with what belongs there.
        causes = (it for it in verdicts if it and not it.code.startswith("unknown_"))
        return next(causes, None) if all(verdicts) else None


def why_no_plan(
    state: GameState[Any, Any, Any], involving: Collection[str], *, player: str | None = None
) -> Refusal | None:
    """`None` if `plans` gives a plan for the same arguments, or else why it gives none.

    The refusal is about the things that are named, in whatever order. Like `plans`, it depends
    neither on the seed nor on what `player` cannot see.

    Args:
        state: The position.
        involving: The IDs that were clicked, as `Plan.involves` spells them.
        player: Who wants to act.
    """
    table, wanted = table_of(state, player), wanted_by(involving)
    if _has_plan(table, player, wanted):
        return None
    waiting = open_to(table, player)
    if not waiting:
        # The game is over or it is another's decision, whatever is tried.
        verdict = judge(table, next(iter(legal_actions(state)), BaseAction()), player)
        assert isinstance(verdict, Refusal)
        return verdict
    kinds = table._game.gestures.things(table)
    known = [thing for kind in kinds for thing in kind]
    for thing in wanted:
        if thing not in known:
            template = "Nothing that can be played has the ID {given}.{nearest}"
            said = say(template, given=typed(thing), nearest=suggestion(thing, known))
            return refuse("unknown_id", waiting[0][1].rule, said)
    ordered = [*dict.fromkeys(it for kind in kinds for it in wanted if it in kind)]
    at = next(at for at in range(len(ordered)) if not _has_plan(table, player, ordered[: at + 1]))
    return _cause(Impasse(table, player, ordered[at], tuple(ordered[:at])))


def _has_plan(table: AnyTable, player: str | None, things: Collection[str]) -> bool:
    return next(search(table, player, things), None) is not None


def _forms(table: AnyTable, player: str | None) -> list[str]:
    """The actions that the open decisions take through forms."""
    return [form.action for task, it in open_to(table, player) for form in it.forms(table, task)]


def _cause(impasse: Impasse[Any, Any]) -> Refusal:
    """The game's own cause, or else the one that the thing has alone, or else the bare fact."""
    table, player, thing, others = attrs.astuple(impasse, recurse=False)
    gestures = table._game.gestures
    refusal: Refusal | None = gestures.obstacle(impasse)
    if refusal is not None:
        return refusal
    if others and not _has_plan(table, player, [thing]):
        return _cause(Impasse(table, player, thing, ()))
    names, ids = names_on(table), (*others, thing)
    things = Phrase(ids, listed(names[it] for it in ids) + " together" * bool(others))
    if _forms(table, player):
        template = "No listed answer involves {things}. Other answers are entered in a form."
        said = say(template, things=things, reason="forms")
    else:
        said = say("Nothing that can be done now involves {things}.", things=things, reason="none")
    return refuse("no_plan", open_to(table, player)[0][1].rule, said)
