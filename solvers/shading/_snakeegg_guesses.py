"""Guesses for a Snake Egg with few clues, where some answers begin with eggs that are shaped like stairs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shapes import Polyomino
from solvers.objects._sweep import Sweep
from urlcodecs import UNKNOWN, Puzzle

_BEAMS = (150, 600, 2400)
_LARGEST_EGG = 15
_SWEPT_SHARE = 0.6
"""The last rows of a sweep hardly ever come out even, but a solver soon tells if any eggs fit there."""


def _rows_of_stairs(size: int, widest: int) -> Iterator[list[int]]:
    for first in range(1, min(size, widest) + 1):
        for rest in _rows_of_stairs(size - first, first) if first < size else [[]]:
            yield [first, *rest]


def _stairs(size: int) -> set[Polyomino]:
    shapes = [
        Polyomino((y, x) for y, length in enumerate(rows) for x in range(length))
        for rows in _rows_of_stairs(size, size)
    ]
    return {turned for shape in shapes for turned in shape.orientations()}


def first_eggs(unshaded: BoolLayer, puzzle: Puzzle, sizes: Sequence[int]) -> Iterator[list[int]]:
    """Sweeps from each side of the board, beginning with the side that has the clues nearest."""
    numbers, circles = puzzle["number"], puzzle["circle"]
    sweeps = [Sweep(unshaded, numbers, bare=circles, turns=turns) for turns in range(4)]
    sweeps.sort(key=lambda sweep: sweep.mask([*numbers, *circles]))
    for size, copies in Counter(size for size in sizes if size <= _LARGEST_EGG).items():
        shapes, others = _stairs(size), [at for at in numbers if numbers[at] not in (size, UNKNOWN)]
        for sweep in sweeps:
            # Eggs tend to run out, and the small ones are the easiest to fit in at the end.
            sweep.add(shapes, copies, worth=(size - 2) ** 2 - 26, avoided=others)
    for beam, sweep in product(_BEAMS, sweeps):
        yield from _snakes(sweep, sweep.mask(circles), beam)


def _snakes(sweep: Sweep, circles: int, beam: int) -> Iterator[list[int]]:
    board, stride = sweep.board, sweep.stride

    def beside_two_and_three(cells: int) -> tuple[int, int]:
        a, b, c, d = cells << 1, cells >> 1, cells << stride, cells >> stride
        return a & b | c & d | (a | b) & (c | d), a & b & (c | d) | c & d & (a | b)

    def cost(eggs: int, bare: int) -> int | None:
        """The best starts have a long snake, and save its ends for later."""
        snake = bare & board
        two, three = beside_two_and_three(snake)
        if snake & three or circles & two:
            return None
        full = snake & two
        possible = snake | board & ~(eggs | three | full << 1 | full >> 1 | full << stride | full >> stride)
        ends = (circles | snake & ~beside_two_and_three(possible)[0]).bit_count()
        return 40 * ends - 4 * snake.bit_count() if ends <= 2 else None

    def has_no_ring(bare: int) -> bool:
        outside, before, off = sweep.frame, 0, sweep.frame | board & ~bare
        while outside != before:
            before, wide = outside, outside | outside << 1 | outside >> 1
            outside = (wide | wide << stride | wide >> stride) & off
        return outside == off

    return sweep.guesses(cost, beam, _SWEPT_SHARE, has_no_ring)
