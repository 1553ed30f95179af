"""Prompts, refusals, labels and causes, as real games of every rule set give them.

A client must be able to word a prompt or a refusal from its `kind` or `code` and its `details`.
"""

import ast
import re
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import attrs
import pytest

import gowrules
from gowrules.bots import GreedyBot, RandomBot
from gowrules.games import NAMES, package_named
from gowrules.kernel.saying import Details
from gowrules.kits import Part, has
from tests.formats.recorder.guessing import Guesser

SOURCE = Path(gowrules.__file__).parent
SETUPS = {
    "board_game": [
        {"scenario": "drowned_temple"},
        {"scenario": "the_cull", "solo": True},
        {"options": {"open_hands": False}},
    ],
    "card_game": [{"players": 2}, {"players": 4}, {"players": 1}],
    "godtear": [{}, {"options": {"format": "long"}}, {"options": {"format": "long"}}],
    "fateforge": [{}, {}, {}],
    "gog": [{"options": {"tiles_per_side": 2}}, {"players": 3}, {"options": {"tiles_per_side": 2}}],
}
STEPS = 400
VISITS = (1, 4, 16)
"""The visits to each kind of decision at which wrong actions are tried."""

FOR_PROGRAMMERS = {("code", "not_an_action"), ("code", "unknown_player"), ("code", "bad_scene")}
"""Mistakes in a program or a file, whose messages give fields and IDs as those spell them."""

QUOTED = re.compile(r"""(?<!\w)('[^']*'|"[^"]*")(?!\w)""")
WORD = re.compile(r"\w+(?:-\w+)*")

every_game = pytest.mark.parametrize("game", NAMES)


class Line(NamedTuple):
    """A prompt or a refusal's message, with its `kind` or its `code` as the key."""

    key: tuple[str, str]
    text: str
    details: Details


class Played(NamedTuple):
    """Each distinct line of one game with a state that gave it, and the game's transitions."""

    lines: dict[Line, gowrules.GameState]
    transitions: list[gowrules.Transition]


@cache
def played(game):
    guesser, visits = Guesser(game, Random(1)), Counter()
    return [play(game, seed, setup, guesser, visits) for seed, setup in enumerate(SETUPS[game])]


def play(game, seed, setup, guesser, visits):
    """Chance is manual, so that its questions are asked too."""
    transitions = [package_named(game).trace_new_game(manual_chance=True, **setup)]
    bot, lines = (GreedyBot if seed == 0 and has(game, Part.BOT) else RandomBot)(seed), {}
    while (state := transitions[-1].state).outcome is None and len(transitions) < STEPS:
        asked = gowrules.decision(state)
        found = [Line(("kind", asked.kind), asked.prompt, asked.details)]
        visits[asked.kind] += 1
        if visits[asked.kind] in VISITS:
            found += refusals_in(state, guesser.guesses(state, 12, of_every_class=True))
        lines |= dict.fromkeys(found, state)
        transitions.append(gowrules.trace(state, bot(state)))
    return Played(lines, transitions)


def refusals_in(state, guesses):
    right = gowrules.legal_actions(state)[0]
    tries = [(it, None) for it in guesses] + [(right, it) for it in (*state.players, "a stranger")]
    found = (gowrules.why_not(state, action, player=player) for action, player in tries)
    return [Line(("code", it.code), it.message, it.details) for it in found if it]


def lines_of(game):
    return [pair for one in played(game) for pair in one.lines.items()]


def values(details):
    return [one for it in details.values() for one in (it if isinstance(it, tuple) else (it,))]


@cache
def names_in(content):
    """Each ID and name of a content's entries, at any depth."""

    def within(value):
        if attrs.has(type(value)):
            if hasattr(value, "id") and hasattr(value, "name"):
                yield value.id, value.name
            value = attrs.astuple(value, recurse=False)
        for item in value if isinstance(value, tuple) else ():
            yield from within(item)

    return sorted(set(within(content)))


def words_for(detail, state):
    """What may stand for a detail: itself, its entry's name, or the head of its description."""
    yield from (str(detail), str(detail).replace("_", " ").title())
    yield from (names := [name for id_, name in names_in(state.content) if id_ == detail])
    if not names and is_numbered(detail):
        with suppress(gowrules.SetupError):
            yield re.split(r"[:,]", gowrules.describe(detail, state))[0]


def is_numbered(detail):
    """Whether a detail may be the ID of a figure or a place, which the content does not list."""
    return isinstance(detail, str) and bool(re.fullmatch(r"boss|[a-z]\S*\d", detail))


@cache
def trees(folder):
    paths = sorted((SOURCE / folder).rglob("*.py"))
    return {path: ast.parse(path.read_text("utf-8")) for path in paths if "kit" not in path.parts}


@cache
def prose(game):
    """The sentences in a game's source, but for docstrings. An ID or a name may be such a word."""
    nodes = [node for tree in trees(f"games/{game}").values() for node in ast.walk(tree)]
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (it.value for it in nodes if isinstance(it, ast.Constant) and it not in docstrings)
    return re.sub(r"\{\w*\}", "", "\n".join(it for it in texts if type(it) is str and " " in it))


def holds(text, words):
    return words in text and re.search(rf"(?<![\w-]){re.escape(words)}(?![\w-])", text)


def unaccounted(game, line, state):
    """The numbers and the names in a line that none of its details stands for."""
    told = "\n".join(words for it in values(line.details) for words in words_for(it, state))
    names = [name for _, name in names_in(state.content)] + list(state.players)
    named = [it for it in names if holds(line.text, it) and not holds(prose(game), it)]
    numbers = set(re.findall(r"\d+", line.text)) - set(re.findall(r"\d+", told))
    return sorted(numbers) + [name for name in named if not holds(told, name)]


