"""Chains whose blocks have the sizes 1, 2, 3 and so on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from math import isqrt
from typing import cast

from cspuz.clauses import FALSE, Assignment, Hunch, Thresholds, add_cut, indices
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.shapes import Polyomino
from solvers.shading._block_sizes import BlockSizes
from solvers.shading._chains import Spread
from urlcodecs.geometry import Cell, Grid

# The smallest block that touches itself at a corner has seven cells.
_NEVER_TOUCHES_ITSELF = 6


class Tuning(Thresholds):
    # A chain of blocks that count up past this size, with few cells given, first tries compact blocks.
    freely_chained_size = 4


def sizes_count_up_in_chains(sizes: BlockSizes, known: Sequence[int] = ()) -> None:
    """The blocks of each chain have the sizes 1, 2, ..., k, each once, for some k from 2 up.

    `known` lists the size of the block at each cell where that is given; it only saves rounds.
    """
    sizes.formula.rules.append(_CountingUp(sizes, known).cut)


def longest_chain(grid: Grid) -> int:
    """An upper bound on k, where blocks of the sizes 1, 2, ..., k fit on the grid."""
    edges, size = 2 * grid.height * grid.width + grid.height + grid.width, 0
    # Blocks share no edge, and one of n cells has at least 2n + ceil(2 sqrt n), inside and around it.
    while edges >= 0:
        size += 1
        edges -= 2 * size + isqrt(4 * size - 1) + 1
    return size - 1


class _CountingUp:
    """Sizes above `top` are not told apart until a candidate needs it."""

    def __init__(self, sizes: BlockSizes, known: Sequence[int]) -> None:
        self.sizes = sizes
        self.formula = sizes.formula
        self.corners = lattice_of(sizes.cells, diagonal=True)
        self.most = longest_chain(cast(Grid, sizes.cells.board))
        self.alone: dict[tuple[int, int], Spread] = {}
        self.top = 0
        while self.top < max(2, min(max(known, default=0), self.most)):
            self._raise_top()
        if not self.corners.certain:
            # With nothing given, one smallest chain is far easier to find than a board full of right ones.
            few = self.formula.new()
            self.formula.at_most(self.corners.literals, 3, (-few,))
            self.formula.hunches.append(Hunch(few))
        elif self.top > Tuning.freely_chained_size and self.corners.certain.bit_count() <= self.top:
            self._try_compact_blocks_first(chains=max(map(known.count, known), default=1))

    def _try_compact_blocks_first(self, chains: int) -> None:
        """A long chain is far easier to find near the given cells, with one shape for each size."""
        formula, corners, compact = self.formula, self.corners, self.formula.new()
        near, cells = corners.certain, self.sizes.cells.literals
        for _ in range(self.top):
            near = corners.grow(near) & corners.possible
        over: dict[Cell, list[int]] = {divmod(point, corners.stride): [] for point in indices(near)}
        for size in range(1, self.top + 1):
            sized, places = self.sizes.exactly(size).literals, []
            for shape in Polyomino([divmod(k, isqrt(size)) for k in range(size)]).orientations():
                tips = {(y + dy, x + dx) for y, x in shape for dy in (-1, 1) for dx in (-1, 1)}
                tips = tips.difference(shape.cells, shape.halo)
                for y, x in over:
                    if all(map(over.__contains__, inside := shape.at(y, x))):
                        places.append(place := formula.new())
                        for cell in inside:
                            over[cell].append(place)
                            formula.clauses.append((-place, sized[cell]))
                        formula.clauses += [
                            (-place, -cells.get((y + v, x + u), FALSE)) for v, u in shape.halo
                        ]
                        formula.clauses.append([-place, *[cells.get((y + v, x + u), FALSE) for v, u in tips]])
            formula.at_most(places, chains)
            formula.clauses.append([-compact, *places])
        formula.clauses += [(-compact, -literal, *over.get(cell, ())) for cell, literal in cells.items()]
        formula.hunches.append(Hunch(compact))

    def _raise_top(self) -> None:
        self.top += 1
        cells, sized, clauses = self.sizes.cells, self.sizes.exactly(self.top), self.formula.clauses
        add_cut(self.formula, self.sizes.at_least_by_point(self.top + 1), list(sized.literals.values()))
        if self.top >= self.most:
            cells.solver.none_of(self.sizes.at_least(self.top + 1))
        if self.top <= _NEVER_TOUCHES_ITSELF:
            cell, own = cells.literals.get, sized.literals.get
            for a, b, c, d in cast(Grid, cells.board).junctions:
                clauses += (
                    (-own(a, FALSE), -own(d, FALSE), cell(b, FALSE), cell(c, FALSE)),
                    (-own(b, FALSE), -own(c, FALSE), cell(a, FALSE), cell(d, FALSE)),
                )

    def cut(self, true: Assignment) -> None:
        sides, before, outgrown = self.sizes.lattice, self.formula.size(), False
        for chain in self.corners.parts(sides.where(true)):
            by_size = defaultdict(list)
            for block in sides.parts(chain):
                by_size[min(block.bit_count(), self.top + 1)].append(block)
            outgrown |= self.top + 1 in by_size
            for size in range(1, min(max(2, *by_size), self.top) + 1):
                if size not in by_size:
                    self._demand(chain, size)
                elif len(by_size[size]) > 1:
                    self._keep_alone(chain, by_size[size][-1])
        if outgrown and self.formula.size() == before:
            self._raise_top()

    def _demand(self, chain: int, size: int) -> None:
        """If these cells hold a block that needs one of that size, they hold that too, or the chain grows."""
        corners, points = self.corners, indices(chain)
        needy, sized = (
            self.sizes.at_least_by_point(1 if size <= 2 else size + 1),
            self.sizes.exactly_by_point(size),
        )
        rim = corners.at(corners.grow(chain) & corners.possible ^ chain)
        add_cut(self.formula, [needy[point] for point in points], rim + [sized[point] for point in points])

    def _keep_alone(self, chain: int, block: int) -> None:
        """While a cell of the block is in a block of this size, that size is not repeated in its chain."""
        size, point = block.bit_count(), (block & self.corners.certain or block).bit_length() - 1
        sized = self.sizes.exactly_by_point(size)
        if (point, size) not in self.alone:
            self.alone[point, size] = Spread(self.formula, self.corners, point, sized[point])
        spread, members = self.alone[point, size], self.sizes.block(point, size)
        self.formula.clauses += [
            (-spread.reached[other], -sized[other], members.get(other, FALSE))
            for other in spread.extend(chain)
        ]
