from cspuz.engine.formula import TRUE, Formula
from cspuz.engine.search import Search


def test_more_assumptions_than_variables_do_not_corrupt_the_solver():
    formula = Formula()
    pigeons = [list(formula.news(3)) for _ in range(4)]
    formula.clauses += pigeons
    for hole in zip(*pigeons):
        formula.at_most(list(hole), 1)
    assert Search(formula, "pysat").solve([TRUE] * 2_000_000) is None
