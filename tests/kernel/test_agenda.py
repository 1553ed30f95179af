"""The agenda's loop, forms and secrets, on a toy in which two clerks each enter a number."""

from typing import Annotated

import attrs
import pytest
from attrs import define, frozen

import gowrules
from gowrules import FieldKind, Form, FormField, Refusal, decision, legal_actions, step, why_not
from gowrules.kernel import agenda
from gowrules.kernel.content import BaseContent, Pack
from gowrules.kernel.decisions import waiting_for
from gowrules.kernel.forms import form_for
from gowrules.kernel.game import GAMES, Game, GameState, GameView
from gowrules.kernel.handlers import Automatic, Chance, Choice, Several
from gowrules.kernel.invariants import Invariant
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask, Outcome
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable, copier, freeze, keyword_only

CLERKS = ("ann", "bob")


@frozen(kw_only=True)
class Enter(BaseAction):
    clerk: str
    number: Annotated[int, Bounds(0, 99)]


@frozen(kw_only=True)
class Pick(BaseAction):
    word: str


@frozen(kw_only=True)
class Noted(BaseEvent):
    word: str


@frozen
class Note(BaseTask):
    word: str
    then: tuple[BaseTask, ...] = ()


@frozen
class Loop(BaseTask):
    pass


@frozen
class Ask(BaseTask):
    words: tuple[str, ...]


@frozen
class Draw(BaseTask):
    words: tuple[str, ...]


@frozen
class Desk(BaseTask):
    clerk: str


@frozen
class Office(BaseTask):
    chores: tuple[BaseTask, ...] = ()


@define(eq=False, weakref_slot=False)
class Table(BaseTable):
    notes: tuple[str, ...] = ()


@frozen(field_transformer=keyword_only, weakref_slot=False)
class State(Table, GameState):
    players = property(lambda self: CLERKS)


class View(GameView):
    pass


def note(table, word):
    table.notes += (word,)
    table.tell(Noted, word=word, rule="T-1")


def run_note(table, task):
    note(table, task.word)
    for later in task.then:
        table.queue(later)


def open_in_office(table, task):
    desks = [Desk(clerk) for clerk in CLERKS if not any(n.startswith(clerk) for n in table.notes)]
    return desks + list(task.chores if "chore" not in table.notes else ())


def explain_entry(table, task, action):
    if isinstance(action, Enter) and action.clerk == task.clerk and action.number in (7, 77):
        return Refusal(code="unlucky", rule="T-3", message="Not that one.")
    return None


def end_on_stop(table):
    if "stop" in table.notes:
        table.outcome = Outcome(winners=(), reason="stop", rule="T-9")


HANDLERS = (
    Automatic(Note, run_note),
    Automatic(Loop, lambda table, task: table.queue(task)),
    Choice(
        task=Ask,
        kind="ask",
        rule="T-2",
        who=lambda table, task: CLERKS,
        options=lambda table, task: tuple(Pick(word=word) for word in task.words),
        answer=lambda table, task, action: note(table, action.word),
        otherwise=lambda table, task: note(table, "unasked"),
        draft=lambda table, task: (Pick(word="so far"),),
        routine=True,
    ),
    Chance(
        task=Draw,
        kind="draw",
        rule="T-4",
        urn=lambda table, task: task.words,
        outcome=lambda task, word: Pick(word=word),
        answer=lambda table, task, word: note(table, word),
        otherwise=lambda table, task: note(table, "undrawn"),
        explain=lambda table, task, action: Refusal(code="no", rule="T-4", message="Not in it."),
    ),
    Choice(
        task=Desk,
        kind="desk",
        rule="T-3",
        who=lambda table, task: (task.clerk,),
        options=lambda table, task: (Enter(clerk=task.clerk, number=1),),
        answer=lambda table, task, action: note(table, f"{action.clerk} {action.number}"),
        forms=lambda table, task: (
            form_for(Enter, "Enter", clerk=[task.clerk], number=Bounds(1, 9)),
        ),
        explain=explain_entry,
    ),
    Several(task=Office, open=open_in_office),
)
GAME = Game(
    name="office",
    title="Office",
    state_class=State,
    view_class=View,
    pack_class=Pack,
    action=Enter | Pick,
    event=Noted,
    handlers=HANDLERS,
    invariants=(
        Invariant(rule="T-INV", claim="Tidy.", holds=lambda t: not t.notes, suspended_by=(Office,)),
    ),
    thaw=copier(Table),
    freeze=lambda table: freeze(table, State),
    after_task=end_on_stop,
    end_rule="T-9",
    prompt=lambda table, task: "Well?",
    describe=str,
    view=lambda state, player: View(),
    summary=str,
    picture=lambda view, highlight: " ".join(highlight),
    redact=lambda table, event, player: event if event.word.startswith(str(player)) else None,
    redraw=lambda table, player: note(table, f"redrawn for {player}"),
)
del GAMES["office"]
WAIT = Ask(("this", "that"))


def run(*tasks, rng=None):
    return agenda.settle(GAME, Table(BaseContent(), rng, (*tasks, WAIT), None))


def test_what_a_handler_queues_runs_in_order_before_the_rest():
    state = run(Note("a", (Note("b", (Note("c"),)), Note("d"))), Note("e"))
    assert state.notes == tuple("abcde")


