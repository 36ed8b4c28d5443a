"""Nondango."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from cspuz.drawing.figures import Figure
from cspuz.genre import (
    MARKS,
    AnswerLayer,
    Drafting,
    Genre,
    Glyph,
    Place,
    Recipe,
    Rule,
    View,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.objects import one_per_room
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import never_all
from urlcodecs import Puzzle
from urlcodecs.formats.nondango import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks

_FEWEST = 0.55
"""Circles per cell in a generated puzzle."""
BLACKENED = Figure("blackened", ("●", "@"), lambda stamp: stamp.pen.disc(0.31, stamp.ink))


def triples_through(cell: Cell) -> Iterator[list[Cell]]:
    for (dy, dx), back in product(((0, 1), (1, -1), (1, 0), (1, 1)), range(3)):
        yield [(cell[0] + dy * (step - back), cell[1] + dx * (step - back)) for step in range(3)]


@puzzle_fact
def skewers(puzzle: Puzzle) -> list[list[Cell]]:
    """Every three circles that follow each other in a row, a column or a diagonal."""
    circles = puzzle["circle"].keys()
    return [
        three
        for cell in circles
        for three in triples_through(cell)
        if three[0] == cell and circles >= set(three)
    ]


def no_skewers(cells: View[BoolLayer, set[Cell]], colour: str, colour_ja: str) -> Rule:
    return Rule(
        f"no-three-{colour}",
        f"No three {colour} circles follow each other in a row, a column or a diagonal.",
        f"{colour_ja}丸が縦・横・斜めに3つ続いてはいけません。",
        constrain=lambda m, puzzle: never_all(m.view(cells), skewers(puzzle)),
        check=lambda puzzle, answer: filter(answer.view(cells).issuperset, skewers(puzzle)),
    )


def random_circles(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    puzzle = ragged_rooms(3)(blank, random)
    black: set[Cell] = set()
    white: set[Cell] = set()

    def fits(cell: Cell, alike: set[Cell]) -> bool:
        return all(len(alike.intersection(three)) < 2 for three in triples_through(cell))

    for room in rooms(puzzle):
        black.add(random.choice([cell for cell in room if fits(cell, black)] or room))
    for cell in random.sample(blank.grid.cells, len(blank.grid.cells)):
        if cell not in black and len(black | white) < wanted and fits(cell, white):
            white.add(cell)
    return replace(puzzle, clues={**puzzle.clues, "circle": dict.fromkeys(sorted(black | white), "white")})


def with_a_circle_switched(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    """On a sparse board a circle only moves, or rooms would end up with one each and nothing to solve."""
    cell = random.choice([spot, spot, *puzzle.grid.around[spot]])
    switched = puzzle.with_clue("circle", cell, None if cell in puzzle["circle"] else "white")
    if len(switched["circle"]) < _FEWEST * len(puzzle.grid.cells):
        return switched.with_clue("circle", random.choice(sorted(bare_cells(switched))), "white")
    return switched


def bare_cells(puzzle: Puzzle) -> Layer:
    return {cell: False for cell in puzzle.grid.cells if cell not in puzzle["circle"]}


GENRE = Genre(
    FORMAT,
    name="Nondango",
    name_ja="ノンダンゴ",
    rules=[
        MARKS.worded("Blacken some of the circles.", "いくつかの丸を黒く塗ります。"),
        one_per_room(SHADED, "black", "黒丸").worded(
            "Every room has exactly one black circle.", "どの部屋にも黒丸がちょうど1つ入ります。"
        ),
        no_skewers(SHADED, "black", "黒"),
        no_skewers(UNSHADED, "white", "白"),
    ],
    example="https://puzz.link/p?nondango/5/5/3v7cs6r4pr531",
    clues=[
        replace(
            stock.circle_clues("white", loosen=None), penpa_looks=[lambda _: Glyph(shape="dashed-circle")]
        ),
        stock.ROOM_WALLS,
    ],
    answer=[
        AnswerLayer(
            "shaded",
            Place.CELL,
            lambda _: Glyph(shape=BLACKENED),
            given=bare_cells,
            penpa_looks=[lambda _: looks.circle("black")],
            name_ja="黒丸",
            values_ja={False: "白丸"},
        )
    ],
    recipe=Recipe(0.65, fewest=_FEWEST, drafting=Drafting(random_circles, with_a_circle_switched)),
)
