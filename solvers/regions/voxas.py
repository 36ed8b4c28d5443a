"""Voxas."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product
from random import Random

from cspuz.checking.regions import is_rectangle
from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    looks,
    removable,
    stock,
)
from cspuz.rules.found_regions import RECTANGULAR
from cspuz.rules.rectangles import NO_CROSSROADS
from cspuz.rules.regions import GIVEN_WALLS, REGIONS
from cspuz.vocabulary.shapes import Polyomino
from solvers.regions._named_tilings import tile_by_name
from urlcodecs import Puzzle
from urlcodecs.formats.voxas import FORMAT
from urlcodecs.geometry import Cell, Edge
from urlcodecs.puzzle import Marks

BARS = {
    (length, is_level): Polyomino((0, at) if is_level else (at, 0) for at in range(length))
    for length, is_level in product((2, 3), (True, False))
}
_LIKENESS = {"black": 0, "grey": 1, "white": 2}
"""In how many of length and direction the two bars beside a dot agree."""


def read_bars(puzzle: Puzzle, answer: Answer) -> dict[Cell, tuple[int, bool]]:
    bars = [region for region in answer.view(REGIONS) if len(region) in (2, 3) and is_rectangle(region)]
    return {cell: (len(bar), bar[0][0] == bar[1][0]) for bar in bars for cell in bar}


BAR_AT = View("bars", lambda m, puzzle: tile_by_name(m.view(REGIONS), BARS, turns=False), read_bars)
"""The length and direction of each cell's bar. Its variables make every region one."""


def obey_dots(m: Model, puzzle: Puzzle) -> None:
    bar_at = m.view(BAR_AT)
    for edge, colour in puzzle["dot"].items():
        for (here, there), bar in product(permutations(edge), BARS):
            suited = [
                other for other in BARS if (bar[0] == other[0]) + (bar[1] == other[1]) == _LIKENESS[colour]
            ]
            m.any_of([bar_at.has(there, other) for other in suited], when=bar_at.has(here, bar))


def broken_dots(puzzle: Puzzle, answer: Answer) -> Iterator[Edge]:
    for edge, colour in puzzle["dot"].items():
        one, other = map(answer.view(BAR_AT).get, edge)
        if one and other and sum(a == b for a, b in zip(one, other)) != _LIKENESS[colour]:
            yield edge


def with_another_border(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    edge = random.choice(puzzle.grid.edges_of[spot])
    return puzzle.with_clue("wall", edge, True).with_clue("dot", edge, random.choice([None, *_LIKENESS]))


SHORT_BARS = Rule(
    "bars-of-2-or-3",
    "Cut the board into straight bars of two or three cells.",
    "盤面を、2マスか3マスのまっすぐな棒に切り分けます。",
    constrain=lambda m, puzzle: m.view(BAR_AT),
    check=lambda puzzle, answer: [
        region for region in answer.view(REGIONS) if region[0] not in answer.view(BAR_AT)
    ],
    essential=True,
    offers=[REGIONS, RECTANGULAR],
)

GENRE = Genre(
    FORMAT,
    name="Voxas",
    name_ja="Voxas",
    rules=[
        SHORT_BARS,
        GIVEN_WALLS,
        Rule(
            "dots",
            "The two bars beside a white dot agree in both length and direction. Beside a grey dot they "
            "agree in just one of the two, and beside a black dot in neither.",
            "白丸をはさむ2本の棒は長さも向きも同じです。灰色の丸ではどちらか一方だけが同じで、黒丸ではどちらも違います。",
            constrain=obey_dots,
            check=broken_dots,
            assumes=[SHORT_BARS],
        ),
        NO_CROSSROADS.when("t"),
    ],
    example="https://puzz.link/p?voxas/5/5/gapbicha6am",
    clues=[
        replace(stock.ROOM_WALLS, loosen=removable),
        ClueLayer(
            "dot", Place.EDGE, looks.dot, tuple(_LIKENESS), removable, lambda puzzle: list(puzzle["wall"])
        ),
    ],
    answer=[stock.walls(stock.on_clues(True, "wall"))],
    recipe=Recipe(
        0.1,
        drafting=Drafting(
            lambda blank, wanted, random: (
                blank.with_clue("wall", random.choice(blank.grid.edges), True) if blank.grid.edges else None
            ),
            with_another_border,
        ),
    ),
    departures=[
        Departure(
            "puzz.link loses the flag of a board with no edges.",
            we_accept=["misread"],
            where=lambda puzzle, _: stock.area(puzzle) == 1,
        )
    ],
)
