"""Rectangles that may tile a board. A set of them is a mask, and so is what lies in a row or a column."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, compress
from operator import and_, or_

from cspuz.clauses import Thresholds, flags
from cspuz.vocabulary.clashes import survivors
from urlcodecs.geometry import Board

Box = tuple[int, int, int, int]
"""Its top row, left column, height and width."""


class Tuning(Thresholds):
    # Boxes are sifted while there are no more of them, or of the cells, than this.
    sifted_boxes = 6000


def _along(spans: Sequence[tuple[int, int]], lines: int) -> tuple[list[int], list[int], list[int]]:
    """Along one axis: the boxes on each line, and for each box those that overlap it and that abut it."""
    starting, ending = [0] * (lines + 1), [0] * (lines + 1)
    for number, (start, length) in enumerate(spans):
        starting[start] |= 1 << number
        ending[start + length] |= 1 << number
    begun = list(accumulate(starting, or_))
    lasting = list(accumulate(ending[:0:-1], or_))[::-1]
    overlapping = [begun[start + length - 1] & lasting[start] for start, length in spans]
    abutting = [starting[start + length] | ending[start] for start, length in spans]
    return list(map(and_, begun, lasting)), overlapping, abutting


def usable_boxes(board: Board, boxes: Sequence[Box], *, no_crossroads: bool = False) -> Sequence[Box]:
    """The boxes, less some that are no part of a tiling of the whole board by them."""
    if max(len(boxes), len(board.cells)) > Tuning.sifted_boxes:
        return boxes
    rows, share_rows, abut_rows = _along([box[::2] for box in boxes], board.height)
    columns, share_columns, abut_columns = _along([box[1::2] for box in boxes], board.width)
    clashes = list(map(and_, share_rows, share_columns))
    if no_crossroads:
        clashes = list(map(or_, clashes, map(and_, abut_rows, abut_columns)))
    needs = dict.fromkeys([row & column for row in rows for column in columns])
    return list(compress(boxes, flags(survivors((1 << len(boxes)) - 1, needs, clashes))))
