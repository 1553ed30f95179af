"""The Synergy track."""

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.keywords import (
    HEROES,
    LEAD,
    SPLIT_SPACE,
    SYNERGY_TOP,
    Prize,
    Trigger,
)
from gowrules.games.board_game.events import Area, Track
from gowrules.games.board_game.figures import evolve_hero
from gowrules.games.board_game.mechanics import hands, offers, selectors
from gowrules.games.board_game.mechanics.questions import DrawingFromDeck, TeamChoice
from gowrules.games.board_game.mechanics.refusals import not_offered
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import (
    named,
    named_all,
)
from gowrules.games.board_game.text.saying import caused
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import removed, with_card
from gowrules.kernel.records import BaseAction
from gowrules.kernel.saying import Said, say

_SPLIT_CARDS = 4
_SHARE = 2
_REACHED = tasks.Announce(Trigger.SYNERGY_MILESTONE, Source("BG-SYNERGY-2"))


def advance(table: Table, task: tasks.AdvanceSynergy) -> None:
    """BG-REWARD-5, BG-SYNERGY-1, BG-R-24: each point moves the track one space, singly.

    BG-SYNERGY-6, BG-SYNERGY-7: at 20 it stops, and a point is 1 Rage for its Hero instead.
    """
    if table.synergy < SYNERGY_TOP:
        table.synergy += 1
        table.tell(
            events.TrackAdvanced,
            track=Track.SYNERGY,
            space=table.synergy,
            rule=task.rule,
            cause=task.cause,
        )
        _milestones(table, table.synergy)
    elif task.seat is None:
        table.queue(tasks.PickRageGainer(task.cause))
    else:
        table.queue(tasks.AddRage(task.seat, 1, "BG-SYNERGY-7", task.cause))
    if task.amount > 1:
        table.queue(tasks.AdvanceSynergy(task.seat, task.amount - 1, task.rule, task.cause))


def _milestones(table: Table, space: int) -> None:
    """BG-SYNERGY-2: a milestone resolves as it is reached. BG-SETUP-2: so it has one cube to give.

    BG-SYNERGY-4: the players pick who gets a cube. BG-SYNERGY-5: 18 brings 4 upgraded cards.
    """
    prizes = [m.prize for m in table.content.synergy.milestones if m.space == space]
    if not prizes and space != SPLIT_SPACE:
        return
    table.tell(events.MilestoneReached, track=Track.SYNERGY, space=space, rule="BG-SYNERGY-2")
    card, seats = tasks.StackUpgraded(1, "BG-SYNERGY-3"), selectors.seats(table)
    table.queue(*(card if it is Prize.CARD else tasks.GrantCube(it, seats) for it in prizes))
    if space == SPLIT_SPACE:
        stack = tasks.StackUpgraded(_SPLIT_CARDS, "BG-SYNERGY-5")
        table.queue(stack, tasks.DrawForSplit(_SPLIT_CARDS), tasks.SplitCards())
    table.queue(_REACHED)


class PickingRageGainer(TeamChoice[tasks.PickRageGainer, actions.PickHero]):
    """BG-R-24: the players pick, point by point, who gets Rage that belongs to no Hero."""

    task, kind, rule = tasks.PickRageGainer, "rage_gainer", "BG-R-24"

    def prompt(self, table: Table, task: tasks.PickRageGainer) -> Said:
        said = say("Synergy is full. Who gains {amount} Rage instead?", amount=1)
        return caused(table, task.cause, said)

    def options(self, table: Table, task: tasks.PickRageGainer) -> tuple[actions.PickHero, ...]:
        return offers.pick_hero(selectors.seats(table))

    def answer(self, table: Table, task: tasks.PickRageGainer, action: actions.PickHero) -> None:
        table.queue(tasks.AddRage(HEROES.index(action.hero), 1, "BG-SYNERGY-7", task.cause))


