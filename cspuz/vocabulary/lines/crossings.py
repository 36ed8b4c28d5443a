"""One loop through cells that may pass some of them twice."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import filterfalse

from cspuz.clauses import FALSE, TRUE, Link, SingleLoop, add_single_loop, require_balance
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.loops import Loop
from urlcodecs.geometry import Cell, Grid

__all__ = ["crossing_loop"]


class Passages:
    """The graph that the loop runs in: a vertex for each plain cell, and several for each special one."""

    def __init__(
        self, line: BoolLayer, special: Collection[Cell], visits: Iterable[Cell] | BoolLayer
    ) -> None:
        """`visits` lists cells that the loop must visit, or is a layer that says which it does."""
        self.line = line
        self.formula = line.solver.formula
        board = line.board
        if not isinstance(visits, BoolLayer):
            visits = BoolLayer.new(line.solver, board, board.cells, dict.fromkeys(visits, True))
        self.loop = Loop(line, visits)
        self.loop.twice = special
        plain = list(filterfalse(special.__contains__, visits.literals))
        self.active: list[int] = list(map(visits.literals.__getitem__, plain))
        self.links: list[Link] = []
        numbers = range(len(plain))
        self.ports: dict[Cell, tuple[int, ...]] = dict(zip(plain, zip(numbers, numbers, numbers, numbers)))
        """The vertex at which a link from above, below, the left and the right enters each cell."""

    def vertex(self, active: int) -> int:
        self.active.append(active)
        return len(self.active) - 1

    def exits(self, cell: Cell) -> list[int]:
        """A special cell's links up, down, left and right. It counts as visited if any is true."""
        exits, visited = self.line.at(Grid.sides_of(cell)).literals, self.loop.visited.literals[cell]
        self.formula.clauses.append((-visited, *exits))
        if visited != TRUE:
            self.formula.clauses += [(-link, visited) for link in exits if link != FALSE]
        return exits

    def link_cells(self) -> None:
        ports = self.ports
        self.links += [
            (ports[a][3], ports[b][2], literal) if a[0] == b[0] else (ports[a][1], ports[b][0], literal)
            for (a, b), literal in self.line.literals.items()
            if literal != FALSE
        ]

    def join_up(self) -> SingleLoop:
        """Require that the links make one loop, or nothing."""
        self.link_cells()
        return add_single_loop(self.formula, self.active, self.links)

    def close(self, *, allow_empty: bool = False) -> Loop:
        self.join_up()
        if not allow_empty and TRUE not in self.active:
            self.formula.clauses.append(self.active)
        return self.loop


def crossing_loop(
    line: BoolLayer, straights: Collection[Cell], visits: Iterable[Cell] = (), *, allow_empty: bool = False
) -> Loop:
    """The true edges form one loop through all of `visits`. It runs straight through `straights`, and may
    cross itself there; it uses no other cell twice."""
    passages = Passages(line, straights, visits)
    for cell in straights:
        up, _, left, _ = passages.exits(cell)
        upright, level = passages.vertex(up), passages.vertex(left)
        passages.ports[cell] = (upright, upright, level, level)
    if 4 * passages.active.count(TRUE) > len(passages.active) - passages.active.count(FALSE):
        colours: tuple[list[int], list[int]] = ([], [])
        for (y, x), (upright, _, level, _) in passages.ports.items():
            colours[(y + x) % 2].append(passages.active[upright])
            if level != upright:
                colours[(y + x) % 2].append(passages.active[level])
        require_balance(passages.formula, *colours)
    return passages.close(allow_empty=allow_empty)


def freely_crossing_loop(line: BoolLayer, visited: BoolLayer, crossings: Iterable[Cell]) -> Loop:
    """The true edges, if any, form one loop through just the visited cells.

    In each of `crossings` it may turn, go straight or cross itself; it uses no other cell twice.
    """
    passages = free_passages(line, visited, crossings)
    certain = [cell for cell in passages.loop.twice if not visited.may_be(cell, False)]
    passages.join_up().add_landmarks([passages.ports[cell][1:3] for cell in certain], passages.formula)
    return passages.loop


def free_passages(line: BoolLayer, visited: BoolLayer, crossings: Iterable[Cell]) -> Passages:
    """The graph for lines that may turn, go straight or cross in each of `crossings`."""
    special = dict.fromkeys(cell for cell in crossings if visited.may_be(cell, True))
    passages = Passages(line, special, visited)
    formula = passages.formula
    for cell in special:
        up, down, left, right = passages.exits(cell)
        upright, level = [passages.vertex(formula.any_of(arms)) for arms in ((up, down), (left, right))]
        passages.ports[cell] = (upright, upright, level, level)
        # A turn is a step from one of the cell's two vertices to the other.
        passages.links.append((upright, level, formula.new()))
    return passages


def may_cross(line: BoolLayer, cell: Cell) -> bool:
    """Whether none of the cell's four links is known to be absent."""
    return FALSE not in line.at(Grid.sides_of(cell)).literals
