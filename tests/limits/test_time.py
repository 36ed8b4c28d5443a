"""Running out of time is `unknown`, and leaves nothing behind that could change a later result."""

import gc
import json
import sys
import threading
import time
import weakref

import pytest

import cspuz
from cspuz.cli import main
from cspuz.engine.backends import pysat
from cspuz.engine.backends.cpsat import CpSatBackend
from cspuz.engine.backends.detached import call_detached
from cspuz.engine.formula import Formula, Whole
from cspuz.engine.search import Search
from cspuz.engine.tuning import Tuning
from cspuz.limits import watchdog
from cspuz.limits.collector import paused_collector, remains
from cspuz.limits.deadline import Deadline

UNIQUE = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"


def dawdle():
    for _ in range(6000):
        time.sleep(0.01)
    pytest.fail("nothing stopped it")


def test_a_time_out_at_any_round_is_unknown_and_the_model_can_be_solved_again(backend, monkeypatch):
    model, checks_left, verdicts = cspuz.load("slither/2/1/3a"), 0, []

    def check(deadline):
        nonlocal checks_left
        if (checks_left := checks_left - 1) < 0:
            raise cspuz.OutOfTime

    monkeypatch.setattr(Deadline, "check", check)
    while not verdicts or verdicts[-1] == "unknown":
        checks_left = len(verdicts)
        verdicts.append(cspuz.check(model, backend=backend).verdict)
    monkeypatch.undo()
    assert len(verdicts) > 3 and verdicts[-1] == cspuz.check("slither/2/1/3a").verdict


@pytest.mark.parametrize("format", ["text", "json", "svg"])
def test_a_huge_board_is_not_drawn_after_its_time(format, capsys):
    assert main(["check", "slither/200/200/", "--timeout", "0", "--format", format]) == 3
    out = capsys.readouterr().out
    assert json.loads(out)["verdict"] == "unknown" if format == "json" else out in ("unknown\n", "")


@pytest.mark.parametrize(("command", "code", "text"), [("check", 0, "unique\n"), ("solve", 3, "solved\n")])
def test_drawing_counts_towards_the_limit(command, code, text, capsys, monkeypatch):
    monkeypatch.setattr("cspuz.cli.runner._FEW_CELLS", 0)
    monkeypatch.setattr("cspuz.drawing.to_text", lambda *scenes, **options: dawdle())
    assert main([command, UNIQUE, "--timeout", "0.5"]) == code
    out, err = capsys.readouterr()
    assert out == text and "no time was left to draw" in err


def test_a_half_added_cut_is_refused():
    model = cspuz.load(UNIQUE)

    def slow_rule(candidate):
        model.ensure(False)
        dawdle()

    model.add_lazy_rule(slow_rule)
    assert cspuz.check(model, timeout=1).verdict == "unknown"
    with pytest.raises(cspuz.InputError, match="build it again"):
        cspuz.check(model)


def test_a_half_added_encoding_is_refused(backend):
    class Impossible(Whole):
        def encode(self, formula):
            raise cspuz.OutOfTime

    formula = Formula()
    formula.wholes.append(Impossible())
    search = Search(formula, backend)
    with pytest.raises(cspuz.OutOfTime):
        search.solve()
    with pytest.raises(cspuz.InputError, match="build it again"):
        search.solve()


def test_a_half_lowered_constraint_is_refused(monkeypatch):
    def press_ctrl_c(*arguments):
        raise KeyboardInterrupt

    solver = cspuz.Solver()
    number = solver.int_var(0, 5)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Formula, "exactly", press_ctrl_c)
        solver.ensure(number == 3)
    with pytest.raises(cspuz.InputError, match="build it again"):
        solver.find_answer()


def test_a_clause_half_written_to_cp_sat_is_not_an_empty_one(monkeypatch):
    def run_out(*arguments):
        raise cspuz.OutOfTime

    search = Search(Formula(), "cpsat")
    with monkeypatch.context() as patch, pytest.raises(cspuz.OutOfTime):
        patch.setattr(CpSatBackend, "_refs", run_out)
        search.solve()
    assert search.solve() is not None


def test_the_watchdog_strikes_again_if_it_is_ignored():
    with pytest.raises(cspuz.OutOfTime), Deadline(0):
        with pytest.raises(cspuz.OutOfTime):
            dawdle()
        dawdle()


