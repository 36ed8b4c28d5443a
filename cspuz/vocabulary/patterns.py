"""Local rules on a layer of cells."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import compress, repeat
from typing import Any, cast

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Layer

__all__ = [
    "count_at_vertices",
    "disjoint",
    "forbid",
    "keep_distinct",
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
    board = cells.board
    plain = cells.at(board.cells).literals
    differs = {"#": [-literal for literal in plain], ".": plain}
    constants = TRUE in plain or FALSE in plain
    for picture in pictures:
        rows = picture.split("/")
        overhang = max(map(len, rows)) - 1
        if overhang < board.width and len(rows) <= board.height:
            columns = [
                differs[mark][y * board.width + x :]
                for y, row in enumerate(rows)
                for x, mark in enumerate(row)
                if mark != "?"
            ]
            fits = ([True] * (board.width - overhang) + [False] * overhang) * (board.height - len(rows) + 1)
            clauses = compress(zip(*columns), fits)
            cells.solver.formula.clauses += [c for c in clauses if TRUE not in c] if constants else clauses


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


def keep_distinct(cells: BoolLayer, labels: Mapping[Cell, Hashable]) -> None:
    """No two true cells of a row or a column have the same label."""
    formula = cells.solver.formula
    for line in cast(Grid, cells.board).lines:
        first: dict[Hashable, Cell] = {}
        repeated: dict[Cell, list[int]] = {}
        for cell in filter(labels.__contains__, line):
            if (other := first.setdefault(labels[cell], cell)) is not cell:
                repeated.setdefault(other, [cells.literals[other]]).append(cells.literals[cell])
        for rivals in repeated.values():
            if len(rivals) == 2:
                formula.clauses.append((-rivals[0], -rivals[1]))
            else:
                formula.at_most(rivals, 1)


def count_at_vertices(cells: BoolLayer, counts: Layer) -> None:
    """A number on a vertex counts the true cells that have that corner."""
    formula, literal_at = cells.solver.formula, cells.literals.get
    for (y, x), count in counts.items():
        if count != UNKNOWN:
            corners = map(literal_at, ((y - 1, x - 1), (y - 1, x), (y, x - 1), (y, x)))
            formula.exactly(list(filter(None, corners)), count)
