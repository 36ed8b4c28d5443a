"""Yin-Yang."""

from itertools import pairwise

from cspuz.clauses import CellsConnected
from cspuz.genre import Genre, Model, Recipe, Shortcut, stock
from cspuz.rules.shading import SHADED, UNSHADED, no_2x2, one_group
from cspuz.rules.two_colours import BLACK_CIRCLES, CIRCLES, FILL_WITH_CIRCLES
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.patterns import no_block, no_checkerboard
from solvers.shading._settling import Settled
from urlcodecs import Puzzle
from urlcodecs.formats.yinyang import FORMAT

CONNECTED = [
    one_group(UNSHADED, "white", "白丸").worded(
        "The white circles form one connected group.", "白丸は全体でひとつながりになります。"
    ),
    one_group(SHADED, "black", "黒丸").worded(
        "The black circles form one connected group.", "黒丸は全体でひとつながりになります。"
    ),
]
THIN = [no_2x2(UNSHADED, "white", "白丸"), no_2x2(SHADED, "black", "黒丸")]


def settle(m: Model, puzzle: Puzzle) -> None:
    """The two groups cannot cross, so no square is a checkerboard, and each has one stretch of the rim.

    If that leaves no cell open, the steps have also found any rule that is broken.
    """
    known, circles = Settled(puzzle.grid), puzzle["circle"]
    known.shaded = sum([known.bit(cell) for cell in circles if circles[cell] == "black"])
    known.unshaded = sum(map(known.bit, circles)) ^ known.shaded

    def fill_squares() -> None:
        black, white = known.shaded, known.unshaded
        known.shaded |= known.cornered(white, white) | known.cornered(black, white)
        known.unshaded |= known.cornered(black, black) | known.cornered(white, black)

    def close_rim() -> None:
        rim = known.rim
        if (black := known.shaded & rim) and (white := known.unshaded & rim):
            known.shaded |= rim ^ known.flood(white, rim ^ black)
            known.unshaded |= rim ^ known.flood(black, rim ^ white)

    black = known.layer(m, fill_squares, close_rim, known.join_shaded, known.join_unshaded)
    options = {cell: {"white": -literal, "black": literal} for cell, literal in black.literals.items()}
    m.define("circle", ValueLayer(m, puzzle.grid, options))
    if known.free:
        m.define_view(SHADED, black)
        two_sides(m, puzzle)
        no_block(black)
        no_block(m.view(UNSHADED))


def two_sides(m: Model, puzzle: Puzzle) -> None:
    black, formula, rows = m.view(SHADED), m.formula, puzzle.grid.rows
    for cells in (black, m.view(UNSHADED)):
        # Slopes on both sides at once make a large loose board hard to fill, where cuts do well.
        group = CellsConnected(lattice_of(cells), None, sloped=False)
        group.forbid_strays(formula)
        formula.wholes.append(group)
    # The rest follows, since the two groups cannot cross, but cuts would be slow to find it.
    no_checkerboard(black)
    if len(rows) > 1 and len(rows[0]) > 1:
        left, right = [row[0] for row in rows[1:-1]], [row[-1] for row in rows[1:-1]]
        rim = black.at([*rows[0], *right, *rows[-1][::-1], *left[::-1], rows[0][0]]).literals
        rises = formula.news(len(rim) - 1)
        formula.clauses += [(before, -after, rise) for (before, after), rise in zip(pairwise(rim), rises)]
        formula.at_most(list(rises), 1)


GENRE = Genre(
    FORMAT,
    name="Yin-Yang",
    name_ja="しろまるくろまる",
    rules=[
        FILL_WITH_CIRCLES,
        *CONNECTED,
        *THIN,
    ],
    shortcuts=[
        Shortcut(settle, replaces=[*CONNECTED, *THIN], decides=True),
        Shortcut(two_sides, replaces=CONNECTED),
    ],
    views=[BLACK_CIRCLES],
    example="https://puzz.link/p?yinyang/5/5/4a0a393d0",
    clues=[stock.circle_clues("white", "black")],
    answer=[CIRCLES],
    recipe=Recipe(0.3, fewest=0.28),
)
