"""What a user's type checker must infer and refuse. This file is checked, and never run.

Under `--strict` an `ignore` that is not needed is an error, so each one demands its error.
"""

from typing import Any, assert_type

import gowrules
from gowrules.bots import GreedyBot
from gowrules.games import board_game, card_game, fateforge, godtear, gog
from gowrules.testing import explore

state = gowrules.new_game(seed=1)
history = gowrules.History(state)

assert_type(gowrules.legal_actions(state), tuple[board_game.Action, ...])
assert_type(gowrules.step(state, board_game.Pass()), board_game.State)
assert_type(gowrules.trace(state, board_game.Pass()).events, tuple[board_game.Event, ...])
assert_type(gowrules.decision(state), gowrules.Decision[board_game.Action] | None)
assert_type(gowrules.view(state, None), board_game.View)
assert_type(gowrules.reseed(state, 2), board_game.State)
assert_type(gowrules.from_json("", board_game.Action), board_game.Action)
Plan = gowrules.Plan[board_game.Action]
assert_type(gowrules.from_json("", Plan).actions, tuple[board_game.Action, ...])
assert_type(gowrules.from_json("", board_game.View, content=state.content), board_game.View)
assert_type(history.play(board_game.Pass()).state, board_game.State)
assert_type(GreedyBot(1)(state), board_game.Action)

assert_type(gowrules.legal_actions(card_game.new_game(seed=1)), tuple[card_game.Action, ...])
assert_type(gowrules.legal_actions(fateforge.new_game(seed=1)), tuple[fateforge.Action, ...])
assert_type(gowrules.legal_actions(godtear.new_game(seed=1)), tuple[godtear.Action, ...])
assert_type(gowrules.legal_actions(gog.new_game(seed=1)), tuple[gog.Action, ...])

begun = gog.trace_new_game(seed=1, players=3)
assert_type(begun, gowrules.Transition[gog.State, gog.Event])
assert_type(gowrules.trace_new_game(seed=1).events, tuple[board_game.Event, ...])
gog.new_game(seed=1, solo=True)  # type: ignore[call-arg]
gog.trace_new_game(seed="1")  # type: ignore[arg-type]

found = explore(state, lambda it: assert_type(it, board_game.State).menace < 9).counterexample
assert_type(found, gowrules.History[board_game.State, board_game.Action, board_game.Event] | None)
war = explore(gog.new_game(seed=1), player="red").counterexample
assert_type(war, gowrules.History[gog.State, gog.Action, gog.Event] | None)
explore(gog.new_game(seed=1), lambda it: it.menace < 9)  # type: ignore[attr-defined]

gowrules.step(state, card_game.Pass())  # type: ignore[misc]
gowrules.trace(state, godtear.CloseSignUp())  # type: ignore[misc]
gowrules.why_not(state, fateforge.EndTurn())  # type: ignore[misc]
gowrules.step(gog.new_game(seed=1), board_game.Pass())  # type: ignore[misc]
history.play(card_game.Pass())  # type: ignore[arg-type]
gowrules.legal_actions(gowrules.view(state, None))  # type: ignore[arg-type]
state.round = 2  # type: ignore[misc]


def any_game(state: gowrules.GameState[Any, Any, Any]) -> None:
    assert_type(state.outcome, gowrules.Outcome | None)
