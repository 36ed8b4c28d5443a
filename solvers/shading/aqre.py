"""Aqre."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Model, Place, Recipe, Rule, Violation, removable, stock
from cspuz.rules.rooms import SHADED_IN_ROOM
from cspuz.rules.shading import SHADED, SHADED_CONNECTED, UNSHADED
from cspuz.vocabulary.patterns import no_run
from solvers.shading._early_slopes import early_slopes
from urlcodecs import Puzzle
from urlcodecs.formats.aqre import FORMAT


def short_runs(m: Model, puzzle: Puzzle) -> None:
    no_run(m.view(SHADED), 4)
    no_run(m.view(UNSHADED), 4)


def long_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for line in puzzle.grid.lines:
        colours = bytes(map(shaded.__contains__, line))
        for run, what in ((b"\1\1\1\1", "shaded"), (b"\0\0\0\0", "unshaded")):
            if (start := colours.find(run)) >= 0:
                yield Violation(f"Four cells in a line are all {what}.", line[start : start + 4])


def walls_part_colours(m: Model, puzzle: Puzzle) -> None:
    for wall in puzzle["wall"]:
        m.exactly(1, m.view(SHADED).at(wall))


def walls_within_a_colour(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for a, b in puzzle["wall"]:
        if (a in shaded) == (b in shaded):
            yield Violation("A wall has the same colour on both sides.", (a, b))


GENRE = Genre(
    FORMAT,
    name="Aqre",
    name_ja="Aqre",
    rules=[
        SHADED_CONNECTED.worded(
            "Shade cells that form one connected group.", "マスを塗って、ひとつながりの黒マスを作ります。"
        ),
        Rule(
            "no-four-in-line",
            "No row or column has four shaded or four unshaded cells in succession.",
            "黒マスも白マスも、縦や横に4つ続いてはいけません。",
            constrain=short_runs,
            check=long_runs,
        ),
        SHADED_IN_ROOM,
        Rule(
            "walls-part-colours",
            "Every wall has a shaded cell on exactly one side.",
            "どの境界線も、片側だけが黒マスになります。",
            constrain=walls_part_colours,
            check=walls_within_a_colour,
        ).when("b"),
    ],
    shortcuts=[early_slopes(SHADED_CONNECTED, SHADED)],
    example="https://puzz.link/p?aqre/5/5/qgohmt20g10g51",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading()],
    recipe=Recipe(0.22, layer="number", others={"wall": 0.24}, planted=True, fewest=0.16),
)
