"""The cells, edges and vertices of a grid as bits of one integer, so that a rule acts everywhere at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import compress
from operator import itemgetter

from cspuz.clauses import FALSE, TRUE, flags, indices
from urlcodecs.geometry import Cell, Direction, Edge, Vertex

__all__ = ["Spots"]

# So few are found sooner one by one than by looking at every place.
_FEW_BITS = 24
_CONSTANTS = bytes.maketrans(b"01", bytes([FALSE % 256, TRUE]))


def _picker(places: list[int]) -> Callable[[list[int]], Sequence[int]]:
    return itemgetter(*places) if len(places) > 1 else lambda items: [items[place] for place in places]


class Spots:
    """Bits half a cell apart. Lines join `points` by `links`, and have `faces` between them.

    The points are the cells, or with `on_sides` the vertices.
    """

    def __init__(self, height: int, width: int, on_sides: bool) -> None:
        self.on_sides = on_sides
        self.down = down = 2 * width + 3
        """The shift by half a row. Half a column is 1."""
        self.size = down * (2 * height + 3)
        rows, self.columns = rows, columns = height + on_sides, width + on_sides
        first = down + 1 if on_sides else 2 * down + 2

        def bits(high: int, wide: int, start: int) -> int:
            row = ((1 << 2 * wide) - 1) // 3
            return row * (((1 << 2 * down * high) - 1) // ((1 << 2 * down) - 1)) << start

        self.points = bits(rows, columns, first)
        self.faces = bits(rows + 1, columns + 1, first - down - 1)
        self.inner_faces = bits(rows - 1, columns - 1, first + down + 1)
        self.level = bits(rows, columns - 1, first + 1)
        self.upright = bits(rows - 1, columns, first + down)
        self.links = self.level | self.upright
        self._places = list(range(self.size))
        points, level, upright = (list(self.each(kind)) for kind in (self.points, self.level, self.upright))
        self.number = dict(zip(points, self._places))
        """Each point's number in reading order."""
        self.at_points = _picker(points)
        """From a list by place, the items of the points in reading order."""
        self.at_links = _picker(upright + level if on_sides else level + upright)
        """Those of the links, in the order of `Grid.sides` or `Grid.edges`."""

    @staticmethod
    @lru_cache(maxsize=16)
    def of(height: int, width: int, on_sides: bool = False) -> Spots:
        return Spots(height, width, on_sides)

    def cells(self, cells: Iterable[Cell]) -> int:
        """The bits of these cells, of which none is given twice."""
        row = 2 * self.down
        return sum([4 << y * row + 2 * x for y, x in cells]) << row

    def vertices(self, vertices: Iterable[Vertex]) -> int:
        return self.cells(vertices) >> self.down + 1

    def edges(self, edges: Iterable[Edge]) -> int:
        down = self.down
        return sum([4 << (y + v + 2) * down + x + u for (y, x), (v, u) in edges])

    def each(self, spots: int) -> Iterable[int]:
        """The places of the bits, from the lowest."""
        if spots.bit_count() < _FEW_BITS:
            return indices(spots)[::-1]
        return compress(self._places, flags(spots))

    def each_cell(self, cells: int) -> list[Cell]:
        down = self.down
        return [(at // down // 2 - 1, at % down // 2 - 1) for at in self.each(cells)]

    def constants(self, true: int) -> list[int]:
        """By place, `TRUE` at these spots and `FALSE` at the rest."""
        return memoryview(f"{true:0{self.size}b}".encode()[::-1].translate(_CONSTANTS)).cast("b").tolist()

    def beside(self, spots: int) -> int:
        """The links of points, or of faces; the points and faces of links."""
        down = self.down
        return spots << 1 | spots >> 1 | spots << down | spots >> down

    def tally(self, links: int) -> tuple[int, int, int]:
        """The points and faces that have at least one, two and three of these links."""
        left, right, above, below = links << 1, links >> 1, links << self.down, links >> self.down
        level, both_level, upright, both_upright = left | right, left & right, above | below, above & below
        two = both_level | both_upright | level & upright
        return level | upright, two, both_level & upright | both_upright & level

    def stretches(self, arrows: Iterable[tuple[Cell, Direction, int]]) -> list[tuple[int, Direction, int]]:
        """For arrows that count what is ahead of their cells: those spots, the way, and the count.

        An arrow behind another one only counts up to it, which makes both counts short and tight.
        """
        down, row, rays = self.down, (1 << self.down) - 1, []
        column = ((1 << self.size) - 1) // row
        for (y, x), way, total in arrows:
            line = column << 2 * x + 2 if way.dy else row << (2 * y + 2) * down
            start = 4 << (2 * y + 2) * down + 2 * x
            rays.append((line & (-2 * start if way.dy + way.dx > 0 else start - 1), line, way, total))
        counted: dict[tuple[int, Direction], tuple[int, int]] = {}
        found = []
        for ray, line, way, total in sorted(rays):
            nearer, known = counted.get((line, way), (0, 0))
            counted[line, way] = ray, total
            found.append((ray ^ nearer, way, total - known))
        return found
