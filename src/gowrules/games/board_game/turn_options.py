"""What a Hero may do with a turn, and why not something else."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, TypeAlias

from gowrules.games.board_game import actions, interactions, listeners, offers, reach, tasks
from gowrules.games.board_game.colours import covers, fits_attack
from gowrules.games.board_game.content.components import Ability
from gowrules.games.board_game.content.keywords import Trigger
from gowrules.games.board_game.figures import Hero
from gowrules.games.board_game.menus import Menu, menu_for
from gowrules.games.board_game.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct
from gowrules.kernel.refusals import refuse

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


def options(table: Table, task: tasks.Turn) -> tuple[TurnAction, ...]:
    """BG-HERO-5: a turn is one of Move, Interact, Attack, Rage, Co-op, Special and Pass.

    BG-STUN-1, BG-SOLO-16, BG-R-20, BG-R-34: a stunned Hero may only stand up or Pass.
    """
    seat = task.seat
    hero = table.heroes[seat]
    if hero.stunned:
        return (*(actions.StandUp(card=card) for card in distinct(hero.hand)), _PASS)
    found = _paid_for(table, seat, hero) if hero.hand else []
    found += _costless(table, seat, hero)
    found.append(_PASS)
    return tuple(found)


def _paid_for(table: Table, seat: int, hero: Hero) -> list[TurnAction]:
    """BG-COOP-2: a slot that holds a card cannot be used. BG-SOLO-8: an ability takes its cost."""
    content, cards = table.content, dict.fromkeys(hero.hand)
    menu = menu_for(content, seat)
    occupied = [placed.holder for placed in hero.placed] if hero.placed else ()
    found = _attacks(table, seat, menu, occupied)
    for target in interactions.objects_near(table, hero.zone):
        for card in interactions.cards_to_interact(table, seat, target):
            found.append(_interact(card, target))
    for card in cards:
        if card in menu.specials:
            found.append(menu.specials[card])
    for card in cards:
        found.append(menu.moves[card])
    for card in cards:
        for coop in menu.coops[card]:
            if coop.slot not in occupied:
                found.append(coop)
    for ability in content.abilities:
        if not ability.locked and covers(content, hero.hand, ability.cost):
            found.append(menu.abilities[ability.id])
    return found


def _attacks(table: Table, seat: int, menu: Menu, occupied: Sequence[str]) -> list[TurnAction]:
    """BG-ATTACK-1, BG-R-15: an Attack card that holds no cards, and can reach with all that fit."""
    hero = table.heroes[seat]
    found: list[TurnAction] = []
    distance = reach.nearest_enemy(table, hero.zone)
    if distance is None:
        return found
    # A quick bound spares most of the exact tests.
    at_least = distance
    for entry_id in hero.hand + hero.skills:
        at_least -= menu.granted[entry_id]
    for attack in hero.attacks:
        entry = menu.attacks[attack]
        if entry.farthest >= at_least and attack not in occupied:
            cards = tuple(filter(entry.fitting.__contains__, hero.hand))
            if cards and reach.can_reach(table, seat, entry.card, cards, distance):
                found.append(entry.action)
    return found


@lru_cache(maxsize=4096)
def _interact(card: str | None, target: str) -> actions.Interact:
    return actions.Interact(card=card, target=target)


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
        return refuse("stunned", "BG-STUN-1", "You are stunned: stand up or Pass.")
    if getattr(action, "card", None) not in (None, *hero.hand):
        return offers.NOT_IN_HAND
    match action:
        case actions.Attack():
            return _explain_attack(table, hero, action.attack)
        case actions.Interact():
            return interactions.refusal_to_interact(table, task.seat, action.target, action.card)
        case actions.Coop():
            if all(slot.id != action.slot for slot in content.dashboards[task.seat].coop_slots):
                return refuse("no_such_slot", "BG-COOP-1", "Your dashboard has no such slot.")
            if any(placed.holder == action.slot for placed in hero.placed):
                return refuse("slot_occupied", "BG-COOP-2", "That slot already holds a card.")
            return refuse("wrong_colour", "BG-COOP-1", "That card is not of the slot's colour.")
        case actions.Rage() if hero.rage < content.dashboards[task.seat].rage_top:
            return refuse("rage_not_full", "BG-RAGE-1", "Your Rage track is not full.")
        case actions.Rage():
            return refuse("no_such_effect", "BG-RAGE-2", "You have no such Rage effect.")
        case actions.Special():
            return refuse("not_special", "BG-SPECIAL-1", "That is not a Special card.")
        case actions.StandUp():
            return refuse("not_stunned", "BG-STUN-1", "You are not stunned.")
        case actions.UseSkill():
            if action.skill in hero.skills and content.skill[action.skill].when is Trigger.TURN:
                return refuse("no_uses_left", "BG-UPGRADE-6", "That skill is spent for this round.")
            return refuse("no_such_skill", "BG-UPGRADE-2", "You have no such free action.")
    assert isinstance(action, actions.UseAbility), "a Move with a held card and Pass are listed"
    return _explain_ability(table, content.ability.get(action.ability))


def _explain_attack(table: Table, hero: Hero, attack: str) -> Refusal:
    content = table.content
    if attack not in hero.attacks:
        return refuse("no_such_attack", "BG-ATTACK-1", "You have no such Attack card.")
    if any(placed.holder == attack for placed in hero.placed):
        return refuse("attack_used", "BG-ATTACK-1", "That Attack card already holds cards.")
    if not any(fits_attack(content.card[card], content.attack[attack]) for card in hero.hand):
        return refuse(
            "no_card_fits", "BG-ATTACK-2", "No card in your hand shares a colour with it."
        )
    return refuse("no_target", "BG-R-15", "No Enemy is within reach of that attack.")


def _explain_ability(table: Table, ability: Ability | None) -> Refusal:
    if ability is None:
        return refuse("no_such_ability", "BG-SOLO-8", "Atreus has no such ability in this game.")
    if not ability.locked:
        return refuse("cannot_pay", "BG-SOLO-8", "Your hand does not hold that combination.")
    if not table.unlocked:
        return refuse("ability_locked", "BG-SOLO-13", "That ability is still locked.")
    return refuse("no_uses_left", "BG-SOLO-14", "That ability is spent for this round.")
