"""What the numbers of Slant plainly decide. A vertex shares a bit with the cell to its lower right."""

from collections.abc import Mapping
from itertools import compress

from cspuz.clauses import flags, whole_grid
from cspuz.limits import checkpoint
from urlcodecs.geometry import Cell, Grid, Vertex


def settle_slants(grid: Grid, counts: Mapping[Vertex, int]) -> tuple[list[Cell], list[Cell], list[Vertex]]:
    """The cells that fall and that rise wherever no cycle closes, and the numbers that this leaves unmet."""
    down, numbers = grid.width + 1, [0] * 5
    for (y, x), count in counts.items():
        numbers[count] |= 1 << y * down + x
    cells = whole_grid(grid.height, grid.width)
    falling, rising = _settled(cells, down, numbers)
    if falling & rising:
        falling = rising = 0
    undecided = cells ^ (falling | rising)
    undecided |= undecided << 1
    unmet = (undecided | undecided << down) & sum(numbers)
    falls, rises, vertices = (list(compress(grid.vertices, flags(own))) for own in (falling, rising, unmet))
    return falls, rises, vertices


def _settled(cells: int, down: int, numbers: list[int]) -> tuple[int, int]:
    """A cell in both shows that there is no answer.

    A vertex has two cells ahead of it along a row or a column, and two behind. Of each pair, 0, 1 or 2
    diagonals meet it, and the rest meet the next vertex. What a pair cannot hold travels along the line.
    """
    zeros, ones, twos, threes, fours = numbers
    inner, vertices = cells & cells << down + 1, (1 << cells.bit_length() + down + 1) - 1
    # A diagonal between two 1s would be shut in.
    lone = ones & inner
    falling, rising, before = lone >> 1 & lone >> down, lone & lone >> down + 1, None
    barred = [(threes | fours, zeros | fours, zeros | ones) * 2] * 2
    while not falling & rising and before != (before := (falling, rising, *barred)):
        checkpoint()
        for axis, (step, aside) in enumerate(((1, down), (down, 1))):
            # The vertices that each of these four cells is known to meet, and to miss.
            a, b, c, d = falling, rising << aside, falling << down + 1, rising << step
            may_fall, may_rise = cells ^ cells & rising, cells ^ cells & falling
            p, q = vertices ^ may_fall, vertices ^ may_rise << aside
            r, s = vertices ^ may_fall << down + 1, vertices ^ may_rise << step
            # The vertices whose pair ahead, and whose pair behind, cannot hold that many.
            on0, on1, on2, back0, back1, back2 = barred[axis]
            whole = cells & cells << aside
            on0 |= a | b | back2 >> step & whole | ones & back1 | twos & back2 | inner & back1 & back2
            on1 |= a & b | p & q | back1 >> step & whole | ones & back0 | twos & back1 | threes & back2
            on2 |= p | q | back0 >> step & whole | twos & back0 | threes & back1
            back0 |= c | d | (on2 & whole) << step | ones & on1 | twos & on2 | inner & on1 & on2
            back1 |= c & d | r & s | (on1 & whole) << step | ones & on0 | twos & on1 | threes & on2
            back2 |= r | s | (on0 & whole) << step | twos & on0 | threes & on1
            barred[axis] = on0, on1, on2, back0, back1, back2
            falling |= (on0 & (on1 | q) | on1 & b | (on2 & (on1 | a) | on1 & p) >> aside) & cells
            rising |= (on2 & (on1 | b) | on1 & q | (on0 & (on1 | p) | on1 & a) >> aside) & cells
            fall_back = (back0 & (back1 | s) | back1 & d) >> aside | back2 & (back1 | c) | back1 & r
            rise_back = (back2 & (back1 | d) | back1 & s) >> aside | back0 & (back1 | r) | back1 & c
            falling, rising = falling | fall_back >> step & cells, rising | rise_back >> step & cells
    return falling, rising
