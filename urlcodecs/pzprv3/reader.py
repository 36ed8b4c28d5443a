"""Reads a whole file: its header, its genre's sections, and its trailer."""

from __future__ import annotations

import re
from contextlib import suppress

from urlcodecs.catalog import require_format
from urlcodecs.errors import InputError, quoted
from urlcodecs.format import Finder
from urlcodecs.leniency import tolerate, two_puzzles
from urlcodecs.puzzle import Document, Puzzle, Spelling
from urlcodecs.pzprv3.document import HEADER, FileFormat, Sheet

_TRAILER = r"info:\{|history:\{|__HISTORY__|https?://|TrialData\(|```"


def read_file(text: str, lenient: bool, find: Finder, lines_before: int = 0) -> Document:
    header = re.match(HEADER, text)
    if not header:
        raise InputError("a pzprv3 file starts with the line 'pzprv3'")
    variant, version, text = header[1], int(header[2] or 0), text[header.end() :]
    trailer = re.search(_TRAILER, text)
    if trailer and re.search(r"[\r\n}][ \t\ufeff]*pzprv3[.0-9]*[ \t]*[\r\n/]", text[trailer.start() :]):
        raise two_puzzles()
    text = text[: trailer.start() if trailer else None]
    lines = text.replace("\r", "" if "\n" in text else "\n").replace("/", "\n").split("\n")
    # puzz.link ends every entry with a space, so a last line without one may have lost a digit.
    open_ended = not trailer and len(lines) > 1 and lines[-2].endswith(" ") and lines[-1][-1:].strip()
    lines_before += 1 if variant is None else 2
    sheet = Sheet(lines[:-1] if trailer else lines, version, lenient, lines_before)
    if sheet.ended:
        raise InputError("the file is cut short: it ends before the genre")
    format = require_format(sheet.take(), find)
    if format.file_sibling and (sibling := format.file_sibling(sheet.lines[sheet.at :])):
        format = require_format(sibling, find)
    if format.file is None:
        raise InputError(f"{format.genre} has no pzprv3 form")
    sheet.read_size(format.file.size)
    sheet.read_sections(format.file.sections)
    if open_ended and not sheet.warnings and _last_clue_could_go_on(sheet, format.file):
        problem = f"the file may be cut short: it stops at the clue {quoted(lines[-1].split()[-1])}"
        remedy = "if that clue is whole, add a line break after it"
        sheet.warnings.append(tolerate(lenient, problem, remedy, "takes it as it is"))
    puzzle = Puzzle(format.genre, sheet.board, sheet.clues, frozenset(sheet.flags), Spelling(variant=variant))
    marks = {name: layer for name, layer in sheet.marks.items() if layer}
    return Document(format.file.settle(puzzle), marks, tuple(sheet.warnings))


def _last_clue_could_go_on(sheet: Sheet, file: FileFormat) -> bool:
    """Whether another digit or list entry at the very end would make another puzzle that fits the board."""
    token = sheet.lines[-1].split()[-1]
    too_large = token.isdecimal() and (len(token) > 9 or int(token) * 10 > len(sheet.board.cells))
    for ending in [",1"] if too_large else [",1", "0"]:
        longer = Sheet([*sheet.lines[:-1], sheet.lines[-1] + ending], sheet.version)
        longer.take()
        with suppress(InputError):
            longer.read_size(file.size)
            longer.read_sections(file.sections)
            if any(layer != sheet.clues.get(name, {}) for name, layer in longer.clues.items()):
                return True
    return False
