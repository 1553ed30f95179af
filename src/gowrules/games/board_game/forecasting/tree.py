"""The ways that an Enemy Phase can go, found by running the game's own handlers.

Positions leave out the Enemies' decks, so what a card does to a position is worked out once,
whichever cards came before it. Only if an effect may look at those decks do they stay.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Final, TypeAlias, cast

from gowrules.games.board_game import actions, tasks
from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.forecasting import hands
from gowrules.games.board_game.forecasting.bearing import Bearing
from gowrules.games.board_game.forecasting.decks import Cards, Dealer, Decks, reveal
from gowrules.games.board_game.forecasting.likeness import Likeness, like_cards
from gowrules.games.board_game.forecasting.odds import Ending, ending_of
from gowrules.games.board_game.forecasting.work import KEY, TASK, Work
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.state import Table
from gowrules.kernel.handlers import Chance, Handler, Question
from gowrules.kernel.records import BaseAction

_NOTHING_MORE: Final = (actions.Done, actions.Pass)
_SPENDING: Final = (tasks.PlaceCards, tasks.FinishBoss, tasks.PayForAbility)
_WITHIN_A_FIGURE: Final = (tasks.PickVictim, tasks.Approach)


class Tie:
    """A question for the players.

    Attributes:
        any_order: It asks which figure acts next, and only a loss can make that matter.
        within_a_figure: It comes in the middle of one figure's move and attack.
    """

    def __init__(self, table: Table, options: Sequence[BaseAction], any_order: bool) -> None:
        self.table, self.options, self.any_order = table, options, any_order
        self.within_a_figure = type(table.agenda[0]) in _WITHIN_A_FIGURE
        self.ways: list[Way] = []


class Roll:
    """Any chance but those of an `Activation`. `urn` has each outcome's weight."""

    def __init__(self, table: Table, urn: Counter[BaseAction]) -> None:
        self.table, self.urn = table, urn
        self.ways: dict[BaseAction, Way] = {}


class Activation:
    """The start of an activation. It has `decks` if it is the first, or if they were rebuilt."""

    def __init__(self, table: Table, decks: Decks | None) -> None:
        self.table, self.decks = table, decks
        self.ways: dict[Cards, Way] = {}


Way: TypeAlias = Tie | Roll | Activation | Ending


