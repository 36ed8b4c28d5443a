"""What a loop encloses and visits, the stretches that it falls into, and cycles where none may be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence, Set
from itertools import chain

from cspuz.checking.groups import groups
from cspuz.checking.lines import Joined, joined, loop_faults
from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell, Edge, Grid, Vertex
from urlcodecs.puzzle import UNKNOWN, Layer, Puzzle


def encloses(links: Container[Edge], cell: Cell) -> bool:
    """Whether the cell's top left corner is inside the loop."""
    y, x = cell
    return sum([((y - 1, column), (y, column)) in links for column in range(x)]) % 2 == 1


def missed_cells(line: Joined, cells: Iterable[Cell], what: str) -> Iterator[Violation]:
    """`what` names one of the cells, as in "a circle"."""
    if missed := [cell for cell in cells if cell not in line]:
        yield Violation(f"The loop misses {what}.", missed)


def room_visit_faults(
    links: Set[Edge], rooms: Sequence[Sequence[Cell]], walls: Iterable[Edge], *, may_skip: bool = False
) -> Iterator[Violation]:
    """The rooms that the loop misses, and those whose walls it crosses more than twice."""
    crossings = Counter([cell for wall in walls if wall in links for cell in wall])
    visited = {cell for link in links for cell in link}
    for room in rooms:
        if sum([crossings[cell] for cell in room if cell in crossings]) > 2:
            yield Violation("The loop crosses a room's walls more than twice.", room)
        if not may_skip and visited.isdisjoint(room):
            yield Violation("The loop misses a room.", room)


def two_pass_loop_faults(
    links: Iterable[Edge], twice: Container[Cell], second_pass: Callable[[Cell, Cell], bool]
) -> Iterator[Violation]:
    """Like `loop_faults`, where the cells of `twice` are passed twice.

    `second_pass(cell, neighbour)` tells to which pass the link between the two belongs.
    """
    passes = joined(
        ((a, a in twice and second_pass(a, b)), (b, b in twice and second_pass(b, a))) for a, b in links
    )
    for rule, points in loop_faults(passes):
        yield Violation(rule, sorted({cell for cell, _ in points}))


def stretch_faults(puzzle: Puzzle, line: Joined) -> Iterator[Violation]:
    """The cells that the loop must visit but misses, and each "number" that is not the size of its stretch.

    Stretches end where the loop steps onto or off "tint". 0 and `?` give no size.
    """
    numbers, tinted = puzzle["number"], line.keys() & puzzle["tint"]
    yield from missed_cells(line, numbers, "a number")
    if "f" in puzzle.flags:
        yield from missed_cells(line, puzzle.board.cells, "a cell")
    for stretch in groups(tinted, line) + groups(line.keys() - tinted, line):
        if any(numbers[cell] not in (0, UNKNOWN, len(stretch)) for cell in stretch if cell in numbers):
            yield Violation("A number is not the count of cells in its stretch of the loop.", stretch)


def side_count_faults(sides: Set[Edge], numbers: Layer) -> Iterator[Violation]:
    counts = Counter(chain.from_iterable(sides))
    for cell, count in numbers.items():
        if count != UNKNOWN and count != counts.get(cell, 0):
            yield Violation("A number is not the count of lines round its cell.", [cell])


def cycle_faults(grid: Grid, line: Joined, parts: Iterable[list[Vertex]]) -> Iterator[Violation]:
    """Those of the connected parts of some lines between vertices that hold a cycle."""
    for part in parts:
        if sum([len(line[vertex]) for vertex in part]) >= 2 * len(part):
            yield Violation("The lines close a loop.", cells_round(grid, _without_branches(line, part)))


def cells_round(grid: Grid, vertices: Iterable[Vertex]) -> list[Cell]:
    return sorted({cell for vertex in vertices for cell in grid.cells_at(vertex)})


def _without_branches(line: Joined, part: list[Vertex]) -> list[Vertex]:
    degree = {vertex: len(line[vertex]) for vertex in part}
    tips = [vertex for vertex in part if degree[vertex] == 1]
    for tip in tips:
        for other in line[tip]:
            degree[other] -= 1
            if degree[other] == 1:
                tips.append(other)
    return [vertex for vertex in part if degree[vertex] > 1]
