"""How far a Hero's attack can get, and what it will do on the way."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import chain, product
from typing import Any, Final, NamedTuple

import attrs

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import AttackCard
from gowrules.games.board_game.content.conditions import (
    Condition,
    HeroIn,
    Tally,
    ZoneClear,
    parts_of,
)
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import (
    HEROES,
    MOVE_STEPS,
    Counted,
    Ignorable,
    Stat,
    Trigger,
    Which,
    Who,
)
from gowrules.games.board_game.content.map import UNREACHABLE
from gowrules.games.board_game.figures import Enemy, Placed
from gowrules.games.board_game.mechanics import (
    costs,
    enemies,
    lasting,
    listeners,
    selectors,
    tallies,
)
from gowrules.games.board_game.mechanics.colours import covers
from gowrules.games.board_game.mechanics.forcing import forced_ends
from gowrules.games.board_game.source import Source, shared_source
from gowrules.games.board_game.state import Table
from gowrules.kernel.graphs import distances_from
from gowrules.kernel.piles import distinct, replaced, without

_COUNTED: Final = {
    *(fx.ExtraRange, fx.Slip, fx.GrantMove, fx.Displace, fx.SendTo, fx.Push),
    *(fx.ChooseOne, fx.If, fx.ForEach, fx.Pay, fx.Activate, fx.Manual),
}
_OF_CARDS: Final = (Counted.ATTACK, Counted.PLACED, Counted.CARDS)


class _Aim(NamedTuple):
    """An attack's range, and the Zones of its Hero and of one Enemy, as effects change them."""

    range: int
    hero: str
    enemy: str
    has_moved: bool = False


def targets(table: Table, seat: int) -> Sequence[Enemy]:
    """BG-R-42: the standing Enemies, but for those that ignore a Hero's attacks as things stand."""
    standing = enemies.standing(table)
    if lasting.may_apply(table) and lasting.may_change(table, Ignorable.ATTACKS):
        return _exposed(table, seat, standing)
    return standing


def _exposed(table: Table, seat: int, standing: Sequence[Enemy]) -> Sequence[Enemy]:
    return [
        it for it in standing if not lasting.ignores(table, it.id, Ignorable.ATTACKS, HEROES[seat])
    ]


def nearest_enemy(table: Table, seat: int) -> int | None:
    """The distance, as Heroes count range, to the nearest Enemy that can be targeted."""
    distances: Mapping[Any, int] = table.ground.ranges[table.heroes[seat].zone]
    nearest = UNREACHABLE
    for enemy in targets(table, seat):
        if distances[enemy.zone] < nearest:
            nearest = distances[enemy.zone]
    return None if nearest == UNREACHABLE else nearest


def triggered_effects(table: Table, moment: Source) -> Iterator[tuple[fx.Effects, bool]]:
    """BG-R-37: the effects that skills and rules add to an attack, and whether each must be."""
    for seat, skill in listeners.cued_skills(table, Trigger.ATTACK, moment):
        if seat == moment.hero:
            yield skill.effects, skill.uses is None or not skill.optional
    for firing in listeners.cued_rules(table, Trigger.ATTACK, moment):
        if listeners.rule_source(table, firing.owner, firing.source).attacking:
            yield table.content.rules_of[firing.owner][firing.index].effects, True


def can_reach(
    table: Table,
    seat: int,
    attack: AttackCard,
    placed: tuple[str, ...],
    spare: tuple[str, ...],
    distance: int | None,
) -> bool:
    """BG-R-15: whether some way of resolving an attack's effects leaves an Enemy in range.

    Any of the `spare` cards may be added to those `placed`. `distance` is `nearest_enemy`'s.
    """
    if distance is None:
        return False
    if not placed and can_lose_reach(table.content):
        # One card at least must be placed, and that very card may take the Enemy out of range.
        firsts = (((card,), without(spare, card)) for card in distinct(spare))
        return any(can_reach(table, seat, attack, *first, distance) for first in firsts)
    if table.content.counted.isdisjoint(_OF_CARDS):
        return _reaches(table, seat, attack, placed, spare, distance)
    shares = ([(card,) * n for n in range(spare.count(card) + 1)] for card in distinct(spare))
    for more in (tuple(chain(*it)) for it in product(*shares)):
        then = _with_placed(table, seat, attack.id, placed + more)
        if placed + more and _reaches(then, seat, attack, placed, more, distance):
            return True
    return False


