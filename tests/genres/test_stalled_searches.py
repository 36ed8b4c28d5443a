"""The encodings that take over on hard boards give the answers that the plain ones do."""

from collections import Counter, defaultdict
from itertools import islice, product
from random import Random

import pytest

import cspuz
from cspuz import graph
from cspuz.engine.search import Search
from cspuz.genre.model import Model
from cspuz.genre.registry import find_genre
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.deadline import Allowance
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.loops import loop_through_cells
from tests.thresholds import set_threshold
from urlcodecs import UNKNOWN, Direction, Grid, Puzzle, decode


def walls(puzzle):
    return sorted(sorted(answer.marked("wall")) for answer in cspuz.solve(puzzle, all=True).answers)


def boards(genre, shapes, values, count):
    random = Random(0)
    for _ in range(count):
        grid = Grid.of(*random.choice(shapes))
        cells = random.sample(grid.cells, random.randint(1, 4))
        yield Puzzle(genre, grid, {"number": {cell: random.choice(values) for cell in cells}})


@pytest.mark.parametrize(("height", "width", "loops"), [(2, 5, 10), (3, 4, 40), (4, 4, 213)])
def test_a_connected_inside_and_outside_lose_no_loop(height, width, loops, monkeypatch):
    set_threshold(monkeypatch, "rounds_before_sides", 0)
    grid = Grid.of(height, width)
    line = BoolLayer.new(cspuz.Solver(), grid, grid.edges)
    loop_through_cells(line)
    formula = line.solver.formula
    assert len(list(Search(formula).solutions(list(line.literals.values())))) == loops
    assert len(formula.wholes) == 3


def test_shikaku_by_spans_has_the_answers_of_listed_rectangles(monkeypatch):
    puzzles = list(boards("shikaku", [(1, 6), (3, 4), (4, 3)], [2, 3, 4, 6, *[UNKNOWN] * 5], 40))
    listed = list(map(walls, puzzles))
    set_threshold(monkeypatch, "listed_rectangles_per_cell", 0)
    assert list(map(walls, puzzles)) == listed
    assert {min(len(answers), 2) for answers in listed} == {0, 1, 2}


def test_hidden_shikaku_clues_cost_a_few_variables_a_cell():
    grid = Grid.of(30, 30)
    model = cspuz.load(Puzzle("shikaku", grid, {"number": {(10, 10): UNKNOWN, (20, 20): UNKNOWN}}))
    assert model.formula.top < 5 * len(grid.cells)


def test_sharing_out_a_fillomino_loses_no_answer(monkeypatch):
    puzzles = list(boards("fillomino", [(2, 4), (3, 3)], [2, 3, 4, 5], 25))
    plain = list(map(walls, puzzles))
    for name in ("region_size_faults", "cells_per_spare_cell", "placed_region_size"):
        set_threshold(monkeypatch, name, 0)
    assert list(map(walls, puzzles)) == plain
    assert {min(len(answers), 2) for answers in plain} == {0, 1, 2}


def test_fillomino_regions_that_overfill_the_board_are_refuted_by_counting():
    sizes = {(1, 1): 19, (1, 8): 20, (8, 1): 21, (8, 8): 23, (4, 4): 18}
    model = cspuz.load(Puzzle("fillomino", Grid.of(10, 10), {"number": sizes}))
    assert PuzzleSearch(model, deadline=Allowance(500)).find() is None


