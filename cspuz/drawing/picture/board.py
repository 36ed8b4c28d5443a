"""The shapes of one board, from the fills at the bottom to the highlights on top."""

from __future__ import annotations

import math
from collections import defaultdict
from functools import cached_property

from cspuz.drawing.figure import LINKS, WALLS, Figure, Mark, Ruling, Spot, cell_spot
from cspuz.drawing.picture import palette
from cspuz.drawing.picture.markers import draw_markers, draw_route
from cspuz.drawing.picture.shapes import Pen, Point, Segment, arc, box, joined, text_width
from cspuz.drawing.picture.symbols import TEXT_SIZE, Stamp, is_under_lines, paint
from cspuz.genre.places import Place
from urlcodecs.geometry import Edge, Grid

_HEX_SIDE = 1 / math.sqrt(3)
_LIST_STEP = 0.68
# Goes round a level line. Its pointed ends let the markers of lines that meet fit together.
_SLEEVE = [(-0.46, 0), (-0.27, -0.19), (0.27, -0.19), (0.46, 0), (0.27, 0.19), (-0.27, 0.19)]
_NOT_STAMPED = {*LINKS, *WALLS, "member"}
# These would run into a room's number in the corner of their cell.
_BULKY = ("bulb", "star")
_INITIALLED = ("red", "green", "blue", "yellow", "cyan", "magenta")