def _reaches(
    table: Table,
    seat: int,
    attack: AttackCard,
    placed: tuple[str, ...],
    spare: tuple[str, ...],
    distance: int,
) -> bool:
    content = table.content
    printed = max(0, attack.range + lasting.bonus(table, HEROES[seat], Stat.RANGE))
    if distance <= printed and not can_lose_reach(content):
        return True
    moment = shared_source("BG-R-15", seat, seat, attacking=True)
    parts = [(attack.passive, True)]
    if covers(content, placed + spare, attack.requires):
        parts.append((attack.special, covers(content, placed, attack.requires)))
    parts += [(content.card[card].effects, True) for card in placed]
    later = [*triggered_effects(table, moment)]
    lists = [it for it, _ in parts + later] + [content.card[card].effects for card in spare]
    counted = [effect for effects in lists for effect in effects if type(effect) in _COUNTED]
    added = [effect.amount for effect in counted if isinstance(effect, fx.ExtraRange)]
    if len(added) == len(counted):
        # Nearly always nothing moves, so the nearest Enemy settles it.
        return distance <= printed + sum(added)
    for enemy in targets(table, seat):
        aims = {_Aim(printed, table.heroes[seat].zone, enemies.zone_of(enemy))}
        aims = _after_each(table, parts, moment, enemy.id, aims)
        aims = _after_any(table, spare, moment, enemy.id, aims)
        aims = _after_each(table, later, moment, enemy.id, aims)
        if any(table.ground.ranges[aim.hero][aim.enemy] <= aim.range for aim in aims):
            return True
    return False


def _with_placed(table: Table, seat: int, attack: str, cards: tuple[str, ...]) -> Table:
    """The table with these cards on an Attack card. Those that are not there yet leave the hand."""
    hero = table.heroes[seat]
    others = [it for it in hero.placed if it.holder != attack]
    placed = (*others, *(Placed(holder=attack, card=card) for card in cards))
    hand = reduce(without, cards[len(hero.placed) - len(others) :], hero.hand)
    hero = attrs.evolve(hero, hand=hand, placed=placed)
    return attrs.evolve(table, heroes=replaced(table.heroes, seat, hero))


def _after_each(
    table: Table, parts: list[tuple[fx.Effects, bool]], source: Source, enemy: str, aims: set[_Aim]
) -> set[_Aim]:
    """After some lists of effects in order, each of which is certain or may be left out."""
    for effects, is_certain in parts:
        after = _after(table, effects, source, enemy, aims)
        aims = after if is_certain else after | aims
    return aims


def _after_any(
    table: Table, cards: tuple[str, ...], source: Source, enemy: str, aims: set[_Aim]
) -> set[_Aim]:
    """After any of some cards, in any order. One that changes nothing is not worth placing yet."""

    def placings(now: tuple[_Aim, tuple[str, ...]]) -> Iterator[tuple[_Aim, tuple[str, ...]]]:
        aim, left = now
        for card in distinct(left):
            for new in _after(table, table.content.card[card].effects, source, enemy, {aim}) - {
                aim
            }:
                yield new, without(left, card)

    return {new for aim in aims for new, _ in distances_from((aim, cards), placings)}


def _after(
    table: Table, effects: fx.Effects, source: Source, enemy: str, aims: set[_Aim]
) -> set[_Aim]:
    """Every way in which some effects can leave one of these aims at an Enemy."""
    for effect in effects:
        if type(effect) in _COUNTED:
            aims = {new for aim in aims for new in _outcomes(table, effect, source, enemy, aim)}
    return aims


def _outcomes(table: Table, effect: fx.Effect, source: Source, enemy: str, aim: _Aim) -> set[_Aim]:
    match effect:
        case fx.ExtraRange():
            return {aim._replace(range=aim.range + effect.amount)}
        case fx.Slip() | fx.GrantMove() | fx.Displace() | fx.SendTo():
            zones = _hero_ends(table, effect, source, aim.hero)
            return {aim._replace(hero=zone, has_moved=True) for zone in zones}
        case fx.Push() if effect.which is not Which.TARGET:
            zones = _enemy_ends(table, effect, source, enemy, aim)
            return {aim._replace(enemy=zone, has_moved=True) for zone in zones}
        case fx.If() | fx.ForEach() if fx.reads_the_target(effect):
            return {aim}
        case fx.Pay() if not costs.can_pay(table, effect, source):
            return _after(table, effect.otherwise, source, enemy, {aim})
        case fx.ChooseOne() | fx.Pay():
            ways = (_after(table, branch, source, enemy, {aim}) for branch in effect.branches)
            return set().union(*ways)
        case fx.If() if aim.has_moved and any(map(_is_of_places, parts_of(effect.condition))):
            # Only one Enemy is followed, so who is where by now cannot be told.
            ways = (
                _after(table, it, source, enemy, {aim}) for it in (effect.then, effect.otherwise)
            )
            return set().union(*ways)
        case fx.If() | fx.ForEach():
            return _after(table, tallies.chosen(table, effect, source), source, enemy, {aim})
        case fx.Activate() | fx.Manual():
            # Where these leave the figures cannot be told beforehand.
            return {aim._replace(range=UNREACHABLE)}
    return {aim}


