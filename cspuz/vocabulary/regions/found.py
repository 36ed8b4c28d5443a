"""Regions that an answer makes, whether or not they fill the board or consist of whole cells."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Final, NamedTuple

from cspuz.clauses import FALSE, TRUE, Assignment
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.shapes import motions
from urlcodecs.geometry import Cell

Part = tuple[int, int]
"""What a region has of a cell: the half at the corner that lies this way from the centre, or `WHOLE`."""
WHOLE: Final = (0, 0)

Figure = tuple[tuple[int, int, int, int], ...]
"""A region up to shifts: the row, column and part of each cell, sorted, with the first cell at (0, 0)."""


class Placed(NamedTuple):
    """A figure, and the spot of its first cell."""

    figure: Figure
    spot: int


def figure_of(parts: Iterable[tuple[int, int, int, int]]) -> Figure:
    ordered = sorted(parts)
    top, left, _, _ = ordered[0]
    return tuple([(y - top, x - left, dy, dx) for y, x, dy, dx in ordered])


@lru_cache(maxsize=4096)
def orientations(figure: Figure) -> tuple[Figure, ...]:
    """What turns and flips make of a figure, in order."""
    moved = {
        figure_of([(a * y + b * x, c * y + d * x, a * v + b * u, c * v + d * u) for y, x, v, u in figure])
        for a, b, c, d in motions()
    }
    return tuple(sorted(moved))


def _reaches(part: Part, dy: int, dx: int) -> bool:
    """Whether the part has the side of its cell that lies this way."""
    return part[0] * dy + part[1] * dx >= 0


class FoundRegions:
    """The regions of a division on squares, less the cells that have no true part, which are walled in."""

    def __init__(self, division: Division, parts: Mapping[Cell, Mapping[Part, int]] | None = None) -> None:
        """Without `parts`, every cell of the division lies wholly in a region."""
        self.division = division
        self.formula = division.formula
        self.fill_the_board = parts is None
        self._parts = {
            spot: {WHOLE: TRUE} if parts is None else parts[cell] for cell, spot in division.spot.items()
        }
        self.whole_cells = all(own.keys() <= {WHOLE} for own in self._parts.values())
        self.present = {spot: self.formula.any_of(own.values()) for spot, own in self._parts.items()}
        """For each spot, whether it lies in a region."""

    @staticmethod
    def of_parts(layers: Mapping[Part, BoolLayer]) -> FoundRegions:
        """Parts of cells that share a side lie in one region. At most one layer is true at a cell."""
        solver, board = next((layer.solver, layer.board) for layer in layers.values())
        formula = solver.formula
        parts = {
            cell: {part: layer.literals.get(cell, FALSE) for part, layer in layers.items()}
            for cell in board.cells
        }

        def facing(a: Cell, b: Cell) -> int:
            step = b[0] - a[0], b[1] - a[1]
            return formula.any_of([literal for part, literal in parts[a].items() if _reaches(part, *step)])

        walls = {(a, b): -formula.all_of([facing(a, b), facing(b, a)]) for a, b in board.edges}
        return FoundRegions(Division(BoolLayer(solver, board, walls)), parts)

    def has(self, cell: Cell, part: Part) -> int:
        """The literal that just this part of the cell lies in a region. False off the board."""
        spot = self.division.spot.get(cell)
        return FALSE if spot is None else self._parts[spot].get(part, FALSE)

    def joined(self, a: Cell, b: Cell) -> int:
        """The literal that a region crosses the side between two cells. False off the board."""
        spot = self.division.spot
        return -self.division.sides[spot[a]].get(spot[b], TRUE) if a in spot and b in spot else FALSE

    def spots(self, placed: Placed) -> list[int]:
        stride = self.division.stride
        return [placed.spot + y * stride + x for y, x, _, _ in placed.figure]

    def in_candidate(self, true: Assignment) -> list[Placed]:
        """A candidate's regions, but for any with a wall inside it, which the genre's own rules reject."""
        found, stride = [], self.division.stride
        for spots in self.division.regions(true):
            if self.present[spots[0]] in true:
                figure = figure_of(
                    (*divmod(spot, stride), *part)
                    for spot in spots
                    for part, literal in self._parts[spot].items()
                    if literal in true
                )
                if not (self.whole_cells and true.intersection(self.division.inner_walls(spots))):
                    found.append(Placed(figure, min(spots)))
        return found

    def listed(self) -> list[tuple[Placed, int]] | None:
        """Every possible region with the literal that it is one, if the model has such a list."""
        if not self.fill_the_board or (placements := self.division.placements()) is None:
            return None
        return [
            (Placed(figure_of([(*cell, *WHOLE) for cell in place]), self.division.spot[min(place)]), literal)
            for place, literal in zip(placements.places, placements.chosen.literals)
        ]

    def places(self, figure: Figure) -> Iterator[Placed]:
        """Wherever the figure lies within the frame."""
        board, columns = self.division.wall.board, [x for _, x, _, _ in figure]
        for y in range(board.height - figure[-1][0]):
            for x in range(-min(columns), board.width - max(columns)):
                yield Placed(figure, y * self.division.stride + x)

    def unless(self, placed: Placed) -> list[int] | None:
        """A clause that fails just if this is a region. None if it cannot be one."""
        sides, stride, clause = self.division.sides, self.division.stride, []
        parts = dict(zip(self.spots(placed), [(dy, dx) for _, _, dy, dx in placed.figure]))
        for spot, part in parts.items():
            if (literal := self._parts.get(spot, {}).get(part, FALSE)) == FALSE:
                return None
            clause.append(-literal)
            for dy, dx in ((0, 1), (1, 0)):
                other = spot + dy * stride + dx
                if other in parts and _reaches(part, dy, dx) and _reaches(parts[other], -dy, -dx):
                    clause.append(sides[spot].get(other, TRUE))
        clause += self.division.exits(parts)
        return None if TRUE in clause else [literal for literal in clause if literal != FALSE]
