"""Sign-up: the organiser enters the players and their warbands."""

from typing import assert_never
from unicodedata import category, normalize

from gowrules.games.godtear.actions import CloseSignUp, SignUp, Withdraw
from gowrules.games.godtear.content.in_play import LINE_UP
from gowrules.games.godtear.entrants import LONGEST_NAME, ORGANISER, Entrant, Member
from gowrules.games.godtear.events import DeckFormed, SignedUp, Stage, Withdrew
from gowrules.games.godtear.mechanics.names import named_champion, named_list
from gowrules.games.godtear.mechanics.questions import OrganiserChoice
from gowrules.games.godtear.mechanics.refusals import unknown_champion
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import TakeSignUps
from gowrules.kernel.errors import Refusal
from gowrules.kernel.escaping import control_in, quoted
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.shapes import Bounds


class SigningUp(OrganiserChoice[TakeSignUps, CloseSignUp | SignUp | Withdraw]):
    """GT-SET-1: the organiser enters players or strikes them off, and then closes sign-up."""

    task, kind, rule, always = TakeSignUps, "sign_up", "GT-SET-1", True
    takes = (CloseSignUp, SignUp, Withdraw)

    def prompt(self, table: Table, task: TakeSignUps) -> Said:
        count = len(table.entrants)
        so_far = Phrase(count, f"{count or 'None'} {'have' if count > 1 else 'has'}")
        return say("Sign a player up, or close sign-up. {count} signed up so far.", count=so_far)

    def options(
        self, table: Table, task: TakeSignUps
    ) -> tuple[CloseSignUp | SignUp | Withdraw, ...]:
        """Closing sign-up where that is allowed, and examples of the two forms."""
        if table.stage is not Stage.SIGN_UP:
            return ()
        close = (CloseSignUp(),) if len(table.entrants) in table.content.field_sizes else ()
        withdraw = tuple(Withdraw(player=entrant.name) for entrant in table.entrants[-1:])
        return (*close, *_example_sign_ups(table), *withdraw)

    def answer(
        self, table: Table, task: TakeSignUps, action: CloseSignUp | SignUp | Withdraw
    ) -> None:
        match action:
            case SignUp():
                warband = tuple(Member(champion=champion) for champion in action.warband)
                table.entrants += (Entrant(name=action.player, warband=warband),)
                table.tell(SignedUp, player=action.player, warband=action.warband, rule="GT-SET-1")
            case Withdraw():
                table.entrants = tuple(one for one in table.entrants if one.name != action.player)
                table.tell(Withdrew, player=action.player, rule="GT-R-2")
            case CloseSignUp():
                table.stage = Stage.CARDS
                table.deck = table.content.deck(len(table.entrants), chapter=1)
                table.tell(DeckFormed, cards=table.deck, rule="GT-SET-4")
            case _:
                assert_never(action)

    def forms(self, table: Table, task: TakeSignUps) -> tuple[Form, ...]:
        """A form for a new player while there is room, and one to strike a player off."""
        names = [entrant.name for entrant in table.entrants]
        sign_up = form_for(
            SignUp,
            "Sign a player up",
            player=Bounds(1, LONGEST_NAME),
            warband=tuple(table.content.champion),
        )
        withdraw = form_for(Withdraw, "Strike a player off", player=names)
        return (() if _is_full(table) else (sign_up,)) + ((withdraw,) if names else ())

    def why_not(self, table: Table, action: CloseSignUp | SignUp | Withdraw) -> Refusal | None:
        match action:
            case SignUp():
                return _why_not_sign_up(table, action)
            case CloseSignUp():
                return _why_not_close(table)
            case Withdraw():
                return None
        assert_never(action)


def _example_sign_ups(table: Table) -> tuple[SignUp, ...]:
    if _is_full(table):
        return ()
    number = len(table.entrants) + 1
    while _is_taken(table, f"Player {number}"):
        number += 1
    champions = tuple(table.content.champion)
    first = LINE_UP * len(table.entrants) % len(champions)
    in_turn = champions[first:] + champions[:first]
    sizes = range(LINE_UP, min(LINE_UP + 2, len(champions)) + 1)
    return tuple(SignUp(player=f"Player {number}", warband=in_turn[:size]) for size in sizes)


def _why_not_sign_up(table: Table, action: SignUp) -> Refusal | None:
    """GT-SET-1, GT-SET-2, GT-R-3: three or more different champions, whatever rivals have."""
    if _is_full(table):
        said = say("This campaign has room for only {most} players.", most=len(table.entrants))
        return refuse("field_full", "GT-R-2", said)
    if refusal := _why_not_name(table, action.player):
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


def _why_not_close(table: Table) -> Refusal | None:
    """GT-R-2: a campaign starts only with a number of players that has a deck."""
    sizes, players = table.content.field_sizes, len(table.entrants)
    if players in sizes:
        return None
    rule = "GT-R-17" if table.content.options.plan else "GT-R-2"
    allowed = named_list(sizes, "or")
    said = say("This campaign takes {sizes} players, not {count}.", sizes=allowed, count=players)
    return refuse("field_size", rule, said)


def _why_not_name(table: Table, name: str) -> Refusal | None:
    given = Phrase(name, quoted(name))
    if not 1 <= len(name) <= LONGEST_NAME or not _plain(name):
        said = say(
            "A name needs {least} to {most} characters.", fault="length", least=1, most=LONGEST_NAME
        )
    elif name != name.strip():
        said = say("A name cannot start or end with a space.", fault="space")
    elif control := control_in(name):
        said = say(
            "The player's name {given} holds {fault}.",
            given=given,
            fault=Phrase("control", control),
        )
    elif _is_taken(table, name):
        return refuse("name_taken", "GT-SET-1", say("The name {given} is taken.", given=given))
    else:
        return None
    return refuse("bad_name", "GT-SET-1", said)


def _is_full(table: Table) -> bool:
    return len(table.entrants) >= table.content.field_sizes[-1]


def _is_taken(table: Table, name: str) -> bool:
    return _plain(name) in (ORGANISER, *(_plain(entrant.name) for entrant in table.entrants))


def _plain(name: str) -> str:
    """A name without the differences that a reader would miss: case, accents' encoding, blanks."""
    visible = "".join(sign for sign in normalize("NFKC", name) if category(sign) != "Cf")
    return " ".join(visible.casefold().split())


HANDLERS = (SigningUp(),)
