"""Rules of thumb for the board game, as a sensible beginner might play it.

Each action gets a worth, in points of damage, and the best is taken: there is no look-ahead. Cards
are judged by their effects and never by name, and only the deciding Hero's hand is read.
"""

from gowrules.games.board_game import State
from gowrules.games.board_game.kit.bot.greedy import greedy_action
from gowrules.games.board_game.kit.bot.standing import evaluate
from gowrules.kits import Heuristics

BOT = Heuristics[State](greedy_action=greedy_action, evaluate=evaluate)
