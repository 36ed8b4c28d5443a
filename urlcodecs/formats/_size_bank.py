"""A bank of sizes. The layer "sizes" holds them as one tuple, at position 0, unless there are none."""

import re
from collections.abc import Sequence

from urlcodecs.errors import InputError, quoted
from urlcodecs.geometry import Board
from urlcodecs.puzzle import Layers, Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece
from urlcodecs.pzprv3 import Section, Sheet, optional_marks, shapes
from urlcodecs.pzprv3.answers import CANDIDATES

_PRESETS = {"i": tuple(range(1, 10)), "z": ()}
_LETTERS = {sizes: letter for letter, sizes in _PRESETS.items()}


def _layer(sizes: Sequence[int]) -> dict[int, tuple[int, ...]]:
    return {0: tuple(sizes)} if sizes else {}


def _read_sizes(texts: Sequence[str]) -> list[int]:
    for text in texts:
        if not re.fullmatch("[1-9][0-9]{0,5}", text):
            raise InputError(f"{quoted(text)} is not a size in a bank: write a whole number from 1 up")
    return list(map(int, texts))


def _listed(sizes: Sequence[int]) -> list[str]:
    return list(map(str, (len(sizes), *sizes)))


def one_to_nine(board: Board) -> Layers:
    """The clues of a URL with no body."""
    return {"sizes": _layer(_PRESETS["i"])}


class BoardAndSizes(Piece):
    """A piece that a blank board may leave out, and then a preset, the largest of 1, 2, 3..., or a list."""

    def __init__(self, board: Piece) -> None:
        self.board = board

    def read(self, body: Body) -> None:
        if not body.text.startswith("/"):
            self.board.read(body)
        rest, body.row_follows = body.text[body.at :], False
        if rest in ("", "/", "//"):
            body.cut_short("the bank of sizes is missing")
        elif short := re.match("//([iz]|[0-9]{1,3}(?![0-9]))", rest):
            body.may_go_on = short[1].isdigit()
            body.clues["sizes"] = _layer(
                range(1, int(short[1]) + 1) if body.may_go_on else _PRESETS[short[1]]
            )
            body.at += short.end()
        elif listed := re.match("/([0-9]{1,6})((?:/[0-9]+)*+)", rest):
            count, sizes = int(listed[1]), _read_sizes(listed[2].split("/")[1:])
            if len(sizes) > count:
                raise InputError(f"the bank lists more sizes than its count of {count}")
            body.clues["sizes"], body.may_go_on = _layer(sizes), True
            body.at += listed.end()
            if len(sizes) < count:
                body.cut_short(f"{count - len(sizes)} of {count} sizes are missing")
        else:
            body.refuse(body.at, 3)

    def write(self, puzzle: Puzzle) -> str:
        sizes = puzzle["sizes"].get(0, ())
        is_short = sizes == tuple(range(1, min(len(sizes), 999) + 1))
        bank = ["", _LETTERS.get(sizes, str(len(sizes)))] if is_short else _listed(sizes)
        return "/".join([self.board.write(puzzle), *bank])


class _SizeLines(Section):
    """The bank, and the line on which the player ticks its sizes off."""

    def read(self, sheet: Sheet) -> None:
        if sheet.ended:
            sheet.cut_short("the bank of sizes is missing")
        elif (first := sheet.take()) in _PRESETS:
            sheet.clues["sizes"] = _layer(_PRESETS[first])
        elif re.fullmatch("[0-9]{1,6}", first):
            sheet.clues["sizes"] = _layer(_read_sizes(sheet.tokens([[None]] * int(first))))
        else:
            sheet.refuse(f"expected a bank of sizes, found {quoted(first)}")
        if not sheet.ended and not {"0", "1"}.issuperset(sheet.take().split()):
            sheet.refuse("expected 0 or 1 for each size")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        sizes = puzzle["sizes"].get(0, ())
        return [*([_LETTERS[sizes]] if sizes in _LETTERS else _listed(sizes)), "0 " * len(sizes)]


LAST_SECTIONS = _SizeLines(), optional_marks(shapes.cells, CANDIDATES)
