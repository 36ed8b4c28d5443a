"""The rules about shading, against their definitions worked out by brute force."""

from dataclasses import replace
from itertools import combinations, product

import pytest

from cspuz.errors import InputError
from cspuz.genre import MARKS, Answer, stock
from cspuz.genre.registry import find_genre
from cspuz.testing.brute_force import accepts
from cspuz.variants.naming import varied
from tests.variants.answers import answers_of
from urlcodecs import UNKNOWN, Direction, Grid, HexBoard, Puzzle

FREE = replace(find_genre("kurotto"), rules=[MARKS], answer=[stock.shading()], recipe=None)
"""Any shading is an answer, and clues may be shaded."""
FREE_ROOMS = replace(find_genre("heyawake"), rules=[MARKS], shortcuts=())

BOARD = Grid.of(3, 4)
CELLS = frozenset(BOARD.cells)
CLUES = {(0, 0): 1, (1, 2): 1, (2, 0): 1}
ROOMS = [{(0, 0), (0, 1), (0, 2), (1, 0)}, {(2, 0), (2, 1), (1, 1), (1, 2)}, {(0, 3), (1, 3), (2, 3), (2, 2)}]
WALLS = {edge: True for edge in BOARD.edges if not any(room.issuperset(edge) for room in ROOMS)}


def subsets(cells):
    return [frozenset(some) for size in range(len(cells) + 1) for some in combinations(cells, size)]


def gaps(first, second):
    return {tuple(sorted((abs(y - v), abs(x - u)))) for y, x in first for v, u in second}


def blocks(cells):
    found = []
    for y, x in cells:
        beside = [b for b in found if b & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}]
        found = [b for b in found if b not in beside] + [{(y, x)}.union(*beside)]
    return found


def sizes(cells):
    return sorted(map(len, blocks(cells)))


def lines(cells):
    return ["".join(".#"[cell in cells] for cell in line) for line in BOARD.lines]


def runs(cells):
    return {len(run) for line in lines(cells) for run in line.split(".")} - {0}


def is_forest(cells):
    return sum(map(cells.issuperset, BOARD.edges)) == len(cells) - len(blocks(cells))


def is_bar(block):
    return 1 in [len(set(values)) for values in zip(*block)]


def is_elbow(block):
    ways = [[way for way in Direction if way.step(cell) in block] for cell in block]
    bends = sum(len(own) == 2 and own[0].opposite != own[1] for own in ways)
    return max(map(len, ways)) == 2 and bends == 1


def turns_into_itself(cells, down, across):
    return cells == {(down - y, across - x) for y, x in cells}


def is_ring(cells):
    parts = blocks(cells)
    twice = all(sum((1, 1) in gaps(a, b) for b in parts if b is not a) == 2 for a in parts)
    # Two rings need eight blocks.
    return twice and 0 < len(parts) < 8


def shadings(genre, rule, puzzle):
    return {frozenset(a.marked("shaded")) for a in answers_of(varied(genre, [rule]), puzzle)}


def assert_means(genre, rule, puzzle, holds):
    every = subsets(puzzle.board.cells)
    expected = set(filter(holds, every))
    assert 0 < len(expected) < len(every)
    assert shadings(genre, rule, puzzle) == expected
    changed = varied(genre, [rule])
    for cells in every[::67] + sorted(expected, key=sorted)[:50]:
        answer = Answer(shaded={cell: cell in cells for cell in puzzle.board.cells})
        assert accepts(changed, puzzle, answer) == (cells in expected)


