"""The long format's changes to a warband."""

from gowrules.games.godtear.actions import Dismiss, Recruit
from gowrules.games.godtear.content.in_play import LINE_UP
from gowrules.games.godtear.entrants import Entrant, Member, Step
from gowrules.games.godtear.events import Dismissed, Recruited
from gowrules.games.godtear.refusals import unknown_champion, why_not_member
from gowrules.games.godtear.state import Stage, Table, line_up_of
from gowrules.games.godtear.tasks import ChangeRoster
from gowrules.games.godtear.view import undisclosed
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse


def is_open(table: Table, seat: int) -> bool:
    """GT-LONG-2, GT-R-13: only the long format lets a warband change, at any time.

    A warband of three that has used up every other champion has no change left to make.
    """
    if not table.content.is_long or table.stage is Stage.SIGN_UP or seat >= len(table.entrants):
        return False
    return len(table.content.champions) - len(table.entrants[seat].dismissed) > LINE_UP


def options(table: Table, task: ChangeRoster) -> tuple[Recruit | Dismiss, ...]:
    """GT-LONG-4, GT-R-13: recruit any champion that never served, or dismiss down to three."""
    if not is_open(table, task.seat):
        return ()
    entrant = table.entrants[task.seat]
    served, fielded = entrant.champions + entrant.dismissed, _fielded(table, entrant)
    spare = entrant.champions if len(entrant.warband) > LINE_UP else ()
    return (
        *(
            Recruit(player=entrant.name, champion=c)
            for c in table.content.champion
            if c not in served
        ),
        *(Dismiss(player=entrant.name, champion=c) for c in spare if c not in fielded),
    )


def _fielded(table: Table, entrant: Entrant) -> tuple[str, ...]:
    """GT-R-13: a submitted line-up must stay in the warband until the result is in."""
    return line_up_of(table, entrant.name) if entrant.step is Step.BATTLE else ()


def answer(table: Table, task: ChangeRoster, action: Recruit | Dismiss) -> None:
    """GT-LONG-3, GT-R-13: a recruit starts with no upgrades, and a dismissal refunds nothing."""
    entrant, champion = table.entrants[task.seat], action.champion
    if isinstance(action, Recruit):
        table.update(task.seat, warband=(*entrant.warband, Member(champion=champion)))
        table.tell(Recruited, player=entrant.name, champion=champion, rule="GT-LONG-2")
    else:
        # GT-R-12: it shows that this champion is not in a line-up that is still secret.
        if entrant.name in undisclosed(table):
            table.reveal()
        warband = tuple(member for member in entrant.warband if member.champion != champion)
        table.update(task.seat, warband=warband, dismissed=(*entrant.dismissed, champion))
        table.tell(Dismissed, player=entrant.name, champion=champion, rule="GT-LONG-2")


def why_not(table: Table, entrant: Entrant, action: Recruit | Dismiss) -> Refusal | None:
    """The causes that anyone may be told."""
    if not table.content.is_long:
        return refuse("not_long_format", "GT-R-13", "Warbands change only in the long format.")
    if isinstance(action, Dismiss):
        refusal = why_not_member(table, entrant, action.champion, "GT-LONG-2")
        if refusal is None and len(entrant.warband) <= LINE_UP:
            message = "A warband needs at least 3 champions, so recruit first."
            return refuse("warband_too_small", "GT-R-13", message)
        return refusal
    if refusal := unknown_champion(table, action.champion, "GT-LONG-2"):
        return refusal
    name = table.content.champion[action.champion].name
    if action.champion in entrant.dismissed:
        return refuse("was_dismissed", "GT-LONG-4", f"{name} was dismissed, and cannot come back.")
    if action.champion in entrant.champions:
        return refuse("repeated_champion", "GT-SET-2", f"{name} is in the warband already.")
    return None


def why_not_in_private(table: Table, task: ChangeRoster, action: object) -> Refusal | None:
    """GT-R-12: the cause that gives a line-up away, which only its owner is told."""
    entrant = table.entrants[task.seat]
    if (
        isinstance(action, Dismiss)
        and action.player == entrant.name
        and action.champion in _fielded(table, entrant)
    ):
        name = table.content.champion[action.champion].name
        return refuse("in_line_up", "GT-R-13", f"{name} is fielded until the result is in.")
    return None
