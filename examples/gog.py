"""Battle of Gog: a greedy bot meets a random one, and each answers only for its own seat."""

import gowrules
from gowrules.bots import Bot, GreedyBot, RandomBot
from gowrules.games import gog

state = gog.new_game(
    seed=1, players=["red", "blue"], options={"tiles_per_side": 2, "round_limit": 20}
)
bots: dict[str, Bot] = {"red": GreedyBot(seed=1), "blue": RandomBot(seed=1)}

while (decision := gowrules.decision(state)) is not None:
    player = decision.players[0]
    state = gowrules.step(state, bots[player](state, player=player), player=player)

assert state.outcome is not None
print(state)
print(f"The game ended: {state.outcome.reason}. Winners: {list(state.outcome.winners)}.")
