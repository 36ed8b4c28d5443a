"""Round Trip."""

from itertools import pairwise

from cspuz.checking.lines import arm_length
from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Recipe, domains, looks, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP
from solvers.loops._crossings import FREE_LOOP, free_loop
from urlcodecs import Puzzle
from urlcodecs.formats.roundtrip import FORMAT
from urlcodecs.geometry import Cell


def meet_segment(m: Model, puzzle: Puzzle, slot: Cell, size: int, when: BoolExprLike) -> None:
    links = m.bools("line").at(pairwise(puzzle.grid.ray(slot, puzzle.grid.outside[slot]))).literals
    formula, unless = m.formula, m.unless(when)
    if size == 0:
        formula.at_most(links, 0, unless)
        return
    starts = []
    for i in range(len(links) - size + 2 if size > 1 else 0):
        end = i + size - 1
        starts.append(formula.all_of([*[-link for link in links[:i]], *links[i:end], -[*links, FALSE][end]]))
    formula.clauses.append((*starts, *unless))


def first_segment(puzzle: Puzzle, answer: Answer, slot: Cell) -> int:
    way = puzzle.grid.outside[slot]
    lengths = (arm_length(answer.view(LOOP), cell, way) for cell in puzzle.grid.ray(slot, way))
    return next((length + 1 for length in lengths if length), 0)


def _sizes(puzzle: Puzzle, slot: Cell) -> list[int]:
    return [*range(2, len(puzzle.grid.ray(slot, puzzle.grid.outside[slot])) + 1), 0]


GENRE = Genre(
    FORMAT,
    name="Round Trip",
    name_ja="Round Trip",
    rules=[
        free_loop(allow_empty=True),
        counting(
            "nearest-segments",
            "A number tells how many cells the nearest straight segment along its row or column has. 0 says "
            "that there is none.",
            "外の数字は、その行や列に沿って走る線のうち、いちばん手前のものが通るマスの数です。0はそのような線がないことを表します。",
            layer="outside",
            require=meet_segment,
            measure=first_segment,
            most=lambda puzzle, slot: stock.longer_side(puzzle),
            fault="A number is not the size of the nearest segment along its line.",
            cells=lambda puzzle, answer, slot: puzzle.grid.ray(slot, puzzle.grid.outside[slot]),
        ),
    ],
    views=[FREE_LOOP],
    example="https://puzz.link/p?roundtrip/5/5/h3h2g2g52i3g33h",
    clues=[
        # No segment has just one cell.
        ClueLayer(
            "outside",
            Place.OUTSIDE,
            looks.number,
            _sizes,
            removable,
            legal=domains.either(domains.one_of(0), domains.numbers(2)),
        )
    ],
    answer=[stock.links()],
    recipe=Recipe(0.4, range(2, 10)),
)
