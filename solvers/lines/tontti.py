"""Tonttiraja. A region is a set of vertices, since its borders run through the centres of cells."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from cspuz.checking.groups import groups
from cspuz.checking.lines import cells_round, joined
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    hideable,
    looks,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.territories import any_region, territories
from solvers.lines._cell_shapes import NO_LOOSE_ENDS, SHAPES, no_shape
from solvers.lines._tontti_drafts import random_plots, with_new_plots
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.tontti import FORMAT
from urlcodecs.geometry import (
    Cell,
    Grid,
    Vertex,
)


def vary_shapes(m: Model, puzzle: Puzzle) -> None:
    shapes, line = m.view(SHAPES), m.bools("line").literals
    for (a, b), shape in product(puzzle.board.edges, ("straight", "turn", "branch")):
        m.formula.clauses.append((-line[a, b], -shapes[a][shape], -shapes[b][shape]))


def repeated_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shape = answer.view(SHAPES)
    for a, b in puzzle.board.edges:
        if answer["line"][a, b] and shape[a] == shape[b] and shape[a] not in ("end", "crossing"):
            yield Violation("Two joined cells have the same shape.", [a, b])


def _territories(m: Model, puzzle: Puzzle) -> dict[Cell, BoolLayer]:
    """The vertices are the cells of a board that is one larger. A number is at its cell's top left one."""
    points, line = Grid.of(puzzle.grid.height + 1, puzzle.grid.width + 1), m.bools("line").literals
    division = Division(BoolLayer(m, points, {Grid.ends(side): drawn for side, drawn in line.items()}))
    free = division.spot.keys() - puzzle["number"]
    regions = {home: any_region(division, [home], free) for home in puzzle["number"]}
    # A line that ties a ring to the other lines has one region on both sides.
    territories(division, regions, inner_walls=True)
    return regions


def _drawn_regions(puzzle: Puzzle, answer: Answer) -> list[list[Vertex]]:
    gaps = defaultdict(list, joined(map(Grid.ends, answer.unmarked("line"))))
    return groups(puzzle.grid.vertices, gaps)


REGIONS: View[dict[Cell, BoolLayer], list[list[Vertex]]] = View("plots", _territories, _drawn_regions)


def unowned_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        if len(puzzle["number"].keys() & region) != 1:
            yield Violation("A region does not hold just one clue.", cells_round(puzzle.grid, region))


def count_empty(m: Model, puzzle: Puzzle, clue: Cell, count: int, when: BoolExprLike) -> None:
    held, shapes = m.view(REGIONS)[clue].literals, m.view(SHAPES)
    own = [m.formula.all_of((held[cell], shape["empty"])) for cell, shape in shapes.items() if cell in held]
    m.formula.exactly(own, count, m.unless(when))


def empty_cells(puzzle: Puzzle, answer: Answer, clue: Cell) -> list[Cell]:
    region = next(region for region in answer.view(REGIONS) if clue in region)
    return [cell for cell in region if answer.view(SHAPES).get(cell) == "empty"]


def bound_junctions(m: Model, puzzle: Puzzle) -> None:
    """By Euler's formula, every two junctions, in cells or on the frame, make one more region."""
    exits = m.bools("line").at(way.edge(slot) for slot, way in puzzle.grid.outside.items()).literals
    branches = [shapes["branch"] for shapes in m.view(SHAPES).values()]
    m.formula.at_most(exits + branches, 2 * len(puzzle["number"]) - 2)


def add_up_numbers(m: Model, puzzle: Puzzle) -> None:
    """Few regions cannot fill the board with lines, which shows sooner if it is no matter whose a cell is."""
    if UNKNOWN not in (numbers := puzzle["number"].values()):
        m.formula.exactly([shapes["empty"] for shapes in m.view(SHAPES).values()], sum(numbers))


VARIED = Rule(
    "shapes-differ",
    "Two cells that a line joins directly are never both straight, both turns or both T-junctions.",
    "線で直接つながった隣どうしのマスが、直線どうし、曲がり角どうし、T字どうしになってはいけません。",
    constrain=vary_shapes,
    check=repeated_shapes,
)
ONE_CLUE = Rule(
    "one-clue-per-region",
    "The lines part the board into regions, each with exactly one clue.",
    "線で盤面を区画に分けます。どの区画もヒントをちょうど1つ含みます。",
    constrain=lambda m, puzzle: m.view(REGIONS),
    check=unowned_regions,
)
SIZES = counting(
    "empty-cells",
    "A number counts the cells of its region that have no line, its own included.",
    "数字は、その区画にある、線の通らないマスの数です。数字のマスも数えます。",
    require=count_empty,
    measure=lambda puzzle, answer, clue: len(empty_cells(puzzle, answer, clue)),
    fault="A number is not the count of empty cells in its region.",
    cells=empty_cells,
    assumes=[ONE_CLUE],
)

GENRE = Genre(
    FORMAT,
    name="Tonttiraja",
    name_ja="Tonttiraja",
    rules=[
        MARKS.worded(
            "Draw lines from the centres of cells without a clue, to their neighbours or to the frame.",
            "ヒントのないマスの中心から、隣のマスの中心や外枠へ線を引きます。",
        ),
        NO_LOOSE_ENDS,
        no_shape(
            "crossing",
            "no-crossings",
            "Lines may branch, but never cross.",
            "線は枝分かれできますが、十字には交わりません。",
        ),
        VARIED,
        ONE_CLUE,
        SIZES,
    ],
    shortcuts=[
        Shortcut(bound_junctions, assumes=[NO_LOOSE_ENDS, ONE_CLUE]),
        Shortcut(add_up_numbers, assumes=[ONE_CLUE, SIZES]),
    ],
    example="https://puzz.link/p?tontti/5/5/3l2h2q2h",
    clues=[stock.number_clues(1, stock.area, hideable, legal=domains.numbers(1, unknown=True))],
    answer=[
        AnswerLayer(
            "line",
            Place.SIDE,
            looks.link,
            given=lambda puzzle: {side: False for cell in puzzle["number"] for side in Grid.sides_of(cell)},
        )
    ],
    recipe=Recipe(0.2, drafting=Drafting(random_plots, with_new_plots, whole=True)),
)