def raw_ids(game, line, state):
    """The IDs in a line, outside quotes, of things that have a name."""
    text, names = QUOTED.sub("", line.text), names_in(state.content)
    mentioned = [it for it in values(line.details) if isinstance(it, str)]
    for _, name in names:
        text = text.replace(name, "") if holds(text, name) else text
    ids = {it for it, _ in names if it in text and not holds(prose(game), it)}
    ids |= {it for it in mentioned if is_numbered(it) and it in text and is_described(it, state)}
    return [word for word in WORD.findall(text) if word in ids or "_" in word]


def is_described(id_, state):
    with suppress(gowrules.SetupError):
        return bool(gowrules.describe(id_, state))
    return False


@every_game
def test_details_hold_every_number_and_name(game):
    found = {line.text: unaccounted(game, line, state) for line, state in lines_of(game)}
    assert {text: missing for text, missing in found.items() if missing} == {}


@every_game
def test_details_are_plain_values(game):
    found = {it for line, _ in lines_of(game) for it in values(line.details)}
    assert found
    assert [it for it in found if not isinstance(it, int | str)] == []


@every_game
def test_a_kind_or_a_code_with_the_same_details_gives_one_sentence(game):
    for one in played(game):
        sentences = defaultdict(list)
        for line in one.lines:
            sentences[line.key, line.details].append(line.text)
        assert {key: texts for key, texts in sentences.items() if len(texts) > 1} == {}


@every_game
def test_no_sentence_holds_a_raw_id(game):
    lines = (pair for pair in lines_of(game) if pair[0].key not in FOR_PROGRAMMERS)
    found = {line.text: raw_ids(game, line, state) for line, state in lines}
    assert {text: ids for text, ids in found.items() if ids} == {}


@pytest.mark.parametrize("game", ["godtear", "fateforge", "gog"])
def test_every_wrong_action_has_a_cause_of_its_own(game):
    assert [line.text for line, _ in lines_of(game) if line.key == ("code", "not_offered")] == []


@every_game
def test_no_two_actions_of_a_decision_share_a_label(game):
    for one in played(game):
        for state in (transition.state for transition in one.transitions[::2]):
            labels = Counter(gowrules.describe(it, state) for it in gowrules.legal_actions(state))
            assert [label for label, count in labels.items() if count > 1] == []


@every_game
def test_every_cause_is_an_id_that_describe_knows(game):
    transitions = (transition for one in played(game) for transition in one.transitions)
    causes = {event.cause: it.state for it in transitions for event in it.events if event.cause}
    assert causes
    assert [cause for cause, state in causes.items() if not is_described(cause, state)] == []


def sentences_in(function):
    """The expressions that a function passes as a template or a message, or gives as a prompt."""
    for node in ast.walk(function):
        match node:
            case ast.Call(func=ast.Name("say"), args=[template, *_]):
                yield template
            case ast.Call(func=ast.Name("refuse" | "Refusal")):
                yield from node.args[2:]
                yield from (it.value for it in node.keywords if it.arg == "message")
            case ast.Return(value=value) if value and getattr(function, "name", "") == "prompt":
                yield value


def assigned(name, function):
    """What a function assigns to a variable, alone or as one of several."""
    for node in ast.walk(function):
        match node:
            case ast.Assign(targets=[ast.Name(target)]) if target == name:
                yield node.value
            case ast.Assign(targets=[ast.Tuple(targets)], value=ast.Tuple(given)):
                pairs = zip(targets, given, strict=False)
                yield from (value for it, value in pairs if getattr(it, "id", None) == name)


def is_formatted(node, function, seen=()):
    """Whether an expression may be an f-string, or be made from one other than as a part."""
    match node:
        case ast.JoinedStr():
            return True
        case ast.Name(name) if name not in seen:
            return any(is_formatted(it, function, (*seen, name)) for it in assigned(name, function))
        case ast.IfExp(body=one, orelse=other) | ast.BinOp(left=one, right=other):
            return is_formatted(one, function, seen) or is_formatted(other, function, seen)
        case ast.Call(func=ast.Name("sentence" | "capitalised" | "one_line"), args=[text]):
            return is_formatted(text, function, seen)
    return False


def formatted_sentences(tree):
    """The lines of a module at which a sentence is an f-string."""
    classes = (it.body if isinstance(it, ast.ClassDef) else [it] for it in tree.body)
    scopes = [scope for body in classes for scope in body]
    return [it.lineno for one in scopes for it in sentences_in(one) if is_formatted(it, one)]


@pytest.mark.parametrize("folder", ["kernel", *(f"games/{game}" for game in NAMES)])
def test_no_sentence_is_an_f_string(folder):
    found = trees(folder).items()
    assert [f"{path.name}:{at}" for path, tree in found for at in formatted_sentences(tree)] == []


@pytest.mark.parametrize(
    ("source", "formatted"),
    [
        ('say(f"{hero} waits.")', True),
        ('refuse("a", "B-1", "No." if far else f"{hero} cannot.")', True),
        ('def f():\n code, text = "a", f"{hero}."\n return refuse(code, "B-1", text)', True),
        ('class A:\n def prompt(self):\n  return sentence(f"{hero}?")', True),
        ('refuse(f"no_{what}", "B-1", say("{hero} waits.", hero=Phrase(it, f"{it}!")))', False),
    ],
)
def test_an_f_string_is_found_however_it_is_passed(source, formatted):
    assert bool(formatted_sentences(ast.parse(source))) == formatted
