"""Setting up: laying out the quests, and taking places on each new scene."""

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.mechanics.heroes import on_foot
from gowrules.games.card_game.mechanics.questions import Explained, PlayerChoice
from gowrules.games.card_game.mechanics.standees import move, moves_of
from gowrules.games.card_game.pieces import evolve_hero
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.text.phrases import named_hero, named_quest, named_standee
from gowrules.games.card_game.text.refusals import why_not_move, why_not_stand
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Chance, Choice
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import Said, say

LAID_OUT = 3
"""How many quests are laid out, and how many bosses."""


class Dealing(Chance[Table, tasks.DealQuest, str], Explained[tasks.DealQuest]):
    """CG-SETUP-5, CG-SETUP-6: three quests and three bosses are laid out at random."""

    task, kind, rule = tasks.DealQuest, "deal", "CG-SETUP-5"

    def prompt(self, table: Table, task: tasks.DealQuest) -> Said:
        return say("Which {stack} card is laid out next?", stack="boss" if task.boss else "quest")

    def urn(self, table: Table, task: tasks.DealQuest) -> list[str]:
        dealt = table.bosses if task.boss else table.quests
        if len(dealt) >= LAID_OUT:
            return []
        return [card for card in table.content.stacks[task.boss] if card not in dealt]

    def outcome(self, task: tasks.DealQuest, quest: str) -> actions.Deal:
        return actions.Deal(quest=quest)

    def answer(self, table: Table, task: tasks.DealQuest, quest: str) -> None:
        """CG-SETUP-5: the first quest dealt is played first. CG-SETUP-6: the bosses lie above."""
        if task.boss:
            table.bosses += (quest,)
        else:
            table.quests += (quest,)
        table.tell(events.QuestDealt, quest=quest, rule="CG-SETUP-6" if task.boss else "CG-SETUP-5")

    def why_not(self, table: Table, task: tasks.DealQuest, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.Deal):
            return None
        what, rule = ("boss", "CG-SETUP-6") if task.boss else ("quest", "CG-SETUP-5")
        quest = named_quest(table, action.quest)
        if action.quest in table.content.stacks[not task.boss]:
            said = say(
                "A {stack} card is laid out next, and {quest} is not one.", stack=what, quest=quest
            )
            return refuse(f"unknown_{what}", rule, said)
        misnamed = unknown(what, action.quest, table.content.stacks[task.boss], rule)
        said = say("The card of {quest} is already laid out.", quest=quest)
        return misnamed or refuse("already_dealt", rule, said)


class Placing(Choice[Table, tasks.PlaceStandee, actions.Move], Explained[tasks.PlaceStandee]):
    """CG-SETUP-11: a player puts a standee in any column with fewer than two."""

    task, kind, rule = tasks.PlaceStandee, "placement", "CG-SETUP-11"

    def who(self, table: Table, task: tasks.PlaceStandee) -> tuple[str, ...]:
        return (table.heroes[table.content.owners[task.standee]].id,)

    def prompt(self, table: Table, task: tasks.PlaceStandee) -> Said:
        return say(
            "Where does {standee} stand?",
            standee=named_standee(table, table.content.standees[task.standee]),
        )

    def options(self, table: Table, task: tasks.PlaceStandee) -> tuple[actions.Move, ...]:
        down = table.heroes[table.content.owners[task.standee]].down
        placed = table.slots[task.standee] != OFF
        return () if down or placed else moves_of(table, task.standee)

    def answer(self, table: Table, task: tasks.PlaceStandee, action: actions.Move) -> None:
        """CG-R-5: a second arrival picks a slot."""
        move(table, action, "CG-SETUP-11")

    def why_not(self, table: Table, task: tasks.PlaceStandee, action: BaseAction) -> Refusal | None:
        return why_not_move(table, (task.standee,), action)


class PickingCarrier(PlayerChoice[tasks.PickCarrier, actions.ChooseHero]):
    """CG-R-30: a carried hero rides on any standing ally.

    They pick at placement, in each preparation, and when the carrier falls.
    """

    task, kind, rule = tasks.PickCarrier, "carrier", "CG-R-30"

    def prompt(self, table: Table, task: tasks.PickCarrier) -> Said:
        return say("Who carries {hero}?", hero=named_hero(table, task.seat))

    def options(self, table: Table, task: tasks.PickCarrier) -> tuple[actions.ChooseHero, ...]:
        return tuple(actions.ChooseHero(player=table.heroes[seat].id) for seat in on_foot(table))

    def answer(self, table: Table, task: tasks.PickCarrier, action: actions.ChooseHero) -> None:
        hero = table.heroes[task.seat]
        table.put(task.seat, evolve_hero(hero, carrier=action.player))
        table.tell(events.CarrierChosen, player=hero.id, carrier=action.player, rule="CG-R-30")

    def why_not(self, table: Table, task: tasks.PickCarrier, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.ChooseHero):
            return None
        if absent := why_not_stand(table, action.player, "CG-R-30"):
            return absent
        hero = named_hero(table, table.players.index(action.player))
        return refuse(
            "not_on_foot", "CG-R-30", say("{hero} is carried, and so can carry nobody.", hero=hero)
        )


HANDLERS = (Dealing(), Placing(), PickingCarrier())
