"""Chains: the largest sets of blocks that hang together by their corners."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import isqrt
from typing import cast

from cspuz.clauses import FALSE, TRUE, Assignment, Formula, Hunch, Lattice, Thresholds, add_cut, indices
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.block_sizes import BlockSizes
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell, Grid

# The smallest block that touches itself at a corner has seven cells.
_NEVER_TOUCHES_ITSELF = 6


class Tuning(Thresholds):
    # A chain of blocks that count up past this size, with few cells given, first tries compact blocks.
    freely_chained_size = 4


def touches_another(cells: BoolLayer, block: BoolLayer) -> None:
    """A block of the true cells, as `Blocks` returns it, meets some other block at a corner."""
    formula, members = cells.solver.formula, block.literals
    touchers: defaultdict[Cell, list[int]] = defaultdict(list)
    for (y, x), literal in members.items():
        for corner in ((y - 1, x - 1), (y - 1, x + 1), (y + 1, x - 1), (y + 1, x + 1)):
            if cells.may_be(corner, True):
                touchers[corner].append(literal)
    contacts = formula.news(len(touchers))
    formula.clauses.append(list(contacts))
    for contact, (cell, literals) in zip(contacts, touchers.items()):
        formula.clauses += (
            (-contact, cells.literals[cell]),
            (-contact, -members.get(cell, FALSE)),
            (-contact, *literals),
        )


class _Spread:
    """Literals that must hold on the chain of one point. They are made only where candidates go."""

    def __init__(self, formula: Formula, lattice: Lattice, point: int, present: int) -> None:
        self.formula = formula
        self._lattice = lattice
        self._done = 0
        self.reached = {point: present}

    def extend(self, chain: int) -> list[int]:
        """Follow the chain's cells and their neighbours. Returns the points that are new."""
        lattice, reached, table = self._lattice, self.reached, self._lattice.literals
        sources = lattice.grow(chain) & lattice.possible & ~self._done
        self._done |= sources
        fresh = [point for point in indices(lattice.grow(sources) & lattice.possible) if point not in reached]
        reached.update(zip(fresh, self.formula.news(len(fresh))))
        self.formula.clauses += [
            (-reached[point], -table[other], reached[other])
            for point in indices(sources)
            for shift in lattice.shifts
            for other in (point - shift, point + shift)
            if other in reached
        ]
        return fresh


def unlike_in_chains(blocks: Blocks, clues: Mapping[Cell, int | str]) -> None:
    """No chain has two congruent blocks. For blocks that have `one_clue_each`."""
    formula, sides, corners = blocks.formula, blocks._lattice, lattice_of(blocks.cells, diagonal=True)
    stride, anchors = sides.stride, sides.mask(clues)
    spreads: dict[int, _Spread] = {}

    def is_shaped(point: int, shape: Polyomino) -> int:
        cell = divmod(point, stride)
        if len(shape) <= 2 and clues[cell] == len(shape):
            return TRUE
        return blocks.cells.solver.literal(blocks.has_shape(cell, shape))

    def rule(true: Assignment) -> None:
        for chain in corners.parts(sides.where(true)):
            alike = defaultdict(list)
            for block in sides.parts(chain):
                if (block & anchors).bit_count() == 1:
                    shape = Polyomino([divmod(point, stride) for point in indices(block)]).canonical()
                    alike[shape].append((block & anchors).bit_length() - 1)
            for shape, points in alike.items():
                for a, b in combinations(sorted(points), 2):
                    if a not in spreads:
                        spreads[a] = _Spread(formula, corners, a, TRUE)
                    spreads[a].extend(chain)
                    formula.clauses.append(
                        (-spreads[a].reached[b], -is_shaped(a, shape), -is_shaped(b, shape))
                    )

    formula.rules.append(rule)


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
        self.alone: dict[tuple[int, int], _Spread] = {}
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
        add_cut(self.formula, self.sizes._from(self.top + 1), list(sized.literals.values()))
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
        sides, before, outgrown = self.sizes._lattice, self.formula.size(), False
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
        needy, sized = self.sizes._from(1 if size <= 2 else size + 1), self.sizes._of(size)
        rim = corners.at(corners.grow(chain) & corners.possible ^ chain)
        add_cut(self.formula, [needy[point] for point in points], rim + [sized[point] for point in points])

    def _keep_alone(self, chain: int, block: int) -> None:
        """While a cell of the block is in a block of this size, that size is not repeated in its chain."""
        size, point = block.bit_count(), (block & self.corners.certain or block).bit_length() - 1
        sized = self.sizes._of(size)
        if (point, size) not in self.alone:
            self.alone[point, size] = _Spread(self.formula, self.corners, point, sized[point])
        spread, members = self.alone[point, size], self.sizes._block(point, size)
        self.formula.clauses += [
            (-spread.reached[other], -sized[other], members.get(other, FALSE))
            for other in spread.extend(chain)
        ]
