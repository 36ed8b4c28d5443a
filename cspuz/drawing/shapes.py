"""The few opaque shapes that every picture is made of. Lengths are in cell widths, and y grows downwards."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import east_asian_width

from urlcodecs.geometry import Point as Point

Segment = tuple[Point, Point]


class Polygon(NamedTuple):
    points: Sequence[Point]
    fill: str
    stroke: str | None = None
    width: float = 0


class Disc(NamedTuple):
    centre: Point
    radius: float
    fill: str
    stroke: str | None = None
    width: float = 0


class Strokes(NamedTuple):
    """Lines of one style, with round ends."""

    paths: Sequence[Sequence[Point]]
    colour: str
    width: float
    dashes: Sequence[float] = ()
    """The lengths drawn and left out, in turn."""


class Label(NamedTuple):
    centre: Point
    text: str
    size: float
    colour: str
    bold: bool = False
    from_left: bool = False
    """Whether `centre` is the middle of the text's left end."""

    @property
    def baseline(self) -> float:
        return self.centre[1] + 0.355 * self.size


Shape = Polygon | Disc | Strokes | Label


def text_width(text: str, size: float) -> float:
    """An estimate on the wide side, since the viewer chooses the font."""
    return size * sum(
        1.0 if east_asian_width(char) in "WF" else 0.75 if char.isupper() else 0.58 for char in text
    )


def arc(centre: Point, radius: float, start: float, end: float, steps: int = 12) -> list[Point]:
    """Points on a circle between two angles, in degrees clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def box(half_width: float, half_height: float) -> list[Point]:
    return [(x * half_width, y * half_height) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def joined(segments: Iterable[Segment]) -> list[Segment]:
    """The segments with straight runs merged, which keeps files small and dashes even."""
    runs: dict[tuple[Point, Point], Segment] = {}
    for start, end in sorted(sorted(segment) for segment in segments):
        step = round(end[0] - start[0], 3), round(end[1] - start[1], 3)
        first = runs.pop((start, step), [start])[0]
        runs[end, step] = first, end
    return list(runs.values())


class Pen(NamedTuple):
    """Adds shapes to a list, in coordinates round an origin of its own."""

    shapes: list[Shape]
    origin: Point = (0, 0)
    facing: Point = (1, 0)
    """Where the pen's own x axis points."""
    scale: float = 1
    """Multiplies its lengths, but not the widths of its lines."""

    def at(self, x: float, y: float) -> Pen:
        return Pen(self.shapes, self._placed((x, y)), scale=self.scale)

    def towards(self, dx: float, dy: float) -> Pen:
        return Pen(self.shapes, self.origin, (dx, dy), self.scale)

    def scaled(self, factor: float) -> Pen:
        return self._replace(scale=self.scale * factor)

    def _placed(self, point: Point) -> Point:
        x, y, (dx, dy) = point[0] * self.scale, point[1] * self.scale, self.facing
        return self.origin[0] + x * dx - y * dy, self.origin[1] + x * dy + y * dx

    def polygon(
        self, points: Iterable[Point], fill: str, stroke: str | None = None, width: float = 0
    ) -> None:
        self.shapes.append(Polygon(list(map(self._placed, points)), fill, stroke, width))

    def disc(self, radius: float, fill: str, stroke: str | None = None, width: float = 0) -> None:
        self.shapes.append(Disc(self.origin, radius * self.scale, fill, stroke, width))

    def lines(
        self, paths: Iterable[Iterable[Point]], colour: str, width: float, dashes: Sequence[float] = ()
    ) -> None:
        if placed := [list(map(self._placed, path)) for path in paths]:
            self.shapes.append(Strokes(placed, colour, width, dashes))

    def label(
        self, text: str, size: float, colour: str, *, bold: bool = False, room: float = 0, left: bool = False
    ) -> None:
        """Text, made smaller if it would be wider than `room`."""
        if text:
            fitted = min(size, room / text_width(text, 1)) if room else size
            self.shapes.append(Label(self.origin, text, fitted * self.scale, colour, bold, left))
