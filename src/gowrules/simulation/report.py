"""What a run found, and its forms for other programs."""

import csv
import io
import json
from collections.abc import Iterator

from attrs import asdict, frozen

from gowrules.kernel.escaping import csv_cell
from gowrules.kernel.words import counted
from gowrules.simulation.chart import chart
from gowrules.simulation.groups import ALL, place_of
from gowrules.simulation.results import Crash, Row, Totals

BY_CTRL_C = "interrupted"

_NO_GAMES = Row(
    by=ALL.by,
    id=ALL.id,
    name=ALL.name,
    games=0,
    wins=0,
    losses=(),
    winners=(),
    actions=0,
    shortest=0,
    longest=0,
    rounds=0,
)


@frozen(kw_only=True)
class Report:
    """What `simulate` found. It prints as a summary, and shows as a chart in notebooks.

    Attributes:
        game: The game's name, such as `board_game`.
        seed: The run's seed.
        asked: How many games were asked for.
        overall: The results of all the games that did not crash.
        groups: The same by scenario, monster and boss, or by what the game has in their place.
        crashed: How many games crashed.
        crashes: The first 10 of them.
        stopped: `None`, or why the run ended early: `interrupted`, or the executor's error.
    """

    game: str
    seed: int
    asked: int
    overall: Row
    groups: tuple[Row, ...]
    crashed: int
    crashes: tuple[Crash, ...]
    stopped: str | None

    def to_json(self) -> str:
        """The whole report, with each crash's replay."""
        report = asdict(self, recurse=False) | {
            "overall": _figures(self.overall) | _counts(self.overall),
            "groups": [_figures(row) | _counts(row) for row in self.groups],
            "crashes": [asdict(crash) for crash in self.crashes],
        }
        return json.dumps(report, indent=2) + "\n"

    def to_csv(self) -> str:
        """One line for each row, with a column for each cause of loss and each winner.

        Text that a spreadsheet could take for a formula or a number gets an apostrophe in front.
        For Excel, write it with `encoding="utf-8-sig"`.
        """
        text = io.StringIO()
        causes, players = sorted(dict(self.overall.losses)), sorted(dict(self.overall.winners))
        writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
        counted_by = [*(f"lost_to_{it}" for it in causes), *(f"won_by_{it}" for it in players)]
        writer.writerow([*_figures(self.overall), *map(csv_cell, counted_by)])
        for row in (self.overall, *self.groups):
            losses, winners = dict(row.losses), dict(row.winners)
            counts = [losses.get(it, 0) for it in causes] + [winners.get(it, 0) for it in players]
            writer.writerow([*map(csv_cell, _figures(row).values()), *counts])
        return text.getvalue()

    def to_svg(self) -> str:
        """A chart of each row's wins, with their interval, and its losses by cause."""
        return chart(str(self).splitlines(), self.overall, self.groups)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        row = self.overall
        if row.games:
            low, high = row.interval
            yield (
                f"Won {row.wins:,} of {counted(row.games, 'game')}: {row.win_rate:.1%} "
                f"(95% interval {low:.1%} to {high:.1%}), with seed {self.seed}."
            )
        else:
            yield "No game was finished."
        if self.crashed:
            yield f"Left out: {counted(self.crashed, 'game')} that crashed."
        if self.stopped:
            yield f"Stopped after {row.games + self.crashed:,} of {self.asked:,}: {self.stopped}."


def report_of(totals: Totals, *, game: str, seed: int, asked: int, stopped: str | None) -> Report:
    """The totals, in a fixed order."""
    groups = sorted(totals.rows.keys() - {ALL}, key=lambda group: place_of(group, game))
    return Report(
        game=game,
        seed=seed,
        asked=asked,
        overall=totals.rows.get(ALL, _NO_GAMES),
        groups=tuple(totals.rows[group] for group in groups),
        crashed=totals.crashed,
        crashes=totals.crashes,
        stopped=stopped,
    )


def _figures(row: Row) -> dict[str, object]:
    low, high = row.interval
    return {
        "by": row.by,
        "id": row.id,
        "name": row.name,
        "games": row.games,
        "wins": row.wins,
        "win_rate": round(row.win_rate, 4) if row.games else None,
        "low": round(low, 4),
        "high": round(high, 4),
        "mean_rounds": row.mean_rounds and round(row.mean_rounds, 2),
        "mean_actions": round(row.mean_actions, 2),
        "shortest": row.shortest,
        "longest": row.longest,
    }


def _counts(row: Row) -> dict[str, object]:
    return {"losses": dict(row.losses), "winners": dict(row.winners)}
