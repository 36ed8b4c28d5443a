"""Statue Park."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.groups import groups
from cspuz.checking.regions import shape_of
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Rule,
    Shortcut,
    Violation,
    domains,
    looks,
    stock,
)
from cspuz.rules.shading import SHADED, UNSHADED_CONNECTED
from cspuz.vocabulary.shapes import Polyomino, polyominoes
from solvers.shading._bank import place_bank
from urlcodecs import Puzzle
from urlcodecs.formats.statuepark import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks

SMALL_PIECES = [tuple(str(shape).split("/")) for size in range(1, 5) for shape in polyominoes(size)]


def circled_cells(puzzle: Puzzle) -> dict[Cell, bool]:
    return {cell: colour == "black" for cell, colour in puzzle["circle"].items()}


def as_shaded(puzzle: Puzzle, marks: Marks) -> Layer:
    """A black circle must be shaded by the player, like any other cell of a piece."""
    return {**dict.fromkeys(puzzle["circle"], False), **marks["shaded"]}


def fills_its_box(rows: tuple[str, ...]) -> bool:
    """A piece drawn with an empty outer row or column matches no block."""
    return all(
        "#" in line for line in (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
    )


def place_pieces(m: Model, puzzle: Puzzle, rest_connected: bool = False) -> None:
    pieces = puzzle["bank"].values()
    m.ensure(all(map(fills_its_box, pieces)))
    shapes = [Polyomino.from_drawing("/".join(rows)) for rows in pieces if fills_its_box(rows)]
    place_bank(m.view(SHADED), shapes, rest_connected=rest_connected)


def unmatched(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid = puzzle.grid
    unused: Counter[tuple[Cell, ...]] = Counter()
    for rows in puzzle["bank"].values():
        cells = [(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
        ys, xs = {y for y, _ in cells}, {x for _, x in cells}
        unused[shape_of(cells) if (len(ys), len(xs)) == (len(rows), len(rows[0])) else ()] += 1
    for block in groups(answer.view(SHADED), grid.neighbors):
        if unused[shape := shape_of(block)]:
            unused[shape] -= 1
        else:
            yield Violation("A shaded block matches no piece that is left in the bank.", block)
    if unused.total():
        yield Violation("A piece of the bank is not on the board.")


def _piece(rows: object) -> tuple[str, ...]:
    if not (isinstance(rows, tuple) and all(isinstance(row, str) and not row.strip("#.") for row in rows)):
        raise ValueError
    if len(set(map(len, rows))) != 1 or not 0 < len(rows[0]) <= 35 or len(rows) > 35:
        raise ValueError
    return rows


PIECES = domains.Domain("a tuple of equally long rows of # and ., at most 35 each way", _piece)


BANK = Rule(
    "bank",
    "Shade every piece of the bank once, turned or flipped as you like. Pieces may touch only at corners.",
    "バンクのピースをすべて盤面に置いて塗ります。回転や裏返しは自由です。ピースどうしは辺で接してはいけません。",
    constrain=place_pieces,
    check=unmatched,
)


GENRE = Genre(
    FORMAT,
    name="Statue Park",
    name_ja="Statue Park",
    rules=[
        BANK,
        MARKS.worded(
            "Pieces cover all black circles and no white ones.",
            "黒丸のマスにはピースが乗り、白丸のマスには乗りません。",
        ),
        UNSHADED_CONNECTED,
    ],
    shortcuts=[
        Shortcut(
            lambda m, puzzle: place_pieces(m, puzzle, rest_connected=True),
            replaces=[BANK, UNSHADED_CONNECTED],
        )
    ],
    example="https://puzz.link/p?statuepark/5/5/j0003303i/3/23bg/22u/23f",
    clues=[
        stock.circle_clues("white", "black"),
        ClueLayer("bank", Place.ITEM, looks.bank, SMALL_PIECES, legal=PIECES, name_ja="ピース"),
    ],
    answer=[replace(stock.shading(circled_cells), tidy=as_shaded)],
)
