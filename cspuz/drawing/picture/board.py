"""The shapes of one board, from the fills at the bottom to the highlights on top."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from cspuz.drawing.diagram import Diagram, cell_spot
from cspuz.drawing.figures.figure import Mark, Ruling, Stamp
from cspuz.drawing.figures.labels import BLANK, LABEL
from cspuz.drawing.palette import ANSWER, HAIRLINE, INK, NOTE, OUTLINE, RULING, TEXT_SIZE, WALL
from cspuz.drawing.picture.markers import draw_markers, draw_route
from cspuz.drawing.shapes import Pen, Point, Segment, box, joined, text_width
from cspuz.genre.places import Place, Seat, Spot
from cspuz.limits import checkpoint
from urlcodecs.geometry import DIRECTIONS, Edge, Grid

_LIST_STEP = 0.68
# Goes round a level line. Its pointed ends let the markers of lines that meet fit together.
_SLEEVE = [(-0.46, 0), (-0.27, -0.19), (0.27, -0.19), (0.46, 0), (0.27, 0.19), (-0.27, 0.19)]


class BoardPicture:
    """Draws a diagram's board with its top left corner at the origin; outside clues reach beyond that."""

    def __init__(self, diagram: Diagram, pen: Pen) -> None:
        self._diagram, self._pen = diagram, pen
        self._square = isinstance(diagram.board, Grid)
        self._centre, self._along = diagram.point, diagram.board.border
        # Sums may stand just off the board, which print shows as a black top row and left column.
        self._banded = any(mark.figure.banded for mark in diagram.marks())
        self._crossed: set[Spot] = set()
        self._reached = [
            diagram.board.centre(*cell) for row in diagram.board.rows for cell in row[:1] + row[-1:]
        ]

    def draw(self) -> tuple[Point, Point]:
        """Returns the top left and bottom right corners of what was drawn."""
        self._draw_fills()
        self._draw_ruling()
        self._draw_highlights(on_edges=True)
        self._draw_marks(under_lines=True)
        self._draw_highlights(on_edges=False)
        self._draw_walls()
        self._draw_links()
        self._draw_spans()
        self._draw_marks(under_lines=False)
        xs, ys = zip(*self._reached)
        board = self._diagram.board
        dx, dy = map(max, zip(*board.corners(board.cells[0])))
        return (min(xs) - dx, min(ys) - dy), (max(xs) + dx, max(ys) + dy)

    def _at(self, spot: Spot) -> Pen:
        checkpoint()
        return self._pen.at(*self._centre(spot))

    def _corners(self, spot: Spot) -> Sequence[Point]:
        return self._diagram.board.corners((spot[0] // 2, spot[1] // 2))

    def _across(self, edge: Edge) -> Segment:
        return self._centre(cell_spot(edge[0])), self._centre(cell_spot(edge[1]))

    def _is_outside(self, spot: Spot) -> bool:
        board = self._diagram.board
        return self._square and not (0 <= spot[0] <= 2 * board.height and 0 <= spot[1] <= 2 * board.width)

    def _is_void(self, spot: Spot) -> bool:
        """Whether it is off the board and holds nothing, so that a line towards it stops at the frame."""
        return self._is_outside(spot) and not self._diagram.spots.get(spot)

    def _draw_fills(self) -> None:
        diagram = self._diagram
        if self._banded:
            right, bottom = diagram.board.width, diagram.board.height
            self._pen.polygon([(-1, -1), (right, -1), (right, 0), (0, 0), (0, bottom), (-1, bottom)], INK)
            self._reached.append((-0.5, -0.5))
        for spot, marks in diagram.spots.items():
            if (fill := diagram.fill_at(spot)) and not self._is_outside(spot):
                pen = self._at(spot)
                pen.polygon(self._corners(spot), fill.colour)
                if fill.initialled and marks[0].fill is fill:
                    pen.at(-0.33, -0.31).label(fill.name[0].upper(), 0.28, INK, bold=True)

    def _draw_ruling(self) -> None:
        diagram, pen = self._diagram, self._pen
        board = diagram.board
        if diagram.ruling is Ruling.DOTS and isinstance(board, Grid):
            for y, x in board.vertices:
                pen.at(x, y).disc(0.055, INK)
        elif diagram.ruling is Ruling.CENTRES:
            pen.lines(joined(map(self._across, board.edges)), RULING, HAIRLINE)
        elif diagram.ruling.framed:
            dashes = (0.1, 0.1) if diagram.ruling is Ruling.DASHED else ()
            pen.lines(self._inner_lines(), RULING, HAIRLINE, dashes)
            if any(mark.place.seat is Seat.MARGIN and len(mark.glyph.text) > 1 for mark in diagram.marks()):
                # Lists of run lengths are counted off, which a line after every five cells makes easier.
                fives = [[(x, 0), (x, board.height)] for x in range(5, board.width, 5)]
                fives += [[(0, y), (board.width, y)] for y in range(5, board.height, 5)]
                pen.lines(fives, INK, 0.04)

    def _inner_lines(self) -> list[Segment]:
        diagram, board = self._diagram, self._diagram.board
        if self._square and not diagram.gaps:
            start = -self._banded
            upright = [((x, start), (x, board.height)) for x in range(start + 1, board.width)]
            return [*upright, *(((start, y), (board.width, y)) for y in range(start + 1, board.height))]
        return joined(self._along(edge) for edge in board.edges if diagram.gaps.isdisjoint(edge))

    def _draw_walls(self) -> None:
        diagram, pen = self._diagram, self._pen
        given: list[Segment] = []
        drawn: dict[float, list[Segment]] = defaultdict(list)
        for mark in diagram.marks():
            if (line := mark.figure.line) and line.track:
                pen.lines([self._along(mark.position)], NOTE, line.width)
            elif line and line.along:
                (given if mark.given else drawn[line.width]).append(self._along(mark.position))
        # The frame covers the ends of thinner lines, and thicker ones cover the frame.
        for width in [width for width in drawn if width < WALL and not diagram.answer_on_frame]:
            pen.lines(joined(drawn.pop(width)), ANSWER, width)
        if self._banded:
            right, bottom = diagram.board.width, diagram.board.height
            pen.lines([[(-1, -1), (right, -1), (right, bottom), (-1, bottom), (-1, -1)]], INK, WALL)
        elif diagram.ruling.framed:
            width = OUTLINE if diagram.open_frame else WALL
            pen.lines(joined(map(self._along, diagram.outline())), INK, width)
        for width, segments in drawn.items():
            pen.lines(joined(segments), ANSWER, width)
        # Where the player draws walls too, the given ones stand out by their weight.
        width = 0.15 if diagram.ruling is Ruling.DASHED else WALL
        pen.lines(joined(given), INK, width)

    def _draw_links(self) -> None:
        marks = list(self._diagram.marks())
        rounded = {mark.position for mark in marks if mark.figure.ends_lines}
        links: dict[tuple[bool, float], list[Segment]] = defaultdict(list)
        for mark in marks:
            if not (line := mark.figure.line) or line.along:
                continue
            self._crossed.update(map(cell_spot, mark.position))
            middle = self._centre(mark.place.spot(mark.position))
            (ax, ay), (bx, by) = (
                middle if cell in rounded or self._is_void(cell_spot(cell)) else self._centre(cell_spot(cell))
                for cell in mark.position
            )
            for offset in line.offsets:
                dx, dy = (ay - by) * offset, (bx - ax) * offset
                links[mark.given, line.width].append(((ax + dx, ay + dy), (bx + dx, by + dy)))
        for (given, width), segments in links.items():
            self._pen.lines(joined(segments), INK if given else ANSWER, width)

    def _draw_spans(self) -> None:
        for (place, position), kinds in self._diagram.span_highlights.items():
            pen, half = self._aimed_along(place, position)
            outline = [(x + math.copysign(max(half - 0.5, 0), x), y) for x, y in _SLEEVE]
            draw_markers(pen, outline, kinds)
        for mark in self._diagram.spans:
            if line := mark.figure.line:
                pen, half = self._aimed_along(mark.place, mark.position)
                strands = [[(-half, offset), (half, offset)] for offset in line.offsets]
                pen.lines(strands, INK if mark.given else ANSWER, line.width)
            self._paint(Stamp(self._at(mark.place.spot(mark.position)), mark))

    def _aimed_along(self, place: Place, position: Any) -> tuple[Pen, float]:
        """A pen half way between a span's ends that points at the second, and how far away that is."""
        (ax, ay), (bx, by) = map(self._centre, place.ends(position))
        length = math.hypot(bx - ax, by - ay)
        pen = self._pen.at((ax + bx) / 2, (ay + by) / 2)
        return pen.towards((bx - ax) / length, (by - ay) / length), length / 2

    def _paint(self, stamp: Stamp) -> None:
        mark, (x, y) = stamp.mark, stamp.pen.origin
        if mark.figure.paint:
            ends = [(ex - x, ey - y) for ex, ey in map(self._centre, mark.place.ends(mark.position))]
            mark.figure.paint(stamp._replace(ends=ends) if ends else stamp)

    def _draw_marks(self, under_lines: bool) -> None:
        bare = not self._diagram.ruling.framed
        for spot, marks in self._diagram.spots.items():
            stamped = [
                mark for mark in marks if mark.figure.paint and (mark.figure is not LABEL or mark.glyph.text)
            ]
            ground = self._diagram.fill_at(spot)
            if any(not mark.given and mark.figure is not BLANK for mark in marks):
                stamped = [mark for mark in stamped if mark.figure is not BLANK]
            if spot not in self._diagram.highlights:
                stamped = [mark for mark in stamped if not self._goes_without_saying(mark)]
            central = [mark for mark in stamped if mark.place.seat is not Seat.CORNER]
            noted = any(mark.figure is BLANK for mark in stamped)
            for mark in sorted(stamped, key=lambda each: each.given):
                if mark.figure.under_lines != under_lines:
                    continue
                if self._is_outside(spot) and mark.figure is LABEL and spot not in self._crossed:
                    self._draw_list(spot, mark)
                    continue
                # A note moves aside for a clue, but a clue moves aside for an answer.
                shared = len(central) > 1 and (mark.figure is BLANK or not noted)
                pen = self._at(spot)
                crowded = mark.figure.bulky or any(len(o.label) > 1 for o in stamped if o not in central)
                if mark.place.seat is Seat.CELL and crowded and len(central) < len(stamped):
                    pen = (pen if spot in self._crossed else pen.at(0.09, 0.09)).scaled(0.8)
                elif mark.place.seat is Seat.CELL and self._between_signs(spot):
                    pen = pen.scaled(0.8)
                self._paint(Stamp(pen, mark, ground, spot in self._crossed, shared, bare))
                if self._is_outside(spot):
                    self._reached.append(self._centre(spot))

    def _goes_without_saying(self, mark: Mark) -> bool:
        """Whether it is a cross beside a dark cell, or where no two islands face each other."""
        if mark.figure is not BLANK or mark.place is not Place.EDGE or not self._diagram.linked:
            return False
        if self._diagram.ruling is Ruling.NONE:
            j, i = mark.place.spot(mark.position)
            islands, here = (self._islands["row", j], i) if j % 2 else (self._islands["column", i], j)
            return not islands or not min(islands) < here < max(islands)
        return any(fill and fill.dark for fill in map(self._diagram.fill_at, mark.place.ends(mark.position)))

    @cached_property
    def _islands(self) -> dict[tuple[str, int], list[int]]:
        """For each row and column of spots, where along it a cell holds a given."""
        places = defaultdict(list)
        for mark in self._diagram.marks():
            if mark.given and mark.place.seat is Seat.CELL:
                j, i = mark.place.spot(mark.position)
                places["row", j].append(i)
                places["column", i].append(j)
        return places

    def _between_signs(self, spot: Spot) -> bool:
        beside = (self._diagram.spots.get(way.step(spot), ()) for way in DIRECTIONS)
        return any(mark.glyph.text for marks in beside for mark in marks)

    def _draw_list(self, spot: Spot, mark: Mark) -> None:
        """Outside clues, in reading order, running away from the board."""
        x, y = self._centre(spot)
        upright = not 0 <= spot[0] <= 2 * self._diagram.board.height
        sign = -1 if min(spot) < 0 else 1
        distance = -_LIST_STEP / 2 - 0.05
        for entry in mark.glyph.text[::sign]:
            length = _LIST_STEP if upright else max(_LIST_STEP, text_width(entry, TEXT_SIZE) + 0.2)
            offset = sign * (distance + length / 2)
            centre = (x, y + offset) if upright else (x + offset, y)
            self._pen.at(*centre).label(entry, TEXT_SIZE, INK, bold=True, room=0.85 * upright)
            self._reached.append(centre)
            distance += length

    def _draw_highlights(self, on_edges: bool) -> None:
        route: list[Segment] = []
        markers = []
        for spot, kinds in self._diagram.highlights.items():
            j, i = spot
            is_cell = j % 2 and i % 2 and (self._square or (j // 2, i // 2) in self._diagram.board)
            if on_edges != (not is_cell and bool(j % 2 or i % 2)):
                continue
            if is_cell:
                outline = [(0.84 * x, 0.84 * y) for x, y in self._corners(spot)]
            elif not on_edges:
                outline = box(0.33, 0.33)
            elif not self._square:
                outline = box(0.2, 0.2)
            else:
                upright = bool(j % 2) != self._diagram.linked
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
