"""Where a layer's values stand. Drawing, JSON, the setter tools and the soak ask a place all they need."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import groupby, pairwise, product
from typing import Any, ClassVar, SupportsIndex

from urlcodecs.geometry import Board, Cell, Grid
from urlcodecs.puzzle import Layer, Puzzle, position_name, rekeyed
from urlcodecs.room_clues import rooms_by_clue_cell

Spot = tuple[int, int]
"""`(y, x)` in half cells: the top left vertex is (0, 0), and the centre of the top left cell (1, 1)."""

Table = Sequence[Sequence[Any]]

_PARTS_JA = {"top": "上", "bottom": "下", "left": "左", "right": "右", "": ""}


class Seat(Enum):
    """How much room a mark has where it is drawn."""

    CELL = auto()
    CORNER = auto()
    """The top left corner of a cell."""
    LINE = auto()
    """A small space, which lines may run through."""
    SPAN = auto()
    """From one end of a pair to the other, however far."""
    MARGIN = auto()
    """Just off the board."""
    LIST = auto()
    """In a list under the board."""


class Place:
    """Where a layer's values stand. A genre's own is a subclass; what it leaves out works as for cells."""

    CELL: ClassVar[Place]
    EDGE: ClassVar[Place]
    """Inner edges."""
    SIDE: ClassVar[Place]
    """All edges, the frame included."""
    VERTEX: ClassVar[Place]
    ROOM: ClassVar[Place]
    """A clue about a room of the layers "wall" and "hole", kept on any one of its cells."""
    OUTSIDE: ClassVar[Place]
    """The cells just off the board."""
    POINT: ClassVar[Place]
    """Cell centres, inner edges and inner vertices, each as its spot."""
    ITEM: ClassVar[Place]
    """A list beside the board, by index from 0."""

    seat = Seat.CELL
    extra_rows: int | None = None
    """If `cspuz.puzzle` can take its clues as a grid: how many more rows and columns than the board."""
    keeps_positions = True
    """Whether a clue is at the same position when its URL is read back."""

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        """Every position of this kind, each in its `normal` form."""
        raise NotImplementedError

    def normal(self, position: Any) -> Any:
        """The one spelling of a position that has several."""
        return position

    def normalised(self, values: Layer) -> Layer:
        """The values by their normal positions. Raises if two spellings of one position disagree."""
        return values if type(self).normal is Place.normal else rekeyed(values, self.normal)

    def spot(self, position: Any) -> Spot:
        """Where it is drawn."""
        return 2 * position[0] + 1, 2 * position[1] + 1

    def ends(self, position: Any) -> Sequence[Spot]:
        """The two spots that it lies between, if any."""
        return ()

    def moved(self, position: Any, move: Callable[[Spot], Spot]) -> Any:
        """What becomes of it when every spot moves like this, as when the board is turned."""
        y, x = move(self.spot(position))
        return y // 2, x // 2

    def centre(self, position: Any) -> tuple[float, float]:
        """Its spot in whole cells, from the centre of the top left one."""
        y, x = self.spot(position)
        return (y - 1) / 2, (x - 1) / 2

    def cells(self, board: Board, position: Any) -> list[Cell]:
        """The cells that it lies in or between."""
        y, x = self.spot(position)
        near = product(range((y - 1) // 2, y // 2 + 1), range((x - 1) // 2, x // 2 + 1))
        return list(filter(board.index.__contains__, near))

    def areas(self, puzzle: Puzzle) -> Mapping[Any, Sequence[Cell]]:
        """Where several cells share one clue: for each of them, all of them."""
        return {}

    def remoteness(self, board: Board, position: Any, target: tuple[float, float]) -> float:
        """How unlikely a clue here is to bear on a mark with that centre. Hints cite the likely first."""
        y, x = self.centre(position)
        dy, dx = abs(y - target[0]), abs(x - target[1])
        # What is in line counts as nearer, since many rules act along rows and columns.
        return min(dy, dx) + max(dy, dx) / 2

    def name(self, board: Board, position: Any) -> str:
        """In words, to follow "at"."""
        cells, upright, level = self._bearing(board, position)
        if len(cells) > 1 or (self.seat is Seat.CELL and not upright + level):
            return _span_name(board, cells)
        part = f"{upright} {level} corner" if upright and level else upright + level or "centre"
        return f"the {part} of {_span_name(board, cells)}"

    def name_ja(self, board: Board, position: Any) -> str:
        cells, upright, level = self._bearing(board, position)
        if len(cells) > 1 or (self.seat is Seat.CELL and not upright + level):
            return _span_name(board, cells)
        part = _PARTS_JA[level] + _PARTS_JA[upright] + ("の角" if upright and level else "")
        return f"{_span_name(board, cells)}の{part or '中央'}"

    def tables(self, puzzle: Puzzle) -> Mapping[str, Table]:
        """Its positions as the rows that JSON holds, by what each table adds to the layer's name."""
        return {"": _rows(self.positions(puzzle), lambda position: position[0])}

    def _bearing(self, board: Board, position: Any) -> tuple[list[Cell], str, str]:
        """The cells to name it by, and on which sides of the last one's centre it lies."""
        cells = self._named_by(board, position)
        (y, x), (row, column) = self.centre(position), cells[-1]
        upright = "top" if y < row else "bottom" if y > row else ""
        return cells, upright, "left" if x < column else "right" if x > column else ""

    def _named_by(self, board: Board, position: Any) -> list[Cell]:
        return self.cells(board, position)

    def _stock_name(self) -> str | None:
        return next((name for name, place in vars(Place).items() if place is self), None)

    def __repr__(self) -> str:
        return f"Place.{name}" if (name := self._stock_name()) else f"{type(self).__name__}()"

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """A stock place comes back from a worker process as itself."""
        return (getattr, (Place, name)) if (name := self._stock_name()) else super().__reduce_ex__(protocol)


