"""Lines: whether they make a loop, and what they pass and enclose."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import compress
from typing import Any

from cspuz.checking.groups import groups
from cspuz.genre.rule import Violation
from urlcodecs.geometry import DOWN, RIGHT, Cell, Direction, Edge, Grid, Vertex

__all__ = ["goes_straight", "joined", "loop_faults"]

Joined = Mapping[Any, list[Any]]


def joined(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, list[Any]]:
    """For each point that a line touches, the points that it is joined to."""
    table: dict[Any, list[Any]] = {}
    for a, b in pairs:
        table.setdefault(a, []).append(b)
        table.setdefault(b, []).append(a)
    return table


def joined_cells(links: Mapping[Edge, Any]) -> dict[Cell, list[Cell]]:
    """`joined` for an answer's layer of links."""
    return joined(compress(links, links.values()))


def joined_vertices(sides: Iterable[Edge]) -> dict[Vertex, list[Vertex]]:
    """`joined` for lines along sides, each a sorted pair of cells."""
    return joined(
        [(cell, (cell[0] + 1, cell[1]) if y == cell[0] else (cell[0], cell[1] + 1)) for (y, _), cell in sides]
    )


def loop_faults(line: Joined, *, allow_empty: bool = False) -> Iterator[Violation]:
    """What keeps the lines from being one closed loop that meets no point twice."""
    if _is_one_cycle(line):
        return
    if not line and not allow_empty:
        yield Violation("There is no loop.")
    for point, others in line.items():
        if len(others) != 2:
            yield Violation(
                "A line has a loose end." if len(others) < 2 else "Lines branch or cross.", [point]
            )
    parts = groups(line, line)
    if len(parts) > 1:
        yield Violation("The lines are in more than one piece.", min(parts, key=len))


def _is_one_cycle(line: Joined) -> bool:
    if set(map(len, line.values())) != {2}:
        return False
    start = before = next(iter(line))
    point, length = line[start][0], 1
    while point != start:
        one, other = line[point]
        before, point, length = point, other if one == before else one, length + 1
    return length == len(line)


def open_ends(line: Joined) -> Iterator[Violation]:
    """What keeps lines that may cross from being closed."""
    for cell, others in line.items():
        if len(others) % 2:
            yield Violation("A line has a loose end." if len(others) == 1 else "Lines branch.", [cell])


def arm_length(line: Joined, cell: Cell, way: Direction) -> int:
    """How many links run straight out of the cell that way."""
    (y, x), dy, dx, length = cell, way.dy, way.dx, 0
    while (ahead := (y := y + dy, x := x + dx)) in line.get(cell, ()):
        cell, length = ahead, length + 1
    return length


def segment_lengths(line: Joined, cell: Cell) -> list[int]:
    """In links, the straight segments that the cell lies on: an upright one first, and then a level one."""
    lengths = [arm_length(line, cell, way) + arm_length(line, cell, way.opposite) for way in (DOWN, RIGHT)]
    return [length for length in lengths if length]


def goes_straight(line: Joined, cell: Cell) -> bool:
    """Whether just two lines meet in the cell, from opposite sides."""
    others = line.get(cell, ())
    return len(others) == 2 and (others[0][0] == others[1][0] or others[0][1] == others[1][1])


def straight_or_crossing(line: Joined, cell: Cell) -> bool:
    if len(others := line.get(cell, [])) != 2:
        return len(others) == 4
    (ay, ax), (by, bx) = others
    return bool(ay == by or ax == bx)


def passes(line: Joined, point: Any) -> list[list[Any]]:
    """The two neighbours that each pass through a point joins, where four lines make a crossing."""
    others = line.get(point, [])
    if len(others) == 4:
        up, left, right, down = sorted(others)
        return [[up, down], [left, right]]
    return [others] if len(others) == 2 else []


def is_closed(line: Joined) -> bool:
    """Whether the lines have an inside: an even number of them meet at every point."""
    return not any(len(others) % 2 for others in line.values())


def encloses(links: Container[Edge], cell: Cell) -> bool:
    """Whether the cell's top left corner is inside the loop."""
    y, x = cell
    return sum([((y - 1, column), (y, column)) in links for column in range(x)]) % 2 == 1


def outer_vertices(grid: Grid, links: Container[Edge]) -> set[Vertex]:
    """Those that can be reached from the frame without crossing a link."""
    gaps = joined(Grid.ends(side) for side in grid.sides if side not in links)
    return next(set(part) for part in groups(gaps, gaps) if (0, 0) in part)


def missed_cells(line: Joined, cells: Iterable[Cell], what: str) -> Iterator[Violation]:
    """`what` names one of the cells, as in "a circle"."""
    if missed := [cell for cell in cells if cell not in line]:
        yield Violation(f"The loop misses {what}.", missed)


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
