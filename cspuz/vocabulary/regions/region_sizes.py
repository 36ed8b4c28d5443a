"""A division whose regions have sizes. Small regions are placed whole; larger ones are counted lazily."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache, cached_property, partial

from cspuz.clauses import FALSE, Assignment, Thresholds, add_cut
from cspuz.vocabulary.growth import Growth
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.regions.division import Division, spots_of
from cspuz.vocabulary.regions.settled_sizes import SettledSizes
from cspuz.vocabulary.regions.sharing_out import blocks_of_size, share_out
from cspuz.vocabulary.regions.stencils import stencil
from cspuz.vocabulary.regions.tiling import Over, Pieces
from cspuz.vocabulary.shapes import polyominoes
from urlcodecs.geometry import Cell

__all__ = ["region_sizes", "unlike_sizes"]

_OTHER = 0


class Tuning(Thresholds):
    # Regions up to this size get a variable for each place; larger ones are cut lazily.
    placed_region_size = 3
    # Every size below a given one of at most this much gets a literal of its own.
    named_region_size = 12
    # Givens' regions are counted from the start if they lack no more cells than this on average.
    counted_lack = 6
    # A given's region is counted outright once it has had the wrong size more often than this.
    region_size_faults = 19


def region_sizes(
    division: Division,
    givens: Mapping[Cell, int],
    *,
    largest: int | None = None,
    neighbors_differ: bool = False,
    told: int = 0,
    placed: int = 0,
) -> ValueLayer:
    """Each given number is the size of its cell's region, and no wall stands inside a region.

    No region exceeds `largest`. With `neighbors_differ`, regions that share a side have different sizes.
    Returns the size at each cell. It may say 0 for the sizes above `told`.
    Regions of up to `placed` cells get a variable for each place, even if that is more than usual.
    """
    options = _Sizes(
        division, _by_spot(division, givens), largest, neighbors_differ, told, placed, {}
    ).options
    by_cell = {cell: options[spot] for cell, spot in division.spot.items()}
    return ValueLayer(division.wall.solver, division.wall.board, by_cell)


def unlike_sizes(division: Division, givens: Mapping[Cell, int], largest: int | None = None) -> None:
    """As `region_sizes` where neighbours differ, but the regions that are plain at sight get no variables."""
    settled = SettledSizes(division, _by_spot(division, givens))
    rest, sizes = settled.rest()
    if max(givens.values(), default=0) > (largest or len(division.spot)):
        division.formula.clauses.append((FALSE,))
    elif settled.possible and rest.spot:
        _Sizes(rest, sizes, largest, True, 0, 0, settled.barred).forestall_cuts(settled.growing.values())


def _by_spot(division: Division, givens: Mapping[Cell, int]) -> dict[int, int]:
    return {division.spot[cell]: size for cell, size in givens.items()}


class _Sizes:
    def __init__(
        self,
        division: Division,
        givens: Mapping[int, int],
        largest: int | None,
        neighbors_differ: bool,
        told: int,
        placed: int,
        barred: Mapping[int, int],
    ) -> None:
        self.division = division
        self._differ = neighbors_differ
        self._givens, self._barred = givens, barred
        self._largest = len(division.spot) if largest is None else min(largest, len(division.spot))
        self._placed = min(max(Tuning.placed_region_size, placed), self._largest)
        # Sizes up to `_named` and the givens have a literal each; all the rest share `_OTHER`.
        given_sizes = {*givens.values(), *barred}
        small_givens = [size for size in given_sizes if size <= Tuning.named_region_size]
        self._named = min(max([self._placed, told, *small_givens]), self._largest)
        self._sizes = {*range(1, self._named + 1), *[s for s in given_sizes if 0 < s <= self._largest]}
        self._faults: Counter[int] = Counter()
        pieces = Pieces(division)
        over = {size: self._place(pieces, size) for size in range(1, self._placed + 1)}
        self.options = self._choose_sizes(over)
        formula = division.formula
        large = self._large = {
            spot: formula.any_of([literal for size, literal in options.items() if size not in over])
            for spot, options in self.options.items()
        }
        pieces.outline(large)
        self._spread_sizes(large)
        if self._largest > self._placed:
            division.no_stray_walls()
            formula.rules.append(self._cut)

    def forestall_cuts(self, growths: Collection[Growth]) -> None:
        """Where neighbours differ, a region is a block of the cells of its size, and is counted as one."""
        division, blocks = self.division, cache(partial(blocks_of_size, self.division, self.options))
        # Most other first cuts would be for dominoes that claim a larger size.
        division.more_cells_than(min(self._placed, 2), self._large)
        lacking = sum([(growth.size or 0) - growth.core.bit_count() for growth in growths])
        for growth in growths if lacking <= Tuning.counted_lack * len(growths) else ():
            if self._placed < (size := growth.size or 0) <= Tuning.named_region_size:
                seed = divmod(growth.seed.bit_length() - 1, division.stride)
                blocks(size).holding(seed, size, growth=growth)

    def _place(self, pieces: Pieces, size: int) -> Over:
        division, over = self.division, Over(list)
        within = pieces.board ^ division.mask([spot for spot, given in self._givens.items() if given != size])
        within &= ~self._barred.get(size, 0)
        alike = division.mask([spot for spot, given in self._givens.items() if given == size])
        for shape in polyominoes(size, turns=False, flips=False):
            if shape.width >= division.stride:
                continue
            offsets = stencil(shape, division.stride)
            anchors = pieces.fitting(offsets)
            for offset in offsets.cells:
                anchors &= within >> offset
            for offset in offsets.halo if self._differ and anchors else ():
                anchors &= ~(alike >> offset if offset > 0 else alike << -offset)
            pieces.add(offsets, anchors, over)
        return over

    def _room_for(self, size: int) -> set[int]:
        """The spots whose region may have a size that is not placed."""
        givens, least = self._givens, size or self._named + 1
        usable = {
            spot for spot in self.division.sides if spot not in givens or givens[spot] == size != _OTHER
        }
        usable.difference_update(spots_of(self._barred.get(size, 0)))
        return {spot for room in self.division.rooms(usable) if len(room) >= least for spot in room}

    def _choose_sizes(self, over: dict[int, Over]) -> dict[int, dict[int, int]]:
        division = self.division
        sizes = [*sorted(self._sizes), *[_OTHER] * (len(self._sizes) < self._largest)]
        rooms = [(size, over[size] if size in over else self._room_for(size)) for size in sizes]
        candidates = {spot: [size for size, room in rooms if spot in room] for spot in division.sides}
        options = ValueLayer.new(division.wall.solver, division.wall.board, candidates).options
        for size, covering in over.items():
            for spot, literals in covering.items():
                division.formula.one_of([*literals, -options[spot][size]])
        return options

    def _spread_sizes(self, large: dict[int, int]) -> None:
        options, clauses = self.options, self.division.formula.clauses
        for a, b, wall in self.division.edges:
            here, there = options[a], options[b]
            for size, one in here.items():
                other = there.get(size)
                if other is None:
                    clauses.append((wall, -one))
                    continue
                clauses += ((wall, -one, other), (wall, one, -other))
                if size and self._differ:
                    clauses.append((-wall, -one, -other))
            clauses += [(wall, -other) for size, other in there.items() if size not in here]
        self.division.more_cells_than(min(self._placed, 1), large)

    def _cut(self, true: Assignment) -> None:
        unnamed = []
        for region in self.division.regions(true):
            options, count = self.options[region[0]], len(region)
            if options.get(count) in true:
                continue
            size = next(size for size, literal in options.items() if literal in true)
            if size and (start := min(self._givens.keys() & region, default=None)) is not None:
                self._faults[start] += 1
                if self._faults[start] == Tuning.region_size_faults + 1 and start not in self._shared_out:
                    self._count(start, size)
            if count < (size or self._named + 1):
                self._too_small(region, size)
            elif count > (size or self._largest):
                self._too_large(region, size, true)
            elif count in self._sizes:
                self.division.formula.clauses.append([-options[_OTHER], *self.division.unless_region(region)])
            else:
                unnamed.append(region)
        if self._differ and len(unnamed) > 1:
            self._part_equal_neighbors(unnamed)

    @cached_property
    def _shared_out(self) -> list[int]:
        """The givens that sharing out has counted. Tried once, when cuts first fail to converge."""
        return share_out(self.division, self._givens, self.options, self._named + 1) if self._differ else []

    def _count(self, start: int, size: int) -> None:
        """Count a given's region outright, as the cuts do not converge."""
        alike = {spot: options[size] for spot, options in self.options.items() if size in options}
        self.division.count_region(start, size, alike)

    def _too_small(self, region: list[int], size: int) -> None:
        division, options, count = self.division, self.options, len(region)
        if not self._givens.keys().isdisjoint(region):
            division.formula.clauses.append(division.exits(region))
            return
        larger = [
            literal
            for spot in region
            for other, literal in options[spot].items()
            if (other or self._named + 1) > max(count, self._placed)
        ]
        add_cut(division.formula, larger, division.exits(region))

    def _too_large(self, region: list[int], size: int, true: Assignment) -> None:
        division, options = self.division, self.options
        covered: set[int] = set()
        for start in sorted(region, key=self._givens.__contains__, reverse=True):
            if start in self._givens or start not in covered:
                tree = division.tree(start, true, (size or self._largest) + 1)
                covered.update(tree)
                if self._differ and size:
                    clause = [-options[spot][size] for spot in tree]
                else:
                    clause = [-options[start][size], *division.walls_of(tree)]
                division.formula.clauses.append(clause)

    def _part_equal_neighbors(self, regions: list[list[int]]) -> None:
        home = {spot: number for number, region in enumerate(regions) for spot in region}
        for a, b in {(home[a], home[b]) for a, b, _ in self.division.edges if a in home and b in home}:
            if a != b and len(regions[a]) == len(regions[b]):
                clause = self.division.unless_region(regions[a]) + self.division.unless_region(regions[b])
                self.division.formula.clauses.append(clause)
