"""Battle of Gog in numbers. A part that covers the map has one value a slot, row by row."""

from collections.abc import Iterable
from itertools import product

from gowrules.adapters.features import Features
from gowrules.adapters.numbering import Numbering
from gowrules.games import gog
from gowrules.games.gog.components import TOP_LEVEL
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kits import Encoding

_PIPS = range(1, 7)


def choices(content: gog.Content) -> Numbering:
    """The players' actions."""
    slots = list(product(range(content.side), repeat=2))
    return Numbering(
        {
            gog.EndPhase: [],
            gog.ChooseCorner: [content.corners],
            gog.LayTile: [product(range(content.tiles_per_side), repeat=2), range(4)],
            gog.PlaceSoldier: [slots],
            gog.PlaceGog: [slots],
            gog.PlaceAngel: [slots],
            gog.Trade: [gog.Resource, gog.Resource],
            gog.Recruit: [slots, range(1, TOP_LEVEL + 1)],
            gog.RaiseSoldier: [slots],
            gog.RaiseCity: [slots],
            gog.RaiseBarn: [],
            gog.BuyScroll: [],
            gog.BuyAbility: [(False, True)],
            gog.PlayTreasure: [content.treasures],
            gog.March: [_PIPS, slots],
            gog.MoveGog: [_PIPS],
            gog.MoveAngel: [_PIPS],
            gog.GoTo: [slots],
            gog.Found: [_PIPS, slots],
            gog.Pass: [_PIPS],
        }
    )


def chances(content: gog.Content) -> Numbering:
    """Chance's outcomes."""
    return Numbering(
        {
            gog.Roll: [_PIPS],
            gog.GoFirst: [content.players],
            gog.DrawTile: [content.tiles],
            gog.DrawTreasure: [content.treasures],
            gog.DrawAbility: [content.abilities],
        }
    )


def standing_in(state: gog.State, action: BaseAction) -> BaseAction:
    """Every action is listed as it is."""
    return action


def observe(seen: gog.View, out: Features) -> None:
    """Write a view."""
    content, side = seen.content, seen.content.side

    def plane(name: str, values: Iterable[tuple[gog.Slot, int]]) -> None:
        out.cells(name, side**2, ((row * side + column, n) for (row, column), n in values))

    out.which("phase", seen.phase, gog.Phase)
    out.which("active", seen.active, content.players)
    out.which("first_player", seen.first_player, content.players)
    out.numbers("", seen, "round", "scroll_supply")
    out.numbers("", seen, "tiles_left", "treasures_left", "abilities_left")
    out.which("drawn_tile", seen.drawn_tile, content.tiles)
    out.counts("dice", seen.dice, _PIPS)
    out.counts("hand", seen.hand, content.treasures)
    out.counts("played_treasures", seen.played_treasures, content.treasures)
    letters = "".join(seen.terrain)
    for terrain in gog.Terrain:
        found = ((at, 1) for at, letter in enumerate(letters) if letter == terrain)
        out.cells(f"terrain.{terrain.name.lower()}", side**2, found)
    for seat in seen.seats:
        out.numbers(seat.id, seat.resources, *gog.Resource)
        out.numbers(seat.id, seat, "limit", "scrolls", "treasure_count", "out")
        out.counts(f"{seat.id}.corners", seat.corners, content.corners)
        out.counts(f"{seat.id}.abilities", seat.abilities, content.abilities)
        own = [piece for piece in seen.pieces if piece.owner == seat.id]
        for kind in (gog.PieceKind.SOLDIER, gog.PieceKind.CITY):
            plane(f"{seat.id}.{kind}", ((it.slot, it.level) for it in own if it.kind is kind))
    for kind in (gog.PieceKind.GOG, gog.PieceKind.ANGEL):
        plane(kind.value, ((it.slot, 1) for it in seen.pieces if it.kind is kind))
    plane("belligerent", ((it.slot, 1) for it in seen.pieces if it.belligerent))
    draft = seen.decision.draft if seen.decision else ()
    for mover in (gog.March, gog.MoveGog, gog.MoveAngel):
        out.number(f"draft.{tag_of(mover)}", any(type(it) is mover for it in draft))
    out.counts("draft.die", (getattr(it, "die", None) for it in draft), _PIPS)
    plane("draft.soldier", ((it.slot, 1) for it in draft if isinstance(it, gog.March)))


ENCODING = Encoding[gog.State, gog.View, gog.Content](
    cooperative=False, choices=choices, chances=chances, standing_in=standing_in, observe=observe
)
