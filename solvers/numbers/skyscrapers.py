"""Skyscrapers."""

from collections.abc import Iterator
from itertools import accumulate

from cspuz.checking.numbers import latin_faults
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, domains, looks, removable, stock
from cspuz.vocabulary.numbers.filling import NumberRule, fill_in
from cspuz.vocabulary.numbers.number_rules import Different
from cspuz.vocabulary.numbers.skylines import Skyline
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.skyscrapers import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    grid, givens, size = puzzle.grid, puzzle["number"], stock.longer_side(puzzle)
    counts = puzzle["outside"]
    highest = {cell: size for cell in grid.cells if givens.get(cell) != UNKNOWN}
    ends = [((y, -1), (y, grid.width)) for y in range(grid.height)]
    ends += [((-1, x), (grid.height, x)) for x in range(grid.width)]
    rules: list[NumberRule] = []
    for line, (front, back) in zip(grid.lines, ends):
        cells = [cell for cell in line if cell in highest]
        rules += Different(cells), Skyline(cells, size, counts.get(front), counts.get(back))
    fill_in(m, highest, givens, rules)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, heights = puzzle.grid, answer["number"]
    yield from latin_faults(grid, heights)
    for slot, count in puzzle["outside"].items():
        line = grid.ray(slot, grid.outside[slot])
        records = set(accumulate(map(heights.__getitem__, line), max)) - {0}
        if len(records) != count:
            yield Violation("A number is not the count of buildings seen from it.", line)


GENRE = Genre(
    FORMAT,
    name="Skyscrapers",
    name_ja="ビルディングパズル",
    rules=(
        "Give each cell a building whose height is from 1 to the board's size.",
        "No row or column has two buildings of one height.",
        "A number outside counts the buildings seen from there. A building hides all lower ones behind it.",
    ),
    rules_ja=(
        "各マスに、1から盤面の大きさまでの高さのビルを建てます。",
        "同じ行や列に、同じ高さのビルは建ちません。",
        "外の数字は、そこから見えるビルの数です。高いビルの後ろにある低いビルは見えません。",
    ),
    example="https://puzz.link/p?skyscrapers/5/5/g233251g2i2j2h",
    clues=[
        ClueLayer(
            "outside",
            Place.OUTSIDE,
            looks.number,
            lambda puzzle, _: range(1, stock.longer_side(puzzle) + 1),
            removable,
            legal=domains.numbers(1),
        ),
        stock.given_digits(stock.longer_side),
    ],
    answer=[stock.digits(stock.longer_side)],
    model=model,
    checker=checker,
)
