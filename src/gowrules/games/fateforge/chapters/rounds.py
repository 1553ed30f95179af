"""The order of a round (FF-R-2)."""

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events, tasks
from gowrules.games.fateforge.content.records import Role
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.pieces import Phase
from gowrules.games.fateforge.queries import card_of, figure_ids, find, is_down
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import form_for
from gowrules.kernel.refusals import refuse
from gowrules.kernel.words import listed


def _begin(table: Table, phase: Phase, rule: str = "FF-R-2") -> None:
    table.phase, table.turn, table.struck_fast = phase, None, False
    table.tell(events.PhaseBegan, phase=phase, round=table.round, rule=rule)


def start_round(table: Table, task: tasks.StartRound) -> None:
    """FF-SPELL-4: Preparation comes first, and the spell is due to expire in it."""
    table.round += 1
    table.figures = tuple(evolve(figure, acted=False) for figure in table.figures)
    _begin(table, Phase.PREPARATION)
    table.queue(tasks.Upkeep(), tasks.Prepare())


def _check_order(table: Table, action: actions.SetOrder) -> Refusal | None:
    party = table.content.party
    if len(action.order) == len(party) and all(hero in action.order for hero in party):
        return None
    return refuse("bad_order", "FF-R-2", f"The order must name {listed(party)}, once each.")


def _set_order(table: Table, action: actions.SetOrder) -> None:
    table.order = action.order
    table.tell(events.OrderSet, order=action.order, rule="FF-R-2")


def _start_actions(table: Table, action: actions.StartActions) -> None:
    """FF-HEN-4: heroes act in player order, and henchmen after the last of them."""
    _begin(table, Phase.HEROES)
    table.queue(*(tasks.StartTurn(hero) for hero in table.order))
    table.queue(tasks.StartHenchmen(), tasks.StartEnemyTurns(), tasks.CleanUp())


def start_turn(table: Table, task: tasks.StartTurn) -> None:
    """FF-R-10: the limit on fast enemies is new each turn. A hero down or gone has no turn."""
    figure = find(table, task.hero)
    if figure is not None and not is_down(table, figure):
        table.turn, table.struck_fast = task.hero, False
        table.tell(events.TurnBegan, hero=task.hero, rule="FF-R-2")
        table.queue(tasks.Turn())


def start_henchmen(table: Table, task: tasks.StartHenchmen) -> None:
    """FF-HEN-4: henchmen end the Action Phase, if there are any.

    FF-R-2: if not, and the last hero Exited or went down, reactions to that are still to come.
    """
    last = find(table, table.turn)
    if figure_ids(table, Role.HENCHMAN):
        _begin(table, Phase.HENCHMEN, "FF-HEN-4")
        table.queue(tasks.Henchmen())
    elif last is None or is_down(table, last):
        table.queue(tasks.LastReactions())


def start_enemy_turns(table: Table, task: tasks.StartEnemyTurns) -> None:
    """The time for reactions is over."""
    table.may_react = False
    _begin(table, Phase.ENEMY_TURNS)
    table.queue(tasks.EnemyTurns())


def clean_up(table: Table, task: tasks.CleanUp) -> None:
    """FF-RIDE-10, FF-HEN-10: figures come back to the map, and regain their toughness.

    FF-SPELL-4, FF-R-16: the spell and pins stay.
    """
    _begin(table, Phase.CLEAN_UP)
    table.figures = tuple(evolve(figure, began=None) for figure in table.figures)
    for figure in table.figures:
        if figure.off_map and figure.rider is None:
            effects.return_to_map(table, figure)
    for figure in table.figures:
        most = 0 if figure.role is Role.HERO else card_of(table, figure.card).toughness
        if lost := most - figure.toughness:
            effects.put(table, evolve(figure, toughness=most))
            table.tell(events.Restored, figure=figure.id, toughness=lost, cubes=0, rule="FF-HEN-10")
    table.queue(tasks.EndRound())


SET_ORDER = Entry(
    action=actions.SetOrder,
    candidates=lambda table: (
        [actions.SetOrder(order=table.order[1:] + table.order[:1])] if table.order[1:] else []
    ),
    check=_check_order,
    apply=_set_order,
    form=lambda table: form_for(actions.SetOrder, "Set the player order", order=table.order),
)
START_ACTIONS = Entry(
    action=actions.StartActions,
    candidates=lambda table: [actions.StartActions()],
    apply=_start_actions,
    closes=True,
)
END_TURN = Entry(action=actions.EndTurn, candidates=lambda table: [actions.EndTurn()], closes=True)
NEXT_ROUND = Entry(
    action=actions.NextRound,
    candidates=lambda table: [actions.NextRound()],
    apply=lambda table, it: table.queue(tasks.StartRound()),
    closes=True,
)
