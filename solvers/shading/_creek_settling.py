"""What Creek's numbers settle at once. All vertices are read together, a bit for each."""

from operator import and_

from cspuz.genre import Model
from solvers.shading._settling import Settled
from solvers.shading._vertex_counts import shade_round
from urlcodecs import UNKNOWN, Puzzle


class _Vertices(Settled):
    """A vertex has the bit of the cell to its lower right, and so has each side that starts from it."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.grid)
        self._numbered = [0] * 5
        for (y, x), number in puzzle["number"].items():
            if number != UNKNOWN:
                self._numbered[number] |= 1 << y * self.stride + x

    def fill_up(self) -> None:
        """Round a number that has all its cells of one colour, the rest are of the other."""
        self.unshaded |= self._cells_at(self._lacking_shaded(0)) & ~self.shaded
        self.shaded |= self._cells_at(self._lacking_unshaded(0)) & ~self.unshaded

    def compare(self) -> None:
        """What follows from the two ends of a side with both its cells open."""
        free = self.free
        last_dark, last_light = self._lacking_shaded(1), self._lacking_unshaded(1)
        linked = self.beside(self.unshaded) if self.unshaded else free
        for along, across in ((1, self.stride), (self.stride, 1)):
            sides = free & free << across
            # If one end lacks just a shaded cell and the other just an unshaded one, both are at the side.
            forth, back = sides & last_dark & last_light >> along, sides & last_light & last_dark >> along
            light, dark = forth >> along | back << along, forth << along | back >> along
            self.unshaded |= (light | light >> across) & free
            self.shaded |= (dark | dark >> across) & free
            # An unshaded cell needs another beside it, for which neither end of their side may be too full.
            links = sides & ~(last_light | last_light >> along)
            linked |= links | links >> across
        self.shaded |= free & ~linked

    def met(self) -> int:
        """The numbers that have all their cells, of both colours."""
        return self._lacking_shaded(0) & self._lacking_unshaded(0)

    def _cells_at(self, vertices: int) -> int:
        return (vertices | vertices >> 1 | vertices >> self.stride | vertices >> self.stride + 1) & self.board

    def _lacking_shaded(self, most: int) -> int:
        return self._touching(self.shaded << self.stride + 1, self._numbered[most:])

    def _lacking_unshaded(self, most: int) -> int:
        """What is off the board counts as unshaded."""
        not_shaded = ~((self.board ^ self.unshaded) << self.stride + 1)
        return self._touching(not_shaded, self._numbered[4 - most :: -1])

    def _touching(self, cells: int, vertices: list[int]) -> int:
        """Those of `vertices[n]` that touch n of the cells or more, each given by its lower right corner."""
        a, b, c, d = cells, cells >> 1, cells >> self.stride, cells >> self.stride + 1
        top, low, both = a | b, c | d, a & b | c & d
        return sum(map(and_, vertices, (-1, top | low, top & low | both, top & low & both, a & b & c & d)))


def settle_by_vertices(m: Model, puzzle: Puzzle) -> None:
    known = _Vertices(puzzle)
    known.follow(m, known.fill_up, known.compare)
    met, stride = known.met(), known.stride
    for (y, x), number in puzzle["number"].items():
        if number != UNKNOWN and not met >> y * stride + x & 1:
            shade_round(m, puzzle, (y, x), number, True)
