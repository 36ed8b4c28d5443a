"""Following an answer's lines, through cells or along their sides."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cspuz.checking.lines import cells_round, joined, passes
from cspuz.genre.answers import Answer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Grid

__all__ = ["DrawnCourse"]

Point = Cell


def in_line(before: Point, after: Point) -> bool:
    return before[0] == after[0] or before[1] == after[1]


class DrawnCourse:
    """Lines on a square lattice, which need not make a loop. A line ends where one or three meet."""

    def __init__(self, puzzle: Puzzle, answer: Answer) -> None:
        self._grid = puzzle.grid
        self._on_sides = len(answer["line"]) > len(self._grid.edges)
        drawn = sorted(answer.marked("line"))
        self.joined = joined(map(Grid.ends, drawn) if self._on_sides else drawn)
        """For each point that has a line, the points that it is joined to."""

    def cells(self, points: Iterable[Point]) -> list[Cell]:
        """The cells that show these points."""
        return cells_round(self._grid, points) if self._on_sides else sorted(set(points))

    def passes(self, point: Point) -> list[list[Point]]:
        """The two neighbours that each pass through the point joins."""
        return passes(self.joined, point)

    def after(self, previous: Point, point: Point) -> Point | None:
        """Where the line from `previous` to `point` goes next."""
        for one, other in self.passes(point):
            if previous in (one, other):
                return other if previous == one else one
        return None

    def turns(self) -> Iterator[tuple[Point, Point, Point]]:
        """Each turn, as a neighbour, the point and the other neighbour."""
        for point in self.joined:
            yield from [(a, point, b) for a, b in self.passes(point) if not in_line(a, b)]

    def straight_from(self, first: Point, second: Point) -> list[Point]:
        """These two points and those that follow, as far as the line goes straight."""
        points = [first, second]
        while (onward := self.after(*points[-2:])) and in_line(points[-2], onward):
            points.append(onward)
        return points

    def circuits(self) -> Iterator[list[Point]]:
        """The points of each closed line, in order."""
        seen: set[tuple[Point, Point | None]] = set()
        line = self.joined
        for start, others in line.items():
            for second in others:
                if (start, second) in seen:
                    continue
                here, points = start, []
                ahead: Point | None = second
                while ahead and (step := (here, ahead)) not in seen:
                    seen.add(step)
                    seen.add((ahead, here))
                    points.append(here)
                    ends = line[ahead]
                    here, ahead = ahead, ends[ends[0] == here] if len(ends) == 2 else self.after(here, ahead)
                if here == start and ahead == second:
                    yield points
