"""The cells in which a loop turns. To cross itself is no turn."""

from collections.abc import Iterator

from cspuz.checking.lines import goes_straight
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.rules.loops import LOOP
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Grid


def _turning_cells(puzzle: Puzzle, answer: Answer) -> set[Cell]:
    line = answer.view(LOOP)
    return {cell for cell, others in line.items() if len(others) == 2 and not goes_straight(line, cell)}


TURNS: View[dict[Cell, int], set[Cell]] = View("turns", lambda m, puzzle: {}, _turning_cells)
"""The literals that `turn_in` has made so far. A check gets the cells."""


def turn_in(m: Model, cell: Cell) -> int:
    """Whether the loop turns there: it has just one upright link, and so just one level one."""
    made = m.view(TURNS)
    if cell not in made:
        up, down, left, right = m.bools("line").at(Grid.sides_of(cell)).literals
        if FALSE in (left, right):
            up, down, left, right = left, right, up, down
        turn = made[cell] = m.formula.differ(up, down)
        m.formula.clauses += (
            (-turn, left, right), (-turn, -left, -right), (turn, -left, right), (turn, left, -right)
        )  # fmt: skip
    return made[cell]


def turn_at_clues(name: str, text: str, text_ja: str, *, layer: str, fault: str) -> Rule:
    """The loop goes straight through no clue of this layer."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        for cell in puzzle[layer]:
            m.view(LOOP).turn(cell)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        return (Violation(fault, [cell]) for cell in puzzle[layer] if goes_straight(answer.view(LOOP), cell))

    return Rule(name, text, text_ja, constrain=constrain, check=check)
