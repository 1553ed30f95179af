"""What a Hero can Interact with, and with which card."""

from typing import Literal, TypeAlias

from gowrules.games.board_game.content.components import Interaction
from gowrules.games.board_game.content.keywords import BOSS, HEROES, TokenKind
from gowrules.games.board_game.content.options import FinisherCost
from gowrules.games.board_game.content.scenarios import Token
from gowrules.games.board_game.figures import DOWNED
from gowrules.games.board_game.mechanics import selectors, tallies
from gowrules.games.board_game.mechanics.colours import fits
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.piles import distinct, without

Obstacle: TypeAlias = Literal[
    "no_object", "not_vase_user", "vase_too_far", "too_far", "wrong_hero", "not_met"
]
"""What keeps a Hero from an object, whatever they discard."""
BossObstacle: TypeAlias = Literal["not_downed", "too_far", "needs_card", "no_discard", "no_fit"]
"""What keeps a Hero from a Finishing Move."""


def objects_near(table: Table, zone: str) -> list[str]:
    """The IDs of the objects that a Hero in a Zone may be near enough to."""
    content = table.content
    near = list(filter(table.tokens.__contains__, table.ground.tokens_near[zone]))
    for monster in table.monsters:
        if monster.zone == zone and content.monster[monster.kind].interaction is not None:
            near.append(monster.id)
    if table.boss.stage is DOWNED:
        near.append(BOSS)
    return near


def interaction_of(table: Table, target: str) -> tuple[Interaction, str, str] | None:
    """BG-INTERACT-1: the interaction of an object on the map, its Zone, and its entry's ID."""
    if target in table.tokens:
        token = table.ground.token[target]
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
        return [card for card in (None, *cards) if obstacle_to_finish(table, seat, card) is None]
    found = usable(table, seat, target)
    if isinstance(found, str):
        return []
    return [card for card in cards if fits(table.content.card[card], found.pay)]


def usable(table: Table, seat: int, target: str) -> Interaction | Obstacle:
    """BG-INTERACT-2, BG-TOKEN-3: a Hero shares the object's Zone, or is a vase's user and near it.

    BG-INTERACT-3: any further condition on the object must be met.
    """
    found = interaction_of(table, target)
    if found is None:
        return "no_object"
    interaction, zone, _ = found
    here = table.heroes[seat].zone
    if isinstance(interaction, Token) and interaction.kind is TokenKind.VASE:
        if seat != selectors.seat_of(table, table.content.options.vase_user.seat):
            return "not_vase_user"
        if target not in table.ground.tokens_near[here]:
            return "vase_too_far"
    elif zone != here:
        return "too_far"
    by = interaction.by
    if by is not None and seat != selectors.seat_of(table, HEROES.index(by)):
        return "wrong_hero"
    for condition in interaction.requires:
        if not tallies.holds(table, condition, source_of(seat, target, zone)):
            return "not_met"
    return interaction


def source_of(seat: int, target: str, zone: str) -> Source:
    """What the words of an object's conditions refer to."""
    return Source("BG-INTERACT-3", seat, seat, target, zone=zone)


def obstacle_to_finish(table: Table, seat: int, card: str | None) -> BossObstacle | None:
    """BG-BOSS-9, BG-R-27: in a downed Boss's Zone, with a card that fits left after any discard."""
    hero = table.heroes[seat]
    if table.boss.stage is not DOWNED:
        return "not_downed"
    if table.boss.zone != hero.zone:
        return "too_far"
    if table.content.options.finisher_cost is FinisherCost.DISCARD_THEN_PLACE:
        if card is None:
            return "needs_card"
    elif card is not None:
        return "no_discard"
    left = hero.hand if card is None else without(hero.hand, card)
    return None if any(slots_for(table, other) for other in left) else "no_fit"


def slots_for(table: Table, card: str) -> list[int]:
    """BG-R-28: the empty Finishing Move slots that a card fits."""
    return [
        index
        for index, slot in enumerate(table.boss.slots)
        if slot.card is None and fits(table.content.card[card], slot.needs)
    ]
