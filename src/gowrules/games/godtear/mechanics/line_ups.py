"""Offering a player their line-ups, and taking one."""

from itertools import combinations, islice

from gowrules.games.godtear.actions import SubmitLineUp
from gowrules.games.godtear.content.in_play import LINE_UP
from gowrules.games.godtear.entrants import Entrant, LineUp, Step
from gowrules.games.godtear.events import LineUpDisclosed, LineUpSubmitted
from gowrules.games.godtear.mechanics.players import line_up_of, opponent_of
from gowrules.games.godtear.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.forms import Form, form_for

_EXAMPLES = 10


def examples(entrant: Entrant) -> tuple[SubmitLineUp, ...]:
    """Examples of a line-up: all of them, for a warband of up to five."""
    threes = islice(combinations(entrant.champions, LINE_UP), _EXAMPLES)
    return tuple(SubmitLineUp(player=entrant.name, champions=three) for three in threes)


def form(entrant: Entrant) -> Form:
    """The form for any three champions of a warband."""
    label = f"Field {LINE_UP} champions"
    return form_for(SubmitLineUp, label, player=[entrant.name], champions=entrant.champions)


def can_replace(entrant: Entrant) -> bool:
    """GT-R-12: an automatic line-up may be replaced, once a recruit has given a choice."""
    return entrant.may_replace and entrant.step is Step.BATTLE and len(entrant.warband) > LINE_UP


def submit(table: Table, seat: int, chosen: tuple[str, ...], *, may_replace: bool = False) -> None:
    """GT-GAME-2: take a line-up, in the order of its warband. With both in, both are disclosed."""
    entrant = table.entrants[seat]
    champions = tuple(one for one in entrant.champions if one in chosen)
    table.put(seat, evolve(entrant, step=Step.BATTLE, may_replace=may_replace))
    table.line_ups = _with_line_up(table, entrant.name, champions)
    table.tell(LineUpSubmitted, player=entrant.name, champions=champions, rule="GT-GAME-1")
    opponent = opponent_of(table, entrant)
    if opponent is not None and opponent.step is Step.BATTLE:
        table.reveal()
        for name in (opponent.name, entrant.name):
            fielded = line_up_of(table, name)
            table.tell(LineUpDisclosed, player=name, champions=fielded, rule="GT-GAME-2")


def _with_line_up(table: Table, name: str, champions: tuple[str, ...]) -> tuple[LineUp, ...]:
    """This round's line-ups and one more, in seat order."""
    return tuple(
        LineUp(player=one.name, champions=fielded)
        for one in table.entrants
        if (fielded := champions if one.name == name else line_up_of(table, one.name))
    )
