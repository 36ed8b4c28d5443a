"""Traps of the two libraries that a user's own model could meet. tests/engine has those of the engine."""

import signal
import sys

import numpy as np
import pytest

import cspuz
from cspuz.engine.backends import cpsat
from cspuz.engine.encodings.loops import SingleLoop
from cspuz.engine.formula import Formula
from cspuz.engine.search import Search
from cspuz.limits import memory
from cspuz.limits.deadline import Deadline


def test_numpy_numbers_and_python_booleans_are_never_taken_for_literals(backend):
    solver = cspuz.Solver()
    flags, number = solver.bool_array(3), solver.int_var(np.int64(0), np.int64(3))
    solver.exactly(np.int64(2), flags, True, False)
    solver.ensure(number == cspuz.count_true(flags))
    solver.add_answer_key(flags, number)
    assert [answer[number] for answer in solver.answers(backend)] == [1, 1, 1]


def test_other_variables_do_not_repeat_an_answer(backend):
    solver = cspuz.Solver()
    keys, others = solver.bool_array(2), solver.bool_array(3)
    solver.any_of(keys, others)
    solver.add_answer_key(keys)
    assert len(list(solver.answers(backend))) == 4


def test_no_values_are_read_after_a_failure(backend):
    solver = cspuz.Solver()
    number = solver.int_var(1, 3)
    assert solver.find_answer(backend) and number.sol is not None
    solver.ensure(number > 3)
    assert not solver.find_answer(backend) and number.sol is None


def test_a_loop_with_no_links_at_all(backend):
    formula = Formula()
    formula.wholes.append(SingleLoop([formula.new()], [], None))
    assert Search(formula, backend).solve() is not None


def test_solving_leaves_the_handler_of_ctrl_c_alone(backend, ctrl_c):
    assert cspuz.check("slither/2/2/", backend=backend).verdict == "multiple"
    with pytest.raises(KeyboardInterrupt):
        ctrl_c()
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_cp_sat_heeds_a_stop_that_comes_before_its_start(pigeons, monkeypatch):
    solver, switch = pigeons
    monkeypatch.setattr(cpsat, "call_detached", lambda call, stop, deadline: (stop(), call())[1])
    deadline = Deadline(120)
    with pytest.raises(cspuz.OutOfTime):
        Search(solver.formula, "cpsat", deadline).solve([switch._lit])
    deadline.check()


def test_memory_is_watched_without_linux(monkeypatch):
    import psutil  # noqa: F401  (it must first see the real platform)

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setitem(sys.modules, "resource", None)
    monkeypatch.setattr(cspuz.config, "memory_mb", 1)
    assert memory.is_exhausted(memory.Usage(-(1 << 30), 0, 0), memory.usage())
    assert memory._machine_bytes.__wrapped__() > 1 << 20
