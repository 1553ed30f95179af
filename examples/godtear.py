"""Godtear: four players sign up for a campaign, and a bot makes up the results of their battles."""

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import godtear

state = godtear.new_game(seed=1)
for name in ("Ann", "Bob", "Cat", "Dev"):
    state = gowrules.step(state, godtear.SignUp(player=name, warband=("alder", "birch", "cedar")))
state = gowrules.step(state, godtear.CloseSignUp())

for briefing in godtear.briefings(state):
    print(briefing)

bot = RandomBot(seed=1)
while state.outcome is None:
    state = gowrules.step(state, bot(state))

print(godtear.standings_csv(state))
print(f"The game ended: {state.outcome.reason}. Winners: {list(state.outcome.winners)}.")
