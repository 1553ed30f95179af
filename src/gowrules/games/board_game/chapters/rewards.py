"""The dice, and the cards that Heroes gain."""

from collections.abc import Sequence

from gowrules.games.board_game import events, hands, tasks
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.games.board_game.events import Area, Die
from gowrules.games.board_game.source import shared_source
from gowrules.games.board_game.state import Table
from gowrules.kernel.piles import with_card, without


def reward_faces(table: Table, task: tasks.RollReward) -> Sequence[str]:
    """The Reward die."""
    return table.content.reward_faces


def roll_reward(table: Table, task: tasks.RollReward, face: str) -> None:
    """BG-REWARD-1, BG-R-17: the result is mandatory, but waits until both dice are rolled."""
    hero = HEROES[task.seat]
    table.tell(events.Rolled, hero=hero, die=Die.REWARD, face=face, rule="BG-REWARD-1")
    if task.with_synergy:
        table.queue(tasks.RollSynergy(task.seat, face))
    else:
        _take(table, task.seat, face, "BG-REWARD-1")


def synergy_faces(table: Table, task: tasks.RollSynergy) -> Sequence[str]:
    """The Synergy die."""
    return table.content.synergy_faces


def roll_synergy(table: Table, task: tasks.RollSynergy, face: str) -> None:
    """BG-REWARD-2, BG-R-17: both results go to the killer, the Reward die's first."""
    hero = HEROES[task.seat]
    table.tell(events.Rolled, hero=hero, die=Die.SYNERGY, face=face, rule="BG-REWARD-2")
    _take(table, task.seat, task.reward, "BG-REWARD-1")
    _take(table, task.seat, face, "BG-REWARD-2")


def _take(table: Table, seat: int, face: str, rule: str) -> None:
    table.queue(tasks.Resolve(table.content.face[face].effects, shared_source(rule, seat, seat)))


def attack_deck(table: Table, task: tasks.GainAttack) -> Sequence[str]:
    """BG-R-6: an Attack deck never refills."""
    return table.heroes[task.seat].attack_deck


def gain_attack(table: Table, task: tasks.GainAttack, attack: str) -> None:
    """BG-REWARD-3: a Hero gains the top card of their Attack deck, usable at once."""
    hero = table.edit(task.seat)
    hero.attack_deck = without(hero.attack_deck, attack)
    hero.attacks = with_card(hero.attacks, attack)
    table.tell(events.AttackGained, hero=hero.id, attack=attack, rule="BG-REWARD-3")


def top_card(table: Table, task: tasks.DrawExtra | tasks.DrawForSplit) -> Sequence[str]:
    """What the next draw may be."""
    return hands.next_cards(table)


def reshuffle(table: Table, task: tasks.DrawExtra | tasks.DrawForSplit) -> None:
    """With the deck empty, try the draw again after a reshuffle."""
    if hands.reshuffle(table):
        table.queue(task)


def draw_extra(table: Table, task: tasks.DrawExtra, card: str) -> None:
    """BG-R-8: a draw effect may take a hand above its limit."""
    hands.draw(table, task.seat, card, "BG-R-8")
    if task.amount > 1:
        table.queue(tasks.DrawExtra(task.seat, task.amount - 1))


def stack_upgraded(table: Table, task: tasks.StackUpgraded) -> None:
    """BG-SYNERGY-3, BG-R-6: the upgraded deck's top card, while it has one, goes on the deck."""
    if table.upgraded_size > 0:
        table.deck_top = (None, *table.deck_top)
        table.tell(
            events.CardMoved,
            card=None,
            origin=Area.UPGRADED_DECK,
            destination=Area.DECK,
            rule=task.rule,
        )
        if task.amount > 1:
            table.queue(tasks.StackUpgraded(task.amount - 1, task.rule))
