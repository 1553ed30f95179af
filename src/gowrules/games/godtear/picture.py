"""The standings as a picture. Each row's ID is made of `player-` and the player's name."""

from collections.abc import Collection, Iterator

from gowrules.games.godtear.entrants import Entrant, Result
from gowrules.games.godtear.reports.standings import Standing, ranked
from gowrules.games.godtear.text.summary import heading, whereabouts
from gowrules.games.godtear.view import View
from gowrules.kernel.svg import Element, clipped, document, element, label

_INK, _FAINT, _PAPER, _ROW, _GOLD = "#22303c", "#5d6b78", "#f4f1ea", "#ffffff", "#f6e3a8"
_MARKS = {"W": "#2e7d4f", "L": "#b0413e", "B": "#4a6fa5"}
_WIDTH, _TOP, _ROW_HEIGHT = 820, 88, 50
_COLUMNS = {"Wins": 590, "Turns": 650, "Harvested": 728, "Stock": 788}
_RESULTS_X, _RESULTS_SHOWN = 330, 12


def picture(view: View, highlight: Collection[str] = ()) -> str:
    """The standings as SVG."""
    by_name = {entrant.name: entrant for entrant in view.entrants}
    rows = ranked(view.entrants)
    foot = _TOP + _ROW_HEIGHT * max(len(rows), 1) + 16
    key = "W win, L loss, B bye. Ranked by our house rule: wins, then turns, then harvest."
    return document(
        f"Godtear campaign. {heading(view)}",
        _WIDTH,
        foot + 16,
        element("rect", width=_WIDTH, height=foot + 16, fill=_PAPER),
        label(heading(view), 20, 36, 22, fill=_INK, font_weight="bold"),
        label(clipped(view.content.name, 80), 20, 56, fill=_FAINT),
        label("Results", _RESULTS_X, _TOP - 8, fill=_FAINT),
        (label(name, x, _TOP - 8, fill=_FAINT, text_anchor="end") for name, x in _COLUMNS.items()),
        (
            _row(view, row, by_name[row.player], _TOP + _ROW_HEIGHT * n)
            for n, row in enumerate(rows)
        ),
        None if rows else label("Nobody has signed up yet.", 20, _TOP + 28, 15, fill=_INK),
        label(key, 20, foot, fill=_FAINT),
        highlight=highlight,
    )


def _row(view: View, row: Standing, entrant: Entrant, top: int) -> Element:
    fill = _GOLD if row.place == 1 and row.wins else _ROW
    name = label(clipped(row.player, 24), 0, 20, 15, fill=_INK, font_weight="bold")
    figures = zip((row.wins, row.turns, row.harvested, row.stock), _COLUMNS.values(), strict=True)
    return element(
        "g",
        element("title", row.player),
        element("rect", x=16, y=top, width=_WIDTH - 32, height=_ROW_HEIGHT - 4, rx=6, fill=fill),
        label(str(row.place), 40, top + 30, 18, fill=_INK, text_anchor="middle"),
        # An inner viewport cuts off wide letters that would run into the results.
        element("svg", name, x=64, y=top, width=_RESULTS_X - 72, height=26),
        label(clipped(whereabouts(view, entrant), 70), 64, top + 39, 11, fill=_FAINT),
        _results(entrant.results[-_RESULTS_SHOWN:], top),
        (label(str(n), x, top + 29, 16, fill=_INK, text_anchor="end") for n, x in figures),
        id=f"player-{row.player}",
    )


def _results(results: tuple[Result, ...], top: int) -> Iterator[Element]:
    for at, result in enumerate(results):
        mark = "B" if result.opponent is None else "W" if result.won else "L"
        x = _RESULTS_X + 18 * at
        yield element("rect", x=x, y=top + 7, width=16, height=18, rx=3, fill=_MARKS[mark])
        yield label(mark, x + 8, top + 20, 11, fill=_ROW, text_anchor="middle")
