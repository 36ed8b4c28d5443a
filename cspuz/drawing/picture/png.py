"""Paints a sheet with Pillow: enlarged, then reduced, which smooths the edges."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import accumulate, cycle, pairwise

from PIL import Image, ImageDraw, ImageFont

from cspuz.drawing.fonts import runs
from cspuz.drawing.palette import PAPER
from cspuz.drawing.picture.sheet import CELL_PIXELS, Sheet
from cspuz.drawing.shapes import Disc, Label, Point, Polygon, Segment, Shape, Strokes
from cspuz.limits import checkpoint

MAX_PIXELS = 16_000_000
_MAX_WORKING_PIXELS = 24_000_000
_MAX_SIDE = 32_000
_SHARPNESS = 1.5
"""Pixels for each of the SVG's units."""


def png(sheet: Sheet) -> bytes:
    area = sheet.width * sheet.height
    scale = min(
        CELL_PIXELS * _SHARPNESS, math.sqrt(MAX_PIXELS / area), _MAX_SIDE / max(sheet.width, sheet.height)
    )
    width, height = max(1, int(sheet.width * scale)), max(1, int(sheet.height * scale))
    enlargement = max(1, min(3, math.isqrt(_MAX_WORKING_PIXELS // (width * height))))
    image = Image.new("RGB", (width * enlargement, height * enlargement), PAPER)
    for shapes, origin in sheet.panels:
        brush = _Brush(image, origin, scale * enlargement)
        for shape in shapes:
            checkpoint()
            brush.paint(shape)
    file = BytesIO()
    (image.reduce(enlargement) if enlargement > 1 else image).save(file, "PNG")
    return file.getvalue()


class _Brush:
    def __init__(self, image: Image.Image, origin: Point, scale: float) -> None:
        self._draw, self._origin, self._scale = ImageDraw.Draw(image), origin, scale

    def paint(self, shape: Shape) -> None:
        match shape:
            case Polygon(points, fill, stroke, width):
                self._draw.polygon(list(map(self._pixel, points)), fill)
                if stroke:
                    self.paint(Strokes([[*points, points[0]]], stroke, width))
            case Disc(centre, radius, fill, stroke, width):
                if stroke:
                    self._disc(centre, radius + width / 2, stroke)
                self._disc(centre, radius - width / 2, fill)
            case Strokes(paths, colour, width, dashes):
                visible = sum(dashes) * self._scale > 4
                for path in paths:
                    for segment in _dashed(path, dashes) if visible else pairwise(path):
                        self._segment(segment, colour, width)
            case Label():
                self._label(shape)

    def _pixel(self, point: Point) -> Point:
        return (point[0] + self._origin[0]) * self._scale, (point[1] + self._origin[1]) * self._scale

    def _disc(self, centre: Point, radius: float, colour: str) -> None:
        self._draw.circle(self._pixel(centre), radius * self._scale, colour)

    def _segment(self, segment: Segment, colour: str, width: float) -> None:
        pixels = max(1, round(width * self._scale))
        self._draw.line(list(map(self._pixel, segment)), colour, pixels)
        if pixels > 3:
            for end in segment:
                self._draw.circle(self._pixel(end), (pixels - 1) / 2, colour)

    def _label(self, label: Label) -> None:
        size = max(1, round(label.size * self._scale))
        stencil, left, top = _lettering(label.text, size, label.bold, label.from_left)
        x, y = self._pixel((label.centre[0], label.baseline))
        self._draw.bitmap((round(x + left), round(y + top)), stencil, label.colour)


@lru_cache(maxsize=256)
def _lettering(text: str, size: int, bold: bool, from_left: bool) -> tuple[Image.Image, float, float]:
    """The text as a stencil, and its offset from the anchor. Boards repeat a few labels many times."""
    pieces = _pieces(text, size)
    lengths = [font.getlength(run) for font, run in pieces]
    starts = list(accumulate(lengths, initial=0 if from_left else -sum(lengths) / 2))
    weight = size // 40 if bold else 0
    left, top = starts[0] - size, -2 * size
    stencil = Image.new("L", (int(sum(lengths)) + 2 * size, 3 * size))
    for (font, run), start in zip(pieces, starts):
        ImageDraw.Draw(stencil).text((start - left, -top), run, 255, font, "ls", stroke_width=weight)
    inked = stencil.getbbox() or (0, 0, 1, 1)
    return stencil.crop(inked), left + inked[0], top + inked[1]


def _pieces(text: str, size: int) -> list[tuple[ImageFont.FreeTypeFont | ImageFont.ImageFont, str]]:
    """Pillow's built-in font has little beyond ASCII."""
    if text.isascii():
        return [(ImageFont.load_default(size), text)]
    return [(ImageFont.truetype(font.path, size), run) for font, run in runs(text)]


def _dashed(path: Sequence[Point], dashes: Sequence[float]) -> Iterator[Segment]:
    pattern = cycle(dashes)
    left, drawing = next(pattern), True
    for start, end in pairwise(path):
        while (length := math.dist(start, end)) > left:
            share = left / length
            stop = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            if drawing:
                yield start, stop
            start, left, drawing = stop, next(pattern), not drawing
        if drawing:
            yield start, end
        left -= length
