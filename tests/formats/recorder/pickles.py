"""Choosing the things to pickle: something of every class, taken from games in play."""

import inspect
import json
import lzma
import pickle
from enum import Enum
from functools import partial

import attrs

import gowrules
from gowrules import bots, testing
from gowrules.games import NAMES, board_game, godtear, package_named
from tests.formats.guard.store import (
    STORED,
    game_of,
    history_of,
    opened,
    read,
    unpickled,
    write,
)
from tests.formats.guard.values import one_of_each_class, plain
from tests.formats.recorder.names import public_things

_FILLERS = {"integer": 1, "flag": True}


def record_pickles(folder):
    game = game_of(folder)
    pack = gowrules.load_pack(STORED / folder / "whole")
    package_named(game).new_game(seed=1, pack=pack)
    records, seen = [], set()
    for thing in _met_in_play(folder):
        # A class is pickled within others, and also alone if a file can hold it alone.
        classes = {*one_of_each_class(thing), ("alone", type(thing))}
        if not classes <= seen:
            records.append(thing)
            seen |= classes
    records += [member for cls in _classes_of(game) if issubclass(cls, Enum) for member in cls]
    records += _of_frontends(game)
    if game == NAMES[0]:
        records += _of_no_game()
    players = (bots.RandomBot, bots.GreedyBot, bots.SearchBot)
    by_seed = {seed: cls(seed) for seed, cls in enumerate(players)}
    pickled = pickle.dumps({"records": records, "pack": pack, "bots": by_seed})
    (STORED / folder / "things.pickle.xz").write_bytes(lzma.compress(pickled))
    unhashable = sorted({type(thing).__name__ for thing in records if not _hashable(thing)})
    write(folder, "things", {"records": plain(records), "unhashable": unhashable})


def _hashable(thing):
    try:
        hash(thing)
    except TypeError:
        return False
    return True


def never_pickled(folders):
    """The public records, enums and errors of which no pickle holds an instance."""
    held = one_of_each_class([unpickled(folder) for folder in folders])
    return [
        path
        for path, cls in public_things().items()
        if inspect.isclass(cls) and (attrs.has(cls) or issubclass(cls, Enum | Exception))
        if not any(issubclass(it, cls) for it in held)
    ]


def _classes_of(game):
    prefix = f"gowrules.games.{game}."
    things = public_things().items()
    return [it for path, it in things if path.startswith(prefix) and inspect.isclass(it)]


def _met_in_play(folder):
    for game in read(folder, "games")["games"]:
        history = history_of(folder, game)
        for action, transition in zip(history.actions, history.transitions, strict=True):
            yield from (action, *transition.events)
        yield from (opened(folder, "action", data) for data in game["tried"][0])
        for state in (history.start, *(transition.state for transition in history.transitions)):
            views = [gowrules.view(state, player) for player in (None, *state.players)]
            # Content works out some of its tables only when they are first needed.
            assert gowrules.violations(state) == () and gowrules.to_svg(state)
            yield from filter(None, (state, *views, gowrules.decision(state)))
            if isinstance(state, godtear.State):
                yield from (*godtear.briefings(state), *godtear.standings(state))
        if len(history.actions) > 12:
            short = gowrules.History(history.start)
            for action in history.actions[:12]:
                short = short.play(action)
            yield from (short.undo(force=True), short.transitions[-1])
        if isinstance(history.start, godtear.State):
            yield from _corrections(history)


def _corrections(history):
    """The first result, turned round when some play has followed it."""
    for index, result in enumerate(history.actions):
        if isinstance(result, godtear.EnterResult):
            while len(history.actions) > index + 8:
                history = history.undo(force=True)
            turned = attrs.evolve(result, winner=result.loser, loser=result.winner)
            yield godtear.correct_result(history, turned)
            return


def _of_frontends(game):
    """A plan and its preview, every kind of change, and a history that holds one."""
    package = package_named(game)
    state = package.new_game(seed=1)
    plan = next(gowrules.plans(state))
    sure = gowrules.preview(state, plan)
    yield from (plan, sure, gowrules.Labels.of(sure))
    for form in gowrules.change_forms(state):
        values = {it.name: _FILLERS.get(it.kind, (*it.choices, "x")[0]) for it in form.fields}
        yield gowrules.from_json(json.dumps({"type": form.action} | values), package.Change)
    if gowrules.change_forms(state):
        while gowrules.decision(state).kind != "turn":
            state = gowrules.step(state, gowrules.legal_actions(state)[0])
        fixed = gowrules.History(state).adjust(package.SetStat("rage", "kratos", 1))
        yield from (fixed, fixed.entries[0], *fixed.transitions[0].events)


def _amendment():
    """Once Atreus acts first, Kratos's Pass has no place."""
    history = gowrules.History(gowrules.new_game(seed=1))
    for action in (*[board_game.PickHero(hero="kratos")] * 2, board_game.Pass()):
        history = history.play(action)
    return history.amend(1, board_game.PickHero(hero="atreus"))


def _of_no_game():
    state = gowrules.new_game(seed=1)
    refusal = gowrules.why_not(state, gowrules.legal_actions(state)[0], player="nobody")
    fault = gowrules.Fault(file="pack.toml", entry="monsters.raider", cause="It has no name.")
    report = gowrules.simulate(games=2, limit=40, bot=bots.RandomBot)
    crashed = gowrules.simulate(partial(gowrules.new_game, solo=True), games=1, bot=_broken_bot)
    errors = ("GowrulesError", "SetupError", "HistoryError", "EndlessChain", "FormatError")
    return [
        *gowrules.FieldKind,
        *gowrules.WaitsOn,
        _amendment(),
        board_game.forecast(state),
        testing.explore(state, limit=2),
        *(getattr(gowrules, name)("It went wrong.") for name in errors),
        gowrules.IllegalAction(refusal),
        gowrules.PackError([fault]),
        refusal,
        fault,
        gowrules.Violation(rule="BG-INV-1", message="No card is made or lost."),
        report,
        attrs.evolve(
            crashed, crashes=tuple(attrs.evolve(c, traceback="") for c in crashed.crashes)
        ),
        testing.HeroSpec("z1", ("a_card",), wounds=2, placed={"an_attack": ("a_card",)}),
        testing.MonsterSpec("a", "z2", marks=board_game.Marks(kratos=1)),
        testing.BossSpec(board_game.Stage.DOWNED, "z3", slots=("a_card", None)),
        board_game.Options(open_hands=False),
        state.content.map,
    ]


def _broken_bot(seed):
    return lambda state: 1 / 0
