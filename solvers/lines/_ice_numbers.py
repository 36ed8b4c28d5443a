"""Numbers that a path over ice meets in order."""

from __future__ import annotations

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Model, Trait, View, hideable, stock
from cspuz.rules.counting import counting
from cspuz.vocabulary.lines.flow import Tally
from solvers.lines._ice_paths import COURSE, gates
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

NUMBERS_MET: View[Tally, list[Cell]] = View(
    "numbers-met",
    lambda m, puzzle: Tally(m.view(COURSE), gates(puzzle)[0][0], 0, lambda _, cell: cell in puzzle["number"]),
    lambda puzzle, answer: [cell for cell in answer.view(COURSE) if cell in puzzle["number"]],
)


def require_rank(m: Model, puzzle: Puzzle, cell: Cell, rank: int, when: BoolExprLike) -> None:
    flow, possible = m.view(COURSE), 0 < rank <= 2 * len(puzzle["number"])
    for other in puzzle.grid.beyond(cell):
        if step := flow.steps.get((other, cell)):
            if possible:
                wrong = m.view(NUMBERS_MET).is_not(flow.pass_of(cell, other), rank)
                m.formula.clauses += [(-step, -literal, *m.unless(when)) for literal in wrong]
            else:
                m.formula.clauses.append((-step, *m.unless(when)))


def rank_of(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    ranks = [rank for rank, met in enumerate(answer.view(NUMBERS_MET), 1) if met == cell]
    return -1 if len(ranks) > 1 else next(iter(ranks), None)


IN_ORDER = counting(
    "numbers-in-order",
    "The path meets the numbers in order from 1. A ? stands for any number.",
    "線は数字を1から順に通ります。?はどの数字でもかまいません。",
    require=require_rank,
    measure=rank_of,
    most=lambda puzzle, _: 2 * len(puzzle["number"]),
    fault="The path meets a number out of order.",
    traits=Trait.JOINT,
)


RANK_CLUES = stock.number_clues(1, lambda puzzle: len(puzzle["number"]) + 1, hideable)