def test_tying_a_double_choco_half_to_its_mate_loses_no_answer(monkeypatch):
    random, puzzles = Random(0), []
    for puzzle in boards("dbchoco", [(4, 4), (3, 4), (2, 6)], [2, 3, 4, 4], 70):
        cells = sorted(puzzle.board.cells, key=lambda cell: cell[1] + 2 * random.random())
        clues = {"tint": dict.fromkeys(cells[: len(cells) // 2], True)}
        puzzles.append(
            Puzzle("dbchoco", puzzle.board, clues | {"number": dict([*puzzle["number"].items()][:2])})
        )
    plain = list(map(walls, puzzles))
    for name in ("listed_half_size", "untied_half_size", "half_faults"):
        set_threshold(monkeypatch, name, 0)
    assert list(map(walls, puzzles)) == plain
    assert {min(len(answers), 2) for answers in plain} == {0, 1, 2}


def answers_within(steps, puzzle):
    return len(list(islice(PuzzleSearch(cspuz.load(puzzle), deadline=Allowance(steps)).answers(), 2)))


def test_a_large_double_choco_half_is_found_without_trying_its_shapes():
    grid = Grid.of(10, 10)
    clues = {"tint": dict.fromkeys(grid.cells[:50], True), "number": {(0, 0): 44, (4, 3): 2, (5, 7): 3}}
    assert answers_within(500, Puzzle("dbchoco", grid, clues)) == 2


def test_an_odd_number_of_tentaisho_cells_is_refuted_by_parity():
    dots = dict.fromkeys(product(range(4, 30, 6), range(4, 30, 7)), "white")
    assert answers_within(100, Puzzle("tentaisho", Grid.of(15, 15), {"dot": dots})) == 0


@pytest.mark.parametrize("size", [10, 12, 17])
def test_a_blank_kropki_has_answers_that_are_soon_found(size):
    assert answers_within(1500, Puzzle("kropki", Grid.of(size, size))) == 2


@pytest.mark.parametrize("clues", [{}, {"outside": {(3, -1): 7, (-1, 19): 6}}])
def test_a_large_sparse_snake_is_found_without_cutting_off_rings(clues):
    search = PuzzleSearch(cspuz.load(Puzzle("snake", Grid.of(24, 24), clues)))
    assert len(list(islice(search.answers(), 2))) == 2
    assert search.search.rounds < 10


@pytest.mark.parametrize("name", ["gokigen", "sniping-arrow", "timebomb"])
def test_settling_first_loses_no_answer_as_clues_go(name):
    def answers(genre):
        return sorted(
            repr({layer: sorted(marks.items()) for layer, marks in answer.items()})
            for answer in PuzzleSearch(Model(genre, puzzle)).answers()
        )

    genre = find_genre(name)
    example = decode(genre.example).puzzle
    for cell in list(example["number"])[:4]:
        puzzle = example.with_clue("number", cell, None)
        assert answers(genre) == answers(genre.with_fewest_shortcuts)


def test_counting_the_sea_of_a_nurikabe_loses_no_answer(monkeypatch):
    def shadings(puzzle):
        return sorted(sorted(answer.marked("shaded")) for answer in cspuz.solve(puzzle, all=True).answers)

    puzzles = list(boards("nurikabe", [(3, 3), (3, 4)], [1, 2, 3, 5, 9, UNKNOWN], 40))
    cspuz.load(puzzles[0])  # The genre declares the threshold.
    set_threshold(monkeypatch, "cells_per_counted_sea_cell", 0)
    counted = list(map(shadings, puzzles))
    set_threshold(monkeypatch, "cells_per_counted_sea_cell", 99)
    assert list(map(shadings, puzzles)) == counted
    assert {min(len(answers), 2) for answers in counted} == {0, 1, 2}


@pytest.mark.parametrize(
    "clues", [{}, {"number": {(1, 1): 5}}, {"number": {(0, 0): 10}}, {"hole": {(0, 1): True}}]
)
def test_a_hidato_in_binary_has_the_answers_of_a_plain_one(clues, monkeypatch):
    def numberings():
        return sorted(sorted(answer["number"].items()) for answer in cspuz.solve(puzzle, all=True).answers)

    puzzle = Puzzle("hidato", Grid.of(2, 4), clues)
    plain = numberings()
    set_threshold(monkeypatch, "cells_numbered_directly", 0)
    assert numberings() == plain


def test_a_blank_hidato_costs_a_few_dozen_variables_a_cell():
    blank = Puzzle("hidato", Grid.of(24, 24))
    assert cspuz.load(blank).formula.top < 50 * len(blank.board.cells)
    assert answers_within(100, blank) == 2


@pytest.mark.parametrize(("height", "width"), [(2, 4), (3, 4), (4, 4)])
def test_adding_up_the_arrows_of_a_castle_wall_loses_no_loop(height, width):
    """Arrows along two sides count the lines of a loop on the rest of the board."""
    grid = Grid.of(height + 1, width + 1)
    margin = [cell for cell in grid.cells if 0 in cell]
    plain = dict.fromkeys(margin, (None, UNKNOWN, "grey"))
    loops_by_clues = defaultdict(list)
    for answer in cspuz.solve(Puzzle("castle", grid, {"arrow": plain}), all=True).answers:
        lines = sorted(answer.marked("line"))
        counts = Counter((a[0], 0) if a[0] == b[0] else (0, a[1]) for a, b in lines)
        loops_by_clues[tuple(counts[cell] for cell in margin[1:])].append(lines)
    for counts, loops in loops_by_clues.items():
        ways = [Direction.RIGHT if y else Direction.DOWN for y, _ in margin[1:]]
        arrows = plain | {cell: (way, n, "grey") for cell, way, n in zip(margin[1:], ways, counts)}
        answers = cspuz.solve(Puzzle("castle", grid, {"arrow": arrows}), all=True).answers
        assert sorted(sorted(answer.marked("line")) for answer in answers) == sorted(loops)


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
def test_layers_of_distance_keep_every_group_of_a_counted_division(size, diagonal, monkeypatch):
    def count_groups():
        solver, links = cspuz.Solver(), graph.Graph(9)
        for a, b in product(range(9), repeat=2):
            if (b // 3 - a // 3, b % 3 - a % 3) in [(0, 1), (1, 0), *[(1, 1)] * diagonal]:
                links.add_edge(a, b)
        labels = solver.int_array(9, 0, 1)
        graph.division_connected(solver, labels, 1, links, roots=[0])
        solver.exactly(size, labels == 0)
        return len(list(Search(solver.formula).solutions(solver.literals(labels == 0))))

    layered = count_groups()
    set_threshold(monkeypatch, "layered_radius_work", 0)
    assert layered == count_groups() > 0
