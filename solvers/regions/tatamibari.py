"""Tatamibari."""

from collections.abc import Iterator, Sequence
from random import Random

from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    hideable,
    looks,
    stock,
)
from cspuz.genre.layouts import Piece
from cspuz.rules.rectangles import NO_CROSSROADS, RECTANGLES, extent, rectangles_round_clues, runs_through
from cspuz.rules.regions import REGION_AT, WALLS_PART_REGIONS, one_clue_per_region
from cspuz.vocabulary.layers import Bools
from solvers.regions._pieces_drafts import any_rectangle, from_regions
from solvers.regions._stroked_figures import LEVEL, PLUS, UPRIGHT, stroked
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.tatamibari import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layers

_SLANTS = {"square": 0, "tall": 1, "wide": -1}
"""The sign of a rectangle's height less its width."""
GLYPHS = {"square": PLUS, "tall": stroked("bar", "|", UPRIGHT), "wide": stroked("dash", "-", LEVEL)}
_TYPED = {"square": "+", "tall": "|", "wide": "-"}


def look(symbol: str) -> Glyph:
    return GLYPHS.get(symbol) or looks.number(symbol)


def proportions(m: Model, puzzle: Puzzle) -> None:
    for cell, symbol in puzzle["symbol"].items():
        if symbol != UNKNOWN:
            row, column = runs_through(m, cell)
            # So many of these are true as the board is wide, plus the height less the width.
            balance = Bools([*column.values(), *[-literal for literal in row.values()]])
            if symbol != "tall":
                m.at_most(len(row) + _SLANTS[symbol], balance)
            if symbol != "wide":
                m.at_least(len(row) + _SLANTS[symbol], balance)


def wrong_proportions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, symbol in puzzle["symbol"].items():
        region = answer.view(REGION_AT)[cell]
        height, width = (len(set(values)) for values in zip(*region))
        if symbol not in (UNKNOWN, "tall" if height > width else "wide" if height < width else "square"):
            yield Violation("A region's shape is not that of its symbol.", region)


def symbol_for(cells: Sequence[Cell]) -> str:
    height, width = extent(cells)
    return "square" if height == width else "tall" if height > width else "wide"


def one_symbol(mat: Piece, random: Random) -> Layers:
    return {"symbol": {random.choice(list(mat)): symbol_for(list(mat))}}


ONE_SYMBOL = one_clue_per_region("symbol", "symbol", "記号")
SHAPES = Rule(
    "symbol-shapes",
    "A region with + is a square, one with | is taller than wide, and one with - is wider than tall.",
    "＋のブロックは正方形、｜のブロックは縦長、－のブロックは横長です。",
    constrain=proportions,
    check=wrong_proportions,
    assumes=[RECTANGLES],
)
PLACED_MATS = rectangles_round_clues(
    [RECTANGLES, ONE_SYMBOL],
    {SHAPES: lambda puzzle, cell, cells: puzzle["symbol"][cell] in (UNKNOWN, symbol_for(cells))},
    "symbol",
)

GENRE = Genre(
    FORMAT,
    name="Tatamibari",
    name_ja="タタミバリ",
    rules=[WALLS_PART_REGIONS, RECTANGLES, NO_CROSSROADS, ONE_SYMBOL, SHAPES],
    shortcuts=[PLACED_MATS],
    example="https://puzz.link/p?tatamibari/5/5/h21l31i3j3h2g",
    clues=[
        ClueLayer(
            "symbol",
            Place.CELL,
            look,
            (*GLYPHS, UNKNOWN),
            hideable,
            penpa_looks=[look, lambda symbol: looks.number(_TYPED.get(symbol, UNKNOWN))],
            values_ja={"square": "＋", "tall": "｜", "wide": "－"},
            turned=lambda turn, symbol: (
                {"tall": "wide", "wide": "tall"}.get(symbol, symbol) if turn.transpose else symbol
            ),
        )
    ],
    answer=[stock.walls()],
    recipe=Recipe(
        0.3,
        drafting=from_regions(
            any_rectangle(lambda height, width: height * width <= 9, tatami=True), one_symbol
        ),
    ),
)
