"""The rules on digits, against a filter of all Latin squares."""

from functools import cache
from itertools import combinations, permutations, product

import pytest

from cspuz.errors import InputError
from cspuz.genre.registry import find_genre
from cspuz.testing.brute_force import accepts
from cspuz.variants.naming import varied
from tests.variants.answers import answers_of
from urlcodecs import Grid, Puzzle

CLASHES = {
    "non-consecutive": lambda dy, dx, a, b: dy + dx == 1 and abs(a - b) == 1,
    "no-adjacent-sum=3": lambda dy, dx, a, b: dy + dx == 1 and a + b == 3,
    "no-adjacent-sum=3,9": lambda dy, dx, a, b: dy + dx == 1 and a + b in (3, 9),
    "anti-knight": lambda dy, dx, a, b: dy * dx == 2 and a == b,
    "anti-king": lambda dy, dx, a, b: max(dy, dx) == 1 and a == b,
}
TOP = (1, 3, 5, 2, 4)


@cache
def latin_squares():
    squares = [[TOP]]
    for _ in range(4):
        squares = [
            [*rows, row]
            for rows in squares
            for row in permutations(TOP)
            if not any(digit in column for digit, column in zip(row, zip(*rows)))
        ]
    return [{(y, x): rows[y][x] for y, x in product(range(5), repeat=2)} for rows in squares]


def obeys(rule, square):
    if rule == "diagonal":
        return len({square[y, y] for y in range(5)}) == len({square[y, 4 - y] for y in range(5)}) == 5
    return not any(
        CLASHES[rule](abs(p[0] - q[0]), abs(p[1] - q[1]), square[p], square[q])
        for p, q in combinations(square, 2)
    )


@pytest.mark.parametrize("rule", [*CLASHES, "diagonal"])
def test_a_rule_keeps_just_the_squares_that_obey_it(rule):
    genre = varied(find_genre("skyscrapers"), [rule])
    puzzle = Puzzle("skyscrapers", Grid(5, 5))
    expected = [square for square in latin_squares() if obeys(rule, square)]
    assert 0 < len(expected) < len(latin_squares())
    found = answers_of(genre, puzzle, {"number": {(0, x): digit for x, digit in enumerate(TOP)}})
    assert len(found) == len(expected)
    assert all(answer["number"] in expected for answer in found)
    for square in [*expected[:5], *latin_squares()[::30]]:
        assert accepts(genre, puzzle, {"number": square}) == obeys(rule, square)


def test_a_black_cell_is_no_digit():
    puzzle = Puzzle("kakuro", Grid(1, 2), {"hole": {(0, 1): True}})
    assert len(answers_of(varied(find_genre("kakuro"), ["non-consecutive"]), puzzle)) == 9


def test_diagonals_need_a_square_board():
    with pytest.raises(InputError, match="needs a square board"):
        answers_of(varied(find_genre("kakuro"), ["diagonal"]), Puzzle("kakuro", Grid(2, 3)))


def test_the_rules_need_digits():
    with pytest.raises(InputError, match="does not fit nurikabe"):
        varied(find_genre("nurikabe"), ["anti-king"])