def _is_of_places(part: Condition | Tally) -> bool:
    if isinstance(part, Tally):
        return part.within is not None or part.zone is not None
    return isinstance(part, ZoneClear | HeroIn)


def _hero_ends(
    table: Table,
    effect: fx.Slip | fx.GrantMove | fx.Displace | fx.SendTo,
    source: Source,
    zone: str,
) -> set[str]:
    board, seats = table.ground.map, selectors.heroes_for(table, effect, source)
    if source.hero is None or source.hero not in seats:
        return {zone}
    if isinstance(effect, fx.Slip | fx.GrantMove):
        steps = (
            effect.steps if isinstance(effect, fx.Slip) else lasting.move_steps(table, source.hero)
        )
        return set(distances_from(zone, board.exits, steps))
    if isinstance(effect, fx.SendTo):
        ends = {effect.zone}
    elif lasting.ignores(table, HEROES[source.hero], Ignorable.FORCING):
        return {zone}
    else:
        ends = forced_ends(board, board.exits, zone, effect, zone)
    return ends if effect.who is Who.ALL or len(seats) == 1 else ends | {zone}


def _enemy_ends(table: Table, push: fx.Push, source: Source, enemy: str, aim: _Aim) -> set[str]:
    """Of several Enemies that a push could pick, the players may pick another."""
    board, splash = table.content.map, 0 if push.which is Which.ALL else push.splash or 0
    near = selectors.enemies_near(table, push, source, aim.hero, push.within)
    others = [enemies.zone_of(other) for other in near if other.id != enemy]
    centres = board.zones if push.which is Which.ZONE else (aim.enemy, *others)
    if not enemies.is_among(enemy, push.among, source.group) or not any(
        selectors.is_within(table, centre, aim.hero, push.within)
        and board.distance(centre, aim.enemy) <= splash
        for centre in centres
    ):
        return {aim.enemy}
    if lasting.ignores(table, enemy, Ignorable.FORCING):
        return {aim.enemy}
    ends = forced_ends(board, board.neighbours, aim.enemy, push, aim.hero)
    return ends if push.which is Which.ALL or not others else ends | {aim.enemy}


def _forces(effect: fx.Effect) -> bool:
    """Whether it moves a figure, willing or not, before the target is picked."""
    return isinstance(effect, fx.Displace | fx.SendTo) or (
        isinstance(effect, fx.Push) and effect.which is not Which.TARGET
    )


@lru_cache(maxsize=64)
def can_lose_reach(content: Content) -> bool:
    """Whether any attack's effects, or one card more, could take an Enemy out of its range."""
    lists = [content.rules_of[owner][at].effects for owner, at in content.rules_on[Trigger.ATTACK]]
    lists += [skill.effects for skill in content.skills if skill.when is Trigger.ATTACK]
    lists += [card.effects for card in content.cards]
    lists += [attack.passive + attack.special for attack in content.attacks]
    is_forcing = any(_forces(effect) for effects in lists for effect in fx.nested(effects))
    return is_forcing or not content.counted.isdisjoint(_OF_CARDS)


def may_be_altered(table: Table) -> bool:
    """False if no lasting effect, and no marker that is out, bears on how far an attack gets."""
    return lasting.may_apply(table) and (
        lasting.may_change(table, Stat.RANGE)
        or lasting.may_change(table, Stat.STEPS)
        or listeners.is_any_out(table, table.content.markers_on[Trigger.ATTACK])
    )


def most_granted(effects: fx.Effects) -> int:
    """A bound on how much nearer to its range some effects can bring an attack's target."""
    return sum(map(_most_granted_by, fx.nested(effects)))


def _most_granted_by(effect: fx.Effect) -> int:
    match effect:
        case fx.ExtraRange():
            return effect.amount
        case fx.Slip():
            return effect.steps
        case fx.GrantMove():
            return MOVE_STEPS
    is_open_ended = isinstance(effect, fx.Activate | fx.Manual | fx.ForEach)
    return UNREACHABLE if is_open_ended or _forces(effect) else 0
