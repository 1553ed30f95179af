"""What a Hero may do with a turn, and why not something else."""

from functools import lru_cache
from typing import Final, TypeAlias

from attrs import frozen

from gowrules.games.board_game import actions, interactions, listeners, offers, reach, tasks
from gowrules.games.board_game.colours import covers, fits, fits_attack
from gowrules.games.board_game.content.components import Ability, AttackCard
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import Trigger
from gowrules.games.board_game.figures import Hero
from gowrules.games.board_game.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct

TurnAction: TypeAlias = (
    actions.Attack
    | actions.Move
    | actions.Interact
    | actions.Rage
    | actions.Coop
    | actions.Special
    | actions.StandUp
    | actions.UseSkill
    | actions.UseAbility
    | actions.Pass
)

_PASS: Final = actions.Pass()


@frozen
class _HandAllows:
    """What a hand can pay for, wherever its Hero stands."""

    cards: tuple[str, ...]
    attacks: tuple[tuple[actions.Attack, AttackCard, tuple[str, ...]], ...]
    basics: tuple[actions.Move | actions.Special, ...]
    coops: tuple[actions.Coop, ...]
    abilities: tuple[actions.UseAbility, ...]


@lru_cache(maxsize=8192)
def _hand_allows(
    content: Content, seat: int, hand: tuple[str, ...], attacks: tuple[str, ...]
) -> _HandAllows:
    """BG-HERO-10, BG-R-9: any card pays for a Move, and a Special card also for its own text.

    BG-COOP-1: a Co-op slot takes a card of its colour. BG-SOLO-8: an ability takes its combination.
    """
    cards = distinct(hand)
    fitting = [
        (attack, tuple(card for card in hand if fits_attack(content.card[card], attack)))
        for attack in map(content.attack.__getitem__, attacks)
    ]
    return _HandAllows(
        cards,
        tuple((actions.Attack(attack=card.id), card, fit) for card, fit in fitting if fit),
        (
            *(actions.Special(card=card) for card in cards if content.card[card].special),
            *(actions.Move(card=card) for card in cards),
        ),
        tuple(
            actions.Coop(slot=slot.id, card=card)
            for slot in content.dashboards[seat].coop_slots
            for card in cards
            if fits(content.card[card], slot.colour)
        ),
        tuple(
            actions.UseAbility(ability=ability.id)
            for ability in content.abilities
            if not ability.locked and covers(content, hand, ability.cost)
        ),
    )


def options(table: Table, task: tasks.Turn) -> tuple[TurnAction, ...]:
    """BG-HERO-5: a turn is one of Move, Interact, Attack, Rage, Co-op, Special and Pass.

    BG-STUN-1, BG-SOLO-16, BG-R-20, BG-R-34: a stunned Hero may only stand up or Pass.
    BG-ATTACK-1, BG-COOP-2: an Attack card or Co-op slot that holds a card cannot be used.
    """
    seat, content = task.seat, table.content
    hero = table.heroes[seat]
    if hero.stunned:
        return (*(actions.StandUp(card=card) for card in distinct(hero.hand)), _PASS)
    found: list[TurnAction] = []
    if hero.hand:
        allows = _hand_allows(content, seat, hero.hand, hero.attacks)
        occupied = [placed.holder for placed in hero.placed]
        distance = reach.nearest_enemy(table, hero.zone)
        for action, attack, cards in allows.attacks:
            if attack.id not in occupied and reach.can_reach(table, seat, attack, cards, distance):
                found.append(action)
        for target in interactions.objects_near(table, hero.zone):
            for card in (None, *allows.cards):
                if interactions.refusal_to_interact(table, seat, target, card) is None:
                    found.append(actions.Interact(card=card, target=target))
        found += allows.basics
        found += [coop for coop in allows.coops if coop.slot not in occupied]
        found += allows.abilities
    found += _costless(table, seat, hero)
    found.append(_PASS)
    return tuple(found)