class BoardPicture:
    """Draws a figure's board with its top left corner at the origin; outside clues reach beyond that."""

    def __init__(self, figure: Figure, pen: Pen) -> None:
        self._figure, self._pen = figure, pen
        self._square = isinstance(figure.board, Grid)
        self._cell = box(0.5, 0.5) if self._square else arc((0, 0), _HEX_SIDE, 30, 330, 5)
        # Sums may stand just off the board, which print shows as a black top row and left column.
        self._banded = any(mark.glyph.shape == "sum" for mark in figure.marks())
        self._crossed: set[Spot] = set()
        self._reached = [self._centre(cell_spot(row[end])) for row in figure.board.rows for end in (0, -1)]

    def draw(self) -> tuple[Point, Point]:
        """Returns the top left and bottom right corners of what was drawn."""
        self._draw_fills()
        self._draw_ruling()
        self._draw_highlights(on_edges=True)
        self._draw_marks(under_lines=True)
        self._draw_highlights(on_edges=False)
        self._draw_walls()
        self._draw_links()
        self._draw_marks(under_lines=False)
        xs, ys = zip(*self._reached)
        reach = max(y for _, y in self._cell)
        return (min(xs) - 0.5, min(ys) - reach), (max(xs) + 0.5, max(ys) + reach)

    def _centre(self, spot: Spot) -> Point:
        j, i = spot
        return (i / 2, j / 2) if self._square else ((i + 1) / 4, (0.75 * j + 0.25) * _HEX_SIDE)

    def _at(self, spot: Spot) -> Pen:
        return self._pen.at(*self._centre(spot))

    def _across(self, edge: Edge) -> Segment:
        return self._centre(cell_spot(edge[0])), self._centre(cell_spot(edge[1]))

    def _along(self, edge: Edge) -> Segment:
        (ax, ay), (bx, by) = self._across(edge)
        half = 0.5 if self._square else _HEX_SIDE / 2
        x, y, dx, dy = (ax + bx) / 2, (ay + by) / 2, (ay - by) * half, (bx - ax) * half
        return (round(x - dx, 4), round(y - dy, 4)), (round(x + dx, 4), round(y + dy, 4))

    def _is_outside(self, spot: Spot) -> bool:
        board = self._figure.board
        return self._square and not (0 <= spot[0] <= 2 * board.height and 0 <= spot[1] <= 2 * board.width)

    def _draw_fills(self) -> None:
        figure = self._figure
        if self._banded:
            right, bottom = figure.board.width, figure.board.height
            self._pen.polygon(
                [(-1, -1), (right, -1), (right, 0), (0, 0), (0, bottom), (-1, bottom)], palette.INK
            )
            self._reached.append((-0.5, -0.5))
        for spot, marks in figure.spots.items():
            if (fill := figure.fill_at(spot)) and not self._is_outside(spot):
                pen = self._at(spot)
                pen.polygon(self._cell, palette.fill_colour(fill))
                if marks[0].glyph.fill in _INITIALLED:
                    pen.at(-0.33, -0.31).label(fill[0].upper(), 0.28, palette.INK, bold=True)

    def _draw_ruling(self) -> None:
        figure, pen = self._figure, self._pen
        board = figure.board
        if figure.ruling is Ruling.DOTS and isinstance(board, Grid):
            for y, x in board.vertices:
                pen.at(x, y).disc(0.055, palette.INK)
        elif figure.ruling is Ruling.CENTRES:
            pen.lines(joined(map(self._across, board.edges)), palette.RULING, palette.HAIRLINE)
        elif figure.ruling.framed:
            dashes = (0.1, 0.1) if figure.ruling is Ruling.DASHED else ()
            pen.lines(self._inner_lines(), palette.RULING, palette.HAIRLINE, dashes)
            if any(mark.place is Place.OUTSIDE and len(mark.glyph.text) > 1 for mark in figure.marks()):
                # Lists of run lengths are counted off, which a line after every five cells makes easier.
                fives = [[(x, 0), (x, board.height)] for x in range(5, board.width, 5)]
                fives += [[(0, y), (board.width, y)] for y in range(5, board.height, 5)]
                pen.lines(fives, palette.INK, 0.04)

    def _inner_lines(self) -> list[Segment]:
        figure, board = self._figure, self._figure.board
        if self._square and not figure.gaps:
            start = -self._banded
            upright = [((x, start), (x, board.height)) for x in range(start + 1, board.width)]
            return [*upright, *(((start, y), (board.width, y)) for y in range(start + 1, board.height))]
        return joined(self._along(edge) for edge in board.edges if figure.gaps.isdisjoint(edge))

    def _draw_walls(self) -> None:
        figure, pen = self._figure, self._pen
        walls: dict[tuple[str | None, bool], list[Segment]] = defaultdict(list)
        for mark in figure.marks():
            if mark.glyph.shape in WALLS:
                walls[mark.glyph.shape, mark.given].append(self._along(mark.position))
        pen.lines(joined(walls["wall", False]), palette.ANSWER, 0.08)
        if self._banded:
            right, bottom = figure.board.width, figure.board.height
            pen.lines(
                [[(-1, -1), (right, -1), (right, bottom), (-1, bottom), (-1, -1)]], palette.INK, palette.WALL
            )
        elif figure.ruling.framed:
            width = palette.OUTLINE if figure.open_frame else palette.WALL
            pen.lines(joined(map(self._along, figure.outline())), palette.INK, width)
        pen.lines(joined(walls["fence", False]), palette.ANSWER, palette.LINE)
        # Where the player draws walls too, the given ones stand out by their weight.
        width = 0.15 if figure.ruling is Ruling.DASHED else palette.WALL
        pen.lines(joined(walls["wall", True] + walls["fence", True]), palette.INK, width)

    def _draw_links(self) -> None:
        marks = list(self._figure.marks())
        rounded = {mark.position for mark in marks if mark.glyph.shape == "turns"}
        links: dict[tuple[bool, float], list[Segment]] = defaultdict(list)
        for mark in marks:
            if mark.glyph.shape not in LINKS:
                continue
            self._crossed.update(map(cell_spot, mark.position))
            middle = self._centre(mark.place.spot(mark.position))
            (ax, ay), (bx, by) = (
                middle if cell in rounded else self._centre(cell_spot(cell)) for cell in mark.position
            )
            width = palette.LINE if mark.glyph.shape == "link" else 0.08
            for offset in (-0.12, 0.12) if mark.glyph.shape == "double-bridge" else (0,):
                dx, dy = (ay - by) * offset, (bx - ax) * offset
                links[mark.given, width].append(((ax + dx, ay + dy), (bx + dx, by + dy)))
        for (given, width), segments in links.items():
            self._pen.lines(joined(segments), palette.INK if given else palette.ANSWER, width)

    def _draw_marks(self, under_lines: bool) -> None:
        bare = not self._figure.ruling.framed
        for spot, marks in self._figure.spots.items():
            stamped = [
                mark
                for mark in marks
                if mark.glyph.shape not in _NOT_STAMPED and (mark.glyph.shape or mark.glyph.text)
            ]
            ground = self._figure.fill_at(spot)
            if any(not mark.given and mark.glyph.shape != "blank" for mark in marks):
                stamped = [mark for mark in stamped if mark.glyph.shape != "blank"]
            if spot not in self._figure.highlights:
                stamped = [mark for mark in stamped if not self._goes_without_saying(mark)]
            central = [mark for mark in stamped if mark.place is not Place.ROOM]
            noted = any(mark.glyph.shape == "blank" for mark in stamped)
            for mark in sorted(stamped, key=lambda each: each.given):
                if is_under_lines(mark) != under_lines:
                    continue
                if self._is_outside(spot) and not mark.glyph.shape:
                    self._draw_list(spot, mark)
                    continue
                # A note moves aside for a clue, but a clue moves aside for an answer.
                shared = len(central) > 1 and (mark.glyph.shape == "blank" or not noted)
                pen = self._at(spot)
                if mark.place is Place.CELL and mark.glyph.shape in _BULKY and len(central) < len(stamped):
                    pen = (pen if spot in self._crossed else pen.at(0.09, 0.09)).scaled(0.8)
                elif mark.place is Place.CELL and self._between_signs(spot):
                    pen = pen.scaled(0.8)
                paint(Stamp(pen, mark, ground, spot in self._crossed, shared, bare))
                if self._is_outside(spot):
                    self._reached.append(self._centre(spot))

    def _goes_without_saying(self, mark: Mark) -> bool:
        """Whether it is a cross beside a dark cell, or where no two islands face each other."""
        if mark.glyph.shape != "blank" or mark.place is not Place.EDGE or not self._figure.linked:
            return False
        if self._figure.ruling is Ruling.NONE:
            j, i = mark.place.spot(mark.position)
            islands, here = (self._islands["row", j], i) if j % 2 else (self._islands["column", i], j)
            return not islands or not min(islands) < here < max(islands)
        return any(self._figure.fill_at(cell_spot(cell)) in palette.DARK_FILLS for cell in mark.position)

    @cached_property
    def _islands(self) -> dict[tuple[str, int], list[int]]:
        """For each row and column of spots, where along it a cell holds a given."""
        places = defaultdict(list)
        for mark in self._figure.marks():
            if mark.given and mark.place is Place.CELL:
                j, i = cell_spot(mark.position)
                places["row", j].append(i)
                places["column", i].append(j)
        return places

    def _between_signs(self, spot: Spot) -> bool:
        beside = (self._figure.spots.get((spot[0], spot[1] + step), ()) for step in (-1, 1))
        return any(mark.glyph.text for marks in beside for mark in marks)

    def _draw_list(self, spot: Spot, mark: Mark) -> None:
        """Outside clues, in reading order, running away from the board."""
        x, y = self._centre(spot)
        upright = not 0 <= spot[0] <= 2 * self._figure.board.height
        sign = -1 if min(spot) < 0 else 1
        distance = -_LIST_STEP / 2 - 0.05
        for entry in mark.glyph.text[::sign]:
            length = _LIST_STEP if upright else max(_LIST_STEP, text_width(entry, TEXT_SIZE) + 0.2)
            offset = sign * (distance + length / 2)
            centre = (x, y + offset) if upright else (x + offset, y)
            self._pen.at(*centre).label(entry, TEXT_SIZE, palette.INK, bold=True, room=0.85 * upright)
            self._reached.append(centre)
            distance += length

    def _draw_highlights(self, on_edges: bool) -> None:
        route: list[Segment] = []
        markers = []
        for spot, kinds in self._figure.highlights.items():
            j, i = spot
            is_cell = j % 2 and i % 2 and (self._square or (j // 2, i // 2) in self._figure.board)
            if on_edges != (not is_cell and bool(j % 2 or i % 2)):
                continue
            if is_cell:
                outline = [(0.84 * x, 0.84 * y) for x, y in self._cell]
            elif not on_edges:
                outline = box(0.33, 0.33)
            elif not self._square:
                outline = box(0.2, 0.2)
            else:
                upright = bool(j % 2) != self._figure.linked
                if "difference" in kinds:
                    # Whole stretches of line differ, and a marker round each edge would bury them.
                    (x, y), dx, dy = self._centre(spot), 0.5 * (not upright), 0.5 * upright
                    route.append(((x - dx, y - dy), (x + dx, y + dy)))
                    kinds = [kind for kind in kinds if kind != "difference"]
                outline = [(y, x) if upright else (x, y) for x, y in _SLEEVE]
            markers.append((self._at(spot), outline, kinds))
            self._reached.append(self._centre(spot))
        draw_route(self._pen, joined(route), "difference")
        for marker in markers:
            draw_markers(*marker)
