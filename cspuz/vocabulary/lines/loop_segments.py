"""The lengths of a loop's parts: straight runs, and stretches between cells of another kind."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Mapping

from cspuz.clauses import FALSE, TRUE, Connected, Hunch, Thresholds
from cspuz.expr import BoolExprLike
from cspuz.vocabulary.lines.loops import Loop, steps
from urlcodecs.geometry import Board, Cell, Direction

__all__ = ["straight_run", "stretch_sizes"]


class Tuning(Thresholds):
    # A stretch of a loop is measured step by step, not as a group, up to this size times the cells in reach.
    walked_stretch_work = 40_000


def straight_run(
    loop: Loop, cell: Cell, direction: Direction, length: int, *, when: BoolExprLike = True
) -> None:
    """If the loop leaves the cell in this direction, it runs straight for just `length` links."""
    solver, board = loop.line.solver, loop.line.board
    first, *middle, beyond = steps(
        loop.line, cell, direction, min(length, board.height + board.width) + 1
    ).literals
    unless = (-first, *solver.unless(when))
    if FALSE in middle:
        solver.formula.clauses.append(unless)
    else:
        solver.formula.clauses += [(*unless, link) for link in (*middle, -beyond)]


def stretch_sizes(loop: Loop, breaks: Collection[Cell], sizes: Mapping[Cell, int]) -> None:
    """Each cell of `sizes`, which the loop visits, lies in a stretch of that many cells.

    A stretch is a group that the loop's links join, either wholly outside `breaks` or wholly inside.
    Outside them, the loop must use no cell twice.
    """
    board = loop.line.board
    ground = set(board.cells).difference(breaks)
    walker = _Walker(loop, ground, sizes)
    for cell, size in sizes.items():
        work = size * min(len(ground), size * size)
        if cell in ground and (work <= Tuning.walked_stretch_work or cell not in walker.to_end):
            walker.measure(cell, size)
        else:
            _count_group(loop, ground if cell in ground else breaks, cell, size, TRUE, is_path=cell in ground)


def stretch_size(
    loop: Loop, breaks: Collection[Cell], cell: Cell, size: int, *, when: BoolExprLike = True
) -> None:
    """If the loop visits the cell, its stretch has that many cells. Slower than `stretch_sizes`."""
    solver = loop.line.solver
    binds = solver.formula.all_of((solver.literal(when), loop.visited.literals[cell]))
    if size < 1:
        solver.formula.clauses.append((-binds,))
    elif cell in breaks:
        _count_group(loop, breaks, cell, size, binds, is_path=False)
    else:
        _count_group(loop, set(loop.line.board.cells).difference(breaks), cell, size, binds, is_path=True)


def _distances(board: Board, starts: Iterable[Cell], zone: Container[Cell], limit: int) -> dict[Cell, int]:
    """Steps from the nearest start through the zone, as far as `limit`."""
    distance = dict.fromkeys(starts, 0)
    queue = list(distance)
    for cell in queue:
        if distance[cell] < limit:
            for other in board.neighbors[cell]:
                if other in zone and other not in distance:
                    distance[other] = distance[cell] + 1
                    queue.append(other)
    return distance


def _count_group(
    loop: Loop, zone: Container[Cell], start: Cell, size: int, when: int, *, is_path: bool
) -> None:
    """Mark the cells that links within the zone join to the start, and count them."""
    board, formula = loop.line.board, loop.line.solver.formula
    number = {cell: i for i, cell in enumerate(_distances(board, [start], zone, size - 1))}
    member = [when, *formula.news(len(number) - 1)]
    links, exits = [], []
    for cell, i in number.items():
        formula.clauses.append((-member[i], loop.visited.literals[cell]))
        for other, link in zip(board.neighbors[cell], loop.line.at(board.edges_of[cell]).literals):
            if other in number:
                formula.clauses.append((-member[i], -link, member[number[other]]))
                if cell < other:
                    links.append((i, number[other], link))
            elif other in zone:
                formula.clauses.append((-member[i], -link))
            elif is_path:
                exits.append(formula.all_of((member[i], link)))
    formula.exactly(member, size, () if when == TRUE else (-when,))
    if is_path:
        # Any further stretch among the members would bring two more ends.
        formula.at_most(exits, 2)
    else:
        formula.wholes.append(Connected(member, links))


_Exit = tuple[Cell, int, int, int, dict[tuple[int, int], int]]
"""A neighbour, the link, its distance from an end (-1 for a break), its size or 0, and the ways so far."""


class _Walker:
    """Counts steps from a cell to both ends of its stretch."""

    def __init__(self, loop: Loop, ground: set[Cell], sizes: Mapping[Cell, int]) -> None:
        self.loop = loop
        self.formula = loop.line.solver.formula
        self.ground = ground
        self.sizes = sizes
        board = loop.line.board
        ends = [cell for cell in ground if not ground.issuperset(board.neighbors[cell])]
        self.to_end = _distances(board, ends, ground, len(ground))
        self._exits: dict[Cell, list[_Exit]] = {}
        self._unbroken = self._unbroken_literal()

    def _unbroken_literal(self) -> int:
        """Whether the loop meets no break, so that it is one stretch with no ends."""
        if len(set(self.sizes.values())) != 1 or (size := min(self.sizes.values())) % 2:
            return FALSE
        near = self.ground
        for cell in self.sizes:
            near = near & _distances(self.loop.line.board, [cell], self.ground, size // 2).keys()
            if len(near) < size or not near.issuperset(self.sizes):
                return FALSE
        formula, visited, unbroken = self.formula, self.loop.visited.literals, self.formula.new()
        formula.at_most([visited[cell] for cell in visited if cell not in near], 0, (-unbroken,))
        formula.exactly([visited[cell] for cell in visited if cell in near], size, (-unbroken,))
        # Counting so many cells is slow, so it is the last resort.
        formula.hunches.append(Hunch(-unbroken))
        return unbroken

    def measure(self, start: Cell, size: int) -> None:
        nearest, clauses = self.to_end.get(start, size), self.formula.clauses
        arms = [self._ways_on(start, start, count, size) for count in range(nearest, size - nearest)]
        for other, link, *_ in self._exits_of(start):
            clauses.append((-link, self._unbroken, *[ways[other] for ways in arms if other in ways]))
        for ways, opposite in zip(arms, reversed(arms)):
            clauses += [(-way, *[opposite[to] for to in opposite if to != own]) for own, way in ways.items()]

    def _ways_on(self, before: Cell, cell: Cell, count: int, size: int) -> dict[Cell, int]:
        """By neighbour but `before`, a literal that implies the link and just `count` more cells that way."""
        ways, formula = {}, self.formula
        for other, link, to_end, its_size, made in self._exits.get(cell) or self._exits_of(cell):
            if to_end < 0:
                if not count:
                    ways[other] = link
            elif to_end < count and other != before and its_size in (0, size):
                if not (way := made.get((count, size))):
                    onward = self._ways_on(cell, other, count - 1, size)
                    way = made[count, size] = formula.new() if onward else FALSE
                    if onward:
                        formula.clauses += ((-way, link), (-way, *onward.values()))
                if way != FALSE:
                    ways[other] = way
        return ways

    def _exits_of(self, cell: Cell) -> list[_Exit]:
        if cell not in self._exits:
            board, links = self.loop.line.board, self.loop.line.literals
            self._exits[cell] = [
                (other, links[edge], self.to_end.get(other, -1), self.sizes.get(other, 0), {})
                for other, edge in zip(board.neighbors[cell], board.edges_of[cell])
            ]
        return self._exits[cell]
