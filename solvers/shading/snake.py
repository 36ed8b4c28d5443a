"""Snake."""

from dataclasses import replace
from random import Random

from cspuz.clauses import Hunch
from cspuz.genre import Genre, Model, Recipe, Shortcut, stock
from cspuz.rules.line_counts import line_count, line_numbers, on_a_single_line
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.connectivity import lattice_of
from solvers.shading._shape_rules import no_corner_touch
from solvers.shading._snake_rules import CIRCLES, CONNECTED, HAS_ENDS, NO_BRANCH, TWO_ENDS
from urlcodecs import Puzzle
from urlcodecs.formats.snake import FORMAT

NO_TOUCH = no_corner_touch("snake", "ヘビの体")


def try_without_rings(m: Model, puzzle: Puzzle) -> None:
    """A sparse draft has too many stray rings to cut off. Each has a top left corner, so first allow none."""
    if len(puzzle["outside"]) + len(puzzle["circle"]) < min(puzzle.grid.size) // 2:
        cells, cornerless = lattice_of(m.view(SHADED)), m.formula.new()
        m.formula.clauses += cells.everywhere([0, *cells.shifts], [], cells.possible, -cornerless)
        m.formula.hunches.append(Hunch(cornerless))


def head_and_tail(blank: Puzzle, random: Random) -> Puzzle:
    ends = random.sample(blank.grid.cells, min(len(blank.grid.cells), 2))
    return replace(blank, clues={"circle": dict.fromkeys(ends, "black")})


GENRE = Genre(
    FORMAT,
    name="Snake",
    name_ja="Snake",
    rules=[CONNECTED, NO_BRANCH, HAS_ENDS, NO_TOUCH, CIRCLES, line_count(SHADED, "shaded cells", "黒マス")],
    shortcuts=[TWO_ENDS, Shortcut(try_without_rings)],
    example="https://puzz.link/p?snake/6/6/000000200002g32g5g4j1",
    clues=[stock.circle_clues("white", "black"), line_numbers()],
    answer=[stock.shading()],
    departures=[on_a_single_line("exShadeNe")],
    recipe=Recipe(0.2, layer="outside", layout=head_and_tail),
)
