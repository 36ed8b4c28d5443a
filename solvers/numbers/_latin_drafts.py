"""Random Latin squares, off which drafts read their clues."""

from random import Random

from urlcodecs.geometry import Cell, Grid

_SWAPS_PER_ROW = 10


def random_latin_square(grid: Grid, random: Random) -> dict[Cell, int]:
    """The numbers go up to the longer side."""
    size = max(grid.size)
    rows = [[(y + x) % size + 1 for x in range(size)] for y in range(size)]
    for _ in range(_SWAPS_PER_ROW * size if size > 1 else 0):
        # Two rows may trade their numbers along a cycle of columns.
        (one, other), x = random.sample(rows, 2), random.randrange(size)
        cycle = [x]
        while (x := one.index(other[x])) != cycle[0]:
            cycle.append(x)
        for x in cycle:
            one[x], other[x] = other[x], one[x]
        rows = [list(column) for column in zip(*rows)]
    names = [0, *random.sample(range(1, size + 1), size)]
    return {(y, x): names[rows[y][x]] for y, x in grid.cells}
