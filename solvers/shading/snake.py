"""Snake."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cspuz.genre import (
    Answer,
    Genre,
    Recipe,
    Rule,
    Violation,
    stock,
)
from cspuz.rules.line_counts import line_count, line_numbers, on_a_single_line
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.patterns import no_checkerboard
from solvers.shading._snake_rules import CIRCLES, CONNECTED, HAS_ENDS, NO_BRANCH, TWO_ENDS
from urlcodecs import Puzzle
from urlcodecs.formats.snake import FORMAT


def corner_touches(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for a, b, c, d in puzzle.grid.junctions:
        if (pair := answer.view(SHADED).intersection((a, b, c, d))) in ({a, d}, {b, c}):
            yield Violation("The snake touches itself at a corner.", sorted(pair))


NO_TOUCH = Rule(
    "no-corner-touch",
    "The snake never touches itself at a corner, except round a bend.",
    "曲がり角をのぞいて、ヘビの体どうしが斜めに接してはいけません。",
    constrain=lambda m, puzzle: no_checkerboard(m.view(SHADED)),
    check=corner_touches,
)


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
