"""Creek."""

from cspuz.clauses import CellsConnected
from cspuz.genre import Genre, Model, Recipe, Shortcut, stock
from cspuz.rules.shading import SOME_SHADED, UNSHADED, UNSHADED_CONNECTED
from cspuz.vocabulary.connectivity import lattice_of
from solvers.shading._creek_settling import settle_by_vertices
from solvers.shading._vertex_counts import CELLS_AT_VERTEX, VERTEX_NUMBERS
from urlcodecs import Puzzle
from urlcodecs.formats.creek import FORMAT


def slopes_at_once(m: Model, puzzle: Puzzle) -> None:
    """The numbers seldom hold the unshaded cells together, so a first candidate would be in pieces."""
    joined = CellsConnected(lattice_of(m.view(UNSHADED)))
    if joined.lattice.certain:
        joined.add_slopes(m.formula).forbid_eddies(joined.lattice.possible)
    else:
        joined.forbid_strays(m.formula)
    m.formula.wholes.append(joined)


GENRE = Genre(
    FORMAT,
    name="Creek",
    name_ja="クリーク",
    rules=[
        SOME_SHADED,
        CELLS_AT_VERTEX,
        UNSHADED_CONNECTED,
    ],
    shortcuts=[
        Shortcut(settle_by_vertices, assumes=[CELLS_AT_VERTEX, UNSHADED_CONNECTED], decides=True),
        Shortcut(slopes_at_once, replaces=[UNSHADED_CONNECTED]),
    ],
    example="https://puzz.link/p?creek/5/5/p961bg1510agcg0b",
    clues=[VERTEX_NUMBERS],
    answer=[stock.shading()],
    recipe=Recipe(0.42, shares={0: 6, 1: 28, 2: 37, 3: 25, 4: 4}),
)
