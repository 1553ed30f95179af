"""House rules: the actions that spend a die."""

from typing import TypeAlias

from gowrules.games.gog.actions import Found, March, MoveAngel, MoveGog, Pass
from gowrules.games.gog.components import Piece, PieceKind

Move: TypeAlias = March | MoveGog | MoveAngel
Use: TypeAlias = Move | Found | Pass


def move_of(piece: Piece, die: int) -> Move:
    """GOG-H-6: the action that spends a die on moving a piece."""
    if piece.owner is not None:
        return March(die=die, slot=piece.slot)
    return MoveGog(die=die) if piece.kind is PieceKind.GOG else MoveAngel(die=die)
