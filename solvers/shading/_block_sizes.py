"""The size of the block at every cell, clue or no clue."""

from __future__ import annotations

from collections import Counter

from cspuz.clauses import FALSE, Assignment, Thresholds, indices
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer, Bools
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shapes import Polyomino, polyominoes


class Tuning(Thresholds):
    # Block sizes spell out every shape of up to this many cells, and meet larger ones lazily.
    listed_block_cells = 3
    # How often a cell may be given one wrong block size before that block is encoded in full.
    block_size_mistakes = 1


class BlockSizes:
    """How large each true cell's block is, on squares. It costs a layer for each size asked about."""

    def __init__(self, cells: BoolLayer) -> None:
        self.cells = cells
        self.formula = cells.solver.formula
        self._blocks = Blocks(cells)
        self.lattice = lattice_of(cells)
        self._at_least = [self.lattice.literals]
        """By size from 1, then by lattice point."""
        self._exactly: dict[int, list[int]] = {}
        self._members: dict[tuple[int, int], dict[int, int]] = {}
        self._mistakes: Counter[tuple[int, int]] = Counter()
        self.formula.rules.append(self._correct)

    def at_least(self, size: int) -> BoolLayer:
        """The cells whose block has `size` cells or more."""
        return self._layer(self.at_least_by_point(size))

    def exactly(self, size: int) -> BoolLayer:
        """The cells whose block has just `size` cells."""
        return self._layer(self.exactly_by_point(size))

    def _layer(self, table: list[int]) -> BoolLayer:
        cells, stride = self.cells, self.lattice.stride
        return BoolLayer(
            cells.solver, cells.board, {(y, x): table[y * stride + x] for y, x in cells.literals}
        )

    def at_least_by_point(self, size: int) -> list[int]:
        if size > self.lattice.possible.bit_count():
            return [FALSE] * len(self.lattice.literals)
        while len(self._at_least) < size:
            self._add_size()
        return self._at_least[max(size, 1) - 1]

    def exactly_by_point(self, size: int) -> list[int]:
        if size not in self._exactly:
            pairs = zip(self.at_least_by_point(size), self.at_least_by_point(size + 1))
            self._exactly[size] = [self.formula.all_of((reached, -passed)) for reached, passed in pairs]
            # Or the solver would begin by filling the board with blocks.
            self.formula.phases += [-literal for literal in self._exactly[size] if literal != FALSE]
        return self._exactly[size]

    def block(self, point: int, size: int) -> dict[int, int]:
        """The point's block while it has just that size. Making it also settles when that is."""
        if (point, size) not in self._members:
            stride, (sized,) = self.lattice.stride, Bools([self.exactly_by_point(size)[point]])
            members = self._blocks.holding(divmod(point, stride), size, when=sized).literals
            self._members[point, size] = {y * stride + x: literal for (y, x), literal in members.items()}
        return self._members[point, size]

    def _add_size(self) -> None:
        formula, table, smaller = self.formula, self.lattice.literals, self._at_least[-1]
        large = [FALSE if literal == FALSE else formula.new() for literal in table]
        self._at_least.append(large)
        formula.clauses += [(-literal, weaker) for literal, weaker in zip(large, smaller)]
        for shift in self.lattice.shifts:
            for a, b, large_a, large_b in zip(table, table[shift:], large, large[shift:]):
                if a != FALSE and b != FALSE:
                    formula.clauses += ((-large_a, -b, large_b), (-large_b, -a, large_a))
        if (size := len(self._at_least)) <= Tuning.listed_block_cells:
            for shape in polyominoes(size, turns=False, flips=False):
                formula.clauses += zip(large, *self._moved(shape, shape.cells, -1))
            for shape in polyominoes(size - 1, turns=False, flips=False):
                inside, outside = self._moved(shape, shape.cells, -1), self._moved(shape, shape.halo, 1)
                formula.clauses += zip([-literal for literal in large], *inside, *outside)

    def _moved(self, shape: Polyomino, cells: tuple[tuple[int, int], ...], sign: int) -> list[list[int]]:
        """For each of the cells, its literal wherever on the lattice the shape's first cell is put."""
        table, stride = self.lattice.literals, self.lattice.stride
        margin = (len(shape) + 1) * stride
        padded = [sign * literal for literal in [FALSE] * margin + table + [FALSE] * margin]
        return [padded[margin + y * stride + x - shape.cells[0][1] :] for y, x in cells]

    def _correct(self, true: Assignment) -> None:
        lattice, at_least, clauses = self.lattice, self._at_least, self.formula.clauses
        for block in lattice.parts(lattice.where(true)):
            size, point = block.bit_count(), block.bit_length() - 1
            claimed = sum(table[point] in true for table in at_least)
            if claimed != size and claimed < len(at_least):
                self._mistakes[point, claimed] += 1
                if self._mistakes[point, claimed] > Tuning.block_size_mistakes:
                    self.block(point, claimed)
            if claimed > size:
                larger = at_least[size]
                rim = [larger[other] for other in indices(lattice.grow(block) & lattice.possible ^ block)]
                clauses += [(-larger[member], *rim) for member in indices(block)]
            elif claimed < min(size, len(at_least)):
                for start in indices(block):
                    part = self._part(block, start, claimed + 1)
                    clauses.append([at_least[claimed][start], *[-lit for lit in lattice.at(part)]])

    def _part(self, block: int, start: int, size: int) -> int:
        """That many joined cells of the block, from `start` on, with as few open choices as come to hand."""
        lattice, part = self.lattice, 1 << start
        for _ in range(size - 1):
            rim = lattice.grow(part) & block ^ part
            rim = rim & lattice.certain or rim
            part |= rim & -rim
        return part
