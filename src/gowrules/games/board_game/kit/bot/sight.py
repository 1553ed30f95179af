"""The table as the deciding Hero sees it: where to be, and what cards and effects are worth."""

from collections.abc import Mapping
from typing import Final

from gowrules.games.board_game import Action, Hero, Stage, State, printed
from gowrules.games.board_game.kit.bot.aims import aims_of
from gowrules.games.board_game.kit.bot.fighting import foes_of, harm_to
from gowrules.games.board_game.printed import (
    Token,
    Victory,
    Which,
    Who,
)
from gowrules.kernel.decisions import Decision

_FLAT_WORTH: Final[Mapping[type, float]] = {
    printed.GainRage: 0.6,
    printed.GainSynergy: 0.8,
    printed.DrawCards: 1.2,
    printed.AddUpgradedCard: 0.6,
    printed.ExtraBlock: 1.0,
    printed.ExtraPower: 1.0,
    printed.ExtraRange: 0.2,
    printed.Guard: 0.3,
    printed.Slip: 0.2,
    printed.NewAttack: 2.0,
    printed.Upgrade: 3.0,
    printed.RaiseHandLimit: 4.0,
    printed.Wound: -1.0,
    printed.StunHero: -1.5,
    printed.RaiseMenace: -2.0,
}


class Sight:
    """A decision, as the Hero who makes it sees the table."""

    def __init__(self, state: State, asked: Decision[Action]) -> None:
        self.state, self.content, self.draft = state, state.content, asked.draft
        self.hero = state.heroes[asked.players[0] != state.heroes[0].id]
        self.foes = foes_of(state)
        self.away = state.content.ranges[self.hero.zone]
        self._plan: tuple[list[Token], list[tuple[str, int]]] | None = None

    def plan(self) -> tuple[list[Token], list[tuple[str, int]]]:
        """The tokens to use next, and the places to be: each a Zone, and how near is enough."""
        if self._plan is None:
            tokens, zones = self._errands()
            self._plan = tokens, self._places([token.zone for token in tokens] + zones)
        return self._plan

    def _errands(self) -> tuple[list[Token], list[str]]:
        state, aims = self.state, aims_of(self.content)
        progress = zip(self.content.quests, state.quests, strict=True)
        unfinished = [quest.id for quest, reached in progress if reached < quest.goal]
        tokens = [
            token
            for quest in unfinished
            for token in aims.tokens.get(quest, ())
            if token.id in state.tokens
            and not any(
                (type(need) is printed.QuestDone and need.quest in unfinished)
                or (type(need) is printed.TokenGone and need.token in state.tokens)
                for need in token.requires
            )
        ]
        return tokens, [zone for quest in unfinished for zone in aims.zones.get(quest, ())]

    def _places(self, errands: list[str]) -> list[tuple[str, int]]:
        boss, scenario = self.state.boss, self.content.scenario
        reach = min((self.content.attack[attack].range for attack in self.hero.attacks), default=0)
        if boss.zone is not None and scenario.victory is not Victory.OBJECTIVE:
            return [(boss.zone, reach if boss.stage is Stage.ACTIVE else 0)]
        if errands:
            return [(zone, 0) for zone in errands]
        return [(foe.zone, reach) for foe in self.foes] or [(scenario.yellow_spawn, 1)]

    def gap(self, zone: str) -> int:
        """The steps from a Zone to the nearest place to be."""
        steps = self.content.map.walking_distances[zone]
        return max(0, min([steps[place] - near for place, near in self.plan()[1]]))

    def reaction(self) -> float:
        """The cost of leaving the Hero's Zone in a Move action."""
        hero = self.hero
        wounds = [foe.zone for foe in self.foes].count(hero.zone)
        life = hero.health - hero.wounds
        return 99.0 if wounds >= life else wounds * (0.5 + 2 / life)

    def best_harm(self, power: int, reach: int) -> float:
        """The most that an attack could do."""
        near = [foe for foe in self.foes if self.away[foe.zone] <= reach]
        return max([harm_to(foe, power - foe.reduction) for foe in near], default=0.0)

    def cost(self, card_id: str | None) -> float:
        """What is lost by spending a card: much more if a slot or a token wants its colour."""
        if card_id is None:
            return 0.0
        card, boss = self.content.card[card_id], self.state.boss
        if boss.stage is Stage.DOWNED:
            wanted: list[str] = [slot.needs for slot in boss.slots if slot.card is None]
        else:
            wanted = [token.pay for token in self.plan()[0] if token.pay != "any"]
        needed = any(colour in card.colours for colour in wanted)
        return 0.3 * card.power + 0.1 * (card.block + len(card.colours)) + 0.9 * needed

    def worth(self, effects: tuple[printed.Effect, ...]) -> float:
        """The worth of effects that the Hero would resolve here and now."""
        return sum([self._effect(effect) for effect in effects])

    def _effect(self, effect: printed.Effect) -> float:
        if (flat := _FLAT_WORTH.get(type(effect))) is not None:
            amount: int = getattr(effect, "amount", 1)
            return flat * amount
        match effect:
            case printed.Heal():
                heroes = self.state.heroes
                if effect.who in (Who.SELF, Who.PARTNER) and len(heroes) > 1:
                    mine = effect.who is Who.SELF
                    heroes = tuple(h for h in heroes if (h is self.hero) == mine)
                healed = [min(effect.amount, h.wounds) * (0.2 + hurt(h)) for h in heroes]
                return sum(healed) if effect.who is Who.ALL else max(healed)
            case printed.Damage() | printed.StunEnemy():
                near = [
                    harm_to(foe, effect.amount)
                    if isinstance(effect, printed.Damage)
                    else foe.damage / 4
                    for foe in self.foes
                    if effect.within is None or self.away[foe.zone] <= effect.within
                ]
                return sum(near) if effect.which is Which.ALL else max(near, default=0.0)
            case printed.ChooseOne():
                return max(self.worth(branch) for branch in effect.branches)
            case printed.GrantMove():
                return moving(self)
        return 0.0


def hurt(hero: Hero) -> float:
    """The share of a Hero's health that is lost."""
    return hero.wounds / hero.health


def moving(sight: Sight) -> float:
    """The worth of a Move action, before its card is paid."""
    if not sight.gap(sight.hero.zone):
        return -1.0
    return (6.0 if sight.state.boss.stage is Stage.DOWNED else 2.4) - sight.reaction()
