"""What to draw at one position, in terms that both the terminal and the pictures understand."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol


class Named(Protocol):
    """A genre's own `Figure` or `Fill`, from `cspuz.drawing.figures`."""

    @property
    def name(self) -> str: ...


class Glyph(NamedTuple):
    """The parts are drawn in this order; leave out those not needed. An unknown name raises when drawn."""

    fill: str | Named | None = None
    """The whole cell's background: shade, black, hole, grey, ice, fire, red, green, blue, yellow, ..."""
    shape: str | Named | None = None
    """A `Figure`, or the name of a stock one: circle, bulb, star, tree, wall, link, ..."""
    colour: str | None = None
    """The figure's colour."""
    direction: str | None = None
    """Where the figure points."""
    text: tuple[str, ...] = ()
    """One label, or several that share the position."""


Look = Callable[[Any], Glyph]
"""How a layer's values are drawn."""
