"""The kinds of decision, by who answers."""

from typing import Protocol, TypeVar

from gowrules.games.card_game.actions import Draw
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Origin, Task
from gowrules.kernel.handlers import A, Chance, Choice


class _ForHero(Protocol):
    @property
    def seat(self) -> int: ...


class _FromEffect(Protocol):
    @property
    def origin(self) -> Origin: ...


AnyTask = TypeVar("AnyTask", bound=Task)
HeroTask = TypeVar("HeroTask", bound=_ForHero)
EffectTask = TypeVar("EffectTask", bound=_FromEffect)


class TeamChoice(Choice[Table, AnyTask, A]):
    """CG-R-27: the leader enters the team's choices."""

    def who(self, table: Table, task: AnyTask) -> tuple[str, ...]:
        return (table.heroes[table.leader].id,)


class PlayerChoice(Choice[Table, HeroTask, A]):
    """The choice of the player in the task's seat."""

    def who(self, table: Table, task: HeroTask) -> tuple[str, ...]:
        return (table.heroes[task.seat].id,)


class EffectChoice(Choice[Table, EffectTask, A]):
    """CG-H-9: an effect's choices are its hero's, or else the leader's."""

    def who(self, table: Table, task: EffectTask) -> tuple[str, ...]:
        seat = task.origin.seat
        return (table.heroes[table.leader if seat is None else seat].id,)

    def follows(self, table: Table, task: EffectTask) -> bool:
        return task.origin.seat is not None


class Drawing(Chance[Table, AnyTask, str]):
    """A draw from a player's deck or the upgrade deck."""

    def outcome(self, task: AnyTask, card: str) -> Draw:
        return Draw(card=card)
