"""Where the stored games begin: whole games, and positions from which rare tasks are near."""

from functools import reduce
from itertools import count
from pathlib import Path

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import card_game, fateforge
from gowrules.testing import HeroSpec, MonsterSpec, position

PACKS = Path(__file__).with_name("packs")

SETUPS = {
    "board_game": [
        {"scenario": "the_cull"},
        {
            "scenario": "drowned_temple",
            "solo": True,
            "options": {"skill_trees": "choice", "finisher_cost": "one_card"},
        },
        {
            "scenario": "witchs_cure",
            "options": {"open_hands": False, "extra_activation": "next_round"},
        },
        {"scenario": "highest_peak", "options": {"open_hands": False, "neutral_damage": "lead"}},
    ],
    "card_game": [
        {"players": 2},
        {"players": 1, "options": {"ranged_hits": "rearmost", "flip_mode": "toggle"}},
        {"players": 4, "options": {"merge_actions": True, "closing_upgrade": True}},
        {"players": 3, "options": {"rage_stacks": False, "flipped_activate": True}},
    ],
    "godtear": [{}, {}, {"options": {"format": "long"}}],
    "fateforge": [{}, {}, {}],
    "gog": [
        {"options": {"round_limit": 6}},
        {"players": 3, "options": {"round_limit": 3, "tiles_per_side": 2}},
        {"players": 4, "options": {"round_limit": 2, "variant": "long"}},
    ],
}
"""The arguments of each whole game, but for its chance."""


def rare_positions(game):
    """Positions in the game's pack of `packs/`, if it needs one."""
    if game == "board_game":
        pack = gowrules.load_pack(PACKS / "board_game.toml")
        common = {"pack": pack, "scenario": "the_cull", "monsters": [MonsterSpec("a", "camp")] * 2}
        yield position(start="hero_phase", **common)
        yield from (position(start="enemy_phase", menace=space, **common) for space in (4, 13))
        marked = {"a1": ["doubt"], "a2": ["doubt"]}
        yield position(start="enemy_phase", markers=marked, **common)
        armed = position(kratos=HeroSpec("camp", ["red_3"]), markers=marked, **common)
        yield reduce(
            gowrules.step, next(gowrules.plans(armed, involving=["a1"])).actions[:-1], armed
        )
    elif game == "card_game":
        pack = gowrules.load_pack(PACKS / "card_game.toml")
        starts = (card_game.new_game(seed=seed, pack=pack) for seed in count())
        yield next(state for state in starts if state.quest == "barrow_gate")


def limits_reached(game):
    """Each entry that has a limit, with the state in which it has been made once too often."""
    if game != "fateforge":
        return
    for cls in (fateforge.GainItem, fateforge.Arrive):
        state, bot = fateforge.new_game(seed=1), RandomBot(1)
        while not (listed := [it for it in gowrules.legal_actions(state) if type(it) is cls]):
            state = gowrules.step(state, bot(state))
        while gowrules.why_not(state, listed[0]) is None:
            state = gowrules.step(state, listed[0])
        yield state, listed[0]
