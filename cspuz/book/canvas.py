"""Text and boards on pages. Lengths are in millimetres, and sizes of type in points."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from cspuz.book.pdf import POINT, Bookmark, Item, Link, Page, Text
from cspuz.drawing.fonts import advance, runs
from cspuz.drawing.palette import INK
from cspuz.drawing.picture.sheet import Sheet
from cspuz.drawing.shapes import Disc, Label, Point, Polygon, Shape, Strokes

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING = "（「『【〈《［"
_CLOSING = "、。，．・：；？！）」』】〉》］ー〜々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
# A line may break after a space or next to a Japanese character, but not just inside a bracket or at a stop.
_UNBROKEN = re.compile(f"[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSING}]* *")


class Type(NamedTuple):
    size: float
    colour: str = INK
    bold: bool = False

    @property
    def leading(self) -> float:
        return self.size * POINT * 1.38


class Canvas:
    def __init__(self) -> None:
        self.pages: list[Page] = []

    def add_page(self, *, sideways: bool) -> None:
        self.pages.append(Page(sideways, []))

    def bookmark(self, name: str, y: float) -> None:
        self._add(Bookmark(name, y))

    def link(self, url: str, x: float, y: float, width: float, height: float) -> None:
        self._add(Link(url, (x, y, width, height)))

    def width(self, text: str, type: Type) -> float:
        return sum(advance(font, run) for font, run in runs(text, type.bold)) * type.size * POINT

    def wrap(self, text: str, type: Type, width: float, most: int | None = None) -> list[str]:
        """Its lines. If there are more than `most`, the last that is kept ends in an ellipsis."""
        lines = [""]
        for word in _UNBROKEN.findall(" ".join(text.split())):
            for part in [word] if self.width(word, type) <= width else word:
                if lines[-1] and self.width((lines[-1] + part).rstrip(), type) > width:
                    if len(lines) == most:
                        return [*map(str.rstrip, lines[:-1]), self._cut(lines[-1], type, width)]
                    lines.append("")
                lines[-1] += part
        return [line.strip() for line in lines if line.strip()]

    def write(self, text: str, type: Type, x: float, baseline: float, *, align: float = 0) -> None:
        """`align` is the share of the text that lies left of `x`."""
        x -= align * self.width(text, type) if align else 0
        self._add(Text(runs(text, type.bold), (x, baseline), *type))

    def write_lines(
        self, lines: Sequence[str], type: Type, x: float, top: float, *, align: float = 0
    ) -> float:
        """Returns where they end."""
        for number, line in enumerate(lines):
            self.write(line, type, x, top + (number + 0.75) * type.leading, align=align)
        return top + len(lines) * type.leading

    def rule(self, x: float, y: float, length: float, colour: str, thickness: float) -> None:
        self._add(Strokes([[(x, y), (x + length, y)]], colour, thickness))

    def draw(self, sheet: Sheet, x: float, y: float, cell: float) -> None:
        """From this top left corner, with cells of this size."""
        for shapes, (left, top) in sheet.panels:
            for shape in shapes:
                self._place(shape, (x + left * cell, y + top * cell), cell)

    def _place(self, shape: Shape, origin: Point, cell: float) -> None:
        def at(point: Point) -> Point:
            return origin[0] + point[0] * cell, origin[1] + point[1] * cell

        match shape:
            case Polygon(points, fill, stroke, width):
                self._add(Polygon(list(map(at, points)), fill, stroke, width * cell))
            case Disc(centre, radius, fill, stroke, width):
                self._add(Disc(at(centre), radius * cell, fill, stroke, width * cell))
            case Strokes(paths, colour, width, dashes):
                placed = [list(map(at, path)) for path in paths]
                self._add(Strokes(placed, colour, width * cell, [length * cell for length in dashes]))
            case Label((x, _), text, size, colour, bold, from_left):
                # Labels are laid out for taller digits than this font has.
                type, start = Type(1.08 * size * cell / POINT, colour, bold), at((x, shape.baseline))
                self.write(text, type, *start, align=0 if from_left else 0.5)

    def _add(self, item: Item) -> None:
        self.pages[-1].items.append(item)

    def _cut(self, line: str, type: Type, width: float) -> str:
        while line and self.width(line.rstrip() + "…", type) > width:
            line = line[:-1]
        return line.rstrip() + "…"
