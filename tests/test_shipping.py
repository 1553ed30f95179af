"""All that a game needs in order to ship. Each failure says what to add."""

import ast
import re
from pathlib import Path

import pytest

from gowrules.games import NAMES

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src/gowrules"
FOLDERS = sorted(path.parent.name for path in SOURCE.glob("games/*/__init__.py"))

PAGES = ("games/{}/index.md", "games/{}/rules.md", "games/{}/packs.md", "reference/{}.md")
FILES = (
    "src/gowrules/games/{}/rules.md",
    "src/gowrules/games/{}/content/pack/*.toml",
    "src/gowrules/games/{}/kit/__init__.py",
    "src/gowrules/games/{}/kit/meta.py",
    "src/gowrules/games/{}/kit/starter.toml",
    "examples/{}.py",
    "tests/games/{}/test_*.py",
    "properties/proofs/{}/__init__.py",
    "properties/mutants/bugs/{}.toml",
    *(f"docs/{page}" for page in PAGES),
)
# Read as text, since some of these modules need an extra.
TABLES = (
    ("properties/soak.py", "PLANS"),
    ("properties/machines/game_checks.py", "CHECKS"),
    ("properties/machines/test_games.py", "CONTENT"),
    ("properties/machines/test_games.py", "ALSO"),
)
# All that the code outside `games/` says of any game: here the default is the default.
DEFAULTS = {
    "__init__.py": ["from gowrules.games.board_game import new_game, trace_new_game"],
    "adapters/pettingzoo.py": ['game: str = "board_game",'],
    "simulation/running.py": [
        "from gowrules.games import board_game",
        "new_game: NewGame | Sequence[NewGame] = board_game.new_game,",
    ],
    "testing/positions.py": [
        f"from gowrules.games.board_game.kit.positions import {name} as {name}"
        for name in ("BossSpec", "HeroSpec", "MonsterSpec", "position")
    ],
    "testing/strategies.py": [
        'f"Expected a game\'s State class, such as board_game.State, not {written(kind)}."'
    ],
}

every_game = pytest.mark.parametrize("game", FOLDERS)


def test_every_folder_of_games_is_named():
    assert sorted(NAMES) == FOLDERS, "List each game in NAMES, in games/__init__.py."


@every_game
@pytest.mark.parametrize("file", FILES)
def test_a_game_has_its_files(game, file):
    assert list(ROOT.glob(file.format(game))), f"Add {file.format(game)}."


@every_game
def test_the_manual_lists_a_games_pages(game):
    listed = (ROOT / "mkdocs.yml").read_text("utf-8").split()
    missing = [page.format(game) for page in PAGES if page.format(game) not in listed]
    assert not missing, f"Add {', '.join(missing)} to the nav of mkdocs.yml."


@every_game
@pytest.mark.parametrize(("file", "table"), TABLES)
def test_the_harness_has_a_row_for_a_game(game, file, table):
    (rows,) = (
        statement.value
        for statement in ast.parse((ROOT / file).read_text("utf-8")).body
        if re.match(rf"{table}\b", ast.unparse(statement))
    )
    assert game in [key.value for key in rows.keys], f"Add {game!r} to {table} in {file}."


def lines_of_code(path):
    """The lines of a file, but for its docstrings."""
    source = path.read_text("utf-8")
    docstrings = {
        number
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        for number in range(node.lineno, node.end_lineno + 1)
    }
    return [line.strip() for n, line in enumerate(source.split("\n"), 1) if n not in docstrings]


def test_the_tools_name_no_game_but_the_default():
    a_game = re.compile(rf"(?<![a-z])({'|'.join(FOLDERS)})(?![a-z])")
    found = {
        path.relative_to(SOURCE).as_posix(): lines
        for path in SOURCE.rglob("*.py")
        if not path.is_relative_to(SOURCE / "games")
        and (lines := list(filter(a_game.search, lines_of_code(path))))
    }
    assert found == DEFAULTS, "Put the fact in the game's kit, and ask gowrules.kits for it."
