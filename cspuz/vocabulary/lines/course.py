"""Where a loop runs straight and where it turns, through cells or along their sides."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from cspuz.clauses import FALSE
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction, Grid

__all__ = ["Course"]

Point = Cell
"""A cell, or for lines along sides a vertex."""


class Course:
    """Closed lines on a square lattice. A list of literals stands for all of them being true."""

    def __init__(self, grid: Grid, line: BoolLayer, *, may_cross: bool) -> None:
        self.formula = line.solver.formula
        self._may_cross = may_cross
        on_sides = Grid.sides_of((0, 0))[0] in line
        self.points = grid.vertices if on_sides else grid.cells
        arms = Grid.sides_at if on_sides else Grid.sides_of
        self._links = {
            (point, way): literal
            for point in self.points
            for way, literal in zip((UP, DOWN, LEFT, RIGHT), line.at(arms(point)).literals)
        }

    def link(self, point: Point, way: Direction) -> int:
        """Whether a line leaves the point that way."""
        return self._links.get((point, way), FALSE)

    def onward(self, point: Point, way: Direction) -> int:
        """Whether a line that enters the point, heading that way, goes straight on."""
        return self.link(point, way)

    def bend(self, point: Point, one: Direction, other: Direction) -> list[int]:
        """The loop turns in the point, between these two of its arms."""
        arms = [self.link(point, one), self.link(point, other)]
        return [*arms, -self.link(point, one.opposite)] if self._may_cross else arms

    def bends(self) -> Iterator[tuple[Point, Direction, Direction, list[int]]]:
        """Each turn that the loop might make: its point, its upright arm, its level arm, and its `bend`."""
        for point in self.points:
            for upright, level in ((UP, LEFT), (UP, RIGHT), (DOWN, LEFT), (DOWN, RIGHT)):
                if FALSE not in (bend := self.bend(point, upright, level)):
                    yield point, upright, level, bend

    def run(self, point: Point, way: Direction, length: int) -> list[int]:
        """The loop goes straight from the point for at least that many links."""
        return [self.link(point, way), *[self.onward(way.step(point, i), way) for i in range(1, length)]]

    def segment(self, point: Point, way: Direction, length: int) -> list[int]:
        """The loop goes straight from the point for just that many links."""
        return [*self.run(point, way, length), -self.onward(way.step(point, length), way)]

    def length_in(self, true: Container[int], point: Point, way: Direction) -> int:
        """For a lazy rule: how far a candidate's line, which leaves the point that way, goes straight."""
        length = 1
        while self.onward(way.step(point, length), way) in true:
            length += 1
        return length

    def forbid(self, *parts: Iterable[int]) -> None:
        """Require that not all of these literals are true."""
        literals = dict.fromkeys(literal for part in parts for literal in part)
        if FALSE not in literals:
            self.formula.clauses.append([-literal for literal in literals])