class DrawingForSplit(DrawingFromDeck[tasks.DrawForSplit]):
    """BG-R-32: the next 4 cards are turned up, however few of them are upgraded."""

    task, kind, rule = tasks.DrawForSplit, "draw_card", "BG-SYNERGY-5"

    def prompt(self, table: Table, task: tasks.DrawForSplit) -> str:
        return "Which card is turned up from the deck?"

    def answer(self, table: Table, task: tasks.DrawForSplit, card: str) -> None:
        hands.take_top(table, card)
        table.splitting += (card,)
        _moved(table, card, Area.DECK, Area.RESOLVING)
        if task.amount > 1:
            table.queue(tasks.DrawForSplit(task.amount - 1))


class Splitting(TeamChoice[tasks.SplitCards, actions.Give | actions.Leave]):
    """BG-SYNERGY-5, BG-R-32: each Hero takes 2, split as they wish. Solo Kratos leaves the rest."""

    task, kind, rule = tasks.SplitCards, "split", "BG-SYNERGY-5"

    def prompt(self, table: Table, task: tasks.SplitCards) -> Said:
        waiting = named_all(table, table.splitting[task.left :])
        return say(
            "Each Hero takes {share}. Still to hand out: {cards}.", share=_SHARE, cards=waiting
        )

    def options(
        self, table: Table, task: tasks.SplitCards
    ) -> tuple[actions.Give | actions.Leave, ...]:
        waiting = len(table.splitting) - task.left
        if waiting <= 0:
            return ()
        card = table.splitting[task.left]
        takers = [seat for seat in selectors.seats(table) if task.taken[seat] < _SHARE]
        gives = tuple(actions.Give(card=card, hero=HEROES[seat]) for seat in takers)
        if table.content.solo and waiting > _SHARE - task.taken[LEAD]:
            return (*gives, actions.Leave(card=card))
        return gives

    def answer(
        self, table: Table, task: tasks.SplitCards, action: actions.Give | actions.Leave
    ) -> None:
        """Hand out or leave one card, and go on."""
        if isinstance(action, actions.Leave):
            table.queue(tasks.SplitCards(task.taken, task.left + 1))
            return
        seat = HEROES.index(action.hero)
        hero, card = table.heroes[seat], table.splitting[task.left]
        table.splitting = removed(table.splitting, task.left)
        table.put(seat, evolve_hero(hero, hand=with_card(hero.hand, card)))
        _moved(table, card, Area.RESOLVING, Area.HAND, hero.id)
        lead, companion = task.taken
        taken = (lead + 1, companion) if seat == LEAD else (lead, companion + 1)
        table.queue(tasks.SplitCards(taken, task.left))

    def otherwise(self, table: Table, task: tasks.SplitCards) -> None:
        """BG-R-32: the cards that were left stay on top of the deck, in their order."""
        _tell_of_putting_back(table)
        table.deck_top, table.splitting = table.splitting + table.deck_top, ()

    def explain(self, table: Table, task: tasks.SplitCards, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.Give | actions.Leave):
            return super().explain(table, task, action)
        card = table.splitting[task.left]
        if action.card != card:
            said = say(
                "The next card to hand out is {card}.", card=named(table, card), reason="not_next"
            )
        elif isinstance(action, actions.Leave):
            said = say("A card is left on the deck only in solo play.", reason="not_solo")
        else:
            heroes = named_all(table, table.players, "or")
            said = say("Only {heroes} can take a card.", heroes=heroes, reason="no_hand")
        return not_offered(self, said)


def _tell_of_putting_back(table: Table) -> None:
    for card in reversed(table.splitting):
        _moved(table, card, Area.RESOLVING, Area.DECK)


def _moved(table: Table, card: str, origin: Area, to: Area, hero: str | None = None) -> None:
    table.tell(
        events.CardMoved, card=card, origin=origin, destination=to, hero=hero, rule="BG-SYNERGY-5"
    )


HANDLERS = (
    Automatic(tasks.AdvanceSynergy, advance),
    PickingRageGainer(),
    DrawingForSplit(),
    Splitting(),
)
