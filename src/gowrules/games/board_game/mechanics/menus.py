"""The turn actions that each card allows, worked out once for a game's content."""

from collections.abc import Mapping
from functools import lru_cache

from attrs import frozen

from gowrules.games.board_game import actions
from gowrules.games.board_game.content.components import AttackCard
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import Trigger
from gowrules.games.board_game.mechanics.colours import fits, fits_attack
from gowrules.games.board_game.mechanics.reach import can_lose_reach, most_granted


@frozen
class AttackEntry:
    """An Attack card: the cards that can be placed on it, and a bound on its own effects' reach."""

    action: actions.Attack
    card: AttackCard
    places: Mapping[str, actions.Place]
    farthest: int


@frozen
class Menu:
    """One Hero's actions by ID. `granted` bounds the reach that a card or a skill adds."""

    attacks: Mapping[str, AttackEntry]
    moves: Mapping[str, actions.Move]
    specials: Mapping[str, actions.Special]
    coops: Mapping[str, tuple[actions.Coop, ...]]
    abilities: Mapping[str, actions.UseAbility]
    granted: Mapping[str, int]
    can_lose_reach: bool


def _places(content: Content) -> Mapping[str, Mapping[str, actions.Place]]:
    """BG-ATTACK-2: by Attack card, the cards that fit it. Its colours alone settle that."""
    alike = {attack.colours: attack for attack in content.attacks}
    every_place = [(card, actions.Place(card=card.id)) for card in content.cards]
    by_colours = {
        colours: {card.id: place for card, place in every_place if fits_attack(card, attack)}
        for colours, attack in alike.items()
    }
    return {attack.id: by_colours[attack.colours] for attack in content.attacks}


@lru_cache(maxsize=128)
def menu_for(content: Content, seat: int) -> Menu:
    """BG-HERO-10, BG-R-9: any card pays for a Move, and a Special card also for its own text.

    BG-COOP-1: a Co-op slot takes a card of its colour.
    """
    cards, slots = content.cards, content.dashboards[seat].coop_slots
    places = _places(content)
    by_rules = sum(
        most_granted(content.rules_of[owner][index].effects)
        for owner, index in content.rules_on[Trigger.ATTACK]
    )
    return Menu(
        attacks={
            attack.id: AttackEntry(
                actions.Attack(attack=attack.id),
                attack,
                places[attack.id],
                attack.range + most_granted(attack.passive + attack.special) + by_rules,
            )
            for attack in content.attacks
            if attack.owner == content.players[seat]
        },
        moves={card.id: actions.Move(card=card.id) for card in cards},
        specials={card.id: actions.Special(card=card.id) for card in cards if card.special},
        coops={
            card.id: tuple(
                actions.Coop(slot=slot.id, card=card.id)
                for slot in slots
                if fits(card, slot.colour)
            )
            for card in cards
        },
        abilities={a.id: actions.UseAbility(ability=a.id) for a in content.abilities},
        granted={entry.id: most_granted(entry.effects) for entry in cards + content.skills},
        can_lose_reach=can_lose_reach(content),
    )
