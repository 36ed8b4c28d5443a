"""Gravel. puzz.link draws its board turned by 45 degrees, with the bottom right corner lowest."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import isqrt
from random import Random

from cspuz.checking.groups import groups
from cspuz.drawing.figures import Stamp, figure_named
from cspuz.drawing.palette import COLOURS, OUTLINE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Glyph, Model, Recipe, Rule, View, Violation, domains, removable, stock
from cspuz.genre.layouts import afresh
from cspuz.limits import checkpoint
from cspuz.rules.blocks import SHADED_BLOCKS, by_cell
from cspuz.rules.counting import counting
from cspuz.rules.rectangles import is_square
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.vocabulary.placements import Placements
from solvers.regions._drawn_walls import BESIDE_HOLES
from urlcodecs import Puzzle
from urlcodecs.formats.gravel import FORMAT
from urlcodecs.geometry import DOWN, RIGHT, Cell
from urlcodecs.puzzle import Layer, Marks


def paint_circle(stamp: Stamp) -> None:
    stamp.pen.disc(0.22, COLOURS[str(stamp.mark.glyph.colour)], stamp.ink, OUTLINE)


SMALL_CIRCLE = replace(figure_named("circle"), paint=paint_circle)
"""It leaves the corner of its cell to a number."""


def place_squares(m: Model, puzzle: Puzzle) -> Placements:
    grid, shaded, places = puzzle.grid, m.view(SHADED), []
    free = {cell for cell in grid.cells if cell not in puzzle["hole"] and shaded.may_be(cell, False)}
    for top, left in grid.cells:
        side = 1
        while free.issuperset(place := list(product(range(top, top + side), range(left, left + side)))):
            checkpoint()
            places.append(place)
            side += 1
    squares = Placements(m, grid, places)
    squares.cover(m.view(UNSHADED), sorted(free))
    over = {cell: set(squares.covering(cell).literals) for cell in grid.cells}
    for (a, b), wall in m.bools("wall").literals.items():
        if a not in puzzle["hole"] and b not in puzzle["hole"]:
            both_shaded = m.formula.all_of(shaded.at((a, b)).literals)
            m.formula.exactly([*sorted(over[a] & over[b]), both_shaded, wall], 1)
    return squares


def unshaded_regions(puzzle: Puzzle, marks: Marks) -> dict[Cell, list[Cell]]:
    """The region of each cell that lies in one."""
    walls, shaded = (filter(marks[name].get, marks[name]) for name in ("wall", "shaded"))
    return {
        cell: region for region in puzzle.grid.rooms(walls, {*shaded, *puzzle["hole"]}) for cell in region
    }


SQUARES: View[Placements, dict[Cell, list[Cell]]] = View("squares", place_squares, unshaded_regions)
BLOCK_AT = by_cell(SHADED_BLOCKS)


def outlines(puzzle: Puzzle, marks: Marks) -> Layer:
    """A player need not draw them beside shaded cells, and any other wall means nothing."""
    at = unshaded_regions(puzzle, marks)
    return {(a, b): at.get(a) is not at.get(b) for a, b in puzzle.grid.edges} | dict(BESIDE_HOLES(puzzle))


def drawn_squares(answer: Answer) -> list[list[Cell]]:
    return [
        region for cell, region in answer.view(SQUARES).items() if cell == region[0] and is_square(region)
    ]


def other_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, region in answer.view(SQUARES).items():
        if cell == region[0] and not is_square(region):
            yield Violation("An unshaded region is not a square.", region)
    for edge, wall in outlines(puzzle, answer).items():
        if answer["wall"][edge] != wall:
            yield Violation("The walls are not just the outlines of the squares.", edge)


def rest_on_others(m: Model, puzzle: Puzzle) -> None:
    for (place, chosen), way in product(m.view(SQUARES), (DOWN, RIGHT)):
        beyond = sorted(set(map(way.step, place)).difference(place))
        m.any_of(~m.view(SHADED).at(beyond), when=chosen)


def unsupported_squares(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for square in drawn_squares(answer):
        bottom, right = square[-1]
        if any(
            map(
                answer.view(SHADED).issuperset,
                ({(bottom + 1, x) for _, x in square}, {(y, right + 1) for y, _ in square}),
            )
        ):
            yield Violation("A square has only shaded cells along its bottom or its right side.", square)


def part_equal_squares(m: Model, puzzle: Puzzle) -> None:
    grid, squares = puzzle.grid, m.view(SQUARES)
    for side in range(1, min(grid.size) + 1):
        sized = {cell: m.formula.any_of(squares.covering(cell, side * side).literals) for cell in grid.cells}
        m.formula.clauses += [
            (-wall, -sized[a], -sized[b]) for (a, b), wall in m.bools("wall").literals.items()
        ]


def equal_neighbours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    at = {cell: square for square in drawn_squares(answer) for cell in square}
    for a, b in puzzle.grid.edges:
        if a in at and b in at and at[a] is not at[b] and len(at[a]) == len(at[b]):
            yield Violation("Two squares of one size share a side.", at[a] + at[b])


def require_size(m: Model, puzzle: Puzzle, cell: Cell, size: int, when: BoolExprLike) -> None:
    m.any_of(m.view(SHADED)[cell], m.view(SQUARES).covering(cell, size * size), when=when)
    m.view(SHADED_BLOCKS).holding(cell, size, when=when)


def side_or_area(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    if block := answer.view(BLOCK_AT).get(cell):
        return len(block)
    region = answer.view(SQUARES).get(cell)
    return isqrt(len(region)) if region and is_square(region) else None


def miscoloured_circles(puzzle: Puzzle, answer: Answer) -> Iterator[list[Cell]]:
    for cell, colour in puzzle["circle"].items():
        if (cell in answer.view(SHADED)) != (colour == "black"):
            yield [cell]


def random_heap(blank: Puzzle, random: Random) -> Puzzle:
    """Squares pile up from the bottom right corner. Every cell gets a circle, and mostly a number."""
    grid, side_at = blank.grid, dict[Cell, int]()
    for bottom, right in sorted(grid.cells, key=lambda cell: -sum(cell) + random.random()):
        for side in random.choices((1, 2, 3, 4), (2, 4, 2, 1), k=6):
            ys, xs = range(bottom - side + 1, bottom + 1), range(right - side + 1, right + 1)
            cells = list(product(ys, xs))
            lower_sides = [(bottom + 1, x) for x in xs], [(y, right + 1) for y in ys]
            if (
                all(cell in grid and cell not in side_at for cell in cells)
                and all(any(cell in side_at or cell not in grid for cell in beyond) for beyond in lower_sides)
                and all(side_at.get(other) != side for cell in cells for other in grid.neighbors[cell])
            ):
                side_at.update(dict.fromkeys(cells, side))
    blocks = groups(grid.index.keys() - side_at, grid.neighbors)
    numbers = side_at | {cell: len(block) for block in blocks if len(block) < 10 for cell in block}
    circles = {cell: "white" if cell in side_at else "black" for cell in grid.cells}
    return replace(blank, clues={"number": numbers, "circle": circles})


SHADED_OR_SQUARE = Rule(
    "shaded-or-square",
    "Shade some cells, and cut all the others into squares. Holes take no part.",
    "いくつかのマスを塗り、残りをすべて正方形に切り分けます。穴は使いません。",
    constrain=lambda m, puzzle: m.view(SQUARES),
    check=other_shapes,
    essential=True,
)

GENRE = Genre(
    FORMAT,
    name="Gravel",
    name_ja="Gravel",
    rules=[
        SHADED_OR_SQUARE,
        Rule(
            "squares-supported",
            "A square leans on another square, a hole or the frame, both below it and on its right.",
            "どの正方形も、下側と右側の両方で、ほかの正方形・穴・外枠のどれかに接します。",
            constrain=rest_on_others,
            check=unsupported_squares,
        ),
        Rule(
            "squares-differ",
            "Squares of one size never share a side.",
            "同じ大きさの正方形どうしは、辺で接してはいけません。",
            constrain=part_equal_squares,
            check=equal_neighbours,
        ),
        Rule(
            "circles-give-colours",
            "Black circles are shaded, and white ones are not.",
            "黒丸のマスは必ず塗り、白丸のマスは塗りません。",
            prepare=lambda m, puzzle: m.know(
                "shaded", {at: colour == "black" for at, colour in puzzle["circle"].items()}
            ),
            check=miscoloured_circles,
        ),
        counting(
            "side-or-area",
            "A number in a square is the length of its side. A shaded number is the size of its block.",
            "正方形の中の数字はその1辺の長さ、黒マスの数字はその黒マスのかたまりのマス数です。",
            require=require_size,
            measure=side_or_area,
            fault="A number is neither the side of its square nor the size of its shaded block.",
        ),
    ],
    symmetric=lambda turn, puzzle: not (turn.flip_y or turn.flip_x),
    example="https://pzprxs.vercel.app/p?gravel/5/5/030000060t1p",
    clues=[
        replace(
            stock.circle_clues("white", "black"), look=lambda colour: Glyph(shape=SMALL_CIRCLE, colour=colour)
        ),
        stock.number_clues(1, stock.area, removable, legal=domains.numbers(1, unknown=True)),
        stock.HOLES,
    ],
    answer=[stock.shading(stock.on_clues(False, "hole")), replace(stock.walls(BESIDE_HOLES), tidy=outlines)],
    recipe=Recipe(0.2, layer="number", drafting=afresh(random_heap)),
)
