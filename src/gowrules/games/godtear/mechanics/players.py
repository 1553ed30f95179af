"""Looking a player up: their seat, their opponent, their line-up and what they are doing."""

from collections.abc import Sequence
from typing import assert_never

from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.view import View
from gowrules.kernel.arguments import known


def seat_of(entrants: Sequence[Entrant], name: str) -> int | None:
    """The seat of the player with a name."""
    for seat, entrant in enumerate(entrants):
        if entrant.name == name:
            return seat
    return None


def seat_meant(entrants: Sequence[Entrant], name: str) -> int | None:
    """GT-R-20: the seat of the player who has a name, or else of the one who had it."""
    had_it = (seat for seat, entrant in enumerate(entrants) if name in entrant.former_names)
    return next(had_it, None) if (seat := seat_of(entrants, name)) is None else seat


def entrant_named(campaign: Table | View, player: str) -> Entrant:
    """The player with a name, or `SetupError`."""
    names = [entrant.name for entrant in campaign.entrants]
    return campaign.entrants[names.index(known("player", player, names))]


def still_in(campaign: Table | View) -> tuple[Entrant, ...]:
    """The players who have not dropped out."""
    return tuple(entrant for entrant in campaign.entrants if entrant.step is not Step.LEFT)


def sits_out(entrant: Entrant) -> bool:
    """GT-R-2: whether a player is a latecomer who came too late for this round."""
    return entrant.step is Step.DONE and not entrant.results


def seat_facing(campaign: Table | View, card: str | None) -> int | None:
    """GT-PAIR-1: the seat of whoever holds the partner of a card."""
    if card is not None:
        partner = campaign.content.card[card].partner
        for seat, other in enumerate(campaign.entrants):
            if other.card == partner:
                return seat
    return None


def opponent_of(campaign: Table | View, entrant: Entrant) -> Entrant | None:
    """Whom a player meets in this round or, once they have their result, met."""
    if entrant.step in (Step.HARVEST, Step.SPENDING, Step.DONE):
        met = entrant.results[-1].opponent if entrant.results else None
        seat = None if met is None else seat_of(campaign.entrants, met)
    else:
        seat = seat_facing(campaign, entrant.card)
    return None if seat is None else campaign.entrants[seat]


def line_up_of(campaign: Table | View, name: str) -> tuple[str, ...]:
    """The champions that a player has submitted in this round, if any."""
    for line_up in campaign.line_ups:
        if line_up.player == name:
            return line_up.champions
    return ()


def doing(entrant: Entrant) -> str:
    """How far a player is in the round, as words to follow their name."""
    match entrant.step:
        case Step.WAITING:
            return "is waiting for the round to start"
        case Step.LINE_UP:
            return "has a line-up to submit"
        case Step.BATTLE:
            return "is waiting for the battle's result"
        case Step.HARVEST:
            return "is harvesting"
        case Step.SPENDING:
            return "is spending godtears"
        case Step.DONE:
            return "has finished this round" if entrant.results else "plays from the next round"
        case Step.LEFT:
            return "has dropped out"
    assert_never(entrant.step)
