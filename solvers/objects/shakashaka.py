"""Shakashaka."""

from collections.abc import Iterable, Iterator

from cspuz.checking.regions import is_rectangle
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    hideable,
    looks,
    stock,
)
from cspuz.rules.counting import COUNTED
from cspuz.rules.found_regions import FOUND_REGIONS, RECTANGULAR, REGIONS_APART, TILTED, Region
from cspuz.rules.objects import count_beside, objects
from solvers.objects._shakashaka_techniques import techniques
from solvers.objects._white_rectangles import triangle_candidates, white_rectangles, white_regions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.shakashaka import FORMAT
from urlcodecs.geometry import Cell, Edge, Grid
from urlcodecs.puzzle import Layer

TRIANGLES = objects("triangle", empty="empty")


def rectangles(m: Model, puzzle: Puzzle, bare: Iterable[Cell] = ()) -> None:
    blocks = puzzle["number"]
    white_rectangles(m.values("triangle", triangle_candidates(puzzle.grid, blocks, bare)), blocks)


def rectangles_round_zeros(m: Model, puzzle: Puzzle) -> None:
    zeros = [cell for cell, count in puzzle["number"].items() if count == 0]
    rectangles(m, puzzle, [other for cell in zeros for other in puzzle.grid.neighbors[cell]])


def read_areas(puzzle: Puzzle, answer: Answer) -> list[Region]:
    black = {cell: answer["triangle"][cell] for cell in answer.view(TRIANGLES)}
    walls: list[Edge] = []
    # The letters of a corner name the two black sides of its cell.
    for cell, corner in black.items():
        up, down, left, right = Grid.sides_of(cell)
        walls += (up if "n" in corner else down, left if "w" in corner else right)
    return [
        Region(area, {cell: black[cell] for cell in area if cell in black})
        for area in puzzle.grid.rooms(walls, puzzle["number"])
    ]


AREAS = View(
    FOUND_REGIONS.name, lambda m, puzzle: white_regions(m.values("triangle"), puzzle["number"]), read_areas
)


def other_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for area, black in answer.view(AREAS):
        if not (is_tilted_rectangle(area, black) if black else is_rectangle(area)):
            yield Violation("A white area is not a rectangle.", area)


def is_tilted_rectangle(area: list[Cell], black: Layer) -> bool:
    """Whether the white parts of the cells fill the smallest rectangle at 45 degrees that holds them."""
    cells: list[tuple[int, int, str]] = [(y + x, y - x, black.get((y, x), "")) for y, x in area]
    length = max([u + (c != "se") for u, _, c in cells]) - min([u - (c != "nw") for u, _, c in cells])
    width = max([v + (c != "sw") for _, v, c in cells]) - min([v - (c != "ne") for _, v, c in cells])
    return length * width == sum([1 if corner else 2 for _, _, corner in cells])


RECTANGLES = Rule(
    "white-rectangles",
    "Every white area that remains is a rectangle, upright or tilted by 45 degrees.",
    "白く残った部分は、どれも長方形になります。45度傾いていてもかまいません。",
    constrain=rectangles,
    check=other_shapes,
    offers=[RECTANGULAR, TILTED],
)
BESIDE = count_beside(TRIANGLES, "triangles", "三角形")

GENRE = Genre(
    FORMAT,
    name="Shakashaka",
    name_ja="シャカシャカ",
    rules=[
        MARKS.worded(
            "Blacken half of some white cells, as a triangle in one corner.",
            "いくつかの白マスの半分を三角形に黒く塗ります。",
        ),
        RECTANGLES,
        BESIDE,
        Rule(
            "some-triangle",
            "There is at least one triangle.",
            "三角形は1つ以上置きます。",
            constrain=lambda m, puzzle: m.any_of(m.view(TRIANGLES)),
            check=lambda puzzle, answer: (
                () if answer.view(TRIANGLES) else [Violation("There is no triangle.")]
            ),
        ),
    ],
    shortcuts=[Shortcut(rectangles_round_zeros, replaces=[RECTANGLES], assumes=[BESIDE])],
    views=[AREAS, REGIONS_APART, objects("triangle", name=COUNTED.name, empty="empty")],
    example="https://puzz.link/p?shakashaka/6/6/j..jbgbwb",
    techniques=techniques,
    clues=[stock.number_clues(0, 4, hideable, look=looks.block)],
    answer=[
        AnswerLayer(
            "triangle",
            Place.CELL,
            looks.triangle,
            ("empty", "nw", "ne", "sw", "se"),
            "empty",
            stock.on_clues("empty", "number"),
            name_ja="三角形",
        )
    ],
    recipe=Recipe(0.13, shares={0: 7, 1: 17, 2: 22, 3: 14, 4: 4, UNKNOWN: 37}),
    difficulty_scale=1.1,
)
