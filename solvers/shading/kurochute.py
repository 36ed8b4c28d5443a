"""Kurochute."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, removable, stock
from cspuz.rules.shading import CLUES_UNSHADED, SHADED, SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.kurochute import FORMAT
from urlcodecs.geometry import DIRECTIONS


def one_at_distance(m: Model, puzzle: Puzzle) -> None:
    for cell, distance in puzzle["number"].items():
        if distance != UNKNOWN:
            m.exactly(1, m.view(SHADED).at(way.step(cell, distance) for way in DIRECTIONS))


def misses(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for (y, x), n in puzzle["number"].items():
        if (
            n != UNKNOWN
            and len(hits := answer.view(SHADED) & {(y - n, x), (y + n, x), (y, x - n), (y, x + n)}) != 1
        ):
            yield Violation(
                "A number does not have exactly one shaded cell at its distance.", [(y, x), *hits]
            )


GENRE = Genre(
    FORMAT,
    name="Kurochute",
    name_ja="クロシュート",
    rules=[
        SOME_SHADED,
        CLUES_UNSHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        Rule(
            "one-at-distance",
            "Of the cells that lie a number's distance from it in its row and column, exactly one is shaded.",
            "数字のマスから上下左右にその数だけ離れたマスのうち、ちょうど1つが黒マスになります。",
            constrain=one_at_distance,
            check=misses,
        ),
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://puzz.link/p?kurochute/5/5/j22g1g32h2i3k1g",
    clues=[stock.number_clues(1, lambda puzzle: stock.longer_side(puzzle) - 1, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.3, range(1, 6)),
)
