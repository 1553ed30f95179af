"""CG-H-8: a printed text that the vocabulary cannot express, applied by the players."""

from gowrules.games.card_game.actions import Apply, Pass
from gowrules.games.card_game.boxes import queue_effects
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.effects import Duration, Stat, Supply, Who
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import RunManual
from gowrules.kernel.piles import distinct

_UP_OR_DOWN = (1, -1)
_HAND_DURATIONS = (Duration.QUEST, Duration.GAME)
_ANYWHERE: tuple[fx.Effect, ...] = (
    fx.DamageEnemy(),
    fx.HealEnemy(),
    fx.StunEnemy(),
    fx.EnemyAttacks(),
    fx.DamageHero(who=Who.CHOSEN),
    fx.Heal(who=Who.CHOSEN),
    fx.DrawCards(who=Who.CHOSEN),
    fx.DiscardCards(who=Who.CHOSEN),
    fx.BanishCard(who=Who.CHOSEN),
    fx.MoveHero(who=Who.CHOSEN),
    *(fx.GainCard(supply=supply, who=Who.CHOSEN) for supply in Supply),
    *(fx.GainRage(amount=amount, who=Who.CHOSEN) for amount in _UP_OR_DOWN),
    *(fx.GainTokens(amount=amount, who=Who.CHOSEN) for amount in _UP_OR_DOWN),
    *(
        fx.Modify(stat=stat, amount=amount, duration=duration, who=Who.CHOSEN)
        for stat in (Stat.STRENGTH, Stat.ROLL, Stat.DEFENSE, Stat.HAND_LIMIT)
        for duration in (_HAND_DURATIONS if stat is Stat.HAND_LIMIT else (Duration.EVENT,))
        for amount in _UP_OR_DOWN
    ),
)


def ordinary_effects(table: Table, task: RunManual) -> tuple[Pass | Apply, ...]:
    """Finish, or apply the smallest unit of any effect. Larger amounts are repeats."""
    layout, effects = table.layout(), list(_ANYWHERE)
    for position, back in zip(layout.positions, table.backs, strict=True):
        effects.append(fx.FlipCards(front=(position,)) if back else fx.FlipCards(back=(position,)))
    for counter in distinct(face.counter for face in layout.faces):
        if counter is not None:
            effects += [fx.AddCounters(counter=counter, amount=amount) for amount in _UP_OR_DOWN]
    if table.spent:
        effects.append(fx.Refresh())
    return (Pass(), *(Apply(effect=effect) for effect in effects))


def apply(table: Table, task: RunManual, action: Pass | Apply) -> None:
    """Each effect applied may fire triggers afresh. The quest is tested when the text is done."""
    if isinstance(action, Apply):
        table.fired = ()
        queue_effects(table, (action.effect,), task.origin.seat, task.origin.at, "CG-H-8")
        table.queue(task)
