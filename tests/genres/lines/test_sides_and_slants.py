"""Lines along the sides or diagonals of cells, against every drawing on small boards."""

import pytest

from cspuz import Solver
from cspuz.checking.groups import groups
from cspuz.checking.lines import joined
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.sides import count_sides
from solvers.lines._forests import acyclic_sides, acyclic_slants
from solvers.lines._slants import count_slants
from solvers.lines.litherslink import end_or_branch
from tests.brute_force import subsets, true_sets
from tests.thresholds import set_threshold
from urlcodecs.geometry import Grid


def trees(pairs, vertices):
    """How many trees the lines form, or None if they hold a cycle."""
    line = dict.fromkeys(vertices, ()) | joined(pairs)
    count = len(groups(line, line))
    return count if count == len(vertices) - len(pairs) else None


def diagonals(grid, falling):
    return [
        ((y, x), (y + 1, x + 1)) if (y, x) in falling else ((y, x + 1), (y + 1, x)) for y, x in grid.cells
    ]


@pytest.mark.parametrize("lazy_rounds", [0, 3000])
@pytest.mark.parametrize("size", [(1, 1), (1, 3), (3, 1), (2, 2)])
def test_sides_form_two_trees_or_more(size, lazy_rounds, monkeypatch):
    set_threshold(monkeypatch, "pysat_lazy_rounds", lazy_rounds)
    grid = Grid.of(*size)
    line = BoolLayer.new(Solver(), grid, grid.sides)
    acyclic_sides(line)
    Network(line.solver, grid.vertices).link_along(line).not_connected()
    assert true_sets(line) == {
        sides for sides in subsets(grid.sides) if (trees(list(map(grid.ends, sides)), grid.vertices) or 0) > 1
    }


@pytest.mark.parametrize("lazy_rounds", [0, 3000])
@pytest.mark.parametrize("size", [(1, 1), (4, 1), (2, 4), (3, 4)])
def test_slants_form_no_cycle(size, lazy_rounds, monkeypatch):
    set_threshold(monkeypatch, "pysat_lazy_rounds", lazy_rounds)
    grid = Grid.of(*size)
    falling = BoolLayer.new(Solver(), grid, grid.cells)
    acyclic_slants(falling)
    assert true_sets(falling) == {
        true for true in subsets(grid.cells) if trees(diagonals(grid, true), grid.vertices)
    }


@pytest.mark.parametrize("count", range(6))
def test_counts_at_a_cell_or_vertex(count):
    grid = Grid.of(1, 1)
    line = BoolLayer.new(Solver(), grid, grid.sides)
    count_sides(line, {(0, 0): count})
    assert true_sets(line) == {sides for sides in subsets(grid.sides) if len(sides) == count}
    grid = Grid.of(2, 2)
    for vertex in grid.vertices:
        falling = BoolLayer.new(Solver(), grid, grid.cells)
        count_slants(falling, {vertex: count})
        assert true_sets(falling) == {
            true
            for true in subsets(grid.cells)
            if sum(vertex in ends for ends in diagonals(grid, true)) == count
        }


def test_lines_end_or_branch():
    grid = Grid.of(2, 2)
    line = BoolLayer.new(Solver(), grid, grid.sides)
    end_or_branch(line)
    assert true_sets(line) == {
        sides
        for sides in subsets(grid.sides)
        if all(len(sides.intersection(grid.sides_at(vertex))) in (1, 3, 4) for vertex in grid.vertices)
    }
