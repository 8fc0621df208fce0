"""Tries one mutant: the tests that are likeliest to catch it run first, until one fails or the time is up.

The order is only a guess. A catch is proven, since the test that failed has to pass without the mutant.
"""

import os
import signal
from collections import Counter
from contextlib import contextmanager
from functools import cache
from importlib.util import cache_from_source
from itertools import pairwise
from pathlib import Path

import pytest

from benchmarks.mutants.forking import cpu_seconds, run_pytest

RULE_TESTS = ("tests/games/", "tests/rules/", "tests/scorekeeper/")
"""These are quick, and run for every mutant."""
HANG = 8
"""A test hangs if it takes this many seconds more than ten times its usual time."""
HUNG, OUT_OF_TIME = -signal.SIGPROF, -signal.SIGVTALRM
FAILED = (pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.INTERRUPTED, pytest.ExitCode.USAGE_ERROR, HUNG)
"""The second and third are how pytest ends when a test file or `conftest.py` cannot be imported."""


def _file(test):
    return test["id"].partition("::")[0]


def _broadly(tests):
    """Sorts the tests by what their function has cost up to them, so that no long sweep holds up the others."""
    spent, cost = Counter(), {}
    for test in tests:
        function = test["id"].partition("[")[0]
        spent[function] += test["seconds"]
        cost[test["id"]] = spent[function]
    return sorted(tests, key=lambda test: cost[test["id"]])


def likeliest_first(mutant, tests):
    """Returns the tests that ran the mutant's statement, and others that may depend on it through a cache.

    A statement that no test ran may run during the import, so there the tests that use its file stand in.
    """
    users = [test for test in tests if mutant.path in test["ran"]]
    near = [test for test in users if mutant.statement in test["ran"][mutant.path]] or users
    quick = [test for test in tests if test["id"].startswith(RULE_TESTS)]
    first = [test for test in near if test["id"].startswith(RULE_TESTS)]
    files = {_file(test) for test in first}
    beside = [test for test in quick if _file(test) in files]
    return list({test["id"]: test for test in (*_broadly(first), *beside, *_broadly(near), *quick)}.values())


class Trial:
    """A plugin that runs these tests up to the first failure, and writes the id of each to `progress` as it begins.

    Both time limits are in processor time, so a busy machine changes no result.
    """

    def __init__(self, tests, progress, budget, patience=1):
        self.tests, self.progress, self.budget, self.patience = tests, progress, budget, patience
        progress.write_text(tests[0]["id"])

    def pytest_collection(self):
        """A file is collected only when its first test is due."""
        return True

    def pytest_runtestloop(self, session):
        signal.setitimer(signal.ITIMER_VIRTUAL, self.budget)
        items = {}
        for test, following in pairwise([*self.tests, {"id": ""}]):
            self.progress.write_text(test["id"])
            signal.setitimer(signal.ITIMER_PROF, self.patience * (HANG + 10 * test["seconds"]))
            file = _file(test)
            if file not in items:
                items[file] = {item.nodeid: item for item in session.perform_collect([file])}
            # A mutant can change the cases of a test that takes them from the rules.
            if item := items[file].get(test["id"]):
                item.ihook.pytest_runtest_protocol(item=item, nextitem=items[file].get(following["id"]))
            if session.testsfailed:
                os._exit(pytest.ExitCode.TESTS_FAILED)
        os._exit(pytest.ExitCode.OK)


@contextmanager
def _mutated(file, mutant):
    """Changes the file for a while. Its bytecode goes, since Python would take it for fresh within the same second."""
    source, bytecode = file.read_bytes(), Path(cache_from_source(file))
    file.write_bytes(mutant.applied(source))
    bytecode.unlink(missing_ok=True)
    try:
        yield
    finally:
        file.write_bytes(source)
        bytecode.unlink(missing_ok=True)


@cache
def _passes_unmutated(copy, id, seconds):
    """Whether the test passes by itself, in a third of the time at which it would count as hanging."""
    trial = Trial([{"id": id, "seconds": seconds}], copy / "progress", budget=0, patience=1 / 3)
    return run_pytest(copy, trial, seconds=300) == pytest.ExitCode.OK


def tried(copy, mutant, tests, budget):
    """Returns the verdict on a mutant, the test that was running then, and the processor time that it took."""
    tests, progress, start = likeliest_first(mutant, tests), copy / "progress", cpu_seconds()
    if not tests:
        return {"verdict": "survived", "test": "", "seconds": 0}
    with _mutated(copy / mutant.path, mutant):
        code = run_pytest(copy, Trial(tests, progress, budget), seconds=10 * budget)
    last = next(test for test in tests if test["id"] == progress.read_text())
    if code in FAILED and _passes_unmutated(copy, last["id"], last["seconds"]):
        verdict = "caught"
    else:
        verdict = {pytest.ExitCode.OK: "survived", OUT_OF_TIME: "out of time"}.get(code, "unproven")
    return {"verdict": verdict, "test": last["id"], "seconds": round(cpu_seconds() - start, 1)}
