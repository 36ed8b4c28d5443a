"""The parts of a page. Each knows its height before it is drawn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from cspuz.book.canvas import Canvas, Type
from cspuz.book.contents import Piece, example_of
from cspuz.book.wording import Wording
from cspuz.drawing.palette import INK
from cspuz.drawing.picture.sheet import MARGIN, Panel, Sheet, sheet
from cspuz.drawing.scene import Scene, diagrams
from cspuz.drawing.shapes import Disc
from cspuz.genre import Genre, Model
from cspuz.genre.solving import PuzzleSearch

GREY = "#555b66"
SMALL = Type(8, GREY)

_HEADING = Type(15, bold=True)
_BODY = Type(9.5)
_NUMBER = Type(14, bold=True)
_TITLE = Type(11, bold=True)
_DETAILS = Type(9, GREY)
_TWIST = Type(9)
_LINK = Type(6.5, GREY)
_EXAMPLE_CELL = 4.6
_EXAMPLE_SIDE = 34.0


class Block(NamedTuple):
    height: float
    draw: Callable[[float, float], None]
    """Takes its top left corner."""


class Picture(NamedTuple):
    """A board with whatever stands round it. Its size is in cells."""

    sheet: Sheet
    width: float
    height: float

    @staticmethod
    def of(scene: Scene) -> Picture:
        (diagram,) = diagrams(scene)
        diagram.rules = []  # They are set as text, in the booklet's language.
        drawn = sheet([diagram])
        ((shapes, (x, y)),) = drawn.panels
        # A circle on the frame hangs over into the margin.
        discs = [shape for shape in shapes if isinstance(shape, Disc)]
        edges = [min(x + disc.centre[0], y + disc.centre[1]) - disc.radius for disc in discs]
        margin = min([MARGIN, *edges])
        shifted = drawn._replace(panels=[Panel(shapes, (x - margin, y - margin))])
        return Picture(shifted, drawn.width - 2 * margin, drawn.height - 2 * margin)

    def cell_within(self, width: float, height: float) -> float:
        return min(width / self.width, height / self.height)


def title_block(canvas: Canvas, title: str, width: float) -> Block:
    type = Type(26, bold=True)
    if canvas.width(title, type) > 1.8 * width:
        type = Type(18, bold=True)
    lines = canvas.wrap(title, type, width, 5)

    def draw(x: float, y: float) -> None:
        canvas.write_lines(lines, type, x + width / 2, y, align=0.5)

    return Block(len(lines) * type.leading, draw)


def heading_block(canvas: Canvas, text: str, width: float) -> Block:
    def draw(x: float, y: float) -> None:
        canvas.bookmark(text, y)
        bottom = canvas.write_lines(canvas.wrap(text, _HEADING, width, 1), _HEADING, x, y)
        canvas.rule(x, bottom + 0.3, width, INK, 0.4)

    return Block(_HEADING.leading + 0.5, draw)


def rules_block(canvas: Canvas, wording: Wording, genre: Genre, width: float) -> Block:
    """The genre's name and rules, beside its example and the answer to that."""
    heading = heading_block(canvas, wording.name(genre), width)
    pictures = _example(genre)
    cell = min(
        [_EXAMPLE_CELL, *(picture.cell_within(_EXAMPLE_SIDE, 1.3 * _EXAMPLE_SIDE) for picture in pictures)]
    )
    beside = sum(picture.width * cell + 5 for picture in pictures)
    rules = [canvas.wrap(rule, _BODY, width - beside - 7) for rule in wording.rules(genre)]
    text_height = sum(len(lines) * _BODY.leading + 0.8 for lines in rules)
    height = max([text_height, *(picture.height * cell + SMALL.leading + 1 for picture in pictures)])

    def draw(x: float, y: float) -> None:
        heading.draw(x, y)
        top = y = y + heading.height + 3
        for lines in rules:
            canvas.write_lines(["•"], _BODY, x, y)
            y = canvas.write_lines(lines, _BODY, x + 4, y) + 0.8
        x += width - beside + 5
        for picture, caption in zip(pictures, (wording.example, wording.its_answer)):
            canvas.draw(picture.sheet, x, top, cell)
            middle, bottom = x + picture.width * cell / 2, top + picture.height * cell
            canvas.write_lines([caption], SMALL, middle, bottom + 1, align=0.5)
            x += picture.width * cell + 5

    return Block(heading.height + 3 + height, draw)


def _example(genre: Genre) -> list[Picture]:
    if not (puzzle := example_of(genre)):
        return []
    answer = PuzzleSearch(Model(genre, puzzle)).find()
    return [Picture.of(Scene(genre, puzzle, marks)) for marks in (None, answer)]


class Card:
    """A puzzle under its number and credits, in a column of a given width."""

    def __init__(self, canvas: Canvas, wording: Wording, piece: Piece, width: float, rules_page: int | None):
        self._canvas, self._piece, self._width = canvas, piece, width
        title, author, difficulty = piece.credits
        name = wording.name(piece.genre)
        details = [
            name if title else "",
            wording.difficulties.get(difficulty.lower(), difficulty),
            author and wording.by.format(author),
            wording.see_rules.format(rules_page) if rules_page else "",
        ]
        self._indent = canvas.width(str(piece.number), _NUMBER) + 2.5
        self._title = canvas.wrap(title or name, _TITLE, width - self._indent, 3)
        self._details = canvas.wrap(" · ".join(filter(None, details)), _DETAILS, width - self._indent, 3)
        twists = wording.twists(piece.genre, piece.result.puzzle.flags)
        self._twists = [line for twist in twists for line in canvas.wrap(twist, _TWIST, width)]
        self.above = len(self._title) * _TITLE.leading + len(self._details) * _DETAILS.leading + 2
        self.below = 0.6 + _LINK.leading + len(self._twists) * _TWIST.leading

    def draw(self, picture: Picture, cell: float, x: float, top: float) -> None:
        """`top` is that of the board."""
        canvas, y, link = self._canvas, top - self.above, self._piece.link
        canvas.write(str(self._piece.number), _NUMBER, x, y + 0.75 * _TITLE.leading)
        y = canvas.write_lines(self._title, _TITLE, x + self._indent, y)
        canvas.write_lines(self._details, _DETAILS, x + self._indent, y)
        canvas.draw(picture.sheet, x, top, cell)
        width, y = picture.width * cell, top + picture.height * cell + 0.6
        y = canvas.write_lines(
            canvas.wrap(urlsplit(link).netloc, _LINK, width, 1), _LINK, x + width, y, align=1
        )
        canvas.link(link, x, top, width, y - top)
        canvas.write_lines(self._twists, _TWIST, x, y)


def answers_row(
    canvas: Canvas, answers: Sequence[tuple[str, Picture, float]], lefts: Sequence[float]
) -> Block:
    """Each answer comes with its caption and the size of its cells."""
    above = _DETAILS.leading + 1

    def draw(x: float, y: float) -> None:
        for (caption, picture, cell), left in zip(answers, lefts):
            type = _DETAILS._replace(colour=INK)
            canvas.write_lines(
                canvas.wrap(caption, type, max(picture.width * cell, 30), 1), type, x + left, y
            )
            canvas.draw(picture.sheet, x + left, y + above, cell)

    return Block(above + max(picture.height * cell for _, picture, cell in answers), draw)
