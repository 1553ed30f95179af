"""The rulings of the first edition that have since been corrected.

A game keeps the edition that it began under, so that its history replays to the same end.
"""

from collections.abc import Iterator

from gowrules.games.board_game import actions, tasks
from gowrules.games.board_game.chapters import activation, attack, branches, effects, turn
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import MOVE_STEPS, Who
from gowrules.games.board_game.content.map import UNREACHABLE
from gowrules.games.board_game.mechanics import attacks, enemies, offers, reach, selectors, tallies
from gowrules.games.board_game.mechanics.colours import fits_attack
from gowrules.games.board_game.source import Source, shared_source
from gowrules.games.board_game.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.game import by_task
from gowrules.kernel.handlers import Automatic


class Targeting(attack.Targeting):
    """BG-R-14: the effects on the target come after the damage."""

    def answer(self, table: Table, task: tasks.PickTarget, action: actions.PickEnemy) -> None:
        """Saves hold those effects as one task, which can name only a cause that they share."""
        opened = table.attack
        assert opened is not None
        super().answer(table, task, action)
        if opened.deferred:
            return
        damage, *rest = table.queued[len(opened.waiting) :]
        table.queued = (damage,)
        if opened.waiting:
            cause = opened.causes[0] if len(set(opened.causes)) == 1 else ""
            source = shared_source("BG-R-14", task.seat, task.seat, action.enemy, cause=cause)
            table.queue(tasks.Resolve(opened.waiting, source))
        table.queue(*rest)


class TakingTurn(turn.TakingTurn):
    """BG-R-15: reach is a sum of range and steps, whatever the hindrances."""

    def options(self, table: Table, task: tasks.Turn) -> tuple[turn.TurnAction, ...]:
        others = (it for it in super().options(table, task) if not isinstance(it, actions.Attack))
        return (*_attacks(table, task.seat), *others)


class Placing(attack.Placing):
    """BG-R-15: likewise."""

    def options(
        self, table: Table, task: tasks.PlaceCards
    ) -> tuple[actions.Place | actions.Done, ...]:
        places = attack.placements(table.content, task.attack, table.heroes[task.seat].hand)
        cards = attacks.cards_on(table, task.seat, task.attack)
        return (*places, offers.DONE) if _reaches(table, task.seat, task.attack, cards) else places


def _attacks(table: Table, seat: int) -> Iterator[actions.Attack]:
    hero, content = table.heroes[seat], table.content
    for name in () if hero.stunned else hero.attacks:
        cards = tuple(it for it in hero.hand if fits_attack(content.card[it], content.attack[name]))
        if not attacks.cards_on(table, seat, name) and _reaches(table, seat, name, cards):
            yield actions.Attack(attack=name)


def _reaches(table: Table, seat: int, name: str, cards: tuple[str, ...]) -> bool:
    card, moment = table.content.attack[name], shared_source("BG-R-15", seat, seat, attacking=True)
    distance = reach.nearest_enemy(table, seat)
    lists = [it for it, _, _ in attacks.effects_of(table.content, card, cards)]
    lists += [it for it, _ in reach.triggered_effects(table, moment)]
    granted = sum(_granted(table, effect, moment) for listed in lists for effect in listed)
    return bool(cards) and distance is not None and distance <= card.range + granted


def _granted(table: Table, effect: fx.Effect, source: Source) -> int:
    match effect:
        case fx.ExtraRange():
            return effect.amount
        case fx.Slip() | fx.GrantMove() if source.hero in selectors.heroes_for(
            table, effect, source
        ):
            return effect.steps if isinstance(effect, fx.Slip) else MOVE_STEPS
        case fx.ChooseOne():
            return max(sum(_granted(table, it, source) for it in way) for way in effect.branches)
        case fx.If():
            return sum(_granted(table, it, source) for it in tallies.chosen(table, effect, source))
    return UNREACHABLE if isinstance(effect, fx.Manual) else 0


class Approaching(activation.Approaching):
    """BG-R-19: a figure takes one step at a time, and only if that step helps.

    BG-R-20: one that is stunned as it acts still makes its moves.
    """

    heeds_stun = False

    def options(self, table: Table, task: tasks.Approach) -> tuple[actions.PickZone, ...]:
        return super().options(table, evolve(task, steps=1))

    def answer(self, table: Table, task: tasks.Approach, action: actions.PickZone) -> None:
        super().answer(table, task, action)
        if task.steps > 1:
            table.queue(evolve(task, steps=task.steps - 1))


class OrderingFigures(activation.OrderingFigures):
    """BG-R-20: a stunned figure sits out the rest of a Behavior card."""

    def options(self, table: Table, task: tasks.PickFigure) -> tuple[actions.PickEnemy, ...]:
        out = () if task.source.rune is None else table.sitting_out
        return tuple(it for it in super().options(table, task) if it.enemy not in out)

    def answer(self, table: Table, task: tasks.PickFigure, action: actions.PickEnemy) -> None:
        enemy = enemies.find(table, action.enemy)
        if enemy is not None and enemy.stunned and task.source.rune is not None:
            table.sitting_out += (enemy.id,)
        super().answer(table, task, action)


class ApplyingByHand(branches.ApplyingByHand):
    """BG-R-37: a card's text is carried out with fewer effects."""

    def further(self, table: Table, task: tasks.ApplyByHand) -> fx.Effects:
        return ()


def resolve(table: Table, task: tasks.Resolve) -> None:
    """BG-R-34: in solo play every new attack unlocks the ability, even one for Kratos alone."""
    effects.resolve(table, task, _queue_meaning)


def _queue_meaning(table: Table, effect: fx.Effect, source: Source) -> None:
    if not (isinstance(effect, fx.NewAttack) and table.content.solo):
        effects.queue_meaning(table, effect, source)
        return
    table.queue(tasks.Unlock("BG-SOLO-13", source.cause))
    if effect.who not in (Who.ATREUS, Who.PARTNER):
        for seat in selectors.heroes_for(table, effect, source):
            table.queue(tasks.GainAttack(seat, source.cause))


FIRST = by_task(
    Targeting(),
    TakingTurn(),
    Placing(),
    Approaching(),
    OrderingFigures(),
    ApplyingByHand(),
    Automatic(tasks.Resolve, resolve),
)
