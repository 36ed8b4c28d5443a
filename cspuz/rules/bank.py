"""A bank of pieces beside the board, which the shaded blocks must match."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.checking.regions import shape_of
from cspuz.genre import (
    Answer,
    ClueLayer,
    Model,
    Place,
    Violation,
    domains,
    looks,
)
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.shapes import Polyomino, polyominoes
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

SMALL_PIECES = [tuple(str(shape).split("/")) for size in range(1, 5) for shape in polyominoes(size)]


def fills_its_box(rows: tuple[str, ...]) -> bool:
    """A piece drawn with an empty outer row or column matches no block."""
    return all(
        "#" in line for line in (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
    )


def bank_shapes(m: Model, puzzle: Puzzle) -> list[Polyomino]:
    """The pieces. If one can match no block, the model gets no answer."""
    pieces = puzzle["bank"].values()
    m.ensure(all(map(fills_its_box, pieces)))
    return [Polyomino.from_drawing("/".join(rows)) for rows in pieces if fills_its_box(rows)]


def unmatched_blocks(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    return unmatched(puzzle, groups(answer.view(SHADED), puzzle.grid.neighbors))


def unmatched(puzzle: Puzzle, blocks: list[list[Cell]]) -> Iterator[Violation]:
    unused: Counter[tuple[Cell, ...]] = Counter()
    for rows in puzzle["bank"].values():
        cells = [(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
        ys, xs = {y for y, _ in cells}, {x for _, x in cells}
        unused[shape_of(cells) if (len(ys), len(xs)) == (len(rows), len(rows[0])) else ()] += 1
    for block in blocks:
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


BANK_PIECES = ClueLayer("bank", Place.ITEM, looks.bank, SMALL_PIECES, legal=PIECES, name_ja="ピース")
