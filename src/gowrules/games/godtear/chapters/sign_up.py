"""Sign-up: the organiser enters the players and their warbands."""

from typing import assert_never

from gowrules.games.godtear.actions import CloseSignUp, SignUp, Withdraw
from gowrules.games.godtear.content.in_play import LINE_UP
from gowrules.games.godtear.entrants import LONGEST_NAME
from gowrules.games.godtear.events import DeckFormed, SignedUp, Stage, Withdrew
from gowrules.games.godtear.mechanics.entries import is_taken, newcomer, why_not_enter
from gowrules.games.godtear.mechanics.names import named_list
from gowrules.games.godtear.mechanics.questions import OrganiserChoice
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import TakeSignUps
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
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
        assert isinstance(action, CloseSignUp | SignUp | Withdraw)
        match action:
            case SignUp():
                table.entrants += (newcomer(action),)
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
        sign_up = evolve(sign_up, fields=tuple(it for it in sign_up.fields if it.name != "card"))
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
    while is_taken(table, f"Player {number}"):
        number += 1
    champions = tuple(table.content.champion)
    first = LINE_UP * len(table.entrants) % len(champions)
    in_turn = champions[first:] + champions[:first]
    sizes = range(LINE_UP, min(LINE_UP + 2, len(champions)) + 1)
    return tuple(SignUp(player=f"Player {number}", warband=in_turn[:size]) for size in sizes)


def _why_not_sign_up(table: Table, action: SignUp) -> Refusal | None:
    if _is_full(table):
        said = say("This campaign has room for only {most} players.", most=len(table.entrants))
        return refuse("field_full", "GT-R-2", said)
    if action.card is not None:
        message = "Only a latecomer names a card: everyone else is dealt one."
        return refuse("not_late", "GT-SET-5", message)
    return why_not_enter(table, action)


def _why_not_close(table: Table) -> Refusal | None:
    """GT-R-2: a campaign starts only with a number of players that has a deck."""
    sizes, players = table.content.field_sizes, len(table.entrants)
    if players in sizes:
        return None
    rule = "GT-R-17" if table.content.options.plan else "GT-R-2"
    allowed = named_list(sizes, "or")
    said = say("This campaign takes {sizes} players, not {count}.", sizes=allowed, count=players)
    return refuse("field_size", rule, said)


def _is_full(table: Table) -> bool:
    return len(table.entrants) >= table.content.field_sizes[-1]


HANDLERS = (SigningUp(),)
