"""Rules of thumb for the board game, as a sensible beginner might play it.

Each action gets a worth, in points of damage, and the best is taken: there is no look-ahead. Cards
are judged by their effects and never by name, and only the deciding Hero's hand is read.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import exp, inf
from typing import Any, Final, NamedTuple

from gowrules import Decision, decision, legal_actions
from gowrules.games import board_game as bg
from gowrules.games.board_game import Action, Content, Hero, Stage, State, printed
from gowrules.games.board_game.printed import (
    AttackCard,
    BonusCard,
    Token,
    TokenKind,
    Trigger,
    Victory,
    Which,
    Who,
)

_BOSS: Final = "boss"

_KILL: Final = 1.5
_URGENT: Final = 20.0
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


class _Foe(NamedTuple):
    """An Enemy that can be hurt. `life` is the damage that it can still take."""

    id: str
    zone: str
    life: int
    damage: int
    range: int
    reduction: int


class _Aims(NamedTuple):
    """What a Scenario asks for: for each quest that the objective needs, how to advance it."""

    tokens: Mapping[str, Sequence[Token]]
    zones: Mapping[str, Sequence[str]]


def greedy_action(state: State, seed: int) -> Action:
    """A good answer to the players' open decision. The seed only breaks ties."""
    actions = legal_actions(state)
    asked = decision(state) if len(actions) > 1 else None
    if asked is None or asked.kind not in _JUDGES:
        return actions[0]
    judge, sight = _JUDGES[asked.kind], _Sight(state, asked)
    worths = [judge(sight, action) for action in actions]
    top = max(worths)
    best = [action for action, worth in zip(actions, worths, strict=True) if worth == top]
    return best[(seed + state.round) % len(best)]


def evaluate(state: State, player: str) -> float:
    """How well the team stands: 1 for a win, 0 for a loss, and strictly between before the end."""
    if state.outcome is not None:
        return float(player in state.outcome.winners)
    content, boss = state.content, state.boss
    shares = [
        progress / quest.goal
        for quest, progress in zip(content.quests, state.quests, strict=True)
        if quest.id in content.scenario.objective
    ]
    score = 3 * sum(min(share, 1) for share in shares) / max(len(shares), 1)
    if boss.stage is Stage.ACTIVE and boss.kind is not None:
        score += 3 * boss.marks.total / content.boss[boss.kind].health
    elif boss.stage is not Stage.WAITING:
        score += 4.5 if boss.stage is Stage.DEFEATED else 3.3
        score += 0.4 * sum(slot.card is not None for slot in boss.slots)
    hurt = [hero.wounds / hero.health for hero in state.heroes]
    score -= 2.5 * max(hurt) ** 2 + 1.5 * sum(hurt) / len(hurt)
    score -= 4 * state.menace / content.menace.final
    score -= sum(0.12 + 0.05 * foe.life for foe in _foes(state) if foe.id != _BOSS)
    score += 0.08 * state.synergy
    for hero in state.heroes:
        score += 0.04 * hero.rage + 0.1 * len(hero.attacks) + 0.15 * len(hero.skills)
    return 0.02 + 0.96 / (1 + exp(-max(-30.0, min(30.0, score / 1.5))))


def _foes(state: State) -> list[_Foe]:
    foes, boss = [], state.boss
    for it in state.monsters:
        card = state.content.monster[it.kind]
        life = card.health - it.marks.total
        foes.append(_Foe(it.id, it.zone, life, card.damage, card.range, card.reduction))
    if boss.stage is Stage.ACTIVE and boss.kind is not None and boss.zone is not None:
        base = state.content.boss[boss.kind]
        more, on = base.enraged, boss.enraged
        damage, reach = base.damage + on * more.damage, base.range + on * more.range
        life, reduction = base.health - boss.marks.total, base.reduction + on * more.reduction
        foes.append(_Foe(_BOSS, boss.zone, life, damage, reach, reduction))
    return foes


