"""The kinds of decision, by who answers, and how an action finds the one that can refuse it."""

from abc import abstractmethod
from typing import Generic, Protocol, TypeVar

from gowrules.games.godtear.actions import (
    Action,
    CloseSignUp,
    Deal,
    EnterResult,
    Roll,
    SignUp,
    Withdraw,
)
from gowrules.games.godtear.entrants import ORGANISER
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.mechanics import due
from gowrules.games.godtear.mechanics.names import named_list
from gowrules.games.godtear.mechanics.players import seat_of
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import Die, Task
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import A, Chance, Choice, K, Question
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse, typed
from gowrules.kernel.saying import Phrase, say
from gowrules.kernel.words import listed


class _ForPlayer(Protocol):
    @property
    def seat(self) -> int: ...


AnyTask = TypeVar("AnyTask", bound=Task)
PlayerTask = TypeVar("PlayerTask", bound=_ForPlayer)


class CampaignQuestion(Question[Table, K], Generic[K, A]):
    """A decision of a campaign. It gives its refusals in `why_not`.

    The kernel asks only open decisions to `explain`, but an action is often meant for one that is
    not open, as when a player buys before their harvest. So each passes the action on to the
    decision that takes its kind.

    Attributes:
        takes: The classes of the actions that answer it.
    """

    takes: tuple[type[A], ...]

    @abstractmethod
    def why_not(self, table: Table, action: A, /) -> Refusal | None:
        """Why an action that it takes breaks a rule, whether or not this decision is open.

        Sign-up is known to be open or closed as the action needs, and any player that it is for
        to have signed up. Anyone may be asking, so this reads only what is public.
        """

    def explain(self, table: Table, task: K, action: BaseAction) -> Refusal | None:
        assert isinstance(action, Action)
        meant_for = next(
            handler
            for handler in table.handlers.values()
            if isinstance(handler, CampaignQuestion) and isinstance(action, handler.takes)
        )
        refusal = _out_of_stage(table, action) or _not_signed_up(table, action)
        return refusal or meant_for.why_not(table, action)


def _out_of_stage(table: Table, action: Action) -> Refusal | None:
    """GT-SET-5, GT-R-2: players join and leave during sign-up, and nothing else happens then."""
    signing_up = table.stage is Stage.SIGN_UP
    if isinstance(action, SignUp | Withdraw | CloseSignUp) == signing_up:
        return None
    if signing_up:
        return refuse("sign_up_open", "GT-SET-5", "Sign-up has to be closed first.")
    return refuse("sign_up_closed", "GT-R-2", "Sign-up is closed: nobody joins or leaves now.")


def _not_signed_up(table: Table, action: Action) -> Refusal | None:
    if isinstance(action, SignUp | CloseSignUp):
        return None
    name = action.winner if isinstance(action, EnterResult) else action.player
    if seat_of(table.entrants, name) is not None:
        return None
    names = tuple(entrant.name for entrant in table.entrants)
    said = say(
        "Nobody called {given} has signed up. The players are: {players}.",
        given=typed(name),
        players=Phrase(names, listed(names, empty="none yet")),
    )
    return refuse("not_signed_up", "GT-R-2", said)


def whose(action: Action) -> tuple[str, ...]:
    """Who may play an action: the organiser, nobody for chance, or the player that it names."""
    if isinstance(action, SignUp | Withdraw | CloseSignUp | EnterResult):
        return (ORGANISER,)
    return () if isinstance(action, Deal | Roll) else (action.player,)


class OrganiserChoice(CampaignQuestion[AnyTask, A], Choice[Table, AnyTask, A]):
    """An entry that the organiser makes."""

    def who(self, table: Table, task: AnyTask) -> tuple[str, ...]:
        return (ORGANISER,)


class PlayerChoice(CampaignQuestion[PlayerTask, A], Choice[Table, PlayerTask, A]):
    """The choice of the player in the task's seat."""

    def who(self, table: Table, task: PlayerTask) -> tuple[str, ...]:
        return (table.entrants[task.seat].name,)


class CampaignChance(CampaignQuestion[AnyTask, A], Chance[Table, AnyTask, A]):
    """A deal or a roll. Its urn holds whole actions, which say whose card or die it is."""

    def outcome(self, task: AnyTask, action: A) -> A:
        return action


class Rolling(CampaignChance[AnyTask, Roll]):
    """GT-R-1: a roll of the campaign's die. A wrong one is refused alike, whatever it is for."""

    takes = (Roll,)

    def faces(self, table: Table) -> Phrase:
        """What the die can show."""
        return named_list(table.content.faces, "or")

    def why_not(self, table: Table, roll: Roll) -> Refusal | None:
        if table.rng is not None:
            return refuse("seeded_dice", "GT-R-1", "This campaign rolls its own dice, from a seed.")
        seat = seat_of(table.entrants, roll.player)
        if not any(isinstance(task, Die) and task.seat == seat for task in due.awaited(table)):
            said = say("{player} has no die to roll now.", player=roll.player)
            return refuse("no_die_to_roll", "GT-R-7", said)
        if roll.face not in table.content.faces:
            said = say(
                "The die shows {faces}, never {face}.", faces=self.faces(table), face=roll.face
            )
            return refuse("no_such_face", "GT-R-1", said)
        return None