MEANINGS = {
    "shaded-connected": lambda s: len(blocks(s)) <= 1,
    "unshaded-connected": lambda s: len(blocks(CELLS - s)) <= 1,
    "no-shaded-2x2": lambda s: not any(map(s.issuperset, BOARD.junctions)),
    "no-unshaded-2x2": lambda s: not any(map(s.isdisjoint, BOARD.junctions)),
    "no-cycles": lambda s: is_forest(CELLS - s),
    "shaded-runs=1,3": lambda s: runs(s) <= {1, 3},
    "unshaded-runs=2-9": lambda s: 1 not in runs(CELLS - s),
    "shaded-size=2": lambda s: set(sizes(s)) <= {2},
    "shaded-size=4": lambda s: set(sizes(s)) <= {4},
    "shaded-blocks=1,2,1": lambda s: sizes(s) == [1, 1, 2],
    "shaded-blocks=4,4": lambda s: sizes(s) == [4, 4],
    "unshaded-blocks=1-3": lambda s: sizes(CELLS - s) == [1, 2, 3],
    "shaded-shape=elbow": lambda s: all(map(is_elbow, blocks(s))),
    "shaded-shape=not-bar": lambda s: not any(map(is_bar, blocks(s))),
    "shaded-apart": lambda s: (0, 1) not in gaps(s, s),
    "shaded-apart=king": lambda s: not {(0, 1), (1, 1)} & gaps(s, s),
    "shaded-apart=two": lambda s: not {(0, 1), (0, 2)} & gaps(s, s),
    "shaded-apart=clues": lambda s: (0, 1) not in gaps(s, [*s, *CLUES]),
    "symmetric=anywhere": lambda s: any(turns_into_itself(s, *c) for c in product(range(5), range(7))),
    "one-clue-per-area": lambda s: all(len(block & CLUES.keys()) == 1 for block in blocks(CELLS - s)),
    "unshaded-ring": lambda s: is_ring(CELLS - s),
}


@pytest.mark.parametrize("rule", MEANINGS)
def test_a_rule_means_what_it_says(rule):
    assert_means(FREE, rule, Puzzle("kurotto", BOARD, {"number": CLUES}), MEANINGS[rule])


ROOM_MEANINGS = {
    "symmetric=rooms": lambda s: all(
        turns_into_itself(s & room, *centre) for room, centre in zip(ROOMS, [(1, 2), (3, 2), (2, 5)])
    ),
    "symmetric=unnumbered-rooms": lambda s: all(
        turns_into_itself(s & room, *centre) for room, centre in zip(ROOMS[1:], [(3, 2), (2, 5)])
    ),
    "neighbours-differ=shaded": lambda s: len({len(s & room) for room in ROOMS}) == 3,
}


@pytest.mark.parametrize("rule", ROOM_MEANINGS)
def test_a_rule_about_rooms_means_what_it_says(rule):
    puzzle = Puzzle("heyawake", BOARD, {"wall": WALLS, "number": {(0, 0): 1}})
    assert_means(FREE_ROOMS, rule, puzzle, ROOM_MEANINGS[rule])


def test_no_three_minds_only_successive_cells():
    def holds(cells):
        xs = sorted(x for _, x in cells)
        return all(a + c != 2 * b for a, b, c in zip(xs, xs[1:], xs[2:]))

    assert holds({(0, 0), (0, 1), (0, 3), (0, 6)})
    assert_means(FREE, "no-three", Puzzle("kurotto", Grid.of(1, 8), {}), holds)


@pytest.mark.parametrize(
    ("picture", "ring"),
    [
        (["#..##", ".##.#", ".#..#", "..###"], True),
        (["#..", ".#.", "..#"], False),  # two blocks that meet twice
        (["#...#", ".###.", ".###.", "..##.", "##..#"], True),
        (["##.##", "..#..", ".###.", ".###.", "#...#"], True),
        (["#.###.#", ".#.#.#.", "#.###.#"], False),  # two rings
        (["#.#.#", ".#.#.", "#.#.#"], False),
    ],
)
def test_a_ring_may_have_bent_blocks(picture, ring):
    shaded = {(y, x): mark == "#" for y, row in enumerate(picture) for x, mark in enumerate(row)}
    genre, puzzle = (
        varied(FREE, ["unshaded-ring"]),
        Puzzle("kurotto", Grid.of(*map(len, (picture, picture[0]))), {}),
    )
    assert accepts(genre, puzzle, Answer(shaded=shaded)) == ring
    assert len(answers_of(genre, puzzle, {"shaded": shaded})) == ring