def _nested(
    effects: tuple[printed.Effect, ...], zones: tuple[str, ...] = ()
) -> Iterator[tuple[printed.Effect, tuple[str, ...]]]:
    """Each effect within these, with the Zones that a Hero must hold for it to happen."""
    for effect in effects:
        yield effect, zones
        if isinstance(effect, printed.If):
            held = (effect.condition.zone,) if type(effect.condition) is printed.HeroIn else ()
            yield from _nested(effect.then, zones + held)
            yield from _nested(effect.otherwise, zones)
        elif isinstance(effect, printed.ChooseOne):
            for branch in effect.branches:
                yield from _nested(branch, zones)


def _advancing(effects: tuple[printed.Effect, ...], quest: str) -> list[tuple[str, ...]]:
    return [
        zones
        for effect, zones in _nested(effects)
        if isinstance(effect, printed.AdvanceQuest | printed.CompleteQuest)
        and effect.quest == quest
    ]


@lru_cache(maxsize=64)
def _aims(content: Content) -> _Aims:
    """Work back from the objective, through whatever its tokens require."""
    tokens: dict[str, list[Token]] = {}
    zones: dict[str, list[str]] = {}
    quests, rules = list(content.scenario.objective), content.rules_of[content.scenario.id]
    for quest in quests:
        wanted = tokens[quest] = [t for t in content.token.values() if _advancing(t.effects, quest)]
        for token in wanted:
            for need in token.requires:
                if isinstance(need, printed.QuestDone) and need.quest not in quests:
                    quests.append(need.quest)
                elif isinstance(need, printed.TokenGone):
                    wanted += {content.token[need.token]}.difference(wanted)
        ways = [way for rule in rules for way in _advancing(rule.effects, quest)]
        zones[quest] = [zone for way in ways for zone in way]
    return _Aims(tokens, zones)


def _bonuses(effects: tuple[printed.Effect, ...]) -> tuple[int, int]:
    """The power and the range that these effects add to an attack."""
    power = reach = 0
    for effect in effects:
        if type(effect) is printed.ExtraPower:
            power += effect.amount
        elif type(effect) is printed.ExtraRange:
            reach += effect.amount
        elif type(effect) is printed.Slip:
            reach += effect.steps
    return power, reach


@lru_cache(maxsize=8192)
def _blow(content: Content, attack: str, hand: tuple[str, ...]) -> tuple[int, int, float]:
    """The power, range and side benefits of an attack made with all the cards that fit it."""
    card = content.attack[attack]
    cards = [content.card[it] for it in hand if _fits(content.card[it], card)]
    effects = card.passive + tuple(effect for it in cards for effect in it.effects)
    colours = [colour for it in cards for colour in it.colours] + ["any"] * len(cards)
    needs = card.requires
    if len(cards) >= len(needs) and all(colours.count(it) >= needs.count(it) for it in needs):
        effects += card.special
    power, reach = _bonuses(effects)
    perks = sum(-0.8 if type(it) is printed.Wound else 0.3 for it in effects) - 0.2 * len(cards)
    return sum(it.power for it in cards) + power, card.range + reach, perks


def _fits(card: BonusCard, attack: AttackCard) -> bool:
    return any(colour in attack.colours for colour in card.colours)


def _harm(foe: _Foe, damage: int) -> float:
    """The worth of dealing damage. The Boss comes first, and then whatever it would kill."""
    dealt = max(0, min(damage, foe.life))
    kill = _KILL + 0.2 * foe.damage if dealt == foe.life else dealt / (4 * foe.life)
    return dealt * (1.5 if foe.id == _BOSS else 1) + kill


