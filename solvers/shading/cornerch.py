"""Corner Chain."""

from cspuz.checking.regions import is_rectangle
from cspuz.clauses import Assignment, Thresholds, indices
from cspuz.genre import MARKS, Genre, Model, Recipe, Rule, Shortcut, removable, stock
from cspuz.rules.blocks import UNSHADED_BLOCKS
from cspuz.rules.shading import UNSHADED
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.shading.rectangular_blocks import rectangle_area
from cspuz.vocabulary.shapes import Polyomino, polyominoes
from solvers.shading._mochi import JOINED, SIZES
from solvers.shading._shape_rules import each_block
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.cornerch import FORMAT

_LISTED_CELLS = 5
"""Islands of up to this size that have the wrong shape are ruled out in advance."""


class Tuning(Thresholds):
    # Up to this size, a wrong island that a candidate shows is ruled out all over the board.
    recurring_island_cells = 9


def shape_by_parity(m: Model, puzzle: Puzzle) -> None:
    lattice, clauses = lattice_of(m.view(UNSHADED)), m.formula.clauses

    def is_wrong(shape: Polyomino) -> bool:
        return len(shape) % 2 == (shape.height * shape.width == len(shape))

    def forbid_everywhere(shape: Polyomino) -> None:
        if shape.height <= puzzle.grid.height and shape.width <= puzzle.grid.width:
            first = shape.cells[0][1]
            inside, halo = (
                [y * lattice.stride + x - first for y, x in part] for part in (shape.cells, shape.halo)
            )
            clauses.extend(lattice.everywhere(inside, halo, lattice.possible))

    def cut(true: Assignment) -> None:
        for island in lattice.parts(lattice.where(true)):
            if is_wrong(shape := Polyomino([divmod(point, lattice.stride) for point in indices(island)])):
                if len(shape) <= Tuning.recurring_island_cells:
                    forbid_everywhere(shape)
                else:
                    halo = lattice.at(lattice.grow(island) & lattice.possible ^ island)
                    clauses.append(halo + [-literal for literal in lattice.at(island)])

    for size in range(1, _LISTED_CELLS + 1):
        for shape in filter(is_wrong, polyominoes(size, turns=False, flips=False)):
            forbid_everywhere(shape)
    m.formula.rules.append(cut)


def even_numbers_in_rectangles(m: Model, puzzle: Puzzle) -> None:
    for cell, size in puzzle["number"].items():
        if size != UNKNOWN and size % 2 == 0:
            rectangle_area(m.view(UNSHADED), cell, size)


PARITY = Rule(
    "even-rectangles",
    "An island of even size is a rectangle or a square, and one of odd size is not.",
    "マス数が偶数のシマは長方形か正方形になり、奇数のシマはそれ以外の形になります。",
    constrain=shape_by_parity,
    check=each_block(
        UNSHADED_BLOCKS,
        lambda island: is_rectangle(island) == (len(island) % 2 == 0),
        "An island is a rectangle of odd size, or has another shape and an even size.",
    ),
)

GENRE = Genre(
    FORMAT,
    name="Corner Chain",
    name_ja="隅角チェーン",
    rules=[
        MARKS.worded(
            "Shade some cells, but no clue. The rest fall into islands, with any number of clues each.",
            "ヒントのないマスをいくつか塗り、白マスをシマに分けます。1つのシマのヒントはいくつでもかまいません。",
        ),
        SIZES,
        PARITY,
        JOINED,
    ],
    shortcuts=[Shortcut(even_numbers_in_rectangles, assumes=[SIZES, PARITY])],
    example="https://pzprxs.vercel.app/p?cornerch/5/5/5i5h2u3g",
    clues=[stock.number_clues(2, stock.area, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.2, range(2, 7)),
)