class Pairs(Place):
    """Two positions of the place `of`, in either order. A subclass sets `of` and lists the `positions`."""

    of: Place
    seat = Seat.SPAN

    def normal(self, position: Any) -> Any:
        a, b = position
        return (a, b) if a < b else (b, a)

    def spot(self, position: Any) -> Spot:
        (ay, ax), (by, bx) = self.ends(position)
        return (ay + by) // 2, (ax + bx) // 2

    def ends(self, position: Any) -> Sequence[Spot]:
        return self.of.spot(position[0]), self.of.spot(position[1])

    def moved(self, position: Any, move: Callable[[Spot], Spot]) -> Any:
        return self.normal([self.of.moved(end, move) for end in position])

    def cells(self, board: Board, position: Any) -> list[Cell]:
        return sorted({cell for end in position for cell in self.of.cells(board, end)})

    def name(self, board: Board, position: Any) -> str:
        return " to ".join(self.of.name(board, end) for end in position)

    def name_ja(self, board: Board, position: Any) -> str:
        return "〜".join(self.of.name_ja(board, end) for end in position)


def _rows(positions: Iterable[Any], key: Callable[[Any], Any]) -> list[list[Any]]:
    return [list(row) for _, row in groupby(positions, key)]


def _span_name(board: Board, cells: Sequence[Cell]) -> str:
    # Cells are counted along their row, which need not start at column 0.
    ends = dict.fromkeys((cells[0], cells[-1]))
    return "-".join(position_name((y, board.rows[y].index((y, x)))) for y, x in ends)


class _Cells(Place):
    """Some genres keep a clue in a cell just off the board. It is then about the row or column."""

    extra_rows: int | None = 0

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return puzzle.board.cells

    def cells(self, board: Board, position: Any) -> list[Cell]:
        if position in board:
            return [position]
        return [cell for cell in board.cells if cell[0] == position[0] or cell[1] == position[1]]

    def name(self, board: Board, position: Any) -> str:
        y, x = position
        if position in board:
            return _span_name(board, [position])
        if 0 <= y < board.height:
            return f"the {'left' if x < 0 else 'right'} of row {y + 1}"
        return f"the {'top' if y < 0 else 'bottom'} of column {x + 1}"

    def name_ja(self, board: Board, position: Any) -> str:
        y, x = position
        if position in board:
            return _span_name(board, [position])
        if 0 <= y < board.height:
            return f"{y + 1}行目の{'左' if x < 0 else '右'}"
        return f"{x + 1}列目の{'上' if y < 0 else '下'}"