class _Sight:
    """A decision, as the Hero who makes it sees the table."""

    def __init__(self, state: State, asked: Decision[Action]) -> None:
        self.state, self.content, self.draft = state, state.content, asked.draft
        self.hero = state.heroes[asked.players[0] != state.heroes[0].id]
        self.foes = _foes(state)
        self.away = state.content.ranges[self.hero.zone]
        self._plan: tuple[list[Token], list[tuple[str, int]]] | None = None

    def plan(self) -> tuple[list[Token], list[tuple[str, int]]]:
        """The tokens to use next, and the places to be: each a Zone, and how near is enough."""
        if self._plan is None:
            tokens, zones = self._errands()
            self._plan = tokens, self._places([token.zone for token in tokens] + zones)
        return self._plan

    def _errands(self) -> tuple[list[Token], list[str]]:
        state, aims = self.state, _aims(self.content)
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
        return max([_harm(foe, power - foe.reduction) for foe in near], default=0.0)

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
                healed = [min(effect.amount, h.wounds) * (0.2 + _hurt(h)) for h in heroes]
                return sum(healed) if effect.who is Who.ALL else max(healed)
            case printed.Damage() | printed.StunEnemy():
                near = [
                    _harm(foe, effect.amount)
                    if isinstance(effect, printed.Damage)
                    else foe.damage / 4
                    for foe in self.foes
                    if effect.within is None or self.away[foe.zone] <= effect.within
                ]
                return sum(near) if effect.which is Which.ALL else max(near, default=0.0)
            case printed.ChooseOne():
                return max(self.worth(branch) for branch in effect.branches)
            case printed.GrantMove():
                return _moving(self)
        return 0.0


def _hurt(hero: Hero) -> float:
    return hero.wounds / hero.health


def _moving(sight: _Sight) -> float:
    if not sight.gap(sight.hero.zone):
        return -1.0
    return (6.0 if sight.state.boss.stage is Stage.DOWNED else 2.4) - sight.reaction()


def _interacting(sight: _Sight, target: str) -> float:
    token = sight.content.token.get(target)
    if token is None:
        return _URGENT if target == _BOSS else 1.0
    if token in sight.plan()[0]:
        return _URGENT
    if token.kind is TokenKind.VASE:
        away = sight.content.map.distances[token.zone]
        return sum(_harm(foe, 1) for foe in sight.foes if away[foe.zone] <= 1 and foe.id != _BOSS)
    return 3.5 if token.kind is TokenKind.CHEST else sight.worth(token.effects)


def _turn(sight: _Sight, action: Action) -> float:
    content, hero = sight.content, sight.hero
    match action:
        case bg.Move():
            return _moving(sight) - sight.cost(action.card)
        case bg.Attack():
            power, reach, perks = _blow(content, action.attack, hero.hand)
            harm = sight.best_harm(power, reach)
            return harm and harm + perks
        case bg.Coop():
            slots = content.dashboards[hero is not sight.state.heroes[0]].coop_slots
            effects = next(slot.effects for slot in slots if slot.id == action.slot)
            return sight.worth(effects) - sight.cost(action.card)
        case bg.Interact():
            return _interacting(sight, action.target) - sight.cost(action.card)
        case bg.Special():
            return sight.worth(content.card[action.card].special) - sight.cost(action.card)
        case bg.UseAbility():
            ability = content.ability[action.ability]
            return sight.worth(ability.effects) - 0.9 * len(ability.cost)
        case bg.UseSkill():
            return 3 * sight.worth(content.skill[action.skill].effects) - 0.01
        case bg.Rage():
            options = content.dashboards[hero is not sight.state.heroes[0]].rage_effects
            worth = sight.worth(next(it.effects for it in options if it.id == action.effect))
            return worth + 2 if worth > 1.5 else -1.0
        case bg.StandUp():
            return _URGENT - sight.cost(action.card)
    # Passing keeps the hand for blocking, which matters close to death.
    return 2.2 if hero.hand and hero.health - hero.wounds <= 2 and _threat(sight, 1) else 0.05


def _threat(sight: _Sight, steps: int) -> int:
    """The strongest attack that could reach the Hero after that many steps."""
    away = sight.content.map.distances[sight.hero.zone]
    return max([it.damage for it in sight.foes if away[it.zone] <= it.range + steps], default=0)


