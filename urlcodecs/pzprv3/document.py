"""A whole file: its header, its sections in order, and its trailer."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from typing import NoReturn

from urlcodecs.catalog import require_format
from urlcodecs.errors import InputError, quoted
from urlcodecs.fidelity import require_known_flags, require_same_clues
from urlcodecs.format import Finder
from urlcodecs.geometry import Board, Grid
from urlcodecs.puzzle import VARIANT_WARNING, Document, Layers, Marks, Puzzle, Spelling
from urlcodecs.sizes import Size, SquareSize, require_grid

_HEADER = r"(?:v:([^/\r\n]*)(?:\r\n|[/\r\n]))?pzprv3(?:\.([0-9]{1,3}))?[ \t]*(?:\r*\n|[/\r]|$)"
_TRAILER = r"info:\{|history:\{|__HISTORY__|https?://|TrialData\("


class Section(ABC):
    """Some lines of a file. What `write` gives is always read back and compared with the puzzle."""

    essential = True
    """Whether a file that ends before this section has surely lost clues."""
    has_clues = True
    flags = ""
    """The rule flags that it stores."""

    @abstractmethod
    def read(self, sheet: Sheet) -> None:
        """Takes its lines, and adds to `sheet.clues`, `sheet.marks` or `sheet.flags`."""

    @abstractmethod
    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        """Its lines. A clue that does not fit may be left out: the comparison reports it."""

    def settle(self, puzzle: Puzzle) -> Puzzle:
        """The same puzzle in the form that a file holds."""
        return puzzle


class Sheet:
    """A file being read: `lines` from `at` on are still to come."""

    board: Board

    def __init__(self, lines: list[str], version: int, lenient: bool = False, lines_before: int = 0) -> None:
        while lines and not lines[-1].strip():
            lines.pop()
        self.lines = lines
        self.at = 0
        self.version = version
        self.lenient = lenient
        self.lines_before = lines_before
        self.clues: Layers = defaultdict(dict)
        self.marks: Layers = defaultdict(dict)
        self.flags: set[str] = set()
        self.warnings: list[str] = []
        self.ends_in_clue = False
        """Whether the last entry read was a clue."""

    @property
    def grid(self) -> Grid:
        """The board, for genres of square cells."""
        return require_grid(self.board)

    @property
    def ended(self) -> bool:
        return self.at >= len(self.lines)

    def peek(self) -> str:
        """The next line, which is empty at the end of the file."""
        return "" if self.ended else self.lines[self.at].strip()

    def take(self) -> str:
        line = self.peek()
        self.at += 1
        return line

    def tokens(self, rows: Sequence[Sequence[object]], spaced: bool = True) -> list[str]:
        """Takes a line per row and returns a token per item; fewer only if `cut_short` allowed it."""
        lines = self.lines[self.at : self.at + len(rows)]
        split = [line.split() if spaced else list(line.strip()) for line in lines]
        tokens, count = [token for line in split for token in line], sum(map(len, rows))
        if len(tokens) != count:
            uneven = [i for i, line in enumerate(split) if len(line) != len(rows[i])]
            if len(tokens) > count or (uneven and self.at + uneven[0] < len(self.lines) - 1):
                self.at += uneven[0] + 1
                self.refuse(f"expected {len(rows[uneven[0]])} entries, found {len(split[uneven[0]])}")
            self.cut_short(f"{count - len(tokens)} of a section's {count} entries are missing")
        self.at += len(rows)
        return tokens

    def cut_short(self, missing: str) -> None:
        """Refuses a file that ends too early. If it returns, the section leaves the rest blank."""
        problem = f"the file is cut short: {missing}"
        if not self.lenient:
            raise InputError(problem)
        if not self.warnings:
            self.warnings.append(f"{problem}; the rest was left blank")

    def refuse(self, problem: str) -> NoReturn:
        """Refuses the line that was taken last."""
        raise InputError(f"line {self.lines_before + self.at} of the file: {problem}")

    def read_size(self, size: Size) -> None:
        self.board = size.read({name: self.take() for name in size.file_fields})

    def read_sections(self, sections: Sequence[Section]) -> None:
        for section in sections:
            if section.essential or not self.ended:
                section.read(self)
            elif section.has_clues and not self.warnings and self.board.edges:
                self.warnings.append("the file ends before its last section, which may have held clues")
        if extra := " ".join(self.lines[self.at :]).strip():
            if "pzprv3" in extra:
                raise InputError("this holds two files; give each puzzle as an input of its own")
            self.warnings.append(f"ignored {quoted(extra)} after the end of the puzzle")


class FileFormat:
    """A genre's pzprv3 file: its id, its sections and their `version`. A `square` board has one size line.

    `size` reads the lines before the sections, for a board that is no plain grid.
    """

    def __init__(
        self, name: str, *sections: Section, version: int = 0, square: bool = False, size: Size | None = None
    ) -> None:
        self.name = name
        self.sections = sections
        self.version = version
        self.size = size or (SquareSize() if square else Size())

    def settle(self, puzzle: Puzzle) -> Puzzle:
        for section in self.sections:
            puzzle = section.settle(puzzle)
        return puzzle

    def write(self, puzzle: Puzzle, marks: Marks, display_flags: str = "") -> str:
        size = self.size.header(puzzle.board, self.size.file_fields, f"{puzzle.genre} file")
        require_known_flags(puzzle, display_flags + "".join(s.flags for s in self.sections), "file")
        puzzle = self.settle(puzzle)
        lines = [line for section in self.sections for line in section.write(puzzle, marks)]
        reread = Sheet(list(lines), self.version)
        reread.board = puzzle.board
        reread.read_sections(self.sections)
        require_same_clues(puzzle, reread.clues, "file")
        header = f"pzprv3.{self.version}" if self.version else "pzprv3"
        return "".join(f"{line}\n" for line in (header, self.name, *size, *lines))


def is_file(text: str) -> bool:
    """Whether the text is a file, rather than the escaped part of a file URL."""
    if not text.startswith(("pzprv3", "v:")) or ("%20" in text and " " not in text.strip()):
        return False
    return bool(re.match(_HEADER, text))


def read_file(text: str, lenient: bool, find: Finder) -> Document:
    header = re.match(_HEADER, text)
    if not header:
        raise InputError("a pzprv3 file starts with the line 'pzprv3'")
    variant, text = header[1], text[header.end() :]
    trailer = re.search(_TRAILER, text)
    text = text[: trailer.start() if trailer else None]
    lines = text.replace("\r", "" if "\n" in text else "\n").replace("/", "\n").split("\n")
    # puzz.link ends every entry with a space, so a last line without one may have lost a digit.
    open_ended = len(lines) > 1 and lines[-2].endswith(" ") and lines[-1][-1:].strip()
    sheet = Sheet(lines[:-1] if trailer else lines, int(header[2] or 0), lenient, 1 if variant is None else 2)
    if sheet.ended:
        raise InputError("the file is cut short: it ends before the genre")
    format = require_format(sheet.take(), find)
    if format.file is None:
        raise InputError(f"{format.genre} has no pzprv3 form")
    sheet.read_size(format.file.size)
    sheet.read_sections(format.file.sections)
    if open_ended and not trailer and sheet.ends_in_clue:
        sheet.warnings.append("the file stops right after its last clue, which may be cut short")
    if variant is not None:
        sheet.warnings.append(VARIANT_WARNING)
    puzzle = Puzzle(format.genre, sheet.board, sheet.clues, frozenset(sheet.flags), Spelling(variant=variant))
    puzzle = format.file.settle(puzzle)
    if format.validate:
        format.validate(puzzle)
    return Document(
        puzzle, {name: layer for name, layer in sheet.marks.items() if layer}, tuple(sheet.warnings)
    )
