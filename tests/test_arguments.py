"""Every public function, with each of its arguments wrong in turn, and with NumPy's values."""

import inspect
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import attrs
import pytest

import gowrules
from gowrules import bots, games, testing
from gowrules.games import board_game, card_game, fateforge, godtear, gog
from gowrules.kernel.shapes import members
from gowrules.verify.setups import pack_for
from tests.games.checked import play
from tests.kernel import pig

PACK = Path(__file__).parent / "examples" / "drowned_ferry.toml"
START = board_game.new_game(seed=1)
WRONG = {
    "None": None,
    "True": True,
    "-7": -7,
    "1.5": 1.5,
    "text": "false",
    "bytes": b"x",
    "list": [7.5],
    "dict": {7: 7},
    "object": object(),
    "history": gowrules.History(pig.new_game(seed=1)),
    "other game": pig.new_game(seed=1),
}


class Call(NamedTuple):
    """A right call, with all its arguments. `also` names those of `WRONG` that are right too."""

    function: Callable
    arguments: dict
    also: dict

    def __call__(self, **changes):
        return self.function(**self.arguments | changes)


def call(function, /, **arguments):
    """An argument is its right value, or `Or` that and others."""
    also = {name: it.also for name, it in arguments.items() if isinstance(it, Or)}
    right = {name: it.value if isinstance(it, Or) else it for name, it in arguments.items()}
    return Call(function, right, also)


class Or:
    def __init__(self, value, *also):
        self.value, self.also = value, also


NOTHING, OFF, SEED = Or(None, "None"), Or(False, "None", "True"), Or(5, "-7")


def played(state, until):
    history, bot = gowrules.History(state), bots.RandomBot(1)
    while not until(history):
        history = history.play(bot(history.state))
    return history


def first(state, *, player=None):
    return gowrules.legal_actions(state, player=player)[0]


def any_games_calls(name):
    package = games.package_named(name)
    history = played(package.new_game(seed=1), lambda it: len(it.actions) == 3)
    state, asked = history.state, gowrules.decision(history.state)
    action, player = asked.actions[0], Or(asked.players[0], "None")
    anys, seen = Or(state, "other game"), gowrules.view(state, asked.players[0])
    light = gowrules.to_json(seen, content=False)
    return {
        "legal_actions": call(gowrules.legal_actions, state=anys, player=NOTHING),
        "decision": call(gowrules.decision, state=anys, player=NOTHING),
        "view": call(gowrules.view, state=anys, player=NOTHING),
        "step": call(gowrules.step, state=state, action=action, player=player),
        "trace": call(gowrules.trace, state=state, action=action, player=player),
        "why_not": call(gowrules.why_not, state=state, action=action, player=player),
        "describe": call(gowrules.describe, thing=action, state=state),
        "to_svg": call(
            gowrules.to_svg, state=anys, highlight=Or(["x"], "None", "text"), fit=NOTHING
        ),
        "things": call(gowrules.things, state=anys),
        "change_forms": call(gowrules.change_forms, state=anys),
        "reseed": call(gowrules.reseed, state=anys, seed=Or(5, "None", "-7"), player=NOTHING),
        "violations": call(gowrules.violations, state=state, before=Or(state, "None")),
        "to_json": call(gowrules.to_json, thing=Or(state, "history", "other game")),
        "from_json": call(gowrules.from_json, text=gowrules.to_json(state), kind=package.State),
        "to_json, light": call(gowrules.to_json, thing=seen, content=OFF),
        "from_json, light": call(
            gowrules.from_json, text=light, kind=package.View, content=seen.content
        ),
        "Labels.of": call(gowrules.Labels.of, seen=seen),
        "History": call(gowrules.History, state=anys),
        "History.play": call(history.play, action=action, player=player),
        "History.undo": call(history.undo, force=Or(True, "None", "True"), gesture=OFF),
        "History.redo": call(history.undo(force=True).redo, gesture=OFF),
        "History.amend": call(history.amend, index=0, action=history.actions[0]),
        "resume": call(history.amend(0, history.actions[0]).resume, history=history),
        "with_pack": call(gowrules.with_pack, state=state, pack=pack_for(name, None)),
        "plans": call(gowrules.plans, state=anys, player=NOTHING, involving=Or(["x"], "text")),
        "why_no_plan": call(
            gowrules.why_no_plan, state=anys, involving=Or([], "text"), player=NOTHING
        ),
        "preview": call(gowrules.preview, state=state, actions=[action], player=player),
        "obvious_action": call(gowrules.obvious_action, state=anys, player=NOTHING),
        "hint": call(bots.hint, bot=first, state=anys, player=NOTHING),
        "events_for": call(history.transitions[0].events_for, player=NOTHING),
        "RandomBot()": call(bots.RandomBot(1), state=anys, player=NOTHING),
        "GreedyBot()": call(bots.GreedyBot(1), state=anys, player=NOTHING),
        "SearchBot()": call(bots.SearchBot(1, steps=2), state=anys, player=NOTHING),
        "explore": call(testing.explore, state=anys, claim=NOTHING, player=NOTHING, limit=2),
    }


