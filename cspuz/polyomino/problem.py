"""A board with its pieces: what is left to place, where it fits, and why it may be hopeless."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import gcd

from cspuz.errors import InputError
from cspuz.polyomino.board import Part, TilingBoard
from cspuz.polyomino.pieces import Piece, spare_names
from cspuz.polyomino.stock import Stock
from cspuz.polyomino.watch import Watch
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import position_name

MAX_PLACEMENT_CELLS = 3_000_000

Spot = tuple[int, ...]
"""The cells of a placement, as rising indices into the board's `scan`."""


class TilingProblem:
    def __init__(self, board: TilingBoard, pieces: Sequence[Piece], *, turns: bool, flips: bool) -> None:
        self.board, self.turns, self.flips = board, turns, flips
        spare = spare_names({each.name for each in pieces} | {each.name for each in board.placed})
        self.pieces = [piece if piece.name else replace(piece, name=next(spare)) for piece in pieces]
        """What is left after the placed pieces."""
        self._kinds: dict[Polyomino, list[int]] = {}
        for number, piece in enumerate(self.pieces):
            for shape in piece.shape.orientations(turns=turns, flips=flips):
                self._kinds.setdefault(shape, []).append(number)
        for part in board.placed:
            self._use_up(part)
        self.stock = Stock.of(self.pieces, len(board.free), turns=turns, flips=flips)

    def _use_up(self, part: Part) -> None:
        where = f"the piece {part.name} placed at {position_name(part.cells[0])}"
        alike = self._kinds.get(part.shape, [])
        named = [i for i in alike if self.pieces[i].name == part.name]
        if not named and self.shapes_named(part.name):
            how = "" if self.turns and self.flips else " in an allowed orientation"
            other = f": it has the shape of {self.pieces[alike[0]].name}" if alike else ""
            raise InputError(f"{where} does not have the shape of {part.name}{how}{other}")
        if not alike:
            raise InputError(f"{where} is none of the pieces: add it to them, or draw it as holes")
        left = [i for i in alike if self.pieces[i].most != 0]
        if not left:
            raise InputError(f"{where} is one more copy of {self.pieces[alike[0]].name} than there are")
        # The piece of that name if there is one, or else a required copy before an optional one.
        number = min(left, key=lambda i: (i not in named, self.pieces[i].least == 0))
        self.pieces[number] = _one_fewer(self.pieces[number])

    def shapes_named(self, name: str) -> set[Polyomino]:
        named = [piece.shape for piece in self.pieces if piece.name == name]
        return {each for shape in named for each in shape.orientations(turns=self.turns, flips=self.flips)}

    def area_mismatch(self) -> str | None:
        """Why the areas rule out every tiling, if they do."""
        area = len(self.board.free)
        has = f"the board has {area} {'free ' if self.board.placed else ''}cell{'s' * (area != 1)}"
        pieces = "the remaining pieces" if self.board.placed else "the pieces"
        needed = sum(piece.least * len(piece.shape) for piece in self.pieces)
        spare = [
            (len(piece.shape), area if piece.most is None else piece.most - piece.least)
            for piece in self.pieces
            if piece.most != piece.least
        ]
        if not spare:
            return None if needed == area else f"{has}, but {pieces} cover {needed}"
        if needed > area:
            return f"{has}, but {pieces} cover at least {needed}"
        if (most := needed + sum(size * copies for size, copies in spare)) < area:
            return f"{has}, but {pieces} cover at most {most}"
        if _can_total(area - needed, spare):
            return None
        step = gcd(needed, *(size for size, _ in spare))
        if area % step:
            return f"{has}, but {pieces} always cover a multiple of {step}"
        return f"{has}, and no choice of {pieces} covers exactly that many"

    def parts(self, groups: Iterable[Iterable[Cell]]) -> tuple[Part, ...]:
        """Names these placements after their pieces, required copies first, and adds the placed pieces."""
        parts = list(self.board.placed)
        used = [0] * len(self.pieces)
        for cells in sorted(tuple(sorted(group)) for group in groups):
            alike = self._kinds[Polyomino(cells)]
            number = alike[0]
            if len(alike) > 1:
                left = [i for i in alike if used[i] != self.pieces[i].most]
                number = min(left, key=lambda i: used[i] >= self.pieces[i].least)
            used[number] += 1
            parts.append(Part(self.pieces[number].name, cells))
        return tuple(sorted(parts, key=lambda part: part.cells))


def _one_fewer(piece: Piece) -> Piece:
    return replace(piece, least=max(0, piece.least - 1), most=None if piece.most is None else piece.most - 1)


def _can_total(area: int, spare: list[tuple[int, int]]) -> bool:
    """Whether up to so many copies of each size add up to `area`. Bit `n` of `sums` says that `n` can."""
    copies_of: dict[int, int] = {}
    for size, copies in spare:
        copies_of[size] = min(area // size, copies_of.get(size, 0) + copies)
    sums, within = 1, (2 << area) - 1
    for size, copies in copies_of.items():
        while copies:
            half = (copies + 1) // 2
            sums = (sums | sums << half * size) & within
            copies -= half
    return bool(sums >> area)


def spots(board: TilingBoard, shapes: Iterable[Polyomino], watch: Watch) -> dict[Polyomino, list[Spot]]:
    """Everywhere that each fixed shape fits on the free cells."""
    shapes = sorted(shapes)
    size = 0
    for shape in shapes:
        boxes = max(0, board.height - shape.height + 1) * max(0, board.width - shape.width + 1)
        size += len(shape) * min(boxes, len(board.free))
    if size > MAX_PLACEMENT_CELLS:
        raise InputError(
            f"too many ways to place these pieces on this board: they cover {size:,} cells in all, "
            f"and the limit is {MAX_PLACEMENT_CELLS:,}"
        )
    index = board.scan_index
    found: dict[Polyomino, list[Spot]] = {}
    for shape in shapes:
        found[shape] = []
        watch.tick(0)
        for top, left in _corners(board, shape):
            spot = sorted([index.get((y + top, x + left), -1) for y, x in shape.cells])
            if spot[0] >= 0:
                found[shape].append(tuple(spot))
    return found


def _corners(board: TilingBoard, shape: Polyomino) -> Iterator[Cell]:
    """Where the shape's box is inside the board's, with the shape's first cell on a free one."""
    indent, lowest, rightmost = shape.cells[0][1], board.height - shape.height, board.width - shape.width
    return ((y, x - indent) for y, x in board.scan if y <= lowest and 0 <= x - indent <= rightmost)
