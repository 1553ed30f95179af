"""What the rules take for granted of a campaign, and a save must therefore show."""

from gowrules.formats.agendas import has_shape
from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.mechanics.phantoms import in_play
from gowrules.games.godtear.mechanics.players import (
    line_up_of,
    opponent_of,
    seat_facing,
    sits_out,
    still_in,
)
from gowrules.games.godtear.state import Table
from gowrules.kernel.game import Needs

_BEFORE_RESULT = (Step.LINE_UP, Step.BATTLE)


def needs(table: Table) -> Needs:
    """Each may count on those before it."""
    content, stage, entrants = table.content, table.stage, table.entrants
    is_over, last = table.outcome is not None, len(table.schedule)
    fits = not table.agreed_acts or (
        content.is_long and len(table.agreed_acts) == len(content.acts)
    )
    yield "agreed_acts", "be empty, or give each chapter of the long format its acts", fits
    yield "agenda", "hold the one task, attend", is_over or has_shape(table.agenda, "Attend")
    yield "stage", "be over exactly when there is an outcome", (stage is Stage.OVER) == is_over
    rounds = {Stage.CARDS: range(last), Stage.ROUND: range(1, last + 1), Stage.OVER: [last]}
    yield "round", "fit the stage and the schedule", table.round in rounds.get(stage, [0])
    yield "entrants", "have different names", len(set(table.players)) == len(table.players)
    fits = all(_is_in_step(table, one) for one in entrants)
    yield "entrants", "each have the step and the results that the round has reached", fits
    if stage is Stage.SIGN_UP:
        yield "entrants", "hold no card during sign-up", all(one.card is None for one in entrants)
        on_time = not table.vacant and all(one.took_over is None for one in entrants)
        yield "entrants", "include no latecomer and leave no table vacant during sign-up", on_time
        return
    dealt_in = sum(one.took_over is None for one in entrants)
    fits = dealt_in in content.field_sizes and len(still_in(table)) > 1
    yield "entrants", "be a field that can play", fits
    met = {result.opponent for one in entrants for result in one.results}
    yield "entrants", "have met only each other", met <= {None, *table.players[1:]}
    if not is_over:
        yield "entrants", "hold or await the cards of this round", _cards_are_due(table, dealt_in)
    if stage is Stage.ROUND:
        fits = all(_agrees_with_opponent(table, one) for one in still_in(table))
        yield "entrants", "each agree with their opponent on the battle", fits
    fielded = [one.name for one in entrants if one.step is Step.BATTLE]
    yield "line_ups", "be in before a battle", all(line_up_of(table, name) for name in fielded)


def _is_in_step(table: Table, entrant: Entrant) -> bool:
    rounds, step = entrant.missed + len(entrant.results), entrant.step
    if entrant.missed and entrant.took_over is None:
        return False
    if step is Step.LEFT:
        return rounds <= table.round and entrant.card is None and table.stage is not Stage.SIGN_UP
    if step in (Step.HARVEST, Step.SPENDING) and not entrant.results:
        return False
    waits = table.stage is not Stage.ROUND
    return rounds == table.round - (step in _BEFORE_RESULT) and waits == (step is Step.WAITING)


def _cards_are_due(table: Table, dealt_in: int) -> bool:
    """The cards are from the chapter's deck or, in the standard format, follow the last ones."""
    content, playing, at_tables = table.content, still_in(table), in_play(table)
    cards = [*(one.card for one in playing if one.card is not None), *table.deck]
    if len(set(cards)) != len(cards) or len(cards) < len(playing):
        return False
    chapter, _ = table.schedule[table.round - (table.stage is Stage.ROUND)]
    if content.is_long or chapter == 1:
        return at_tables == content.deck(dealt_in, chapter)
    reached = set(content.deck(dealt_in, 1))
    for _ in range(chapter - 1):
        reached = {content.card[it].after(won=won) or "" for it in reached for won in (True, False)}
    last = [(one, one.results[at]) for one in playing if (at := chapter - 2 - one.missed) >= 0]
    follow = all(one.card == content.card[it.card].after(won=it.won) for one, it in last)
    return follow and not table.deck and set(at_tables) <= reached


def _agrees_with_opponent(table: Table, entrant: Entrant) -> bool:
    seat = seat_facing(table, entrant.card)
    facing = None if seat is None or sits_out(table.entrants[seat]) else table.entrants[seat]
    if entrant.step in _BEFORE_RESULT:
        return facing is not None and facing.step in _BEFORE_RESULT
    if sits_out(entrant):
        return True
    met = opponent_of(table, entrant)
    return (
        entrant.results[-1].card == entrant.card
        and facing is (None if met is None or met.step is Step.LEFT else met)
        and (met is None or met.missed + len(met.results) == table.round)
        and entrant.won != (met is not None and met.won)
    )
