"""How enemies and henchmen move: entered steps, a stack's ride, and random moves."""

from typing import TypeAlias

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.content.records import Role
from gowrules.games.fateforge.events import Because
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.entries.stopping import Skipping
from gowrules.games.fateforge.mechanics.moments import wrong_moment
from gowrules.games.fateforge.mechanics.names import (
    Names,
    named_actor,
    named_zone,
)
from gowrules.games.fateforge.mechanics.queries import actor, controllers, steps_from, zone_of
from gowrules.games.fateforge.mechanics.questions import Entry, Menu
from gowrules.games.fateforge.mechanics.refusals import bad_step
from gowrules.games.fateforge.mechanics.targets import quarry
from gowrules.games.fateforge.pieces import Figure
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic, Chance
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, amount, say
from gowrules.kernel.words import listed


def _mover(table: Table) -> Figure | None:
    """FF-R-13: the acting figure, unless it is off the map, where it cannot move."""
    figure = actor(table)
    return None if figure is None or figure.off_map else figure


def _ways(table: Table) -> tuple[str, ...]:
    figure = _mover(table)
    return () if figure is None else zone_of(table, figure.zone).links


def _steps_left(table: Table) -> int:
    return table.activation.steps if table.activation else 0


class Stepping(Entry[actions.Move]):
    """FF-HEN-11: a step is one zone, whatever the terrain."""

    action = actions.Move

    def options(self, table: Table) -> list[actions.Move]:
        return [actions.Move(to=to) for to in _ways(table)]

    def answer(self, table: Table, action: actions.Move) -> None:
        figure = _mover(table)
        if figure is not None and table.activation is not None:
            table.activation = evolve(table.activation, steps=table.activation.steps - 1)
            rule = "FF-HEN-11" if figure.role is Role.HENCHMAN else "FF-R-3"
            figures.move(table, figure, action.to, "FF-RIDE-2" if figure.mount else rule)

    def explain(self, table: Table, action: actions.Move) -> Refusal | None:
        figure = _mover(table)
        return bad_step(table, figure, action.to) if figure else None


class Walking(Menu[tasks.Walk]):
    """FF-R-3: the steps of a henchman or an unmounted enemy are entered, one at a time."""

    task, kind, rule = tasks.Walk, "step", "FF-R-3"
    entries = (Stepping(), Skipping())

    def who(self, table: Table, task: tasks.Walk) -> tuple[str, ...]:
        return controllers(table)

    def prompt(self, table: Table, task: tasks.Walk) -> Said:
        steps = amount(_steps_left(table), "step")
        return say(
            "Where does {figure} step? It has {steps} left.", figure=named_actor(table), steps=steps
        )

    def due(self, table: Table) -> bool:
        return _steps_left(table) > 0 and bool(_ways(table))

    def follows(self, table: Table, task: tasks.Walk) -> bool:
        return True


class SteppingCloser(Stepping):
    """FF-RIDE-2: a stack's step lies on a shortest path to its target."""

    def options(self, table: Table) -> list[actions.Move]:
        return [actions.Move(to=to) for to in _ways_closer(table)]

    def explain(self, table: Table, action: actions.Move) -> Refusal | None:
        ways = _ways_closer(table)
        if action.to in ways:
            return None
        zones = Phrase(tuple(ways), listed(map(Names(table).zone, ways), "or"))
        said = say("A stack takes a shortest path to its target: by {zones}.", zones=zones)
        return super().explain(table, action) or refuse("not_towards_target", "FF-RIDE-2", said)


def _ways_closer(table: Table) -> list[str]:
    """FF-RIDE-2, FF-R-3: the first zones of the shortest paths to a stack's target.

    There are none once the target is in range.
    """
    stack, act = _mover(table), table.activation
    if stack is None or act is None:
        return []
    maps = [steps_from(table, it.zone) for it in quarry(table, stack, act)]
    return [
        way
        for way in _ways(table)
        if any(act.band.reach <= steps[way] < steps[stack.zone] for steps in maps)
    ]


class Approaching(Menu[tasks.Approach]):
    """FF-RIDE-2: a stack rides at its target, and the players choose among equal paths."""

    task, kind, rule, routine = tasks.Approach, "path", "FF-RIDE-2", True
    entries = (SteppingCloser(),)

    def prompt(self, table: Table, task: tasks.Approach) -> Said:
        return say("Which shortest path does {figure} take?", figure=named_actor(table))

    def due(self, table: Table) -> bool:
        return _steps_left(table) > 0 and bool(_ways(table))


def _ways_at_random(table: Table) -> tuple[str, ...]:
    """FF-RND-1, FF-RND-2: any linked zone, but for a stack not the one where its turn began."""
    figure, act = _mover(table), table.activation
    barred = act.began if act and figure and figure.mount else None
    return tuple(way for way in _ways(table) if way != barred)


def _wander_to(table: Table, figure: Figure, zone: str) -> None:
    figures.move(table, figure, zone, "FF-RND-2" if figure.mount else "FF-RND-1")


def wander(table: Table, task: tasks.Wander) -> None:
    """FF-R-14: with no zone to go to, a figure that moves at random stays."""
    figure, ways = _mover(table), _ways_at_random(table)
    if figure is None:
        return
    if len(ways) > 1:
        table.queue(tasks.PickWander())
    elif ways:
        _wander_to(table, figure, ways[0])
    else:
        figures.nothing(table, figure.id, Because.NOWHERE_TO_GO, "FF-R-14")


