"""A Hero's attack, from placing its cards to picking its target."""

from functools import lru_cache
from itertools import chain, repeat
from typing import assert_never

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import HEROES, Ignorable, Stat, Trigger
from gowrules.games.board_game.events import Area
from gowrules.games.board_game.figures import Enemy, Placed
from gowrules.games.board_game.mechanics import (
    attacks,
    enemies,
    hands,
    lasting,
    moments,
    offers,
    reach,
)
from gowrules.games.board_game.mechanics.attacks import cards_on
from gowrules.games.board_game.mechanics.colours import fits_attack
from gowrules.games.board_game.mechanics.questions import (
    HeroChoice,
)
from gowrules.games.board_game.source import Source, shared_source
from gowrules.games.board_game.state import OpenAttack, Table
from gowrules.games.board_game.text import refusals
from gowrules.games.board_game.text.names import (
    named,
    named_hero,
)
from gowrules.games.board_game.text.saying import colours
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import distinct, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, joined, say


class Placing(HeroChoice[tasks.PlaceCards, actions.Place | actions.Done]):
    """BG-ATTACK-2, BG-R-15: place cards that fit, and stop after one or more that can reach."""

    task, kind, rule, always = tasks.PlaceCards, "place", "BG-ATTACK-2", True
    first = "The attack must be finished first."

    def prompt(self, table: Table, task: tasks.PlaceCards) -> Said:
        hero, attack = named_hero(table, task.seat), named(table, task.attack)
        return say("{hero}: place cards on {attack}.", hero=hero, attack=attack)

    def options(
        self, table: Table, task: tasks.PlaceCards
    ) -> tuple[actions.Place | actions.Done, ...]:
        cards = cards_on(table, task.seat, task.attack)
        places = placements(table.content, task.attack, table.heroes[task.seat].hand)
        if reach.can_lose_reach(table.content):
            places = tuple(it for it in places if _can_go_on(table, task, cards, it.card))
        # An attack that could reach may yet turn out to have no way on. It then hits nothing.
        is_stuck = not places and bool(enemies.standing(table))
        may_stop = bool(cards) and (is_stuck or _reaches(table, task, cards, ()))
        return (*places, offers.DONE) if may_stop else places

    def answer(
        self, table: Table, task: tasks.PlaceCards, action: actions.Place | actions.Done
    ) -> None:
        """Place one card and ask again, or launch the attack."""
        if isinstance(action, actions.Place):
            placed = Placed(holder=task.attack, card=action.card)
            hands.place(table, task.seat, placed, Area.ATTACK_CARD, "BG-ATTACK-2")
            table.queue(task)
        else:
            _launch(table, task.seat, task.attack)

    def draft(self, table: Table, task: tasks.PlaceCards) -> tuple[actions.Action, ...]:
        return _so_far(table, task.seat, task.attack)

    def rank(self, table: Table, action: actions.Place | actions.Done) -> str | None:
        """BG-R-14: the order matters only among cards that do more than add to the attack."""
        if isinstance(action, actions.Done):
            return None
        effects = table.content.card[action.card].effects
        return f"0{action.card}" if all(isinstance(it, fx.AttackBonus) for it in effects) else "1"

    def explain(self, table: Table, task: tasks.PlaceCards, action: BaseAction) -> Refusal:
        if isinstance(action, actions.Place):
            return _cannot_place(table, task, action.card)
        if not isinstance(action, actions.Done):
            return super().explain(table, task, action)
        if cards_on(table, task.seat, task.attack):
            return refusals.out_of_reach(table, task.seat, task.attack)
        said = say(
            "Place at least one card on {attack}.",
            attack=named(table, task.attack),
            reason="attack",
        )
        return refuse("needs_card", "BG-ATTACK-2", said)


def _cannot_place(table: Table, task: tasks.PlaceCards, card: str) -> Refusal:
    attack = table.content.attack[task.attack]
    if card not in table.heroes[task.seat].hand:
        return refusals.not_in_hand(table, task.seat, card)
    if fits_attack(table.content.card[card], attack):
        said = say(
            "With {card}, no Enemy would be in range.", card=named(table, card), reason="card"
        )
        return refuse("no_target", "BG-R-15", said)
    name, needs = named(table, attack.id), colours(attack.colours, "or")
    said = say("{attack} takes {needs} cards,", attack=name, needs=needs, reason="attack")
    return refuse("wrong_colour", "BG-ATTACK-2", joined(said, refusals.colour_of(table, card)))