class _Rooms(_Cells):
    seat = Seat.CORNER
    keeps_positions = False

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return list(rooms_by_clue_cell(puzzle.board, puzzle.clues))

    def areas(self, puzzle: Puzzle) -> Mapping[Any, Sequence[Cell]]:
        rooms = rooms_by_clue_cell(puzzle.board, puzzle.clues).values()
        return {cell: room for room in rooms for cell in room}

    def name(self, board: Board, position: Any) -> str:
        return f"the room of {super().name(board, position)}"

    def name_ja(self, board: Board, position: Any) -> str:
        return f"{super().name_ja(board, position)}の部屋"


class _Outside(_Cells):
    seat = Seat.MARGIN
    extra_rows = None

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return list(puzzle.grid.outside)

    def remoteness(self, board: Board, position: Any, target: tuple[float, float]) -> float:
        y, x = self.centre(position)
        return abs(x - target[1]) if y in (-1, board.height) else abs(y - target[0])


class _Edges(Pairs):
    of = _Cells()
    seat = Seat.LINE
    name, name_ja = Place.name, Place.name_ja

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return puzzle.board.edges

    def spot(self, position: Any) -> Spot:
        a, b = position
        return a[0] + b[0] + 1, a[1] + b[1] + 1

    def cells(self, board: Board, position: Any) -> list[Cell]:
        return [cell for cell in position if cell in board]

    def tables(self, puzzle: Puzzle) -> Mapping[str, Table]:
        rows = puzzle.board.rows
        across = [list(pairwise(row)) for row in rows]
        if isinstance(puzzle.board, Grid):
            return {"_across": across, "_down": [list(zip(upper, lower)) for upper, lower in pairwise(rows)]}
        down = sorted((a, b) for a, b in puzzle.board.edges if a[0] != b[0])
        return {"_across": across, "_down": _rows(down, lambda edge: edge[0][0])}


class _Sides(_Edges):
    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return puzzle.grid.sides

    def tables(self, puzzle: Puzzle) -> Mapping[str, Table]:
        rows = _rows(puzzle.grid.sides, lambda side: (side[0][0], side[1][0]))
        return {"_across": rows[: puzzle.grid.height], "_down": rows[puzzle.grid.height :]}


class _Vertices(Place):
    seat = Seat.LINE
    extra_rows = 1

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return puzzle.grid.vertices

    def spot(self, position: Any) -> Spot:
        return 2 * position[0], 2 * position[1]

    def _named_by(self, board: Board, position: Any) -> list[Cell]:
        return self.cells(board, position)[-1:]


class _Points(Place):
    seat = Seat.LINE

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return list(product(range(1, 2 * puzzle.board.height), range(1, 2 * puzzle.board.width)))

    def spot(self, position: Any) -> Spot:
        return position[0], position[1]

    def moved(self, position: Any, move: Callable[[Spot], Spot]) -> Any:
        return move(position)


class _Items(Place):
    seat = Seat.LIST
    keeps_positions = False

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return []

    def spot(self, position: Any) -> Spot:
        return -1, -1

    def moved(self, position: Any, move: Callable[[Spot], Spot]) -> Any:
        return position

    def cells(self, board: Board, position: Any) -> list[Cell]:
        return list(board.cells)

    def name(self, board: Board, position: Any) -> str:
        return position_name(position)

    def name_ja(self, board: Board, position: Any) -> str:
        return f"{position + 1}番目"


Place.CELL, Place.ROOM, Place.OUTSIDE = _Edges.of, _Rooms(), _Outside()
Place.EDGE, Place.SIDE = _Edges(), _Sides()
Place.VERTEX, Place.POINT, Place.ITEM = _Vertices(), _Points(), _Items()
