"""What plain reasoning settles of regions with given sizes, where neighbours differ in size."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from cspuz.clauses import FALSE
from cspuz.vocabulary.growth import Growth, grow_all
from cspuz.vocabulary.regions.division import Division, spots_of


class SettledSizes:
    """Cells of one size that touch are one region, so each given grows as a block of its size does."""

    def __init__(self, division: Division, givens: Mapping[int, int]) -> None:
        self._division, self._board = division, division.mask(division.spot.values())
        self._having: defaultdict[int, int] = defaultdict(int)
        self._sized = self._complete = 0
        self.barred: defaultdict[int, int] = defaultdict(int)
        """For each size, some spots that cannot have it."""
        for spot, size in givens.items():
            self._having[size] |= 1 << spot
            self._sized |= 1 << spot
        growths = [Growth(1 << spot, size, self._board, division.stride) for spot, size in givens.items()]
        self.possible = min(givens.values(), default=1) > 0 and grow_all(growths, self._grow)
        self.growing = {each.core: each for each in growths if each.is_narrowed and not each.is_complete}
        """The regions that are still open, by their cores."""

    def _grow(self, growth: Growth) -> bool:
        size = growth.size or 0
        alike = self._having[size]
        if news := growth.narrow(~(self._sized ^ alike | self.barred[size]), alike):
            self._having[size] |= growth.core
            self._sized |= growth.core
            self.barred[size] |= growth.fence
            if growth.is_complete:
                self._complete |= growth.core
        return news

    def rest(self) -> tuple[Division, dict[int, int]]:
        """Wall off the complete regions. Returns the division of the other spots, and their known sizes."""
        division, complete = self._division, set(spots_of(self._complete))
        sizes = {spot: size for size, spots in self._having.items() for spot in spots_of(spots)}
        clauses = division.formula.clauses
        if not self.possible:
            clauses.append((FALSE,))
        for a, b, wall in division.edges:
            if a in complete or b in complete:
                clauses.append((-wall,) if sizes.get(a) == sizes.get(b) else (wall,))
        left = {cell for cell, spot in division.spot.items() if spot not in complete}
        holes = set(division.wall.board.cells) - left
        return Division(division.wall, holes), {s: size for s, size in sizes.items() if s not in complete}
