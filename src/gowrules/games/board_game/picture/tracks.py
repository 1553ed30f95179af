"""The Synergy and Menace tracks, with their milestones."""

from collections.abc import Iterable

from gowrules.games.board_game.content.keywords import SYNERGY_TOP
from gowrules.games.board_game.picture.paint import (
    DANGER,
    DARK,
    EDGE,
    FAINT,
    INK,
    PANEL,
    box,
    centred,
    fitted,
    moved,
)
from gowrules.games.board_game.text.keywords import milestones
from gowrules.games.board_game.view import View
from gowrules.kernel.svg import Element, element, label

_NAME_WIDTH, _ROW, _MOST_IN_ROW = 78, 40, 26
_COLOURS = {"synergy": ("#6fd3e8", "#1f4450"), "menace": (DANGER, "#4f2826")}


def both(view: View, width: float) -> tuple[list[Element], int]:
    """One track under the other, and their height."""
    menace, printed = view.content.menace, milestones(view.content)
    upper, y = _track("synergy", range(SYNERGY_TOP + 1), view.synergy, printed["Synergy"], width)
    spaces = range(menace.start, menace.final + 1)
    lower, height = _track("menace", spaces, view.menace, printed["Menace"], width)
    return [upper, moved(0, y, lower)], y + height


def _track(
    track: str, spaces: range, at: int, marked: Iterable[tuple[int, str, str]], width: float
) -> tuple[Element, int]:
    """Each milestone is its space, the word printed there and what that means."""
    bright, dim = _COLOURS[track]
    in_row = min(len(spaces), _MOST_IN_ROW)
    step = (width - _NAME_WIDTH) / in_row
    printed: dict[int, dict[str, str]] = {}
    for space, word, meaning in marked:
        printed.setdefault(space, {})[word] = meaning
    drawn = [label(track.title(), 0, 23, 14, fill=bright, font_weight="bold")]
    for n, space in enumerate(spaces):
        row, column = divmod(n, in_row)
        words, middle = printed.get(space, {}), (step - 3) / 2
        fill = bright if space == at else dim if space < at else PANEL
        number, word = (DARK, DARK) if space == at else (INK if words else FAINT, bright)
        drawn.append(
            moved(
                _NAME_WIDTH + column * step,
                row * _ROW,
                element("title", "; ".join(words.values())) if words else None,
                box(0, 0, step - 3, _ROW - 4, fill, stroke=bright if words else EDGE),
                centred(
                    str(space), middle, 16 if words else 23, 13, fill=number, font_weight="bold"
                ),
                fitted("+".join(words), middle, 30, 10, step, text_anchor="middle", fill=word)
                if words
                else None,
                id=f"{track}-{space}",
                class_="current" if space == at else None,
            )
        )
    return element("g", drawn, id=track), -(-len(spaces) // in_row) * _ROW
