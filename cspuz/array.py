"""Arrays of expressions. Operators work element by element, and a single value is broadcast."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from itertools import product, repeat
from typing import Any, ClassVar, NoReturn, Self

from cspuz.constraints import alldifferent, cond, count_true, fold_and, fold_or, then
from cspuz.expr import FALSE, TRUE, BoolExpr, Elementwise, IntExpr, Op, is_integer

__all__ = ["Array1D", "Array2D", "BoolArray1D", "BoolArray2D", "IntArray1D", "IntArray2D"]


class _Array(Elementwise):
    __hash__ = None  # type: ignore[assignment]
    # Keeps a NumPy scalar on the left from looping over the array itself.
    __array_ufunc__ = None

    _boolean: ClassVar[bool]
    shape: tuple[int, ...]
    data: list[Any]
    """The elements in reading order."""

    def __iter__(self) -> Iterator[Any]:
        return iter(self.data)

    def __len__(self) -> int:
        return self.shape[0]

    def __bool__(self) -> NoReturn:
        raise ValueError("an array has no truth value: write fold_or(array) or fold_and(array), and & | ~")

    @staticmethod
    def _apply(function: Callable[..., Any], *operands: Any, boolean: bool) -> Any:
        return elementwise(function, *operands, boolean=boolean)

    def reshape(self, shape: tuple[int, int]) -> Any:
        return _make(self._boolean, self.data, shape)


class Array1D(_Array):
    def __init__(self, data: Iterable[Any]) -> None:
        self.data = list(data)
        self.shape = (len(self.data),)

    def size(self) -> int:
        return len(self.data)

    def __getitem__(self, key: int | slice) -> Any:
        return type(self)(self.data[key]) if isinstance(key, slice) else self.data[key]


class Array2D(_Array):
    def __init__(self, data: Iterable[Any], shape: tuple[int, int] | None = None) -> None:
        if shape is None:
            rows = [list(row) for row in data]
            if not rows or any(len(row) != len(rows[0]) for row in rows):
                raise ValueError("a 2D array needs rows of one length, or flat data and a shape")
            data, shape = [element for row in rows for element in row], (len(rows), len(rows[0]))
        self.data = list(data)
        self.shape = height, width = tuple(shape)
        if min(height, width) < 0 or len(self.data) != height * width:
            raise ValueError(f"{len(self.data)} elements do not fill the shape {self.shape}")

    def __getitem__(self, key: Any) -> Any:
        """`[y, x]`, with slices in either place; `[y]`; or a list of cells."""
        height, width = self.shape
        if not isinstance(key, tuple):
            if isinstance(key, Iterable):
                return _make(self._boolean, [self[operator.index(y), operator.index(x)] for y, x in key])
            key = (key, slice(None))
        try:
            ys, xs = range(height)[key[0]], range(width)[key[1]]
        except IndexError:
            raise IndexError(f"{key} is outside an array of shape {self.shape}") from None
        if len(key) != 2:
            raise IndexError(f"a 2D array takes two indices, not {len(key)}")
        if isinstance(ys, int) and isinstance(xs, int):
            return self.data[ys * width + xs]
        rows, columns = ([index] if isinstance(index, int) else index for index in (ys, xs))
        data = [self.data[y * width + x] for y in rows for x in columns]
        flat = isinstance(ys, int) or isinstance(xs, int)
        return _make(self._boolean, data, None if flat else (len(rows), len(columns)))

    def get(self, y: int, x: int, default: Any) -> Any:
        """The element at `(y, x)`, or `default` off the array. Negative indices do not wrap round."""
        height, width = self.shape
        if 0 <= y < height and 0 <= x < width:
            return self.data[y * width + x]
        return _as_expression(default)

    def flatten(self) -> Any:
        return _make(self._boolean, self.data)

    def four_neighbor_indices(self, y: int | tuple[int, int], x: int | None = None) -> list[tuple[int, int]]:
        """The neighbours on the board: up, down, left, right."""
        y, x = as_pair(y, x)
        height, width = self.shape
        steps = ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))
        return [(row, column) for row, column in steps if 0 <= row < height and 0 <= column < width]

    def four_neighbors(self, y: int | tuple[int, int], x: int | None = None) -> Any:
        return self[self.four_neighbor_indices(y, x)]


def as_pair(y: int | tuple[int, int], x: int | None) -> tuple[int, int]:
    """Coordinates that came as two numbers or as one tuple."""
    if isinstance(y, tuple) and x is None:
        return y
    if isinstance(y, tuple) or x is None:
        raise TypeError("give two coordinates, or one tuple of both")
    return y, x


def _make(boolean: bool, data: list[Any], shape: tuple[int, ...] | None = None) -> Any:
    if shape is None or len(shape) == 1:
        return BoolArray1D(data) if boolean else IntArray1D(data)
    height, width = shape
    return BoolArray2D(data, (height, width)) if boolean else IntArray2D(data, (height, width))


def _as_expression(value: Any) -> Any:
    if isinstance(value, bool):
        return TRUE if value else FALSE
    return IntExpr(Op.INT_CONSTANT, (value,)) if isinstance(value, int) else value


def elementwise(function: Callable[..., Any], *operands: Any, boolean: bool) -> Any:
    """Apply `function` across arrays of one shape and single values."""
    shapes = list(dict.fromkeys(operand.shape for operand in operands if isinstance(operand, _Array)))
    if len(shapes) > 1:
        raise ValueError(
            f"arrays of shapes {shapes[0]} and {shapes[1]} cannot be combined: slice both to one shape, "
            "as in a[1:, :] & a[:-1, :]"
        )
    first, *others = (
        operand.data if isinstance(operand, _Array) else repeat(operand) for operand in operands
    )
    return _make(boolean, list(map(function, map(_as_expression, first), *others)), shapes[0])


def _operator(function: Callable[..., Any], *, boolean: bool, reflected: bool = False) -> Callable[..., Any]:
    def apply(self: _Array, other: Any) -> Any:
        if isinstance(other, _Array):
            fits = other._boolean == self._boolean
        else:
            fits = isinstance(other, BoolExpr | bool) if self._boolean else is_integer(other)
        if not fits:
            kind = "Booleans" if self._boolean else "integers"
            raise TypeError(
                f"an array of {kind} does not combine with {type(other).__name__}: "
                "compare integers to get Booleans, and use cond(1, 0) to get integers"
            )
        return elementwise(function, *((other, self) if reflected else (self, other)), boolean=boolean)

    return apply


class _Booleans(_Array):
    _boolean = True

    __and__ = _operator(operator.and_, boolean=True)
    __rand__ = _operator(operator.and_, boolean=True, reflected=True)
    __or__ = _operator(operator.or_, boolean=True)
    __ror__ = _operator(operator.or_, boolean=True, reflected=True)
    __xor__ = _operator(operator.xor, boolean=True)
    __rxor__ = _operator(operator.xor, boolean=True, reflected=True)
    __eq__ = _operator(operator.eq, boolean=True)
    __ne__ = _operator(operator.ne, boolean=True)
    then = _operator(then, boolean=True)

    def __invert__(self) -> Self:
        return elementwise(operator.invert, self, boolean=True)  # type: ignore[no-any-return]

    def cond(self, t: Any, f: Any) -> Any:
        return elementwise(cond, self, t, f, boolean=False)

    def fold_or(self) -> BoolExpr:
        return fold_or(self.data)

    def fold_and(self) -> BoolExpr:
        return fold_and(self.data)

    def count_true(self) -> IntExpr:
        return count_true(self.data)


class _Integers(_Array):
    _boolean = False

    __add__ = _operator(operator.add, boolean=False)
    __radd__ = _operator(operator.add, boolean=False, reflected=True)
    __sub__ = _operator(operator.sub, boolean=False)
    __rsub__ = _operator(operator.sub, boolean=False, reflected=True)
    __eq__ = _operator(operator.eq, boolean=True)
    __ne__ = _operator(operator.ne, boolean=True)
    __le__ = _operator(operator.le, boolean=True)
    __lt__ = _operator(operator.lt, boolean=True)
    __ge__ = _operator(operator.ge, boolean=True)
    __gt__ = _operator(operator.gt, boolean=True)

    def __neg__(self) -> Self:
        return elementwise(operator.neg, self, boolean=False)  # type: ignore[no-any-return]

    def alldifferent(self) -> BoolExpr:
        return alldifferent(self.data)


class BoolArray1D(_Booleans, Array1D):
    pass


class IntArray1D(_Integers, Array1D):
    pass


class BoolArray2D(_Booleans, Array2D):
    def conv2d(self, height: int, width: int, op: str) -> BoolArray2D:
        """Fold every window of that size with "and" or "or", indexed by its top left corner."""
        if op not in ("and", "or"):
            raise ValueError(f'op is "and" or "or", not {op!r}')
        fold = fold_and if op == "and" else fold_or
        shape = max(self.shape[0] - height + 1, 0), max(self.shape[1] - width + 1, 0)
        corners = product(range(shape[0]), range(shape[1]))
        return BoolArray2D([fold(self[y : y + height, x : x + width]) for y, x in corners], shape)


class IntArray2D(_Integers, Array2D):
    pass
