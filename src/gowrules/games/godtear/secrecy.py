"""What each player may know. The only secrets are line-ups that wait for the opponent's."""

from gowrules.games.godtear.content.in_play import LINE_UP
from gowrules.games.godtear.entrants import LineUp, Step
from gowrules.games.godtear.events import Event, LineUpSubmitted
from gowrules.games.godtear.mechanics.players import opponent_of
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.view import View
from gowrules.kernel.chance import dealt
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import SetupError
from gowrules.kernel.questions import decision_in_view, waiting_for


def undisclosed(table: Table) -> tuple[str, ...]:
    """GT-GAME-2, GT-R-12: the players whose line-up is in, while their opponent's is not."""
    return tuple(
        entrant.name
        for entrant in table.entrants
        if entrant.step is Step.BATTLE
        and (opponent := opponent_of(table, entrant)) is not None
        and opponent.step is Step.LINE_UP
    )


def view_of(table: Table, player: str | None) -> View:
    """A player's view. The organiser, who often plays too, sees no more than a spectator."""
    hidden = [name for name in undisclosed(table) if name != player]
    return View(
        player=player,
        outcome=table.outcome,
        decision=decision_in_view(table, player),
        waiting_for=waiting_for(table),
        content=table.content,
        stage=table.stage,
        round=table.round,
        entrants=table.entrants,
        deck=table.deck,
        line_ups=tuple(line_up for line_up in table.line_ups if line_up.player not in hidden),
        agreed_acts=table.agreed_acts,
    )


def seen(campaign: object) -> View:
    """A view as it is, or a state as a spectator sees it."""
    if isinstance(campaign, Table):  # At run time, a state is a frozen table.
        return view_of(campaign, None)
    if not isinstance(campaign, View):
        raise SetupError(f"Expected a campaign's state or view, not {type(campaign).__name__}.")
    return campaign


def redact(table: Table, event: Event, player: str | None) -> Event:
    """Others learn that a line-up is in, and not who is in it."""
    if isinstance(event, LineUpSubmitted) and event.player != player:
        return evolve(event, champions=())
    return event


def redraw(table: Table, player: str) -> None:
    """Replace each line-up that a player cannot see with any three champions of that warband."""
    hidden = [name for name in undisclosed(table) if name != player]
    table.line_ups = tuple(
        _random_line_up(table, line_up.player) if line_up.player in hidden else line_up
        for line_up in table.line_ups
    )


def _random_line_up(table: Table, name: str) -> LineUp:
    assert table.rng is not None
    champions = next(entrant.champions for entrant in table.entrants if entrant.name == name)
    _, fielded, table.rng = dealt(table.rng, champions, len(champions) - LINE_UP)
    return LineUp(player=name, champions=fielded)
