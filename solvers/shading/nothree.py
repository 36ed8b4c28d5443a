"""No Three."""

from collections.abc import Iterator

from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.rules.even_gaps import NO_THREE
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import Puzzle
from urlcodecs.formats.nothree import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def under_dots(puzzle: Puzzle) -> list[list[Cell]]:
    return [Place.POINT.cells(puzzle.board, point) for point in puzzle["dot"]]


def one_under_each(m: Model, puzzle: Puzzle) -> None:
    for cells in under_dots(puzzle):
        m.exactly(1, m.view(SHADED).at(cells))


def other_counts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cells in under_dots(puzzle):
        if len(answer.view(SHADED).intersection(cells)) != 1:
            yield Violation("A circle does not touch exactly one shaded cell.", cells)


GENRE = Genre(
    FORMAT,
    name="No Three",
    name_ja="ノースリー",
    rules=[
        SOME_SHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        Rule(
            "one-under-circle",
            "Of the cells that a circle lies on, exactly one is shaded.",
            "丸が重なっているマスのうち、ちょうど1つが黒マスになります。",
            constrain=one_under_each,
            check=other_counts,
        ),
        NO_THREE,
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://puzz.link/p?nothree/5/5/haemeqej6ese",
    clues=[
        ClueLayer(
            "dot", Place.POINT, looks.dot, ("white",), removable, legal=domains.one_of("white", "black")
        )
    ],
    answer=[stock.shading()],
    recipe=Recipe(0.25),
    departures=[
        Departure(
            "A URL can hold a black circle, which puzz.link draws but does not check.",
            we_reject=["one-under-circle"],
            where=lambda puzzle, _: "black" in puzzle["dot"].values(),
        )
    ],
)
