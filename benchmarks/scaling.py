"""How `gowrules simulate` scales: `python -m benchmarks.scaling`, on an idle Linux machine."""

import argparse
import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

TARGET = 1.7


class Run(NamedTuple):
    """One run of the command, start-up included. `cpu` covers its workers."""

    seconds: float
    cpu: float
    megabytes: float
    output: bytes


def run(games: int, jobs: int, *flags: str) -> Run:
    """Time the command, and read the peak memory of its largest process."""
    command = ["simulate", "--scenario", "all", "--json", f"--games={games}", f"--jobs={jobs}"]
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "gowrules", *command, *flags], stdout=subprocess.PIPE
    ) as child:
        assert child.stdout is not None
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"gowrules simulate failed, with wait status {status}.")
    cpu = usage.ru_utime + usage.ru_stime
    return Run(time.perf_counter() - began, cpu, usage.ru_maxrss / 1024, output)


def main() -> int:
    """Compare one process with two, and a short run with a long one."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    games = arguments.games
    pairs = [(run(games, 1), run(games, 2)) for _ in range(arguments.repeats)]
    if len({one.output for pair in pairs for one in pair}) != 1:
        raise SystemExit("The results depend on the number of workers.")
    speed_up = median(one.seconds / two.seconds for one, two in pairs)
    work = median(two.cpu / one.cpu for one, two in pairs)
    cores = median(two.cpu / two.seconds for _, two in pairs)
    print(f"--jobs 2 is {speed_up:.2f} times as fast as --jobs 1 (target: {TARGET}).")
    print(f"It takes {work:.2f} times the CPU time, and had {cores:.2f} cores on average.")
    few, many = (run(count, 2, "--limit=5").megabytes for count in (games, 20 * games))
    print(
        f"Peak memory: {few:.0f} MB for {games:,} short games, {many:.0f} MB for 20 times as many."
    )
    return 0 if speed_up >= TARGET else 1


if __name__ == "__main__":
    raise SystemExit(main())
