"""The manual's tables are complete."""

import re
from pathlib import Path

import attrs

from gowrules.games import board_game as bg
from gowrules.games.board_game import printed
from gowrules.games.board_game.rules import GAME
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.shapes import members

MANUAL = Path(__file__).parents[3] / "docs/games/board_game/index.md"


def rows(heading):
    section = MANUAL.read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return set(re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE))


def test_every_decision_kind_is_listed():
    assert rows("Decisions") == {
        h.kind for h in GAME.handlers.values() if not isinstance(h, Automatic)
    }


def test_every_effect_and_condition_is_public():
    words = {cls.__name__ for cls in (*members(printed.Effect), *members(printed.Condition))}
    assert words - set(printed.__all__) == set(), "Export these from printed.py."


def test_every_option_is_listed():
    assert rows("Options") == set(attrs.fields_dict(bg.Options))
