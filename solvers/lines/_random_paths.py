"""Random paths for drafts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Puzzle

if TYPE_CHECKING:
    from random import Random

_SHUFFLES_A_CELL = 30
_LETTERS = 52
_LAYOUTS_TRIED = 12
_ROUNDS = 3

_Piece = TypeVar("_Piece", bound=Iterable[Cell])


def path_through_all(grid: Grid, random: Random) -> list[Cell]:
    """Starts as a zigzag. Again and again an end is joined to a neighbour, and the ring so made is cut."""
    path = [cell for y, row in enumerate(grid.rows) for cell in (row[::-1] if y % 2 else row)]
    for _ in range(_SHUFFLES_A_CELL * len(path) if path[1:] else 0):
        if random.random() < 0.5:
            path.reverse()
        cut = path.index(random.choice(grid.neighbors[path[0]]))
        path[:cut] = reversed(path[:cut])
    return path


def paths_apart(grid: Grid, longest: int, random: Random) -> list[list[Cell]]:
    """Paths that cover the board, of which none runs beside itself. Some may be single cells."""
    paths: list[list[Cell]] = [[]]
    for cell in path_through_all(grid, random):
        if len(paths[-1]) == longest or any(other in paths[-1][:-1] for other in grid.neighbors[cell]):
            paths.append([])
        paths[-1].append(cell)
    return paths


def clear_of(spot: Cell, pieces: Iterable[_Piece], random: Random) -> list[_Piece]:
    """The pieces that do not come near the spot: what a draft keeps when that part is drawn afresh."""
    reach = random.choice((1, 1, 2, 3))
    return [cells for cells in pieces if all(abs(y - spot[0]) + abs(x - spot[1]) > reach for y, x in cells)]


def packed(
    grid: Grid,
    kept: Iterable[list[Cell]],
    path_from: Callable[[Cell, set[Cell]], list[Cell] | None],
    random: Random,
) -> list[list[Cell]]:
    """The kept paths and as many more as fit. `path_from` gets a free cell and all the free cells."""
    paths = list(kept)
    free = set(grid.cells).difference(*paths)
    for start in random.sample(sorted(free), len(free)) * _ROUNDS:
        if start in free and (path := path_from(start, free)):
            paths.append(path)
            free.difference_update(path)
    return paths


def random_pairs(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """The ends of the fewest paths that were found to cover the board."""
    tries = (paths_apart(blank.grid, len(blank.board.cells), random) for _ in range(_LAYOUTS_TRIED))
    paths = min((paths for paths in tries if min(map(len, paths)) > 1), key=len, default=[])
    letters = {path[end]: letter for letter, path in enumerate(paths, 1) for end in (0, -1)}
    return replace(blank, clues={"number": letters}) if 0 < len(paths) <= _LETTERS else None
