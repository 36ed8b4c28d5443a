"""Icelom. A `?` on ice that the path crosses twice is counted twice, as on puzz.link."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Drafting, Genre, Model, Recipe, Rule, View, Violation, hideable, stock
from cspuz.genre.facts import puzzle_fact
from cspuz.rules.counting import counting, counting_with
from cspuz.vocabulary.lines.flow import Tally
from solvers.lines._ice_paths import (
    COURSE,
    GATE_CLUES,
    ICE_CLUES,
    ICE_PATH,
    PATH_LINES,
    VISITED,
    gates,
    random_ice_path,
)
from urlcodecs import Puzzle
from urlcodecs.formats.icelom import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def cells_to_pass(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell in puzzle.board.cells if cell not in puzzle["tint"] or cell in puzzle["number"]]


def missed_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if missed := [cell for cell in cells_to_pass(puzzle) if cell not in answer.view(VISITED)]:
        yield Violation("The path misses a white cell or a number.", missed)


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


EVERY_WHITE_CELL = Rule(
    "every-cell",
    "The path passes every cell that is not ice, and every number.",
    "線は、氷でないすべてのマスと、すべての数字を通ります。",
    prepare=lambda m, puzzle: m.know(VISITED.name, dict.fromkeys(cells_to_pass(puzzle), True)),
    check=missed_cells,
)
IN_ORDER = counting_with(
    counting(
        "numbers-in-order",
        "The path meets the numbers in order from 1. A ? stands for any number.",
        "線は数字を1から順に通ります。?はどの数字でもかまいません。",
        require=require_rank,
        measure=rank_of,
        most=lambda puzzle, _: 2 * len(puzzle["number"]),
        fault="The path meets a number out of order.",
    ),
    joint=True,
)


def numbered_path(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Ice lies wherever the path does not go."""
    puzzle, walk = random_ice_path(blank, random)
    white = [cell for cell in walk[1:-1] if cell not in puzzle["tint"]]
    numbered = sorted(random.sample(white, min(wanted, len(white))), key=walk.index)
    ice = {cell: True for cell in blank.board.cells if cell not in white}
    numbers = {cell: rank for rank, cell in enumerate(numbered, 1)}
    return replace(puzzle, clues={"gate": puzzle["gate"], "tint": ice, "number": numbers})


GENRE = Genre(
    FORMAT,
    name="Icelom",
    name_ja="アイスローム",
    rules=[ICE_PATH, EVERY_WHITE_CELL, IN_ORDER],
    example="https://puzz.link/p?icelom/a/5/5/016683p1h2g4n/14/16",
    clues=[stock.number_clues(1, lambda puzzle: len(puzzle["number"]) + 1, hideable), ICE_CLUES, GATE_CLUES],
    answer=[PATH_LINES],
    recipe=Recipe(0.14, drafting=Drafting(numbered_path, lambda *_: None)),
)
