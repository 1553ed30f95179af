"""Files stored by each released format version still open whole. Never edit or regenerate them."""

import json

import pytest

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import NAMES, package_named
from tests.formats.guard.store import CURRENT, FOLDERS, KINDS, STORED

# A new format is recorded as it is released.
RELEASED = range(1, CURRENT + ("dev" not in gowrules.__version__))

pytestmark = [
    pytest.mark.parametrize("version", RELEASED),
    pytest.mark.parametrize("game", NAMES),
]


def stored(version, game, kind):
    return (STORED / f"version_{version}" / game / f"{kind}.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", KINDS)
def test_a_document_opens_and_loses_nothing(version, game, kind):
    text = stored(version, game, kind)
    opened = gowrules.from_json(text, KINDS[kind])
    assert json.loads(text)["version"] == version
    assert gowrules.from_json(gowrules.to_json(opened), KINDS[kind]) == opened
    if version == CURRENT:
        assert json.loads(gowrules.to_json(opened)) == json.loads(text)


def test_a_history_leads_to_the_state_stored_with_it_and_redoes_to_the_end(version, game):
    history = gowrules.from_json(stored(version, game, "history"), gowrules.History)
    assert history.state == gowrules.from_json(stored(version, game, "state"), gowrules.GameState)
    assert history.state.outcome is None
    while history.can_redo:
        history = history.redo()
    assert history.state.outcome is not None


@pytest.mark.parametrize("pack", ["extending", "whole"])
def test_a_pack_loads_and_plays(version, game, pack):
    loaded = gowrules.load_pack(STORED / f"version_{version}" / game / pack)
    state, bot = package_named(game).new_game(seed=1, pack=loaded), RandomBot(1)
    for _ in range(40):
        if state.outcome is None:
            state = gowrules.step(state, bot(state))
    assert gowrules.violations(state) == ()


def test_the_release_was_recorded(version, game):
    assert f"version_{version}/{game}" in FOLDERS
