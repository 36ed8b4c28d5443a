"""Sudoku."""

from math import isqrt

from cspuz.genre import MARKS, Genre, Recipe, Turn, overlays, puzzle_fact, stock
from cspuz.rules.digits import LATIN_SQUARE, no_repeats
from solvers.numbers._sudoku_techniques import singles
from urlcodecs import Puzzle
from urlcodecs.formats.sudoku import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def box_size(puzzle: Puzzle) -> tuple[int, int]:
    side = isqrt(puzzle.grid.width)
    return (2, 3) if puzzle.grid.width == 6 else (side, side)


def keeps_boxes(turn: Turn, puzzle: Puzzle) -> bool:
    """Boxes start at the top left, so on some boards the last are cut short."""
    (height, width), grid = box_size(puzzle), puzzle.grid
    if turn.transpose:
        return grid.height == grid.width == height**2
    return grid.height % height == grid.width % width == 0


@puzzle_fact
def boxes(puzzle: Puzzle) -> list[list[Cell]]:
    grid = puzzle.grid
    height, width = box_size(puzzle)
    return [
        [cell for row in grid.rows[top : top + height] for cell in row[left : left + width]]
        for top in range(0, grid.height, height)
        for left in range(0, grid.width, width)
    ]


GENRE = Genre(
    FORMAT,
    name="Sudoku",
    name_ja="数独",
    rules=[
        MARKS.worded(
            "Fill each empty cell with a number from 1 to the board's size.",
            "空いているマスに、1から盤面の大きさまでの数字を入れます。",
        ),
        *LATIN_SQUARE,
        no_repeats("box", "ブロック", boxes),
    ],
    example="https://puzz.link/p?sudoku/6/6/h45h6o63j1g4g1i2h3h",
    clues=[stock.given_digits(stock.longer_side)],
    answer=[stock.digits(stock.longer_side)],
    techniques=lambda puzzle, marks: singles([*boxes(puzzle), *puzzle.grid.lines], puzzle, marks),
    recipe=Recipe(0.33),
    symmetric=keeps_boxes,
    overlays=[overlays.boxes(boxes)],
    difficulty_scale=1.6,
)
