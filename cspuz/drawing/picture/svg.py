"""Writes a sheet as SVG, with plain attributes only: no ids, styles or scripts that could clash in a page."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from cspuz.drawing.palette import PAPER
from cspuz.drawing.picture.sheet import CELL_PIXELS, Sheet
from cspuz.drawing.shapes import Disc, Label, Point, Polygon, Shape, Strokes
from cspuz.limits import checkpoint


def svg(sheet: Sheet) -> str:
    width, height = _length(sheet.width), _length(sheet.height)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif"'
        ' text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{escape(sheet.title)}</title>",
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>',
    ]
    for shapes, origin in sheet.panels:
        lines += [f'<g transform="translate({_points([origin])})">', *map(_element, shapes), "</g>"]
    return "\n".join([*lines, "</svg>\n"])


def _length(cells: float) -> str:
    return f"{round(cells * CELL_PIXELS, 2):.10g}"


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_length(x)},{_length(y)}" for x, y in points)


def _stroke(colour: str | None, width: float) -> str:
    return f' stroke="{colour}" stroke-width="{_length(width)}"' if colour else ""


def _element(shape: Shape) -> str:
    checkpoint()
    match shape:
        case Polygon(points, fill, stroke, width):
            return f'<polygon points="{_points(points)}" fill="{fill}"{_stroke(stroke, width)}/>'
        case Disc((x, y), radius, fill, stroke, width):
            place = f'cx="{_length(x)}" cy="{_length(y)}" r="{_length(radius)}"'
            return f'<circle {place} fill="{fill}"{_stroke(stroke, width)}/>'
        case Strokes(paths, colour, width, dashes):
            pattern = f' stroke-dasharray="{" ".join(map(_length, dashes))}"' if dashes else ""
            moves = "".join(f"M{_points(path)}" for path in paths)
            return f'<path d="{moves}" fill="none"{_stroke(colour, width)}{pattern}/>'
        case Label((x, _), text, size, colour, bold, from_left):
            place = f'x="{_length(x)}" y="{_length(shape.baseline)}" font-size="{_length(size)}"'
            extras = ' font-weight="bold"' * bold + ' text-anchor="start"' * from_left
            return f'<text {place} fill="{colour}"{extras}>{escape(text)}</text>'
