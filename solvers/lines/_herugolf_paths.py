"""The paths of Herugolf's balls, read from drawn lines for checks, pictures and drafts."""

from itertools import accumulate

from cspuz.checking.lines import joined_cells
from cspuz.checking.paths import follow
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle

Path = tuple[int, list[Cell]]
"""A ball's number, and the cells from the ball on."""


def landings(number: int, length: int) -> list[int]:
    """After how many steps a ball with this number lands, on a path of so many cells."""
    return [step for step in accumulate(range(number, 0, -1)[:length]) if step < length]


def drawn_paths(puzzle: Puzzle, marks: Marks) -> list[Path]:
    """As far as they are drawn."""
    line = joined_cells(marks.get("line", {}))
    balls, stops = puzzle["number"], {*puzzle["number"], *puzzle["cup"]}
    return [
        (balls[ball], follow(line, ball, line[ball][0], stops))
        for ball in sorted(balls)
        if len(line.get(ball, ())) == 1
    ]
