"""The standings. The rulebook ranks nobody, so the order is our house rule, GT-R-11."""

import csv
import io
from collections.abc import Sequence

from attrs import astuple, fields_dict, frozen

from gowrules.games.godtear.entrants import Entrant
from gowrules.games.godtear.secrecy import seen
from gowrules.games.godtear.state import State
from gowrules.games.godtear.view import View
from gowrules.kernel.escaping import csv_cell


@frozen(kw_only=True)
class Standing:
    """One row of the standings.

    Attributes:
        place: From 1. Players who are level share a place, and the next places are skipped.
        player: Their name.
        played: Their rounds with a result, byes included.
        wins: Their wins, byes included.
        byes: Their byes.
        turns: The turns that they took in all their battles.
        harvested: All the godtears that they ever harvested.
        stock: The godtears that they have left.
    """

    place: int
    player: str
    played: int
    wins: int
    byes: int
    turns: int
    harvested: int
    stock: int


def standings(campaign: State | View) -> tuple[Standing, ...]:
    """The standings so far, first place first.

    GT-R-11, a house rule: players are ranked by wins, then turns taken, then godtears harvested.
    """
    return ranked(seen(campaign).entrants)


def ranked(entrants: Sequence[Entrant]) -> tuple[Standing, ...]:
    """The standings of some players. Those who share a place keep their order."""
    scores = [_score(entrant) for entrant in entrants]
    rows = [
        Standing(
            place=1 + sum(other > score for other in scores),
            player=entrant.name,
            played=len(entrant.results),
            wins=score[0],
            byes=sum(result.opponent is None for result in entrant.results),
            turns=score[1],
            harvested=entrant.harvested,
            stock=entrant.stock,
        )
        for entrant, score in zip(entrants, scores, strict=True)
    ]
    return tuple(row for place in range(1, len(rows) + 1) for row in rows if row.place == place)


def _score(entrant: Entrant) -> tuple[int, int, int]:
    wins = sum(result.won for result in entrant.results)
    return wins, sum(result.turns for result in entrant.results), entrant.harvested


def standings_csv(campaign: State | View) -> str:
    """The standings as CSV, with a header row of the fields of `Standing`.

    A name that a spreadsheet could take for a formula, a number, a date or a truth value gets an
    apostrophe in front, so that it stays text.
    """
    text = io.StringIO()
    # Quoted, a name stays in one cell even where the separator is a semicolon.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(fields_dict(Standing))
    for row in standings(campaign):
        writer.writerow(map(csv_cell, astuple(row)))
    return text.getvalue()
