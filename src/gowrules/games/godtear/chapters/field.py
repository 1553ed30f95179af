"""GT-R-2, a house rule: after the deal, players drop out and latecomers join."""

from typing import assert_never

from gowrules.games.godtear.actions import SignUp, Withdraw
from gowrules.games.godtear.content.cards import MOST_PLAYERS
from gowrules.games.godtear.entrants import LONGEST_NAME, Entrant, Step
from gowrules.games.godtear.events import (
    ByeTakenBack,
    CardReturned,
    CardTaken,
    Place,
    SatOut,
    SignedUp,
    Stage,
    Withdrew,
)
from gowrules.games.godtear.mechanics.entries import newcomer, why_not_enter
from gowrules.games.godtear.mechanics.names import named_list
from gowrules.games.godtear.mechanics.phantoms import in_play, phantom_cards, vacant_among
from gowrules.games.godtear.mechanics.players import seat_facing, seat_of, still_in
from gowrules.games.godtear.mechanics.questions import StandingChoice
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import ChangeField, Pair, Unpair
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.refusals import refuse, typed
from gowrules.kernel.saying import say
from gowrules.kernel.shapes import Bounds

FEWEST_PLAYERS = 2


class ChangingField(StandingChoice[ChangeField, SignUp | Withdraw]):
    """GT-R-2: a player leaves their card to a phantom, or a latecomer takes a phantom's over."""

    task, kind, rule = ChangeField, "field", "GT-R-2"
    takes, label = (SignUp, Withdraw), "Let a latecomer join, or a player drop out"

    def forms(self, table: Table, task: ChangeField) -> tuple[Form, ...]:
        join = form_for(
            SignUp,
            "Sign a latecomer up",
            player=Bounds(1, LONGEST_NAME),
            warband=tuple(table.content.champion),
            card=phantom_cards(table),
        )
        names = [entrant.name for entrant in still_in(table)]
        return join, form_for(Withdraw, "Let a player drop out", player=names)

    def answer(self, table: Table, task: ChangeField, action: SignUp | Withdraw) -> None:
        assert isinstance(action, SignUp | Withdraw)
        cards = in_play(table)
        match action:
            case SignUp():
                _join(table, action, _card_for(table, action))
            case Withdraw():
                seat = seat_of(table.entrants, action.player)
                assert seat is not None
                _drop_out(table, seat)
            case _:
                assert_never(action)
        table.vacant = vacant_among(table, cards)

    def why_not(self, table: Table, action: SignUp | Withdraw) -> Refusal | None:
        if isinstance(action, SignUp):
            return (
                _why_no_seat(table) or _why_not_card(table, action) or why_not_enter(table, action)
            )
        if len(still_in(table)) <= FEWEST_PLAYERS:
            said = say(
                "A battle needs {least} players, so {player} cannot drop out until another joins.",
                least=FEWEST_PLAYERS,
                player=action.player,
            )
            return refuse("too_few_players", "GT-R-2", said)
        return None


def _drop_out(table: Table, seat: int) -> None:
    """The player keeps their seat and results. An opponent who still waits has the bye."""
    entrant = table.entrants[seat]
    left = evolve(entrant, step=Step.LEFT, card=None, dice=(), ranking_dice=(), may_replace=False)
    table.put(seat, left)
    table.tell(Withdrew, player=entrant.name, dropped_out=True, rule="GT-R-2")
    if entrant.card is None:
        return
    table.tell(CardReturned, player=left.name, card=entrant.card, to=Place.PHANTOM, rule="GT-R-2")
    _forget_line_up(table, entrant.name)
    table.queue(*_pairing_again(table, entrant.card))


def _join(table: Table, action: SignUp, card: str) -> None:
    """The latecomer plays in this round, unless their table's result stands."""
    table.tell(SignedUp, player=action.player, warband=action.warband, rule="GT-R-2")
    table.tell(CardTaken, player=action.player, card=card, source=Place.PHANTOM, rule="GT-R-2")
    step, missed = Step.WAITING, table.round - 1
    if _is_settled(table, card):
        step, missed = Step.DONE, table.round
        table.tell(SatOut, player=action.player, rule="GT-R-2")
    else:
        table.queue(*_pairing_again(table, card), Pair(len(table.entrants)))
    late = evolve(newcomer(action), card=card, took_over=card, step=step, missed=missed)
    table.entrants += (late,)


