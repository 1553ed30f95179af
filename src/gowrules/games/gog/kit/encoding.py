"""Battle of Gog in numbers. A part that covers the map has one value a slot, row by row."""

from functools import lru_cache, partial
from itertools import product

from gowrules.adapters.features import Asked, Features
from gowrules.adapters.numbering import Numbering
from gowrules.games import gog
from gowrules.games.gog.components import TOP_LEVEL
from gowrules.games.gog.content.model import GogPack
from gowrules.kernel.records import tag_of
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


def features(content: gog.Content, out: Features[gog.View]) -> None:
    """The parts of a view. A new one goes at the end."""
    players, slots = content.players, list(product(range(content.side), repeat=2))
    out.which("phase", gog.Phase)
    out.which("active", players)
    out.which("first_player", players)
    out.numbers("round", "scroll_supply", "tiles_left", "treasures_left", "abilities_left")
    out.which("drawn_tile", content.tiles)
    out.counts("dice", _PIPS)
    out.counts("hand", content.treasures)
    out.counts("played_treasures", content.treasures)
    terrains = out.within("terrain", lambda seen: seen.terrain)
    for terrain in gog.Terrain:
        terrains.counts(terrain.name.lower(), slots, partial(_slots_of, terrain))
    for player, seat in out.each(players, lambda it: [(one.id, one) for one in it.seats]).items():
        seat.within("", lambda it: it.resources).numbers(*gog.Resource)
        seat.numbers("limit", "scrolls", "treasure_count", "out")
        seat.counts("corners", content.corners)
        seat.counts("abilities", content.abilities)
        for kind in (gog.PieceKind.SOLDIER, gog.PieceKind.CITY):
            out.amounts(f"{player}.{kind}", slots, partial(_levels, player, kind))
    for kind in (gog.PieceKind.GOG, gog.PieceKind.ANGEL):
        out.counts(kind.value, slots, partial(_standing, kind))
    out.counts("belligerent", slots, lambda seen: [it.slot for it in seen.pieces if it.belligerent])
    draft = out.within("draft", lambda seen: (seen.decision and seen.decision.draft) or None)
    for mover in (gog.March, gog.MoveGog, gog.MoveAngel):
        draft.number(tag_of(mover), partial(_holds, mover))
    draft.counts("die", _PIPS, lambda its: [getattr(it, "die", None) for it in its])
    draft.counts("soldier", slots, lambda its: [it.slot for it in its if isinstance(it, gog.March)])
    Asked(out).numbers("steps")


@lru_cache(maxsize=256)
def _slots_of(terrain: gog.Terrain, rows: tuple[str, ...]) -> list[gog.Slot]:
    return [(y, x) for y, row in enumerate(rows) for x, it in enumerate(row) if it == terrain]


def _levels(player: str, kind: gog.PieceKind, seen: gog.View) -> list[tuple[gog.Slot, int]]:
    return [(it.slot, it.level) for it in seen.pieces if it.kind is kind and it.owner == player]


def _standing(kind: gog.PieceKind, seen: gog.View) -> list[gog.Slot]:
    return [it.slot for it in seen.pieces if it.kind is kind]


def _holds(mover: type, draft: tuple[gog.Action, ...]) -> bool:
    return mover in map(type, draft)


ENCODING = Encoding[gog.View, gog.Content, GogPack](
    cooperative=False,
    choices=choices,
    chances=chances,
    features=features,
    later_kinds=(),
    widened=lambda content, pack: content,
)
