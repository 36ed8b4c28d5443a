"""The rules about number clues, against answers counted from their wording."""

from itertools import product

import pytest

import cspuz
from cspuz.errors import InputError
from cspuz.genre import Model
from cspuz.genre.registry import find_genre
from cspuz.variants.naming import varied
from tests.variants.answers import answers_of
from urlcodecs import Direction, Puzzle
from urlcodecs.geometry import Grid

GRID = Grid.of(3, 3)
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
CORNERS = list(product((-1, 1), repeat=2))


def shadings(genre, rules, clues, layer="number", grid=GRID):
    found = answers_of(varied(find_genre(genre), rules), Puzzle(genre, grid, {layer: clues}), limit=999)
    return {frozenset(answer.marked("shaded")) for answer in found}


def kurotto_shadings(clues, holds):
    free = [cell for cell in GRID.cells if cell not in clues]
    every = (frozenset(c for c, on in zip(free, bits) if on) for bits in product((0, 1), repeat=len(free)))
    return {shaded for shaded in every if shaded and holds(shaded)}


def beside(shaded, cell):
    reached = [cell]
    for y, x in reached:
        reached += [c for dy, dx in SIDES if (c := (y + dy, x + dx)) in shaded and c not in reached]
    return len(reached) - 1


def along(shaded, cell, steps, reach):
    return sum(
        (cell[0] + dy * k, cell[1] + dx * k) in shaded for dy, dx in steps for k in range(1, reach + 1)
    )


A, B, C = (0, 0), (1, 1), (2, 2)


@pytest.mark.parametrize(
    ("rules", "numbers", "holds"),
    [
        (["off-by-one"], (0, 3, "?"), lambda a, b, c: a == 1 and b in (2, 4)),
        (["liar=all"], (0, 3, "?"), lambda a, b, c: a != 0 and b != 3),
        (["cipher"], (20, 7, 20), lambda a, b, c: a == c != b),
        (["all-differ=clue"], (1, "?", "?"), lambda a, b, c: a == 1 and len({a, b, c}) == 3),
        (
            ["off-by-one", "all-differ=clue"],
            (2, 2, "?"),
            lambda a, b, c: {a, b} == {1, 3} and c not in (1, 3),
        ),
    ],
)
def test_true_values(rules, numbers, holds):
    clues = dict(zip((A, B, C), numbers))
    expected = kurotto_shadings(clues, lambda shaded: holds(*(beside(shaded, cell) for cell in clues)))
    assert shadings("kurotto", rules, clues) == expected != set()


@pytest.mark.parametrize(
    ("rules", "holds"),
    [
        (["clue-counts=around"], lambda s: along(s, A, SIDES + CORNERS, 1) == 1),
        (["clue-counts=corners"], lambda s: along(s, A, CORNERS, 1) == 1),
        (["clue-counts=cross"], lambda s: along(s, A, SIDES, 2) == 1),
        (["clue-counts=diagonals"], lambda s: along(s, A, CORNERS, 2) == 1),
        (
            ["clue-counts=cross", "clue-counts=diagonals"],
            lambda s: along(s, A, SIDES, 2) == along(s, A, CORNERS, 2) == 1,
        ),
        (
            ["clue-counts=cross,diagonals", "off-by-one"],
            lambda s: along(s, A, SIDES, 2) == along(s, A, CORNERS, 2) != 1,
        ),
    ],
)
def test_other_counts(rules, holds):
    assert shadings("kurotto", rules, {A: 1}) == kurotto_shadings([A], holds)


def test_counts_along_an_arrow():
    # No loop fits a single row, so every cell without a clue is shaded: three cells in two runs.
    def solvable(rule, clue):
        clues = {(0, 0): clue, (0, 3): (None, "?")}
        return bool(shadings("yajilin", ["drop=shaded-apart", rule], clues, "arrow", Grid.of(1, 5)))

    for rule, way, right in [
        ("clue-counts=arrow", Direction.RIGHT, [3]),
        ("clue-counts=blocks", Direction.RIGHT, [2]),
        ("clue-counts=around", None, [1]),
        ("liar=direction", Direction.RIGHT, [0]),
        ("liar=direction", Direction.UP, [3]),
    ]:
        assert [n for n in range(5) if solvable(rule, (way, n))] == right, rule