def _pairing_again(table: Table, card: str) -> tuple[Unpair | Pair, ...]:
    """The tasks for whoever faces a card that has changed hands, once they are paired."""
    facing = seat_facing(table, card)
    return (
        () if facing is None or table.stage is not Stage.ROUND else (Unpair(facing), Pair(facing))
    )


def unpair(table: Table, task: Unpair) -> None:
    """GT-R-2: a battle with no result is called off, and an unspent bye is given back."""
    entrant = table.entrants[task.seat]
    _forget_line_up(table, entrant.name)
    if entrant.step in (Step.LINE_UP, Step.BATTLE):
        table.put(task.seat, evolve(entrant, step=Step.WAITING, may_replace=False))
    elif _has_unspent_bye(entrant):
        godtears = entrant.results[-1].harvest
        unplayed = evolve(
            entrant,
            step=Step.WAITING,
            results=entrant.results[:-1],
            dice=(),
            stock=entrant.stock - godtears,
            harvested=entrant.harvested - godtears,
        )
        table.put(task.seat, unplayed)
        table.tell(ByeTakenBack, player=entrant.name, godtears=godtears, rule="GT-R-2")


def _forget_line_up(table: Table, name: str) -> None:
    """GT-R-12: with no opponent's line-up to wait for, a secret one would show."""
    table.line_ups = tuple(line_up for line_up in table.line_ups if line_up.player != name)


def _has_unspent_bye(entrant: Entrant) -> bool:
    """A bye stands once its player has bought an upgrade, or has finished the round."""
    if entrant.step not in (Step.HARVEST, Step.SPENDING) or not entrant.results:
        return False
    bye = entrant.results[-1]
    return bye.opponent is None and not entrant.has_bought and bye.harvest <= entrant.stock


def _card_for(table: Table, action: SignUp) -> str:
    """The card that was named, or else the first that gives a battle, or else the first."""
    if action.card is not None:
        return action.card
    cards = phantom_cards(table)
    return next((card for card in cards if _gives_battle(table, card)), cards[0])


def _gives_battle(table: Table, card: str) -> bool:
    facing = seat_facing(table, card)
    return facing is not None and _has_unspent_bye(table.entrants[facing])


def _is_settled(table: Table, card: str) -> bool:
    return seat_facing(table, card) is not None and not _gives_battle(table, card)


def _why_no_seat(table: Table) -> Refusal | None:
    """Why no latecomer can join now, whoever they are."""
    if table.stage is not Stage.ROUND:
        message = "The cards are being given out. A latecomer joins once the round has begun."
        return refuse("between_rounds", "GT-R-2", message)
    if not phantom_cards(table):
        message = "Every card has a player, so there is no phantom's card for a latecomer."
        return refuse("sign_up_closed", "GT-R-2", say(message, reason="phantoms"))
    if len(table.entrants) >= MOST_PLAYERS:
        said = say("A campaign has at most {most} players, drop-outs included.", most=MOST_PLAYERS)
        return refuse("too_many_players", "GT-R-2", said)
    return None


def _why_not_card(table: Table, action: SignUp) -> Refusal | None:
    card, cards = _card_for(table, action), phantom_cards(table)
    if card not in cards:
        said = say(
            "A latecomer takes over card {cards}, not {given}.",
            cards=named_list(cards, "or"),
            given=typed(card),
        )
        return refuse("not_a_phantom", "GT-R-2", said)
    if table.round == len(table.schedule) and not _gives_battle(table, card):
        said = say("This is the last round, and card {card} has no battle left.", card=card)
        return refuse("too_late", "GT-R-2", said)
    return None


HANDLERS = (ChangingField(), Automatic(Unpair, unpair))