def _costless(table: Table, seat: int, hero: Hero) -> list[TurnAction]:
    """BG-RAGE-1: a full Rage track allows the Rage action, for no card. Free actions follow."""
    content = table.content
    dashboard = content.dashboards[seat]
    found: list[TurnAction] = []
    if hero.rage >= dashboard.rage_top:
        found += [actions.Rage(effect=effect.id) for effect in dashboard.rage_effects]
    for skill_id in hero.skills:
        skill = content.skill[skill_id]
        if skill.when is Trigger.TURN and listeners.has_uses(table, skill_id, skill):
            found.append(actions.UseSkill(skill=skill_id))
    if table.unlocked:
        found += [actions.UseAbility(ability=a.id) for a in content.abilities if _is_free(table, a)]
    return found


def _is_free(table: Table, ability: Ability) -> bool:
    """BG-SOLO-14: once unlocked, the locked ability is a free action, once a round."""
    return ability.locked and ability.id not in table.used


def explain(table: Table, task: tasks.Turn, action: actions.Action) -> Refusal | None:
    """Name the cause for a turn action that is not among `options`."""
    if not isinstance(action, TurnAction):
        return None
    hero, content = table.heroes[task.seat], table.content
    if hero.stunned and not isinstance(action, actions.StandUp):
        return _no("stunned", "BG-STUN-1", "You are stunned: stand up or Pass.")
    if getattr(action, "card", None) not in (None, *hero.hand):
        return offers.NOT_IN_HAND
    match action:
        case actions.Attack():
            return _explain_attack(table, hero, action.attack)
        case actions.Interact():
            return interactions.refusal_to_interact(table, task.seat, action.target, action.card)
        case actions.Coop():
            if all(slot.id != action.slot for slot in content.dashboards[task.seat].coop_slots):
                return _no("no_such_slot", "BG-COOP-1", "Your dashboard has no such slot.")
            if any(placed.holder == action.slot for placed in hero.placed):
                return _no("slot_occupied", "BG-COOP-2", "That slot already holds a card.")
            return _no("wrong_colour", "BG-COOP-1", "That card is not of the slot's colour.")
        case actions.Rage() if hero.rage < content.dashboards[task.seat].rage_top:
            return _no("rage_not_full", "BG-RAGE-1", "Your Rage track is not full.")
        case actions.Rage():
            return _no("no_such_effect", "BG-RAGE-2", "You have no such Rage effect.")
        case actions.Special():
            return _no("not_special", "BG-SPECIAL-1", "That is not a Special card.")
        case actions.StandUp():
            return _no("not_stunned", "BG-STUN-1", "You are not stunned.")
        case actions.UseSkill():
            if action.skill in hero.skills and content.skill[action.skill].when is Trigger.TURN:
                return _no("no_uses_left", "BG-UPGRADE-6", "That skill is spent for this round.")
            return _no("no_such_skill", "BG-UPGRADE-2", "You have no such free action.")
    assert isinstance(action, actions.UseAbility), "a Move with a held card and Pass are listed"
    return _explain_ability(table, content.ability.get(action.ability))


def _explain_attack(table: Table, hero: Hero, attack: str) -> Refusal:
    content = table.content
    if attack not in hero.attacks:
        return _no("no_such_attack", "BG-ATTACK-1", "You have no such Attack card.")
    if any(placed.holder == attack for placed in hero.placed):
        return _no("attack_used", "BG-ATTACK-1", "That Attack card already holds cards.")
    if not any(fits_attack(content.card[card], content.attack[attack]) for card in hero.hand):
        return _no("no_card_fits", "BG-ATTACK-2", "No card in your hand shares a colour with it.")
    return _no("no_target", "BG-R-15", "No Enemy is within reach of that attack.")


def _explain_ability(table: Table, ability: Ability | None) -> Refusal:
    if ability is None:
        return _no("no_such_ability", "BG-SOLO-8", "Atreus has no such ability in this game.")
    if not ability.locked:
        return _no("cannot_pay", "BG-SOLO-8", "Your hand does not hold that combination.")
    if not table.unlocked:
        return _no("ability_locked", "BG-SOLO-13", "That ability is still locked.")
    return _no("no_uses_left", "BG-SOLO-14", "That ability is spent for this round.")


def _no(code: str, rule: str, message: str) -> Refusal:
    return Refusal(code=code, rule=rule, message=message)
