"""The web page's client, without a browser."""

import random

import gowrules
from examples.web.client.table import Table
from tests.test_gestures import WORDY


def test_every_answer_of_a_wordy_pack_has_a_button_or_a_click():
    table, rng, kinds = Table(), random.Random(1), set()
    table.pack = WORDY
    screen = table.start("board_game", 1, 2, "trial")
    while not kinds >= {"effect_card", "effect_spot", "put_back"}:
        asked = gowrules.decision(table.history.state)
        kinds.add(asked.kind)
        drawn = [it for it in table.things if it.player or f'id="{it.id}"' in screen["svg"]]
        plans = [plan for plan, _ in table.offers] + [plan for it in drawn for plan in it.plans]
        assert set(asked.actions) <= {plan[0] for plan in plans}
        specials = [it for it in asked.actions if type(it).__name__ == "Special"]
        table.offers.append(((rng.choice(specials or asked.actions),), None))
        screen = table.choose(len(table.offers) - 1)
