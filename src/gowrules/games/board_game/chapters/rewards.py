"""The dice, and the cards that Heroes gain."""

from collections.abc import Sequence

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content.keywords import HEROES, Trigger
from gowrules.games.board_game.events import Area, Die
from gowrules.games.board_game.figures import evolve_hero
from gowrules.games.board_game.mechanics import hands, moments
from gowrules.games.board_game.mechanics.questions import Drawing, DrawingFromDeck, Rolling
from gowrules.games.board_game.source import shared_source
from gowrules.games.board_game.state import Dice, Table
from gowrules.games.board_game.text.names import (
    named_hero,
)
from gowrules.games.board_game.text.saying import caused
from gowrules.kernel.copying import evolve
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import with_card, without
from gowrules.kernel.saying import Phrase, Said, say


class RollingReward(Rolling[tasks.RollReward]):
    """BG-REWARD-1, BG-R-17: the result is mandatory, but waits until both dice are rolled."""

    task, kind, rule = tasks.RollReward, "roll_reward", "BG-REWARD-1"

    def prompt(self, table: Table, task: tasks.RollReward) -> Said:
        return say("What does {hero} roll on the Reward die?", hero=named_hero(table, task.seat))

    def urn(self, table: Table, task: tasks.RollReward) -> Sequence[str]:
        return table.content.reward_faces

    def answer(self, table: Table, task: tasks.RollReward, face: str) -> None:
        hero = HEROES[task.seat]
        table.tell(events.Rolled, hero=hero, die=Die.REWARD, face=face, rule="BG-REWARD-1")
        if task.with_synergy:
            table.queue(tasks.RollSynergy(task.seat, face))
        else:
            _hold(table, Dice(task.seat, face, None))


class RollingSynergy(Rolling[tasks.RollSynergy]):
    """BG-REWARD-2, BG-R-17: both results go to the killer, the Reward die's first."""

    task, kind, rule = tasks.RollSynergy, "roll_synergy", "BG-REWARD-2"

    def prompt(self, table: Table, task: tasks.RollSynergy) -> Said:
        return say("What does {hero} roll on the Synergy die?", hero=named_hero(table, task.seat))

    def urn(self, table: Table, task: tasks.RollSynergy) -> Sequence[str]:
        return table.content.synergy_faces

    def answer(self, table: Table, task: tasks.RollSynergy, face: str) -> None:
        hero = HEROES[task.seat]
        table.tell(events.Rolled, hero=hero, die=Die.SYNERGY, face=face, rule="BG-REWARD-2")
        _hold(table, Dice(task.seat, task.reward, face))


def _hold(table: Table, dice: Dice) -> None:
    """BG-R-43: the dice lie while the roll's triggers fire, if it has any."""
    if moments.is_awaited(table, Trigger.ROLL):
        table.dice = (dice, *table.dice)
        moments.announce(table, Trigger.ROLL, dice.seat)
        table.queue(tasks.TakeDice())
    else:
        _take(table, dice)


class RollingAgain(Rolling[tasks.RollAgain]):
    """BG-R-43: a die that lies is rolled again, and its first result is lost."""

    task, kind, rule = tasks.RollAgain, "roll_again", "BG-R-43"

    def prompt(self, table: Table, task: tasks.RollAgain) -> Said:
        hero, die = named_hero(table, table.dice[0].seat), Phrase(task.die.value, task.die.title())
        said = say("What does {hero} roll again on the {die} die?", hero=hero, die=die)
        return caused(table, task.source.cause, said)

    def urn(self, table: Table, task: tasks.RollAgain) -> Sequence[str]:
        if not table.dice:
            return ()
        if task.die is Die.REWARD:
            return table.content.reward_faces
        return () if table.dice[0].synergy is None else table.content.synergy_faces

    def answer(self, table: Table, task: tasks.RollAgain, face: str) -> None:
        old = table.dice[0]
        new = evolve(old, reward=face) if task.die is Die.REWARD else evolve(old, synergy=face)
        table.dice = (new, *table.dice[1:])
        hero, cause = HEROES[old.seat], task.source.cause
        table.tell(events.Rolled, hero=hero, die=task.die, face=face, rule="BG-R-43", cause=cause)


def take_dice(table: Table, task: tasks.TakeDice) -> None:
    """Take what the dice that lie now show."""
    if table.dice:
        _take(table, table.dice[0])
        table.dice = table.dice[1:]


def _take(table: Table, dice: Dice) -> None:
    for face, rule in zip(dice.faces, ("BG-REWARD-1", "BG-REWARD-2"), strict=False):
        source = shared_source(rule, dice.seat, dice.seat, cause=face)
        table.queue(tasks.Resolve(table.content.face[face].effects, source))


class GainingAttack(Drawing[tasks.GainAttack]):
    """BG-REWARD-3: a Hero gains the top card of their Attack deck, usable at once."""

    task, kind, rule = tasks.GainAttack, "draw_attack", "BG-REWARD-3"

    def prompt(self, table: Table, task: tasks.GainAttack) -> Said:
        said = say("Which Attack card does {hero} gain?", hero=named_hero(table, task.seat))
        return caused(table, task.cause, said)

    def urn(self, table: Table, task: tasks.GainAttack) -> Sequence[str]:
        """BG-R-6: an Attack deck never refills."""
        return table.heroes[task.seat].attack_deck

    def answer(self, table: Table, task: tasks.GainAttack, attack: str) -> None:
        hero = table.heroes[task.seat]
        deck, attacks = without(hero.attack_deck, attack), with_card(hero.attacks, attack)
        table.put(task.seat, evolve_hero(hero, attack_deck=deck, attacks=attacks))
        table.tell(
            events.AttackGained, hero=hero.id, attack=attack, rule="BG-REWARD-3", cause=task.cause
        )


class DrawingExtra(DrawingFromDeck[tasks.DrawExtra]):
    """BG-R-8: a draw effect may take a hand above its limit."""

    task, kind, rule = tasks.DrawExtra, "draw_card", "BG-R-8"

    def prompt(self, table: Table, task: tasks.DrawExtra) -> Said:
        said = say("Which card does {hero} draw?", hero=named_hero(table, task.seat))
        return caused(table, task.cause, said)

    def answer(self, table: Table, task: tasks.DrawExtra, card: str) -> None:
        hands.draw(table, task.seat, card, "BG-R-8", task.cause)
        if task.amount > 1:
            table.queue(tasks.DrawExtra(task.seat, task.amount - 1, task.cause))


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
            cause=task.cause,
        )
        if task.amount > 1:
            table.queue(tasks.StackUpgraded(task.amount - 1, task.rule, task.cause))


HANDLERS = (
    RollingReward(),
    RollingSynergy(),
    RollingAgain(),
    Automatic(tasks.TakeDice, take_dice),
    GainingAttack(),
    DrawingExtra(),
    Automatic(tasks.StackUpgraded, stack_upgraded),
)