def _step(sight: _Sight, action: Action) -> float:
    here, attack = sight.hero.zone, sight.state.attack
    zone = action.zone if isinstance(action, bg.StepTo) else here
    if attack is not None:
        away = sight.content.ranges[zone]
        beyond = min([away[foe.zone] - attack.range for foe in sight.foes], default=0)
        return -max(beyond, 0) - (zone != here) / 2
    crowd = [foe.zone for foe in sight.foes].count(zone)
    if zone == here:
        # Once a card is paid, the first step is always worth taking.
        return -sight.gap(here) - (0.9 if len(sight.draft) == 1 and sight.gap(here) else 0)
    return -sight.gap(zone) - 0.01 * (1 + crowd) - sight.reaction() * 0.7 * (len(sight.draft) != 1)


def _place(sight: _Sight, action: Action) -> float:
    """Add the card that does most, and stop when no further cards would do more."""
    begun, *placed = sight.draft
    assert isinstance(begun, bg.Attack)
    cards = tuple(it.card for it in placed if isinstance(it, bg.Place))
    if isinstance(action, bg.Place):
        power, reach, _ = _blow(sight.content, begun.attack, (*cards, action.card))
        return sight.best_harm(power, reach) - sight.cost(action.card) / 2
    power, reach, _ = _blow(sight.content, begun.attack, cards)
    most, farthest, _ = _blow(sight.content, begun.attack, cards + sight.hero.hand)
    enough = sight.best_harm(most, farthest) <= sight.best_harm(power, reach)
    return inf if enough else -inf


def _target(sight: _Sight, action: bg.PickEnemy) -> float:
    foe, attack = next(foe for foe in sight.foes if foe.id == action.enemy), sight.state.attack
    damage = 2 if attack is None else attack.power - foe.reduction * (not attack.pierces)
    return _harm(foe, damage) - 0.1 * sight.away[foe.zone]


def _block(sight: _Sight, action: Action) -> float:
    """Block as much as the Enemies in range could deal, and with everything when near death."""
    card, hero = sight.content.card, sight.hero
    blocked = sum([card[it.card].block for it in sight.draft if isinstance(it, bg.Block)])
    due = max(1, _threat(sight, 0) - hero.guard) + (hero.health - hero.wounds <= 2) - blocked
    if not isinstance(action, bg.Block):
        return 0.0
    return 2 * min(card[action.card].block, due) - sight.cost(action.card) - 0.01


def _discard(sight: _Sight, action: Action) -> float:
    """Before a refill, keep only strong cards and colours that are wanted."""
    return 1.0 - sight.cost(action.card) if isinstance(action, bg.Discard) else 0.0


def _finish(sight: _Sight, action: Action) -> float:
    if not isinstance(action, bg.FillSlot):
        return 0.0
    return _URGENT * (1 + (sight.state.boss.slots[action.slot].needs != "any"))


def _upgrade(sight: _Sight, action: Action) -> float:
    if not isinstance(action, bg.BuySkill):
        return 3 * _hurt(sight.hero)
    return 0.8 if sight.content.skill[action.skill].when is Trigger.BLOCK else 1.2


def _hero(sight: _Sight, action: bg.PickHero) -> Hero:
    return next(hero for hero in sight.state.heroes if hero.id == action.hero)


def _cube(sight: _Sight, action: bg.PickHero) -> float:
    hero = _hero(sight, action)
    return _hurt(hero) - hero.hand_limit - len(hero.skills) / 2


_JUDGES: Final[Mapping[str, Callable[[_Sight, Any], float]]] = {
    "turn": _turn,
    "move": _step,
    "place": _place,
    "target": _target,
    "effect_enemy": _target,
    "block": _block,
    "discard": _discard,
    "finish": _finish,
    "upgrade": _upgrade,
    "cube": _cube,
    "pay": lambda sight, action: -sight.cost(action.card),
    "skill": lambda sight, action: isinstance(action, bg.UseSkill),
    "branch": lambda sight, action: sight.worth(action.effects),
    "manual": lambda sight, action: isinstance(action, bg.Done),
    "effect_zone": lambda sight, action: sum(foe.zone == action.zone for foe in sight.foes),
    "effect_hero": lambda sight, action: _hurt(_hero(sight, action)),
    "enemy_target": lambda sight, action: -_hurt(_hero(sight, action)),
}
