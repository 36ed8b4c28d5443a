"""What the lines in a cell make: a turn, a branch, and so on."""

from __future__ import annotations

from itertools import product

from cspuz.checking.lines import Joined, goes_straight, joined_cells
from cspuz.clauses import FALSE
from cspuz.genre import (
    Answer,
    Model,
    Rule,
    View,
)
from urlcodecs import Puzzle
from urlcodecs.geometry import (
    Cell,
    Grid,
)

Shapes = dict[Cell, dict[str, int]]

_BY_COUNT = ("empty", "end", "turn", "branch", "crossing")
_PATTERNS = {
    arms: "straight" if arms in ((1, 1, 0, 0), (0, 0, 1, 1)) else _BY_COUNT[sum(arms)]
    for arms in product((0, 1), repeat=4)
}


def _shapes(m: Model, puzzle: Puzzle) -> Shapes:
    """A variable for each way to set a cell's four arms, so that shapes and lines each narrow the other."""
    formula, line, shapes = m.formula, m.bools("line"), {}
    for cell in puzzle.board.cells:
        links = line.at(Grid.sides_of(cell)).literals
        patterns = {
            arms: formula.all_of([link if arm else -link for link, arm in zip(links, arms)])
            for arms in _PATTERNS
            if all(link != FALSE for link, arm in zip(links, arms) if arm)
        }
        for (side, link), arm in product(enumerate(links), (0, 1)):
            fitting = [chosen for arms, chosen in patterns.items() if arms[side] == arm]
            formula.clauses.append((-link if arm else link, *fitting))
        shapes[cell] = {
            shape: formula.any_of(chosen for arms, chosen in patterns.items() if _PATTERNS[arms] == shape)
            for shape in dict.fromkeys(_PATTERNS.values())
        }
        formula.exactly(list(shapes[cell].values()), 1)
    return shapes


def shape_at(line: Joined, cell: Cell) -> str:
    return "straight" if goes_straight(line, cell) else _BY_COUNT[len(line.get(cell, ()))]


def _drawn_shapes(puzzle: Puzzle, answer: Answer) -> dict[Cell, str]:
    line = joined_cells(answer["line"])
    return {cell: shape_at(line, cell) for cell in puzzle.board.cells}


SHAPES: View[Shapes, dict[Cell, str]] = View("cell-shapes", _shapes, _drawn_shapes)
"""For each cell, whether it is "empty", or an "end", a "straight", a "turn", a "branch" or a "crossing"."""


def no_shape(shape: str, name: str, text: str, text_ja: str) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        m.formula.clauses += [(-shapes[shape],) for shapes in m.view(SHAPES).values()]

    def check(puzzle: Puzzle, answer: Answer) -> list[list[Cell]]:
        return [[cell] for cell, drawn in answer.view(SHAPES).items() if drawn == shape]

    return Rule(name, text, text_ja, constrain=constrain, check=check)


NO_LOOSE_ENDS = no_shape(
    "end", "no-loose-ends", "No line ends in a cell.", "線がマスの中で行き止まりになってはいけません。"
)