def test_blocks_and_symmetry_on_hexagons():
    genre = replace(find_genre("slicy"), rules=[MARKS], shortcuts=())
    flower = Puzzle("slicy", HexBoard(2, 2, 2), {})
    # None, one of the twelve dominoes, or two on opposite sides.
    assert len(shadings(genre, "shaded-size=2", flower)) == 1 + 12 + 3
    # Up to two cells; a long diagonal; a parallelogram; and five, six or seven cells round the centre.
    assert len(shadings(genre, "symmetric=anywhere", flower)) == (1 + 7 + 21) + 3 + 9 + (3 + 1 + 1)


def test_cells_outside_a_loop_along_sides_are_shaded():
    empty = Puzzle("slitherlink", Grid.of(2, 2), {})
    # Of the thirteen loops, four leave one cell outside.
    assert len(answers_of(varied(find_genre("slitherlink"), ["shaded-blocks=1"]), empty)) == 4


def test_a_double_bridge_is_no_cycle():
    corners = [(0, 0), (0, 2), (2, 0), (2, 2)]
    puzzle = Puzzle("hashi", Grid.of(3, 3), {"number": dict.fromkeys(corners, UNKNOWN)})
    # One side of the square stays open, and the others are single or double.
    assert len(answers_of(varied(find_genre("hashi"), ["no-cycles"]), puzzle)) == 4 * 2**3


def test_an_empty_circle_takes_one_value_in_a_hybrid():
    def holds(cells):
        total = sum(len(block) for block in blocks(cells) if (0, 1) in gaps(block, [(1, 1)]))
        seen = 1 + sum(
            len("".join(".#"[cell in cells] for cell in BOARD.ray((1, 1), way)).split("#")[0])
            for way in Direction
        )
        return total == seen

    genre, puzzle = find_genre("cave"), Puzzle("cave", BOARD, {"number": {(1, 1): UNKNOWN}})
    alone = {frozenset(answer.marked("shaded")) for answer in answers_of(genre, puzzle)}
    assert set() < set(filter(holds, alone)) < alone
    assert shadings(genre, "hybrid=kurotto", puzzle) == set(filter(holds, alone))


@pytest.mark.parametrize(
    ("host", "guest", "layer", "clues"),
    [
        ("cave", "kurotto", "shaded", {"number": {(1, 1): 4}}),
        ("kurotto", "akari", "bulb", {"number": {(1, 1): 2, (0, 3): UNKNOWN}}),
        ("aqre", "heyawake", "shaded", {"wall": WALLS, "number": {(2, 0): 1}}),
    ],
)
def test_a_hybrid_has_the_answers_that_both_genres_have(host, guest, layer, clues):
    genre = find_genre(host)
    if host == "aqre":
        genre = genre.without("shaded-connected")
    own = {frozenset(a.marked("shaded")) for a in answers_of(genre, Puzzle(host, BOARD, clues))}
    other = {frozenset(a.marked(layer)) for a in answers_of(find_genre(guest), Puzzle(guest, BOARD, clues))}
    assert set() < own & other < own
    assert shadings(genre, f"hybrid={guest}", Puzzle(host, BOARD, clues)) == own & other


@pytest.mark.parametrize(
    ("genre", "rule"),
    [
        ("slicy", "shaded-runs=1"),
        ("slicy", "no-unshaded-2x2"),
        ("slicy", "shaded-apart=king"),
        ("slicy", "shaded-shape=elbow"),
        ("tawa", "no-three"),
        ("masyu", "no-cycles"),
        ("sudoku", "shaded-size=2"),
        ("lits", "one-clue-per-area"),
        ("lits", "shaded-apart=clues"),
        ("lits", "symmetric=unnumbered-rooms"),
        ("nurikabe", "symmetric=rooms"),
        ("nurikabe", "neighbours-differ=shaded"),
        ("nurikabe", "hybrid=heyawake"),
        ("heyawake", "hybrid=akari"),
        ("hitori", "hybrid=kurotto"),
        ("kurodoko", "unshaded-ring"),
    ],
)
def test_a_rule_is_refused_where_it_has_no_meaning(genre, rule):
    with pytest.raises(InputError, match=r"does not fit|forbids"):
        varied(find_genre(genre), [rule])
