"""The steps that settle a shading lose no answer, and miss no fault of a finished one."""

from random import Random

import pytest

from cspuz.checking.groups import groups
from cspuz.solver import Solver
from solvers.shading._settling import Settled
from urlcodecs.geometry import Grid


def is_thin_and_joined(grid, cells):
    return len(groups(cells, grid.neighbors)) <= 1 and not any(map(cells.issuperset, grid.junctions))


@pytest.mark.parametrize("size", [(1, 6), (6, 1), (2, 4), (4, 4)])
def test_thin_connected_shading(size):
    grid, random = Grid.of(*size), Random(0)
    for _ in range(600):
        shaded = {cell for cell in grid.cells if random.random() < 0.6}
        told = set(random.sample(grid.cells, random.choice([len(grid.cells), len(grid.cells) * 2 // 3])))
        known, solver = Settled(grid), Solver()
        known.shaded, known.unshaded = sum(map(known.bit, told & shaded)), sum(map(known.bit, told - shaded))
        known.layer(solver, known.thin_shaded, known.join_shaded)
        refuted, answer = bool(solver.constraints), sum(map(known.bit, shaded))
        if is_thin_and_joined(grid, shaded):
            assert not (refuted or known.shaded & ~answer or known.unshaded & answer)
        elif len(told) == len(grid.cells):
            assert refuted
