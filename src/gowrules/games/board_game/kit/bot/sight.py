"""The table as the deciding Hero sees it: the Enemies, where to be, and what is on the way."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gowrules.games.board_game import Content, Stage, State
from gowrules.games.board_game.figures import Laid
from gowrules.games.board_game.kit.bot.aims import errands
from gowrules.games.board_game.kit.bot.fighting import (
    Changeable,
    Foe,
    changeable,
    foes_of,
)
from gowrules.games.board_game.kit.bot.routes import (
    Harms,
    Hazard,
    Places,
    gap,
    hazards_of,
    lever_to_pull,
)
from gowrules.games.board_game.mechanics import lasting, listeners
from gowrules.games.board_game.printed import Ignorable, Stat, Token, Victory
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.source import Source, shared_source
from gowrules.kernel.handlers import Choice
from gowrules.kernel.questions import open_to
from gowrules.kernel.table import AnyTable


class Plan(NamedTuple):
    """The tokens to use next, and the places to be."""

    tokens: Sequence[Token]
    places: Places


@lru_cache(maxsize=1024)
def _in_force(content: Content, markers: tuple[Laid, ...]) -> tuple[Changeable, Sequence[Hazard]]:
    return changeable(content, markers), hazards_of(content, markers)


class Sight:
    """A decision, as the Hero who makes it sees the table.

    Attributes:
        content: The content, with the map as it now lies.
        table: The position, for the engine to read conditions, costs and lasting effects from.
        task: What is being asked, and `kind` the decision's kind.
        tolls: The Zones that would wound the Hero for entering.
        burns: Those that would for staying.
    """

    def __init__(self, state: State) -> None:
        # `decision` would word a prompt too, which takes a quarter of the bot's time.
        self.state, self.content, self.table = state, state.ground, GAME.thaw(state)
        table: AnyTable = self.table
        self.task, asked = open_to(table, None)[0]
        self.kind = asked.kind
        self.draft = asked.draft(table, self.task) if isinstance(asked, Choice) else ()
        self.seat = int(state.heroes[0].id not in asked.who(table, self.task))
        self.hero = hero = state.heroes[self.seat]
        self.away = self.content.ranges[hero.zone]
        self._plan: Plan | None = None
        self._foes: list[Foe] | None = None
        self._bonuses: dict[tuple[str, Stat, str | None], int] = {}
        self._changeable, hazards = _in_force(state.content, state.markers)
        self.tolls = self._harms(hazards, on_entry=True) if hazards else ()
        self.burns = self._harms(hazards, on_entry=False) if hazards else ()

    @property
    def foes(self) -> list[Foe]:
        """The Enemies that can be hurt, with their printed figures."""
        if self._foes is None:
            self._foes = foes_of(self.state)
        return self._foes

    def source(self, enemy: str | None = None) -> Source:
        """What the Hero's own words refer to. Their Enemy is that of the open decision, if any."""
        asking: Source | None = getattr(self.task, "source", None)
        enemy = enemy or (asking.enemy if asking else None)
        return shared_source("BG-R-41", self.seat, self.seat, enemy)

    def bonus(self, figure: str, stat: Stat, against: str | None = None) -> int:
        """What lasting effects add to a number of a figure's."""
        if (figure, stat) not in self._changeable and (None, stat) not in self._changeable:
            return 0
        if (asked := (figure, stat, against)) not in self._bonuses:
            self._bonuses[asked] = lasting.bonus(self.table, figure, stat, against)
        return self._bonuses[asked]

    def _ignores(self, what: Ignorable, against: str | None = None) -> bool:
        may = (self.hero.id, what) in self._changeable or (None, what) in self._changeable
        return may and lasting.ignores(self.table, self.hero.id, what, against)

    def reduction(self, foe: Foe, *, pierced: bool = False) -> int:
        """What the Hero's attack on an Enemy loses, with the lasting effects on both."""
        if not self._changeable:
            return 0 if pierced else foe.reduction
        hero = self.hero.id
        reduction = foe.reduction + self.bonus(foe.id, Stat.REDUCTION, hero)
        if pierced or self._ignores(Ignorable.REDUCTION, foe.id):
            reduction = min(reduction, 0)
        return reduction - self.bonus(hero, Stat.DAMAGE, foe.id)

    def threat(self, steps: int) -> int:
        """The strongest attack that could reach the Hero after that many steps."""
        hero, away = self.hero.id, self.content.map.distances[self.hero.zone]
        if not self._changeable:
            return max([it.damage for it in self.foes if away[it.zone] <= it.range + steps] or [0])
        damages = [
            it.damage
            + self.bonus(it.id, Stat.DAMAGE, hero)
            - self.bonus(hero, Stat.REDUCTION, it.id)
            for it in self.foes
            if away[it.zone] <= it.range + self.bonus(it.id, Stat.RANGE, hero) + steps
        ]
        return max([0, *damages])

    def plan(self) -> Plan:
        """What to do next for the objective, by way of a lever if that is quicker."""
        if self._plan is None:
            state = self.state
            carried = [it.marker for it in state.markers if it.figure == self.hero.id]
            tokens, zones = errands(self.content, state.tokens, state.quests, tuple(carried))
            places = tuple(self._places(zones))
            lever = lever_to_pull(self.content, state.tokens, self.tolls, self.hero.zone, places)
            if lever is not None:
                tokens, places = (*tokens, lever), ((lever.zone, 0),)
            self._plan = Plan(tokens, places)
        return self._plan

    def _places(self, zones: Sequence[str]) -> list[tuple[str, int]]:
        boss, scenario = self.state.boss, self.content.scenario
        is_to_fight = boss.zone is not None and scenario.victory is not Victory.OBJECTIVE
        if zones and not is_to_fight:
            return [(zone, 0) for zone in zones]
        reach = min([self.content.attack[attack].range for attack in self.hero.attacks], default=0)
        if is_to_fight and boss.zone is not None:
            return [(boss.zone, reach if boss.stage is Stage.ACTIVE else 0)]
        return [(foe.zone, reach) for foe in self.foes] or [(scenario.yellow_spawn, 1)]

    def gap(self, zone: str) -> int:
        """The steps from a Zone to the nearest place to be, with wounds on the way counted in."""
        return gap(self.content, self.tolls, zone, self.plan().places)

    def _harms(self, hazards: Sequence[Hazard], *, on_entry: bool) -> Harms:
        """The Zones that would now wound the Hero for entering, or else for staying."""
        return tuple(
            [
                (it.zone, it.wounds)
                for it in hazards
                if it.on_entry is on_entry and it.zone is not None
                if it.rule.only_if is None or listeners.is_met(self.table, it.rule, self.source())
            ]
        )

    def pain(self, wounds: int) -> float:
        """The cost of taking wounds, which grows as death nears."""
        life = self.hero.health - self.hero.wounds
        return 99.0 if wounds >= life else wounds * (0.5 + 2 / life)

    def reaction(self) -> float:
        """The cost of leaving the Hero's Zone in a Move action."""
        wounds = [foe.zone for foe in self.foes].count(self.hero.zone)
        return self.pain(wounds) if wounds and not self._ignores(Ignorable.REACTIONS) else 0.0
