"""The proof of each of Battle of Gog's tasks, and the lemmas on its queries."""

from typing import Any

from gowrules.games.gog import actions, events, tasks
from gowrules.games.gog.chapters import buying, gathering, laying
from gowrules.games.gog.chapters.house import dice, moving
from gowrules.games.gog.components import Piece, PieceKind, PlayerId, Resources, Seat
from gowrules.games.gog.content.in_play import COLOURS
from gowrules.games.gog.content.model import Gain, TakeScroll
from gowrules.games.gog.grid import Slot
from gowrules.games.gog.invariants import resources_within_limits, scrolls_add_up
from gowrules.games.gog.mechanics import ending
from gowrules.games.gog.mechanics.house import abilities, moves
from gowrules.games.gog.mechanics.seating import next_player
from gowrules.games.gog.rules import GAME
from gowrules.games.gog.state import Table
from gowrules.kernel.records import Outcome
from gowrules.kernel.shapes import members
from properties.proofs.domains import Depends, Ints, OneOf, Row, Tuples
from properties.proofs.gog.positions import (
    ALL_BUT_ONE_LAID,
    ANY_PLAYERS,
    CHEST,
    CORNER,
    EMPTY,
    HALF_LAID,
    MAP,
    SCROLL,
    piece,
)
from properties.proofs.model import Bounded, Lemma, Proof

_SCROLLS, _RESOURCES = (scrolls_add_up,), (resources_within_limits,)
_WITH_SCROLLS = (actions.BuyScroll, actions.BuyAbility)
_OTHER_PURCHASES = tuple(
    cls for cls in members(buying.Purchase | actions.EndPhase) if cls not in _WITH_SCROLLS
)
_RED = {"Table.active": OneOf("red")}
_ANY_PIECE = Row(piece(CORNER, *PieceKind))
_ON_EVERY_CORNER = tuple(
    Piece(kind=PieceKind.SOLDIER, slot=(row, column), owner="red")
    for row in (0, len(MAP) - 1)
    for column in (0, len(MAP) - 1)
)
_CONQUERED = {"Seat.conquered_by": PlayerId | None}
_LAYING = {"Table.terrain": OneOf(HALF_LAID, ALL_BUT_ONE_LAID)}


def _nobody_or_next(table: Table, seat: Seat) -> OneOf:
    return OneOf(None, next_player(table, seat.id))


def _on_options(choice: type[Any], gives: Any, *, bounds: Bounded) -> Lemma:
    """The lemma on the actions that a choice lists."""
    handler = GAME.handlers[choice.task]
    return Lemma(choice.options, Tuples(gives), arguments={"self": OneOf(handler)}, bounds=bounds)


LEMMAS = (
    Lemma(
        ending.decided,
        Outcome | None,
        bounds={
            **ANY_PLAYERS,
            "Seat.conquered_by": OneOf(None, "red"),
            "Table.pieces": OneOf((), _ON_EVERY_CORNER),
        },
    ),
    Lemma(gathering.harvest, Resources, bounds=ANY_PLAYERS),
    Lemma(abilities.bonus, Ints(0), arguments={"player": PlayerId | None}),
    _on_options(laying.TileChoice, actions.LayTile, bounds=_LAYING),
    _on_options(
        buying.PurchaseChoice,
        buying.Purchase | actions.EndPhase,
        bounds={
            **ANY_PLAYERS,
            **_RED,
            "Piece.level": OneOf(1),
            "Seat.scrolls": OneOf(1),
            "Table.scroll_supply": OneOf(1),
            "Seat.limit": OneOf(5),
            "Seat.resources": OneOf(Resources(), Resources(food=5, wood=5, gold=5)),
        },
    ),
    _on_options(dice.DieChoice, moves.Use, bounds={**_RED, "Table.pieces": _ANY_PIECE}),
    _on_options(
        moving.DestinationChoice,
        actions.GoTo,
        bounds={**_RED, "Table.pieces": _ANY_PIECE, "Moving.die": OneOf(1)},
    ),
)

_SET_UP = (
    Proof(tasks.ChoosingCorner, ("corners",)),
    Proof(tasks.ChoosingFirst, ("first_player",)),
    Proof(tasks.DrawingTile, ("drawn_tile",)),
    Proof(
        tasks.LayingTile,
        ("terrain", tasks.DrawingTile),
        bounds={**_LAYING, **_RED, Slot: OneOf((1, 1))},
    ),
    Proof(tasks.Draining, (events.SlotCleared,)),
    Proof(tasks.Mustering, (events.PiecePlaced,)),
    Proof(tasks.PlacingSoldier, (events.PiecePlaced,), bounds={Slot: OneOf(CORNER), **_RED}),
    Proof(tasks.PlacingGog, (events.PiecePlaced,)),
    Proof(tasks.PlacingAngel, (events.PiecePlaced,)),
)

