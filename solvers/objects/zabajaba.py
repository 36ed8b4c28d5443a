"""Zabajaba."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, View, Violation, puzzle_fact, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import one_group
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.placements import Placements
from solvers.lines._drawn_lines import LINES
from solvers.objects._linked_pieces import COVERED, GREY_PIECES, LINKS, PIECES, meeting_pieces, place_pieces
from urlcodecs import Puzzle
from urlcodecs.formats.zabajaba import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks

_SIZES = ((1, 3), (3, 1), (2, 2))


@puzzle_fact
def places(puzzle: Puzzle) -> dict[tuple[Cell, ...], tuple[int, int]]:
    """Where a piece fits between the frame, with its height and width."""
    return {
        tuple(product(range(y, y + height), range(x, x + width))): (height, width)
        for height, width in _SIZES
        for y, x in product(range(puzzle.grid.height - height + 1), range(puzzle.grid.width - width + 1))
    }


PLACED: View[Placements, None] = View("placed pieces", lambda m, puzzle: place_pieces(m, places(puzzle)))


def misshapen(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for piece in answer.view(PIECES):
        is_open = len(piece) == 4 and any(len(answer.view(LINES)[cell]) < 2 for cell in piece)
        if is_open or tuple(sorted(piece)) not in places(puzzle):
            yield Violation("A piece is neither three cells in line nor a 2x2 square.", piece)


def vary_neighbours(m: Model, puzzle: Puzzle) -> None:
    placed, clauses = m.view(PLACED), m.formula.clauses
    kinds = {size: BoolLayer.new(m, puzzle.grid, puzzle.grid.cells).literals for size in _SIZES}
    for place, chosen in zip(placed.places, placed.chosen.literals):
        clauses += [(-chosen, kinds[places(puzzle)[tuple(place)]][cell]) for cell in place]
    for kind in kinds.values():
        clauses += [(-kind[a], -kind[b], link) for (a, b), link in m.bools("line").literals.items()]


def alike_neighbours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for a, b in meeting_pieces(puzzle, answer):
        size, other = (places(puzzle).get(tuple(sorted(piece))) for piece in (a, b))
        if size and size == other:
            yield Violation("Two pieces that share a side have the same shape and direction.", a + b)


def place_around(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    near = {
        chosen for other in puzzle.grid.around[cell] for chosen in m.view(PLACED).covering(other).literals
    }
    m.formula.exactly(sorted(near), count, m.unless(when))


def pieces_around(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    around = set(puzzle.grid.around[cell])
    return sum(not around.isdisjoint(piece) for piece in answer.view(PIECES))


def with_squares_closed(puzzle: Puzzle, marks: Marks) -> Layer:
    """Three sides of a square stand for all four."""
    lines = dict(marks["line"])
    for a, b, c, d in puzzle.grid.junctions:
        sides = (a, b), (a, c), (b, d), (c, d)
        if sum(bool(marks["line"].get(side)) for side in sides) == 3:
            lines.update(dict.fromkeys(sides, True))
    return lines


SHAPES = Rule(
    "bars-and-squares",
    "Place pieces on cells without a clue, with no overlap. Each is three cells in line or a 2x2 square.",
    "ヒントのないマスに、重ならないようにピースを置きます。ピースは、まっすぐな3マスか2×2の正方形です。",
    constrain=lambda m, puzzle: m.view(PLACED),
    check=misshapen,
)

GENRE = Genre(
    FORMAT,
    name="Zabajaba",
    name_ja="Zabajaba",
    rules=[
        SHAPES,
        counting(
            "pieces-around",
            "A number counts the pieces that touch its cell, at a side or a corner.",
            "数字は、そのマスに辺か角で接するピースの数です。",
            require=place_around,
            measure=pieces_around,
            most=8,
            fault="A number is not the count of pieces that touch it.",
            assumes=[SHAPES],
        ),
        Rule(
            "neighbours-differ-as-they-lie",
            "Pieces that share a side differ in shape or in direction.",
            "形も向きも同じピースどうしは、辺で接してはいけません。",
            constrain=vary_neighbours,
            check=alike_neighbours,
            assumes=[SHAPES],
        ),
        one_group(COVERED, "covered", "ピースのマス").worded(
            "The pieces form one connected group.", "ピースは全体でひとつながりになります。"
        ),
    ],
    views=[COVERED],
    example="https://pzprxs.vercel.app/p?zabajaba/5/5/j12g2o3m",
    clues=[stock.number_clues(0, 8, removable)],
    answer=[replace(LINKS, tidy=with_squares_closed)],
    overlays=[GREY_PIECES],
    recipe=Recipe(0.15, (1, 2, 2, 3, 3, 4)),
)
