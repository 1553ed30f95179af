"""The agenda's loop, forms and secrets, on a toy in which two clerks each enter a number."""

from typing import Annotated

import attrs
import pytest
from attrs import define, frozen

import gowrules
from gowrules import FieldKind, Form, FormField, Refusal, decision, legal_actions, step, why_not
from gowrules.kernel import agenda
from gowrules.kernel.content import BaseContent, Pack
from gowrules.kernel.forms import form_for
from gowrules.kernel.game import GAMES, Game, GameState, GameView, by_task
from gowrules.kernel.handlers import Automatic, Chance, Choice, Several
from gowrules.kernel.invariants import Invariant
from gowrules.kernel.questions import waiting_for
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask, Outcome
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable, frozen_form_of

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

    players = CLERKS


@frozen_form_of(Table)
class State(GameState):
    pass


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


def end_on_stop(table):
    if "stop" in table.notes:
        table.outcome = Outcome(winners=(), reason="stop", rule="T-9")


class Asking(Choice):
    task, kind, rule, routine = Ask, "ask", "T-2", True

    def who(self, table, task):
        return CLERKS

    def prompt(self, table, task):
        return "Well?"

    def options(self, table, task):
        return tuple(Pick(word=word) for word in task.words)

    def answer(self, table, task, action):
        note(table, action.word)

    def otherwise(self, table, task):
        note(table, "unasked")

    def draft(self, table, task):
        return (Pick(word="so far"),)


class Drawing(Chance):
    task, kind, rule = Draw, "draw", "T-4"
    prompt = Asking.prompt

    def urn(self, table, task):
        return task.words

    def outcome(self, task, word):
        return Pick(word=word)

    def answer(self, table, task, word):
        note(table, word)

    def otherwise(self, table, task):
        note(table, "undrawn")

    def explain(self, table, task, action):
        return Refusal(code="no", rule="T-4", message="Not in it.")


class Entering(Choice):
    task, kind, rule, always = Desk, "desk", "T-3", True
    prompt = Asking.prompt

    def who(self, table, task):
        return (task.clerk,)

    def options(self, table, task):
        return (Enter(clerk=task.clerk, number=1),)

    def answer(self, table, task, action):
        note(table, f"{action.clerk} {action.number}")

    def forms(self, table, task):
        return (form_for(Enter, "Enter", clerk=[task.clerk], number=Bounds(1, 9)),)

    def explain(self, table, task, action):
        if isinstance(action, Enter) and action.clerk == task.clerk and action.number in (7, 77):
            return Refusal(code="unlucky", rule="T-3", message="Not that one.")
        return None


HANDLERS = (
    Automatic(Note, run_note),
    Automatic(Loop, lambda table, task: table.queue(task)),
    Asking(),
    Drawing(),
    Entering(),
    Several(Office, open_in_office),
)
GAME = Game(
    name="office",
    title="Office",
    table_class=Table,
    state_class=State,
    view_class=View,
    pack_class=Pack,
    action=Enter | Pick,
    event=Noted,
    task=Note | Loop | Ask | Draw | Desk | Office,
    handlers=by_task(*HANDLERS),
    invariants=(
        Invariant(rule="T-INV", claim="Tidy.", holds=lambda t: not t.notes, suspended_by=(Office,)),
    ),
    after_task=end_on_stop,
    end_rule="T-9",
    describe=str,
    view=lambda state, player: View(player=player, outcome=None, decision=None, waiting_for=()),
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


def test_a_value_outside_a_form_is_refused_with_its_field_s_limits():
    refusal = why_not(run(Office()), Enter(clerk="ann", number=10))
    assert refusal.details == {"field": "number", "given": "10", "bounds": (1, 9), "choices": ()}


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
        by_task(*HANDLERS, Automatic(Loop, print))
    with pytest.raises(TypeError, match="Note has no handler"):
        attrs.evolve(GAME, handlers=by_task(*HANDLERS[1:]))
    with pytest.raises(TypeError, match="Office is not in the union of tasks"):
        attrs.evolve(GAME, task=Note | Loop | Ask | Draw | Desk)


@pytest.mark.parametrize("whole", [Asking, Drawing])
@pytest.mark.parametrize("part", ["task", "kind", "rule", "prompt", "answer"])
def test_a_question_that_lacks_a_part_cannot_be_built(whole, part):
    rest = {name: value for name, value in vars(whole).items() if name != part}
    with pytest.raises(TypeError, match=f"Forgetful does not give its {part}"):
        type("Forgetful", whole.__bases__, rest)()


def test_a_choice_with_forms_must_always_be_asked():
    with pytest.raises(TypeError, match="Shy has forms, so it must always be asked"):
        type("Shy", (Entering,), {"always": False})()


def test_a_table_says_who_its_players_are():
    with pytest.raises(TypeError, match="The table of office does not say who its players are"):
        attrs.evolve(GAME, table_class=BaseTable)


def test_a_state_declares_only_what_its_table_has():
    with pytest.raises(TypeError, match="Wrong declares nots, which its table lacks"):

        @frozen_form_of(Table)
        class Wrong(GameState):
            notes: tuple
            nots: tuple


def test_a_state_is_frozen_and_takes_keywords_only():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        run().notes = ()
    with pytest.raises(TypeError):
        State(BaseContent(), None, (), None)


def test_a_question_with_nothing_to_ask_and_no_fallback_just_lapses(monkeypatch):
    monkeypatch.delattr(Asking, "otherwise")
    monkeypatch.delattr(Drawing, "otherwise")
    assert run(Ask(()), Draw(())) == run()
