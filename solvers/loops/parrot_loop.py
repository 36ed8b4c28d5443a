"""Parrot Loop."""

from collections.abc import Iterator, Sequence

from cspuz.checking.lines import goes_straight
from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, View, Violation, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING, loop_avoids, loop_visits
from solvers.loops._turns import TURNS
from urlcodecs import Puzzle
from urlcodecs.formats.parrot_loop import FORMAT
from urlcodecs.geometry import Cell

_SIDES: View[dict[Cell, tuple[int, int, int, int]], None] = View(
    "sides", lambda m, puzzle: dict(zip(puzzle.board.cells, m.bools("line").sides_by_cell()))
)
_STRAIGHTS: View[dict[tuple[Cell, int], int], None] = View("straights", lambda m, puzzle: {})


def go_straight_in_numbers(m: Model, puzzle: Puzzle) -> None:
    for cell in puzzle["number"]:
        m.view(LOOP).go_straight(cell)


def turning_numbers(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in answer.view(TURNS).intersection(puzzle["number"]):
        yield Violation("The loop turns at a number.", [cell])


def straight_along(m: Model, cells: Sequence[Cell], axis: int) -> dict[Cell, int]:
    """Whether the loop goes straight through each cell: up or down for axis 0, or else sideways."""
    sides, made, formula = m.view(_SIDES), m.view(_STRAIGHTS), m.formula
    for cell in cells:
        if (cell, axis) not in made:
            links = sides[cell][2 * axis : 2 * axis + 2]
            made[cell, axis] = FALSE if FALSE in links else formula.all_of(links)
    return {cell: made[cell, axis] for cell in cells}


def repeat_pass(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    for axis, cells in enumerate((puzzle.grid.rows[cell[0]], puzzle.grid.columns[cell[1]])):
        if straight_along(m, [cell], axis)[cell] != FALSE:
            others = straight_along(m, cells, axis)
            unless = -others.pop(cell), *m.unless(when)
            m.formula.exactly(list(others.values()), count, unless)


def parallel_passes(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    line = answer.view(LOOP)
    if not goes_straight(line, cell):
        return None
    axis = int(line[cell][0][0] == cell[0])
    in_line = [other for other in line if other[axis] == cell[axis] and other != cell]
    return sum(goes_straight(line, other) and line[other][0][axis] != cell[axis] for other in in_line)


GENRE = Genre(
    FORMAT,
    name="Parrot Loop",
    name_ja="Parrot Loop",
    rules=[
        LOOP_OR_NOTHING,
        loop_avoids("hole", "black cell", "黒マス"),
        loop_visits("visit-numbers", lambda puzzle: puzzle["number"], "number", "数字"),
        Rule(
            "straight-at-numbers",
            "The loop goes straight at a number.",
            "数字のマスでは直進します。",
            constrain=go_straight_in_numbers,
            check=turning_numbers,
        ),
        counting(
            "parallel-passes",
            "Where the loop passes a number sideways, it goes straight across that many other cells of the "
            "column; where it passes up or down, across that many other cells of the row.",
            "輪が数字を横に通るなら、同じ列で横に直進するほかのマスがその数だけあります。"
            "縦に通るなら、同じ行で縦に直進するほかのマスがその数だけあります。",
            require=repeat_pass,
            measure=parallel_passes,
            most=lambda puzzle, cell: stock.longer_side(puzzle) - 1,
            fault="A number is not the count of straight passes that are parallel to its own.",
        ),
    ],
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=(3)3(1)8(1)4&G=parrot-loop",
    clues=[
        stock.number_clues(0, lambda puzzle: stock.longer_side(puzzle) - 1, removable, unknown=False),
        stock.HOLES,
    ],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(0.17),
)
