"""The encodings that line genres bring with them, each against a plain enumeration."""

from collections import Counter
from itertools import combinations, pairwise, product
from random import Random

import pytest

from cspuz.engine.search import Search
from cspuz.solver import Solver
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.bridges import spans
from solvers.lines._chosen_figures import drawn
from solvers.lines._ownership import Owners, roots_in_reach
from solvers.lines._pairings import join_pairs
from solvers.lines._straight_arrows import Arrows
from solvers.lines.seiza import straight_between
from tests.genres.lines.tangles import tangle
from tests.thresholds import set_threshold
from tests.vocabulary.line_enumeration import edges_of, every, walks
from urlcodecs.geometry import DIRECTIONS, Grid


def pairings(grid, ends, taken=frozenset()):
    if not ends:
        yield frozenset()
        return
    start = min(ends)
    for path in walks(grid, [start], {*ends, *taken}):
        for goal in grid.neighbors[path[-1]]:
            if goal != start and ends.get(goal) == ends[start]:
                rest = {cell: ends[cell] for cell in ends if cell not in (start, goal)}
                for others in pairings(grid, rest, taken | {*path, goal}):
                    yield others | edges_of([*path, goal])


@pytest.mark.parametrize("fill", [False, True])
@pytest.mark.parametrize(("window", "steps"), [(3, 1500), (16, 1500), (16, 0)])
def test_pairs_are_joined_in_every_way(fill, window, steps, monkeypatch):
    set_threshold(monkeypatch, "steps_before_outline", steps)
    set_threshold(monkeypatch, "slack_window", window)
    random, sizes = Random(0), Counter()
    for _ in range(120):
        grid = Grid.of(*random.choice([(2, 4), (3, 3), (3, 4), (4, 4), (5, 3)]))
        labels = random.choices("abcde", k=random.randint(2, 3)) * 2
        ends = dict(zip(random.sample(grid.cells, len(labels)), labels))
        line = BoolLayer.new(Solver(), grid, grid.edges)
        join_pairs(line, ends, fill=fill)
        expected = {way for way in pairings(grid, ends) if not fill or set().union(*way) == set(grid.cells)}
        assert every(line) == expected, ends
        sizes[min(len(expected), 2)] += 1
    assert len(sizes) == 3


def test_paths_with_room_to_bend_give_two_answers_without_a_further_search():
    grid = Grid.of(5, 6)
    line = BoolLayer.new(Solver(), grid, grid.edges)
    join_pairs(line, {(1, 1): 1, (3, 4): 1, (1, 3): 2, (3, 2): 2, (4, 0): 3, (4, 1): 3})
    formula = line.solver.formula
    (full,) = formula.hunches
    assert Search(full.exceptions()).solve()
    _, loose, _ = formula.hunches
    formula.hunches.clear()
    assert len(list(Search(formula).solutions(list(line.literals.values()), [loose.literal]))) == 2


