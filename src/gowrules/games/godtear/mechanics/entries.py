"""What a new player must bring, on time or late: a name of their own, and a warband."""

from unicodedata import category, normalize

from gowrules.games.godtear.actions import SignUp
from gowrules.games.godtear.content.in_play import LINE_UP
from gowrules.games.godtear.entrants import LONGEST_NAME, ORGANISER, Entrant, Member
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.mechanics.names import named_champion
from gowrules.games.godtear.mechanics.refusals import unknown_champion
from gowrules.games.godtear.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.escaping import control_in, quoted
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, say


def newcomer(action: SignUp) -> Entrant:
    """GT-R-3: a player who has just signed up, with no godtears and no upgrades."""
    warband = tuple(Member(champion=champion) for champion in action.warband)
    return Entrant(name=action.player, warband=warband)


def why_not_enter(table: Table, action: SignUp) -> Refusal | None:
    """GT-SET-1, GT-SET-2, GT-R-3: three or more different champions, whatever rivals have."""
    if refusal := why_not_name(table, action.player):
        return refusal
    for champion in action.warband:
        if refusal := unknown_champion(table, champion, "GT-SET-2"):
            return refusal
        if action.warband.count(champion) > 1:
            name = named_champion(table.content, champion)
            said = say("{champion} is in the warband twice.", champion=name)
            return refuse("repeated_champion", "GT-SET-2", said)
    if len(action.warband) < LINE_UP:
        said = say("A warband needs at least {least} champions.", least=LINE_UP)
        return refuse("warband_too_small", "GT-SET-1", said)
    return None


def why_not_name(table: Table, name: str, renamed: str | None = None) -> Refusal | None:
    """Why a new player, or the one who is being renamed, cannot have a name."""
    given = Phrase(name, quoted(name))
    if not 1 <= len(name) <= LONGEST_NAME or not _plain(name):
        said = say(
            "A name needs {least} to {most} characters.",
            reason="length",
            least=1,
            most=LONGEST_NAME,
        )
    elif name != name.strip():
        said = say("A name cannot start or end with a space.", reason="space")
    elif control := control_in(name):
        said = say(
            "The player's name {given} holds {reason}.",
            given=given,
            reason=Phrase("control", control),
        )
    elif is_taken(table, name, renamed):
        return refuse("name_taken", "GT-SET-1", say("The name {given} is taken.", given=given))
    elif owner := _once_called(table, name, renamed):
        said = say("The name {given} was {player}'s, and stays theirs.", given=given, player=owner)
        return refuse("former_name", "GT-R-20", said)
    else:
        return None
    return refuse("bad_name", "GT-SET-1", said)


def is_taken(table: Table, name: str, renamed: str | None = None) -> bool:
    """Whether the organiser, or a player other than the one being renamed, has such a name."""
    others = (entrant.name for entrant in table.entrants if entrant.name != renamed)
    return _plain(name) in (ORGANISER, *map(_plain, others))


def _once_called(table: Table, name: str, renamed: str | None) -> str | None:
    """GT-R-20: past events show a secret to whoever has its owner's name, so none is passed on."""
    if table.stage is Stage.SIGN_UP:
        return None
    owners = (one.name for one in table.entrants if _plain(name) in map(_plain, one.former_names))
    return next((owner for owner in owners if owner != renamed), None)


def _plain(name: str) -> str:
    """A name without the differences that a reader would miss: case, accents' encoding, blanks."""
    visible = "".join(sign for sign in normalize("NFKC", name) if category(sign) != "Cf")
    return " ".join(visible.casefold().split())
