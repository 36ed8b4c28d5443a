"""Lists beside the rows and columns that tell their runs of shaded cells."""

from collections.abc import Callable, Container, Sequence
from itertools import combinations, pairwise
from typing import Any

from cspuz.genre import ClueLayer, Departure, Place, domains, looks
from cspuz.rules.line_counts import above_and_left, numbered_lines
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def _lists(puzzle: Puzzle, position: Cell) -> list[tuple[int, ...]]:
    """The lists of up to three numbers that fit the line. Longer ones are legal, but too many to offer."""
    size = puzzle.grid.height if position[0] < 0 else puzzle.grid.width
    cuts = (ends for count in (1, 2, 3) for ends in combinations(range(1, size + 2 - count), count))
    return [tuple(end - start for start, end in pairwise((0, *ends))) for ends in cuts]


def run_lists(entry: domains.Domain, loosen: Callable[[Any], Any] | None = None) -> ClueLayer:
    return ClueLayer(
        "numbers",
        Place.OUTSIDE,
        looks.numbers,
        _lists,
        loosen,
        lambda puzzle: list(numbered_lines(puzzle)),
        domains.lists(entry),
        relaid=above_and_left("numbers"),
    )


def runs_in(line: Sequence[Cell], shaded: Container[Cell]) -> tuple[int, ...]:
    """For checks: the lengths of the runs, in order."""
    return tuple(map(len, filter(None, bytes(map(shaded.__contains__, line)).split(b"\0"))))


ONE_COLUMN = Departure(
    "On a board of one column, puzz.link holds every row to the column's numbers.",
    we_reject=["line-runs"],
    we_accept=["exNoMatch"],
    where=lambda puzzle, _: puzzle.board.width == 1,
)
