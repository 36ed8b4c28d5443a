"""In a process of our own, limits are hard: they stop code that never looks at them."""

import time

import pytest

import cspuz
from cspuz.batch.pool import WorkerPool

SMALL = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"
HELPERS = """
import gc, os, sys, threading, time, weakref, cspuz
from cspuz.engine.formula import Formula
from cspuz.engine.search import Search
from cspuz.limits.collector import paused_collector
from cspuz.limits.deadline import Deadline
from cspuz.limits.watchdog import Watchdog

def dawdle(*anything):
    for _ in range(6000):
        time.sleep(0.01)
    os._exit(99)

def is_stopped(work):
    try:
        work()
    except cspuz.OutOfTime:
        return True
"""


@pytest.fixture
def holds(start):
    """Runs the script under a watchdog."""

    def holds(script):
        process = start(prelude=f"{HELPERS}\nwatchdog = Watchdog(os.abort)\n{script}\nos._exit(0)")
        err = process.communicate(timeout=120)[1]
        return (process.returncode, err.decode()) == (0, "") or pytest.fail(err.decode())

    return holds


def test_the_command_stops_a_rule_that_never_looks(start):
    process = start("check", SMALL, "--timeout", "0.3", prelude=f"{HELPERS}\nSearch.solve = dawdle")
    assert process.communicate(timeout=120)[0].split()[0] == b"unknown" and process.returncode == 3


def test_the_command_stops_growth_that_never_looks(start):
    grow = "Search.solve = lambda *anything: ([b'x' * 10**6 for _ in range(300)], dawdle())"
    process = start("check", SMALL, "--memory", "100", prelude=f"{HELPERS}\n{grow}")
    assert b"out of memory" in process.communicate(timeout=120)[1] and process.returncode == 4


def test_a_worker_stops_it_too_and_lives_on():
    script = f"{HELPERS}\nwith Deadline(0):\n    dawdle()"
    with WorkerPool(1) as pool:
        assert isinstance(pool.submit(exec, script, {}).exception(), cspuz.OutOfTime)
        assert pool.submit(time.sleep, 0.3).result() is None


def test_it_strikes_again_if_ignored_but_never_after_the_block(holds):
    assert holds("""
with Deadline(0):
    assert is_stopped(dawdle) and is_stopped(dawdle)
for _ in range(70):
    time.sleep(0.01)
""")


def test_it_lets_an_import_finish(holds, tmp_path):
    (tmp_path / "slow_to_import.py").write_text("import time\nfor _ in range(50): time.sleep(0.01)\n")
    assert holds("""
with Deadline(0):
    assert is_stopped(lambda: (__import__("slow_to_import"), dawdle()))
assert "slow_to_import" in sys.modules
""")


def test_abandoned_work_is_freed_only_when_there_is_time(holds):
    assert holds("""
built = []

def build():
    with paused_collector, Deadline(0.5):
        formula = Formula()
        formula.rules.append(formula.new)
        built.append(weakref.ref(formula))
        dawdle()

overall = Deadline(0.6)
assert is_stopped(build)
Deadline(1, within=overall)
gc.collect()
assert built[0]() is not None
Deadline(1)
assert built[0]() is None and not gc.get_freeze_count()
""")


def test_a_light_slice_that_does_not_return_is_left_behind(holds):
    assert holds("""
from cspuz.engine.backends import pysat
from cspuz.engine.tuning import Tuning

Tuning.attended_variables, solve_slice = 0, pysat._Light.solve_slice
pysat._Light.solve_slice = dawdle
search = Search(Formula(), "pysat", Deadline(0.05))
assert is_stopped(search.solve)
pysat._Light.solve_slice, search.deadline = solve_slice, Deadline()
assert search.solve() is not None
""")
