"""What a figure is, and what it is told when it is drawn."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum, auto
from typing import Any, NamedTuple

from cspuz.drawing.palette import ANSWER, INK, LINE, PAPER
from cspuz.drawing.shapes import Pen, Point
from cspuz.genre.glyph import Glyph
from cspuz.genre.places import Place
from urlcodecs.geometry import Direction

Text = str | tuple[str, str]
"""Characters for a terminal: one string, or its Unicode and its ASCII form."""

LIGHT, HEAVY, DOUBLE = 1, 2, 3


class Ruling(IntEnum):
    """How the empty board is drawn. If a genre's figures ask for several, the last of these wins."""

    SOLID = auto()
    DASHED = auto()
    NONE = auto()
    DOTS = auto()
    CENTRES = auto()

    @property
    def framed(self) -> bool:
        return self in (Ruling.SOLID, Ruling.DASHED)


@dataclass(frozen=True, eq=False)
class Fill:
    """A cell's background: `#rrggbb` in a picture, and one character in text."""

    name: str
    colour: str
    text: Text = " "
    _: KW_ONLY
    style: str = ""
    """The parameters of its ANSI graphics sequence."""
    dark: bool = False
    """Whether what stands on it is white."""
    merges: bool = False
    """Whether text also fills the space between two such cells."""
    initialled: bool = False
    """Whether its initial is shown, for print without colour."""
    styles_label: bool = False
    """Whether a label on it takes its style."""


class Line(NamedTuple):
    """A line that joins the two ends of its position, or runs `along` the edge that parts them."""

    along: bool = False
    width: float = LINE
    weight: int = HEAVY
    """In text: 1 is light, 2 heavy and 3 double."""
    offsets: Sequence[float] = (0,)
    """How far to the side each of its strands lies."""
    track: bool = False
    """Whether it shows where the player may draw along, and so stays faint and lies beneath the answer."""


@dataclass(frozen=True, eq=False)
class Figure:
    """A glyph's shape, in text and in pictures."""

    name: str
    text: Text | Callable[[Mark], Text]
    """Characters to follow the glyph's labels, or a function that gives the whole text."""
    paint: Callable[[Stamp], None] | None
    """Draws it, labels included, for both SVG and PNG."""
    _: KW_ONLY
    directions: Collection[str | None] | None = None
    """The directions that a glyph may give it, if it matters."""
    line: Line | None = None
    """Makes it a line, which is joined up with the others."""
    ruling: Ruling = Ruling.SOLID
    """The grid that suits it."""
    under_lines: bool = False
    """Whether lines pass over it."""
    bulky: bool = False
    """Whether it must shrink to keep clear of a room's number."""
    ends_lines: bool = False
    """Whether lines stop at the border of its cell, since it draws the rest."""
    banded: bool = False
    """Whether the board gets a black top row and left column for it to stand in."""
    joint_text: Callable[[Sequence[Mark]], Text] | None = None
    """One text for all its marks in a cell."""
    size: Callable[[Mark], Point] | None = None
    """Its width and height in a list under the board, if it is not a symbol after a label."""


class Mark(NamedTuple):
    """A glyph at a position, with the figure and the fill that it names."""

    glyph: Glyph
    place: Place
    position: Any
    given: bool
    figure: Figure
    fill: Fill | None = None

    @property
    def label(self) -> str:
        return ",".join(self.glyph.text)


class Stamp(NamedTuple):
    """A mark, a pen at its spot, and what it needs to know of its surroundings."""

    pen: Pen
    mark: Mark
    ground: Fill | None = None
    """The fill beneath it."""
    crossed: bool = False
    """Whether a line runs into its spot."""
    shared: bool = False
    """Whether another mark also wants the middle of the spot."""
    bare: bool = False
    """Whether the board has no grid, so that lines between neighbours need room to show."""
    ends: Sequence[Point] = ()
    """For a pair of positions, where the two lie from the pen."""

    @property
    def ink(self) -> str:
        """Black for a given, blue for an answer, and white on a dark cell."""
        return PAPER if self.ground and self.ground.dark else INK if self.mark.given else ANSWER

    @property
    def aimed(self) -> Pen:
        """A pen whose x axis points the way that the glyph does."""
        direction = Direction(self.mark.glyph.direction or Direction.RIGHT)
        return self.pen.towards(direction.dx, direction.dy)

    def write(self, size: float, room: float, x: float = 0, y: float = 0, colour: str | None = None) -> None:
        """Writes the glyph's labels, no wider than `room`."""
        self.pen.at(x, y).label(self.mark.label, size, colour or self.ink, bold=self.mark.given, room=room)


def prefixed(label: str, text: Text) -> Text:
    return label + text if isinstance(text, str) else (label + text[0], label + text[1])
