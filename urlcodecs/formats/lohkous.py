"""Lohkous."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, Piece, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import FileFormat, Table, division, shapes
from urlcodecs.pzprv3.clues import NumberList

_RUNS = Alphabet(DIGITS[10:])
_ENTRY_OF = {"0": UNKNOWN, **{str(n): n for n in range(1, 10)}}
_DIGIT_OF = {entry: digit for digit, entry in _ENTRY_OF.items()}


class _Lists(Piece):
    """A string of digits per clue. The run after a clue counts the clue's own cell."""

    def read(self, body: Body) -> None:
        cells, text = body.grid.cells, body.text
        index, entries = 0, []
        while index < len(cells) and body.at < len(text):
            letter = text[body.at]
            if letter in _ENTRY_OF:
                entries.append(_ENTRY_OF[letter])
            elif letter in _RUNS.runs:
                body.clues["numbers"][cells[index]] = tuple(entries)
                index, entries = index + _RUNS.runs.index(letter) + 1, []
            elif entries and index == len(cells) - 1:
                break
            else:
                body.refuse(body.at)
            body.at += 1
        if entries:
            body.clues["numbers"][cells[index]] = tuple(entries)
            index += 1
        body.clues["numbers"] = {cell: clue for cell, clue in body.clues["numbers"].items() if clue}
        body.spilled = index - len(cells) >= body.row_of(len(cells))
        body.may_go_on = bool(entries) or index < len(cells)
        body.row_follows = text[body.at : body.at + 1].isalnum()
        # puzz.link leaves out a final `a`, so a body that ends in a full run may be one cell short.
        if index < len(cells) - text.endswith("z"):
            body.cut_short(f"{len(cells) - index} of {len(cells)} clue positions are missing")

    def write(self, puzzle: Puzzle) -> str:
        parts: list[str] = []
        run = 0
        for cell in puzzle.grid.cells:
            if isinstance(clue := puzzle["numbers"].get(cell), tuple):
                parts += _RUNS.blanks(run), "".join(_DIGIT_OF.get(entry, "") for entry in clue)
                run = 0
            run += 1
        return "".join(parts) + _RUNS.blanks(run).removesuffix("a")


FORMAT = Format(
    "lohkous",
    url=UrlFormat("lohkous", _Lists()),
    file=FileFormat("lohkous", Table(shapes.cells, NumberList("numbers")), division()),
    layers=("numbers",),
)
