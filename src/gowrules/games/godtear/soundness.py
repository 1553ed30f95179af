"""What the rules take for granted of a campaign, and a save must therefore show."""

from gowrules.formats.agendas import has_shape
from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.mechanics.players import line_up_of, opponent_of
from gowrules.games.godtear.state import Table
from gowrules.kernel.game import Needs

_BEFORE_RESULT = (Step.LINE_UP, Step.BATTLE)


def needs(table: Table) -> Needs:
    """Each may count on those before it."""
    content, stage, entrants = table.content, table.stage, table.entrants
    is_over, last = table.outcome is not None, len(content.schedule)
    yield "agenda", "hold the one task, attend", is_over or has_shape(table.agenda, "Attend")
    yield "stage", "be over exactly when there is an outcome", (stage is Stage.OVER) == is_over
    rounds = {Stage.CARDS: range(last), Stage.ROUND: range(1, last + 1), Stage.OVER: [last]}
    yield "round", "fit the stage and the schedule", table.round in rounds.get(stage, [0])
    yield "entrants", "have different names", len(set(table.players)) == len(table.players)
    fits = all(_is_in_step(table, one) for one in entrants)
    yield "entrants", "each have the step and the results that the round has reached", fits
    if stage is Stage.SIGN_UP:
        yield "entrants", "hold no card during sign-up", all(one.card is None for one in entrants)
        return
    yield "entrants", "be a field that can play", len(entrants) in content.field_sizes
    met = {result.opponent for one in entrants for result in one.results}
    yield "entrants", "have met only each other", met <= {None, *table.players[1:]}
    if not is_over:
        yield "entrants", "hold or await the cards of this round", _cards_are_due(table)
    if stage is Stage.ROUND:
        fits = all(_agrees_with_opponent(table, one) for one in entrants)
        yield "entrants", "each agree with their opponent on the battle", fits
    fielded = [one.name for one in entrants if one.step is Step.BATTLE]
    yield "line_ups", "be in before a battle", all(line_up_of(table, name) for name in fielded)


def _is_in_step(table: Table, entrant: Entrant) -> bool:
    results = table.round - (entrant.step in _BEFORE_RESULT)
    waits = entrant.step is Step.WAITING
    return len(entrant.results) == results and waits == (table.stage is not Stage.ROUND)


def _cards_are_due(table: Table) -> bool:
    """The cards are from the chapter's deck or, in the standard format, follow the last ones."""
    content, entrants = table.content, table.entrants
    cards = [*(one.card for one in entrants if one.card is not None), *table.deck]
    if len(set(cards)) != len(cards) or len(cards) < len(entrants):
        return False
    chapter, _ = content.schedule[table.round - (table.stage is Stage.ROUND)]
    if content.is_long or chapter == 1:
        return set(cards) <= set(content.deck(len(entrants), chapter))
    last = [one.results[chapter - 2] for one in entrants]
    return cards == [content.card[result.card].after(won=result.won) for result in last]


def _agrees_with_opponent(table: Table, entrant: Entrant) -> bool:
    opponent = opponent_of(table, entrant)
    if entrant.step in _BEFORE_RESULT:
        return opponent is not None and opponent.step in _BEFORE_RESULT
    return entrant.results[-1].card == entrant.card and (
        entrant.won != (opponent is not None and opponent.won)
    )
