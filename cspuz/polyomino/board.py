"""The board of a tiling or a division: its cells, the pieces already on it, and its symmetries."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import dist
from typing import NamedTuple

from cspuz.errors import InputError
from cspuz.polyomino.source import text_or_file
from cspuz.polyomino.typed import dotted_rows, narrowed
from cspuz.vocabulary.shapes import Motion, Polyomino, motions
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import MAX_CELLS, position_name
from urlcodecs.sizes import require_small_enough

BoardLike = str | os.PathLike[str] | Grid | Iterable[Cell]

_SIZE = re.compile(r"\s*([0-9]+)\s*[xX×*]\s*([0-9]+)\s*")
# Where letters differ from one to the next they are a word, and no placed piece.
_COMMENT = re.compile(r"^ *+#++ ++(?=[A-Za-z]?([a-z])(?!\1)[a-z]).*", re.MULTILINE)


class Part(NamedTuple):
    """A piece on the board."""

    name: str
    cells: tuple[Cell, ...]
    """In reading order."""

    @property
    def shape(self) -> Polyomino:
        return Polyomino(self.cells)


@dataclass(frozen=True)
class TilingBoard:
    height: int
    width: int
    free: frozenset[Cell]
    """The cells that are still to be covered."""
    placed: tuple[Part, ...] = ()
    closing_in: bool = False

    def closing_in_on_a_corner(self) -> TilingBoard:
        """The same board, scanned so that what is left stays compact: the last pieces fit best there."""
        return replace(self, closing_in=True)

    @cached_property
    def cells(self) -> frozenset[Cell]:
        return self.free.union(*(part.cells for part in self.placed))

    @cached_property
    def scan(self) -> tuple[Cell, ...]:
        """The free cells, line by line along the short side, which keeps a search's frontier short."""
        if self.closing_in:
            return tuple(sorted(self.free, key=lambda c: (-dist(c, (self.height, self.width)), c)))
        wide = len({x for _, x in self.free}) > len({y for y, _ in self.free})
        return tuple(sorted(self.free, key=lambda cell: cell[::-1] if wide else cell))

    @cached_property
    def scan_index(self) -> Mapping[Cell, int]:
        return {cell: i for i, cell in enumerate(self.scan)}

    @cached_property
    def symmetries(self) -> Mapping[Motion, Mapping[Cell, Cell]]:
        """The motions that keep the board and the outlines of its placed pieces, and where cells go."""
        outlines = {frozenset(part.cells) for part in self.placed}
        top, left = min(y for y, _ in self.cells), min(x for _, x in self.cells)
        found = {}
        for a, b, c, d in motions():
            dy = top - min([a * y + b * x for y, x in self.cells])
            dx = left - min([c * y + d * x for y, x in self.cells])
            image = {(y, x): (a * y + b * x + dy, c * y + d * x + dx) for y, x in self.cells}
            if self.cells.issuperset(image.values()) and all(
                frozenset(image[cell] for cell in outline) in outlines for outline in outlines
            ):
                found[a, b, c, d] = image
        return found


def read_board(board: BoardLike) -> TilingBoard:
    """Reads `WxH`, a drawing, a file with either, a grid, or cells `(y, x)`."""
    if isinstance(board, Grid):
        return _rectangle(board.height, board.width)
    if not isinstance(board, str | os.PathLike):
        try:
            shape = Polyomino(board)
        except TypeError:
            raise InputError("a board is a size such as '10x6', a drawing, a file, or cells (y, x)") from None
        _check_size(shape.height, shape.width)
        return TilingBoard(shape.height, shape.width, frozenset(shape.cells))
    if isinstance(board, str) and _SIZE.fullmatch(narrowed(board)):
        return parse_board(board)
    text = text_or_file(board)
    if text is board and "#" not in narrowed(text) and "\n" not in text:
        raise InputError(f"the board {text[:60]!r} is not a size such as 10x6, a file, or a drawing with '#'")
    return parse_board(text)


def parse_board(text: str) -> TilingBoard:
    """Reads `WxH`, or rows of `#` (a cell), `.` or a space (a hole) and letters (placed pieces)."""
    text = narrowed(text)
    if size := _SIZE.fullmatch(text):
        if max(map(len, size.groups())) > 18:
            raise InputError(f"the board is too large: the limit is {MAX_CELLS:,} cells")
        return _rectangle(int(size[2]), int(size[1]))
    if "/ " in text or " /" in text:
        raise InputError("the board has a space beside a '/': remove it, or draw that hole with '.'")
    if comment := _COMMENT.search(text):
        raise InputError(
            f"the line {comment[0].strip()[:60]!r} may be a comment: remove it, or use '.' for holes"
        )
    rows = dotted_rows(text.replace("/", "\n").splitlines())
    height, width = len(rows), max(map(len, rows))
    if not width:
        raise InputError("the board's drawing is empty")
    _check_size(height, width)
    marks: dict[Cell, str] = {}
    for y, row in enumerate(rows):
        if not row:
            raise InputError(f"row {y + 1} of the board is blank: remove it, or draw its holes with '.'")
        for x, mark in enumerate(row):
            if mark == "#" or (mark.isascii() and mark.isalpha()):
                marks[y, x] = mark
            elif mark != ".":
                where = position_name((y, x))
                raise InputError(f"the board has {mark!r} at {where}: use '#' (cell), '.' (hole) or a letter")
    if not marks:
        raise InputError("the board has only holes: draw its cells with '#'")
    free = frozenset(cell for cell, mark in marks.items() if mark == "#")
    return TilingBoard(height, width, free, _placed(Grid.of(height, width), marks))


def _placed(grid: Grid, marks: Mapping[Cell, str]) -> tuple[Part, ...]:
    """Each connected group of one letter is a piece."""
    if set(marks.values()) == {"#"}:
        return ()
    walls = [(a, b) for a, b in grid.edges if marks.get(a) != marks.get(b)]
    others = {cell for cell in grid.cells if marks.get(cell, "#") == "#"}
    return tuple(Part(marks[room[0]], tuple(room)) for room in grid.rooms(walls, others))


def _rectangle(height: int, width: int) -> TilingBoard:
    _check_size(height, width)
    return TilingBoard(height, width, frozenset(Grid.of(height, width).cells))


def _check_size(height: int, width: int) -> None:
    if min(height, width) < 1:
        raise InputError(f"a {width}x{height} board has no cells")
    require_small_enough(height, width)
