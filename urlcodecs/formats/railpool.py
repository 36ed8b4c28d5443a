"""Rail Pool. puzz.link cannot read back a number above 9, so no form has one."""

from __future__ import annotations

import re
from dataclasses import replace

from urlcodecs.format import Format
from urlcodecs.formats._rooms_round_holes import RoomsRoundHoles, room_labels
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import Body, IfAny, Piece, UrlFormat, binary, border
from urlcodecs.puzzlink.alphabet import DIGITS, Alphabet
from urlcodecs.pzprv3 import FileFormat, Table, lines, shapes
from urlcodecs.pzprv3.clues import HOLE, NumberList

_RUNS = Alphabet(DIGITS[20:])
_DIGITS: dict[int | str, str] = {UNKNOWN: "0", **{number: str(number) for number in range(1, 10)}}
_STEP = re.compile("([0-9]*)([k-z/]?)")


class _Numbers(Piece):
    """A cell's digits, then letters for the distance to the next clue. A slash stands for the last cell."""

    def read(self, body: Body) -> None:
        cells, done = body.grid.cells, 0
        while done < len(cells):
            step = _STEP.match(body.text, body.at)
            assert step
            if step[1]:
                body.clues["numbers"][cells[done]] = tuple(int(digit) or UNKNOWN for digit in step[1])
            body.at = step.end()
            if step[2].isalpha():
                done += _RUNS.steps[step[2]][1]
            elif done == len(cells) - 1 and (step[2] or len(cells) == 1):
                return
            elif step[2] or body.at < len(body.text):
                body.refuse(step.end(1))
            else:
                return body.cut_short(f"{len(cells) - done} of {len(cells)} clue positions are missing")
        body.spilled |= done > len(cells)
        body.at += body.text.startswith("/", body.at)

    def write(self, puzzle: Puzzle) -> str:
        text, last, clues = "", 0, puzzle["numbers"]
        for i, cell in enumerate(puzzle.grid.cells):
            if isinstance(clue := clues.get(cell), tuple):
                text, last = (
                    text + _RUNS.blanks(i - last) + "".join(_DIGITS.get(entry, "") for entry in clue),
                    i,
                )
        rest = len(puzzle.grid.cells) - last
        if rest % len(_RUNS.runs) > 1:
            return text + _RUNS.blanks(rest)
        return text + _RUNS.blanks(rest - rest % len(_RUNS.runs)) + "/"


class _Rooms(RoomsRoundHoles):
    def settle(self, puzzle: Puzzle) -> Puzzle:
        label = room_labels(puzzle).get
        walls = {(a, b): True for a, b in puzzle.grid.edges if label(a) != label(b)}
        return replace(puzzle, clues={**puzzle.clues, "wall": walls})


FORMAT = Format(
    "railpool",
    url=UrlFormat("railpool", _Numbers(), border(), IfAny("hole", binary("hole"))),
    file=FileFormat(
        "railpool", Table(shapes.cells, NumberList("numbers")), Table(shapes.cells, HOLE), _Rooms(), lines()
    ),
    layers=("numbers", "wall", "hole"),
)
