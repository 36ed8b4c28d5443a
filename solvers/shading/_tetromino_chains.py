"""The rules of genres that shade a chain of tetrominoes."""

from collections.abc import Iterator

from cspuz.checking.regions import shape_of
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.shapes import Polyomino, polyominoes
from solvers.shading._placed_blocks import place_blocks
from solvers.shading._shape_rules import each_block
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

_PLACED: View[tuple[Placements, list[Polyomino]], None] = View(
    "placed tetrominoes", lambda m, puzzle: place_blocks(m.view(SHADED), polyominoes(4))
)
PIECES: View[Placements, list[list[Cell]]] = View(
    "tetrominoes",
    lambda m, puzzle: m.view(_PLACED)[0],
    lambda puzzle, answer: [block for block in answer.view(SHADED_BLOCKS) if len(block) == 4],
)


def _unlike_at_corners(m: Model, puzzle: Puzzle) -> None:
    """Two cells on a diagonal are of one tetromino just if a cell between them is shaded."""
    formula, shaded, (placements, kinds) = m.formula, m.view(SHADED).literals, m.view(_PLACED)
    layers = {
        kind: BoolLayer.new(m, puzzle.grid, puzzle.grid.cells).literals for kind in dict.fromkeys(kinds)
    }
    for place, chosen, kind in zip(placements.places, placements.chosen.literals, kinds):
        layer = layers[kind]
        formula.clauses += [(-chosen, layer[cell]) for cell in place]
    for layer in layers.values():
        for a, b, c, d in puzzle.grid.junctions:
            formula.clauses += (
                (-layer[a], -layer[d], shaded[b], shaded[c]),
                (-layer[b], -layer[c], shaded[a], shaded[d]),
            )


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
