"""A board that is no plain grid, as text: hexagons get slanted strokes, and bricks box drawing."""

from __future__ import annotations

from itertools import pairwise

from cspuz.drawing.diagram import Diagram, cell_spot
from cspuz.drawing.figures.figure import LIGHT
from cspuz.drawing.text.alphabet import ANSWER, BRACKETS, FAINT, Alphabet, label_style
from cspuz.drawing.text.canvas import Canvas, columns
from cspuz.drawing.text.spans import draw_spans
from cspuz.genre.places import Place, Spot
from urlcodecs.geometry import Edge


class StaggeredText:
    """Each row of spots is a row of text. Columns follow from where the board says that things lie."""

    def __init__(self, diagram: Diagram, alphabet: Alphabet) -> None:
        self._diagram, self._alphabet, self._canvas = diagram, alphabet, Canvas()
        self._labels = {spot: alphabet.label(marks) for spot, marks in diagram.spots.items()}
        self._sizes = {spot: len(columns(label)) or 1 for spot, label in self._labels.items()}
        bracketed = (size + 2 * (spot in diagram.highlights) for spot, size in self._sizes.items())
        self._cell_width = 4 * (max(bracketed, default=1) // 4 + 1)
        corners = diagram.board.corners(diagram.board.cells[0])
        self._boxed = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise([*corners, corners[0]]))
        self._arms: dict[tuple[int, int], list[int]] = {}

    def draw(self) -> Canvas:
        self._draw_cells()
        self._draw_lines()
        draw_spans(self._canvas, self._diagram, self._alphabet, self._slot)
        for spot, label in self._labels.items():
            if label:
                self._write(spot, label, label_style(self._diagram.spots[spot]), -(self._sizes[spot] // 2))
        for spot, kinds in self._diagram.highlights.items():
            brackets, size = BRACKETS[kinds[-1]], self._sizes.get(spot, 1)
            self._write(spot, brackets.left, brackets.style, -(size // 2) - 1)
            self._write(spot, brackets.right, brackets.style, size - size // 2)
        return self._canvas

    def _slot(self, spot: Spot) -> tuple[int, int]:
        return spot[0], round(self._diagram.point(spot)[0] * self._cell_width)

    def _write(self, spot: Spot, text: str, style: str, shift: int = 0) -> None:
        row, column = self._slot(spot)
        self._canvas.put(row, max(0, column + shift), text, style)

    def _draw_cells(self) -> None:
        diagram, inside = self._diagram, self._cell_width - 1
        for spot in map(cell_spot, filter(diagram.has_cell, diagram.board.cells)):
            if fill := diagram.fill_at(spot):
                self._write(spot, self._alphabet.pick(fill.text) * inside, fill.style, -(inside // 2))
            elif not self._boxed:
                self._write(spot, self._alphabet.pick(("·", ".")), FAINT)

    def _draw_lines(self) -> None:
        diagram, board = self._diagram, self._diagram.board
        lines = [(mark, mark.figure.line) for mark in diagram.marks() if mark.figure.line]
        # Light lines would hide which borders are walls, in ASCII above all.
        if self._boxed and not lines:
            for edge in filter(diagram.gaps.isdisjoint, board.edges):
                self._draw_border(edge, LIGHT, FAINT)
        for edge in diagram.outline():
            self._draw_border(edge, self._alphabet.frame, "")
        for mark, line in lines:
            style = "" if mark.given else ANSWER
            if line.along:
                self._draw_border(mark.position, self._alphabet.weight(line, mark.given), style)
            else:
                (ax, ay), (bx, by) = (board.centre(*cell) for cell in mark.position)
                self._write(Place.EDGE.spot(mark.position), self._alphabet.slope(by - ay, bx - ax), style)

    def _draw_border(self, edge: Edge, weight: int, style: str) -> None:
        spot, ((ax, ay), (bx, by)) = Place.EDGE.spot(edge), sorted(self._diagram.board.border(edge))
        if not self._boxed:
            self._write(spot, self._alphabet.slope(by - ay, bx - ax), style)
            return
        row, first, last = spot[0], round(ax * self._cell_width), round(bx * self._cell_width)
        upright = first == last
        slots = (
            [(row + k, first) for k in (-1, 0, 1)] if upright else [(row, k) for k in range(first, last + 1)]
        )
        back, on = (0, 1) if upright else (2, 3)
        for before, after in pairwise(slots):
            for slot, arm in ((before, on), (after, back)):
                arms = self._arms.setdefault(slot, [0, 0, 0, 0])
                arms[arm] = max(arms[arm], weight)
                self._canvas.put(*slot, self._alphabet.junction(*arms), style)
