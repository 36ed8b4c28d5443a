"""Yin-Yang."""

from itertools import pairwise

from cspuz.clauses import CellsConnected
from cspuz.genre import Genre, Model, Recipe, Shortcut, stock
from cspuz.rules.shading import SHADED, UNSHADED, no_2x2, one_group
from cspuz.rules.two_colours import BLACK_CIRCLES, CIRCLES, FILL_WITH_CIRCLES
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.patterns import no_checkerboard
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
        no_2x2(UNSHADED, "white", "白丸"),
        no_2x2(SHADED, "black", "黒丸"),
    ],
    shortcuts=[Shortcut(two_sides, replaces=CONNECTED)],
    views=[BLACK_CIRCLES],
    example="https://puzz.link/p?yinyang/5/5/4a0a393d0",
    clues=[stock.circle_clues("white", "black")],
    answer=[CIRCLES],
    recipe=Recipe(0.3, fewest=0.28),
)
