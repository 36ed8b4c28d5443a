"""Ququ."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import combinations, product

from cspuz.checking.regions import shape_of
from cspuz.clauses import FALSE, Assignment, indices
from cspuz.drawing.figures import Figure, Mark
from cspuz.genre import (
    MARKS,
    Answer,
    Genre,
    Glyph,
    Model,
    Overlay,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    hideable,
    puzzle_fact,
    stock,
)
from cspuz.rules.blocks import SHADED_BLOCKS, UNSHADED_BLOCKS, block_size, one_clue_each
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.ququ import FORMAT
from urlcodecs.geometry import Cell

_ROOM_A_TRIANGLE = (1.3, 1.6, 2, 2.5, 3, 4)


@puzzle_fact
def corners(puzzle: Puzzle) -> dict[Cell, list[tuple[float, float]]]:
    """The three points of each triangle."""
    board = puzzle.board
    return {
        cell: sorted({point for other in board.beyond(cell) for point in board.border((cell, other))})
        for cell in board.cells
    }


def unlike_at_corners(m: Model, puzzle: Puzzle) -> None:
    """Once a candidate has two blocks of one shape at a point, every point gets at most one of that shape."""
    formula, shaded, board = m.formula, m.view(SHADED), puzzle.board
    lattice, points = lattice_of(shaded), corners(puzzle)

    def spread_out(shape: Polyomino) -> None:
        touching = defaultdict(list)
        for turned, (y, x) in product(shape.orientations(), board.cells):
            cells = turned.at(y, x - turned.cells[0][1])
            if all(map(board.__contains__, cells)):
                halo = sorted({other for cell in cells for other in board.neighbors[cell]}.difference(cells))
                if (
                    placed := formula.all_of(shaded.at(cells).literals + (~shaded.at(halo)).literals)
                ) != FALSE:
                    for point in {point for cell in cells for point in points[cell]}:
                        touching[point].append(placed)
        for literals in touching.values():
            formula.at_most(literals, 1)

    def cut(true: Assignment) -> None:
        met: Counter[tuple[Polyomino, tuple[float, float]]] = Counter()
        for block in lattice.parts(lattice.where(true)):
            cells = [divmod(point, lattice.stride) for point in indices(block)]
            met.update(
                product([Polyomino(cells).canonical()], {point for cell in cells for point in points[cell]})
            )
        for shape in sorted({shape for (shape, _), count in met.items() if count > 1}):
            spread_out(shape)

    formula.rules.append(cut)


def close_to_home(puzzle: Puzzle, islands: Mapping[Cell, BoolLayer]) -> Iterator[list[int]]:
    """Large islands are far easier to find if they keep near their clues, with ever more room to spare."""
    outwards = []
    for home, size in puzzle["number"].items():
        cells, island = [home], islands[home]
        for cell in cells:
            cells += [
                other for other in puzzle.board.neighbors[cell] if other in island and other not in cells
            ]
        if size != UNKNOWN and home in island:
            outwards.append((size, island.at(cells).literals))
    for room in _ROOM_A_TRIANGLE:
        yield [-held for size, literals in outwards for held in literals[int(room * size) + 5 :]]


def grow_islands(m: Model, puzzle: Puzzle) -> None:
    sizes = puzzle["number"]
    m.formula.guesses.append(partial(close_to_home, puzzle, m.view(UNSHADED_BLOCKS).one_clue_each(sizes)))
    # Large islands leave few triangles to part them, which no single island's count shows.
    least = sum(1 if size == UNKNOWN else size for size in sizes.values())
    m.at_most(len(puzzle.board.cells) - least, m.view(SHADED))


def twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    blocks = [
        (block, shape_of(block), {point for cell in block for point in corners(puzzle)[cell]})
        for block in answer.view(SHADED_BLOCKS)
    ]
    for (a, a_shape, a_points), (b, b_shape, b_points) in combinations(blocks, 2):
        if a_shape == b_shape and a_points & b_points:
            yield Violation("Two blocks of the same shape touch at a corner.", a + b)


def border_text(mark: Mark) -> tuple[str, str]:
    (ay, ax), (by, bx) = mark.position
    return ("│", "|") if ay == by else ("─", "-") if ax == bx else ("╱", "/") if ax < bx else ("╲", "\\")


BORDER = Figure("border", border_text, None)
"""Text has no ruling of its own for triangles."""
ONE_CLUE = one_clue_each("one-clue-per-island", UNSHADED_BLOCKS, "island", "シマ")
SIZES = block_size(UNSHADED_BLOCKS, "island", "シマ").worded(
    "A number counts the triangles of its island; ? allows any size.",
    "数字はそのシマの三角形の数です。?はいくつでもかまいません。",
)

GENRE = Genre(
    FORMAT,
    name="Ququ",
    name_ja="区区",
    rules=[
        MARKS.worded(
            "Shade triangles without a clue. Shaded ones that share sides form blocks, and others islands.",
            "ヒントのない三角形をいくつか塗ります。辺でつながった黒い三角形をブロック、白い三角形をシマと呼びます。",
        ),
        ONE_CLUE,
        SIZES,
        Rule(
            "unlike-at-corners",
            "Of two blocks that touch at a corner, one cannot be turned or flipped to match the other, "
            "triangle for triangle.",
            "角で接するブロックどうしは、回転や裏返しで三角形の並びまで重なる形にはできません。",
            constrain=unlike_at_corners,
            check=twins,
        ),
    ],
    shortcuts=[Shortcut(grow_islands, replaces=[ONE_CLUE, SIZES])],
    example="https://puzz.link/p?ququ/3/2/g2i11g2i1h1k31g",
    clues=[stock.number_clues(1, stock.area, hideable, legal=domains.numbers(1, unknown=True))],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    overlays=[
        Overlay(
            Place.EDGE,
            lambda _: Glyph(shape=BORDER),
            lambda puzzle, _: dict.fromkeys(puzzle.board.edges, True),
        )
    ],
    recipe=Recipe(0.22, range(1, 6), spaced=True),
)
