"""La Paz."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, puzzle_fact, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED, SHADED_APART
from solvers.regions._drawn_walls import WALLS_ROUND_SHADING
from urlcodecs import Puzzle
from urlcodecs.formats.lapaz import FORMAT
from urlcodecs.geometry import Cell, Edge, Grid


@puzzle_fact
def stretches_through(puzzle: Puzzle) -> dict[Edge, list[Cell]]:
    """For each edge between two cells of the board, their row or column as far as a hole."""
    parts = [
        list(cells)
        for line in puzzle.grid.lines
        for is_hole, cells in groupby(line, puzzle["hole"].__contains__)
        if not is_hole
    ]
    return {edge: cells for cells in parts for edge in pairwise(cells)}


def shade_or_pair(m: Model, puzzle: Puzzle) -> None:
    shaded, wall, holes = m.view(SHADED).literals, m.bools("wall").literals, puzzle["hole"]
    for cell, edges in puzzle.grid.edges_of.items():
        if cell not in holes:
            ways = [-wall[edge] for edge in edges if wall[edge] != TRUE]
            m.formula.one_of(ways if shaded[cell] == FALSE else [*ways, shaded[cell]])


def other_pieces(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for piece in puzzle.grid.rooms(filter(answer["wall"].get, answer["wall"]), puzzle["hole"]):
        if (len(piece), len(shaded.intersection(piece))) not in ((1, 1), (2, 0)):
            yield Violation("A piece is neither one shaded cell nor two unshaded ones.", piece)


def require_shaded(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    wall, stretches, sides = m.bools("wall").literals, stretches_through(puzzle), Grid.sides_of(cell)
    for pair in (sides[:2], sides[2:]):
        if edges := [edge for edge in pair if edge in stretches]:
            across = m.formula.all_of([wall[edge] for edge in edges])
            line = m.view(SHADED).at(stretches[edges[0]]).literals
            m.formula.exactly(line, count, (across, *m.unless(when)))


def shaded_along(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    joined = [edge for edge in puzzle.grid.edges_of[cell] if not answer["wall"][edge]]
    return (
        len(answer.view(SHADED).intersection(stretches_through(puzzle)[joined[0]]))
        if len(joined) == 1
        else None
    )


DOMINOES = Rule(
    "shaded-or-domino",
    "Shade some cells, and cut all the others into dominoes of two cells.",
    "いくつかのマスを塗り、残りをすべて2マスのドミノに切り分けます。",
    constrain=shade_or_pair,
    check=other_pieces,
    essential=True,
)
COUNTS = counting(
    "count-along-domino",
    "A number in a level domino counts the shaded cells of its row, and one in an upright domino those of "
    "its column. Holes end a row or column.",
    "横向きのドミノの数字はその行の、縦向きのドミノの数字はその列の、黒マスの数です。穴の先は数えません。",
    require=require_shaded,
    measure=shaded_along,
    most=lambda puzzle, cell: stock.longer_side(puzzle),
    fault="A number is not the count of shaded cells in line with its domino.",
)

GENRE = Genre(
    FORMAT,
    name="La Paz",
    name_ja="La Paz",
    rules=[
        DOMINOES,
        Rule(
            "clues-unshaded",
            "Clues are never shaded.",
            "ヒントのマスは塗れません。",
            prepare=lambda m, puzzle: m.know("shaded", dict.fromkeys(puzzle["number"], False)),
            check=lambda puzzle, answer: [[cell] for cell in puzzle["number"] if cell in answer.view(SHADED)],
        ).unless("l"),
        SHADED_APART,
        COUNTS,
    ],
    flags={"l": "Numbers may be shaded, and then say nothing."},
    flags_ja={"l": "数字のマスも黒マスにでき、その数字は意味を持ちません。"},
    example="https://puzz.link/p?lapaz/5/5/j1g2i1g0l0i2g",
    clues=[stock.number_clues(0, lambda puzzle: stock.longer_side(puzzle) // 2, removable), stock.HOLES],
    answer=[
        stock.shading(stock.on_clues(False, "hole")),
        WALLS_ROUND_SHADING,
    ],
    recipe=Recipe(0.2),
)