def set_up_calls():
    common = {"seed": SEED, "manual_chance": Or(False, "None"), "pack": NOTHING, "options": NOTHING}
    board = {"scenario": NOTHING, "solo": Or(False, "True")}
    kinds = Or(["raiders", "wolves"], "None")
    drawn = {"kind": gog.State, "pack": NOTHING, "manual_chance": OFF}
    mending = {"state": START, "changes": board_game.SetWounds("kratos", 1)}
    starts = {
        "board_game": call(board_game.new_game, **common, **board, monsters=kinds, boss=NOTHING),
        "card_game": call(card_game.new_game, **common, players=2, leader=NOTHING),
        "fateforge": call(fateforge.new_game, **common, heroes=Or(["drover"], "None")),
        "godtear": call(godtear.new_game, **common, expansions=()),
        "gog": call(gog.new_game, **common, players=3),
    }
    return {
        **starts,
        **{
            f"{name}, traced": it._replace(function=games.package_named(name).trace_new_game)
            for name, it in starts.items()
        },
        "rule_text": call(gowrules.rule_text, id="BG-BLOCK-1"),
        "adjust": call(lambda state, changes: gowrules.adjust(state, changes), **mending),
        "History.adjust": call(
            lambda changes: gowrules.History(START).adjust(changes), changes=mending["changes"]
        ),
        "forecast": call(board_game.forecast, state=START),
        "scenarios": call(board_game.scenarios, pack=NOTHING),
        "load_pack": call(gowrules.load_pack, path=PACK, allow_outside=OFF),
        "RandomBot": call(bots.RandomBot, seed=SEED),
        "GreedyBot": call(bots.GreedyBot, seed=SEED),
        "SearchBot": call(bots.SearchBot, seed=SEED, steps=9, seconds=Or(2, "None", "1.5")),
        "simulate": call(
            gowrules.simulate,
            new_game=gog.new_game,
            games=2,
            bot=bots.RandomBot,
            seed=SEED,
            limit=3,
            executor=NOTHING,
            workers=Or(1, "None"),
            progress=NOTHING,
        ),
        "new_games": call(testing.new_games, **drawn, players=2),
        "histories": call(testing.histories, **drawn, max_actions=3, players=2),
        "states": call(testing.states, **drawn, max_actions=3, players=2),
        "position": call(
            testing.position,
            **dict.fromkeys(("kratos", "atreus", "boss", "deck", "discard", "upgraded"), NOTHING),
            **dict.fromkeys(("quests", "tokens", "markers", "pack", "options"), NOTHING),
            monsters=(),
            start="kratos",
            menace=Or(3, "None"),
            synergy=2,
            **{"unlocked": OFF, "kinds": kinds, "seed": Or(5, "None", "-7"), **board},
        ),
        "HeroSpec": call(
            lambda **spec: testing.position(atreus=testing.HeroSpec(**spec)),
            zone=NOTHING,
            hand=["red_1"],
            wounds=1,
            rage=1,
            attacks=NOTHING,
            stunned=OFF,
            passed=OFF,
            health_upgraded=OFF,
            placed={},
            skills=(),
            hand_limit_cubes=0,
        ),
        "MonsterSpec": call(
            lambda **spec: testing.position(monsters=[testing.MonsterSpec(**spec)]),
            group="a",
            zone="den",
            marks=board_game.Marks(kratos=1),
            stunned=OFF,
        ),
        "BossSpec": call(
            lambda **spec: testing.position(boss=testing.BossSpec(**spec)),
            stage="waiting",
            zone=NOTHING,
            kind=NOTHING,
            slots=(),
            marks=board_game.Marks(),
            stunned=OFF,
        ),
    }