def test_the_end_is_tested_after_every_task():
    state = run(Note("a"), Note("stop", (Note("b"),)), Note("c"))
    assert (state.notes, state.agenda, state.outcome.reason) == (("a", "stop"), (), "stop")


def test_a_chain_that_never_ends_is_an_error():
    with pytest.raises(gowrules.EndlessChain, match=r"100,000 tasks ran .* the last being loop"):
        run(Loop())


def test_a_single_option_resolves_itself_and_none_lapses():
    assert run(Ask(("only",)), Ask(()), Draw(())).notes == ("only", "unasked", "undrawn")


def test_a_manual_draw_is_asked_even_with_one_outcome():
    state = run(Draw(("only",)))
    assert legal_actions(state) == (Pick(word="only"),)
    assert why_not(state, Pick(word="other")).code == "no"
    assert run(Draw(("only",)), rng=1).notes == ("only",)


def test_a_routine_tie_suggests_its_first_option():
    asked = decision(run())
    assert (asked.suggested, asked.draft) == (Pick(word="this"), (Pick(word="so far"),))


def test_open_decisions_are_answered_in_any_order():
    state = run(Office())
    ann, bob = (Enter(clerk=clerk, number=1) for clerk in CLERKS)
    assert (legal_actions(state), waiting_for(state)) == ((ann, bob), CLERKS)
    assert (decision(state).actions, decision(state, player="bob").actions) == ((ann,), (bob,))
    state = step(state, legal_actions(state)[1], player="bob")
    assert (legal_actions(state), waiting_for(state)) == ((ann,), ("ann",))
    state = step(state, ann)
    assert (state.notes, state.agenda) == (("bob 1", "ann 1"), (WAIT,))


@pytest.mark.parametrize("chore", [Note("chore"), Ask(("chore",)), Draw(("chore",))])
def test_an_open_task_that_needs_nobody_resolves_itself(chore):
    state = run(Office((chore,)), rng=1)
    assert (state.notes, len(legal_actions(state))) == (("chore",), 2)


def test_a_manual_draw_stays_open_beside_other_decisions():
    state = run(Office((Draw(("chore",)),)))
    assert legal_actions(state)[2:] == (Pick(word="chore"),)
    assert step(state, Pick(word="chore")).notes == ("chore",)


def test_a_form_describes_and_admits_unlisted_values():
    state = run(Office())
    clerk = FormField(name="clerk", kind=FieldKind.CHOICE, choices=("ann",))
    number = FormField(name="number", kind=FieldKind.INTEGER, low=1, high=9)
    assert decision(state).forms == (Form(action="enter", label="Enter", fields=(clerk, number)),)
    assert step(state, Enter(clerk="bob", number=9)).notes == ("bob 9",)


@pytest.mark.parametrize(
    ("clerk", "number", "player", "code", "message"),
    [
        ("bob", 7, None, "unlucky", "Not that one."),
        ("ann", 77, None, "unlucky", "Not that one."),
        ("ann", 10, None, "out_of_bounds", "number must be from 1 to 9."),
        ("ann", 100, None, "not_an_action", "Enter.number must be from 0 to 99."),
        ("bob", 2, "ann", "out_of_bounds", "clerk must be one of ann, not 'bob'."),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(clerk, number, player, code, message):
    refusal = why_not(run(Office()), Enter(clerk=clerk, number=number), player=player)
    assert refusal == Refusal(code=code, rule="T-3", message=message)


def test_a_pending_task_suspends_an_invariant():
    assert gowrules.violations(run(Note("mess"), Office())) == ()
    assert [broken.rule for broken in gowrules.violations(run(Note("mess")))] == ["T-INV"]


def test_events_are_redacted_for_each_player():
    transition = gowrules.trace(run(Office()), Enter(clerk="ann", number=2))
    assert transition.events_for("ann") == (Noted(word="ann 2", rule="T-1"),)
    assert transition.events_for("bob") == transition.events_for(None) == ()


def test_secrets_are_dealt_again_only_for_a_player_and_with_a_seed():
    assert gowrules.reseed(run(), 1).notes == ()
    assert gowrules.reseed(run(), 1, player="bob").notes == ("redrawn for bob",)
    with pytest.raises(gowrules.SetupError, match="needs a seed"):
        gowrules.reseed(run(), None, player="bob")


def test_highlights_reach_the_picture():
    assert gowrules.to_svg(run(), highlight=["x", "y"]) == "x y"


def test_a_task_has_one_handler():
    with pytest.raises(TypeError, match="Loop has two handlers"):
        attrs.evolve(GAME, handlers=(*HANDLERS, Automatic(Loop, print)))


def test_a_question_with_nothing_to_ask_and_no_fallback_just_lapses():
    bare = [attrs.evolve(one, otherwise=None) for one in HANDLERS if one.task in (Ask, Draw)]
    game = attrs.evolve(
        GAME, handlers=bare, state_class=type("S", (), {}), view_class=type("V", (), {})
    )
    del GAMES["office"]
    table = Table(BaseContent(), None, (Ask(()), Draw(()), WAIT), None)
    assert agenda.settle(game, table) == run()
