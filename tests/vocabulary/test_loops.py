"""Loops, their segments and their rooms, against every drawing on small boards."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from cspuz import Solver
from cspuz.checking.groups import groups
from cspuz.checking.lines import encloses, goes_straight, joined, loop_faults
from cspuz.engine.search import Search
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.crossings import crossing_loop
from cspuz.vocabulary.lines.loop_rooms import pass_rooms_once
from cspuz.vocabulary.lines.loop_segments import straight_run, stretch_sizes
from cspuz.vocabulary.lines.loops import loop_along_sides, loop_through_cells
from cspuz.vocabulary.lines.ray_counts import count_ahead
from solvers.loops.firewalk import touching_loop
from tests.brute_force import subsets, true_sets
from tests.thresholds import set_threshold
from urlcodecs.geometry import DIRECTIONS, RIGHT, Grid, edge_between

GRID = Grid.of(4, 4)


def layer(grid, positions=None):
    return BoolLayer.new(Solver(), grid, grid.edges if positions is None else positions)


@cache
def closed_drawings(grid):
    """Every set of links with no loose end or branch: the outlines of all sets of 2x2 blocks."""
    outlines = []
    for blocks in subsets(grid.junctions):
        sides = Counter(edge for a, b, c, d in blocks for edge in ((a, b), (a, c), (b, d), (c, d)))
        outlines.append(frozenset(edge for edge, count in sides.items() if count == 1))
    return outlines


@cache
def loops(grid):
    return [links for links in closed_drawings(grid) if not any(loop_faults(joined(links)))]


def walks_once_round(links, step):
    """Whether `step(previous, cell)` leads over every link before it comes back."""
    used, (previous, cell) = set(), min(links)
    while (edge := edge_between(previous, cell)) in links and edge not in used:
        used.add(edge)
        previous, cell = cell, step(previous, cell)
    return used == links and (previous, cell) == min(links)


def walks(special, crossing):
    """The single loops on `GRID` that cross, or else touch, in the special cells."""
    for links in filter(None, closed_drawings(GRID)):
        line = joined(links)

        def step(previous, cell, line=line, links=links):
            (y, x), dy, dx = cell, cell[0] - previous[0], cell[1] - previous[1]
            if len(line[cell]) == 2:
                return next(other for other in line[cell] if other != previous)
            if crossing:
                return y + dy, x + dx
            return (y + dx, x + dy) if encloses(links, cell) else (y - dx, x - dy)

        twice = {cell for cell in line if len(line[cell]) == 4}
        once = line.keys() & special - twice
        allowed = twice <= special and all(goes_straight(line, cell) == crossing for cell in once)
        if allowed and walks_once_round(links, step):
            yield links


@pytest.mark.parametrize(("size", "count"), [((1, 4), 0), ((2, 2), 1), ((3, 4), 40), ((4, 4), 213)])
def test_counts_the_cycles_of_a_grid(size, count):
    line = layer(Grid.of(*size))
    loop_through_cells(line)
    assert len(true_sets(line)) == count
    cells = Grid.of(max(size[0] - 1, 1), size[1] - 1)
    sides = layer(cells, cells.sides)
    loop_along_sides(sides)
    assert len(true_sets(sides)) == (count or 6)


@pytest.mark.parametrize("seed", range(25))
def test_landmarks_lose_no_loop(seed):
    random, line = Random(seed), layer(GRID)
    landmarks = [random.sample(GRID.cells, random.randint(1, 3)) for _ in range(random.randint(1, 3))]
    loop_through_cells(line).meets(landmarks)
    assert true_sets(line) == {
        links for links in loops(GRID) if all(joined(links).keys() & group for group in landmarks)
    }


@pytest.mark.parametrize("seed", range(10))
def test_inside_follows_the_lines(seed):
    random = Random(seed)
    absent, vertex = random.sample(GRID.edges, seed // 2), random.choice(GRID.junctions)[3]
    line = BoolLayer.new(Solver(), GRID, GRID.edges, dict.fromkeys(absent, False))
    line.solver.ensure(loop_through_cells(line).inside[vertex])
    assert true_sets(line) == {
        links for links in loops(GRID) if links.isdisjoint(absent) and encloses(links, vertex)
    }


def test_an_odd_board_has_no_full_loop_and_needs_no_search():
    grid = Grid.of(15, 15)
    for draw in (
        lambda line: loop_through_cells(line, dict.fromkeys(grid.cells, True)),
        lambda line: crossing_loop(line, (), grid.cells),
    ):
        line = layer(grid)
        draw(line)
        assert not true_sets(line)


def test_mending_keeps_every_loop(monkeypatch):
    set_threshold(monkeypatch, "rounds_before_repair", 0)
    grid = Grid.of(3, 16)
    line = layer(grid)
    loop_through_cells(line, dict.fromkeys(grid.cells, True))
    assert len(true_sets(line)) == 2**7
    assert line.solver.formula.phases


def test_a_large_loose_board_takes_few_rounds():
    grid = Grid.of(30, 30)
    line = layer(grid)
    loop_through_cells(line, dict.fromkeys(Random(1).sample(grid.cells, 150), True))
    search = Search(line.solver.formula)
    assert search.solve() is not None
    assert search.rounds < 120


@pytest.mark.parametrize("crossing", [True, False])
@pytest.mark.parametrize("seed", range(8))
def test_loops_that_cross_or_touch(crossing, seed):
    special = {(1, 1), *Random(seed).sample(GRID.cells, seed // 2)}
    line = layer(GRID)
    (crossing_loop if crossing else touching_loop)(line, special)
    expected = set(walks(special, crossing))
    assert true_sets(line, "cpsat" if seed == 7 else "pysat") == expected
    assert seed or any(len(joined(links).get((1, 1), ())) == 4 for links in expected)


@pytest.mark.parametrize("walked", [0, 40_000])
@pytest.mark.parametrize("seed", range(30))
def test_stretch_sizes(walked, seed, monkeypatch):
    set_threshold(monkeypatch, "walked_stretch_work", walked)
    random, crossing = Random(seed), seed % 2 == 0
    special = {(1, 1), *random.sample(GRID.cells, seed % 4)}

    def sizes_of(links):
        line = joined(links)
        stretches = groups(line.keys() & special, line) + groups(line.keys() - special, line)
        return {cell: len(stretch) for stretch in stretches for cell in stretch}

    candidates = list(walks(special, crossing))
    sizes = dict(random.sample(sorted(sizes_of(random.choice(candidates)).items()), 1 + seed % 3))
    line = layer(GRID)
    stretch_sizes((crossing_loop if crossing else touching_loop)(line, special, sizes), special, sizes)
    assert true_sets(line) == {links for links in candidates if sizes.items() <= sizes_of(links).items()}


@pytest.mark.parametrize("length", [1, 2, 3, 10**6])
def test_straight_run(length):
    line = layer(GRID)
    straight_run(loop_through_cells(line), (2, 1), RIGHT, length)
    first, second = ((2, 1), (2, 2)), ((2, 2), (2, 3))
    assert true_sets(line) == {
        links for links in loops(GRID) if first not in links or 1 + (second in links) == length
    }


@pytest.mark.parametrize("may_skip", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_rooms_are_passed_once(may_skip, seed):
    walls, line = Random(seed).sample(GRID.edges, 2 + seed), layer(GRID)
    rooms = GRID.rooms(walls)
    pass_rooms_once(loop_through_cells(line), rooms, walls, may_skip=may_skip)

    def fits(links, room):
        doors = sum(cell in room for wall in links.intersection(walls) for cell in wall)
        return doors <= 2 and (may_skip or joined(links).keys() & room)

    assert true_sets(line) == {links for links in loops(GRID) if all(fits(links, room) for room in rooms)}


@pytest.mark.parametrize("seed", range(20))
def test_count_ahead(seed):
    random, grid = Random(seed), Grid.of(1, 7)
    arrows = [
        (random.choice(grid.cells), random.choice(DIRECTIONS[2:]), random.randint(0, 2)) for _ in range(3)
    ]
    cells = layer(grid, grid.cells)
    count_ahead(cells, arrows)
    assert true_sets(cells) == {
        true
        for true in subsets(grid.cells)
        if all(len(true.intersection(grid.ray(cell, way))) == count for cell, way, count in arrows)
    }
