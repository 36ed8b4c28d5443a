"""Sudoku."""

from collections.abc import Iterator
from math import isqrt

from cspuz.checking.numbers import latin_faults, repeats
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, overlays, stock
from cspuz.vocabulary.numbers.filling import fill_in
from cspuz.vocabulary.numbers.number_rules import Different
from solvers.numbers._sudoku_techniques import singles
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
    highest = {cell: size for cell in grid.cells if givens.get(cell) != UNKNOWN}
    fill_in(m, highest, givens, [Different([cell for cell in house if cell in highest]) for house in houses])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, numbers = puzzle.grid, answer["number"]
    yield from latin_faults(grid, numbers)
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
    clues=[stock.given_digits(stock.longer_side)],
    answer=[stock.digits(stock.longer_side)],
    model=model,
    checker=checker,
    techniques=lambda puzzle, marks: singles([*boxes(puzzle.grid), *puzzle.grid.lines], puzzle, marks),
    recipe=Recipe(0.33),
    symmetric=False,
    overlays=[overlays.boxes(lambda puzzle: boxes(puzzle.grid))],
)
