"""Land Measurement."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import INK, OUTLINE, PAPER
from cspuz.drawing.shapes import arc
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.rules.blocks import SHADED_BLOCKS, by_cell
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED, SOME_SHADED, no_cycles
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.formats.landmeasure import FORMAT, INFINITY
from urlcodecs.geometry import Cell, Vertex

_NO_PATH = -1
BLOCK_AT = by_cell(SHADED_BLOCKS)


def paint_infinite(stamp: Stamp) -> None:
    stamp.pen.disc(0.27, PAPER, INK, OUTLINE)
    stamp.pen.lines([arc((x, 0), 0.085, 0, 360) for x in (-0.085, 0.085)], INK, OUTLINE)


INFINITE = Figure("infinite", ("∞", "oo"), paint_infinite)


def shade_diagonal(m: Model, vertex: Vertex, when: BoolExprLike) -> list[Cell]:
    """Just two cells at the vertex are shaded, which share no side. Returns the four, in reading order."""
    y, x = vertex
    cells = [(y - 1, x - 1), (y - 1, x), (y, x - 1), (y, x)]
    nw, ne, sw, se = m.view(SHADED).at(cells).literals
    for a, b in ((nw, ne), (nw, sw), (ne, se), (sw, se)):
        m.formula.exactly([a, b], 1, m.unless(when))
    return cells


def lay_path(m: Model, puzzle: Puzzle, vertex: Vertex, length: int, when: BoolExprLike) -> None:
    """Shaded cells close no cycle, so a path is any of them that have the right counts of neighbours."""
    formula, grid, shaded, unless = m.formula, puzzle.grid, m.view(SHADED), m.unless(when)
    if length <= 3:
        formula.exactly(shaded.at(grid.cells_at(vertex)).literals, length, unless)
        if length == 2:
            formula.clauses += [
                (-shaded.literals[a], -shaded.literals[b], *unless)
                for a, b in combinations(grid.cells_at(vertex), 2)
                if b not in grid.neighbors[a]
            ]
        return
    ends = shade_diagonal(m, vertex, when)
    if length % 2 == 0:
        formula.clauses.append(unless)
        return
    near = [
        (y, x) for y, x in grid.cells if abs(2 * (y - vertex[0]) + 1) + abs(2 * (x - vertex[1]) + 1) < length
    ]
    path = BoolLayer.new(m, grid, near)
    for cell, literal in path.literals.items():
        formula.clauses.append((-literal, shaded.literals[cell]))
        formula.exactly(path.at(grid.neighbors[cell]).literals, 1 if cell in ends else 2, (-literal,))
        if cell in ends:
            formula.clauses.append((literal, -shaded.literals[cell], *unless))
    formula.exactly(list(path.literals.values()), length, unless)


def path_length(puzzle: Puzzle, answer: Answer, vertex: Vertex) -> int:
    shaded = answer.view(SHADED)
    ends = sorted(shaded.intersection(puzzle.grid.cells_at(vertex)))
    if len(ends) != 2:
        return len(ends) if len(ends) < 4 else _NO_PATH
    length, queue = {ends[0]: 1}, ends[:1]
    for cell in queue:
        if cell == ends[1]:
            return length[cell]
        for other in shaded.intersection(puzzle.grid.neighbors[cell]).difference(length):
            length[other] = length[cell] + 1
            queue.append(other)
    return _NO_PATH


def part_at_infinities(m: Model, puzzle: Puzzle) -> None:
    grid, shaded, clauses = puzzle.grid, m.view(SHADED), m.formula.clauses
    for vertex, clue in puzzle["number"].items():
        if clue == INFINITY:
            cells = shade_diagonal(m, vertex, True)
            # Whole blocks, among which is the upper shaded cell's but not the lower one's.
            side = BoolLayer.new(m, grid, grid.cells, dict.fromkeys(cells[2:], False)).literals
            clauses += [(-shaded.literals[cell], side[cell]) for cell in cells[:2] if cell in grid]
            for cell, others in grid.neighbors.items():
                clauses += [(-side[cell], -shaded.literals[other], side[other]) for other in others]


def finite_infinities(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    block = answer.view(BLOCK_AT)
    for vertex, clue in puzzle["number"].items():
        cells = puzzle.grid.cells_at(vertex)
        held = [block[cell][0] for cell in cells if cell in block]
        if clue == INFINITY and (len(held) != 2 or held[0] == held[1]):
            yield Violation("An infinity does not touch just two shaded cells of different blocks.", cells)


def clues(puzzle: Puzzle, vertex: Vertex) -> Sequence[int | str]:
    """Between cells that share no side, a path has an odd length of at least 7."""
    return [*range(4), INFINITY, *range(7, stock.area(puzzle), 2)]


NO_LOOPS = no_cycles("no-shaded-cycles", SHADED, "黒マス")

GENRE = Genre(
    FORMAT,
    name="Land Measurement",
    name_ja="Land Measurement",
    rules=[
        SOME_SHADED,
        NO_LOOPS,
        counting(
            "path-length",
            "A number counts the cells of the shortest shaded path that joins all shaded cells touching it. "
            "A 0 touches none.",
            "数字は、その点に接するすべての黒マスを黒マスだけで結ぶ最短の道のマス数です。0には黒マスが接しません。",
            require=lay_path,
            measure=path_length,
            fault="A number is not the length of the path that joins its shaded cells.",
            cells=lambda puzzle, answer, vertex: puzzle.grid.cells_at(vertex),
            assumes=[NO_LOOPS],
        ),
        Rule(
            "infinities",
            "An infinity touches exactly two shaded cells, which no shaded path joins.",
            "∞には黒マスがちょうど2つ接し、その2つは黒マスをたどってもつながりません。",
            constrain=part_at_infinities,
            check=finite_infinities,
        ),
    ],
    example="https://pzprxs.vercel.app/p?landmeasure/5/5/i1h1g2h0i2k31i9h0i0h",
    clues=[
        ClueLayer(
            "number",
            Place.VERTEX,
            lambda clue: Glyph(shape=INFINITE) if clue == INFINITY else looks.circled_number(clue),
            clues,
            removable,
            legal=domains.either(domains.numbers(), domains.one_of(INFINITY)),
            values_ja={INFINITY: "∞"},
        )
    ],
    answer=[stock.shading()],
    recipe=Recipe(0.3, [0, 1, 2, 3, 3, INFINITY, 7, 9, 11, 13]),
)
