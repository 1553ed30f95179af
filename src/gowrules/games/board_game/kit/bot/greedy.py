"""Picking the action that looks best: each kind of decision has a judge of its answers."""

from collections.abc import Callable, Mapping
from math import inf
from statistics import fmean
from typing import Final, TypeVar

from gowrules.games import board_game as bg
from gowrules.games.board_game import Action, Hero, Stage, State, printed, tasks
from gowrules.games.board_game.content.keywords import BOSS, DeckPlace
from gowrules.games.board_game.kit.bot.fighting import blow, harm_to
from gowrules.games.board_game.kit.bot.prices import danger
from gowrules.games.board_game.kit.bot.routes import STEPS_A_WOUND, wounds_in
from gowrules.games.board_game.kit.bot.worth import Appraisal, hurt
from gowrules.games.board_game.printed import Pile, TokenKind, Trigger
from gowrules.kernel.api import legal_actions

A = TypeVar("A", bound=Action)

_URGENT: Final = 20.0


def greedy_action(state: State, seed: int) -> Action:
    """A good answer to the players' open decision. The seed only breaks ties."""
    actions = legal_actions(state)
    sight = Appraisal(state) if len(actions) > 1 else None
    if sight is None or sight.kind not in _JUDGES:
        return actions[0]
    judge = _JUDGES[sight.kind]
    worths = [judge(sight, action) for action in actions]
    top = max(worths)
    best = [action for action, worth in zip(actions, worths, strict=True) if worth == top]
    return best[(seed + state.round) % len(best)]


def _interacting(sight: Appraisal, target: str) -> float:
    token = sight.content.token.get(target)
    if token is None:
        return _URGENT if target == BOSS else 1.0
    if token in sight.plan().tokens:
        return _URGENT
    if token.kind is TokenKind.VASE:
        away = sight.content.map.distances[token.zone]
        return sum(harm_to(foe, 1) for foe in sight.foes if away[foe.zone] <= 1 and foe.id != BOSS)
    return 3.5 if token.kind is TokenKind.CHEST else sight.worth(token.effects)


def _turn(sight: Appraisal, action: Action) -> float:
    content, hero = sight.content, sight.hero
    match action:
        case bg.Move():
            return sight.moving - sight.cost(action.card)
        case bg.Attack():
            harm = sight.best_harm(action.attack, hero.hand)
            return harm and harm + blow(content, action.attack, hero.hand).perks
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
    return 2.2 if hero.hand and hero.health - hero.wounds <= 2 and sight.threat(1) else 0.05


def _step(sight: Appraisal, action: Action) -> float:
    """A Hero with no cards left will stay where they stop, so that too should be safe."""
    hero = sight.hero
    zone = action.zone if isinstance(action, bg.StepTo) else hero.zone
    wounds = wounds_in(sight.tolls, zone) if zone != hero.zone else 0
    wounds += 0 if hero.hand else wounds_in(sight.burns, zone)
    if wounds >= hero.health - hero.wounds:
        return -inf
    return _nearing(sight, zone) - STEPS_A_WOUND * wounds


def _nearing(sight: Appraisal, zone: str) -> float:
    here, attack = sight.hero.zone, sight.state.attack
    if attack is not None:
        away = sight.content.ranges[zone]
        beyond = min([away[foe.zone] - attack.range for foe in sight.foes], default=0)
        return -max(beyond, 0) - (zone != here) / 2
    crowd = [foe.zone for foe in sight.foes].count(zone)
    if zone == here:
        # Once a card is paid, the first step is always worth taking.
        return -sight.gap(here) - (0.9 if len(sight.draft) == 1 and sight.gap(here) else 0)
    return -sight.gap(zone) - 0.01 * (1 + crowd) - sight.reaction() * 0.7 * (len(sight.draft) != 1)


def _place(sight: Appraisal, action: Action) -> float:
    """Add the card that does most, and stop when no further cards would do more."""
    begun, *placed = sight.draft
    assert isinstance(begun, bg.Attack)
    cards = tuple(it.card for it in placed if isinstance(it, bg.Place))
    if isinstance(action, bg.Place):
        return sight.best_harm(begun.attack, (*cards, action.card)) - sight.cost(action.card) / 2
    most = sight.best_harm(begun.attack, cards + sight.hero.hand)
    return inf if most <= sight.best_harm(begun.attack, cards) else -inf


def _target(sight: Appraisal, action: bg.PickEnemy) -> float:
    foe, attack = next(foe for foe in sight.foes if foe.id == action.enemy), sight.state.attack
    damage = 2
    if attack is not None:
        damage = attack.power - sight.reduction(foe, pierced=attack.pierces)
        for waiting in attack.deferred:
            damage += sight.added(sight.table, waiting.effects, foe.id)[0]
    return harm_to(foe, damage) - 0.1 * sight.away[foe.zone]


def _block(sight: Appraisal, action: Action) -> float:
    """Block as much as the Enemies in range could deal, and with everything when near death."""
    card, hero = sight.content.card, sight.hero
    blocked = sum([card[it.card].block for it in sight.draft if isinstance(it, bg.Block)])
    due = max(1, sight.threat(0) - hero.guard) + (hero.health - hero.wounds <= 2) - blocked
    if not isinstance(action, bg.Block):
        return 0.0
    return 2 * min(card[action.card].block, due) - sight.cost(action.card) - 0.01


