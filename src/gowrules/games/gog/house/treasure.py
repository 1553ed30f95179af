"""House rules: treasure cards, drawn from chests and played in phase 3."""

from attrs import evolve

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import Action, DrawTreasure, EndPhase, PlayTreasure
from gowrules.games.gog.components import Resources
from gowrules.games.gog.content.model import Gain
from gowrules.games.gog.events import TreasureDrawn, TreasurePlayed
from gowrules.games.gog.holdings import gain, move_scrolls, reseat
from gowrules.games.gog.refusals import not_drawn
from gowrules.games.gog.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct, with_card, without
from gowrules.kernel.refusals import refuse


def draw(table: Table, task: tasks.DrawingTreasure, card: str) -> None:
    """GOG-H-15: a chest holds the top treasure card."""
    seat = table.seat(table.active)
    table.treasure_deck = without(table.treasure_deck, card)
    reseat(table, evolve(seat, treasures=with_card(seat.treasures, card)))
    table.tell(TreasureDrawn, player=seat.id, card=card, rule="GOG-H-15")


def explain_draw(table: Table, task: tasks.DrawingTreasure, action: Action) -> Refusal | None:
    """Why that card cannot have come up. No player answers for chance, so none is told this."""
    if not isinstance(action, DrawTreasure):
        return None
    return not_drawn("treasure", action.card, table.content.treasures, "GOG-H-15")


def options(table: Table, task: tasks.PlayingTreasure) -> tuple[PlayTreasure | EndPhase, ...]:
    """GOG-H-5: any held card may be played, even to no effect."""
    hand = distinct(table.seat(table.active).treasures)
    return (EndPhase(), *[PlayTreasure(card=card) for card in hand])


def play(table: Table, task: tasks.PlayingTreasure, action: PlayTreasure | EndPhase) -> None:
    """GOG-H-5: a played card takes effect and leaves the game."""
    seat = table.seat(table.active)
    if isinstance(action, EndPhase) or action.card not in seat.treasures:
        return
    reseat(table, evolve(seat, treasures=without(seat.treasures, action.card)))
    table.played_treasures = with_card(table.played_treasures, action.card)
    table.reveal()
    table.tell(TreasurePlayed, player=seat.id, card=action.card, rule="GOG-H-5")
    effect = table.content.treasures[action.card].effect
    if isinstance(effect, Gain):
        gain(table, Resources(food=effect.food, wood=effect.wood, gold=effect.gold), "GOG-H-5")
    else:
        move_scrolls(table, None, seat.id, 1, "GOG-H-5")
    table.queue(task)


def explain(table: Table, task: tasks.PlayingTreasure, action: Action) -> Refusal | None:
    """Why a card cannot be played. The answer is the same wherever else the card may be."""
    if isinstance(action, PlayTreasure):
        return refuse("not_in_hand", "GOG-H-5", "You do not hold that treasure card.")
    return None
