"""Guesses at where a bank's pieces lie, for boards with too few clues to guide a solver.

The board is filled row by row, and at each cell only the cheapest starts are kept: a beam search.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from operator import itemgetter

from cspuz.clauses import FALSE
from cspuz.limits import checkpoint
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell, Edge

MOST_SWEPT_CELLS = 225
"""On a larger board a sweep takes too much time and memory for its slight chance."""
_BEAM_A_PASS = 1500

Cost = Callable[[int, int], int | None]
"""Of a start, from its covered cells and its bare ones, which include the frame. None rules it out."""
_Start = tuple[int, int, int, int, int]
"""Its cost less its worth, its worth, its covered cells, its bare cells, and the pieces that are left."""


class Sweep:
    """Pieces are the true cells of a layer, and share a side only at `bars`. Sets of cells are masks."""

    def __init__(
        self,
        layer: BoolLayer,
        covered: Iterable[Cell],
        *,
        bare: Iterable[Cell] = (),
        bars: Collection[Edge] = (),
        turns: int = 0,
    ) -> None:
        """It sees the board after so many quarter `turns`."""
        rows = list(layer.board.rows)
        for _ in range(turns):
            rows = list(zip(*rows[::-1]))
        stride = self.stride = len(rows[0]) + 1
        bit = self._bit = {
            at: 2 << y * stride + x for y, row in enumerate(rows, 1) for x, at in enumerate(row)
        }
        self.board = self.mask(bit)
        self.frame = (2 << stride * (len(rows) + 2)) - 1 - self.board
        self._literals = {bit[cell]: layer.literals[cell] for cell in bit}
        self._needed = self.mask(covered)
        self._bare = self.frame | self.mask([*bare, *[at for at in bit if layer.literals[at] == FALSE]])
        ends = [sorted(map(bit.__getitem__, bar)) for bar in bars]
        self._bars = {step: sum(a for a, b in ends if a << step == b) for step in (1, stride)}
        self._bank = 0
        """A bit for each piece."""
        self._places: defaultdict[int, list[tuple[int, int, list[tuple[int, int]]]]] = defaultdict(list)
        """By first cell: a kind's bits in the bank, its worth, and its places with the cells round them."""

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum({self._bit[cell] for cell in cells})

    def add(self, shapes: Iterable[Polyomino], copies: int, worth: int, avoided: Iterable[Cell] = ()) -> None:
        """So many pieces of these shapes. A start that has one costs `worth` less."""
        kind = (1 << copies) - 1 << self._bank.bit_length()
        self._bank |= kind
        closed, stride = ~self.board | self._bare | self.mask(avoided), self.stride
        masks = sorted(sum(1 << y * stride + x for y, x in shape) for shape in shapes if shape.width < stride)
        for first in self._literals:
            checkpoint()
            places = []
            for cells in [mask * first // (mask & -mask) for mask in masks]:
                halo = split = 0
                for step, bars in self._bars.items():
                    halo |= (cells & ~bars) << step | cells >> step & ~bars
                    split |= cells & cells >> step & bars
                if not (split or cells & closed or halo & ~cells & self._needed):
                    places.append((cells, halo & ~cells))
            self._places[first].append((kind, worth, places))

    def guesses(
        self, cost: Cost, beam: int, share: float = 1, viable: Callable[[int], bool] = bool
    ) -> Iterator[list[int]]:
        """Up to `beam` starts on this `share` of the board. The solver does the rest.

        `viable` is a slower test of the bare cells, which only the cheapest starts get.
        """
        starts = [(0, 0, 0, self._bare, self._bank)]
        for at in islice(self._literals, int(share * len(self._literals))):
            longer = sorted(self._extended(starts, at, cost), key=itemgetter(0))
            starts = list(islice((start for start in longer if viable(start[3])), beam))
        for _, _, covered, bare, left in starts:
            if share < 1 or not left:
                decided = covered | bare
                yield [own if at & covered else -own for at, own in self._literals.items() if at & decided]
        # The free search gets back the time that a wide beam took.
        yield from [[]] * (1 + beam // _BEAM_A_PASS)

    def _extended(self, starts: list[_Start], at: int, cost: Cost) -> Iterator[_Start]:
        for start in starts:
            _, earned, covered, bare, left = start
            if (decided := covered | bare) & at:
                yield start
                continue
            checkpoint()
            if not at & self._needed and (price := cost(covered, bare | at)) is not None:
                yield price - earned, earned, covered, bare | at, left
            for kind, worth, places in self._places[at]:
                if copies := left & kind:
                    rest, gain = left ^ copies & -copies, earned + worth
                    for cells, halo in places:
                        if not cells & decided and (price := cost(covered | cells, bare | halo)) is not None:
                            yield price - gain, gain, covered | cells, bare | halo, rest
