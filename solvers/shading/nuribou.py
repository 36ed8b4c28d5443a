"""Nuribou."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from cspuz.clauses import FALSE
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, hideable, stock
from cspuz.rules.blocks import SHADED_BLOCKS, by_cell
from cspuz.rules.shading import SHADE_NO_CLUE, SHADED
from solvers.shading._clued_islands import ISLAND_SIZE, ONE_CLUE_PER_ISLAND, SIZED_ISLANDS
from solvers.shading._run_lengths import run_lengths
from solvers.shading._shape_rules import BARS
from urlcodecs import Puzzle
from urlcodecs.formats.nuribou import FORMAT
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP

BAR_AT = by_cell(SHADED_BLOCKS)


def lengths_differ(m: Model, puzzle: Puzzle) -> None:
    """Bars touch only by their ends, so each runs straight away from the corner where they meet."""
    shaded = m.view(SHADED)
    run = cache(lambda cell, way: run_lengths(shaded, cell, way, stock.longer_side(puzzle)))
    for a, b, c, d in puzzle.grid.junctions:
        for upper, lower, side in ((a, d, LEFT), (b, c, RIGHT)):
            ones, others = [run(upper, UP), run(upper, side)], [run(lower, DOWN), run(lower, side.opposite)]
            if ones[0][1] == FALSE or others[0][1] == FALSE:
                continue
            m.formula.clauses.append([-ones[0][1], -others[0][1], *[way[2] for way in ones + others]])
            m.formula.clauses += [
                (-one[n], one[n + 1], -other[n], other[n + 1])
                for one, other in product(ones, others)
                for n in range(2, min(len(one), len(other)) - 1)
            ]


def twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    bar_at = answer.view(BAR_AT)
    for (y, x), bar in bar_at.items():
        for other in (bar_at.get((y + 1, x - 1)), bar_at.get((y + 1, x + 1))):
            if other and other is not bar and len(other) == len(bar):
                yield Violation("Two bars of one length touch at a corner.", bar + other)


DIFFER = Rule(
    "bar-lengths-differ",
    "Bars that touch at a corner have different lengths.",
    "角で接する棒どうしは、長さが異なります。",
    constrain=lengths_differ,
    check=twins,
    assumes=[BARS],
)

GENRE = Genre(
    FORMAT,
    name="Nuribou",
    name_ja="ぬりぼう",
    rules=[
        SHADE_NO_CLUE,
        ONE_CLUE_PER_ISLAND,
        ISLAND_SIZE,
        BARS,
        DIFFER,
    ],
    shortcuts=[SIZED_ISLANDS],
    example="https://puzz.link/p?nuribou/6/6/n3h4i1h4n4g4l",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.13, range(1, 13), spaced=True),
)
