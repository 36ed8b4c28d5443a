"""Diamond Chain."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product

from cspuz.checking.groups import groups
from cspuz.checking.lines import cells_round, joined
from cspuz.drawing.figures import Figure
from cspuz.drawing.palette import OUTLINE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    hideable,
    looks,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.vocabulary.connectivity import Network
from urlcodecs import Puzzle
from urlcodecs.formats.diamond import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Grid, Vertex
from urlcodecs.puzzle import Layer

_DIAMOND = Figure(
    "diamond",
    ("◆", "D"),
    lambda stamp: stamp.pen.polygon([(0, -1), (1, 0), (0, 1), (-1, 0)], "#a9c4ee", stamp.ink, OUTLINE),
    under_lines=True,
)


def no_room(puzzle: Puzzle) -> Layer:
    grid = puzzle.grid
    free = set(grid.cells).difference(puzzle["number"])
    return {vertex: False for vertex in grid.vertices if len(free.intersection(grid.cells_at(vertex))) < 4}


def keep_apart(m: Model, puzzle: Puzzle) -> None:
    for cell in puzzle.grid.cells:
        m.at_most(1, m.bools("diamond").at(Grid.vertices_of(cell)))


def overlaps(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    used = Counter(cell for centre in answer.marked("diamond") for cell in puzzle.grid.cells_at(centre))
    if shared := [cell for cell, count in used.items() if count > 1]:
        yield Violation("Two diamonds reach into one cell.", shared)


def centres_round(cell: Cell) -> list[Vertex]:
    """Where a diamond has a tip at a corner of the cell."""
    y, x = cell
    return [*product((y - 1, y + 2), (x, x + 1)), *product((y, y + 1), (x - 1, x + 2))]


def tips(centre: Vertex) -> set[Vertex]:
    return {way.step(centre) for way in DIRECTIONS}


def count_touching(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    return sum(not tips(centre).isdisjoint(Grid.vertices_of(cell)) for centre in answer.marked("diamond"))


def chain_up(m: Model, puzzle: Puzzle) -> None:
    blocks, layer = puzzle["number"], m.bools("diamond")
    diamonds = [centre for centre in puzzle.grid.vertices if layer.may_be(centre, True)]
    nodes: dict[tuple[str, Cell], BoolExprLike] = {("block", cell): True for cell in blocks}
    nodes.update({("diamond", centre): layer[centre] for centre in diamonds})
    links = [
        (("block", cell), ("block", other))
        for cell in blocks
        for other in puzzle.grid.around[cell]
        if cell < other
    ]
    links += [(("block", cell), ("diamond", centre)) for cell in blocks for centre in centres_round(cell)]
    links += [
        (("diamond", (y, x)), ("diamond", (y + dy, x + dx)))
        for y, x in diamonds
        for dy, dx in ((0, 2), (2, 0))
    ]
    network = Network(m, nodes)
    for a, b in links:
        if b in nodes:
            network.link(a, b)
    network.connected()


def broken_chain(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    outlines = [sorted(tips(centre)) for centre in answer.marked("diamond")]
    outlines += [list(Grid.vertices_of(cell)) for cell in puzzle["number"]]
    points = joined(side for outline in outlines for side in pairwise(outline))
    if len(parts := groups(points, points)) > 1:
        smallest = min(parts, key=len)
        yield Violation(
            "The diamonds and black cells are not all connected.",
            cells_round(puzzle.grid, smallest),
        )


APART = Rule(
    "diamonds-apart",
    "No two diamonds reach into the same cell.",
    "2つのひし形が同じマスにかかってはいけません。",
    constrain=keep_apart,
    check=overlaps,
)

GENRE = Genre(
    FORMAT,
    name="Diamond Chain",
    name_ja="Diamond Chain",
    rules=[
        MARKS.worded(
            "Place diamonds. Each stands in a 2x2 square of white cells, with a tip amid each of its sides.",
            "ひし形を置きます。ひし形は2×2の白マスの中央に入り、頂点は各辺の中点にきます。",
        ),
        APART,
        counting(
            "diamonds-touching",
            "A number counts the diamonds that have a tip at a corner of its cell.",
            "数字は、そのマスの角に頂点が接するひし形の数です。",
            require=lambda m, puzzle, cell, count, when: m.exactly(
                count, m.bools("diamond").at(centres_round(cell)), when=when
            ),
            measure=count_touching,
            most=8,
            fault="A number is not the count of diamonds that touch it.",
        ),
        Rule(
            "one-chain",
            "All diamonds and black cells hang together, through the points at which they touch.",
            "ひし形と黒マスは、接する点を通じて全体でひとつながりになります。",
            constrain=chain_up,
            check=broken_chain,
            assumes=[APART],
        ),
    ],
    example="https://pzprxs.vercel.app/p?diamond/6/6/l.icp.g.p",
    clues=[stock.number_clues(0, 4, hideable, look=looks.block)],
    answer=[
        AnswerLayer("diamond", Place.VERTEX, lambda _: Glyph(shape=_DIAMOND), given=no_room, name_ja="ひし形")
    ],
    recipe=Recipe(0.1),
)
