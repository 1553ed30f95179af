"""Printed texts that the vocabulary cannot express."""

from gowrules.games.card_game import actions, tasks
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.effects import Duration, Stat, Supply, Who
from gowrules.games.card_game.mechanics.boxes import queue_effects
from gowrules.games.card_game.mechanics.questions import EffectChoice
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.effects import effect_text
from gowrules.games.card_game.text.phrases import named_cause, stated_effect
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.words import sentence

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


class ApplyingByHand(EffectChoice[tasks.RunManual, actions.Pass | actions.Apply]):
    """CG-H-8: the players carry out a printed text as ordinary effects, one at a time."""

    task, kind, rule, always = tasks.RunManual, "manual", "CG-H-8", True

    def prompt(self, table: Table, task: tasks.RunManual) -> Said:
        return say(
            "Apply the text of {cause} one effect at a time, then pass: {effect}",
            cause=named_cause(table, task.origin.cause),
            effect=Phrase(("manual", task.effect.text), sentence(effect_text(task.effect))),
        )

    def options(
        self, table: Table, task: tasks.RunManual
    ) -> tuple[actions.Pass | actions.Apply, ...]:
        """Finish, or apply the smallest unit of any effect. Larger amounts are repeats."""
        layout, effects = table.layout(), list(_ANYWHERE)
        for position, back in zip(layout.positions, table.backs, strict=True):
            effects.append(
                fx.FlipCards(front=(position,)) if back else fx.FlipCards(back=(position,))
            )
        for counter in distinct(face.counter for face in layout.faces):
            if counter is not None:
                effects += [
                    fx.AddCounters(counter=counter, amount=amount) for amount in _UP_OR_DOWN
                ]
        if table.spent:
            effects.append(fx.Refresh())
        return (actions.Pass(), *(actions.Apply(effect=effect) for effect in effects))

    def answer(
        self, table: Table, task: tasks.RunManual, action: actions.Pass | actions.Apply
    ) -> None:
        """Each effect may fire triggers afresh. The quest is tested when the text is done."""
        if isinstance(action, actions.Apply):
            origin, table.fired = task.origin, ()
            queue_effects(table, (action.effect,), origin.seat, origin.at, "CG-H-8", origin.cause)
            table.queue(task)

    def follows(self, table: Table, task: tasks.RunManual) -> bool:
        return False

    def why_not(self, table: Table, task: tasks.RunManual, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.Apply):
            return None
        said = say(
            "Only the listed units of an effect can be applied, and not this: {effect}.",
            effect=stated_effect(action.effect),
        )
        return refuse("not_a_unit", "CG-H-8", said)


HANDLERS = (ApplyingByHand(),)
