"""Heavy Dots."""

from collections.abc import Iterator, Mapping, Set
from random import Random

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, TRUE
from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.genre.layouts import Piece
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from solvers.regions._numbered_regions import GROWN_REGIONS, ONE_NUMBER_AT_MOST, SIZE_CLUES, SIZES
from solvers.regions._pieces_drafts import from_division
from urlcodecs import Puzzle
from urlcodecs.formats.heavydots import FORMAT
from urlcodecs.geometry import DIRECTIONS, Board, Cell, Grid, Vertex
from urlcodecs.puzzle import Layers

LINES_AT = {"black": 3, "white": 4}


@puzzle_fact
def beside_dots(puzzle: Puzzle) -> list[Vertex]:
    near = {way.step(vertex) for vertex in puzzle["dot"] for way in DIRECTIONS}
    return [vertex for vertex in puzzle.grid.vertices if vertex in near and vertex not in puzzle["dot"]]


def lines_at(m: Model, vertex: Vertex) -> list[int]:
    grid, walls = m.puzzle.grid, m.view(REGIONS).wall.literals
    return [walls.get((a, b), TRUE if a in grid or b in grid else FALSE) for a, b in grid.sides_at(vertex)]


def lines_drawn(puzzle: Puzzle, answer: Answer, vertex: Vertex) -> int:
    on_frame = len(puzzle.grid.cells_at(vertex)) < 4
    return 2 * on_frame + sum(answer["wall"].get(side, False) for side in Grid.sides_at(vertex))


def meet_at_dots(m: Model, puzzle: Puzzle) -> None:
    for vertex, colour in puzzle["dot"].items():
        m.formula.exactly(lines_at(m, vertex), LINES_AT[colour])


def miscounted_dots(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for vertex, colour in puzzle["dot"].items():
        if lines_drawn(puzzle, answer, vertex) != LINES_AT[colour]:
            yield Violation(
                f"A {colour} dot does not have {LINES_AT[colour]} lines.", puzzle.grid.cells_at(vertex)
            )


def light_beside_dots(m: Model, puzzle: Puzzle) -> None:
    for vertex in beside_dots(puzzle):
        m.formula.at_most(lines_at(m, vertex), 2)


def heavy_neighbours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for vertex in beside_dots(puzzle):
        if lines_drawn(puzzle, answer, vertex) > 2:
            yield Violation("More than two lines meet next to a dot.", puzzle.grid.cells_at(vertex))


def cut_every_square(m: Model, puzzle: Puzzle) -> None:
    for cells in puzzle.grid.junctions:
        m.formula.clauses.append(lines_at(m, cells[-1]))


def whole_squares(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cells in puzzle.grid.junctions:
        if len({answer.view(REGION_AT)[cell][0] for cell in cells}) == 1:
            yield Violation("A region holds a 2x2 square.", cells)


def thin_region(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece:
    cells = [cell]
    for _ in range(random.randint(2, 8)):
        other = random.choice(board.neighbors[random.choice(cells[-2:])] or cells)
        if other in free and sum(at in cells for at in board.neighbors[other]) == 1 and other not in cells:
            cells.append(other)
    return dict.fromkeys(cells)


def dots_and_sizes(board: Board, regions: list[Piece], random: Random) -> Layers:
    """Heavy vertices that are next to each other all get a dot, or none does."""
    grid, owner = (
        Grid.of(board.height, board.width),
        {cell: min(region) for region in regions for cell in region},
    )
    lines = {at: sum(owner.get(a) != owner.get(b) for a, b in grid.sides_at(at)) for at in grid.vertices}
    heavy = {at: [way.step(at) for way in DIRECTIONS] for at in grid.vertices if lines[at] > 2}
    dotted = [
        at for group in sorted(map(sorted, groups(heavy, heavy))) if random.random() < 0.8 for at in group
    ]
    return {
        "dot": {at: "black" if lines[at] == 3 else "white" for at in dotted},
        "number": {random.choice(list(region)): len(region) for region in regions},
    }


GENRE = Genre(
    FORMAT,
    name="Heavy Dots",
    name_ja="Heavy Dots",
    rules=[
        WALLS_PART_REGIONS,
        SIZES,
        ONE_NUMBER_AT_MOST,
        Rule(
            "lines-at-dots",
            "Three lines meet at a black dot, and four at a white one. The frame counts too.",
            "黒点には3本、白点には4本の線が集まります。外枠も線として数えます。",
            constrain=meet_at_dots,
            check=miscounted_dots,
        ),
        Rule(
            "light-beside-dots",
            "At a point without a dot that is one step from a dot, no more than two lines meet.",
            "点の上下左右の隣にある、点のない格子点には、線は2本までしか集まりません。",
            constrain=light_beside_dots,
            check=heavy_neighbours,
        ),
        Rule(
            "no-2x2-in-region",
            "No region holds a 2x2 square.",
            "ブロックが2×2のマスを含んではいけません。",
            constrain=cut_every_square,
            check=whole_squares,
            assumes=[WALLS_PART_REGIONS],
        ),
    ],
    shortcuts=[GROWN_REGIONS],
    example="https://pzprxs.vercel.app/p?heavydots/5/5/h41i3q3k0000f0102d10",
    clues=[SIZE_CLUES, ClueLayer("dot", Place.VERTEX, looks.dot, tuple(LINES_AT))],
    answer=[stock.walls()],
    recipe=Recipe(
        0.2,
        range(1, 10),
        others={"dot": 0.25},
        drafting=from_division(thin_region, dots_and_sizes),
        planted=True,
    ),
    departures=[
        Departure(
            "puzz.link passes a line that parts nothing, across a ring of cells, and counts it at a dot.",
            we_reject=[WALLS_PART_REGIONS.name],
        )
    ],
)
