"""Koburin."""

from collections.abc import Mapping

from cspuz.genre import Genre, Recipe, puzzle_fact
from cspuz.rules.counting import counting
from cspuz.rules.loop_and_shading import loop_through_unshaded, sketching_with_shading, visit_one_of_each_pair
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.lines.sketch import LoopSketch
from solvers.loops._shaded_or_loop import plain_numbers, yajilin_answer, yajilin_rules
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.koburin import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def beside(puzzle: Puzzle) -> Mapping[Cell, list[Cell]]:
    return puzzle.grid.around if "m" in puzzle.flags else puzzle.board.neighbors


def pencil_numbers(sketch: LoopSketch, puzzle: Puzzle, free: int) -> None:
    for cell, count in puzzle["number"].items():
        if count != UNKNOWN:
            near = sketch.spots.cells(beside(puzzle)[cell]) & free
            sketch.counts.append((near, near.bit_count() - count))


COUNTS = counting(
    "shaded-beside",
    "A number counts the shaded cells next to it.",
    "数字は、そのマスに隣り合う黒マスの数です。",
    require=lambda m, puzzle, cell, count, when: m.exactly(
        count, m.view(SHADED).at(beside(puzzle)[cell]), when=when
    ),
    measure=lambda puzzle, answer, cell: len(answer.view(SHADED).intersection(beside(puzzle)[cell])),
    most=lambda puzzle, cell: len(beside(puzzle)[cell]),
    fault="A number is not the count of shaded cells next to it.",
)

GENRE = Genre(
    FORMAT,
    name="Koburin",
    name_ja="コブリン",
    rules=yajilin_rules("number", COUNTS),
    views=loop_through_unshaded("number"),
    shortcuts=[
        sketching_with_shading(pencil_numbers, "number", instead_of=[COUNTS]),
        visit_one_of_each_pair("number"),
    ],
    flags={"m": "A number also counts the shaded cells that touch it at a corner."},
    flags_ja={"m": "数字は、角で接する黒マスも数えます。"},
    example="https://puzz.link/p?koburin/5/5/kbj75bl",
    clues=[plain_numbers(4)],
    answer=yajilin_answer("number"),
    recipe=Recipe(0.1),
)
