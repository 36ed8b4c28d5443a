"""Rectangles as a span of rows times a span of columns, where listing their cells would take too long."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from cspuz.clauses import FALSE, TRUE, Formula
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell


class Box(NamedTuple):
    rows: range
    columns: range


def tile_by_spans(wall: BoolLayer, boxes: Mapping[Cell, Sequence[Box] | None]) -> None:
    """The walls part the board into a rectangle round each of these cells: one of its boxes, unless None."""
    formula, board, walls = wall.solver.formula, wall.board, wall.literals
    owners: dict[Cell, list[int]] = {cell: [] for cell in board.cells}
    for home, own in boxes.items():
        if own is not None and not own:
            formula.clauses.append(())
            return
        reach = _around(own) if own else _clear_of_others(wall, home, boxes)
        rows, columns = _span(formula, reach.rows, home[0]), _span(formula, reach.columns, home[1])
        if own:
            formula.clauses.append(chosen := formula.news(len(own)))
            for literal, box in zip(chosen, own):
                ends = (*_just(rows, box.rows), *_just(columns, box.columns))
                formula.clauses += [(-literal, end) for end in ends]
        for y, x in product(rows, columns):
            owners[y, x].append(held := formula.all_of((rows[y], columns[x])))
            for other, goes_on in (
                ((y + 1, x), rows.get(y + 1, FALSE)),
                ((y, x + 1), columns.get(x + 1, FALSE)),
            ):
                if between := walls.get(((y, x), other)):
                    formula.clauses += ((-held, goes_on, between), (-held, -goes_on, -between))
    for literals in owners.values():
        formula.exactly(literals, 1)


def _around(boxes: Sequence[Box]) -> Box:
    rows, columns = (range(min(s.start for s in spans), max(s.stop for s in spans)) for spans in zip(*boxes))
    return Box(rows, columns)


def _clear_of_others(wall: BoolLayer, home: Cell, homes: Mapping[Cell, object]) -> Box:
    """As far as the row and the column of `home` run before they meet another."""
    y, x = home
    rows = [-1, wall.board.height, *[row for row, column in homes if column == x]]
    columns = [-1, wall.board.width, *[column for row, column in homes if row == y]]
    return Box(_between(rows, y), _between(columns, x))


def _between(stops: list[int], start: int) -> range:
    return range(max(stop for stop in stops if stop < start) + 1, min(stop for stop in stops if stop > start))


def _span(formula: Formula, lines: range, home: int) -> dict[int, int]:
    """Whether each line is in an unbroken run that holds the line `home`."""
    inside = {line: TRUE if line == home else formula.new() for line in lines}
    formula.clauses += [
        (-inside[a], inside[b]) if a < home else (inside[a], -inside[b]) for a, b in pairwise(lines)
    ]
    return inside


def _just(inside: dict[int, int], lines: range) -> tuple[int, ...]:
    """The literals that make a span these lines."""
    first, last = lines[0], lines[-1]
    return inside[first], inside[last], -inside.get(first - 1, FALSE), -inside.get(last + 1, FALSE)
