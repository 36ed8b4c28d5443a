"""Rules about lines along the sides of cells, and about one loop of them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import compress

from cspuz.checking.lines import cells_round, joined_vertices, loop_faults
from cspuz.genre import Answer, Rule, View, Violation
from cspuz.rules.counting import counting
from cspuz.rules.course import COURSE, UNCROSSED
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.loops import SideLoop
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Grid

__all__ = ["SIDE_COUNTS", "SIDE_LOOP", "SIDE_LOOP_VISITS_ALL", "SINGLE_SIDE_LOOP", "DrawnSides"]


class DrawnSides:
    """An answer's lines along sides, which need not make a loop."""

    def __init__(self, puzzle: Puzzle, answer: Answer) -> None:
        self._grid, self._drawn = puzzle.grid, answer["line"]
        self.visited = joined_vertices(compress(self._drawn, self._drawn.values()))
        """For each vertex that has a line, the vertices that it is joined to."""

    @cached_property
    def inside(self) -> set[Cell]:
        """The cells with an odd number of lines to their left."""
        cells = set()
        for row in self._grid.rows:
            within = False
            for y, x in row:
                within ^= self._drawn[(y, x - 1), (y, x)]
                if within:
                    cells.add((y, x))
        return cells


SIDE_LOOP: View[SideLoop, DrawnSides] = View(
    "side-loop",
    lambda m, puzzle: SideLoop(m.bools("line"), m.known("side-loop")),
    DrawnSides,
    known_in=lambda loop: loop.visited,
)
"""What rules `know` of it is whether it visits a vertex."""

_OUTSIDE: View[BoolLayer, set[Cell]] = View(
    SHADED.name,
    lambda m, puzzle: ~m.view(SIDE_LOOP).inside,
    lambda puzzle, answer: puzzle.board.index.keys() - answer.view(SIDE_LOOP).inside,
)


def _loop_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for fault, vertices in loop_faults(answer.view(SIDE_LOOP).visited):
        yield Violation(fault, cells_round(puzzle.grid, vertices))


def _missed_vertices(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if missed := set(puzzle.grid.vertices).difference(answer.view(SIDE_LOOP).visited):
        yield Violation("The loop misses a vertex.", cells_round(puzzle.grid, missed))


def _drawn_sides(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    drawn, (y, x) = answer["line"], cell
    count: int = (
        drawn[(y - 1, x), cell] + drawn[cell, (y + 1, x)] + drawn[(y, x - 1), cell] + drawn[cell, (y, x + 1)]
    )
    return count


SINGLE_SIDE_LOOP = Rule(
    "single-loop",
    "Join the dots into a single loop that neither branches nor touches itself.",
    "点をつないで、枝分かれも交差もしない1つの輪を作ります。",
    constrain=lambda m, puzzle: m.view(SIDE_LOOP),
    check=_loop_faults,
    essential=True,
    offers=[COURSE, UNCROSSED, SIDE_LOOP, _OUTSIDE],
)
SIDE_LOOP_VISITS_ALL = Rule(
    "loop-visits-all",
    "The loop passes through every vertex.",
    "輪はすべての点を通ります。",
    prepare=lambda m, puzzle: m.know("side-loop", dict.fromkeys(puzzle.grid.vertices, True)),
    check=_missed_vertices,
)
SIDE_COUNTS = counting(
    "side-counts",
    "A number tells how many sides of its cell have a line.",
    "数字は、そのマスの4辺のうち線を引く辺の数です。",
    require=lambda m, puzzle, cell, count, when: m.exactly(
        count, m.bools("line").at(Grid.sides_of(cell)), when=when
    ),
    measure=_drawn_sides,
    most=4,
    fault="A number is not the count of lines round its cell.",
)
