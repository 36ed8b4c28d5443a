"""Sudoku."""

from collections.abc import Iterator
from math import isqrt

from cspuz.checking.numbers import repeats
from cspuz.genre import overlays, stock
from cspuz.genre.definition import Answer, Genre, Violation
from cspuz.genre.layers import removable
from cspuz.genre.model import Model
from cspuz.vocabulary.numbers import distinct, pencil_marks
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.sudoku import FORMAT
from urlcodecs.geometry import Cell, Grid


def boxes(grid: Grid) -> list[list[Cell]]:
    height, width = (2, 3) if grid.width == 6 else (isqrt(grid.width),) * 2
    return [
        [cell for row in grid.rows[top : top + height] for cell in row[left : left + width]]
        for top in range(0, grid.height, height)
        for left in range(0, grid.width, width)
    ]


def model(m: Model, puzzle: Puzzle) -> None:
    grid, givens, size = puzzle.grid, puzzle["number"], stock.longer_side(puzzle)
    houses = [*grid.lines, *boxes(grid)]
    numbers = m.values("number", pencil_marks(range(1, size + 1), houses, givens))
    distinct(numbers, [[cell for cell in house if givens.get(cell) not in (UNKNOWN, 0)] for house in houses])
    m.ensure(all(given == UNKNOWN or given <= size for given in givens.values()))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, numbers = puzzle.grid, answer["number"]
    if too_large := [cell for cell in grid.cells if numbers[cell] > max(grid.size)]:
        yield Violation("A number is larger than the board.", too_large)
    yield from repeats(numbers, grid.rows, "row")
    yield from repeats(numbers, grid.columns, "column")
    yield from repeats(numbers, boxes(grid), "box")


GENRE = Genre(
    FORMAT,
    name="Sudoku",
    name_ja="数独",
    rules=(
        "Fill each empty cell with a number from 1 to the board's size.",
        "A row, a column or a box never holds the same number twice.",
    ),
    rules_ja=(
        "空いているマスに、1から盤面の大きさまでの数字を入れます。",
        "どの行、列、ブロックにも同じ数字は2度入りません。",
    ),
    example="https://puzz.link/p?sudoku/6/6/h45h6o63j1g4g1i2h3h",
    clues=[stock.number_clues(1, stock.longer_side, removable, unknown=False)],
    answer=[stock.digits(stock.longer_side)],
    model=model,
    checker=checker,
    symmetric=False,
    overlays=[overlays.boxes(lambda puzzle: boxes(puzzle.grid))],
)
