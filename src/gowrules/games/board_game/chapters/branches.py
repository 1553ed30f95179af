"""Effects that leave it to the players what happens."""

from collections.abc import Iterator
from itertools import product
from typing import Final

from gowrules.games.board_game import actions, tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import (
    DeckPlace,
    Die,
    Direction,
    EnemyDeck,
    Group,
    Ignorable,
    Pile,
    SpawnPoint,
    Which,
    Who,
)
from gowrules.games.board_game.figures import MONSTER_GROUPS
from gowrules.games.board_game.mechanics import costs, offers
from gowrules.games.board_game.mechanics.questions import EffectChoice, HeroChoice
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.saying import sourced
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import distinct
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.words import one_line

_ON_HEROES: Final = (
    fx.Heal,
    fx.Wound,
    fx.GainRage,
    fx.DrawCards,
    fx.Guard,
    fx.StunHero,
    fx.NewAttack,
    fx.Upgrade,
    fx.RaiseHandLimit,
    fx.GrantMove,
    fx.Slip,
)
_ORDINARY: Final[fx.Effects] = (
    *(effect(who=Who.ONE) for effect in _ON_HEROES),
    *(effect(which=Which.ONE) for effect in (fx.Damage, fx.StunEnemy, fx.HealEnemy)),
    fx.Push(which=Which.ONE, direction=Direction.ANY),
    fx.GainSynergy(),
    fx.RaiseMenace(),
    fx.AddUpgradedCard(),
    fx.ExtraActivation(),
    *(fx.Activate(group=group) for group in (*MONSTER_GROUPS, Group.BOSS)),
    *(
        fx.Spawn(group=group, at=(point,))
        for group in MONSTER_GROUPS
        for point in (SpawnPoint.YELLOW, SpawnPoint.BLUE, SpawnPoint.KRATOS, SpawnPoint.ATREUS)
    ),
)
_IN_AN_ATTACK: Final[fx.Effects] = (
    fx.ExtraPower(),
    fx.ExtraRange(),
    fx.Pierce(),
    fx.StunEnemy(),
    fx.Push(),
)


_HANDLING: Final[fx.Effects] = (
    fx.LoseRage(who=Who.ONE),
    fx.Ready(who=Who.ONE),
    *(
        fx.MoveCards(who=Who.ONE, out_of=out_of, into=into)
        for out_of in (Pile.HAND, Pile.DISCARD, Pile.ASIDE)
        for into in Pile
        if into is not out_of and (out_of is Pile.HAND or into is not Pile.PARTNER)
    ),
    fx.MoveCards(who=Who.ONE, at_random=True),
    *(fx.Peek(deck=deck, places=tuple(DeckPlace)) for deck in EnemyDeck),
)
_ANYWHERE: Final = 99


def _on_the_map(table: Table) -> Iterator[fx.Effect]:
    """BG-R-46: laying or lifting each marker, placing each token, and changing each border."""
    content, board, start = table.content, table.ground.map, table.content.scenario.start
    for marker, amount in product(content.marker, (1, -1)):
        yield fx.HeroMarker(who=Who.ONE, marker=marker, amount=amount)
        yield fx.EnemyMarker(which=Which.ONE, marker=marker, amount=amount)
        yield fx.ZoneMarker(zone=start, within=_ANYWHERE, marker=marker, amount=amount)
    for token in content.token:
        yield fx.PlaceToken(zone=start, within=_ANYWHERE, token=token)
    for a in board.zones:
        for b in board.neighbours(a):
            if a < b:
                yield (fx.AddHindrance if b in board.exits(a) else fx.RemoveHindrance)(
                    between=(a, b)
                )


def _queue_branch(
    table: Table, branch: fx.Effects, cost: tuple[fx.Cost, ...], source: Source
) -> None:
    """BG-R-45: each part of a cost is paid with the later parts in mind."""
    earlier = cost[:-1] if branch[: len(cost)] == cost else ()
    for at, part in enumerate(earlier):
        table.queue(tasks.Resolve((part,), evolve(source, owed=cost[at + 1 :])))
    table.queue(tasks.Resolve(branch[len(earlier) :], source))


