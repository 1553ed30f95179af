"""Lengthening and shortening a chapter of the long format."""

from gowrules.games.godtear.actions import SetActs
from gowrules.games.godtear.content.in_play import schedule_for
from gowrules.games.godtear.content.options import MOST_ACTS
from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import ActsSet, Stage
from gowrules.games.godtear.mechanics.names import named_list
from gowrules.games.godtear.mechanics.phantoms import in_play, vacant_among
from gowrules.games.godtear.mechanics.questions import StandingChoice
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import ChangeActs
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.piles import distinct, replaced
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import amount, say
from gowrules.kernel.shapes import Bounds


class SettingActs(StandingChoice[ChangeActs, SetActs]):
    """GT-LONG-9, GT-R-16: the current chapter lasts for as long as the players wish."""

    task, kind, rule = ChangeActs, "acts", "GT-R-16"
    takes, label = (SetActs,), "Lengthen or shorten a chapter"

    def forms(self, table: Table, task: ChangeActs) -> tuple[Form, ...]:
        chapters = current_chapters(table)
        chapter = Bounds(chapters[0], chapters[-1])
        return (form_for(SetActs, self.label, chapter=chapter, acts=Bounds(1, MOST_ACTS)),)

    def answer(self, table: Table, task: ChangeActs, action: SetActs) -> None:
        assert isinstance(action, SetActs)
        acts = _acts_after(table, action)
        has_wrong_deck = _changes_next_round(table, acts)
        table.agreed_acts = acts
        table.tell(ActsSet, chapter=action.chapter, acts=action.acts, rule="GT-R-16")
        if has_wrong_deck:
            _reopen_round(table)

    def why_not(self, table: Table, action: SetActs) -> Refusal | None:
        if not table.content.is_long:
            said = say("Chapters have several acts only in the long format.", reason="acts")
            return refuse("not_long_format", "GT-CH-1", said)
        chapter, chapters = action.chapter, current_chapters(table)
        if chapter not in chapters:
            said = say(
                "Only the current chapter can change: that is {chapters}, not {given}.",
                chapters=named_list(chapters, "or"),
                given=chapter,
            )
            return refuse("other_chapter", "GT-R-16", said)
        least = fewest_acts(table, chapter)
        if not least <= action.acts <= MOST_ACTS:
            said = say(
                "Chapter {chapter} has reached act {least}, so it can have {least} to {most} acts.",
                chapter=chapter,
                least=least,
                most=MOST_ACTS,
            )
            return refuse("bad_acts", "GT-R-16", said)
        if schedule_for(_acts_after(table, action)) == table.schedule:
            acts = amount(action.acts, "act")
            said = say("Chapter {chapter} has {acts} already.", chapter=chapter, acts=acts)
            return refuse("same_acts", "GT-R-16", said)
        return None


def current_chapters(table: Table) -> tuple[int, ...]:
    """The chapter of the latest round begun and, between rounds, that of the next."""
    rounds = (max(_begun(table), 1), table.round + (table.stage is not Stage.ROUND))
    return distinct(table.schedule[number - 1][0] for number in rounds)


def fewest_acts(table: Table, chapter: int) -> int:
    """The number of acts that ends a chapter as soon as it can end."""
    return max(1, sum(one == chapter for one, _ in table.schedule[: _begun(table)]))


def _begun(table: Table) -> int:
    """The rounds that have begun. One has, as soon as anyone has a card for it."""
    has_card = any(entrant.card is not None for entrant in table.entrants)
    return table.round + (table.stage is Stage.CARDS and has_card)


def _acts_after(table: Table, action: SetActs) -> tuple[int, ...]:
    return replaced(table.agreed_acts or table.content.acts, action.chapter - 1, action.acts)


def _changes_next_round(table: Table, acts: tuple[int, ...]) -> bool:
    """Whether the round whose cards are being given out would be another one, or none."""
    coming = slice(table.round, table.round + 1)
    return table.stage is Stage.CARDS and schedule_for(acts)[coming] != table.schedule[coming]


def _reopen_round(table: Table) -> None:
    """The deck is the wrong one now, so the last round closes again. Its ranking dice stand."""
    cards = _last_set(table)
    table.stage, table.deck = Stage.ROUND, ()
    table.entrants = tuple(
        one if one.step is Step.LEFT else evolve(one, step=Step.DONE, card=_last_card(one))
        for one in table.entrants
    )
    table.vacant = vacant_among(table, cards)


def _last_set(table: Table) -> tuple[str, ...]:
    chapter, _ = table.schedule[table.round - 1]
    return table.content.deck(len(in_play(table)), chapter)


def _last_card(entrant: Entrant) -> str | None:
    return entrant.results[-1].card if entrant.results else entrant.took_over


HANDLERS = (SettingActs(),)
