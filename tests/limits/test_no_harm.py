"""The library leaves the program that imports it as it was: threads, frames, the collector and signals."""

import gc
import signal
import threading
import time
from contextlib import suppress

import pytest

import cspuz
from cspuz.limits import collector
from cspuz.limits.collector import paused_collector
from cspuz.limits.deadline import Deadline

SMALL = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"


def state():
    handlers = [signal.getsignal(number) for number in signal.valid_signals()]
    # Frozen objects can still be freed, so only their presence is compared.
    return gc.isenabled(), gc.get_threshold(), bool(gc.get_freeze_count()), handlers, threading.enumerate()


@pytest.fixture(params=["usual", "customised"])
def host(request, ctrl_c):
    """The state of a program that has kept Python's defaults, or has changed them all."""
    thresholds = gc.get_threshold()
    if request.param == "customised":
        gc.disable()
        gc.set_threshold(123, 4, 5)
        gc.freeze()
        signal.signal(signal.SIGINT, lambda *details: None)
    yield state
    gc.unfreeze()
    gc.set_threshold(*thresholds)
    gc.enable()


def test_it_runs_where_there_are_no_threads(start):
    prelude = f"""
import _thread, os, sys, threading, time

_thread.start_new_thread = threading.Thread.start = lambda *anything: os._exit(99)
del time.thread_time
import cspuz
from cspuz.engine.tuning import Tuning

print(cspuz.check("slither/500/500/", timeout=0.3).verdict)
Tuning.attended_variables = 0
print(cspuz.check(cspuz.load({SMALL!r})).verdict, cspuz.diagnose("slither/2/1/", timeout=60).verdict)
print(bool(cspuz.hint({SMALL!r}).to_json()), cspuz.generate("akari", "4x4", seed=1).complete)
print(cspuz.tile("2x3", "domino*", count=True).total, cspuz.divide("2x2", 2, count=True).total)
sys.exit()
"""
    out, err = start(prelude=prelude).communicate(timeout=120)
    assert (out.split(), err) == (b"unknown unique multiple True True 3 2".split(), b"")


def test_a_call_leaves_everything_as_it_was(host, backend, pigeons):
    before, (solver, switch) = host(), pigeons
    assert cspuz.check(cspuz.load(SMALL), backend=backend).verdict == "unique" and host() == before
    solver.ensure(switch)
    with pytest.raises(cspuz.OutOfTime):
        solver.is_unique(backend, timeout=0.1)
    assert host() == before


def test_so_does_a_time_out_while_a_huge_model_is_built(host):
    before = host()
    assert cspuz.check("slither/500/500/", timeout=0.6).verdict == "unknown" and host() == before


def test_users_code_finds_everything_as_it_was(host, backend):
    before, seen, model = host(), [], cspuz.load("slither/2/1/")
    model.add_lazy_rule(lambda candidate: seen.append(host()))
    cspuz.solve(model, all=True, backend=backend, on_answer=lambda result: seen.append(host()))
    assert len(seen) >= 6 and all(found == before for found in seen)


@pytest.mark.parametrize("kind", ["lazy rule", "on_answer", "each"])
def test_users_code_runs_to_its_end_after_the_limit(kind, monkeypatch):
    steps, clock, model = [], time.monotonic, cspuz.load("slither/2/2/")

    def slow(found):
        try:
            monkeypatch.setattr(time, "monotonic", lambda: clock() + 4000)
        finally:
            for _ in range(30):
                time.sleep(0.01)
                cspuz.Solver().ensure(True)
            steps.append(cspuz.check(SMALL).verdict)

    if kind == "each":
        result = cspuz.tile("2x3", "domino*", all=True, each=slow, timeout=3600)
    else:
        if kind == "lazy rule":
            model.add_lazy_rule(slow)
        result = cspuz.solve(model, all=True, timeout=3600, on_answer=slow if kind == "on_answer" else None)
    assert steps == ["unique"] and not result.complete


def test_a_model_outlives_a_time_out_in_a_users_rule(monkeypatch):
    clock, model = time.monotonic, cspuz.load(SMALL)

    def slow(candidate):
        monkeypatch.setattr(time, "monotonic", lambda: clock() + 4000)

    model.add_lazy_rule(slow)
    model.add_lazy_rule(lambda candidate: None)
    assert cspuz.check(model, timeout=3600).verdict == "unknown"
    assert cspuz.check(model).verdict == "unique"


def test_what_users_code_changes_stays_changed(host):
    def change(result):
        gc.disable()
        signal.signal(signal.SIGINT, signal.SIG_IGN)

    cspuz.solve(cspuz.load(SMALL), on_answer=change)
    assert not gc.isenabled() and signal.getsignal(signal.SIGINT) is signal.SIG_IGN


def test_ctrl_c_in_users_code_is_raised_there(host, ctrl_c):
    before, steps = host(), []
    with suppress(KeyboardInterrupt):
        cspuz.solve(cspuz.load(SMALL), on_answer=lambda result: (ctrl_c(), steps.append("went on")))
    is_ignored = signal.getsignal(signal.SIGINT) is not signal.default_int_handler
    assert bool(steps) == is_ignored and host() == before


def test_the_collector_resumes_even_if_ctrl_c_prevents_the_exit():
    leave = paused_collector.__exit__
    assert not gc.isenabled()
    del leave
    assert gc.isenabled()


def test_overlapping_calls_do_not_pause_the_collector_for_good():
    with paused_collector:
        other = threading.Thread(target=cspuz.check, args=[SMALL])
        other.start()
        other.join()
        assert gc.isenabled()


def test_other_threads_get_the_collector_back_during_long_work(monkeypatch, until):
    monkeypatch.setattr(collector, "_SECONDS_AMONG_THREADS", 0)
    other = threading.Timer(600, int)
    other.start()
    try:
        with paused_collector, Deadline() as deadline:
            assert not gc.isenabled()
            until(lambda: deadline.check() or gc.isenabled())
    finally:
        other.cancel()
        other.join()