def _discard(sight: Appraisal, action: Action) -> float:
    """Before a refill, keep only strong cards and colours that are wanted."""
    return 1.0 - sight.cost(action.card) if isinstance(action, bg.Discard) else 0.0


def _finish(sight: Appraisal, action: Action) -> float:
    if not isinstance(action, bg.FillSlot):
        return 0.0
    return _URGENT * (1 + (sight.state.boss.slots[action.slot].needs != "any"))


def _upgrade(sight: Appraisal, action: Action) -> float:
    if not isinstance(action, bg.BuySkill):
        return 3 * hurt(sight.hero)
    return 0.8 if sight.content.skill[action.skill].when is Trigger.BLOCK else 1.2


def _hero(sight: Appraisal, action: bg.PickHero) -> Hero:
    return next(hero for hero in sight.state.heroes if hero.id == action.hero)


def _cube(sight: Appraisal, action: bg.PickHero) -> float:
    hero = _hero(sight, action)
    return hurt(hero) - hero.hand_limit - len(hero.skills) / 2


def _crowd(sight: Appraisal, action: bg.PickZone) -> float:
    return sum(foe.zone == action.zone for foe in sight.foes)


def _skill(sight: Appraisal, action: Action) -> float:
    """A skill is used unless it would do harm, as a second roll can."""
    if not isinstance(action, bg.UseSkill):
        return -0.01
    return sight.worth(sight.content.skill[action.skill].effects)


def _card(sight: Appraisal, action: bg.PickCard) -> float:
    """Give up the worst card in hand, and take the best from anywhere else."""
    task = sight.task
    assert isinstance(task, tasks.PickCardToMove)
    is_lost = task.effect.out_of is Pile.HAND or task.effect.into is Pile.ASIDE
    return sight.cost(action.card) * (-1 if is_lost else 1)


def _ready(sight: Appraisal, action: bg.PickCard) -> float:
    return sight.best_harm(action.card, sight.hero.hand)


def _spot(sight: Appraisal, action: bg.PickZone) -> float:
    """A marker goes where it does most good, and otherwise anything goes near the Hero."""
    task = sight.task
    assert isinstance(task, tasks.PickSpot)
    effect = task.effect
    worth = sight.laying(effect, action.zone) if isinstance(effect, printed.ZoneMarker) else 0.0
    return worth - 0.01 * sight.away[action.zone]


def _put_back(sight: Appraisal, action: bg.PutBack) -> float:
    """Bury a card that is worse than its deck's average. The worst goes first, to lie lowest."""
    state, content = sight.state, sight.content
    figures = dict.fromkeys(sight.table.kinds, 0) | {content.scenario.id: len(sight.foes)}
    for monster in state.monsters:
        figures[monster.kind] += 1
    if state.boss.kind is not None and state.boss.stage is not Stage.WAITING:
        figures[state.boss.kind] = state.boss.stage is Stage.ACTIVE
    dangers = [
        (card, it.id, danger(content, card, it.rune, figures[content.behavior[card].owner]))
        for card in content.behaviors_of(*figures)
        for it in content.modifiers
    ]
    harm = fmean([harm for *cards, harm in dangers if action.card in cards])
    is_mild = harm <= fmean([harm for *_, harm in dangers])
    return harm + 0.001 * (is_mild == (action.place is DeckPlace.TOP))


def _of(
    cls: type[A], judge: Callable[[Appraisal, A], float]
) -> Callable[[Appraisal, Action], float]:
    """The judge of a decision whose answers, when it has several, are all of one class."""

    def checked(sight: Appraisal, action: Action) -> float:
        assert isinstance(action, cls)
        return judge(sight, action)

    return checked


_JUDGES: Final[Mapping[str, Callable[[Appraisal, Action], float]]] = {
    "turn": _turn,
    "move": _step,
    "place": _place,
    "target": _of(bg.PickEnemy, _target),
    "effect_enemy": _of(bg.PickEnemy, _target),
    "block": _block,
    "discard": _discard,
    "finish": _finish,
    "upgrade": _upgrade,
    "cube": _of(bg.PickHero, _cube),
    "pay": _of(bg.Discard, lambda sight, action: -sight.cost(action.card)),
    "skill": _skill,
    "branch": _of(bg.Choose, lambda sight, action: sight.worth(action.effects)),
    "manual": lambda sight, action: isinstance(action, bg.Done),
    "effect_zone": _of(bg.PickZone, _crowd),
    "effect_card": _of(bg.PickCard, _card),
    "ready": _of(bg.PickCard, _ready),
    "effect_spot": _of(bg.PickZone, _spot),
    "put_back": _of(bg.PutBack, _put_back),
    "effect_hero": _of(bg.PickHero, lambda sight, action: hurt(_hero(sight, action))),
    "enemy_target": _of(bg.PickHero, lambda sight, action: -hurt(_hero(sight, action))),
}
