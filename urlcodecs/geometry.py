"""Boards, and the positions on them.

A cell or vertex is `(y, x)` from the top left; vertex `(y, x)` is the top left corner of cell `(y, x)`.
An edge is the sorted pair of the cells that it parts. On the frame, one of the two is off the board.
"""

from __future__ import annotations

import math
from collections.abc import Container, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import combinations, pairwise, product

__all__ = ["DIRECTIONS", "Board", "Cell", "Direction", "Edge", "Grid", "HexBoard", "Vertex", "edge_between"]

Cell = tuple[int, int]
Vertex = tuple[int, int]
Edge = tuple[Cell, Cell]
Point = tuple[float, float]
"""`(x, y)` in a picture, in cell widths from the top left."""

_SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
_HEX_SIDE = 1 / math.sqrt(3)
_HEXAGON = tuple((x / 2, y * _HEX_SIDE / 2) for x, y in ((1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1)))

# Tables of boards up to this many cells are shared between puzzles; larger ones would pin too much memory.
_SHARED_CELLS = 2500


class Direction(StrEnum):
    """One of the four directions of a square grid. It equals its lower-case name."""

    dy: int
    dx: int

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"

    def __init__(self, name: str) -> None:
        self.dy, self.dx = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}[name]

    @cached_property
    def opposite(self) -> Direction:
        return next(d for d in Direction if (d.dy, d.dx) == (-self.dy, -self.dx))

    @cached_property
    def sideways(self) -> tuple[Direction, Direction]:
        """The two directions at right angles to this one."""
        return (LEFT, RIGHT) if self.dy else (UP, DOWN)

    def step(self, cell: Cell, distance: int = 1) -> Cell:
        """The cell that far from `cell`, on the board or not."""
        return cell[0] + self.dy * distance, cell[1] + self.dx * distance

    def edge(self, cell: Cell) -> Edge:
        """The edge crossed by one step from `cell`."""
        other = (cell[0] + self.dy, cell[1] + self.dx)
        return (cell, other) if cell < other else (other, cell)


UP, DOWN, LEFT, RIGHT = DIRECTIONS = (Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)


def edge_between(a: Cell, b: Cell) -> Edge:
    return (a, b) if a < b else (b, a)


def is_edge(position: object) -> bool:
    """Whether a position is a pair of cells or vertices, which means the same in either order."""
    return type(position) is tuple and len(position) == 2 and type(position[0]) is type(position[1]) is tuple


