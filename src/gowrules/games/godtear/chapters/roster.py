"""The long format's changes to a warband."""

from typing import TypeAlias, assert_never

from gowrules.games.godtear.actions import Dismiss, Recruit, SubmitLineUp
from gowrules.games.godtear.content.in_play import LINE_UP
from gowrules.games.godtear.entrants import Entrant, Member, Step
from gowrules.games.godtear.events import Dismissed, Recruited
from gowrules.games.godtear.mechanics import due, line_ups
from gowrules.games.godtear.mechanics.names import named_champion
from gowrules.games.godtear.mechanics.players import entrant_named, line_up_of
from gowrules.games.godtear.mechanics.questions import PlayerChoice
from gowrules.games.godtear.mechanics.refusals import unknown_champion, why_not_member
from gowrules.games.godtear.secrecy import undisclosed
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import ChangeRoster
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say

_Change: TypeAlias = Recruit | Dismiss | SubmitLineUp


class ChangingRoster(PlayerChoice[ChangeRoster, _Change]):
    """GT-LONG-2: a player may recruit or dismiss a champion. The campaign never waits for it.

    GT-R-12: nor does it wait for them to replace an automatic line-up, so that is offered here.
    Its refusals are those of any line-up.
    """

    task, kind, rule, always = ChangeRoster, "roster", "GT-LONG-2", True
    takes, optional = (Recruit, Dismiss), True

    def prompt(self, table: Table, task: ChangeRoster) -> Said:
        entrant = table.entrants[task.seat]
        also = (
            Phrase("line_up", ", or replace your line-up") if line_ups.can_replace(entrant) else ""
        )
        return say(
            "{player}: you may recruit or dismiss a champion{also}.", player=entrant.name, also=also
        )

    def options(self, table: Table, task: ChangeRoster) -> tuple[_Change, ...]:
        """GT-LONG-4, GT-R-13: recruit any champion that never served, or dismiss down to three."""
        if not due.may_change_roster(table, task.seat):
            return ()
        entrant = table.entrants[task.seat]
        served, fielded = entrant.champions + entrant.dismissed, _fielded(table, entrant)
        fresh = (one for one in table.content.champion if one not in served)
        spare = entrant.champions if len(entrant.warband) > LINE_UP else ()
        return (
            *(Recruit(player=entrant.name, champion=one) for one in fresh),
            *(Dismiss(player=entrant.name, champion=one) for one in spare if one not in fielded),
            *(line_ups.examples(entrant) if line_ups.can_replace(entrant) else ()),
        )

    def forms(self, table: Table, task: ChangeRoster) -> tuple[Form, ...]:
        entrant = table.entrants[task.seat]
        return (line_ups.form(entrant),) if line_ups.can_replace(entrant) else ()

    def answer(self, table: Table, task: ChangeRoster, action: _Change) -> None:
        """GT-LONG-3, GT-R-13: a recruit starts with no upgrades; a dismissal refunds nothing."""
        assert isinstance(action, Recruit | Dismiss | SubmitLineUp)
        entrant = table.entrants[task.seat]
        match action:
            case SubmitLineUp():
                line_ups.submit(table, task.seat, action.champions)
            case Recruit(champion=champion):
                assert champion not in entrant.champions
                warband = (*entrant.warband, Member(champion=champion))
                table.put(task.seat, evolve(entrant, warband=warband))
                table.tell(Recruited, player=entrant.name, champion=champion, rule="GT-LONG-2")
            case Dismiss(champion=champion):
                # GT-R-12: it shows that this champion is not in a line-up that is still secret.
                if entrant.name in undisclosed(table):
                    table.reveal(known=True)
                warband = tuple(member for member in entrant.warband if member.champion != champion)
                dismissed = (*entrant.dismissed, champion)
                table.put(task.seat, evolve(entrant, warband=warband, dismissed=dismissed))
                table.tell(Dismissed, player=entrant.name, champion=champion, rule="GT-LONG-2")
            case _:
                assert_never(action)

    def why_not(self, table: Table, action: _Change) -> Refusal | None:
        assert isinstance(action, Recruit | Dismiss)
        if not table.content.is_long:
            said = say("Warbands change only in the long format.", reason="warbands")
            return refuse("not_long_format", "GT-R-13", said)
        entrant = entrant_named(table, action.player)
        match action:
            case Recruit():
                return _why_not_recruit(table, entrant, action.champion)
            case Dismiss():
                return _why_not_dismiss(table, entrant, action.champion)
        assert_never(action)

    def explain(self, table: Table, task: ChangeRoster, action: BaseAction) -> Refusal | None:
        """GT-R-12: one more cause gives a line-up away, so only its owner is told."""
        if refusal := super().explain(table, task, action):
            return refusal
        entrant = table.entrants[task.seat]
        if (
            isinstance(action, Dismiss)
            and action.player == entrant.name
            and action.champion in _fielded(table, entrant)
        ):
            return _in_line_up(table, action.champion)
        return None


def _fielded(table: Table, entrant: Entrant) -> tuple[str, ...]:
    """GT-R-13: a submitted line-up must stay in the warband until the result is in."""
    return line_up_of(table, entrant.name) if entrant.step is Step.BATTLE else ()


def _in_line_up(table: Table, champion: str) -> Refusal:
    name = named_champion(table.content, champion)
    said = say("{champion} is fielded until the result is in.", champion=name)
    return refuse("in_line_up", "GT-R-13", said)


def _why_not_recruit(table: Table, entrant: Entrant, champion: str) -> Refusal | None:
    if refusal := unknown_champion(table, champion, "GT-LONG-2"):
        return refusal
    name = named_champion(table.content, champion)
    if champion in entrant.dismissed:
        said = say("{champion} was dismissed, and cannot come back.", champion=name)
        return refuse("was_dismissed", "GT-LONG-4", said)
    if champion in entrant.champions:
        said = say(
            "{champion} is in {player}'s warband already.", champion=name, player=entrant.name
        )
        return refuse("repeated_champion", "GT-SET-2", said)
    return None


def _why_not_dismiss(table: Table, entrant: Entrant, champion: str) -> Refusal | None:
    if refusal := why_not_member(table, entrant, champion, "GT-LONG-2"):
        return refusal
    if len(entrant.warband) <= LINE_UP:
        said = say(
            "A warband needs at least {least} champions, so {player} must recruit first.",
            least=LINE_UP,
            player=entrant.name,
        )
        return refuse("warband_too_small", "GT-R-13", said)
    return None


HANDLERS = (ChangingRoster(),)
