"""Heyawake's named patterns: rooms whose number leaves one shading."""

from collections.abc import Iterator, Sequence
from itertools import islice

from cspuz.genre import Deduction, Technique
from cspuz.genre.facts import room_at
from cspuz.genre.patterns import Alternatives, Option, fixed_patterns
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

_APART = ("room-count", "shaded-apart")
FULL_STRIP = Technique(
    "full strip",
    "一列の部屋",
    _APART,
    "in a room one cell wide, that many shaded cells fit only at every other cell.",
    "幅1の部屋にその数の黒マスを入れるには、1マスおきに塗るしかありません。",
    1.5,
)
FIVE_IN_NINE = Technique(
    "5 in a 3x3",
    "3×3の5",
    _APART,
    "five shaded cells keep apart only in the corners and the centre.",
    "5つの黒マスが隣り合わないのは、四隅と中央だけです。",
    1.5,
)
CORNER_TWO = Technique(
    "2 in a corner 2x2",
    "角の2×2の2",
    (*_APART, "unshaded-connected"),
    "the two lie on a diagonal, and the other diagonal would cut off the corner cell.",
    "2つは対角に並びますが、もう一方の対角では角のマスが孤立します。",
    1.5,
)
EDGE_THREE = Technique(
    "3 in a 2x3 on the edge",
    "辺の2×3の3",
    (*_APART, "unshaded-connected"),
    "the three zigzag, and the other zigzag would cut off the middle cell on the frame.",
    "3つは互い違いに並びますが、逆の並びでは外枠沿いの中央のマスが孤立します。",
    1.5,
)
ROOM_SHADINGS = Technique(
    "shadings of a room",
    "部屋の塗り方",
    (*_APART, "unshaded-connected"),
    "its shaded cells may neither touch nor shut a cell in. All the shadings that still fit agree here.",
    "黒マスは隣り合わず、白マスを閉じ込めてもいけません。まだ可能などの塗り方でも、ここは同じになります。",
    2.5,
)
_MOST_CELLS = 20
_MOST_SHADINGS = 200


def _spaced(puzzle: Puzzle, cells: Sequence[Cell], count: int) -> Iterator[tuple[Cell, ...]]:
    if not count:
        yield ()
        return
    for index, cell in enumerate(cells[: len(cells) - count + 1]):
        rest = [other for other in cells[index + 1 :] if other not in puzzle.board.neighbors[cell]]
        yield from ((cell, *more) for more in _spaced(puzzle, rest, count - 1))


def _shadings(puzzle: Puzzle, room: Sequence[Cell], count: int) -> Iterator[Alternatives]:
    """Only for a room that is crowded enough to have few."""
    neighbors, options = puzzle.board.neighbors, []
    found = list(islice(_spaced(puzzle, room, count), _MOST_SHADINGS + 1))
    for shaded in found if len(found) <= _MOST_SHADINGS else ():
        beside = {other: False for cell in shaded for other in neighbors[cell]}
        if len(beside) == 1 or not any(set(neighbors[cell]) <= set(shaded) for cell in beside):
            options.append(Option({cell: cell in shaded for cell in room} | beside))
    yield Alternatives(
        ROOM_SHADINGS, "shaded", options, [("number", at) for at in room if at in puzzle["number"]]
    )


def _patterns(puzzle: Puzzle) -> Iterator[Deduction | Alternatives]:
    neighbors = puzzle.board.neighbors
    for place, count in puzzle["number"].items():
        room = room_at(puzzle)[place]
        (top, left), (bottom, right) = (tuple(map(end, zip(*room))) for end in (min, max))
        size = sorted((bottom - top + 1, right - left + 1))
        if isinstance(count, int) and count > 1 and len(room) <= _MOST_CELLS:
            yield from _shadings(puzzle, room, count)
        if not isinstance(count, int) or size[0] * size[1] != len(room):
            continue
        # Each pattern is one colour of a chessboard: that of `anchor`.
        shut_in = [cell for cell in room if set(neighbors[cell]) <= set(room)]
        middles = [cell for cell in shut_in if len(neighbors[cell]) == 3]
        if count > 1 and size == [1, 2 * count - 1]:
            technique, anchor = FULL_STRIP, (top, left)
        elif (count, size) == (5, [3, 3]):
            technique, anchor = FIVE_IN_NINE, (top, left)
        elif (count, size) == (2, [2, 2]) and shut_in:
            technique, anchor = CORNER_TWO, shut_in[0]
        elif (count, size) == (3, [2, 3]) and middles:
            technique, anchor = EDGE_THREE, middles[0]
        else:
            continue
        shaded = {cell: (sum(cell) - sum(anchor)) % 2 == 0 for cell in room}
        yield technique.gives({"shaded": shaded}, [("number", place)])


techniques = fixed_patterns(_patterns)
