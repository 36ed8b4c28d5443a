"""Steps for drafting loop puzzles: random loops and rooms, and small changes to them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING, Any

from cspuz.genre.facts import rooms
from cspuz.genre.layouts import spread, with_rooms
from urlcodecs.geometry import DIRECTIONS, Cell, Grid
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random

_RECTANGLES_A_CELL = 30


def random_loop(grid: Grid, length: int, random: Random, taken: Collection[Cell] = ()) -> list[Cell]:
    """Pushes links outwards until the loop is that long or stuck. Empty if the board has room for none."""
    if not (blocks := list(filter(set(taken).isdisjoint, grid.junctions))):
        return []
    a, b, c, d = sorted(random.choice(blocks))
    loop = [a, b, d, c]
    while len(loop) < length:
        free = set(grid.cells).difference(loop, taken)
        pushes = [
            (i, pair)
            for i, cell in enumerate(loop)
            for way in DIRECTIONS
            if free.issuperset(pair := [way.step(loop[i - 1]), way.step(cell)])
        ]
        if not pushes:
            break
        i, pair = random.choice(pushes)
        loop[i:i] = pair
    return loop


def random_rectangles(grid: Grid, random: Random, longest: int) -> Iterator[tuple[set[Cell], set[Cell]]]:
    """Many tries at a rectangular loop: the cells of its upright sides, and those of its level ones."""
    for _ in range(_RECTANGLES_A_CELL * len(grid.cells)):
        top, left = random.choice(grid.cells)
        bottom, right = top + random.randint(1, longest), left + random.randint(1, longest)
        if (bottom, right) in grid:
            yield (
                set(product(range(top, bottom + 1), (left, right))),
                set(product((top, bottom), range(left, right + 1))),
            )


def near(puzzle: Puzzle, spot: Cell, random: Random) -> Cell:
    return random.choice([spot, *puzzle.grid.around[spot]])


def with_cell_moved(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """A cell near the spot goes to a next room."""
    labels, cell = {cell: room[0] for room in rooms(puzzle) for cell in room}, near(puzzle, spot, random)
    others = [labels[other] for other in puzzle.board.neighbors[cell] if other in labels]
    if cell not in labels or not others:
        return None
    return with_rooms(puzzle, {**labels, cell: random.choice(others)})


def rooms_passed_once(blank: Puzzle, size: float, random: Random) -> tuple[list[list[Cell]], list[Cell]]:
    """A loop, cut into an even number of stretches, and the rooms of about that size that grow from them.

    Cells off the loop that touch are in the same room.
    """
    grid = blank.grid
    if not (loop := random_loop(grid, round(0.7 * len(grid.cells)), random)):
        return [], []
    count = min(max(round(len(grid.cells) / size / 2) * 2, 2), len(loop))
    cuts = sorted(random.sample(range(len(loop)), count))
    found = [(loop + loop)[start:end] for start, end in pairwise([*cuts, cuts[0] + len(loop)])]
    for area in grid.rooms((), set(loop)):
        beside = {other for cell in area for other in grid.neighbors[cell]}
        min((room for room in found if not beside.isdisjoint(room)), key=len).extend(area)
    return found, loop


def rooms_along(blank: Puzzle, loop: Sequence[Cell], stay: int, random: Random) -> Puzzle:
    """Cuts the loop into stretches of about `stay` cells, and grows a room from each."""
    labels, label = {}, 0
    for cell in loop:
        labels[cell] = label = label + (random.random() * stay < 1)
    return with_rooms(blank, spread(labels, blank.board.neighbors, random))


def turning_cells(loop: Sequence[Cell]) -> set[Cell]:
    return {loop[i - 1] for i, (y, x) in enumerate(loop) if y != loop[i - 2][0] and x != loop[i - 2][1]}


def with_even_area(blank: Puzzle, random: Random) -> Puzzle:
    """With a hole where the board needs one for a loop through all its cells."""
    if len(blank.board.cells) % 2 == 0:
        return blank
    return blank.with_clue("hole", random.choice(blank.board.cells[::2]), True)


def switched(puzzle: Puzzle, layer: str, cell: Cell, values: Sequence[Any], random: Random) -> Puzzle:
    """With the cell's clue removed, or one added if it has none."""
    return puzzle.with_clue(layer, cell, None if cell in puzzle[layer] else random.choice(values))


def with_hole_changed(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    for cell in sorted({spot, near(puzzle, spot, random)}):
        puzzle = puzzle.with_clue("hole", cell, None if cell in puzzle["hole"] else True)
    return puzzle
