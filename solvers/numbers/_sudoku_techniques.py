"""Sudoku's named techniques: the two kinds of single."""

from collections.abc import Iterable, Iterator, Sequence

from cspuz.genre import Deduction
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks


def singles(houses: Sequence[Sequence[Cell]], puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    givens, digits = puzzle["number"], range(1, puzzle.board.width + 1)
    filled = {**marks.get("number", {}), **givens}
    if UNKNOWN in givens.values():
        return  # A house with a `?` need not hold every digit.
    # For each empty cell and each digit that it cannot hold, a cell in sight that has that digit.
    seen: dict[Cell, dict[int, Cell]] = {cell: {} for cell in puzzle.board.cells if cell not in filled}
    for house in houses:
        placed = {filled[cell]: cell for cell in house if cell in filled}
        for cell in house:
            if cell in seen:
                seen[cell] = placed | seen[cell]

    def deduce(name: str, cell: Cell, digit: int, because: Iterable[Cell]) -> Deduction:
        cells = sorted(set(because))
        using = {other: filled[other] for other in cells if other not in givens}
        clues = [("number", other) for other in cells if other in givens]
        return Deduction(name, {"number": {cell: digit}}, clues, {"number": using})

    for house in houses:
        for digit in digits:
            places = [cell for cell in house if cell in seen and digit not in seen[cell]]
            if len(places) == 1:
                others = [seen[cell][digit] if cell in seen else cell for cell in house if cell != places[0]]
                yield deduce("hidden single", places[0], digit, others)
    for cell, excluded in seen.items():
        if len(possible := [digit for digit in digits if digit not in excluded]) == 1:
            yield deduce("naked single", cell, possible[0], excluded.values())
