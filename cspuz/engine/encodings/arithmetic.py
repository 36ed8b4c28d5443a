"""From integer comparisons to a formula, each by the smallest encoding that fits its form."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Any

from cspuz.engine.encodings.integers import Integer
from cspuz.engine.encodings.sums import Sum, Term
from cspuz.engine.formula import FALSE, Formula, Guard
from cspuz.expr import BoolExpr, IntExpr, IntExprLike, IntVar, Op

_NEGATED = {Op.EQ: Op.NE, Op.NE: Op.EQ, Op.LE: Op.GT, Op.GT: Op.LE, Op.GE: Op.LT, Op.LT: Op.GE}
_BOUNDS = {Op.EQ: (0, 0), Op.LE: (None, 0), Op.LT: (None, -1), Op.GE: (0, None), Op.GT: (1, None)}


class Linear:
    """A constant, plus integers with factors, plus literals with positive weights."""

    __slots__ = ("constant", "factors", "literals", "weights")

    def __init__(self) -> None:
        self.constant = 0
        self.factors: dict[Integer, int] = {}
        self.literals: list[int] = []
        self.weights: list[int] = []

    def add_literals(self, literals: list[int], weight: int) -> None:
        if weight < 0:
            self.constant += weight * len(literals)
            literals, weight = [-literal for literal in literals], -weight
        if weight:
            self.literals += literals
            self.weights += [weight] * len(literals)

    def bounds(self) -> tuple[int, int]:
        ends = [sorted((i.values[0] * factor, i.values[-1] * factor)) for i, factor in self.factors.items()]
        low, high = sum(end[0] for end in ends), sum(end[1] for end in ends)
        return self.constant + low, self.constant + high + sum(self.weights)


class Arithmetic:
    def __init__(
        self,
        formula: Formula,
        literal: Callable[[BoolExpr | bool], int],
        literals: Callable[[Iterable[Any], list[int]], list[int]],
    ) -> None:
        self.formula = formula
        self._literal = literal
        self._literals = literals
        # By identity; each entry keeps its expression alive so that the id is not reused.
        self._named: dict[int, tuple[Integer, IntExpr]] = {}

    def ready_literal(self, node: BoolExpr) -> int:
        """For a variable against a constant, the literal that its encoding gives; else 0."""
        op = node.op
        if op not in _NEGATED:
            return 0
        variable, value = node._args
        if not isinstance(variable, IntVar):
            return 0
        if not isinstance(value, int):
            if isinstance(value, IntVar) and (op is Op.EQ or op is Op.NE):
                return variable._integer.same_bits(value._integer) * (1 if op is Op.EQ else -1)
            return 0
        if op is Op.EQ or op is Op.NE:
            literal = variable._integer.equals(value)
            return literal if op is Op.EQ else -literal
        literal = variable._integer.at_least(value + (op is Op.GT or op is Op.LE))
        return literal if op is Op.GE or op is Op.GT else -literal

    def require(self, node: BoolExpr, sign: int, unless: Guard) -> None:
        if literal := self.ready_literal(node):
            self.formula.clauses.append((*unless, sign * literal))
        elif node.op is Op.ALLDIFF:
            self._require_all_different(list(node._args), sign, unless)
        else:
            self._compare(*node._args, op=node.op if sign > 0 else _NEGATED[node.op], unless=unless)

    def _compare(self, left: IntExprLike, right: IntExprLike, *, op: Op, unless: Guard) -> None:
        difference = self._linear([(left, 1), (right, -1)])
        if (op is Op.EQ or op is Op.NE) and self._match_values(difference, op is Op.EQ, unless):
            return
        if op is Op.NE:
            greater = self.formula.new()
            self._bound(difference, 1, None, (*unless, -greater))
            self._bound(difference, None, -1, (*unless, greater))
        else:
            self._bound(difference, *_BOUNDS[op], unless)

    def _match_values(self, difference: Linear, equal: bool, unless: Guard) -> bool:
        """State `x == y + c` or `x != y + c` value by value, if the difference has that form."""
        if difference.literals or sorted(difference.factors.values()) != [-1, 1]:
            return False
        y, x = sorted(difference.factors, key=difference.factors.__getitem__)
        if x.is_binary or y.is_binary:
            return False
        shift, clauses, xs, ys = difference.constant, self.formula.clauses, x.direct, y.direct
        if equal:
            clauses += [(*unless, -literal, ys.get(value + shift, FALSE)) for value, literal in xs.items()]
            clauses += [(*unless, -literal, xs.get(value - shift, FALSE)) for value, literal in ys.items()]
        else:
            clauses += [
                (*unless, -lit, -ys[value + shift]) for value, lit in xs.items() if value + shift in ys
            ]
        return True

    def _bound(self, linear: Linear, low: int | None, high: int | None, unless: Guard) -> None:
        if not linear.factors and sum(linear.weights) == len(linear.literals):
            if high is not None:
                self.formula.at_most(linear.literals, high - linear.constant, unless)
            if low is not None:
                self.formula.at_least(linear.literals, low - linear.constant, unless)
            return
        terms = [Term((0, weight), [literal]) for literal, weight in zip(linear.literals, linear.weights)]
        terms.append(Term((linear.constant,), []))
        for integer, factor in linear.factors.items():
            terms += integer.terms(factor)
        self.formula.wholes.append(Sum(terms, low, high, unless))

    def _linear(self, scaled: list[tuple[Any, int]]) -> Linear:
        linear = Linear()
        for node, factor in scaled:
            if isinstance(node, int):
                linear.constant += node * factor
                continue
            op, args = node.op, node._args
            if op is Op.COUNT:
                linear.add_literals(self._literals(args, []), factor)
            elif op is Op.ADD or op is Op.INT_CONSTANT:
                scaled += [(arg, factor) for arg in args]
            elif op is Op.SUB:
                scaled += [(args[0], factor), *[(arg, -factor) for arg in args[1:]]]
            elif op is Op.NEG:
                scaled.append((args[0], -factor))
            elif op is Op.IF and isinstance(args[1], int) and isinstance(args[2], int):
                linear.constant += args[2] * factor
                linear.add_literals([self._literal(args[0])], (args[1] - args[2]) * factor)
            else:
                integer = self.integer(node)
                if total := linear.factors.pop(integer, 0) + factor:
                    linear.factors[integer] = total
        return linear

    def integer(self, node: IntExprLike) -> Integer:
        """An integer variable that equals the expression."""
        if isinstance(node, IntVar):
            return node._integer
        if isinstance(node, int):
            return Integer(self.formula, (node,))
        if id(node) not in self._named:
            self._name_inner_choices(node)
            self._named[id(node)] = (self._define(node), node)
        return self._named[id(node)][0]

    def _name_inner_choices(self, root: IntExpr) -> None:
        """Define nested `cond`s innermost first, so that a long chain of them needs no deep recursion."""
        inner, stack = [], list(root._args)
        seen: set[int] = set()
        while stack:
            node = stack.pop()
            if isinstance(node, IntExpr) and id(node) not in self._named and id(node) not in seen:
                seen.add(id(node))
                stack += node._args
                if node.op is Op.IF and not all(isinstance(arg, int) for arg in node._args[1:]):
                    inner.append(node)
        for node in reversed(inner):
            if id(node) not in self._named:
                self._named[id(node)] = (self._define(node), node)

    def _define(self, node: IntExpr) -> Integer:
        branches: list[tuple[IntExprLike, Guard]] = [(node, ())]
        if node.op is Op.IF:
            condition = self._literal(node._args[0])
            branches = [(node._args[1], (-condition,)), (node._args[2], (condition,))]
        lows, highs = zip(*[self._linear([(branch, 1)]).bounds() for branch, _ in branches])
        low, high = min(lows), max(highs)
        integer = Integer(self.formula, range(low, high + 1))
        for branch, unless in branches:
            self._compare(IntVar(-1, low, high, integer), branch, op=Op.EQ, unless=unless)
        return integer

    def _require_all_different(self, operands: list[Any], sign: int, unless: Guard) -> None:
        if sign < 0:
            pairs = list(combinations(operands, 2))
            clashes = self.formula.news(len(pairs))
            self.formula.clauses.append((*unless, *clashes))
            for (a, b), clash in zip(pairs, clashes):
                self._compare(a, b, op=Op.EQ, unless=(-clash,))
            return
        integers = [self.integer(operand) for operand in operands]
        if any(integer.is_binary for integer in integers):
            for a, b in combinations(operands, 2):
                self._compare(a, b, op=Op.NE, unless=unless)
        else:
            require_distinct(self.formula, [integer.direct for integer in integers], unless)


def require_distinct(formula: Formula, choices: list[dict[Any, int]], unless: Guard = ()) -> None:
    """No value is chosen twice, where each dict maps the values of one choice to their literals."""
    takers: defaultdict[Any, list[int]] = defaultdict(list)
    for options in choices:
        for value, literal in options.items():
            takers[value].append(literal)
    # With no more values than choices, every value is taken: saying so saves a pigeonhole search.
    tight = len(takers) <= len(choices)
    if len(takers) < len(choices):
        formula.clauses.append(unless)
    for literals in takers.values():
        if len(literals) > 1:
            formula.at_most(literals, 1, unless)
        if tight:
            formula.clauses.append((*literals, *unless))
