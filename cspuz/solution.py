"""Reading values out of one assignment."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from typing import Any, Protocol

from cspuz.engine.formula import Assignment
from cspuz.expr import BoolExpr, Expr, IntVar, Op

_MEANINGS: dict[Op, Callable[..., Any]] = {
    Op.INT_CONSTANT: int,
    Op.NEG: operator.neg,
    Op.ADD: lambda *values: sum(values),
    Op.COUNT: lambda *values: sum(values),
    Op.SUB: lambda first, *rest: first - sum(rest),
    Op.EQ: operator.eq,
    Op.NE: operator.ne,
    Op.LE: operator.le,
    Op.LT: operator.lt,
    Op.GE: operator.ge,
    Op.GT: operator.gt,
    Op.NOT: operator.not_,
    Op.AND: lambda *values: all(values),
    Op.OR: lambda *values: any(values),
    Op.IFF: operator.eq,
    Op.XOR: operator.ne,
    Op.IMP: lambda premise, conclusion: conclusion or not premise,
    Op.IF: lambda condition, then, otherwise: then if condition else otherwise,
    Op.ALLDIFF: lambda *values: len(set(values)) == len(values),
}


class _Layer(Protocol):
    literals: dict[Any, int]


class Solution:
    """A value for every variable that existed when it was found. Lazy rules get one as their candidate."""

    __slots__ = ("_true",)

    def __init__(self, _true: Assignment) -> None:
        self._true = _true

    def __getitem__(self, item: Any) -> Any:
        """The value of an expression; a dict for a layer, rows for a 2D array, a list for other iterables."""
        if isinstance(item, BoolExpr) and item._lit:
            return item._lit in self._true
        if isinstance(item, IntVar):
            return item._integer.value(self._true)
        if isinstance(item, Expr):
            return _MEANINGS[item.op](*map(self.__getitem__, item.operands))
        if hasattr(item, "_read"):
            return item._read(self._true)
        if len(getattr(item, "shape", ())) == 2:
            return [self[item[y]] for y in range(len(item))]
        return list(map(self.__getitem__, item)) if isinstance(item, Iterable) else item

    def marked(self, layer: _Layer) -> set[Any]:
        """The positions where the layer is true."""
        true = self._true
        return {position for position, literal in layer.literals.items() if literal in true}