@lru_cache(maxsize=8192)
def placements(content: Content, attack: str, hand: tuple[str, ...]) -> tuple[actions.Place, ...]:
    """BG-ATTACK-2: each card of a hand that shares a colour with an Attack card."""
    printed = content.attack[attack]
    fitting = [card for card in distinct(hand) if fits_attack(content.card[card], printed)]
    return tuple([offers.place(card) for card in fitting])


def _reaches(
    table: Table, task: tasks.PlaceCards, placed: tuple[str, ...], spare: tuple[str, ...]
) -> bool:
    distance = reach.nearest_enemy(table, task.seat)
    attack = table.content.attack[task.attack]
    return reach.can_reach(table, task.seat, attack, placed, spare, distance)


def _can_go_on(table: Table, task: tasks.PlaceCards, placed: tuple[str, ...], card: str) -> bool:
    content, rest = table.content, without(table.heroes[task.seat].hand, card)
    spare = tuple(it for it in rest if fits_attack(content.card[it], content.attack[task.attack]))
    return _reaches(table, task, (*placed, card), spare)


def _launch(table: Table, seat: int, attack_id: str) -> None:
    """BG-ATTACK-3: effects resolve before the target is picked. BG-R-37: triggers follow them."""
    content = table.content
    attack, cards = content.attack[attack_id], cards_on(table, seat, attack_id)
    more = lasting.applied(table, HEROES[seat], Stat.RANGE)
    table.attack = attacks.opened(table, attack_id, cards, more)
    for effects, rule, card in attacks.effects_of(content, attack, cards):
        source = shared_source(rule, seat, seat, attacking=True, cause=card)
        table.queue(tasks.Resolve(effects, source))
    moment = shared_source("BG-ATTACK-3", seat, seat, attacking=True)
    table.queue(tasks.Announce(Trigger.ATTACK, moment), tasks.PickTarget(seat))


def _so_far(table: Table, seat: int, attack: str) -> tuple[actions.Action, ...]:
    placed = (actions.Place(card=card) for card in cards_on(table, seat, attack))
    return (actions.Attack(attack=attack), *placed)


def improve(table: Table, task: tasks.ImproveAttack) -> None:
    """Add range, power or piercing to the attack being made, if there is one."""
    attack, bonus = table.attack, task.bonus
    if attack is None:
        return
    match bonus:
        case fx.ExtraRange():
            table.attack = evolve(attack, range=attack.range + bonus.amount)
        case fx.ExtraPower():
            table.attack = evolve(attack, power=attack.power + bonus.amount)
        case fx.Pierce():
            table.attack = evolve(attack, pierces=True)
        case _:
            assert_never(bonus)


def await_target(table: Table, task: tasks.AwaitTarget) -> None:
    """BG-R-14: an effect on the target waits until that is picked."""
    if (attack := table.attack) is not None:
        waiting, causes = (*attack.waiting, task.effect), (*attack.causes, task.cause)
        table.attack = evolve(attack, waiting=waiting, causes=causes)


class Targeting(HeroChoice[tasks.PickTarget, actions.PickEnemy]):
    """BG-ATTACK-4, BG-ATTACK-10, BG-R-12: one Enemy no farther than the range, the own Zone too."""

    task, kind, rule, always = tasks.PickTarget, "target", "BG-ATTACK-4", True
    first = "The attack must be finished first."

    def prompt(self, table: Table, task: tasks.PickTarget) -> Said:
        attack = table.attack
        assert attack is not None
        return say(
            "{hero}: pick the target of {attack}, with power {power} and range {range}.",
            hero=named_hero(table, task.seat),
            attack=named(table, attack.attack),
            power=attack.power,
            range=attack.range,
        )

    def options(self, table: Table, task: tasks.PickTarget) -> tuple[actions.PickEnemy, ...]:
        return () if table.attack is None else _in_range(table, task.seat, table.attack.range)

    def answer(self, table: Table, task: tasks.PickTarget, action: actions.PickEnemy) -> None:
        """BG-R-41: the effects that depend on the target resolve first, as part of the attack."""
        assert table.attack is not None
        if table.attack.deferred:
            _queue_deferred(table, table.attack, action.enemy)
            table.queue(tasks.Land(task.seat, action.enemy))
        else:
            _strike(table, task.seat, table.attack, enemies.find(table, action.enemy))

    def otherwise(self, table: Table, task: tasks.PickTarget) -> None:
        """BG-R-15: with nobody in range after all, costs and effects stand, without damage."""
        if table.attack is not None:
            _strike(table, task.seat, table.attack, None)

    def draft(self, table: Table, task: tasks.PickTarget) -> tuple[actions.Action, ...]:
        assert table.attack is not None
        return (*_so_far(table, task.seat, table.attack.attack), offers.DONE)

    def explain(self, table: Table, task: tasks.PickTarget, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.PickEnemy):
            return super().explain(table, task, action)
        attack, enemy = table.attack, enemies.find(table, action.enemy)
        assert attack is not None
        if enemy is None:
            return refuse("no_such_enemy", "BG-ATTACK-4", refusals.gone(table, action.enemy))
        return refusals.out_of_range(table, task.seat, attack.attack, attack.range, enemy)


