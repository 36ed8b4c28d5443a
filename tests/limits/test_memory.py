"""Running out of memory ends in one line and never in a verdict. Nothing piles up over many solves."""

import gc
import json
import sys
import threading

import pytest
from openpyxl import Workbook

import cspuz
from cspuz.engine.backends import pysat
from cspuz.engine.tuning import Tuning
from cspuz.limits import memory

HUGE = "slither/500/500/"
SMALL = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")


def ends_out_of_memory(process):
    out, err = process.communicate(timeout=120)
    return (process.returncode, out, err.count(b"\n")) == (4, b"", 1) and b"out of memory" in err


def test_the_limit_holds_without_any_cap(start):
    assert ends_out_of_memory(start("check", HUGE, "--timeout", "60", CSPUZ_MEMORY_MB="120"))


@linux_only
def test_under_ulimit(start):
    assert ends_out_of_memory(start("check", HUGE, cap_mb=300))


@linux_only
def test_when_the_native_solver_cannot_allocate(start):
    ask_for_too_many_variables = """
from cspuz.engine import search
def solve(self, assumptions):
    self.formula.top = 10**9
    self.backend.solve([], self.deadline)
search.Search.solve = solve
"""
    assert ends_out_of_memory(start("check", SMALL, prelude=ask_for_too_many_variables, cap_mb=300))


@pytest.mark.parametrize("command", ["solve", "check"])
def test_it_costs_only_its_own_line(start, command):
    process = start(command, HUGE, SMALL, "--memory", "120", "--format", "json", "--timeout", "60")
    huge, small = map(json.loads, process.communicate(timeout=120)[0].splitlines())
    assert "out of memory" in huge["error"] and not {"verdict", "answers"} & huge.keys()
    assert len(small["answers"]) == 1 and process.returncode == 4


def test_a_python_call_keeps_the_limit(start):
    prelude = f"""
import cspuz
try:
    cspuz.check({HUGE!r}, timeout=60)
except MemoryError:
    raise SystemExit(cspuz.check({SMALL!r}).verdict)
"""
    assert start(prelude=prelude, CSPUZ_MEMORY_MB="120").communicate(timeout=120)[1].strip() == b"unique"


def test_reading_a_workbook_keeps_the_limit(tmp_path, monkeypatch):
    book = Workbook()
    book.active.append([SMALL])
    book.save(tmp_path / "list.xlsx")
    monkeypatch.setattr("cspuz.limits.deadline.LOOK_SECONDS", 0)
    monkeypatch.setattr("cspuz.limits.deadline.is_exhausted", lambda before, now: True)
    with pytest.raises(MemoryError):
        cspuz.verify(tmp_path / "list.xlsx")


def test_a_process_that_was_large_already_is_not_blamed(monkeypatch):
    monkeypatch.setattr(cspuz.config, "memory_mb", 100)
    large, larger = memory.Usage(500 << 20, 0, 0), memory.Usage(600 << 20, 0, 0)
    assert not memory.is_exhausted(large, large) and memory.is_exhausted(large, larger)


def test_many_solves_leave_no_objects_or_threads(backend):
    def solve_some():
        for _ in range(30):
            cspuz.check("slither/2/2/", backend=backend)
        gc.collect()
        return len(gc.get_objects()), threading.active_count()

    (objects, threads), (objects_later, threads_later) = solve_some(), solve_some()
    assert objects_later - objects < 30 and threads_later <= threads


@pytest.mark.parametrize("light_slices", [0, 20])
def test_a_native_solver_is_deleted_with_its_search(light_slices, monkeypatch):
    deleted, initialise = [], pysat._Native.__init__

    def spy(native, handle, delete, *more):
        initialise(native, handle, lambda *arguments: deleted.append(delete(*arguments)), *more)

    monkeypatch.setattr(Tuning, "light_slices", light_slices)
    monkeypatch.setattr(pysat._Native, "__init__", spy)
    cspuz.check(SMALL)
    assert len(deleted) == 1
