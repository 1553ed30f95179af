"""The card game: a bot plays two heroes, and one of them keeps a log of what she sees."""

import gowrules
from gowrules.bots import GreedyBot
from gowrules.games import card_game

state = card_game.new_game(seed=1, players=["kratos", "freya"])
bot = GreedyBot(seed=1)

while state.outcome is None:
    step = gowrules.trace(state, bot(state))
    state = step.state
    for event in step.events_for("freya"):
        print(gowrules.describe(event, state))

print(gowrules.view(state, "freya"))
print(f"The game ended: {state.outcome.reason}.")
