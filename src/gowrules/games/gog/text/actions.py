"""Each action in words."""

from collections.abc import Sequence
from typing import assert_never

from gowrules.games.gog import actions
from gowrules.games.gog.components import TOP_LEVEL, Piece
from gowrules.games.gog.content.geometry import is_on_map, letter_at
from gowrules.games.gog.grid import Slot, Terrain
from gowrules.games.gog.mechanics import prices
from gowrules.games.gog.mechanics.house.limits import TRADE_RATE
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.cards import card_text
from gowrules.games.gog.text.names import amounts, located, turned
from gowrules.games.gog.view import View
from gowrules.kernel.game import piece_by_piece
from gowrules.kernel.words import capitalised, listed


def action_text(action: actions.Action, seen: Table | View) -> str:
    """What an action does, as a clause, with its price if it has one."""
    match action:
        case actions.ChooseCorner():
            return f"take the corner {action.corner}"
        case actions.LayTile():
            return f"lay the tile in cell {action.cell}, {turned(action.rotation)}"
        case actions.PlaceSoldier():
            return f"put a soldier on {_place(seen, action.slot)}"
        case actions.PlaceGog():
            return f"put Gog on {action.slot}"
        case actions.PlaceAngel():
            return f"put the Angel on {action.slot}"
        case actions.Trade():
            return f"trade {TRADE_RATE} {action.give} for 1 {action.take}"
        case actions.Recruit():
            cost = (
                f" for {amounts(prices.RECRUITS[action.level - 1].cost)}"
                if 1 <= action.level <= TOP_LEVEL
                else ""
            )
            return f"recruit a level {action.level} soldier on {_place(seen, action.slot)}{cost}"
        case actions.RaiseSoldier():
            return f"raise the soldier at {action.slot}{_next_level(seen, action.slot)}"
        case actions.RaiseCity():
            return f"raise the city at {action.slot}{_next_level(seen, action.slot)}"
        case actions.RaiseBarn():
            return f"raise the barn for {amounts(prices.BARN.cost)}"
        case actions.BuyScroll():
            return f"buy a scroll for {amounts(prices.SCROLL.cost)}"
        case actions.BuyAbility():
            cost = "a scroll" if action.with_scroll else amounts(prices.ABILITY.cost)
            return f"buy an ability card for {cost}"
        case actions.PlayTreasure():
            return f"play {card_text(action.card, seen.content)}"
        case actions.EndPhase():
            return "end the phase"
        case actions.March():
            return f"march the soldier at {action.slot} with the {action.die}"
        case actions.MoveGog():
            return f"move Gog with the {action.die}"
        case actions.MoveAngel():
            return f"move the Angel with the {action.die}"
        case actions.GoTo():
            return f"go {_destination(seen, action.slot)}"
        case actions.Found():
            return f"found a city at {action.slot} with the {action.die}"
        case actions.Pass():
            return f"leave the {action.die} unused"
        case actions.GoFirst():
            return f"{action.player} goes first"
        case actions.DrawTile():
            return f"draw {card_text(action.tile, seen.content)}"
        case actions.DrawTreasure() | actions.DrawAbility():
            return f"draw {card_text(action.card, seen.content)}"
        case actions.Roll():
            return f"the die shows {action.pips}"
    assert_never(action)


def gesture_text(pieces: Sequence[actions.Action], states: Sequence[Table]) -> str:
    """A whole move, or a player's starting soldiers, in one line."""
    match pieces:
        case [start, actions.GoTo(slot=slot)]:
            return capitalised(f"{action_text(start, states[0])}, {_destination(states[0], slot)}")
        case [actions.PlaceSoldier(), _, *_]:
            slots = (it.slot for it in pieces if isinstance(it, actions.PlaceSoldier))
            return f"Put soldiers on {listed(map(str, slots))}"
    return piece_by_piece(pieces, states)


def _destination(seen: Table | View, slot: Slot) -> str:
    there = _piece_at(seen, slot)
    return f"against {located(there)}" if there else f"to {_place(seen, slot)}"


def _next_level(seen: Table | View, slot: Slot) -> str:
    piece = _piece_at(seen, slot)
    if piece is None or piece.level >= TOP_LEVEL:
        return ""
    return f" to level {piece.level + 1} for {amounts(prices.next_level(piece).cost)}"


def _piece_at(seen: Table | View, slot: Slot) -> Piece | None:
    return next((piece for piece in seen.pieces if piece.slot == slot), None)


def _place(seen: Table | View, slot: Slot) -> str:
    """A slot, with its terrain where that is worth saying."""
    if is_on_map(slot, seen.content.side):
        terrain = Terrain(letter_at(seen.terrain, slot))
        if terrain not in (Terrain.PLAIN, Terrain.UNLAID):
            return f"the {terrain.name.lower()} at {slot}"
    return str(slot)
