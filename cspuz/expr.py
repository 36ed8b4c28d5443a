"""Boolean and integer expressions. They only record what was written; a solver lowers them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Final, NoReturn, overload

if TYPE_CHECKING:
    from cspuz.engine.encodings.integers import Integer

__all__ = [
    "FALSE", "TRUE", "BoolExpr", "BoolExprLike", "BoolVar", "Expr", "ExprLike", "IntExpr", "IntExprLike",
    "IntVar", "Op",
]  # fmt: skip


class Op(Enum):
    VAR = auto()
    BOOL_CONSTANT = auto()
    INT_CONSTANT = auto()
    NEG = auto()
    ADD = auto()
    SUB = auto()
    EQ = auto()
    NE = auto()
    LE = auto()
    LT = auto()
    GE = auto()
    GT = auto()
    NOT = auto()
    AND = auto()
    OR = auto()
    IFF = auto()
    XOR = auto()
    IMP = auto()
    IF = auto()
    ALLDIFF = auto()
    COUNT = auto()


_VAR, _NOT, _AND, _OR, _IMP = Op.VAR, Op.NOT, Op.AND, Op.OR, Op.IMP


class Elementwise:
    """Base of the arrays: an operator between an expression and one of these is left to the latter."""

    __slots__ = ()

    @staticmethod
    def _apply(function: Callable[..., Any], *operands: Any, boolean: bool) -> Any:
        raise NotImplementedError


class Literals:
    """Base of the collections that hold plain literals, which constraints take without making expressions."""

    __slots__ = ()

    def _literals(self) -> list[int]:
        raise NotImplementedError


class Expr:
    """An operator and its operands."""

    __slots__ = ("_args", "op")
    __hash__ = None  # type: ignore[assignment]

    op: Op
    _args: Sequence[Any]

    @property
    def operands(self) -> list[Any]:
        return [
            operand
            for arg in self._args
            for operand in (map(literal_expr, arg._literals()) if isinstance(arg, Literals) else (arg,))
        ]

    def is_variable(self) -> bool:
        return False

    if not TYPE_CHECKING:

        @property
        def sol(self):
            raise ValueError("only variables have .sol; for others write next(solver.answers())[expression]")

    def __bool__(self) -> NoReturn:
        raise ValueError(
            "an expression has no truth value while the model is built: write a & b for 'a and b', a | b for "
            "'a or b', ~a for 'not a', a.then(b) for 'if a', and (a < b) & (b < c) for 'a < b < c'"
        )


def _refuse(other: object, wanted: str, hint: str) -> Any:
    if isinstance(other, Elementwise):
        return NotImplemented
    raise TypeError(f"expected {wanted}, not {type(other).__name__}: {hint}")


def _not_boolean(other: object) -> Any:
    return _refuse(other, "a Boolean", "compare an integer first, as in (n == 1); write False for ~True")


def _not_integer(other: object) -> Any:
    return _refuse(other, "an integer", "count Booleans with count_true(...), or write b.cond(1, 0)")


class BoolExpr(Expr):
    __slots__ = ("_lit",)

    def __init__(self, op: Op, operands: Sequence[Any], _lit: int = 0) -> None:
        self.op = op
        self._args = operands
        self._lit = _lit  # the literal that this expression is, or 0

    def __invert__(self) -> BoolExpr:
        return BoolExpr(_NOT, (self,), -self._lit)

    def __and__(self, other: BoolExprLike) -> BoolExpr:
        return BoolExpr(_AND, (self, other)) if isinstance(other, _BOOLEAN) else _not_boolean(other)

    def __rand__(self, other: bool) -> BoolExpr:
        return BoolExpr(_AND, (other, self)) if isinstance(other, _BOOLEAN) else _not_boolean(other)

    def __or__(self, other: BoolExprLike) -> BoolExpr:
        return BoolExpr(_OR, (self, other)) if isinstance(other, _BOOLEAN) else _not_boolean(other)

    def __ror__(self, other: bool) -> BoolExpr:
        return BoolExpr(_OR, (other, self)) if isinstance(other, _BOOLEAN) else _not_boolean(other)

    def __xor__(self, other: BoolExprLike) -> BoolExpr:
        return BoolExpr(Op.XOR, (self, other)) if isinstance(other, _BOOLEAN) else _not_boolean(other)

    def __rxor__(self, other: bool) -> BoolExpr:
        return BoolExpr(Op.XOR, (other, self)) if isinstance(other, _BOOLEAN) else _not_boolean(other)

    def __eq__(self, other: BoolExprLike) -> BoolExpr:  # type: ignore[override]
        return BoolExpr(Op.IFF, (self, other)) if isinstance(other, _BOOLEAN) else _not_boolean(other)

    def __ne__(self, other: BoolExprLike) -> BoolExpr:  # type: ignore[override]
        return self.__xor__(other)

    def __add__(self, other: object) -> NoReturn:
        raise TypeError("Booleans cannot be added: write count_true(...) instead of + or sum(...)")

    __radd__ = __add__

    @overload
    def then(self, other: BoolExprLike) -> BoolExpr: ...
    @overload
    def then(self, other: Elementwise) -> Any: ...
    def then(self, other: BoolExprLike | Elementwise) -> Any:
        """If this holds, so does `other`."""
        if isinstance(other, _BOOLEAN):
            return BoolExpr(_IMP, (self, other))
        _not_boolean(other)
        return other._apply(BoolExpr.then, self, other, boolean=True)

    @overload
    def cond(self, t: IntExprLike, f: IntExprLike) -> IntExpr: ...
    @overload
    def cond(self, t: IntExprLike | Elementwise, f: IntExprLike | Elementwise) -> Any: ...
    def cond(self, t: IntExprLike | Elementwise, f: IntExprLike | Elementwise) -> Any:
        """The integer `t` if this holds, else `f`."""
        if is_integer(t) and is_integer(f):
            return IntExpr(Op.IF, (self, t, f))
        for branch in (t, f):
            if not is_integer(branch):
                _not_integer(branch)
        array = next(branch for branch in (t, f) if isinstance(branch, Elementwise))
        return array._apply(BoolExpr.cond, self, t, f, boolean=False)

    def fold_or(self) -> BoolExpr:
        return self

    def fold_and(self) -> BoolExpr:
        return self

    def count_true(self) -> IntExpr:
        return self.cond(1, 0)


_BOOLEAN = (BoolExpr, bool)


def is_integer(value: object) -> bool:
    return isinstance(value, IntExpr) or (isinstance(value, int) and not isinstance(value, bool))


class IntExpr(Expr):
    __slots__ = ()

    def __init__(self, op: Op, operands: Sequence[Any]) -> None:
        self.op = op
        self._args = operands

    def _compare(self, op: Op, other: IntExprLike) -> BoolExpr:
        return BoolExpr(op, (self, other)) if is_integer(other) else _not_integer(other)

    def __neg__(self) -> IntExpr:
        return IntExpr(Op.NEG, (self,))

    def __add__(self, other: IntExprLike) -> IntExpr:
        return IntExpr(Op.ADD, (self, other)) if is_integer(other) else _not_integer(other)

    def __radd__(self, other: int) -> IntExpr:
        return IntExpr(Op.ADD, (other, self)) if is_integer(other) else _not_integer(other)

    def __sub__(self, other: IntExprLike) -> IntExpr:
        return IntExpr(Op.SUB, (self, other)) if is_integer(other) else _not_integer(other)

    def __rsub__(self, other: int) -> IntExpr:
        return IntExpr(Op.SUB, (other, self)) if is_integer(other) else _not_integer(other)

    def __eq__(self, other: IntExprLike) -> BoolExpr:  # type: ignore[override]
        return self._compare(Op.EQ, other)

    def __ne__(self, other: IntExprLike) -> BoolExpr:  # type: ignore[override]
        return self._compare(Op.NE, other)

    def __le__(self, other: IntExprLike) -> BoolExpr:
        return self._compare(Op.LE, other)

    def __lt__(self, other: IntExprLike) -> BoolExpr:
        return self._compare(Op.LT, other)

    def __ge__(self, other: IntExprLike) -> BoolExpr:
        return self._compare(Op.GE, other)

    def __gt__(self, other: IntExprLike) -> BoolExpr:
        return self._compare(Op.GT, other)


class BoolVar(BoolExpr):
    """Made by `Solver.bool_var`. `sol` is its value after a solve."""

    __slots__ = ("id", "sol")

    def __init__(self, id: int, _lit: int) -> None:
        super().__init__(_VAR, (), _lit)
        self.id = id
        self.sol: bool | None = None

    def is_variable(self) -> bool:
        return True


class IntVar(IntExpr):
    """Made by `Solver.int_var`. `sol` is its value after a solve."""

    __slots__ = ("_integer", "hi", "id", "lo", "sol")

    def __init__(self, id: int, lo: int, hi: int, _integer: Integer) -> None:
        super().__init__(_VAR, ())
        self.id = id
        self.lo = lo
        self.hi = hi
        self._integer = _integer
        self.sol: int | None = None

    def is_variable(self) -> bool:
        return True


def literal_expr(literal: int) -> BoolExpr:
    return BoolExpr(_VAR, (), literal)


TRUE: Final = BoolExpr(Op.BOOL_CONSTANT, (True,), 1)
FALSE: Final = BoolExpr(Op.BOOL_CONSTANT, (False,), -1)

BoolExprLike = BoolExpr | bool
IntExprLike = IntExpr | int
ExprLike = BoolExprLike | IntExprLike
