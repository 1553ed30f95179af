"""House rules: treasure cards, drawn from chests and played in phase 3."""

from typing import assert_never

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import DrawTreasure, EndPhase, PlayTreasure
from gowrules.games.gog.components import Resources
from gowrules.games.gog.content.model import Gain, TakeScroll
from gowrules.games.gog.events import TreasureDrawn, TreasurePlayed
from gowrules.games.gog.mechanics.holdings import gain, move_scrolls
from gowrules.games.gog.mechanics.questions import PhaseChoice
from gowrules.games.gog.mechanics.refusals import not_drawn, wrong_moment
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.names import addressed
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Chance
from gowrules.kernel.piles import distinct, with_card, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, say


class TreasureDraw(Chance[Table, tasks.DrawingTreasure, str]):
    """GOG-H-15: a chest holds the top treasure card."""

    task, kind, rule = tasks.DrawingTreasure, "draw_treasure", "GOG-H-15"

    def prompt(self, table: Table, task: tasks.DrawingTreasure) -> Said:
        return say("Which treasure card does {player} draw?", player=table.active)

    def urn(self, table: Table, task: tasks.DrawingTreasure) -> tuple[str, ...]:
        return table.treasure_deck

    def outcome(self, task: tasks.DrawingTreasure, card: str) -> DrawTreasure:
        return DrawTreasure(card=card)

    def answer(self, table: Table, task: tasks.DrawingTreasure, card: str) -> None:
        seat = table.seat(table.active)
        table.treasure_deck = without(table.treasure_deck, card)
        table.put(table.active, evolve(seat, treasures=with_card(seat.treasures, card)))
        table.tell(TreasureDrawn, player=seat.id, card=card, rule="GOG-H-15")

    def explain(
        self, table: Table, task: tasks.DrawingTreasure, action: BaseAction
    ) -> Refusal | None:
        """Why that card cannot have come up. No player answers for chance, so none is told this."""
        if not isinstance(action, DrawTreasure):
            return wrong_moment(table, self, action)
        return not_drawn("treasure", action.card, table.content.treasures, "GOG-H-15")


class TreasureChoice(PhaseChoice[tasks.PlayingTreasure, PlayTreasure | EndPhase]):
    """GOG-H-5: any held card may be played, even to no effect."""

    task, kind, rule = tasks.PlayingTreasure, "treasure", "GOG-H-5"

    def prompt(self, table: Table, task: tasks.PlayingTreasure) -> Said:
        return say(
            "{player}: play a treasure card, or end the phase.", player=addressed(table.active)
        )

    def options(
        self, table: Table, task: tasks.PlayingTreasure
    ) -> tuple[PlayTreasure | EndPhase, ...]:
        hand = distinct(table.seat(table.active).treasures)
        return (EndPhase(), *[PlayTreasure(card=card) for card in hand])

    def answer(
        self, table: Table, task: tasks.PlayingTreasure, action: PlayTreasure | EndPhase
    ) -> None:
        """GOG-H-5: a played card takes effect and leaves the game."""
        seat = table.seat(table.active)
        if isinstance(action, EndPhase) or action.card not in seat.treasures:
            return
        table.put(table.active, evolve(seat, treasures=without(seat.treasures, action.card)))
        table.played_treasures = with_card(table.played_treasures, action.card)
        table.reveal(known=True)
        table.tell(TreasurePlayed, player=seat.id, card=action.card, rule="GOG-H-5")
        match effect := table.content.treasures[action.card].effect:
            case Gain():
                gained = Resources(food=effect.food, wood=effect.wood, gold=effect.gold)
                gain(table, gained, "GOG-H-5", cause=action.card)
            case TakeScroll():
                move_scrolls(table, None, seat.id, 1, "GOG-H-5", cause=action.card)
            case _:
                assert_never(effect)
        table.queue(task)

    def explain_in_phase(
        self, table: Table, task: tasks.PlayingTreasure, action: BaseAction
    ) -> Refusal | None:
        """Why a card cannot be played. The answer is the same wherever else the card may be."""
        if isinstance(action, PlayTreasure):
            return refuse("not_in_hand", "GOG-H-5", "You do not hold that treasure card.")
        return None


HANDLERS = (TreasureDraw(), TreasureChoice())