def report_calls():
    def is_result(action):
        return isinstance(action, godtear.EnterResult)

    history = played(godtear.new_game(seed=1), lambda it: any(map(is_result, it.actions[-1:])))
    campaign, result = history.state, history.actions[-1]
    scene = played(fateforge.new_game(seed=1), lambda it: it.state.scene).state
    one = campaign.entrants[0]
    return {
        "briefing": call(godtear.briefing, campaign=campaign, player=one.name),
        "briefings": call(godtear.briefings, campaign=campaign),
        "standings": call(godtear.standings, campaign=campaign),
        "standings_csv": call(godtear.standings_csv, campaign=campaign),
        "profile": call(
            godtear.profile, campaign=campaign, player=one.name, champion=one.champions[0]
        ),
        "correct_result": call(
            godtear.correct_result, history=history, result=result, round=Or(1, "None")
        ),
        "reenter": call(godtear.reenter, history=history, entries=()),
        "enemies_that_count": call(
            fateforge.enemies_that_count, state=scene, zone=scene.scene.start
        ),
    }


def adapter_calls():
    pytest.importorskip("pettingzoo")
    from gowrules.adapters.pettingzoo import env

    def fresh(method):
        def bound(**arguments):
            one = env("gog")
            one.reset(seed=1)
            return getattr(one, method)(**arguments)

        return bound

    one = env("gog")
    one.reset(seed=1)
    return {
        "env": call(env, game="gog", max_steps=9, render_mode=NOTHING, layout="pack", players=2),
        "reset": call(fresh("reset"), seed=Or(5, "None", "-7")),
        "step": call(fresh("step"), action=min(one.legal_actions)),
        "observe": call(one.observe, agent="red"),
        "action_space": call(one.action_space, agent="red"),
        "observation_space": call(one.observation_space, agent="red"),
    }


TABLES = {
    **{name: cache(partial(any_games_calls, name)) for name in games.NAMES},
    "set-up": cache(set_up_calls),
    "reports": cache(report_calls),
    "adapters": cache(adapter_calls),
}


OWN_ERRORS = {
    "path": gowrules.PackError,
    "force": gowrules.HistoryError,
    "text": gowrules.FormatError,
    "content": gowrules.FormatError,
    "action": gowrules.IllegalAction,
    "player": gowrules.IllegalAction,
}
"""The arguments that may be refused with another error than `SetupError`."""


def verdict(attempt, error=gowrules.IllegalAction):
    """`refused`, `accepted`, or any other error than this one and `SetupError`."""
    try:
        return "refused" if isinstance(attempt(), gowrules.Refusal) else "accepted"
    except (gowrules.SetupError, error):
        return "refused"
    except Exception as raw:
        return repr(raw)


@pytest.mark.parametrize("table", TABLES)
def test_a_wrong_argument_is_refused_and_never_misread(table):
    faults = []
    for label, right in TABLES[table]().items():
        assert verdict(right) == "accepted", label
        for name in right.arguments:
            for kind, value in WRONG.items():
                error = OWN_ERRORS.get(name, gowrules.SetupError)
                if name == "state" and kind == "other game":
                    error = gowrules.IllegalAction
                found = verdict(partial(right, **{name: value}), error)
                fine = ("refused", "accepted") if kind in right.also.get(name, ()) else ("refused",)
                if found not in fine:
                    faults.append(f"{label}({name}={kind}): {found}")
    assert not faults, "\n".join(faults)


def test_the_tables_hold_every_public_function_and_argument():
    modules = ["", ".bots", ".simulation", ".testing", *(f".games.{it}" for it in games.NAMES)]
    has_zoo = find_spec("pettingzoo") is not None
    modules += [".adapters.pettingzoo"] * has_zoo
    tables = [make for name, make in TABLES.items() if name != "adapters" or has_zoo]
    tried = {it.function: it.arguments for make in tables for it in make().values()}
    # A table's calls are by keyword, and these changes go by position.
    tried[gowrules.adjust] = TABLES["set-up"]()["adjust"].arguments
    for module in (import_module(f"gowrules{it}") for it in modules):
        for function in filter(inspect.isfunction, (getattr(module, it) for it in module.__all__)):
            parameters = inspect.signature(function).parameters.values()
            named = {it.name for it in parameters if it.kind is not it.VAR_KEYWORD}
            assert named <= tried.get(function, {}).keys(), function


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: gog.new_game(manual_chance="false"), "manual_chance= takes True or False"),
        (lambda: testing.new_games(gog.State, player=2), "Did you mean 'players'"),
        (lambda: gowrules.simulate(partial(gog.new_game, player=2)), "'player'"),
        (lambda: gowrules.describe(board_game.PickHero(hero=None), START), "PickHero.hero must"),
        (lambda: gowrules.violations(START, gog.new_game(seed=1)), "not of another game"),
        (lambda: gowrules.to_svg(START, highlight=gowrules.legal_actions(START)), "highlight="),
    ],
)
def test_a_setup_error_names_the_argument(attempt, words):
    with pytest.raises(gowrules.SetupError, match=words):
        attempt()


