"""Family Photo."""

from dataclasses import replace

from cspuz.drawing.figures import Figure
from cspuz.drawing.palette import PAPER
from cspuz.genre import (
    ClueLayer,
    Departure,
    Genre,
    Glyph,
    Place,
    Recipe,
    Rule,
    hideable,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.rectangles import RECTANGLES, in_rectangle, rectangles_round_clues
from cspuz.rules.regions import REGION_AT, WALLS_PART_REGIONS, one_clue_per_region
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.familyphoto import FORMAT
from urlcodecs.geometry import Edge

NUMBER = Figure("number", "", lambda stamp: stamp.write(0.55, 0.56, colour=PAPER if stamp.shared else None))
"""It stays in the middle of its cell, in white if a circle is there."""


@puzzle_fact
def bonds(puzzle: Puzzle) -> list[Edge]:
    """The edges between two circles."""
    return [(a, b) for a, b in puzzle.grid.edges if a in puzzle["circle"] and b in puzzle["circle"]]


ONE_NUMBER = one_clue_per_region(noun="number", noun_ja="数字")
COUNTS = counting(
    "circle-count",
    "A number counts the circles in its region, the one that it may stand on included.",
    "数字は、そのブロックにある丸の数です。数字のマスの丸も数えます。",
    require=lambda m, puzzle, cell, count, when: m.exactly(
        count, in_rectangle(m, cell, puzzle["circle"]), when=when
    ),
    measure=lambda puzzle, answer, cell: len(puzzle["circle"].keys() & answer.view(REGION_AT)[cell]),
    most=lambda puzzle, cell: len(puzzle["circle"]),
    fault="A number is not the count of circles in its region.",
    cells=lambda puzzle, answer, cell: answer.view(REGION_AT)[cell],
    assumes=[RECTANGLES],
)
TOGETHER = Rule(
    "circles-together",
    "Circles that share a side lie in one region.",
    "辺で隣り合う丸は、同じブロックに入ります。",
    prepare=lambda m, puzzle: m.know("wall", dict.fromkeys(bonds(puzzle), False)),
    check=lambda puzzle, answer: filter(answer["wall"].get, bonds(puzzle)),
)
PLACED_PHOTOS = rectangles_round_clues(
    [RECTANGLES, ONE_NUMBER],
    {
        COUNTS: lambda puzzle, cell, cells: (
            puzzle["number"][cell] in (UNKNOWN, len(puzzle["circle"].keys() & cells))
        )
    },
)

GENRE = Genre(
    FORMAT,
    name="Family Photo",
    name_ja="家族写真",
    rules=[WALLS_PART_REGIONS, RECTANGLES, ONE_NUMBER, COUNTS, TOGETHER],
    shortcuts=[PLACED_PHOTOS],
    example="https://puzz.link/p?familyphoto/5/5/du0lig6q1h1i20h2",
    clues=[
        ClueLayer("circle", Place.CELL, lambda _: looks.circle("black"), (True,)),
        replace(
            stock.number_clues(
                0, stock.area, hideable, look=lambda clue: Glyph(shape=NUMBER, text=(str(clue),))
            ),
            penpa_looks=[looks.number],
        ),
    ],
    answer=[stock.walls()],
    recipe=Recipe(0.25, layer="number", others={"circle": 0.35}),
    departures=[
        Departure(
            "puzz.link's files lose a 0.",
            we_reject=[ONE_NUMBER.name, COUNTS.name],
            we_accept=["misread", "bkNoNum"],
            where=lambda puzzle, _: 0 in puzzle["number"].values(),
        ),
    ],
)
