"""Circles that numbers count, and lines that carry three of them."""

from collections.abc import Iterator

from cspuz.checking.groups import adjacent_pairs
from cspuz.clauses import FALSE
from cspuz.genre import Answer, AnswerLayer, Model, Place, Rule, View, Violation, looks, stock
from cspuz.rules.objects import count_beside, objects
from cspuz.vocabulary.patterns import not_adjacent
from solvers.lines._drawn_lines import LINES
from solvers.objects._linked_pieces import PIECES
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

CIRCLED = objects("circle")
CIRCLES = AnswerLayer(
    "circle", Place.CELL, lambda _: looks.circle("white"), given=stock.on_clues(False, "number")
)
CIRCLES_BESIDE = count_beside(CIRCLED, "circles", "丸")
CIRCLES_APART = Rule(
    "circles-apart",
    "No two circles are in cells that share a side.",
    "丸どうしは縦横に隣り合いません。",
    constrain=lambda m, puzzle: not_adjacent(m.view(CIRCLED)),
    check=lambda puzzle, answer: adjacent_pairs(puzzle.grid, answer.view(CIRCLED), "circled"),
)


def _direct_outwards(m: Model, puzzle: Puzzle) -> dict[Cell, dict[Cell, int]]:
    formula = m.formula
    steps: dict[Cell, dict[Cell, int]] = {cell: {} for cell in puzzle.grid.cells}
    for (a, b), link in m.bools("line").literals.items():
        if link != FALSE:
            steps[a][b], steps[b][a] = formula.news(2)
            formula.exactly([steps[a][b], steps[b][a], -link], 1)
    return steps


OUTWARDS: View[dict[Cell, dict[Cell, int]], None] = View("steps outwards", _direct_outwards)
"""From a cell to a neighbour: whether their link leads away from the middle circle of its line."""


def _thread_three(m: Model, puzzle: Puzzle) -> None:
    """Two steps leave a middle circle, each plain cell passes its step on, and a circle takes the last."""
    formula, steps = m.formula, m.view(OUTWARDS)
    for cell, circle in m.view(CIRCLED).literals.items():
        leaving, entering = list(steps[cell].values()), [steps[other][cell] for other in steps[cell]]
        formula.at_most(entering, 1)
        is_entered, is_left = formula.any_of(entering), formula.any_of(leaving)
        formula.clauses += (
            (-is_entered, circle, is_left),
            (-is_entered, -circle, -is_left),
            (is_entered, -is_left, circle),
        )
        formula.exactly(leaving, 2, (is_entered, -is_left))
        formula.at_most(leaving, 1, (-is_entered,))


def _wrong_circles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    linked, circles = answer.view(LINES), answer.view(CIRCLED)
    for piece in answer.view(PIECES):
        ends = {cell for cell in piece if len(linked[cell]) == 1}
        if not ends <= circles:
            yield Violation("The end of a line has no circle.", sorted(ends - circles))
        if len(circles.intersection(piece) - ends) != 1:
            yield Violation("A line does not have exactly one circle between its ends.", piece)


def three_circles(unbranched: Rule) -> Rule:
    """`unbranched` is the rule by which every line has just two ends."""
    return Rule(
        "three-circles",
        "Every line carries exactly three circles: one at each end, and one somewhere between.",
        "どの線にも、両端と途中の1か所に、合わせてちょうど3つの丸があります。",
        constrain=_thread_three,
        check=_wrong_circles,
        assumes=[unbranched],
    )
