"""The built manual, and whether it says all that the code has."""

import html
import inspect
import re
import subprocess
import sys
from enum import StrEnum
from typing import get_args

import attrs
import pytest
from griffe import load

from gowrules import rule_text
from gowrules.games import NAMES, package_named
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.kernel.records import Tagged, tag_of
from gowrules.kernel.shapes import field_shapes
from tests.docs.pages import ROOT
from tests.test_citations import documented

# The command line is public, but not as Python.
NOT_FOR_IMPORT = {"gowrules.cli"}


def exports(module):
    """Each module's `__all__`, read without importing it, since some need an extra."""
    if module.exports and module.path not in NOT_FOR_IMPORT:
        yield module.path, set(module.exports)
    for member in module.members.values():
        if not member.is_alias and member.is_module:
            yield from exports(member)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", site]
    built = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    return site


@pytest.fixture(scope="module")
def anchors(site):
    """The dotted names that have a heading in the reference."""
    pages = (page.read_text(encoding="utf-8") for page in site.glob("reference/*/index.html"))
    return {name for page in pages for name in re.findall(r'<h\d id="(gowrules\.[\w.]+)"', page)}


def test_the_reference_lists_exactly_the_public_names(anchors):
    modules = dict(exports(load("gowrules", search_paths=[ROOT / "src"])))
    public = {f"{module}.{name}" for module, names in modules.items() for name in names}
    assert "gowrules.step" in public
    assert {name for name in anchors if name.rpartition(".")[0] not in public} == public
    assert not [name for name in anchors if re.search(r"\._(?!_)", name)]


@pytest.mark.parametrize("game", NAMES)
def test_the_reference_hides_a_states_private_fields(game, anchors):
    package = package_named(game)
    documented = re.findall(r"^ +(\w+): ", package.State.__doc__, re.MULTILINE)
    private = attrs.fields_dict(package.State).keys() - set(documented)
    assert {"rng", "agenda"} <= private
    assert not anchors & {f"{package.__name__}.State.{field}" for field in private}


@pytest.mark.parametrize("game", NAMES)
def test_the_reference_shows_the_fields_that_every_game_has_with_their_types(game, site):
    page = (site / "reference" / game / "index.html").read_text(encoding="utf-8")
    for cls, fields in {
        "State": ["players"],
        "View": ["player", "decision", "waiting_for"],
    }.items():
        entry = page.split(f'<h2 id="gowrules.games.{game}.{cls}"')[1].split("<h2 ")[0]
        typed = re.findall(r"<td><code>(.*?)</code></td>\s*<td>\s*<code>", entry)
        assert {"outcome", *fields} <= {re.sub("<.*?>", "", name) for name in typed}


def words_in(markup):
    return html.unescape(re.sub("<.*?>", "", markup))


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize(
    ("name", "gives"), [("new_game", "State"), ("trace_new_game", "Transition[State, Event]")]
)
def test_the_reference_shows_how_to_start_a_game(game, name, gives, site):
    page = (site / "reference" / game / "index.html").read_text(encoding="utf-8")
    entry = words_in(page.split(f'<h2 id="gowrules.games.{game}.{name}"')[1].split("<h2 ")[0])
    function = getattr(package_named(game), name)
    taken, _, rest = entry.partition(f") -> {gives}\n")
    assert re.findall(r"(\w+): ", taken) == list(inspect.signature(function).parameters)
    assert function.__doc__.split("\n")[0].replace("`", "") in rest


@pytest.mark.parametrize("game", NAMES)
def test_the_manual_shows_each_rule_as_rule_text_gives_it(game, site):
    page = (site / "games" / game / "rules/index.html").read_text(encoding="utf-8")
    shown = dict(re.findall(r"<tr>\s*<td>([A-Z]+-[A-Z]+-\d+)</td>\s*<td>(.*)</td>", page))
    assert list(shown) == documented(game)
    for rule, markup in shown.items():
        assert rule_text(rule).endswith(words_in(markup).removeprefix("House rule. "))


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("folder", ["docs/games", "src/gowrules/games"])
def test_the_links_of_a_page_of_rules_work_in_the_repository(game, folder):
    page = ROOT / folder / game / "rules.md"
    links = re.findall(r"\]\(([^#)]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).is_file()] == []


def test_the_reference_hides_the_engines_look_up_tables(anchors):
    assert "gowrules.games.board_game.Content.card" in anchors
    assert not [name for name in anchors if name.endswith((".rules_on", ".Content.faults"))]


def words_of(shape, seen):
    """Every field, type and keyword that a value of this type may hold in a file."""
    if shape in seen:
        return
    seen.add(shape)
    if isinstance(shape, type) and issubclass(shape, StrEnum):
        yield from map(str, shape)
    elif isinstance(shape, type) and attrs.has(shape):
        yield from [tag_of(shape)] if issubclass(shape, Tagged) else []
        for name, inner in field_shapes(shape).items():
            yield name
            yield from words_of(inner, seen)
    else:
        for inner in get_args(shape):
            yield from words_of(inner, seen)


def test_the_board_games_format_page_has_the_whole_vocabulary():
    page = (ROOT / "docs/games/board_game/packs.md").read_text(encoding="utf-8")
    prose = re.sub(r"(?s)```.*?```", "", page)
    explained = set(re.findall(r"`\[?(\w+)", prose))
    vocabulary = set(words_of(BoardGamePack, set())) - {"id", "credit"}
    assert {"enemy_attack", "splash", "farthest"} <= vocabulary
    assert vocabulary - explained == set()
