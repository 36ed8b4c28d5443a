"""Territory."""

from collections.abc import Iterable, Iterator
from itertools import product

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, looks, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import (
    CIRCLES_UNSHADED,
    SHADED,
    SHADED_APART,
    SOME_SHADED,
    UNSHADED,
    UNSHADED_CONNECTED,
)
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import Puzzle
from urlcodecs.formats.teri import FORMAT
from urlcodecs.geometry import Cell, Grid


def rectangles_over(grid: Grid, cell: Cell, height: int, width: int) -> Iterator[Iterable[Cell]]:
    y, x = cell
    for top in range(max(y - height + 1, 0), min(y, grid.height - height) + 1):
        for left in range(max(x - width + 1, 0), min(x, grid.width - width) + 1):
            yield product(range(top, top + height), range(left, left + width))


def bound_rectangles(m: Model, puzzle: Puzzle, cell: Cell, area: int, when: BoolExprLike) -> None:
    """One rectangle of this area is clear, and none of the smallest that exceed it."""
    formula, grid, shaded, unless = m.formula, puzzle.grid, m.view(SHADED), m.unless(when)
    clear = []
    for height in range(1, min(area + 1, grid.height) + 1):
        width, rest = divmod(area, height)
        if not rest:
            clear += [
                -formula.any_of(shaded.at(cells).literals)
                for cells in rectangles_over(grid, cell, height, width)
            ]
        if (height - 1) * (width + 1) <= area:
            formula.clauses += [
                (*shaded.at(cells).literals, *unless)
                for cells in rectangles_over(grid, cell, height, width + 1)
            ]
    formula.clauses.append((*clear, *unless))


def largest_rectangle(puzzle: Puzzle, answer: Answer, cell: Cell) -> list[Cell]:
    unshaded, (y, x) = answer.view(UNSHADED), cell

    def extent(row: int, step: int) -> int:
        length = 0
        while (row, x + step * (length + 1)) in unshaded:
            length += 1
        return length

    def narrowing(step: int) -> Iterator[tuple[int, int, int]]:
        row, left, right = y, x, puzzle.grid.width
        while (row, x) in unshaded:
            left, right = min(left, extent(row, -1)), min(right, extent(row, 1))
            yield row, left, right
            row += step

    spans = (
        (range(top, bottom + 1), range(x - min(left, low_left), x + min(right, low_right) + 1))
        for (top, left, right), (bottom, low_left, low_right) in product(narrowing(-1), narrowing(1))
    )
    return list(product(*max(spans, key=lambda span: len(span[0]) * len(span[1]), default=((), ()))))


GENRE = Genre(
    FORMAT,
    name="Territory",
    name_ja="テリトリー",
    rules=[
        SOME_SHADED,
        CIRCLES_UNSHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        counting(
            "largest-rectangle",
            "A number is the area of the largest rectangle of unshaded cells that holds it.",
            "数字は、そのマスを含み白マスだけでできる長方形のうち、最大のものの面積です。",
            require=bound_rectangles,
            measure=lambda puzzle, answer, cell: len(largest_rectangle(puzzle, answer, cell)),
            fault="A number is not the area of the largest unshaded rectangle that holds it.",
            cells=largest_rectangle,
        ),
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://pzprxs.vercel.app/p?teri/5/5/5l5o25l",
    clues=[stock.number_clues(2, stock.area, removable, look=looks.circled_number)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.18, range(2, 10)),
)
