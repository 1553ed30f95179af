"""The kinds of decision, by who answers, and how an action finds the one that can refuse it."""

from abc import abstractmethod
from typing import Generic, Protocol, TypeVar

from gowrules.games.godtear.actions import (
    Action,
    CloseSignUp,
    Deal,
    EnterResult,
    Rename,
    Roll,
    SetActs,
    SignUp,
    Withdraw,
)
from gowrules.games.godtear.entrants import ORGANISER, Step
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
        to be in the campaign. Anyone may be asking, so this reads only what is public.
        """

    def explain(self, table: Table, task: K, action: BaseAction) -> Refusal | None:
        assert isinstance(action, Action)
        takers = tuple(
            handler
            for handler in table.handlers.values()
            if isinstance(handler, CampaignQuestion) and isinstance(action, handler.takes)
        )
        return _why_not(table, action, takers)


def _why_not(
    table: Table, action: Action, takers: tuple[CampaignQuestion[Task, Action], ...]
) -> Refusal | None:
    """The causes that all actions share, and then those of the decision that this is meant for."""
    standing = [it for it in takers if isinstance(it, StandingChoice) and it.stands(table)]
    refusal = None if standing else _out_of_stage(table, action)
    refusal = refusal or _not_signed_up(table, action) or _dropped_out(table, action)
    return refusal or (*standing, *takers)[0].why_not(table, action)


def _out_of_stage(table: Table, action: Action) -> Refusal | None:
    """GT-SET-5: sign-up comes before everything else, and is closed once."""
    signing_up = table.stage is Stage.SIGN_UP
    if isinstance(action, SignUp | Withdraw | CloseSignUp) == signing_up:
        return None
    if signing_up:
        return refuse("sign_up_open", "GT-SET-5", "Sign-up has to be closed first.")
    if isinstance(action, CloseSignUp) and table.content.edition > 1:
        return refuse(
            "sign_up_closed", "GT-R-2", say("Sign-up is closed already.", reason="closing")
        )
    return refuse("sign_up_closed", "GT-R-2", "Sign-up is closed: nobody joins or leaves now.")


def _not_signed_up(table: Table, action: Action) -> Refusal | None:
    if isinstance(action, SignUp | CloseSignUp | SetActs):
        return None
    name = action.winner if isinstance(action, EnterResult) else action.player
    if seat_of(table.entrants, name) is not None:
        return None
    for entrant in table.entrants:
        if name in entrant.former_names:
            said = say("{given} is now called {player}.", given=name, player=entrant.name)
            return refuse("renamed", "GT-R-20", said)
    names = tuple(entrant.name for entrant in table.entrants)
    said = say(
        "Nobody called {given} has signed up. The players are: {players}.",
        given=typed(name),
        players=Phrase(names, listed(names, empty="none yet")),
    )
    return refuse("not_signed_up", "GT-R-2", said)


def _dropped_out(table: Table, action: Action) -> Refusal | None:
    """GT-R-2: nothing more is entered for a player who has left, except a better name."""
    if isinstance(action, SignUp | CloseSignUp | SetActs | Rename):
        return None
    names = (action.winner, action.loser) if isinstance(action, EnterResult) else (action.player,)
    for entrant in table.entrants:
        if entrant.name in names and entrant.step is Step.LEFT:
            said = say("{player} has dropped out.", player=entrant.name)
            return refuse("dropped_out", "GT-R-2", said)
    return None


def whose(action: Action) -> tuple[str, ...]:
    """Who may play an action: the organiser, nobody for chance, or the player that it names."""
    if isinstance(action, SignUp | Withdraw | CloseSignUp | EnterResult | Rename | SetActs):
        return (ORGANISER,)
    return () if isinstance(action, Deal | Roll) else (action.player,)


class OrganiserChoice(CampaignQuestion[AnyTask, A], Choice[Table, AnyTask, A]):
    """An entry that the organiser makes."""

    def who(self, table: Table, task: AnyTask) -> tuple[str, ...]:
        return (ORGANISER,)


class StandingChoice(OrganiserChoice[AnyTask, A]):
    """An entry that the organiser may make unasked. It is never listed, so no bot makes it.

    Attributes:
        label: What it is for, in place of a question.
    """

    always = unasked = True
    label: str

    def stands(self, table: Table) -> bool:
        """Whether it may be made at this stage. While it may, it is the one to refuse its kinds."""
        return table.stage is not Stage.SIGN_UP

    def prompt(self, table: Table, task: AnyTask) -> str:
        return self.label

    def options(self, table: Table, task: AnyTask) -> tuple[A, ...]:
        return ()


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
