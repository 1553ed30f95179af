"""Blocking an Enemy's attack."""

from functools import lru_cache

from gowrules.games.board_game import actions, tasks
from gowrules.games.board_game.content.keywords import Trigger
from gowrules.games.board_game.mechanics import hands, moments, offers
from gowrules.games.board_game.mechanics.questions import HeroChoice
from gowrules.games.board_game.source import shared_source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text import refusals
from gowrules.games.board_game.text.names import (
    named,
    named_hero,
)
from gowrules.games.board_game.text.saying import caused
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction
from gowrules.kernel.saying import Said, say


class Blocking(HeroChoice[tasks.Defend, actions.Block | actions.Done]):
    """BG-BLOCK-1, BG-R-18: an attacked Hero may discard cards, one at a time, to cancel damage."""

    task, kind, rule, always = tasks.Defend, "block", "BG-BLOCK-1", True
    first = "The attack must be blocked or taken first."

    def prompt(self, table: Table, task: tasks.Defend) -> Said:
        said = say(
            "{enemy} attacks {hero}, with {damage} damage unblocked. Block?",
            enemy=named(table, task.figure),
            hero=named_hero(table, task.seat),
            damage=table.unblocked(task),
        )
        return caused(table, task.cause, said)

    def options(self, table: Table, task: tasks.Defend) -> tuple[actions.Block | actions.Done, ...]:
        """BG-STUN-2: a stunned Hero cannot block."""
        hero = table.heroes[task.seat]
        return _blocks(hero.hand) if not hero.stunned and (hero.hand or task.cards) else ()

    def answer(
        self, table: Table, task: tasks.Defend, action: actions.Block | actions.Done
    ) -> None:
        """Discard one card and ask again, or stop."""
        if isinstance(action, actions.Block):
            cards = (*task.cards, action.card)
            then = tasks.Defend(task.seat, task.figure, task.damage, cards, task.cause)
            blocked = 0 if table.log is None else table.unblocked(task) - table.unblocked(then)
            hands.discard(table, task.seat, action.card, "BG-BLOCK-1", blocked)
            table.queue(then)
        else:
            self.otherwise(table, task)

    def otherwise(self, table: Table, task: tasks.Defend) -> None:
        """BG-BLOCK-1, BG-BLOCK-2: each card cancels 1 damage, or what it says. Triggers may add."""
        if not task.cards:
            table.queue(tasks.WoundHero(task.seat, task.damage, "BG-ENEMY-11", task.cause))
            return
        table.blocks = (sum([table.content.card[card].block for card in task.cards]), *table.blocks)
        moment = shared_source("BG-BLOCK-1", task.seat, task.seat, task.figure, damage=task.damage)
        hit = tasks.TakeHit(task.seat, task.damage, task.cause)
        moments.fire_cards(table, task.cards, Trigger.BLOCK, moment)
        table.queue(hit)

    def draft(self, table: Table, task: tasks.Defend) -> tuple[actions.Action, ...]:
        return tuple(actions.Block(card=card) for card in task.cards)

    def rank(self, table: Table, action: actions.Block | actions.Done) -> str | None:
        return action.card if isinstance(action, actions.Block) else None

    def explain(self, table: Table, task: tasks.Defend, action: BaseAction) -> Refusal:
        if isinstance(action, actions.Block):
            return refusals.not_in_hand(table, task.seat, action.card)
        return super().explain(table, task, action)


@lru_cache(maxsize=4096)
def _blocks(hand: tuple[str, ...]) -> tuple[actions.Block | actions.Done, ...]:
    return (*(actions.Block(card=card) for card in distinct(hand)), offers.DONE)


def add_block(table: Table, task: tasks.AddBlock) -> None:
    """Add to the block being made, if there is one."""
    if table.blocks:
        table.blocks = (table.blocks[0] + task.amount, *table.blocks[1:])


def take_hit(table: Table, task: tasks.TakeHit) -> None:
    """BG-R-18: what is not cancelled wounds, and surplus block is lost."""
    blocked, table.blocks = sum(table.blocks[:1]), table.blocks[1:]
    wounds = max(0, task.damage - blocked)
    table.queue(tasks.WoundHero(task.seat, wounds, "BG-ENEMY-11", task.cause, task.damage - wounds))


HANDLERS = (Blocking(), Automatic(tasks.AddBlock, add_block), Automatic(tasks.TakeHit, take_hit))