def _in_range(table: Table, seat: int, most: int) -> tuple[actions.PickEnemy, ...]:
    distances = table.ground.ranges[table.heroes[seat].zone]
    near = [e.id for e in reach.targets(table, seat) if distances[enemies.zone_of(e)] <= most]
    return offers.pick_enemy(tuple(near))


def defer(table: Table, task: tasks.Defer) -> None:
    """BG-R-41: an effect that depends on the target waits until that is picked."""
    if (attack := table.attack) is not None:
        table.attack = evolve(attack, deferred=(*attack.deferred, task.later))


def _queue_deferred(table: Table, attack: OpenAttack, target: str) -> None:
    for later in attack.deferred:
        table.queue(tasks.Resolve(later.effects, evolve(later.source, enemy=target)))


def land(table: Table, task: tasks.Land) -> None:
    """Strike the target that was picked, if it still stands."""
    if table.attack is not None:
        _strike(table, task.seat, table.attack, enemies.find(table, task.enemy))


def _strike(table: Table, seat: int, attack: OpenAttack, target: Enemy | None) -> None:
    """BG-ATTACK-5, BG-R-16: the target takes the power less its reduction, once, down to 0.

    BG-R-14: the effects that waited for the target come first.
    """
    power, reduction = (attack.power, 0) if target is None else _blow(table, seat, attack, target)
    table.attack = None
    cards = cards_on(table, seat, attack.attack)
    if table.log is not None:
        card = table.content.attack[attack.attack]
        table.tell(
            events.Attacked,
            hero=HEROES[seat],
            attack=attack.attack,
            target=None if target is None else target.id,
            power=power,
            reduction=reduction,
            cards=cards,
            special=attacks.fires_special(table.content, card, cards),
            rule="BG-R-15" if target is None else "BG-ATTACK-4",
        )
    if target is not None:
        on_target = shared_source("BG-R-14", seat, seat, target.id)
        if attack.waiting:
            _queue_waiting(table, attack, on_target)
        damage = power - reduction
        table.queue(tasks.DamageEnemies((target.id,), damage, seat, "BG-ATTACK-5", attack.attack))
        moments.fire_cards(table, (attack.attack, *cards), Trigger.HIT, on_target)


def _blow(table: Table, seat: int, attack: OpenAttack, target: Enemy) -> tuple[int, int]:
    """BG-R-40, BG-R-42: an attack's power, and what its target's reduction takes off that."""
    hero = HEROES[seat]
    power = attack.power + lasting.applied(table, hero, Stat.DAMAGE, target.id)
    reduction = enemies.card_of(table, target).reduction
    reduction += lasting.applied(table, target.id, Stat.REDUCTION, hero)
    if reduction > 0 and (
        attack.pierces or lasting.ignored(table, hero, Ignorable.REDUCTION, target.id)
    ):
        reduction = 0
    return attacks.lessened(power, reduction)


def _queue_waiting(table: Table, attack: OpenAttack, on_target: Source) -> None:
    # A save from before there were causes has none.
    for effect, cause in zip(attack.waiting, chain(attack.causes, repeat("")), strict=False):
        table.queue(tasks.Resolve((effect,), evolve(on_target, cause=cause)))


HANDLERS = (
    Placing(),
    Automatic(tasks.ImproveAttack, improve),
    Automatic(tasks.AwaitTarget, await_target),
    Automatic(tasks.Defer, defer),
    Targeting(),
    Automatic(tasks.Land, land),
)
