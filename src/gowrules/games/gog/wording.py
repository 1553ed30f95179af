"""The names of things, for descriptions and refusals."""

from gowrules.games.gog.components import RESOURCES, Piece, PieceKind, Resources
from gowrules.kernel.words import listed


def amounts(resources: Resources) -> str:
    """`2 food and 1 gold`, or `nothing`."""
    return listed(f"{resources.of(kind)} {kind}" for kind in RESOURCES if resources.of(kind))


def named(piece: Piece) -> str:
    """`red's level 2 soldier`, `Gog` or `the Angel`."""
    if piece.owner is None:
        return "Gog" if piece.kind is PieceKind.GOG else "the Angel"
    return f"{piece.owner}'s level {piece.level} {piece.kind}"


def located(piece: Piece) -> str:
    """A piece's name and slot."""
    return f"{named(piece)} at {piece.slot}"
