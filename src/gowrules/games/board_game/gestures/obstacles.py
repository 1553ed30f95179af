"""Why no plan involves a thing: the actions that a click on it means, and how they are refused."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeAlias

from gowrules.games.board_game import actions, tasks
from gowrules.games.board_game.actions import Action
from gowrules.games.board_game.content import components as parts
from gowrules.games.board_game.content.keywords import BOSS, HEROES, Stat
from gowrules.games.board_game.content.options import FinisherCost
from gowrules.games.board_game.content.scenarios import Token
from gowrules.games.board_game.figures import DOWNED, Enemy
from gowrules.games.board_game.mechanics import enemies, lasting, listeners, reach
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text import refusals
from gowrules.games.board_game.text.names import Names, entries
from gowrules.kernel.errors import Refusal
from gowrules.kernel.impasses import Impasse
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, joined

Stuck: TypeAlias = Impasse[Table, Action]

_BEGIN_A_GESTURE = (parts.AttackCard, parts.CoopSlot, parts.RageEffect, parts.Ability, Token)


def things(table: Table) -> Sequence[Mapping[str, str]]:
    """What a card is spent on comes first, then cards and skills, and last what they aim at."""
    names, printed = Names(table), entries(table.content)
    classes = dict.fromkeys((*_BEGIN_A_GESTURE, parts.BonusCard, *map(type, printed.values())))
    kinds = [[id_ for id_, it in printed.items() if type(it) is cls] for cls in classes]
    kinds.append([*(it.id for it in table.monsters), *[BOSS] * (table.boss.kind is not None)])
    zones = {zone: names.place(zone) for zone in table.content.map.zones}
    return [*({it: names(it) for it in kind} for kind in kinds), zones]


def obstacle(stuck: Stuck) -> Refusal | None:
    """A turn has many ways to use a thing. Any other question takes it as it takes its kin."""
    table, thing, task = stuck.table, stuck.thing, stuck.table.agenda[0]
    is_zone, enemy = thing in table.content.map.zones, enemies.find(table, thing)
    if isinstance(task, tasks.Turn):
        if is_zone:
            return _moving(stuck, task.seat)
        return _attacking(stuck, task.seat, enemy) if enemy else _on_a_turn(stuck, task.seat)
    if isinstance(task, tasks.Walk) and is_zone:
        return refusals.out_of_the_way(table, task.seat, thing, task.steps)
    if isinstance(task, tasks.PlaceCards) and thing in table.content.card:
        return stuck.refusal([actions.Place(card=it) for it in _cards(stuck)])
    if isinstance(task, tasks.PlaceCards) and thing in table.content.skill:
        return None
    return _aiming(stuck) or stuck.in_place_of_kin()


def _among(ids: Iterable[str], kind: Collection[str]) -> list[str]:
    return [it for it in ids if it in kind]


def _cards(stuck: Stuck) -> list[str]:
    return _among((*stuck.others, stuck.thing), stuck.table.content.card)


def _on_a_turn(stuck: Stuck, seat: int) -> Refusal | None:
    """The first thing that is named says what is meant, and the cards pay for it."""
    table, thing, cards = stuck.table, stuck.thing, _cards(stuck)
    if thing == BOSS:
        return _finishing(stuck, seat)
    if skill := table.content.skill.get(thing):
        if not listeners.has_uses(table, thing, skill):
            return refusals.spent(table, thing)
        return stuck.refusal([actions.UseSkill(skill=thing)])
    first = (*stuck.others, thing)[0]
    match entries(table.content).get(first):
        case parts.AttackCard():
            return stuck.refusal(_attack(first, cards))
        case parts.RageEffect() as own if own not in table.content.dashboards[seat].rage_effects:
            return refusals.no_such_effect(table, seat, first)
        case parts.RageEffect():
            return stuck.refusal([actions.Rage(effect=first)])
        case parts.Ability(cost=cost):
            payment = (actions.Discard(card=it) for it in cards if cost)
            return stuck.refusal([actions.UseAbility(ability=first), *payment])
        case parts.BonusCard():
            return stuck.refusal([actions.Move(card=cards[-1])])
        case parts.CoopSlot():
            hand = cards or table.heroes[seat].hand
            return _paying(stuck, seat, [actions.Coop(slot=first, card=it) for it in hand])
        case Token():
            paid = cards or table.heroes[seat].hand or (None,)
            return _paying(stuck, seat, [actions.Interact(card=it, target=first) for it in paid])
    return None


def _attack(attack: str, cards: Iterable[str]) -> list[Action]:
    return [actions.Attack(attack=attack), *(actions.Place(card=it) for it in cards)]


def _paying(stuck: Stuck, seat: int, ways: Sequence[Action]) -> Refusal | None:
    """There is a way for each card that might pay. If none is named, no one card is to blame."""
    refusal = stuck.refusal(*([it] for it in ways))
    if not ways or (refusal is not None and refusal.code == "needs_card"):
        return refusals.empty_hand(stuck.table, seat, stuck.thing)
    if refusal is not None and refusal.code == "wrong_colour" and not _cards(stuck):
        return refusals.holds_none(stuck.table, seat, stuck.thing, refusal)
    return refusal


def _moving(stuck: Stuck, seat: int) -> Refusal | None:
    moves = [actions.Move(card=it) for it in stuck.table.heroes[seat].hand]
    steps = lasting.move_steps(stuck.table, seat)
    too_far = refusals.out_of_the_way(stuck.table, seat, stuck.thing, steps)
    return too_far or _paying(stuck, seat, moves)


def _finishing(stuck: Stuck, seat: int) -> Refusal | None:
    """A Boss that is not standing can only be Interacted with."""
    table, cards = stuck.table, _cards(stuck)
    if table.boss.stage is DOWNED and _among(stuck.others, table.content.attack):
        return refuse("no_such_enemy", "BG-ATTACK-4", refusals.gone(table, BOSS))
    refusal = stuck.refusal(*_finishing_moves(table, seat, cards))
    if refusal is None or refusal.code != "no_card_fits":
        return refusal
    said = joined(refusals.how_to_finish(table), Said(refusal.message, refusal.details))
    return refuse("no_card_fits", refusal.rule, said)


def _finishing_moves(table: Table, seat: int, cards: Sequence[str]) -> Sequence[Sequence[Action]]:
    if table.content.options.finisher_cost is FinisherCost.DISCARD_THEN_PLACE:
        paid = cards or table.heroes[seat].hand or (None,)
        return [[actions.Interact(card=it, target=BOSS)] for it in paid]
    begin = actions.Interact(card=None, target=BOSS)
    empty = [at for at, slot in enumerate(table.boss.slots) if slot.card is None]
    fills = [(begin, actions.FillSlot(slot=at, card=it)) for it in cards[-1:] for at in empty]
    return fills or [(begin,)]


def _aiming(stuck: Stuck) -> Refusal | None:
    """The refusal of a target by the attack that has the most range, or has the cards named."""
    if enemies.find(stuck.table, stuck.thing) is None:
        return None
    aim = actions.PickEnemy(enemy=stuck.thing)
    misses = stuck.near_misses(lambda it: aim if type(it) is type(aim) else None)
    too_far = [it for it in misses if it is not None and it.code == "out_of_range"]
    if _cards(stuck):
        return next(iter(too_far), None)
    return max(too_far, key=lambda it: it.details["range"], default=None)


def _attacking(stuck: Stuck, seat: int, enemy: Enemy) -> Refusal | None:
    """What keeps back the Attack cards that would reach an Enemy, or else that none would."""
    table, content, hero = stuck.table, stuck.table.content, stuck.table.heroes[seat]
    if any(it not in (*content.attack, *content.card, *content.skill) for it in stuck.others):
        return None
    if enemy not in reach.targets(table, seat):
        return refusals.shielded(table, seat, enemy)
    attacks = _among(stuck.others, content.attack) or hero.attacks
    distance = table.ground.ranges[hero.zone][enemies.zone_of(enemy)]
    reaching = [it for it in attacks if _range(table, seat, it) >= distance]
    verdicts = {it: stuck.refusal(_attack(it, _cards(stuck))) for it in reaching}
    refused = {it: why for it, why in verdicts.items() if why is not None}
    if not reaching:
        longest = max(attacks, key=lambda it: content.attack[it].range, default=None)
        return None if longest is None else _beyond(stuck, seat, longest, enemy)
    if len(refused) < len(reaching):
        return _aiming(stuck)
    unused = [it for it, why in refused.items() if why.code != "attack_used"]
    if unused[1:] and all(refused[it].code == "no_card_fits" for it in unused):
        return refusals.no_attack_paid(table, seat, unused, enemy.id)
    return stuck.refusal(*(_attack(it, _cards(stuck)) for it in unused or reaching))


def _range(table: Table, seat: int, attack: str) -> int:
    """An Attack card's range, with what lasting rules add."""
    return max(
        0, table.content.attack[attack].range + lasting.bonus(table, HEROES[seat], Stat.RANGE)
    )


def _beyond(stuck: Stuck, seat: int, attack: str, enemy: Enemy) -> Refusal:
    """The longest range falls short: as printed, unless a plan makes one longer."""
    printed = _range(stuck.table, seat, attack)
    falls_short = refusals.out_of_range(stuck.table, seat, attack, printed, enemy)
    return max(_aiming(stuck) or falls_short, falls_short, key=lambda it: it.details["range"])
