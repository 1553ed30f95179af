"""Plans and previews run `step`, which no seal survives, so they are held against twin states."""

from pathlib import Path

import pytest

import gowrules
from gowrules.bots import RandomBot
from gowrules.games.board_game import Special

PACK = gowrules.load_pack(Path(__file__).with_name("packs") / "board_game.toml")
CARDS = {"scry", "barter", "toll"}
KINDS = {"put_back", "effect_card", "branch"}


def foreseen(state, player, involving):
    plans = [*gowrules.plans(state, player=player, involving=involving)]
    return plans, [gowrules.preview(state, plan.actions, player=player) for plan in plans]


@pytest.mark.parametrize("open_hands", [False, True])
def test_no_plan_or_preview_of_a_look_a_cost_or_a_moved_card_depends_on_a_secret(open_hands):
    met = set()
    for seed in range(4):
        state = gowrules.new_game(seed=seed, pack=PACK, options={"open_hands": open_hands})
        bot = RandomBot(seed)
        while (asked := gowrules.decision(state)) is not None:
            player = asked.players[0]
            cards = CARDS & {getattr(it, "card", None) for it in asked.actions}
            for involving in [()] if asked.kind in KINDS else [(card,) for card in sorted(cards)]:
                met.update(involving or [asked.kind])
                twin = gowrules.reseed(state, seed + 100, player=player)
                assert foreseen(twin, player, involving) == foreseen(state, player, involving)
            rare = (it for it in asked.actions if isinstance(it, Special) and it.card in CARDS)
            state = gowrules.step(state, next(rare, None) or bot(state))
    assert met == CARDS | KINDS
