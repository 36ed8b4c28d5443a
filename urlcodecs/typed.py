"""Puzzles as people type them: a grid of entries, and Sudoku in its many layouts."""

from __future__ import annotations

import csv
import math
import re

from urlcodecs.errors import InputError, quoted
from urlcodecs.geometry import Grid
from urlcodecs.puzzle import Puzzle, position_name
from urlcodecs.sizes import require_small_enough

Rows = list[list[str]]

BLANKS = ("", ".", "_", "-")
LINK_SLASH = r"[A-Za-z:]/|/[A-Za-z0-9]"
"""Unlike one that an entry may have, such as a sign of division."""
_SUDOKU_BLANKS = (*BLANKS, "0", "*", "x", "X")
_BARS = r"[|!\u2500-\u257f]"
_RULED_LINE = (
    r"(?=.*[|!+*\u2500-\u257f]|-{10})(?=.*(?:--|==|[\u2500\u2501\u2550]))[-=+*|!.:'\s\u2500-\u257f]+"
)
_FEWEST_GIVENS = 17


def grids_in(text: str) -> list[Rows]:
    """The grids between blank lines. Entries are parted as in CSV or by spaces, or else are characters."""
    # A spreadsheet's empty row is all tabs.
    blocks = re.split(r"\n(?: *\n)+", "\n".join(_lines(text)))
    return [_rows(block.strip("\n").split("\n")) for block in blocks if block.strip(" \n")]


def _lines(text: str) -> list[str]:
    """Without a Markdown fence, and the line by which Excel names a separator."""
    lines = text.removeprefix("\ufeff").splitlines()
    return [line if line.strip(" ") else "" for line in lines if not re.match(r"```|sep=.$", line)]


def _rows(lines: list[str]) -> Rows:
    is_spaced = any(re.search(r"[^\s,;]\s+[^\s,;]", re.sub(r'"[^"]*"', "x", line)) for line in lines)
    separators = [each for each in ";," if not is_spaced and all(each in line for line in lines)]
    if separator := "\t" if any("\t" in line for line in lines) else next(iter(separators), None):
        try:
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"the grid is no CSV: {error}") from None
    else:
        rows = [line.split() if is_spaced else list(line.strip()) for line in lines]
    return _trimmed([[_without_decimals(entry.strip()) for entry in row] for row in rows])


def _without_decimals(entry: str) -> str:
    """Data frames write a column that has gaps as decimals."""
    return re.sub(r"^(\d+)\.0+$", r"\1", entry) if ".0" in entry else entry


def _trimmed(rows: Rows) -> Rows:
    """In a grid whose blanks are all written, the empty rows and columns round it are no part of it."""
    filled = [(y, x) for y, row in enumerate(rows) for x, entry in enumerate(row) if entry]
    if not any(rows[y][x] in BLANKS for y, x in filled):
        return rows
    (top, bottom), (left, right) = ((min(each), max(each) + 1) for each in zip(*filled))
    inner = [row[left:right] for row in rows[top:bottom]]
    return inner if all(all(row) or not any(row) for row in inner) else rows


def refuse_spacers(rows: Rows) -> None:
    """Where all other blanks are written, an empty row or column may be part of the grid, or a spacer."""
    if not any(entry and entry in BLANKS for row in rows for entry in row):
        return
    filled = [(y, x) for y, row in enumerate(rows) for x, entry in enumerate(row) if entry]
    ys, xs = map(set, zip(*filled))
    empty = [(y, x) for y, row in enumerate(rows) for x, entry in enumerate(row) if not entry]
    if empty and len(filled) == len(ys) * len(xs):
        raise InputError(
            f"the row or column of {position_name(empty[0])} is empty, but other blanks are written: "
            "remove it, or fill it with dots"
        )


def is_grid(text: str) -> bool:
    """Whether the text has the shape of a grid, if perhaps with a slip in it."""
    if len(text) > 1_000_000 or re.search(LINK_SLASH, text):
        return False
    rows = _sudoku_rows(text)
    widths = [len(row) for row in rows if len(row) > 1 and max(map(len, row)) < 10]
    return 2 * max(map(widths.count, set(widths)), default=0) > max(len(rows), 2)


def _sudoku_rows(text: str) -> Rows:
    """Without comments, the solver's state and the lines round boxes."""
    puzzle = re.split(r"(?m)^\[(?!Puzzle)\w+\]", text.rpartition("[Puzzle]")[2])[0]
    lines = [
        re.sub(_BARS, " ", line)
        for line in _lines(puzzle)
        if line.strip(" ") and not re.match(r"#\s?[^\W\d]", line) and not re.fullmatch(_RULED_LINE, line)
    ]
    packed = ["".join(line.split()) for line in lines]
    if len(lines) == 1 and len(packed[0]) in (16, 25, 36, 49, 64, 81) and not re.search("[a-wyz]", packed[0]):
        side = math.isqrt(len(packed[0]))
        return [list(packed[0][start : start + side]) for start in range(0, side**2, side)]
    if len(lines) < 10 and all(len(line) == len(lines) and not re.search("[,;]", line) for line in packed):
        return list(map(list, packed))
    return _rows(lines)


def read_sudoku(text: str) -> Puzzle:
    rows = _sudoku_rows(text)
    size = len(rows)
    require_small_enough(size, size)
    if size < 2:
        raise InputError("a typed Sudoku has 81 characters, or a line for each row: check its length")
    refuse_spacers(rows)
    givens = {}
    for y, row in enumerate(rows):
        if len(row) != size:
            raise InputError(f"row {y + 1} of the Sudoku has {len(row)} entries, but there are {size} rows")
        for x, entry in enumerate(row):
            if re.fullmatch("[1-9][0-9]{0,2}", entry):
                givens[y, x] = int(entry)
            elif entry not in _SUDOKU_BLANKS:
                raise InputError(f"{quoted(entry)} at {position_name((y, x))} is neither a number nor a dot")
    if size > 9 and {"0", "."} <= {entry for row in rows for entry in row}:
        raise InputError("the Sudoku has both 0 and dots: number it from 1")
    return Puzzle("sudoku", Grid.of(size, size), {"number": givens})


def is_sudoku_rows(rows: Rows) -> bool:
    return len(rows) == 9 and sudoku_in("\n".join(map("\t".join, rows))) is not None


def sudoku_in(text: str) -> Puzzle | None:
    """The Sudoku, if the text can be nothing else: 81 characters, or a boxed or well-formed 9x9 grid."""
    try:
        puzzle = read_sudoku(text) if len(text) < 10_000 else None
    except InputError:
        return None
    if puzzle is None or puzzle.board.height != 9:
        return None
    if len(text.split()) == 1 or "|" in text or "[Puzzle]" in text:
        return puzzle
    givens = puzzle["number"]
    seen = {
        (*group, n) for (y, x), n in givens.items() for group in (("row", y), ("column", x), (y // 3, x // 3))
    }
    return puzzle if len(givens) >= _FEWEST_GIVENS and len(seen) == 3 * len(givens) else None
