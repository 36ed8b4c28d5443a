"""The counts of Tilepaint and Tri-place. As in Kakuro, they stand in holes and in the margin."""

from urlcodecs.formats._split_cells import store_sums
from urlcodecs.formats._two_digits import TWO_DIGITS
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import Alphabet, Body, LongTokens, Piece, slots
from urlcodecs.puzzlink.alphabet import DIGITS

Pair = tuple[int | None, int | None]
"""A hole's counts: down, then across."""


def _parse(token: str) -> Pair:
    if token[0] in "@%$":
        return (None, int(token[1], 36)) if token[0] == "$" else (int(token[1], 36), None)
    digits = token.lstrip("-+=")
    cut = 2 if token[0] in "+=" else 1
    down, across = (None if part == "." else int(part, 16) for part in (digits[:cut], digits[cut:]))
    return down, across


def _spell(pair: Pair) -> str | None:
    if not all(count is None or count in range(256) for count in pair):
        return None
    down, across = ("." if count is None else f"{count:x}" for count in pair)
    prefix = {(1, 1): "", (1, 2): "-", (2, 1): "+", (2, 2): "="}.get((len(down), len(across)))
    return None if prefix is None else prefix + down + across


def _spell_shortly(pair: Pair) -> str | None:
    match pair:
        case (None, int(count)) | (int(count), None) if count < len(DIGITS) - 1:
            return ("$" if pair[0] is None else "@") + DIGITS[count]
    return _spell(pair)


_PAIRS = r"[0-9a-f.]{2}|-[0-9a-f.][0-9a-f]{2}|\+[0-9a-f]{2}[0-9a-f.]|=[0-9a-f]{4}"
PAIRS = Alphabet(DIGITS[16:], long=LongTokens(_PAIRS, _parse, _spell))
SHORT_PAIRS = Alphabet(
    DIGITS[16:], {"_": (None, None)}, LongTokens(f"{_PAIRS}|[@%$][0-9a-z]", _parse, _spell_shortly)
)
_MARGIN = Alphabet(".", {digit: count for count, digit in enumerate(DIGITS[:16])}, TWO_DIGITS)


class RunCounts(Piece):
    def __init__(self, pairs: Alphabet) -> None:
        self.pairs = pairs

    def read(self, body: Body) -> None:
        for cell, pair in self.pairs.read(body, body.grid.cells).items():
            store_sums(body.clues, cell, *pair)
        for slot, count in _MARGIN.read(body, slots.top_and_left(body.grid, {})).items():
            body.clues["down" if slot[0] < 0 else "across"][slot] = count

    def write(self, puzzle: Puzzle) -> str:
        inner = {cell: (puzzle["down"].get(cell), puzzle["across"].get(cell)) for cell in puzzle["hole"]}
        outer = _MARGIN.write({**puzzle["down"], **puzzle["across"]}, slots.top_and_left(puzzle.grid, {}))
        return self.pairs.write(inner, puzzle.grid.cells) + outer