@pytest.mark.parametrize("name", games.NAMES)
def test_a_misspelt_keyword_is_reported_under_a_public_name(name):
    with pytest.raises(TypeError, match=r"^new_game\(\) got an unexpected keyword argument 'sed'"):
        games.package_named(name).new_game(sed=1)


def test_a_switch_may_be_a_bit_and_highlights_a_generator():
    assert gog.new_game(manual_chance=1).manual_chance
    lit = gowrules.to_svg(START, highlight=(it for it in ("menace", None, "status")))
    assert lit.count('class="highlight"') == 2


@pytest.mark.parametrize("name", games.NAMES)
def test_an_action_or_event_with_a_wrong_field_raises_no_raw_error(name):
    package = games.package_named(name)
    history = played(package.new_game(seed=1), lambda it: it.state.outcome or it.actions[150:])
    state = history.start
    seen = [*history.actions, *(it for step in history.transitions for it in step.events)]
    blanks = [
        cls(**dict.fromkeys(attrs.fields_dict(cls), value))
        for cls in members(package.Action)
        for value in (None, "x", 99, ("x",))
    ]
    changed = [
        attrs.evolve(thing, **{field: value})
        for thing in {type(it): it for it in seen}.values()
        for field in attrs.fields_dict(type(thing))
        for value in WRONG.values()
    ]
    for thing in blanks + changed:
        for function in (gowrules.step, gowrules.why_not, lambda s, it: gowrules.describe(it, s)):
            assert verdict(partial(function, state, thing)) in ("refused", "accepted"), thing


def with_numpy(value):
    np = pytest.importorskip("numpy")
    if attrs.has(type(value)) and isinstance(
        value, gowrules.BaseAction | gowrules.BaseChange | board_game.Marks
    ):
        fields = attrs.asdict(value, recurse=False)
        return attrs.evolve(value, **{name: with_numpy(it) for name, it in fields.items()})
    if isinstance(value, tuple):
        return tuple(map(with_numpy, value))
    return np.array(value)[()] if type(value) in (int, bool, str, list) else value


def comparable(result):
    """What a call gave, in a form that shows a NumPy value that was kept."""
    if isinstance(result, gowrules.History):
        return gowrules.to_json(result)
    if isinstance(result, gowrules.Amendment):
        return comparable(result.history)
    if isinstance(result, Iterator):
        return list(result)
    return result.to_json() if hasattr(result, "to_json") else repr(result)


@pytest.mark.parametrize("table", TABLES)
def test_numpy_values_are_as_good_as_pythons(table):
    for label, right in TABLES[table]().items():
        result = deepcopy(right.function)(**{k: with_numpy(v) for k, v in right.arguments.items()})
        # These print with an address.
        if label not in ("new_games", "histories", "states", "env"):
            assert comparable(result) == comparable(right()), label


@pytest.mark.parametrize("name", games.NAMES)
def test_actions_that_hold_numpy_values_play_the_same_game(name):
    start = games.package_named(name).new_game(manual_chance=True)
    history = played(start, lambda it: it.state.outcome or it.actions[120:])
    actions = [with_numpy(action) for action in history.actions]
    assert gowrules.to_json(play(start, *actions)) == gowrules.to_json(history.state)
    assert [*map(gowrules.to_json, actions)] == [*map(gowrules.to_json, history.actions)]


def test_options_take_numpy_values():
    np = pytest.importorskip("numpy")
    state = gog.new_game(seed=1, options={"round_limit": np.int32(20)})
    assert state == gog.new_game(seed=1, options={"round_limit": 20})
    long = {"format": "long", "acts": np.array([1, 2, 1, 1])}
    assert godtear.new_game(seed=1, options=long).content.options.acts == (1, 2, 1, 1)
