"""Akari RGB."""

from collections.abc import Iterator

from cspuz.checking.light import beams, bulb_count_faults, lighting_faults
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Violation,
    hideable,
    looks,
    removable,
    stock,
)
from cspuz.vocabulary.objects.light import light_up
from cspuz.vocabulary.sightlines import stretches
from urlcodecs import UNKNOWN, Puzzle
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


def model(m: Model, puzzle: Puzzle) -> None:
    grid, blocks, tints = puzzle.grid, puzzle["number"], puzzle["tint"]
    in_sight: dict[Cell, list[Cell]] = {cell: [] for cell in tints}
    allowed = {cell: ["empty", *COLOURS] for cell in grid.cells}
    for run in stretches(grid.lines, blocks):
        for tinted in tints.keys() & run:
            in_sight[tinted] += run
            mix = MIXES[tints[tinted]]
            for cell in run:
                allowed[cell] = [value for value in allowed[cell] if value in mix or value == "empty"]
    colour = m.values("bulb", allowed)
    bulb = ~colour.where("empty")
    light_up(bulb, blocks)
    for cell, count in blocks.items():
        if count != UNKNOWN:
            m.exactly(count, bulb.at(grid.neighbors[cell]))
    for name in COLOURS:
        shines = colour.where(name)
        for cell, tint in tints.items():
            if name in MIXES[tint]:
                m.any_of(shines.at(in_sight[cell]))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, blocks = puzzle.grid, puzzle["number"]
    bulbs = {cell: colour for cell, colour in answer["bulb"].items() if colour != "empty"}
    yield from lighting_faults(grid, bulbs.keys(), blocks)
    yield from bulb_count_faults(grid, bulbs.keys(), blocks)
    for cell, tint in puzzle["tint"].items():
        if {bulbs[other] for other in (cell, *beams(grid, cell, blocks)) if other in bulbs} != MIXES[tint]:
            yield Violation("A coloured cell gets the wrong light.", [cell])


GENRE = Genre(
    FORMAT,
    name="Akari RGB",
    name_ja="Akari RGB",
    rules=(
        "Place red, green and blue bulbs outside the black cells.",
        "A bulb lights its row and column as far as the next black cell.",
        "All cells but the black ones end up lit, and no bulb lights another.",
        "A number tells how many bulbs stand directly beside it.",
        "A coloured cell gets light of just its colour.",
        "Red and green make yellow, green and blue make cyan, and red and blue make magenta.",
    ),
    rules_ja=(
        "黒マス以外に赤・緑・青の照明を置きます。",
        "照明は、黒マスにぶつかるまで上下左右を照らします。",
        "黒マス以外をすべて照らします。照明どうしが照らし合ってはいけません。",
        "数字は、その上下左右に隣り合う照明の数です。",
        "色のマスにはその色の光だけが届きます。",
        "赤と緑で黄、緑と青でシアン、赤と青でマゼンタになります。",
    ),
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
    model=model,
    checker=checker,
)
