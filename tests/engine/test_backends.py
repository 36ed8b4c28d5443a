"""The traps of the two libraries, and the light solver's native at-mosts against CaDiCaL's clauses."""

import itertools
import random
import signal
import threading

import pytest

from cspuz import OutOfTime
from cspuz.engine.encodings.loops import SingleLoop
from cspuz.engine.formula import Formula
from cspuz.engine.search import Search
from cspuz.engine.tuning import Tuning
from cspuz.limits.deadline import Deadline


@pytest.fixture(params=["light", "large", "cadical", "cpsat"])
def engine(request, monkeypatch):
    if request.param == "cadical":
        monkeypatch.setattr(Tuning, "light_slices", 0)
    if request.param == "large":
        monkeypatch.setattr(Tuning, "attended_variables", 0)
    return "cpsat" if request.param == "cpsat" else "pysat"


def pigeons(holes):
    formula = Formula()
    switch = formula.new()
    seats = [list(formula.news(holes)) for _ in range(holes + 1)]
    formula.clauses += [(*own, -switch) for own in seats]
    formula.clauses += [(-a, -b) for hole in zip(*seats) for a, b in itertools.combinations(hole, 2)]
    return formula, switch


def compare_incrementally(seed, size, monkeypatch):
    """Returns how many questions were satisfiable."""
    draw, formula = random.Random(seed), Formula()
    variables = formula.news(size)

    def literals(count):
        return [variable * draw.choice((1, -1)) for variable in draw.sample(variables, count)]

    with monkeypatch.context() as patch:
        patch.setattr(Tuning, "light_slices", 0)
        reference = Search(formula)
    light, counted, satisfiable = Search(formula), [], 0
    while True:
        for _ in range(size // 10):
            formula.clauses.append(literals(3))
            counted.append((literals(count := draw.randint(3, 12)), draw.randint(count // 2, count - 1)))
            formula.at_most(*counted[-1])
        assumptions = literals(draw.randint(0, 4))
        true = light.solve(assumptions)
        assert (true is None) == (reference.solve(assumptions) is None), seed
        if true is not None:
            satisfiable += 1
            assert true.issuperset(assumptions) and all(true.intersection(c) for c in formula.clauses), seed
            assert all(len(true.intersection(group)) <= bound for group, bound in counted), seed
        elif not assumptions:
            return satisfiable
        else:
            assert reference.solve(light.backend.core()) is None, seed


def test_native_at_mosts_agree_with_clauses(monkeypatch):
    assert sum(compare_incrementally(seed, 40, monkeypatch) for seed in range(30)) > 100


def test_unused_variables_get_a_value(engine):
    formula = Formula()
    variables = formula.news(5)
    true = Search(formula, engine).solve()
    assert all((variable in true) != (-variable in true) for variable in variables)


def test_an_empty_clause_has_an_empty_core(engine):
    formula = Formula()
    formula.clauses.append(())
    search = Search(formula, engine)
    assert search.solve([formula.new()]) is None and search.backend.core() == []


def test_a_core_outlives_later_clauses_and_keeps_its_signs(engine):
    formula = Formula()
    a, b, c = formula.news(3)
    formula.clauses.append((-a, b))
    search = Search(formula, engine)
    assert search.solve([c, a, -b]) is None
    search.require((c,))
    assert {a, -b} <= set(search.backend.core()) <= {a, -b, c}
    assert a in search.solve([a])


def test_a_search_goes_on_after_its_time_ran_out(engine):
    formula, switch = pigeons(16)
    search = Search(formula, engine, Deadline(0.1))
    with pytest.raises(OutOfTime):
        search.solve([switch])
    search.deadline = Deadline()
    assert search.solve([-switch]) is not None


def test_the_handover_to_cadical_keeps_exclusions_and_at_mosts(monkeypatch):
    monkeypatch.setattr(Tuning, "light_slices", 1)
    formula, switch = pigeons(8)
    keys = list(formula.news(4))
    formula.exactly(keys, 2)
    search = Search(formula)
    solutions = search.solutions(keys, [-switch])
    found = [next(solutions), next(solutions)]
    light = search.backend._native
    assert search.solve([switch]) is None and search.backend._native is not light
    found += solutions
    assert len({frozenset(true.intersection(keys)) for true in found}) == len(found) == 6


def test_ctrl_c_raises_keyboard_interrupt_and_the_next_solve_works(engine):
    formula, switch = pigeons(16)
    search, handler = Search(formula, engine), signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        for _ in range(2):
            with pytest.raises(KeyboardInterrupt):
                threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
                search.solve([switch])
            assert search.solve([-switch]) is not None
    finally:
        signal.signal(signal.SIGINT, handler)


def test_cp_sat_takes_no_edge_for_a_circuit():
    formula = Formula()
    a, b, link = formula.news(3)
    formula.wholes.append(SingleLoop([a, b], [(0, 1, link)], None))
    search = Search(formula, "cpsat")
    assert search.solve([link]) is None and search.solve() is not None
