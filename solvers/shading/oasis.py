"""Oasis."""

from collections.abc import Callable
from functools import cache

from cspuz.clauses import FALSE, TRUE
from cspuz.genre import Answer, Genre, Model, Recipe, View, domains, hideable, looks, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import (
    CIRCLES_UNSHADED,
    NO_UNSHADED_2X2,
    SHADED_APART,
    SOME_SHADED,
    UNSHADED,
    UNSHADED_CONNECTED,
)
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.blocks import Blocks
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import Puzzle
from urlcodecs.formats.oasis import FORMAT
from urlcodecs.geometry import Cell, Edge, edge_between


def circles_reached(m: Model, puzzle: Puzzle) -> Callable[[Cell], list[int]]:
    circles, neighbors = puzzle["number"], puzzle.grid.neighbors
    sand = Blocks(BoolLayer(m, puzzle.grid, m.view(UNSHADED).literals | dict.fromkeys(circles, FALSE)))
    pairs: dict[Edge, int] = {}

    @cache
    def reached_from(cell: Cell) -> list[int]:
        walked, found = sand.next_to(cell), []
        for other in circles:
            if other != cell:
                met = (
                    TRUE
                    if other in neighbors[cell]
                    else m.formula.any_of(walked.at(neighbors[other]).literals)
                )
                # It is the same from either end, which the search would have to find out pair by pair.
                if (back := pairs.setdefault(edge_between(cell, other), met)) != met:
                    m.formula.clauses += ((-met, back), (met, -back))
                found.append(met)
        return found

    return reached_from


REACHED: View[Callable[[Cell], list[int]], None] = View("circles reached", circles_reached)
"""For a circle, whether it reaches each other one."""


def in_reach(puzzle: Puzzle, answer: Answer, cell: Cell) -> list[Cell]:
    unshaded, walked, seen = answer.view(UNSHADED), [cell], {cell}
    for here in walked:
        for other in puzzle.grid.neighbors[here]:
            if other in unshaded and other not in seen:
                seen.add(other)
                if other not in puzzle["number"]:
                    walked.append(other)
    return sorted(seen.difference(walked))


GENRE = Genre(
    FORMAT,
    name="Oasis",
    name_ja="Oasis",
    rules=[
        SOME_SHADED,
        CIRCLES_UNSHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        NO_UNSHADED_2X2,
        counting(
            "circles-in-reach",
            "A number counts the other circles that can be reached from it by steps up, down, left and "
            "right, without passing through a shaded cell or a circle.",
            "数字は、そのマスから上下左右に、黒マスもほかの丸も通らずにたどり着ける丸の数です。",
            require=lambda m, puzzle, cell, count, when: m.formula.exactly(
                m.view(REACHED)(cell), count, m.unless(when)
            ),
            measure=lambda puzzle, answer, cell: len(in_reach(puzzle, answer, cell)),
            most=lambda puzzle, cell: len(puzzle["number"]) - 1,
            fault="A number is not the count of circles that it reaches.",
            cells=lambda puzzle, answer, cell: [cell, *in_reach(puzzle, answer, cell)],
        ),
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://pzprxs.vercel.app/p?oasis/5/5/i2h3i.n.g.g1g",
    clues=[
        stock.number_clues(
            1, stock.area, hideable, look=looks.circled_number, legal=domains.numbers(unknown=True)
        )
    ],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.2, range(1, 8)),
)