class Board:
    """Cells in level rows. Tables are built on first use; never change them.

    A new kind of board sets `height` and `width`, and defines `size`, `rows`, `beyond`, `corners`, `centre`
    and `resized`. A cell is `(row, column)`; both start at 0, and a row may skip columns.
    """

    height: int
    width: int

    @property
    def size(self) -> tuple[int, ...]:
        """The arguments that make this board."""
        raise NotImplementedError

    @cached_property
    def rows(self) -> tuple[tuple[Cell, ...], ...]:
        raise NotImplementedError

    def beyond(self, cell: Cell) -> Sequence[Cell]:
        """The cell across each side, on the board or not. The first side starts at the first of `corners`."""
        raise NotImplementedError

    def corners(self, cell: Cell) -> Sequence[Point]:
        """The cell's outline, clockwise round its centre. A side ends wherever the neighbour changes."""
        raise NotImplementedError

    def centre(self, row: float, column: float) -> Point:
        """Where a cell is drawn. Fractions lie between cells."""
        raise NotImplementedError

    def resized(self, height: int, width: int) -> Sequence[Board]:
        """Boards of this kind with about that many rows and columns, the most usual first."""
        raise NotImplementedError

    def turned(self, flip_y: bool, flip_x: bool, transpose: bool) -> Board | None:
        """The board mirrored top to bottom, then left to right, then transposed; None if there is none."""
        last = max(x for _, x in self.cells)
        cells = {(self.height - 1 - y if flip_y else y, last - x if flip_x else x) for y, x in self.cells}
        return self if not transpose and cells == self.index.keys() else None

    def border(self, edge: Edge) -> tuple[Point, Point]:
        """The line that parts an edge's two cells, of which one may be off the board."""
        cell, other = edge if edge[0] in self.index else edge[::-1]
        (x, y), corners, side = self.centre(*cell), self.corners(cell), self.beyond(cell).index(other)
        (ax, ay), (bx, by) = corners[side], corners[(side + 1) % len(corners)]
        # Rounded, so that the borders which meet at a corner agree on it.
        return (round(x + ax, 4), round(y + ay, 4)), (round(x + bx, 4), round(y + by, 4))

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """The inner edges."""
        index = self.index
        return tuple((a, b) for a in self.cells for b in sorted(self.beyond(a)) if a < b and b in index)

    @cached_property
    def junctions(self) -> tuple[tuple[Cell, ...], ...]:
        """The cells round each inner vertex: 2x2 blocks in reading order, or else three that all touch."""
        return tuple(
            (cell, a, b)
            for cell, others in self.neighbors.items()
            for a, b in combinations([other for other in others if other > cell], 2)
            if b in self.neighbors[a]
        )

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """All cells in reading order."""
        return tuple(cell for row in self.rows for cell in row)

    @cached_property
    def index(self) -> Mapping[Cell, int]:
        """Each cell's place in `cells`."""
        return {cell: i for i, cell in enumerate(self.cells)}

    @cached_property
    def neighbors(self) -> Mapping[Cell, list[Cell]]:
        """The cells that share an edge with each cell."""
        table: dict[Cell, list[Cell]] = {cell: [] for cell in self.cells}
        for a, b in self.edges:
            table[a].append(b)
            table[b].append(a)
        return table

    @cached_property
    def edges_of(self) -> Mapping[Cell, list[Edge]]:
        """The inner edges of each cell, in the order of `neighbors`."""
        table: dict[Cell, list[Edge]] = {cell: [] for cell in self.cells}
        for edge in self.edges:
            table[edge[0]].append(edge)
            table[edge[1]].append(edge)
        return table

    def rooms(self, walls: Iterable[Edge], holes: Container[Cell] = ()) -> list[list[Cell]]:
        """The groups of cells connected without crossing a wall or a hole, all in reading order."""
        closed = set(walls)
        if holes:
            closed.update(edge for cell in self.cells if cell in holes for edge in self.edges_of[cell])
        # Union-find, in which each cell points to an earlier one of its room.
        earlier = list(range(len(self.cells)))
        for edge, a, b in self._numbered_edges:
            if edge not in closed:
                while a != earlier[a]:
                    earlier[a] = a = earlier[earlier[a]]
                while b != earlier[b]:
                    earlier[b] = b = earlier[earlier[b]]
                if a < b:
                    earlier[b] = a
                else:
                    earlier[a] = b
        rooms: list[list[Cell]] = []
        room_at: list[list[Cell]] = []
        for number, cell in enumerate(self.cells):
            if earlier[number] == number:
                room = [cell]
                if cell not in holes:
                    rooms.append(room)
            else:
                room = room_at[earlier[number]]
                room.append(cell)
            room_at.append(room)
        return rooms

    @cached_property
    def _numbered_edges(self) -> list[tuple[Edge, int, int]]:
        index = self.index
        return [(edge, index[edge[0]], index[edge[1]]) for edge in self.edges]

    def __contains__(self, cell: object) -> bool:
        return cell in self.index

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and type(self) is type(other) and self.size == other.size

    def __hash__(self) -> int:
        return hash(self.size)

    def __reduce__(self) -> tuple[type[Board], tuple[int, ...]]:
        return type(self), self.size

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.size}"


