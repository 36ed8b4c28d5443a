"""What every kind of list is read into: tables of rows of cells."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cspuz.reading.links import is_address, is_mistyped_puzzle, links_in


class Labelled(str):
    """The label of a link, which remembers where it leads."""

    target: str


class Cell(NamedTuple):
    text: str = ""
    """What it says; for a link with a label, the target."""
    puzzles: tuple[str, ...] = ()
    problem: str | None = None
    """Why the puzzle that it stands for cannot be read."""
    shown: Any = None
    """What its keeper sees, if not `text`: a label, a number or a date."""

    @property
    def is_puzzle(self) -> bool:
        """Whether it is one puzzle and no more, unlike a remark that mentions one."""
        if len(self.puzzles) != 1:
            return False
        rest = self.text.replace(self.puzzles[0], "")
        return len(self.text.split()) == len(self.puzzles[0].split()) and not re.search(r"[^!-~]|[,;|]", rest)

    @property
    def is_stray_link(self) -> bool:
        """Whether it is a link, but none that we know for a puzzle."""
        return not self.puzzles and (is_address(self.text) or is_mistyped_puzzle(self.text))


class Row(NamedTuple):
    line: int
    cells: Mapping[int, Cell]
    """Those that are not empty, by column."""


class Table(NamedTuple):
    rows: Sequence[Row]
    names: Mapping[int, str] | None = None
    """Of the columns, where the format gives them. Otherwise one of the rows may be a header."""
    is_prose: bool = False
    """Whether the rows are just lines of text, from which no puzzle is expected."""


def plain_cell(text: str) -> Cell:
    return Cell(text.strip(), links_in(text))


def linked_cell(target: str, label: str) -> Cell:
    """The target counts. A label only ever shows that a puzzle was meant."""
    shown = Labelled(label.strip())
    shown.target = target
    cell = plain_cell(target)._replace(shown=shown or None)
    if cell.puzzles or not links_in(label):
        return cell
    return cell._replace(
        problem="the link's label shows a puzzle, but its target is none: paste the whole link"
    )


def row_of(line: int, cells: Sequence[Cell]) -> Row:
    return Row(line, {column: cell for column, cell in enumerate(cells) if cell.text or cell.problem})
