"""Patchwork."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Violation,
    hideable,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.rectangles import SQUARES, in_rectangle
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import Bools
from urlcodecs import Puzzle
from urlcodecs.formats.patchwork import FORMAT
from urlcodecs.geometry import Cell, Edge


@puzzle_fact
def plain_edges(puzzle: Puzzle) -> list[Edge]:
    """Those between two cells without a clue."""
    return list(filter(puzzle["number"].keys().isdisjoint, puzzle.grid.edges))


def contrast(m: Model, puzzle: Puzzle) -> None:
    shaded, wall = m.view(SHADED).literals, m.view(REGIONS).wall.literals
    for a, b in plain_edges(puzzle):
        m.formula.clauses += [(-wall[a, b], sign * shaded[a], sign * shaded[b]) for sign in (1, -1)]


def alike_across_walls(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for a, b in filter(answer["wall"].get, plain_edges(puzzle)):
        if answer["shaded"][a] == answer["shaded"][b]:
            yield Violation("Two cells of one colour face each other across a wall.", (a, b))


def require_shaded(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    shaded = m.view(SHADED).literals
    inside = in_rectangle(m, cell, shaded).literals
    m.exactly(count, Bools(list(map(m.formula.all_of, zip(inside, shaded.values())))), when=when)


COUNTS = counting(
    "shaded-in-region",
    "A number counts the shaded cells of its square. A square may hold any number of clues.",
    "数字は、その正方形にある黒マスの数です。1つの正方形にヒントがいくつ入ってもかまいません。",
    require=require_shaded,
    measure=lambda puzzle, answer, cell: len(answer.view(SHADED).intersection(answer.view(REGION_AT)[cell])),
    most=lambda puzzle, cell: min(puzzle.grid.size) ** 2,
    fault="A number is not the count of shaded cells in its region.",
    cells=lambda puzzle, answer, cell: answer.view(REGION_AT)[cell],
    assumes=[SQUARES],
)

GENRE = Genre(
    FORMAT,
    name="Patchwork",
    name_ja="パッチワーク",
    rules=[
        WALLS_PART_REGIONS,
        SQUARES,
        MARKS.worded(
            "Shade some cells. Those with a clue are grey, and count as neither shaded nor unshaded.",
            "いくつかのマスを塗ります。ヒントのマスは灰色で、黒マスでも白マスでもありません。",
        ),
        Rule(
            "contrast-across-walls",
            "Two shaded cells never face each other across a wall, nor do two unshaded ones.",
            "境界線をはさんで、黒マスどうしや白マスどうしが隣り合ってはいけません。",
            constrain=contrast,
            check=alike_across_walls,
        ),
        COUNTS,
    ],
    example="https://puzz.link/p?patchwork/6/6/1j0g.g0g1h0m102k0g0i",
    clues=[
        replace(
            stock.number_clues(
                0, stock.area, hideable, look=lambda clue: looks.block(clue)._replace(fill="grey")
            ),
            penpa_looks=[lambda clue: looks.block(clue)._replace(fill="grey"), looks.number],
        )
    ],
    answer=[stock.walls(), stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.25, range(9), marked=0.6),
)
