"""Paths that join circles in pairs, where any circle may pair with any other."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.lines import Joined, joined_cells
from cspuz.checking.paths import follow, stray_lines
from cspuz.clauses import add_pass_through
from cspuz.genre import (
    Answer,
    Drafting,
    Model,
    Rule,
    View,
    Violation,
)
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._random_paths import clear_of
from urlcodecs import Puzzle
from urlcodecs.geometry import (
    Cell,
)
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random


Circles = Callable[[Puzzle], Collection[Cell]]

PASSED: View[BoolLayer, Joined] = View(
    "passed", read=lambda _, answer: joined_cells(answer["line"]), known_in=lambda passed: passed
)
"""Rules may `know` of cells that a path passes. A check gets the cells that each cell is joined to."""
PATHS: View[None, dict[Cell, list[Cell]]] = View("paths")
"""For each circle, the cells from there to where its line ends."""


def _draw_paths(m: Model, puzzle: Puzzle, circles: Collection[Cell]) -> BoolLayer:
    board, line = puzzle.board, m.bools("line")
    passed = BoolLayer.new(m, board, board.cells, {**m.known(PASSED.name), **dict.fromkeys(circles, True)})
    for cell, edges in board.edges_of.items():
        if cell in circles:
            m.exactly(1, line.at(edges))
        else:
            add_pass_through(m.formula, passed.literals[cell], line.at(edges).literals)
    if circles:
        Network(m, passed).link_across(line).reach(list(circles))
    else:
        m.none_of(passed)
    m.ensure(len(circles) % 2 == 0)
    return passed


def _drawn_paths(line: Joined, circles: Collection[Cell]) -> dict[Cell, list[Cell]]:
    return {cell: follow(line, cell, line[cell][0], circles) if cell in line else [cell] for cell in circles}


def _path_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, paths = answer.view(PASSED), answer.view(PATHS)
    for cell in sorted({*line, *paths}):
        if cell in paths and len(line.get(cell, ())) != 1:
            yield Violation("A circle is not the end of just one path.", [cell])
        elif cell not in paths and len(line[cell]) != 2:
            yield Violation(
                "A line has a loose end." if len(line[cell]) < 2 else "Lines branch or cross.", [cell]
            )
    yield from stray_lines(line, paths.values(), "A line joins no circles.")


def pairs(circles: Circles) -> Rule:
    return Rule(
        "paths",
        "Join the circles in pairs by paths through cell centres. No cell is used twice.",
        "マスの中心を通る線で、丸を2つずつ結びます。同じマスは2度通れません。",
        constrain=lambda m, puzzle: m.view(PASSED),
        check=_path_faults,
        essential=True,
        offers=[
            replace(PASSED, build=lambda m, puzzle: _draw_paths(m, puzzle, circles(puzzle))),
            replace(PATHS, read=lambda puzzle, answer: _drawn_paths(answer.view(PASSED), circles(puzzle))),
        ],
    )


def _unused_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if unused := puzzle.board.index.keys() - answer.view(PASSED) - answer.view(PATHS).keys():
        yield Violation("No path passes a cell.", sorted(unused))


def balance_numbers(m: Model, puzzle: Puzzle) -> None:
    """Each link has an end on either colour of a chessboard, which a solver would be slow to see."""
    m.ensure(
        sum((1 if cell in puzzle["number"] else 2) * (-1) ** sum(cell) for cell in puzzle.board.cells) == 0
    )


EVERY_CELL = Rule(
    "every-cell",
    "The paths pass every cell.",
    "線はすべてのマスを通ります。",
    prepare=lambda m, puzzle: m.know(PASSED.name, dict.fromkeys(puzzle.board.cells, True)),
    check=_unused_cells,
)
SOME_PATH = Rule(
    "some-line",
    "There is at least one path.",
    "線は1本以上あります。",
    constrain=lambda m, puzzle: m.any_of(m.bools("line")),
    check=lambda puzzle, answer: () if answer.view(PASSED) else [Violation("There is no path.")],
)


def repathing(
    circles: Circles, draft: Callable[[Puzzle, list[list[Cell]], Random], Puzzle | None]
) -> Drafting:
    """From a way to draft round some paths that are kept. A draft is varied by keeping the far ones."""

    def varied(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
        paths = _drawn_paths(joined_cells(answer["line"]), circles(puzzle))
        once = [path for path in paths.values() if path[0] < path[-1]]
        return draft(puzzle, clear_of(spot, once, random), random)

    return Drafting(lambda blank, _, random: draft(blank, [], random), varied, whole=True)
