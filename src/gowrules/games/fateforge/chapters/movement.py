"""How enemies and henchmen move: entered steps, a stack's ride, and random moves."""

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events, tasks
from gowrules.games.fateforge.content.records import Role
from gowrules.games.fateforge.events import Because
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.pieces import Figure
from gowrules.games.fateforge.queries import actor, steps_from, zone_of
from gowrules.games.fateforge.refusals import bad_step
from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.targets import targets_of
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse
from gowrules.kernel.words import listed


def _mover(table: Table) -> Figure | None:
    """FF-R-13: the acting figure, unless it is off the map, where it cannot move."""
    figure = actor(table)
    return None if figure is None or figure.off_map else figure


def _ways(table: Table) -> tuple[str, ...]:
    figure = _mover(table)
    return () if figure is None else zone_of(table, figure.zone).links


def has_steps(table: Table) -> bool:
    """Whether the acting figure has a step left, and somewhere to take it."""
    return table.activation is not None and table.activation.steps > 0 and bool(_ways(table))


def _check_walk(table: Table, action: actions.Move) -> Refusal | None:
    figure = _mover(table)
    return bad_step(table, figure, action.to) if figure else None


def _step(table: Table, action: actions.Move) -> None:
    """FF-HEN-11: a step is one zone, whatever the terrain."""
    figure = _mover(table)
    if figure is not None and table.activation is not None:
        table.activation = evolve(table.activation, steps=table.activation.steps - 1)
        rule = "FF-HEN-11" if figure.role is Role.HENCHMAN else "FF-R-3"
        effects.move(table, figure, action.to, "FF-RIDE-2" if figure.mount else rule)


def _ways_closer(table: Table) -> list[str]:
    """FF-RIDE-2, FF-R-3: the first zones of the shortest paths to a stack's target.

    There are none once the target is in range.
    """
    stack, act = _mover(table), table.activation
    if stack is None or act is None:
        return []
    maps = [steps_from(table, it.zone) for it in targets_of(table, stack, act, len(table.zones))]
    return [
        way
        for way in _ways(table)
        if any(act.band.reach <= steps[way] < steps[stack.zone] for steps in maps)
    ]


def _check_approach(table: Table, action: actions.Move) -> Refusal | None:
    ways = _ways_closer(table)
    if action.to in ways:
        return None
    message = f"A stack takes a shortest path to its target: by {listed(ways, 'or')}."
    return _check_walk(table, action) or refuse("not_towards_target", "FF-RIDE-2", message)


def ways_onward(table: Table, task: object) -> tuple[str, ...]:
    """FF-RIDE-4, FF-R-13: any linked zone but the one that the stack just left."""
    back = table.activation.came_from if table.activation else None
    return tuple(way for way in _ways(table) if way != back)


def ride_on(table: Table, task: tasks.RideOn) -> None:
    """FF-RIDE-5, FF-RIDE-6: chance picks among several ways. With none, it leaves the map."""
    stack, ways = _mover(table), ways_onward(table, task)
    if stack is None or stack.mount is None:
        return
    if len(ways) > 1:
        table.queue(tasks.PickRide())
    elif ways:
        effects.move(table, stack, ways[0], "FF-RIDE-4")
    else:
        effects.put_stack(table, evolve(stack, off_map=True))
        table.tell(events.RodeOff, figure=stack.id, origin=stack.zone, rule="FF-RIDE-6")


def explain_direction(
    table: Table, task: tasks.PickRide | tasks.PickWander, action: actions.Action
) -> Refusal | None:
    """FF-RIDE-4, FF-RND-2: why chance cannot have picked that zone."""
    figure = _mover(table)
    if figure is None or not isinstance(action, actions.Direction):
        return None
    if refusal := bad_step(table, figure, action.to):
        return refusal
    if isinstance(task, tasks.PickRide):
        return refuse("way_back", "FF-RIDE-4", f"{figure.id} has just come from {action.to}.")
    return refuse("turn_began_there", "FF-RND-2", f"{figure.id} began its turn in {action.to}.")


def ride_to(table: Table, task: tasks.PickRide, zone: str) -> None:
    """FF-RIDE-5: the stack takes the way that came up."""
    if stack := _mover(table):
        effects.move(table, stack, zone, "FF-RIDE-5")


def ways_at_random(table: Table, task: object) -> tuple[str, ...]:
    """FF-RND-1, FF-RND-2: any linked zone, but for a stack not the one where its turn began."""
    figure, act = _mover(table), table.activation
    barred = act.began if act and figure and figure.mount else None
    return tuple(way for way in _ways(table) if way != barred)


def wander(table: Table, task: tasks.Wander) -> None:
    """FF-R-14: with no zone to go to, a figure that moves at random stays."""
    figure, ways = _mover(table), ways_at_random(table, task)
    if len(ways) > 1:
        table.queue(tasks.PickWander())
    elif ways:
        wander_to(table, task, ways[0])
    elif figure is not None:
        effects.nothing(table, figure, Because.NOWHERE_TO_GO, "FF-R-14")


def wander_to(table: Table, task: object, zone: str) -> None:
    """FF-RND-1: the figure goes where chance sent it."""
    if figure := _mover(table):
        effects.move(table, figure, zone, "FF-RND-2" if figure.mount else "FF-RND-1")


WALK = Entry(
    action=actions.Move,
    candidates=lambda table: [actions.Move(to=to) for to in _ways(table)],
    check=_check_walk,
    apply=_step,
)
APPROACH = Entry(
    action=actions.Move,
    candidates=lambda table: [actions.Move(to=to) for to in _ways_closer(table)],
    check=_check_approach,
    apply=_step,
)
