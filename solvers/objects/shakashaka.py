"""Shakashaka."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.checking.regions import is_rectangle
from cspuz.genre import Answer, AnswerLayer, Genre, Model, Place, Recipe, Violation, hideable, looks, stock
from cspuz.vocabulary.objects.triangles import triangle_candidates, white_rectangles
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.shakashaka import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer


def model(m: Model, puzzle: Puzzle) -> None:
    grid, blocks = puzzle.grid, puzzle["number"]
    bare = [other for cell, count in blocks.items() if count == 0 for other in grid.neighbors[cell]]
    triangle = m.values("triangle", triangle_candidates(grid, blocks, bare))
    white_rectangles(triangle, blocks)
    halved = ~triangle.where("empty")
    for cell, count in blocks.items():
        if count != UNKNOWN:
            m.exactly(count, halved.at(grid.neighbors[cell]))
    m.any_of(halved)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, blocks = puzzle.grid, puzzle["number"]
    triangles = {cell: corner for cell, corner in answer["triangle"].items() if corner != "empty"}
    if not triangles:
        yield Violation("There is no triangle.")
    for cell, count in blocks.items():
        if count != UNKNOWN and count != len(triangles.keys() & grid.neighbors[cell]):
            yield Violation("A number is not the count of triangles beside it.", [cell])
    # The letters of a corner name the two black sides of its cell.
    black = {**dict.fromkeys(grid.cells, ""), **triangles, **dict.fromkeys(blocks, "nsew")}
    joined: dict[Cell, list[Cell]] = {cell: [] for cell in grid.cells if cell not in blocks}
    for a, b in grid.edges:
        out, back = "ew" if a[0] == b[0] else "sn"
        if out not in black[a] and back not in black[b]:
            joined[a].append(b)
            joined[b].append(a)
    for area in groups(joined, joined):
        if not (
            is_rectangle(area) if triangles.keys().isdisjoint(area) else is_tilted_rectangle(area, black)
        ):
            yield Violation("A white area is not a rectangle.", area)


def is_tilted_rectangle(area: list[Cell], black: Layer) -> bool:
    """Whether the white parts of the cells fill the smallest rectangle at 45 degrees that holds them."""
    cells: list[tuple[int, int, str]] = [(y + x, y - x, black[y, x]) for y, x in area]
    length = max([u + (c != "se") for u, _, c in cells]) - min([u - (c != "nw") for u, _, c in cells])
    width = max([v + (c != "sw") for _, v, c in cells]) - min([v - (c != "ne") for _, v, c in cells])
    return length * width == sum([1 if corner else 2 for _, _, corner in cells])


GENRE = Genre(
    FORMAT,
    name="Shakashaka",
    name_ja="シャカシャカ",
    rules=(
        "Blacken half of some white cells, as a triangle in one corner. Place at least one.",
        "Every white area that remains is a rectangle, upright or tilted by 45 degrees.",
        "A number tells how many triangles lie directly beside it.",
    ),
    rules_ja=(
        "いくつかの白マスの半分を三角形に黒く塗ります。三角形は1つ以上置きます。",
        "白く残った部分は、どれも長方形になります。45度傾いていてもかまいません。",
        "数字は、その上下左右に隣り合う三角形の数です。",
    ),
    example="https://puzz.link/p?shakashaka/6/6/j..jbgbwb",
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
    model=model,
    checker=checker,
    recipe=Recipe(0.2),
)
