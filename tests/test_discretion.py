"""An error may be passed on to a player, so it never spells out a misplaced state."""

import pytest

import gowrules
from gowrules.bots import hint
from gowrules.games import board_game, card_game, gog

STATE = board_game.new_game(seed=1)
MISTAKES = [
    lambda it: gowrules.adjust(STATE, it),
    lambda it: gowrules.step(STATE, it),
    lambda it: gowrules.view(STATE, it),
    lambda it: gowrules.describe(it, STATE),
    lambda it: gowrules.preview(STATE, it),
    lambda it: gowrules.reseed(STATE, it),
    lambda it: gowrules.History(STATE).undo(force=it),
    lambda it: gowrules.rule_text(it),
    lambda it: gowrules.load_pack(it),
    lambda it: gowrules.from_json("{}", it),
    lambda it: hint(it, STATE),
    lambda it: board_game.new_game(seed=1, scenario=it),
    lambda it: board_game.new_game(seed=1, options={"open_hands": it}),
    lambda it: card_game.new_game(seed=1, players=it),
    lambda it: gog.new_game(seed=1, players=it),
]


@pytest.mark.parametrize("mistake", MISTAKES)
@pytest.mark.parametrize("given", [STATE, [STATE]], ids=["alone", "in a list"])
def test_a_misplaced_state_is_only_named(mistake, given):
    with pytest.raises(gowrules.GowrulesError) as caught:
        mistake(given)
    assert "State(...)" in str(caught.value)
    assert str(STATE.rng)[:3] not in str(caught.value)
