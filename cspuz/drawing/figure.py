"""A scene reduced to glyphs on a lattice: all that a renderer needs to know."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from cspuz.genre.glyph import Glyph
from cspuz.genre.places import Place
from urlcodecs.geometry import Board, Cell, Edge, Grid, edge_between

Spot = tuple[int, int]
"""A position in doubled coordinates, in which cells are odd and the lines between them even."""

BLANK = Glyph(shape="blank")
"""The player's note that a position stays empty."""

LINKS = frozenset({"link", "bridge", "double-bridge"})
"""The shapes that join the two cells of an edge."""

WALLS = frozenset({"wall", "fence"})
"""The shapes that run along an edge."""

EDGE_PLACES = (Place.EDGE, Place.SIDE)
REGION_FILLS = tuple(f"region {index}" for index in range(12))

_HEX_STEPS = ((0, -2), (0, 2), (-1, -1), (-1, 1), (1, -1), (1, 1))


class Ruling(Enum):
    """How the empty board is drawn."""

    SOLID = auto()
    DASHED = auto()
    DOTS = auto()
    CENTRES = auto()
    NONE = auto()

    @property
    def framed(self) -> bool:
        return self in (Ruling.SOLID, Ruling.DASHED)


class Mark(NamedTuple):
    glyph: Glyph
    place: Place
    position: Any
    given: bool


def cell_spot(cell: Cell) -> Spot:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


@dataclass
class Figure:
    board: Board
    caption: str | None
    ruling: Ruling = Ruling.SOLID
    open_frame: bool = False
    """Whether givens may lie on the frame, which must then look different from them."""
    linked: bool = False
    """Whether the answer's lines cross edges rather than run along them."""
    cells_only: bool = False
    """Whether nothing can stand between the cells, and no cell needs a note."""
    spots: dict[Spot, list[Mark]] = field(default_factory=dict)
    """The marks on and round the board, givens first."""
    items: list[Mark] = field(default_factory=list)
    """The marks beside the board."""
    gaps: set[Cell] = field(default_factory=set)
    walled_holes: Collection[Cell] = ()
    """The holes that end rooms or regions, and so have the frame round them."""
    highlights: dict[Spot, list[str]] = field(default_factory=dict)
    """The kinds of highlight at each spot, the strongest last."""
    item_highlights: dict[int, list[str]] = field(default_factory=dict)
    legend: bool = True

    def add(self, mark: Mark) -> None:
        if mark.place is Place.ITEM:
            self.items.append(mark)
        elif mark.glyph.fill == "gap":
            self.gaps.add(mark.position)
        else:
            self.spots.setdefault(mark.place.spot(mark.position), []).append(mark)

    def marks(self) -> Iterator[Mark]:
        for marks in self.spots.values():
            yield from marks

    def fill_at(self, spot: Spot) -> str | None:
        return next((m.glyph.fill for m in reversed(self.spots.get(spot, ())) if m.glyph.fill), None)

    def has_cell(self, cell: Cell) -> bool:
        return cell in self.board.index and cell not in self.gaps

    def outline(self) -> list[Edge]:
        """The edges between the board and the outside, its gaps or its walled holes."""
        steps = ((0, -1), (0, 1), (-1, 0), (1, 0)) if isinstance(self.board, Grid) else _HEX_STEPS
        board, holes = self.board, self.walled_holes
        cells = board.rim if isinstance(board, Grid) and not (self.gaps or holes) else board.cells
        return [
            edge_between((y, x), (y + dy, x + dx))
            for y, x in cells
            if (y, x) not in self.gaps
            for dy, dx in steps
            if not self.has_cell((y + dy, x + dx)) or ((y + dy, x + dx) in holes and (y, x) not in holes)
        ]

    def highlight_kinds(self) -> list[str]:
        """The kinds that the legend must explain."""
        used = (*self.highlights.values(), *self.item_highlights.values())
        return sorted({kind for kinds in used for kind in kinds}) if self.legend else []
