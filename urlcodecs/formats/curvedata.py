"""Curve Data. A clue of the layer "curve" is `?` or a drawing, such as `┌┐/└┘`, with `/` between its rows."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import DOWN, RIGHT, Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Layers, Marks, Puzzle, position_name
from urlcodecs.puzzlink import Alphabet, Body, LongTokens, Piece, UrlFormat, border
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS, digit_words
from urlcodecs.pzprv3 import Clue, FileFormat, Section, Sheet, Table, shapes
from urlcodecs.pzprv3.answers import LINE, EdgeMarks
from urlcodecs.strokes import drawing, grid_of, links_of

_HOLE = "hole"
_INDICES = Alphabet(
    DIGITS[16:],
    {**digit_words(16), "=": _HOLE},
    LongTokens(r"-[0-9a-f]{2}|\+[0-9a-f]{3}", WIDE_NUMBERS.parse, WIDE_NUMBERS.spell),
)
_WALLS = border()


def _indexed(puzzle: Puzzle) -> tuple[dict[Cell, Any], list[str]]:
    """What each cell holds, with an index for each drawing, and the drawings."""
    clues = dict(sorted(puzzle["curve"].items()))
    used = set(clues.values()) - {UNKNOWN}
    listed = dict.fromkeys(curve for curve in (*puzzle.spelling.order, *clues.values()) if curve in used)
    index = {curve: i for i, curve in enumerate(listed)}
    cells = {cell: index.get(curve, UNKNOWN) for cell, curve in clues.items()}
    return {**cells, **dict.fromkeys(puzzle["hole"], _HOLE)}, list(index)


def _place(clues: Layers, cells: Mapping[Cell, Any], curves: Sequence[str]) -> None:
    for cell, index in cells.items():
        if index == _HOLE:
            clues["hole"][cell] = True
        elif index == UNKNOWN or index < len(curves):
            clues["curve"][cell] = UNKNOWN if index == UNKNOWN else curves[index]
        else:
            raise InputError(
                f"the drawing of the clue at {position_name(cell)} is missing: copy all of the text"
            )


class _Body(Piece):
    def read(self, body: Body) -> None:
        cells = _INDICES.read(body, body.board.cells)
        if body.text.startswith("/b", body.at):
            body.at += 2
            _WALLS.read(body)
        else:
            body.may_go_on = True
        curves = []
        while found := re.compile("/([1-9][0-9]{0,2})/([1-9][0-9]{0,2})(?:/([0-9a-f]*))?").match(
            body.text, body.at
        ):
            grid, digits = Grid.of(int(found[2]), int(found[1])), found[3] or ""
            if len(digits) < len(grid.cells) // 2:
                break
            arms = [int(digit, 16) >> shift for digit in digits for shift in (0, 2)]
            links = [
                way.edge(c)
                for c, own in zip(grid.cells, arms)
                for way, arm in ((RIGHT, 1), (DOWN, 2))
                if own & arm
            ]
            if len(digits) > len(grid.cells) // 2 or any(end not in grid for _, end in links):
                body.refuse(found.start(3), len(digits))
            curves.append(drawing(links, grid))
            body.at, body.row_follows = found.end(), False
        body.at += body.text[body.at :] == "/"
        if missing := [cell for cell, index in cells.items() if type(index) is int and index >= len(curves)]:
            if not re.fullmatch("(/[0-9a-f]*){0,3}", body.text[body.at :]):
                body.refuse(body.at)
            body.cut_short("a clue's drawing is missing")
            cells.update(dict.fromkeys(missing, UNKNOWN))
        body.order = tuple(curves)
        _place(body.clues, cells, curves)

    def write(self, puzzle: Puzzle) -> str:
        cells, curves = _indexed(puzzle)
        parts = [_INDICES.write(cells, puzzle.board.cells)]
        parts += ["b" + _WALLS.write(puzzle)] if puzzle["wall"] else []
        for curve in curves:
            grid, links = grid_of(curve), set(links_of(curve))
            arms = [(RIGHT.edge(cell) in links) + 2 * (DOWN.edge(cell) in links) for cell in grid.cells]
            digits = "".join(f"{low + 4 * high:x}" for low, high in zip(arms[::2], arms[1::2]))
            parts.append(f"{grid.width}/{grid.height}/{digits}")
        return "/".join(parts if curves else [*parts, ""])


_CELLS = Table(shapes.cells, Clue("index", {"-2": UNKNOWN, "-3": _HOLE}, numbers=""))


def _rows_of_links(grid: Grid) -> shapes.Rows:
    return [row for row in shapes.edges(grid) if row]


class _Clues(Section):
    def read(self, sheet: Sheet) -> None:
        count = self._number(sheet, 0)
        _CELLS.read(sheet)
        _place(sheet.clues, sheet.clues.pop("index", {}), [self._drawing(sheet) for _ in range(count)])

    def _drawing(self, sheet: Sheet) -> str:
        width, height = self._number(sheet, 1), self._number(sheet, 1)
        grid = Grid.of(height, width)
        Table(lambda _: _rows_of_links(grid), Clue("link", {"1": True}), blank="0").read(sheet)
        return drawing(sheet.clues.pop("link", ()), grid)

    @staticmethod
    def _number(sheet: Sheet, least: int) -> int:
        if not re.fullmatch("[0-9]{1,3}", line := sheet.take()) or int(line) < least:
            sheet.refuse("expected the count or the size of the drawings")
        return int(line)

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        cells, curves = _indexed(puzzle)
        lines = [str(len(curves)), *_CELLS.write(Puzzle(puzzle.genre, puzzle.board, {"index": cells}), {})]
        for curve in curves:
            grid, links = grid_of(curve), set(links_of(curve))
            lines += str(grid.width), str(grid.height)
            lines += ["".join(f"{link in links:d} " for link in row) for row in _rows_of_links(grid)]
        return lines


_LINES_AND_WALLS = EdgeMarks(shapes.edges, Clue("wall", {"-2": True}), LINE, blank="0")
_LINES_AND_WALLS.essential = False

FORMAT = Format(
    "curvedata",
    url=UrlFormat("curvedata", _Body()),
    file=FileFormat("curvedata", _Clues(), _LINES_AND_WALLS),
    layers=("curve", "hole", "wall"),
)
