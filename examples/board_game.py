"""The board game: a bot plays the first Scenario, and every event is told in words."""

import gowrules
from gowrules.bots import GreedyBot

state = gowrules.new_game(seed=7)
bot = GreedyBot(seed=7)

while state.outcome is None:
    step = gowrules.trace(state, bot(state))
    state = step.state
    for event in step.events:
        print(f"{event.rule:<14}{gowrules.describe(event, state)}")

print(state)
print(f"The game ended in round {state.round}: {state.outcome.reason}.")
