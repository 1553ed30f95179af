"""What a Hero can Interact with, and with which card."""

from gowrules.games.board_game.content.components import Interaction
from gowrules.games.board_game.content.keywords import BOSS, HEROES, VASE_REACH, TokenKind
from gowrules.games.board_game.content.options import FinisherCost
from gowrules.games.board_game.content.scenarios import Token
from gowrules.games.board_game.figures import DOWNED
from gowrules.games.board_game.mechanics import selectors
from gowrules.games.board_game.mechanics.colours import fits
from gowrules.games.board_game.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct, without
from gowrules.kernel.refusals import refuse

_NO_OBJECT = refuse("no_such_object", "BG-INTERACT-1", "That is nothing you can Interact with.")
_TOO_FAR = refuse("too_far", "BG-INTERACT-2", "You must be in its Zone.")
_VASE_TOO_FAR = refuse("too_far", "BG-TOKEN-3", f"A vase must be within distance {VASE_REACH}.")
_NOT_VASE_USER = refuse("wrong_hero", "BG-TOKEN-3", "Only the other Hero can use a vase.")
_WRONG_HERO = refuse("wrong_hero", "BG-INTERACT-3", "Only the other Hero can Interact with that.")
_NOT_MET = refuse("condition_not_met", "BG-INTERACT-3", "Its condition is not met.")
_WRONG_COLOUR = refuse("wrong_colour", "BG-INTERACT-3", "It needs a card of another colour.")
_NEEDS_CARD = refuse("needs_card", "BG-INTERACT-1", "You must discard a card.")
_NOT_DOWNED = refuse("boss_not_downed", "BG-BOSS-9", "The Boss is not downed.")
_NOT_BY_BOSS = refuse("too_far", "BG-BOSS-9", "You must be in the Boss's Zone.")
_NO_DISCARD = refuse(
    "no_discard_due",
    "BG-R-27",
    "The Finishing Move costs no discard in this game.",
)
_NO_FIT = refuse("no_card_fits", "BG-R-27", "No card left in hand would fit an empty slot.")


def objects_near(table: Table, zone: str) -> list[str]:
    """The IDs of the objects that a Hero in a Zone may be near enough to."""
    content = table.content
    near = list(filter(table.tokens.__contains__, content.tokens_near[zone]))
    for monster in table.monsters:
        if monster.zone == zone and content.monster[monster.kind].interaction is not None:
            near.append(monster.id)
    if table.boss.stage is DOWNED:
        near.append(BOSS)
    return near


def interaction_of(table: Table, target: str) -> tuple[Interaction, str, str] | None:
    """BG-INTERACT-1: the interaction of an object on the map, its Zone, and its entry's ID."""
    if target in table.tokens:
        token = table.content.token[target]
        return token, token.zone, target
    for monster in table.monsters:
        interaction = table.content.monster[monster.kind].interaction
        if monster.id == target and interaction is not None:
            return interaction, monster.zone, monster.kind
    return None


def cards_to_interact(table: Table, seat: int, target: str) -> list[str | None]:
    """The cards that a Hero can discard to Interact with an object. `None` is no discard."""
    cards = distinct(table.heroes[seat].hand)
    if target == BOSS:
        return [card for card in (None, *cards) if _refusal_to_finish(table, seat, card) is None]
    found = _usable(table, seat, target)
    if isinstance(found, Refusal):
        return []
    return [card for card in cards if fits(table.content.card[card], found.pay)]


def refusal_to_interact(table: Table, seat: int, target: str, card: str | None) -> Refusal | None:
    """Why a held card, or none, is not among `cards_to_interact`."""
    if target == BOSS:
        return _refusal_to_finish(table, seat, card)
    found = _usable(table, seat, target)
    if isinstance(found, Refusal):
        return found
    return _NEEDS_CARD if card is None else _WRONG_COLOUR


def _usable(table: Table, seat: int, target: str) -> Interaction | Refusal:
    """BG-INTERACT-2, BG-TOKEN-3: a Hero shares the object's Zone, or is a vase's user and near it.

    BG-INTERACT-3: any further condition on the object must be met.
    """
    found = interaction_of(table, target)
    if found is None:
        return _NO_OBJECT
    interaction, zone, _ = found
    here = table.heroes[seat].zone
    if isinstance(interaction, Token) and interaction.kind is TokenKind.VASE:
        if seat != selectors.seat_of(table, table.content.options.vase_user.seat):
            return _NOT_VASE_USER
        if target not in table.content.tokens_near[here]:
            return _VASE_TOO_FAR
    elif zone != here:
        return _TOO_FAR
    by = interaction.by
    if by is not None and seat != selectors.seat_of(table, HEROES.index(by)):
        return _WRONG_HERO
    for condition in interaction.requires:
        if not selectors.holds(table, condition, zone):
            return _NOT_MET
    return interaction


def _refusal_to_finish(table: Table, seat: int, card: str | None) -> Refusal | None:
    """BG-BOSS-9, BG-R-27: in a downed Boss's Zone, with a card that fits left after any discard."""
    hero = table.heroes[seat]
    if table.boss.stage is not DOWNED:
        return _NOT_DOWNED
    if table.boss.zone != hero.zone:
        return _NOT_BY_BOSS
    if table.content.options.finisher_cost is FinisherCost.DISCARD_THEN_PLACE:
        if card is None:
            return _NEEDS_CARD
    elif card is not None:
        return _NO_DISCARD
    left = hero.hand if card is None else without(hero.hand, card)
    return None if any(slots_for(table, other) for other in left) else _NO_FIT


def slots_for(table: Table, card: str) -> list[int]:
    """BG-R-28: the empty Finishing Move slots that a card fits."""
    return [
        index
        for index, slot in enumerate(table.boss.slots)
        if slot.card is None and fits(table.content.card[card], slot.needs)
    ]
