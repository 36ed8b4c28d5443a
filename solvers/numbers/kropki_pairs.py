"""Kropki Pairs."""

from collections.abc import Iterator

from cspuz.checking.numbers import dot_faults, latin_faults
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, domains, looks, removable, stock
from cspuz.vocabulary.numbers.filling import fill_in
from cspuz.vocabulary.numbers.number_rules import Different, dot_rules
from urlcodecs import Puzzle
from urlcodecs.formats.kropki_pairs import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    grid, holes, size = puzzle.grid, puzzle["hole"], stock.longer_side(puzzle)
    dots = {edge: colour for edge, colour in puzzle["dot"].items() if holes.keys().isdisjoint(edge)}
    m.ensure(len(dots) == len(puzzle["dot"]))
    lines = [Different([cell for cell in line if cell not in holes]) for line in grid.lines]
    highest = {cell: size for cell in grid.cells if cell not in holes}
    fill_in(m, highest, puzzle["number"], [*dot_rules(dots, size), *lines])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    yield from latin_faults(puzzle.grid, answer["number"])
    yield from dot_faults(answer["number"], puzzle["dot"])


GENRE = Genre(
    FORMAT,
    name="Kropki Pairs",
    name_ja="Kropki Pairs",
    rules=(
        "Fill the white cells with 1 up to the board's longer side, with no repeat in a row or a column.",
        "A white dot joins consecutive numbers, and a black dot joins a number to its double.",
        "Where there is no dot, the neighbours may be anything.",
    ),
    rules_ja=(
        "白マスに1から盤面の長い辺の長さまでの数字を入れます。同じ行や列に同じ数字は入りません。",
        "白丸をはさむ数字は差が1で、黒丸をはさむ数字は一方が他方の2倍です。",
        "丸のない所には制限がありません。",
    ),
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=(3)12&L-E=w0w3w8b2w11b2w6w2b5&G=kropki-pairs",
    clues=[
        stock.HOLES,
        stock.given_digits(stock.longer_side, domains.numbers(1)),
        ClueLayer("dot", Place.EDGE, looks.dot, ("white", "black"), removable),
    ],
    answer=[stock.digits(stock.longer_side)],
    model=model,
    checker=checker,
)
