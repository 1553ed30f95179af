"""The order of a round (FF-R-2)."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.content.records import Role
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.entries.bands import Reacting
from gowrules.games.fateforge.mechanics.entries.facts import FACTS
from gowrules.games.fateforge.mechanics.entries.henchmen import Assigning
from gowrules.games.fateforge.mechanics.entries.party_facts import PARTY_FACTS
from gowrules.games.fateforge.mechanics.entries.scene_end import EndingScene
from gowrules.games.fateforge.mechanics.entries.scene_facts import SCENE_FACTS
from gowrules.games.fateforge.mechanics.entries.stopping import EndingTurn
from gowrules.games.fateforge.mechanics.names import named_all, named_turn
from gowrules.games.fateforge.mechanics.queries import (
    active_enemies,
    card_of,
    figure_ids,
    is_standing,
    standing_heroes,
)
from gowrules.games.fateforge.mechanics.questions import Entry, FormEntry, FormMenu
from gowrules.games.fateforge.pieces import Figure, Phase
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, say


def _begin(table: Table, phase: Phase, rule: str = "FF-R-2") -> None:
    table.phase, table.turn, table.struck_fast = phase, None, False
    table.tell(events.PhaseBegan, phase=phase, round=table.round, rule=rule)


def start_round(table: Table, task: tasks.StartRound) -> None:
    """FF-SPELL-4: Preparation comes first, and the spell is due to expire in it."""
    table.round += 1
    table.figures = tuple(evolve(figure, acted=False) for figure in table.figures)
    _begin(table, Phase.PREPARATION)
    table.queue(tasks.Upkeep(), tasks.Prepare())


class StartingActions(Entry[actions.StartActions]):
    """FF-HEN-4: heroes act in player order, and henchmen after the last of them."""

    action, closes = actions.StartActions, True

    def options(self, table: Table) -> list[actions.StartActions]:
        return [actions.StartActions()]

    def answer(self, table: Table, action: actions.StartActions) -> None:
        _begin(table, Phase.HEROES)
        table.queue(*(tasks.StartTurn(hero) for hero in table.order))
        table.queue(tasks.StartHenchmen(), tasks.StartEnemyTurns(), tasks.CleanUp())


class SettingOrder(FormEntry[actions.SetOrder]):
    """FF-R-2: the players may enter a new order, which names each hero once."""

    action = actions.SetOrder

    def options(self, table: Table) -> list[actions.SetOrder]:
        first, rest = table.order[:1], table.order[1:]
        return [actions.SetOrder(order=rest + first)] if rest else []

    def answer(self, table: Table, action: actions.SetOrder) -> None:
        table.order = action.order
        table.tell(events.OrderSet, order=action.order, rule="FF-R-2")

    def form(self, table: Table) -> Form:
        return form_for(actions.SetOrder, "Set the player order", order=table.order)

    def explain(self, table: Table, action: actions.SetOrder) -> Refusal | None:
        party = table.content.party
        if len(action.order) == len(party) and all(hero in action.order for hero in party):
            return None
        said = say("The order must name each hero once: {heroes}.", heroes=named_all(table, party))
        return refuse("bad_order", "FF-R-2", said)


class Preparing(FormMenu[tasks.Prepare]):
    """FF-R-2: in Preparation, the party settles its order before anyone acts."""

    task, kind, rule = tasks.Prepare, "preparation", "FF-R-2"
    entries = (StartingActions(), SettingOrder(), Assigning())
    by_form = FACTS

    def prompt(self, table: Table, task: tasks.Prepare) -> Said:
        return say(
            "Round {round}: enter any change of player order, then start the Action Phase.",
            round=table.round,
        )


def start_turn(table: Table, task: tasks.StartTurn) -> None:
    """FF-R-10: the limit on fast enemies is new each turn. A hero down or gone has no turn."""
    if is_standing(table, task.hero):
        table.turn, table.struck_fast = task.hero, False
        table.tell(events.TurnBegan, hero=task.hero, rule="FF-R-2")
        table.queue(tasks.Turn())


def start_henchmen(table: Table, task: tasks.StartHenchmen) -> None:
    """FF-HEN-4: henchmen end the Action Phase, if there are any.

    FF-R-2: if not, and the last hero Exited or went down, reactions to that are still to come.
    """
    if figure_ids(table, Role.HENCHMAN):
        _begin(table, Phase.HENCHMEN, "FF-HEN-4")
        table.queue(tasks.Henchmen())
    elif not is_standing(table, table.turn):
        table.queue(tasks.LastReactions())


class ReactingLast(FormMenu[tasks.LastReactions]):
    """FF-R-2: enemies may react to the action that cut the last hero's turn short."""

    task, kind, rule = tasks.LastReactions, "reactions", "FF-R-2"
    entries = (EndingTurn(), Reacting())
    by_form = FACTS

    def prompt(self, table: Table, task: tasks.LastReactions) -> Said:
        return say("{hero}'s turn is over. Does an enemy still react?", hero=named_turn(table))

    def due(self, table: Table) -> bool:
        """An enemy must have a reaction on its card, and a hero be left to suffer it."""
        armed = any(card_of(table, enemy.card).reactions for enemy in active_enemies(table))
        return table.may_react and armed and bool(standing_heroes(table))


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
    figures.return_to_map(table)
    _tell_restored(table)
    table.figures = tuple(
        evolve(figure, began=None, toughness=_full_toughness(table, figure))
        for figure in table.figures
    )
    table.queue(tasks.EndRound())


def _full_toughness(table: Table, figure: Figure) -> int:
    return 0 if figure.role is Role.HERO else card_of(table, figure.card).toughness


def _tell_restored(table: Table) -> None:
    for figure in table.figures:
        if lost := _full_toughness(table, figure) - figure.toughness:
            table.tell(events.Restored, figure=figure.id, toughness=lost, cubes=0, rule="FF-HEN-10")


class PlayingOn(Entry[actions.NextRound]):
    """FF-R-2: a scene that is neither won nor failed has another round."""

    action, closes = actions.NextRound, True

    def options(self, table: Table) -> list[actions.NextRound]:
        return [actions.NextRound()]

    def answer(self, table: Table, action: actions.NextRound) -> None:
        table.queue(tasks.StartRound())


class EndingRound(FormMenu[tasks.EndRound]):
    """FF-R-2: after Clean-Up, the party enters whether the scene is over."""

    task, kind, rule = tasks.EndRound, "end_of_round", "FF-R-2"
    entries = (EndingScene(), PlayingOn(), *SCENE_FACTS, *PARTY_FACTS)
    by_form = FACTS

    def prompt(self, table: Table, task: tasks.EndRound) -> Said:
        return say(
            "Round {round} is over. Is the scene won, failed or going on?", round=table.round
        )


HANDLERS = (
    Automatic(tasks.StartRound, start_round),
    Preparing(),
    Automatic(tasks.StartTurn, start_turn),
    Automatic(tasks.StartHenchmen, start_henchmen),
    ReactingLast(),
    Automatic(tasks.StartEnemyTurns, start_enemy_turns),
    Automatic(tasks.CleanUp, clean_up),
    EndingRound(),
)