def test_one_liar_in_each_line():
    # A 0 is beside every loop or in it, except one round the other 0 alone, which makes both 2s wrong.
    puzzle = Puzzle("slitherlink", Grid.of(2, 2), {"number": {(0, 0): 2, (0, 1): 0, (1, 0): 0, (1, 1): 2}})
    loops = answers_of(varied(find_genre("slitherlink"), ["liar=one-per-line"]), puzzle, limit=9)
    # So both 2s are right: the loop goes round the board, or round all but one of the 2s.
    assert sorted(len(loop.marked("line")) for loop in loops) == [8, 8, 8]


def test_a_shaded_number_says_nothing():
    assert shadings("heyawake", ["liar=shaded"], {A: 0}, grid=Grid.of(1, 3)) == {
        frozenset({A}),
        frozenset({A, (0, 2)}),
    }


def test_all_of_a_number_are_given():
    def lengths(clues):
        puzzle = Puzzle("slitherlink", Grid.of(1, 2), {"number": clues})
        genre = varied(find_genre("slitherlink"), ["all-clues-given=1"])
        return sorted(len(loop.marked("line")) for loop in answers_of(genre, puzzle, limit=9))

    assert lengths({}) == [6]
    assert lengths({A: "?"}) == [4, 6]


def test_a_cell_that_no_number_could_stand_on_is_not_counted():
    # A shaded end leaves two cells that see 2; the shaded cell itself would see 3.
    row = Grid.of(1, 3)
    assert len(shadings("kurodoko", ["all-clues-given=3"], {}, grid=row)) == 3
    assert shadings("kurodoko", ["all-clues-given=2"], {}, grid=row) == {frozenset({A, (0, 2)})}


def test_a_number_beyond_the_usual_range_is_admitted():
    puzzle = Puzzle("slitherlink", Grid.of(1, 1), {"number": {A: 5}})
    assert cspuz.check(puzzle, rules=["off-by-one"]).verdict == "unique"
    with pytest.raises(InputError, match="cannot have the number 5"):
        cspuz.check(puzzle)


def test_zero_is_a_number_once_numbers_are_untrue():
    puzzle = Puzzle("shikaku", Grid.of(1, 3), {"number": {A: 0, (0, 2): "?"}})
    assert cspuz.check(puzzle).verdict == "multiple"
    assert cspuz.check(puzzle, rules=["off-by-one"]).verdict == "unique"


@pytest.mark.parametrize("genre", ["hashi", "shimaguni"])
def test_a_zero_that_could_be_an_exemption_is_refused(genre):
    with pytest.raises(InputError, match="cannot have the number 0"):
        Model(varied(find_genre(genre), ["cipher"]), Puzzle(genre, GRID, {"number": {A: 0}}))


def test_a_number_without_an_arrow_is_read_only_where_it_counts():
    url = "https://puzz.link/p?yajilin/3/3/d00d"
    result = cspuz.check(url, rules=["clue-counts=around"])
    assert result.verdict == cspuz.check(result.url).verdict == "unique"
    with pytest.raises(InputError, match="has no arrow"):
        cspuz.check(url, rules=["off-by-one"])


@pytest.mark.parametrize(
    ("genre", "rules"),
    [
        ("sudoku", ["off-by-one"]),
        ("masyu", ["cipher"]),
        ("kurodoko", ["liar=shaded"]),
        ("firefly", ["liar=direction"]),
        ("heyawake", ["liar=one-per-line"]),
        ("nurikabe", ["all-clues-given=2"]),
        ("sashigane", ["all-clues-given=3"]),
        ("kurotto", ["clue-counts=arrow"]),
        ("heyawake", ["clue-counts=around"]),
        ("kurotto", ["cipher", "off-by-one"]),
        ("kurotto", ["clue-counts=around,cross", "liar=all"]),
        ("kurotto", ["drop=blocks-beside", "cipher"]),
    ],
)
def test_refusals(genre, rules):
    with pytest.raises(InputError, match=r"does not (fit|go with)"):
        varied(find_genre(genre), rules)