_Pick: TypeAlias = tasks.PickWander | tasks.PickSwerve


class Wandering(Chance[Table, _Pick, str]):
    """FF-RND-1: a figure that moves at random goes where chance sends it."""

    task: type[_Pick] = tasks.PickWander
    kind, rule = "random_move", "FF-RND-1"

    def prompt(self, table: Table, task: _Pick) -> Said:
        return say("Which way does chance send {figure}?", figure=named_actor(table))

    def urn(self, table: Table, task: _Pick) -> tuple[str, ...]:
        return _ways_at_random(table)

    def outcome(self, task: _Pick, zone: str) -> actions.Direction:
        return actions.Direction(to=zone)

    def answer(self, table: Table, task: _Pick, zone: str) -> None:
        if figure := _mover(table):
            _wander_to(table, figure, zone)

    def explain(self, table: Table, task: _Pick, action: BaseAction) -> Refusal | None:
        """FF-RND-2, FF-RIDE-4: a linked zone is left out if the turn began there, or it is back."""
        figure = _mover(table)
        if figure is None or not isinstance(action, actions.Direction):
            return wrong_moment(table, task, action)
        if action.to in _ways_at_random(table):
            return _way_back(table, action.to)
        said = say(
            "{figure} began its turn in {zone}, so cannot go there at random.",
            figure=named_actor(table),
            zone=named_zone(table, action.to),
        )
        return bad_step(table, figure, action.to) or refuse("turn_began_there", "FF-RND-2", said)


def _ways_onward(table: Table) -> tuple[str, ...]:
    """FF-RIDE-4, FF-R-13: any linked zone but the one that the stack just left."""
    back = table.activation.came_from if table.activation else None
    return tuple(way for way in _ways(table) if way != back)


def _way_back(table: Table, zone: str) -> Refusal:
    stack, back = named_actor(table), named_zone(table, zone)
    said = say(
        "{figure} has just come from {zone}, and does not turn back.", figure=stack, zone=back
    )
    return refuse("way_back", "FF-RIDE-4", said)


def ride_on(table: Table, task: tasks.RideOn) -> None:
    """FF-RIDE-1: a stack takes a step after its attack."""
    _ride(table, _ways_onward(table), tasks.PickRide(), "FF-RIDE-4")


def _ride(table: Table, ways: tuple[str, ...], pick: tasks.Task, rule: str) -> None:
    """FF-RIDE-5, FF-RIDE-6: chance picks among several ways. With none, it leaves the map."""
    stack = _mover(table)
    if stack is None or stack.mount is None:
        return
    if len(ways) > 1:
        table.queue(pick)
    elif ways:
        figures.move(table, stack, ways[0], rule)
    else:
        figures.change_stack(table, stack, off_map=True)
        table.tell(
            events.RodeOff, figure=stack.id, origin=stack.zone, rule="FF-RIDE-6", cause=stack.card
        )


class RidingOn(Chance[Table, tasks.PickRide, str]):
    """FF-RIDE-5: of several ways onward, a stack takes the one that comes up."""

    task, kind, rule = tasks.PickRide, "ride_on", "FF-RIDE-5"

    def prompt(self, table: Table, task: tasks.PickRide) -> Said:
        return say("{figure} rides on. Which way does chance pick?", figure=named_actor(table))

    def urn(self, table: Table, task: tasks.PickRide) -> tuple[str, ...]:
        return _ways_onward(table)

    def outcome(self, task: tasks.PickRide, zone: str) -> actions.Direction:
        return actions.Direction(to=zone)

    def answer(self, table: Table, task: tasks.PickRide, zone: str) -> None:
        if stack := _mover(table):
            figures.move(table, stack, zone, "FF-RIDE-5")

    def explain(self, table: Table, task: tasks.PickRide, action: BaseAction) -> Refusal | None:
        """FF-RIDE-4: a linked zone is left out only if it is the way back."""
        stack = _mover(table)
        if stack is None or not isinstance(action, actions.Direction):
            return wrong_moment(table, task, action)
        return bad_step(table, stack, action.to) or _way_back(table, action.to)


def _ways_swerving(table: Table) -> tuple[str, ...]:
    """FF-R-14: a random step onward obeys both FF-RIDE-4 and FF-RND-2."""
    return tuple(way for way in _ways_onward(table) if way in _ways_at_random(table))


def swerve(table: Table, task: tasks.Swerve) -> None:
    """FF-R-14: with the random-movement modifier, a step onward is still a ride."""
    _ride(table, _ways_swerving(table), tasks.PickSwerve(), "FF-RND-2")


class Swerving(Wandering):
    """FF-R-14: chance sends the stack by one of the ways that are left."""

    task = tasks.PickSwerve

    def urn(self, table: Table, task: _Pick) -> tuple[str, ...]:
        return _ways_swerving(table)


HANDLERS = (
    Walking(),
    Approaching(),
    Automatic(tasks.Wander, wander),
    Wandering(),
    Automatic(tasks.RideOn, ride_on),
    RidingOn(),
    Automatic(tasks.Swerve, swerve),
    Swerving(),
)