class Grid(Board):
    """A rectangle of square cells."""

    def __init__(self, height: int, width: int) -> None:
        self.height = height
        self.width = width

    @staticmethod
    def of(height: int, width: int) -> Grid:
        """A grid that shares its tables with others of its size."""
        return _shared_grid(height, width) if height * width <= _SHARED_CELLS else Grid(height, width)

    @property
    def size(self) -> tuple[int, ...]:
        return self.height, self.width

    @cached_property
    def rows(self) -> tuple[tuple[Cell, ...], ...]:
        return tuple(tuple(product((y,), range(self.width))) for y in range(self.height))

    def beyond(self, cell: Cell) -> Sequence[Cell]:
        y, x = cell
        return (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)

    def corners(self, cell: Cell) -> Sequence[Point]:
        return _SQUARE

    def centre(self, row: float, column: float) -> Point:
        return column + 0.5, row + 0.5

    def resized(self, height: int, width: int) -> Sequence[Board]:
        return [Grid.of(height, width)]

    def turned(self, flip_y: bool, flip_x: bool, transpose: bool) -> Board | None:
        return Grid.of(self.width, self.height) if transpose else self

    def border(self, edge: Edge) -> tuple[Point, Point]:
        (ay, ax), (by, bx) = self.ends(edge)
        return (ax, ay), (bx, by)

    @cached_property
    def columns(self) -> tuple[tuple[Cell, ...], ...]:
        return tuple(zip(*self.rows))

    @cached_property
    def lines(self) -> tuple[tuple[Cell, ...], ...]:
        """The rows, then the columns."""
        return self.rows + self.columns

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """The inner edges in puzz.link's order: between left and right neighbours, then the others."""
        across = [edge for row in self.rows for edge in pairwise(row)]
        return (*across, *zip(self.cells, self.cells[self.width :]))

    @cached_property
    def sides(self) -> tuple[Edge, ...]:
        """All edges, the frame included: the upright ones row by row, then the level ones."""
        upright = [((y, x - 1), (y, x)) for y in range(self.height) for x in range(self.width + 1)]
        level = [((y - 1, x), (y, x)) for y in range(self.height + 1) for x in range(self.width)]
        return (*upright, *level)

    @cached_property
    def vertices(self) -> tuple[Vertex, ...]:
        """All vertices in reading order, the frame included."""
        return tuple(product(range(self.height + 1), range(self.width + 1)))

    @cached_property
    def junctions(self) -> tuple[tuple[Cell, ...], ...]:
        return tuple(block for top, low in pairwise(self.rows) for block in zip(top, top[1:], low, low[1:]))

    @cached_property
    def rim(self) -> tuple[Cell, ...]:
        """The cells that touch the frame."""
        ys, xs = (0, self.height - 1), (0, self.width - 1)
        return tuple(cell for cell in self.cells if cell[0] in ys or cell[1] in xs)

    @cached_property
    def outside(self) -> Mapping[Cell, Direction]:
        """The slots just off the board (top, bottom, left, right), and the way in from each."""
        return {
            **{(-1, x): DOWN for x in range(self.width)},
            **{(self.height, x): UP for x in range(self.width)},
            **{(y, -1): RIGHT for y in range(self.height)},
            **{(y, self.width): LEFT for y in range(self.height)},
        }

    @cached_property
    def around(self) -> Mapping[Cell, list[Cell]]:
        """The up to eight cells that touch each cell at an edge or a corner."""
        table = {cell: list(others) for cell, others in self.neighbors.items()}
        for a, b, c, d in self.junctions:
            table[a].append(d)
            table[d].append(a)
            table[b].append(c)
            table[c].append(b)
        return table

    def ray(self, start: Cell, direction: Direction) -> tuple[Cell, ...]:
        """The cells from `start` (left out; it may be an outside slot) to the frame, nearest first."""
        y, x = start
        line, at = (self.columns[x], y) if direction.dy else (self.rows[y], x)
        return line[at + 1 :] if direction.dy + direction.dx > 0 else line[: max(at, 0)][::-1]

    def cells_at(self, vertex: Vertex) -> list[Cell]:
        """The cells of the board that have this corner."""
        y, x = vertex
        return [cell for cell in ((y - 1, x - 1), (y - 1, x), (y, x - 1), vertex) if cell in self.index]

    @staticmethod
    def ring(cell: Cell) -> tuple[Cell, ...]:
        """The eight positions round a cell, clockwise from the top left, on the board or not."""
        y, x = cell
        top, low = y - 1, y + 1
        return (
            (top, x - 1),
            (top, x),
            (top, x + 1),
            (y, x + 1),
            (low, x + 1),
            (low, x),
            (low, x - 1),
            (y, x - 1),
        )

    @staticmethod
    def sides_of(cell: Cell) -> tuple[Edge, Edge, Edge, Edge]:
        """A cell's top, bottom, left and right edges, on the frame or not."""
        y, x = cell
        return ((y - 1, x), cell), (cell, (y + 1, x)), ((y, x - 1), cell), (cell, (y, x + 1))

    @staticmethod
    def vertices_of(cell: Cell) -> tuple[Vertex, Vertex, Vertex, Vertex]:
        """A cell's corners, clockwise from the top left."""
        y, x = cell
        return (y, x), (y, x + 1), (y + 1, x + 1), (y + 1, x)

    @staticmethod
    def sides_at(vertex: Vertex) -> tuple[Edge, Edge, Edge, Edge]:
        """The edges that leave a vertex up, down, left and right, on the board or not."""
        y, x = vertex
        nw, ne, sw = (y - 1, x - 1), (y - 1, x), (y, x - 1)
        return (nw, ne), (sw, vertex), (nw, sw), (ne, vertex)

    @staticmethod
    def ends(edge: Edge) -> tuple[Vertex, Vertex]:
        """The two vertices that an edge runs between."""
        (ay, _), (y, x) = edge_between(*edge)
        return (y, x), ((y + 1, x) if ay == y else (y, x + 1))


