"""Which tests the coverage gate leaves out."""

import pytest

# Tracing makes whole games half as slow again. These still run, and count for no coverage.
_UNTRACED = (
    "tests/adapters/",
    "tests/bots/",
    "tests/cli/",
    "tests/examples/",
    "tests/formats/test_edited_saves.py",
    "tests/formats/test_games.py",
    "tests/formats/test_stored_",
    "tests/games/board_game/test_forecast.py::test_a_plain_search_agrees_on_odd_cards",
    "tests/games/board_game/test_forecast.py::test_neither_the_seed",
    "tests/games/fateforge/",
    "tests/games/godtear/test_invariants.py",
    "tests/simulation/",
    "tests/test_citations.py",
    "tests/test_explanations.py",
    "tests/verify/",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # They go last, or a module that they load or a cache that they fill would seem never to run.
    items.sort(key=lambda item: item.nodeid.startswith(_UNTRACED))
    for item in items:
        if item.nodeid.startswith(_UNTRACED):
            item.add_marker(pytest.mark.no_cover)
