"""Objects, bulbs and triangles against brute force."""

from itertools import combinations, permutations, product

import pytest

from cspuz.checking.light import beams_of, dark_cells, dazzled_bulbs
from cspuz.checking.objects import touching_objects
from cspuz.engine.search import Search
from cspuz.genre.answers import Answer
from cspuz.genre.judging import violations
from cspuz.solver import Solver
from cspuz.vocabulary.layers import BoolLayer, ValueLayer
from cspuz.vocabulary.objects.light import Beams
from cspuz.vocabulary.objects.spacing import keep_apart
from solvers.objects import shakashaka
from solvers.objects._tent_pairs import pair_off, unpaired
from solvers.objects._white_rectangles import triangle_candidates, white_rectangles
from urlcodecs import Grid, Puzzle

GRID = Grid(3, 3)


def answers(layer):
    return [layer._read(true) for true in Search(layer.solver.formula).solutions(layer._keys())]


def assert_allows(constraint, blocks, wanted):
    layer = BoolLayer.new(Solver(), GRID, GRID.cells, dict.fromkeys(blocks, False))
    constraint(layer)
    free = [cell for cell in GRID.cells if cell not in blocks]
    subsets = [cells for size in range(len(free) + 1) for cells in combinations(free, size)]
    found = [tuple(cell for cell in free if answer[cell]) for answer in answers(layer)]
    assert sorted(found) == sorted(cells for cells in subsets if wanted(set(cells)))


def test_keep_apart():
    assert_allows(keep_apart, [(0, 1)], lambda cells: not list(touching_objects(cells, "stars")))


@pytest.mark.parametrize("owners", [[], [(1, 1)], [(0, 1), (1, 0), (1, 2), (2, 1)], [(0, 0), (1, 1), (2, 0)]])
def test_pair_off(owners):
    def matched(cells):
        orders = permutations(cells) if len(cells) == len(owners) else ()
        found = any(all(a in GRID.neighbors[b] for a, b in zip(order, owners)) for order in orders)
        assert found == (len(cells) == len(owners) and not unpaired(set(owners), cells, GRID.neighbors))
        return found

    assert_allows(lambda layer: pair_off(layer, owners), owners, matched)


@pytest.mark.parametrize("blocks", [[], [(1, 1)], [(0, 1), (2, 2)]])
def test_beams(blocks):
    def dazzles(cells):
        return list(dazzled_bulbs(beams_of(GRID, cells, blocks)))

    def leaves_dark(cells):
        return list(dark_cells(GRID, beams_of(GRID, cells, blocks), blocks))

    assert_allows(lambda layer: Beams(layer, blocks).hit_no_bulb(), blocks, lambda cells: not dazzles(cells))
    assert_allows(lambda layer: Beams(layer, blocks).reach_every_cell(), blocks, lambda c: not leaves_dark(c))


def rectangle_fillings(grid, blocks):
    candidates = triangle_candidates(grid, blocks, ()) | dict.fromkeys(blocks, ("empty",))
    layer = ValueLayer.new(Solver(), grid, {cell: candidates[cell] for cell in grid.cells})
    white_rectangles(layer, blocks)
    return [answer for answer in answers(layer) if set(answer.values()) != {"empty"}]


def leaves_rectangles(grid, blocks, triangles):
    puzzle = Puzzle("shakashaka", grid, {"number": dict.fromkeys(blocks, "?")})
    return not list(violations(shakashaka.GENRE, puzzle, Answer(triangle=triangles)))


@pytest.mark.parametrize("blocks", [[], [(0, 0), (2, 2)], [(1, 1)]])
def test_white_rectangles(blocks):
    # Only to keep the count down: a triangle never has a white side on the frame.
    corners = {
        (y, x): [v + h for v in ("n", "ns", "s")[y] for h in ("w", "we", "e")[x] if (y, x) not in blocks]
        for y, x in GRID.cells
    }
    every = [dict(zip(corners, way)) for way in product(*[["empty", *names] for names in corners.values()])]
    expected = [way for way in every if leaves_rectangles(GRID, blocks, way)]
    assert sorted(rectangle_fillings(GRID, blocks), key=str) == sorted(expected, key=str)


def test_nothing_black_floats_in_a_tilted_rectangle():
    grid, blocks = Grid(6, 6), [(2, 2)]
    found = rectangle_fillings(grid, blocks)
    assert found
    assert all(leaves_rectangles(grid, blocks, way) for way in found)
