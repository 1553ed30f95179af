"""The kinds of decision, by who answers."""

from abc import abstractmethod
from typing import Protocol, TypeVar

from gowrules.games.card_game.actions import Draw, PlayCard
from gowrules.games.card_game.content.cards import CardType
from gowrules.games.card_game.mechanics.hands import play
from gowrules.games.card_game.mechanics.refusals import wrong_time
from gowrules.games.card_game.mechanics.sets import mode_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Origin, Task
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import A, Chance, Choice, K, Question
from gowrules.kernel.records import BaseAction


class _ForHero(Protocol):
    @property
    def seat(self) -> int: ...


class _FromEffect(Protocol):
    @property
    def origin(self) -> Origin: ...


AnyTask = TypeVar("AnyTask", bound=Task)
HeroTask = TypeVar("HeroTask", bound=_ForHero)
EffectTask = TypeVar("EffectTask", bound=_FromEffect)
Ending = TypeVar("Ending", bound=BaseAction)


class Explained(Question[Table, K]):
    """A question that gives a cause for every refusal."""

    def why_not(self, table: Table, task: K, action: BaseAction) -> Refusal | None:
        """What is wrong with an action that is not on offer, or `None` if only its time is."""
        return None

    def explain(self, table: Table, task: K, action: BaseAction) -> Refusal:
        own = self.why_not(table, task, action)
        return own or wrong_time(action, self.kind, self.prompt(table, task))


class TeamChoice(Choice[Table, AnyTask, A], Explained[AnyTask]):
    """CG-R-27: the leader enters the team's choices."""

    def who(self, table: Table, task: AnyTask) -> tuple[str, ...]:
        return (table.heroes[table.leader].id,)


class PlayerChoice(Choice[Table, HeroTask, A], Explained[HeroTask]):
    """The choice of the player in the task's seat."""

    def who(self, table: Table, task: HeroTask) -> tuple[str, ...]:
        return (table.heroes[task.seat].id,)


class SetChoice(PlayerChoice[HeroTask, Ending | PlayCard]):
    """A hero adds cards to the set being built, one at a time, until they give another answer."""

    @abstractmethod
    def again(self, task: HeroTask) -> Task:
        """The question that follows a card."""

    @abstractmethod
    def finish(self, table: Table, task: HeroTask, action: Ending) -> None:
        """Carry out the answer that is no card."""

    def answer(self, table: Table, task: HeroTask, action: Ending | PlayCard) -> None:
        """CG-R-6: a hero's cards all come from their own hand."""
        if isinstance(action, PlayCard):
            play(table, task.seat, action.card, self.rule)
            table.draft += (action,)
            table.queued += (self.again(task),)
        else:
            self.finish(table, task, action)

    def draft(self, table: Table, task: HeroTask) -> tuple[PlayCard, ...]:
        return table.draft

    def rank(self, table: Table, action: Ending | PlayCard) -> str | None:
        """CG-CARD-5: plain numbers add up in any order. Other cards have no rank."""
        if not isinstance(action, PlayCard):
            return None
        mode = mode_of(table.content, action)
        return None if mode.effects or mode.kind is not CardType.NUMBER else action.card


class EffectChoice(Choice[Table, EffectTask, A], Explained[EffectTask]):
    """CG-H-9: an effect's choices are its hero's, or else the leader's."""

    def who(self, table: Table, task: EffectTask) -> tuple[str, ...]:
        seat = task.origin.seat
        return (table.heroes[table.leader if seat is None else seat].id,)

    def follows(self, table: Table, task: EffectTask) -> bool:
        return task.origin.seat is not None


class Drawing(Chance[Table, AnyTask, str], Explained[AnyTask]):
    """A draw from a player's deck or the upgrade deck."""

    def outcome(self, task: AnyTask, card: str) -> Draw:
        return Draw(card=card)
