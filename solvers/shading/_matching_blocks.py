"""Blocks of any shape, each of which touches a copy of itself at a corner."""

from collections import Counter
from collections.abc import Mapping

from cspuz.clauses import TRUE, Assignment, Thresholds, indices
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.congruence import congruent
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell

_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))


class Tuning(Thresholds):
    # How many blocks without a copy may hold one cell before that cell's block is encoded in full.
    unmatched_block_mistakes = 40


class MatchingBlocks:
    """A block that a candidate leaves unmatched gets a clause that lists the places for its copy.

    Large blocks have too many shapes for that, so a cell that keeps failing gets variables for both blocks.
    """

    def __init__(self, blocks: Blocks, sizes: Mapping[Cell, int]) -> None:
        """`sizes` are those that other constraints give to the blocks of some cells."""
        self._blocks, self._cells, self._sizes = blocks, blocks.cells, sizes
        self._formula, self._lattice = blocks.formula, lattice_of(blocks.cells)
        self._placed: dict[tuple[Polyomino, int, int], int] = {}
        self._mistakes: Counter[Cell] = Counter()
        self._encoded: set[Cell] = set()
        self._formula.phases += [-literal for literal in self._cells.literals.values() if literal != TRUE]
        self._formula.rules.append(self._cut)

    def _cut(self, true: Assignment) -> None:
        lattice = self._lattice
        blocks = [
            [divmod(point, lattice.stride) for point in indices(part)]
            for part in lattice.parts(lattice.where(true))
        ]
        shapes = [Polyomino(block).canonical() for block in blocks]
        number = {cell: index for index, block in enumerate(blocks) for cell in block}
        for index, block in enumerate(blocks):
            met = {number.get((y + dy, x + dx), index) for y, x in block for dy, dx in _CORNERS} - {index}
            if shapes[index] not in [shapes[other] for other in met]:
                self._ask_for_copy(block)
                self._note_mistake(block)

    def _is_block(self, shape: Polyomino, top: int, left: int) -> int:
        if (shape, top, left) not in self._placed:
            halo = self._cells.at([(top + y, left + x) for y, x in shape.halo])
            needed = self._cells.at(shape.at(top, left)).literals + (~halo).literals
            self._placed[shape, top, left] = self._formula.all_of(needed)
        return self._placed[shape, top, left]

    def _ask_for_copy(self, block: list[Cell]) -> None:
        shape, board, (top, left) = Polyomino(block), self._cells.board, map(min, zip(*block))
        taken = {*block, *[(top + y, left + x) for y, x in shape.halo]}
        corners = {(y + dy, x + dx) for y, x in block for dy, dx in _CORNERS} - taken
        copies = [
            self._is_block(turned, row, column)
            for turned in shape.orientations()
            for row, column in sorted({(y - dy, x - dx) for y, x in corners for dy, dx in turned})
            if 0 <= row <= board.height - turned.height
            and 0 <= column <= board.width - turned.width
            and taken.isdisjoint(turned.at(row, column))
        ]
        self._formula.clauses.append([-self._is_block(shape, top, left), *copies])

    def _note_mistake(self, block: list[Cell]) -> None:
        if self._encoded.isdisjoint(block):
            self._mistakes.update(block)
            cell = max(block, key=lambda cell: (cell in self._sizes, self._mistakes[cell]))
            if self._mistakes[cell] > Tuning.unmatched_block_mistakes:
                self._encoded.add(cell)
                self._encode(cell)

    def _encode(self, cell: Cell) -> None:
        formula, cells, board, size = self._formula, self._cells, self._cells.board, self._sizes.get(cell)
        block = self._blocks.holding(cell, size)
        near = [(y, x) for y, x in board.cells if not size or abs(y - cell[0]) + abs(x - cell[1]) <= 2 * size]
        copy = BoolLayer.new(cells.solver, board, near)
        for member, literal in copy.literals.items():
            formula.clauses += (
                (-literal, cells.literals[member]),
                (-literal, block.literal_for(member, False)),
            )
            formula.clauses += [
                (-literal, -cells.literals[other], copy.literal_for(other, True))
                for other in board.neighbors[member]
            ]
        congruent(block, copy)
        if size:
            formula.exactly(list(copy.literals.values()), size)
        contacts = [
            formula.all_of(
                (literal, formula.any_of(copy.at([(y + dy, x + dx) for dy, dx in _CORNERS]).literals))
            )
            for (y, x), literal in block.literals.items()
        ]
        formula.clauses.append([-cells.literals[cell], *contacts])
