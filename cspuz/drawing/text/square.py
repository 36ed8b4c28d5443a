"""A board of square cells as text. Every spot of the lattice gets a slot of one row and a few columns."""

from __future__ import annotations

from itertools import accumulate

from cspuz.drawing.diagram import Diagram, cell_spot
from cspuz.drawing.figures.figure import Fill, Ruling
from cspuz.drawing.figures.labels import BLANK
from cspuz.drawing.text.alphabet import ANSWER, BRACKETS, FAINT, Alphabet, label_style
from cspuz.drawing.text.canvas import Canvas, columns
from cspuz.drawing.text.spans import draw_spans
from cspuz.genre.places import Place, Spot
from cspuz.limits import checkpoint

_CELL_WIDTH = 3


class SquareText:
    def __init__(self, diagram: Diagram, alphabet: Alphabet) -> None:
        self._diagram, self._alphabet = diagram, alphabet
        self._bottom, self._right = 2 * diagram.board.height, 2 * diagram.board.width
        self._canvas = Canvas()
        self._fills = {spot: fill for spot in diagram.spots if (fill := diagram.fill_at(spot))}
        self._arms: dict[Spot, list[int]] = {}
        self._answer_lines: set[Spot] = set()
        self._trace_lines()
        self._labels = {spot: lines for spot in diagram.spots if any(lines := self._label(spot))}
        self._written = [*{**self._labels, **diagram.highlights}]
        self._all_labelled = diagram.ruling.framed and all(
            cell_spot(cell) in self._labels for cell in diagram.board.cells
        )
        # With nothing between the cells, the rows and columns for lines are left out.
        self._compact = (
            diagram.cells_only
            and diagram.ruling is Ruling.SOLID
            and not diagram.gaps
            and all(j % 2 and i % 2 for j, i in diagram.highlights)
        )
        self._widths, heights = self._column_widths(), self._row_heights()
        self._lefts = dict(zip(self._widths, accumulate(self._widths.values(), initial=0)))
        self._tops = dict(zip(heights, accumulate(heights.values(), initial=0)))
        self._rows = [j for j in range(self._bottom + 1) if heights[j]]

    def draw(self) -> Canvas:
        slots = [(i, width) for i, width in self._widths.items() if width and 0 <= i <= self._right]
        for j in self._rows:
            checkpoint()
            self._canvas.put_runs(self._tops[j], self._lefts[0], [self._slot((j, i), n) for i, n in slots])
        draw_spans(self._canvas, self._diagram, self._alphabet, self._middle)
        for spot in self._written:
            if spot[0] in self._tops and spot[1] in self._lefts:
                self._draw_label(spot)
        return self._canvas

    def _middle(self, spot: Spot) -> tuple[int, int]:
        return self._tops[spot[0]], self._lefts[spot[1]] + self._widths[spot[1]] // 2

    def _trace_lines(self) -> None:
        diagram = self._diagram
        if diagram.ruling.framed:
            for edge in diagram.outline():
                self._trace(Place.SIDE.spot(edge), self._alphabet.frame, along=True, given=True)
        for spot, marks in diagram.spots.items():
            for mark in marks:
                if line := mark.figure.line:
                    weight = self._alphabet.weight(line, mark.given)
                    self._trace(spot, weight, along=line.along, given=mark.given)

    def _trace(self, spot: Spot, weight: int, *, along: bool, given: bool) -> None:
        """Adds a line through an edge's spot to the spots on either side. Arms are up, down, left, right."""
        j, i = spot
        upright = bool(j % 2) == along
        before, after = ((j - 1, i), (j + 1, i)) if upright else ((j, i - 1), (j, i + 1))
        back, on = (0, 1) if upright else (2, 3)
        for at, arm in ((before, on), (spot, back), (spot, on), (after, back)):
            arms = self._arms.setdefault(at, [0, 0, 0, 0])
            arms[arm] = max(arms[arm], weight)
            if not given:
                self._answer_lines.add(at)

    def _is_outside(self, spot: Spot) -> bool:
        return not (0 <= spot[0] <= self._bottom and 0 <= spot[1] <= self._right)

    def _label(self, spot: Spot) -> list[str]:
        """The label's lines: several only for a list above or below the board."""
        marks = self._diagram.spots[spot]
        if len(marks) == 1 and marks[0].figure.line and not (marks[0].figure.text or marks[0].glyph.text):
            return []
        if self._is_outside(spot) and marks[0].glyph.text:
            entries = [text for mark in marks for text in mark.glyph.text]
            return [" ".join(entries)] if 0 <= spot[0] <= self._bottom else entries
        if spot[0] % 2 and spot[1] % 2 and spot in self._arms:
            marks = [mark for mark in marks if mark.figure is not BLANK]
        return [self._alphabet.label(marks)]

    def _line_slots(self, last: int) -> dict[int, int]:
        return {k: int(not self._compact or k in (0, last)) for k in range(0, last + 1, 2)}

    def _column_widths(self) -> dict[int, int]:
        highlights = self._diagram.highlights
        widths = {i: _CELL_WIDTH if 0 < i < self._right else 0 for i in range(-1, self._right + 2)}
        widths |= self._line_slots(self._right)
        for spot in self._written:
            i = spot[1]
            if i % 2 and i in widths:
                size = self._width_needed(spot)
                widths[i] = max(widths[i], size | 1 if 0 < i < self._right else size)
        for i in (-1, self._right + 1):
            if any(column == (0 if i < 0 else self._right) for _, column in highlights):
                widths[i] += 1
        return widths

    def _width_needed(self, spot: Spot) -> int:
        j, i = spot
        highlights, lines = self._diagram.highlights, self._labels.get(spot, [""])
        size = max(len(columns(line)) for line in lines)
        # The brackets round a spot on an upright line stand in the columns on either side.
        brackets = (spot in highlights) + ((j, i - 1) in highlights or (j, i + 1) in highlights)
        runs_on = self._compact and lines[0][-1:] not in ") ━-" and (j, i + 2) in self._labels
        spare = size == 0 or spot in self._fills or self._is_outside(spot) or (runs_on and not brackets)
        return size + 2 * brackets + spare

    def _row_heights(self) -> dict[int, int]:
        heights = {j: int(0 < j < self._bottom) for j in range(-1, self._bottom + 2)}
        heights |= self._line_slots(self._bottom)
        for spot in self._written:
            if spot[0] in (-1, self._bottom + 1):
                heights[spot[0]] = max(heights[spot[0]], len(self._labels.get(spot, " ")))
        return heights

    def _fill(self, spot: Spot) -> Fill | None:
        """A cell's fill; between cells, the fill that they all share."""
        j, i = spot
        if j % 2 and i % 2:
            return self._fills.get(spot)
        if spot in self._arms or spot in self._diagram.spots:
            return None
        rows, cells = ((j,) if j % 2 else (j - 1, j + 1)), ((i,) if i % 2 else (i - 1, i + 1))
        fills = {self._fills.get((y, x)) for y in rows for x in cells}
        shared = fills.pop() if len(fills) == 1 else None
        return shared if shared and shared.merges else None

    def _slot(self, spot: Spot, width: int) -> tuple[str, str]:
        """The text and style of a spot's fill, lines or ruling."""
        arms, fill = self._arms.get(spot), self._fills and self._fill(spot)
        junction, half = self._alphabet.junction, width // 2
        if fill:
            # A line stops short in a filled cell, so that the fill still shows.
            char = self._alphabet.pick(fill.text)
            return (junction(*arms) if arms else char).center(width, char), fill.style
        if arms:
            _, _, left, right = arms
            text = junction(0, 0, left, left) * half + junction(*arms) + junction(0, 0, right, right) * half
            return text, ANSWER if spot in self._answer_lines else ""
        ruled = self._ruling_at(spot)
        return ruled.center(width), FAINT if ruled else ""

    def _ruling_at(self, spot: Spot) -> str:
        j, i = spot
        diagram = self._diagram
        if j % 2 != i % 2 or not (diagram.has_cell((j // 2, i // 2)) or diagram.ruling is Ruling.DOTS):
            return ""
        if self._compact or diagram.linked:
            return self._alphabet.pick(("·", ".")) if j % 2 else ""
        return "" if j % 2 or self._all_labelled else self._alphabet.pick(("·", "+"))

    def _draw_label(self, spot: Spot) -> None:
        j, i = spot
        lines = self._labels.get(spot, [""])
        first = self._tops[0] - len(lines) if j < 0 else self._tops[j]
        kinds = self._diagram.highlights.get(spot)
        for row, line in enumerate(lines, first):
            size = len(columns(line)) or 1
            if i < 0:
                start = self._lefts[0] - size - 1
            elif i > self._right:
                start = self._lefts[i] + 1
            else:
                start = max(0, self._lefts[i] + (self._widths[i] - size) // 2)
            if line:
                self._canvas.put(row, start, line, label_style(self._diagram.spots[spot]))
            if kinds:
                brackets = BRACKETS[kinds[-1]]
                self._canvas.put(row, max(0, start - 1), brackets.left, brackets.style)
                self._canvas.put(row, start + size, brackets.right, brackets.style)
