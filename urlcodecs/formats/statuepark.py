"""Statue Park. A piece of the bank is a tuple of rows of `#` and `.`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from urlcodecs.errors import InputError, quoted
from urlcodecs.format import Format
from urlcodecs.puzzle import MAX_CELLS, Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, circles
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.puzzlink.packed import pack, unpack
from urlcodecs.pzprv3 import FileFormat, Section, Sheet, cell_circles, shading

_TETROMINOES = ["14u", "23bg", "22u", "23f", "23eg"]
_PRESETS = {
    "p": ["337k", "15v", "24as", "24bo", "23fg", "337i", "23rg", "334u", "335s", "33bk", "24bk", "337o"],
    "t": _TETROMINOES,
    "d": [piece for piece in _TETROMINOES for _ in range(2)],
    "z": [],
}
_PIECE = r"([1-9][0-9]?):([01]*)|([1-9a-z])([1-9a-z])([0-9a-v]*)"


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


def _write_bank(puzzle: Puzzle) -> tuple[str | None, list[str]]:
    """The letter of the preset that the bank equals, if any, and the bank as a count and its pieces."""
    texts = [_write_piece(piece) for _, piece in sorted(puzzle["bank"].items())]
    preset = next((letter for letter, pieces in _PRESETS.items() if pieces == texts), None)
    return preset, [str(len(texts)), *texts]


def _renumbered(puzzle: Puzzle) -> Puzzle:
    bank = dict(enumerate(piece for _, piece in sorted(puzzle["bank"].items())))
    return replace(puzzle, clues={**puzzle.clues, "bank": bank})


class _CirclesAndBank(Piece):
    circles = circles()

    def read(self, body: Body) -> None:
        if not body.text.startswith("/"):
            self.circles.read(body)
        rest = body.text[body.at :]
        if rest in ("", "/", "//"):
            body.cut_short("the bank of pieces is missing")
        elif preset := re.match("//([a-z])", rest):
            if preset[1] not in _PRESETS:
                body.warnings.append(f"unknown bank {preset[1]!r}: the pentominoes were used")
            body.clues["bank"] = _bank(_PRESETS.get(preset[1], _PRESETS["p"]))
            body.at += preset.end()
        elif listed := re.match("/([0-9]{1,6})((?:/[0-9a-z:]+)*+)", rest):
            self._read_list(body, listed[1], listed[2].split("/")[1:])
        else:
            body.refuse(body.at, 3)

    @staticmethod
    def _read_list(body: Body, count: str, texts: list[str]) -> None:
        texts = texts[: int(count)]
        body.at += len("/".join(["", count, *texts]))
        if texts and len(texts[-1]) == 1 and body.at == len(body.text):
            texts.pop()
        bank = body.clues["bank"] = _bank(texts)
        if len(texts) < int(count):
            body.cut_short(f"{int(count) - len(texts)} of {count} pieces are missing")
        elif texts and _looks_cut(last := bank[len(bank) - 1]) and len(texts[-1]) < len(_write_piece(last)):
            body.cut_short("the end of the last piece is missing")

    def write(self, puzzle: Puzzle) -> str:
        preset, listed = _write_bank(puzzle)
        return "/".join([self.circles.write(puzzle), *(["", preset] if preset else listed)])

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _renumbered(puzzle)


class _BankLines(Section):
    def read(self, sheet: Sheet) -> None:
        first = sheet.take()
        if first in _PRESETS:
            sheet.clues["bank"] = _bank(_PRESETS[first])
        elif re.fullmatch("[0-9]{1,6}", first):
            sheet.clues["bank"] = _bank(sheet.tokens([[None]] * int(first)))
        else:
            sheet.refuse(f"expected a bank of pieces, found {quoted(first)}")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        preset, listed = _write_bank(puzzle)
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


FORMAT = Format(
    "statuepark",
    url=UrlFormat("statuepark", _CirclesAndBank(), default=lambda grid: {"bank": _bank(_PRESETS["p"])}),
    file=FileFormat("statuepark", _BankLines(), cell_circles(), shading(), _Ticks()),
)
