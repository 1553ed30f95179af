"""The small scenarios, and what the search of each must come across."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from attrs import frozen

from gowrules import Pack, legal_actions, load_pack, step
from gowrules.games import board_game, card_game
from gowrules.games.board_game import events as board
from gowrules.games.card_game import events as cards

_PACKS = Path(__file__).parent / "packs"
# A board game that ends in victory has had its Finishing Move: BG-INV-10 is checked on every edge.
_BOARD_ENDINGS = ("menace", "victory", "wounds")
_BOSS_FIGHT = (board.BossAdvanced, board.BossEnraged, board.BossTextFired, board.EnemyAttacked)


@frozen(kw_only=True)
class Scenario:
    """A game small enough to search.

    Attributes:
        start: Gives its first state, under manual chance.
        endings: Every `reason` for which it must be seen to end.
        events: The events that must be seen, lest the search pass by missing its subject.
    """

    game: str
    start: Callable[[], Any]
    endings: tuple[str, ...]
    events: tuple[type, ...]


@cache
def small_pack(name: str) -> Pack:
    """One of the small packs."""
    return load_pack(_PACKS / f"{name}.toml")


def small_board_game(name: str) -> board_game.State:
    """The start of one of the small board game packs."""
    return board_game.new_game(manual_chance=True, pack=small_pack(name), solo=name == "solo")


def _last_quest() -> card_game.State:
    """A game has three quests. This pack's first two are won as they begin, and are played out."""
    state = card_game.new_game(manual_chance=True, pack=small_pack("quest"))
    while state.quest != "den":
        state = step(state, legal_actions(state)[0])
    return state


SCENARIOS: Mapping[str, Scenario] = {
    "coop": Scenario(
        game="board_game",
        start=partial(small_board_game, "coop"),
        endings=_BOARD_ENDINGS,
        events=(*_BOSS_FIGHT, board.Killed, board.Rolled, board.RageReset, board.HandLimitRaised),
    ),
    "solo": Scenario(
        game="board_game",
        start=partial(small_board_game, "solo"),
        endings=_BOARD_ENDINGS,
        events=(*_BOSS_FIGHT, board.Used, board.ChestOpened, board.AbilityUnlocked),
    ),
    "stun_and_range": Scenario(
        game="board_game",
        start=partial(small_board_game, "stun_and_range"),
        endings=_BOARD_ENDINGS,
        events=(*_BOSS_FIGHT, board.StunChanged, board.FigureMoved),
    ),
    "quest": Scenario(
        game="card_game",
        start=_last_quest,
        endings=("all_down", "boss_defeated", "quest_lost"),
        events=(cards.ArmorBroken, cards.CardTurned, cards.RageChanged, cards.LeaderChanged),
    ),
}
