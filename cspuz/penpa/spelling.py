"""The signs by which Penpa+ shows a layer's values."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cspuz.drawing.figures.catalog import FIGURES, mark_of
from cspuz.drawing.figures.figure import Figure
from cspuz.genre import AnswerLayer, ClueLayer, Glyph, Place, Seat
from cspuz.genre.domains import one_of
from cspuz.genre.glyph import Look
from urlcodecs.geometry import DIRECTIONS, Direction
from urlcodecs.penpa.signs import BLACK, BLANK, GAP, GUIDE, LIGHT, LINK, ROPE, WALL, Sign, is_symbol
from urlcodecs.puzzle import UNKNOWN, Puzzle

Signs = frozenset[Sign]

BOXED = Sign("box")
"""Stands in each cell that has a wall or the frame on all sides."""
HIDDEN = Sign("text", (UNKNOWN,))

_FILLS = {"shade": BLACK, "black": BLACK, "hole": BLACK, "grey": LIGHT, "gap": GAP} | {
    name: Sign("fill", colour) for name, colour in {"ice": "blue", "water": "blue", "fire": "red"}.items()
}
_TINTS = {"red": "red", "green": "green", "blue": "blue", "cyan": "blue", "magenta": "pink"}
_SHAPES = {
    "ring": Sign("circle", "white"),
    "wall": WALL,
    "fence": WALL,
    "thin-wall": GUIDE,
    "link": LINK,
    "bridge": LINK,
    "double-bridge": Sign("line", "double"),
    "rope": ROPE,
    "bomb": Sign("mine"),
}
_SUM_PARTS: dict[str | None, str] = {"right": "top right", "down": "bottom left"}
_COLOURS = ("white", "black", "grey")
_MOST_CHOICES = 2000
_LETTERS = 53


def name_of(part: Any) -> str | None:
    """The name of a glyph's fill or shape."""
    if isinstance(part, Figure):
        # A stock figure that a genre has varied looks the same.
        alike = (one for one in FIGURES.values() if (one.paint, one.text) == (part.paint, part.text))
        part = part if part.name in FIGURES else next(alike, part)
    return None if part is None else str(getattr(part, "name", part))


def side_of(position: Any) -> Direction | None:
    """The side of its cell that a position is on, if it is a cell with a direction."""
    return position[1] if isinstance(position, tuple) and isinstance(position[1], Direction) else None


def spelled(glyph: Glyph, place: Place, position: Any) -> Signs:
    if side := side_of(position):
        return frozenset(Sign("small", (str(side), label)) for label in glyph.text)
    shape, fill = name_of(glyph.shape), name_of(glyph.fill)
    if shape == "sum":
        return frozenset(Sign("small", (_SUM_PARTS[glyph.direction], label)) for label in glyph.text)
    if shape == "arms":
        return frozenset(Sign("arm", way) for way in str(glyph.direction).split())
    if shape == "strokes":
        return frozenset([Sign("other", "drawing")])  # No cell shows it: see `legends`.
    if shape == "bulb" and glyph.colour:
        return frozenset([Sign("text", (glyph.colour[0].upper(),))])
    signs, labels = set(), tuple(" ".join(glyph.text).split())
    if fill in _FILLS:
        signs.add(_FILLS[fill])
    elif fill and fill != "white":
        signs.add(Sign("fill", _TINTS.get(fill, "yellow")))
        if fill in (*_TINTS, "yellow"):
            signs.add(Sign("small", ("bottom right", fill[0].upper())))
    if shape == "tower":
        if glyph.direction:
            signs.add(Sign("arrow", str(glyph.direction)))
        if not (signs or labels):
            signs |= {BLANK, BOXED}
    elif shape:
        signs.add(figure := _figure(shape, glyph, place, position))
        if figure.kind in ("text", "small") and glyph.direction in DIRECTIONS:
            signs.add(Sign("arrow", str(glyph.direction)))
    if labels and place.seat is Seat.CORNER and not shape:
        signs.add(Sign("small", ("top left", " ".join(labels))))
    elif glyph.text:
        signs.add(Sign("text", labels) if labels else BLANK)
    return frozenset(signs)


def _figure(shape: str, glyph: Glyph, place: Place, position: Any) -> Sign:
    if shape in _SHAPES and not (glyph.colour or glyph.direction):
        return _SHAPES[shape]
    detail = glyph.direction or glyph.colour
    sign = Sign({"head": "arrow", "ring": "circle"}.get(shape, shape), detail and str(detail))
    if not (glyph.direction and glyph.colour) and (is_symbol(sign) or shape in ("slant", "diagonal")):
        return sign
    # Penpa+ lacks this figure, so it is written as it is in a terminal.
    mark = mark_of(glyph._replace(text=()), place, position, given=True)
    text = mark.figure.text(mark) if callable(mark.figure.text) else mark.figure.text
    label = "".join((text if isinstance(text, str) else text[0]).split()) or shape
    return Sign("small", ("top right", label)) if glyph.text else Sign("text", (label,))


def looks_of(layer: ClueLayer | AnswerLayer) -> tuple[Look, ...]:
    """The first is the one that is written."""
    return (*layer.penpa_looks, layer.look)


class Values:
    """Finds the values of a clue layer that some signs could stand for."""

    def __init__(self, layer: ClueLayer, blank: Puzzle, position: Any) -> None:
        self._listed = list(layer.choices(blank, position)[:_MOST_CHOICES])
        if layer.place.seat is Seat.LINE:
            # Edges across and down may take different values.
            for edge in blank.grid.edges_of[0, 0]:
                self._listed += layer.choices(blank, edge)[:_MOST_CHOICES]
        legal = layer.legal(blank) if callable(layer.legal) else layer.legal
        self._domain = legal or one_of(*self._listed)
        self._suggested: dict[Signs, list[Any]] = {}

    def suggested_by(self, signs: Signs) -> list[Any]:
        """Legal values, among which is any that is drawn with some of these signs."""
        if signs not in self._suggested:
            found = dict.fromkeys(self._listed)
            for guess in dict.fromkeys(_guesses(signs)):
                with suppress(ValueError):
                    found[self._domain.read(guess)] = None
            self._suggested[signs] = list(found)
        return self._suggested[signs]


def _guesses(signs: Signs) -> Iterator[Any]:
    texts = [sign.detail for sign in signs if sign.kind == "text"]
    texts += [tuple(sign.detail[1].split()) for sign in signs if sign.kind == "small"]
    singles: list[Any] = [UNKNOWN, None, 0]
    for labels in texts:
        entries = tuple(int(label) if label.isdecimal() and len(label) < 10 else label for label in labels)
        yield entries
        yield from ((way, *entries) for way in DIRECTIONS)
        singles.append(entries[0])
        if re.search("[A-Za-z]", labels[0]):
            yield from range(_LETTERS)
        if count := re.fullmatch(r"[A-Za-z](\d{1,9})", labels[0]):
            yield from ((letter, int(count[1])) for letter in range(_LETTERS))
        if signed := re.fullmatch(r"(\d{1,9})(\D?)", labels[0]):
            yield signed[2] or UNKNOWN, int(signed[1])
    yield from (sign.detail for sign in signs if sign.kind == "arrow")
    for single in singles:
        yield single
        for colour in _COLOURS:
            yield from ((single, colour), (colour, single))
        for way in (*DIRECTIONS, None):
            yield way, single
            yield from ((way, single, colour) for colour in _COLOURS)
