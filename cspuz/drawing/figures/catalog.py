"""The stock figures, fills and colours by name. A name that is none of them raises."""

from __future__ import annotations

from collections.abc import Collection
from importlib import import_module
from typing import Any

from cspuz.drawing.figures.figure import Figure, Fill, Mark
from cspuz.drawing.figures.fills import FILLS
from cspuz.drawing.figures.labels import LABEL
from cspuz.drawing.palette import COLOURS
from cspuz.genre.glyph import Glyph
from cspuz.genre.places import Pairs, Place
from urlcodecs.errors import InputError

_FAMILIES = ("arrows", "circles", "labels", "lines", "objects")

FIGURES = {
    figure.name: figure
    for family in _FAMILIES
    for figure in vars(import_module(f"cspuz.drawing.figures.{family}")).values()
    if isinstance(figure, Figure)
}
_FILLS = {fill.name: fill for fill in FILLS}


def figure_named(name: str) -> Figure:
    """A stock figure, to paint within one's own or to vary with `dataclasses.replace`."""
    return FIGURES[_known(name, FIGURES, "shape")]


def mark_of(glyph: Glyph, place: Place, position: Any, given: bool) -> Mark:
    fill, shape, colour, direction, text = glyph
    figure = LABEL if shape is None else shape if isinstance(shape, Figure) else figure_named(str(shape))
    ground = fill if fill is None or isinstance(fill, Fill) else _FILLS[_known(fill, _FILLS, "fill")]
    if colour is not None:
        _known(colour, COLOURS, "colour")
    if figure.directions is not None:
        _known(direction, figure.directions, f"direction of the {figure.name}")
    if isinstance(text, str):
        raise InputError(f"a glyph's text is a tuple of labels: write text=({text!r},)")
    if figure.line and not isinstance(place, Pairs):
        raise InputError(f"the {figure.name} is a line, and {place} has no two ends for it: use an edge")
    return Mark(glyph, place, position, given, figure, ground)


def _known(name: Any, names: Collection[Any], what: str) -> str:
    if name not in names:
        raise InputError(f"{name!r} is no {what}: use one of {', '.join(sorted(filter(None, names)))}")
    return str(name)
