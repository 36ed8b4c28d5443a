"""Akari RGB."""

from collections.abc import Iterator

from cspuz.checking.light import beams
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Rule,
    Violation,
    hideable,
    looks,
    removable,
    stock,
)
from cspuz.rules.objects import count_beside, lighting, objects
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.sightlines import stretches
from urlcodecs import Puzzle
from urlcodecs.formats.akari_rgb import FORMAT
from urlcodecs.geometry import Cell

COLOURS = ("red", "green", "blue")
MIXES = {
    "red": {"red"},
    "green": {"green"},
    "blue": {"blue"},
    "yellow": {"red", "green"},
    "cyan": {"green", "blue"},
    "magenta": {"red", "blue"},
}


BULBS = objects("bulb", name=SHADED.name, empty="empty")


def mixed_light(m: Model, puzzle: Puzzle) -> None:
    grid, tints = puzzle.grid, puzzle["tint"]
    in_sight: dict[Cell, list[Cell]] = {cell: [] for cell in tints}
    allowed = {cell: ["empty", *COLOURS] for cell in grid.cells}
    for run in stretches(grid.lines, puzzle["number"]):
        for tinted in tints.keys() & run:
            in_sight[tinted] += run
            mix = MIXES[tints[tinted]]
            for cell in run:
                allowed[cell] = [value for value in allowed[cell] if value in mix or value == "empty"]
    colour = m.values("bulb", allowed)
    for name in COLOURS:
        shines = colour.where(name)
        for cell, tint in tints.items():
            if name in MIXES[tint]:
                m.any_of(shines.at(in_sight[cell]))


def wrong_colours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, tint in puzzle["tint"].items():
        seen = {answer["bulb"][other] for other in (cell, *beams(puzzle.grid, cell, puzzle["number"]))}
        if seen - {"empty"} != MIXES[tint]:
            yield Violation("A coloured cell gets the wrong light.", [cell])


GENRE = Genre(
    FORMAT,
    name="Akari RGB",
    name_ja="Akari RGB",
    rules=[
        MARKS.worded(
            "Place red, green and blue bulbs outside the black cells.",
            "黒マス以外に赤・緑・青の照明を置きます。",
        ),
        Rule(
            "tints",
            "A coloured cell gets light of just its colour. Red and green make yellow, green and blue make "
            "cyan, and red and blue make magenta.",
            "色のマスにはその色の光だけが届きます。赤と緑で黄、緑と青でシアン、赤と青でマゼンタです。",
            constrain=mixed_light,
            check=wrong_colours,
        ),
        *lighting(BULBS, lambda puzzle: puzzle["number"]),
        count_beside(BULBS, "bulbs", "照明"),
    ],
    views=[BULBS],
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=z5B1G2z1(0)1M6(1)2R1(2)3&G=akari-rgb",
    clues=[
        stock.number_clues(0, 4, hideable, look=looks.block),
        ClueLayer("tint", Place.CELL, looks.tint, tuple(MIXES), removable, alone=True),
    ],
    answer=[
        AnswerLayer(
            "bulb", Place.CELL, looks.bulb, ("empty", *COLOURS), "empty", stock.on_clues("empty", "number")
        )
    ],
)
