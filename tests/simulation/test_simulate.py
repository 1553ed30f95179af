import json
import subprocess
import sys
import tracemalloc
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import pytest
from attrs import evolve

import gowrules
from gowrules import History, SetupError, from_json, games, simulate
from gowrules.bots import GreedyBot, RandomBot
from gowrules.games import board_game, gog
from tests.simulation.helpers import cheat, dies, first_action


def test_the_report_matches_the_games_played_one_by_one():
    seeds = []

    def new_game(*, seed):
        seeds.append(seed)
        return gowrules.new_game(seed=seed)

    def greedy(seed):
        return lambda state: GreedyBot(0)(state)

    report, ends = simulate(new_game, games=12, bot=greedy), []
    for seed in set(seeds):
        state, length = gowrules.new_game(seed=seed), 0
        while state.outcome is None:
            state, length = gowrules.step(state, GreedyBot(0)(state)), length + 1
        ends.append((state, length))
    for row in (report.overall, *report.groups):
        own = [
            (state, length)
            for state, length in ends
            if row.id in ("all", state.content.scenario.id, *state.kinds, state.boss.kind)
        ]
        lengths = [length for _, length in own]
        lost = Counter(state.outcome.reason for state, _ in own if not state.outcome.winners)
        assert (row.games, row.wins) == (len(own), len(own) - lost.total())
        assert dict(row.losses) == lost
        assert (row.shortest, row.actions, row.longest) == (
            min(lengths),
            sum(lengths),
            max(lengths),
        )
        assert row.mean_rounds == sum(state.round for state, _ in own) / len(own)
    totals = Counter(row.by for row in report.groups for _ in range(row.games))
    assert (report.overall.games, totals) == (12, {"scenario": 12, "monster": 24, "boss": 12})


@pytest.mark.parametrize(
    ("wins", "played", "interval"),
    [(5, 10, (0.2366, 0.7634)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, played, interval):
    row = evolve(simulate(games=1, limit=1).overall, wins=wins, games=played)
    assert row.interval == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize("name", games.NAMES)
def test_it_plays_every_game(name):
    report = simulate(games.package_named(name).new_game, games=2, bot=RandomBot, limit=300)
    assert (report.game, report.overall.games, report.crashed) == (name, 2, 0)


def test_set_ups_take_turns():
    one, other = board_game.scenarios()[:2]
    setups = [partial(gowrules.new_game, scenario=other, solo=True), gowrules.new_game]
    rows = [row for row in simulate(setups, games=5, limit=1).groups if row.by == "scenario"]
    assert [(row.id, row.games) for row in rows] == [(one, 2), (f"{other}/solo", 3)]


def test_bots_take_a_seat_each_and_a_win_is_the_first_seats():
    first = simulate(gog.new_game, games=2, bot=[GreedyBot, RandomBot]).overall
    second = simulate(gog.new_game, games=2, bot=[RandomBot, GreedyBot]).overall
    assert (first.wins, first.winners) == (2, (("red", 2),))
    assert (second.wins, second.winners) == (0, (("blue", 2),))


def test_a_game_that_reaches_the_limit_is_unfinished():
    row = simulate(gog.new_game, games=3, bot=RandomBot, limit=7).overall
    assert (row.losses, row.longest) == ((("unfinished", 3),), 7)


@pytest.mark.parametrize("bot", [RandomBot, cheat])
def test_results_depend_on_the_seed_alone(bot):
    run = partial(simulate, games=30, bot=bot, seed=4)
    alone = run()
    with ProcessPoolExecutor(2) as pool, ThreadPoolExecutor(3) as threads:
        assert run(executor=pool) == alone
        assert run(executor=threads, workers=5).to_json() == alone.to_json()
    assert run(seed=5).overall != alone.overall


def test_a_crash_is_reported_with_its_replay():
    report = simulate(games=40, bot=cheat)
    assert report.crashed > len(report.crashes) == 10
    assert report.overall.games + report.crashed == 40
    crash = report.crashes[0]
    assert crash.error.startswith("IllegalAction") and "Traceback" in crash.traceback
    history = from_json(crash.replay, History)
    assert history.start == gowrules.new_game(seed=crash.seed) and history.state.round == 2
    with pytest.raises(gowrules.IllegalAction):
        history.redo()
    assert json.loads(report.to_json())["crashes"][0]["replay"] == crash.replay


def test_a_bot_that_gives_no_action_still_leaves_a_replay():
    [crash] = simulate(games=1, bot=lambda seed: lambda state: "pass").crashes
    assert from_json(crash.replay, History).actions == ()


def test_an_interrupted_run_reports_what_it_finished():
    def interrupt(played):
        if played == 3:
            raise KeyboardInterrupt

    report = simulate(games=10**12, bot=RandomBot, progress=interrupt)
    assert report.stopped == "interrupted"
    assert report.groups == simulate(games=3, bot=RandomBot).groups
    assert "Stopped after 3 of 1,000,000,000,000" in str(report)


def test_a_pool_that_breaks_stops_the_run():
    with ProcessPoolExecutor(1) as pool:
        report = simulate(games=5, bot=dies, executor=pool)
    assert "BrokenProcessPool" in report.stopped and report.overall.games == 0


def test_a_bot_that_cannot_be_sent_to_a_worker_is_an_error():
    pool = ProcessPoolExecutor(1)
    with pool, pytest.raises(Exception, match=r"pickle|local object"):
        simulate(games=5, bot=lambda seed: RandomBot(seed), executor=pool)


def test_memory_stays_flat():
    start = gowrules.new_game(seed=1)

    def peak(count):
        with ThreadPoolExecutor(1) as pool:
            run = partial(simulate, bot=first_action, limit=1, executor=pool, workers=1)
            tracemalloc.start()
            run(lambda seed: start, games=count)
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return most

    # Python keeps a bounded stock of freed tuples. A result kept for each game would be 2 MB.
    assert peak(1500) < peak(100) + 500_000


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"games": 0}, "games="),
        ({"games": True}, "games="),
        ({"limit": -1}, "limit="),
        ({"workers": 0}, "workers="),
        ({"seed": "1"}, "seed"),
        ({"bot": "greedy"}, "bot="),
        ({"bot": GreedyBot(1)}, "a class, such as GreedyBot"),
        ({"bot": [RandomBot] * 3}, "3 bots"),
        ({"new_game": []}, "new_game="),
        ({"new_game": partial(gowrules.new_game, boss="nobody")}, "Unknown boss"),
        ({"new_game": [gowrules.new_game, gog.new_game]}, "one game"),
    ],
)
def test_bad_arguments(arguments, words):
    with pytest.raises(SetupError, match=words):
        simulate(**arguments)


def test_importing_gowrules_does_not_load_it():
    code = (
        "import gowrules, sys; assert 'gowrules.simulation' not in sys.modules; gowrules.simulate"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
    assert not hasattr(gowrules, "simulated")
