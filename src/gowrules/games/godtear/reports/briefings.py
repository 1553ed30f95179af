"""What the players at a table need to know before their battle."""

from collections.abc import Iterator
from typing import assert_never

from attrs import frozen

from gowrules.games.godtear.content.cards import Card, SpecialRule, Timing
from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.mechanics.players import (
    doing,
    entrant_named,
    line_up_of,
    opponent_of,
    sits_out,
)
from gowrules.games.godtear.reports.profiles import Profile, profile
from gowrules.games.godtear.secrecy import seen
from gowrules.games.godtear.state import State
from gowrules.games.godtear.view import View
from gowrules.kernel.errors import SetupError
from gowrules.kernel.piles import distinct


@frozen(kw_only=True)
class Side:
    """One player at a table.

    Attributes:
        player: Their name.
        card: The act card that they hold.
        line_up: The champions that they field: none until the reader may know them.
    """

    player: str
    card: Card
    line_up: tuple[Profile, ...]


@frozen(kw_only=True)
class Briefing:
    """GT-GAME-3: the battle at one table. `str()` gives it as text to print.

    Attributes:
        chapter: The chapter of the campaign.
        act: The act within it.
        location: Where the battle is fought.
        scenario: The base game's scenario to play.
        sides: The two players, in the order in which they signed up. A bye has only one.
    """

    chapter: int
    act: int
    location: str
    scenario: str
    sides: tuple[Side, ...]

    def __str__(self) -> str:
        names = " v ".join(side.player for side in self.sides)
        lines = [f"Chapter {self.chapter}, act {self.act}: {names} at {self.location}"]
        for side in self.sides:
            title = f", {side.card.title}" if side.card.title else ""
            lines.append(
                f"{side.player} holds card {side.card.id}{title}. {side.card.story}".strip()
            )
        if len(self.sides) == 1:
            return "\n".join([*lines, f"{names} has the bye, and wins without playing."])
        lines += [f"Scenario: {self.scenario}", *_special_rules(self.sides)]
        for side in self.sides:
            lines += ["", f"Line-up of {side.player}:" + ("" if side.line_up else " not disclosed")]
            lines += map(str, side.line_up)
        return "\n".join(lines)


def briefing(campaign: State | View, player: str) -> Briefing:
    """The briefing for the table at which a player sits in this round.

    Given a state, it holds only what a spectator may know. Given a player's view, it also holds
    that player's own undisclosed line-up.

    Raises:
        SetupError: There is no such player, no round is being played, or they are not in it.
    """
    view = seen(campaign)
    entrant = entrant_named(view, player)
    if view.stage is not Stage.ROUND:
        raise SetupError("No round is being played, so there is no table to brief.")
    if not _is_playing(entrant):
        raise SetupError(f"{entrant.name} {doing(entrant)}, so has no table to brief.")
    seated = (entrant, opponent_of(view, entrant))
    sides = tuple(_side(view, one) for one in view.entrants if one in seated)
    chapter, act = view.schedule[view.round - 1]
    card = sides[0].card
    return Briefing(
        chapter=chapter, act=act, location=card.location, scenario=card.scenario, sides=sides
    )


def briefings(campaign: State | View) -> tuple[Briefing, ...]:
    """The briefing of every table, a bye's included. There are none between rounds."""
    view = seen(campaign)
    seated = view.entrants if view.stage is Stage.ROUND else ()
    return distinct(briefing(view, entrant.name) for entrant in seated if _is_playing(entrant))


def _is_playing(entrant: Entrant) -> bool:
    return entrant.step is not Step.LEFT and not sits_out(entrant)


def _side(view: View, entrant: Entrant) -> Side:
    # One who dropped out after the battle no longer holds its card.
    card = entrant.card or entrant.results[-1].card
    # After the result, a champion that fought may have been dismissed.
    fielded = [one for one in line_up_of(view, entrant.name) if one in entrant.champions]
    return Side(
        player=entrant.name,
        card=view.content.card[card],
        line_up=tuple(profile(view, entrant.name, champion) for champion in fielded),
    )


def _special_rules(sides: tuple[Side, ...]) -> Iterator[str]:
    """GT-GAME-4, GT-GAME-5, GT-R-18: the rules of both cards, each with whom it binds."""
    lines = distinct(
        special_rule_text(rule, side.player) for side in sides for rule in side.card.special_rules
    )
    if lines:
        yield "Special rules, which prevail over the scenario's:"
    yield from (f"  {line}" for line in lines)


def special_rule_text(rule: SpecialRule, holder: str) -> str:
    """A special rule, with when it applies and whom it binds."""
    only = f", for {holder} only" if rule.holder_only else ""
    return f"{_when(rule.when)}{only}: {rule.text}"


def _when(timing: Timing) -> str:
    match timing:
        case Timing.SET_UP:
            return "Set-up"
        case Timing.PLAY:
            return "In play"
        case Timing.WHOLE_GAME:
            return "All game"
    assert_never(timing)
