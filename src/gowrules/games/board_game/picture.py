"""A view as SVG."""

from collections.abc import Collection

from gowrules.games.board_game.text.summary import summary
from gowrules.games.board_game.view import View
from gowrules.kernel import svg


def picture(view: View, highlight: Collection[str] = ()) -> str:
    """The summary, a line a row."""
    lines = summary(view).splitlines()
    rows = (svg.label(line, 8, 20 + 18 * row) for row, line in enumerate(lines))
    return svg.document(lines[0], 720, 18 * len(lines) + 12, rows, highlight=highlight)
