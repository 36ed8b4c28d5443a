"""Bridges and trails, each against a plain enumeration."""

from itertools import product

import pytest

from cspuz.engine.formula import Formula, Hunch
from cspuz.engine.search import Search
from cspuz.solver import Solver
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.lines.bridges import Bridges, spans
from cspuz.vocabulary.lines.trails import Trails
from tests.thresholds import set_threshold
from tests.vocabulary.line_enumeration import edges_of, every, walks
from urlcodecs.geometry import Grid, edge_between


def test_a_hunch_comes_first_and_loses_no_solution(backend):
    formula = Formula()
    a, b = formula.news(2)
    formula.hunches.append(Hunch(a, exceptions=Formula))
    assert [a in true for true in Search(formula, backend).solutions([a, b])] == [True, True, False, False]


@pytest.mark.parametrize("total", range(10))
def test_double_bridges_add_up(total):
    grid, arms = Grid.of(3, 3), [(0, 1), (1, 0), (1, 2), (2, 1)]
    nodes = [(1, 1), *arms]
    bridges = Bridges(Solver(), grid, nodes, spans(grid, nodes), double=True)
    bridges.connect({(1, 1): total})
    found = {tuple(dict(way)[edge_between((1, 1), arm)] for arm in arms) for way in every(bridges.counts())}
    assert found == {counts for counts in product((1, 2), repeat=4) if sum(counts) == total}


def test_bridges_cross_neither_in_a_cell_nor_at_a_vertex(backend):
    grid = Grid.of(3, 3)
    nodes = [(0, 1), (1, 0), (1, 2), (2, 1)]
    bridges = Bridges(Solver(), grid, nodes, spans(grid, nodes))
    bridges.never_cross()
    assert every(bridges.lines(), backend) == {frozenset(), edges_of(grid.rows[1]), edges_of(grid.columns[1])}
    grid = Grid.of(2, 2)
    bridges = Bridges(Solver(), grid, grid.cells, spans(grid, grid.cells, diagonal=True))
    slants = [dict(way)[1, 1] for way in every(bridges.diagonals(), backend)]
    assert sorted(slants) == ["backslash", "empty", "slash"]


@pytest.mark.parametrize("total", range(10))
@pytest.mark.parametrize("threshold", [0, 16])
def test_a_trail_takes_its_number_of_steps(total, threshold, monkeypatch):
    set_threshold(monkeypatch, "counted_down_trail", threshold)
    grid, solver, start = Grid.of(3, 3), Solver(), (0, 1)
    moves = {cell: [other for other in grid.neighbors[cell] if other != start] for cell in grid.cells}
    trails = Trails(solver, grid, moves, [start])
    trails.count({start: total})
    used = {cell: cell == start or trails.entered[cell] for cell in grid.cells}
    Network(solver, used).link_across(trails.line).connected()
    assert every(trails.line) == {edges_of(p) for p in walks(grid, [start], ()) if len(p) == total + 1}


@pytest.mark.parametrize("total", range(7))
@pytest.mark.parametrize("threshold", [0, 16])
def test_a_trail_makes_its_number_of_turns(total, threshold, monkeypatch):
    set_threshold(monkeypatch, "counted_down_trail", threshold)
    grid, solver, start, goal = Grid.of(3, 4), Solver(), (0, 0), (2, 3)
    moves = {cell: [other for other in grid.neighbors[cell] if other != start] for cell in grid.cells}
    trails = Trails(solver, grid, {**moves, goal: []}, [start, goal], open_ends=False)
    solver.all_of(trails.left[start])
    trails.count({start: total}, turns=True)
    Network(solver, grid.cells).link_across(trails.line).acyclic()
    assert every(trails.line) == {
        edges_of(path)
        for path in walks(grid, [start], ())
        if path[-1] == goal and total == sum(a[0] != c[0] and a[1] != c[1] for a, c in zip(path, path[2:]))
    }
