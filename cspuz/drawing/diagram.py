"""A scene reduced to marks on a lattice: all that a renderer needs to know."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from cspuz.drawing.figures.figure import Fill, Mark, Ruling
from cspuz.drawing.figures.fills import GAP
from cspuz.genre.places import Place, Seat, Spot
from urlcodecs.geometry import Board, Cell, Edge, Grid, Point, edge_between

Span = tuple[Place, Any]
"""A position that reaches over the board, with its place. Several may have the same spot."""

cell_spot = Place.CELL.spot


@dataclass
class Diagram:
    board: Board
    caption: str | None
    ruling: Ruling = Ruling.SOLID
    answer_on_frame: bool = False
    """Whether the player draws walls on the frame too, which must then stand out from it."""
    open_frame: bool = False
    """Whether givens may lie on the frame, which must then look different from them."""
    linked: bool = False
    """Whether the answer's lines cross edges rather than run along them."""
    cells_only: bool = False
    """Whether nothing can stand between the cells, and no cell needs a note."""
    spots: dict[Spot, list[Mark]] = field(default_factory=dict)
    """The marks on and round the board, givens first."""
    spans: list[Mark] = field(default_factory=list)
    """The marks that reach over the board."""
    items: list[Mark] = field(default_factory=list)
    """The marks beside the board."""
    gaps: set[Cell] = field(default_factory=set)
    walled_holes: Collection[Cell] = ()
    """The holes that end rooms or regions, and so have the frame round them."""
    highlights: dict[Spot, list[str]] = field(default_factory=dict)
    """The kinds of highlight at each spot, the strongest last."""
    span_highlights: dict[Span, list[str]] = field(default_factory=dict)
    item_highlights: dict[int, list[str]] = field(default_factory=dict)
    legend: bool = True
    rules: list[str] = field(default_factory=list)
    """A variant's rules, as paragraphs under the board."""

    def add(self, mark: Mark) -> None:
        if mark.place.seat is Seat.LIST:
            self.items.append(mark)
        elif mark.place.seat is Seat.SPAN:
            self.spans.append(mark)
        elif mark.fill is GAP:
            self.gaps.add(mark.position)
        else:
            self.spots.setdefault(mark.place.spot(mark.position), []).append(mark)

    def highlight(self, kind: str, place: Place, position: Any) -> None:
        if place.seat is Seat.LIST:
            kinds = self.item_highlights.setdefault(position, [])
        elif place.seat is Seat.SPAN:
            kinds = self.span_highlights.setdefault((place, place.normal(position)), [])
        else:
            kinds = self.highlights.setdefault(place.spot(position), [])
        if kind not in kinds:
            kinds.append(kind)

    def marks(self) -> Iterator[Mark]:
        for marks in self.spots.values():
            yield from marks

    def point(self, spot: Spot) -> Point:
        return self.board.centre((spot[0] - 1) / 2, (spot[1] - 1) / 2)

    def fill_at(self, spot: Spot) -> Fill | None:
        return next((mark.fill for mark in reversed(self.spots.get(spot, ())) if mark.fill), None)

    def has_cell(self, cell: Cell) -> bool:
        return cell in self.board.index and cell not in self.gaps

    def outline(self) -> list[Edge]:
        """The edges between the board and the outside, its gaps or its walled holes."""
        board, holes = self.board, self.walled_holes
        cells = board.rim if isinstance(board, Grid) and not (self.gaps or holes) else board.cells
        return [
            edge_between(cell, other)
            for cell in cells
            if cell not in self.gaps
            for other in board.beyond(cell)
            if not self.has_cell(other) or (other in holes and cell not in holes)
        ]

    def highlight_kinds(self) -> list[str]:
        """The kinds that the legend must explain."""
        used = (*self.highlights.values(), *self.span_highlights.values(), *self.item_highlights.values())
        return sorted({kind for kinds in used for kind in kinds}) if self.legend else []
