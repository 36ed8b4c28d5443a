"""A diagonal in every cell, and numbers that count those at a vertex."""

from collections.abc import Mapping
from itertools import combinations
from operator import neg

from cspuz.checking.lines import Joined, joined
from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Model,
    Place,
    Shortcut,
    View,
    looks,
    removable,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Vertex


def _diagonals(puzzle: Puzzle, answer: Answer) -> Joined:
    return joined(
        ((y, x), (y + 1, x + 1)) if slant == "backslash" else ((y, x + 1), (y + 1, x))
        for (y, x), slant in answer["slant"].items()
    )


SLANTS: View[BoolLayer, Joined] = View(
    "slants", lambda m, puzzle: m.values("slant").where("backslash"), _diagonals
)
"""A constraint gets the cells whose diagonal falls to the right; a check, which vertices are joined."""


def meet_at(m: Model, puzzle: Puzzle, vertex: Vertex, count: int, when: BoolExprLike) -> None:
    (y, x), slant = vertex, m.values("slant")
    falling = slant.has((y - 1, x - 1), "backslash"), slant.has((y, x), "backslash")
    rising = slant.has((y - 1, x), "slash"), slant.has((y, x - 1), "slash")
    m.exactly(count, falling, rising, when=when)


def count_slants(falling: BoolLayer, counts: Mapping[Vertex, int]) -> None:
    """Just that many diagonals meet each vertex. A cell's starts at its top left where the layer is true."""
    formula, cell = falling.solver.formula, falling.literals.get
    for (y, x), count in counts.items():
        falls = cell((y - 1, x - 1), FALSE), cell((y, x), FALSE)
        meeting = *falls, -cell((y - 1, x), TRUE), -cell((y, x - 1), TRUE)
        variables, rest = [own for own in meeting if not FALSE <= own <= TRUE], count - meeting.count(TRUE)
        formula.clauses += combinations(map(neg, variables), max(rest + 1, 0))
        formula.clauses += combinations(variables, max(len(variables) - rest + 1, 0))


def count_all_slants(m: Model, puzzle: Puzzle) -> None:
    count_slants(m.view(SLANTS), {at: count for at, count in puzzle["number"].items() if count != UNKNOWN})


COUNTS = counting(
    "diagonal-counts",
    "A number tells how many diagonals meet in its circle.",
    "数字は、その丸に集まる対角線の本数です。",
    require=meet_at,
    measure=lambda puzzle, answer, vertex: len(answer.view(SLANTS).get(vertex, ())),
    most=lambda puzzle, vertex: len(puzzle.grid.cells_at(vertex)),
    fault="A number is not the count of diagonals that meet it.",
    cells=lambda puzzle, answer, vertex: puzzle.grid.cells_at(vertex),
)


ALL_COUNTS = Shortcut(count_all_slants, replaces=[COUNTS])
DIAGONALS = MARKS.worded("Draw one diagonal in every cell.", "すべてのマスに対角線を1本ずつ引きます。")
VERTEX_NUMBERS = stock.number_clues(0, 4, removable, place=Place.VERTEX, look=looks.circled_number)
SLANT_LAYER = AnswerLayer(
    "slant", Place.CELL, looks.slant, ("slash", "backslash"), blank=None, name_ja="斜線"
)
