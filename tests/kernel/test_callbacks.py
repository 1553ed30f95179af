"""Every function that a game hands over is given the position and the task that it is about."""

from attrs import define, evolve, frozen

import gowrules
from gowrules.kernel.agenda import settle
from gowrules.kernel.forms import form_for
from gowrules.kernel.game import GAMES, GameState, GameView, by_task
from gowrules.kernel.handlers import Chance, Choice
from gowrules.kernel.questions import is_settled
from gowrules.kernel.records import BaseTask
from gowrules.kernel.table import frozen_form_of
from tests.kernel import pig
from tests.kernel.pig import PLAYERS, Face, Hold, Roll, Rolled


@frozen
class Ask(BaseTask):
    number: int
    options: tuple = (Roll(), Hold())


@frozen
class Fill(BaseTask):
    number: int


@frozen
class Throw(BaseTask):
    number: int
    urn: tuple = (0, 1)


@define(eq=False, weakref_slot=False)
class Table(pig.Table):
    pass


@frozen_form_of(Table)
class State(GameState):
    pass


@frozen(kw_only=True)
class View(GameView):
    pot: int


def note(table, task, _=None):
    table.scores += (task.number,)
    table.tell(Rolled, pips=task.number, rule="R")


class Numbered:
    rule = "R"
    answer = otherwise = staticmethod(note)

    def prompt(self, table, task):
        return f"Task {table.pot + task.number}?"


class Asking(Numbered, Choice):
    task, kind = Ask, "ask"

    def who(self, table, task):
        return (PLAYERS[(table.pot + task.number) % 2],)

    def options(self, table, task):
        return task.options

    def draft(self, table, task):
        return (Face(pips=table.pot + task.number),)


class Filling(Asking):
    task, kind, always = Fill, "fill", True
    options = Asking.draft

    def forms(self, table, task):
        return (form_for(Face, f"Form {table.pot + task.number}"),)

    def explain(self, table, task, action):
        return gowrules.Refusal(code=f"no_{table.pot + task.number}", rule="R", message="No.")


class Throwing(Numbered, Chance):
    task, kind = Throw, "throw"

    def urn(self, table, task):
        return task.urn

    def outcome(self, task, item):
        return Face(pips=task.number + item)


GAME = evolve(
    pig.GAME,
    name="callbacks",
    table_class=Table,
    state_class=State,
    view_class=View,
    task=Ask | Fill | Throw,
    handlers=by_task(Asking(), Filling(), Throwing()),
    describe=lambda thing, state: f"{thing} {state.pot}",
    view=lambda state, player: View(**pig.public(state, player), pot=state.pot + 1),
    picture=lambda view, highlight=(): f"<svg>{view.pot}</svg>",
    redact=lambda state, event, player: evolve(event, pips=state.pot),
)
REGISTERED = GAMES.pop("callbacks")


def start(*tasks, rng=None):
    return settle(GAME, Table(pig.Content(), rng, (*tasks, Ask(8), Ask(9)), None, (), 10))


def test_a_game_is_registered_by_name():
    assert REGISTERED is GAME


def test_tasks_that_resolve_themselves():
    assert start(Ask(1, ()), Ask(2, (Roll(),)), Throw(3, ())).scores == (1, 2, 3)


def test_an_answer_takes_only_its_own_task_off_the_agenda():
    state = start(Ask(1))
    for action in (gowrules.legal_actions(state)[0], Roll()):
        assert gowrules.why_not(state, action, player="bob") is None
        after = gowrules.step(state, action, player="bob")
        assert (after.scores, after.agenda) == ((1,), (Ask(8), Ask(9)))


def test_a_choice():
    state = start(Ask(1))
    asked = gowrules.decision(state, player="bob")
    assert (asked.players, asked.prompt, asked.draft) == (("bob",), "Task 11?", (Face(pips=11),))
    assert gowrules.why_not(state, Roll(), player="ann").message.endswith("for bob, not ann.")
    assert gowrules.why_not(state, Face(pips=1)).message.endswith("Task 11?")


def test_a_form():
    state = start(Fill(1))
    assert [form.label for form in gowrules.decision(state).forms] == ["Form 11"]
    assert gowrules.why_not(state, Face(pips=1)).code == "no_11"


def test_a_state_built_by_hand_lists_its_actions_afresh():
    state = evolve(start(Fill(1)), pot=20)
    assert gowrules.legal_actions(state) == (Face(pips=21),)
    assert is_settled(state)


def test_chance():
    state = start(Throw(4))
    assert gowrules.decision(state).actions == (Face(pips=4), Face(pips=5))
    assert gowrules.step(state, Face(pips=5)).scores == (4,)
    assert gowrules.trace(start(Ask(1), Throw(4, (3,)), rng=0), Roll())._picked == (Face(pips=7),)


def test_words_pictures_and_secrets():
    state = start(Ask(1))
    assert gowrules.describe("card", state) == "card 10"
    assert gowrules.to_svg(state) == "<svg>11</svg>"
    assert gowrules.trace(state, Roll()).events_for("ann") == (Rolled(pips=10, rule="R"),)
