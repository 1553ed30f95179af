"""How far each quest of a Scenario could get, if everything went the players' way."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple, TypeAlias

from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.checks.scopes import Scope
from gowrules.games.board_game.content.checks.sites import Pace, Site
from gowrules.games.board_game.content.components import MenaceTrack
from gowrules.games.board_game.content.keywords import BOSS_SPACE, SPLIT_SPACE, Symbol, Trigger
from gowrules.games.board_game.content.scenarios import Quest, Scenario, Token
from gowrules.kernel.errors import Fault

_PLENTY: Final = 100
"""More than any quest's goal."""
_BY_HAND: Final = ""
"""Stands for a `manual` effect, with which the players can advance anything."""

_Gains: TypeAlias = Counter[str]
"""Progress by ID. A token's is 1 once it has left the map."""


class _Giver(NamedTuple):
    """Progress that can be had once the quests in `needs` are done and its tokens gone."""

    needs: frozenset[str]
    gains: _Gains


class Prospects:
    """The ways to advance a pack's quests. Every `if` and choice is taken to go well."""

    def __init__(self, box: Box, sites: Sequence[Site]) -> None:
        self.quests = {quest.id: quest for quest in box.quests}
        self.menace = box.menace
        self.menace_milestones = _milestones(box.menace)
        self.synergy_milestones = len({SPLIT_SPACE, *(m.space for m in box.synergy.milestones)})
        self.payable = {Symbol.ANY, *(colour for card in box.cards for colour in card.colours)}
        self.rewards: dict[str, _Gains] = {}
        self.own_sites: dict[str, list[Site]] = defaultdict(list)
        self.anywhere: _Gains = Counter()
        for site in sites:
            if isinstance(site.holder, Quest):
                self.rewards[site.holder.id] = _gains(site)
            elif site.scenario is not None:
                self.own_sites[site.scenario].append(site)
            elif site.effects:
                self.anywhere.update(_gains(site))
        # The text of a card that every Scenario shares is no way to meet one Scenario's goal.
        del self.anywhere[_BY_HAND]

    def faults(self, scenario: Scenario) -> Iterator[Fault]:
        """BG-END-2: each quest of a Scenario can reach its goal, in co-op and in solo play."""
        coop, solo = self._progress(scenario, solo=False), self._progress(scenario, solo=True)
        for name in ("objective", "side_quests"):
            for index, id_ in enumerate(getattr(scenario, name)):
                quest = self.quests[id_]
                if _falls_short(quest, coop):
                    cause = _shortfall(quest, coop[id_], "")
                elif quest.solo and _falls_short(quest, solo):
                    cause = _shortfall(quest, solo[id_], " in solo play")
                else:
                    continue
                yield Fault(entry=f"scenarios.{scenario.id}", field=f"{name}[{index}]", cause=cause)

    def _progress(self, scenario: Scenario, *, solo: bool) -> _Gains:
        listed = (self.quests[id_] for id_ in scenario.objective + scenario.side_quests)
        quests = {quest.id: quest for quest in listed if quest.solo or not solo}
        goals = {token.id: 1 for token in scenario.tokens}
        goals |= {quest.id: quest.goal for quest in quests.values()}
        free = Counter({id_: self.anywhere[id_] for id_ in goals})
        free.update({quest.id: self._moments(quest, scenario) for quest in quests.values()})
        givers = [
            _Giver(frozenset(), free),
            *(_Giver(frozenset([id_]), self.rewards[id_]) for id_ in quests),
            *self._own_givers(scenario, solo),
        ]
        return _gathered(givers, goals)

    def _own_givers(self, scenario: Scenario, solo: bool) -> Iterator[_Giver]:
        for site in self.own_sites[scenario.id]:
            token = site.holder
            if not isinstance(token, Token):
                if solo or not site.field.startswith("solo_"):
                    yield _Giver(frozenset(), _gains(site))
            elif self._can_use(token, scenario.menace or self.menace):
                used_up = Counter([token.id] if site.pace is Pace.ONCE else [])
                yield _Giver(frozenset(_needs(token.requires)), _gains(site) + used_up)

    def _can_use(self, token: Token, track: MenaceTrack) -> bool:
        return token.pay in self.payable and not any(
            isinstance(condition, conditions.MenaceAtLeast) and condition.space >= track.final
            for condition in token.requires
        )

    def _moments(self, quest: Quest, scenario: Scenario) -> int:
        """How often the moment that a quest counts can come."""
        if quest.counts is None:
            return 0
        match quest.counts.when:
            case Trigger.BOSS_ARRIVAL | Trigger.ENRAGING | Trigger.DOWNING:
                return 1
            case Trigger.SYNERGY_MILESTONE:
                return self.synergy_milestones
            case Trigger.MENACE_MILESTONE:
                return _milestones(scenario.menace) if scenario.menace else self.menace_milestones
        return _PLENTY


def _milestones(track: MenaceTrack) -> int:
    spaces = {BOSS_SPACE, track.third_activation, *(m.space for m in track.milestones)}
    return len(spaces - {track.final})


def _gains(site: Site) -> _Gains:
    gains: _Gains = Counter()
    for _, effect, scope in site.steps:
        match effect:
            case fx.AdvanceQuest() if site.pace is Pace.ONCE and Scope.VICTIM not in scope:
                gains[effect.quest] += effect.amount
            case fx.AdvanceQuest() | fx.CompleteQuest():
                gains[effect.quest] += _PLENTY
            case fx.RemoveToken():
                gains[effect.token] += 1
            case fx.Manual():
                gains[_BY_HAND] += 1
    return gains


def _needs(required: Iterable[conditions.Condition]) -> Iterator[str]:
    for condition in required:
        if isinstance(condition, conditions.QuestDone):
            yield condition.quest
        elif isinstance(condition, conditions.TokenGone):
            yield condition.token


def _gathered(givers: Sequence[_Giver], goals: dict[str, int]) -> _Gains:
    """Take from each giver once, as soon as all that it needs has reached its goal."""
    unmet = [len(giver.needs) for giver in givers]
    waiting: dict[str, list[int]] = defaultdict(list)
    for index, giver in enumerate(givers):
        for need in giver.needs:
            waiting[need].append(index)
    progress: _Gains = Counter()
    ready = [giver for giver in givers if not giver.needs]
    for giver in ready:
        for id_, amount in giver.gains.items():
            progress[id_] += amount
            if id_ in goals and progress[id_] >= goals[id_]:
                for index in waiting.pop(id_, ()):
                    unmet[index] -= 1
                    if not unmet[index]:
                        ready.append(givers[index])
    return progress


def _falls_short(quest: Quest, progress: _Gains) -> bool:
    return progress[quest.id] < quest.goal and not progress[_BY_HAND]


def _shortfall(quest: Quest, most: int, mode: str) -> str:
    return (
        f"The quest {quest.id!r} is unreachable{mode}: its goal is {quest.goal}, and all that can "
        f"advance it adds up to {most}. See its `counts`, and what its tokens require."
    )
