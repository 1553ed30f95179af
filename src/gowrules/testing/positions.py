"""The default game's position builder. Released pickles of its records name this module."""

from gowrules.games.board_game.kit.positions import BossSpec as BossSpec
from gowrules.games.board_game.kit.positions import HeroSpec as HeroSpec
from gowrules.games.board_game.kit.positions import MonsterSpec as MonsterSpec
from gowrules.games.board_game.kit.positions import position as position
