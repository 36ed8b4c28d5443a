import itertools
import subprocess

import pytest
from ortools.sat.python import cp_model
from pysat.formula import CNF
from pysat.solvers import Minisat22

import cspuz
from cspuz import BoolGridFrame, Solver, alldifferent, count_true, graph
from cspuz.configuration import Config
from cspuz.export import to_cp_sat, to_dimacs


def test_solve_keeps_what_all_solutions_share(backend):
    solver = Solver()
    a, b = solver.bool_array(2)
    x, y, free = solver.int_array(3, 0, 5)
    solver.add_answer_key(a, b, x, y, free)
    solver.ensure(a, x + x == 6, y > x)
    assert solver.solve(backend)
    assert [variable.sol for variable in solver.variables] == [True, None, 3, None, None]
    assert solver.find_answer(backend) and y.sol in (4, 5) and isinstance(b.sol, bool)
    solver.ensure(y < 5)
    assert solver.solve(backend) and y.sol == 4
    solver.ensure(False)
    assert not solver.solve(backend) and a.sol is None


def test_uniqueness_ignores_other_variables(backend):
    solver = Solver()
    key, _ = solver.bool_array(2)
    solver.add_answer_key(key)
    assert not solver.is_unique(backend)
    solver.ensure(key)
    assert solver.is_unique(backend)


def test_wide_integers(backend):
    solver = Solver()
    x, y = solver.int_array(2, -(10**9), 10**9)
    solver.add_answer_key(x, y)
    solver.ensure(x + y == 123_456_789, x - y == 1)
    assert solver.solve(backend)
    assert (x.sol, y.sol) == (61_728_395, 61_728_394)


def test_an_empty_range_has_no_solution(backend):
    solver = Solver()
    solver.int_var(1, 0)
    assert not solver.find_answer(backend)


def test_solving_without_keys_warns():
    with pytest.warns(UserWarning, match="answer key"):
        assert Solver().solve()


@pytest.mark.parametrize("name", ["sugar", "sugar_extended", "z3", "csugar", "enigma_csp", "cspuz_core"])
def test_foreign_backend_names_run_on_ours(name, monkeypatch):
    monkeypatch.setattr(cspuz.config, "default_backend", name)
    assert Solver().find_answer() and Solver().find_answer(name)


def test_config_reads_the_environment(monkeypatch):
    monkeypatch.setenv("CSPUZ_DEFAULT_BACKEND", "cpsat")
    monkeypatch.setenv("CSPUZ_USE_GRAPH_PRIMITIVE", "FALSE")
    assert (Config().default_backend, Config().use_graph_primitive) == ("cpsat", False)
    assert Config(infer_from_env=False).default_backend == "auto"


def test_the_configured_timeout_raises_what_scripts_catch(backend, monkeypatch):
    solver = Solver()
    pigeons = solver.int_array(30, 1, 29)
    solver.ensure(a != b for a, b in itertools.combinations(pigeons, 2))
    monkeypatch.setattr(cspuz.config, "solver_timeout", 0.2)
    with pytest.raises(subprocess.TimeoutExpired):
        solver.find_answer(backend)


def test_a_lazy_rule_may_add_variables(backend):
    solver = Solver()
    n = solver.int_var(1, 20)
    solver.add_answer_key(n)

    def only_squares(candidate):
        if int(candidate[n] ** 0.5) ** 2 != candidate[n]:
            excluded = solver.bool_var()
            solver.ensure(excluded == (n == candidate[n]), ~excluded)

    solver.add_lazy_rule(only_squares)
    assert sorted(solution[n] for solution in solver.answers(backend)) == [1, 4, 9, 16]


def test_a_lazy_rule_that_excludes_nothing_is_an_error():
    solver = Solver()
    b = solver.bool_var()
    solver.ensure(b)
    solver.add_lazy_rule(lambda candidate: solver.ensure(b))
    with pytest.raises(cspuz.InternalError, match="does not exclude"):
        solver.find_answer()


def mixed_model():
    solver = Solver()
    frame, cells, numbers = BoolGridFrame(solver, 1, 3), solver.bool_array((1, 3)), solver.int_array(2, 0, 2)
    frame.single_loop()
    graph.active_vertices_connected(solver, cells)
    solver.ensure(alldifferent(numbers), count_true(cells) == sum(numbers), count_true(frame) <= 6)
    solver.add_answer_key(frame, cells)
    return solver, [*frame, *cells]


def test_dimacs_has_the_same_answers():
    solver, keys = mixed_model()
    text, literals = to_dimacs(solver, keys)
    found = set()
    with Minisat22(bootstrap_with=CNF(from_string=text)) as other:
        while other.solve():
            true = set(other.get_model())
            found.add(tuple(literal in true for literal in literals))
            other.add_clause([-literal if literal in true else literal for literal in literals])
    assert len(found) == 36
    assert found == {tuple(solution[keys]) for solution in solver.answers()}


def test_a_cp_sat_export_takes_an_objective():
    solver, keys = mixed_model()
    model, literals = to_cp_sat(solver, keys)
    model.maximize(sum(literals[:-2]) - literals[-2] + literals[-1])
    other = cp_model.CpSolver()
    other.parameters.num_workers, other.parameters.catch_sigint_signal = 1, False
    assert other.solve(model) == cp_model.OPTIMAL
    assert other.objective_value == 7
    assert len(list(solver.answers())) == 36


def test_lazy_rules_are_not_dropped_silently():
    solver = Solver()
    solver.add_lazy_rule(lambda candidate: None)
    with pytest.raises(cspuz.InputError, match="lazy rules"):
        to_dimacs(solver)
    assert to_dimacs(solver, without_lazy_rules=True).text == "p cnf 1 1\n1 0\n"