def test_the_watchdog_forgets_a_block_whose_exit_was_prevented():
    leave = Deadline(0).__exit__
    del leave
    time.sleep(0.4)
    assert cspuz.check(UNIQUE).verdict == "unique"


def test_the_watchdog_lets_an_import_finish(tmp_path, monkeypatch):
    (tmp_path / "slow_to_import.py").write_text("import time\nfor _ in range(90): time.sleep(0.01)\n")
    monkeypatch.syspath_prepend(tmp_path)
    model = cspuz.load(UNIQUE)
    model.add_lazy_rule(lambda candidate: (__import__("slow_to_import"), dawdle()))
    assert cspuz.check(model, timeout=0.5).verdict == "unknown"
    assert sys.modules.pop("slow_to_import")


@pytest.mark.parametrize("ours", [True, False])
def test_the_watchdog_lets_a_thread_start(ours, monkeypatch):
    starting, strikes, raise_in = threading.Event(), [], watchdog._raise_in

    class SlowToStart(threading.Thread):
        def _set_ident(self):
            starting.set()
            time.sleep(0.4)
            starting.clear()
            super()._set_ident()

    monkeypatch.setattr(threading, "Thread", SlowToStart)
    monkeypatch.setattr(
        watchdog, "_raise_in", lambda *blow: (strikes.append(starting.is_set()), raise_in(*blow))
    )
    if ours:
        # A look at the frames can be out of date by the time of the strike.
        monkeypatch.setattr(watchdog, "_must_finish_step", lambda thread: False)
    with pytest.raises(cspuz.OutOfTime), Deadline(0.1):
        call_detached(int, int, Deadline()) if ours else SlowToStart().start()
        dawdle()
    assert strikes and not any(strikes)


def test_abandoned_work_is_freed_before_the_next_call():
    built = []

    def build():
        formula = Formula()
        formula.rules.append(lambda true: formula)
        built.append(weakref.ref(formula))
        dawdle()

    with pytest.raises(cspuz.OutOfTime), paused_collector, Deadline(0.5):
        build()
    assert remains and built[0]() is not None
    cspuz.check(UNIQUE)
    assert built[0]() is None and gc.isenabled() and not gc.get_freeze_count()


@pytest.mark.parametrize(("seconds_left", "postponed"), [(30, True), (3000, False)])
def test_long_work_that_ends_near_the_limit_is_not_freed_before_it(seconds_left, postponed, monkeypatch):
    clock, overall = time.monotonic, Deadline(300 + seconds_left)
    with paused_collector, overall:
        formula = Formula()
        formula.rules.append(formula.new)
        built = weakref.ref(formula)
        del formula
        monkeypatch.setattr(time, "monotonic", lambda: clock() + 300)
    Deadline(1, within=overall)
    gc.collect()
    assert (built() is not None) == postponed
    cspuz.check(UNIQUE)
    assert built() is None and not gc.get_freeze_count()


@pytest.mark.parametrize("format", ["json", "url", "pzprv3"])
def test_answers_written_one_by_one_are_those_written_together(format, capsys):
    def written(*words):
        assert main(["solve", "slither/2/2/", "--format", format, *words]) == 0
        out = capsys.readouterr().out
        return json.loads(out)["answers"] if format == "json" else out.strip()

    assert written("--all") == written("--limit", "13") != written()


def test_a_light_slice_that_does_not_return_is_left_behind(monkeypatch):
    stopped, search = threading.Event(), Search(Formula(), "pysat", Deadline(0.05))
    monkeypatch.setattr(Tuning, "attended_variables", 0)
    with monkeypatch.context() as patch, pytest.raises(cspuz.OutOfTime):
        patch.setattr(pysat._Light, "solve_slice", lambda *arguments: stopped.wait(60))
        search.solve()
    stopped.set()
    search.deadline = Deadline()
    assert search.solve() is not None


def test_a_cadical_slice_that_would_end_too_late_is_not_begun(monkeypatch):
    monkeypatch.setattr(Tuning, "attended_variables", 0)
    monkeypatch.setattr(Tuning, "light_slices", 0)
    monkeypatch.setattr(pysat, "_FIRST_SLICE_SECONDS_A_VARIABLE", 100)
    with pytest.raises(cspuz.OutOfTime):
        Search(Formula(), "pysat", Deadline(0.2)).solve()
    assert Search(Formula(), "pysat").solve() is not None
