"""Snake."""

from dataclasses import replace
from random import Random

from cspuz.genre import (
    Genre,
    Recipe,
    stock,
)
from cspuz.rules.line_counts import line_count, line_numbers, on_a_single_line
from cspuz.rules.shading import SHADED
from solvers.shading._shape_rules import no_corner_touch
from solvers.shading._snake_rules import CIRCLES, CONNECTED, HAS_ENDS, NO_BRANCH, TWO_ENDS
from urlcodecs import Puzzle
from urlcodecs.formats.snake import FORMAT

NO_TOUCH = no_corner_touch("snake", "ヘビの体")


def head_and_tail(blank: Puzzle, random: Random) -> Puzzle:
    ends = random.sample(blank.grid.cells, min(len(blank.grid.cells), 2))
    return replace(blank, clues={"circle": dict.fromkeys(ends, "black")})


GENRE = Genre(
    FORMAT,
    name="Snake",
    name_ja="Snake",
    rules=[CONNECTED, NO_BRANCH, HAS_ENDS, NO_TOUCH, CIRCLES, line_count(SHADED, "shaded cells", "黒マス")],
    shortcuts=[TWO_ENDS],
    example="https://puzz.link/p?snake/6/6/000000200002g32g5g4j1",
    clues=[stock.circle_clues("white", "black"), line_numbers()],
    answer=[stock.shading()],
    departures=[on_a_single_line("exShadeNe")],
    recipe=Recipe(0.2, layer="outside", layout=head_and_tail),
)
