"""From Boolean expressions to a formula. A work list stands in for recursion, so chains may be any length."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from cspuz.engine.encodings.arithmetic import Arithmetic
from cspuz.engine.formula import FALSE, TRUE, Formula, Guard
from cspuz.expr import BoolExpr, Literals, Op
from cspuz.limits.deadline import CUT_SHORT, checkpoint

_NOT, _AND, _OR, _IMP, _IFF, _XOR = Op.NOT, Op.AND, Op.OR, Op.IMP, Op.IFF, Op.XOR

# Deeper subexpressions get a literal of their own, so that shared ones are not expanded again and again.
_INLINE_DEPTH = 5


class Lowering:
    """Throughout, `sign` is 1 for an expression and -1 for its negation."""

    def __init__(self, formula: Formula) -> None:
        self.formula = formula
        self.arithmetic = Arithmetic(formula, self.literal, self.literals)
        self._pending: list[tuple[BoolExpr, int, Guard, int]] = []
        # By identity; each entry keeps its expression alive so that the id is not reused.
        self._names: dict[tuple[int, int], tuple[int, BoolExpr]] = {}

    def require(self, items: Iterable[Any], unless: Guard = ()) -> None:
        """Each item, as `gather_booleans` leaves them, holds."""
        checkpoint()
        self._each([(item, 1) for item in items], unless, 0)
        self._drain()

    def literal(self, value: BoolExpr | bool) -> int:
        """A literal that is true exactly when the expression is."""
        literal = self._equivalent(value)
        if self._pending:
            self._drain()
        return literal

    def literals(self, items: Iterable[Any], into: list[int]) -> list[int]:
        """The literal of each of some nested Booleans."""
        checkpoint()
        for item in items:
            if isinstance(item, BoolExpr):
                into.append(item._lit or self.literal(item))
            elif isinstance(item, Literals):
                into += item._literals()
            elif isinstance(item, bool):
                into.append(TRUE if item else FALSE)
            elif isinstance(item, Iterable) and not isinstance(item, str):
                self.literals(item, into)
            else:
                raise TypeError(f"expected a Boolean, not {type(item).__name__}")
        return into

    def _equivalent(self, value: BoolExpr | bool) -> int:
        if isinstance(value, bool):
            return TRUE if value else FALSE
        return value._lit or self._name(value, 0)

    def _name(self, node: BoolExpr, sign: int) -> int:
        """A literal that implies the signed node; with sign 0, one that is equivalent to the node."""
        key = (id(node), sign)
        if key in self._names:
            return self._names[key][0]
        if name := self.arithmetic.ready_literal(node):
            return name * (sign or 1)
        name = self.formula.new()
        self._names[key] = (name, node)
        self._pending.append((node, sign or 1, (-name,), 0))
        if not sign:
            self._pending.append((node, -1, (name,), 0))
        return name

    def _drain(self) -> None:
        try:
            self._lower_pending()
        except CUT_SHORT:
            self.formula.torn = True
            raise

    def _lower_pending(self) -> None:
        pending = self._pending
        while pending:
            node, sign, unless, depth = pending.pop()
            op, args = node.op, node._args
            if not len(pending) & 63:
                checkpoint()
            if op is _OR or op is _AND:
                signed = [(arg, sign) for arg in args]
                (self._some if (op is _OR) == (sign > 0) else self._each)(signed, unless, depth)
            elif op is _IMP:
                (self._some if sign > 0 else self._each)([(args[0], -sign), (args[1], sign)], unless, depth)
            elif op is _NOT:
                self._each([(args[0], -sign)], unless, depth)
            elif op is _IFF or op is _XOR:
                self._alike(args[0], args[1], sign if op is _IFF else -sign, unless, depth)
            else:
                self.arithmetic.require(node, sign, unless)

    def _each(self, signed: list[tuple[Any, int]], unless: Guard, depth: int) -> None:
        clauses = self.formula.clauses
        if len(unless) > 4 and len(signed) > 3:
            needed = self.formula.new()
            clauses.append((*unless, needed))
            unless = (-needed,)
        for item, sign in signed:
            if isinstance(item, BoolExpr):
                if item._lit:
                    clauses.append((*unless, sign * item._lit))
                elif depth < _INLINE_DEPTH:
                    self._pending.append((item, sign, unless, depth + 1))
                else:
                    clauses.append((*unless, self._name(item, sign)))
            elif isinstance(item, bool):
                if item != (sign > 0):
                    clauses.append(unless)
            else:
                clauses += [(*unless, sign * literal) for literal in item._literals()]

    def _some(self, signed: list[tuple[Any, int]], unless: Guard, depth: int) -> None:
        clause, compound = list(unless), []
        for item, sign in signed:
            if isinstance(item, BoolExpr):
                if item._lit:
                    clause.append(sign * item._lit)
                elif len(signed) > 64:
                    compound.append((item, sign))
                elif item.op is (_OR if sign > 0 else _AND):
                    signed += [(arg, sign) for arg in item._args]
                elif item.op is _NOT:
                    signed.append((item._args[0], -sign))
                elif literal := self.arithmetic.ready_literal(item):
                    clause.append(sign * literal)
                else:
                    compound.append((item, sign))
            elif isinstance(item, bool):
                clause.append(sign if item else -sign)
            else:
                clause += item._literals() if sign > 0 else [-literal for literal in item._literals()]
        if TRUE in clause:
            return
        inline = compound.pop() if len(compound) == 1 and depth < _INLINE_DEPTH else None
        if compound:
            clause += [self._name(item, sign) for item, sign in compound]
        if inline is None:
            self.formula.clauses.append(clause)
        else:
            self._pending.append(
                (*inline, tuple(literal for literal in clause if literal != FALSE), depth + 1)
            )

    def _alike(self, left: Any, right: Any, sign: int, unless: Guard, depth: int) -> None:
        """The two are equal, or with a negative sign, unequal."""
        if isinstance(right, bool) or right._lit:
            left, right = right, left
        a = sign * self._equivalent(left)
        if isinstance(right, BoolExpr) and not right._lit and depth < 2:
            self._pending += ((right, 1, (*unless, -a), depth + 1), (right, -1, (*unless, a), depth + 1))
        else:
            b = self._equivalent(right)
            self.formula.clauses += ((*unless, -a, b), (*unless, a, -b))
