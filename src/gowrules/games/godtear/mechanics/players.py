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


def entrant_named(campaign: Table | View, player: str) -> Entrant:
    """The player with a name, or `SetupError`."""
    names = [entrant.name for entrant in campaign.entrants]
    return campaign.entrants[names.index(known("player", player, names))]


def opponent_of(campaign: Table | View, entrant: Entrant) -> Entrant | None:
    """GT-PAIR-1: whoever holds the partner of a player's card."""
    if entrant.card is not None:
        partner = campaign.content.card[entrant.card].partner
        for other in campaign.entrants:
            if other.card == partner:
                return other
    return None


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
            return "has finished this round"
    assert_never(entrant.step)
