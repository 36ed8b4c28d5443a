"""Random expressions: the solutions found must be those that plain evaluation accepts."""

import itertools
import operator
import random

import pytest

from cspuz import Solver, alldifferent, cond, count_true, fold_and, fold_or
from cspuz.engine.search import Search
from cspuz.engine.tuning import Tuning
from cspuz.solution import Solution

COMPARISONS = [operator.eq, operator.ne, operator.le, operator.lt, operator.ge, operator.gt]
TUNINGS = {
    "default": {},
    "binary": {"unary_values": 2, "unary_sum_pairs": 0, "spelled_out_clauses": 0},
    "cadical": {"light_slices": 0, "spelled_out_clauses": 0},
}


class Drawer:
    """Draws (expression, function from the variables' values to its value)."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.solver = Solver()
        self.bools = [self.solver.bool_var() for _ in range(4)]
        lows = [self.random.randint(-2, 1) for _ in range(2)]
        self.ints = [self.solver.int_var(low, low + self.random.randint(0, 4)) for low in lows]

    def combine(self, build, evaluate, parts):
        return build(*[part[0] for part in parts]), lambda values: evaluate(
            *[part[1](values) for part in parts]
        )

    def variable(self, variables):
        chosen = self.random.choice(variables)
        return chosen, lambda values: values[chosen.id]

    def constant(self, value):
        return value, lambda values: value

    def some_booleans(self, depth):
        return [
            self.constant(self.random.random() < 0.5) if self.random.random() < 0.1 else self.boolean(depth)
            for _ in range(self.random.randint(0, 6))
        ]

    def boolean(self, depth):
        kind = self.random.randrange(10) if depth > 0 else 0
        depth -= self.random.randint(1, 2)
        if kind == 0:
            return self.variable(self.bools)
        if kind == 1:
            return self.combine(operator.invert, operator.not_, [self.boolean(depth)])
        if kind in (2, 3):
            op = self.random.choice([operator.and_, operator.or_, operator.xor, operator.eq, operator.ne])
            return self.combine(op, op, [self.boolean(depth), self.boolean(depth)])
        if kind == 4:
            parts = [self.boolean(depth), self.boolean(depth)]
            return self.combine(lambda a, b: a.then(b), lambda a, b: b or not a, parts)
        if kind == 5:
            build, evaluate = self.random.choice([(fold_or, any), (fold_and, all)])
            return self.combine(build, lambda *values: evaluate(values), self.some_booleans(depth - 1))
        if kind == 6:
            parts = [self.operand(depth - 1) for _ in range(3)]
            return self.combine(alldifferent, lambda *values: len(set(values)) == 3, parts)
        op = self.random.choice(COMPARISONS)
        return self.combine(op, op, [self.integer(depth), self.operand(depth)])

    def operand(self, depth):
        return (
            self.constant(self.random.randint(-2, 4)) if self.random.random() < 0.5 else self.integer(depth)
        )

    def integer(self, depth):
        kind = self.random.randrange(6) if depth > 0 else 0
        if kind == 0:
            return self.variable(self.ints)
        if kind == 1:
            return self.combine(operator.neg, operator.neg, [self.integer(depth - 1)])
        if kind == 2:
            op = self.random.choice([operator.add, operator.sub])
            return self.combine(op, op, [self.operand(depth - 1), self.integer(depth - 1)])
        if kind == 3:
            parts = [self.boolean(depth - 1), self.operand(depth - 1), self.operand(depth - 1)]
            return self.combine(cond, lambda c, t, f: t if c else f, parts)
        return self.combine(count_true, lambda *values: sum(values), self.some_booleans(depth - 2))


def compare_with_evaluation(seed, backend):
    drawer = Drawer(seed)
    solver, (expression, evaluate) = drawer.solver, drawer.boolean(5)
    solver.ensure(expression)
    keys = [b._lit for b in drawer.bools] + [key for n in drawer.ints for key in n._integer.literals()]
    found = list(map(Solution, Search(solver.formula, backend).solutions(keys)))
    ranges = [(False, True)] * 4 + [range(n.lo, n.hi + 1) for n in drawer.ints]
    assert sorted(tuple(solution[solver.variables]) for solution in found) == list(
        filter(evaluate, itertools.product(*ranges))
    ), seed
    assert all(solution[expression] for solution in found[:3])


@pytest.mark.parametrize("name", TUNINGS)
def test_pysat_finds_what_evaluation_accepts(name, monkeypatch):
    for setting, value in TUNINGS[name].items():
        monkeypatch.setattr(Tuning, setting, value)
    for seed in range(250):
        compare_with_evaluation(seed, "pysat")


def test_cpsat_finds_what_evaluation_accepts():
    for seed in range(20):
        compare_with_evaluation(seed, "cpsat")


def test_long_chains_need_no_deep_recursion():
    solver = Solver()
    bools = [solver.bool_var() for _ in range(3000)]
    parity, chosen = bools[0], 0
    for b in bools[1:]:
        parity = parity ^ b
        chosen = b.cond(1, chosen)
    solver.ensure(parity, chosen == 0)
    solution = Solution(Search(solver.formula).solve())
    assert solution[bools] == [True] + [False] * 2999
