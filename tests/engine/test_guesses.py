"""Guesses may find solutions sooner, but never change which there are."""

from itertools import combinations

import pytest

from cspuz.engine.formula import Formula
from cspuz.engine.search import Search, quick_solution
from cspuz.errors import OutOfTime
from cspuz.limits.deadline import Allowance
from tests.thresholds import set_threshold


def pigeons_or_a_way_out(holes):
    formula = Formula()
    way_out, pigeons = formula.new(), [formula.news(holes) for _ in range(holes + 1)]
    formula.clauses += [(way_out, *pigeon) for pigeon in pigeons]
    formula.clauses += [(-a, -b) for hole in zip(*pigeons) for a, b in combinations(hole, 2)]
    return formula, way_out


def test_guesses_are_not_made_for_an_easy_formula():
    formula, _ = pigeons_or_a_way_out(2)
    formula.guesses.append(pytest.fail)
    assert Search(formula, "pysat").solve()


@pytest.mark.parametrize("steps", [0, 1, 500])
def test_no_guess_loses_or_repeats_a_solution(steps, monkeypatch):
    set_threshold(monkeypatch, "steps_before_guess", steps)
    formula = Formula()
    a, b, c = keys = formula.news(3)
    formula.clauses.append((a, b))
    formula.guesses.append(lambda: [[-a, -b], [], [a], [a, c], [-c]])
    assert len(list(Search(formula, "pysat").solutions(keys))) == 6


def test_a_guess_leaves_the_assumptions_in_force_and_the_limit_too():
    formula, way_out = pigeons_or_a_way_out(14)
    formula.guesses.append(lambda: [[way_out]])
    with pytest.raises(OutOfTime):
        Search(formula, "pysat", Allowance(1000)).solve([-way_out])


def test_a_quick_search_gives_up():
    formula, way_out = pigeons_or_a_way_out(14)
    formula.clauses.append((-way_out,))
    assert quick_solution(formula, 1) is None
