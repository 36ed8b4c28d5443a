"""The block that holds a cell: which cells it has, how many, and in what shape."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from itertools import repeat

from cspuz.clauses import FALSE, TRUE, CellsConnected, Lattice, Sum, Term, Thresholds, indices
from cspuz.expr import BoolExpr, BoolExprLike, literal_expr
from cspuz.limits import checkpoint
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.growth import Growth
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell, Grid

__all__ = ["Blocks"]

_CORNERS = ((1, -1), (1, 1))

Members = dict[int, int]
"""For each lattice point that a block may have, the literal that says it does."""


class Tuning(Thresholds):
    # While a block's size times the cells in its reach is at most this, layers of distance hold it together.
    layered_block_work = 150_000
    # Such a block is counted natively if it lacks fewer cells than this, or else by a tree over patches.
    natively_counted_block = 16


class Blocks:
    """The largest groups of true cells joined by their sides or, with `corners`, by their corners alone."""

    def __init__(self, cells: BoolLayer, *, corners: bool = False, layered: bool = True) -> None:
        """Blocks that are not `layered` are held together by cuts alone, which suits those seldom needed."""
        self.cells = cells
        self._layered = layered
        self.formula = cells.solver.formula
        self._lattice = Lattice(cells.literals, _CORNERS) if corners else lattice_of(cells)
        self._steps = self._lattice.steps
        # The padding serves steps off either end, since a negative index wraps round into it.
        self._table = self._lattice.literals + [FALSE] * max(self._steps)

    def holding(
        self,
        cell: Cell,
        size: int | None = None,
        *,
        when: BoolExprLike = True,
        without: Iterable[Cell] = (),
        growth: Growth | None = None,
    ) -> BoolLayer:
        """The cell's block, which must have `size` cells, and none of those `without`.

        It is empty if the cell or `when` is false. A `growth` is the block's own, as for `beside`.
        """
        if cell not in self.cells:
            return self._layer({})
        point = self._point(cell)
        present = self.formula.all_of((self._table[point], self.cells.solver.literal(when)))
        return self._layer(self._grow(point, present, size, set(map(self._point, without)), growth=growth))

    def beside(
        self, cell: Cell, total: int, *, when: BoolExprLike = True, growth: Growth | None = None
    ) -> None:
        """The blocks next to a false cell have `total` cells between them.

        A `growth` is that of the cell with those blocks, on a whole grid that has its core and fence settled.
        """
        # Layers of distance bound nothing if the total is enough to cross the board and come back.
        winding = total > max(Tuning.natively_counted_block, sum(self.cells.board.size))
        self._grow(
            self._point(cell), self.cells.solver.literal(when), total + 1, winding=winding, growth=growth
        )

    def next_to(self, cell: Cell) -> BoolLayer:
        """The cells of the blocks next to a false cell."""
        point = self._point(cell)
        members = self._grow(point, TRUE, None)
        return self._layer({other: literal for other, literal in members.items() if other != point})

    def one_clue_each(
        self, clues: Mapping[Cell, int | str], growths: Mapping[Cell, Growth] | None = None
    ) -> dict[Cell, BoolLayer]:
        """The clues' cells are true, and every block holds just one of them. A number is its block's size.

        Returns each clue's block. `growths` are as for `beside`.
        """
        formula, table = self.formula, self._table
        seeds = {self._point(cell): clue for cell, clue in clues.items()}
        claims: defaultdict[int, list[int]] = defaultdict(list)
        for seed in seeds:
            formula.clauses.append((table[seed],))
            for step in (0, *self._steps):
                claims[seed + step].append(seed)
        claimed, blocks = set(claims), []
        owners: defaultdict[int, list[int]] = defaultdict(list)
        for cell, (seed, clue) in zip(clues, seeds.items()):
            own = [seed + step for step in self._steps if len(claims[seed + step]) == 1]
            claimed.difference_update(own)
            size = clue if isinstance(clue, int) else None
            blocks.append(self._grow(seed, TRUE, size, claimed, growth=growths[cell] if growths else None))
            claimed.update(own)
            for point, literal in blocks[-1].items():
                owners[point].append(literal)
        for point, literal in enumerate(table):
            if literal != FALSE and not (literal == TRUE and owners[point] == [TRUE]) and point not in seeds:
                formula.exactly([*owners[point], -literal], 1)
        return dict(zip(clues, map(self._layer, blocks)))

    def has_shape(self, cell: Cell, shape: Polyomino) -> BoolExpr:
        """Whether the cell's block is that shape, turned and flipped at will. For squares joined by sides."""
        literal, ways = self.cells.literals.get, []
        for turned in shape.orientations() if shape.is_connected else ():
            for y, x in turned.cells:
                top, left = cell[0] - y, cell[1] - x
                inside = [literal(other, FALSE) for other in turned.at(top, left)]
                if FALSE not in inside:
                    outside = [-literal((top + dy, left + dx), FALSE) for dy, dx in turned.halo]
                    ways.append(self.formula.all_of(inside + outside))
        return literal_expr(self.formula.any_of(ways))

    def _point(self, cell: Cell) -> int:
        stride: int = self._lattice.stride
        return cell[0] * stride + cell[1]

    def _layer(self, members: Members) -> BoolLayer:
        literals = dict(zip(map(divmod, members, repeat(self._lattice.stride)), members.values()))
        return BoolLayer(self.cells.solver, self.cells.board, literals)

    def _grow(
        self,
        seed: int,
        present: int,
        size: int | None,
        barred: Container[int] = (),
        *,
        winding: bool = False,
        growth: Growth | None = None,
    ) -> Members:
        """While `present` holds, the seed and the true cells that it reaches: `size` of them, none barred."""
        formula, table, steps = self.formula, self._table, self._steps
        limit, core = len(table) if size is None else size - 1, {seed: 0}
        if growth and growth.is_narrowed:
            if growth.is_complete:
                return dict.fromkeys(indices(growth.core), TRUE)
            # The paths start anywhere in the core, but keep the parity that they would have from the seed.
            parity = sum(divmod(seed, stride := self._lattice.stride))
            core |= {point: (sum(divmod(point, stride)) ^ parity) & 1 for point in indices(growth.core)}
            limit = min(limit, limit + 2 - len(core))
            barred = set(indices(self._lattice.grow(growth.room) ^ growth.room))
        distance = self._distances(core, limit, barred)
        if present == FALSE or (size is not None and not 0 < size <= len(distance)):
            formula.clauses.append((-present,))
            return {}
        others = list(formula.news(len(distance) - len(core)))
        members = dict(zip(distance, [present] * len(core) + others))
        member = members.get
        formula.clauses += [
            (-own, table[point])
            for point, own in members.items()
            if point not in core and table[point] != TRUE
        ]
        formula.clauses += [
            (-own, -literal, member(point + step, FALSE))
            for point, own in members.items()
            for step in steps
            if (literal := table[point + step]) != FALSE and point + step not in core
        ]
        if present != TRUE:
            formula.clauses += [(-own, present) for own in others]
        unless = () if present == TRUE else (-present,)
        layered = self._layered and size is not None and size * len(members) <= Tuning.layered_block_work
        if size is not None and layered and size + 1 - len(core) > Tuning.natively_counted_block:
            # Counts of nearby cells let the solver learn about a patch of the board, not about its cells.
            terms = [Term((0, 1), [members[point]]) for point in self._by_patches(list(members)[len(core) :])]
            formula.wholes.append(Sum(terms, size - len(core), size - len(core), unless))
        elif size is not None:
            formula.at_most(others, size - len(core))
            formula.at_least(others, size - len(core), unless)
        if size is not None and layered and not winding:
            self._join_by_layers(members, distance, limit)
        else:
            root = divmod(seed, self._lattice.stride)
            joined = CellsConnected(self._lattice.holding(members), [root])
            joined.forbid_strays(formula)
            formula.wholes.append(joined)
        return members

    def _by_patches(self, points: list[int]) -> list[int]:
        """The points in an order that makes each partial total of a `Sum` that of a compact patch.

        A `Sum` first pairs off its leading terms, until a power of two are left, and puts those last.
        """
        leaves = 1 << max(len(points).bit_length() - 1, 0)
        ordered, singles = self._halved(points, leaves), 2 * leaves - len(points)
        return ordered[singles:] + ordered[:singles]

    def _halved(self, points: list[int], leaves: int) -> list[int]:
        """Halved again and again across the longer side, into leaves of one point and then leaves of two."""
        if leaves == 1:
            return points
        cells = [divmod(point, self._lattice.stride) for point in points]
        along = max(zip(*cells), key=lambda values: max(values) - min(values))
        ordered = [point for _, point in sorted(zip(along, points))]
        half = max(leaves // 2, len(points) - leaves)
        return self._halved(ordered[:half], leaves // 2) + self._halved(ordered[half:], leaves // 2)

    def _distances(self, core: dict[int, int], limit: int, barred: Container[int]) -> dict[int, int]:
        table, steps = self._table, self._steps
        distance, queue = dict(core), sorted(core, key=core.__getitem__)
        for point in queue:
            further = distance[point] + 1
            if further > limit:
                break
            for step in steps:
                other = point + step
                if table[other] != FALSE and other not in distance and other not in barred:
                    distance[other] = further
                    queue.append(other)
        return distance

    def _join_by_layers(self, members: Members, distance: dict[int, int], limit: int) -> None:
        """Every member is within `limit` steps of the seed: one within k has a neighbour within k - 1."""
        formula, steps, clauses = self.formula, self._steps, self.formula.clauses
        # On squares, all paths to a cell have the same parity, so every other layer can be left out.
        period = 2 if isinstance(self.cells.board, Grid) else 1
        rings: list[list[int]] = [[] for _ in range(limit + 2)]
        for point, steps_away in distance.items():
            rings[steps_away].append(point)
        within = {point: members[point] for point in rings[1]}
        for k in range(2, limit + 1):
            last = k + period > limit
            layer = {}
            for ring in rings[k:1:-period]:
                for point in ring:
                    if last:
                        near = members[point]
                    else:
                        near = formula.top = formula.top + 1
                        clauses.append((-near, members[point]))
                    layer[point] = near
                    clauses.append(clause := [-near])
                    for step in steps:
                        if point + step in within:
                            clause.append(within[point + step])
            within.update(layer)
            checkpoint()
