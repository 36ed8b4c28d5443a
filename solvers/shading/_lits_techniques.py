"""LITS's named techniques."""

from collections.abc import Iterator
from functools import lru_cache

from cspuz.genre import Deduction, Technique
from cspuz.genre.facts import rooms
from cspuz.genre.patterns import Alternatives, Option, fixed_patterns
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

_RULES = ("tetrominoes", "every-room", "no-shaded-2x2")
OVERLAP = Technique(
    "overlap",
    "ピースの重なり",
    _RULES,
    "all the pieces that still fit in the room of {cell}, and fill no 2x2 square, agree here.",
    "{cell}の部屋に入り、2×2を作らないどのピースでも、ここは同じになります。",
    1.5,
)
TWIN_PIECES = Technique(
    "twin pieces",
    "同じ形のピース",
    ("pieces-differ", *_RULES),
    "the piece in the room of {cell} may not touch one of its own shape. All the others that fit agree here.",
    "{cell}の部屋のピースは、同じ形のピースと接してはいけません。残るどのピースでも、ここは同じになります。",
    2,
)

Piece = frozenset[Cell]


def _shape(piece: Piece) -> tuple[int, ...]:
    """The distances between its cells tell the four shapes apart."""
    return tuple(sorted((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 for a in piece for b in piece))


@lru_cache(maxsize=1)
def _placements(puzzle: Puzzle) -> list[dict[Piece, Option]]:
    neighbors, found = puzzle.board.neighbors, []
    for room in rooms(puzzle):
        inside, pieces = set(room), {frozenset([cell]) for cell in room}
        for _ in range(3):
            pieces = {p | {new} for p in pieces for cell in p for new in neighbors[cell] if new in inside - p}
        options = {}
        for piece in sorted(pieces, key=sorted):
            squares = [
                {(y, x), (y + dy, x), (y, x + dx), (y + dy, x + dx)} - piece
                for y, x in piece
                for dy in (-1, 1)
                for dx in (-1, 1)
            ]
            if all(squares):
                last = {cell: False for rest in squares if len(rest) == 1 for cell in rest}
                options[piece] = Option({cell: cell in piece for cell in room} | last)
        found.append(options)
    return found


@fixed_patterns
def _overlaps(puzzle: Puzzle) -> Iterator[Alternatives]:
    for room, options in zip(rooms(puzzle), _placements(puzzle)):
        yield Alternatives(OVERLAP.about(puzzle.board, room[0]), "shaded", list(options.values()))


def _twins(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    shaded, neighbors = marks.get("shaded", {}), puzzle.board.neighbors
    pieces = [frozenset(filter(shaded.get, room)) for room in rooms(puzzle)]
    piece_at = {cell: piece for piece in pieces if len(piece) == 4 for cell in piece}
    for room, own, options in zip(rooms(puzzle), pieces, _placements(puzzle)):
        if len(own) == 4:
            continue
        free = [cell for cell in room if shaded.get(cell, True)]
        for other in {piece_at[near]: None for cell in free for near in neighbors[cell] if near in piece_at}:
            beside, shape = {near for cell in other for near in neighbors[cell]}, _shape(other)
            unlike = [o for piece, o in options.items() if beside.isdisjoint(piece) or _shape(piece) != shape]
            if len(unlike) < len(options):
                technique = TWIN_PIECES.about(puzzle.board, room[0])
                for found in Alternatives(technique, "shaded", unlike).deductions(marks):
                    using = {**found.using["shaded"], **dict.fromkeys(other, True)}
                    yield technique.gives(found.marks, using={"shaded": using})


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    overlaps = list(_overlaps(puzzle, marks))
    yield from overlaps or _twins(puzzle, marks)
