"""The Corruption deck."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.mechanics.moments import wrong_moment
from gowrules.games.fateforge.mechanics.names import named
from gowrules.games.fateforge.mechanics.queries import hero_of
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Chance
from gowrules.kernel.piles import with_card, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import Said, say


class DrawingCorruption(Chance[Table, tasks.DrawCorruption, str]):
    """FF-FATE-9: a hero draws a card, which is marked as new for a replay to shuffle back."""

    task, kind, rule = tasks.DrawCorruption, "corruption", "FF-FATE-9"

    def prompt(self, table: Table, task: tasks.DrawCorruption) -> Said:
        return say("Which Corruption card does {hero} draw?", hero=named(table, task.hero))

    def urn(self, table: Table, task: tasks.DrawCorruption) -> tuple[str, ...]:
        return table.corruption_deck

    def outcome(self, task: tasks.DrawCorruption, card: str) -> actions.CorruptionDraw:
        return actions.CorruptionDraw(card=card)

    def answer(self, table: Table, task: tasks.DrawCorruption, card: str) -> None:
        hero = hero_of(table, task.hero)
        table.corruption_deck = without(table.corruption_deck, card)
        held, new = with_card(hero.corruption, card), with_card(hero.new_corruption, card)
        table.put(evolve(hero, corruption=held, new_corruption=new))
        table.tell(events.CorruptionDrawn, hero=hero.id, card=card, rule="FF-SET-1")

    def explain(
        self, table: Table, task: tasks.DrawCorruption, action: BaseAction
    ) -> Refusal | None:
        if not isinstance(action, actions.CorruptionDraw):
            return wrong_moment(table, task, action)
        said = say("The heroes hold every copy of {card}.", card=named(table, action.card))
        held = refuse("none_left", "FF-INV-7", said)
        return unknown("card", action.card, table.content.ids("corruption"), "FF-INV-7") or held


HANDLERS = (DrawingCorruption(),)