def test_crowded_pairs_may_leave_free_cells_that_no_path_can_use():
    random, rigid = Random(0), 0
    for _ in range(150):
        grid = Grid.of(*random.choice([(3, 4), (4, 4), (5, 4)]))
        paths = tangle(grid, random, count=len(grid.cells) // 3)
        ends = {end: label for label, pair in enumerate(paths) for end in pair}
        line = BoolLayer.new(Solver(), grid, grid.edges)
        join_pairs(line, ends)
        assert every(line) == set(pairings(grid, ends)), ends
        rigid += any(hunch.exceptions for hunch in line.solver.formula.hunches[1:])
    assert rigid > 10


def test_a_rule_added_to_pairs_may_force_a_detour(backend):
    grid = Grid.of(2, 2)
    line = BoolLayer.new(Solver(), grid, grid.edges)
    join_pairs(line, {(0, 0): 1, (0, 1): 1})
    line.solver.none_of(line[(0, 0), (0, 1)])
    assert every(line, backend) == {edges_of([(0, 0), (1, 0), (1, 1), (0, 1)])}


def test_lines_run_straight_between_placed_nodes():
    grid = Grid.of(3, 3)
    for nodes in combinations(grid.cells, 4):
        line = BoolLayer.new(Solver(), grid, grid.edges)
        straight_between(line, BoolLayer.of(line.solver, grid, dict.fromkeys(nodes, True)))
        options, expected = spans(grid, nodes), set()
        for count in range(len(options) + 1):
            for chosen in combinations(options, count):
                passed = [cell for span in chosen for cell in span[1:-1]]
                if len(passed) == len(set(passed)):
                    expected.add(frozenset().union(*map(edges_of, chosen)))
        assert every(line) == expected


def test_drawn_edges_are_those_of_the_chosen_figures():
    grid, solver = Grid.of(1, 4), Solver()
    a, b, _ = grid.edges
    line = drawn(solver, grid, zip([a, grid.cells[:3]], solver.formula.news(2)))
    assert every(line) == {frozenset(), frozenset([a]), frozenset([a, b])}


def test_roots_reach_no_further_than_their_limit_or_the_next_root():
    found = roots_in_reach(Grid.of(1, 6).neighbors, {(0, 0): None, (0, 3): 1})
    assert [[x for _, x in roots] for roots in found.values()] == [[0], [0], [0, 3], [3], [3], []]


def test_owned_neighbours_share_their_owner(backend):
    grid, solver, candidates = Grid.of(1, 4), Solver(), ["a", "ab", "bc", "c"]
    owned = BoolLayer.new(solver, grid, grid.cells)
    owners = Owners(solver, dict(zip(grid.cells, candidates)), owned)
    for a, b in grid.edges:
        owners.share(a, b)
    assert every(owned, backend) == {
        frozenset(cell for cell, owner in zip(grid.cells, choice) if owner)
        for choice in product(*[[None, *own] for own in candidates])
        if all(a == b or None in (a, b) for a, b in pairwise(choice))
    }


def arrow_covers(grid, free):
    """Each cover of the free cells, as a list of (cells from head to tail, direction)."""
    if not free:
        yield []
        return
    for head, direction, length in product(sorted(free), DIRECTIONS, (2, 3, 4)):
        cells = [direction.opposite.step(head, i) for i in range(length)]
        if min(free) in cells and free.issuperset(cells):
            for rest in arrow_covers(grid, free.difference(cells)):
                yield [(cells, direction), *rest]


@pytest.mark.parametrize("unlike", [False, True])
@pytest.mark.parametrize("threshold", [1, 2, 12])
def test_arrows_cover_the_board_in_every_way(unlike, threshold, monkeypatch):
    set_threshold(monkeypatch, "named_arrow_length", threshold)
    grid, holes = Grid.of(3, 4), {(1, 1), (1, 2)}
    line = BoolLayer.new(Solver(), grid, grid.edges, {e: False for h in holes for e in grid.edges_of[h]})
    arrows = Arrows(line, holes)
    arrows.aim_at_no_head()
    if unlike:
        arrows.unlike_lengths({})
    expected = set()
    for cover in arrow_covers(grid, set(grid.cells) - holes):
        heads = {cells[0] for cells, _ in cover}
        arrow_at = {cell: cells for cells, _ in cover for cell in cells}
        ahead = [[cell for cell in grid.ray(cells[0], way) if cell in holes | heads] for cells, way in cover]
        touching = [(arrow_at[a], arrow_at[b]) for a, b in grid.edges if holes.isdisjoint((a, b))]
        alike = any(first != second and len(first) == len(second) for first, second in touching)
        if not any(seen and seen[0] in heads for seen in ahead) and not (unlike and alike):
            expected.add(frozenset((cell, way) for cells, way in cover for cell in cells))
    assert expected
    assert every(arrows.pointing) == expected