class PickingBranch(EffectChoice[tasks.PickBranch, actions.Choose]):
    """BG-R-37: one branch of a `choose_one` effect resolves."""

    task, kind, rule = tasks.PickBranch, "branch", "BG-R-37"

    def prompt(self, table: Table, task: tasks.PickBranch) -> Said:
        return sourced(table, task.source, "Choose one.")

    def options(self, table: Table, task: tasks.PickBranch) -> tuple[actions.Choose, ...]:
        return distinct(actions.Choose(effects=branch) for branch in task.branches)

    def answer(self, table: Table, task: tasks.PickBranch, action: actions.Choose) -> None:
        _queue_branch(table, action.effects, task.cost, task.source)


class Agreeing(HeroChoice[tasks.AgreeToPay, actions.Choose]):
    """BG-R-45: a Hero is asked whether or not they can pay, so that their hand stays closed."""

    task, kind, rule, always = tasks.AgreeToPay, "branch", "BG-R-37", True

    def prompt(self, table: Table, task: tasks.AgreeToPay) -> Said:
        return sourced(table, task.source, "Choose one.")

    def options(self, table: Table, task: tasks.AgreeToPay) -> tuple[actions.Choose, ...]:
        paid, unpaid = (actions.Choose(effects=branch) for branch in task.pay.branches)
        can_pay = costs.can_pay(table, task.pay, task.source, task.seat)
        return distinct((paid, unpaid)) if can_pay else (unpaid,)

    def answer(self, table: Table, task: tasks.AgreeToPay, action: actions.Choose) -> None:
        seat = costs.next_to_agree(table, task.pay, task.source, task.seat)
        if seat is None or action.effects == task.pay.otherwise:
            _queue_branch(table, action.effects, task.pay.cost, task.source)
        else:
            table.queue(tasks.AgreeToPay(seat, task.pay, task.source))

    def follows(self, table: Table, task: tasks.AgreeToPay) -> bool:
        return task.source.hero is not None


class ApplyingByHand(EffectChoice[tasks.ApplyByHand, actions.Done | actions.Choose]):
    """BG-R-37: the players carry out a `manual` effect's text, with ordinary effects."""

    task, kind, rule, always = tasks.ApplyByHand, "manual", "BG-R-37", True
    first = "A card's text must be finished first."

    def prompt(self, table: Table, task: tasks.ApplyByHand) -> Said:
        text = Phrase(task.text, one_line(task.text))
        said = say('Apply this text, one effect at a time: "{text}"', text=text)
        return sourced(table, task.source, said)

    def options(
        self, table: Table, task: tasks.ApplyByHand
    ) -> tuple[actions.Done | actions.Choose, ...]:
        """The smallest step of each ordinary effect that makes sense here."""
        source = task.source
        effects = (
            *(_IN_AN_ATTACK if source.attacking else ()),
            *((fx.ExtraBlock(),) if table.blocks else ()),
            *((fx.EnemyMove(), fx.EnemyAttack()) if source.acting else ()),
            *_ORDINARY,
            *(fx.AdvanceQuest(quest=quest.id) for quest in table.content.open_quests),
            *(fx.RemoveToken(token=token) for token in table.tokens),
            *self.further(table, task),
        )
        return (offers.DONE, *(actions.Choose(effects=(effect,)) for effect in effects))

    def further(self, table: Table, task: tasks.ApplyByHand) -> fx.Effects:
        """BG-R-44, BG-R-46, BG-R-47: those on cards, dice, markers and the map."""
        return (
            *_HANDLING,
            *((fx.Reroll(die=die) for die in Die) if table.dice else ()),
            *((fx.EnemyAttack(ignores=(Ignorable.BLOCKS,)),) if task.source.acting else ()),
            *_on_the_map(table),
        )

    def answer(
        self, table: Table, task: tasks.ApplyByHand, action: actions.Done | actions.Choose
    ) -> None:
        """Resolve one effect and ask again, or stop."""
        if isinstance(action, actions.Choose):
            table.queue(tasks.Resolve(action.effects, task.source), task)

    def follows(self, table: Table, task: tasks.ApplyByHand) -> bool:
        return False


HANDLERS = (PickingBranch(), Agreeing(), ApplyingByHand())