_TURN = (
    Proof(tasks.StartingTurn, (tasks.Gathering,)),
    Proof(tasks.StartingPhase, ("phase",)),
    Proof(tasks.Gathering, ("resources",), assumes=_RESOURCES, bounds=ANY_PLAYERS),
    Proof(tasks.Trading, ("resources",), assumes=_RESOURCES),
    Proof(
        tasks.Buying,
        ("resources", "limit", events.PiecePlaced, events.LevelChanged),
        case="pieces and barns",
        answers=_OTHER_PURCHASES,
        assumes=_RESOURCES,
        bounds={Slot: OneOf(CORNER), "Piece.owner": OneOf("red")},
    ),
    Proof(
        tasks.Buying,
        ("resources", "scrolls", tasks.DrawingAbility),
        case="scrolls and abilities",
        answers=_WITH_SCROLLS,
        assumes=_RESOURCES + _SCROLLS,
        bounds=ANY_PLAYERS,
    ),
    Proof(tasks.DrawingAbility, ("abilities",)),
    Proof(
        tasks.PlayingTreasure,
        ("resources",),
        case="resources",
        assumes=_RESOURCES,
        bounds={"Treasure.effect": Gain},
    ),
    Proof(
        tasks.PlayingTreasure,
        ("scrolls",),
        case="a scroll",
        assumes=_SCROLLS,
        bounds={"Treasure.effect": TakeScroll, **ANY_PLAYERS, "Table.played_treasures": EMPTY},
    ),
    Proof(tasks.EndingTurn, ("active", tasks.EndingRound)),
    Proof(tasks.EndingRound, ("round", "outcome")),
)

_DICE = (
    Proof(tasks.TakingDice, (tasks.Rolling,)),
    Proof(tasks.Rolling, ("dice",)),
    Proof(
        tasks.SpendingDie,
        ("dice", tasks.Moving, events.PiecePlaced),
        bounds={**_RED, "Table.pieces": _ANY_PIECE, Slot: OneOf(CORNER)},
    ),
    Proof(
        tasks.Moving,
        (events.PieceMoved, events.PieceRemoved, tasks.Attacking),
        bounds={
            "Table.pieces": Row(piece(CORNER, *PieceKind), piece(SCROLL, PieceKind.SOLDIER)),
            "Moving.origin": OneOf(CORNER),
            "GoTo.slot": OneOf(SCROLL),
        },
    ),
    Proof(
        tasks.Attacking,
        (tasks.Conquering, events.LevelChanged),
        bounds={
            "Table.pieces": Row(piece(CORNER, PieceKind.SOLDIER), piece(SCROLL)),
            "Attacking.origin": OneOf(CORNER),
            "Attacking.target": OneOf(SCROLL),
        },
    ),
    Proof(
        tasks.Conquering,
        ("scrolls", "scroll_supply", "conquered_by"),
        assumes=_SCROLLS,
        bounds={
            **ANY_PLAYERS,
            "Table.pieces": Row(piece(CORNER, PieceKind.CITY)),
            "Piece.owner": OneOf("red"),
        },
    ),
    Proof(
        tasks.Eliminating,
        ("scrolls", "scroll_supply", "out"),
        case="2 players",
        assumes=_SCROLLS,
        bounds={**_CONQUERED, "Table.pieces": Row(piece(CORNER, PieceKind.SOLDIER))},
    ),
    Proof(
        tasks.Eliminating,
        ("scrolls", "scroll_supply", "out"),
        case="3 players at once",
        assumes=_SCROLLS,
        bounds={
            "Content.players": OneOf(COLOURS[:3]),
            "Seat.conquered_by": Depends("nobody, or the next player", _nobody_or_next),
            "Seat.out": OneOf(False),
            "Table.pieces": EMPTY,
        },
    ),
    Proof(
        tasks.Searching,
        ("scrolls", tasks.DrawingTreasure),
        assumes=_SCROLLS,
        bounds={**ANY_PLAYERS, Slot: OneOf(CORNER, SCROLL, CHEST)},
    ),
    Proof(tasks.DrawingTreasure, ("treasures",)),
)

PROOFS = (*_SET_UP, *_TURN, *_DICE)
