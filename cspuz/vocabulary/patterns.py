"""Local rules on a layer of cells."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, repeat
from operator import neg
from typing import Any

from cspuz.clauses import FALSE, TRUE
from cspuz.limits import checkpoint
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Grid

__all__ = [
    "disjoint",
    "forbid",
    "never_all",
    "no_block",
    "no_checkerboard",
    "no_run",
    "not_adjacent",
]


def never_all(layer: BoolLayer, groups: Iterable[Sequence[Any]]) -> None:
    """No group of positions is wholly true. The groups have one length."""
    negated = {position: -literal for position, literal in layer.literals.items()}
    columns = [map(negated.get, column, repeat(-FALSE)) for column in zip(*groups, strict=True)]
    layer.solver.formula.clauses += [clause for clause in zip(*columns) if TRUE not in clause]


def disjoint(first: BoolLayer, second: BoolLayer) -> None:
    """No position is true in both layers."""
    pairs = zip(first.literals.values(), second.at(first.literals).literals)
    first.solver.formula.clauses += [(-a, -b) for a, b in pairs if FALSE not in (a, b)]


def forbid(cells: BoolLayer, *pictures: str) -> None:
    """No picture shows anywhere on a square grid. `#` is true, `.` false, `?` either, and `/` parts rows."""
    board, plain = cells.board, _in_reading_order(cells)
    differs = {"#": list(map(neg, plain)), ".": plain}
    constants = TRUE in plain or FALSE in plain
    for picture in pictures:
        checkpoint()
        marks, fits = _laid_out(picture, board.height, board.width)
        clauses = compress(zip(*[differs[mark][offset:] for mark, offset in marks]), fits)
        cells.solver.formula.clauses += [c for c in clauses if TRUE not in c] if constants else clauses


def _in_reading_order(cells: BoolLayer) -> list[int]:
    literals, order = cells.literals, cells.board.cells
    return list(literals.values()) if tuple(literals) == order else cells.at(order).literals


@lru_cache(maxsize=256)
def _laid_out(picture: str, height: int, width: int) -> tuple[list[tuple[str, int]], bytes]:
    """The picture's marks with their offsets in reading order, and whether it fits from each cell."""
    rows = picture.split("/")
    marks = [(mark, y * width + x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "?"]
    overhang = max(map(len, rows)) - 1
    return marks, bytes([x + overhang < width for x in range(width)]) * (height - len(rows) + 1)


def no_bend(cells: BoolLayer) -> None:
    """No 2x2 square has three true cells. One native count stands for four clauses."""
    formula, board, plain = cells.solver.formula, cells.board, _in_reading_order(cells)
    marks, fits = _laid_out("##/##", board.height, board.width)
    squares = map(list, compress(zip(*[plain[offset:] for _, offset in marks]), fits))
    variables = [variable for variable in map(abs, plain) if variable != TRUE]
    distinct = len(set(variables)) == len(variables)
    if distinct and len(variables) == len(plain):
        formula.at_mosts += zip(squares, repeat(2))
        return
    for square in squares:
        if not distinct or TRUE in square:
            formula.at_most(square, 2)
        elif FALSE not in square:
            formula.at_mosts.append((square, 2))
        elif square.count(FALSE) == 1:
            formula.clauses.append([-literal for literal in square if literal != FALSE])


def no_run(cells: BoolLayer, length: int) -> None:
    """No row or column has that many true cells in succession."""
    forbid(cells, "#" * length, "/".join("#" * length))


def no_checkerboard(cells: BoolLayer) -> None:
    """No 2x2 square has true cells on one diagonal and false ones on the other."""
    forbid(cells, "#./.#", ".#/#.")


def no_block(cells: BoolLayer) -> None:
    """No 2x2 square is wholly true; on hexagons, no three cells round a vertex."""
    if isinstance(cells.board, Grid):
        forbid(cells, "##/##")
    else:
        never_all(cells, cells.board.junctions)


def not_adjacent(cells: BoolLayer) -> None:
    """No two true cells share a side."""
    if isinstance(cells.board, Grid):
        no_run(cells, 2)
    else:
        never_all(cells, cells.board.edges)
