"""Writes pages of shapes as a PDF. Lengths are in millimetres."""

from __future__ import annotations

import string
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import quote

from fpdf import FPDF
from fpdf.enums import StrokeCapStyle, StrokeJoinStyle, TextMode

from cspuz.book.truetype import write_truetype
from cspuz.drawing.fonts import CJK, Font, advance
from cspuz.drawing.shapes import Disc, Point, Polygon, Strokes

POINT = 25.4 / 72


class Text(NamedTuple):
    runs: Sequence[tuple[Font, str]]
    start: Point
    """The left end of its baseline."""
    size: float
    """In points."""
    colour: str
    bold: bool


class Link(NamedTuple):
    url: str
    box: tuple[float, float, float, float]


class Bookmark(NamedTuple):
    name: str
    y: float


Item = Polygon | Disc | Strokes | Text | Link | Bookmark


class Page(NamedTuple):
    sideways: bool
    items: list[Item]


def write_pdf(pages: Sequence[Page], paper: Point, title: str, language: str) -> bytes:
    pdf = FPDF(unit="mm", format=paper)
    pdf.set_auto_page_break(False)
    pdf.set_title(title)
    pdf.set_lang(language)
    pdf.set_creator("cspuz")
    with TemporaryDirectory() as folder:
        for font, characters in _characters(pages).items():
            path = Path(folder, "subset.ttf") if font is CJK else Path(font.path)
            if font is CJK:
                write_truetype(font.path, characters, path)
            pdf.add_font(font.file, fname=path)
        for page in pages:
            pdf.add_page("landscape" if page.sideways else "portrait")
            with pdf.local_context(
                stroke_cap_style=StrokeCapStyle.ROUND, stroke_join_style=StrokeJoinStyle.ROUND
            ):
                for item in page.items:
                    _paint(pdf, item)
        return bytes(pdf.output())


def _characters(pages: Sequence[Page]) -> dict[Font, set[str]]:
    used: dict[Font, set[str]] = {}
    texts: Iterator[Text] = (item for page in pages for item in page.items if isinstance(item, Text))
    for text in texts:
        for font, run in text.runs:
            used.setdefault(font, {" "}).update(run)
    return used


def _paint(pdf: FPDF, item: Item) -> None:
    match item:
        case Polygon(points, fill, stroke, width):
            pdf.polygon(list(points), style=_style(pdf, fill, stroke, width))
        case Disc((x, y), radius, fill, stroke, width):
            pdf.circle(x, y, radius, style=_style(pdf, fill, stroke, width))
        case Strokes(paths, colour, width, dashes):
            _stroke(pdf, colour, width)
            pdf.set_dash_pattern(*dashes[:2])
            for path in paths:
                pdf.polyline(list(path))
            pdf.set_dash_pattern()
        case Text():
            _write(pdf, item)
        case Link(url, box):
            pdf.link(*box, quote(url, safe=string.punctuation))
        case Bookmark(name, y):
            pdf.set_y(y)
            pdf.start_section(name)


def _write(pdf: FPDF, text: Text) -> None:
    x, y = text.start
    pdf.set_text_color(text.colour)
    for font, run in text.runs:
        pdf.set_font(font.file, size=text.size)
        if text.bold and font is CJK:  # It has one weight only.
            _stroke(pdf, text.colour, text.size * POINT / 45)
            with pdf.local_context(text_mode=TextMode.FILL_STROKE):
                pdf.text(x, y, run)
        else:
            pdf.text(x, y, run)
        x += advance(font, run) * text.size * POINT


def _style(pdf: FPDF, fill: str, stroke: str | None, width: float) -> str:
    pdf.set_fill_color(fill)
    if stroke:
        _stroke(pdf, stroke, width)
    return "DF" if stroke else "F"


def _stroke(pdf: FPDF, colour: str, width: float) -> None:
    pdf.set_draw_color(colour)
    pdf.set_line_width(width)
