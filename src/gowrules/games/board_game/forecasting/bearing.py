"""What can bear on one forecast, as the entries in play show. Its search leaves out the rest."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import Final

import attrs

from gowrules.games.board_game import tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.conditions import Tally
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import Counted, Trigger, Which
from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.figures import ACTIVE, Laid
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import entries
from gowrules.kernel.content import every

_OF_RAGE: Final = (tasks.AddRage, tasks.PickRageGainer, tasks.DrainRage)
_OF_CARDS: Final = (
    *(tasks.Refill, tasks.DrawExtra, tasks.DrawForSplit, tasks.SplitCards, tasks.StackUpgraded),
    *(tasks.PickCardToMove, tasks.DrawCardToMove),
)
_BEFORE_A_TURN: Final = (Trigger.HERO_PHASE, Trigger.TURN)
_OF_A_FIGHT: Final = frozenset(
    (
        *(Trigger.ENEMY_MOVE, Trigger.ENEMY_ATTACK, Trigger.ACTIVATION, Trigger.SPAWN),
        *(Trigger.WOUND, Trigger.ENTER, Trigger.PHASE_END, Trigger.ALWAYS),
    )
)


def words(value: object) -> Iterator[str]:
    """All the text in a task's fields, and so every figure and entry that it names."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from words(item)
    elif isinstance(value, Source | Laid | tasks.Fallen):
        yield from words(attrs.astuple(value, recurse=False))


def _reaches_several(part: object) -> bool:
    """Whether it deals with several Enemies one by one, which may give the first an edge."""
    return isinstance(part, fx.EnemyMarker | fx.Push | fx.StunEnemy) and (
        part.which in (Which.ALL, Which.ZONE) or part.splash is not None
    )


def _notable(within: object) -> list[object]:
    kinds = (Tally, fx.Pay, fx.MoveCards, fx.Peek)
    return [it for it in every(object, within) if isinstance(it, kinds) or _reaches_several(it)]


@lru_cache(maxsize=4096)
def _notable_in(content: Content, entry: str) -> list[object]:
    """A Scenario's tokens are entries of their own."""
    is_scenario = entry == content.scenario.id
    return _notable(content.rules_of[entry] if is_scenario else entries(content).get(entry))


def _parts(table: Table) -> list[object]:
    """The notable effects and tallies that may yet be read, if the Heroes begin nothing more."""
    content = table.content
    if table.phase is Phase.SETUP:
        return _notable(content)
    owners = (content.scenario.id, *table.kinds, table.boss.kind or "")
    trees = [tree for hero in table.heroes for tree in hero.trees]
    live = {
        *owners,
        *content.behaviors_of(*owners),
        *(*content.face, *content.quest, *content.marker),
        *(it.id for it in content.skills if it.tree in trees and it.when not in _BEFORE_A_TURN),
        *(name for hero in table.heroes for it in hero.placed for name in (it.holder, it.card)),
        *words(tuple(attrs.astuple(task, recurse=False) for task in table.agenda)),
    }
    under_way = _notable((table.agenda, table.attack))
    return under_way + [part for entry in sorted(live) for part in _notable_in(content, entry)]


def _is_constant(rule: Rule) -> bool:
    """Whether it is a lasting rule that reads nothing but where its figure and the Heroes stand."""
    is_plain = rule.only_if is None and all(isinstance(it, fx.Lasting) for it in rule.effects)
    return rule.when is Trigger.ALWAYS and is_plain


class Bearing:
    """What the rest of a round can depend on.

    Attributes:
        cards: Something counts Bonus cards, or can be paid for with them.
        sieves: The effects and tallies that tell one Bonus card from another.
        idle: The tasks that only give or take what nothing reads.
        peeks: An effect may look at the Enemies' decks.
        in_order: The order in which the Monsters came onto the map may matter.
    """

    def __init__(self, table: Table) -> None:
        content, parts = table.content, _parts(table)
        counted = {it.count for it in parts if isinstance(it, Tally)}
        costs = {type(cost) for it in parts if isinstance(it, fx.Pay) for cost in it.cost}
        rage = Counted.RAGE in counted or fx.LoseRage in costs
        self.cards = bool(counted & {Counted.CARDS, Counted.DISCARDS}) or fx.MoveCards in costs
        self.sieves = [
            it
            for it in parts
            if isinstance(it, fx.MoveCards)
            or (isinstance(it, Tally) and it.count is Counted.DISCARDS)
        ]
        self.idle = frozenset(
            (tasks.GainAttack, *(() if rage else _OF_RAGE), *(() if self.cards else _OF_CARDS))
        )
        self.peeks = any(isinstance(it, fx.Peek) for it in parts)
        self._may_watch = bool(content.markers) or not content.cued.isdisjoint(_OF_A_FIGHT)
        self.in_order = self._may_watch and any(map(_reaches_several, parts))
        self._watched: dict[Hashable, bool] = {}

    def is_watched(self, table: Table) -> bool:
        """Whether a rule that is in force reads the table, or changes it, as Enemies fight."""
        if not self._may_watch:
            return False
        owners = (table.content.scenario.id, *table.kinds, *[it.marker for it in table.markers])
        if table.boss.stage is ACTIVE:
            owners += (table.boss.kind or "",)
        skills = tuple([skill for hero in table.heroes for skill in hero.skills])
        if (owners, skills) not in self._watched:
            self._watched[owners, skills] = _is_watched(table.content, owners, skills)
        return self._watched[owners, skills]


def _is_watched(content: Content, owners: tuple[str, ...], skills: tuple[str, ...]) -> bool:
    rules = [rule for owner in owners for rule in content.rules_of.get(owner, ())]
    rules += [content.skill[skill] for skill in skills]
    awaited = (
        *(rule.when for rule in rules if not _is_constant(rule)),
        *(content.marker[it].until for it in owners if it in content.marker),
        *(quest.counts.when for quest in content.open_quests if quest.counts),
    )
    return not _OF_A_FIGHT.isdisjoint(awaited)
