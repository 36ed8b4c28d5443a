"""Routes must admit every set of paths that do not touch themselves, and change no verdict."""

from collections import Counter
from itertools import combinations
from random import Random

from cspuz.clauses import FALSE, TRUE, Formula
from cspuz.engine.outlines import has_solution
from cspuz.engine.search import Search
from cspuz.limits.deadline import Deadline
from cspuz.solver import Solver
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._pairings import join_pairs
from solvers.lines._routes import Routes, ends_under
from solvers.lines._triangulation import Triangulation, turn
from tests.genres.lines.tangles import tangle
from tests.thresholds import set_threshold
from urlcodecs.geometry import Grid


def test_triangles_tile_the_board():
    random = Random(0)
    for _ in range(60):
        grid = Grid.of(random.randint(1, 9), random.randint(2, 9))
        mesh = Triangulation(grid, random.sample(grid.cells, random.randint(1, min(len(grid.cells), 12))))
        area = sum(abs(turn(*side, apex)) for side, apexes in mesh.apexes.items() for apex in apexes)
        assert area == 6 * (grid.height + 1) * (grid.width + 1)
        assert all(len(apexes) == 2 - mesh.is_wall(side) for side, apexes in mesh.apexes.items())


def test_routes_admit_tangled_paths():
    random = Random(0)
    for _ in range(60):
        grid = Grid.of(random.randint(1, 11), random.randint(4, 11))
        paths = tangle(grid, random)
        under = [
            sum(((row, x - 1), (row, x)) in drawn for row in range(y)) % 2 == 1
            for pair, drawn in paths.items()
            for other in paths
            if other != pair
            for y, x in other
        ]
        routes, formula = Routes(grid, list(paths)), Formula()
        assert Search(routes.formula).solve([key if on else -key for key, on in zip(routes.keys, under)]), (
            paths
        )
        literals = {
            pair: {edge: TRUE if edge in drawn else FALSE for edge in grid.edges}
            for pair, drawn in paths.items()
        }
        assert [key == TRUE for key in ends_under(formula, grid, literals)] == under
        assert Search(formula).solve()


def test_routes_refuse_pairs_that_must_cross():
    assert Search(Routes(Grid.of(9, 9), [((0, 4), (8, 4)), ((4, 0), (4, 8))]).formula).solve() is None
    assert Search(Routes(Grid.of(9, 9), [((1, 4), (8, 4)), ((4, 0), (4, 8))]).formula).solve()


def test_order_refuses_routes_that_cross_twice(monkeypatch):
    def count():
        routes = Routes(Grid.of(9, 9), [((1, 4), (7, 4)), ((2, 2), (6, 6)), ((4, 1), (4, 7))])
        return len(list(Search(routes.formula).solutions(routes.keys)))

    in_order = count()
    monkeypatch.setattr(Routes, "_keep_order", lambda _: None)
    assert 0 < in_order < count()


def test_routes_find_a_free_cell_just_where_the_grid_does(monkeypatch):
    set_threshold(monkeypatch, "steps_before_outline", 0)
    random, verdicts = Random(0), Counter()
    for _ in range(60):
        grid = Grid.of(random.randint(3, 7), random.randint(4, 7))
        ends = {end: label for label, pair in enumerate(tangle(grid, random)) for end in pair}
        if random.random() < 0.5:
            a, b = random.choice(list(combinations(ends, 2)))
            ends[a], ends[b] = ends[b], ends[a]
        line = BoolLayer.new(Solver(), grid, grid.edges)
        join_pairs(line, ends)
        full = line.solver.formula.hunches[0]
        expected = Search(full.exceptions()).solve() is not None
        found = has_solution(
            full.exceptions(), full.outline, lambda f, limit: Search(f, "auto", limit), Deadline()
        )
        assert found == expected, ends
        verdicts[found] += 1
    assert len(verdicts) == 2
