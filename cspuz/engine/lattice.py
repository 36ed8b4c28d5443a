"""Connectivity of cells on a lattice. A set of cells is one big integer, so a flood is a few shifts."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import compress, repeat
from operator import neg

from cspuz.engine.formula import FALSE, TRUE, Assignment, Clause, Formula, Whole
from cspuz.engine.graphs import Connected, add_cut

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


class Lattice:
    """Literals at points, with the `(dy, dx)` steps that join them (forward ones only, `dy` at most 1)."""

    def __init__(self, literals: Mapping[Point, int], steps: Sequence[Point]) -> None:
        ys, xs = zip(*literals) if literals else ((0,), (0,))
        # Spare columns keep a step from wrapping into the next row.
        stride = self.stride = max(xs) + 1 + max(abs(dx) for _, dx in steps)
        self.shifts = [dy * stride + dx for dy, dx in steps]
        self.steps = [sign * shift for shift in self.shifts for sign in (1, -1)]
        table = self.literals = [FALSE] * (stride * (max(ys) + 1))
        for (y, x), literal in literals.items():
            table[y * stride + x] = literal
        self.certain = self.where({TRUE})
        self.possible = self.where({FALSE}) ^ ((1 << len(table)) - 1)

    def where(self, true: Assignment) -> int:
        """The points whose literal is among these."""
        return int(bytes(map(true.__contains__, self.literals))[::-1].translate(_DIGITS), 2)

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
        if len(self.shifts) == 2:
            across, down = self.shifts
            while True:
                grown = (seed | seed << across | seed >> across | seed << down | seed >> down) & within
                if grown == seed:
                    return seed
                seed = grown
        while (grown := self.grow(seed) & within) != seed:
            seed = grown
        return seed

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
        certain, possible = self.certain, self.possible
        for offset in causes:
            origins &= possible >> offset if offset > 0 else possible << -offset
        for offset in effects:
            origins &= ~(certain >> offset if offset > 0 else certain << -offset)
        reach = max(map(abs, (*causes, *effects)))
        plain = [FALSE] * reach + self.literals + [FALSE] * reach
        negated = list(map(neg, plain))
        columns: list[Iterable[int]] = [negated[reach + offset :] for offset in causes]
        columns += [plain[reach + offset :] for offset in effects]
        if excuse != FALSE:
            columns.append(repeat(excuse))
        return compress(zip(*columns), f"{origins:b}".encode()[::-1].translate(_FLAGS))


class CellsConnected(Whole):
    """Every true cell reaches a true cell of `roots`; without `roots`, they reach each other."""

    lazy = True

    def __init__(self, lattice: Lattice, roots: Collection[Point] | None = None) -> None:
        self.lattice = lattice
        self.roots = None if roots is None else lattice.mask(roots)
        # Cells that every candidate so far has used are probably forced, so cuts aim at them.
        self._steady = lattice.possible
        self._alone = FALSE

    def forbid_strays(self, formula: Formula) -> None:
        """Rule out in advance the commonest fault, a cell with no true neighbour."""
        table, excused = self.lattice.literals, self.roots
        if excused is None:
            certain = self.lattice.certain
            excused = certain if certain.bit_count() == 1 else 0
            # Stands for "just one cell is true"; `cut` holds it to that.
            self._alone = FALSE if certain else formula.new()
        reach = max(self.lattice.shifts)
        padded = [FALSE] * reach + table + [FALSE] * reach
        beside = [padded[reach + sign * shift :] for shift in self.lattice.shifts for sign in (1, -1)]
        excuses = [TRUE if digit == "1" else self._alone for digit in f"{excused:0{len(table)}b}"[::-1]]
        formula.clauses += zip([-literal for literal in table], excuses, *beside)

    def cut(self, true: Assignment, formula: Formula) -> None:
        lattice = self.lattice
        live = lattice.where(true)
        self._steady &= live
        if self.roots is not None:
            roots = self.roots & lattice.possible
            for part in lattice.parts(live ^ lattice.flood(live & roots, live)):
                self._cut_off(formula, part, roots, TRUE)
            return
        parts = lattice.parts(live)
        if len(parts) < 2:
            return
        parts.sort(key=lambda part: (part & lattice.certain != 0, (part & self._steady).bit_count()))
        main, second = self._surest_cell(parts[-1]), self._surest_cell(parts[-2])
        to_main, to_second = lattice.at(main)[0], lattice.at(second)[0]
        for part in parts[:-1]:
            self._cut_off(formula, part, main, to_main)
        self._cut_off(formula, parts[-1], second, to_second)
        if self._alone in true:
            formula.clauses.append((-self._alone, -to_main, -to_second))

    def _surest_cell(self, part: int) -> int:
        cells = part & self.lattice.certain or part & self._steady or part
        return cells & -cells

    def _cut_off(self, formula: Formula, part: int, targets: int, condition: int) -> None:
        """Cut at the part's rim, less the rim cells that lead to no target: a minimal separator."""
        lattice = self.lattice
        near = lattice.grow(part) & lattice.possible
        beyond = lattice.flood(targets & ~near, lattice.possible ^ near)
        separator = (near ^ part) & (lattice.grow(beyond) | targets)
        inside = [TRUE] if part & lattice.certain else lattice.at(part)
        add_cut(formula, inside, [-condition, *lattice.at(separator)])

    def encode(self, formula: Formula) -> None:
        table = self.lattice.literals
        indices = [index for index, literal in enumerate(table) if literal != FALSE]
        vertex = {index: number for number, index in enumerate(indices)}
        links = [
            (vertex[index], vertex[index + shift], TRUE)
            for index in indices
            for shift in self.lattice.shifts
            if index + shift in vertex
        ]
        roots = None if self.roots is None else [TRUE if self.roots >> i & 1 else FALSE for i in indices]
        Connected([table[index] for index in indices], links, roots).encode(formula)