class Tree:
    """The forks of one forecast, found on demand. A fork's table is never changed."""

    def __init__(self, state: Table, work: Work) -> None:
        self.work, self._state = work, state
        self._handlers: dict[type, Handler[Table]] = {**GAME.editions[state.content.edition]}
        self._handlers[hands.Redeal] = hands.Redealing()
        self._bearing = Bearing(state)
        self._dealer, self._likeness = Dealer(state, work), Likeness(self._bearing)
        self._forks: dict[Hashable, Way] = {}
        self._like: dict[Cards, Cards] = {}

    def root(self) -> Way:
        """The first fork. Its table has no seed, and no secret."""
        table = GAME.thaw(self._state)
        table.rng = None
        hands.simplify(table, self._bearing)
        return self._run(table)

    def ends(self, tie: Tie, every_order: bool, goes_on: Callable[[Tie], bool]) -> list[Way]:
        """Where the players can get to by answering a tie, and those after it that `goes_on` takes.

        Unless `every_order`, one order of the figures stands for all, where it can.
        """
        ties, ends, seen = [tie], [], set[Way]()
        for asked in ties:
            wanted = 1 if asked.any_order and not every_order else len(asked.options)
            self.work.spend(2 * wanted)
            for option in asked.options[len(asked.ways) : wanted]:
                asked.ways.append(self._answered(asked.table, option))
            for way in asked.ways[:wanted]:
                if way not in seen:
                    seen.add(way)
                    if isinstance(way, Tie) and goes_on(way):
                        ties.append(way)
                    else:
                        ends.append(way)
        return ends

    def rolled(self, roll: Roll, outcome: BaseAction) -> Way:
        """Where an outcome leads."""
        self.work.spend(2)
        if outcome not in roll.ways:
            roll.ways[outcome] = self._answered(roll.table, outcome)
        return roll.ways[outcome]

    def deals(self, start: Activation, decks: Decks | None) -> Sequence[tuple[int, Cards, Decks]]:
        """Each way to open an activation, given the decks that the last one left."""
        decks = start.decks or decks
        assert decks is not None, "the first activation has its own"
        return self._dealer.deals(decks)

    def played(self, start: Activation, cards: Cards) -> Way:
        """Where an activation with these cards leads."""
        if cards not in self._like:
            self.work.spend(10 * TASK)
            self._like[cards] = like_cards(self._state.content, *cards)
        cards = self._like[cards]
        if cards not in start.ways:
            self.work.spend(3 * TASK)
            table = GAME.thaw(start.table)
            reveal(table, cards)
            start.ways[cards] = self._run(table)
        return start.ways[cards]

    def _question(self, task: tasks.Task) -> Question[Table, tasks.Task]:
        return cast("Question[Table, Any]", self._handlers[type(task)])

    def _answered(self, before: Table, action: BaseAction) -> Way:
        self.work.spend(2 * TASK)
        table = GAME.thaw(before)
        task, table.agenda = table.agenda[0], table.agenda[1:]
        self._question(task).accept(table, task, action)
        return self._run(table)

    def _run(self, table: Table) -> Way:
        """Run a table's tasks up to the next fork, or to the end of the Enemy Phase."""
        idle, peeks = self._bearing.idle, self._bearing.peeks
        while table.outcome is None:
            self.work.spend(TASK)
            agenda = table.queued + table.agenda
            task, table.queued, table.agenda = agenda[0], (), agenda[1:]
            kind = type(task)
            if kind in idle:
                continue
            if kind is tasks.BeginRound and table.phase is Phase.ENEMY:
                break
            if kind is tasks.RevealBehavior and not peeks:
                return self._fork(table, agenda, ())
            # Even a last figure is a fork, since that is where most positions turn out alike.
            if kind is tasks.PickFigure and (able := self._question(task).options(table, task)):
                return self._fork(table, agenda, able)
            if options := self._handlers[kind].run(table, task):
                if kind in _SPENDING:
                    self._spend_no_more(table, task)
                    continue
                stops = [it for it in options if type(it) in _NOTHING_MORE]
                if not stops and len(options) > 1:
                    return self._fork(table, agenda, options)
                self._question(task).accept(table, task, (stops or options)[0])
        return ending_of(table)

    def _spend_no_more(self, table: Table, task: tasks.Task) -> None:
        """Finish an action as a Hero with no more cards would, or drop it."""
        question, bare = self._question(task), GAME.thaw(table)
        hands.empty_hands(bare)
        if options := question.options(bare, task):
            question.accept(table, task, options[0])
        else:
            question.otherwise(table, task)

    def _fork(
        self, table: Table, agenda: tuple[tasks.Task, ...], options: Sequence[BaseAction]
    ) -> Way:
        """The fork at the top of this agenda: one that was met before, if it is alike."""
        table.agenda, task = agenda, agenda[0]
        if type(task) in _WITHIN_A_FIGURE:
            return Tie(table, options, any_order=False)
        self.work.spend(KEY + len(table.monsters) + len(agenda))
        key = self._likeness.key(table, options)
        if (fork := self._forks.get(key)) is None:
            fork = self._forks[key] = self._new_fork(table, task, options)
        return fork

    def _new_fork(self, table: Table, task: tasks.Task, options: Sequence[BaseAction]) -> Way:
        if isinstance(task, tasks.RevealBehavior) and not self._bearing.peeks:
            return Activation(table, self._dealer.decks_on(table))
        if isinstance(question := self._question(task), Chance):
            urn = question.urn(table, task)
            self.work.spend(TASK * len(urn))
            return Roll(table, Counter(question.outcome(task, item) for item in urn))
        any_order = isinstance(task, tasks.PickFigure) and self._likeness.in_any_order(table, task)
        return Tie(table, options, any_order)
