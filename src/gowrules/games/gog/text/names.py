"""The names of things, for prompts, descriptions and refusals."""

from gowrules.games.gog.components import RESOURCES, Piece, PieceKind, Resources
from gowrules.games.gog.content.in_play import Content
from gowrules.games.gog.content.model import Ability, Tile, Treasure
from gowrules.games.gog.grid import Slot
from gowrules.kernel.arguments import known
from gowrules.kernel.records import Outcome
from gowrules.kernel.saying import Phrase
from gowrules.kernel.words import capitalised, listed

_ENDINGS = {
    "conquest": "wins by conquering a rival's last city",
    "scrolls": "wins by holding all 5 scrolls",
    "corners": "wins by holding all 4 corners",
    "last_one_in": "wins as the last player in the game",
    "nobody_left": "the game is drawn, with no player left in it",
    "round_limit": "the game is drawn at the round limit",
}
_ROTATIONS = ("unturned", "turned right", "upside down", "turned left")


def amounts(resources: Resources) -> str:
    """`2 food and 1 gold`, or `nothing`."""
    return listed(f"{resources.of(kind)} {kind}" for kind in RESOURCES if resources.of(kind))


def named_amounts(resources: Resources) -> Phrase:
    """Food, wood and gold, in that order, as a part of a refusal."""
    return Phrase(tuple(map(resources.of, RESOURCES)), amounts(resources))


def addressed(player: str) -> Phrase:
    """A player's colour, to open a prompt."""
    return Phrase(player, capitalised(player))


def named(piece: Piece) -> str:
    """`red's level 2 soldier`, `Gog` or `the Angel`."""
    if piece.owner is None:
        return "Gog" if piece.kind is PieceKind.GOG else "the Angel"
    return f"{piece.owner}'s level {piece.level} {piece.kind}"


def located(piece: Piece) -> str:
    """A piece's name and slot."""
    return f"{named(piece)} at {piece.slot}"


def slot_id(slot: Slot) -> str:
    """A slot's ID, in a plan as in the picture."""
    return f"slot-{slot[0]}-{slot[1]}"


def slots_by_id(content: Content) -> dict[str, Slot]:
    """Every slot of the map."""
    span = range(content.side)
    return {slot_id((row, column)): (row, column) for row in span for column in span}


def card_name(card: str, content: Content) -> str:
    """The name of a tile or a card. An unknown ID raises an error that suggests others."""
    entries: dict[str, Tile | Treasure | Ability]
    entries = {**content.tiles, **content.treasures, **content.abilities}
    return entries[known("card", card, entries)].name


def face(tile: Tile) -> str:
    """A tile's rows on one line: `F.. / ... / ..T`."""
    return " / ".join(tile.rows)


def turned(quarter_turns: int) -> str:
    """Which way round a tile lies."""
    return _ROTATIONS[quarter_turns % 4]


def ending(outcome: Outcome) -> str:
    """How the game ended."""
    return " ".join((*outcome.winners, _ENDINGS.get(outcome.reason, outcome.reason)))
