"""A view as plain text."""

from gowrules.games.gog.components import Phase, Piece, PieceKind
from gowrules.games.gog.text.names import ending, face
from gowrules.games.gog.view import SeatView, View
from gowrules.kernel.words import counted, listed, sentence

_KEY = (
    "Slots: . plain, F food, T forest, G gold, ~ water, S scroll, C chest, ? no tile yet",
    "Pieces: r2 red's level 2 soldier, r2! a belligerent, r#2 a city, Gog, Ang(el)",
)


def summary(view: View) -> str:
    """The turn, the map, what each player holds and what is left in the supply."""
    lines = [title(view), status(view), "", *_map(view), *_KEY, ""]
    lines += [f"{seat.id}: {'; '.join(holdings(view, seat))}" for seat in view.seats]
    return "\n".join([*lines, f"Supply: {supply(view)}"])


def title(view: View) -> str:
    """The game and its variant, with a reminder that not every rule is the publisher's."""
    return f"Battle of Gog, {view.content.options.variant} variant, with house rules"


def status(view: View) -> str:
    """Where play has got to."""
    if view.outcome is not None:
        return sentence(ending(view.outcome))
    if view.drawn_tile is not None:
        tile = view.content.tiles[view.drawn_tile]
        return f"Set-up: {view.active} lays {tile.name} ({face(tile)})."
    if view.phase is Phase.SETUP:
        return f"Set-up: waiting for {listed(view.waiting_for, empty='chance')}."
    limit = view.content.options.round_limit
    dice = f", with {listed(map(str, view.dice))} to spend" if view.dice else ""
    rounds = f"{view.round} of {limit}" if limit else str(view.round)
    return f"Round {rounds}: {view.active}'s {view.phase} phase{dice}."


def holdings(view: View, seat: SeatView) -> list[str]:
    """What a player holds, as far as the viewer knows, in a few short phrases."""
    if seat.out:
        return ["out of the game"]
    held, content = seat.resources, view.content
    phrases = [
        f"{held.food} food, {held.wood} wood, {held.gold} gold (limit {seat.limit})",
        f"{counted(seat.scrolls, 'scroll')}, {counted(seat.treasure_count, 'treasure card')}",
    ]
    if seat.id == view.player and view.hand:
        phrases.append("hand: " + ", ".join(content.treasures[card].name for card in view.hand))
    if seat.abilities:
        phrases.append(
            "abilities: " + ", ".join(content.abilities[it].name for it in seat.abilities)
        )
    if view.phase is Phase.SETUP and seat.corners:
        phrases.append(f"home {listed(map(str, seat.corners))}")
    return phrases


def supply(view: View) -> str:
    """The scrolls and cards that nobody has taken."""
    return ", ".join(
        (
            counted(view.scroll_supply, "scroll"),
            counted(view.treasures_left, "treasure card"),
            counted(view.abilities_left, "ability card"),
        )
    )


def _map(view: View) -> list[str]:
    marks = {piece.slot: _mark(piece) for piece in view.pieces}
    lines = ["   " + "".join(f"{column:<5}" for column in range(view.content.side))]
    for row, letters in enumerate(view.terrain):
        cells = [letter + marks.get((row, column), "") for column, letter in enumerate(letters)]
        lines.append(f"{row:>2} " + "".join(f"{cell:<5}" for cell in cells))
    return [line.rstrip() for line in lines]


def _mark(piece: Piece) -> str:
    if piece.owner is None:
        return piece.kind.title()[:3]
    city = "#" if piece.kind is PieceKind.CITY else ""
    return f"{piece.owner[0]}{city}{piece.level}{'!' if piece.belligerent else ''}"
