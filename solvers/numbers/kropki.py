"""Kropki."""

from collections.abc import Iterator

from cspuz.checking.numbers import dot_faults, latin_faults
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, looks, stock
from cspuz.vocabulary.numbers.filling import fill_in
from cspuz.vocabulary.numbers.number_rules import Different, Related, Relation, dot_rules
from urlcodecs import Puzzle
from urlcodecs.formats.kropki import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    grid, dots, size = puzzle.grid, puzzle["dot"], stock.longer_side(puzzle)
    # Few dots leave a long search, unless the numbers are so many that a bare edge excludes little.
    sparse = 8 * len(dots) < len(grid.edges) and size <= 16
    barred_gaps = (0, 1) if sparse else (1,)
    unrelated = Relation(size, lambda a, b: abs(a - b) not in barred_gaps and a != 2 * b and b != 2 * a)
    rules = [*dot_rules(dots, size), *map(Different, grid.lines)]
    rules += [Related(edge, unrelated, thorough=sparse) for edge in grid.edges if edge not in dots]
    fill_in(m, dict.fromkeys(grid.cells, size), {}, rules)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers, dots = answer["number"], puzzle["dot"]
    yield from latin_faults(puzzle.grid, numbers)
    yield from dot_faults(numbers, dots)
    for edge in puzzle.grid.edges:
        a, b = numbers[edge[0]], numbers[edge[1]]
        if (a in (b - 1, b + 1, b + b) or b == a + a) and edge not in dots:
            yield Violation("Two numbers call for a dot that is not there.", edge)


GENRE = Genre(
    FORMAT,
    name="Kropki",
    name_ja="Kropki",
    rules=(
        "Fill the cells with numbers from 1 to the board's size, with no repeat in a row or a column.",
        "A white dot joins consecutive numbers, and a black dot joins a number to its double.",
        "Neighbours without a dot do neither. Between 1 and 2 the dot may have either colour.",
    ),
    rules_ja=(
        "各マスに1から盤面の大きさまでの数字を入れます。同じ行や列に同じ数字は入りません。",
        "白丸をはさむ数字は差が1で、黒丸をはさむ数字は一方が他方の2倍です。",
        "丸のない所はどちらにも当てはまりません。1と2の間の丸はどちらの色でもかまいません。",
    ),
    example="https://puzz.link/p?kropki/5/5/l0l15n5c04af90",
    clues=[ClueLayer("dot", Place.EDGE, looks.dot, ("white", "black"))],
    answer=[stock.digits(stock.longer_side)],
    model=model,
    checker=checker,
)
