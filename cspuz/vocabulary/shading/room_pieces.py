"""Pieces of any listed shapes in rooms, on squares or hexagons."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell, Edge, HexBoard


class RoomPieces:
    """Pieces of these shapes, turned and flipped at will, make up the true cells. No wall parts a piece."""

    def __init__(self, cells: BoolLayer, walls: Collection[Edge], shapes: Iterable[Polyomino]) -> None:
        self._formula, self._board, self._walls = cells.solver.formula, cells.board, walls
        self._open_edges = [edge for edge in cells.board.edges if edge not in walls]
        self._next_to: dict[Cell, list[Cell]] = {cell: [] for cell in cells.board.cells}
        for a, b in self._open_edges:
            self._next_to[a].append(b)
            self._next_to[b].append(a)
        hexagonal = isinstance(cells.board, HexBoard)
        kinds = sorted({tuple(orientations(shape.cells, hexagonal)) for shape in shapes})
        self._kinds = [Placements(cells.solver, cells.board, self._places(kind)) for kind in kinds]
        for cell, literal in cells.literals.items():
            self._formula.exactly([*_over(self._kinds, [cell]), -literal], 1)

    def each_used_room(self, count: int) -> None:
        """A room holds no piece or that many, which meet only across walls."""
        formula = self._formula
        for room in self._board.rooms(self._walls):
            inside = _over(self._kinds, room)
            formula.at_most(inside, count)
            if count > 1:
                formula.at_least(inside, count, (-formula.any_of(inside),))
        for edge in self._open_edges if count > 1 else ():
            formula.at_most(_over(self._kinds, edge), 1)

    def neighbors_differ(self) -> None:
        """Pieces that meet across a wall differ in shape."""
        for kind in self._kinds:
            for wall in self._walls:
                self._formula.at_most(_over([kind], wall), 1)

    def only_symmetric(self) -> None:
        """Every piece is its own image under a half turn."""
        for kind in self._kinds:
            for place in kind.places[:1]:
                if from_origin(place) != from_origin([(-y, -x) for y, x in place]):
                    self._formula.clauses += [(-literal,) for literal in kind.chosen.literals]

    def _places(self, forms: Iterable[Sequence[Cell]]) -> Iterator[list[Cell]]:
        for form in forms:
            for top, left in self._board.cells:
                unseen, place = {(top + y, left + x) for y, x in form[1:]}, [(top, left)]
                for cell in place:
                    place += filter(unseen.__contains__, self._next_to[cell])
                    unseen.difference_update(place)
                if not unseen:
                    yield place


def _over(kinds: Iterable[Placements], cells: Collection[Cell]) -> list[int]:
    """The literals of the places that hold one of the cells."""
    return sorted({literal for kind in kinds for cell in cells for literal in kind.covering(cell).literals})


def orientations(cells: Collection[Cell], hexagonal: bool) -> list[tuple[Cell, ...]]:
    """What turns and flips make of a shape, in order, each `from_origin`."""
    shape, found = from_origin(cells), set()
    for _ in range(6 if hexagonal else 4):
        shape = from_origin([((x + y) // 2, (x - 3 * y) // 2) if hexagonal else (x, -y) for y, x in shape])
        found |= {shape, from_origin([(y, -x) for y, x in shape])}
    return sorted(found)


def from_origin(cells: Collection[Cell]) -> tuple[Cell, ...]:
    """The cells in reading order, moved so that the first is (0, 0)."""
    top, left = min(cells)
    return tuple(sorted((y - top, x - left) for y, x in cells))
