"""Cells on a lattice. A set of cells is one big integer, so a flood is a few shifts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress, repeat
from operator import neg

from cspuz.engine.formula import FALSE, TRUE, Assignment, Clause
from cspuz.limits import checkpoint

Point = tuple[int, int]

_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FLAGS = bytes.maketrans(b"01", b"\0\1")
_KINDS = {TRUE: 1, FALSE: 2}
_CERTAIN, _POSSIBLE = bytes.maketrans(b"\0\1\2", b"010"), bytes.maketrans(b"\0\1\2", b"110")


def indices(cells: int) -> list[int]:
    """The places of the set bits, highest first."""
    found = []
    while cells:
        found.append(index := cells.bit_length() - 1)
        cells ^= 1 << index
    return found


def flags(cells: int) -> bytes:
    """A byte for each bit from the lowest, as `itertools.compress` takes them."""
    return f"{cells:b}".encode()[::-1].translate(_FLAGS)


def where(literals: Iterable[int], true: Assignment) -> int:
    """A bit for each literal, from the lowest: whether it is among these."""
    return int(bytes(map(true.__contains__, literals))[::-1].translate(_DIGITS), 2)


def whole_grid(height: int, width: int) -> int:
    """All cells of a grid whose rows are parted by one spare column."""
    return ((1 << (width + 1) * height) - 1) // ((2 << width) - 1) * ((1 << width) - 1)


class CellSets:
    """Steps on sets of cells in which `(y, x)` is bit `y * stride + x`. A spare column parts the rows."""

    stride: int
    _odd_shifts: Sequence[int] = ()
    """The forward steps, unless they are just those across the sides of a square."""

    def beside(self, cells: int) -> int:
        """The neighbours of these cells, on the board or not."""
        if not self._odd_shifts:
            return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride
        found = 0
        for shift in self._odd_shifts:
            found |= cells << shift | cells >> shift
        return found

    def grow(self, cells: int) -> int:
        """The cells and their neighbours."""
        return cells | self.beside(cells)

    def flood(self, seed: int, within: int) -> int:
        """All of `within` that is connected to a cell of `seed` in it."""
        grown, down = seed & within, self.stride
        if self._odd_shifts:
            while more := self.beside(grown) & within & ~grown:
                grown |= more
            return grown
        while True:
            # The carry of the sum runs to the right end of each stretch of cells in one step.
            seed = ((within + grown) ^ within) & within | grown
            if (grown := (seed | seed >> 1 | seed << down | seed >> down) & within) == seed:
                return seed

    def parts(self, cells: int) -> list[int]:
        parts = []
        while cells:
            checkpoint()
            parts.append(self.flood(cells & -cells, cells))
            cells ^= parts[-1]
        return parts


class Lattice(CellSets):
    """Literals at points, with the `(dy, dx)` steps that join them (forward ones only, `dy` at most 1)."""

    def __init__(self, literals: Mapping[Point, int], steps: Sequence[Point]) -> None:
        ys, xs = zip(*literals) if literals else ((0,), (0,))
        # Spare columns keep a step from wrapping into the next row.
        stride = max(xs) + 1 + max(abs(dx) for _, dx in steps)
        table = [FALSE] * (stride * (max(ys) + 1))
        for (y, x), literal in literals.items():
            table[y * stride + x] = literal
        self._lay(table, stride, steps)

    @classmethod
    def of_grid(cls, literals: list[int], width: int, steps: Sequence[Point]) -> Lattice:
        """From the literals of a whole grid in reading order. No step skips a column."""
        table = literals[:]
        for end in range(len(table), 0, -width):
            table.insert(end, FALSE)
        lattice = cls.__new__(cls)
        lattice._lay(table, width + 1, steps)
        return lattice

    def holding(self, literals: Mapping[int, int]) -> Lattice:
        """A lattice of the same form with these literals, by index, and false elsewhere."""
        lattice, table = Lattice.__new__(Lattice), [FALSE] * len(self.literals)
        for index, literal in literals.items():
            table[index] = literal
        vars(lattice).update(vars(self), literals=table)
        lattice._find_constants()
        return lattice

    def _lay(self, table: list[int], stride: int, steps: Sequence[Point]) -> None:
        self.literals, self.stride = table, stride
        self.shifts = [dy * stride + dx for dy, dx in steps]
        self.steps = [step for shift in self.shifts for step in (shift, -shift)]
        if self.shifts != [1, stride]:
            self._odd_shifts = self.shifts
        self._find_constants()

    def _find_constants(self) -> None:
        kinds = bytes(map(_KINDS.get, reversed(self.literals), repeat(0)))
        self.certain, self.possible = int(kinds.translate(_CERTAIN), 2), int(kinds.translate(_POSSIBLE), 2)

    def where(self, true: Assignment) -> int:
        """The points whose literal is among these."""
        return where(self.literals, true)

    def mask(self, points: Iterable[Point]) -> int:
        digits = bytearray(b"0" * len(self.literals))
        for y, x in points:
            digits[-1 - y * self.stride - x] = ord("1")
        return int(digits, 2)

    def at(self, cells: int) -> list[int]:
        """The literals of these cells."""
        table, found = self.literals, []
        while cells:
            index = cells.bit_length() - 1
            found.append(table[index])
            cells ^= 1 << index
        return found

    def everywhere(
        self, causes: Sequence[int], effects: Sequence[int], origins: int, excuse: int = FALSE
    ) -> Iterable[Clause]:
        """For each origin, a clause: if the cells at all these offsets are true, so is one at those."""
        checkpoint()
        certain, possible = self.certain, self.possible
        for offset in causes:
            origins &= possible >> offset if offset > 0 else possible << -offset
        for offset in effects:
            origins &= ~(certain >> offset if offset > 0 else certain << -offset)
        if not origins:
            return ()
        reach = max(map(abs, (*causes, *effects)))
        plain = [FALSE] * reach + self.literals + [FALSE] * reach
        negated = list(map(neg, plain)) if causes else []
        columns: list[Iterable[int]] = [negated[reach + offset :] for offset in causes]
        columns += [plain[reach + offset :] for offset in effects]
        if excuse != FALSE:
            columns.append(repeat(excuse))
        return compress(zip(*columns), flags(origins))
