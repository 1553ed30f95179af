"""Rules of thumb for the card game: what to do, and how well a team stands."""

from gowrules.games.card_game import State
from gowrules.games.card_game.kit.bot.greedy import greedy_action
from gowrules.games.card_game.kit.bot.standing import evaluate
from gowrules.kits import Heuristics

BOT = Heuristics[State](greedy_action=greedy_action, evaluate=evaluate)
