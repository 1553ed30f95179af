"""A battle as the campaign sees it: two hidden line-ups, then a result."""

from gowrules.games.godtear.actions import EnterResult, SubmitLineUp
from gowrules.games.godtear.content.in_play import LINE_UP
from gowrules.games.godtear.entrants import MOST_TURNS, Entrant, Result, Step
from gowrules.games.godtear.events import ResultEntered
from gowrules.games.godtear.mechanics import due, line_ups
from gowrules.games.godtear.mechanics.players import entrant_named, opponent_of, sits_out
from gowrules.games.godtear.mechanics.questions import OrganiserChoice, PlayerChoice
from gowrules.games.godtear.mechanics.refusals import out_of_step, why_not_member
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import ChooseLineUp, FieldWarband, TakeResults
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.escaping import quoted
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.shapes import Bounds

_EXAMPLE_TURNS = ((3, 2), (3, 0))


class ChoosingLineUp(PlayerChoice[ChooseLineUp, SubmitLineUp]):
    """GT-GAME-1: a player with more than three champions picks, in secret, the three that fight."""

    task, kind, rule, always = ChooseLineUp, "line_up", "GT-GAME-1", True
    takes = (SubmitLineUp,)

    def prompt(self, table: Table, task: ChooseLineUp) -> Said:
        return say(
            "{player}: field {size} champions, in secret.",
            player=table.entrants[task.seat].name,
            size=LINE_UP,
        )

    def options(self, table: Table, task: ChooseLineUp) -> tuple[SubmitLineUp, ...]:
        entrant = table.at(task.seat, Step.LINE_UP)
        return () if entrant is None else line_ups.examples(entrant)

    def answer(self, table: Table, task: ChooseLineUp, action: SubmitLineUp) -> None:
        assert isinstance(action, SubmitLineUp)
        line_ups.submit(table, task.seat, action.champions)

    def forms(self, table: Table, task: ChooseLineUp) -> tuple[Form, ...]:
        return (line_ups.form(table.entrants[task.seat]),)

    def why_not(self, table: Table, action: SubmitLineUp) -> Refusal | None:
        """GT-GAME-1, GT-R-12: exactly three champions of the warband, chosen once a game."""
        entrant = entrant_named(table, action.player)
        if entrant.step is Step.BATTLE and not line_ups.can_replace(entrant):
            said = say("{player}'s line-up is already in.", player=entrant.name)
            return refuse("line_up_final", "GT-R-12", said)
        if entrant.step not in (Step.LINE_UP, Step.BATTLE):
            return out_of_step(entrant, "GT-GAME-1", action, "submit a line-up")
        for champion in action.champions:
            if refusal := why_not_member(table, entrant, champion, "GT-GAME-1"):
                return refusal
        if not len(action.champions) == len(set(action.champions)) == LINE_UP:
            said = say("A line-up is exactly {size} different champions.", size=LINE_UP)
            return refuse("line_up_size", "GT-GAME-1", said)
        return None


def field_warband(table: Table, task: FieldWarband) -> None:
    """GT-R-12: a warband of three is its own line-up, which the long format lets a recruit join."""
    entrant = table.at(task.seat, Step.LINE_UP)
    if entrant is not None and len(entrant.warband) == LINE_UP:
        line_ups.submit(table, task.seat, entrant.champions, may_replace=table.content.is_long)


class EnteringResult(OrganiserChoice[TakeResults, EnterResult]):
    """GT-GAME-6: the organiser enters who won at a table, and the turns that each side took."""

    task, kind, rule, always = TakeResults, "result", "GT-GAME-6", True
    takes = (EnterResult,)

    def prompt(self, table: Table, task: TakeResults) -> str:
        return "Enter the result of a battle."

    def options(self, table: Table, task: TakeResults) -> tuple[EnterResult, ...]:
        """Examples of a result: two for each side of each battle."""
        return tuple(
            EnterResult(winner=winner, loser=loser, winner_turns=won, loser_turns=lost)
            for winner, loser in due.in_battle(table)
            for won, lost in _EXAMPLE_TURNS
        )

    def answer(self, table: Table, task: TakeResults, action: EnterResult) -> None:
        """Record the result for both sides, who go on to their harvests."""
        assert isinstance(action, EnterResult)
        table.tell(
            ResultEntered,
            winner=action.winner,
            loser=action.loser,
            winner_turns=action.winner_turns,
            loser_turns=action.loser_turns,
            rule="GT-GAME-6",
        )
        table.entrants = tuple(_with_result(entrant, action) for entrant in table.entrants)

    def forms(self, table: Table, task: TakeResults) -> tuple[Form, ...]:
        """The form for the result of any battle that is under way."""
        names, turns = [name for name, _ in due.in_battle(table)], Bounds(0, MOST_TURNS)
        form = form_for(
            EnterResult,
            "Enter a result",
            winner=names,
            loser=names,
            winner_turns=turns,
            loser_turns=turns,
        )
        return (form,)

    def why_not(self, table: Table, action: EnterResult) -> Refusal | None:
        """GT-GAME-6, GT-R-6: one winner, who need not lead on turns, of at most five in all."""
        winner = entrant_named(table, action.winner)
        loser = opponent_of(table, winner)
        if action.winner == action.loser:
            return refuse("one_winner", "GT-R-6", "The winner and the loser must be two players.")
        if winner.step is Step.WAITING or sits_out(winner):
            return out_of_step(winner, "GT-GAME-6", action, "have a result")
        if loser is None:
            said = say("{player} has the bye, so plays no battle.", player=winner.name)
            return refuse("has_bye", "GT-PAIR-3", said)
        if loser.name != action.loser:
            said = say(
                "{player} meets {opponent} in this round, not {given}.",
                player=winner.name,
                opponent=loser.name,
                given=Phrase(action.loser, quoted(action.loser)),
            )
            return refuse("not_opponents", "GT-PAIR-1", said)
        for entrant in (winner, loser):
            if entrant.step is Step.LINE_UP:
                said = say("{player} has no line-up yet.", player=entrant.name)
                return refuse("line_up_missing", "GT-GAME-1", said)
        if winner.step is not Step.BATTLE:
            said = say(
                "The result of {player} against {opponent} is already in.",
                player=winner.name,
                opponent=loser.name,
            )
            return refuse("result_entered", "GT-GAME-6", said)
        turns = (action.winner_turns, action.loser_turns)
        if min(turns) < 0 or sum(turns) > MOST_TURNS:
            said = say(
                "Each side takes {least} or more turns, and together at most {most}.",
                least=0,
                most=MOST_TURNS,
            )
            return refuse("bad_turns", "GT-R-6", said)
        return None


def _with_result(entrant: Entrant, action: EnterResult) -> Entrant:
    """A player, once a result is in. It changes only the two who fought."""
    if entrant.name not in (action.winner, action.loser) or entrant.card is None:
        return entrant
    won = entrant.name == action.winner
    result = Result(
        card=entrant.card,
        opponent=action.loser if won else action.winner,
        won=won,
        turns=action.winner_turns if won else action.loser_turns,
    )
    return evolve(entrant, step=Step.HARVEST, may_replace=False, results=(*entrant.results, result))


HANDLERS = (ChoosingLineUp(), Automatic(FieldWarband, field_warband), EnteringResult())