@lru_cache(maxsize=32)
def _shared_grid(height: int, width: int) -> Grid:
    return Grid(height, width)


class HexBoard(Board):
    """A six-sided board of hexagons in level rows, by the lengths of its top and its two right sides.

    A cell is `(row, u)` with `u` in half cell widths, so neighbours in a row are two apart.
    """

    def __init__(self, top: int, upper_right: int, lower_right: int) -> None:
        self._size = (top, upper_right, lower_right)
        self.height = upper_right + lower_right - 1
        self.width = top + min(upper_right, lower_right) - 1

    @property
    def size(self) -> tuple[int, ...]:
        return self._size

    @cached_property
    def rows(self) -> tuple[tuple[Cell, ...], ...]:
        a, b, c = self._size
        return tuple(
            tuple((r, u) for u in range(abs(r - (c - 1)), 2 * a + b + c - 3 - abs(r - (b - 1)), 2))
            for r in range(self.height)
        )

    def beyond(self, cell: Cell) -> Sequence[Cell]:
        r, u = cell
        return (r + 1, u + 1), (r + 1, u - 1), (r, u - 2), (r - 1, u - 1), (r - 1, u + 1), (r, u + 2)

    def corners(self, cell: Cell) -> Sequence[Point]:
        return _HEXAGON

    def centre(self, row: float, column: float) -> Point:
        return (column + 1) / 2, (1.5 * row + 1) * _HEX_SIDE

    def turned(self, flip_y: bool, flip_x: bool, transpose: bool) -> Board | None:
        top, upper, lower = self._size
        return None if transpose else self if flip_y == flip_x else HexBoard(top, lower, upper)

    def resized(self, height: int, width: int) -> Sequence[Board]:
        side = max(1, round(math.sqrt(height * width / 3)))
        lengths = (side, side - 1) if side > 2 else (side, side + 1, 1)
        return [HexBoard(*sides) for sides in product(dict.fromkeys(lengths), repeat=3)]
