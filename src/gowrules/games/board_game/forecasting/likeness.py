"""Differences that cannot change a forecast, so that its search need not follow them.

Each test names what it knows to be harmless. Anything else, such as a new effect, is searched.
"""

from collections.abc import Hashable, Iterator, Sequence
from operator import attrgetter
from typing import Final

import attrs

from gowrules.games.board_game import actions, tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import BOSS
from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.forecasting.bearing import Bearing, words
from gowrules.games.board_game.forecasting.decks import Cards
from gowrules.games.board_game.mechanics import lasting
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.records import BaseAction

_SOLITARY: Final = (fx.EnemyMove, fx.EnemyAttack, fx.Wound, fx.StunHero, fx.GainRage, fx.OnRune)
_LOCAL: Final = (*_SOLITARY, fx.Displace, fx.Spawn, fx.HealEnemy)
_LOCAL_TASKS: Final = (
    *(tasks.PickFigure, tasks.Resolve, tasks.Approach, tasks.Strike, tasks.Shove),
    *(tasks.SpawnMonsters, tasks.RemoveMarks),
    *(tasks.EndActivation, tasks.NextActivation, tasks.Sweep, tasks.BeginRound),
)
_RECORDS: Final = ("content", "agenda", "heroes", "monsters", "boss", "behaviors", "modifiers")
_plain_fields: Final = attrgetter(
    *(it.name for it in attrs.fields(Table) if it.init and it.name not in _RECORDS)
)


def _reached(part: object, rune: str | None) -> Iterator[object]:
    """The effects in some effects, at any depth, that a rune lets happen."""
    if isinstance(part, tuple):
        for item in part:
            yield from _reached(item, rune)
    elif isinstance(part, fx.Effect) and (not isinstance(part, fx.OnRune) or rune in part.runes):
        yield part
        yield from _reached(attrs.astuple(part, recurse=False), rune)


def like_cards(content: Content, behavior: str | None, modifier: str | None) -> Cards:
    """The Behavior card, and the first Modifier card with which it does just the same."""
    if behavior is None or modifier is None:
        return None, None
    effects = content.behavior[behavior].effects
    wanted = [*_reached(effects, content.modifier[modifier].rune)]
    alike = (it.id for it in content.modifiers if [*_reached(effects, it.rune)] == wanted)
    return behavior, next(alike)


class _Traits:
    """What matters of a task, while no rule watches the fight. Equal tasks share one.

    Attributes:
        words: The figures that it names, among other words.
        local: Short of another activation, its outcome for the Heroes depends only on them and on
            where the figures that it names stand, and it leaves Menace alone.
        solitary: None of its effects moves a Hero or touches a second Enemy. The order in which
            figures do such steps cannot matter, short of a loss.
    """

    def __init__(self, task: tasks.Task) -> None:
        fields = attrs.astuple(task, recurse=False)
        rune = next((it.rune for it in fields if isinstance(it, Source)), None)
        effects = [*_reached(fields, rune)]
        self.words = frozenset(words(fields))
        self.local = isinstance(task, _LOCAL_TASKS) and all(
            isinstance(it, _LOCAL) for it in effects
        )
        self.solitary = all(isinstance(it, _SOLITARY) for it in effects)


class Likeness:
    """Gives positions that must have the same odds the same key.

    Records hash slowly, and most outlive many positions, so each is looked up by its identity.
    """

    def __init__(self, bearing: Bearing) -> None:
        self._bearing = bearing
        # Whatever is known by its identity is kept, so that no other object takes that over.
        self._kept: list[object] = []
        self._numbers: dict[int, int] = {}
        self._traits: dict[int, _Traits] = {}
        self._equal_values: dict[Hashable, int] = {}
        self._equal_tasks: dict[tasks.Task, _Traits] = {}
        self._orders: dict[Hashable, _Traits] = {}

    def _number(self, record: object, value: Hashable = None) -> int:
        """A number from 1, which equal records share, or those that are given an equal `value`."""
        self._kept.append(record)
        number = self._equal_values.setdefault(value or record, len(self._kept))
        self._numbers[id(record)] = number
        return number

    def _learn(self, task: tasks.Task) -> _Traits:
        self._kept.append(task)
        traits = self._equal_tasks.get(task) or self._equal_tasks.setdefault(task, _Traits(task))
        self._traits[id(task)] = traits
        return traits

    def in_any_order(self, table: Table, task: tasks.PickFigure) -> bool:
        """Whether the order in which some figures act cannot matter, short of a loss."""
        return self._order(task).solitary and not self._bearing.is_watched(table)

    def _order(self, task: tasks.PickFigure) -> _Traits:
        """The traits of an order to some figures, whichever they are."""
        steps, source, known = task.steps, task.source, self._numbers.get
        told = (
            task.aim,
            known(id(steps)) or self._number(steps),
            known(id(source)) or self._number(source),
        )
        if told not in self._orders:
            self._orders[told] = _Traits(attrs.evolve(task, figures=()))
        return self._orders[told]

    def key(self, table: Table, options: Sequence[BaseAction]) -> Hashable:
        """The key of a table that waits on these options. An ID counts only while it is named."""
        known, number, traits = self._numbers.get, self._number, self._traits.get
        top, *rest = table.agenda
        acting: list[str] = []
        if type(top) is tasks.PickFigure:
            acting = [it.enemy for it in options if type(it) is actions.PickEnemy]
            agenda = [self._order(top)]
        else:
            agenda = [traits(id(top)) or self._learn(top)]
        agenda += [traits(id(task)) or self._learn(task) for task in rest]
        named = set(table.sitting_out).union(*[it.words for it in agenda])
        if table.markers:
            named.update([it.figure for it in table.markers if it.figure])
        heroes = [known(id(hero)) or number(hero) for hero in table.heroes]
        boss = (known(id(table.boss)) or number(table.boss), BOSS in acting)
        if (
            all(it.local for it in agenda)
            and _is_last(table)
            and not self._bearing.is_watched(table)
        ):
            # The rest of the map can no longer reach the Heroes.
            left = [
                (it.kind, it.zone, it.stunned, it.id in acting, it.id if it.id in named else "")
                for it in table.monsters
                if it.id in acting or it.id in named
            ]
            in_it = BOSS in acting or BOSS in named
            return (
                table.menace,
                table.sitting_out,
                table.altered,
                (in_it or lasting.may_apply(table)) and (boss, table.markers),
                *heroes,
                *agenda,
                *sorted(left),
            )
        monsters = [
            (
                known(id(it)) or number(it, (it.kind, it.zone, it.marks, it.stunned)),
                it.id in acting,
                it.id if it.id in named else "",
            )
            for it in table.monsters
        ]
        decks = [known(id(it)) or number(it) for it in (table.behaviors, table.modifiers)]
        if not self._bearing.in_order:
            monsters.sort()
        return (_plain_fields(table), boss, *decks, *heroes, *agenda, *monsters)


def _is_last(table: Table) -> bool:
    """Whether, as things stand, no activation would follow the present one."""
    for task in table.agenda:
        if type(task) is tasks.NextActivation:
            GAME.editions[table.content.edition][tasks.NextActivation].run(table, task)
    follows, table.queued = table.queued, ()
    return table.phase is Phase.ENEMY and all(type(it) is tasks.Announce for it in follows)
