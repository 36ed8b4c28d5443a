"""Curve Data's drawings: small in a picture's cell; in text, a letter there and a list under the board."""

from __future__ import annotations

from cspuz.drawing.figures import Figure, Mark, Stamp
from cspuz.drawing.palette import INK, PAPER, RULING
from cspuz.drawing.shapes import box
from cspuz.genre import Glyph, Overlay, Place, looks
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.puzzle import Layer, Marks
from urlcodecs.strokes import grid_of, links_of

_LISTED_STEP = 0.3


def _paint(stamp: Stamp, step: float, width: float) -> None:
    curve = str(stamp.mark.glyph.direction)
    grid = grid_of(curve)
    top, left = (grid.height - 1) / 2, (grid.width - 1) / 2
    stamp.pen.lines(
        [[((x - left) * step, (y - top) * step) for y, x in link] for link in links_of(curve)], INK, width
    )


def _paint_in_cell(stamp: Stamp) -> None:
    step = 0.56 / max(max(grid_of(str(stamp.mark.glyph.direction)).size) - 1, 1)
    stamp.pen.polygon(box(0.38, 0.38), PAPER, RULING, 0.02)
    _paint(stamp, step, min(0.05, step / 3))


def _listed_size(mark: Mark) -> tuple[float, float]:
    grid = grid_of(str(mark.glyph.direction))
    return _LISTED_STEP * grid.width, _LISTED_STEP * grid.height


def _listed_text(mark: Mark) -> tuple[str, str]:
    curve = str(mark.glyph.direction)
    links = set(links_of(curve))
    boxed, plain = [], []
    for row, strokes in zip(grid_of(curve).rows, curve.split("/")):
        onward = [((y, x), (y, x + 1)) in links for y, x in row]
        boxed.append("".join(s.replace("·", " ") + ("─" if on else " ") for s, on in zip(strokes, onward)))
        plain.append(
            "".join((" " if s == "·" else "+") + ("-" if on else " ") for s, on in zip(strokes, onward))
        )
        plain.append("".join("| " if ((y, x), (y + 1, x)) in links else "  " for y, x in row))
    return "\n".join([mark.label, *boxed]), "\n".join([mark.label, *plain[:-1]])


_IN_CELL = Figure("curve", "", _paint_in_cell)
_LETTER = Figure("curve-letter", "", None)
_LISTED = Figure(
    "listed-curve", _listed_text, lambda stamp: _paint(stamp, _LISTED_STEP, 0.06), size=_listed_size
)


def curve_look(curve: str) -> Glyph:
    return looks.number(curve) if curve == UNKNOWN else Glyph(shape=_IN_CELL, direction=curve)


def _numbered(puzzle: Puzzle) -> dict[str, int]:
    curves = dict.fromkeys(curve for _, curve in sorted(puzzle["curve"].items()) if curve != UNKNOWN)
    return {curve: number for number, curve in enumerate(curves, 1)}


def _letters(puzzle: Puzzle, _: Marks) -> Layer:
    numbers = _numbered(puzzle)
    return {cell: numbers[curve] for cell, curve in puzzle["curve"].items() if curve in numbers}


CURVE_OVERLAYS = [
    Overlay(Place.CELL, lambda number: Glyph(shape=_LETTER, text=looks.letter(number).text), _letters),
    Overlay(
        Place.ITEM,
        lambda item: Glyph(shape=_LISTED, direction=item[0], text=looks.letter(item[1]).text),
        lambda puzzle, _: dict(enumerate(_numbered(puzzle).items())),
    ),
]
