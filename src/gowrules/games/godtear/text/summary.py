"""A view as plain text."""

from collections.abc import Iterator

from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.mechanics.players import doing, opponent_of, sits_out
from gowrules.games.godtear.reports.standings import ranked
from gowrules.games.godtear.text.cards import card_text
from gowrules.games.godtear.text.names import champion_names
from gowrules.games.godtear.view import View
from gowrules.kernel.words import counted, listed, one_line


def summary(view: View) -> str:
    """The standings, with each player's warband and what they do next."""
    lines = [f"Godtear campaign, {view.content.options.format} format. {heading(view)}."]
    by_name = {entrant.name: entrant for entrant in view.entrants}
    for row in ranked(view.entrants):
        record = f"{counted(row.wins, 'win')}, {counted(row.turns, 'turn')}"
        lines.append(
            f"{row.place}. {row.player}: {record}, {row.harvested} harvested, {row.stock} in stock"
        )
        lines += (f"   {line}" for line in _details(view, by_name[row.player]))
    if view.outcome is not None:
        lines.append(f"Campaign champion, by our house rule: {listed(view.outcome.winners)}.")
    return "\n".join(lines)


def heading(view: View) -> str:
    """Where the campaign stands, in a few words."""
    if view.stage is Stage.SIGN_UP:
        return "Sign-up"
    if view.stage is Stage.OVER:
        return "Final standings"
    between = view.stage is Stage.CARDS
    number = view.round + between
    chapter, act = view.schedule[number - 1]
    where = f"chapter {chapter}" + (f", act {act}" if view.content.is_long else "")
    when = "Cards for round" if between else "Round"
    return f"{when} {number} of {len(view.schedule)}: {where}"


def whereabouts(view: View, entrant: Entrant) -> str:
    """Whom a player meets and where, the ending that they took, or that they have left."""
    if entrant.step is Step.LEFT:
        return "dropped out"
    if entrant.card is None:
        return "" if entrant.ending is None else f"ending {entrant.ending}"
    location, opponent = view.content.card[entrant.card].location, opponent_of(view, entrant)
    if opponent is not None:
        return f"v {opponent.name} at {location}"
    has_bye = view.stage is Stage.ROUND and not sits_out(entrant)
    return f"bye at {location}" if has_bye else f"at {location}"


def _details(view: View, entrant: Entrant) -> Iterator[str]:
    members = (
        champion_names(view.content, [one.champion])
        + (f" ({one.aspect} {one.level})" if one.level else "")
        for one in entrant.warband
    )
    yield f"Warband: {', '.join(members)}"
    if entrant.step is Step.LEFT:
        yield "Dropped out"
    if entrant.card is not None:
        dice = f" (dice: {listed(map(str, entrant.dice))})" if entrant.dice else ""
        step = "" if entrant.step is Step.WAITING else f"; {doing(entrant)}{dice}"
        yield f"Card {entrant.card}, {whereabouts(view, entrant)}{step}"
    for line_up in view.line_ups:
        if line_up.player == entrant.name:
            yield f"Line-up: {champion_names(view.content, line_up.champions)}"
    if entrant.ending is not None:
        yield one_line(card_text(entrant.ending, view.content))
