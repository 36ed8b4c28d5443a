"""The `bank` layer in URLs and files. A piece is a tuple of rows of `#` and `.`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from urlcodecs.errors import InputError, quoted
from urlcodecs.geometry import Board
from urlcodecs.puzzle import MAX_CELLS, Layers, Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.puzzlink.packed import pack, unpack
from urlcodecs.pzprv3 import Section, Sheet

Presets = Mapping[str, Sequence[str]]
"""The banks that one letter stands for, each as its pieces in puzz.link's spelling."""

_TETROMINOES = ["14u", "23bg", "22u", "23f", "23eg"]
POLYOMINO_PRESETS: Presets = {
    "p": ["337k", "15v", "24as", "24bo", "23fg", "337i", "23rg", "334u", "335s", "33bk", "24bk", "337o"],
    "t": _TETROMINOES,
    "d": [piece for piece in _TETROMINOES for _ in range(2)],
    "z": [],
}
_PIECE = r"([1-9][0-9]?):([01]*)|([1-9a-z])([1-9a-z])([0-9a-v]*)"


class Bank:
    """A genre's bank. The first of its `presets` is that of a URL with no body."""

    def __init__(self, presets: Presets = POLYOMINO_PRESETS) -> None:
        self.presets = presets

    def after(self, *pieces: Piece) -> Piece:
        """A URL's body: these pieces, which a blank board may leave out, and then the bank."""
        return _BoardAndBank(self.presets, pieces)

    def default(self, board: Board) -> Layers:
        """For `UrlFormat(default=...)`."""
        return {"bank": _bank(next(iter(self.presets.values())))}

    def lines(self) -> Section:
        """The bank in a file."""
        return _BankLines(self.presets)

    def ticks(self) -> Section:
        """The line of a file on which the player ticks pieces off."""
        return _Ticks()


def _read_piece(text: str) -> tuple[str, ...]:
    found = re.fullmatch(_PIECE, text)
    if not found:
        raise InputError(f"{quoted(text)} is not a piece of a bank")
    if found[1]:
        width, bits = int(found[1]), list(map(int, found[2]))
        height = max(-(-len(bits) // width), 1)
    else:
        width, height, bits = int(found[3], 36), int(found[4], 36), unpack(found[5], 2)
    if any(bits[width * height :]):
        raise InputError(f"the piece {quoted(text)} has cells outside its own size")
    drawing = "".join(".#"[bit] for bit in bits).ljust(width * height, ".")
    return tuple(drawing[y * width : (y + 1) * width] for y in range(height))


def _bank(texts: Sequence[str]) -> dict[int, tuple[str, ...]]:
    bank, area = {}, 0
    for index, text in enumerate(texts):
        piece = bank[index] = _read_piece(text)
        area += len(piece) * len(piece[0])
        if area > MAX_CELLS:
            raise InputError(f"the bank is too large: the limit is {MAX_CELLS:,} cells")
    return bank


def _looks_cut(piece: Sequence[str]) -> bool:
    """Trailing zeros are left out, so an empty last row or column is the only sign of a lost character."""
    return "#" not in piece[-1] or all(row[-1] == "." for row in piece)


def _write_piece(piece: Any) -> str:
    if not (isinstance(piece, tuple) and 0 < len(piece) < 36 and 0 < len(piece[0]) < 36):
        raise InputError("puzz.link holds only pieces of 1 to 35 cells a side")
    bits = pack([int(mark == "#") for row in piece for mark in row], 2)
    return DIGITS[len(piece[0])] + DIGITS[len(piece)] + (bits if _looks_cut(piece) else bits.rstrip("0"))


def _write_bank(puzzle: Puzzle, presets: Presets) -> tuple[str | None, list[str]]:
    """The letter of the preset that the bank equals, if any, and the bank as a count and its pieces."""
    texts = [_write_piece(piece) for _, piece in sorted(puzzle["bank"].items())]
    preset = next((letter for letter, pieces in presets.items() if list(pieces) == texts), None)
    return preset, [str(len(texts)), *texts]


def _renumbered(puzzle: Puzzle) -> Puzzle:
    bank = dict(enumerate(piece for _, piece in sorted(puzzle["bank"].items())))
    return replace(puzzle, clues={**puzzle.clues, "bank": bank})


class _BoardAndBank(Piece):
    def __init__(self, presets: Presets, pieces: Sequence[Piece]) -> None:
        self.presets = presets
        self.pieces = pieces

    def read(self, body: Body) -> None:
        if not body.text.startswith("/"):
            for piece in self.pieces:
                piece.read(body)
        rest, body.row_follows = body.text[body.at :], False
        if rest in ("", "/", "//"):
            body.cut_short("the bank of pieces is missing")
        elif preset := re.match("//([a-z])", rest):
            if preset[1] not in self.presets:
                raise InputError(f"unknown bank {preset[1]!r}: this genre has {', '.join(self.presets)}")
            body.clues["bank"] = _bank(self.presets[preset[1]])
            body.at += preset.end()
        elif listed := re.match("/([0-9]{1,6})((?:/[0-9a-z:]+)*+)", rest):
            self._read_list(body, listed[1], listed[2].split("/")[1:])
        else:
            body.refuse(body.at, 3)

    @staticmethod
    def _read_list(body: Body, count: str, texts: list[str]) -> None:
        texts, surplus = texts[: int(count)], texts[int(count) :]
        if surplus and re.fullmatch(_PIECE, surplus[0]):
            raise InputError(f"the bank lists more pieces than its count of {count}")
        body.may_go_on = True
        body.at += len("/".join(["", count, *texts]))
        if texts and len(texts[-1]) == 1 and body.at == len(body.text):
            texts.pop()
        bank = body.clues["bank"] = _bank(texts)
        if len(texts) < int(count):
            body.cut_short(f"{int(count) - len(texts)} of {count} pieces are missing")
        elif texts and _looks_cut(last := bank[len(bank) - 1]) and len(texts[-1]) < len(_write_piece(last)):
            body.cut_short("the end of the last piece is missing")

    def write(self, puzzle: Puzzle) -> str:
        preset, listed = _write_bank(puzzle, self.presets)
        board = "".join(piece.write(puzzle) for piece in self.pieces)
        return "/".join([board, *(["", preset] if preset else listed)])

    def settle(self, puzzle: Puzzle) -> Puzzle:
        for piece in self.pieces:
            puzzle = piece.settle(puzzle)
        return _renumbered(puzzle)


class _BankLines(Section):
    def __init__(self, presets: Presets) -> None:
        self.presets = presets

    def read(self, sheet: Sheet) -> None:
        first = sheet.take()
        if first in self.presets:
            sheet.clues["bank"] = _bank(self.presets[first])
        elif re.fullmatch("[0-9]{1,6}", first):
            sheet.clues["bank"] = _bank(sheet.tokens([[None]] * int(first)))
        else:
            sheet.refuse(f"expected a bank of pieces, found {quoted(first)}")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        preset, listed = _write_bank(puzzle, self.presets)
        return [preset] if preset else listed

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _renumbered(puzzle)


class _Ticks(Section):
    """The pieces that the player ticked off."""

    essential = has_clues = False

    def read(self, sheet: Sheet) -> None:
        if not {"0", "1"}.issuperset(sheet.take().split()):
            sheet.refuse("expected 0 or 1 for each piece")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return ["0 " * len(puzzle["bank"])]
