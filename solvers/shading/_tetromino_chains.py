"""The rules of genres that shade a chain of tetrominoes."""

from collections.abc import Iterable, Iterator

from cspuz.checking.regions import shape_of
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.shading import SHADED
from solvers.shading._block_places import BlockPlaces, Quota
from solvers.shading._placed_blocks import PlacedBlocks
from solvers.shading._shape_rules import each_block
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Edge

PIECES: View[PlacedBlocks, list[list[Cell]]] = View(
    "tetrominoes",
    lambda m, puzzle: PlacedBlocks(BlockPlaces(m.view(SHADED), 4)),
    lambda puzzle, answer: [block for block in answer.view(SHADED_BLOCKS) if len(block) == 4],
)


def _unlike_at_corners(m: Model, puzzle: Puzzle) -> None:
    """Two cells on a diagonal are of one tetromino just if a cell between them is shaded."""
    pieces = m.view(PIECES)
    shaded, stride = pieces.places.lattice.literals, pieces.places.lattice.stride
    for layer in pieces.layers:
        for side in (-1, 1):
            m.formula.clauses += [
                (-own, -other, shaded[point + side], shaded[point + stride])
                for point, own in layer.items()
                if (other := layer.get(point + stride + side))
            ]


def place_within(m: Model, quotas: Iterable[Quota], uncut: Iterable[Edge] = ()) -> None:
    """Gives variables just to the tetrominoes that the quotas allow, and that span no three `uncut` edges."""
    places = BlockPlaces(m.view(SHADED), 4)
    places.alive ^= places.crossing(3, uncut)
    places.sift(quotas)
    m.define_view(PIECES, PlacedBlocks(places))


def _twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    pieces = answer.view(PIECES)
    shapes = list(map(shape_of, pieces))
    number = {cell: index for index, piece in enumerate(pieces) for cell in piece}
    met = {
        (own, number[other])
        for (y, x), own in number.items()
        for other in ((y + 1, x - 1), (y + 1, x + 1))
        if other in number
    }
    for a, b in sorted(met):
        if a != b and shapes[a] == shapes[b]:
            yield Violation("Two tetrominoes of the same shape touch at a corner.", pieces[a] + pieces[b])


FOUR_CELL_BLOCKS = Rule(
    "tetrominoes",
    "Shaded cells that share sides form tetrominoes: blocks of exactly four cells.",
    "辺でつながった黒マスは、ちょうど4マスのテトロミノになります。",
    constrain=lambda m, puzzle: m.view(PIECES),
    check=each_block(SHADED_BLOCKS, lambda block: len(block) == 4, "A block does not have four cells."),
)
UNLIKE_AT_CORNERS = Rule(
    "unlike-at-corners",
    "Tetrominoes that touch at a corner differ in shape, however they are turned or flipped.",
    "角で接するテトロミノどうしは、回転や裏返しで重なる形にはできません。",
    constrain=_unlike_at_corners,
    check=_twins,
    assumes=[FOUR_CELL_BLOCKS],
)
