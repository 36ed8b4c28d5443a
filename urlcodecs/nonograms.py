"""Nonograms in the files of their own solvers: `.non`, and the XML of webpbn.com."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from urlcodecs.errors import InputError, quoted
from urlcodecs.leniency import two_puzzles
from urlcodecs.puzzle import Puzzle
from urlcodecs.sizes import read_count, read_grid

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Lines = Sequence[Sequence[int]]

_COLOURED = "this is a coloured nonogram, and only those in black and white are supported"
_ACROSS = {"rows": "height", "columns": "width"}


def nonogram_of(rows: Lines, columns: Lines) -> Puzzle:
    """An empty line has no number, or 0 alone."""
    grid = read_grid(str(len(rows)), str(len(columns)))
    lines = {(y, -1): row for y, row in enumerate(rows)} | {(-1, x): runs for x, runs in enumerate(columns)}
    numbers = {slot: tuple(runs) for slot, runs in lines.items() if any(runs)}
    return Puzzle("nonogram", grid, {"numbers": numbers})


def _from_picture(picture: Sequence[Sequence[bool]]) -> Puzzle:
    rows, columns = (
        [[len(list(run)) for shaded, run in groupby(line) if shaded] for line in lines]
        for lines in (picture, list(zip(*picture)))
    )
    return nonogram_of(rows, columns)


def _run(text: str) -> int:
    if re.fullmatch("[0-9]{1,9}[A-Za-z]", text):
        raise InputError(_COLOURED)
    if not re.fullmatch("[0-9]{1,9}", text):
        raise InputError(f"{quoted(text)} is no length of a run: write a whole number")
    return int(text)


def read_non(text: str) -> Puzzle:
    """Lines of a key and its value. `rows` and `columns` are followed by a line of numbers for each."""
    values: dict[str, str] = {}
    sections: dict[str, list[str]] = {}
    section: list[str] = []
    for line in map(str.strip, text.removeprefix("\ufeff").splitlines()):
        if keyed := re.fullmatch(r"([A-Za-z]+):?\s*(.*)", line):
            key, section = keyed[1].lower(), []
            if key in values and key in (*_ACROSS, *_ACROSS.values()):
                raise two_puzzles()
            values[key], sections[key] = keyed[2].strip('"'), section
        elif not line.startswith("#"):
            section.append(line)
    if len(re.findall(r"(?im)^\s*colou?r\s", text)) > 1:
        raise InputError(_COLOURED)
    if "goal" in values and not _ACROSS.keys() & values.keys():
        return _from_goal(values)
    rows, columns = (_lines(key, sections, values) for key in _ACROSS)
    # The blank line after a section may stand where a lost line was.
    if not (rows[-1] and columns[-1]) and sum(map(sum, rows)) != sum(map(sum, columns)):
        raise InputError(
            "the nonogram's rows or columns end in a blank line, and add up to less: one is lost"
        )
    return nonogram_of(rows, columns)


def _lines(key: str, sections: dict[str, list[str]], values: dict[str, str]) -> Lines:
    if key not in sections:
        raise InputError(f"the nonogram has no {key}: copy all of the file")
    lines, size = sections[key], values.get(_ACROSS[key]) or values[key]
    filled = list(filter(None, lines))
    if not size:
        raise InputError(f"the nonogram does not give its {_ACROSS[key]}: add a line `{_ACROSS[key]} N`")
    count = read_count(size, _ACROSS[key])
    # A blank line is an empty row only if the numbers need it.
    if len(filled) != count and (len(lines) < count or any(lines[count:])):
        raise InputError(f"the nonogram has {len(filled)} {key}, but its {_ACROSS[key]} is {count}")
    meant = filled if len(filled) == count else lines[:count]
    return [[_run(run) for run in re.findall(r"[^\s,]+", line)] for line in meant]


def _from_goal(values: dict[str, str]) -> Puzzle:
    grid, goal = read_grid(values.get("height", ""), values.get("width", "")), values["goal"]
    if len(goal) != len(grid.cells):
        raise InputError(f"the nonogram's goal has {len(goal)} cells, not {len(grid.cells)}")
    if len(set(goal) - {"0"}) > 1:
        raise InputError(_COLOURED)
    return _from_picture([[goal[y * grid.width + x] != "0" for y, x in row] for row in grid.rows])


def read_webpbn(puzzle: Element) -> Puzzle:
    """From a `puzzle` element. Its goal counts only if it has no clues."""
    if (kind := puzzle.get("type", "grid")) != "grid":
        raise InputError(f"the nonogram is of the type {quoted(kind)}: only square cells are supported")
    usual = puzzle.get("defaultcolor", "black")
    if len({count.get("color", usual) for count in puzzle.iter("count")}) > 1:
        raise InputError(_COLOURED)
    clues = puzzle.findall("clues")
    if not clues:
        return _from_image(puzzle)
    lines = {
        each.get("type"): [
            [_run((count.text or "").strip()) for count in _only("count", line)]
            for line in _only("line", each)
        ]
        for each in clues
    }
    if len(clues) != 2 or lines.keys() != _ACROSS.keys():
        raise InputError('the nonogram needs one `clues` of the type "rows" and one of the type "columns"')
    if any(0 in line and len(line) > 1 for each in lines.values() for line in each):
        raise InputError("the nonogram has blotted clues, which are not supported")
    return nonogram_of(lines["rows"], lines["columns"])


def _only(tag: str, parent: Element) -> list[Element]:
    if (parent.text or "").strip() or any(child.tag != tag for child in parent):
        raise InputError(f"a `{parent.tag}` of the nonogram holds something other than `{tag}` elements")
    return list(parent)


def _from_image(puzzle: Element) -> Puzzle:
    goals = [each for each in puzzle.findall("solution") if each.get("type", "goal") == "goal"]
    rows = re.findall(r"\|([^|]*)\|", "".join((goals[0].findtext("image") or "").split())) if goals else []
    if not rows or len(set(map(len, rows))) > 1 or re.search(r"[?\[]", "".join(rows)):
        raise InputError("the nonogram has neither clues nor a whole picture to read them from")
    letters = {"white": ".", "black": "X"} | {c.get("name"): c.get("char") for c in puzzle.findall("color")}
    paper = letters.get(puzzle.get("backgroundcolor", "white"))
    if len(set("".join(rows)) - {paper}) > 1:
        raise InputError(_COLOURED)
    return _from_picture([[letter != paper for letter in row] for row in rows])
