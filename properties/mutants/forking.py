"""Runs the tests against mutmut's mutants. Only `generated` starts this, and only in a copy.

`mutmut run` starts pytest afresh for each mutant, and its workers inherit the engine's warm caches,
which hide mutants. So this collects the tests once and forks for each mutant, with cold caches.
"""

import gc
import json
import os
import resource
import signal
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import coverage
import pytest
from _pytest.runner import runtestprotocol
from mutmut.configuration import config
from mutmut.mutation.trampoline import set_mutant_under_test

from properties.mutants.mutating import Mutant, mutate_in_place

_PYTEST = ["-x", "-q", "--tb=no", "--assert=plain", "--capture=sys", "-p", "no:cacheprovider"]
_KERNEL_TESTS = "tests/kernel"
_AT_IMPORT = ""
_MEMORY = 4 << 30
_TIMED_OUT = -signal.SIGPROF


def _cache_clearers() -> list[Callable[[], None]]:
    packages = ("gowrules.kernel", "gowrules.games")
    modules = [module for name, module in sys.modules.items() if name.startswith(packages)]
    values = [value for module in modules for value in vars(module).values()]
    return list({value.cache_clear for value in values if hasattr(value, "cache_clear")})


def _passes(test: pytest.Item) -> bool:
    return not any(report.failed for report in runtestprotocol(test, log=False))


class Trials:
    """A pytest plugin that takes over the test loop, and writes one line of JSON a mutant."""

    def __init__(self, mutants: list[Mutant], results: Path) -> None:
        self.mutants, self.results = mutants, results
        self.seconds: dict[str, float] = {}
        self.killers: dict[str, list[str]] = defaultdict(list)
        self.coverage = coverage.Coverage(data_file=None, config_file=False, include="src/*")
        self.coverage.start()

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            pytest.exit("The tests cannot be collected.", returncode=1)
        self.tests = {test.nodeid: test for test in session.items}
        self.clearers = _cache_clearers()
        self._run_without_mutants()
        tests_by_line = cache(self.coverage.get_data().contexts_by_lineno)
        gc.freeze()
        for mutant in self.mutants:
            by_line = tests_by_line(str(mutant.path))
            status = self._try(mutant, {t for line in mutant.lines for t in by_line.get(line, ())})
            row = {"name": mutant.name, "digest": mutant.digest, "status": status}
            with self.results.open("a", encoding="utf-8") as out:
                print(json.dumps(row | {"diff": mutant.diff}), file=out)
        return True

    def _clear_caches(self) -> None:
        for clear in self.clearers:
            clear()

    def _run_without_mutants(self) -> None:
        """See what each test costs, which lines it runs, and that it passes alone too."""
        for name, test in self.tests.items():
            self.coverage.switch_context(name)
            self._clear_caches()
            start = time.process_time()
            if not _passes(test):
                pytest.exit(f"{name} fails with no mutant.", returncode=1)
            self.seconds[name] = time.process_time() - start
        self.coverage.stop()
        self._clear_caches()
        for order in (self._fast_first(set(self.tests)), *([name] for name in self.tests)):
            status, last = self._forked("no_such_mutant", order)
            if status != "survived":
                pytest.exit(f"{order[last]} fails in a fork with no mutant.", returncode=1)

    def _fast_first(self, names: set[str]) -> list[str]:
        return sorted(names, key=self.seconds.__getitem__)

    def _try(self, mutant: Mutant, reached_by: set[str]) -> str:
        """Tests that killed the function's other mutants go first."""
        selection = config().pytest_add_cli_args_test_selection
        if mutant.name.startswith("gowrules.kernel."):
            # Every test runs the kernel, so it must be pinned by its own tests alone.
            selection = [_KERNEL_TESTS]
            reached_by = {t for t in reached_by if t == _AT_IMPORT or t.startswith(_KERNEL_TESTS)}
        killers = self.killers[mutant.function]
        likely = [name for name in dict.fromkeys(reversed(killers)) if name in reached_by]
        order = likely + self._fast_first(reached_by - {*likely, _AT_IMPORT})
        status, last = self._forked(mutant.name, order) if order else ("no tests", 0)
        if status in ("killed", "timeout"):
            killers.append(order[last])
        elif _AT_IMPORT in reached_by:
            return _in_new_process(mutant.name, selection)
        return status

    def _forked(self, mutant: str, order: list[str]) -> tuple[str, int]:
        """The verdict, and the place of the last test begun. Limits count CPU, so load is moot."""
        read, write = os.pipe()
        if (child := os.fork()) == 0:
            code = 2
            try:
                resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
                set_mutant_under_test(mutant)
                code = 0 if all(self._limited(name, write) for name in order) else 1
            finally:
                os._exit(code)
        os.close(write)
        with os.fdopen(read, "rb") as begun:
            last = len(begun.read()) - 1
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        return {0: "survived", 1: "killed", _TIMED_OUT: "timeout"}.get(code, "crashed"), last

    def _limited(self, name: str, begun: int) -> bool:
        os.write(begun, b".")
        signal.setitimer(signal.ITIMER_PROF, 1 + 10 * self.seconds[name])
        return _passes(self.tests[name])


def _in_new_process(mutant: str, selection: list[str]) -> str:
    """For code that runs while the engine is imported, which a fork is too late to change."""
    code = subprocess.run(
        [sys.executable, "-m", "pytest", *_PYTEST, *selection],
        env=os.environ | {"MUTANT_UNDER_TEST": mutant},
        capture_output=True,
        preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, 120),
    ).returncode
    return {0: "survived", 1: "killed", 2: "killed", _TIMED_OUT: "timeout"}.get(code, "crashed")


def main(order: Path) -> int:
    """Carry out an order from `generated`: which mutants to try, and where to write."""
    wanted = json.loads(order.read_text("utf-8"))
    results, to_try = Path(wanted["results"]), []
    with results.open("w", encoding="utf-8") as out:
        for mutant in mutate_in_place():
            if known := wanted["known"].get(f"{mutant.name} {mutant.digest}"):
                print(json.dumps(known), file=out)
            elif any(fnmatchcase(mutant.name, pattern) for pattern in wanted["patterns"]):
                to_try.append(mutant)
    print(f"Trying {len(to_try)} mutants.", flush=True)
    selection = config().pytest_add_cli_args_test_selection
    return pytest.main([*_PYTEST, *selection], plugins=[Trials(to_try, results)])


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
