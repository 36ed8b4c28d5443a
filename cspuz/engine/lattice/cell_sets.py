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


class Lattice:
    """Literals at points, with the `(dy, dx)` steps that join them (forward ones only, `dy` at most 1)."""

    def __init__(self, literals: Mapping[Point, int], steps: Sequence[Point]) -> None:
        ys, xs = zip(*literals) if literals else ((0,), (0,))
        # Spare columns keep a step from wrapping into the next row.
        stride = max(xs) + 1 + max(abs(dx) for _, dx in steps)
        table = [FALSE] * (stride * (max(ys) + 1))
        for (y, x), literal in literals.items():
            table[y * stride + x] = literal
        self._lay(table, stride, steps)
        self.possible = self.where({FALSE}) ^ ((1 << len(table)) - 1)

    @classmethod
    def of_grid(cls, literals: list[int], width: int, steps: Sequence[Point]) -> Lattice:
        """From the literals of a whole grid in reading order. No step skips a column."""
        table = literals[:]
        for end in range(len(table), 0, -width):
            table.insert(end, FALSE)
        lattice = cls.__new__(cls)
        lattice._lay(table, width + 1, steps)
        whole = whole_grid(len(literals) // width, width)
        lattice.possible = whole & ~lattice.where({FALSE}) if FALSE in literals else whole
        return lattice

    def _lay(self, table: list[int], stride: int, steps: Sequence[Point]) -> None:
        self.literals, self.stride = table, stride
        self.shifts = [dy * stride + dx for dy, dx in steps]
        self.steps = [step for shift in self.shifts for step in (shift, -shift)]
        self.certain = self.where({TRUE}) if TRUE in table else 0

    def where(self, true: Assignment) -> int:
        """The points whose literal is among these."""
        return where(self.literals, true)

    def mask(self, points: Iterable[Point]) -> int:
        digits = bytearray(b"0" * len(self.literals))
        for y, x in points:
            digits[-1 - y * self.stride - x] = ord("1")
        return int(digits, 2)

    def grow(self, cells: int) -> int:
        """The cells and their neighbours."""
        grown = cells
        for shift in self.shifts:
            grown |= cells << shift | cells >> shift
        return grown

    def flood(self, seed: int, within: int) -> int:
        """All of `within` that the seed, a part of it, reaches."""
        checkpoint()
        if len(self.shifts) == 2:
            across, down = self.shifts
            while True:
                grown = (seed | seed << across | seed >> across | seed << down | seed >> down) & within
                if grown == seed:
                    return seed
                seed = grown
        shifts = self.shifts
        while True:
            grown = seed
            for shift in shifts:
                grown |= seed << shift | seed >> shift
            if (grown := grown & within) == seed:
                return seed
            seed = grown

    def parts(self, cells: int) -> list[int]:
        parts = []
        while cells:
            parts.append(self.flood(cells & -cells, cells))
            cells ^= parts[-1]
        return parts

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
