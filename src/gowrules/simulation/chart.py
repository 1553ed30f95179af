"""A report as stacked bars: wins first, then each cause of loss."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, groupby

from gowrules.kernel.svg import Element, clipped, document, element, label
from gowrules.simulation.results import Row

_LEFT, _BAR, _WIDTH, _LINE, _MARGIN = 220, 420, 780, 22, 16
_WON, _INK, _FAINT = "#56b4e9", "#1c1c1c", "#666666"
_LOST = ("#f0c987", "#d9a3c3", "#c4c4c4", "#e8987a", "#a9d3b5", "#b9aee0")
_KEYS_A_LINE = 4


def chart(summary: Sequence[str], overall: Row, groups: Sequence[Row]) -> str:
    """The picture, under some lines of summary."""
    colours = dict(zip(sorted(dict(overall.losses)), cycle(_LOST), strict=False))
    parts: list[Element] = []
    y = 6
    for line in summary:
        y += _LINE
        parts.append(label(clipped(line, 90), _MARGIN, y, 14, font_weight="bold"))
    for at, (words, colour) in enumerate([("won", _WON), *colours.items()]):
        x = _LEFT + at % _KEYS_A_LINE * 130
        y += _LINE * (at % _KEYS_A_LINE == 0)
        parts.append(element("rect", x=x, y=y - 10, width=12, height=12, fill=colour))
        parts.append(label(clipped(words.replace("_", " "), 16), x + 17, y))
    for by, rows in groupby((overall, *groups), key=lambda row: row.by):
        y += 10
        if by != overall.by:
            y += _LINE
            parts.append(label(f"By {by.replace('_', ' ')}", _MARGIN, y, font_weight="bold"))
        for row in rows:
            y += _LINE
            parts += _bar(row, y, colours)
    for percent in range(0, 101, 25):
        x = _LEFT + _BAR * percent // 100
        parts.append(element("path", d=f"M{x} {y + 7}v5", stroke=_FAINT))
        parts.append(label(f"{percent}%", x, y + 25, 11, text_anchor="middle", fill=_FAINT))
    paper = element("rect", width=_WIDTH, height=y + 38, fill="white")
    return document(summary[0], _WIDTH, y + 38, paper, element("g", parts, fill=_INK))


def _bar(row: Row, y: int, colours: Mapping[str, str]) -> Iterator[Element]:
    """One row, with a whisker for the interval of its win rate."""
    if not row.games:
        return
    yield label(clipped(row.name, 30), _LEFT - 10, y, text_anchor="end")
    x, losses = float(_LEFT), dict(row.losses)
    shares = [("won", row.wins, _WON), *((it, losses.get(it, 0), colours[it]) for it in colours)]
    for words, games, colour in shares:
        if games:
            width, tip = _BAR * games / row.games, element("title", f"{words}: {games:,}")
            yield element("rect", tip, x=x, y=y - 12, width=width, height=16, fill=colour)
            x += width
    low, high = (round(_LEFT + _BAR * end, 1) for end in row.interval)
    whisker = f"M{low} {y - 8}v8m0 -4H{high}m0 -4v8"
    yield element("path", d=whisker, stroke=_INK, stroke_width=1.5, fill="none")
    yield label(f"{row.win_rate:.0%} of {row.games:,}", _LEFT + _BAR + 10, y)
