"""A whole file: its header, its sections in order, and its trailer."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from typing import NoReturn

from urlcodecs.errors import InputError, quoted
from urlcodecs.fidelity import require_every_answer_layer, require_known_flags, require_same_clues
from urlcodecs.geometry import Board, Grid
from urlcodecs.leniency import tolerate, two_puzzles
from urlcodecs.puzzle import Layers, Marks, Puzzle
from urlcodecs.sizes import Size, SquareSize, require_grid

HEADER = r"(?:v:([^/\r\n]*)(?:\r\n|[/\r\n]))?pzprv3(?:\.([0-9]{1,3}))?[ \t]*(?:\r*\n|[/\r]|$)"
# A word, text in another script, or the brackets and stops after a URL. No entry looks like these.
_PROSE = r"[A-Za-z]{2}|[^\x00-\x7f]|^[)\]>\"'`!,;]\S*$"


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

    def cut_short(self, missing: str, remedy: str = "copy all of it, and check its size") -> None:
        """Refuses a file that ends too early. If it returns, the section leaves the rest blank."""
        warning = tolerate(self.lenient, f"the file is cut short: {missing}", remedy, "leaves the rest blank")
        if not self.warnings:
            self.warnings.append(warning)

    def refuse(self, problem: str) -> NoReturn:
        """Refuses the line that was taken last."""
        raise InputError(f"line {self.lines_before + self.at} of the file: {problem}")

    def read_size(self, size: Size) -> None:
        self.board = size.read({name: self.take() for name in size.file_fields})

    def read_sections(self, sections: Sequence[Section]) -> None:
        # Someone who types a puzzle may stop after its clues. A program, which ends lines in a space, never.
        clues_only = not (self.lines and self.lines[-1].endswith(" "))
        for section in sections:
            if section.essential or not self.ended:
                section.read(self)
                clues_only &= section.has_clues
            elif section.has_clues and self.board.edges and not clues_only:
                self.cut_short("its last section, which may hold clues, is missing")
        self._read_leftover()

    def _read_leftover(self) -> None:
        while not self.ended and not self.peek():
            self.at += 1
        if self.ended:
            return
        extra = " ".join(self.lines[self.at :]).strip()
        if "pzprv3" in extra:
            raise two_puzzles()
        if re.search(_PROSE, self.peek()):
            self.warnings.append(f"ignored {quoted(extra)} after the end of the puzzle")
        else:
            problem = f"line {self.lines_before + self.at + 1} of the file is left over after the board"
            self.warnings.append(tolerate(self.lenient, problem, "check the size", "ignores the rest"))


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
        require_every_answer_layer(puzzle, marks, reread.marks)
        header = f"pzprv3.{self.version}" if self.version else "pzprv3"
        return "".join(f"{line}\n" for line in (header, self.name, *size, *lines))


def is_file(text: str) -> bool:
    """Whether the text is a file, rather than the escaped part of a file URL."""
    if not text.startswith(("pzprv3", "v:")) or ("%20" in text and " " not in text.strip()):
        return False
    return bool(re.match(HEADER, text))
