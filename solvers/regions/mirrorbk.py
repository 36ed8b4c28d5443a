"""Mirror Block."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from random import Random

from cspuz.clauses import TRUE
from cspuz.drawing.figures import Line, figure_named
from cspuz.drawing.figures.figure import DOUBLE
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.layouts import Piece, grown
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from solvers.regions._drawn_walls import forgiving_stray_walls
from solvers.regions._enclosures import confine
from solvers.regions._numbered_regions import GROWN_REGIONS, ONE_NUMBER_AT_MOST, SIZE_CLUES, SIZES
from solvers.regions._pieces_drafts import from_regions
from urlcodecs import Puzzle
from urlcodecs.formats.mirrorbk import FORMAT
from urlcodecs.geometry import Board, Cell, Edge, edge_between
from urlcodecs.puzzle import Layers

MIRROR = replace(figure_named("wall"), line=Line(along=True, weight=DOUBLE))


def image(mirror: Edge, cell: Cell) -> Cell:
    (ay, ax), (by, bx) = mirror
    return (cell[0], ax + bx - cell[1]) if ay == by else (ay + by - cell[0], cell[1])


@puzzle_fact
def images(puzzle: Puzzle) -> dict[Edge, dict[Cell, Cell]]:
    """For each mirror, where it shows each cell, on the board or not."""
    return {mirror: {cell: image(mirror, cell) for cell in puzzle.board.cells} for mirror in puzzle["mirror"]}


def reflect(m: Model, puzzle: Puzzle) -> None:
    """A region keeps to its side of the mirror's line, and each of its cells has the walls of its image."""
    division, grid = m.view(REGIONS), puzzle.grid
    walls = division.wall.literals
    for mirror, shown in images(puzzle).items():
        side = {cell for cell, other in shown.items() if cell < other and other in grid}
        for cell, held in confine(division, mirror[0], side).items():
            for beyond in grid.beyond(cell):
                here = walls.get(edge_between(cell, beyond), TRUE)
                there = walls.get(edge_between(shown[cell], image(mirror, beyond)), TRUE)
                if here != there:
                    m.formula.clauses += ((-held, -here, there), (-held, here, -there))


def false_images(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for mirror, shown in images(puzzle).items():
        one, other = map(answer.view(REGION_AT).__getitem__, mirror)
        if sorted(map(shown.__getitem__, one)) != other:
            yield Violation("The regions at a mirror are not each other's image.", sorted({*one, *other}))


def twins_or_one(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece:
    """A region and mostly its image. The first cell comes with the clues of both."""
    mirrors = [edge for edge in board.edges_of[cell] if free >= set(edge)]
    if not mirrors or random.random() < 0.1:
        cells = grown(board, cell, random.randint(2, 4), free, random)
        return {**dict.fromkeys(cells), cell: {"number": {random.choice(cells): len(cells)}}}
    mirror = random.choice(mirrors)
    side = {
        at for at in free if image(mirror, at) in free and (at < image(mirror, at)) == (cell == mirror[0])
    }
    cells = grown(board, cell, random.randint(2, 5), side, random)
    twins = [image(mirror, at) for at in cells]
    numbers = {random.choice(region): len(region) for region in (cells, twins)}
    return {**dict.fromkeys(cells + twins), cell: {"number": numbers, "mirror": {mirror: True}}}


def their_clues(piece: Piece, random: Random) -> Layers:
    return dict(next(iter(piece.values())))


GENRE = Genre(
    FORMAT,
    name="Mirror Block",
    name_ja="ミラーブロック",
    rules=[
        WALLS_PART_REGIONS,
        SIZES,
        ONE_NUMBER_AT_MOST,
        MARKS.worded(
            "A given line is a mirror, and always a wall.", "最初からある線は鏡で、必ず境界線になります。"
        ),
        Rule(
            "mirror-images",
            "The two regions at a mirror are each other's image in it.",
            "鏡をはさむ2つのブロックは、その鏡について線対称です。",
            constrain=reflect,
            check=false_images,
            assumes=[WALLS_PART_REGIONS],
        ),
    ],
    shortcuts=[GROWN_REGIONS],
    example="https://puzz.link/p?mirrorbk/5/5/3m222h2m1h100g2g0h0",
    clues=[
        SIZE_CLUES,
        ClueLayer(
            "mirror",
            Place.EDGE,
            lambda _: Glyph(shape=MIRROR),
            (True,),
            removable,
            name_ja="鏡",
            penpa_looks=[looks.wall],
        ),
    ],
    answer=[forgiving_stray_walls(stock.on_clues(True, "mirror"))],
    recipe=Recipe(0.25, drafting=from_regions(twins_or_one, their_clues)),
)
