"""Expressions over many values. Arguments may be nested: lists, generators, arrays, frames and layers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from cspuz.expr import FALSE, TRUE, BoolExpr, Elementwise, Expr, IntExpr, Literals, Op, is_integer

__all__ = ["alldifferent", "cond", "count_true", "flatten_iterator", "fold_and", "fold_or", "then"]


def flatten_iterator(*args: Any) -> Iterator[Any]:
    """The leaves of nested arguments."""
    for arg in args:
        if isinstance(arg, Expr | str) or not isinstance(arg, Iterable):
            yield arg
        else:
            yield from flatten_iterator(*arg)


def gather_booleans(args: Iterable[Any], into: list[Any]) -> list[Any]:
    """Flatten nested Booleans, keeping collections of plain literals whole."""
    for arg in args:
        if isinstance(arg, (BoolExpr, Literals, bool)):
            into.append(arg)
        elif isinstance(arg, Iterable) and not isinstance(arg, str):
            gather_booleans(arg, into)
        elif type(arg).__module__ == "numpy" and type(arg).__name__.startswith("bool"):
            into.append(bool(arg))
        else:
            raise TypeError(
                f"expected a Boolean, not {type(arg).__name__}: compare an integer first, as in (n == 1); "
                "write False for ~True"
            )
    return into


def count_true(*args: Any) -> IntExpr:
    """How many are true."""
    return IntExpr(Op.COUNT, gather_booleans(args, []))


def fold_or(*args: Any) -> BoolExpr:
    """Whether any is true."""
    return BoolExpr(Op.OR, gather_booleans(args, []))


def fold_and(*args: Any) -> BoolExpr:
    """Whether all are true."""
    return BoolExpr(Op.AND, gather_booleans(args, []))


def alldifferent(*args: Any) -> BoolExpr:
    """Whether no two of the integers are equal."""
    operands = list(flatten_iterator(*args))
    for operand in operands:
        if not is_integer(operand):
            raise TypeError(f"alldifferent takes integers, not {type(operand).__name__}")
    return BoolExpr(Op.ALLDIFF, operands)


def _condition(value: Any) -> Any:
    if isinstance(value, bool):
        return TRUE if value else FALSE
    if isinstance(value, BoolExpr | Elementwise) and hasattr(value, "then"):
        return value
    raise TypeError(f"a condition is a Boolean, not {type(value).__name__}")


def cond(c: Any, t: Any, f: Any) -> Any:
    """`c.cond(t, f)`, where `c` may be a Python bool."""
    return _condition(c).cond(t, f)


def then(x: Any, y: Any) -> Any:
    """`x.then(y)`, where `x` may be a Python bool."""
    return _condition(x).then(y)
